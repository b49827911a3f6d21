//! The tables that filters and scores read.

use super::node_order::NodeOrder;
use super::node_queries::NodeQueries;
use super::pod_counts::{Counter, CounterId, DomainCount};
use super::topology::Topology;
use crate::kernel::rewind::rewind;
use crate::kernel::table::Table;
use crate::state::{Api, NodeId};

#[derive(Clone)]
pub struct View {
    pub order: NodeOrder,
    pub queries: NodeQueries,
    pub counters: Table<CounterId, Counter>,
}

impl View {
    pub fn new() -> View {
        let mut counters = Table::default();
        let first = counters.push(Counter::default());
        debug_assert_eq!(first, CounterId::NO_POD);
        View {
            order: NodeOrder::new(),
            queries: NodeQueries::new(),
            counters,
        }
    }

    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [order, queries, counters], whole: []);
    }

    /// Brings up to date all that is needed to read a count.
    #[inline(always)]
    pub fn prepare(&mut self, count: DomainCount, api: &Api) {
        self.queries.refresh(count.eligible, &self.order, api);
        self.counters[count.counter].prepare(count, &self.order, &self.queries);
    }

    /// Counts a pod in, or with a `change` of -1 out.
    #[inline]
    pub fn adjust(&mut self, counter: CounterId, node: NodeId, change: i32) {
        self.counters[counter].adjust(node, change, &self.order, &self.queries);
    }

    #[inline]
    pub fn topology(&self, count: DomainCount) -> &Topology {
        &self.order.topologies[count.key]
    }

    #[inline]
    pub fn counter(&self, count: DomainCount) -> &Counter {
        &self.counters[count.counter]
    }

    /// The count in a slot's domain, if it has one.
    #[inline]
    pub fn count_around(&self, slot: usize, count: DomainCount) -> Option<u32> {
        self.counter(count).in_domain_of(slot, count, &self.order)
    }
}
