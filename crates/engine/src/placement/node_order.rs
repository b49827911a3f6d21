//! The order in which nodes are scanned, after `nodeTree` in `pkg/scheduler/backend/cache`.
//!
//! A node's place in the order is its slot. Adding or removing a node moves the slots after its
//! own, so that is put off until someone needs them. Everything that is kept by slot carries the
//! epoch for which it holds, and works out again only the blocks that have moved since.

use evictsim_model::Name;

use super::bits::{BLOCK, Bits, slots_in};
use super::topology::{KeyId, Topology};
use crate::kernel::chance::Key;
use crate::kernel::table::{Id, Table};
use crate::state::{Api, Node, NodeId, ZoneId};

/// So few are quicker to take out one at a time. It bears on speed alone.
const FEW_DEPARTURES: usize = 8;

#[derive(Clone, Default)]
pub struct NodeOrder {
    pub epoch: u32,
    pub node_at: Vec<NodeId>,
    /// By slot, what stands for each node in draws. It fills whole blocks.
    pub key_at: Vec<Key>,
    pub all: Bits,
    pub topologies: Table<KeyId, Topology>,
    slot_of: Table<NodeId, u32>,
    /// The rows of the nodes that are here.
    rows: Bits,
    members: Table<NodeId, Option<(Member, ZoneId)>>,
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
        let place = self.members.partition_point(|own| own.arrival < *first);
        self.note_change_at(place);
        if departed.len() <= FEW_DEPARTURES {
            for arrival in departed {
                let place = self.members.partition_point(|own| own.arrival < arrival);
                self.members.remove(place);
            }
            return;
        }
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
            key: node.key,
        };
        *self.members.entry(node.id) = Some((member, node.zone));
        self.rows.grow_to(self.members.len());
        self.rows.set(node.id.index(), true);
        let zone = self.zones.entry(node.zone);
        zone.note_change_at(zone.members.len());
        zone.members.push(member);
        for topology in self.topologies.rows_mut() {
            topology.add_node(node.id, &node.spec.labels);
        }
        self.is_stale = true;
    }

    pub fn remove(&mut self, node: NodeId) {
        if let Some((member, zone)) = self
            .members
            .entry(node)
            .take_if(|(own, _)| own.node == node)
        {
            self.rows.set(node.index(), false);
            let zone = &mut self.zones[zone];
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
        member.is_some_and(|(member, _)| member.node == node)
    }

    /// In no order, and true even while the slots are stale.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let members = self.members.rows().iter().flatten();
        members.map(|(member, _)| member.node)
    }

    /// For a node that was here at the last refresh.
    #[inline]
    pub fn slot(&self, node: NodeId) -> usize {
        self.slot_of[node] as usize
    }

    #[inline(always)]
    pub fn domain_at(&self, slot: usize, key: KeyId) -> u32 {
        self.topologies[key].domain_of(self.node_at[slot])
    }

    /// As `slot`, for any node. It may be out of date.
    #[inline]
    pub fn last_slot(&self, node: NodeId) -> Option<usize> {
        self.slot_of.get(node).map(|slot| *slot as usize)
    }

    #[inline]
    pub fn slot_of_row(&self, row: usize) -> usize {
        self.slot_of.rows()[row] as usize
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

    /// No node's row is so high.
    pub fn row_count(&self) -> usize {
        self.members.len()
    }

    /// Makes a set of slots agree with a set of rows again. It still does before `first_block`.
    ///
    /// Where nearly all nodes are in it or nearly none, only the exceptions are looked at.
    pub fn carry_over(&self, by_row: &Bits, first_block: usize, by_slot: &mut Bits) {
        let moved = self.len().saturating_sub(first_block * BLOCK);
        let members = by_row.count_shared_with(&self.rows) as usize;
        let is_usual = members > self.len() / 2;
        if self.is_stale || 2 * members.min(self.len() - members) >= moved {
            let is_in = |slot: usize| by_row.has(self.node_at[slot].index());
            return by_slot.refill(first_block, self.len(), is_in);
        }
        by_slot.clear_for(self.len());
        if is_usual {
            by_slot.copy_from(&self.all);
        }
        for (block, here) in self.rows.words().iter().enumerate() {
            let own = by_row.words().get(block).copied().unwrap_or(0);
            for row in slots_in(block, here & if is_usual { !own } else { own }) {
                by_slot.set(self.slot_of_row(row), !is_usual);
            }
        }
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
        let nodes: usize = zones.iter().map(|zone| zone.len()).sum();
        self.node_at.resize(nodes, NodeId::at(0));
        (self.key_at).resize(nodes.next_multiple_of(BLOCK), Key::default());
        self.slot_of.grow_to(self.members.len());
        let (node_at, slot_of) = (&mut self.node_at[..], self.slot_of.rows_mut());
        let key_at = &mut self.key_at[..node_at.len()];
        let mut first_slot = unmoved;
        zones.retain(|zone| round < zone.len());
        // In the rounds until the next zone runs out, each zone has every so-manyth slot.
        while let Some(shortest) = zones.iter().map(|zone| zone.len()).min() {
            let stride = zones.len();
            for (zone, mut slot) in zones.iter().zip(first_slot..) {
                for &Member { node, key, .. } in &zone[round..shortest] {
                    slot_of[node.index()] = slot as u32;
                    (node_at[slot], key_at[slot]) = (node, key);
                    slot += stride;
                }
            }
            first_slot += (shortest - round) * zones.len();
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
