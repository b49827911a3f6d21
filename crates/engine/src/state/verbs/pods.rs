//! The life of a Pod object, after `pkg/registry/core/pod`.

use evictsim_model::Exit;

use crate::kernel::journal::EventId;
use crate::state::api::{EvictionAnswer, Vacancy};
use crate::state::client::Client;
use crate::state::event::{Disruption, PodEvent};
use crate::state::filter::Diagnosis;
use crate::state::ids::{NodeId, PodId, TemplateId, VolumeId, WorkloadId};

impl Client<'_, '_> {
    /// The cause of the new pod is the loss of the one that it replaces, if there was one.
    #[inline(always)]
    pub fn create_pod(&mut self, workload: WorkloadId, slot: u32) -> PodId {
        let vacancy = if self.traits(workload).has_slots {
            self.api.slot_vacancies.remove(&(workload, slot))
        } else {
            self.api.workloads[workload].vacancies.pop_front()
        };
        let mut template = self.template_for(workload, slot);
        if self.traits(workload).has_members {
            template = self.with_identity(template, workload, slot);
        }
        self.fill(vacancy, workload, slot, template)
    }

    /// For one of the ReplicaSets of a Deployment in a rollout.
    pub fn create_pod_of(&mut self, workload: WorkloadId, template: TemplateId) -> PodId {
        let revision = Some(self.template(template).revision);
        let vacancies = &mut self.api.workloads[workload].vacancies;
        let place = vacancies.iter().position(|own| own.revision == revision);
        let vacancy = place.and_then(|place| vacancies.remove(place));
        self.fill(vacancy, workload, 0, template)
    }

    /// A member of a StatefulSet keeps the labels that name it in every revision.
    #[inline(never)]
    fn with_identity(&mut self, id: TemplateId, workload: WorkloadId, slot: u32) -> TemplateId {
        let member = self.workload_spec(workload).members.get(slot as usize);
        let own = member
            .and_then(|member| member.template)
            .map(TemplateId::at);
        let Some(own) = own.filter(|own| *own != id) else {
            return id;
        };
        let mut template = self.template(id).clone();
        template.labels = self.template(own).labels.overlaid(&template.labels);
        self.api.add_template(workload, template)
    }

    #[inline(always)]
    fn fill(
        &mut self,
        vacancy: Option<Vacancy>,
        workload: WorkloadId,
        slot: u32,
        template: TemplateId,
    ) -> PodId {
        let pod = self.api.insert_pod(workload, slot, template, self.now());
        let cause = vacancy.map_or(self.cause, |vacancy| vacancy.cause);
        let replaces = vacancy.map(|vacancy| vacancy.left_by);
        self.because(cause)
            .log_pod(pod, PodEvent::Created { replaces });
        if let Some(node) = self.named_node(pod) {
            self.bind_pod(pod, node);
        }
        pod
    }

    /// The scheduler has chosen. Volumes that waited for that are made there at once.
    #[inline(always)]
    pub fn assign_pod(&mut self, pod: PodId, node: NodeId, ties: u32) -> EventId {
        self.api.pin_volumes(pod, node);
        self.log_pod_detail(pod, || PodEvent::Assigned { node, ties })
    }

    #[inline(always)]
    pub fn bind_pod(&mut self, pod: PodId, node: NodeId) {
        self.api.put_on_node(pod, node);
        self.log_pod(pod, PodEvent::Bound);
    }

    pub fn mark_unschedulable(&mut self, id: PodId, why: Option<Box<Diagnosis>>) {
        let pod = &mut self.api.pods[id];
        if pod.is_pending() && !pod.unschedulable {
            pod.unschedulable = true;
            self.log_pod(id, PodEvent::Unschedulable(why));
        }
    }

    pub fn await_volume(&mut self, pod: PodId, volume: VolumeId, attached_to: NodeId) {
        self.api.pods[pod].awaits_volume = true;
        let event = PodEvent::AwaitsVolume {
            volume,
            attached_to,
        };
        self.log_pod(pod, event);
    }

    /// `forced` if the last that it waited for had to be forced off another node.
    pub fn end_wait_for_volumes(&mut self, pod: PodId, forced: bool) {
        self.api.pods[pod].awaits_volume = false;
        self.log_pod(pod, PodEvent::VolumeAttached { forced });
    }

    pub fn set_pod_ready(&mut self, id: PodId, ready: bool) {
        if self.pod(id).ready != ready {
            let now = self.now();
            self.api.change_pod(id, |pod| {
                pod.ready = ready;
                pod.changed = now;
            });
            self.log_pod(id, PodEvent::Ready(ready));
        }
    }

    /// Sets the DisruptionTarget condition, ahead of a deletion.
    pub fn mark_disrupted(&mut self, pod: PodId, reason: Disruption) {
        self.api.pods[pod].disruption = Some(reason);
    }

    /// Notes that a Job no longer wants this pod, so that its end is no failure.
    pub fn mark_scaled_away(&mut self, pod: PodId) {
        self.api.pods[pod].scaled_away = true;
    }

    /// An ordinary DELETE: at once for a pod that is unbound, terminal or without a grace period.
    pub fn delete_pod(&mut self, id: PodId, reason: Option<Disruption>) {
        self.begin_deletion(id, reason);
        let pod = self.pod(id);
        if pod.node.is_none() || pod.terminal {
            self.remove_pod(id);
        } else if self.spec_of(id).grace_seconds() == 0 {
            self.end_grace(id);
        }
    }

    /// One request to the Eviction API. Tells whether the pod is on its way out.
    pub fn try_to_evict(&mut self, pod: PodId) -> bool {
        if self.pod(pod).terminating {
            return true;
        }
        let is_granted = self.eviction_answer(pod) == EvictionAnswer::Granted;
        if is_granted {
            self.delete_pod(pod, Some(Disruption::EvictionApi));
        }
        is_granted
    }

    /// A terminating pod goes at once, unless a finalizer holds it. Then it keeps its phase until
    /// its kubelet reports.
    pub fn end_grace(&mut self, id: PodId) {
        if self.pod(id).finalizer {
            self.api.pods[id].awaits_finalizer = true;
        } else {
            self.remove_pod(id);
        }
    }

    /// The garbage collector's way: the phase becomes Failed, and a DELETE with no grace follows.
    pub fn force_delete_pod(&mut self, pod: PodId, reason: Option<Disruption>) {
        if !self.pod(pod).terminal {
            self.api.pods[pod].exit = Exit::Unreported;
        }
        self.begin_deletion(pod, reason);
        self.remove_pod(pod);
    }

    pub fn release_finalizer(&mut self, id: PodId) {
        self.api.pods[id].finalizer = false;
        if self.pod(id).awaits_finalizer {
            self.remove_pod(id);
        }
    }

    /// The pod's phase becomes Failed. The object stays.
    pub(in crate::state) fn fail_pod(&mut self, id: PodId, reason: Option<Disruption>) {
        let was_active = self.pod(id).is_active();
        let now = self.now();
        self.api.change_pod(id, |pod| {
            pod.terminal = true;
            pod.disruption = reason.or(pod.disruption);
            pod.note_end(now);
        });
        let failed = self.log_pod(id, PodEvent::Terminal);
        if was_active {
            self.leave_vacancy(id, failed);
        }
    }

    /// Removes a terminating pod's object, or leaves that to the holder of its finalizer.
    pub(in crate::state) fn remove_pod(&mut self, id: PodId) {
        let pod = &mut self.api.pods[id];
        if pod.finalizer {
            pod.awaits_finalizer = true;
            if !pod.terminal {
                pod.terminal = true;
                self.log_pod(id, PodEvent::Terminal);
            }
            return;
        }
        pod.gone = true;
        self.api.unlist_pod(id);
        let removed = self.log_pod(id, PodEvent::Removed);
        self.free_slot(id, removed);
    }

    #[inline(always)]
    fn begin_deletion(&mut self, id: PodId, reason: Option<Disruption>) {
        let pod = self.pod(id);
        if pod.terminating {
            return;
        }
        let was_active = pod.is_active();
        let reason = reason.or(pod.disruption);
        let now = self.now();
        self.api.change_pod(id, |pod| {
            pod.terminating = true;
            pod.disruption = reason;
            pod.note_end(now);
        });
        // A pod that its kubelet ended is only being cleared away.
        let eviction = reason.filter(|reason| *reason != Disruption::Kubelet);
        let deleting = self.log_pod(id, PodEvent::Deleting(eviction));
        if was_active {
            self.leave_vacancy(id, deleting);
        }
    }

    /// A pod with a slot is replaced only when it is gone, so that is when it leaves its vacancy.
    #[inline(always)]
    fn leave_vacancy(&mut self, id: PodId, cause: EventId) {
        let pod = self.pod(id);
        let workload = pod.workload;
        if self.traits(workload).has_slots {
            return;
        }
        let state = self.workload(workload);
        let (is_replaced, revision) = match state.rollout {
            None => (
                state.active + (state.vacancies.len() as u32) < state.desired,
                None,
            ),
            // What a ReplicaSet deletes itself, it no longer wants.
            Some(_) => (
                pod.disruption.is_some() || pod.terminal,
                Some(self.revision_of(id)),
            ),
        };
        if is_replaced {
            let vacancy = Vacancy {
                left_by: pod.uid,
                cause,
                revision,
            };
            self.api.workloads[workload].vacancies.push_back(vacancy);
        }
    }

    #[inline(always)]
    fn free_slot(&mut self, id: PodId, cause: EventId) {
        let pod = &self.api.pods[id];
        let slots = &mut self.api.workloads[pod.workload].slots;
        if let Some(occupant) = slots.get_mut(pod.slot as usize)
            && *occupant == Some(id)
        {
            *occupant = None;
            // A StatefulSet that shrinks looks for its highest pod in each sync.
            while slots.pop_if(|last| last.is_none()).is_some() {}
            let vacancy = Vacancy {
                left_by: pod.uid,
                cause,
                revision: None,
            };
            let place = (pod.workload, pod.slot);
            self.api.slot_vacancies.insert(place, vacancy);
        }
    }
}
