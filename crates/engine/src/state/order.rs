//! How one component asks something of another, which it cannot call.
//!
//! An order goes through the journal like an event, and is carried out at the same moment. What it
//! brings about has the order's own cause.

use evictsim_model::{
    Drain, Labels, Location, Market, Name, NodePool, NodeSpec, Offering, Pool, Reclaim, Resources,
    Span, Stock, Taint, Upgrade,
};

use super::ids::{NodeId, PoolZone};
use super::scaling::Release;

#[derive(Clone, Debug)]
pub enum Order {
    /// One `kubectl drain`.
    Drain {
        nodes: Box<[NodeId]>,
        options: Drain,
    },
    /// The drain of one node, as a part of something else. Local data does not stop it.
    Evacuate {
        node: NodeId,
        timeout: Span,
    },
    Upgrade {
        nodes: Box<[NodeId]>,
        options: Upgrade,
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
    /// Raises the target of the Cluster Autoscaler's group at this position.
    GrowGroup {
        group: usize,
        by: u32,
    },
    /// One machine of the first of these offerings of a NodePool that the cloud does not refuse.
    Launch {
        node_pool: usize,
        offerings: Box<[u32]>,
    },
    /// One more machine, like this node and in its zone.
    Surge(NodeId),
    /// Deletes a machine and its Node object, and lowers the size of its zone by one.
    Terminate(NodeId, Release),
    SetStock(Market, Stock),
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

/// A kind of machine. A node has its shape's labels, and those that go with its name and place.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NodeShape {
    pub labels: Labels,
    pub taints: Vec<Taint>,
    pub allocatable: Resources,
}

impl NodeShape {
    /// What a pool is filled with, unless an order says otherwise.
    pub fn of(pool: &Pool) -> NodeShape {
        NodeShape {
            labels: pool.labels.clone(),
            taints: pool.taints.clone(),
            allocatable: pool.allocatable.clone().unwrap_or_default(),
        }
    }

    /// What a NodePool gets of one of its offerings.
    pub fn offered(pool: &NodePool, offering: &Offering) -> NodeShape {
        NodeShape {
            labels: offering.labels.clone(),
            taints: pool.taints.clone(),
            allocatable: offering.allocatable.clone(),
        }
    }

    /// What takes the place of one of a pool's nodes: its like, were it new, but for what the
    /// scenario says of the pool's new nodes.
    pub fn replacing(node: &NodeSpec, pool: &Pool, zone: usize) -> NodeShape {
        let of_its_place =
            pool.labels_of_node(&pool.zones[zone], 0, &node.name, &Labels::default());
        let is_rack = |key: &Name| pool.racks.as_ref().is_some_and(|racks| racks.label == *key);
        let labels = node.shared_labels().filter(|(key, value)| {
            let comes_anyway = of_its_place.get(key) == Some(value) || is_rack(key);
            !comes_anyway || pool.labels.get(key) == Some(value)
        });
        let mut shape = NodeShape {
            labels: labels
                .cloned()
                .collect::<Labels>()
                .overlaid(&pool.stated.labels),
            taints: node.lasting_taints().cloned().collect(),
            allocatable: node.allocatable.clone(),
        };
        shape.taints.retain(|own| !pool.stated.taints.contains(own));
        shape.taints.extend(pool.stated.taints.iter().cloned());
        shape.allocatable.set_all(&pool.stated.allocatable);
        shape
    }
}
