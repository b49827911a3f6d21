//! The few facts about a workload that are asked for each of its pods. It bears on speed alone.
//!
//! A workload's spec is large, and in a large cluster seldom in the processor's cache. These are so
//! small that they stay there, and mostly show that the spec need not be read.

use evictsim_model::{Controller, Workload};

#[derive(Clone, Copy, Debug)]
pub struct Traits {
    pub is_replica_set: bool,
    pub is_daemon_set: bool,
    pub is_mirror: bool,
    /// Each of its pods has a place of its own, which no other can take.
    pub has_slots: bool,
    pub has_members: bool,
    pub has_claim_templates: bool,
    pub has_own_startup: bool,
    pub has_own_shutdown: bool,
}

impl Traits {
    pub(super) fn of(workload: &Workload) -> Traits {
        let controller = workload.controller;
        Traits {
            is_replica_set: controller == Controller::ReplicaSet,
            is_daemon_set: controller == Controller::DaemonSet,
            is_mirror: controller == Controller::Mirror,
            has_slots: matches!(
                controller,
                Controller::StatefulSet(_) | Controller::DaemonSet
            ),
            has_members: !workload.members.is_empty(),
            has_claim_templates: !workload.claim_templates.is_empty(),
            has_own_startup: workload.startup.is_some(),
            has_own_shutdown: workload.shutdown.is_some(),
        }
    }
}
