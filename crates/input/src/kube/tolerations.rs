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
    let given = |key: &str| Some(&node[key]).filter(|node| !node.is(""));
    let toleration = Toleration {
        key: reader.text(&node["key"]).unwrap_or_default(),
        operator: given("operator")
            .and_then(|node| reader.choice(node, "a toleration's operator"))
            .unwrap_or(TolerationOperator::Equal),
        value: reader.text(&node["value"]).unwrap_or_default(),
        effect: given("effect").and_then(|node| reader.choice(node, "a taint's effect")),
        seconds: seconds(&node["tolerationSeconds"], reader),
        is_default: false,
    };
    if toleration.operator == TolerationOperator::DoubleEqual {
        let message = "Kubernetes refuses the operator DoubleEqual; here it matches the value whatever its letter case";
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

fn seconds(node: &Node, reader: &Reader) -> Option<i64> {
    let plain = reader.text(node)?.parse::<i64>().ok();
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
    match operator {
        _ if seconds.is_some() && *effect != Some(Effect::NoExecute) => {
            Some("tolerationSeconds needs `effect: NoExecute`")
        }
        _ if !key.is_empty() && key_problem(key).is_some() => key_problem(key),
        TolerationOperator::Exists => {
            (!value.is_empty()).then_some("the operator Exists takes no value")
        }
        _ if key.is_empty() => Some("with no key, the operator must be Exists"),
        TolerationOperator::Gt | TolerationOperator::Lt => canonical_integer(value)
            .is_none()
            .then_some("Gt and Lt need a whole number with no leading zero"),
        TolerationOperator::Equal | TolerationOperator::DoubleEqual => value_problem(value),
    }
}
