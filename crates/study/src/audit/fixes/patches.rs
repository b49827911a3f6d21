//! Strategic-merge patches, as `kubectl patch` and Kustomize take them.

use evictsim_model::{
    Effect, Name, Requirement, Selector, SelectorOperator, SpreadConstraint, Toleration,
    TolerationOperator,
};
use serde_json::{Map, Value, json};

use super::result::Patch;

/// `None` for a kind that cannot be patched so.
fn api_version(kind: &str) -> Option<&'static str> {
    match kind {
        "Deployment" | "StatefulSet" | "ReplicaSet" => Some("apps/v1"),
        "ReplicationController" => Some("v1"),
        "Rollout" => Some("argoproj.io/v1alpha1"),
        "PodDisruptionBudget" => Some("policy/v1"),
        "HorizontalPodAutoscaler" => Some("autoscaling/v2"),
        _ => None,
    }
}

pub fn can_patch(kind: &str) -> bool {
    api_version(kind).is_some()
}

pub fn patch([kind, namespace, name]: [&str; 3], keeper: Option<&Name>, spec: Value) -> Patch {
    Patch {
        object: format!("{kind}/{namespace}/{name}"),
        owned_by: keeper.map(Name::to_string),
        patch: json!({
            "apiVersion": api_version(kind),
            "kind": kind,
            "metadata": {"name": name, "namespace": namespace},
            "spec": spec,
        }),
    }
}

pub fn of_pods(key: &str, value: Value) -> Value {
    json!({"template": {"spec": {key: value}}})
}

/// One for each object, in the order in which they first come. Each list in a later patch is whole,
/// so it stands in for an earlier one.
pub fn one_for_each_object<'p>(patches: impl Iterator<Item = &'p Patch>) -> Vec<Patch> {
    let mut all: Vec<Patch> = Vec::new();
    for patch in patches {
        match all.iter_mut().find(|own| own.object == patch.object) {
            Some(earlier) => overlay(&mut earlier.patch, &patch.patch),
            None => all.push(patch.clone()),
        }
    }
    all
}

fn overlay(earlier: &mut Value, later: &Value) {
    match (earlier, later) {
        (Value::Object(earlier), Value::Object(later)) => {
            for (key, value) in later {
                overlay(earlier.entry(key).or_insert(Value::Null), value);
            }
        }
        (earlier, later) => earlier.clone_from(later),
    }
}

/// kubectl merges this list by one key and Kustomize by two, so one that `replaces` another says
/// so. A custom resource's lists are replaced anyway, and it would refuse the directive.
pub fn spread(rules: &[SpreadConstraint], replaces: bool, kind: &str) -> Value {
    let directive = (replaces && kind != "Rollout").then(|| json!({"$patch": "replace"}));
    let list = rules.iter().map(spread_rule).chain(directive).collect();
    of_pods("topologySpreadConstraints", list)
}

fn spread_rule(rule: &SpreadConstraint) -> Value {
    without_nulls(json!({
        "topologyKey": rule.topology_key.as_str(),
        "maxSkew": rule.max_skew,
        "whenUnsatisfiable": if rule.hard { "DoNotSchedule" } else { "ScheduleAnyway" },
        "minDomains": (rule.min_domains > 1).then_some(rule.min_domains),
        "nodeAffinityPolicy": (!rule.honors_affinity).then_some("Ignore"),
        "nodeTaintsPolicy": rule.honors_taints.then_some("Honor"),
        "labelSelector": rule.selector.as_ref().map(selector),
        "matchLabelKeys": texts(&rule.match_label_keys),
    }))
}

fn selector(selector: &Selector) -> Value {
    let (mut labels, mut expressions) = (Map::new(), Vec::new());
    for Requirement {
        key,
        operator,
        values,
    } in selector.requirements()
    {
        match (operator, &values[..]) {
            (SelectorOperator::In, [value]) if !labels.contains_key(key.as_str()) => {
                labels.insert(key.to_string(), value.as_str().into());
            }
            _ => expressions.push(without_nulls(
                json!({"key": key.as_str(), "operator": operator.name(), "values": texts(values)}),
            )),
        }
    }
    without_nulls(json!({
        "matchLabels": (!labels.is_empty()).then_some(labels),
        "matchExpressions": (!expressions.is_empty()).then_some(expressions),
    }))
}

/// This list is never merged.
pub fn tolerations(all: &[Toleration]) -> Value {
    let written = all.iter().map(|own| {
        let has_value = own.operator != TolerationOperator::Exists;
        without_nulls(json!({
            "key": (!own.key.is_empty()).then_some(own.key.as_str()),
            "operator": own.operator.name(),
            "value": has_value.then_some(own.value.as_str()),
            "effect": own.effect.map(Effect::name),
            "tolerationSeconds": own.seconds,
        }))
    });
    of_pods("tolerations", written.collect())
}

fn texts(names: &[Name]) -> Option<Vec<&str>> {
    (!names.is_empty()).then(|| names.iter().map(Name::as_str).collect())
}

fn without_nulls(mut map: Value) -> Value {
    if let Value::Object(entries) = &mut map {
        entries.retain(|_, value| !value.is_null());
    }
    map
}
