//! A controller's strategy for updates. A scenario's `workloads` have the same keys.

use evictsim_model::{Amount, Controller, Span, Strategy, Updates};

use crate::reader::Reader;
use crate::shape::Shape::{Choice, Fields, Integer, Text};
use crate::shape::{Field, optional};
use crate::syntax::Node;

const OF_DEPLOYMENTS: &[&str] = &["RollingUpdate", "Recreate"];
const OF_OTHERS: &[&str] = &["RollingUpdate", "OnDelete"];
const AS_IN_KUBERNETES: &str = "As in Kubernetes.";
const SURGE: Field = optional("maxSurge", Text, "A count or a percentage.");
const UNAVAILABLE: Field = optional("maxUnavailable", Text, "A count or a percentage.");
const PARTITION: Field = optional("partition", Integer, "Of a StatefulSet.");

const STRATEGY: Field = optional(
    "strategy",
    Fields(&[&[
        optional("type", Choice(OF_DEPLOYMENTS), "Default RollingUpdate."),
        optional(
            "rollingUpdate",
            Fields(&[&[SURGE, UNAVAILABLE]]),
            "Default 25% each.",
        ),
    ]]),
    "Of a Deployment, as in Kubernetes.",
);

pub const UPDATES: &[Field] = &[
    STRATEGY,
    optional(
        "updateStrategy",
        Fields(&[&[
            optional("type", Choice(OF_OTHERS), "Default RollingUpdate."),
            optional(
                "rollingUpdate",
                Fields(&[&[SURGE, UNAVAILABLE, PARTITION]]),
                AS_IN_KUBERNETES,
            ),
        ]]),
        "Of a StatefulSet or a DaemonSet, as in Kubernetes.",
    ),
    optional("minReadySeconds", Integer, AS_IN_KUBERNETES),
    optional("progressDeadlineSeconds", Integer, AS_IN_KUBERNETES),
];

/// What `spec` leaves out stays as in `before`, but a strategy is replaced whole.
pub fn read(
    kind: &str,
    controller: Controller,
    before: Updates,
    spec: &Node,
    reader: &Reader,
) -> Updates {
    let usual = Updates::defaults(kind, controller).strategy;
    let strategy = match kind {
        "Deployment" => of_deployment(&spec["strategy"], usual, reader),
        "Rollout" => of_argo(&spec["strategy"], usual, reader),
        "StatefulSet" | "DaemonSet" => of_others(&spec["updateStrategy"], usual, reader),
        _ => None,
    };
    let seconds = |key| (reader.integer(&spec[key], 0..=i64::from(i32::MAX))).map(Span::secs);
    Updates {
        strategy: strategy.unwrap_or(before.strategy),
        min_ready: seconds("minReadySeconds").unwrap_or(before.min_ready),
        progress_deadline: seconds("progressDeadlineSeconds").unwrap_or(before.progress_deadline),
        is_paused: reader.boolean(&spec["paused"]).unwrap_or(before.is_paused),
    }
}

fn type_of(node: &Node, types: &[&'static str], reader: &Reader) -> Option<&'static str> {
    let given = Some(&reader.section(node)["type"]).filter(|own| !own.is(""))?;
    reader.one_of(given, "a strategy", types)
}

fn of_deployment(node: &Node, usual: Strategy, reader: &Reader) -> Option<Strategy> {
    match type_of(node, OF_DEPLOYMENTS, reader) {
        _ if node.is_null() => None,
        Some("Recreate") => Some(Strategy::Recreate),
        _ => Some(rolling(&node["rollingUpdate"], usual, reader)),
    }
}

/// With no steps, a canary is a rolling update. Blue-green keeps every old pod until the end.
fn of_argo(node: &Node, usual: Strategy, reader: &Reader) -> Option<Strategy> {
    if node.has_key("blueGreen") {
        return Some(Strategy::Rolling {
            surge: Amount::Percent(100),
            unavailable: Amount::Count(0),
        });
    }
    (node["canary"].is_given()).then(|| rolling(&node["canary"], usual, reader))
}

fn of_others(node: &Node, usual: Strategy, reader: &Reader) -> Option<Strategy> {
    let limits = &node["rollingUpdate"];
    Some(match (type_of(node, OF_OTHERS, reader), usual) {
        _ if node.is_null() => return None,
        (Some("OnDelete"), _) => Strategy::OnDelete,
        (Some(_), Strategy::ByOrdinal { .. }) if limits.is_null() => {
            Strategy::ByOrdinal { partition: None }
        }
        (_, Strategy::ByOrdinal { .. }) => {
            let given = reader.integer(&reader.section(limits)["partition"], 0..=u32::MAX);
            Strategy::ByOrdinal {
                partition: given.or(Some(0)),
            }
        }
        _ => rolling(limits, usual, reader),
    })
}

fn rolling(node: &Node, usual: Strategy, reader: &Reader) -> Strategy {
    let Strategy::Rolling { surge, unavailable } = usual else {
        return usual;
    };
    let node = reader.section(node);
    let surge = reader.amount(&node["maxSurge"]).unwrap_or(surge);
    let unavailable = reader
        .amount(&node["maxUnavailable"])
        .unwrap_or(unavailable);
    if surge.is_zero() && unavailable.is_zero() {
        let message = "Kubernetes refuses a maxSurge and a maxUnavailable that are both 0; here one \
                       pod may be unavailable";
        reader.refused(node, message, "raise one of them");
    }
    Strategy::Rolling { surge, unavailable }
}
