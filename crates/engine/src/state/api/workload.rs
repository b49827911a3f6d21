//! What the API holds about a workload, and so what outlives a controller manager.

use std::collections::VecDeque;

use evictsim_model::{Controller, Revision, Workload};

use crate::kernel::chance::Key;
use crate::kernel::journal::EventId;
use crate::state::ids::{PodId, TemplateId, Uid};

/// It fills two cache lines.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
pub struct WorkloadState {
    /// Stands for its kind, namespace and name in draws.
    pub key: Key,
    /// Its newest revision.
    pub template: TemplateId,
    /// `replicas`; for a DaemonSet, the nodes that it should run on.
    pub desired: u32,
    /// The revision of the last rollout that left every pod new.
    pub settled: TemplateId,
    /// For as long as its controller has pods to replace.
    pub rollout: Option<Box<Rollout>>,
    /// Every pod that is not gone, in no order.
    pub pods: Vec<PodId>,
    pub active: u32,
    /// Pods that are active and Ready.
    pub ready: u32,
    /// The pod in each slot, for StatefulSets and DaemonSets.
    pub slots: Vec<Option<PodId>>,
    pub job: Option<JobStatus>,

    pub(in crate::state) pods_made: u32,
    /// Lost pods that have no replacement yet, where pods are interchangeable.
    pub(in crate::state) vacancies: VecDeque<Vacancy>,
}

const _: () = assert!(size_of::<WorkloadState>() <= 128);

impl WorkloadState {
    pub(super) fn new(workload: &Workload) -> WorkloadState {
        let id = &workload.id;
        let mut state = WorkloadState {
            key: Key::of(&id.kind)
                .and(Key::of(&id.namespace))
                .and(Key::of(&id.name)),
            template: TemplateId::at(workload.template),
            settled: TemplateId::at(workload.template),
            desired: workload.replicas,
            ..WorkloadState::default()
        };
        if workload.controller == Controller::DaemonSet {
            state.desired = 0;
        }
        if let Controller::Job(job) = workload.controller {
            state.job = Some(JobStatus {
                failed: job.failed,
                has_failed: false,
            });
        }
        state
    }

    pub fn in_slot(&self, slot: u32) -> Option<PodId> {
        self.slots.get(slot as usize).copied().flatten()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Rollout {
    /// A Deployment's ReplicaSets, oldest first. Other kinds have none.
    pub sets: Vec<ReplicaSet>,
    /// The condition Progressing is False.
    pub is_past_deadline: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReplicaSet {
    pub revision: Revision,
    pub template: TemplateId,
    pub size: u32,
    /// The Deployment's `replicas` when this was last resized.
    pub sized_for: u32,
}

/// The gap that a lost pod left, by which its replacement is tied to it.
#[derive(Clone, Copy, Debug)]
pub struct Vacancy {
    pub left_by: Uid,
    pub cause: EventId,
    /// In a rollout, that of the ReplicaSet which is to fill it.
    pub revision: Option<Revision>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JobStatus {
    /// Failures that count against `backoffLimit`.
    pub failed: u32,
    pub has_failed: bool,
}
