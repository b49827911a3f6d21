//! The only ways to change nodes and pods. Each keeps the counts true and logs what it did.

use std::sync::Arc;

use evictsim_model::{Controller, Effect, Fault, NOT_READY, PodSpec, PodTemplate, Ready, Taint};

use super::{Pod, Vacancy};
use crate::event::{Disruption, Event, NodeEvent, PodEvent, WorkloadEvent};
use crate::ids::{FaultId, Id, NodeId, PodId, TemplateId, Uid, WorkloadId};
use crate::world::World;

impl World<'_> {
    pub fn begin_fault(&mut self, node: NodeId, id: FaultId, fault: Fault) {
        let was_down = self.cluster.nodes[node].is_down();
        self.cluster.nodes[node].faults.push((id, fault));
        self.emit_node(node, NodeEvent::FaultBegan(fault));
        self.note_downness(node, was_down);
    }

    /// Ends the faults with this id, or with none given all of them.
    pub fn end_faults(&mut self, node: NodeId, id: Option<FaultId>) {
        let row = &mut self.cluster.nodes[node];
        let (was_down, before) = (row.is_down(), row.faults.len());
        row.faults
            .retain(|(own, _)| id.is_some_and(|id| id != *own));
        if row.faults.len() < before {
            self.emit_node(node, NodeEvent::FaultEnded);
            self.note_downness(node, was_down);
        }
    }

    fn note_downness(&mut self, node: NodeId, was_down: bool) {
        match (was_down, self.cluster.nodes[node].is_down()) {
            (false, true) => self.emit_node(node, NodeEvent::Down),
            (true, false) => self.emit_node(node, NodeEvent::Up),
            _ => {}
        }
    }

    /// A kubelet creates its Node object, which starts out not ready and tainted so.
    pub fn register_node(&mut self, node: NodeId) {
        let row = &mut self.cluster.nodes[node];
        (row.registered, row.ready, row.cordoned) = (true, Ready::False, false);
        (row.pressures, row.silent_since) = ([false; 3], None);
        row.taints.clone_from(&row.spec.taints);
        self.emit_node(node, NodeEvent::Added);
        self.add_taint(node, Taint::bare(NOT_READY, Effect::NoSchedule));
        self.note_downness(node, false);
    }

    /// The machine stops and its Node object is deleted. Its pods stay, as orphans.
    pub fn delete_node(&mut self, node: NodeId) {
        let was_down = self.cluster.nodes[node].is_down();
        if std::mem::take(&mut self.cluster.nodes[node].registered) {
            self.emit_node(node, NodeEvent::Removed);
            self.note_downness(node, was_down);
        }
    }

    pub fn set_conditions(&mut self, node: NodeId, ready: Ready, pressures: [bool; 3]) {
        let row = &mut self.cluster.nodes[node];
        let before = (
            std::mem::replace(&mut row.ready, ready),
            std::mem::replace(&mut row.pressures, pressures),
        );
        if before.0 != ready {
            self.emit_node(node, NodeEvent::Condition(ready));
        }
        if before.1 != pressures {
            self.emit_node(node, NodeEvent::PressuresChanged);
        }
    }

    pub fn set_cordon(&mut self, node: NodeId, cordoned: bool) {
        let row = &mut self.cluster.nodes[node];
        if row.registered && std::mem::replace(&mut row.cordoned, cordoned) != cordoned {
            self.emit_node(node, NodeEvent::Cordoned(cordoned));
        }
    }

    /// Replaces any taint with the same key and effect.
    pub fn add_taint(&mut self, node: NodeId, taint: Taint) {
        let row = &self.cluster.nodes[node];
        if row.registered && !row.taints.contains(&taint) {
            self.remove_taint(node, &taint);
            self.cluster.nodes[node].taints.push(taint.clone());
            self.emit_node(node, NodeEvent::TaintAdded(Box::new(taint)));
        }
    }

    pub fn remove_taint(&mut self, node: NodeId, like: &Taint) {
        let row = &mut self.cluster.nodes[node];
        if let Some(index) = row
            .taints
            .iter()
            .position(|taint| taint.same_slot(like))
            .filter(|_| row.registered)
        {
            let taint = row.taints.remove(index);
            self.emit_node(node, NodeEvent::TaintRemoved(Box::new(taint)));
        }
    }

    pub fn set_desired(&mut self, workload: WorkloadId, desired: u32) {
        if std::mem::replace(&mut self.cluster.workloads[workload].desired, desired) != desired {
            self.emit(Event::Workload(workload, WorkloadEvent::Desired(desired)));
        }
    }

    pub fn scale(&mut self, workload: WorkloadId, replicas: u32) {
        let state = &mut self.cluster.workloads[workload];
        state.surplus = 0;
        state
            .vacancies
            .truncate(replicas.saturating_sub(state.active) as usize);
        self.set_desired(workload, replicas);
        self.emit(Event::Workload(workload, WorkloadEvent::Scaled));
    }

    /// Adds a row and logs nothing.
    pub fn insert_pod(&mut self, workload: WorkloadId, slot: u32, template: TemplateId) -> PodId {
        let now = self.now();
        let cluster = &mut self.cluster;
        let controller = &cluster.workload_spec(workload).controller;
        cluster.claim_volumes(workload, slot);
        let state = &mut cluster.workloads[workload];
        let pod = Pod {
            uid: Uid::at(cluster.pods_made),
            workload,
            template,
            slot,
            created: now,
            finalizer: matches!(controller, Controller::Job(_)),
            place_in_workload: state.pods.len() as u32,
            ..Pod::default()
        };
        cluster.pods_made += 1;
        let id = match cluster.free_rows.pop() {
            Some(id) => {
                cluster.pods[id] = pod;
                id
            }
            None => cluster.pods.push(pod),
        };
        state.pods.push(id);
        state.active += 1;
        if has_slots(controller) {
            if state.slots.len() <= slot as usize {
                state.slots.resize(slot as usize + 1, None);
            }
            state.slots[slot as usize] = Some(id);
        }
        id
    }

    /// The template from which the pod in `slot` is made.
    pub fn template_for(&self, workload: WorkloadId, slot: u32) -> TemplateId {
        let spec = self.cluster.workload_spec(workload);
        TemplateId::at(
            spec.members
                .get(slot as usize)
                .and_then(|member| member.template)
                .unwrap_or(spec.template),
        )
    }

    /// The cause of the new pod is the loss of the one that it replaces, if there was one.
    pub fn create_pod(&mut self, workload: WorkloadId, slot: u32) {
        let vacancy = match has_slots(&self.cluster.workload_spec(workload).controller) {
            true => self.cluster.slot_vacancies.remove(&(workload, slot)),
            false => self.cluster.workloads[workload].vacancies.pop_front(),
        };
        let template = vacancy.and_then(|vacancy| vacancy.template);
        let pod = self.insert_pod(
            workload,
            slot,
            template.unwrap_or_else(|| self.template_for(workload, slot)),
        );
        let cause = vacancy.map_or(self.cause, |vacancy| vacancy.cause);
        self.emit_because(
            cause,
            Event::Pod(
                pod,
                PodEvent::Created {
                    replaces: vacancy.map(|v| v.left_by),
                },
            ),
        );
        if let Some(node) = self.named_node(pod) {
            self.bind_pod(pod, node);
        }
    }

    /// The node that a pod's template names, by which it bypasses the scheduler.
    pub fn named_node(&mut self, pod: PodId) -> Option<NodeId> {
        let name = self.cluster.spec_of(pod).node_name.clone()?;
        self.node_called(&name)
    }

    /// Puts a pod on a node and logs nothing.
    pub fn seat_pod(&mut self, pod: PodId, node: NodeId) {
        let residents = &mut self.cluster.nodes[node].pods;
        let row = &mut self.cluster.pods[pod];
        (row.node, row.place_on_node) = (Some(node), residents.len() as u32);
        residents.push(pod);
        self.cluster.pin_volumes(pod, node);
    }

    pub fn bind_pod(&mut self, pod: PodId, node: NodeId) {
        self.seat_pod(pod, node);
        self.emit_pod(pod, PodEvent::Bound);
    }

    /// Changes a pod, and keeps its workload's counts.
    #[inline]
    pub fn change_pod(&mut self, id: PodId, change: impl FnOnce(&mut Pod)) {
        let pod = &mut self.cluster.pods[id];
        let state = &mut self.cluster.workloads[pod.workload];
        state.active -= u32::from(pod.is_active());
        state.ready -= u32::from(pod.is_believed_ready());
        change(pod);
        state.active += u32::from(pod.is_active());
        state.ready += u32::from(pod.is_believed_ready());
    }

    pub fn set_pod_ready(&mut self, pod: PodId, ready: bool) {
        if self.cluster.pods[pod].ready != ready {
            let now = self.now();
            self.change_pod(pod, |pod| (pod.ready, pod.changed) = (ready, now));
            self.emit_pod(pod, PodEvent::Ready(ready));
        }
    }

    /// An ordinary DELETE: at once for a pod that is unbound, terminal or without a grace period.
    pub fn delete_pod(&mut self, pod: PodId, reason: Option<Disruption>) {
        self.begin_deletion(pod, reason);
        let row = &self.cluster.pods[pod];
        if row.node.is_none() || row.terminal {
            self.remove_pod(pod);
        } else if self.cluster.spec_of(pod).grace_seconds() == 0 {
            self.end_grace(pod);
        }
    }

    /// A terminating pod goes at once, unless a finalizer holds it. Then it keeps its phase until its kubelet reports.
    pub fn end_grace(&mut self, pod: PodId) {
        match self.cluster.pods[pod].finalizer {
            true => self.cluster.pods[pod].awaits_finalizer = true,
            false => self.remove_pod(pod),
        }
    }

    /// The garbage collector's way: the phase becomes Failed, and a DELETE with no grace period follows.
    pub fn force_delete_pod(&mut self, pod: PodId, reason: Option<Disruption>) {
        self.begin_deletion(pod, reason);
        self.remove_pod(pod);
    }

    fn begin_deletion(&mut self, id: PodId, reason: Option<Disruption>) {
        let (pod, now) = (&self.cluster.pods[id], self.now());
        if pod.terminating {
            return;
        }
        let (was_active, reason) = (pod.is_active(), reason.or(pod.disruption));
        self.change_pod(id, |pod| {
            (pod.terminating, pod.disruption) = (true, reason);
            pod.note_end(now);
        });
        self.emit_pod(
            id,
            PodEvent::Deleting(reason.filter(|reason| *reason != Disruption::Kubelet)),
        );
        if was_active {
            self.vacate(id);
        }
    }

    /// The pod's phase becomes Failed. The object stays.
    pub fn fail_pod(&mut self, id: PodId, reason: Option<Disruption>) {
        let (was_active, now) = (self.cluster.pods[id].is_active(), self.now());
        self.change_pod(id, |pod| {
            (pod.terminal, pod.running) = (true, false);
            pod.note_end(now);
            pod.disruption = reason.or(pod.disruption);
        });
        self.emit_pod(id, PodEvent::Terminal);
        if was_active {
            self.vacate(id);
        }
    }

    fn vacate(&mut self, id: PodId) {
        let (pod, controller) = (&self.cluster.pods[id], self.cluster.controller_of(id));
        let template = Some(self.cluster.original(pod.template)).filter(|own| {
            self.scenario
                .is_older_revision(pod.workload.index(), own.index())
        });
        let vacancy = Vacancy {
            left_by: pod.uid,
            cause: self.last_event(),
            template,
        };
        let state = &mut self.cluster.workloads[pod.workload];
        if has_slots(controller) {
            self.cluster
                .slot_vacancies
                .insert((pod.workload, pod.slot), vacancy);
        } else if state.active + (state.vacancies.len() as u32) < state.desired + state.surplus {
            state.vacancies.push_back(vacancy);
        }
    }

    /// Removes a terminating pod's object, or leaves that to the holder of its finalizer.
    pub fn remove_pod(&mut self, id: PodId) {
        let pod = &mut self.cluster.pods[id];
        if pod.finalizer {
            pod.awaits_finalizer = true;
            if !std::mem::replace(&mut pod.terminal, true) {
                self.emit_pod(id, PodEvent::Terminal);
            }
            return;
        }
        pod.gone = true;
        let Pod {
            node,
            workload,
            slot,
            place_on_node,
            place_in_workload,
            uid,
            ..
        } = *pod;
        let cluster = &mut self.cluster;
        if let Some(moved) =
            node.and_then(|node| swap_out(&mut cluster.nodes[node].pods, place_on_node))
        {
            cluster.pods[moved].place_on_node = place_on_node;
        }
        let state = &mut cluster.workloads[workload];
        if let Some(moved) = swap_out(&mut state.pods, place_in_workload) {
            cluster.pods[moved].place_in_workload = place_in_workload;
        }
        self.emit_pod(id, PodEvent::Removed);
        if self.cluster.workloads[workload].in_slot(slot) == Some(id) {
            self.cluster.workloads[workload].slots[slot as usize] = None;
            self.cluster.slot_vacancies.insert(
                (workload, slot),
                Vacancy {
                    left_by: uid,
                    cause: self.last_event(),
                    template: None,
                },
            );
        }
    }

    pub fn release_finalizer(&mut self, pod: PodId) {
        self.cluster.pods[pod].finalizer = false;
        if self.cluster.pods[pod].awaits_finalizer {
            self.remove_pod(pod);
        }
    }

    /// Lets a later pod have this row. Only for when everyone has seen the removal.
    pub fn recycle_pod(&mut self, pod: PodId) {
        self.cluster.free_rows.push(pod);
    }

    /// Edits the tolerations of a workload's existing pods.
    pub fn edit_tolerations(&mut self, workload: WorkloadId, edit: impl Fn(&mut PodSpec)) {
        let mut edited = rustc_hash::FxHashMap::default();
        for pod in self.cluster.workloads[workload].pods.clone() {
            let cluster = &mut self.cluster;
            let before = cluster.pods[pod].template;
            cluster.pods[pod].template = *edited.entry(before).or_insert_with(|| {
                let mut template: PodTemplate = cluster.template(before).clone();
                edit(Arc::make_mut(&mut template.spec));
                if template == *cluster.template(before) {
                    return before;
                }
                cluster
                    .edited_templates
                    .push((cluster.original(before), template));
                TemplateId::at(
                    cluster.scenario.templates.len() + cluster.edited_templates.len() - 1,
                )
            });
            if cluster.pods[pod].template != before {
                self.emit_pod(pod, PodEvent::TolerationsChanged);
            }
        }
    }
}

fn has_slots(controller: &Controller) -> bool {
    matches!(
        controller,
        Controller::StatefulSet(_) | Controller::DaemonSet
    )
}

/// Removes the pod at `place`, and returns the one that took its place.
fn swap_out(pods: &mut Vec<PodId>, place: u32) -> Option<PodId> {
    pods.swap_remove(place as usize);
    pods.get(place as usize).copied()
}
