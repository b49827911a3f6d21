//! A description of a format's keys. One table serves to catch unknown keys, to guide `--set`, and
//! to make the schema.

use evictsim_model::words::{closest, suggestion};
use evictsim_model::{Note, Severity};
use rustc_hash::FxHashSet;
use serde_json::{Value as Json, json};

use crate::reader::Reader;
use crate::syntax::Node;

const DURATION_PATTERN: &str = "^([0-9.]+ ?(ns|us|µs|ms|s|m|h|d)? ?)+$";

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
        let (Shape::Fields(parts) | Shape::Either(_, &Shape::Fields(parts))) = *self else {
            return [].iter().copied().flatten();
        };
        parts.iter().copied().flatten()
    }

    pub fn field(&self, key: &str) -> Option<&'static Field> {
        self.fields().find(|field| field.key == key)
    }

    pub fn keys<'a>(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.fields().map(|field| field.key)
    }

    /// Notes unknown, repeated and missing keys with this severity. Values are left to whoever
    /// reads them.
    pub fn check(&self, node: &Node, severity: Severity, reader: &Reader) {
        let mut seen = FxHashSet::default();
        for (key, _) in node.entries() {
            if !seen.insert(&key.text) {
                let note = Note::new(severity, format!("the key `{}` is given twice", key.text));
                reader.add_at(key.at, note.help("keep one, or merge the two"));
            }
        }
        match self {
            Shape::List(shape) => {
                for item in node.items() {
                    shape.check(item, severity, reader);
                }
            }
            Shape::Map(shape) => {
                for (_, value) in node.entries() {
                    shape.check(value, severity, reader);
                }
            }
            Shape::Fields(_) | Shape::Either(..) => self.check_fields(node, severity, reader),
            Shape::Text
            | Shape::Integer
            | Shape::Number
            | Shape::Boolean
            | Shape::Duration
            | Shape::Choice(_)
            | Shape::Any => {}
        }
    }

    fn check_fields(&self, node: &Node, severity: Severity, reader: &Reader) {
        if !node.is_map() {
            return;
        }
        // A key that is misspelt is not reported as missing too.
        let mut misspelt = Vec::new();
        for (key, value) in node.entries() {
            if let Some(field) = self.field(&key.text) {
                field.shape.check(value, severity, reader);
                continue;
            }
            misspelt.extend(closest(&key.text, self.keys()));
            let help = if key.text.contains(':') {
                "put a space after the colon".into()
            } else {
                suggestion(&key.text, self.keys())
            };
            let note = Note::new(severity, format!("unknown key `{}`", key.text));
            reader.add_at(key.at, note.help(help));
        }
        for field in self.fields() {
            if field.required && node[field.key].is_null() && !misspelt.contains(&field.key) {
                reader.error(
                    node,
                    format!("`{}` is missing", field.key),
                    format!("add it: {}", field.about.trim_end_matches('.')),
                );
            }
        }
    }

    pub fn json_schema(&self) -> Json {
        match self {
            Shape::Text => json!({"type": ["string", "number", "boolean"]}),
            Shape::Integer => json!({"type": "integer"}),
            Shape::Number => json!({"type": "number"}),
            Shape::Boolean => json!({"type": "boolean"}),
            Shape::Duration => json!({"type": ["string", "number"], "pattern": DURATION_PATTERN}),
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
            Shape::Fields(_) => self.json_schema_of_fields(),
        }
    }

    fn json_schema_of_fields(&self) -> Json {
        let mut schema = json!({"type": "object", "additionalProperties": false, "properties": {}});
        let mut required = Vec::new();
        for field in self.fields() {
            let mut property = field.shape.json_schema();
            if !field.about.is_empty() {
                property["description"] = field.about.into();
            }
            schema["properties"][field.key] = property;
            if field.required {
                required.push(field.key);
            }
        }
        if !required.is_empty() {
            schema["required"] = required.into();
        }
        schema
    }
}
