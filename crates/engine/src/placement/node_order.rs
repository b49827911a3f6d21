//! The order in which nodes are scanned, which is the [`NodeTree`]'s.
//!
//! A node's place in the order is its slot. Adding or removing a node moves the slots after its
//! own, so that is put off until someone needs them. Everything that is kept by slot carries the
//! epoch for which it holds, and works out again only the blocks that have moved since.

use evictsim_model::Name;

use super::bits::{BLOCK, Bits, slots_in};
use super::node_tree::NodeTree;
use super::topology::{KeyId, Topology};
use crate::kernel::chance::Key;
use crate::kernel::table::{Id, Table};
use crate::state::{Api, Node, NodeId};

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
    tree: NodeTree,
    /// For each block, the epoch in which its nodes last moved. They never fall along the blocks.
    moved_in: Vec<u32>,
    is_stale: bool,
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
            topology.add_node(api.node(node));
        }
        self.is_stale = true;
        self.topologies.push(topology)
    }

    pub fn add(&mut self, node: &Node) {
        self.remove(node.id);
        self.tree.add(node);
        self.rows.grow_to(self.row_count());
        self.rows.set(node.id.index(), true);
        for topology in self.topologies.rows_mut() {
            topology.add_node(node);
        }
        self.is_stale = true;
    }

    pub fn remove(&mut self, node: NodeId) {
        if self.tree.remove(node) {
            self.rows.set(node.index(), false);
            for topology in self.topologies.rows_mut() {
                topology.remove_node(node);
            }
            self.is_stale = true;
        }
    }

    #[inline]
    pub fn has(&self, node: NodeId) -> bool {
        self.tree.has(node)
    }

    /// In no order, and true even while the slots are stale.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.tree.nodes()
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
        self.tree.row_count()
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

    #[cold]
    fn rearrange(&mut self) {
        let nodes = self.tree.len();
        self.node_at.resize(nodes, NodeId::at(0));
        (self.key_at).resize(nodes.next_multiple_of(BLOCK), Key::default());
        self.slot_of.grow_to(self.tree.row_count());
        let (node_at, key_at) = (&mut self.node_at[..nodes], &mut self.key_at[..nodes]);
        let slot_of = self.slot_of.rows_mut();
        let unchanged = self.tree.list_changes(|slot, node, key| {
            slot_of[node.index()] = slot as u32;
            (node_at[slot], key_at[slot]) = (node, key);
        });
        self.epoch += 1;
        self.all = Bits::full(nodes);
        self.moved_in.truncate(unchanged.nodes / BLOCK);
        self.moved_in.resize(self.all.words().len(), self.epoch);
        for topology in self.topologies.rows_mut() {
            topology.arrange(&self.node_at, &unchanged);
        }
        self.is_stale = false;
    }
}
