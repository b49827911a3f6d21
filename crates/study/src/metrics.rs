//! A set of metric values, and how each reads to a person.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;

use evictsim_model::words::{grouped, percent, trimmed};
use evictsim_model::{Metric, Span, Spelled, Unit};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Number;

/// What a result says of one metric. Readings sort in the order of these variants, so never is
/// longer than any time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// It was not measured, as in a result from before the metric existed.
    Absent,
    Value(f64),
    /// What it times did not happen.
    Never,
}

impl Reading {
    /// For arithmetic: never is infinity, and what is absent takes no part.
    pub fn extended(self) -> Option<f64> {
        match self {
            Reading::Absent => None,
            Reading::Value(value) => Some(value),
            Reading::Never => Some(f64::INFINITY),
        }
    }

    /// The reverse of [`Reading::extended`].
    pub fn from_extended(value: f64) -> Reading {
        if value.is_nan() {
            Reading::Absent
        } else if value.is_infinite() {
            Reading::Never
        } else {
            Reading::Value(value)
        }
    }

    /// Takes infinity for never. Values are rounded here, so that what is judged is what is stored.
    #[inline]
    pub(crate) fn measured(metric: Metric, value: f64) -> Reading {
        // Most are whole or absent, and rounding is a call.
        if value == f64::from(value as i32) || value.is_nan() {
            return Reading::from_extended(value);
        }
        let steps = steps_in_one(metric.unit());
        Reading::from_extended((value * steps).round() / steps)
    }

    pub fn number(self) -> Option<f64> {
        self.extended().filter(|value| value.is_finite())
    }

    pub fn is_never(self) -> bool {
        self == Reading::Never
    }

    /// Whether it was measured, and is above zero or never.
    pub fn is_positive(self) -> bool {
        self.extended().is_some_and(|value| value > 0.0)
    }

    /// What is absent is within no bounds, so it passes no check.
    pub fn is_within(self, min: Option<f64>, max: Option<f64>) -> bool {
        self.extended().is_some_and(|value| {
            min.is_none_or(|min| value >= min) && max.is_none_or(|max| value <= max)
        })
    }

    pub fn show(self, metric: Metric) -> String {
        match self {
            Reading::Absent => "not recorded".into(),
            Reading::Value(_) | Reading::Never => show_metric(metric, self.number()),
        }
    }
}

/// `Value` never holds a NaN.
impl Eq for Reading {}

impl Ord for Reading {
    fn cmp(&self, other: &Reading) -> Ordering {
        let order = self.extended().partial_cmp(&other.extended());
        order.unwrap_or(Ordering::Equal)
    }
}

impl PartialOrd for Reading {
    fn partial_cmp(&self, other: &Reading) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The metrics of a workload or of the cluster. They are stored by name.
#[derive(Clone)]
pub struct Metrics {
    /// An audit holds very many sets, so a reading is packed into one float: NaN where it is
    /// absent, and infinity for never.
    packed: [f64; Metric::ALL.len()],
}

impl Metrics {
    pub(crate) fn measured(values: impl IntoIterator<Item = (Metric, f64)>) -> Metrics {
        let mut metrics = Metrics::default();
        for (metric, value) in values {
            metrics.set(metric, Reading::measured(metric, value));
        }
        metrics
    }

    pub fn get(&self, metric: Metric) -> Reading {
        Reading::from_extended(self.packed[metric as usize])
    }

    pub fn set(&mut self, metric: Metric, reading: Reading) {
        self.packed[metric as usize] = reading.extended().unwrap_or(f64::NAN);
    }

    /// Those that are not absent.
    pub fn iter(&self) -> impl Iterator<Item = (Metric, Reading)> {
        Metric::ALL
            .iter()
            .map(|metric| (*metric, self.get(*metric)))
            .filter(|(_, reading)| *reading != Reading::Absent)
    }

    pub fn show(&self, metric: Metric) -> String {
        self.get(metric).show(metric)
    }
}

/// How finely a value is kept.
fn steps_in_one(unit: Unit) -> f64 {
    match unit {
        Unit::Share => 1e12,
        Unit::Seconds | Unit::SecondsOrNever | Unit::PodSeconds => 1e3,
        Unit::Count | Unit::MeanCount | Unit::NodeHours | Unit::Money => 1e6,
    }
}

/// Every metric is absent.
impl Default for Metrics {
    fn default() -> Metrics {
        Metrics {
            packed: [f64::NAN; Metric::ALL.len()],
        }
    }
}

impl PartialEq for Metrics {
    fn eq(&self, other: &Metrics) -> bool {
        self.iter().eq(other.iter())
    }
}

impl fmt::Debug for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

/// Never is `null`, and what is absent has no key.
impl Serialize for Metrics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(metric, reading)| {
            let number = match reading.number() {
                Some(count) if metric.is_count() => Some(Number::from(count as u64)),
                value => value.and_then(Number::from_f64),
            };
            (metric.name(), number)
        }))
    }
}

/// The metrics of later releases are passed over.
impl<'de> Deserialize<'de> for Metrics {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Metrics, D::Error> {
        let mut metrics = Metrics::default();
        for (name, value) in BTreeMap::<String, Option<f64>>::deserialize(deserializer)? {
            match (Metric::named(&name), value) {
                (Some(metric), Some(value)) => metrics.set(metric, Reading::Value(value)),
                (Some(metric), None) if metric.can_be_never() => {
                    metrics.set(metric, Reading::Never);
                }
                (Some(_), None) | (None, _) => {}
            }
        }
        Ok(metrics)
    }
}

/// To the second, or finer for a short time.
pub fn show_seconds(seconds: f64) -> String {
    let rounded = if seconds.abs() < 10.0 {
        (seconds * 10.0).round() / 10.0
    } else {
        seconds.round()
    };
    Span::from_seconds(rounded).to_string()
}

/// A figure in the unit of a metric that was measured. `None` is never.
pub fn show_metric(metric: Metric, value: Option<f64>) -> String {
    let Some(value) = value else {
        return "never".into();
    };
    match metric.unit() {
        Unit::Share => percent(value),
        Unit::Seconds | Unit::SecondsOrNever => show_seconds(value),
        Unit::PodSeconds | Unit::Count | Unit::MeanCount | Unit::NodeHours | Unit::Money => {
            show_number(value)
        }
    }
}

fn show_number(value: f64) -> String {
    if value >= 1000.0 {
        grouped(value.round() as u64)
    } else if value >= 1.0 {
        trimmed(value, 2)
    } else {
        trimmed(value, 3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_metric_that_was_not_stored_is_absent_and_stays_so() {
        let stored = r#"{"cost": 2.5, "recoverySeconds": null, "ofALaterRelease": 1}"#;
        let metrics: Metrics = serde_json::from_str(stored).unwrap();
        assert_eq!(metrics.get(Metric::Cost), Reading::Value(2.5));
        assert_eq!(metrics.get(Metric::RecoverySeconds), Reading::Never);
        assert_eq!(metrics.get(Metric::Uptime), Reading::Absent);
        assert_eq!(metrics.get(Metric::RunningShare), Reading::Absent);
        assert_eq!(
            serde_json::to_string(&metrics).unwrap(),
            r#"{"recoverySeconds":null,"cost":2.5}"#
        );
    }

    #[test]
    fn never_is_longer_than_any_time() {
        assert!(Reading::Never > Reading::Value(f64::MAX));
        assert!(!Reading::Never.is_within(None, Some(f64::MAX)));
    }

    #[test]
    fn what_is_absent_passes_no_check() {
        assert!(!Reading::Absent.is_within(None, Some(1.0)));
        assert!(!Reading::Absent.is_within(Some(0.0), None));
    }
}
