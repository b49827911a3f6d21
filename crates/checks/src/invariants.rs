//! What must hold after every event of every run. A breach is a panic.

use std::collections::BTreeMap;

use evictsim_engine::{
    Cluster, DaemonVerdict, Event, Node, NodeEvent, Observer, PodEvent, PodId, Record, Uid,
};
use evictsim_model::{Controller, HostState, Resources, Span, Stay, Time, VolumePin, mismatches};

/// An eviction is three requests and a Kubernetes Event, and the node controller may share the
/// budget and need as many.
const REQUESTS_FOR_EACH_POD: f64 = 8.0;

#[derive(Default)]
pub struct Invariants {
    now: Time,
    /// The latest moment by which each pod on a tainted node is due to go.
    due: BTreeMap<Uid, Time>,
    /// How often the checks had something to bite on.
    pub coverage: Coverage,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Coverage {
    pub timed_pods: u64,
    pub waits_for_volumes: u64,
    pub hosts_assigned: u64,
    pub cloud_machines: u64,
    pub nodes_released: u64,
    pub reclaims: u64,
    pub drawn_outages: u64,
}

impl std::ops::Add for Coverage {
    type Output = Coverage;

    fn add(self, other: Coverage) -> Coverage {
        Coverage {
            timed_pods: self.timed_pods + other.timed_pods,
            waits_for_volumes: self.waits_for_volumes + other.waits_for_volumes,
            hosts_assigned: self.hosts_assigned + other.hosts_assigned,
            cloud_machines: self.cloud_machines + other.cloud_machines,
            nodes_released: self.nodes_released + other.nodes_released,
            reclaims: self.reclaims + other.reclaims,
            drawn_outages: self.drawn_outages + other.drawn_outages,
        }
    }
}

impl Observer for Invariants {
    fn start(&mut self, cluster: &Cluster) {
        self.check_all(cluster);
        self.check_daemon_counts(cluster);
    }

    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        self.ensure(record.at >= self.now, "time runs back", cluster);
        self.now = record.at;
        self.check_event(&record.event, cluster);
        self.check_all(cluster);
    }

    fn deadline(&mut self, at: Time, cluster: &Cluster) {
        self.now = at;
        self.check_tolerations(cluster);
        self.check_daemon_counts(cluster);
    }
}

impl Invariants {
    fn ensure(&self, holds: bool, breach: &str, cluster: &Cluster) {
        assert!(
            holds,
            "{breach} at {} in {}",
            self.now, cluster.scenario.name
        );
    }

    fn check_all(&mut self, cluster: &Cluster) {
        for node in cluster.nodes() {
            self.check_node(node, cluster);
        }
        self.check_workload_counts(cluster);
        self.check_pools(cluster);
        self.check_tolerations(cluster);
    }

    fn check_event(&mut self, event: &Event, cluster: &Cluster) {
        if let Event::Node(node, _) | Event::Machine(node, _) = event {
            self.ensure(cluster.knows(*node), "news of a forgotten node", cluster);
        }
        match *event {
            Event::Pod(pod, PodEvent::Ready(true)) => self.check_volumes(pod, cluster),
            Event::Pod(_, PodEvent::AwaitsVolume { .. }) => self.coverage.waits_for_volumes += 1,
            Event::Node(node, NodeEvent::Provisioning { .. }) => match cluster.host_of_node(node) {
                Some(host) => self.check_assignment(host, cluster.node(node), cluster),
                None => self.coverage.cloud_machines += 1,
            },
            Event::Node(_, NodeEvent::Released(_)) => self.coverage.nodes_released += 1,
            Event::Node(_, NodeEvent::ReclaimNotice(_)) => self.coverage.reclaims += 1,
            Event::Outage { .. } => self.coverage.drawn_outages += 1,
            _ => {}
        }
    }

    fn check_node(&self, node: &Node, cluster: &Cluster) {
        let mut requested = Resources::default();
        for &id in &node.pods {
            let pod = cluster.pod(id);
            let is_here = pod.node == Some(node.id) && !pod.gone;
            self.ensure(is_here, "a node lists a pod that is not on it", cluster);
            if !pod.terminal {
                requested.add(&cluster.spec_of(id).demand.footprint());
            }
        }
        let fits = !node.registered || requested.fits_in(&node.spec.allocatable);
        self.ensure(fits, "a node is over its capacity", cluster);
    }

    fn check_workload_counts(&self, cluster: &Cluster) {
        for state in cluster.workloads().rows() {
            let pods = state.pods.iter().map(|pod| cluster.pod(*pod));
            let active = pods.clone().filter(|pod| pod.is_active()).count();
            let ready = pods.clone().filter(|pod| pod.is_believed_ready()).count();
            let are_true = state.active as usize == active && state.ready as usize == ready;
            self.ensure(are_true, "a workload's counts are off", cluster);
            let mut nodes = pods.filter_map(|pod| pod.node);
            let are_known = nodes.all(|node| cluster.knows(node));
            self.ensure(are_known, "a pod is on a forgotten node", cluster);
        }
    }

    /// A count may lag while events are unseen, so this is for when none is.
    fn check_daemon_counts(&self, cluster: &Cluster) {
        for workload in cluster.daemon_sets() {
            let verdicts = cluster
                .nodes()
                .map(|node| cluster.daemon_verdict(workload, node.id));
            let wanted = verdicts.filter(|verdict| *verdict == DaemonVerdict::Create);
            let is_true = cluster.workload(workload).desired as usize == wanted.count();
            self.ensure(is_true, "a DaemonSet's desired count is off", cluster);
        }
    }

    fn check_pools(&self, cluster: &Cluster) {
        let mut workers = 0;
        for (index, pool) in cluster.scenario.pools.iter().enumerate() {
            for place in cluster.zones_of(index) {
                let zone = cluster.pool_zone(place);
                for worker in zone.workers.values() {
                    let own = cluster.node(*worker).membership.map(|member| member.place);
                    self.ensure(own == Some(place), "a pool lists a stranger", cluster);
                }
                workers += zone.workers.len();
                let is_in_bounds = pool.autoscale.is_none_or(|sizes| zone.wanted <= sizes.max);
                self.ensure(is_in_bounds, "a pool is past its maximum", cluster);
            }
        }
        let members = cluster.nodes().filter(|node| node.membership.is_some());
        self.ensure(members.count() == workers, "a worker is unlisted", cluster);
    }

    /// No random scenario assigns a host by hand.
    fn check_assignment(&mut self, host: usize, node: &Node, cluster: &Cluster) {
        let Some(member) = node.membership else {
            return;
        };
        let pool = &cluster.scenario.pools[member.place.pool];
        let zone = pool.zones[member.place.zone].name.as_ref();
        let row = &cluster.hosts()[host];
        let matches = pool
            .host_labels
            .as_ref()
            .is_some_and(|wanted| mismatches(&row.labels, wanted, zone).next().is_none());
        let is_fit = matches && row.state == HostState::Ready;
        self.ensure(is_fit, "an unfit host was assigned", cluster);
        self.coverage.hosts_assigned += 1;
    }

    /// For a pod that has just turned Ready.
    fn check_volumes(&self, id: PodId, cluster: &Cluster) {
        let Some(node) = cluster.pod(id).node.map(|node| cluster.node(node)) else {
            return;
        };
        for volume in cluster.volumes_of(id) {
            if let VolumePin::To(selector) = &cluster.volume(volume).pin {
                let reaches = selector.matches(node.name(), &node.spec.labels);
                self.ensure(reaches, "a pod runs away from its volume", cluster);
            }
            let is_shared = cluster.live_pods().any(|(other, pod)| {
                pod.started
                    && !pod.terminal
                    && pod.node != Some(node.id)
                    && cluster.volumes_of(other).contains(&volume)
            });
            let is_sound = !is_shared || !cluster.volume(volume).single_attach;
            self.ensure(is_sound, "a volume is in use on two nodes", cluster);
        }
    }

    /// A timer is never moved, so one that began under a longer toleration may run on.
    fn check_tolerations(&mut self, cluster: &Cluster) {
        let requests = REQUESTS_FOR_EACH_POD * cluster.pod_rows() as f64;
        let delay =
            Span::from_seconds(requests / cluster.scenario.control_plane.controller_rate.qps);
        let mut due = BTreeMap::new();
        for (id, pod) in cluster.live_pods() {
            let Some(span) = time_tolerated(id, cluster) else {
                continue;
            };
            let known = self.due.get(&pod.uid).copied();
            self.coverage.timed_pods += u64::from(known.is_none());
            let by = known.unwrap_or(self.now + span);
            self.ensure(
                self.now <= by + delay,
                "a pod outstays its toleration",
                cluster,
            );
            due.insert(pod.uid, by);
        }
        self.due = due;
    }
}

/// How long a pod may stay on its node, if taint eviction has a limit for it.
fn time_tolerated(id: PodId, cluster: &Cluster) -> Option<Span> {
    let pod = cluster.pod(id);
    let node = cluster.node(pod.node?);
    let is_judged = cluster.is_manager_running()
        && node.registered
        && !pod.terminating
        && *cluster.controller_of(id) != Controller::Mirror;
    if !is_judged {
        return None;
    }
    match Stay::of(&cluster.spec_of(id).tolerations, &node.taints) {
        Stay::Untolerated { .. } => Some(Span::ZERO),
        Stay::For { span, .. } => Some(span),
        Stay::Untainted | Stay::ForEver { .. } => None,
    }
}
