//! `edits`: the cluster as it would be had a change been rolled out before time zero.

use std::mem::take;

use evictsim_model::words::suggestion;
use evictsim_model::{
    BudgetRule, Labels, Name, Note, PodSpec, Resources, Scenario, Selector, Taint, Workload,
};

use super::distribution::distribution;
use super::workloads::{MOST_PODS, SIZING, budget_for};
use super::{autoscale, gang, load};
use crate::draft::{Draft, Rewriter};
use crate::dump::{
    Changes, PodChange, Touched, can_be_autoscaled, change_existing_pods, count_owed_pods,
    unbind_overflow,
};
use crate::kube::updates::{self, UPDATES};
use crate::kube::{budget_rule, hints, placement};
use crate::shape::Shape::{self, Fields, List, Map, Text};
use crate::shape::optional;
use crate::source::Source;
use crate::syntax::{Key, Node};

const WORKLOAD_EDIT: Shape = Fields(&[
    &[
        optional(
            "selector",
            Map(&Text),
            "Edits every workload whose pods have these labels; the key is then only a title.",
        ),
        optional("namespace", Text, "Keeps a selector to one namespace."),
    ],
    SIZING,
    UPDATES,
    placement::CONSTRAINTS,
]);
const NODE_EDIT: Shape = Fields(&[&[
    optional(
        "selector",
        Map(&Text),
        "Edits every node with these labels; the key is then only a title.",
    ),
    optional("allocatable", Map(&Text), "The amounts to change."),
    optional("labels", Map(&Text), "Labels to add or change."),
    optional("taints", List(&Text), "Taints to add."),
]]);
pub const EDITS: Shape = Fields(&[&[
    optional(
        "workloads",
        Map(&WORKLOAD_EDIT),
        "By the workload's name or ID.",
    ),
    optional("nodes", Map(&NODE_EDIT), "By the node's name."),
]]);

pub fn apply(node: &Node, source: &Source, draft: &mut Draft) {
    let reader = draft.reader;
    if node.is_given() {
        count_owed_pods(&mut draft.scenario);
    }
    let mut touched = Touched::nothing_of(&draft.scenario);
    for (key, edit) in reader.map(&reader.section(node)["nodes"]) {
        edit_nodes(key, reader.section(edit), &mut touched.nodes, draft);
    }
    // Passing changes on to the pods walks them all, so it waits until a workload comes again.
    let mut changes = Changes::default();
    for (key, edit) in reader.map(&node["workloads"]) {
        let edit = reader.section(edit);
        let chosen = chosen_workloads(key, edit, draft);
        if chosen.iter().any(|workload| changes.contains_key(workload)) {
            change_existing_pods(&take(&mut changes), &mut touched, &mut draft.scenario);
        }
        edit_workloads(chosen, edit, &mut changes, source, draft);
    }
    if !changes.is_empty() {
        change_existing_pods(&changes, &mut touched, &mut draft.scenario);
    }
    unbind_overflow(&touched, &mut draft.scenario);
}

struct NodeEdit {
    allocatable: Vec<(Name, i64)>,
    labels: Labels,
    taints: Vec<Taint>,
}

impl NodeEdit {
    /// To those of a node, or of a pool.
    fn apply(&self, allocatable: &mut Resources, labels: &mut Labels, taints: &mut Vec<Taint>) {
        allocatable.set_all(&self.allocatable);
        *labels = labels.overlaid(&self.labels);
        taints.retain(|own| !self.taints.iter().any(|taint| taint.same_slot(own)));
        taints.extend(self.taints.iter().cloned());
    }
}

fn edit_nodes(key: &Key, edit: &Node, touched: &mut [bool], draft: &mut Draft) {
    let reader = draft.reader;
    let selector = edit["selector"]
        .is_given()
        .then(|| reader.labels(&edit["selector"]));
    let change = NodeEdit {
        allocatable: reader.quantities(&edit["allocatable"]),
        labels: reader.checked_labels(&edit["labels"]),
        taints: reader.taints(&edit["taints"]),
    };
    reader.check_units(&edit["allocatable"]);
    let chosen = match &selector {
        Some(selector) => select_nodes(selector, &change, &mut draft.scenario),
        None => Vec::from_iter(draft.node_called(&key.text)),
    };
    let nodes = &mut draft.scenario.nodes;
    for &position in &chosen {
        let node = &mut nodes[position];
        change.apply(&mut node.allocatable, &mut node.labels, &mut node.taints);
        touched[position] |= !change.allocatable.is_empty();
    }
    if chosen.is_empty() {
        let help = if selector.is_some() {
            "check its selector".into()
        } else {
            suggestion(&key.text, nodes.iter().map(|node| node.name.as_str()))
        };
        reader.add_at(
            key.at,
            Note::error(format!("the edit `{}` matches no node", key.text)).help(help),
        );
    }
}

/// Where a selector takes all of a pool's nodes, it takes those that the pool gets later, so this
/// also changes that pool.
fn select_nodes(selector: &Labels, change: &NodeEdit, scenario: &mut Scenario) -> Vec<usize> {
    // For each pool that has nodes, whether all of them are edited.
    let mut is_whole = vec![None; scenario.pools.len()];
    let mut chosen = Vec::new();
    for (position, node) in scenario.nodes.iter().enumerate() {
        let is_chosen = node.labels.contains_all(selector);
        chosen.extend(is_chosen.then_some(position));
        if let Some(pool) = node.pool {
            *is_whole[pool].get_or_insert(true) &= is_chosen;
        }
    }
    for (pool, is_whole) in scenario.pools.iter_mut().zip(is_whole) {
        if is_whole == Some(true)
            && let Some(allocatable) = &mut pool.allocatable
        {
            change.apply(allocatable, &mut pool.labels, &mut pool.taints);
        }
    }
    chosen
}

/// Whether the key of the edit names its workload, or is only a title.
fn is_by_name(edit: &Node) -> bool {
    edit["selector"].is_null() && edit["namespace"].is_null()
}

fn chosen_workloads(key: &Key, edit: &Node, draft: &Draft) -> Vec<usize> {
    let reader = draft.reader;
    let scenario = &draft.scenario;
    if is_by_name(edit) {
        return draft
            .workload_called(&key.text)
            .map_err(|note| reader.add_at(key.at, note))
            .into_iter()
            .collect();
    }
    let selector = reader.labels(&edit["selector"]);
    let namespace = reader.text(&edit["namespace"]);
    let mut chosen = Vec::new();
    for (index, workload) in scenario.workloads.iter().enumerate() {
        let template = &scenario.templates[workload.template];
        if template.labels.contains_all(&selector)
            && namespace
                .as_ref()
                .is_none_or(|own| *own == template.namespace)
        {
            chosen.push(index);
        }
    }
    if chosen.is_empty() {
        reader.error(
            edit,
            format!("the edit `{}` matches no workload", key.text),
            "its selector is matched against the labels of pods",
        );
    }
    chosen
}

fn edit_workloads(
    chosen: Vec<usize>,
    edit: &Node,
    changes: &mut Changes,
    source: &Source,
    draft: &mut Draft,
) {
    let reader = draft.reader;
    let constraints = placement::read(edit, reader);
    let requests = reader.quantities(&edit["requests"]);
    reader.check_units(&edit["requests"]);
    let replicas = reader.integer(&edit["replicas"], 0..=MOST_PODS);
    let needed = reader.integer(&edit["needed"], 0..=MOST_PODS);
    let startup = distribution(&edit["startup"], reader);
    let shutdown = reader.span(&edit["shutdown"]);
    let load = load::Given::read(&edit["load"], source, draft);
    let budget = &edit["disruptionBudget"];
    let budget = (budget.is_given()).then(|| budget_rule(reader.section(budget), reader));
    let is_resized = !requests.is_empty();
    let is_moved = ["nodeSelector", "affinity", "topologySpreadConstraints"]
        .iter()
        .any(|key| edit[*key].is_given());
    let mut rewriter = Rewriter::default();
    for index in chosen {
        let mut is_scaled = replicas.is_some();
        for template in &mut draft.scenario.templates[draft.origins[index].templates.clone()] {
            rewriter.rewrite(&mut template.spec, |spec| {
                spec.set_requests(&requests);
                change_constraints(spec, &constraints, edit);
                hints::annotate(&mut spec.hints, &edit["annotations"]);
            });
            // A new template, once rolled out, has ended any rollout that the dump caught.
            if (is_resized || is_moved) && template.revision != 0 {
                template.revision = 0;
                is_scaled = true;
            }
        }
        let workload = &mut draft.scenario.workloads[index];
        workload.needed = needed.unwrap_or(workload.needed);
        workload.startup = startup.or(workload.startup);
        workload.shutdown = shutdown.or(workload.shutdown);
        let Workload {
            id,
            controller,
            updates,
            ..
        } = workload;
        *updates = updates::read(&id.kind, *controller, *updates, edit, reader);
        load.apply(workload);
        gang::apply(&edit["gang"], workload, reader);
        let is_retuned =
            workload.autoscaler.is_some() && (is_resized || edit["autoscale"].is_map());
        if is_by_name(edit) || can_be_autoscaled(workload.controller) {
            autoscale::apply(&edit["autoscale"], workload, reader);
        }
        if let Some(rule) = budget {
            set_budget(index, rule, &mut draft.scenario);
        }
        if let Some(replicas) = replicas {
            set_replicas(index, replicas, edit, draft);
        } else if is_retuned {
            draft.retuned.insert(index);
        }
        let change = PodChange {
            is_revised: false,
            is_scaled,
            is_resized,
            is_moved,
        };
        changes.insert(index, change);
    }
}

/// Changes the budgets that cover its pods, or else gives it one.
fn set_budget(index: usize, rule: BudgetRule, scenario: &mut Scenario) {
    let workload = &scenario.workloads[index];
    let labels = &scenario.templates[workload.template].labels;
    let mut has_one = false;
    for budget in &mut scenario.budgets {
        let selects = (budget.selector.as_ref()).is_some_and(|own| own.matches(labels));
        if selects && budget.namespace == workload.id.namespace {
            budget.rule = rule;
            has_one = true;
        }
    }
    if !has_one {
        let lasting = labels.without(workload.id.revision_label().as_slice());
        let budget = budget_for(&workload.id, Selector::from(&lasting), rule);
        scenario.budgets.push(budget);
    }
}

fn set_replicas(index: usize, replicas: u32, edit: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    let workload = &mut draft.scenario.workloads[index];
    if workload.controller.has_replicas() {
        let more = replicas.saturating_sub(workload.replicas);
        workload.replicas = replicas;
        draft.count_pods(more.into(), &reader.location(edit.at));
    } else if is_by_name(edit) {
        reader.error(
            &edit["replicas"],
            format!("{} has no replicas", workload.id),
            "remove this",
        );
    }
}

/// Tolerations go first, so that none shadows them. The other constraints are replaced whole.
fn change_constraints(spec: &mut PodSpec, given: &PodSpec, edit: &Node) {
    spec.tolerations.retain(|own| {
        !given
            .tolerations
            .iter()
            .any(|new| new.same_but_for_seconds(own))
    });
    spec.tolerations
        .splice(0..0, given.tolerations.iter().cloned());
    if edit["nodeSelector"].is_given() {
        spec.node_selector.labels = given.node_selector.labels.clone();
    }
    if edit["affinity"].is_given() {
        spec.node_selector
            .any_of
            .clone_from(&given.node_selector.any_of);
        spec.preferred_nodes.clone_from(&given.preferred_nodes);
        spec.affinity.clone_from(&given.affinity);
        spec.anti_affinity.clone_from(&given.anti_affinity);
        spec.preferred_pods.clone_from(&given.preferred_pods);
    }
    if edit["topologySpreadConstraints"].is_given() {
        spec.spread.clone_from(&given.spread);
    }
}
