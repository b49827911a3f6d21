//! What the workload controllers can have on the agenda.

use evictsim_model::Controller;

use crate::state::{NodeId, Requester, WorkloadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Dispatch(Kind),
    /// The budget lets this worker's next write through.
    Granted(Kind, u8),
    /// This worker's last write, that of the status, has been answered.
    StatusWritten(Kind, u8),
    Recheck(WorkloadId),
    /// A DaemonSet hears late of a change to a node.
    Reconsider(WorkloadId, NodeId),
}

/// One of the controllers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    ReplicaSet,
    StatefulSet,
    DaemonSet,
    Job,
}

impl Kind {
    pub const ALL: [Kind; 4] = [
        Kind::ReplicaSet,
        Kind::StatefulSet,
        Kind::DaemonSet,
        Kind::Job,
    ];

    pub fn of(controller: &Controller) -> Option<Kind> {
        match controller {
            Controller::ReplicaSet => Some(Kind::ReplicaSet),
            Controller::StatefulSet(_) => Some(Kind::StatefulSet),
            Controller::DaemonSet => Some(Kind::DaemonSet),
            Controller::Job(_) => Some(Kind::Job),
            Controller::Bare | Controller::Mirror => None,
        }
    }

    pub const MOST_WORKERS: usize = 5;

    /// The defaults of `--concurrent-replicaset-syncs` and its like.
    pub fn workers(self) -> usize {
        match self {
            Kind::ReplicaSet | Kind::StatefulSet | Kind::Job => 5,
            Kind::DaemonSet => 2,
        }
    }

    #[inline]
    pub fn requester(self) -> Requester {
        match self {
            Kind::ReplicaSet => Requester::ReplicaSet,
            Kind::StatefulSet => Requester::StatefulSet,
            Kind::DaemonSet => Requester::DaemonSet,
            Kind::Job => Requester::Job,
        }
    }
}
