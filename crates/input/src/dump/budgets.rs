//! The scale of an operator's object, which only the status of a budget over its pods can show.

use std::collections::BTreeSet;

use evictsim_model::{Controller, DisruptionBudget, Name, ReportedScale, Scenario, Workload};
use rustc_hash::{FxHashMap, FxHashSet};

use super::load::can_be_autoscaled;
use crate::draft::Draft;
use crate::kube::{Caveat, assumed, unmodelled};

const SCALE_UNSEEN: Caveat = assumed(
    "a budget has no status, so an operator's object is taken to have a scale subresource, with as \
     many replicas as it has pods; without one, the budget would block every drain",
);

const NOT_SYNCED: Caveat = unmodelled(
    "a budget's status shows no pods to expect, or SyncFailed, so the cluster allows no eviction \
     under it now; here it is worked out afresh",
);

/// A template that pods have, and their workload.
type Users = FxHashSet<(usize, usize)>;

pub fn find_scale_of_operators(draft: &mut Draft) {
    let users = users_beside_operators(&draft.scenario);
    warn_of_unsynced(draft);
    for index in 0..draft.scenario.budgets.len() {
        let scenario = &draft.scenario;
        let budget = &scenario.budgets[index];
        let Some(users) = users.get(&budget.namespace) else {
            continue;
        };
        let selected = selected_workloads(budget, users, scenario);
        let workloads = selected.iter().map(|index| &scenario.workloads[*index]);
        if !budget.rule.needs_scale() || !workloads.clone().any(|own| own.is_operated()) {
            continue;
        }
        match budget.reported_scale {
            Some(ReportedScale::Total(total)) => {
                let owned = workloads.filter(|own| own.controller != Controller::Bare);
                let seen: i64 = owned.map(|own| i64::from(own.replicas)).sum();
                draft.scenario.budgets[index].unseen_replicas = i64::from(total) - seen;
            }
            Some(ReportedScale::Missing) => {}
            None => {
                let id = || format!("PodDisruptionBudget/{}/{}", budget.namespace, budget.name);
                draft.caveats.add(SCALE_UNSEEN, id, &None);
            }
        }
    }
}

fn warn_of_unsynced(draft: &mut Draft) {
    let scenario = &draft.scenario;
    let budgets = scenario.budgets.iter();
    for budget in budgets.filter(|own| own.reported_scale == Some(ReportedScale::Missing)) {
        let is_under_it = |own: &&Workload| {
            let labels = &scenario.templates[own.template].labels;
            own.id.namespace == budget.namespace
                && own.replicas > 0
                && (budget.selector.as_ref()).is_some_and(|own| own.matches(labels))
        };
        let mut workloads = scenario.workloads.iter().filter(is_under_it).peekable();
        let has_scale = |own: &Workload| can_be_autoscaled(own.controller) && !own.is_operated();
        if workloads.peek().is_some() && workloads.all(has_scale) {
            let id = || format!("PodDisruptionBudget/{}/{}", budget.namespace, budget.name);
            draft.caveats.add(NOT_SYNCED, id, &None);
        }
    }
}

/// For each namespace that has an operator's pods.
fn users_beside_operators(scenario: &Scenario) -> FxHashMap<Name, Users> {
    let operated = scenario.workloads.iter().filter(|own| own.is_operated());
    let mut users: FxHashMap<Name, Users> = operated
        .map(|own| (own.id.namespace.clone(), Users::default()))
        .collect();
    if users.is_empty() {
        return users;
    }
    for pod in &scenario.pods {
        if let Some(users) = users.get_mut(&scenario.templates[pod.template].namespace) {
            users.insert((pod.template, pod.workload));
        }
    }
    users
}

fn selected_workloads(
    budget: &DisruptionBudget,
    users: &Users,
    scenario: &Scenario,
) -> BTreeSet<usize> {
    let Some(selector) = &budget.selector else {
        return BTreeSet::new();
    };
    let selected = users
        .iter()
        .filter(|(template, _)| selector.matches(&scenario.templates[*template].labels));
    selected.map(|(_, workload)| *workload).collect()
}
