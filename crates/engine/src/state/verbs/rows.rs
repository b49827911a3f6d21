//! The bookkeeping under the verbs: rows and the lists that point at them. None of it is logged.

use evictsim_model::Time;

use crate::kernel::table::Id;
use crate::state::api::{Api, Nodes, Pod};
use crate::state::ids::{NodeId, PodId, TemplateId, Uid, WorkloadId};

/// Room for so many is made at once. It bears on speed alone.
const USUAL_PODS_ON_A_NODE: usize = 32;

impl Api<'_> {
    #[inline(always)]
    pub(in crate::state) fn insert_pod(
        &mut self,
        workload: WorkloadId,
        slot: u32,
        template: TemplateId,
        created: Time,
    ) -> PodId {
        let traits = *self.traits(workload);
        if traits.has_claim_templates {
            self.claim_volumes(workload, slot);
        }
        let state = &mut self.workloads[workload];
        let pod = Pod {
            uid: Uid::at(self.pods_made),
            workload,
            serial: state.pods_made,
            template,
            slot,
            created,
            finalizer: state.job.is_some(),
            place_in_workload: state.pods.len() as u32,
            ..Pod::default()
        };
        let id = match self.free_pod_rows.pop() {
            Some(id) => {
                self.pods[id] = pod;
                id
            }
            None => self.pods.push(pod),
        };
        self.pods_made += 1;
        state.pods_made += 1;
        state.active += 1;
        state.pods.push(id);
        if traits.has_slots {
            let slots = state.slots.len().max(slot as usize + 1);
            state.slots.resize(slots, None);
            state.slots[slot as usize] = Some(id);
        }
        id
    }

    #[inline(never)]
    fn claim_volumes(&mut self, workload: WorkloadId, slot: u32) {
        let spec = self.workload_spec(workload);
        if self.volumes.are_unclaimed(workload, spec, slot) {
            let name = self.member_name(workload, slot);
            self.volumes.claim(workload, spec, slot, &name);
        }
    }

    #[inline(always)]
    pub(in crate::state) fn put_on_node(&mut self, id: PodId, node: NodeId) {
        let place = list_on_node(id, node, &mut self.nodes);
        let pod = &mut self.pods[id];
        (pod.node, pod.place_on_node) = (Some(node), place);
        self.pin_volumes(id, node);
    }

    /// Adds a pod on each of these nodes, in new rows. They are just like `model`, which is Ready
    /// and has no slot and no volume.
    pub(in crate::state) fn insert_copies(&mut self, model: PodId, nodes: &[NodeId]) {
        let model = self.pods[model];
        let (first_row, copies) = (self.pods.len(), nodes.len() as u32);
        let state = &mut self.workloads[model.workload];
        let (first_serial, first_place) = (state.pods_made, state.pods.len() as u32);
        state.pods_made += copies;
        state.active += copies;
        state.ready += copies;
        (state.pods).extend((first_row..first_row + nodes.len()).map(PodId::at));
        if self.reads_ahead() {
            for node in nodes {
                self.nodes.fetch(*node);
            }
        }
        let first_uid = self.pods_made;
        let rows = self.pods.push_copies(model, nodes.len());
        for (number, (pod, node)) in rows.iter_mut().zip(nodes).enumerate() {
            pod.uid = Uid::at(first_uid + number);
            pod.serial = first_serial + number as u32;
            pod.place_in_workload = first_place + number as u32;
            pod.node = Some(*node);
            pod.place_on_node = list_on_node(PodId::at(first_row + number), *node, &mut self.nodes);
        }
        self.pods_made += nodes.len();
    }

    #[inline]
    pub(in crate::state) fn pin_volumes(&mut self, pod: PodId, node: NodeId) {
        if self.has_volumes() {
            self.pin_each_volume(pod, node);
        }
    }

    #[inline(never)]
    fn pin_each_volume(&mut self, pod: PodId, node: NodeId) {
        let volumes = self.volumes_of(pod);
        if volumes.is_empty() {
            return;
        }
        let labels = self.node(node).spec.labels.clone();
        for volume in volumes {
            self.volumes.pin(volume, &labels);
        }
    }

    /// Changes a pod, and keeps its workload's counts.
    #[inline(always)]
    pub(in crate::state) fn change_pod(&mut self, id: PodId, change: impl FnOnce(&mut Pod)) {
        let pod = &mut self.pods[id];
        let state = &mut self.workloads[pod.workload];
        state.active -= u32::from(pod.is_active());
        state.ready -= u32::from(pod.is_believed_ready());
        change(pod);
        state.active += u32::from(pod.is_active());
        state.ready += u32::from(pod.is_believed_ready());
    }

    /// Takes a pod off its node's list and its workload's.
    #[inline(always)]
    pub(in crate::state) fn unlist_pod(&mut self, id: PodId) {
        let pod = self.pods[id];
        if let Some(node) = pod.node.and_then(|node| self.nodes.get_mut(node))
            && let Some(moved) = swap_out(&mut node.pods, pod.place_on_node)
        {
            self.pods[moved].place_on_node = pod.place_on_node;
        }
        let siblings = &mut self.workloads[pod.workload].pods;
        if let Some(moved) = swap_out(siblings, pod.place_in_workload) {
            self.pods[moved].place_in_workload = pod.place_in_workload;
        }
        if let Some(node) = pod.node.or_else(|| self.target_of(id)) {
            self.note_departure(node);
        }
    }

    /// To be called when something that kept a node from being forgotten may have ended.
    #[inline]
    pub(super) fn note_departure(&mut self, id: NodeId) {
        let node = self.node(id);
        if node.is_forgettable && !node.registered {
            self.departing.push(id);
        }
    }

    /// Frees the row of a node, if nothing more can happen to it. Tells whether it did.
    pub(in crate::state) fn forget_if_gone(&mut self, id: NodeId) -> bool {
        let node = self.node(id);
        let has_daemon_pod = |workload| self.daemon_pod_for(workload, id).is_some();
        let is_gone = node.is_forgettable
            && self.is_retired(id)
            && node.holds == 0
            && node.pods.is_empty()
            && !self.daemon_sets().any(has_daemon_pod);
        if is_gone {
            self.nodes.forget(id);
            let slot = id.index() as u32;
            for workload in self.daemon_sets() {
                self.slot_vacancies.remove(&(workload, slot));
                self.volumes.drop_claims(workload, slot);
            }
        }
        is_gone
    }
}

/// Tells the pod's place in the list.
#[inline(always)]
fn list_on_node(pod: PodId, node: NodeId, nodes: &mut Nodes) -> u32 {
    let row = nodes.get_mut(node);
    let residents = &mut row.expect("a node is held until its pods are bound").pods;
    let place = residents.len();
    if place == residents.capacity() {
        residents.reserve(USUAL_PODS_ON_A_NODE);
    }
    residents.push(pod);
    place as u32
}

/// Removes the pod at `place`, and returns the one that took its place.
fn swap_out(pods: &mut Vec<PodId>, place: u32) -> Option<PodId> {
    pods.swap_remove(place as usize);
    pods.get(place as usize).copied()
}
