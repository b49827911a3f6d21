//! A file as a tree of scalars just as they were written, each with its position.

use std::fmt;
use std::str::FromStr;

use evictsim_model::Name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pos {
    pub file: u32,
    pub line: u32,
    pub column: u32,
}

impl Pos {
    /// A file, and no line of it.
    pub const fn whole(file: u32) -> Pos {
        Pos {
            file,
            line: 0,
            column: 0,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub at: Pos,
    pub value: Value,
}

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Scalar {
        text: Name,
        quoted: bool,
    },
    List(Vec<Node>),
    Map(Vec<(Key, Node)>),
}

#[derive(Clone, Debug)]
pub struct Key {
    pub at: Pos,
    pub text: Name,
}

pub static ABSENT: Node = Node {
    at: Pos::whole(0),
    value: Value::Null,
};

impl Node {
    /// For a value that was not written as YAML or JSON.
    pub fn scalar(text: &str, at: Pos) -> Node {
        let value = Value::Scalar {
            text: text.into(),
            quoted: false,
        };
        Node { at, value }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn is_given(&self) -> bool {
        !self.is_null()
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub fn text(&self) -> Option<&Name> {
        if let Value::Scalar { text, .. } = &self.value {
            Some(text)
        } else {
            None
        }
    }

    /// For a value that a machine wrote, and that is done without if it is not as expected.
    pub fn parse<T: FromStr>(&self) -> Option<T> {
        self.text()?.parse().ok()
    }

    pub fn is(&self, text: &str) -> bool {
        self.text().is_some_and(|own| own == text)
    }

    /// Whether the key is there, even with no value.
    pub fn has_key(&self, key: &str) -> bool {
        self.entries().iter().any(|(own, _)| own.text == key)
    }

    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value {
            items
        } else {
            &[]
        }
    }

    pub fn entries(&self) -> &[(Key, Node)] {
        if let Value::Map(entries) = &self.value {
            entries
        } else {
            &[]
        }
    }

    /// This value and all those inside it.
    pub fn size(&self) -> usize {
        1 + self.children().map(Node::size).sum::<usize>()
    }

    pub fn depth(&self) -> usize {
        1 + self.children().map(Node::depth).max().unwrap_or(0)
    }

    fn children(&self) -> impl Iterator<Item = &Node> {
        self.items()
            .iter()
            .chain(self.entries().iter().map(|(_, node)| node))
    }

    /// A bare scalar is a number or a boolean only where that would be printed the same way.
    pub fn to_json(&self) -> serde_json::Value {
        match &self.value {
            Value::Null => serde_json::Value::Null,
            Value::Scalar { text, quoted } => (text.parse::<serde_json::Value>().ok())
                .filter(|typed| {
                    !quoted
                        && (typed.is_number() || typed.is_boolean())
                        && *text == typed.to_string()
                })
                .unwrap_or_else(|| text.as_str().into()),
            Value::List(items) => items.iter().map(Node::to_json).collect(),
            Value::Map(entries) => entries
                .iter()
                .map(|(key, node)| (key.text.as_str(), node.to_json()))
                .collect(),
        }
    }

    /// With every value at one position.
    pub fn from_json(json: &serde_json::Value, at: Pos) -> Node {
        use serde_json::Value as Json;
        let entry = |(text, json): (&String, &Json)| {
            let text = text.into();
            (Key { at, text }, Node::from_json(json, at))
        };
        let value = match json {
            Json::Null => Value::Null,
            Json::Bool(_) | Json::Number(_) => return Node::scalar(&json.to_string(), at),
            Json::String(text) => Value::Scalar {
                text: text.into(),
                quoted: true,
            },
            Json::Array(items) => {
                Value::List(items.iter().map(|own| Node::from_json(own, at)).collect())
            }
            Json::Object(entries) => Value::Map(entries.iter().map(entry).collect()),
        };
        Node { at, value }
    }

    /// Of a map, if it has that key.
    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        let Value::Map(entries) = &mut self.value else {
            return None;
        };
        let entry = entries.iter_mut().rfind(|(own, _)| own.text == key);
        entry.map(|(_, node)| node)
    }

    /// Makes it a map, if it is not one.
    pub fn set(&mut self, key: &str, node: Node) {
        self.remove(key);
        let (at, text) = (node.at, key.into());
        match &mut self.value {
            Value::Map(entries) => entries.push((Key { at, text }, node)),
            other => *other = Value::Map(vec![(Key { at, text }, node)]),
        }
    }

    pub fn remove(&mut self, key: &str) {
        if let Value::Map(entries) = &mut self.value {
            entries.retain(|(own, _)| own.text != key);
        }
    }

    /// Gives the whole tree one position.
    pub fn move_to(&mut self, at: Pos) {
        self.at = at;
        match &mut self.value {
            Value::List(items) => {
                for item in items {
                    item.move_to(at);
                }
            }
            Value::Map(entries) => {
                for (key, node) in entries {
                    key.at = at;
                    node.move_to(at);
                }
            }
            Value::Null | Value::Scalar { .. } => {}
        }
    }
}

/// The value under a key, or null. Of two equal keys the later counts, as it does for kubectl.
impl std::ops::Index<&str> for Node {
    type Output = Node;

    fn index(&self, key: &str) -> &Node {
        self.entries()
            .iter()
            .rev()
            .find(|(own, _)| own.text == key)
            .map_or(&ABSENT, |(_, node)| node)
    }
}

/// As YAML on one line.
impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Value::Null => f.write_str("null"),
            Value::Scalar {
                text,
                quoted: false,
            } => f.write_str(text),
            Value::Scalar { text, quoted: true } => {
                write!(f, "{}", serde_json::Value::from(text.as_str()))
            }
            Value::List(items) => {
                let items: Vec<_> = items.iter().map(Node::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Value::Map(entries) => {
                let entries: Vec<_> = entries
                    .iter()
                    .map(|(key, node)| format!("{}: {node}", key.text))
                    .collect();
                write!(f, "{{{}}}", entries.join(", "))
            }
        }
    }
}
