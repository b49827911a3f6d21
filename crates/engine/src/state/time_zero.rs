//! Putting things in place before a run begins. None of it is logged, and no component can do it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use evictsim_model::{
    Controller, ExistingPod, Fault, HostState, NodeSpec, PodState, Pressure, Ready, Span, Strategy,
};

use super::api::ReplicaSet;
use super::cluster::Cluster;
use super::ids::{Lasts, NodeId, PodId, TemplateId, WorkloadId};
use crate::kernel::chance::Chance;

/// How long before zero the newest pod was created, and a silent node was last heard from. It only
/// has to be longer than the usual grace period, so that nothing is still under way at zero.
const SETTLED_FOR: Span = Span::secs(60);

impl<'s> Cluster<'s> {
    /// Adds one of the scenario's nodes or hosts, which has no Node object yet.
    pub(crate) fn add_given_machine(&mut self, spec: Cow<'s, NodeSpec>) -> NodeId {
        self.api.nodes.add_given(spec)
    }

    /// Gives a machine its Node object. What a dump shows to be wrong with it is a fault, which
    /// lasts until `recover`.
    pub(crate) fn establish_node(&mut self, id: NodeId) {
        let host_state = self.host_of_node(id).map(|host| self.hosts()[host].state);
        let settled = self.api.scenario.start() - SETTLED_FOR;
        let Some(node) = self.api.nodes.get_mut(id) else {
            return;
        };
        node.registered = true;
        node.ready = node.spec.ready;
        if host_state == Some(HostState::Unresponsive) {
            node.ready = Ready::Unknown;
        }
        node.pressures = node.spec.pressures;
        node.cordoned = node.spec.cordoned;
        node.taints.clone_from(&node.spec.taints);
        let missing: Vec<_> = node.missing_condition_taints().collect();
        node.taints.extend(missing);
        if let Some(member) = &mut node.membership {
            member.provisioning = false;
        }

        let fault_id = self.physical.new_fault_id(Lasts::UntilCured);
        for &pressure in Pressure::ALL {
            if node.pressures[pressure as usize] {
                self.physical
                    .add_fault(id, fault_id, Fault::Pressure(pressure));
            }
        }
        match node.ready {
            Ready::True => {}
            Ready::False => self.physical.add_fault(id, fault_id, Fault::NotReady),
            Ready::Unknown => {
                self.physical.add_fault(id, fault_id, Fault::Disconnect);
                node.silent_since = Some(settled);
            }
        }
    }

    /// Only for a cluster about which nothing has been drawn.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.api.chance = Chance::seeded(seed);
    }

    /// Makes room for the scenario's pods and their replacements, which saves moving the table.
    pub(crate) fn expect_pods(&mut self) {
        let scenario = self.api.scenario;
        let replicas = scenario.workloads.iter().map(|own| own.replicas as usize);
        let pods = replicas.sum::<usize>().max(scenario.pods.len()) + scenario.nodes.len();
        self.api.pods.reserve(2 * pods - self.pod_rows());
        self.physical.reserve_pods(pods);
    }

    /// Adds the scenario's pod at `position`, on no node yet.
    pub(crate) fn import_pod(&mut self, given: &ExistingPod, position: u32) -> PodId {
        let id = self.api.insert_pod(
            WorkloadId::at(given.workload),
            given.target.map_or(given.ordinal, |node| node as u32),
            TemplateId::at(given.template),
            self.api.scenario.start() - SETTLED_FOR - given.age,
        );
        self.api.imported.push(position);
        if given.state == PodState::Terminating {
            self.api.change_pod(id, |pod| {
                pod.terminating = true;
                pod.finalizer = false;
            });
        }
        id
    }

    pub(crate) fn mark_broken(&mut self, pod: PodId) {
        self.physical.containers_mut(pod).broken = true;
    }

    /// Finds the rollouts that a dump caught, by the revisions of their pods.
    pub(crate) fn note_rollouts(&mut self) {
        let templates = &self.api.scenario.templates;
        if templates.iter().all(|template| template.revision == 0) {
            return;
        }
        for workload in self.workloads().ids() {
            let spec = self.workload_spec(workload);
            let sets = self.sets_of_pods(workload);
            let Some(last_old) = sets.iter().rfind(|set| set.revision < 0).copied() else {
                continue;
            };
            if spec.updates.strategy == Strategy::OnDelete {
                continue;
            }
            let state = &mut self.api.workloads[workload];
            state.settled = last_old.template;
            let rollout = state.rollout.insert(Box::default());
            if spec.controller == Controller::ReplicaSet {
                rollout.sets = sets;
            }
        }
    }

    /// A ReplicaSet for each revision that has active pods, oldest first.
    fn sets_of_pods(&self, workload: WorkloadId) -> Vec<ReplicaSet> {
        let state = self.workload(workload);
        let mut sets = BTreeMap::new();
        for &pod in state.pods.iter().filter(|pod| self.pod(**pod).is_active()) {
            let revision = self.revision_of(pod);
            let set = sets.entry(revision).or_insert(ReplicaSet {
                revision,
                template: match revision {
                    0 => state.template,
                    _ => self.pod(pod).template,
                },
                size: 0,
                sized_for: state.desired,
            });
            set.size += 1;
        }
        sets.into_values().collect()
    }

    /// Says how many pods a workload is to have at zero.
    pub(crate) fn want_pods(&mut self, workload: WorkloadId, desired: u32) {
        let state = &mut self.api.workloads[workload];
        let missing = (desired as usize).saturating_sub(state.pods.len());
        state.desired = desired;
        state.pods.reserve_exact(missing);
    }

    /// Adds a pod that the scenario wants and does not list, on no node yet.
    #[inline]
    pub(crate) fn add_settled_pod(&mut self, workload: WorkloadId, slot: u32) -> PodId {
        let template = self.template_for(workload, slot);
        let created = self.api.scenario.start() - SETTLED_FOR;
        self.api.insert_pod(workload, slot, template, created)
    }

    #[inline]
    pub(crate) fn settle_on(&mut self, pod: PodId, node: NodeId) {
        self.api.put_on_node(pod, node);
    }

    /// Adds a running pod on each of these nodes, like one that has no slot and no volume. Their
    /// rows follow each other, from the one that it gives.
    pub(crate) fn add_running_copies(&mut self, model: PodId, nodes: &[NodeId]) -> PodId {
        let first = self.pod_rows();
        self.api.insert_copies(model, nodes);
        self.physical.set_running(first..self.api.pod_rows());
        PodId::at(first)
    }

    pub(crate) fn has_faults(&self) -> bool {
        self.physical.has_faults()
    }

    /// The pod has gone, and leaves no vacancy to be filled during the run.
    pub(crate) fn remove_settled_pod(&mut self, id: PodId) {
        *self.physical.containers_mut(id) = Default::default();
        self.api.change_pod(id, |pod| {
            pod.terminating = true;
            pod.ready = false;
            pod.gone = true;
        });
        self.api.unlist_pod(id);
        let pod = &self.api.pods[id];
        let slots = &mut self.api.workloads[pod.workload].slots;
        if let Some(occupant) = slots.get_mut(pod.slot as usize) {
            occupant.take_if(|occupant| *occupant == id);
        }
    }

    /// Its containers have run since it was created.
    #[inline]
    pub(crate) fn set_long_running(&mut self, id: PodId, ready: bool) {
        self.physical.containers_mut(id).running = true;
        self.api.change_pod(id, |pod| {
            pod.started = true;
            pod.ready = ready;
            pod.changed = pod.created;
        });
    }

    /// Its kubelet has been trying to start it since it was created.
    pub(crate) fn set_long_stuck(&mut self, pod: PodId) {
        self.set_long_running(pod, false);
        self.api.pods[pod].started = false;
    }

    pub(crate) fn set_long_unschedulable(&mut self, pod: PodId) {
        self.api.pods[pod].unschedulable = true;
    }
}
