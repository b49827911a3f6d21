//! Where the values of a setting stand on a horizontal axis.

use evictsim_model::Span;

use super::{Setting, Sweep};
use crate::charts::draw::{Axis, Tick, Unit};
use crate::charts::evenly;

const MOST_POINTS: usize = 100;
/// Up to so many values are the ticks themselves. More have round ones.
const MOST_OWN_TICKS: usize = 20;
/// Values are not drawn to scale if two would be this many times closer than the average.
const CROWDING: f64 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    ToScale,
    /// Numbers in their order, evenly spaced.
    Ranked,
    /// Words, which have no order, so that no line joins them.
    Unordered,
}

pub struct Position {
    pub setting: Setting,
    pub x: f64,
}

pub struct Positions {
    /// From left to right.
    pub points: Vec<Position>,
    pub spacing: Spacing,
    /// The setting only keys the draws, as a seed does, so its values differ by chance alone.
    pub are_samples: bool,
    unit: Unit,
}

impl Positions {
    pub fn of(sweep: &Sweep, axis: usize) -> Positions {
        let values = sweep.values(axis);
        let is_cpu = sweep.path(axis).ends_with("cpu");
        let is_time = !is_cpu
            && values
                .iter()
                .any(|value| value.ends_with(char::is_alphabetic));
        let are_samples = sweep.path(axis).ends_with(".name");
        let numbers: Option<Vec<_>> = values.iter().map(|value| number(value, is_cpu)).collect();
        let numbers = numbers.filter(|_| !are_samples);
        let mut points: Vec<_> = sweep
            .settings_of(axis)
            .map(|setting| Position {
                setting,
                x: numbers
                    .as_ref()
                    .map_or(0.0, |numbers| numbers[setting.value]),
            })
            .collect();
        points.sort_by(|a, b| a.x.total_cmp(&b.x));
        let mut points = evenly(points, MOST_POINTS);
        let spacing = match numbers {
            None => Spacing::Unordered,
            Some(_) if is_crowded(&points) => Spacing::Ranked,
            Some(_) => Spacing::ToScale,
        };
        if spacing != Spacing::ToScale {
            for (rank, point) in points.iter_mut().enumerate() {
                point.x = rank as f64;
            }
        }
        Positions {
            points,
            spacing,
            are_samples,
            unit: if is_time { Unit::Seconds } else { Unit::Number },
        }
    }

    pub fn axis(&self, sweep: &Sweep, steps: usize) -> Axis {
        let labels = self.points.iter().map(|point| sweep.value(point.setting));
        if self.spacing == Spacing::Unordered {
            return Axis::named(labels);
        }
        let ticks = self.points.iter().zip(labels).map(|(point, label)| Tick {
            value: point.x,
            label: label.into(),
        });
        let mut axis = Axis::with_ticks(ticks.collect());
        if self.spacing == Spacing::ToScale && self.points.len() > MOST_OWN_TICKS {
            axis = Axis::between(self.unit, axis.low, axis.high, steps);
        }
        axis.padded(0.05)
    }
}

/// A value such as `500m` is half a CPU where `is_cpu`, and else a time.
fn number(value: &str, is_cpu: bool) -> Option<f64> {
    const LARGEST: f64 = 1e15;
    if let Ok(plain) = value.trim_end_matches('%').parse::<f64>() {
        (plain.abs() < LARGEST).then_some(plain)
    } else if is_cpu {
        let millis: u32 = value.strip_suffix('m')?.parse().ok()?;
        Some(f64::from(millis) / 1000.0)
    } else {
        value.parse().ok().map(Span::seconds)
    }
}

fn is_crowded(points: &[Position]) -> bool {
    let average = (points[points.len() - 1].x - points[0].x) / points.len() as f64;
    points
        .windows(2)
        .any(|pair| pair[1].x - pair[0].x <= average / CROWDING)
}
