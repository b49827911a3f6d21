//! Finding pods of lower priority whose removal makes room, after
//! `pkg/scheduler/framework/preemption` and the DefaultPreemption plugin.
//!
//! In a full cluster, pod after pod of one class asks what each node would cost. Where that depends
//! on the node's own pods alone, the answer is remembered until they change.

use std::cmp::Reverse;

use evictsim_model::Time;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::bits::Bits;
use super::cache::Cache;
use super::catalog::{ClassId, Footprint};
use super::cycle::Cycle;
use super::feasible::Rejected;
use super::node_info::NodeInfo;
use crate::kernel::chance::{Draw, Purpose};
use crate::kernel::table::Table;
use crate::state::{Api, NodeId, PodId, Reason};

const SEARCH_START: Purpose = Purpose::named("preemption search start");
const NODE_TIE: Purpose = Purpose::named("preemption node tie");
const START_ORDER: Purpose = Purpose::named("order of pods started together");

/// The search stops after this many candidates, or this percentage of the nodes if that is more:
/// `minCandidateNodesAbsolute` and `…Percentage` in `pkg/scheduler/apis/config/v1/defaults.go`.
const FEWEST_CANDIDATES: u32 = 100;
const CANDIDATE_PERCENTAGE: u32 = 10;
/// Bounds the memory that remembered costs take. It bears on speed alone.
const MOST_REMEMBERED_CLASSES: usize = 64;

pub struct Victims {
    pub node: NodeId,
    pub pods: Vec<PodId>,
}

/// Field order is the order of preference in `pickOneNodeForPreemption`: the least cost wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    budget_violations: u32,
    top_priority: i32,
    priority_sum: i64,
    victims: u32,
    earliest_top_start: Reverse<Time>,
}

/// What preempting on a node costs, while its room has this version.
#[derive(Clone, Copy, Default)]
struct Remembered {
    version: u32,
    cost: Option<Cost>,
}

#[derive(Clone, Default)]
pub struct Preemptor {
    costs: FxHashMap<ClassId, Table<NodeId, Remembered>>,
}

/// Whether the pod of a cycle should wait for the victims that it already has.
pub fn awaits_victims(cycle: &Cycle, cache: &Cache, api: &Api) -> bool {
    cache.nominated_node(cycle.pod).is_some_and(|node| {
        let refusal = NodeInfo::refusal_by(node, cycle, cache, api);
        let mut residents = cache.residents(node, api);
        refusal.is_none_or(Reason::yields_to_preemption)
            && residents.any(|(_, pod)| {
                let priority = cache.catalog.footprint(pod.template).priority;
                pod.is_preempted && priority < cycle.constraints.priority
            })
    })
}

impl Preemptor {
    pub fn find_victims(
        &mut self,
        rejected: &Rejected,
        cycle: &Cycle,
        cache: &Cache,
        api: &Api,
    ) -> Option<Victims> {
        let mut search = Search {
            cycle,
            cache,
            api,
            start_order: api.chance.draw(START_ORDER),
            disruptions_allowed: FxHashMap::default(),
        };
        let node = self.cheapest_node(&search.curable_slots(rejected), &mut search)?;
        let pods = search.victims_on(node).into_iter().map(|victim| victim.pod);
        let pods = pods.collect();
        Some(Victims { node, pods })
    }

    fn cheapest_node(&mut self, curable: &Bits, search: &mut Search) -> Option<NodeId> {
        let Search { cycle, api, .. } = *search;
        let order = &search.cache.view.order;
        let nodes = Some(curable.count()).filter(|nodes| *nodes > 0)?;
        let wanted = FEWEST_CANDIDATES.max(nodes * CANDIDATE_PERCENTAGE / 100);
        let start = api.chance.draw_for(SEARCH_START, api.pod_key(cycle.pod));
        let tie = api.chance.draw_for(NODE_TIE, api.pod_key(cycle.pod));
        let remembered = self.costs_for(cycle.constraints.class);

        let mut found = 0;
        let mut best: Option<(Cost, u64, NodeId)> = None;
        for slot in curable.slots_from(curable.nth_slot(start.below(nodes))) {
            let node = order.node_at[slot];
            let Some(cost) = search.cost_on(node, remembered) else {
                continue;
            };
            let candidate = (cost, tie.rank(order.key_at[slot]), node);
            let best = best.insert(best.map_or(candidate, |best| best.min(candidate)));
            found += 1;
            if found >= wanted && best.0.budget_violations == 0 {
                break;
            }
        }
        best.map(|(.., node)| node)
    }

    fn costs_for(&mut self, class: ClassId) -> &mut Table<NodeId, Remembered> {
        if self.costs.len() >= MOST_REMEMBERED_CLASSES && !self.costs.contains_key(&class) {
            self.costs.clear();
        }
        self.costs.entry(class).or_default()
    }
}

/// A pod of lower priority on the node in question.
#[derive(Clone, Copy)]
struct Lesser<'a> {
    pod: PodId,
    footprint: &'a Footprint,
    is_active: bool,
    created: Time,
    violates_budget: bool,
}

type Lessers<'a> = SmallVec<[Lesser<'a>; 32]>;

struct Search<'a, 's> {
    cycle: &'a Cycle,
    cache: &'a Cache,
    api: &'a Api<'s>,
    /// Orders pods that started at the same moment.
    start_order: Draw,
    /// By budget, as far as they have been needed.
    disruptions_allowed: FxHashMap<u32, u32>,
}

impl<'a> Search<'a, '_> {
    /// The slots whose refusal the removal of pods might cure.
    fn curable_slots(&self, rejected: &Rejected) -> Bits {
        let order = &self.cache.view.order;
        let mut curable = Bits::empty(order.len());
        for (reason, slots) in &rejected.groups {
            if reason.yields_to_preemption() {
                curable.unite(slots);
            }
        }
        let wanted = &self.cycle.constraints.requests;
        let may_be_too_large = wanted.cpu > self.cache.capacity.least_cpu
            || wanted.memory > self.cache.capacity.least_memory
            || !wanted.other.is_empty();
        let version = self.api.scenario.control_plane.version;
        if may_be_too_large && version.oversize_is_unresolvable() {
            let requests = &self.api.spec_of(self.cycle.pod).demand.requests;
            curable.retain(|slot| {
                requests.fits_in(&self.api.node(order.node_at[slot]).spec.allocatable)
            });
        }
        curable
    }

    /// `None` if no choice of victims makes room there.
    fn cost_on(&mut self, node: NodeId, costs: &mut Table<NodeId, Remembered>) -> Option<Cost> {
        let hangs_on_node_alone = self.cycle.constraints.rules.is_empty()
            && self.cycle.volumes.is_empty()
            && self.api.scenario.budgets.is_empty()
            && self.cache.nominated_node(self.cycle.pod) != Some(node);
        if !hangs_on_node_alone {
            return cost_of(&self.victims_on(node));
        }
        let version = self.cache.capacity.rooms[node].version;
        let remembered = costs.entry(node);
        if remembered.version != version {
            let cost = cost_of(&self.victims_on(node));
            *remembered = Remembered { version, cost };
        }
        remembered.cost
    }

    /// Takes off every pod of lower priority, then puts back as many as can stay: first those that
    /// a budget protects, and otherwise the most important first.
    fn victims_on(&mut self, node: NodeId) -> Lessers<'a> {
        let mut lessers = self.lessers_on(node);
        if lessers.is_empty() {
            return lessers;
        }
        let mut info = NodeInfo::of(node, self.cycle, self.cache, self.api);
        for lesser in &lessers {
            info.imagine(lesser.footprint, lesser.is_active, -1);
        }
        if info.refusal().is_some() {
            return Lessers::new();
        }
        lessers.sort_by_cached_key(|lesser| {
            let tie = self.start_order.rank(self.api.pod_key(lesser.pod));
            (Reverse(lesser.footprint.priority), lesser.created, tie)
        });
        self.mark_budget_violations(&mut lessers);
        lessers.sort_by_key(|lesser| !lesser.violates_budget);
        lessers.retain(|lesser| {
            info.imagine(lesser.footprint, lesser.is_active, 1);
            let must_go = info.refusal().is_some();
            if must_go {
                info.imagine(lesser.footprint, lesser.is_active, -1);
            }
            must_go
        });
        lessers
    }

    fn lessers_on(&self, node: NodeId) -> Lessers<'a> {
        let residents = self.cache.residents(node, self.api);
        let residents = residents.map(|(pod, placed)| Lesser {
            pod,
            footprint: self.cache.catalog.footprint(placed.template),
            is_active: placed.is_active,
            created: self.api.pod(pod).created,
            violates_budget: false,
        });
        let priority = self.cycle.constraints.priority;
        residents
            .filter(|resident| resident.footprint.priority < priority)
            .collect()
    }

    /// Pods use up their budgets' allowances in the order given.
    fn mark_budget_violations(&mut self, lessers: &mut [Lesser]) {
        let mut spent: FxHashMap<u32, u32> = FxHashMap::default();
        for lesser in lessers {
            for &budget in self.api.budgets_of(lesser.pod) {
                // Unlike the Eviction API, preemption takes an empty selector to select nothing.
                let selector = &self.api.scenario.budgets[budget as usize].selector;
                if selector.as_ref().is_none_or(|selector| selector.is_empty()) {
                    continue;
                }
                let allowed = self.disruptions_allowed.entry(budget);
                let allowed = allowed.or_insert_with(|| self.api.budget_status(budget).allowed);
                let spent = spent.entry(budget).or_default();
                *spent += 1;
                lesser.violates_budget |= *spent > *allowed;
            }
        }
    }
}

/// `None` for no victims.
fn cost_of(victims: &[Lesser]) -> Option<Cost> {
    let ranks = victims.iter();
    let ranks = ranks.map(|victim| (victim.footprint.priority, Reverse(victim.created)));
    let (top_priority, earliest_top_start) = ranks.max()?;
    // Upstream shifts priorities above zero, so that one more victim always costs more.
    let shifted = |victim: &Lesser| i64::from(victim.footprint.priority) - i64::from(i32::MIN);
    Some(Cost {
        budget_violations: victims.iter().filter(|own| own.violates_budget).count() as u32,
        top_priority,
        priority_sum: victims.iter().map(shifted).sum(),
        victims: victims.len() as u32,
        earliest_top_start,
    })
}
