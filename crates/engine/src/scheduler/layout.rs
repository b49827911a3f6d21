//! The order in which nodes are scanned, and their topology domains in that order.
//!
//! A node's place in the order is its slot. Adding or removing a node moves the slots of the rest, so that is put
//! off until the next attempt, and everything kept by slot carries the epoch for which it holds.

use evictsim_model::Name;
use rustc_hash::FxHashMap;

use super::bits::Bits;
use crate::cluster::Cluster;
use crate::ids::{Id, NodeId, Table, ZoneId, ids};

ids! {
    /// A topology key. The default stands for the node itself.
    pub KeyId,
}

/// The domain of a node that lacks the key, and the slot of a node that has none.
pub const NONE: u32 = u32::MAX;

/// Up to this many domains, each has a set of slots of its own.
pub const MOST_COARSE_DOMAINS: usize = 16;

#[derive(Clone, Default)]
pub struct Layout {
    pub epoch: u32,
    pub node_at: Vec<NodeId>,
    pub all: Bits,
    pub topologies: Table<KeyId, Topology>,
    slot_of: Vec<u32>,
    /// Rising numbers for the nodes that the scheduler knows, and zero for the rest.
    arrivals: Table<NodeId, u32>,
    last_arrival: u32,
    stale: bool,
}

#[derive(Clone, Default)]
pub struct Topology {
    key: Option<Name>,
    domain_ids: FxHashMap<Name, u32>,
    pub domain_of_node: Table<NodeId, u32>,
    pub domain_at: Vec<u32>,
    pub labelled: Bits,
    pub is_on_every_node: bool,
    pub grain: Grain,
}

#[derive(Clone, Default)]
pub enum Grain {
    /// No two nodes share a domain.
    #[default]
    PerNode,
    /// Few domains, such as zones, with the slots of each.
    Coarse(Vec<Bits>),
    /// Many domains of several nodes, such as racks.
    Fine,
}

impl Topology {
    pub fn domains(&self) -> usize {
        self.domain_ids.len()
    }

    pub fn is_per_node(&self) -> bool {
        matches!(self.grain, Grain::PerNode)
    }

    fn arrange(&mut self, node_at: &[NodeId]) {
        self.domain_at = node_at
            .iter()
            .map(|node| self.domain_of_node[*node])
            .collect();
        let (slots, domain_at) = (node_at.len(), &self.domain_at);
        self.labelled = Bits::from_fn(slots, |slot| domain_at[slot] != NONE);
        self.is_on_every_node = self.labelled.count() as usize == slots;
        let mut seen = vec![false; self.domains()];
        self.grain = if self.key.is_none() {
            Grain::PerNode
        } else if self.domains() <= MOST_COARSE_DOMAINS {
            Grain::Coarse(
                (0..self.domains() as u32)
                    .map(|domain| Bits::from_fn(slots, |slot| domain_at[slot] == domain))
                    .collect(),
            )
        } else if self
            .labelled
            .slots()
            .all(|slot| !std::mem::replace(&mut seen[domain_at[slot] as usize], true))
        {
            Grain::PerNode
        } else {
            Grain::Fine
        };
    }
}

impl Layout {
    /// `keys` are in the order of their ids, from 1.
    pub fn new(keys: &[Name]) -> Layout {
        let keys = [None].into_iter().chain(keys.iter().cloned().map(Some));
        Layout {
            topologies: keys
                .map(|key| Topology {
                    key,
                    ..Topology::default()
                })
                .collect(),
            stale: true,
            ..Layout::default()
        }
    }

    pub fn add(&mut self, node: NodeId, cluster: &Cluster) {
        self.last_arrival += 1;
        *self.arrivals.entry(node) = self.last_arrival;
        self.stale = true;
        for topology in self.topologies.rows_mut() {
            let next = topology.domains() as u32;
            *topology.domain_of_node.entry(node) = match &topology.key {
                None => 0,
                Some(key) => (cluster.nodes[node].spec.labels.get(key)).map_or(NONE, |value| {
                    *topology.domain_ids.entry(value.clone()).or_insert(next)
                }),
            };
        }
    }

    pub fn remove(&mut self, node: NodeId) {
        *self.arrivals.entry(node) = 0;
        self.stale = true;
    }

    #[inline]
    pub fn knows(&self, node: NodeId) -> bool {
        self.arrivals.get(node).is_some_and(|arrival| *arrival != 0)
    }

    #[inline]
    pub fn slot(&self, node: NodeId) -> u32 {
        self.slot_of.get(node.index()).copied().unwrap_or(NONE)
    }

    pub fn len(&self) -> usize {
        self.node_at.len()
    }

    #[inline]
    pub fn refresh(&mut self, cluster: &Cluster) {
        if self.stale {
            self.rearrange(cluster);
        }
    }

    /// The first node of each zone, then the second of each, and so on, all in order of first sight.
    #[cold]
    fn rearrange(&mut self, cluster: &Cluster) {
        let mut nodes: Vec<_> = self
            .arrivals
            .ids()
            .filter(|node| self.knows(*node))
            .collect();
        nodes.sort_by_key(|node| self.arrivals[*node]);
        let (mut groups, mut group_of) = (
            Vec::<Vec<NodeId>>::new(),
            Table::<ZoneId, Option<usize>>::default(),
        );
        for node in nodes {
            let group = *group_of
                .entry(cluster.nodes[node].zone)
                .get_or_insert(groups.len());
            groups.resize_with(groups.len().max(group + 1), Vec::new);
            groups[group].push(node);
        }
        self.node_at.clear();
        for round in 0.. {
            groups.retain(|group| round < group.len());
            if groups.is_empty() {
                break;
            }
            self.node_at.extend(groups.iter().map(|group| group[round]));
        }
        self.slot_of = vec![NONE; self.arrivals.len()];
        self.node_at
            .iter()
            .zip(0..)
            .for_each(|(node, slot)| self.slot_of[node.index()] = slot);
        self.all = Bits::from_fn(self.len(), |_| true);
        self.topologies
            .rows_mut()
            .iter_mut()
            .for_each(|topology| topology.arrange(&self.node_at));
        (self.epoch, self.stale) = (self.epoch + 1, false);
    }
}
