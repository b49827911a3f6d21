//! Trouble that shows in the specs themselves, with no run.

use evictsim_engine::{Cluster, Node, WorkloadId};
use evictsim_model::{
    Controller, Effect, NOT_READY, PodSpec, Stay, Taint, UNREACHABLE, may_schedule,
};

use super::budgets;
use crate::causes::selects;
use crate::finding::{Cause, Finding, Fix, Problem, Severity};

pub fn find(cluster: &Cluster) -> Vec<Finding> {
    let mut hazards = budgets::hazards(cluster);
    let evicting = evicting_nodes(cluster);
    for id in cluster.workloads().ids() {
        for cause in of_workload(id, &evicting, cluster) {
            hazards.push(cause.of(&cluster.workload_spec(id).id, Severity::Minor));
        }
    }
    hazards
}

fn of_workload(id: WorkloadId, evicting: &[Vec<&Node>], cluster: &Cluster) -> Vec<Cause> {
    let workload = cluster.workload_spec(id);
    let state = cluster.workload(id);
    let never_moves = matches!(
        workload.controller,
        Controller::DaemonSet | Controller::Mirror
    );
    let mut found = Vec::new();
    if state.desired == 0 || never_moves || workload.is_out_of_scope {
        return found;
    }
    let spec = &cluster.scenario.templates[workload.template].spec;
    found.extend(of_tolerations(spec, UNREACHABLE).or_else(|| of_tolerations(spec, NOT_READY)));
    if workload.controller != Controller::Bare {
        found.extend(evicting.iter().find_map(|alike| eviction_loop(spec, alike)));
    }
    if let Some(rule) = spec
        .spread
        .iter()
        .find(|rule| rule.hard && !rule.honors_taints)
    {
        let fix = Fix::HonorTaints {
            and_lower_min_domains: rule.min_domains > 1,
        };
        found.push(Cause::new(Problem::SpreadCountsDeadNodes, fix));
    }
    if let Some(node) = &spec.node_name {
        let node = node.to_string();
        found.push(Cause::new(
            Problem::TiedToNode { node },
            Fix::UseNodeAffinity,
        ));
    }
    if state
        .pods
        .iter()
        .any(|pod| cluster.budgets_of(*pod).len() > 1)
    {
        found.push(Cause::new(Problem::SeveralBudgets, Fix::KeepOneBudget));
    }
    found
}

/// Working nodes with a lasting NoExecute taint, grouped by their taints.
fn evicting_nodes<'c>(cluster: &'c Cluster) -> Vec<Vec<&'c Node<'c>>> {
    let mut groups: Vec<Vec<&Node>> = Vec::new();
    for node in cluster.registered_nodes() {
        if cluster.is_down(node.id) || !node.taints.iter().any(evicts_from_a_working_node) {
            continue;
        }
        match groups
            .iter_mut()
            .find(|group| group[0].taints == node.taints)
        {
            Some(group) => group.push(node),
            None => groups.push(vec![node]),
        }
    }
    groups
}

fn evicts_from_a_working_node(taint: &Taint) -> bool {
    taint.effect == Effect::NoExecute && !taint.evicts_for_unreadiness()
}

/// The scheduler does not look at tolerationSeconds, so it puts the replacement back.
fn eviction_loop(spec: &PodSpec, alike: &[&Node]) -> Option<Cause> {
    let taints = &alike[0].taints;
    let Stay::For {
        span,
        taint,
        toleration,
    } = Stay::of(&spec.tolerations, taints)
    else {
        return None;
    };
    let may_land_there = may_schedule(&spec.tolerations, taints)
        && alike.iter().any(|node| selects(&spec.node_selector, node));
    may_land_there.then(|| {
        let problem = Problem::EvictionLoop {
            toleration: spec.tolerations[toleration].to_string(),
            taint: taints[taint].to_string(),
            seconds: span.seconds(),
        };
        Cause::new(problem, Fix::NarrowToleration)
    })
}

/// What is amiss in how a pod tolerates the NoExecute taint with this key.
fn of_tolerations(spec: &PodSpec, key: &'static str) -> Option<Cause> {
    let taint = Taint::bare(key, Effect::NoExecute);
    let mut matching = spec.tolerations.iter().filter(|own| own.matches(&taint));
    let Some(first) = matching.next() else {
        let problem = Problem::TolerationMismatch { key: key.into() };
        return Some(Cause::new(problem, Fix::UseOperatorExists));
    };
    if let Some(shadowed) = matching.find(|other| other.seconds != first.seconds) {
        let problem = Problem::TolerationShadowed {
            toleration: shadowed.to_string(),
            by: first.to_string(),
        };
        return Some(Cause::new(problem, Fix::ReorderTolerations));
    }
    first.seconds.is_none().then(|| {
        let problem = Problem::ToleratesForEver {
            toleration: first.to_string(),
            key: key.into(),
        };
        Cause::new(problem, Fix::LimitToleration)
    })
}
