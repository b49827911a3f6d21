//! What the kubelets can have on the agenda.

use crate::state::{FaultId, NodeId, PodRef};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// With the number of times that the machine had lost power when the start began.
    Started(PodRef, u16),
    Stopped(PodRef),
    /// It is a stopped pod's turn to be reported.
    ReportStopped(PodRef),
    Booted(NodeId),
    HeartbeatOverdue(NodeId),
    /// These two are parts of a graceful node shutdown.
    Terminate(PodRef),
    PowerOff(NodeId, FaultId),
}
