//! A pod: a small row that points at its template.

use evictsim_model::Time;

use crate::event::Disruption;
use crate::ids::{NodeId, TemplateId, Uid, WorkloadId};

/// It fills one cache line.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
pub struct Pod {
    pub uid: Uid,
    pub workload: WorkloadId,
    pub template: TemplateId,
    /// A StatefulSet's ordinal, counted from its first; or the node that a daemon pod is for.
    pub slot: u32,
    pub node: Option<NodeId>,
    pub created: Time,
    /// When its readiness last changed; or when it ended, unless it had already stopped being Ready by then.
    pub(crate) changed: Time,

    /// Whether its containers really run. Controllers must not look.
    pub running: bool,
    /// It was unready for reasons of its own in the dump, and stays so.
    pub broken: bool,

    /// Whether its phase has reached Running.
    pub started: bool,
    pub ready: bool,
    pub terminating: bool,
    pub terminal: bool,
    pub gone: bool,
    pub unschedulable: bool,
    pub awaits_volume: bool,
    pub disruption: Option<Disruption>,
    /// The Job controller's finalizer, which keeps the object until the pod has been counted.
    pub(crate) finalizer: bool,
    pub(crate) awaits_finalizer: bool,
    /// Its own Job deleted it, so it is no failure.
    pub(crate) scaled_away: bool,

    pub(super) place_on_node: u32,
    pub(super) place_in_workload: u32,
}

const _: () = assert!(size_of::<Pod>() == 64);

impl Pod {
    pub(super) fn note_end(&mut self, now: Time) {
        if self.ready || !self.started {
            self.changed = now;
        }
    }

    pub fn is_active(&self) -> bool {
        !self.terminating && !self.terminal
    }

    pub fn is_pending(&self) -> bool {
        self.is_active() && self.node.is_none()
    }

    /// Whether a Service would send it traffic.
    pub fn is_believed_ready(&self) -> bool {
        self.ready && self.is_active()
    }

    pub fn is_serving(&self) -> bool {
        self.is_believed_ready() && self.running
    }
}
