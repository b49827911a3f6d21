//! Histories of a spot fleet, whose machines come and go: a log of additions and removals, or a
//! count over time. The fleet has as many places as it ever had machines at once, and a place is
//! out while it is empty.

use std::collections::VecDeque;
use std::sync::Arc;

use evictsim_model::words::{counted, grouped};
use evictsim_model::{Location, Name, Note, Span, Time, TracedOutage, limits};
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::doubts;
use super::layout::{Layout, Role, Unit};
use super::moment::{Form, Moment, Style};
use super::rows::{DELIMITERS, Row, Text};
use super::table::Table;
use super::title::Title;
use super::{Shape, Trace};
use crate::reader::quotable;

const ADDITIONS: &[&str] = &["add", "added", "launch", "launched"];
const REMOVALS: &[&str] = &[
    "remove",
    "removed",
    "terminate",
    "terminated",
    "preempt",
    "preempted",
    "reclaim",
    "reclaimed",
    "interrupted",
];
const COUNTS: &[&str] = &[
    "count",
    "available",
    "capacity",
    "instances",
    "machines",
    "nodes",
];
/// A file's shape is told by so many rows.
const SAMPLE_ROWS: usize = 50;
/// A log that would be shorter than this in milliseconds is likelier to be in seconds.
const SHORTEST_LOG: Span = Span::secs(600);
/// A count that swings widely makes an outage of each place, each time.
const MOST_OUTAGES: usize = 5_000_000;

/// `None` if the file has neither shape.
pub fn read(whole: &str, text: &Text, layout: &Layout) -> Option<Result<Trace, Note>> {
    if whole.trim_start().starts_with('{') {
        return Some(of_ticks(whole, text));
    }
    DELIMITERS.into_iter().find_map(|delimiter| {
        let sheet = Sheet {
            text,
            layout,
            delimiter,
        };
        match sheet.column_of_changes() {
            Some(column) => Some(sheet.log(column)),
            None => sheet.column_of_counts().map(|column| sheet.counts(column)),
        }
    })
}

/// The outages of a fleet's places, in the making.
#[derive(Default)]
struct Places {
    outages: Vec<TracedOutage>,
    /// Each with its open outage, the longest empty first.
    empty: VecDeque<(u32, usize)>,
}

impl Places {
    fn vacate(&mut self, place: u32, at: Time) {
        self.empty.push_back((place, self.outages.len()));
        self.outages.push(TracedOutage {
            node: name_of_place(place),
            zone: None,
            start: at,
            end: None,
        });
    }

    fn fill(&mut self, (place, outage): (u32, usize), at: Time) -> u32 {
        self.outages[outage].end = Some(at);
        place
    }
}

/// No node can be called so.
pub fn name_of_place(place: u32) -> Name {
    smol_str::format_smolstr!("place {}", place + 1)
}

/// `{"metadata": {"gap_seconds": 300}, "data": [3, 3, 2]}`.
fn of_ticks(whole: &str, text: &Text) -> Result<Trace, Note> {
    const FORM: &str = r#"write it as {"metadata": {"gap_seconds": 300}, "data": [3, 3, 2]}"#;
    let refusal = |message: String| Note::error(message).help(FORM).at(text.at(1, 0));
    let root: Value = serde_json::from_str(whole).map_err(|error| {
        let at = text.at(error.line() as u64, error.column().saturating_sub(1));
        refusal("this is not valid JSON".into()).at(at)
    })?;
    let gap = root["metadata"]["gap_seconds"]
        .as_f64()
        .map(Span::from_seconds);
    let Some(gap) = gap.filter(|gap| *gap > Span::ZERO) else {
        return Err(refusal(
            "the trace has no `metadata.gap_seconds` above zero".into(),
        ));
    };
    let ticks = root["data"].as_array().map_or(&[][..], Vec::as_slice);
    let mut counts = Vec::new();
    for (tick, value) in (0..).zip(ticks) {
        let count = value.as_f64().and_then(as_count).ok_or_else(|| {
            refusal(format!(
                "item {} of `data` is not a count of machines",
                tick + 1
            ))
        })?;
        counts.push((Time::ZERO + gap * tick, count));
    }
    let last = Time::ZERO + gap * counts.len() as i64;
    if last.since_zero() > limits::DURATION {
        return Err(refusal("the trace is past the limit of fifty years".into()));
    }
    of_counts(&counts, last, format!("one every {gap}"), text)
}

fn as_count(number: f64) -> Option<u32> {
    let is_count = number.fract() == 0.0 && (0.0..=limits::NODES as f64).contains(&number);
    is_count.then_some(number as u32)
}

/// The last places empty first, so the first few have the history of a smaller fleet.
fn of_counts(
    counts: &[(Time, u32)],
    last: Time,
    times: String,
    text: &Text,
) -> Result<Trace, Note> {
    let refusal = |message, help| Err(Note::error(message).help(help).at(text.at(1, 0)));
    let Some(fleet @ 1..) = counts.iter().map(|(_, count)| *count).max() else {
        return refusal(
            "the trace never has a machine",
            "give it a count above zero",
        );
    };
    let mut places = Places::default();
    let mut present = fleet;
    for &(at, count) in counts {
        for place in (count..present).rev() {
            places.vacate(place, at);
        }
        for _ in present..count {
            if let Some(empty) = places.empty.pop_back() {
                places.fill(empty, at);
            }
        }
        present = count;
        if places.outages.len() > MOST_OUTAGES {
            return refusal(
                "the trace is past the limit of 5,000,000 outages",
                "cut it down",
            );
        }
    }
    let how = format!("how many machines could be had, {times}");
    Ok(finished(Shape::Counts, places, fleet, last, &how, text))
}

fn finished(shape: Shape, places: Places, fleet: u32, last: Time, how: &str, text: &Text) -> Trace {
    let mut outages = places.outages;
    outages.retain(|outage| outage.end != Some(Time::ZERO));
    let at_zero = outages.iter().filter(|own| own.start == Time::ZERO).count();
    let mut message = format!(
        "{} is read as {how}: over {last}, a fleet of {} lost {}",
        text.file,
        grouped(fleet.into()),
        counted(outages.len() - at_zero, "machine")
    );
    if at_zero > 0 {
        message += &format!("; it begins {at_zero} short, and those nodes go at time zero");
    }
    Trace {
        file: text.file.clone(),
        shape,
        outages: outages.into(),
        fleet,
        machines: Vec::new(),
        unread: Vec::new(),
        last,
        notes: vec![Note::assumption(message)],
        vocabulary: Arc::default(),
    }
}

/// A CSV file, with one of the delimiters.
struct Sheet<'a> {
    text: &'a Text,
    layout: &'a Layout,
    delimiter: u8,
}

struct Change {
    at: Time,
    is_addition: bool,
    name: Name,
    location: Option<Location>,
}

/// Whether it tells of an addition, if it tells of a change.
fn change_in(cell: &str) -> Option<bool> {
    let word = cell.to_lowercase();
    let is_addition = ADDITIONS.contains(&word.as_str());
    (is_addition || REMOVALS.contains(&word.as_str())).then_some(is_addition)
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

impl Sheet<'_> {
    /// From the header on. A title above it fills one cell.
    fn rows(&self) -> impl Iterator<Item = Row> {
        let rows = self.text.rows(self.delimiter);
        rows.filter(|row| !row.is_blank() && !row.is_marked())
            .skip_while(|row| filled(row) < 2)
    }

    /// Beside a node, a start and an end, such a column only tells of each outage.
    fn column_of_changes(&self) -> Option<usize> {
        let sample: Vec<_> = self.rows().take(SAMPLE_ROWS).collect();
        let column = (0..sample.last()?.cells.len()).find(|column| {
            let changes = sample.iter().filter_map(|row| change_in(row.cell(*column)));
            changes.count() * 2 >= sample.len()
        })?;
        let is_aside = Table::find(self.text, self.layout).is_ok_and(|table| {
            (Role::NEEDED.iter()).all(|role| !table.columns.of(*role).contains(&column))
        });
        (sample.last()?.cells.len() >= 3 && !is_aside).then_some(column)
    }

    fn column_of_counts(&self) -> Option<usize> {
        let header = self.rows().next().filter(|row| filled(row) == 2)?;
        let is_count = |column| {
            COUNTS
                .iter()
                .any(|word| Title::new(header.cell(column)).is(word))
        };
        (0..2).find(|column| is_count(*column) && Title::new(header.cell(1 - column)).is_of_time())
    }

    fn style(&self, title: Option<&Title>) -> Style<'_> {
        Style {
            delimiter: self.delimiter,
            unit: self.layout.unit.or(title.and_then(Title::unit)),
            offset: self.layout.timezone.or(title.and_then(Title::offset)),
            date_format: self.layout.date_format.as_deref(),
        }
    }

    /// With dates, the first is time zero. Also tells how they are written.
    fn times(&self, rows: &[Row], column: usize, style: Style) -> Result<(Vec<Time>, Form), Note> {
        let mut moments: Vec<Moment> = Vec::new();
        for row in rows {
            let at = self.text.at(row.line, column);
            let moment = Moment::parse(row.cell(column), style).map_err(|help| {
                let message = format!("`{}` is not a time", quotable(row.cell(column)));
                Note::error(message).help(help).at(at.clone())
            })?;
            if (moments.first()).is_some_and(|own| own.form.is_dated() != moment.form.is_dated()) {
                let note = Note::error("the trace mixes numbers with dates");
                return Err(note.help("use one or the other throughout").at(at));
            }
            moments.push(moment);
        }
        if !moments.is_empty() && moments.iter().all(|own| own.is_bare) {
            let numbers: Vec<_> = moments.iter().map(|own| own.since.seconds()).collect();
            if let Some(doubt) = doubts::of_numbers(&numbers, true) {
                let refusal = Note::error("these times look like dates, but could be seconds");
                let help = doubt.help.unwrap_or_default();
                return Err(refusal.help(help).at(self.text.at(rows[0].line, column)));
            }
        }
        let form = moments.first().map_or(Form::Duration, |own| own.form);
        let dated = moments.iter().filter(|_| form.is_dated());
        let origin = dated.map(|own| own.since).min().unwrap_or_default();
        let times = moments.iter().map(|own| Time::ZERO + (own.since - origin));
        Ok((times.collect(), form))
    }

    fn counts(&self, column: usize) -> Result<Trace, Note> {
        let mut rows: Vec<_> = self.rows().collect();
        let title = Title::new(rows.remove(0).cell(1 - column));
        let (times, form) = self.times(&rows, 1 - column, self.style(Some(&title)))?;
        let mut counts = Vec::new();
        for (row, at) in rows.iter().zip(times) {
            let count = row.cell(column).parse().ok().and_then(as_count);
            let count = count.filter(|_| row.cells.iter().skip(2).all(str::is_empty));
            counts.push((
                at,
                count.ok_or_else(|| {
                    let message = format!("`{}` is not a count", quotable(row.cell(column)));
                    let note = Note::error(message).help("give each row a time and a whole number");
                    note.at(self.text.at(row.line, column))
                })?,
            ));
        }
        counts.sort_by_key(|(at, _)| *at);
        // The last count holds for as long as the one before it did.
        let last = match counts[..] {
            [.., (before, _), (last, _)] => last + (last - before),
            _ => Time::ZERO,
        };
        of_counts(
            &counts,
            last,
            format!("at times in {}", form.describe()),
            self.text,
        )
    }

    fn log(&self, column: usize) -> Result<Trace, Note> {
        let mut rows: Vec<_> = self.rows().collect();
        let has_header = change_in(rows[0].cell(column)).is_none();
        let header = has_header.then(|| rows.remove(0));
        let cells = header.iter().flat_map(|row| &row.cells);
        let titles: Vec<_> = cells.map(Title::new).collect();
        let others = (0..rows[0].cells.len()).filter(|own| *own != column);
        let titled_time =
            (others.clone()).find(|own| titles.get(*own).is_some_and(Title::is_of_time));
        let time = titled_time.unwrap_or(usize::from(column == 0));
        let mut others = others.filter(|own| *own != time);
        let is_of_names = |own: &usize| titles.get(*own).and_then(Title::role) == Some(Role::Node);
        let name = others
            .clone()
            .find(is_of_names)
            .or(others.next())
            .unwrap_or(column);

        let mut style = self.style(titled_time.map(|time| &titles[time]));
        let is_bare = Moment::parse(rows[0].cell(time), style)
            .is_ok_and(|own| own.is_bare && !own.form.is_dated());
        let is_in_millis = is_bare && titled_time.is_none();
        if is_in_millis {
            style.unit = Some(Unit::Milliseconds);
        }
        let (times, form) = self.times(&rows, time, style)?;
        let last = times.iter().copied().max().unwrap_or_default();
        if is_in_millis && last.since_zero() < SHORTEST_LOG {
            return Err(
                Note::error("the times of this log could be seconds or milliseconds")
                    .help("say which, by giving the failure `unit: s` or `unit: ms`")
                    .at(self.text.at(rows[0].line, time)),
            );
        }
        let changes = rows
            .iter()
            .zip(times)
            .map(|(row, at)| self.change(row, at, column, name));
        let (places, fleet) = follow(changes.collect::<Result<_, _>>()?)?;
        let how = format!("a log of additions and removals, in {}", form.describe());
        Ok(finished(Shape::Log, places, fleet, last, &how, self.text))
    }

    fn change(&self, row: &Row, at: Time, column: usize, name: usize) -> Result<Change, Note> {
        let Some(is_addition) = change_in(row.cell(column)) else {
            let message = format!(
                "`{}` is neither `add` nor `remove`",
                quotable(row.cell(column))
            );
            let note = Note::error(message).help("write one of those, or delete the row");
            return Err(note.at(self.text.at(row.line, column)));
        };
        let location = self.text.at(row.line, name);
        if name == column || row.cell(name).is_empty() {
            let note = Note::error("this row names no machine");
            return Err(note.help("fill it in, or delete the row").at(location));
        }
        Ok(Change {
            at,
            is_addition,
            name: row.cell(name).into(),
            location,
        })
    }
}

/// Gives the places, and how many there are. A machine that is removed and was never added was
/// there from the start.
fn follow(mut changes: Vec<Change>) -> Result<(Places, u32), Note> {
    changes.sort_by_key(|change| change.at);
    let mut firsts = FxHashMap::default();
    for change in &changes {
        firsts
            .entry(change.name.clone())
            .or_insert((change.at, change.is_addition));
    }
    // At one moment, a machine leaves before its successor comes, but not before it has come itself.
    changes.sort_by_key(|own| {
        (
            own.at,
            own.is_addition || firsts[&own.name] == (own.at, true),
        )
    });

    let from_the_start = changes
        .iter()
        .filter(|own| firsts[&own.name] == (own.at, false));
    let mut place_of = FxHashMap::default();
    for change in from_the_start {
        let next = place_of.len() as u32;
        place_of.entry(&change.name).or_insert(next);
    }
    let mut fleet = place_of.len() as u32;
    let mut places = Places::default();
    for Change {
        at,
        is_addition,
        name,
        location,
    } in &changes
    {
        match (is_addition, place_of.remove(name)) {
            (false, Some(place)) => places.vacate(place, *at),
            (true, None) => {
                if places.empty.is_empty() {
                    places.vacate(fleet, Time::ZERO);
                    fleet += 1;
                }
                let empty = places.empty.pop_front();
                place_of.extend(empty.map(|empty| (name, places.fill(empty, *at))));
            }
            (true, Some(_)) | (false, None) => {
                let what = if *is_addition { "added" } else { "removed" };
                let note = Note::error(format!("`{}` is {what} twice", quotable(name)));
                return Err(note.help("delete one of the rows").at(location.clone()));
            }
        }
    }
    Ok((places, fleet))
}
