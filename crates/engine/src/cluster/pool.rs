//! Pools and hosts as they stand.

use evictsim_model::{HostState, Labels};

use crate::ids::NodeId;

#[derive(Clone, Debug)]
pub struct PoolState {
    pub auto_assignment: bool,
    pub zones: Vec<PoolZoneState>,
}

#[derive(Clone, Debug, Default)]
pub struct PoolZoneState {
    pub wanted: u32,
    /// Oldest first. Some may be provisioning, and some may have lost their Node object.
    pub workers: Vec<NodeId>,
    pub out_of_stock: bool,
    pub(crate) next_index: u32,
}

#[derive(Clone, Debug)]
pub struct HostRow {
    pub labels: Labels,
    pub state: HostState,
}

/// A node's place in a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Membership {
    pub pool: usize,
    pub zone: usize,
    pub provisioning: bool,
}
