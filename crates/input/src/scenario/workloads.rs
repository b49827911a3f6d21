//! `workloads`.

use std::sync::Arc;

use evictsim_model::{
    Controller, Demand, DisruptionBudget, HOSTNAME_LABEL, HostPort, Labels, Name, PodSpec,
    PodTemplate, Selector, Volume, VolumePin, Workload, WorkloadName, ZONE_LABEL, limits,
};

use super::failures::{DISTRIBUTION, distribution};
use super::pools::check_units;
use crate::draft::{Draft, past_limit};
use crate::kube::{budget_rule, job_spec, placement, stateful_set_spec};
use crate::reader::Reader;
use crate::shape::Shape::{self, Any, Boolean, Choice, Fields, Integer, List, Map, Text};
use crate::shape::{Field, optional, required};
use crate::syntax::Node;

pub const MOST_PODS: u32 = limits::PODS as u32;
const KINDS: &[&str] = &["Deployment", "StatefulSet", "DaemonSet", "Job", "Pod"];
const VOLUMES: &[&str] = &["zonal", "regional", "local", "shared"];

/// The fields that an edit can change too.
pub const SIZING: &[Field] = &[
    optional(
        "replicas",
        Integer,
        "Default 1. For a Job, its parallelism.",
    ),
    optional(
        "needed",
        Integer,
        "Pods that must serve for it to count as up. Default 1.",
    ),
    optional(
        "requests",
        Map(&Text),
        "Of one pod, such as {cpu: 500m, memory: 1Gi}.",
    ),
    optional(
        "startup",
        DISTRIBUTION,
        "From bound to Ready. Default: kubelet.podStartup.",
    ),
];

pub const WORKLOAD: Shape = Fields(&[
    &[
        required("name", Text, "Its pods have the label app=NAME."),
        optional("namespace", Text, "Default: default."),
        optional("kind", Choice(KINDS), "Default Deployment."),
        optional(
            "count",
            Integer,
            "Makes so many such workloads: NAME-0, NAME-1 and so on.",
        ),
        optional("labels", Map(&Text), "More labels for its pods."),
        optional(
            "hostPorts",
            List(&Integer),
            "TCP ports that each pod takes on its node.",
        ),
        optional(
            "volume",
            Choice(VOLUMES),
            "One volume for each pod of a StatefulSet, or one for all the pods of another kind.",
        ),
        optional(
            "emptyDir",
            Boolean,
            "Its pods have local data, which stops a drain that may not delete it.",
        ),
        optional(
            "disruptionBudget",
            Fields(&[&[
                optional("minAvailable", Text, ""),
                optional("maxUnavailable", Text, ""),
            ]]),
            "A PodDisruptionBudget for its pods.",
        ),
        optional(
            "podManagementPolicy",
            Choice(&["OrderedReady", "Parallel"]),
            "As in Kubernetes.",
        ),
        optional("minReadySeconds", Integer, "As in a StatefulSet."),
        optional(
            "podReplacementPolicy",
            Choice(&["TerminatingOrFailed", "Failed"]),
            "As in Kubernetes.",
        ),
        optional(
            "podFailurePolicy",
            Any,
            "As in Kubernetes. Only rules on DisruptionTarget matter here.",
        ),
        optional("backoffLimit", Integer, "As in Kubernetes."),
    ],
    SIZING,
    placement::CONSTRAINTS,
    placement::OTHER_POD_FIELDS,
]);

pub fn read(list: &Node, draft: &mut Draft) {
    for node in draft.reader.sections(list) {
        add(node, draft);
    }
}

fn add(node: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    let Some(name) = reader.text(&node["name"]) else {
        return;
    };
    let kind = reader
        .one_of(&node["kind"], "a kind of workload", KINDS)
        .unwrap_or("Deployment");
    let (controller, replicas) = controller(kind, node, reader);
    let count = reader.integer(&node["count"], 0..=limits::WORKLOADS);
    if draft.scenario.workloads.len() as u64 + count.unwrap_or(1) > limits::WORKLOADS {
        return reader.add_at(node.at, past_limit(limits::WORKLOADS, "workloads"));
    }
    let namespace = reader.text(&node["namespace"]).unwrap_or("default".into());
    let (spec, more_labels) = (
        Arc::new(spec(node, draft)),
        reader.checked_labels(&node["labels"]),
    );
    let needed = reader.integer(&node["needed"], 0..=MOST_PODS).unwrap_or(1);
    let (startup, volume) = (
        distribution(&node["startup"], reader),
        volume(&node["volume"], reader),
    );
    let budget = node["disruptionBudget"]
        .is_given()
        .then(|| budget_rule(reader.section(&node["disruptionBudget"]), reader));
    for index in 0..count.unwrap_or(1) {
        let name: Name = count.map_or(name.clone(), |_| {
            smol_str::format_smolstr!("{name}-{index}")
        });
        let labels: Labels = [(Name::new_static("app"), name.clone())]
            .into_iter()
            .chain(more_labels.iter().cloned())
            .collect();
        let spreads = matches!(
            controller,
            Controller::ReplicaSet | Controller::StatefulSet(_)
        );
        if let Some(rule) = budget {
            let selector = Some(Selector::from(&labels));
            draft.scenario.budgets.push(DisruptionBudget {
                namespace: namespace.clone(),
                name: name.clone(),
                selector,
                rule,
                always_allow_unhealthy: false,
            });
        }
        let owner_selector = if spreads {
            Selector::from(&labels)
        } else {
            Selector::default()
        };
        let template = draft.add_template(PodTemplate {
            namespace: namespace.clone(),
            labels,
            owner_selector,
            deletion_cost: 0,
            spec: spec.clone(),
        });
        let id = WorkloadName {
            kind: Name::new_static(kind),
            namespace: namespace.clone(),
            name,
        };
        let mut workload = Workload {
            needed,
            startup,
            ..Workload::new(id, controller, replicas, template)
        };
        match (&volume, controller) {
            (None, _) => {}
            (Some(volume), Controller::StatefulSet(_)) => {
                workload.claim_templates.push(volume.clone())
            }
            (Some(volume), _) => {
                workload.volumes.push(draft.scenario.volumes.len());
                draft.scenario.volumes.push(Volume {
                    name: format!("data-{}", workload.id.name).into(),
                    ..volume.clone()
                });
            }
        }
        draft.add_workload(workload, reader.location(node.at), false);
    }
}

/// Also gives the replicas.
fn controller(kind: &str, node: &Node, reader: &Reader) -> (Controller, u32) {
    let kinds_of_keys = [
        ("podManagementPolicy", "StatefulSet"),
        ("minReadySeconds", "StatefulSet"),
        ("podReplacementPolicy", "Job"),
        ("podFailurePolicy", "Job"),
        ("backoffLimit", "Job"),
    ];
    for (key, own_kind) in kinds_of_keys
        .into_iter()
        .filter(|(key, own_kind)| node[*key].is_given() && kind != *own_kind)
    {
        reader.error(
            &node[key],
            format!("`{key}` is for a {own_kind}, and this is a {kind}"),
            "remove it, or change `kind`",
        );
    }
    let replicas = reader.integer(&node["replicas"], 0..=MOST_PODS);
    match (kind, replicas) {
        ("DaemonSet", Some(_)) => reader.error(
            &node["replicas"],
            "a DaemonSet has one pod on each node, and no replicas",
            "remove this",
        ),
        ("Pod", Some(2..)) => reader.error(
            &node["replicas"],
            "a Pod is one pod",
            "use `count` for several",
        ),
        _ => {}
    }
    let controller = match kind {
        "StatefulSet" => Controller::StatefulSet(stateful_set_spec(node, reader)),
        "DaemonSet" => return (Controller::DaemonSet, 0),
        "Job" => Controller::Job(job_spec(node, &Node::default(), reader)),
        "Pod" => Controller::Bare,
        _ => Controller::ReplicaSet,
    };
    (controller, replicas.unwrap_or(1))
}

fn spec(node: &Node, draft: &Draft) -> PodSpec {
    let (reader, scenario) = (draft.reader, &draft.scenario);
    let port = |node| {
        Some(HostPort {
            port: reader.integer(node, 1..=u16::MAX)?,
            protocol: "TCP".into(),
            address: None,
        })
    };
    check_units(&node["requests"], reader);
    let spec = PodSpec {
        demand: Demand::of_container(&reader.quantities(&node["requests"])),
        containers: 1,
        host_ports: reader
            .list(&node["hostPorts"])
            .iter()
            .filter_map(port)
            .collect(),
        has_empty_dir: reader.boolean(&node["emptyDir"]).unwrap_or(false),
        ..placement::read(node, reader)
    };
    let names = || {
        scenario
            .nodes
            .iter()
            .map(|node| node.name.as_str())
            .chain(scenario.hosts.iter().map(|host| host.name.as_str()))
    };
    if let Some(name) = spec
        .node_name
        .as_ref()
        .filter(|name| names().all(|known| known != *name) && !reader.has_errors())
    {
        reader.error(
            &node["nodeName"],
            format!("there is no node called `{name}`"),
            evictsim_model::words::suggestion(name, names()),
        );
    }
    spec
}

fn volume(node: &Node, reader: &Reader) -> Option<Volume> {
    let (single_attach, pin) = match reader.one_of(node, "a kind of volume", VOLUMES)? {
        "zonal" => (true, VolumePin::OnFirstUse(ZONE_LABEL.into())),
        "regional" => (true, VolumePin::Anywhere),
        "local" => (false, VolumePin::OnFirstUse(HOSTNAME_LABEL.into())),
        _ => (false, VolumePin::Anywhere),
    };
    Some(Volume {
        name: "data".into(),
        single_attach,
        pin,
    })
}
