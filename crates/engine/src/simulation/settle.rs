//! Time zero: a cluster in which everything that can be in place is. None of this is logged.

use std::borrow::Cow;
use std::cmp::Reverse;

use evictsim_model::{Controller, ExistingPod, PodState, Scenario};

use crate::component::{Adviser, World};
use crate::kernel::agenda::Agenda;
use crate::kernel::chance::Purpose;
use crate::kernel::journal::EventId;
use crate::kernel::table::Id;
use crate::outside::provider;
use crate::placement::{Placer, Victims};
use crate::state::{Cluster, DaemonVerdict, Journal, NodeId, PodId, WorkloadId};

const SCAN_START: Purpose = Purpose::named("scan start before time zero");

/// What becomes of terminating pods on healthy nodes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terminating {
    HaveFinished,
    AreKept,
}

/// A cluster on its way to time zero.
#[derive(Clone)]
pub struct Setup<'s> {
    pub cluster: Cluster<'s>,
    pub placer: Placer,
    /// The pods that have no node.
    pending: Vec<PodId>,
    /// The workloads that have pods to replace, which were preempted.
    bereft: Vec<WorkloadId>,
    last_workload: Option<WorkloadId>,
    /// The tests turn it off, to see that no pod goes elsewhere.
    pub places_in_streaks: bool,
}

impl<'s> Setup<'s> {
    /// The scenario's nodes with its pools filled, and its existing pods where they are.
    pub fn new(scenario: &'s Scenario, seed: u64, terminating: Terminating) -> Setup<'s> {
        let mut cluster = Cluster::new(scenario, seed);
        let mut placer = Placer::new(scenario);
        add_nodes(&mut cluster);
        let pending = add_existing_pods(terminating, &mut cluster);
        placer.cache.fill_from(&cluster);
        Setup {
            cluster,
            placer,
            pending,
            bereft: Vec::new(),
            last_workload: None,
            places_in_streaks: true,
        }
    }

    /// Places the pods that have no node, and makes and places those that are missing. Whatever
    /// fits nowhere, even by preempting, is left unschedulable.
    pub fn complete_workloads(&mut self) {
        let mut unfinished = in_order_of_claim(&self.cluster);
        self.sort_pending();
        self.retry_pending(Setup::place);
        self.fill(&mut unfinished);
        // Each round puts pods in the place of lesser ones, so the rounds come to an end.
        while self.preempt_for_pending() {
            unfinished.append(&mut self.bereft);
            self.fill(&mut unfinished);
        }
        for pod in &self.pending {
            self.cluster.set_long_unschedulable(*pod);
        }
        self.placer.scan_from_first_node();
    }

    /// Does all that can be done without preempting.
    fn fill(&mut self, unfinished: &mut Vec<WorkloadId>) {
        // A pod may fit only once another is there, and an ordered set goes on only once it has.
        loop {
            let pods_before = self.cluster.pod_rows();
            unfinished.retain(|workload| !self.complete(*workload));
            let has_made_any = self.cluster.pod_rows() > pods_before;
            let has_placed_any = self.retry_pending(Setup::place);
            if !has_placed_any && (unfinished.is_empty() || !has_made_any) {
                break;
            }
        }
    }

    fn sort_pending(&mut self) {
        let cluster = &self.cluster;
        self.pending
            .sort_by_key(|pod| Reverse(cluster.spec_of(*pod).priority()));
    }

    /// Tells whether it placed any.
    fn preempt_for_pending(&mut self) -> bool {
        self.sort_pending();
        self.retry_pending(Setup::place_by_preempting)
    }

    /// Tells whether it placed any.
    fn retry_pending(&mut self, place: fn(&mut Self, PodId) -> bool) -> bool {
        let mut pending = std::mem::take(&mut self.pending);
        let before = pending.len();
        // A pod just like the one before it, which was refused, need not be tried.
        let mut last_refused = None;
        pending.retain(|&pod| {
            let is_unique = self.cluster.is_fixture(pod) || self.cluster.uses_volumes(pod);
            let kind = (!is_unique).then(|| self.cluster.pod(pod).template);
            let is_refused = kind.is_some() && kind == last_refused || !place(self, pod);
            last_refused = kind.filter(|_| is_refused);
            is_refused
        });
        self.pending = pending;
        self.pending.len() < before
    }

    /// Makes the pods that a workload lacks, and tells whether it now has them all.
    fn complete(&mut self, workload: WorkloadId) -> bool {
        let state = self.cluster.workload(workload);
        let desired = state.desired;
        let present = match self.cluster.workload_spec(workload).controller {
            Controller::DaemonSet => return self.complete_daemon_set(workload),
            Controller::StatefulSet(set) => return self.complete_ordinals(workload, set.parallel),
            Controller::Bare | Controller::Mirror => state.pods.len() as u32,
            // What a rollout lacks, its controller makes as its limits allow.
            Controller::ReplicaSet if state.rollout.is_some() => desired,
            Controller::ReplicaSet | Controller::Job(_) => state.active,
        };
        self.cluster.want_pods(workload, desired);
        let mut missing = desired.saturating_sub(present);
        if missing > 2 && self.places_in_streaks && !self.cluster.has_faults() {
            missing = self.add_in_a_streak(workload, missing);
        }
        for _ in 0..missing {
            self.add_pod(workload, 0);
        }
        true
    }

    /// Adds one pod or more, and tells how many are still missing.
    fn add_in_a_streak(&mut self, workload: WorkloadId, mut missing: u32) -> u32 {
        let mut last = self.add_pod(workload, 0);
        missing -= 1;
        let cluster = &self.cluster;
        let is_tied = cluster.spec_of(last).node_name.is_some() || cluster.uses_volumes(last);
        if is_tied || !cluster.is_running(last) {
            return missing;
        }
        let Some(mut streak) = self.placer.streak_after(last, cluster) else {
            return missing;
        };
        let template = cluster.pod(last).template;
        while self.cluster.is_running(last) && !streak.is_spent() {
            let nodes = self.placer.go_on(&mut streak, last, missing, &self.cluster);
            let first = self.cluster.add_running_copies(last, nodes);
            self.placer.cache.add_streak(first, template, nodes);
            missing -= nodes.len() as u32;
            if missing == 0 {
                break;
            }
            last = self.add_pod(workload, 0);
            missing -= 1;
        }
        missing
    }

    fn complete_daemon_set(&mut self, workload: WorkloadId) -> bool {
        let cluster = &self.cluster;
        let nodes: Vec<_> = (cluster.nodes().map(|node| node.id))
            .filter(|node| cluster.daemon_verdict(workload, *node) == DaemonVerdict::Create)
            .collect();
        self.cluster.want_pods(workload, nodes.len() as u32);
        for node in nodes {
            if self.cluster.daemon_pod_for(workload, node).is_none() {
                self.add_pod(workload, node.index() as u32);
            }
        }
        true
    }

    fn complete_ordinals(&mut self, workload: WorkloadId, is_parallel: bool) -> bool {
        for slot in 0..self.cluster.workload(workload).desired {
            let existing = self.cluster.workload(workload).in_slot(slot);
            let pod = existing.unwrap_or_else(|| self.add_pod(workload, slot));
            if !is_parallel && !self.cluster.pod(pod).is_believed_ready() {
                return false;
            }
        }
        true
    }

    fn add_pod(&mut self, workload: WorkloadId, slot: u32) -> PodId {
        let pod = self.cluster.add_settled_pod(workload, slot);
        if !self.place(pod) {
            self.pending.push(pod);
        }
        pod
    }

    /// Places a pod with no queue, budget or event, and starts it if it can run there.
    fn place(&mut self, pod: PodId) -> bool {
        let spec = self.cluster.spec_of(pod);
        let bypasses_scheduler = spec.node_name.is_some();
        let node = if bypasses_scheduler {
            self.cluster.named_node(pod)
        } else if spec.gated {
            None
        } else {
            self.choose(pod)
        };
        let Some(node) = node else { return false };
        self.start_on(node, pod, bypasses_scheduler);
        true
    }

    /// Places a pod, if need be in the room of the victims that the scheduler would choose.
    fn place_by_preempting(&mut self, pod: PodId) -> bool {
        let spec = self.cluster.spec_of(pod);
        if spec.gated || spec.node_name.is_some() {
            return false;
        }
        let cycle = self.placer.begin(pod, &self.cluster);
        if !self.placer.may_preempt(&cycle, &self.cluster) {
            return false;
        }
        // The victims of an earlier pod may have left room to spare.
        if self.place(pod) {
            return true;
        }
        let api = &*self.cluster;
        let rejected = self.placer.rejected(&cycle, api);
        let victims = self.placer.find_victims(&rejected, &cycle, api);
        // Victims on a node that is down never leave it.
        let Some(Victims { node, pods }) = victims.filter(|own| !self.cluster.is_down(own.node))
        else {
            return false;
        };
        for victim in pods {
            self.remove(victim);
        }
        self.start_on(node, pod, false);
        true
    }

    fn remove(&mut self, pod: PodId) {
        let workload = self.cluster.pod(pod).workload;
        self.placer.cache.remove_pod(pod);
        self.cluster.remove_settled_pod(pod);
        let controller = self.cluster.workload_spec(workload).controller;
        if !matches!(controller, Controller::Bare | Controller::Mirror) {
            self.bereft.push(workload);
        }
    }

    #[inline]
    fn start_on(&mut self, node: NodeId, pod: PodId, bypasses_scheduler: bool) {
        self.cluster.settle_on(pod, node);
        self.placer.cache.add_pod(pod, node, &self.cluster);
        let can_run = !self.cluster.is_down(node)
            && (!bypasses_scheduler || is_admitted(pod, node, &self.cluster))
            && !is_volume_in_use_elsewhere(pod, &self.cluster);
        if can_run {
            self.cluster.set_long_running(pod, true);
        }
    }

    /// Where the scans for each workload's pods began is long past, and is drawn. So it does not
    /// hang on which workloads happen to come before it in the file.
    fn choose(&mut self, pod: PodId) -> Option<NodeId> {
        let api = &*self.cluster;
        let workload = api.pod(pod).workload;
        if self.last_workload.replace(workload) != Some(workload) {
            let start = api.chance.draw_for(SCAN_START, api.pod_key(pod));
            self.placer.wind_to(start, api);
        }
        let cycle = self.placer.begin(pod, api);
        self.placer.choose(&cycle, api).map(|choice| choice.node)
    }
}

fn add_nodes(cluster: &mut Cluster) {
    let scenario = cluster.scenario;
    for spec in &scenario.nodes {
        cluster.add_given_machine(Cow::Borrowed(spec));
    }
    for host in &scenario.hosts {
        cluster.add_given_machine(Cow::Owned(provider::as_spare(host, &host.labels)));
    }
    // What the provider logs and schedules here is thrown away.
    provider::fill_pools_at_once(&mut World::new(
        cluster,
        &mut Journal::starting_at(scenario.start()),
        &mut Adviser::new(Placer::new(scenario)),
        &mut Agenda::<provider::Task>::starting_at(scenario.start()),
        EventId::NONE,
    ));
    let nodes = cluster.nodes();
    let nodes =
        nodes.filter(|node| node.id.index() < scenario.nodes.len() || node.membership.is_some());
    for node in nodes.map(|node| node.id).collect::<Vec<_>>() {
        cluster.establish_node(node);
    }
}

/// Puts the scenario's existing pods where they are, and returns those that have no node.
fn add_existing_pods(terminating: Terminating, cluster: &mut Cluster) -> Vec<PodId> {
    let scenario = cluster.scenario;
    cluster.expect_pods();
    let mut unbound = Vec::new();
    for (given, position) in scenario.pods.iter().zip(0..) {
        let node = given.node.map(NodeId::at);
        let has_finished = given.state == PodState::Terminating
            && node.is_none_or(|node| {
                terminating == Terminating::HaveFinished && !cluster.is_down(node)
            });
        if !has_finished {
            let pod = cluster.import_pod(given, position);
            start_as_given(pod, given, node, cluster);
            unbound.extend(node.is_none().then_some(pod));
        }
    }
    cluster.note_rollouts();
    unbound
}

/// A pod that is unready on a healthy node is so for reasons of its own. One that was still
/// starting there has started.
fn start_as_given(pod: PodId, given: &ExistingPod, node: Option<NodeId>, cluster: &mut Cluster) {
    let is_node_down = node.is_some_and(|node| cluster.is_down(node));
    if matches!(given.state, PodState::Unready | PodState::Stuck) && !is_node_down {
        cluster.mark_broken(pod);
    }
    let Some(node) = node else { return };
    cluster.settle_on(pod, node);
    match given.state {
        PodState::Pending | PodState::Stuck if is_node_down => {}
        PodState::Stuck => cluster.set_long_stuck(pod),
        PodState::Pending | PodState::Ready => cluster.set_long_running(pod, true),
        PodState::Unready | PodState::Terminating => cluster.set_long_running(pod, false),
    }
}

/// Pods that name their nodes first, then daemon pods, and then by priority.
fn in_order_of_claim(cluster: &Cluster) -> Vec<WorkloadId> {
    let mut workloads: Vec<_> = cluster.workloads().ids().collect();
    workloads.sort_by_cached_key(|id| {
        let spec = &cluster.template(cluster.workload(*id).template).spec;
        let is_daemon_set = cluster.workload_spec(*id).controller == Controller::DaemonSet;
        Reverse((spec.node_name.is_some(), is_daemon_set, spec.priority()))
    });
    workloads
}

fn is_admitted(pod: PodId, node: NodeId, cluster: &Cluster) -> bool {
    let residents = cluster.node(node).pods.iter().copied();
    let running = residents.filter(|other| cluster.is_running(*other));
    cluster.fit_together(running.chain([pod]), node)
}

/// Whether a sibling on another node has a volume of this pod's that only one node can use.
#[inline]
fn is_volume_in_use_elsewhere(id: PodId, cluster: &Cluster) -> bool {
    let pod = cluster.pod(id);
    if cluster.workload_spec(pod.workload).volumes.is_empty() {
        return false;
    }
    let mut own = cluster.volumes_of(id);
    own.retain(|volume| cluster.volume(*volume).single_attach);
    cluster.workload(pod.workload).pods.iter().any(|&other| {
        cluster.is_running(other)
            && cluster.pod(other).node != pod.node
            && cluster
                .volumes_of(other)
                .iter()
                .any(|theirs| own.contains(theirs))
    })
}
