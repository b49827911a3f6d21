//! The filters for one node, on which pods can be imagined to come and go.

use smallvec::SmallVec;

use super::cache::Cache;
use super::catalog::Footprint;
use super::cycle::Cycle;
use super::resources::{Requests, Room};
use super::rules::Overview;
use crate::state::{Api, Filter, NodeId, NodeView, Reason};

/// What a node has left of the resources that one pod requests.
#[derive(Clone)]
pub struct Free {
    pub room: Room,
    /// One for each of the pod's other resources.
    pub other: SmallVec<[i64; 2]>,
}

impl Free {
    pub fn on(node: NodeId, wanted: &Requests, cache: &Cache) -> Free {
        let resources = wanted.other.iter();
        let other = resources.map(|(resource, _)| cache.capacity.other[*resource].free[node]);
        Free {
            room: cache.capacity.rooms[node],
            other: other.collect(),
        }
    }

    /// Takes another pod in, or with a `change` of -1 lets it go.
    pub fn adjust(&mut self, wanted: &Requests, pod: &Requests, change: i64) {
        self.room.adjust(pod, change);
        for (free, (resource, _)) in self.other.iter_mut().zip(&wanted.other) {
            *free = free.wrapping_sub(change * pod.amount_of(*resource));
        }
    }

    fn fits(&self, wanted: &Requests) -> bool {
        let mut other = self.other.iter().zip(&wanted.other);
        self.room.fits(wanted) && other.all(|(free, (_, amount))| amount <= free)
    }
}

/// The pods that one rule counts in the node's domain.
#[derive(Clone, Copy)]
struct Count {
    real: u32,
    imagined: u32,
}

/// One node as the pod of a cycle finds it, after upstream's type of this name.
#[derive(Clone)]
pub struct NodeInfo<'a> {
    cycle: &'a Cycle,
    cache: &'a Cache,
    /// The filters that no pod has any bearing on.
    is_uncordoned: bool,
    is_tolerated: bool,
    is_selected: bool,
    reaches_volumes: bool,
    free: Free,
    /// One for each rule, and `None` where the node lacks the rule's key.
    counts: SmallVec<[Option<Count>; 4]>,
    /// Pods nominated to the node, of equal or higher priority.
    nominees: SmallVec<[&'a Footprint; 1]>,
}

impl<'a> NodeInfo<'a> {
    /// Why the pod of a cycle cannot have a node, if it cannot.
    pub fn refusal_by(node: NodeId, cycle: &Cycle, cache: &Cache, api: &Api) -> Option<Reason> {
        if cache.view.order.has(node) {
            NodeInfo::of(node, cycle, cache, api).refusal()
        } else {
            Some(Reason::Selector)
        }
    }

    /// For a node that the cache has.
    pub fn of(node: NodeId, cycle: &'a Cycle, cache: &'a Cache, api: &Api) -> NodeInfo<'a> {
        let slot = cache.view.order.slot(node);
        let free = Free::on(node, &cycle.constraints.requests, cache);
        let rules = cycle.constraints.rules.iter();
        let counts = rules.map(|rule| cache.view.count_around(slot, rule.count));
        NodeInfo::new(api.node(node).view(), free, counts, cycle, cache).with_nominees_of(node, api)
    }

    /// `counts` has, for each rule, the pods in the node's domain.
    pub fn new(
        node: NodeView,
        free: Free,
        counts: impl Iterator<Item = Option<u32>>,
        cycle: &'a Cycle,
        cache: &'a Cache,
    ) -> NodeInfo<'a> {
        let needs = &cycle.constraints.node;
        let queries = &cache.view.queries;
        let counts = counts.map(|pods| {
            pods.map(|real| Count {
                real,
                imagined: real,
            })
        });
        NodeInfo {
            cycle,
            cache,
            is_uncordoned: queries.passes(needs.cordon, node),
            is_tolerated: queries.passes(needs.taints, node),
            is_selected: queries.passes(needs.selector, node),
            reaches_volumes: cycle.volumes.iter().all(|pin| queries.passes(*pin, node)),
            free,
            counts: counts.collect(),
            nominees: SmallVec::new(),
        }
    }

    pub fn with_nominees_of(mut self, node: NodeId, api: &Api) -> NodeInfo<'a> {
        self.nominees = nominees_ahead(node, self.cycle, self.cache, api);
        self
    }

    /// Puts a pod on the node, or with a `change` of -1 takes it off.
    pub fn imagine(&mut self, pod: &Footprint, is_active: bool, change: i32) {
        let constraints = &self.cycle.constraints;
        let requests = self.cache.catalog.requests(pod);
        self.free
            .adjust(&constraints.requests, requests, change.into());
        for (rule, count) in constraints.rules.iter().zip(&mut self.counts) {
            if let Some(count) = count
                && pod.is_counted_by(rule.count.counter, is_active)
            {
                count.imagined = count.imagined.saturating_add_signed(change);
            }
        }
    }

    /// Why the pod cannot have the node. It must pass both with the nominated pods and without.
    pub fn refusal(&self) -> Option<Reason> {
        if self.nominees.is_empty() {
            return self.first_refusal();
        }
        let mut crowded = self.clone();
        for nominee in &self.nominees {
            crowded.imagine(nominee, true, 1);
        }
        crowded.first_refusal().or_else(|| self.first_refusal())
    }

    fn first_refusal(&self) -> Option<Reason> {
        Filter::ALL
            .iter()
            .find_map(|filter| self.refusal_of(*filter))
    }

    #[inline]
    fn refusal_of(&self, filter: Filter) -> Option<Reason> {
        match filter {
            Filter::NodeUnschedulable => (!self.is_uncordoned).then_some(Reason::Cordoned),
            Filter::TaintToleration => (!self.is_tolerated).then_some(Reason::Taints),
            Filter::NodeAffinity => (!self.is_selected).then_some(Reason::Selector),
            Filter::VolumeBinding => (!self.reaches_volumes).then_some(Reason::Volume),
            Filter::NodeResourcesFit => {
                let fits = self.free.fits(&self.cycle.constraints.requests);
                (!fits).then_some(Reason::Resources)
            }
            Filter::NodePorts | Filter::PodTopologySpread | Filter::InterPodAffinity => {
                self.broken_rule(filter)
            }
        }
    }

    #[inline]
    fn broken_rule(&self, filter: Filter) -> Option<Reason> {
        let rules = self.cycle.rules().zip(&self.counts);
        let mut own = rules.filter(|((rule, _), _)| rule.filter() == filter);
        own.find_map(|((rule, overview), count)| {
            let Some(count) = count else {
                return rule.reason_without_key();
            };
            let bounds = rule.bounds(&self.as_imagined(overview, *count));
            (!bounds.contains(&count.imagined)).then(|| rule.reason())
        })
    }

    /// What an overview would be, with the imagined pods in place of the real ones.
    fn as_imagined(&self, overview: &Overview, count: Count) -> Overview {
        let [first, second] = overview.lowest;
        let lowest_elsewhere = if count.real == first { second } else { first };
        let rules = self.cycle.constraints.rules.iter().zip(&self.counts);
        let gained = rules
            .filter(|(rule, _)| rule.is_affinity())
            .filter_map(|(_, count)| *count)
            .map(|count| count.imagined as i32 - count.real as i32);
        Overview {
            lowest: [count.imagined.min(lowest_elsewhere), second],
            domains: overview.domains,
            total: overview.total.saturating_add_signed(gained.sum()),
        }
    }
}

/// The other pods that a node is kept for, and that the pod of a cycle must make room for.
pub fn nominees_ahead<'a>(
    node: NodeId,
    cycle: &Cycle,
    cache: &'a Cache,
    api: &Api,
) -> SmallVec<[&'a Footprint; 1]> {
    let nominees = cache.nominations.nominees_of(node).iter();
    nominees
        .filter(|pod| **pod != cycle.pod)
        .map(|pod| cache.catalog.footprint(api.pod(*pod).template))
        .filter(|nominee| nominee.priority >= cycle.constraints.priority)
        .collect()
}
