//! The keys of a manifest and the types of their values, which no API server has looked at yet.

use evictsim_model::words::closest;
use evictsim_model::{Note, Severity};

use super::maps_in;
use super::row::{Fate, Row, Table, rows};
use super::table::POD_SPEC;
use crate::reader::{Reader, quotable};
use crate::shape::Shape;
use crate::syntax::{Key, Node, Value};

/// In YAML 1.1, which kubectl reads.
const BOOLEANS: &str = "y Y yes Yes YES n N no No NO true True TRUE false False FALSE on On ON \
                        off Off OFF";

pub fn check(table: Table, node: &Node, reader: &Reader) {
    for (key, value) in node.entries() {
        let mut is_known = false;
        for row in rows(table).filter(|row| row.has(&key.text)) {
            is_known = true;
            check_value(row, value, reader);
        }
        if !is_known {
            reader.add_at(key.at, unknown(key, table));
        }
    }
}

fn check_value(row: &Row, value: &Node, reader: &Reader) {
    if let Fate::Within(table) = row.fate {
        for map in maps_in(value) {
            check(table, map, reader);
        }
    } else if !matches!(row.shape, Shape::Any) {
        row.shape.check(value, Severity::Refused, reader);
        check_type(&row.shape, value, reader);
    }
}

fn unknown(key: &Key, table: Table) -> Note {
    let key = key.text.as_str();
    let has_template = rows(table).any(|row| row.has("template"));
    if has_template && POD_SPEC.iter().any(|row| row.has(key)) {
        return Note::new(Severity::Refused, format!("`{key}` is ignored here"))
            .help("move it under spec.template.spec");
    }
    let help = match closest(key, rows(table).flat_map(Row::keys)) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "check its indentation, or remove it".into(),
    };
    let message = format!("unknown key `{}`, which is ignored", quotable(key));
    Note::new(Severity::Refused, message).help(help)
}

/// An API server decodes no number as text, nor any text as a number.
fn check_type(shape: &Shape, node: &Node, reader: &Reader) {
    match (shape, &node.value) {
        (Shape::Text, Value::Scalar { text, quoted }) if !quoted && !is_text(text) => {
            let message = format!(
                "Kubernetes wants text here, and refuses `{}`",
                quotable(text)
            );
            reader.refused(node, message, "put it in quotes");
        }
        (Shape::Integer | Shape::Boolean, Value::Scalar { text, quoted: true }) => {
            let message = format!("Kubernetes refuses `{}` in quotes here", quotable(text));
            reader.refused(node, message, "remove the quotes");
        }
        (Shape::List(inner), Value::List(items)) => {
            for item in items {
                check_type(inner, item, reader);
            }
        }
        (Shape::Map(inner), Value::Map(entries)) => {
            for (_, value) in entries {
                check_type(inner, value, reader);
            }
        }
        (Shape::Fields(_), Value::Map(_)) => {
            for field in shape.fields() {
                check_type(&field.shape, &node[field.key], reader);
            }
        }
        _ => {}
    }
}

/// Whether a scalar with no quotes is neither a boolean nor a number.
fn is_text(plain: &str) -> bool {
    let unsigned = plain.strip_prefix(['+', '-']).unwrap_or(plain);
    if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return !BOOLEANS.split(' ').any(|word| word == plain);
    }
    let digits = unsigned.replace('_', "");
    let is_in_base = [("0x", 16), ("0o", 8), ("0b", 2)]
        .iter()
        .any(|(prefix, base)| {
            let rest = digits.strip_prefix(prefix);
            rest.is_some_and(|rest| u64::from_str_radix(rest, *base).is_ok())
        });
    !is_in_base && !digits.parse().is_ok_and(f64::is_finite)
}
