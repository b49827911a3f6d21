//! What the API holds about a workload, and so what outlives a controller manager.

use std::collections::VecDeque;

use evictsim_model::Time;

use crate::ids::{EventId, PodId, TemplateId, Uid};

#[derive(Clone, Debug, Default)]
pub struct WorkloadState {
    /// `replicas`; for a DaemonSet, the nodes that it should run on.
    pub desired: u32,
    /// Every pod that is not gone, in no order.
    pub pods: Vec<PodId>,
    pub active: u32,
    /// Pods that are active and Ready.
    pub ready: u32,
    /// Extra pods that a dump caught mid-rollout. Their ReplicaSets keep them up until the workload is scaled.
    pub(crate) surplus: u32,
    /// The pod in each slot, for StatefulSets and DaemonSets.
    pub(crate) slots: Vec<Option<PodId>>,
    /// Lost pods that have no replacement yet, where pods are interchangeable.
    pub(super) vacancies: VecDeque<Vacancy>,
    pub job: Option<Box<JobState>>,
}

impl WorkloadState {
    pub fn in_slot(&self, slot: u32) -> Option<PodId> {
        self.slots.get(slot as usize).copied().flatten()
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Vacancy {
    pub left_by: Uid,
    pub cause: EventId,
    /// Set where the lost pod was of an older ReplicaSet, which replaces it in kind.
    pub template: Option<TemplateId>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct JobState {
    /// Failures that count against `backoffLimit`.
    pub failed: u32,
    /// Failures that lengthen the delay, which ignored ones do too.
    pub(crate) setbacks: u32,
    pub(crate) last_setback: Time,
    /// The end of the last delay that was announced.
    pub(crate) delayed_until: Time,
    pub has_failed: bool,
}
