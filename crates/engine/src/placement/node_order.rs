//! The order in which nodes are scanned, after `nodeTree` in `pkg/scheduler/backend/cache`.
//!
//! A node's place in the order is its slot. Adding or removing a node moves the slots after its
//! own, so that is put off until someone needs them. Everything that is kept by slot carries the
//! epoch for which it holds, and works out again only the blocks that have moved since.

use evictsim_model::Name;

use super::bits::{BLOCK, Bits};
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
    zones: Table<ZoneId, Zone>,
    /// As of the last arrangement.
    zone_order: Vec<ZoneId>,
    /// For each block, the epoch in which its nodes last moved. They never fall along the blocks.
    moved_in: Vec<u32>,
    arrivals: u32,
    is_stale: bool,
}

#[derive(Clone, Default)]
struct Zone {
    /// In order of arrival, with those that have just left.
    members: Vec<Member>,
    /// The arrivals of those.
    departed: Vec<u32>,
    /// How many of the first members are where they were at the last arrangement, if not all are.
    unmoved: Option<usize>,
}

impl Zone {
    fn note_change_at(&mut self, place: usize) {
        self.unmoved = Some(self.unmoved.map_or(place, |before| before.min(place)));
    }

    fn drop_departed(&mut self) {
        let mut departed = std::mem::take(&mut self.departed);
        departed.sort_unstable();
        let Some(first) = departed.first() else {
            return;
        };
        self.note_change_at(self.members.partition_point(|own| own.arrival < *first));
        let mut departed = departed.into_iter().peekable();
        self.members
            .retain(|own| departed.next_if_eq(&own.arrival).is_none());
    }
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

    /// Nodes seldom come or go, and then all is copied.
    pub fn rewind_to(&mut self, origin: &NodeOrder) {
        if self.is_stale || origin.is_stale || self.epoch != origin.epoch {
            self.clone_from(origin);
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
        let member = Member {
            arrival: self.arrivals,
            node: node.id,
            zone: node.zone,
            key: node.key,
        };
        *self.members.entry(node.id) = Some(member);
        let zone = self.zones.entry(node.zone);
        zone.note_change_at(zone.members.len());
        zone.members.push(member);
        for topology in self.topologies.rows_mut() {
            topology.add_node(node.id, &node.spec.labels);
        }
        self.is_stale = true;
    }

    pub fn remove(&mut self, node: NodeId) {
        if let Some(member) = self.members.entry(node).take_if(|own| own.node == node) {
            let zone = &mut self.zones[member.zone];
            zone.departed.push(member.arrival);
            if zone.departed.len() > zone.members.len() / 2 {
                zone.drop_departed();
            }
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

    pub fn first_block_moved_since(&self, epoch: u32) -> usize {
        self.moved_in.partition_point(|own| *own <= epoch)
    }

    /// The first node of each zone, then the second of each, and so on. Both the zones and each
    /// zone's nodes are in order of first sight.
    #[cold]
    fn rearrange(&mut self) {
        let mut round = self.first_round_to_change();
        let mut zones: Vec<_> = (self.zone_order.iter())
            .map(|zone| &self.zones[*zone].members[..])
            .collect();
        let unmoved: usize = zones.iter().map(|zone| zone.len().min(round)).sum();
        self.node_at.truncate(unmoved);
        self.key_at.truncate(unmoved);
        self.slot_of.grow_to(self.members.len());
        zones.retain(|zone| round < zone.len());
        while let Some(shortest) = zones.iter().map(|zone| zone.len()).min() {
            for round in round..shortest {
                for member in zones.iter().map(|zone| zone[round]) {
                    self.slot_of[member.node] = self.node_at.len() as u32;
                    self.node_at.push(member.node);
                    self.key_at.push(member.key);
                }
            }
            round = shortest;
            zones.retain(|zone| round < zone.len());
        }
        self.epoch += 1;
        self.all = Bits::full(self.len());
        self.moved_in.truncate(unmoved / BLOCK);
        self.moved_in.resize(self.all.words().len(), self.epoch);
        for topology in self.topologies.rows_mut() {
            topology.arrange(&self.node_at, unmoved / BLOCK);
        }
        self.is_stale = false;
    }

    /// Also brings the zones and their order up to date.
    fn first_round_to_change(&mut self) -> usize {
        let mut first = usize::MAX;
        for zone in self.zones.rows_mut() {
            zone.drop_departed();
            first = first.min(zone.unmoved.take().unwrap_or(usize::MAX));
        }
        let mut order: Vec<_> = self.zones.ids().collect();
        order.retain(|zone| !self.zones[*zone].members.is_empty());
        order.sort_by_key(|zone| self.zones[*zone].members[0].arrival);
        // The order changes only with some zone's first node, and so from the first round.
        self.zone_order = order;
        first
    }
}
