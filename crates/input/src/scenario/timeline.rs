//! `timeline`.

use evictsim_model::{
    Action, Controller, Drain, FIXED_HOST_LABELS, Fault, Name, NodeAction, Note, Pressure, Reclaim,
    Rolling, Span, Step, spelled,
};

use super::identity::{Identities, describe};
use super::pools::MOST_NODES;
use super::target::TARGET;
use super::workloads::MOST_PODS;
use crate::draft::Draft;
use crate::kube::tolerations::{TOLERATION, toleration};
use crate::reader::Reader;
use crate::shape::Shape::{self, Boolean, Choice, Duration, Fields, Integer, Map, Text};
use crate::shape::{Field, optional, required};
use crate::syntax::Node;

spelled! {
    enum Verb {
        Disconnect = "disconnect",
        Crash = "crash",
        NotReady = "not-ready",
        Pressure = "pressure",
        Recover = "recover",
        Taint = "taint",
        Untaint = "untaint",
        Cordon = "cordon",
        Uncordon = "uncordon",
        Drain = "drain",
        DeleteNode = "delete-node",
        Reclaim = "reclaim",
        Shutdown = "shutdown",
        RemoveWorker = "remove-worker",
        ReplaceWorker = "replace-worker",
        Scale = "scale",
        Tolerate = "tolerate",
        Untolerate = "untolerate",
        ForceDelete = "force-delete",
        StopManager = "stop-controller-manager",
        StartManager = "start-controller-manager",
        Resize = "resize",
        Rebalance = "rebalance",
        AssignHost = "assign-host",
        LabelHost = "label-host",
        AttachHost = "attach-host",
        ReloadHost = "reload-host",
        OutOfStock = "out-of-stock",
        InStock = "in-stock",
    }
}

impl Verb {
    fn chooses_nodes(self) -> bool {
        self <= Verb::ReplaceWorker
    }

    /// The keys that it needs and those that it may have, besides those that choose nodes.
    fn keys(self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Verb::Disconnect
            | Verb::Crash
            | Verb::NotReady
            | Verb::Cordon
            | Verb::Shutdown
            | Verb::StopManager => (&[], &["for"]),
            Verb::Recover
            | Verb::Uncordon
            | Verb::DeleteNode
            | Verb::RemoveWorker
            | Verb::ReplaceWorker
            | Verb::StartManager => (&[], &[]),
            Verb::Pressure => (&["condition"], &["for"]),
            Verb::Taint => (&["taint"], &["for"]),
            Verb::Untaint => (&["taint"], &[]),
            Verb::Drain => (&[], &["for", "timeout", "deleteEmptyDirData", "rolling"]),
            Verb::Reclaim => (&[], &["for", "notice", "drain"]),
            Verb::Scale => (&["workload", "replicas"], &[]),
            Verb::Tolerate | Verb::Untolerate => (&["workload", "toleration"], &[]),
            Verb::ForceDelete => (&["workload"], &[]),
            Verb::Resize => (&["pool", "perZone"], &[]),
            Verb::Rebalance => (&["pool"], &[]),
            Verb::AssignHost => (&["host", "pool"], &["zone"]),
            Verb::LabelHost => (&["host", "labels"], &[]),
            Verb::AttachHost => (&["host"], &["labels", "zone", "allocatable"]),
            Verb::ReloadHost => (&["host"], &[]),
            Verb::OutOfStock => (&[], &["for", "zone", "pool"]),
            Verb::InStock => (&[], &["zone", "pool"]),
        }
    }
}

/// The keys that a failure shares.
pub const FAULT_OPTIONS: &[Field] = &[
    optional("condition", Choice(Pressure::NAMES), "For pressure."),
    optional(
        "notice",
        Duration,
        "For reclaim: how long before the machine goes. Default 2m.",
    ),
    optional(
        "drain",
        Boolean,
        "For reclaim: whether the node is drained on notice. Default true.",
    ),
];

pub const STEP: Shape = Fields(&[
    &[
        optional("name", Text, "Lets --set find this step."),
        required("at", Duration, "When, such as 1m."),
        required(
            "action",
            Choice(Verb::NAMES),
            "What is done, such as crash.",
        ),
        optional("for", Duration, "Undoes the action after this long."),
        optional("taint", Text, "For taint and untaint: key[=value]:Effect."),
        optional(
            "timeout",
            Duration,
            "For drain: gives up on a node after this long.",
        ),
        optional("deleteEmptyDirData", Boolean, "For drain. Default false."),
        optional(
            "rolling",
            Fields(&[&[
                optional("atATime", Integer, "Default 1."),
                optional(
                    "downFor",
                    Duration,
                    "How long each node is off after its drain. Default 0s.",
                ),
            ]]),
            "For drain: cordons, drains, restarts and uncordons a few nodes at a time.",
        ),
        optional("workload", Text, "Its name, or Kind/namespace/name."),
        optional("replicas", Integer, "For scale."),
        optional("toleration", TOLERATION, "For tolerate and untolerate."),
        optional("perZone", Integer, "For resize."),
        optional("host", Text, "For the host actions."),
        optional(
            "labels",
            Map(&Text),
            "For label-host, where null removes a label; and for attach-host of a new host.",
        ),
        optional("allocatable", Map(&Text), "For attach-host of a new host."),
    ],
    TARGET,
    FAULT_OPTIONS,
]);

pub fn read(list: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    let mut identities = Identities::of(list);
    for node in reader.sections(list) {
        let (at, lasting) = (reader.time(&node["at"]), reader.span(&node["for"]));
        let Some(verb) = reader.choice::<Verb>(&node["action"], "an action") else {
            continue;
        };
        check_keys(verb, node, reader);
        if at.is_some_and(|at| at > draft.scenario.end()) {
            reader.warn(
                &node["at"],
                "this step comes after the scenario's end, so it never happens",
                "lengthen `duration`",
            );
        }
        for action in actions(verb, node, draft).into_iter().flatten() {
            let identity = identity(verb, &action, node, &mut identities, draft);
            draft.scenario.timeline.extend(at.map(|at| Step {
                identity,
                at,
                action,
                lasting,
                location: reader.location(node.at),
            }));
        }
    }
}

fn identity(
    verb: Verb,
    action: &Action,
    node: &Node,
    identities: &mut Identities,
    draft: &Draft,
) -> Name {
    let name = node["name"].text().cloned();
    let Action::OnNodes(target, _) = action else {
        return name.unwrap_or_else(|| verb.name().into());
    };
    let description = describe(node, target, &draft.scenario.pools).into();
    // A step that takes all its nodes draws nothing, so it must not renumber those that do.
    if target.thinning.is_some() {
        identities.claim(name, description)
    } else {
        name.unwrap_or(description)
    }
}

fn check_keys(verb: Verb, node: &Node, reader: &Reader) {
    let (needed, allowed) = verb.keys();
    for key in needed.iter().filter(|key| node[**key].is_null()) {
        reader.error(node, format!("the action {verb} needs `{key}`"), "add it");
    }
    let is_its_own = |key: &str| {
        ["name", "at", "action"]
            .iter()
            .chain(needed)
            .chain(allowed)
            .any(|own| *own == key)
            || verb.chooses_nodes() && TARGET.iter().any(|field| field.key == key)
    };
    for (key, _) in node.entries().iter().filter(|(key, value)| {
        value.is_given()
            && !is_its_own(&key.text)
            && STEP.fields().any(|field| key.text == field.key)
    }) {
        let message = match key.text.as_str() {
            "for" => format!("the action {verb} cannot be undone, so it takes no `for`"),
            other => format!("the action {verb} takes no `{other}`"),
        };
        reader.add_at(key.at, Note::error(message).help("remove it"));
    }
}

/// An action on a group of hosts may be one for each.
fn actions(verb: Verb, node: &Node, draft: &mut Draft) -> Option<Vec<Action>> {
    let reader = draft.reader;
    if verb.chooses_nodes() {
        return Some(vec![Action::OnNodes(
            draft.target(node),
            node_action(verb, node, reader)?,
        )]);
    }
    let (workload, pool, hosts) = (
        draft.workload(&node["workload"]),
        draft.pool(&node["pool"]),
        draft.hosts(&node["host"]),
    );
    let given_toleration = || {
        reader
            .section(&node["toleration"])
            .is_map()
            .then(|| toleration(&node["toleration"], reader))
    };
    Some(vec![match verb {
        Verb::Scale => {
            let (spec, replicas) = (
                &draft.scenario.workloads[workload?],
                reader.integer(&node["replicas"], 0..=MOST_PODS)?,
            );
            if matches!(
                spec.controller,
                Controller::DaemonSet | Controller::Bare | Controller::Mirror
            ) {
                reader.error(
                    &node["workload"],
                    format!("{} cannot be scaled", spec.id),
                    "only Deployments, StatefulSets and Jobs have replicas",
                );
            }
            Action::Scale {
                workload: workload?,
                replicas,
            }
        }
        Verb::Tolerate => Action::Tolerate {
            workload: workload?,
            toleration: given_toleration()?,
        },
        Verb::Untolerate => {
            reader.refused(
                &node["action"],
                "Kubernetes forbids removing a toleration from a running pod; here it is removed",
                "on a real cluster, delete the pod instead",
            );
            Action::Untolerate {
                workload: workload?,
                toleration: given_toleration()?,
            }
        }
        Verb::ForceDelete => Action::ForceDelete {
            workload: workload?,
        },
        Verb::StopManager => Action::StopControllerManager,
        Verb::StartManager => Action::StartControllerManager,
        Verb::Resize => {
            let per_zone = reader.integer(
                &node["perZone"],
                0..=MOST_NODES / draft.scenario.pools[pool?].zones.len().max(1) as u32,
            )?;
            Action::Resize {
                pool: pool?,
                per_zone,
            }
        }
        Verb::Rebalance => Action::Rebalance { pool: pool? },
        Verb::AssignHost => return assignments(node, hosts?, pool?, draft),
        Verb::LabelHost => {
            for (key, _) in reader
                .map(&node["labels"])
                .iter()
                .filter(|(key, _)| FIXED_HOST_LABELS.contains(&key.text.as_str()))
            {
                let message = format!(
                    "the host label `{}` is set on attachment, and can be neither edited nor removed",
                    key.text
                );
                reader.add_at(
                    key.at,
                    Note::error(message).help("describe another host instead"),
                );
            }
            let labels: Vec<_> = node["labels"]
                .entries()
                .iter()
                .map(|(key, value)| (key.text.clone(), reader.text(value)))
                .collect();
            return Some(
                hosts?
                    .into_iter()
                    .map(|host| Action::LabelHost {
                        host,
                        labels: labels.clone(),
                    })
                    .collect(),
            );
        }
        Verb::AttachHost => Action::AttachHost { hosts: hosts? },
        Verb::ReloadHost => Action::ReloadHost { hosts: hosts? },
        _ => Action::Stock {
            zone: draft.zone(&node["zone"]),
            pool,
            available: verb == Verb::InStock,
        },
    }])
}

fn assignments(node: &Node, hosts: Vec<usize>, pool: usize, draft: &Draft) -> Option<Vec<Action>> {
    let given = &draft.scenario.pools[pool];
    if given.host_labels.is_none() {
        draft.reader.error(
            &node["pool"],
            format!("pool {} does not take hosts", given.name),
            "give it `hostLabels`",
        );
    }
    let zones = given
        .zones
        .iter()
        .map(|zone| zone.name.as_deref().unwrap_or_default());
    let zone = draft
        .reader
        .parsed(&node["zone"], "a zone of this pool", |name| {
            zones
                .clone()
                .position(|own| own == name)
                .ok_or_else(|| evictsim_model::words::suggestion(name, zones))
        });
    Some(
        hosts
            .into_iter()
            .map(|host| Action::AssignHost { host, pool, zone })
            .collect(),
    )
}

fn node_action(verb: Verb, node: &Node, reader: &Reader) -> Option<NodeAction> {
    Some(match verb {
        Verb::Disconnect => NodeAction::Fault(Fault::Disconnect),
        Verb::Crash => NodeAction::Fault(Fault::Crash),
        Verb::NotReady => NodeAction::Fault(Fault::NotReady),
        Verb::Pressure => NodeAction::Fault(Fault::Pressure(
            reader.choice(&node["condition"], "a pressure condition")?,
        )),
        Verb::Recover => NodeAction::Recover,
        Verb::Taint => NodeAction::Taint(reader.taint(&node["taint"])?),
        Verb::Untaint => {
            NodeAction::Untaint(reader.parsed(&node["taint"], "a valid taint", |text| {
                text.trim_end_matches('-').parse()
            })?)
        }
        Verb::Cordon => NodeAction::Cordon,
        Verb::Uncordon => NodeAction::Uncordon,
        Verb::Drain => NodeAction::Drain(drain(node, reader)),
        Verb::DeleteNode => NodeAction::DeleteNode,
        Verb::Reclaim => NodeAction::Reclaim(reclaim(node, reader)),
        Verb::Shutdown => NodeAction::Shutdown,
        Verb::RemoveWorker => NodeAction::RemoveWorker,
        _ => NodeAction::ReplaceWorker,
    })
}

fn drain(node: &Node, reader: &Reader) -> Drain {
    let rolling = reader.section(&node["rolling"]);
    Drain {
        // To kubectl, a timeout of zero is none.
        timeout: reader
            .span(&node["timeout"])
            .filter(|timeout| *timeout > Span::ZERO),
        delete_empty_dir_data: reader.boolean(&node["deleteEmptyDirData"]).unwrap_or(false),
        rolling: rolling.is_given().then(|| Rolling {
            at_a_time: reader
                .integer(&rolling["atATime"], 1..=MOST_NODES)
                .unwrap_or(1),
            down_for: reader.span(&rolling["downFor"]).unwrap_or_default(),
        }),
    }
}

pub fn reclaim(node: &Node, reader: &Reader) -> Reclaim {
    Reclaim {
        notice: reader.span(&node["notice"]).unwrap_or(Span::secs(120)),
        drain: reader.boolean(&node["drain"]).unwrap_or(true),
    }
}
