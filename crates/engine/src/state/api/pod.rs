//! A Pod object: a small row that points at its template.

use evictsim_model::{Exit, Time};

use crate::state::event::Disruption;
use crate::state::ids::{NodeId, TemplateId, Uid, WorkloadId};

/// It fills one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Pod {
    pub uid: Uid,
    pub workload: WorkloadId,
    /// How many pods its workload had made before it.
    pub serial: u32,
    pub template: TemplateId,
    /// A StatefulSet's ordinal, counted from its first; or the row of a daemon pod's node.
    pub slot: u32,
    pub node: Option<NodeId>,
    pub created: Time,
    /// When its readiness last changed; or when it ended, if it was Ready or unstarted until then.
    pub changed: Time,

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
    pub finalizer: bool,
    /// Its own Job deleted it, so it is no failure.
    pub scaled_away: bool,

    /// How its containers ended, if they had started.
    pub(in crate::state) exit: Exit,
    /// Only the finalizer keeps it.
    pub(in crate::state) awaits_finalizer: bool,
    /// Its positions in its node's and its workload's lists of pods.
    pub(in crate::state) place_on_node: u32,
    pub(in crate::state) place_in_workload: u32,
}

const _: () = assert!(size_of::<Pod>() == 64);

impl Pod {
    #[inline]
    pub fn is_active(&self) -> bool {
        !self.terminating && !self.terminal
    }

    #[inline]
    pub fn is_pending(&self) -> bool {
        self.is_active() && self.node.is_none()
    }

    /// Whether a Service would send it traffic.
    #[inline]
    pub fn is_believed_ready(&self) -> bool {
        self.ready && self.is_active()
    }

    /// Whether it has been deleted with no grace, and only a finalizer keeps it.
    pub fn awaits_only_finalizer(&self) -> bool {
        self.awaits_finalizer
    }

    /// Its position in its workload's list of pods.
    pub fn place_among_siblings(&self) -> u32 {
        self.place_in_workload
    }

    /// For a pod that has ended.
    pub fn exit(&self) -> Exit {
        if self.started {
            self.exit
        } else {
            Exit::Unreported
        }
    }

    pub(in crate::state) fn note_end(&mut self, now: Time) {
        if self.ready || !self.started {
            self.changed = now;
        }
    }
}
