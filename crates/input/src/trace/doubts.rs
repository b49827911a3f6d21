//! What can be read, but may mean something else.

use std::ops::Range;

use evictsim_model::Note;
use jiff::fmt::strtime;

use super::entry::Entry;
use super::layout::{Role, Unit};
use super::moment::Form;
use super::table::Table;
use crate::reader::quotable;

/// The years 2000 to 2050, as a spreadsheet numbers its days.
const DAY_NUMBERS: Range<f64> = 36_526.0..55_153.0;
/// Few outages last so many days, or so few seconds.
const SHORT: f64 = 30.0;
/// What a history of states calls a machine that works.
const HEALTHY: &[&str] = &[
    "up",
    "ok",
    "healthy",
    "ready",
    "online",
    "available",
    "running",
];
const YEARS: Range<i16> = 1990..2100;

/// Of numbers that, every one of them, read as dates too. It is only a warning for whole day
/// numbers, which short outages around noon of the first day resemble.
pub fn of_bare_numbers(entries: &[Entry], table: &Table) -> Option<Note> {
    let moments = || entries.iter().flat_map(Entry::moments);
    let first = entries
        .first()
        .filter(|_| moments().all(|own| own.is_bare))?;
    let numbers: Vec<_> = moments().map(|moment| moment.since.seconds()).collect();
    let note = of_numbers(&numbers, are_mostly_short(entries))?;
    Some(note.at(table.text.at(first.line, table.columns.first(Role::Start))))
}

/// `may_be_days` unless the file shows otherwise.
pub fn of_numbers(numbers: &[f64], may_be_days: bool) -> Option<Note> {
    let numbers = || numbers.iter().copied();
    let mut formats = [("%Y%m%d", 8), ("%Y%m%d%H", 10)].into_iter();
    let compact = formats.find(|(format, digits)| numbers().all(|n| is_date(n, format, *digits)));
    let (note, key) = if let Some((format, _)) = compact {
        let note = Note::error("these times look like dates, but could be seconds");
        (note, format!("dateFormat: \"{format}\""))
    } else if !numbers().all(|n| DAY_NUMBERS.contains(&n)) || !may_be_days {
        return None;
    } else if numbers().all(|number| number.fract() == 0.0) {
        let message = "these times are read as seconds, but look like a spreadsheet's day numbers";
        (Note::warning(message), "unit: d".into())
    } else {
        let message = "these times look like a spreadsheet's day numbers, but could be seconds";
        (Note::error(message), "unit: d".into())
    };
    let help = format!("say which, by giving the failure `{key}` or `unit: s`");
    Some(note.help(help))
}

fn is_date(number: f64, format: &str, digits: usize) -> bool {
    let text = number.to_string();
    let date = strtime::parse(format, &text).and_then(|parts| parts.to_date());
    text.len() == digits && date.is_ok_and(|date| YEARS.contains(&date.year()))
}

fn are_mostly_short(entries: &[Entry]) -> bool {
    let is_short = |entry: &&Entry| match entry.end {
        Some(end) => (end.since - entry.start.since).seconds() < SHORT,
        None => entry.start.since.seconds().fract() != 0.0,
    };
    entries.iter().filter(is_short).count() * 2 >= entries.len()
}

pub fn warnings(entries: &[Entry], table: &Table) -> Vec<Note> {
    let doubts = [
        unknown_word,
        units_apart,
        mixed_zones,
        time_of_day_apart,
        no_lengths,
        times_of_health,
        counts_as_names,
        rows_above_header,
    ];
    let found = doubts.into_iter().filter_map(|doubt| doubt(entries, table));
    found.collect()
}

fn at_title(note: Note, column: usize, table: &Table) -> Option<Note> {
    Some(note.at(table.text.at(table.header.line, column)))
}

fn has_form(entries: &[Entry], form: Form) -> bool {
    let mut moments = entries.iter().flat_map(Entry::moments);
    moments.any(|moment| moment.form == form)
}

/// `start (ticks)`; or `start (CET)` beside `end (EST)`.
fn unknown_word(entries: &[Entry], table: &Table) -> Option<Note> {
    let columns = [Role::Start, Role::End].map(|role| table.columns.first(role));
    let [of_start, of_end] = columns.map(|column| table.header.titles[column].unknown_word());
    let mut moments = entries.iter().flat_map(Entry::moments);
    let (reading, key) = if moments.any(|own| own.is_bare && !own.form.is_dated()) {
        ("are read as seconds", "unit")
    } else if of_start != of_end && table.layout.timezone.is_none() && has_dates(entries) {
        ("are read as in one time zone", "timezone")
    } else {
        return None;
    };
    let column = columns[usize::from(of_start.is_none())];
    let word = quotable(&of_start.or(of_end)?);
    let message = format!("`{word}` in this title is not understood, so the times {reading}");
    let note = Note::warning(message).help(format!("if that is right, say so with `{key}`"));
    at_title(note, column, table)
}

fn first_cells<'t>(table: &'t Table, column: usize) -> impl Iterator<Item = &'t str> + Clone {
    table.sample.iter().map(move |row| row.cell(column))
}

/// A column of units under some other title than `unit`.
fn units_apart(entries: &[Entry], table: &Table) -> Option<Note> {
    let mut moments = entries.iter().flat_map(Entry::moments);
    moments.find(|own| own.is_bare && !own.form.is_dated())?;
    let holds_units =
        |column: &&usize| first_cells(table, **column).all(|cell| Unit::of_word(cell).is_some());
    let column = *table.columns.unread.iter().find(holds_units)?;
    let title = table.header.quote(&[column]);
    let message = format!("{title} holds units but is not used, so the times are read as seconds");
    let help = "give the failure `columns: {unit: TITLE}`, or a `unit`";
    at_title(Note::warning(message).help(help), column, table)
}

fn times_of_health(_: &[Entry], table: &Table) -> Option<Note> {
    let is_healthy = |cell: &str| HEALTHY.contains(&cell.to_lowercase().as_str());
    let holds_states = |column: &&usize| {
        let cells = first_cells(table, **column);
        cells.clone().any(is_healthy) && !cells.clone().all(is_healthy)
    };
    let column = *table.columns.unread.iter().find(holds_states)?;
    let title = table.header.quote(&[column]);
    let message =
        format!("{title} says that some rows are of working machines, but each row is an outage");
    let help = "delete those rows, or list the column under `columns.ignore`";
    at_title(Note::warning(message).help(help), column, table)
}

fn counts_as_names(entries: &[Entry], table: &Table) -> Option<Note> {
    let column = table.columns.first(Role::Node);
    let is_plural = table.header.titles[column].text.ends_with(['s', 'S']);
    let are_numbers = entries.iter().all(|own| own.node.parse::<u32>().is_ok());
    let title = table.header.quote(&[column]);
    let note = Note::warning(format!(
        "each number in {title} is taken as a machine's name"
    ))
    .help("if they are counts, give each machine a row of its own");
    at_title(note, column, table).filter(|_| is_plural && are_numbers && !entries.is_empty())
}

/// As sorting a file leaves them.
fn rows_above_header(_: &[Entry], table: &Table) -> Option<Note> {
    let rows = table.text.rows(table.delimiter);
    let mut above = rows.take_while(|row| row.line < table.header.line);
    let times = [Role::Start, Role::End].map(|role| table.columns.first(role));
    let is_time = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit());
    let row =
        above.find(|row| !row.is_marked() && times.iter().all(|at| is_time(row.cell(*at))))?;
    let note =
        Note::warning("this row looks like an outage, but is above the header and is not read")
            .help("move the header to the top");
    Some(note.at(table.text.at(row.line, 0)))
}

fn has_dates(entries: &[Entry]) -> bool {
    has_form(entries, Form::Date) || has_form(entries, Form::DateWithNoZone)
}

fn mixed_zones(entries: &[Entry], table: &Table) -> Option<Note> {
    let lacks_zone = |entry: &&Entry| entry.moments().any(|own| own.form == Form::DateWithNoZone);
    let line = entries.iter().find(lacks_zone)?.line;
    let note = Note::warning("a time in this row has no zone though others do, and is read as UTC")
        .help("add its offset, or give the failure a `timezone`");
    let is_told_already = !table.columns.of(Role::Timezone).is_empty();
    (has_form(entries, Form::Date) && !is_told_already).then(|| note.at(table.text.at(line, 0)))
}

fn time_of_day_apart(entries: &[Entry], table: &Table) -> Option<Note> {
    let starts = table.columns.of(Role::Start);
    if !has_dates(entries)
        || table
            .sample
            .iter()
            .any(|row| row.joined(starts).contains(':'))
    {
        return None;
    }
    let holds_clock = |column: &&usize| {
        first_cells(table, **column)
            .any(|cell| strtime::BrokenDownTime::parse_prefix("%H:%M", cell).is_ok())
    };
    let column = *table.columns.unread.iter().find(holds_clock)?;
    let title = table.header.quote(&[column]);
    let message = format!("only the dates are read, and not the times of day in {title}");
    let help = "join them with `columns: {start: [DATE, TIME], end: [DATE, TIME]}`";
    at_title(Note::warning(message).help(help), column, table)
}

fn no_lengths(entries: &[Entry], table: &Table) -> Option<Note> {
    let is_instant = |entry: &Entry| entry.end.is_some_and(|end| end.since == entry.start.since);
    let message = match entries {
        [] => return at_title(Note::warning("the trace has no outages"), 0, table),
        _ if entries.iter().all(is_instant) => "every outage of the trace ends as it starts",
        [_, _, ..] if entries.iter().all(|entry| entry.end.is_none()) => {
            "no outage of the trace has an end, so each lasts for ever"
        }
        _ => return None,
    };
    let note = Note::warning(message).help("check that this is the column of the ends");
    at_title(note, table.columns.first(Role::End), table)
}
