//! The order in which nodes are scanned, after `nodeTree` in `pkg/scheduler/backend/cache`.
//!
//! A node's place in the order is its slot. Adding or removing a node moves the slots of the rest,
//! so that is put off until someone needs them, and everything that is kept by slot carries the
//! epoch for which it holds.

use evictsim_model::Name;

use super::bits::Bits;
use super::topology::{KeyId, Topology};
use crate::kernel::chance::Key;
use crate::kernel::table::Table;
use crate::state::{Api, Node, NodeId, ZoneId};

#[derive(Clone, Default)]
pub struct NodeOrder {
    pub epoch: u32,
    pub node_at: Vec<NodeId>,
    /// By slot, what stands for each node in draws.
    pub key_at: Vec<Key>,
    pub all: Bits,
    pub topologies: Table<KeyId, Topology>,
    slot_of: Table<NodeId, u32>,
    members: Table<NodeId, Option<Member>>,
    arrivals: u32,
    is_stale: bool,
}

#[derive(Clone, Copy)]
struct Member {
    /// Counts up in the order of first sight.
    arrival: u32,
    node: NodeId,
    zone: ZoneId,
    key: Key,
}

impl NodeOrder {
    pub fn new() -> NodeOrder {
        NodeOrder {
            topologies: [Topology::of(None)].into_iter().collect(),
            is_stale: true,
            ..NodeOrder::default()
        }
    }

    /// The id of a topology key, whose domains are kept from now on.
    pub fn key_id(&mut self, key: &str, api: &Api) -> KeyId {
        let mut ids = self.topologies.ids();
        if let Some(id) = ids.find(|id| self.topologies[*id].key.as_deref() == Some(key)) {
            return id;
        }
        let mut topology = Topology::of(Some(Name::from(key)));
        for node in self.nodes() {
            topology.add_node(node, &api.node(node).spec.labels);
        }
        self.is_stale = true;
        self.topologies.push(topology)
    }

    pub fn add(&mut self, node: &Node) {
        self.remove(node.id);
        self.arrivals += 1;
        *self.members.entry(node.id) = Some(Member {
            arrival: self.arrivals,
            node: node.id,
            zone: node.zone,
            key: node.key,
        });
        for topology in self.topologies.rows_mut() {
            topology.add_node(node.id, &node.spec.labels);
        }
        self.is_stale = true;
    }

    pub fn remove(&mut self, node: NodeId) {
        if self.has(node) {
            self.members[node] = None;
            for topology in self.topologies.rows_mut() {
                topology.remove_node(node);
            }
            self.is_stale = true;
        }
    }

    #[inline]
    pub fn has(&self, node: NodeId) -> bool {
        let member = self.members.get(node).and_then(Option::as_ref);
        member.is_some_and(|member| member.node == node)
    }

    /// In no order, and true even while the slots are stale.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let members = self.members.rows().iter().flatten();
        members.map(|member| member.node)
    }

    /// For a node that was here at the last refresh.
    #[inline]
    pub fn slot(&self, node: NodeId) -> usize {
        self.slot_of[node] as usize
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.node_at.len()
    }

    #[inline]
    pub fn refresh(&mut self) {
        if self.is_stale {
            self.rearrange();
        }
    }

    /// The first node of each zone, then the second of each, and so on.
    #[cold]
    fn rearrange(&mut self) {
        let mut zones = self.members_by_zone();
        self.node_at.clear();
        self.key_at.clear();
        self.slot_of.grow_to(self.members.len());
        let mut round = 0;
        while !zones.is_empty() {
            for member in zones.iter().map(|zone| zone[round]) {
                self.slot_of[member.node] = self.node_at.len() as u32;
                self.node_at.push(member.node);
                self.key_at.push(member.key);
            }
            round += 1;
            zones.retain(|zone| round < zone.len());
        }
        self.all = Bits::from_fn(self.len(), |_| true);
        for topology in self.topologies.rows_mut() {
            topology.arrange(&self.node_at);
        }
        self.epoch += 1;
        self.is_stale = false;
    }

    /// Both the zones and each zone's nodes are in order of first sight.
    fn members_by_zone(&self) -> Vec<Vec<Member>> {
        let mut members = Vec::with_capacity(self.members.len());
        members.extend(self.members.rows().iter().flatten().copied());
        let most = members.len();
        members.sort_unstable_by_key(|member| member.arrival);
        let mut zones: Vec<Vec<Member>> = Vec::new();
        let mut position_of = Table::<ZoneId, Option<usize>>::default();
        for member in members {
            let position = *position_of.entry(member.zone).get_or_insert_with(|| {
                zones.push(Vec::with_capacity(most / (zones.len() + 1)));
                zones.len() - 1
            });
            zones[position].push(member);
        }
        zones
    }
}
