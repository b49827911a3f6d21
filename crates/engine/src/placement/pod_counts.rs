//! Running counts of the pods that some selector matches, by node and by domain.
//!
//! Upstream counts matching pods anew for each attempt. Here a counter is adjusted as each pod
//! comes and goes. Its sums by domain are adjusted too, for as long as the nodes and their
//! eligibility stay as they were; after that they are summed again from the counts by node.

use smallvec::SmallVec;

use super::bits::{BLOCK, bit_of};
use super::node_order::NodeOrder;
use super::node_queries::{NodeQueries, QueryId};
use super::topology::{KeyId, NO_DOMAIN};
use super::window::Word;
use crate::kernel::read_ahead::touch;
use crate::kernel::table::ids;
use crate::state::NodeId;

ids! {
    pub CounterId,
}

impl CounterId {
    /// For a term that has no selector.
    pub const NO_POD: CounterId = CounterId::at(0);
}

/// Says what to count: a counter's pods, in each domain of a key, on the nodes that are eligible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DomainCount {
    pub counter: CounterId,
    pub key: KeyId,
    pub eligible: QueryId,
}

/// A node that has at least one of the counted pods.
#[derive(Clone, Copy, Debug)]
pub struct Holder {
    pub slot: u32,
    pub node: NodeId,
    pub pods: u32,
}

/// A counter keeps a set of slots once that has no more words than this for each holder.
const WORDS_FOR_A_HOLDER: usize = 4;

#[derive(Clone, Default)]
pub struct Counter {
    /// In order of slot.
    pub holders: Vec<Holder>,
    /// The epoch of those slots.
    epoch: u32,
    /// How many holders have several pods.
    crowded: u32,
    /// The holders' slots again, once they are so many that this is the quicker to read.
    slots: Option<Box<[u64]>>,
    sums: SmallVec<[Sums; 1]>,
}

#[derive(Clone)]
struct Sums {
    key: KeyId,
    eligible: QueryId,
    /// The version of the eligible nodes for which they hold.
    version: u32,
    /// The epoch of the slots for which they hold.
    epoch: u32,
    by_domain: SmallVec<[u32; 4]>,
}

impl Sums {
    #[inline]
    fn are_for(&self, count: DomainCount) -> bool {
        self.key == count.key && self.eligible == count.eligible
    }

    #[inline]
    fn are_fresh(&self, order: &NodeOrder, queries: &NodeQueries) -> bool {
        self.epoch == order.epoch && self.version == queries[self.eligible].version
    }
}

impl Counter {
    /// Counts a pod in, or with a `change` of -1 out.
    #[inline(always)]
    pub fn adjust(&mut self, node: NodeId, change: i32, order: &NodeOrder, queries: &NodeQueries) {
        self.follow_slots(order);
        let slot = order.slot(node);
        let position = self.first_at_or_after(slot);
        match self.holders.get_mut(position) {
            Some(holder) if holder.slot as usize == slot => {
                self.crowded -= u32::from(holder.pods > 1);
                holder.pods = holder.pods.wrapping_add_signed(change);
                self.crowded += u32::from(holder.pods > 1);
                if holder.pods == 0 {
                    self.holders.remove(position);
                    self.flip(slot);
                }
            }
            _ => {
                self.flip(slot);
                let (slot, pods) = (slot as u32, 1);
                self.holders.insert(position, Holder { slot, node, pods });
            }
        }
        for sums in &mut self.sums {
            if sums.are_fresh(order, queries) && queries[sums.eligible].by_slot.has(slot) {
                let domain = order.topologies[sums.key].domain_at[slot];
                if let Some(sum) = sums.by_domain.get_mut(domain as usize) {
                    *sum = sum.wrapping_add_signed(change);
                }
            }
        }
    }

    /// Makes `count` readable. Its query must be fresh.
    #[inline(always)]
    pub fn prepare(&mut self, count: DomainCount, order: &NodeOrder, queries: &NodeQueries) {
        self.follow_slots(order);
        let topology = &order.topologies[count.key];
        if topology.is_per_node() || topology.domain_count() == 0 {
            return;
        }
        let mut known = self.sums.iter();
        if !known.any(|sums| sums.are_for(count) && sums.are_fresh(order, queries)) {
            self.sum_by_domain(count, order, queries);
        }
    }

    /// Of no use where each node is its own domain.
    #[inline]
    pub fn by_domain(&self, count: DomainCount) -> &[u32] {
        let sums = self.sums.iter().find(|sums| sums.are_for(count));
        sums.map_or(&[], |sums| &sums.by_domain)
    }

    #[inline]
    pub fn on_slot(&self, slot: usize) -> u32 {
        match self.holders.get(self.first_at_or_after(slot)) {
            Some(holder) if holder.slot as usize == slot => holder.pods,
            _ => 0,
        }
    }

    /// The count in a slot's domain, if it has one.
    #[inline]
    pub fn in_domain_of(&self, slot: usize, count: DomainCount, order: &NodeOrder) -> Option<u32> {
        let topology = &order.topologies[count.key];
        match topology.domain_at[slot] {
            NO_DOMAIN => None,
            _ if topology.is_per_node() => Some(self.on_slot(slot)),
            domain => Some(self.by_domain(count)[domain as usize]),
        }
    }

    /// Makes [`Counter::mark_holders`] ready for use.
    #[inline(always)]
    pub fn prepare_marks(&mut self, order: &NodeOrder) {
        self.follow_slots(order);
        if self.slots.is_none() && self.holders.len() * WORDS_FOR_A_HOLDER * BLOCK >= order.len() {
            self.list_slots(order);
        }
    }

    /// Marks as special the feasible slots that have any of its pods. Tells whether there are any.
    #[inline(never)]
    pub fn mark_holders(&self, words: &mut [Word]) -> bool {
        let mut any = 0;
        let mut mark = |word: &mut Word, slots: u64| {
            word.special |= slots & word.feasible;
            any |= word.special;
        };
        if let Some(slots) = &self.slots {
            for word in words {
                mark(word, slots[word.block]);
            }
            return any != 0;
        }
        // The blocks rise, but for where the window wraps round.
        let (mut ahead, mut last_block): (&[Holder], _) = (&[], usize::MAX);
        for word in words {
            if word.block <= std::mem::replace(&mut last_block, word.block) {
                ahead = &self.holders[self.first_at_or_after(word.block * BLOCK)..];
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

    /// As far as a search of its holders is likely to go.
    #[inline]
    pub fn read_ahead(&self) {
        const HOLDERS_IN_A_CACHE_LINE: usize = 5;
        let stride = HOLDERS_IN_A_CACHE_LINE.max(self.holders.len() / 16);
        touch(self.sums.first().map(|sums| sums.by_domain.len()));
        touch(self.slots.as_ref().and_then(|slots| slots.first().copied()));
        for holder in self.holders.iter().step_by(stride) {
            touch(holder.slot);
        }
    }

    /// Whether any node has several of its pods.
    #[inline]
    pub fn is_crowded(&self) -> bool {
        self.crowded > 0
    }

    pub fn holders_in(&self, block: usize) -> impl Iterator<Item = &Holder> {
        let from_block = self.holders[self.first_at_or_after(block * BLOCK)..].iter();
        from_block.take_while(move |holder| holder.slot as usize / BLOCK == block)
    }

    #[inline(never)]
    fn list_slots(&mut self, order: &NodeOrder) {
        let mut slots = vec![0; order.all.words().len()];
        for holder in &self.holders {
            slots[holder.slot as usize / BLOCK] |= bit_of(holder.slot as usize);
        }
        self.slots = Some(slots.into());
    }

    #[inline(always)]
    fn flip(&mut self, slot: usize) {
        if let Some(slots) = &mut self.slots {
            slots[slot / BLOCK] ^= bit_of(slot);
        }
    }

    /// The position of the first holder at or after a slot.
    #[inline]
    fn first_at_or_after(&self, slot: usize) -> usize {
        let holders = &self.holders;
        holders.partition_point(|holder| holder.slot < slot as u32)
    }

    #[inline(always)]
    fn follow_slots(&mut self, order: &NodeOrder) {
        if self.epoch != order.epoch {
            self.move_holders(order);
        }
    }

    #[cold]
    fn move_holders(&mut self, order: &NodeOrder) {
        let first = self.first_at_or_after(order.first_block_moved_since(self.epoch) * BLOCK);
        self.epoch = order.epoch;
        self.slots = None;
        let moved = &mut self.holders[first..];
        for holder in moved.iter_mut() {
            holder.slot = order.slot(holder.node) as u32;
        }
        moved.sort_unstable_by_key(|holder| holder.slot);
    }

    #[inline(never)]
    fn sum_by_domain(&mut self, count: DomainCount, order: &NodeOrder, queries: &NodeQueries) {
        let topology = &order.topologies[count.key];
        let eligible = &queries[count.eligible];
        let mut by_domain = SmallVec::from_elem(0, topology.domain_count());
        for holder in &self.holders {
            let slot = holder.slot as usize;
            if eligible.by_slot.has(slot) && topology.domain_at[slot] != NO_DOMAIN {
                by_domain[topology.domain_at[slot] as usize] += holder.pods;
            }
        }
        self.sums.retain(|sums| !sums.are_for(count));
        self.sums.push(Sums {
            key: count.key,
            eligible: count.eligible,
            version: eligible.version,
            epoch: order.epoch,
            by_domain,
        });
    }
}
