//! How one component asks something of another, which it cannot call.
//!
//! An order goes through the journal like an event, and is carried out at the same moment. What it
//! brings about has the order's own cause.

use evictsim_model::{Drain, Labels, Location, Name, Pool, Reclaim, Resources, Span, Taint};

use super::ids::{NodeId, PoolZone};

#[derive(Clone, Debug)]
pub enum Order {
    /// One `kubectl drain`.
    Drain {
        nodes: Box<[NodeId]>,
        options: Drain,
    },
    StopManager,
    StartManager,
    Reboot {
        node: NodeId,
        down_for: Span,
    },
    Reclaim {
        node: NodeId,
        terms: Reclaim,
        /// How long after the machine goes another takes its place, if one does.
        away: Option<Span>,
    },
    /// With the place in the scenario to blame if it cannot be done.
    Provider(ProviderOrder, Option<Location>),
}

/// Pools and hosts go by their positions in the scenario.
#[derive(Clone, Debug)]
pub enum ProviderOrder {
    Resize {
        pool: usize,
        per_zone: u32,
    },
    Rebalance {
        pool: usize,
    },
    /// Raises the size of a pool's zone, with machines of this shape.
    Grow {
        place: PoolZone,
        by: u32,
        shape: NodeShape,
        /// How long they take to register, where that is not the pool's `provisioning`.
        boot: Option<Span>,
    },
    /// Lowers the size of a pool's zone by this node, which is empty.
    Shrink(NodeId),
    RemoveWorker(NodeId),
    ReplaceWorker(NodeId),
    SetStock {
        zone: Option<Name>,
        pool: Option<usize>,
        available: bool,
    },
    AssignHost {
        host: usize,
        pool: usize,
        zone: Option<usize>,
    },
    /// A label with no value is removed.
    LabelHost {
        host: usize,
        labels: Vec<(Name, Option<Name>)>,
    },
    AttachHost(usize),
    ReloadHost(usize),
}

impl ProviderOrder {
    /// Says whether the cloud has machines, in one zone or all, for one pool or all.
    pub fn stock(zone: Option<Name>, pool: Option<usize>, available: bool) -> ProviderOrder {
        ProviderOrder::SetStock {
            zone,
            pool,
            available,
        }
    }
}

/// A kind of machine. A node has its shape's labels besides those of its pool, zone and name.
#[derive(Clone, Debug, Default)]
pub struct NodeShape {
    pub labels: Labels,
    pub taints: Vec<Taint>,
    pub allocatable: Resources,
}

impl NodeShape {
    /// What a pool is filled with, unless an order says otherwise.
    pub fn of(pool: &Pool) -> NodeShape {
        NodeShape {
            labels: Labels::default(),
            taints: pool.taints.clone(),
            allocatable: pool.allocatable.clone().unwrap_or_default(),
        }
    }
}
