//! Pools and hosts, as their provider shows them.

use evictsim_model::{HostState, Labels, Pool};

use crate::state::ids::{NodeId, PoolZone};

#[derive(Clone, Debug)]
pub struct PoolState {
    pub auto_assignment: bool,
    pub zones: Vec<PoolZoneState>,
}

impl PoolState {
    /// With no workers yet.
    pub(super) fn new(pool: &Pool) -> PoolState {
        let zones = pool.zones.iter().map(|zone| PoolZoneState {
            wanted: zone.size,
            ..PoolZoneState::default()
        });
        PoolState {
            auto_assignment: true,
            zones: zones.collect(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct PoolZoneState {
    pub wanted: u32,
    /// Oldest first. Some may be provisioning, and some may have lost their Node object.
    pub workers: Vec<NodeId>,
    pub out_of_stock: bool,
    /// The number in the next worker's name, which also decides its rack.
    pub next_number: u32,
}

#[derive(Clone, Debug)]
pub struct HostRow {
    pub labels: Labels,
    pub state: HostState,
}

/// A node's place in a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Membership {
    pub place: PoolZone,
    pub provisioning: bool,
}
