//! A description of a format's keys. One table serves to catch unknown keys, to guide `--set`, and to make the schema.

use evictsim_model::words::suggestion;
use evictsim_model::{Note, Severity};
use rustc_hash::FxHashSet;
use serde_json::{Value as Json, json};

use crate::reader::Reader;
use crate::syntax::Node;

#[derive(Clone, Copy)]
pub enum Shape {
    Text,
    Integer,
    Number,
    Boolean,
    Duration,
    Choice(&'static [&'static str]),
    Any,
    List(&'static Shape),
    /// With keys of the user's choosing.
    Map(&'static Shape),
    /// In parts, so that several shapes can share fields.
    Fields(&'static [&'static [Field]]),
    /// A single value, or a map.
    Either(&'static Shape, &'static Shape),
}

#[derive(Clone, Copy)]
pub struct Field {
    pub key: &'static str,
    pub shape: Shape,
    pub about: &'static str,
    pub required: bool,
}

pub const fn optional(key: &'static str, shape: Shape, about: &'static str) -> Field {
    Field {
        key,
        shape,
        about,
        required: false,
    }
}

pub const fn required(key: &'static str, shape: Shape, about: &'static str) -> Field {
    Field {
        key,
        shape,
        about,
        required: true,
    }
}

impl Shape {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        let parts = match self {
            Shape::Fields(parts) | Shape::Either(_, Shape::Fields(parts)) => *parts,
            _ => &[],
        };
        parts.iter().copied().flatten()
    }

    /// Notes unknown, repeated and missing keys with this severity. Values are left to whoever reads them.
    pub fn check(&self, node: &Node, severity: Severity, reader: &Reader) {
        let note = |at, message: String, help: String| {
            reader.add_at(at, Note::new(severity, message).help(help))
        };
        let mut seen = FxHashSet::default();
        for (key, _) in node
            .entries()
            .iter()
            .filter(|(key, _)| !seen.insert(&key.text))
        {
            note(
                key.at,
                format!("the key `{}` is given twice", key.text),
                "keep one, or merge the two".into(),
            );
        }
        match self {
            Shape::List(item) => node
                .items()
                .iter()
                .for_each(|node| item.check(node, severity, reader)),
            Shape::Map(value) => node
                .entries()
                .iter()
                .for_each(|(_, node)| value.check(node, severity, reader)),
            Shape::Fields(_) | Shape::Either(..) if node.is_map() => {
                let mut explained = Vec::new();
                for (key, value) in node.entries() {
                    match self.fields().find(|field| key.text == field.key) {
                        Some(field) => field.shape.check(value, severity, reader),
                        None => {
                            let known = self.fields().map(|field| field.key);
                            explained
                                .extend(evictsim_model::words::closest(&key.text, known.clone()));
                            let help = if key.text.contains(':') {
                                "put a space after the colon".into()
                            } else {
                                suggestion(&key.text, known)
                            };
                            note(key.at, format!("unknown key `{}`", key.text), help);
                        }
                    }
                }
                for field in self.fields().filter(|field| {
                    field.required && node[field.key].is_null() && !explained.contains(&field.key)
                }) {
                    let message = format!("`{}` is missing", field.key);
                    reader.add_at(
                        node.at,
                        Note::error(message)
                            .help(format!("add it: {}", field.about.trim_end_matches('.'))),
                    );
                }
            }
            _ => {}
        }
    }

    pub fn json_schema(&self) -> Json {
        match self {
            Shape::Text => json!({"type": ["string", "number", "boolean"]}),
            Shape::Integer => json!({"type": "integer"}),
            Shape::Number => json!({"type": "number"}),
            Shape::Boolean => json!({"type": "boolean"}),
            Shape::Duration => {
                json!({"type": ["string", "number"], "pattern": "^([0-9.]+ ?(ns|us|µs|ms|s|m|h|d)? ?)+$"})
            }
            Shape::Choice(words) => json!({"enum": words}),
            Shape::Any => json!({}),
            Shape::List(Shape::Text) => {
                json!({"type": ["array", "string"], "items": Shape::Text.json_schema()})
            }
            Shape::List(item) => json!({"type": "array", "items": item.json_schema()}),
            Shape::Map(value) => {
                json!({"type": "object", "additionalProperties": value.json_schema()})
            }
            Shape::Either(single, map) => {
                json!({"anyOf": [single.json_schema(), map.json_schema()]})
            }
            Shape::Fields(_) => {
                let property = |field: &Field| {
                    let mut schema = field.shape.json_schema();
                    if !field.about.is_empty() {
                        schema["description"] = field.about.into();
                    }
                    (field.key.to_string(), schema)
                };
                let mut schema = json!({"type": "object", "additionalProperties": false});
                schema["properties"] = self.fields().map(property).collect();
                if self.fields().any(|field| field.required) {
                    schema["required"] = self
                        .fields()
                        .filter(|field| field.required)
                        .map(|field| field.key)
                        .collect();
                }
                schema
            }
        }
    }
}
