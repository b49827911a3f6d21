//! What the provider can have on the agenda.

use crate::state::{FaultId, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Register(NodeId),
    HostSilent(NodeId),
    HostReloaded(NodeId),
    RepairDue(NodeId),
    /// A repair has restarted the node, and ends this fault of its own.
    Redeployed(NodeId, FaultId),
}
