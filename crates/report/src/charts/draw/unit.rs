//! What an axis measures. plotters' coordinates for numbers, counts and durations choose the ticks.
//! They cannot write `5m` or `99.9%`, and they hang on an infinite bound.

use std::ops::Range;

use chrono::TimeDelta;
use evictsim_model::words::{grouped, trimmed};
use evictsim_model::{Metric, Span};
use plotters::coord::types::{RangedCoordf64, RangedCoordi64};
use plotters::prelude::{Ranged, RangedDuration};

/// Values are kept within this, so that a damaged file cannot make an endless axis.
const LARGEST: f64 = 1e15;
/// Values that differ by less than this share of their size count as one.
pub(super) const ROUNDING: f64 = 1e-9;
const DAY: f64 = 86_400.0;
/// plotters counts a duration in nanoseconds, which overflow soon after this.
const LONGEST_DURATION: f64 = 200.0 * 365.0 * DAY;

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Count,
    Number,
    Seconds,
    Share,
}

impl Unit {
    pub fn of(metric: Metric) -> Unit {
        if metric.is_seconds() {
            Unit::Seconds
        } else if metric.is_share() {
            Unit::Share
        } else if metric.is_count() {
            Unit::Count
        } else {
            Unit::Number
        }
    }

    /// Round values within the range, with about so many steps between them. Where that gives
    /// only one, which shows no scale, there are more steps.
    pub(super) fn round_values(self, range: &Range<f64>, steps: usize) -> Vec<f64> {
        let mut choices = (steps..=2 * steps).map(|steps| self.key_points(range, steps));
        choices.find(|values| values.len() > 1).unwrap_or_default()
    }

    fn key_points(self, &Range { start, end }: &Range<f64>, steps: usize) -> Vec<f64> {
        let whole = start.ceil() as i64..end.floor() as i64;
        match self {
            Unit::Number | Unit::Share => RangedCoordf64::from(start..end).key_points(steps + 1),
            Unit::Count if whole.is_empty() => Vec::new(),
            Unit::Count => {
                let counts = RangedCoordi64::from(whole).key_points(steps + 1);
                counts.into_iter().map(|count| count as f64).collect()
            }
            Unit::Seconds if start < 0.0 || end > LONGEST_DURATION => {
                let days = Unit::Count.key_points(&(start / DAY..end / DAY), steps);
                days.into_iter().map(|days| days * DAY).collect()
            }
            Unit::Seconds => {
                // No step is under a second, and the end, which plotters leaves out, is in.
                let steps = steps.min((whole.end - whole.start) as usize).max(1);
                let end = TimeDelta::seconds(whole.end) + TimeDelta::milliseconds(1);
                let times = RangedDuration::from(TimeDelta::seconds(whole.start)..end);
                let times = times.key_points(steps).into_iter();
                times.map(|time| time.num_seconds() as f64).collect()
            }
        }
    }

    pub(super) fn tick(self, value: f64) -> Tick {
        let label = match self {
            Unit::Seconds if value == 0.0 => "0".into(),
            Unit::Seconds => format!("{:#}", Span::from_seconds(value)),
            Unit::Share => format!("{}%", trimmed(value * 100.0, 7)),
            Unit::Count | Unit::Number if value >= 1000.0 && value.fract() == 0.0 => {
                grouped(value as u64)
            }
            Unit::Count | Unit::Number => trimmed(value, 9),
        };
        Tick { value, label }
    }

    /// From the least of the finite values to the greatest, set apart if they are nearly one.
    pub(super) fn extent(self, values: impl IntoIterator<Item = f64>) -> Range<f64> {
        let values: Vec<_> = values
            .into_iter()
            .filter(|value| value.is_finite())
            .map(|value| value.clamp(-LARGEST, LARGEST))
            .collect();
        let low = values.iter().copied().reduce(f64::min).unwrap_or(0.0);
        let high = values.iter().copied().fold(low, f64::max);
        let least = match self {
            Unit::Seconds => 2.0,
            Unit::Count | Unit::Number | Unit::Share => ROUNDING,
        };
        if high - low >= least.max(ROUNDING * high.abs()) {
            low..high
        } else if self == Unit::Share && (0.01..=1.0).contains(&low) {
            low - 0.01..(high + 0.01).min(1.0)
        } else {
            low - (low * 0.1).max(1.0).min(low.abs())..high + (high.abs() * 0.1).max(1.0)
        }
    }
}

#[derive(Clone)]
pub struct Tick {
    pub value: f64,
    pub label: String,
}
