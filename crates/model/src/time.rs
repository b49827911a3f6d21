//! Integer time, in microseconds.

use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use crate::limits;
use crate::words::trimmed;

const SECOND: i64 = 1_000_000;

/// A moment, counted from time zero. A warm-up is before zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(i64);

/// A length of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span(i64);

impl Time {
    pub const ZERO: Time = Time(0);
    /// Before any warm-up begins.
    pub const LONG_AGO: Time = Time(-Span::AGES.0);
    pub const NEVER: Time = Time(i64::MAX);

    pub const fn since_zero(self) -> Span {
        Span(self.0)
    }

    /// Seconds, to the millisecond, as results show them.
    pub fn seconds(self) -> f64 {
        self.since_zero().rounded_seconds()
    }

    /// The first of `origin + k × period`, for any whole `k`, that is not before this moment.
    pub fn next_tick(self, origin: Time, period: Span) -> Time {
        Time(self.0 + (origin.0 - self.0).rem_euclid(period.0))
    }
}

impl Span {
    pub const ZERO: Span = Span(0);
    pub const INSTANT: Span = Span(1);
    /// Longer than any run, yet small enough that sums cannot overflow.
    pub const AGES: Span = Span::secs(1000 * 365 * 86_400);

    pub const fn micros(micros: i64) -> Span {
        Span(micros)
    }

    pub const fn millis(millis: i64) -> Span {
        Span(millis * 1000)
    }

    pub const fn secs(seconds: i64) -> Span {
        Span(seconds * SECOND)
    }

    /// Rounds to the microsecond, and keeps the result between zero and [`Span::AGES`].
    pub fn from_seconds(seconds: f64) -> Span {
        Span(((seconds * SECOND as f64).round() as i64).clamp(0, Span::AGES.0))
    }

    pub const fn as_micros(self) -> i64 {
        self.0
    }

    pub fn seconds(self) -> f64 {
        self.0 as f64 / SECOND as f64
    }

    pub fn rounded_seconds(self) -> f64 {
        (self.0 as f64 / 1000.0).round() / 1000.0
    }

    /// To two digits of days, or of the largest smaller unit that it has two of.
    pub fn rounded_up(self) -> Span {
        let mut units = [86_400.0, 3600.0, 60.0].into_iter();
        let unit = units
            .find(|unit| self.seconds() >= 2.0 * unit)
            .unwrap_or(1.0);
        let count = self.seconds() / unit;
        let step = libm::pow(10.0, (libm::log10(count).floor() - 1.0).max(0.0));
        Span::from_seconds((count / step - 1e-9).ceil() * step * unit)
    }

    pub fn scaled(self, factor: f64) -> Span {
        Span::from_seconds(self.seconds() * factor)
    }
}

/// These two saturate. A branch that is never taken costs less than `saturating_add` does.
#[inline]
fn sum(first: i64, second: i64) -> i64 {
    first.checked_add(second).unwrap_or_else(|| limit(first))
}

#[inline]
fn difference(first: i64, second: i64) -> i64 {
    first.checked_sub(second).unwrap_or_else(|| limit(first))
}

#[cold]
#[inline(never)]
fn limit(first: i64) -> i64 {
    if first < 0 { i64::MIN } else { i64::MAX }
}

impl Add<Span> for Time {
    type Output = Time;

    #[inline]
    fn add(self, span: Span) -> Time {
        Time(sum(self.0, span.0))
    }
}

impl Sub<Span> for Time {
    type Output = Time;

    #[inline]
    fn sub(self, span: Span) -> Time {
        Time(difference(self.0, span.0))
    }
}

impl Sub for Time {
    type Output = Span;

    #[inline]
    fn sub(self, earlier: Time) -> Span {
        Span(difference(self.0, earlier.0))
    }
}

impl Add for Span {
    type Output = Span;

    #[inline]
    fn add(self, other: Span) -> Span {
        Span(sum(self.0, other.0))
    }
}

impl Sub for Span {
    type Output = Span;

    #[inline]
    fn sub(self, other: Span) -> Span {
        Span(difference(self.0, other.0))
    }
}

impl Mul<i64> for Span {
    type Output = Span;

    fn mul(self, times: i64) -> Span {
        Span(self.0.saturating_mul(times))
    }
}

/// Go's form (`1m30s`, `1.5h`) with `d` for days; a bare number is seconds.
impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Span, String> {
        let text = text.trim();
        if text.starts_with('-') {
            return Err("a duration cannot be negative".into());
        }
        let micros = match text.parse::<f64>() {
            Ok(seconds) if seconds.is_finite() => seconds * SECOND as f64,
            _ => sum_of_parts(text.trim_start_matches('+')).ok_or(
                "a duration is a number and a unit (ms, s, m, h or d), such as 90s, 1m30s or 1.5h",
            )?,
        };
        if micros > limits::DURATION.0 as f64 {
            return Err(format!("the limit on any duration is {}", limits::DURATION));
        }
        Ok(Span(micros.round() as i64))
    }
}

fn is_numeric(c: char) -> bool {
    c.is_ascii_digit() || c == '.'
}

fn sum_of_parts(mut rest: &str) -> Option<f64> {
    let mut micros = 0.0;
    loop {
        let (number, tail) = rest.split_at(rest.find(|c| !is_numeric(c))?);
        let (unit, tail) = tail.split_at(tail.find(is_numeric).unwrap_or(tail.len()));
        let unit = match unit.trim() {
            "ns" => 1e-3,
            "us" | "µs" | "μs" => 1.0,
            "ms" => 1e3,
            "s" => 1e6,
            "m" => 60e6,
            "h" => 3600e6,
            "d" => 86_400e6,
            _ => return None,
        };
        micros += number.parse::<f64>().ok()? * unit;
        if tail.is_empty() {
            return Some(micros);
        }
        rest = tail;
    }
}

/// For people: `47.3s`, `5m47s`, `2h5m`, `3d4h`. The alternate form keeps every second, for
/// timelines.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 < 0 {
            return write!(f, "-{}", Span(self.0.saturating_neg()));
        }
        // Anything longer would be rounded to 60s.
        if *self < Span::millis(59_950) {
            // And anything this short to 0s.
            let places = if *self < Span::millis(50) { 3 } else { 1 };
            return f.pad(&format!("{}s", trimmed(self.seconds(), places)));
        }
        let step = match self.0 / SECOND {
            _ if f.alternate() => 1,
            0..3600 => 1,
            3600..86_400 => 60,
            _ => 3600,
        };
        let mut seconds = (self.seconds() / step as f64).round() as i64 * step;
        let mut text = String::new();
        for (size, unit) in [(86_400, 'd'), (3600, 'h'), (60, 'm'), (1, 's')] {
            if seconds >= size {
                text += &format!("{}{unit}", seconds / size);
                seconds %= size;
            }
        }
        f.pad(&text)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:#}", self.since_zero()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_go_durations_days_and_bare_seconds() {
        for (text, millis) in [
            ("90s", 90_000),
            ("1m30s", 90_000),
            ("1m 30s", 90_000),
            ("1.5h", 5_400_000),
            ("7500ms", 7500),
            (".5s", 500),
            ("2d", 172_800_000),
            ("0", 0),
            ("2.5", 2500),
        ] {
            assert_eq!(text.parse(), Ok(Span::millis(millis)), "{text}");
        }
    }

    #[test]
    fn refuses_what_is_not_a_duration() {
        for text in [
            "",
            "5M",
            "s",
            "-5s",
            "5 minutes",
            "1m30",
            "inf",
            "NaN",
            "1..s",
            "99999999d",
        ] {
            assert!(text.parse::<Span>().is_err(), "{text}");
        }
    }

    #[test]
    fn prints_in_human_units() {
        let shown = [47_340, 59_990, 347_000, 7_510_000, 273_600_000]
            .map(|ms| Span::millis(ms).to_string());
        assert_eq!(shown, ["47.3s", "1m", "5m47s", "2h5m", "3d4h"]);
        assert_eq!((Time::ZERO + Span::secs(7510)).to_string(), "2h5m10s");
    }

    fn at(seconds: i64) -> Time {
        Time::ZERO + Span::secs(seconds)
    }

    #[test]
    fn ticks_lie_on_the_grid_on_both_sides_of_its_origin() {
        let ticks = [-7, 2, 3].map(|seconds| at(seconds).next_tick(at(2), Span::secs(5)));
        assert_eq!(ticks, [at(-3), at(2), at(7)]);
    }
}
