//! The nodes that Karpenter may disrupt of its own accord, and how many at once. After
//! `disruption/{types, helpers}.go` and `state/statenode.go`.

use evictsim_model::{ConsolidationPolicy, DisruptionReason, NodePool};
use rustc_hash::FxHashMap;

use super::claims::{Claim, Claims, Nomination, is_reschedulable, protected_until};
use super::task::settings;
use crate::control::watch::Clock;
use crate::state::{Api, NodeId, PodId};

pub struct Candidate<'c> {
    pub node: NodeId,
    pub claim: &'c Claim,
    /// How many of its pods would need a place, and what those request.
    pub pods: u32,
    pub cpu: i64,
    pub memory: i64,
    /// The least CPU that one of them requests.
    pub smallest: i64,
    /// What it costs to disrupt them.
    pub weight: f64,
    /// A pod of it may not be evicted now.
    is_held: bool,
    is_consolidatable: bool,
}

impl Candidate<'_> {
    pub fn suits(&self, reason: DisruptionReason, api: &Api) -> bool {
        let terms = &settings(api).node_pools[self.claim.node_pool].disruption;
        let is_free = self.is_consolidatable && !self.is_held;
        match reason {
            DisruptionReason::Empty => is_free && self.pods == 0,
            DisruptionReason::Underutilized => {
                is_free && self.pods > 0 && terms.policy != ConsolidationPolicy::WhenEmpty
            }
            DisruptionReason::Drifted => {
                self.claim.drifted.is_some() && (!self.is_held || terms.termination_grace.is_some())
            }
        }
    }

    pub fn pods_to_move(&self, api: &Api) -> impl Iterator<Item = PodId> {
        let pods = api.node(self.node).pods.iter().copied();
        pods.filter(|pod| is_reschedulable(*pod, api))
    }
}

pub fn find<'c>(claims: &'c Claims, clock: &mut Clock, api: &Api) -> Vec<Candidate<'c>> {
    let mut allowances = FxHashMap::default();
    let mut candidates = Vec::with_capacity(api.node_rows());
    for (id, claim) in claims.iter() {
        let node = api.node(id);
        let is_open = claim.is_initialised
            && !claim.is_leaving()
            && !node.spec.do_not_disrupt
            && (!node.is_ready() || api.scenario.may_shrink_at(clock.now))
            && matches!(claim.nomination, Nomination::Until(end) if clock.has_reached(end));
        if !is_open {
            continue;
        }
        let wait = settings(api).node_pools[claim.node_pool]
            .disruption
            .consolidate_after;
        let mut candidate = Candidate {
            node: id,
            claim,
            pods: 0,
            cpu: 0,
            memory: 0,
            smallest: i64::MAX,
            weight: 1.0,
            is_held: false,
            is_consolidatable: wait
                .is_some_and(|wait| clock.has_reached(claim.last_pod_event + wait)),
        };
        for &pod in &node.pods {
            candidate.is_held |= is_held(pod, &mut allowances, clock, api);
            if is_reschedulable(pod, api) {
                candidate.count(pod, api);
            }
        }
        candidates.push(candidate);
    }
    candidates
}

impl Candidate<'_> {
    /// The weight is `EvictionCost`, in `pkg/utils/disruption`.
    fn count(&mut self, pod: PodId, api: &Api) {
        let template = api.template(api.pod(pod).template);
        let requests = &template.spec.demand.requests;
        self.pods += 1;
        self.cpu += requests.cpu;
        self.memory += requests.memory;
        self.smallest = self.smallest.min(requests.cpu);
        let by_cost = f64::from(template.deletion_cost) / f64::from(1 << 27);
        let by_priority = f64::from(template.spec.priority()) / f64::from(1 << 25);
        self.weight += (1.0 + by_cost + by_priority).clamp(0.0, 10.0);
    }
}

/// `allowances` keeps whether each budget that was looked at allows an eviction.
fn is_held(id: PodId, allowances: &mut FxHashMap<u32, bool>, clock: &mut Clock, api: &Api) -> bool {
    if protected_until(id, api).is_some_and(|until| !clock.has_reached(until)) {
        return true;
    }
    let pod = api.pod(id);
    match *api.budgets_of(id) {
        [] => false,
        _ if !pod.is_active() => false,
        [budget] => {
            let allows = allowances.entry(budget);
            let allows = *allows.or_insert_with(|| api.budget_status(budget).allowed > 0);
            let is_excused =
                !pod.ready && api.scenario.budgets[budget as usize].always_allow_unhealthy;
            !allows && !is_excused
        }
        [..] => true,
    }
}

/// How many more nodes of each NodePool may be disrupted for this reason. Those that are leaving or
/// are not Ready use its budgets up.
pub fn allowances(
    reason: DisruptionReason,
    claims: &Claims,
    clock: &mut Clock,
    api: &Api,
) -> Vec<u32> {
    let pools = &settings(api).node_pools;
    let (mut sizes, mut disrupted) = (vec![0; pools.len()], vec![0; pools.len()]);
    for (node, claim) in claims.iter().filter(|(_, own)| own.is_initialised) {
        sizes[claim.node_pool] += 1;
        disrupted[claim.node_pool] += u32::from(claim.is_leaving() || !api.node(node).is_ready());
    }
    let allowance = |(index, pool): (usize, &NodePool)| {
        let mut least = u32::MAX;
        let budgets = pool.disruption.budgets.iter();
        for budget in budgets.filter(|own| own.is_for(reason)) {
            if budget.applies_at(clock.now) {
                least = least.min(budget.nodes.rounded_up(sizes[index]));
            }
            if let Some(end) = budget.end_of_window(clock.now) {
                clock.wake_at(end);
            }
        }
        least.saturating_sub(disrupted[index])
    };
    pools.iter().enumerate().map(allowance).collect()
}

/// Keeps, in their order, as many as the allowances let go together.
pub fn within<'a, 'c>(
    candidates: impl IntoIterator<Item = &'a Candidate<'c>>,
    mut allowances: Vec<u32>,
) -> Vec<&'a Candidate<'c>> {
    let mut kept: Vec<_> = candidates.into_iter().collect();
    kept.retain(|own| {
        let left = &mut allowances[own.claim.node_pool];
        left.checked_sub(1).map(|fewer| *left = fewer).is_some()
    });
    kept
}
