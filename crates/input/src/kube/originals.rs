//! The objects that a patch can change, as they were written.

use std::collections::BTreeMap;
use std::sync::Arc;

use evictsim_model::Name;
use serde_json::Value as Json;

use super::kinds::Kind;
use super::meta::Meta;
use super::scope::Scope;
use crate::syntax::{Node, Pos, Value};

/// By kind, name and namespace. Each is JSON, which takes a tenth of a tree's memory.
#[derive(Clone, Default)]
pub struct Originals(BTreeMap<[Name; 3], Arc<str>>);

impl Originals {
    pub fn keep(&mut self, kind: Kind, meta: &Meta, object: &Node) {
        let is_made_by_another = matches!(kind, Kind::ReplicaSet) && meta.owner.is_some();
        if !kind.can_be_patched() || is_made_by_another {
            return;
        }
        let mut kept = serde_json::Map::new();
        for (key, scope) in [("metadata", Scope::Metadata), ("spec", Scope::Spec)] {
            kept.insert(key.into(), within(scope, &object[key]));
        }
        // A PriorityClass has no spec.
        for key in ["apiVersion", "value", "globalDefault", "preemptionPolicy"] {
            kept.insert(key.into(), object[key].to_json());
        }
        kept.retain(|_, value| !value.is_null());
        let key = [&meta.kind, &meta.name, &meta.namespace].map(Name::clone);
        self.0.insert(key, Json::Object(kept).to_string().into());
    }

    /// The namespaces that have such an object.
    pub fn namespaces_of(&self, kind: &str, name: &str) -> Vec<&Name> {
        let from = self.0.range([kind.into(), name.into(), Name::default()]..);
        let namesakes = from.take_while(|([own_kind, own, _], _)| own_kind == kind && own == name);
        namesakes.map(|([.., namespace], _)| namespace).collect()
    }

    /// All of it stands at `at`.
    pub fn get(&self, kind: &str, namespace: &str, name: &str, at: Pos) -> Option<Node> {
        let text = self.0.get(&[kind, name, namespace].map(Name::from))?;
        Some(Node::from_json(&serde_json::from_str(text).ok()?, at))
    }
}

/// Without the fields that are never read, among which are the secrets.
fn within(scope: Scope, node: &Node) -> Json {
    match &node.value {
        Value::List(items) => items.iter().map(|own| within(scope, own)).collect(),
        Value::Map(entries) => {
            let read = entries.iter().filter_map(|(key, own)| {
                Some((key.text.as_str(), within(scope.of_field(&key.text)?, own)))
            });
            read.collect()
        }
        Value::Null | Value::Scalar { .. } => node.to_json(),
    }
}
