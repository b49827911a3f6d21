//! The choice of a node for one pod, after `pkg/scheduler/schedule_one.go`.

use evictsim_model::Scenario;

use super::bits::{Bits, slots_in};
use super::cache::Cache;
use super::cycle::Cycle;
use super::diagnosis::{self, NodeFit};
use super::feasible::{Filters, Rejected};
use super::node_info::NodeInfo;
use super::preemption::{self, Preemptor, Victims};
use super::score::Scorer;
use super::what_if::WhatIf;
use super::window::{self, Window};
use crate::kernel::chance::{Draw, Purpose};
use crate::kernel::rewind::rewind;
use crate::state::{Api, Diagnosis, NodeId, PodId};

const TIE: Purpose = Purpose::named("placement tie");

#[derive(Clone)]
pub struct Placer {
    pub cache: Cache,
    /// The slot at which the next scan starts: upstream's `nextStartNodeIndex`.
    next_start: usize,
    preemptor: Preemptor,
    /// These three are only space, which is used again for each pod.
    candidates: Bits,
    window: Window,
    scorer: Scorer,
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub node: NodeId,
    /// How many nodes were as good, this one included.
    pub ties: u32,
}

impl Placer {
    /// With no node and no pod yet.
    pub fn new(scenario: &Scenario) -> Placer {
        Placer {
            cache: Cache::empty(scenario),
            next_start: 0,
            preemptor: Preemptor::default(),
            candidates: Bits::default(),
            window: Window::default(),
            scorer: Scorer::default(),
        }
    }

    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(
            self,
            origin,
            in_parts: [cache],
            whole: [next_start, preemptor, candidates, window, scorer]
        );
    }

    /// Has the next scan start at the first node.
    pub fn scan_from_first_node(&mut self) {
        self.next_start = 0;
    }

    /// Has the next scan start at a drawn node, where the cluster is too large to be scanned whole.
    pub fn wind_to(&mut self, draw: Draw, api: &Api) {
        self.cache.view.order.refresh();
        let nodes = self.cache.view.order.len();
        let is_scanned_whole = api.scenario.control_plane.nodes_to_find(nodes) == nodes;
        self.next_start = if is_scanned_whole {
            0
        } else {
            draw.below(nodes as u32) as usize
        };
    }

    pub fn what_if<'a, 's>(&'a mut self, api: &'a Api<'s>) -> WhatIf<'a, 's> {
        WhatIf::new(&mut self.cache, api)
    }

    #[inline(always)]
    pub fn begin(&mut self, pod: PodId, api: &Api) -> Cycle {
        Cycle::begin(pod, &mut self.cache, api)
    }

    /// The node for a pod, if there is one. The pod is not counted there yet.
    #[inline]
    pub fn choose(&mut self, cycle: &Cycle, api: &Api) -> Option<Choice> {
        if !self.cache.nominations.is_empty()
            && let Some(node) = self.cache.nominated_node(cycle.pod)
            && let Some(choice) = self.try_node(node, cycle, api)
        {
            return Some(choice);
        }
        let nodes = self.cache.view.order.len();
        if self.next_start >= nodes {
            self.next_start = self.next_start.checked_rem(nodes)?;
        }
        match cycle.target {
            Some(target) => {
                self.next_start = after(self.next_start, nodes);
                self.try_node(target, cycle, api)
            }
            None => self.search(cycle, api),
        }
    }

    pub fn rejected(&mut self, cycle: &Cycle, api: &Api) -> Rejected {
        let cache = &mut self.cache;
        Filters { cycle, cache, api }.rejected()
    }

    pub fn summarise(&self, rejected: &Rejected, cycle: &Cycle, api: &Api) -> Diagnosis {
        diagnosis::summarise(rejected, cycle, &self.cache, api)
    }

    /// Why a pod has no node, as the cluster stands.
    pub fn diagnose(&mut self, pod: PodId, api: &Api) -> Diagnosis {
        let cycle = self.begin(pod, api);
        let rejected = self.rejected(&cycle, api);
        self.summarise(&rejected, &cycle, api)
    }

    /// How every node stands for a pod, with no window, in order of id.
    pub fn survey(&mut self, pod: PodId, api: &Api) -> Vec<NodeFit> {
        let cycle = self.begin(pod, api);
        let rejected = self.rejected(&cycle, api);
        let mut fits = diagnosis::refusals(&rejected, &cycle, &self.cache, api);
        if rejected.feasible.count() > 0 {
            self.scan(0, self.cache.view.order.len(), &cycle, api);
            let totals = self
                .scorer
                .totals(&mut self.window, &cycle, &mut self.cache, api);
            for (node, total) in totals {
                if rejected.feasible.has(self.cache.view.order.slot(node)) {
                    fits.push(NodeFit {
                        node,
                        score: Some(total),
                        rejections: Vec::new(),
                    });
                }
            }
        }
        fits.sort_by_key(|fit| fit.node);
        fits
    }

    /// Whether a pod that found no node should look for victims.
    pub fn may_preempt(&self, cycle: &Cycle, api: &Api) -> bool {
        !cycle.constraints.never_preempts
            && self.cache.catalog.outranks_any(cycle.constraints.priority)
            && !preemption::awaits_victims(cycle, &self.cache, api)
    }

    pub fn find_victims(
        &mut self,
        rejected: &Rejected,
        cycle: &Cycle,
        api: &Api,
    ) -> Option<Victims> {
        self.preemptor
            .find_victims(rejected, cycle, &self.cache, api)
    }

    fn try_node(&self, node: NodeId, cycle: &Cycle, api: &Api) -> Option<Choice> {
        let refusal = NodeInfo::refusal_by(node, cycle, &self.cache, api);
        refusal.is_none().then_some(Choice { node, ties: 1 })
    }

    #[inline(never)]
    fn search(&mut self, cycle: &Cycle, api: &Api) -> Option<Choice> {
        let (start, nodes) = (self.next_start, self.cache.view.order.len());
        let wanted = api.scenario.control_plane.nodes_to_find(nodes);
        let last = self.scan(start, wanted, cycle, api);
        self.next_start = last.map_or(start, |last| after(last, nodes));
        let is_window_whole = last.is_none() || wanted == nodes;
        self.best_in_window(start, is_window_whole, cycle, api)
    }

    /// Fills the window, and gives its last slot if it has all that were wanted.
    #[inline(always)]
    fn scan(&mut self, start: usize, wanted: usize, cycle: &Cycle, api: &Api) -> Option<usize> {
        let cache = &mut self.cache;
        let mut filters = Filters { cycle, cache, api };
        let is_admission_enough = filters.are_all_admitted_candidates();
        if !is_admission_enough {
            filters.candidates(&mut self.candidates);
        }
        let Cache { view, capacity, .. } = &mut self.cache;
        let candidates = if is_admission_enough {
            let admission = cycle.constraints.node.admission;
            &view.queries.refresh(admission, &view.order, api).by_slot
        } else {
            &self.candidates
        };
        let mut sheet = capacity.open(cycle.sheet, &cycle.constraints.requests, &view.order);
        window::scan(
            &mut self.window,
            start,
            wanted as u32,
            candidates.words(),
            &mut sheet,
        )
    }

    /// A window that is whole holds every node on which the pod fits. Then nothing that other pods
    /// have done has any bearing on it but where it starts, so a tie goes by the nodes' names, and
    /// not by their order. In a partial one that would cost much and gain nothing.
    #[inline(always)]
    fn best_in_window(
        &mut self,
        start: usize,
        is_whole: bool,
        cycle: &Cycle,
        api: &Api,
    ) -> Option<Choice> {
        if self.window.found <= 1 {
            let word = self.window.words().first()?;
            let slot = slots_in(word.block, word.feasible).next()?;
            let node = self.cache.view.order.node_at[slot];
            return Some(Choice { node, ties: 1 });
        }
        let winners = self
            .scorer
            .best(&mut self.window, cycle, &mut self.cache, api);
        let order = &self.cache.view.order;
        let version = api.scenario.control_plane.version;
        let slot = if winners.count == 1 || !version.breaks_ties_at_random() {
            winners.first_from(start)?
        } else {
            let draw = api.chance.draw_for(TIE, api.pod_key(cycle.pod));
            if is_whole {
                winners.least(|slot| draw.rank(order.key_at[slot]))
            } else {
                winners.nth(draw.below(winners.count))?
            }
        };
        Some(Choice {
            node: order.node_at[slot],
            ties: winners.count,
        })
    }
}

/// The next slot, going round.
#[inline]
fn after(slot: usize, nodes: usize) -> usize {
    if slot + 1 == nodes { 0 } else { slot + 1 }
}
