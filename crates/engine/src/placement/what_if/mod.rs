//! Whether pods would fit, with some nodes added and others taken away.
//!
//! Nothing is copied, and nothing real is changed. The suppositions lie in an overlay, which holds
//! the added nodes and the room of those on which pods have been supposed. A rule that a pod asks
//! about gets its counts by domain once, and from then on follows the overlay's edits. Each node
//! that is tried goes through the scheduler's own [`NodeInfo`]. So a question costs about what
//! scheduling its pods would, and dropping it undoes it.
//!
//! It applies the filters and not the scores: a pod goes on the first node that would take it.

mod domains;
mod overlay;

use evictsim_model::NodeSpec;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use self::domains::Domains;
use self::overlay::Overlay;
pub use self::overlay::Spot;
use crate::placement::bits::Bits;
use crate::placement::cache::Cache;
use crate::placement::catalog::ClassId;
use crate::placement::cycle::Cycle;
use crate::placement::feasible::Filters;
use crate::placement::node_info::NodeInfo;
use crate::placement::rules::{Overview, Rule};
use crate::state::{Api, DaemonVerdict, Filter, NodeView, PodId, Reason};

pub struct WhatIf<'a, 's> {
    /// Mutable only because its tables are brought up to date when they are read.
    cache: &'a mut Cache,
    api: &'a Api<'s>,
    overlay: Overlay,
    domains: FxHashMap<Rule, Domains>,
    /// For each class, how far the added nodes are still worth trying.
    prospects: FxHashMap<ClassId, Prospects>,
    real_slots: Bits,
}

#[derive(Default)]
struct Prospects {
    /// Added nodes that have been tried, and may yet take such a pod.
    open: Vec<usize>,
    /// The first that has not been tried.
    untried: usize,
}

impl<'a, 's> WhatIf<'a, 's> {
    pub(super) fn new(cache: &'a mut Cache, api: &'a Api<'s>) -> WhatIf<'a, 's> {
        cache.learn_templates(api);
        cache.view.order.refresh();
        WhatIf {
            cache,
            api,
            overlay: Overlay::default(),
            domains: FxHashMap::default(),
            prospects: FxHashMap::default(),
            real_slots: Bits::default(),
        }
    }

    /// Supposes a Ready node, with the daemon pods that it would have.
    pub fn add_node(&mut self, spec: NodeSpec) -> Spot {
        let daemons: Vec<_> = self
            .api
            .daemon_sets()
            .filter(|id| {
                self.api.daemon_verdict_for(*id, NodeView::of_new(&spec)) == DaemonVerdict::Create
            })
            .map(|id| self.api.workload(id).template)
            .collect();
        let spot = self.overlay.add_node(spec);
        for template in daemons {
            self.overlay.add_pod(spot, template, self.cache);
        }
        spot
    }

    /// Supposes that a node is gone, and its pods with it.
    pub fn remove_node(&mut self, spot: Spot) {
        if matches!(spot, Spot::Real(node) if !self.cache.view.order.has(node)) {
            return;
        }
        if self.overlay.remove_node(spot, self.cache, self.api) {
            // Those pods may have been what kept others off the added nodes.
            self.prospects.clear();
        }
    }

    /// Supposes one more pod like this on the first node that would take it, and tells which. Real
    /// nodes come first. A daemon pod has no node but its own, so it gets none.
    pub fn place(&mut self, pod: PodId) -> Option<Spot> {
        let cycle = self.begin(pod);
        if cycle.target.is_some() {
            return None;
        }
        let spot = self
            .find_real_node(&cycle)
            .or_else(|| self.find_added_node(&cycle))?;
        let template = self.api.pod(pod).template;
        self.overlay.add_pod(spot, template, self.cache);
        Some(spot)
    }

    /// A cycle whose overviews are those of the supposed cluster.
    fn begin(&mut self, pod: PodId) -> Cycle {
        let mut cycle = Cycle::begin(pod, self.cache, self.api);
        for (rule, overview) in cycle.constraints.rules.iter().zip(&mut cycle.overviews) {
            let domains = self.domains.entry(*rule);
            let domains = domains.or_insert_with(|| Domains::new(*rule, &self.cache.view));
            domains.catch_up(&self.overlay, self.cache, self.api);
            *overview = domains.overview();
        }
        Overview::share_totals(&mut cycle.overviews);
        cycle
    }

    /// A supposition never gives a real node more room, so the cache's sets rule most of them out.
    fn find_real_node(&mut self, cycle: &Cycle) -> Option<Spot> {
        let mut slots = std::mem::take(&mut self.real_slots);
        let mut filters = Filters {
            cycle,
            cache: self.cache,
            api: self.api,
        };
        filters.admitted(&mut slots);
        for filter in [Filter::VolumeBinding, Filter::NodeResourcesFit] {
            filters.apply(filter, &mut slots, |_, _| {});
        }
        for (rule, overview) in cycle.rules() {
            self.domains[rule].narrow(&mut slots, overview, &self.cache.view);
        }
        let found = slots.slots().find_map(|slot| {
            let spot = Spot::Real(self.cache.view.order.node_at[slot]);
            let is_there = !self.overlay.removed.contains(&spot);
            (is_there && self.refusal(spot, cycle).is_none()).then_some(spot)
        });
        self.real_slots = slots;
        found
    }

    fn find_added_node(&mut self, cycle: &Cycle) -> Option<Spot> {
        let class = cycle.constraints.class;
        let mut prospects = self.prospects.remove(&class).unwrap_or_default();
        let added = self.overlay.added.len();
        prospects.open.extend(prospects.untried..added);
        prospects.untried = added;
        let mut found = None;
        let mut still_open = Vec::new();
        let mut unasked = prospects.open.into_iter();
        for index in unasked.by_ref() {
            let spot = Spot::Added(index);
            if self.overlay.removed.contains(&spot) {
                continue;
            }
            let refusal = self.refusal(spot, cycle);
            if refusal.is_none_or(may_pass_later) {
                still_open.push(index);
            }
            if refusal.is_none() {
                found = Some(spot);
                break;
            }
        }
        still_open.extend(unasked);
        prospects.open = still_open;
        self.prospects.insert(class, prospects);
        found
    }

    fn refusal(&mut self, spot: Spot, cycle: &Cycle) -> Option<Reason> {
        let cache = &*self.cache;
        let wanted = &cycle.constraints.requests;
        // Most nodes that are tried are full, and that is much the cheapest thing to find out.
        if !self.overlay.room(spot, cache).fits(wanted) {
            return Some(Reason::Resources);
        }
        let mut counts: SmallVec<[Option<u32>; 4]> = SmallVec::new();
        for rule in &cycle.constraints.rules {
            let domains = self.domains.get_mut(rule);
            counts.push(domains.and_then(|own| own.pods_around(spot, &self.overlay, &cache.view)));
        }
        let node = self.overlay.view(spot, self.api);
        let free = self.overlay.free(spot, wanted, cache);
        let info = NodeInfo::new(node, free, counts.into_iter(), cycle, cache);
        match spot {
            Spot::Real(node) => info.with_nominees_of(node, self.api).refusal(),
            Spot::Added(_) => info.refusal(),
        }
    }
}

/// Whether a node that refused one pod of a class could take another, if only pods and nodes are
/// added in between.
fn may_pass_later(reason: Reason) -> bool {
    match reason {
        Reason::Volume | Reason::Spread | Reason::Affinity => true,
        Reason::Cordoned
        | Reason::Taints
        | Reason::Selector
        | Reason::Ports
        | Reason::Resources
        | Reason::SpreadKeyMissing
        | Reason::AntiAffinity
        | Reason::Repelled => false,
    }
}
