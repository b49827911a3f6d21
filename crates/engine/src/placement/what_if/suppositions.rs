//! Supposing nodes and pods, asking where a pod would go, and taking that back.

use std::collections::VecDeque;

use evictsim_model::NodeSpec;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::domains::Domains;
use super::overlay::{AddedNode, Guest, Overlay, Spot};
use crate::placement::bits::Bits;
use crate::placement::cache::Cache;
use crate::placement::catalog::ClassId;
use crate::placement::cycle::Cycle;
use crate::placement::feasible::Filters;
use crate::placement::node_info::NodeInfo;
use crate::placement::rules::{Overview, Rule};
use crate::state::{Api, DaemonVerdict, Filter, NodeId, NodeView, PodId, Reason, TemplateId};

pub struct WhatIf<'a, 's> {
    /// Mutable only because its tables are brought up to date when they are read.
    pub(super) cache: &'a mut Cache,
    api: &'a Api<'s>,
    pub(super) overlay: Overlay<'a>,
    pub(super) domains: FxHashMap<Rule, Domains>,
    /// For each class, which nodes are still worth trying.
    prospects: FxHashMap<ClassId, Prospects>,
    real_slots: Bits,
    /// The slots of the real nodes from which a pod is supposed to be gone.
    roomier: Bits,
    /// Where the next search of the real nodes starts, if each starts after the last.
    turn: Option<usize>,
    /// What can be taken back, oldest first.
    history: Vec<Supposition>,
}

/// One pod's constraints, with their counts. It holds until the next supposition.
pub struct Question(pub(super) Cycle);

impl Question {
    /// Whether where the pod may go hangs on where other pods are.
    pub fn has_rules(&self) -> bool {
        !self.0.constraints.rules.is_empty()
    }
}

/// A point to go back to.
#[derive(Clone, Copy)]
pub struct Mark(usize);

enum Supposition {
    Node(Spot),
    Pod(Spot, Guest),
}

#[derive(Default)]
struct Prospects {
    /// Added nodes that have been tried, and may yet take such a pod.
    open: VecDeque<usize>,
    /// The first that has not been tried.
    untried: usize,
    /// No real node takes one, whatever is added.
    has_no_real_node: bool,
}

impl<'a, 's> WhatIf<'a, 's> {
    pub(in crate::placement) fn new(cache: &'a mut Cache, api: &'a Api<'s>) -> WhatIf<'a, 's> {
        cache.learn_templates(api);
        cache.view.order.refresh();
        WhatIf {
            cache,
            api,
            overlay: Overlay::default(),
            domains: FxHashMap::default(),
            prospects: FxHashMap::default(),
            real_slots: Bits::default(),
            roomier: Bits::default(),
            turn: None,
            history: Vec::new(),
        }
    }

    /// Supposes a Ready node, with the daemon pods that it would have.
    pub fn add_node(&mut self, spec: NodeSpec) -> Spot {
        self.add(AddedNode::New(Box::new(spec)))
    }

    /// The same for a machine that is on its way.
    pub fn add_coming_node(&mut self, node: NodeId) -> Spot {
        self.add(AddedNode::Coming(&self.api.node(node).spec))
    }

    fn add(&mut self, spec: AddedNode<'a>) -> Spot {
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
            self.overlay
                .move_pod(spot, Guest::coming(template), self.cache);
        }
        self.history.push(Supposition::Node(spot));
        spot
    }

    /// How many nodes have been added, those taken back included.
    pub fn nodes_added(&self) -> usize {
        self.overlay.added.len()
    }

    /// Whether the scheduler has chosen a node for a Pending pod, or is clearing one for it.
    pub fn has_node_in_view(&self, pod: PodId) -> bool {
        self.cache
            .node_of(pod)
            .or(self.cache.nominated_node(pod))
            .is_some()
    }

    /// The CPU and the memory that a node has left.
    pub fn free(&self, spot: Spot) -> (i64, i64) {
        debug_assert!(!matches!(spot, Spot::Real(node) if !self.cache.view.order.has(node)));
        let room = self.overlay.room(spot, self.cache);
        (room.free_cpu, room.free_memory)
    }

    /// Supposes that a node is gone, and its pods with it. This cannot be taken back.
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
        let question = self.ask(pod);
        let real = self.find_any_real(&question);
        let spot = real.or_else(|| self.find_added(&question, usize::MAX))?;
        self.put(pod, spot);
        Some(spot)
    }

    /// Supposes one more pod like this on a node, whether it fits or not.
    pub fn put(&mut self, pod: PodId, spot: Spot) {
        self.move_pod(spot, Guest::coming(self.api.pod(pod).template));
    }

    /// Supposes that a pod is gone from the node that it is really on.
    pub fn lift(&mut self, pod: PodId) {
        let Some(node) = self.cache.node_of(pod) else {
            return;
        };
        let spot = Spot::Real(node);
        if !self.overlay.removed.contains(&spot) {
            let pod = self.api.pod(pod);
            let resident = Guest {
                is_active: !pod.terminating,
                ..Guest::coming(pod.template)
            };
            self.move_pod(spot, resident.reversed());
            self.prospects.clear();
            let order = &self.cache.view.order;
            if order.has(node) {
                self.roomier.grow_to(order.len());
                self.roomier.set(order.slot(node), true);
            }
        }
    }

    /// Supposes that a pod which was put on a node is gone from it again.
    pub fn take_off(&mut self, pod: PodId, spot: Spot) {
        self.move_pod(spot, Guest::coming(self.api.pod(pod).template).reversed());
        self.prospects.clear();
    }

    pub fn mark(&self) -> Mark {
        Mark(self.history.len())
    }

    /// Takes back the nodes that were added since, and the pods that were moved.
    pub fn undo_to(&mut self, mark: Mark) {
        for supposition in self.history.split_off(mark.0).into_iter().rev() {
            match supposition {
                Supposition::Node(spot) => self.remove_node(spot),
                Supposition::Pod(spot, _) if self.overlay.removed.contains(&spot) => {}
                Supposition::Pod(spot, pod) => {
                    self.overlay.move_pod(spot, pod.reversed(), self.cache)
                }
            }
        }
        self.prospects.clear();
    }

    /// From now on, each search of the real nodes starts after the one at which the last ended.
    pub fn take_turns(&mut self) {
        self.turn = Some(0);
    }

    pub fn ask(&mut self, pod: PodId) -> Question {
        self.ask_as(pod, self.api.pod(pod).template)
    }

    /// The same, were the pod made from this template.
    pub fn ask_as(&mut self, pod: PodId, template: TemplateId) -> Question {
        Question(self.begin(pod, template))
    }

    /// The first node that would take the pod: of the real ones that are open, and then of all that
    /// were added.
    pub fn find(&mut self, question: &Question, is_open: impl Fn(NodeId) -> bool) -> Option<Spot> {
        self.find_real(question, is_open)
            .or_else(|| self.find_added(question, usize::MAX))
    }

    /// Why a node would not take the pod, if it would not.
    pub fn refusal_by(&mut self, spot: Spot, Question(cycle): &Question) -> Option<Reason> {
        self.refusal(spot, cycle)
    }

    fn move_pod(&mut self, spot: Spot, pod: Guest) {
        self.overlay.move_pod(spot, pod, self.cache);
        self.history.push(Supposition::Pod(spot, pod));
    }

    /// A cycle whose overviews are those of the supposed cluster.
    fn begin(&mut self, pod: PodId, template: TemplateId) -> Cycle {
        let mut cycle = Cycle::begin_as(pod, template, self.cache, self.api);
        for (rule, overview) in cycle.constraints.rules.iter().zip(&mut cycle.overviews) {
            let domains = self.domains.entry(*rule);
            let domains = domains.or_insert_with(|| Domains::new(*rule, &self.cache.view));
            domains.catch_up(&self.overlay, self.cache, self.api);
            *overview = domains.overview();
        }
        Overview::share_totals(&mut cycle.overviews);
        cycle
    }

    /// In a large scale-up, the real nodes would otherwise be searched in vain for each pod.
    fn find_any_real(&mut self, question: &Question) -> Option<Spot> {
        let cycle = &question.0;
        let stands_for_its_class = !question.has_rules()
            && !cycle.has_ties_of_its_own(self.api)
            && self.cache.nominations.is_empty();
        if !stands_for_its_class {
            return self.find_real(question, |_| true);
        }
        let class = cycle.constraints.class;
        if self.prospects.entry(class).or_default().has_no_real_node {
            return None;
        }
        let found = self.find_real(question, |_| true);
        self.prospects.entry(class).or_default().has_no_real_node = found.is_none();
        found
    }

    /// Few suppositions give a real node more room, so the cache's sets rule most of them out.
    pub fn find_real(
        &mut self,
        Question(cycle): &Question,
        is_open: impl Fn(NodeId) -> bool,
    ) -> Option<Spot> {
        if cycle.target.is_some() {
            return None;
        }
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
        slots.unite(&self.roomier);
        for (rule, overview) in cycle.rules() {
            self.domains[rule].narrow(&mut slots, overview, &self.cache.view);
        }
        let found = slots.slots_from(self.turn.unwrap_or(0)).find(|slot| {
            let node = self.cache.view.order.node_at[*slot];
            let spot = Spot::Real(node);
            is_open(node)
                && !self.overlay.removed.contains(&spot)
                && self.refusal(spot, cycle).is_none()
        });
        self.real_slots = slots;
        let slot = found?;
        self.turn = self.turn.map(|_| slot + 1);
        Some(Spot::Real(self.cache.view.order.node_at[slot]))
    }

    /// Among the first so many nodes that were added. That number may only rise.
    pub fn find_added(&mut self, Question(cycle): &Question, among: usize) -> Option<Spot> {
        if cycle.target.is_some() {
            return None;
        }
        let class = cycle.constraints.class;
        let mut prospects = self.prospects.remove(&class).unwrap_or_default();
        let added = self.overlay.added.len().min(among);
        prospects.open.extend(prospects.untried..added);
        prospects.untried = added;
        let mut found = None;
        let mut still_open = SmallVec::<[usize; 4]>::new();
        while let Some(index) = prospects.open.pop_front() {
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
        for index in still_open.into_iter().rev() {
            prospects.open.push_front(index);
        }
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
