//! `PATH=V1,V2` and `PATH=LOW..HIGH:STEP`: what a sweep varies.

use std::str::FromStr;

use evictsim_model::words::{grouped, trimmed};
use evictsim_model::{Name, Span, limits, parse_quantity};
use rustc_hash::FxHashSet;

use crate::overrides::{Override, steps};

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
            if item.is_empty() {
                return Err("a value is empty; remove the spare comma".into());
            }
            if let Some((low, rest)) = item.split_once("..")
                && low.starts_with(|c: char| c.is_ascii_digit() || c == '-')
            {
                let room = limits::SWEEP_CELLS.saturating_sub(values.len() as u64);
                values.extend(range(&path, low.trim(), rest, room)?);
            } else {
                values.push(item.to_string());
            }
        }
        let mut seen = FxHashSet::default();
        match values.iter().find(|value| !seen.insert(*value)) {
            Some(value) => Err(format!("the value {value} is given twice")),
            None if values.is_empty() => Err("there are no values".into()),
            None => Ok(Axis { path, values }),
        }
    }
}

/// A comma inside brackets or quotes is part of its value.
fn split_at_commas(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let mut quote = None;
    text.split(|c: char| {
        match (c, quote) {
            ('"' | '\'', None) => quote = Some(c),
            (_, Some(open)) => quote = (c != open).then_some(open),
            ('[' | '{', _) => depth += 1,
            (']' | '}', _) => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0 && quote.is_none()
    })
    .collect()
}

/// What a range counts. Each is held as a whole number of small units, so that steps add up
/// exactly.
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
/// Its millionths still fit an `i64`.
const LARGEST_NUMBER: f64 = 1e12;
/// The last letters of the suffixes that only a quantity has.
const SUFFIX_ENDS: [char; 7] = ['i', 'k', 'M', 'G', 'T', 'P', 'E'];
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
        match steps(path).last().map(Name::as_str) {
            Some("kubernetesVersion") => Scale::Version,
            _ if parts.iter().all(|part| part.parse::<f64>().is_ok()) => Scale::Number,
            Some("cpu") => Scale::Cpu,
            Some("memory") => Scale::Quantity,
            _ if parts.iter().any(|part| part.ends_with(SUFFIX_ENDS)) => Scale::Quantity,
            _ => Scale::Duration,
        }
    }

    fn read(self, text: &str) -> Result<i64, String> {
        match self {
            Scale::Number | Scale::Version => text
                .parse()
                .ok()
                .filter(|number: &f64| number.abs() < LARGEST_NUMBER)
                .map(|number| (number * MILLION as f64).round() as i64)
                .ok_or(format!("`{text}` is not a number")),
            Scale::Duration => (text.parse().map(Span::as_micros))
                .map_err(|_: String| format!("`{text}` is not a number, a duration or a quantity")),
            Scale::Cpu => quantity("cpu", text),
            Scale::Quantity => quantity("memory", text),
        }
    }

    /// A range's values share one unit, the largest that divides its start and its step.
    fn show(self, value: i64, low: i64, step: i64) -> String {
        match self {
            Scale::Number => trimmed(value as f64 / MILLION as f64, 6),
            Scale::Version => format!("{:.2}", value as f64 / MILLION as f64),
            Scale::Duration => trimmed(value as f64 / MILLION as f64, 6) + "s",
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

fn quantity(resource: &str, text: &str) -> Result<i64, String> {
    parse_quantity(resource, text).map_err(|_| format!("`{text}` is not a quantity"))
}

fn range(path: &str, low: &str, rest: &str, most: u64) -> Result<Vec<String>, String> {
    let (high, step) = rest
        .split_once(':')
        .map_or((rest.trim(), None), |(high, step)| {
            (high.trim(), Some(step.trim()))
        });
    let scale = Scale::of(path, &[low, high, step.unwrap_or(low)]);
    let low = scale.read(low)?;
    let high = scale.read(high)?;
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
}
