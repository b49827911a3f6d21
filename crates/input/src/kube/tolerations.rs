//! Tolerations, with the forms that tutorials teach and the API server refuses.

use evictsim_model::{
    Effect, Span, Toleration, TolerationOperator, canonical_integer, key_problem, value_problem,
};

use crate::reader::Reader;
use crate::shape::{Shape, optional};
use crate::syntax::{Node, Value};

pub const TOLERATION: Shape = Shape::Fields(&[&[
    optional(
        "key",
        Shape::Text,
        "The taint's key. Leave it out, with the operator Exists, for any key.",
    ),
    optional(
        "operator",
        Shape::Choice(TolerationOperator::NAMES),
        "Default Equal.",
    ),
    optional("value", Shape::Text, ""),
    optional(
        "effect",
        Shape::Choice(Effect::NAMES),
        "Leave it out for any effect.",
    ),
    optional(
        "tolerationSeconds",
        Shape::Duration,
        "How long a NoExecute taint is borne. Leave it out for ever.",
    ),
]]);

pub fn tolerations(node: &Node, reader: &Reader) -> Vec<Toleration> {
    reader
        .sections(node)
        .map(|item| toleration(item, reader))
        .collect()
}

pub fn toleration(node: &Node, reader: &Reader) -> Toleration {
    let toleration = Toleration {
        key: reader.text(&node["key"]).unwrap_or_default(),
        operator: unless_empty(&node["operator"])
            .and_then(|node| reader.choice(node, "a toleration's operator"))
            .unwrap_or(TolerationOperator::Equal),
        value: reader.text(&node["value"]).unwrap_or_default(),
        effect: unless_empty(&node["effect"])
            .and_then(|node| reader.choice(node, "a taint's effect")),
        seconds: seconds(&node["tolerationSeconds"], reader),
        is_default: false,
    };
    if toleration.operator == TolerationOperator::DoubleEqual {
        let message = "Kubernetes refuses the operator DoubleEqual; here it matches the value \
                       whatever its letter case";
        reader.refused(
            &node["operator"],
            message,
            "on a real cluster use Equal, with the exact value",
        );
    }
    if let Some(problem) = problem(&toleration).filter(|_| !reader.has_errors()) {
        reader.refused(node, "Kubernetes would refuse this toleration", problem);
    }
    toleration
}

fn unless_empty(node: &Node) -> Option<&Node> {
    (!node.is("")).then_some(node)
}

fn seconds(node: &Node, reader: &Reader) -> Option<i64> {
    let plain = reader.prose(node)?.parse::<i64>().ok();
    if plain.is_some() && matches!(node.value, Value::Scalar { quoted: false, .. }) {
        return plain;
    }
    let seconds = plain.or_else(|| {
        reader
            .span(node)
            .map(Span::seconds)
            .map(|seconds| seconds.ceil() as i64)
    })?;
    reader.refused(
        node,
        format!("Kubernetes refuses `tolerationSeconds: {node}`; here it is read as {seconds}"),
        format!("write {seconds}, with no unit and no quotes"),
    );
    Some(seconds)
}

fn problem(toleration: &Toleration) -> Option<&'static str> {
    let Toleration {
        key,
        operator,
        value,
        effect,
        seconds,
        ..
    } = toleration;
    if seconds.is_some() && *effect != Some(Effect::NoExecute) {
        return Some("tolerationSeconds needs `effect: NoExecute`");
    }
    if key.is_empty() && *operator != TolerationOperator::Exists {
        return Some("with no key, the operator must be Exists");
    }
    if !key.is_empty()
        && let Some(problem) = key_problem(key)
    {
        return Some(problem);
    }
    match operator {
        TolerationOperator::Exists => {
            (!value.is_empty()).then_some("the operator Exists takes no value")
        }
        TolerationOperator::Gt | TolerationOperator::Lt => canonical_integer(value)
            .is_none()
            .then_some("Gt and Lt need a whole number with no leading zero"),
        TolerationOperator::Equal | TolerationOperator::DoubleEqual => value_problem(value),
    }
}
