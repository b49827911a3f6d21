//! The nodes that have any of a counter's pods, and how many each has.
//!
//! A few are kept as a list. Many are kept as a set of slots, in which one more is a bit to set, and
//! the list then has only those with several pods.

use super::bits::{BLOCK, Bits, bit_of, slots_in};
use super::node_order::NodeOrder;
use super::window::Word;
use crate::kernel::read_ahead::{fetch_item, fetch_some_of};
use crate::kernel::table::Id;
use crate::state::NodeId;

/// They become a set once one node in so many is a holder.
const NODES_FOR_A_HOLDER: usize = 128;

#[derive(Clone, Default)]
pub struct Holders {
    /// In order of slot.
    listed: Vec<Holder>,
    /// Both are empty while all are listed.
    by_slot: Bits,
    by_row: Bits,
    /// The epoch of the slots.
    epoch: u32,
    pods: u32,
    /// The pods that are not the first on their nodes.
    surplus: u32,
}

#[derive(Clone, Copy, Debug)]
struct Holder {
    slot: u32,
    node: NodeId,
    pods: u32,
}

/// Keeping count. The slots must have been followed.
impl Holders {
    #[inline(always)]
    pub fn add(&mut self, node: NodeId, slot: usize, order: &NodeOrder) {
        self.suit(1, order);
        self.pods += 1;
        self.take_in(node, slot);
    }

    pub fn add_each(&mut self, nodes: &[NodeId], order: &NodeOrder) {
        self.suit(nodes.len(), order);
        if !self.is_a_set() {
            self.listed.reserve_exact(nodes.len());
        }
        self.pods += nodes.len() as u32;
        for node in nodes {
            self.take_in(*node, order.slot(*node));
        }
    }

    #[inline(always)]
    fn take_in(&mut self, node: NodeId, slot: usize) {
        if self.by_slot.insert(slot) {
            self.by_row.set(node.index(), true);
        } else {
            self.list(node, slot);
        }
    }

    #[inline(never)]
    fn list(&mut self, node: NodeId, slot: usize) {
        match self.find(slot) {
            Ok(place) => {
                self.listed[place].pods += 1;
                self.surplus += 1;
            }
            Err(place) => {
                let (slot, pods) = (slot as u32, self.fewest_listed());
                self.listed.insert(place, Holder { slot, node, pods });
                self.surplus += pods - 1;
            }
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, node: NodeId, slot: usize) {
        self.pods -= 1;
        let Ok(place) = self.find(slot) else {
            return self.mark(node, slot, false);
        };
        self.listed[place].pods -= 1;
        let left = self.listed[place].pods;
        self.surplus -= u32::from(left > 0);
        if left < self.fewest_listed() {
            self.listed.remove(place);
        }
    }

    /// Takes the form that suits so many more.
    #[inline(always)]
    fn suit(&mut self, more: usize, order: &NodeOrder) {
        if !self.is_a_set() && (self.listed.len() + more) * NODES_FOR_A_HOLDER >= order.len() {
            self.become_a_set(order);
        }
    }

    #[inline(always)]
    pub fn follow_slots(&mut self, order: &NodeOrder) {
        if self.epoch != order.epoch {
            self.move_with(order);
        }
    }

    #[inline(always)]
    fn is_a_set(&self) -> bool {
        !self.by_slot.words().is_empty()
    }

    #[inline(always)]
    fn fewest_listed(&self) -> u32 {
        1 + u32::from(self.is_a_set())
    }

    #[inline(always)]
    fn mark(&mut self, node: NodeId, slot: usize, is_holder: bool) {
        self.by_slot.set(slot, is_holder);
        self.by_row.set(node.index(), is_holder);
    }

    #[inline(always)]
    fn find(&self, slot: usize) -> Result<usize, usize> {
        (self.listed).binary_search_by_key(&(slot as u32), |holder| holder.slot)
    }

    #[inline]
    fn listed_from(&self, slot: usize) -> &[Holder] {
        &self.listed[self.find(slot).unwrap_or_else(|place| place)..]
    }

    #[inline(never)]
    fn become_a_set(&mut self, order: &NodeOrder) {
        self.by_slot = Bits::empty(order.len());
        self.by_row = Bits::empty(order.row_count());
        for holder in std::mem::take(&mut self.listed) {
            self.mark(holder.node, holder.slot as usize, true);
            self.listed.extend((holder.pods > 1).then_some(holder));
        }
    }

    #[cold]
    fn move_with(&mut self, order: &NodeOrder) {
        let first_slot = order.first_block_moved_since(self.epoch) * BLOCK;
        self.epoch = order.epoch;
        let first = self.find(first_slot).unwrap_or_else(|place| place);
        let moved = &mut self.listed[first..];
        for holder in moved.iter_mut() {
            holder.slot = order.slot(holder.node) as u32;
        }
        moved.sort_unstable_by_key(|holder| holder.slot);
        if self.is_a_set() {
            self.by_row.grow_to(order.row_count());
            self.by_slot.clear_for(order.row_count());
            self.by_row
                .for_each(|row| self.by_slot.set(order.slot_of_row(row), true));
        }
    }
}

/// Reading.
impl Holders {
    #[inline]
    pub fn pods(&self) -> u32 {
        self.pods
    }

    /// Whether any node has several of the pods.
    #[inline]
    pub fn is_crowded(&self) -> bool {
        self.surplus > 0
    }

    /// No node has more.
    #[inline]
    pub fn most_on_a_node(&self) -> u32 {
        1 + self.surplus
    }

    #[inline]
    pub fn on_slot(&self, slot: usize) -> u32 {
        match self.find(slot) {
            Ok(place) => self.listed[place].pods,
            Err(_) => self.by_slot.has(slot).into(),
        }
    }

    /// Each holder's slot and pods.
    #[inline]
    pub fn for_each(&self, mut meet: impl FnMut(usize, u32)) {
        let mut listed = self.listed.iter().peekable();
        self.by_slot.for_each(|slot| {
            let crowded = listed.next_if(|holder| holder.slot as usize == slot);
            meet(slot, crowded.map_or(1, |holder| holder.pods));
        });
        for holder in listed {
            meet(holder.slot as usize, holder.pods);
        }
    }

    /// The same for those that are not among `slots`.
    #[inline]
    pub fn for_each_outside(&self, slots: &Bits, mut meet: impl FnMut(usize, u32)) {
        if !self.is_a_set() {
            let outside = (self.listed.iter()).filter(|own| !slots.has(own.slot as usize));
            for holder in outside {
                meet(holder.slot as usize, holder.pods);
            }
        }
        for (block, (own, inside)) in self.by_slot.words().iter().zip(slots.words()).enumerate() {
            for slot in slots_in(block, own & !inside) {
                meet(slot, self.on_slot(slot));
            }
        }
    }

    /// The slots and pods of those in a block that have several.
    #[inline]
    pub fn crowded_in(&self, block: usize) -> impl Iterator<Item = (usize, u32)> {
        let listed = self.listed_from(block * BLOCK).iter();
        listed
            .map(|holder| (holder.slot as usize, holder.pods))
            .take_while(move |(slot, _)| slot / BLOCK == block)
            .filter(|(_, pods)| *pods > 1)
    }

    /// Their slots, which are written to `room` if they are only listed.
    #[inline(always)]
    pub fn slots<'a>(&'a self, order: &NodeOrder, room: &'a mut Bits) -> &'a Bits {
        if self.is_a_set() {
            return &self.by_slot;
        }
        room.clear_for(order.len());
        for holder in &self.listed {
            room.set(holder.slot as usize, true);
        }
        room
    }

    /// Marks as special the feasible slots that are holders. Tells whether there are any.
    #[inline(never)]
    pub fn mark_in(&self, words: &mut [Word]) -> bool {
        let mut any = 0;
        let mut mark = |word: &mut Word, slots: u64| {
            word.special |= slots & word.feasible;
            any |= word.special;
        };
        if self.is_a_set() {
            for word in words {
                mark(word, self.by_slot.words()[word.block]);
            }
            return any != 0;
        }
        // The blocks rise, but for where the window wraps round.
        let (mut ahead, mut last_block): (&[Holder], _) = (&[], usize::MAX);
        for word in words {
            if word.block <= std::mem::replace(&mut last_block, word.block) {
                ahead = self.listed_from(word.block * BLOCK);
            }
            while let [holder, rest @ ..] = ahead
                && holder.slot as usize / BLOCK <= word.block
            {
                if holder.slot as usize / BLOCK == word.block {
                    mark(word, bit_of(holder.slot as usize));
                }
                ahead = rest;
            }
        }
        any != 0
    }

    /// What it takes to place a pod, and to count one out of a node.
    #[inline(always)]
    pub fn read_ahead(&self, node: Option<NodeId>, order: &NodeOrder) {
        fetch_some_of(&self.listed);
        if !self.is_a_set() {
            return;
        }
        fetch_some_of(self.by_slot.words());
        if let Some(node) = node
            && let Some(slot) = order.last_slot(node)
        {
            fetch_item(self.by_row.words(), node.index() / BLOCK);
            fetch_item(self.by_slot.words(), slot / BLOCK);
        }
    }
}
