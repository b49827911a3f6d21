//! Strategic-merge patches, after `pkg/util/strategicpatch` in `k8s.io/apimachinery`.

use crate::syntax::{Node, Value};

const DIRECTIVE: &str = "$patch";

/// How a patch's lists meet those that are there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lists {
    /// Those that the API gives a key are merged by it.
    ByKey,
    /// As for a custom resource, whose API gives none.
    Replace,
}

pub fn merge(target: &mut Node, patch: &Node, lists: Lists) {
    if !patch.is_map() || !target.is_map() || patch[DIRECTIVE].is("replace") {
        *target = without_directives(patch);
        return;
    }
    if let (Value::List(kept), Value::Map(entries)) =
        (&patch["$retainKeys"].value, &mut target.value)
    {
        entries.retain(|(key, _)| kept.iter().any(|own| own.is(&key.text)));
    }
    for (key, value) in patch.entries() {
        let field = key.text.as_str();
        let merge_key = merge_key(field, value).filter(|_| lists == Lists::ByKey);
        match (target.get_mut(field), merge_key) {
            _ if field.starts_with('$') => {}
            _ if value.is_null() || is_deletion(value) => target.remove(field),
            (Some(list), Some(key)) => merge_list(list, value, key),
            (Some(old), None) => merge(old, value, lists),
            (None, _) => target.set(field, without_directives(value)),
        }
    }
}

pub fn is_deletion(patch: &Node) -> bool {
    patch[DIRECTIVE].is("delete")
}

/// The `patchMergeKey` of the lists that are read.
fn merge_key(field: &str, list: &Node) -> Option<&'static str> {
    if !matches!(list.value, Value::List(_)) {
        return None;
    }
    let is_of_service = || list.items().iter().any(|own| own.has_key("port"));
    match field {
        "containers" | "initContainers" | "volumes" | "schedulingGates" | "resourceClaims" => {
            Some("name")
        }
        "topologySpreadConstraints" => Some("topologyKey"),
        "ports" if is_of_service() => Some("port"),
        "ports" => Some("containerPort"),
        _ => None,
    }
}

/// New members go before those that were there.
fn merge_list(target: &mut Node, patch: &Node, key: &str) {
    let is_replaced = patch.items().iter().any(is_order_to_replace);
    let (Value::List(old), false) = (&mut target.value, is_replaced) else {
        *target = without_directives(patch);
        return;
    };
    let mut new = Vec::new();
    for member in patch.items() {
        let is_its = |own: &Node| own[key].text() == member[key].text();
        if is_deletion(member) {
            old.retain(|own| !is_its(own));
        } else if let Some(own) = old.iter_mut().find(|own| is_its(own)) {
            merge(own, member, Lists::ByKey);
        } else {
            new.push(without_directives(member));
        }
    }
    old.splice(0..0, new);
}

fn is_order_to_replace(member: &Node) -> bool {
    member[DIRECTIVE].is("replace") && member.entries().len() == 1
}

/// What a patch gives where there was nothing.
pub fn without_directives(patch: &Node) -> Node {
    let value = match &patch.value {
        Value::List(members) => {
            let members = members.iter();
            let kept = members.filter(|own| !is_deletion(own) && !is_order_to_replace(own));
            Value::List(kept.map(without_directives).collect())
        }
        Value::Map(entries) => {
            let kept = entries.iter().filter(|(key, own)| {
                !key.text.starts_with('$') && own.is_given() && !is_deletion(own)
            });
            let kept = kept.map(|(key, own)| (key.clone(), without_directives(own)));
            Value::Map(kept.collect())
        }
        other @ (Value::Null | Value::Scalar { .. }) => other.clone(),
    };
    let at = patch.at;
    Node { at, value }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;
    use crate::syntax::Pos;

    fn merged(target: &Json, patch: Json, lists: Lists) -> Json {
        let mut target = Node::from_json(target, Pos::default());
        merge(&mut target, &Node::from_json(&patch, Pos::default()), lists);
        target.to_json()
    }

    #[test]
    fn maps_are_merged_and_null_removes() {
        let target = json!({"a": {"b": 1, "c": 2}, "d": 3});
        for (patch, expected) in [
            (
                json!({"a": {"b": null, "e": 4}}),
                json!({"a": {"c": 2, "e": 4}, "d": 3}),
            ),
            (
                json!({"a": {"$patch": "replace", "e": 4}}),
                json!({"a": {"e": 4}, "d": 3}),
            ),
            (json!({"a": {"$patch": "delete"}}), json!({"d": 3})),
            (
                json!({"a": {"$retainKeys": ["b"]}}),
                json!({"a": {"b": 1}, "d": 3}),
            ),
        ] {
            assert_eq!(merged(&target, patch, Lists::ByKey), expected);
        }
    }

    #[test]
    fn a_list_is_merged_only_if_it_has_a_key() {
        let (a, b) = (json!({"name": "a", "image": "1"}), json!({"name": "b"}));
        let target = json!({"containers": [a], "tolerations": [a]});
        let with = |field: &str, list: Json, lists| {
            merged(&target, json!({field: list}), lists)[field].clone()
        };
        assert_eq!(with("containers", json!([b]), Lists::ByKey), json!([b, a]));
        assert_eq!(with("containers", json!([b]), Lists::Replace), json!([b]));
        assert_eq!(with("tolerations", json!([b]), Lists::ByKey), json!([b]));
        for (patch, expected) in [
            (
                json!([{"name": "a", "x": 2}]),
                json!([{"name": "a", "image": "1", "x": 2}]),
            ),
            (json!([{"name": "a", "$patch": "delete"}]), json!([])),
            (json!([{"$patch": "replace"}, b]), json!([b])),
        ] {
            assert_eq!(with("containers", patch, Lists::ByKey), expected);
        }
    }
}
