//! `PATH=VALUE`: changes to a scenario's tree, made before it is read.

use std::fmt;
use std::str::FromStr;

use evictsim_model::words::suggestion;
use evictsim_model::{Name, Note, limits};

use crate::shape::Shape;
use crate::syntax::{self, Key, Mode, Node, Piece, Pos, Value};

/// The position of a key that nobody wrote.
const UNWRITTEN: Pos = Pos {
    file: u32::MAX,
    line: 0,
    column: 0,
};

/// A value for one place in a scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Override {
    /// Dotted, as in Helm. A list item goes by its `name` or its index, and a dot inside a key is
    /// `\.`.
    pub path: String,
    /// Read as if it stood in the file.
    pub value: String,
}

impl FromStr for Override {
    type Err = String;

    fn from_str(text: &str) -> Result<Override, String> {
        let (path, value) = text
            .split_once('=')
            .ok_or("write it as PATH=VALUE, such as nodePools.general.perZone=12")?;
        Ok(Override {
            path: path.trim().into(),
            value: value.into(),
        })
    }
}

impl fmt::Display for Override {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.path, self.value)
    }
}

impl Override {
    pub(crate) fn apply(&self, root: &mut Node, mut shape: Shape, at: Pos) -> Result<(), Note> {
        let steps = steps(&self.path);
        if steps.iter().any(|step| step.is_empty()) || steps.len() > limits::NESTING {
            return Err(Note::error("this is not a valid path")
                .help("write keys with one dot between them, such as timeline.0.for"));
        }
        let mut value = Node::default();
        let text = self.value.as_bytes();
        let outcome = syntax::parse(
            text,
            at.file,
            Mode::Whole,
            limits::SCENARIO_BYTES,
            &mut |piece| {
                if let Piece::Document(document) = piece {
                    value = document;
                }
            },
        );
        if let Some(error) = outcome.error {
            return Err(Note::error(error.message));
        }
        value.move_to(at);
        mention_pool(&steps, root, at)?;
        let mut place = root;
        for step in &steps {
            let is_list = matches!(shape, Shape::List(_));
            shape = shape_inside(shape, step)?;
            place = descend(place, is_list, step, at).map_err(|note| with_hint(note, &steps))?;
        }
        *place = value;
        Ok(())
    }
}

fn with_hint(note: Note, steps: &[Name]) -> Note {
    match steps {
        [list, name, ..] if list == "workloads" => {
            let known = note.help.clone().unwrap_or_default();
            note.help(format!(
                "{known}; an imported workload is edits.workloads.{name}"
            ))
        }
        _ => note,
    }
}

/// `a[0]` is taken as `a.0`.
pub fn steps(path: &str) -> Vec<Name> {
    let mut steps = Vec::new();
    let mut step = String::new();
    let mut chars = path.chars();
    while let Some(c) = chars.next() {
        match c {
            '.' | '[' => steps.push(std::mem::take(&mut step).into()),
            ']' => {}
            '\\' => step.extend(chars.next()),
            c => step.push(c),
        }
    }
    steps.push(step.into());
    steps
}

/// A path may lead into an imported pool, of which the file says nothing. Whether there is such a
/// pool is known only once the imports are read.
fn mention_pool(steps: &[Name], root: &mut Node, at: Pos) -> Result<(), Note> {
    let [list, name, ..] = steps else {
        return Ok(());
    };
    if list != "nodePools" || name.parse::<usize>().is_ok() {
        return Ok(());
    }
    let pools = descend(root, false, list, at)?;
    let count = match &pools.value {
        Value::Null => 0,
        Value::List(items) if items.iter().all(|item| name_of(item) != Some(name)) => items.len(),
        Value::List(_) | Value::Map(_) | Value::Scalar { .. } => return Ok(()),
    };
    let key = Key {
        at: UNWRITTEN,
        text: "name".into(),
    };
    let value = Value::Scalar {
        text: name.clone(),
        quoted: true,
    };
    *descend(pools, true, &count.to_string().into(), at)? = Node {
        at,
        value: Value::Map(vec![(key, Node { at, value })]),
    };
    Ok(())
}

/// Whether a pool is in the tree only because a path leads through its name.
pub(crate) fn is_only_mentioned(pool: &Node) -> bool {
    matches!(&pool.value, Value::Map(entries) if entries.iter().any(|(key, _)| key.at == UNWRITTEN))
}

fn shape_inside(shape: Shape, step: &str) -> Result<Shape, Note> {
    match shape {
        Shape::List(inner) | Shape::Map(inner) => Ok(*inner),
        Shape::Any => Ok(Shape::Any),
        Shape::Fields(_) | Shape::Either(..) => {
            match shape.field(step) {
                Some(field) => Ok(field.shape),
                None => Err(Note::error(format!("unknown key `{step}`"))
                    .help(suggestion(step, shape.keys()))),
            }
        }
        Shape::Text
        | Shape::Integer
        | Shape::Number
        | Shape::Boolean
        | Shape::Duration
        | Shape::Choice(_) => {
            let message = format!("there is nothing called `{step}` inside a single value");
            Err(Note::error(message).help("write a dot inside a key as `\\.`"))
        }
    }
}

/// Makes the place if the file leaves it out.
fn descend<'a>(
    node: &'a mut Node,
    is_list: bool,
    step: &Name,
    at: Pos,
) -> Result<&'a mut Node, Note> {
    match node.value {
        Value::List(_) | Value::Map(_) => {}
        // A single value stands for a list of one.
        Value::Scalar { .. } if is_list => node.value = Value::List(vec![node.clone()]),
        Value::Null | Value::Scalar { .. } => {
            node.at = at;
            node.value = if is_list {
                Value::List(Vec::new())
            } else {
                Value::Map(Vec::new())
            };
        }
    }
    match &mut node.value {
        Value::List(items) => item_called(items, step),
        Value::Map(entries) => {
            let known = entries.iter().rposition(|(key, _)| key.text == *step);
            let index = known.unwrap_or(entries.len());
            if known.is_none() {
                let text = step.clone();
                entries.push((Key { at, text }, Node::default()));
            }
            Ok(&mut entries[index].1)
        }
        Value::Null | Value::Scalar { .. } => unreachable!("both were made into collections above"),
    }
}

/// By its name or its index. The index after the last adds an item.
fn item_called<'a>(items: &'a mut Vec<Node>, step: &Name) -> Result<&'a mut Node, Note> {
    let by_name = items.iter().position(|item| name_of(item) == Some(step));
    let by_index = step.parse().ok().filter(|index| *index <= items.len());
    let Some(index) = by_name.or(by_index) else {
        let known: Vec<_> = items
            .iter()
            .enumerate()
            .map(|(index, item)| name_of(item).map_or_else(|| index.to_string(), Name::to_string))
            .collect();
        return Err(Note::error(format!("the list has no item `{step}`"))
            .help(suggestion(step, known.iter().map(String::as_str))));
    };
    if index == items.len() {
        items.push(Node::default());
    }
    Ok(&mut items[index])
}

fn name_of(item: &Node) -> Option<&Name> {
    item["name"].text().or(item["metadata"]["name"].text())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dot_inside_a_key_is_escaped() {
        assert_eq!(steps(r"a[0].nvidia\.com/gpu"), ["a", "0", "nvidia.com/gpu"]);
    }
}
