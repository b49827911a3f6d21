//! Whether some nodes' pods would fit on the others, with at most one cheaper node more. After
//! `disruption/{consolidation, multinodeconsolidation, singlenodeconsolidation}.go`.

use evictsim_model::{CapacityType, Offering, Time};
use rustc_hash::FxHashSet;

use super::candidates::Candidate;
use super::claims::{Claim, Claims};
use super::menu::Menu;
use super::provisioning::{Launch, launches_for};
use super::solver::{Plan, Solution, Solver, has_min_values};
use super::task::{Task, settings};
use crate::component::Control;
use crate::placement::Spot;
use crate::state::{Api, PodId};

/// `MinInstanceTypesForSpotToSpotConsolidation`.
const FEWEST_CHEAPER_SPOT_TYPES: usize = 15;
/// `maxParallel`, in `multinodeconsolidation.go`.
const MOST_AT_ONCE: usize = 100;

/// Tries the cluster without some of its nodes.
pub struct Trials<'a> {
    pub pending: &'a [PodId],
    pub claims: &'a Claims,
    pub menu: &'a mut Menu,
    pub now: Time,
}

/// The room on the nodes in which at least the smallest pod to move would fit.
struct Spare {
    smallest: i64,
    cpu: i64,
    memory: i64,
}

impl Trials<'_> {
    /// What has to be launched for these nodes to go, at any price. `None` if their pods would not
    /// all have a place.
    pub fn replace(&mut self, nodes: &[&Candidate], cx: &mut Control<Task>) -> Option<Vec<Launch>> {
        self.try_without(nodes, usize::MAX, |_, _| true, cx)
    }

    /// The same with no launch, or with one that costs less than they do together.
    pub fn consolidate(
        &mut self,
        nodes: &[&Candidate],
        cx: &mut Control<Task>,
    ) -> Option<Vec<Launch>> {
        self.try_without(nodes, 1, |plan, api| keep_cheaper(plan, nodes, api), cx)
    }

    /// The longest beginning of `nodes` that a binary search finds to work, if it has two or more.
    pub fn of_many(
        &mut self,
        nodes: &[&Candidate],
        cx: &mut Control<Task>,
    ) -> Option<(usize, Vec<Launch>)> {
        let spare = Spare::for_pods_of(nodes, self.claims, cx);
        let (mut fewest, mut most) = (2, nodes.len().min(MOST_AT_ONCE + 1));
        let mut found = None;
        while fewest <= most {
            let count = (fewest + most) / 2;
            let some = &nodes[..count];
            match spare
                .may_hold(some, cx)
                .then(|| self.consolidate(some, cx))
                .flatten()
            {
                Some(launches) => (found, fewest) = (Some((count, launches)), count + 1),
                None => most = count - 1,
            }
        }
        found
    }

    /// The first of `nodes` that works alone.
    pub fn of_one<'n, 'c>(
        &mut self,
        nodes: &[&'n Candidate<'c>],
        cx: &mut Control<Task>,
    ) -> Option<&'n Candidate<'c>> {
        let spare = Spare::for_pods_of(nodes, self.claims, cx);
        let works =
            |own: &&Candidate| spare.may_hold(&[own], cx) && self.consolidate(&[own], cx).is_some();
        nodes.iter().copied().find(works)
    }

    /// `SimulateScheduling`. `narrow` may take offerings from a plan, and tells whether it will do.
    fn try_without(
        &mut self,
        nodes: &[&Candidate],
        most_plans: usize,
        narrow: impl Fn(&mut Plan, &Api) -> bool,
        cx: &mut Control<Task>,
    ) -> Option<Vec<Launch>> {
        let own: Vec<_> = nodes
            .iter()
            .flat_map(|node| node.pods_to_move(&cx.api))
            .collect();
        let pods = [self.pending, &self.claims.pods_leaving(&cx.api), &own].concat();
        self.menu.learn(pods.iter().copied(), &mut cx.api);
        let without: Vec<_> = nodes.iter().map(|own| own.node).collect();
        let api = &*cx.api;
        let what_if = cx.placer.what_if(api);
        let mut solver = Solver::new(what_if, api, self.claims, &without, self.menu, self.now);
        let mut solution = solver.solve(pods, most_plans);
        let is_sound = solution.plans.len() <= most_plans
            && is_safe(&solution, &own, self.claims, api)
            && solution.plans.iter_mut().all(|plan| narrow(plan, api));
        is_sound.then(|| launches_for(&solution, &solver))
    }
}

/// Every pod that has a node gets one, and none of `own` gets one that is not initialised.
fn is_safe(solution: &Solution, own: &[PodId], claims: &Claims, api: &Api) -> bool {
    let mut housed = solution.housed.iter();
    solution
        .homeless
        .iter()
        .all(|pod| api.pod(*pod).is_pending())
        && housed.all(|(pod, node)| {
            claims.get(*node).is_none_or(|claim| claim.is_initialised) || !own.contains(pod)
        })
}

/// Leaves a plan the offerings that would save money, and tells whether they are enough.
fn keep_cheaper(plan: &mut Plan, nodes: &[&Candidate], api: &Api) -> bool {
    let settings = settings(api);
    let pool = &settings.node_pools[plan.node_pool];
    let offering = |index: &u32| &pool.offerings[*index as usize];
    let is_spot = |kind: CapacityType| kind == CapacityType::Spot;
    let takes_spot = plan
        .offerings
        .iter()
        .any(|own| is_spot(offering(own).capacity_type));
    let is_spot_for_spot = takes_spot
        && nodes
            .iter()
            .all(|own| is_spot(own.claim.market.capacity_type));
    if is_spot_for_spot && !settings.trades_spot_for_spot {
        return false;
    }
    let total = price_of(nodes);
    (plan.offerings).retain(|own| {
        is_spot(offering(own).capacity_type) == takes_spot && offering(own).price < total
    });
    // Rather than launch a type that it is removing, it keeps that node and removes the others.
    let is_offered = |node: &&&Candidate| {
        let mut offerings = plan.offerings.iter();
        nodes.len() > 1
            && offerings.any(|own| offering(own).instance_type == node.claim.market.instance_type)
    };
    let kept = nodes.iter().filter(is_offered).map(|own| own.claim.price);
    let ceiling = kept.fold(total, f64::min);
    plan.offerings.retain(|own| offering(own).price < ceiling);
    let types: FxHashSet<_> = plan
        .offerings
        .iter()
        .map(|own| &offering(own).instance_type)
        .collect();
    let fewest = if is_spot_for_spot && nodes.len() == 1 {
        FEWEST_CHEAPER_SPOT_TYPES
    } else {
        1
    };
    types.len() >= fewest && has_min_values(pool, &plan.offerings)
}

fn price_of(nodes: &[&Candidate]) -> f64 {
    nodes.iter().map(|own| own.claim.price).sum()
}

impl Spare {
    fn for_pods_of(nodes: &[&Candidate], claims: &Claims, cx: &mut Control<Task>) -> Spare {
        let mut spare = Spare {
            smallest: nodes.iter().map(|own| own.smallest).min().unwrap_or(0),
            cpu: 0,
            memory: 0,
        };
        let api = &*cx.api;
        let what_if = cx.placer.what_if(api);
        for node in api.registered_nodes() {
            let (cpu, memory) = spare.usable(what_if.free(Spot::Real(node.id)));
            // A trial fails if it would put one of these pods on a node that is not initialised.
            let is_open = |own: &Claim| own.is_initialised && !own.is_leaving();
            if (cpu, memory) != (0, 0) && claims.get(node.id).is_none_or(is_open) {
                spare.cpu += cpu;
                spare.memory += memory;
            }
        }
        spare
    }

    fn usable(&self, (cpu, memory): (i64, i64)) -> (i64, i64) {
        if cpu.max(0) >= self.smallest {
            (cpu.max(0), memory.max(0))
        } else {
            (0, 0)
        }
    }

    /// A quick test by sums. It fails only where a full trial would, and saves most of those.
    fn may_hold(&self, nodes: &[&Candidate], cx: &mut Control<Task>) -> bool {
        let api = &*cx.api;
        let what_if = cx.placer.what_if(api);
        let (mut cpu, mut memory) = (-self.cpu, -self.memory);
        for node in nodes {
            let (own_cpu, own_memory) = self.usable(what_if.free(Spot::Real(node.node)));
            cpu += node.cpu + own_cpu;
            memory += node.memory + own_memory;
        }
        let total = price_of(nodes);
        let takes_the_rest =
            |own: &Offering| cpu <= own.allocatable.cpu && memory <= own.allocatable.memory;
        cpu <= 0 && memory <= 0
            || settings(api).node_pools.iter().any(|pool| {
                let mut cheaper = pool.offerings.iter().take_while(|own| own.price < total);
                cheaper.any(takes_the_rest)
            })
    }
}
