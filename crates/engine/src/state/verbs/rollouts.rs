//! New revisions, and the steps of a rollout.

use evictsim_model::{Controller, PodTemplate, Strategy};

use crate::state::api::ReplicaSet;
use crate::state::client::Client;
use crate::state::event::WorkloadEvent;
use crate::state::ids::{TemplateId, WorkloadId};

impl Client<'_, '_> {
    /// Gives a workload a new revision, which its controller then rolls out.
    pub fn revise(&mut self, workload: WorkloadId, mut template: PodTemplate) -> TemplateId {
        let spec = self.workload_spec(workload);
        assert_eq!(
            template.namespace, spec.id.namespace,
            "a workload's pods are in its namespace"
        );
        let revision = self.newest_revision(workload);
        template.revision = revision + 1;
        let new = self.api.add_template(workload, template);
        let state = &mut self.api.workloads[workload];
        let old = std::mem::replace(&mut state.template, new);
        if spec.updates.strategy == Strategy::OnDelete {
            state.settled = new;
        } else {
            let was_settled = state.rollout.is_none();
            let rollout = state.rollout.get_or_insert_default();
            rollout.is_past_deadline = false;
            rollout.sets.retain(|set| set.size > 0);
            if was_settled && spec.controller == Controller::ReplicaSet {
                state.vacancies.clear();
                rollout.sets.push(ReplicaSet {
                    revision,
                    template: old,
                    size: state.desired,
                    sized_for: state.desired,
                });
            }
        }
        self.log_workload(workload, WorkloadEvent::Revised);
        new
    }

    /// Creates or resizes one ReplicaSet of a Deployment in a rollout.
    pub fn put_replica_set(&mut self, workload: WorkloadId, set: ReplicaSet) {
        let state = &mut self.api.workloads[workload];
        let Some(rollout) = &mut state.rollout else {
            return;
        };
        let from = match (rollout.sets.iter_mut()).find(|own| own.revision == set.revision) {
            Some(own) => std::mem::replace(own, set).size,
            None => {
                rollout.sets.push(set);
                0
            }
        };
        if set.size < from {
            (state.vacancies).retain(|vacancy| vacancy.revision != Some(set.revision));
        }
        let event = WorkloadEvent::SetResized {
            is_newest: set.template == state.template,
            from,
            to: set.size,
        };
        self.log_workload(workload, event);
    }

    pub fn set_past_deadline(&mut self, workload: WorkloadId, is_past: bool) {
        if let Some(rollout) = &mut self.api.workloads[workload].rollout
            && std::mem::replace(&mut rollout.is_past_deadline, is_past) != is_past
            && is_past
        {
            self.log_workload(workload, WorkloadEvent::DeadlineExceeded);
        }
    }

    /// Its controller has no more pods to replace. A partition may have left old ones.
    pub fn finish_rollout(&mut self, workload: WorkloadId) {
        let mut staying = self.workload(workload).pods.iter();
        let has_old = staying.any(|pod| self.pod(*pod).is_active() && self.is_outdated(*pod));
        let state = &mut self.api.workloads[workload];
        state.rollout = None;
        state.vacancies.clear();
        if !has_old {
            state.settled = state.template;
        }
        self.log_workload(workload, WorkloadEvent::RolledOut);
    }
}
