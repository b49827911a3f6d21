//! Changes to workloads: their size, their status and their templates.

use std::sync::Arc;

use evictsim_model::PodSpec;
use rustc_hash::FxHashMap;

use crate::kernel::journal::EventId;
use crate::state::api::JobStatus;
use crate::state::client::Client;
use crate::state::event::{PodEvent, WorkloadEvent};
use crate::state::ids::{PodId, TemplateId, WorkloadId};
use crate::state::samples::{Sample, Weighing};

impl Client<'_, '_> {
    pub fn set_desired(&mut self, workload: WorkloadId, desired: u32) {
        if self.workload(workload).desired != desired {
            self.api.workloads[workload].desired = desired;
            self.log_workload(workload, WorkloadEvent::Desired(desired));
        }
    }

    pub fn scale(&mut self, workload: WorkloadId, replicas: u32) {
        let state = &mut self.api.workloads[workload];
        let missing = replicas.saturating_sub(state.active);
        state.vacancies.truncate(missing as usize);
        self.set_desired(workload, replicas);
        self.log_workload(workload, WorkloadEvent::Scaled);
    }

    /// Gives the event, if the Job has failed with this.
    pub fn set_job_status(&mut self, workload: WorkloadId, status: JobStatus) -> Option<EventId> {
        let before = self.api.workloads[workload].job.replace(status)?;
        let failures = status.failed;
        (status.has_failed && !before.has_failed)
            .then(|| self.log_workload(workload, WorkloadEvent::JobFailed { failures }))
    }

    /// Tells whether that is a change.
    pub fn put_sample(&mut self, pod: PodId, sample: Option<Sample>) -> bool {
        std::mem::replace(self.api.samples.entry(pod), sample) != sample
    }

    pub fn announce_samples(&mut self, workload: WorkloadId) {
        self.log_workload(workload, WorkloadEvent::Sampled);
    }

    /// Writes an autoscaler's status. It is logged if it scales, or holds on another ground.
    pub fn report_weighing(&mut self, workload: WorkloadId, now: Weighing) -> Option<EventId> {
        let before = self.api.weighings.insert(workload, now);
        let is_news = now.to != now.from || before.is_some_and(|own| own.ground != now.ground);
        is_news.then(|| self.log_workload(workload, WorkloadEvent::Weighed(Box::new(now))))
    }

    /// Edits the tolerations of the pods that a workload has. Its template stays as it is.
    pub fn edit_tolerations(&mut self, workload: WorkloadId, edit: impl Fn(&mut PodSpec)) {
        let mut edited = FxHashMap::default();
        for pod in self.workload(workload).pods.clone() {
            let before = self.pod(pod).template;
            let after = *edited
                .entry(before)
                .or_insert_with(|| self.edited_template(workload, before, &edit));
            if after != before {
                self.api.pods[pod].template = after;
                self.log_pod(pod, PodEvent::TolerationsChanged);
            }
        }
    }

    fn edited_template(
        &mut self,
        workload: WorkloadId,
        original: TemplateId,
        edit: impl Fn(&mut PodSpec),
    ) -> TemplateId {
        let mut template = self.template(original).clone();
        edit(Arc::make_mut(&mut template.spec));
        if template == *self.template(original) {
            return original;
        }
        self.api.add_template(workload, template)
    }
}
