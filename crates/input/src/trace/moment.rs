//! The time in one cell of a trace.

use std::ops::Range;

use evictsim_model::{Span, limits};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::fmt::strtime;
use jiff::tz::Offset;

use super::layout::{Unit, parse_offset};

/// No scenario is thirty years long by design, and every Unix time since 2001 is.
const UNIX_TIMES: Range<f64> = 1e9..1e10;
/// A spreadsheet's number for the first day of 1970.
const DAY_OF_1970: f64 = 25_569.0;
/// Those of a Unix time in seconds.
const UNIX_DIGITS: usize = 10;
/// The digits between two marks of thousands.
const GROUP: usize = 3;

/// What is known of how a cell is written.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    /// It hints at how the file writes numbers.
    pub delimiter: u8,
    pub unit: Option<Unit>,
    pub offset: Option<Offset>,
    pub date_format: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub struct Moment {
    /// Since 1970 if it is dated, and else since time zero.
    pub since: Span,
    pub form: Form,
    /// A number for which nothing gives a unit.
    pub is_bare: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Number(Unit),
    /// Such as `1h30m`.
    Duration,
    Unix(Unit),
    DayNumber,
    Date,
    DateWithNoZone,
}

impl Form {
    pub fn is_dated(self) -> bool {
        !matches!(self, Form::Number(_) | Form::Duration)
    }

    pub fn describe(self) -> String {
        match self {
            Form::Number(unit) => unit.name().into(),
            Form::Duration => "durations".into(),
            Form::Unix(unit) => format!("Unix times in {}", unit.name()),
            Form::DayNumber => "a spreadsheet's day numbers".into(),
            Form::Date | Form::DateWithNoZone => "dates".into(),
        }
    }
}

impl Moment {
    /// The error says what to write.
    pub fn parse(text: &str, style: Style) -> Result<Moment, &'static str> {
        if text.is_empty() {
            return Err("fill it in, or delete the row");
        }
        if let Some(format) = style.date_format {
            return Moment::of_format(text, format, style.offset)
                .ok_or("it must be a whole date, written as the failure's `dateFormat` says");
        }
        check_marks(text, style.delimiter)?;
        if let Ok(number) = text.replace(',', ".").parse() {
            let moment = Moment::of_number(number, style)?;
            if moment.form.is_dated() && is_rounded(text) {
                return Err("a spreadsheet has rounded it; export the column with all its digits");
            }
            return Ok(moment);
        }
        let duration = text.parse().map(|span| Moment::new(span, Form::Duration));
        duration.ok().or_else(|| Moment::of_date(text, style.offset)).ok_or(
            "write a number, or a time such as 2024-03-01T14:30:00Z with any zone as an offset; \
             for another order, give the failure a `dateFormat` such as \"%d/%m/%Y %H:%M\"",
        )
    }

    fn new(since: Span, form: Form) -> Moment {
        Moment {
            since,
            form,
            is_bare: false,
        }
    }

    fn of_number(number: f64, style: Style) -> Result<Moment, &'static str> {
        let seconds_in = |unit: Unit| number * unit.micros() / 1e6;
        let finer = [Unit::Milliseconds, Unit::Microseconds, Unit::Nanoseconds];
        let by_size = finer
            .into_iter()
            .find(|unit| UNIX_TIMES.contains(&seconds_in(*unit)));
        let unit = style.unit.or(by_size).unwrap_or(Unit::Seconds);
        let seconds = seconds_in(unit);
        let span = Span::micros((number * unit.micros()).round() as i64);
        let moment = if UNIX_TIMES.contains(&seconds) && unit == Unit::Days {
            let millis = ((number - DAY_OF_1970) * unit.micros() / 1e3).round() as i64;
            let offset = style.offset.map_or(0, Offset::seconds);
            Moment::new(
                Span::millis(millis) - Span::secs(offset.into()),
                Form::DayNumber,
            )
        } else if UNIX_TIMES.contains(&seconds) {
            Moment::new(span, Form::Unix(unit))
        } else if (0.0..=limits::DURATION.seconds()).contains(&seconds) {
            Moment::new(span, Form::Number(unit))
        } else {
            return Err(
                "a number must be from zero to the limit of fifty years, or a Unix time; check its \
                 `unit`, or if it is a date, give the failure a `dateFormat` such as \
                 \"%Y%m%d%H%M\"",
            );
        };
        Ok(Moment {
            is_bare: style.unit.is_none(),
            ..moment
        })
    }

    fn of_format(text: &str, format: &str, offset: Option<Offset>) -> Option<Moment> {
        let parts = strtime::parse(format, text).ok()?;
        match parts.to_timestamp() {
            Ok(at) => Some(Moment::of_timestamp(at, Form::Date)),
            Err(_) => Moment::of_civil(parts.to_datetime().ok()?, offset),
        }
    }

    /// The year comes first, so the order is not in doubt.
    fn of_date(text: &str, offset: Option<Offset>) -> Option<Moment> {
        if let Ok(at) = text.parse() {
            return Some(Moment::of_timestamp(at, Form::Date));
        }
        let (civil, own_offset) = without_offset(text);
        let civil = civil.replace('/', "-");
        if let Ok(at) = civil.parse() {
            return Some(Moment::of_timestamp(at, Form::Date));
        }
        // The parser would pass over the name of a zone in brackets.
        let civil = civil.parse().ok().filter(|_| !civil.contains('['))?;
        Moment::of_civil(civil, own_offset.or(offset))
    }

    fn of_civil(civil: DateTime, offset: Option<Offset>) -> Option<Moment> {
        let at = offset.unwrap_or(Offset::UTC).to_timestamp(civil).ok()?;
        let form = offset.map_or(Form::DateWithNoZone, |_| Form::Date);
        Some(Moment::of_timestamp(at, form))
    }

    fn of_timestamp(at: Timestamp, form: Form) -> Moment {
        Moment::new(Span::micros(at.as_microsecond()), form)
    }
}

/// Takes off an offset that follows a space. Go writes the zone's name after it.
fn without_offset(text: &str) -> (&str, Option<Offset>) {
    let split = text.match_indices(' ').find_map(|(at, _)| {
        let zone = &text[at + 1..];
        let unnamed = zone.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let offset = parse_offset(zone).or_else(|| parse_offset(unnamed))?;
        Some((text[..at].trim_end(), Some(offset)))
    });
    split.unwrap_or((text, None))
}

/// Such as `1.7067E+12`.
fn is_rounded(number: &str) -> bool {
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    number
        .split_once('E')
        .is_some_and(|(kept, _)| digits(kept) < UNIX_DIGITS)
}

/// Refuses a number whose comma or point could mark thousands as well as decimals.
pub fn check_marks(text: &str, delimiter: u8) -> Result<(), &'static str> {
    if !text
        .bytes()
        .all(|byte| byte.is_ascii_digit() || b"+-.,eE".contains(&byte))
    {
        return Ok(());
    }
    if let Some((whole, fraction)) = text.split_once(',') {
        let has_other_marks = fraction.contains([',', '.']) || whole.contains('.');
        let looks_grouped = fraction.len() == GROUP && (delimiter == b',' || whole.len() <= GROUP);
        if has_other_marks || looks_grouped {
            return Err(
                "a comma here could mark thousands or decimals; write the number plainly, such as \
                 1234.5",
            );
        }
    }
    // Spreadsheets that separate with semicolons mark thousands with a point.
    if delimiter == b';'
        && let Some((whole, fraction)) = text.split_once('.')
        && whole.len() <= GROUP
        && whole != "0"
        && fraction.len() == GROUP
    {
        return Err(
            "a point here could mark thousands or decimals; write the number plainly, such as 1234 \
             or 1234,5",
        );
    }
    Ok(())
}
