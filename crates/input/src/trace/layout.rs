//! What a scenario says outright of how its trace is written.

use evictsim_model::{Name, spelled};
use jiff::tz::Offset;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// A start or an end may have several, whose cells are joined.
    pub titles: Vec<(Role, Name)>,
    pub ignored: Vec<Name>,
    pub unit: Option<Unit>,
    pub date_format: Option<Name>,
    pub timezone: Option<Offset>,
}

spelled! {
    /// What a column holds.
    pub enum Role {
        Node = "node",
        Start = "start",
        End = "end",
        Zone = "zone",
        Unit = "unit",
        Timezone = "timezone",
    }
}

impl Role {
    pub const NEEDED: [Role; 3] = [Role::Node, Role::Start, Role::End];
}

spelled! {
    pub enum Unit {
        Nanoseconds = "nanoseconds",
        Microseconds = "microseconds",
        Milliseconds = "milliseconds",
        Seconds = "seconds",
        Minutes = "minutes",
        Hours = "hours",
        Days = "days",
    }
}

impl Unit {
    pub const HELP: &str = "choose from ns, us, ms, s, m, h and d";

    pub fn of_word(word: &str) -> Option<Unit> {
        Some(match word.to_lowercase().trim_end_matches('.') {
            "ns" | "nsec" | "nanos" | "nanosecond" | "nanoseconds" => Unit::Nanoseconds,
            "us" | "µs" | "μs" | "usec" | "micros" | "microsecond" | "microseconds" => {
                Unit::Microseconds
            }
            "ms" | "msec" | "msecs" | "millis" | "millisecond" | "milliseconds" => {
                Unit::Milliseconds
            }
            "s" | "sec" | "secs" | "second" | "seconds" => Unit::Seconds,
            "m" | "min" | "mins" | "minute" | "minutes" => Unit::Minutes,
            "h" | "hr" | "hrs" | "hour" | "hours" => Unit::Hours,
            "d" | "day" | "days" => Unit::Days,
            _ => return None,
        })
    }

    pub fn micros(self) -> f64 {
        match self {
            Unit::Nanoseconds => 1e-3,
            Unit::Microseconds => 1.0,
            Unit::Milliseconds => 1e3,
            Unit::Seconds => 1e6,
            Unit::Minutes => 60e6,
            Unit::Hours => 3600e6,
            Unit::Days => 86_400e6,
        }
    }
}

pub const OFFSET_HELP: &str = "write UTC, or one such as \"+01:00\"";

/// `Z`, `UTC`, `GMT`, `+01:00`, `+0100` or `UTC+1`. Other names are ambiguous, or have two offsets.
pub fn parse_offset(text: &str) -> Option<Offset> {
    let text = text.to_ascii_uppercase().replace(' ', "");
    if ["Z", "UTC", "GMT", "ETC/UTC"].contains(&text.as_str()) {
        return Some(Offset::UTC);
    }
    let signed = text.trim_start_matches("UTC").trim_start_matches("GMT");
    let digits = signed.strip_prefix(['+', '-'])?;
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() == 4 => digits.split_at_checked(2)?,
        None => (digits, "0"),
    };
    let hours: u8 = hours.parse().ok().filter(|hours| *hours <= 14)?;
    let minutes: u8 = minutes.parse().ok().filter(|minutes| *minutes < 60)?;
    let seconds = i32::from(hours) * 3600 + i32::from(minutes) * 60;
    let sign = if signed.starts_with('-') { -1 } else { 1 };
    Offset::from_seconds(sign * seconds).ok()
}
