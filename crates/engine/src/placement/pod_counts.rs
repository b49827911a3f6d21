//! Running counts of the pods that some selector matches, by node and by domain.
//!
//! Upstream counts matching pods anew for each attempt. Here a counter is adjusted as each pod
//! comes and goes. Its sums by domain are adjusted too, for as long as the nodes and their
//! eligibility stay as they were; after that they are summed again from the counts by node.

use smallvec::SmallVec;

use super::bits::BLOCK;
use super::node_order::NodeOrder;
use super::node_queries::{NodeQueries, QueryId};
use super::topology::{KeyId, NO_DOMAIN};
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

#[derive(Clone, Default)]
pub struct Counter {
    /// In order of slot.
    pub holders: Vec<Holder>,
    /// The epoch of those slots.
    epoch: u32,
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
                holder.pods = holder.pods.wrapping_add_signed(change);
                if holder.pods == 0 {
                    self.holders.remove(position);
                }
            }
            _ => {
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

    #[inline]
    pub fn walk(&self) -> Walk<'_> {
        Walk {
            counter: self,
            ahead: &self.holders,
            next_block: 0,
        }
    }

    /// The position of the first holder at or after a slot.
    #[inline]
    fn first_at_or_after(&self, slot: usize) -> usize {
        let holders = &self.holders;
        holders.partition_point(|holder| holder.slot < slot as u32)
    }

    #[inline]
    fn follow_slots(&mut self, order: &NodeOrder) {
        if self.epoch != order.epoch {
            self.move_holders(order);
        }
    }

    #[cold]
    fn move_holders(&mut self, order: &NodeOrder) {
        self.epoch = order.epoch;
        for holder in &mut self.holders {
            holder.slot = order.slot(holder.node) as u32;
        }
        self.holders.sort_unstable_by_key(|holder| holder.slot);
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

/// Goes through a counter's holders block by block, and searches only where blocks are skipped.
pub struct Walk<'a> {
    counter: &'a Counter,
    ahead: &'a [Holder],
    next_block: usize,
}

impl Walk<'_> {
    /// Calls `visit` with the slot and the number of pods of each holder in a block.
    #[inline]
    pub fn visit_block(&mut self, block: usize, mut visit: impl FnMut(usize, u32)) {
        if block != self.next_block {
            let first = self.counter.first_at_or_after(block * BLOCK);
            self.ahead = &self.counter.holders[first..];
        }
        self.next_block = block + 1;
        while let [holder, rest @ ..] = self.ahead
            && (holder.slot as usize) < self.next_block * BLOCK
        {
            visit(holder.slot as usize, holder.pods);
            self.ahead = rest;
        }
    }
}
