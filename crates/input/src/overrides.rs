//! `PATH=VALUE`: changes to a scenario's tree, made before it is read.

use std::fmt;
use std::str::FromStr;

use evictsim_model::words::{grouped, suggestion, trimmed};
use evictsim_model::{Name, Note, Span, limits, parse_quantity};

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
    pub(crate) fn apply(&self, root: &mut Node, shape: Shape, at: Pos) -> Result<(), Note> {
        let steps = steps(&self.path);
        if steps.iter().any(|step| step.is_empty()) || steps.len() > limits::NESTING {
            return Err(Note::error("this is not a valid path")
                .help("write keys with one dot between them, such as timeline.0.for"));
        }
        let mut value = Node::default();
        let mut keep = |piece| {
            if let Piece::Document(document) = piece {
                value = document;
            }
        };
        syntax::parse(
            self.value.as_bytes(),
            at.file,
            Mode::Whole,
            limits::SCENARIO_BYTES,
            &mut keep,
        )
        .map_err(|error| Note::error(error.message))?;
        value.move_to(at);
        let (place, _) = steps
            .iter()
            .try_fold((root, shape), |(node, shape), step| {
                descend(node, shape, step, at)
            })?;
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
fn descend<'a>(
    node: &'a mut Node,
    shape: Shape,
    step: &Name,
    at: Pos,
) -> Result<(&'a mut Node, Shape), Note> {
    let is_list = matches!(shape, Shape::List(_)) || matches!(node.value, Value::List(_));
    let inner = match shape {
        Shape::List(inner) | Shape::Map(inner) => *inner,
        Shape::Any => Shape::Any,
        Shape::Fields(_) | Shape::Either(..) => {
            match shape.fields().find(|field| step == field.key) {
                Some(field) => field.shape,
                None => {
                    return Err(Note::error(format!("unknown key `{step}`"))
                        .help(suggestion(step, shape.fields().map(|field| field.key))));
                }
            }
        }
        _ => {
            return Err(Note::error(format!(
                "there is nothing called `{step}` inside a single value"
            ))
            .help("write a dot inside a key as `\\.`"));
        }
    };
    match node.value {
        Value::Scalar { .. } if is_list => node.value = Value::List(vec![node.clone()]),
        Value::Null if is_list => {
            *node = Node {
                at,
                value: Value::List(Vec::new()),
            }
        }
        Value::Null | Value::Scalar { .. } => {
            *node = Node {
                at,
                value: Value::Map(Vec::new()),
            }
        }
        _ => {}
    }
    match &mut node.value {
        Value::List(items) => {
            let name = |item: &'_ Node| {
                item["name"]
                    .text()
                    .or(item["metadata"]["name"].text())
                    .cloned()
            };
            let by_name = items
                .iter()
                .position(|item| name(item).as_ref() == Some(step));
            let Some(index) =
                by_name.or_else(|| step.parse().ok().filter(|index| *index <= items.len()))
            else {
                let known: Vec<_> = items
                    .iter()
                    .enumerate()
                    .map(|(index, item)| name(item).unwrap_or_else(|| index.to_string().into()))
                    .collect();
                return Err(Note::error(format!("the list has no item `{step}`"))
                    .help(suggestion(step, known.iter().map(Name::as_str))));
            };
            items.resize_with(items.len().max(index + 1), Node::default);
            Ok((&mut items[index], inner))
        }
        Value::Map(entries) => {
            let index = entries
                .iter()
                .rposition(|(key, _)| key.text == *step)
                .unwrap_or_else(|| {
                    entries.push((
                        Key {
                            at,
                            text: step.clone(),
                        },
                        Node::default(),
                    ));
                    entries.len() - 1
                });
            Ok((&mut entries[index].1, inner))
        }
        Value::Null | Value::Scalar { .. } => unreachable!("both were made into collections above"),
    }
}

/// The values that a sweep gives to one path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axis {
    pub path: String,
    pub values: Vec<String>,
}

/// `PATH=V1,V2`, where a value may be a range: `3..8`, or `30s..5m:30s` with a step.
impl FromStr for Axis {
    type Err = String;

    fn from_str(text: &str) -> Result<Axis, String> {
        let Override { path, value } = text
            .parse()
            .map_err(|_| "write it as PATH=V1,V2 or PATH=LOW..HIGH:STEP")?;
        Axis::new(path, split_at_commas(&value))
    }
}

impl Axis {
    pub(crate) fn new<'a>(
        path: String,
        items: impl IntoIterator<Item = &'a str>,
    ) -> Result<Axis, String> {
        let mut values = Vec::new();
        for item in items.into_iter().map(str::trim) {
            match item
                .split_once("..")
                .filter(|(low, _)| low.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
            {
                Some((low, rest)) => values.extend(range(
                    &path,
                    low.trim(),
                    rest,
                    limits::SWEEP_CELLS.saturating_sub(values.len() as u64),
                )?),
                None if item.is_empty() => {
                    return Err("a value is empty; remove the spare comma".into());
                }
                None => values.push(item.to_string()),
            }
        }
        let mut seen = rustc_hash::FxHashSet::default();
        match values.iter().find(|value| !seen.insert(*value)) {
            Some(value) => Err(format!("the value {value} is given twice")),
            None if values.is_empty() => Err("there are no values".into()),
            None => Ok(Axis { path, values }),
        }
    }
}

/// A comma inside brackets or quotes is part of its value.
fn split_at_commas(text: &str) -> Vec<&str> {
    let (mut depth, mut quote) = (0, None);
    let is_separator = |c: char| {
        match (c, quote) {
            ('"' | '\'', None) => quote = Some(c),
            (_, Some(open)) => quote = (c != open).then_some(open),
            ('[' | '{', _) => depth += 1,
            (']' | '}', _) => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0 && quote.is_none()
    };
    text.split(is_separator).collect()
}

/// What a range counts. Each is held as a whole number of small units, so that steps add up exactly.
#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Number,
    Version,
    Duration,
    Cpu,
    /// Of any other resource.
    Quantity,
}

const MILLION: i64 = 1_000_000;
const QUANTITY_UNITS: [(i64, &str); 8] = [
    (1 << 40, "Ti"),
    (MILLION * MILLION, "T"),
    (1 << 30, "Gi"),
    (1000 * MILLION, "G"),
    (1 << 20, "Mi"),
    (MILLION, "M"),
    (1 << 10, "Ki"),
    (1000, "k"),
];

impl Scale {
    /// Only the key tells whether `500m` is minutes or millicores, and whether `1.30` is `1.3`.
    fn of(path: &str, parts: &[&str]) -> Scale {
        let has_quantity_suffix = |part: &&str| part.ends_with(['i', 'k', 'M', 'G', 'T', 'P', 'E']);
        match steps(path).last().map(Name::as_str) {
            Some("kubernetesVersion") => Scale::Version,
            _ if parts.iter().all(|part| part.parse::<f64>().is_ok()) => Scale::Number,
            Some("cpu") => Scale::Cpu,
            Some("memory") => Scale::Quantity,
            _ if parts.iter().any(has_quantity_suffix) => Scale::Quantity,
            _ => Scale::Duration,
        }
    }

    fn read(self, text: &str) -> Result<i64, String> {
        let quantity = |resource| {
            parse_quantity(resource, text).map_err(|_| format!("`{text}` is not a quantity"))
        };
        match self {
            Scale::Number | Scale::Version => (text.parse().ok())
                .filter(|number: &f64| number.abs() < 1e12)
                .map(|number| (number * 1e6).round() as i64)
                .ok_or(format!("`{text}` is not a number")),
            Scale::Duration => (text.parse().map(Span::as_micros))
                .map_err(|_: String| format!("`{text}` is not a number, a duration or a quantity")),
            Scale::Cpu => quantity("cpu"),
            Scale::Quantity => quantity("memory"),
        }
    }

    /// A range's values share one unit, the largest that divides its start and its step.
    fn show(self, value: i64, low: i64, step: i64) -> String {
        match self {
            Scale::Number => trimmed(value as f64 / 1e6, 6),
            Scale::Version => format!("{:.2}", value as f64 / 1e6),
            Scale::Duration => trimmed(value as f64 / 1e6, 6) + "s",
            Scale::Cpu => format!("{value}m"),
            Scale::Quantity => {
                let fitting = QUANTITY_UNITS
                    .into_iter()
                    .find(|(unit, _)| low % unit == 0 && step % unit == 0);
                fitting.map_or(value.to_string(), |(unit, suffix)| {
                    format!("{}{suffix}", value / unit)
                })
            }
        }
    }
}

fn range(path: &str, low: &str, rest: &str, most: u64) -> Result<Vec<String>, String> {
    let (high, step) = rest
        .split_once(':')
        .map_or((rest.trim(), None), |(high, step)| {
            (high.trim(), Some(step.trim()))
        });
    let scale = Scale::of(path, &[low, high, step.unwrap_or(low)]);
    let (low, high) = (scale.read(low)?, scale.read(high)?);
    let step = match step {
        Some(step) => scale.read(step)?,
        None if scale == Scale::Version => MILLION / 100,
        None if scale == Scale::Number && low % MILLION == 0 && high % MILLION == 0 => MILLION,
        None => {
            return Err(
                "this range needs a step, as in 30s..5m:30s, 1Gi..4Gi:1Gi or 0.1..0.5:0.1".into(),
            );
        }
    };
    if step <= 0 || high < low {
        return Err("a range runs from low to high, by a step above zero".into());
    }
    if ((high - low) / step) as u64 >= most {
        return Err(format!(
            "it has more values than the limit of {} sweep cells",
            grouped(limits::SWEEP_CELLS)
        ));
    }
    Ok((0..=(high - low) / step)
        .map(|index| scale.show(low + index * step, low, step))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(text: &str) -> Result<String, String> {
        text.parse::<Axis>().map(|axis| axis.values.join("|"))
    }

    #[test]
    fn ranges_and_lists_mix() {
        assert_eq!(values("a=1..3,10").unwrap(), "1|2|3|10");
        assert_eq!(values("a=0.1..0.3:0.1").unwrap(), "0.1|0.2|0.3");
        assert_eq!(values("a=30s..1m30s:30s").unwrap(), "30s|60s|90s");
        assert_eq!(
            values("a=[x,y],{b: 1, c: 2},'p,q'").unwrap(),
            "[x,y]|{b: 1, c: 2}|'p,q'"
        );
    }

    #[test]
    fn quantities_and_versions_keep_their_form() {
        assert_eq!(
            values("a.cpu=500m..1500m:500m").unwrap(),
            "500m|1000m|1500m"
        );
        assert_eq!(values("a.cpu=1..2:500m").unwrap(), "1000m|1500m|2000m");
        assert_eq!(values("a.cpu=0.5..1:0.5").unwrap(), "0.5|1");
        assert_eq!(values("a.memory=1Gi..3Gi:1Gi").unwrap(), "1Gi|2Gi|3Gi");
        assert_eq!(values("a.memory=512Mi..1Gi:512Mi").unwrap(), "512Mi|1024Mi");
        assert_eq!(values("a.memory=1G..2G:1G").unwrap(), "1G|2G");
        assert_eq!(
            values("a.kubernetesVersion=1.29..1.31:0.01").unwrap(),
            "1.29|1.30|1.31"
        );
        assert_eq!(
            values("a.kubernetesVersion=1.30..1.31").unwrap(),
            "1.30|1.31"
        );
        assert!(values("a.cpu=1s..3s:1s").is_err() && values("a=1s..1Gi:1s").is_err());
    }

    #[test]
    fn a_bad_range_is_refused() {
        assert!(
            [
                "a=3..1",
                "a=1s..5s",
                "a=1..2:0",
                "a=1..999999999",
                "a=1,,2",
                "a=1,1"
            ]
            .iter()
            .all(|text| values(text).is_err())
        );
    }

    #[test]
    fn a_dot_inside_a_key_is_escaped() {
        assert_eq!(steps(r"a[0].nvidia\.com/gpu"), ["a", "0", "nvidia.com/gpu"]);
    }
}
