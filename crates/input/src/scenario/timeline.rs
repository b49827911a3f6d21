//! `timeline`.

use evictsim_model::{
    Action, CapacityType, Name, NodeAction, NodeSpec, Note, OnTimeout, Pressure, Provider, Step,
};

use super::actions::Verb;
use super::identity::{Identities, describe};
use super::target::TARGET;
use crate::draft::Draft;
use crate::kube::tolerations::TOLERATION;
use crate::reader::Reader;
use crate::shape::Shape::{self, Boolean, Choice, Duration, Fields, Integer, Map, Text};
use crate::shape::{Field, optional, required};
use crate::syntax::Node;

/// The keys that every step takes.
const COMMON_KEYS: [&str; 3] = ["name", "at", "action"];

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
        optional(
            "surge",
            Text,
            "For upgrade: new nodes ahead of the old, as a count or a percentage. Default 1.",
        ),
        optional(
            "unavailable",
            Text,
            "For upgrade: old nodes that go ahead of the new. Default 0.",
        ),
        optional(
            "drainTimeout",
            Duration,
            "For upgrade, for each node. Default 1h.",
        ),
        optional(
            "onTimeout",
            Choice(OnTimeout::NAMES),
            "For upgrade. Default fail.",
        ),
        optional(
            "provider",
            Choice(Provider::NAMES),
            "For upgrade: whose steps and defaults it takes.",
        ),
        optional(
            "reported",
            Boolean,
            "For out-of-stock: whether the cloud says so when asked. Default false.",
        ),
        optional("instanceType", Text, "For out-of-stock and in-stock."),
        optional(
            "capacityType",
            Choice(CapacityType::NAMES),
            "For out-of-stock and in-stock.",
        ),
        optional("workload", Text, "Its name, or Kind/namespace/name."),
        optional("replicas", Integer, "For scale."),
        optional(
            "cpu",
            Text,
            "For load: the demand on all the workload's pods together.",
        ),
        optional(
            "requests",
            Map(&Text),
            "For rollout: the amounts that the new pods change.",
        ),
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
        let at = reader.time(&node["at"]);
        let lasting = reader.span(&node["for"]);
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
        for action in verb.read(node, draft).unwrap_or_default() {
            check_supply(&action, node, draft);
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

fn check_supply(action: &Action, node: &Node, draft: &Draft) {
    let (reader, scenario) = (draft.reader, &draft.scenario);
    match action {
        Action::OnNodes(_, NodeAction::Drift) if scenario.karpenter.is_none() => reader.warn(
            &node["action"],
            "only Karpenter acts on drift, and it is not on",
            "add `karpenter: {}`, or use the action upgrade",
        ),
        Action::OnNodes(target, NodeAction::Upgrade(_)) => {
            let is_chosen = |own: &&NodeSpec| target.pool.is_none_or(|pool| own.pool == Some(pool));
            reader.add_all(scenario.assumption_of_boot(scenario.nodes.iter().filter(is_chosen)));
        }
        _ => {}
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
    verb.check_needs(node, reader);
    for (key, value) in node.entries() {
        // A key that no action has is left to the check of the shape.
        let is_known = STEP.field(&key.text).is_some();
        if value.is_given() && is_known && !takes(verb, &key.text) {
            let message = match key.text.as_str() {
                "for" => format!("the action {verb} cannot be undone, so it takes no `for`"),
                other => format!("the action {verb} takes no `{other}`"),
            };
            reader.add_at(key.at, Note::error(message).help("remove it"));
        }
    }
}

fn takes(verb: Verb, key: &str) -> bool {
    let rules = verb.rules();
    COMMON_KEYS.contains(&key)
        || rules.has_key(key)
        || rules.chooses_nodes() && TARGET.iter().any(|field| field.key == key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_of_the_actions_are_those_of_a_step() {
        for verb in Verb::ALL {
            let rules = verb.rules();
            for key in rules.needs.iter().chain(rules.may_have) {
                assert!(STEP.field(key).is_some(), "{verb}: {key}");
            }
        }
        for field in STEP.fields() {
            assert!(
                Verb::ALL.iter().any(|verb| takes(*verb, field.key)),
                "{}",
                field.key
            );
        }
    }
}
