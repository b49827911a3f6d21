//! What must hold after every event of every run. A breach is a panic.

use std::collections::BTreeMap;

use evictsim_engine::{Cluster, Observer, Record, Uid};
use evictsim_model::{Controller, Resources, Span, Stay, Time};

/// An eviction is three requests and a Kubernetes Event, and the node controller may share its budget.
const REQUESTS_FOR_EACH_POD: f64 = 8.0;

#[derive(Default)]
pub struct Invariants {
    now: Time,
    /// The latest moment by which each pod on a tainted node is due to go.
    due: BTreeMap<Uid, Time>,
    pub events: u64,
    /// Pods that were seen to wait out a toleration.
    pub timed_pods: u64,
}

impl Invariants {
    fn check_capacity(cluster: &Cluster) {
        for (_, node) in cluster.registered_nodes() {
            let mut requested = Resources::default();
            let holding = node.pods.iter().filter(|pod| !cluster.pods[**pod].terminal);
            holding.for_each(|pod| requested.add(&cluster.spec_of(*pod).demand.footprint()));
            assert!(
                requested.fits_in(&node.spec.allocatable),
                "{} is over capacity in {}",
                node.name(),
                cluster.scenario.name
            );
        }
    }

    /// A timer is never moved, so one that began under a longer toleration may run on.
    fn check_tolerations(&mut self, cluster: &Cluster) {
        let delay = Span::from_seconds(
            REQUESTS_FOR_EACH_POD * cluster.pods.len() as f64
                / cluster.scenario.control_plane.controller_rate.qps,
        );
        let mut due = BTreeMap::new();
        for (id, pod) in cluster.live_pods().filter(|(id, pod)| {
            !pod.terminating
                && cluster.manager_running
                && *cluster.controller_of(*id) != Controller::Mirror
        }) {
            let node = pod
                .node
                .map(|node| &cluster.nodes[node])
                .filter(|node| node.registered);
            let span =
                match node.map(|node| Stay::of(&cluster.spec_of(id).tolerations, &node.taints)) {
                    Some(Stay::Untolerated { .. }) => Span::ZERO,
                    Some(Stay::For { span, .. }) => span,
                    _ => continue,
                };
            let by = self.due.get(&pod.uid).copied().unwrap_or_else(|| {
                self.timed_pods += 1;
                self.now + span
            });
            assert!(
                self.now <= by + delay,
                "{} outstays its toleration at {} in {}",
                cluster.pod_name(id),
                self.now,
                cluster.scenario.name
            );
            due.insert(pod.uid, by);
        }
        self.due = due;
    }
}

impl Observer for Invariants {
    fn start(&mut self, cluster: &Cluster) {
        Invariants::check_capacity(cluster);
        self.check_tolerations(cluster);
    }

    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        assert!(
            record.at >= self.now,
            "time runs back in {}",
            cluster.scenario.name
        );
        (self.now, self.events) = (record.at, self.events + 1);
        Invariants::check_capacity(cluster);
        self.check_tolerations(cluster);
    }

    fn deadline(&mut self, at: Time, cluster: &Cluster) {
        self.now = at;
        self.check_tolerations(cluster);
    }
}
