//! Trouble that shows in the specs themselves, with no run.

use evictsim_engine::{Cluster, Node, WorkloadId};
use evictsim_model::{
    Controller, Effect, NOT_READY, PodSpec, Stay, Taint, UNREACHABLE, may_schedule,
};
use serde::{Deserialize, Serialize};

use crate::Advice;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hazard {
    pub subject: String,
    #[serde(flatten)]
    pub advice: Advice,
}

pub fn find(cluster: &Cluster) -> Vec<Hazard> {
    let scenario = cluster.scenario;
    let of_budgets = scenario
        .budgets
        .iter()
        .zip(0..)
        .filter_map(|(budget, index)| {
            Some(Hazard {
                subject: format!("PodDisruptionBudget/{}/{}", budget.namespace, budget.name),
                advice: of_budget(index, cluster)?,
            })
        });
    let evicting = evicting_nodes(cluster);
    let of_workloads = cluster.workloads.ids().flat_map(|id| {
        of_workload(id, &evicting, cluster)
            .into_iter()
            .map(move |advice| Hazard {
                subject: cluster.workload_spec(id).id.to_string(),
                advice,
            })
    });
    of_budgets.chain(of_workloads).collect()
}

fn of_budget(index: u32, cluster: &Cluster) -> Option<Advice> {
    let (status, rule) = (
        cluster.budget_status(index),
        cluster.scenario.budgets[index as usize].rule,
    );
    match status.selected {
        0 => Some(Advice::new(
            "it selects no pod in the input, so it protects nothing here",
            "check its selector, or add the pods to the dump",
        )),
        pods if status.desired_healthy >= pods => Some(Advice::new(
            format!(
                "`{rule}` wants {} of its {pods} pods healthy, so it blocks every drain",
                status.desired_healthy
            ),
            "use `maxUnavailable: 1`, or add a replica",
        )),
        _ if status.allowed == 0 => Some(Advice::new(
            format!("`{rule}` allows no eviction as things stand, so a drain would block"),
            "bring its pods to Ready",
        )),
        _ => None,
    }
}

fn of_workload(id: WorkloadId, evicting: &[Vec<&Node>], cluster: &Cluster) -> Vec<Advice> {
    let (workload, state) = (cluster.workload_spec(id), &cluster.workloads[id]);
    if state.desired == 0
        || matches!(
            workload.controller,
            Controller::DaemonSet | Controller::Mirror
        )
    {
        return Vec::new();
    }
    let spec = &cluster.scenario.templates[workload.template].spec;
    let mut found: Vec<_> = [UNREACHABLE, NOT_READY]
        .into_iter()
        .find_map(|key| of_tolerations(spec, &Taint::bare(key, Effect::NoExecute)))
        .into_iter()
        .collect();
    if workload.controller != Controller::Bare {
        found.extend(evicting.iter().find_map(|alike| eviction_loop(spec, alike)));
    }
    if let Some(rule) = spec
        .spread
        .iter()
        .find(|rule| rule.hard && !rule.honors_taints)
    {
        let problem = "its hard topology spread counts dead nodes, so replacements can stay Pending for as long as those are down";
        let also = if rule.min_domains > 1 {
            ", and keep minDomains below the number of domains"
        } else {
            ""
        };
        found.push(Advice::new(
            problem,
            format!("set `nodeTaintsPolicy: Honor` on the constraint{also}"),
        ));
    }
    if let Some(node) = &spec.node_name {
        found.push(Advice::new(
            format!("nodeName ties its pods to {node}, dead or alive"),
            "use node affinity, and let the scheduler choose",
        ));
    }
    if state
        .pods
        .iter()
        .any(|pod| cluster.budgets_of(*pod).len() > 1)
    {
        found.push(Advice::new(
            "more than one disruption budget selects its pods, and the Eviction API refuses such pods",
            "keep one budget",
        ));
    }
    found
}

/// Working nodes with a lasting NoExecute taint, grouped by their taints.
fn evicting_nodes<'c>(cluster: &'c Cluster) -> Vec<Vec<&'c Node<'c>>> {
    let evicts =
        |taint: &Taint| taint.effect == Effect::NoExecute && !taint.evicts_for_unreadiness();
    let mut groups: Vec<Vec<&Node>> = Vec::new();
    for (_, node) in cluster
        .registered_nodes()
        .filter(|(_, node)| !node.is_down() && node.taints.iter().any(evicts))
    {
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

/// The scheduler does not look at tolerationSeconds, so it puts the replacement back.
fn eviction_loop(spec: &PodSpec, alike: &[&Node]) -> Option<Advice> {
    let taints = &alike[0].taints;
    let Stay::For {
        span,
        taint,
        toleration,
    } = Stay::of(&spec.tolerations, taints)
    else {
        return None;
    };
    let is_selected = |node: &&Node| spec.node_selector.matches(node.name(), &node.spec.labels);
    (may_schedule(&spec.tolerations, taints) && alike.iter().any(is_selected)).then(|| {
        Advice::new(
            format!(
                "the toleration {} lets its pods onto nodes with {} for only {span}, so they can be placed and evicted there without end",
                spec.tolerations[toleration], taints[taint]
            ),
            "narrow it to the taints that are meant, or drop its tolerationSeconds",
        )
    })
}

fn of_tolerations(spec: &PodSpec, taint: &Taint) -> Option<Advice> {
    let mut matching = spec
        .tolerations
        .iter()
        .filter(|toleration| toleration.matches(taint));
    let Some(first) = matching.next() else {
        let problem = format!(
            "a toleration names {} and does not match its taint, yet keeps the default away: its pods are evicted at once",
            taint.key
        );
        return Some(Advice::new(problem, "use the operator Exists"));
    };
    match matching.find(|other| other.seconds != first.seconds) {
        Some(shadowed) => Some(Advice::new(
            format!(
                "the toleration {shadowed} is shadowed by {first}, since only the first match counts"
            ),
            "put the one that is meant first, or remove the other",
        )),
        None if first.seconds.is_none() => Some(Advice::new(
            format!(
                "the toleration {first} bears {} for ever, so its pods never leave a dead node",
                taint.key
            ),
            "give it tolerationSeconds, or narrow it",
        )),
        None => None,
    }
}
