//! What the provider can have on the agenda.

use crate::state::NodeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Register(NodeId),
    HostSilent(NodeId),
    HostReloaded(NodeId),
    RepairDue(NodeId),
}
