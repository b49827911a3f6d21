//! The cron schedule of a NodePool's budget, as stretches of the run.

use std::ops::RangeInclusive;

use evictsim_model::{Span, Time};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";
const WEEKDAYS: &str = "sun mon tue wed thu fri sat";
const DAY: i64 = 86_400;

/// Each field has a bit for each value that it allows.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    minutes: u64,
    hours: u64,
    days: u64,
    months: u64,
    weekdays: u64,
    /// Both kinds of day are restricted, and cron then takes either.
    takes_either_day: bool,
    length: Span,
}

impl Schedule {
    pub fn parse(text: &str, length: Span) -> Result<Schedule, String> {
        let text = match text {
            "@yearly" | "@annually" => "0 0 1 1 *",
            "@monthly" => "0 0 1 * *",
            "@weekly" => "0 0 * * 0",
            "@daily" | "@midnight" => "0 0 * * *",
            "@hourly" => "0 * * * *",
            text => text,
        };
        let fields: Vec<_> = text.split_whitespace().collect();
        let read = || {
            let [minutes, hours, days, months, weekdays] = fields[..] else {
                return None;
            };
            let is_restricted = |field: &str| !matches!(field, "*" | "?");
            Some(Schedule {
                minutes: bits(minutes, 0..=59, "")?,
                hours: bits(hours, 0..=23, "")?,
                days: bits(days, 1..=31, "")?,
                months: bits(months, 1..=12, MONTHS)?,
                weekdays: bits(weekdays, 0..=6, WEEKDAYS)?,
                takes_either_day: is_restricted(days) && is_restricted(weekdays),
                length,
            })
        };
        read().ok_or_else(|| {
            "write minute, hour, day, month and weekday, such as `0 9 * * mon-fri`".into()
        })
    }

    /// From each start until the end of its `duration`, in a run that begins at `zero`. Those that
    /// overlap are joined.
    pub fn windows(&self, zero: Timestamp, end: Time) -> Vec<(Time, Time)> {
        let zero = zero.as_second();
        let first_day = (zero - self.length.seconds() as i64).div_euclid(DAY);
        let last_day = (zero + end.seconds() as i64).div_euclid(DAY);
        let minutes =
            (0..24 * 60).filter(|own| has(self.hours, own / 60) && has(self.minutes, own % 60));
        let minutes: Vec<i64> = minutes.collect();
        let mut windows: Vec<(Time, Time)> = Vec::new();
        for day in first_day..=last_day {
            let midnight = Timestamp::from_second(day * DAY);
            if !midnight.is_ok_and(|own| self.is_on(TimeZone::UTC.to_datetime(own).date())) {
                continue;
            }
            for minute in &minutes {
                let from = Time::ZERO + Span::secs(day * DAY + minute * 60 - zero);
                match windows.last_mut() {
                    Some((_, to)) if *to >= from => *to = from + self.length,
                    _ => windows.push((from, from + self.length)),
                }
            }
        }
        windows
    }

    fn is_on(&self, date: Date) -> bool {
        let by_day = has(self.days, date.day().into());
        let by_weekday = has(self.weekdays, date.weekday().to_sunday_zero_offset().into());
        let is_its_day = if self.takes_either_day {
            by_day || by_weekday
        } else {
            by_day && by_weekday
        };
        is_its_day && has(self.months, date.month().into())
    }
}

fn has(bits: u64, value: i64) -> bool {
    bits >> value & 1 == 1
}

/// A list of values, ranges and steps. `names` stand for the values from the lowest on.
fn bits(field: &str, range: RangeInclusive<usize>, names: &str) -> Option<u64> {
    let value = |text: &str| {
        let named = names
            .split(' ')
            .position(|own| !own.is_empty() && own.eq_ignore_ascii_case(text));
        let value = named.map(|own| own + range.start()).or(text.parse().ok());
        value.filter(|own| range.contains(own))
    };
    let mut bits = 0;
    for part in field.split(',') {
        let (span, step) = match part.split_once('/') {
            Some((span, step)) => (span, Some(step.parse().ok().filter(|own| *own > 0)?)),
            None => (part, None),
        };
        let values = match span.split_once('-') {
            _ if matches!(span, "*" | "?") => range.clone(),
            Some((from, to)) => value(from)?..=value(to)?,
            None if step.is_some() => value(span)?..=*range.end(),
            None => value(span)?..=value(span)?,
        };
        bits |= values
            .step_by(step.unwrap_or(1))
            .fold(0, |bits, own| bits | 1 << own);
    }
    (bits != 0).then_some(bits)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In hours from a Monday's midnight.
    fn windows(text: &str, hours: i64, days: i64) -> Vec<(f64, f64)> {
        let schedule = Schedule::parse(text, Span::secs(hours * 3600)).unwrap();
        let monday = "2024-01-01T00:00:00Z".parse().unwrap();
        let windows = schedule.windows(monday, Time::ZERO + Span::secs(days * DAY - 1));
        let hours = |at: Time| at.seconds() / 3600.0;
        windows
            .into_iter()
            .map(|(from, to)| (hours(from), hours(to)))
            .collect()
    }

    #[test]
    fn a_schedule_opens_windows_on_its_days() {
        assert_eq!(
            windows("0 9 * * tue-WED", 8, 7),
            [(33.0, 41.0), (57.0, 65.0)]
        );
        assert_eq!(windows("30 0 3 * mon", 1, 4), [(0.5, 1.5), (48.5, 49.5)]);
        assert_eq!(windows("0 22 * * 0", 4, 2), [(-2.0, 2.0)]);
        assert_eq!(windows("0 */6 1 jan *", 6, 3), [(0.0, 24.0)]);
    }

    #[test]
    fn what_cron_refuses_is_refused() {
        for text in [
            "* * * *",
            "60 * * * *",
            "* * * * 7",
            "*/0 * * * *",
            "5-1 * * * *",
            "@never",
        ] {
            assert!(Schedule::parse(text, Span::ZERO).is_err(), "{text}");
        }
    }
}
