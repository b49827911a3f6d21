//! A range and its ticks, as one type of coordinate for plotters. Its own coordinates place the
//! values, but cannot end a range on a tick or leave out labels that collide.

use std::ops::Range;

use evictsim_model::words::printable;
use plotters::coord::combinators::LogCoord;
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, ValueFormatter};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::{IntoLogRange, Ranged};

use super::unit::ROUNDING;
use super::{Pen, Tick, Unit};

#[derive(Clone)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    pub ticks: Vec<Tick>,
    is_logarithmic: bool,
}

impl Axis {
    fn new(range: Range<f64>, ticks: impl IntoIterator<Item = Tick>) -> Axis {
        Axis {
            low: range.start,
            high: range.end,
            ticks: ticks.into_iter().collect(),
            is_logarithmic: false,
        }
    }

    /// Ends where the values do.
    pub fn between(unit: Unit, low: f64, high: f64, steps: usize) -> Axis {
        let range = unit.extent([low, high]);
        let values = unit.round_values(&range, steps);
        Axis::new(range, values.into_iter().map(|value| unit.tick(value)))
    }

    /// Takes in the finite values, and goes on to the next tick at each end.
    pub fn around(unit: Unit, values: impl IntoIterator<Item = f64>, steps: usize) -> Axis {
        let mut range = unit.extent(values);
        if unit == Unit::Count {
            range = range.start.floor()..range.end.ceil();
        }
        let mut values = unit.round_values(&range, steps);
        if let [first, second, ..] = values[..] {
            let step = second - first;
            let slack = step / 1000.0;
            while values[0] > range.start + slack {
                values.insert(0, values[0] - step);
            }
            while values[values.len() - 1] < range.end - slack {
                values.push(values[values.len() - 1] + step);
            }
            range = values[0]..values[values.len() - 1];
        }
        Axis::new(range, values.into_iter().map(|value| unit.tick(value)))
    }

    /// From one power of ten to another, for values above zero.
    pub fn logarithmic(values: impl IntoIterator<Item = f64>, suffix: &str) -> Axis {
        /// With ten or more, plotters would add ticks between the powers.
        const MOST_TICKS: usize = 9;
        let exponents = Unit::Number.extent(values.into_iter().map(f64::log10));
        let low = 10f64.powf(exponents.start.floor().clamp(-9.0, 14.0)) * (1.0 - ROUNDING);
        let high = 10f64.powf(exponents.end.ceil().clamp(-8.0, 15.0)) * (1.0 + ROUNDING);
        let powers = LogCoord::from((low..high).log_scale()).key_points(MOST_TICKS);
        let mut axis = Axis::new(low..high, powers.iter().map(|at| Unit::Number.tick(*at)));
        axis.is_logarithmic = true;
        for tick in &mut axis.ticks {
            tick.label += suffix;
        }
        axis
    }

    pub fn with_ticks(ticks: Vec<Tick>) -> Axis {
        let range = Unit::Number.extent(ticks.iter().map(|tick| tick.value));
        Axis::new(range, ticks)
    }

    /// For when there is no value to show.
    pub fn blank() -> Axis {
        Axis::new(0.0..1.0, [])
    }

    /// A place one wide for each name, with its middle at 0, 1, 2…
    pub fn named<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Axis {
        let ticks: Vec<_> = (0..)
            .zip(names)
            .map(|(place, name)| Tick {
                value: f64::from(place),
                label: name.as_ref().into(),
            })
            .collect();
        Axis::new(-0.5..ticks.len().max(1) as f64 - 0.5, ticks)
    }

    /// With a margin at each end, so that no mark lies on the frame.
    pub fn padded(mut self, share: f64) -> Axis {
        let margin = (self.high - self.low) * share;
        self.low -= margin;
        self.high += margin;
        self
    }

    /// From 0 at the low end of a linear axis to 1 at the high, and never outside.
    pub fn share(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    /// Shortens the labels of an axis that runs across these pixels, and leaves out any that
    /// would touch the one before.
    pub(super) fn thin_out(&mut self, pixels: &Range<i32>) {
        const GAP: i32 = 8;
        const LEAST_ROOM: i32 = 160;
        let room = pixels.len() / self.ticks.len().max(1);
        let room = (room as i32 - 2 * GAP).max(LEAST_ROOM);
        // Evenly spaced ticks are all taken to be as wide as the widest, so that they stay even.
        let is_even = (self.ticks.windows(3))
            .all(|ticks| ticks[1].value == ticks[0].value.midpoint(ticks[2].value));
        let widest = Pen::QUIET
            .widest(self.ticks.iter().map(|tick| &tick.label))
            .min(room);
        let mut taken = i32::MIN;
        for tick in std::mem::take(&mut self.ticks) {
            let label = Pen::QUIET.clip(&tick.label, room);
            let middle = self.map(&tick.value, (pixels.start, pixels.end));
            let half = if is_even {
                widest
            } else {
                Pen::QUIET.width(&label)
            } / 2;
            if middle - half >= taken + GAP {
                taken = middle + half;
                self.ticks.push(Tick { label, ..tick });
            }
        }
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, pixels: (i32, i32)) -> i32 {
        let value = value.clamp(self.low.min(self.high), self.high.max(self.low));
        if self.is_logarithmic {
            LogCoord::from(self.range().log_scale()).map(&value, pixels)
        } else {
            RangedCoordf64::from(self.range()).map(&value, pixels)
        }
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() {
            return Vec::new();
        }
        self.ticks.iter().map(|tick| tick.value).collect()
    }

    fn range(&self) -> Range<f64> {
        self.low..self.high
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        let tick = self.ticks.iter().find(|tick| tick.value == *value);
        tick.map_or(String::new(), |tick| printable(&tick.label))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis) -> Vec<String> {
        axis.ticks.into_iter().map(|tick| tick.label).collect()
    }

    #[test]
    fn ticks_are_round_in_their_own_units() {
        assert_eq!(
            labels(Axis::between(Unit::Seconds, 0.0, 1800.0, 4)),
            ["0", "10m", "20m", "30m"]
        );
        assert_eq!(
            labels(Axis::around(Unit::Seconds, [0.0, 40_000.0], 3)),
            ["0", "4h", "8h", "12h"]
        );
        assert_eq!(
            labels(Axis::around(Unit::Share, [0.99982, 1.0], 2)),
            ["99.98%", "99.99%", "100%"]
        );
        assert_eq!(
            labels(Axis::around(Unit::Count, [0.0, 2.0], 6)),
            ["0", "1", "2"]
        );
    }

    #[test]
    fn close_times_have_labels_that_differ() {
        assert_eq!(
            labels(Axis::around(Unit::Seconds, [365.1, 367.4], 8)),
            ["6m5s", "6m6s", "6m7s", "6m8s"]
        );
    }

    #[test]
    fn an_axis_covers_its_values_and_has_a_scale() {
        let sizes = (0..60).map(|power| 1.37f64.powi(power) / 10.0);
        for unit in [Unit::Count, Unit::Number, Unit::Seconds] {
            for (low, span) in sizes
                .clone()
                .flat_map(|low| sizes.clone().map(move |span| (low, span)))
            {
                let axis = Axis::around(unit, [low, low + span], 4);
                assert!(
                    axis.low <= low + span / 1000.0 && axis.high >= low + span * 0.999,
                    "{low} + {span}"
                );
                let labels = labels(axis);
                let differ = labels.windows(2).all(|pair| pair[0] != pair[1]);
                assert!((2..=10).contains(&labels.len()) && differ, "{labels:?}");
            }
        }
    }

    #[test]
    fn labels_that_would_touch_are_left_out() {
        let mut axis = Axis::named(["1", "2", "300", "400", "500"]);
        axis.thin_out(&(0..150));
        assert_eq!(labels(axis), ["1", "300", "500"]);
    }

    #[test]
    fn any_values_give_a_range_with_room_in_it() {
        let awkward = [
            0.0,
            0.5,
            1.0,
            -5.0,
            1e-300,
            1e10,
            1e10 + 60.0,
            1e308,
            -1e308,
            f64::INFINITY,
            f64::NAN,
        ];
        for (a, b) in awkward.into_iter().flat_map(|a| awkward.map(|b| (a, b))) {
            let linear = [Unit::Count, Unit::Number, Unit::Seconds, Unit::Share]
                .map(|unit| Axis::around(unit, [a, b], 5));
            for axis in linear.into_iter().chain([Axis::logarithmic([a, b], "")]) {
                assert!(
                    axis.low < axis.high && axis.high.is_finite() && axis.ticks.len() < 12,
                    "{a} to {b}"
                );
            }
        }
    }
}
