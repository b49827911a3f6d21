//! A record of real outages: CSV with the columns node, start and end, as spreadsheets and exports
//! write it, or the history of a spot fleet. `docs/traces.md` states the rules.

mod columns;
mod doubts;
mod entry;
mod layout;
pub mod moment;
pub mod names;
pub mod rows;
mod spot;
mod table;
pub mod title;

use std::collections::BTreeSet;
use std::sync::Arc;

use evictsim_model::words::{counted, listed};
use evictsim_model::{
    Location, Name, Note, Problems, Replay, Severity, Span, Time, Traced, TracedOutage,
};

use self::entry::{Entries, Entry, MOST_ERRORS};
pub use self::layout::{Layout, OFFSET_HELP, Role, Unit, parse_offset};
use self::moment::{Form, Moment};
use self::names::Machine;
use self::rows::Text;
pub use self::spot::name_of_place;
use self::table::Table;
use self::title::Fit;
use crate::reader::Vocabulary;
use crate::syntax::text::Decoded;

/// A title that may be the machine's or the incident's.
pub const NAME: &str = "name";

#[derive(Debug)]
pub struct Trace {
    pub file: Arc<str>,
    pub shape: Shape,
    pub outages: Arc<[TracedOutage]>,
    /// The machines that it names, or the places of a spot fleet.
    pub fleet: u32,
    /// A spot fleet's have no lasting names, and are not here.
    pub machines: Vec<Machine>,
    pub unread: Vec<UnreadColumn>,
    /// The last start or end.
    pub last: Time,
    pub notes: Vec<Note>,
    pub vocabulary: Arc<Vocabulary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A row for each.
    Outages,
    /// Of additions and removals.
    Log,
    /// Of the machines that could be had.
    Counts,
}

impl Trace {
    pub fn is_of_places(&self) -> bool {
        self.shape != Shape::Outages
    }

    /// `covers` and `fleet` are what the user says of it.
    pub fn played(
        &self,
        replay: Replay,
        covers: Option<Span>,
        fleet: Option<u32>,
    ) -> Result<Traced, Note> {
        let (file, last) = (&self.file, self.last.since_zero());
        let traced = Traced {
            outages: self.outages.clone(),
            replay,
            covers: covers.unwrap_or(last),
            fleet: fleet.unwrap_or(self.fleet).max(1),
            is_of_places: self.is_of_places(),
        };
        if traced.fleet < self.fleet {
            let machines = counted(self.fleet, "machine");
            let message =
                format!("{file} has {machines}, which is more than the fleet that is given");
            return Err(
                Note::error(message).help("count every machine that the record was kept of")
            );
        }
        if replay != Replay::Once && (traced.covers < last || traced.covers == Span::ZERO) {
            let message = format!(
                "{file} runs to {last}, and is taken to cover {}",
                traced.covers
            );
            return Err(
                Note::error(message).help("say how long the record was kept for, with `covers`")
            );
        }
        Ok(traced)
    }
}

/// A column that only the cluster can show to matter.
#[derive(Debug)]
pub struct UnreadColumn {
    /// In backticks.
    pub title: String,
    /// Whether it is of racks, pools or the like.
    pub is_group: bool,
    /// Whether the column of the machines is no more than a loose fit.
    pub is_rival: bool,
    pub is_name: bool,
    pub first_cells: Vec<Name>,
    pub location: Option<Location>,
}

pub fn read(decoded: &Decoded, file: Arc<str>, layout: &Layout) -> Result<Trace, Problems> {
    let warning = decoded.bad_byte.map(|bad_byte| bad_byte.warning_in(&file));
    let text = Text::new(&decoded.text, file);
    if let Some(read) = spot::read(&decoded.text, &text, layout) {
        let mut trace = read?;
        trace.notes.extend(warning);
        return Ok(trace);
    }
    Table::find(&text, layout)
        .map_err(|error| vec![error])
        .and_then(|table| read_table(&table, warning.clone()))
        .map_err(|errors| Problems(errors.into_iter().chain(warning).collect()))
}

fn read_table(table: &Table, bad_byte_warning: Option<Note>) -> Result<Trace, Vec<Note>> {
    let Entries {
        entries,
        mut errors,
        warnings: mut notes,
        commented_out,
    } = entry::read(table);
    match doubts::of_bare_numbers(&entries, table).filter(|_| errors.is_empty()) {
        Some(doubt) if doubt.severity == Severity::Error => return Err(vec![doubt]),
        doubt => notes.extend(doubt),
    }
    let moments = entries.iter().flat_map(Entry::moments);
    let dated = moments.filter(|moment| moment.form.is_dated());
    let origin = dated.map(|moment| moment.since).min();
    let mut outages = Vec::new();
    for entry in &entries {
        match outage(entry, origin, table) {
            Ok(outage) => outages.push(outage),
            Err(note) if errors.len() < MOST_ERRORS => errors.push(note),
            Err(_) => break,
        }
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    let (machines, moved) = names::machines(&entries, table);
    notes.extend(table.columns.warnings.iter().cloned());
    notes.extend(doubts::warnings(&entries, table));
    notes.extend(moved);
    notes.push(how_it_was_read(&entries, table));
    notes.extend(what_it_holds(&outages, commented_out, &table.text.file));
    notes.extend(about_dates(&entries, origin, &table.text.file));
    let mut vocabulary = Vocabulary::default();
    vocabulary.warnings.extend(bad_byte_warning);
    for machine in &machines {
        vocabulary.add(&machine.name, || machine.location.clone());
    }
    Ok(Trace {
        file: table.text.file.clone(),
        shape: Shape::Outages,
        fleet: machines.len() as u32,
        last: last_of(&outages),
        outages: outages.into(),
        machines,
        unread: unread_columns(table),
        notes,
        vocabulary: Arc::new(vocabulary),
    })
}

/// `origin` is the earliest date in the trace, if it has dates.
fn outage(entry: &Entry, origin: Option<Span>, table: &Table) -> Result<TracedOutage, Note> {
    let at = |role| table.text.at(entry.line, table.columns.first(role));
    if entry
        .moments()
        .any(|own| own.form.is_dated() != origin.is_some())
    {
        return Err(Note::error("the trace mixes seconds with dates")
            .help("use one or the other throughout")
            .at(at(Role::Start)));
    }
    if entry.end.is_some_and(|end| end.since < entry.start.since) {
        return Err(Note::error("this outage ends before it starts")
            .help("check the two columns")
            .at(at(Role::End)));
    }
    let time = |moment: Moment| Time::ZERO + (moment.since - origin.unwrap_or_default());
    Ok(TracedOutage {
        node: entry.node.clone(),
        zone: entry.zone.clone(),
        start: time(entry.start),
        end: entry.end.map(time),
    })
}

fn last_of(outages: &[TracedOutage]) -> Time {
    let times = outages.iter().map(|own| own.end.unwrap_or(own.start));
    times.max().unwrap_or(Time::ZERO)
}

fn unread_columns(table: &Table) -> Vec<UnreadColumn> {
    let node = &table.header.titles[table.columns.first(Role::Node)];
    let is_given = table
        .layout
        .titles
        .iter()
        .any(|(role, _)| *role == Role::Node);
    let is_loose = !is_given && node.fit(Role::Node) == Fit::Loose;
    let describe = |&column: &usize| UnreadColumn {
        title: table.header.quote(&[column]),
        is_group: table.header.titles[column].is_group(),
        is_rival: is_loose,
        is_name: table.header.titles[column].is(NAME),
        first_cells: table
            .sample
            .iter()
            .map(|row| row.cell(column).into())
            .collect(),
        location: table.text.at(table.header.line, column),
    };
    table.columns.unread.iter().map(describe).collect()
}

fn how_it_was_read(entries: &[Entry], table: &Table) -> Note {
    let (header, columns) = (&table.header, &table.columns);
    let roles = Role::ALL
        .iter()
        .filter(|role| !columns.of(**role).is_empty());
    let read =
        roles.map(|role| format!("{} from {}", role.name(), header.quote(columns.of(*role))));
    let read: Vec<_> = read.collect();
    let mut message = format!("{} is read with {}", table.text.file, read.join(", "));
    let moments = entries.iter().flat_map(Entry::moments);
    let forms: BTreeSet<_> = moments.map(|moment| moment.form).collect();
    let forms: BTreeSet<_> = forms.into_iter().map(Form::describe).collect();
    if !forms.is_empty() {
        message += &format!("; its times are {}", listed(&forms, forms.len()));
    }
    let mut unread = columns.unread.clone();
    unread.retain(|column| !header.titles[*column].text.is_empty());
    if !unread.is_empty() {
        message += &format!("; not read: {}", header.quote(&unread));
    }
    Note::assumption(message)
}

fn what_it_holds(outages: &[TracedOutage], commented_out: usize, file: &str) -> Option<Note> {
    let first = outages.iter().map(|outage| outage.start).min()?;
    let (count, last) = (counted(outages.len(), "outage"), last_of(outages));
    let mut message = format!("{file} has {count}, and spans {first} to {last}");
    if let open @ 1.. = outages.iter().filter(|own| own.end.is_none()).count() {
        message += &format!("; with no end, and so for ever: {}", counted(open, "row"));
    }
    if commented_out > 0 {
        message += &format!("; commented out: {}", counted(commented_out, "row"));
    }
    Some(Note::assumption(message))
}

fn about_dates(entries: &[Entry], origin: Option<Span>, file: &str) -> Vec<Note> {
    let mut messages = Vec::new();
    if let Some(origin) = origin
        && let Ok(origin) = jiff::Timestamp::from_microsecond(origin.as_micros())
    {
        messages.push(format!("time zero is {origin}, the first start in {file}"));
    }
    let mut moments = entries.iter().flat_map(Entry::moments);
    if moments.any(|moment| moment.form == Form::DateWithNoZone) {
        messages.push(format!("times with no zone in {file} are UTC"));
    }
    messages.into_iter().map(Note::assumption).collect()
}
