//! The time in one cell of a trace.

use std::ops::Range;

use evictsim_model::{Span, limits};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// No scenario is thirty years long by design, and every Unix time since 2001 is.
const UNIX_TIMES: Range<f64> = 1e9..1e10;
/// The digits between two marks of thousands.
const GROUP: usize = 3;

#[derive(Clone, Copy)]
pub enum Moment {
    FromZero(Span),
    Dated { since_1970: Span, has_zone: bool },
}

impl Moment {
    /// The delimiter of the file hints at how it writes numbers. The error says what to write.
    pub fn parse(text: &str, delimiter: u8) -> Result<Moment, &'static str> {
        check_marks(text, delimiter)?;
        match text.replace(',', ".").parse() {
            Ok(seconds) => Moment::of_seconds(seconds),
            Err(_) => Moment::of_date(text).ok_or(
                "write seconds from time zero, or a time such as 2024-03-01T14:30:00Z; other date \
                 orders are ambiguous",
            ),
        }
    }

    fn of_seconds(seconds: f64) -> Result<Moment, &'static str> {
        if UNIX_TIMES.contains(&seconds) {
            Ok(Moment::Dated {
                since_1970: Span::micros((seconds * 1e6) as i64),
                has_zone: true,
            })
        } else if (0.0..=limits::DURATION.seconds()).contains(&seconds) {
            Ok(Moment::FromZero(Span::from_seconds(seconds)))
        } else {
            Err("seconds must be from zero to the limit of fifty years; milliseconds are not read")
        }
    }

    fn of_date(text: &str) -> Option<Moment> {
        let text = text
            .strip_suffix(" UTC")
            .map_or(text.to_string(), |text| format!("{text}Z"));
        let zoned = text.parse::<Timestamp>().ok();
        let at = zoned.or_else(|| {
            TimeZone::UTC
                .to_timestamp(text.parse::<DateTime>().ok()?)
                .ok()
        })?;
        Some(Moment::Dated {
            since_1970: Span::micros(at.as_microsecond()),
            has_zone: zoned.is_some(),
        })
    }

    pub fn since_1970(self) -> Option<Span> {
        match self {
            Moment::FromZero(_) => None,
            Moment::Dated { since_1970, .. } => Some(since_1970),
        }
    }

    pub fn lacks_zone(self) -> bool {
        matches!(
            self,
            Moment::Dated {
                has_zone: false,
                ..
            }
        )
    }
}

/// Refuses a number whose comma or point could mark thousands as well as decimals.
fn check_marks(text: &str, delimiter: u8) -> Result<(), &'static str> {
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
