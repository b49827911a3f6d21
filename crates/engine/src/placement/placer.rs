//! The choice of a node for one pod, after `pkg/scheduler/schedule_one.go`.

use evictsim_model::Scenario;
use multiversion::multiversion;

use super::bits::Bits;
use super::cache::Cache;
use super::catalog::UsualSpread;
use super::cycle::Cycle;
use super::diagnosis::{self, NodeFit};
use super::feasible::{Filters, Rejected};
use super::node_info::NodeInfo;
use super::preemption::{self, Preemptor, Victims};
use super::score::{Pass, Plateau, Scorer, Siblings, Terms, Turn};
use super::streak::{Means, Streak};
use super::view::View;
use super::what_if::WhatIf;
use super::window::{self, Scan, Window};
use super::zones::ZoneSet;
use crate::kernel::chance::Draw;
use crate::kernel::rewind::rewind;
use crate::state::{Api, Diagnosis, NodeId, PodId};

#[derive(Clone)]
pub struct Placer {
    pub cache: Cache,
    turn: Turn,
    preemptor: Preemptor,
    plateau: Plateau,
    /// These four are only space, which is used again for each pod.
    candidates: Bits,
    shunned: Bits,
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
            turn: Turn::default(),
            preemptor: Preemptor::default(),
            plateau: Plateau::default(),
            candidates: Bits::default(),
            shunned: Bits::default(),
            window: Window::default(),
            scorer: Scorer::default(),
        }
    }

    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(
            self,
            origin,
            in_parts: [cache],
            whole: [turn, preemptor, plateau, candidates, shunned, window, scorer]
        );
    }

    /// For the tests, which see that no pod then goes elsewhere.
    pub fn forgo_plateau(&mut self) {
        self.plateau.is_forgone = true;
    }

    /// Has the next scan start at the first node.
    pub fn scan_from_first_node(&mut self) {
        self.turn.start = 0;
    }

    /// Has the next scan start at a drawn node, where the cluster is too large to be scanned whole.
    pub fn wind_to(&mut self, draw: Draw, api: &Api) {
        self.cache.view.order.refresh();
        let nodes = self.cache.view.order.len();
        let is_scanned_whole = api.scenario.control_plane.nodes_to_find(nodes) == nodes;
        self.turn.start = if is_scanned_whole {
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
    #[inline(always)]
    pub fn choose(&mut self, cycle: &Cycle, api: &Api) -> Option<Choice> {
        if !self.cache.nominations.is_empty()
            && let Some(node) = self.cache.nominated_node(cycle.pod)
            && let Some(choice) = self.try_node(node, cycle, api)
        {
            return Some(choice);
        }
        let nodes = self.cache.view.order.len();
        if self.turn.start >= nodes {
            self.turn.start = self.turn.start.checked_rem(nodes)?;
        }
        match cycle.target {
            Some(target) => {
                self.turn.pass(self.turn.start, &self.cache.view.order);
                self.try_node(target, cycle, api)
            }
            None => search(self, cycle, api),
        }
    }

    /// For more pods like one that has just been placed, if they can be placed as a streak.
    pub fn streak_after(&mut self, first: PodId, api: &Api) -> Option<Streak> {
        Streak::after(first, &mut self.cache, api)
    }

    /// The nodes of the pods that follow `last`, up to `most`. [`Cache::add_streak`] must follow.
    pub fn go_on<'k>(
        &mut self,
        streak: &'k mut Streak,
        last: PodId,
        most: u32,
        api: &Api,
    ) -> &'k [NodeId] {
        let mut means = Means {
            turn: &mut self.turn,
            scorer: &mut self.scorer,
            plateau: &mut self.plateau,
            cache: &mut self.cache,
        };
        streak.go_on(last, most as usize, &mut means, api)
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
            let wanted = self.cache.view.order.len() as u32;
            let is_narrowed = self.find_candidates(&cycle, api);
            self.fill_window(Scan { start: 0, wanted }, is_narrowed, &cycle);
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

    /// Tells whether they are in `candidates`, and not just the nodes that admit the pod.
    #[inline(always)]
    fn find_candidates(&mut self, cycle: &Cycle, api: &Api) -> bool {
        let cache = &mut self.cache;
        let mut filters = Filters { cycle, cache, api };
        let is_narrowed = !filters.are_all_admitted_candidates();
        if is_narrowed {
            filters.candidates(&mut self.candidates);
        } else {
            let view = &mut self.cache.view;
            (view.queries).refresh(cycle.constraints.node.admission, &view.order, api);
        }
        is_narrowed
    }

    /// The pod's usual spread if it has one that is in force, with its counts up to date.
    #[inline(always)]
    fn usual_spread(&mut self, cycle: &Cycle, api: &Api) -> Option<UsualSpread> {
        let view = &mut self.cache.view;
        let spread = cycle.constraints.usual_spread?.in_force(view)?;
        if let Some(soft) = spread.by_node {
            (view.counters[soft.count.counter].holders).follow_slots(&view.order);
        }
        if let Some(soft) = spread.by_zone {
            view.prepare(soft.count, api);
        }
        Some(spread)
    }

    #[inline(always)]
    fn choose_if_clear(
        &mut self,
        spread: &UsualSpread,
        is_narrowed: bool,
        cycle: &Cycle,
        api: &Api,
    ) -> Option<Choice> {
        let Cache { view, capacity, .. } = &mut self.cache;
        let order = &view.order;
        let zones = order.topologies[spread.zone_key()].zones()?;
        let candidates = candidates(is_narrowed.then_some(&self.candidates), cycle, view);
        let mut pass = Pass {
            scan: self.turn.scan(order, api),
            spread,
            siblings: Siblings {
                shunned: zones.slots_of(ZoneSet::NONE).words(),
                most_on_a_node: 0,
                zones,
                in_zone: &[],
            },
            open_zones: zones.all(),
        };
        if let Some(soft) = spread.by_node {
            let holders = &view.counter(soft.count).holders;
            pass.siblings.shunned = holders.slots(order, &mut self.shunned).words();
            pass.siblings.most_on_a_node = holders.most_on_a_node();
        }
        if let Some(soft) = spread.by_zone {
            pass.siblings.in_zone = view.counter(soft.count).by_domain(soft.count);
            pass.open_zones = zones.meeting(candidates);
        }
        let mut sheet = capacity.open(cycle.sheet, &cycle.constraints.requests, order);
        let (pod, terms) = (api.pod_key(cycle.pod), Terms::of(&cycle.constraints, view));
        if !is_narrowed
            && (pass.scan.wanted as usize) < order.len()
            && self.plateau.keep_up(terms, candidates, &mut sheet)
            && let Some(chosen) = pass.choose_on(&self.plateau, order.len(), Turn::draw(pod, api))
        {
            self.turn.pass(chosen.last, order);
            return Some(Choice {
                node: order.node_at[chosen.slot],
                ties: chosen.ties,
            });
        }
        let blocks = sheet.blocks();
        let candidates = &candidates.words()[..blocks.len()];
        let (winners, clear) =
            (self.scorer).clear_winners(&pass, |block| candidates[block], blocks)?;
        let tie_break = (self.turn).end(pass.scan, clear.last, pod, order, api);
        Some(Choice {
            node: order.node_at[winners.choose(tie_break, clear.groups(), order)?],
            ties: winners.count,
        })
    }

    #[inline(always)]
    fn choose_by_scoring_all(
        &mut self,
        usual: Option<&UsualSpread>,
        is_narrowed: bool,
        cycle: &Cycle,
        api: &Api,
    ) -> Option<Choice> {
        let scan = self.turn.scan(&self.cache.view.order, api);
        let last = self.fill_window(scan, is_narrowed, cycle);
        if self.window.found == 0 {
            return None;
        }
        let winners = (self.scorer).best(&mut self.window, usual, cycle, &mut self.cache, api);
        let order = &self.cache.view.order;
        let tie_break = (self.turn).end(scan, last, api.pod_key(cycle.pod), order, api);
        Some(Choice {
            node: order.node_at[winners.choose(tie_break, [&order.all].into_iter(), order)?],
            ties: winners.count,
        })
    }

    /// Gives the window's last slot, if it has all that were wanted.
    #[inline(always)]
    fn fill_window(&mut self, scan: Scan, is_narrowed: bool, cycle: &Cycle) -> Option<usize> {
        let Cache { view, capacity, .. } = &mut self.cache;
        let candidates = candidates(is_narrowed.then_some(&self.candidates), cycle, view);
        let mut sheet = capacity.open(cycle.sheet, &cycle.constraints.requests, &view.order);
        window::fill(&mut self.window, scan, candidates.words(), &mut sheet)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
fn search(placer: &mut Placer, cycle: &Cycle, api: &Api) -> Option<Choice> {
    let is_narrowed = placer.find_candidates(cycle, api);
    let usual = placer.usual_spread(cycle, api);
    if let Some(spread) = &usual
        && let Some(choice) = placer.choose_if_clear(spread, is_narrowed, cycle, api)
    {
        return Some(choice);
    }
    placer.choose_by_scoring_all(usual.as_ref(), is_narrowed, cycle, api)
}

/// The slots that pass every filter but that of resources.
#[inline(always)]
fn candidates<'a>(narrowed: Option<&'a Bits>, cycle: &Cycle, view: &'a View) -> &'a Bits {
    narrowed.unwrap_or_else(|| &view.queries[cycle.constraints.node.admission].by_slot)
}
