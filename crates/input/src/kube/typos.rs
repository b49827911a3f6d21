//! A manifest has not been through an API server, so a slip in a key that we read would go
//! unnoticed.

use evictsim_model::words::closest;
use evictsim_model::{Note, Severity};

use super::placement;
use crate::reader::Reader;
use crate::syntax::Node;

const POD_KEYS: &[&str] = &[
    "tolerations",
    "nodeSelector",
    "affinity",
    "topologySpreadConstraints",
    "priorityClassName",
    "initContainers",
];

/// `object` is what holds the pod spec.
pub fn check(object: &Node, spec: &Node, reader: &Reader) {
    for field in placement::CONSTRAINTS {
        field
            .shape
            .check(&spec[field.key], Severity::Refused, reader);
    }
    check_spelling(spec, POD_KEYS, reader);
    check_spelling(&object["spec"], &["replicas"], reader);
    for container in spec["containers"].items() {
        check_spelling(container, &["resources"], reader);
        check_spelling(&container["resources"], &["requests", "limits"], reader);
    }
    if object["spec"]["template"].is_null() {
        return;
    }
    for (key, _) in object["spec"].entries() {
        if POD_KEYS.contains(&key.text.as_str()) {
            let note = Note::new(Severity::Refused, format!("`{}` is ignored here", key.text));
            reader.add_at(key.at, note.help("move it under spec.template.spec"));
        }
    }
}

fn check_spelling(node: &Node, known: &[&str], reader: &Reader) {
    for (key, _) in node.entries() {
        if !known.contains(&key.text.as_str())
            && let Some(meant) = slip_for(&key.text, known)
        {
            let message = format!("unknown key `{}`, which is ignored", key.text);
            let note = Note::new(Severity::Refused, message);
            reader.add_at(key.at, note.help(format!("did you mean `{meant}`?")));
        }
    }
}

/// Stricter than [`closest`], since `known` are only a few of the words that are right.
pub fn slip_for<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    closest(word, known.iter().copied()).filter(|meant| meant.len().abs_diff(word.len()) <= 1)
}
