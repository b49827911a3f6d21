//! Running counts of the pods that some selector matches, by node and by domain.
//!
//! Upstream counts matching pods anew for each attempt. Here a counter is adjusted as each pod
//! comes and goes, and so are its sums by domain. When the eligible nodes change, the pods of the
//! others are taken off those sums anew.

use smallvec::SmallVec;

use super::holders::Holders;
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

#[derive(Clone, Default)]
pub struct Counter {
    pub holders: Holders,
    sums: SmallVec<[Sums; 1]>,
}

#[derive(Clone)]
struct Sums {
    key: KeyId,
    eligible: QueryId,
    /// The version of the eligible nodes for which they hold.
    version: u32,
    by_domain: SmallVec<[u32; 4]>,
    /// The same on all nodes, which holds whichever are eligible.
    everywhere: SmallVec<[u32; 4]>,
}

impl Sums {
    #[inline]
    fn are_for(&self, count: DomainCount) -> bool {
        self.key == count.key && self.eligible == count.eligible
    }

    #[inline]
    fn are_fresh(&self, queries: &NodeQueries) -> bool {
        self.version == queries[self.eligible].version
    }

    #[inline(always)]
    fn adjust(
        &mut self,
        node: NodeId,
        slot: usize,
        change: i32,
        order: &NodeOrder,
        queries: &NodeQueries,
    ) {
        let domain = order.topologies[self.key].domain_of(node) as usize;
        if domain >= self.everywhere.len() && !self.take_in(domain) {
            return;
        }
        self.everywhere[domain] = self.everywhere[domain].wrapping_add_signed(change);
        if queries[self.eligible].by_slot.has(slot) {
            self.by_domain[domain] = self.by_domain[domain].wrapping_add_signed(change);
        }
    }

    /// Makes room for a new domain. Tells whether it is one at all.
    #[inline(never)]
    fn take_in(&mut self, domain: usize) -> bool {
        let is_a_domain = domain != NO_DOMAIN as usize;
        if is_a_domain {
            self.everywhere.resize(domain + 1, 0);
            self.by_domain.resize(domain + 1, 0);
        }
        is_a_domain
    }
}

impl Counter {
    /// Counts a pod in, or with a `change` of -1 out.
    #[inline(always)]
    pub fn adjust(&mut self, node: NodeId, change: i32, order: &NodeOrder, queries: &NodeQueries) {
        self.holders.follow_slots(order);
        let slot = order.slot(node);
        if change > 0 {
            self.holders.add(node, slot, order);
        } else {
            self.holders.remove(node, slot);
        }
        for sums in &mut self.sums {
            sums.adjust(node, slot, change, order, queries);
        }
    }

    /// Counts a pod in on each of these nodes.
    pub fn add_each(&mut self, nodes: &[NodeId], order: &NodeOrder, queries: &NodeQueries) {
        self.holders.follow_slots(order);
        self.holders.add_each(nodes, order);
        for sums in &mut self.sums {
            for node in nodes {
                sums.adjust(*node, order.slot(*node), 1, order, queries);
            }
        }
    }

    /// Makes `count` readable. Its query must be fresh.
    #[inline(always)]
    pub fn prepare(&mut self, count: DomainCount, order: &NodeOrder, queries: &NodeQueries) {
        self.holders.follow_slots(order);
        let topology = &order.topologies[count.key];
        if topology.is_per_node() || topology.domain_count() == 0 {
            return;
        }
        let mut known = self.sums.iter();
        if !known.any(|sums| sums.are_for(count) && sums.are_fresh(queries)) {
            self.sum_by_domain(count, order, queries);
        }
    }

    /// Of no use where each node is its own domain.
    #[inline]
    pub fn by_domain(&self, count: DomainCount) -> &[u32] {
        let sums = self.sums.iter().find(|sums| sums.are_for(count));
        sums.map_or(&[], |sums| &sums.by_domain)
    }

    /// The count in a slot's domain, if it has one.
    #[inline]
    pub fn in_domain_of(&self, slot: usize, count: DomainCount, order: &NodeOrder) -> Option<u32> {
        let topology = &order.topologies[count.key];
        match order.domain_at(slot, count.key) {
            NO_DOMAIN => None,
            _ if topology.is_per_node() => Some(self.holders.on_slot(slot)),
            domain => Some(self.by_domain(count)[domain as usize]),
        }
    }

    #[inline(never)]
    fn sum_by_domain(&mut self, count: DomainCount, order: &NodeOrder, queries: &NodeQueries) {
        let topology = &order.topologies[count.key];
        let eligible = &queries[count.eligible];
        let known = self.sums.iter().position(|sums| sums.are_for(count));
        let known = known.map(|place| self.sums.swap_remove(place));
        let mut everywhere = match known {
            Some(sums) => sums.everywhere,
            None => {
                let mut sums = SmallVec::from_elem(0, topology.domain_count());
                self.holders.for_each(|slot, pods| {
                    if let Some(sum) = sums.get_mut(order.domain_at(slot, count.key) as usize) {
                        *sum += pods;
                    }
                });
                sums
            }
        };
        everywhere.resize(topology.domain_count(), 0);
        let mut by_domain = SmallVec::from_slice(&everywhere);
        self.holders
            .for_each_outside(&eligible.by_slot, |slot, pods| {
                if let Some(sum) = by_domain.get_mut(order.domain_at(slot, count.key) as usize) {
                    *sum -= pods;
                }
            });
        self.sums.push(Sums {
            key: count.key,
            eligible: count.eligible,
            version: eligible.version,
            by_domain,
            everywhere,
        });
    }
}
