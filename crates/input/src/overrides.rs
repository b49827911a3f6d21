//! `PATH=VALUE`: changes to a scenario's tree, made before it is read.

use std::fmt;
use std::str::FromStr;

use evictsim_model::words::suggestion;
use evictsim_model::{Name, Note, limits};

use crate::shape::Shape;
use crate::syntax::{self, Key, Mode, Node, Piece, Pos, Value};

/// A value for one place in a scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Override {
    /// Dotted, as in Helm. A list item goes by its `name` or its index, and a dot inside a key is `\.`.
    pub path: String,
    /// Read as if it stood in the file.
    pub value: String,
}

impl FromStr for Override {
    type Err = String;

    fn from_str(text: &str) -> Result<Override, String> {
        let (path, value) = text.split_once('=').ok_or("write it as PATH=VALUE, such as nodePools.general.perZone=12")?;
        Ok(Override { path: path.trim().into(), value: value.into() })
    }
}

impl fmt::Display for Override {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.path, self.value)
    }
}

impl Override {
    pub(crate) fn apply(&self, root: &mut Node, shape: Shape, at: Pos) -> Result<(), Note> {
        let steps = steps(&self.path);
        if steps.iter().any(|step| step.is_empty()) || steps.len() > limits::NESTING {
            return Err(Note::error("this is not a valid path").help("write keys with one dot between them, such as timeline.0.for"));
        }
        let mut value = Node::default();
        let mut keep = |piece| {
            if let Piece::Document(document) = piece {
                value = document;
            }
        };
        syntax::parse(self.value.as_bytes(), at.file, Mode::Whole, limits::SCENARIO_BYTES, &mut keep).map_err(|error| Note::error(error.message))?;
        value.move_to(at);
        let (place, _) = steps.iter().try_fold((root, shape), |(node, shape), step| descend(node, shape, step, at))?;
        *place = value;
        Ok(())
    }
}

/// `a[0]` is taken as `a.0`.
fn steps(path: &str) -> Vec<Name> {
    let (mut steps, mut chars) = (vec![String::new()], path.chars());
    while let Some(c) = chars.next() {
        match (c, steps.last_mut()) {
            ('.' | '[', _) => steps.push(String::new()),
            (']', _) | (_, None) => {}
            ('\\', Some(step)) => step.extend(chars.next()),
            (c, Some(step)) => step.push(c),
        }
    }
    steps.into_iter().map(Name::from).collect()
}

/// Makes the place if the file leaves it out.
fn descend<'a>(node: &'a mut Node, shape: Shape, step: &Name, at: Pos) -> Result<(&'a mut Node, Shape), Note> {
    let is_list = matches!(shape, Shape::List(_)) || matches!(node.value, Value::List(_));
    let inner = match shape {
        Shape::List(inner) | Shape::Map(inner) => *inner,
        Shape::Any => Shape::Any,
        Shape::Fields(_) | Shape::Either(..) => match shape.fields().find(|field| step == field.key) {
            Some(field) => field.shape,
            None => return Err(Note::error(format!("unknown key `{step}`")).help(suggestion(step, shape.fields().map(|field| field.key)))),
        },
        _ => return Err(Note::error(format!("there is nothing called `{step}` inside a single value")).help("write a dot inside a key as `\\.`")),
    };
    match node.value {
        Value::Scalar { .. } if is_list => node.value = Value::List(vec![node.clone()]),
        Value::Null if is_list => *node = Node { at, value: Value::List(Vec::new()) },
        Value::Null | Value::Scalar { .. } => *node = Node { at, value: Value::Map(Vec::new()) },
        _ => {}
    }
    match &mut node.value {
        Value::List(items) => {
            let name = |item: &'_ Node| item["name"].text().or(item["metadata"]["name"].text()).cloned();
            let by_name = items.iter().position(|item| name(item).as_ref() == Some(step));
            let Some(index) = by_name.or_else(|| step.parse().ok().filter(|index| *index <= items.len())) else {
                let known: Vec<_> = items.iter().enumerate().map(|(index, item)| name(item).unwrap_or_else(|| index.to_string().into())).collect();
                return Err(Note::error(format!("the list has no item `{step}`")).help(suggestion(step, known.iter().map(Name::as_str))));
            };
            items.resize_with(items.len().max(index + 1), Node::default);
            Ok((&mut items[index], inner))
        }
        Value::Map(entries) => {
            let index = entries.iter().rposition(|(key, _)| key.text == *step).unwrap_or_else(|| {
                entries.push((Key { at, text: step.clone() }, Node::default()));
                entries.len() - 1
            });
            Ok((&mut entries[index].1, inner))
        }
        Value::Null | Value::Scalar { .. } => unreachable!("both were made into collections above"),
    }
}
