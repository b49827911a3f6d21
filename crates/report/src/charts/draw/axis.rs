//! Ranges with round ticks in human units.

use evictsim_model::words::{grouped, trimmed};
use evictsim_model::{Metric, Span};

/// Values are kept within this, so that a damaged file cannot make an endless axis.
const LARGEST: f64 = 1e15;
const DAY: f64 = 86_400.0;
const TIME_STEPS: [f64; 19] = [
    1.0,
    2.0,
    5.0,
    10.0,
    15.0,
    30.0,
    60.0,
    120.0,
    300.0,
    600.0,
    900.0,
    1800.0,
    3600.0,
    7200.0,
    10_800.0,
    21_600.0,
    43_200.0,
    DAY,
    2.0 * DAY,
];

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Count,
    Number,
    Seconds,
    Share,
}

#[derive(Clone)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    pub ticks: Vec<(f64, String)>,
}

impl Unit {
    pub fn of(metric: Metric) -> Unit {
        match metric {
            _ if metric.is_seconds() => Unit::Seconds,
            _ if metric.is_share() => Unit::Share,
            _ if metric.is_count() => Unit::Count,
            _ => Unit::Number,
        }
    }

    /// The least round step that is at least this.
    fn step(self, least: f64) -> f64 {
        let decimal = |least: f64| {
            let power = 10f64.powi(least.log10().floor() as i32);
            [1.0, 2.0, 5.0]
                .into_iter()
                .map(|digit| digit * power)
                .find(|step| *step >= least)
                .unwrap_or(10.0 * power)
        };
        match self {
            Unit::Count => decimal(least.max(1.0)),
            Unit::Seconds if least > 0.5 => TIME_STEPS
                .into_iter()
                .find(|step| *step >= least)
                .unwrap_or_else(|| decimal(least / DAY) * DAY),
            Unit::Seconds => decimal(least.max(0.1)),
            Unit::Number | Unit::Share => decimal(least.max(1e-9)),
        }
    }

    fn tick(self, value: f64) -> String {
        match self {
            Unit::Seconds if value == 0.0 => "0".into(),
            Unit::Seconds => format!("{:#}", Span::from_seconds(value)),
            Unit::Share => format!("{}%", trimmed(value * 100.0, 7)),
            _ if value >= 1000.0 && value.fract() == 0.0 => grouped(value as u64),
            _ => trimmed(value, 9),
        }
    }
}

fn sane(value: f64) -> f64 {
    if value.is_nan() {
        0.0
    } else {
        value.clamp(-LARGEST, LARGEST)
    }
}

/// The least and the greatest, set apart if they are one.
fn extent(unit: Unit, values: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let values = values
        .into_iter()
        .filter(|value| value.is_finite())
        .map(sane);
    let (low, high) = values
        .map(|value| (value, value))
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        .unwrap_or_default();
    match unit {
        _ if high - low > 1e-9 * high.abs().max(1.0) => (low, high),
        Unit::Share if (0.01..=1.0).contains(&low) => {
            (low - 0.01, high.max((high + 0.01).min(1.0)))
        }
        _ => (
            low - (low * 0.1).max(1.0).min(low.abs()),
            high + (high.abs() * 0.1).max(1.0),
        ),
    }
}

impl Axis {
    /// Takes in the finite values, and ends on ticks. There are about `steps` steps or fewer.
    pub fn around(unit: Unit, values: impl IntoIterator<Item = f64>, steps: f64) -> Axis {
        let (low, high) = extent(unit, values);
        let step = unit.step((high - low) / steps);
        Axis::stepped(
            unit,
            (low / step + 1e-9).floor() * step,
            (high / step - 1e-9).ceil() * step,
            step,
        )
    }

    /// Ends where the values do.
    pub fn between(unit: Unit, low: f64, high: f64, steps: f64) -> Axis {
        let (low, high) = extent(unit, [low, high]);
        Axis::stepped(unit, low, high, unit.step((high - low) / steps))
    }

    fn stepped(unit: Unit, low: f64, high: f64, step: f64) -> Axis {
        let first = (low / step - 1e-6).ceil();
        let values = (0..50).map(|place| (first + f64::from(place)) * step);
        let ticks = values
            .take_while(|value| *value <= high + step * 1e-6)
            .map(|value| (value, unit.tick(value)));
        Axis {
            low,
            high,
            ticks: ticks.collect(),
        }
    }

    /// With a margin at each end, so that no mark lies on the frame.
    pub fn padded(self, share: f64) -> Axis {
        let margin = (self.high - self.low) * share;
        Axis {
            low: self.low - margin,
            high: self.high + margin,
            ..self
        }
    }

    pub fn with_ticks(ticks: Vec<(f64, String)>) -> Axis {
        let (low, high) = extent(Unit::Number, ticks.iter().map(|(value, _)| *value));
        Axis { low, high, ticks }
    }

    /// From 0 at the low end to 1 at the high, and never outside.
    pub fn share(&self, value: f64) -> f64 {
        sane((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis) -> Vec<String> {
        axis.ticks.into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn ticks_are_round_in_their_own_units() {
        assert_eq!(
            labels(Axis::between(Unit::Seconds, 0.0, 1900.0, 4.0)),
            ["0", "10m", "20m", "30m"]
        );
        assert_eq!(
            labels(Axis::around(Unit::Seconds, [0.0, 40_000.0], 2.0)),
            ["0", "6h", "12h"]
        );
        assert_eq!(
            labels(Axis::around(Unit::Share, [0.99982, 1.0], 2.0)),
            ["99.98%", "99.99%", "100%"]
        );
        assert_eq!(
            labels(Axis::around(Unit::Count, [0.0, 2.0], 6.0)),
            ["0", "1", "2"]
        );
    }

    #[test]
    fn any_values_give_a_range_with_room_in_it() {
        let awkward = [
            0.0,
            1.0,
            -5.0,
            1e-300,
            1e308,
            -1e308,
            f64::INFINITY,
            f64::NAN,
        ];
        for unit in [Unit::Count, Unit::Number, Unit::Seconds, Unit::Share] {
            for (a, b) in awkward.into_iter().flat_map(|a| awkward.map(|b| (a, b))) {
                let axis = Axis::around(unit, [a, b], 5.0);
                assert!(
                    axis.low < axis.high && axis.high.is_finite() && axis.ticks.len() < 12,
                    "{a} to {b}"
                );
            }
        }
    }
}
