//! `edits`: the cluster as it would be had a change been rolled out before time zero.

use std::cmp::Reverse;

use evictsim_model::words::suggestion;
use evictsim_model::{Controller, ExistingPod, Labels, PodSpec, PodState, Resources, Scenario};

use super::failures::distribution;
use super::pools::check_units;
use super::workloads::{MOST_PODS, SIZING};
use crate::draft::{Draft, Rewriter};
use crate::kube::placement;
use crate::shape::Shape::{self, Fields, List, Map, Text};
use crate::shape::optional;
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

pub fn apply(node: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    let mut touched = vec![false; draft.scenario.nodes.len()];
    for (key, edit) in reader.map(&reader.section(node)["nodes"]) {
        edit_nodes(key, reader.section(edit), &mut touched, draft);
    }
    for (key, edit) in reader.map(&node["workloads"]) {
        edit_workloads(key, reader.section(edit), &mut touched, draft);
    }
    if touched.contains(&true) {
        unseat_overflow(&touched, &mut draft.scenario);
    }
}

fn edit_nodes(key: &Key, edit: &Node, touched: &mut [bool], draft: &mut Draft) {
    let (reader, scenario) = (draft.reader, &mut draft.scenario);
    let selector = edit["selector"]
        .is_given()
        .then(|| reader.labels(&edit["selector"]));
    let (amounts, labels) = (
        reader.quantities(&edit["allocatable"]),
        reader.checked_labels(&edit["labels"]),
    );
    let taints: Vec<_> = reader
        .list(&edit["taints"])
        .iter()
        .filter_map(|taint| reader.taint(taint))
        .collect();
    check_units(&edit["allocatable"], reader);
    let change = |allocatable: &mut Resources,
                  own_labels: &mut Labels,
                  own_taints: &mut Vec<evictsim_model::Taint>| {
        amounts
            .iter()
            .for_each(|(resource, amount)| allocatable.set(resource, *amount));
        *own_labels = own_labels.overlaid(&labels);
        own_taints.retain(|own| !taints.iter().any(|taint| taint.same_slot(own)));
        own_taints.extend(taints.iter().cloned());
    };
    let mut spared = vec![selector.is_none(); scenario.pools.len()];
    let mut is_matched = false;
    for (node, touched) in scenario.nodes.iter_mut().zip(touched) {
        if selector.as_ref().map_or(node.name == key.text, |selector| {
            node.labels.contains_all(selector)
        }) {
            change(&mut node.allocatable, &mut node.labels, &mut node.taints);
            (is_matched, *touched) = (true, *touched || !amounts.is_empty());
        } else if let Some(pool) = node.pool {
            spared[pool] = true;
        }
    }
    // Where all of a pool's nodes are edited, so are those that it gets later.
    for (index, pool) in scenario
        .pools
        .iter_mut()
        .enumerate()
        .filter(|(index, _)| !spared[*index])
    {
        if let Some(allocatable) = pool
            .allocatable
            .as_mut()
            .filter(|_| scenario.nodes.iter().any(|node| node.pool == Some(index)))
        {
            change(allocatable, &mut pool.labels, &mut pool.taints);
        }
    }
    if !is_matched {
        let help = if selector.is_some() {
            "check its selector".into()
        } else {
            suggestion(
                &key.text,
                scenario.nodes.iter().map(|node| node.name.as_str()),
            )
        };
        reader.add_at(
            key.at,
            evictsim_model::Note::error(format!("the edit `{}` matches no node", key.text))
                .help(help),
        );
    }
}

fn chosen_workloads(key: &Key, edit: &Node, draft: &Draft) -> Vec<usize> {
    let (reader, scenario) = (draft.reader, &draft.scenario);
    if edit["selector"].is_null() && edit["namespace"].is_null() {
        return scenario
            .workload_called(&key.text)
            .map_err(|note| reader.add_at(key.at, note))
            .into_iter()
            .collect();
    }
    let (selector, namespace) = (
        reader.labels(&edit["selector"]),
        reader.text(&edit["namespace"]),
    );
    let is_chosen = |index: &usize| {
        let template = &scenario.templates[scenario.workloads[*index].template];
        template.labels.contains_all(&selector)
            && namespace
                .as_ref()
                .is_none_or(|namespace| *namespace == template.namespace)
    };
    let chosen: Vec<_> = (0..scenario.workloads.len()).filter(is_chosen).collect();
    if chosen.is_empty() {
        reader.error(
            edit,
            format!("the edit `{}` matches no workload", key.text),
            "its selector is matched against the labels of pods",
        );
    }
    chosen
}

fn edit_workloads(key: &Key, edit: &Node, touched: &mut [bool], draft: &mut Draft) {
    let (reader, chosen) = (draft.reader, chosen_workloads(key, edit, draft));
    let (given, requests) = (
        placement::read(edit, reader),
        reader.quantities(&edit["requests"]),
    );
    check_units(&edit["requests"], reader);
    let [replicas, needed] =
        ["replicas", "needed"].map(|key| reader.integer(&edit[key], 0..=MOST_PODS));
    let startup = distribution(&edit["startup"], reader);
    let (mut rewriter, mut is_chosen) = (
        Rewriter::default(),
        vec![false; draft.scenario.workloads.len()],
    );
    for index in chosen {
        is_chosen[index] = true;
        for template in &mut draft.scenario.templates[draft.origins[index].templates.clone()] {
            rewriter.rewrite(&mut template.spec, |spec| {
                requests
                    .iter()
                    .for_each(|(resource, amount)| spec.demand.set(resource, *amount));
                change_constraints(spec, &given, edit);
            });
        }
        let workload = &mut draft.scenario.workloads[index];
        (workload.needed, workload.startup) = (
            needed.unwrap_or(workload.needed),
            startup.or(workload.startup),
        );
        match (replicas, workload.controller) {
            (
                Some(replicas),
                Controller::ReplicaSet | Controller::StatefulSet(_) | Controller::Job(_),
            ) => {
                let more =
                    replicas.saturating_sub(std::mem::replace(&mut workload.replicas, replicas));
                draft.count_pods(more.into(), &reader.location(edit.at));
            }
            (Some(_), _) if edit["selector"].is_null() && edit["namespace"].is_null() => reader
                .error(
                    &edit["replicas"],
                    format!("{} has no replicas", workload.id),
                    "remove this",
                ),
            _ => {}
        }
    }
    let moves_pods = ["nodeSelector", "affinity", "topologySpreadConstraints"]
        .iter()
        .any(|key| edit[*key].is_given());
    let (workloads, mut kept) = (&draft.scenario.workloads, vec![0; is_chosen.len()]);
    draft.scenario.pods.retain_mut(|pod| {
        let workload = &workloads[pod.workload];
        if !is_chosen[pod.workload]
            || pod.state == PodState::Terminating
            || workload.controller == Controller::Mirror
        {
            return true;
        }
        pod.node
            .into_iter()
            .for_each(|node| touched[node] |= !requests.is_empty());
        kept[pod.workload] += 1;
        if moves_pods {
            unseat(pod);
        }
        match workload.controller {
            Controller::DaemonSet => !moves_pods,
            Controller::StatefulSet(_) if replicas.is_some() => pod.ordinal < workload.replicas,
            _ => replicas.is_none() || kept[pod.workload] <= workload.replicas,
        }
    });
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
        (spec.node_selector.any_of, spec.preferred_nodes) = (
            given.node_selector.any_of.clone(),
            given.preferred_nodes.clone(),
        );
        (spec.affinity, spec.anti_affinity, spec.preferred_pods) = (
            given.affinity.clone(),
            given.anti_affinity.clone(),
            given.preferred_pods.clone(),
        );
    }
    if edit["topologySpreadConstraints"].is_given() {
        spec.spread.clone_from(&given.spread);
    }
}

fn unseat(pod: &mut ExistingPod) {
    (pod.node, pod.state) = (None, PodState::Pending);
}

/// Pods that no longer fit their node are placed afresh: the lowest in priority, and of those the newest.
fn unseat_overflow(touched: &[bool], scenario: &mut Scenario) {
    let Scenario {
        pods,
        nodes,
        templates,
        workloads,
        ..
    } = scenario;
    let mut pods: Vec<_> = pods
        .iter_mut()
        .filter(|pod| {
            pod.node.is_some_and(|node| touched[node]) && pod.state != PodState::Terminating
        })
        .collect();
    let is_movable = |pod: &ExistingPod| {
        !matches!(
            workloads[pod.workload].controller,
            Controller::DaemonSet | Controller::Mirror
        )
    };
    pods.sort_by_key(|pod| {
        (
            is_movable(pod),
            Reverse(templates[pod.template].spec.priority()),
            Reverse(pod.age),
        )
    });
    let mut rooms: Vec<_> = nodes.iter().map(|node| node.allocatable.clone()).collect();
    for pod in pods {
        let (Some(node), footprint) = (pod.node, templates[pod.template].spec.demand.footprint())
        else {
            continue;
        };
        if footprint.fits_in(&rooms[node])
            || workloads[pod.workload].controller == Controller::Mirror
        {
            rooms[node].subtract(&footprint)
        } else {
            unseat(pod)
        }
    }
}
