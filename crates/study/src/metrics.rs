//! A set of metric values, and how each reads to a person.

use std::fmt;

use evictsim_model::words::{grouped, percent, trimmed};
use evictsim_model::{Metric, Span, Spelled};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The metrics of a workload or of the cluster. Only `recoverySeconds` can be without a value: it never recovered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Metrics(Vec<f64>);

impl Metrics {
    /// In the order of [`Metric::ALL`], with infinity for never. Values are rounded here, so that what is judged is what is stored.
    pub(crate) fn new(values: impl IntoIterator<Item = f64>) -> Metrics {
        let rounded = |(metric, value): (&Metric, f64)| {
            let scale = if metric.is_share() {
                1e12
            } else if metric.is_seconds() {
                1e3
            } else {
                1e6
            };
            (value * scale).round() / scale
        };
        Metrics(Metric::ALL.iter().zip(values).map(rounded).collect())
    }

    pub fn get(&self, metric: Metric) -> Option<f64> {
        self.0
            .get(metric as usize)
            .copied()
            .filter(|value| value.is_finite())
    }

    /// For ranking: never is longer than any time.
    pub fn or_infinity(&self, metric: Metric) -> f64 {
        self.get(metric).unwrap_or(f64::INFINITY)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Metric, Option<f64>)> {
        Metric::ALL
            .iter()
            .take(self.0.len())
            .map(|metric| (*metric, self.get(*metric)))
    }

    pub fn show(&self, metric: Metric) -> String {
        show_metric(metric, self.get(metric))
    }
}

/// To the second, or finer for a short time.
pub fn show_seconds(seconds: f64) -> String {
    Span::from_seconds(if seconds.abs() < 10.0 {
        (seconds * 10.0).round() / 10.0
    } else {
        seconds.round()
    })
    .to_string()
}

pub fn show_metric(metric: Metric, value: Option<f64>) -> String {
    match value {
        None => "never".into(),
        Some(value) if metric.is_share() => percent(value),
        Some(value) if metric.is_seconds() && metric != Metric::BlackholeSeconds => {
            show_seconds(value)
        }
        Some(value) if value >= 1000.0 => grouped(value.round() as u64),
        Some(value) => trimmed(value, if value < 1.0 { 3 } else { 2 }),
    }
}

impl Serialize for Metrics {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number = |metric: Metric, value: f64| {
            if metric.is_count() {
                Some(serde_json::Number::from(value as u64))
            } else {
                serde_json::Number::from_f64(value)
            }
        };
        serializer.collect_map(
            self.iter().map(|(metric, value)| {
                (metric.name(), value.and_then(|value| number(metric, value)))
            }),
        )
    }
}

impl<'de> Deserialize<'de> for Metrics {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Metrics, D::Error> {
        struct Known;

        impl<'de> Visitor<'de> for Known {
            type Value = Metrics;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a map of metrics")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Metrics, A::Error> {
                let mut values = Vec::new();
                while let Some((name, value)) = map.next_entry::<String, Option<f64>>()? {
                    if let Some(metric) = Metric::named(&name) {
                        values.resize(values.len().max(metric as usize + 1), 0.0);
                        values[metric as usize] = value.unwrap_or(f64::INFINITY);
                    }
                }
                Ok(Metrics(values))
            }
        }

        deserializer.deserialize_map(Known)
    }
}
