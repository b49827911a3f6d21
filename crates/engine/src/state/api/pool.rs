//! Pools and hosts, as their provider shows them.

use std::collections::BTreeMap;

use evictsim_model::{HostState, Labels, Pool, Span};

use crate::state::ids::{NodeId, PoolZone};
use crate::state::order::NodeShape;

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
    /// By seniority. Some may be provisioning, and some may have lost their Node object.
    pub workers: BTreeMap<u32, NodeId>,
    /// Oldest first.
    pub openings: Vec<Opening>,
    /// Workers that were removed by hand, and stay away until a resize or a rebalance.
    pub withheld: u32,
    pub out_of_stock: bool,
    pub is_down: bool,
    /// The number in the next worker's name, which also decides its rack.
    pub next_number: u32,
}

impl PoolZoneState {
    /// Whether a cloud would give it a machine.
    pub fn can_supply(&self) -> bool {
        !self.out_of_stock && !self.is_down
    }
}

/// The place that a worker left, and how the next one is to fill it.
#[derive(Clone, Debug)]
pub struct Opening {
    pub left_by: NodeId,
    pub shape: NodeShape,
    /// How long the next takes to register, where that is not the pool's `provisioning`.
    pub takes: Option<Span>,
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
    /// Less than that of every worker that has joined its zone since.
    pub seniority: u32,
    pub provisioning: bool,
    /// The cloud lists it as failed, for want of capacity.
    pub is_refused: bool,
    /// How long that takes, or took.
    pub takes: Span,
}
