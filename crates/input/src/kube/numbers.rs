//! Numbers as kubectl reads them, which is by YAML 1.1 (`resolve.go` in go-yaml v2).
//!
//! Only fields that hold numbers are spelt anew, so a name or a label stays the text that it was.

use std::borrow::Cow;

use crate::reader::Reader;
use crate::syntax::{Node, Value, number};

/// Besides those that end in `Seconds`.
const NUMBERS: &[&str] = &[
    "replicas",
    "parallelism",
    "completions",
    "backoffLimit",
    "backoffLimitPerIndex",
    "maxFailedIndexes",
    "minReplicas",
    "maxReplicas",
    "partition",
    "maxSurge",
    "start",
    "seconds",
    "priority",
    "weight",
    "maxSkew",
    "minDomains",
    "hostPort",
    "containerPort",
    "minAvailable",
    "maxUnavailable",
];
const MAPS_OF_NUMBERS: &[&str] = &["requests", "limits", "overhead", "allocatable", "capacity"];

/// What a place in an object holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Object,
    Fields,
    Numbers,
    Texts,
}

impl Holds {
    fn under(self, key: &str, node: &Node) -> Holds {
        match (self, key) {
            (Holds::Numbers | Holds::Texts, _) => self,
            (_, "metadata" | "matchLabels" | "nodeSelector" | "selector") => Holds::Texts,
            (Holds::Object, "value") => Holds::Numbers,
            _ if node.text().is_none() && MAPS_OF_NUMBERS.contains(&key) => Holds::Numbers,
            _ if NUMBERS.contains(&key) || key.ends_with("Seconds") => Holds::Numbers,
            _ => Holds::Fields,
        }
    }
}

/// The object with each of its numbers in plain decimal digits.
pub fn in_decimal<'a>(object: &'a Node, reader: &Reader) -> Cow<'a, Node> {
    if !has_odd_number(object) {
        return Cow::Borrowed(object);
    }
    let mut object = object.clone();
    respell(&mut object, Holds::Object, reader);
    Cow::Owned(object)
}

fn has_odd_number(node: &Node) -> bool {
    match &node.value {
        Value::Null => false,
        Value::Scalar { text, quoted } => !quoted && respelt(text).is_some(),
        Value::List(items) => items.iter().any(has_odd_number),
        Value::Map(entries) => entries.iter().any(|(_, node)| has_odd_number(node)),
    }
}

/// `None` for what is no whole number, or is plain already.
fn respelt(text: &str) -> Option<i128> {
    let is_plain = number::is_digits(text) && (text == "0" || !text.starts_with('0'));
    if is_plain || !text.starts_with(|c: char| c.is_ascii_digit() || c == '+' || c == '-') {
        return None;
    }
    number::octal(text).or_else(|| number::whole(text))
}

fn respell(node: &mut Node, holds: Holds, reader: &Reader) {
    match &mut node.value {
        Value::Scalar {
            text,
            quoted: false,
        } if holds == Holds::Numbers => {
            let Some(meant) = respelt(text) else { return };
            let written = std::mem::replace(text, meant.to_string().into());
            if number::whole(&written) != Some(meant) {
                reader.warn(
                    node,
                    format!("kubectl reads `{written}` as octal, so it is {meant}"),
                    "leave out the leading zero",
                );
            }
        }
        Value::List(items) => {
            for item in items {
                respell(item, holds, reader);
            }
        }
        Value::Map(entries) => {
            for (key, node) in entries {
                let inner = holds.under(&key.text, node);
                respell(node, inner, reader);
            }
        }
        Value::Null | Value::Scalar { .. } => {}
    }
}
