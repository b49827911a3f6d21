//! A record of real outages: CSV with the columns node, start and end, as spreadsheets and exports
//! write it.

mod moment;
mod table;

use std::sync::Arc;

use evictsim_model::{Location, Name, Note, Problems, Span, Time, TracedOutage};
use rustc_hash::FxHashMap;

use self::moment::Moment;
use self::table::{Row, Table};
use crate::reader::{Vocabulary, quotable};
use crate::syntax::text::{Decoded, without_invisibles};

const MOST_ERRORS: usize = 10;
/// For the node, the start and the end.
const LEAST_CELLS: usize = 3;

#[derive(Debug)]
pub struct Trace {
    pub outages: Arc<[TracedOutage]>,
    pub notes: Vec<Note>,
    pub vocabulary: Arc<Vocabulary>,
}

/// An outage as it is written, before time zero is known.
struct Entry {
    line: u64,
    node: Name,
    start: Moment,
    end: Option<Moment>,
}

pub fn read(decoded: &Decoded, file: Arc<str>) -> Result<Trace, Problems> {
    let warning = decoded.bad_byte.map(|bad_byte| bad_byte.warning_in(&file));
    let text = without_invisibles(decoded.text.as_str().into())
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let trace = match Table::find(&text) {
        Some(table) => TraceFile { file, table }.read(warning.clone()),
        None => Err(vec![
            Note::error("the trace has no header with the columns node, start and end")
                .help("add the line `node,start,end`")
                .at(location(&file, 1, 0)),
        ]),
    };
    trace.map_err(|errors| Problems(errors.into_iter().chain(warning).collect()))
}

fn location(file: &Arc<str>, line: u64, column: usize) -> Option<Location> {
    Some(Location {
        file: file.clone(),
        line: line as u32,
        column: column as u32 + 1,
    })
}

struct TraceFile<'a> {
    file: Arc<str>,
    table: Table<'a>,
}

impl TraceFile<'_> {
    fn at(&self, line: u64, column: usize) -> Option<Location> {
        location(&self.file, line, column)
    }

    fn read(&self, bad_byte_warning: Option<Note>) -> Result<Trace, Vec<Note>> {
        let mut entries = Vec::new();
        let mut errors = Vec::new();
        for row in self.table.body() {
            match self.entry(&row) {
                Ok(entry) => entries.push(entry),
                Err(note) if errors.len() < MOST_ERRORS => errors.push(note),
                Err(_) => break,
            }
        }
        let origin = moments(&entries).filter_map(Moment::since_1970).min();
        let mut notes = self.assumptions(&entries, origin);
        let mut vocabulary = Vocabulary::default();
        vocabulary.warnings.extend(bad_byte_warning);
        let mut outages = Vec::new();
        for entry in entries {
            vocabulary.add(&entry.node, || self.at(entry.line, self.table.columns.node));
            match self.outage(entry, origin) {
                Ok(outage) => outages.push(outage),
                Err(note) => errors.push(note),
            }
        }
        if !errors.is_empty() {
            errors.truncate(MOST_ERRORS);
            return Err(errors);
        }
        let header = self.table.header.line;
        if let Some(note) = doubtful_name(&outages) {
            notes.push(note.at(self.at(header, self.table.columns.node)));
        }
        if outages.is_empty() {
            notes.push(Note::warning("the trace has no outages").at(self.at(header, 0)));
        }
        Ok(Trace {
            outages: outages.into(),
            notes,
            vocabulary: Arc::new(vocabulary),
        })
    }

    fn entry(&self, row: &Row) -> Result<Entry, Note> {
        let columns = self.table.columns;
        let width = self.table.header.cells.len();
        if row.cells.iter().skip(width).any(|extra| !extra.is_empty()) {
            return Err(Note::error("this row has more cells than the header")
                .help("quote a value that holds the separator")
                .at(self.at(row.line, width)));
        }
        if row.cells.len() <= columns.start.max(columns.end) && row.cells.len() < LEAST_CELLS {
            return Err(Note::error("this row is cut short")
                .help("give its node, start and end")
                .at(self.at(row.line, row.cells.len())));
        }
        if row.cell(columns.node).is_empty() {
            return Err(Note::error("this row names no node")
                .help("fill it in, or delete the row")
                .at(self.at(row.line, columns.node)));
        }
        let start = self.moment(row, columns.start)?;
        let end = if row.cell(columns.end).is_empty() {
            None
        } else {
            Some(self.moment(row, columns.end)?)
        };
        Ok(Entry {
            line: row.line,
            node: row.cell(columns.node).into(),
            start,
            end,
        })
    }

    fn moment(&self, row: &Row, column: usize) -> Result<Moment, Note> {
        let text = row.cell(column);
        Moment::parse(text, self.table.delimiter).map_err(|help| {
            Note::error(format!("`{}` is not a time", quotable(text)))
                .help(help)
                .at(self.at(row.line, column))
        })
    }

    fn assumptions(&self, entries: &[Entry], origin: Option<Span>) -> Vec<Note> {
        let file = &self.file;
        let mut notes = Vec::new();
        if let Some(origin) = origin
            && let Ok(origin) = jiff::Timestamp::from_microsecond(origin.as_micros())
        {
            let message = format!("time zero is {origin}, the first start in {file}");
            notes.push(Note::assumption(message));
        }
        if moments(entries).any(Moment::lacks_zone) {
            notes.push(Note::assumption(format!(
                "times with no zone in {file} are UTC"
            )));
        }
        notes
    }

    /// `origin` is the earliest date in the trace, if it has dates.
    fn outage(&self, entry: Entry, origin: Option<Span>) -> Result<TracedOutage, Note> {
        let columns = self.table.columns;
        let start = self.time(entry.start, origin, entry.line)?;
        let end = entry
            .end
            .map(|end| self.time(end, origin, entry.line))
            .transpose()?;
        if end.is_some_and(|end| end < start) {
            return Err(Note::error("this outage ends before it starts")
                .help("check the two columns")
                .at(self.at(entry.line, columns.end)));
        }
        Ok(TracedOutage {
            node: entry.node,
            start,
            end,
        })
    }

    fn time(&self, moment: Moment, origin: Option<Span>, line: u64) -> Result<Time, Note> {
        match (moment, origin) {
            (Moment::Dated { since_1970, .. }, Some(origin)) => {
                Ok(Time::ZERO + (since_1970 - origin))
            }
            (Moment::FromZero(span), None) => Ok(Time::ZERO + span),
            (Moment::Dated { .. }, None) | (Moment::FromZero(_), Some(_)) => {
                Err(Note::error("the trace mixes seconds with dates")
                    .help("use one or the other throughout")
                    .at(self.at(line, self.table.columns.start)))
            }
        }
    }
}

fn moments(entries: &[Entry]) -> impl Iterator<Item = Moment> {
    entries
        .iter()
        .flat_map(|entry| [Some(entry.start), entry.end])
        .flatten()
}

/// A row of sums, or one machine spelt in two ways, would pass for one more machine.
fn doubtful_name(outages: &[TracedOutage]) -> Option<Note> {
    let mut spellings = FxHashMap::default();
    for TracedOutage { node: name, .. } in outages {
        let plain = name.trim_end_matches(['.', ':']).to_lowercase();
        if ["total", "sum", "grand total"].contains(&plain.as_str()) {
            return Some(
                Note::warning(format!("`{name}` is taken as a machine"))
                    .help("if it is a row of sums, delete it"),
            );
        }
        let first = *spellings.entry(plain).or_insert(name);
        if first != name {
            return Some(
                Note::warning(format!("`{first}` and `{name}` are taken as two machines"))
                    .help("if they are one, spell them alike"),
            );
        }
    }
    None
}
