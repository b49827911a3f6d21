//! Demand over time: CSV with a column of times and one or more of values, as Prometheus and
//! Grafana export it. `docs/load.md` states the rules.

use std::sync::Arc;

use evictsim_model::words::{counted, listed, suggestion};
use evictsim_model::{Name, Note, Problems, Span, parse_quantity};

use crate::reader::quotable;
use crate::syntax::text::Decoded;
use crate::trace::moment::{Moment, Style, check_marks};
use crate::trace::rows::{DELIMITERS, Row, Text};
use crate::trace::title::Title;

/// Exports put a title and the like above the header.
const MOST_ROWS_TO_DATA: usize = 50;
const MOST_TITLES_SHOWN: usize = 8;
/// How exports write a gap in a series.
const GAPS: [&str; 7] = ["", "nan", "null", "none", "n/a", "undefined", "-"];

/// What a scenario says outright of how its profile is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub columns: Vec<Name>,
    pub date_format: Option<Name>,
}

#[derive(Debug)]
pub struct Profile {
    pub file: Arc<str>,
    /// In order, and the first at zero.
    pub points: Arc<[(Span, f64)]>,
    pub notes: Vec<Note>,
}

impl Profile {
    pub fn peak(&self) -> f64 {
        self.points
            .iter()
            .map(|(_, value)| *value)
            .fold(0.0, f64::max)
    }

    /// The last value is taken to hold for as long as the one before it.
    pub fn length(&self) -> Span {
        match self.points[..] {
            [.., (before, _), (last, _)] => last + (last - before),
            _ => Span::ZERO,
        }
    }
}

pub fn read(decoded: &Decoded, file: Arc<str>, layout: &Layout) -> Result<Profile, Problems> {
    let warning = decoded.bad_byte.map(|bad_byte| bad_byte.warning_in(&file));
    let text = Text::new(&decoded.text, file);
    match Table::find(&text, layout).and_then(|table| table.read()) {
        Ok(mut profile) => {
            profile.notes.extend(warning);
            Ok(profile)
        }
        Err(error) => Err(Problems([error].into_iter().chain(warning).collect())),
    }
}

struct Table<'a> {
    text: &'a Text,
    style: Style<'a>,
    /// Empty if there is no header.
    titles: Vec<Title>,
    first_line: u64,
    time: usize,
    values: Vec<usize>,
    /// Columns of words, with what the first row has there. Another word is another series.
    labels: Vec<(usize, String)>,
}

fn is_number_like(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) && cell != "-"
}

fn is_gap(cell: &str) -> bool {
    GAPS.contains(&cell.to_lowercase().as_str())
}

/// The first row that has a time and a value, and the row above it if that can be a header.
fn first_rows(text: &Text, delimiter: u8) -> Option<(Option<Row>, Row)> {
    let mut header = None;
    for row in text.rows(delimiter).take(MOST_ROWS_TO_DATA) {
        let filled = row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let numbers = row.cells.iter().filter(|cell| is_number_like(cell)).count();
        let is_header = row.cells.iter().any(|cell| Title::new(cell).is_of_time());
        if numbers >= 2 && !is_header && !row.is_marked() {
            return Some((header, row));
        }
        if filled >= 2 && (is_header || numbers == 0) {
            header = Some(row);
        }
    }
    None
}

impl<'a> Table<'a> {
    fn find(text: &'a Text, layout: &'a Layout) -> Result<Table<'a>, Note> {
        let found = DELIMITERS
            .into_iter()
            .filter_map(|own| Some((own, first_rows(text, own)?)));
        // A decimal comma splits a row too, but not its header, and comes first in the list.
        let Some((delimiter, (header, first))) =
            found.max_by_key(|(_, (header, _))| header.is_some())
        else {
            return Err(
                Note::error("the profile has no row with a time and a value")
                    .help("write a column of times and one of demand, such as `time,cpu`")
                    .at(text.at(1, 0)),
            );
        };
        let titles: Vec<_> = header
            .iter()
            .flat_map(|row| &row.cells)
            .map(Title::new)
            .collect();
        let time = titles.iter().position(Title::is_of_time).unwrap_or(0);
        let mut table = Table {
            style: Style {
                delimiter,
                unit: titles.get(time).and_then(Title::unit),
                offset: None,
                date_format: layout.date_format.as_deref(),
            },
            first_line: header.map_or(first.line, |header| header.line + 1),
            values: Vec::new(),
            labels: Vec::new(),
            text,
            titles,
            time,
        };
        let chosen = table.choose_values(&first, &layout.columns);
        table.values = chosen.map_err(|note| note.at(text.at(first.line, 0)))?;
        if layout.columns.is_empty() {
            let cells = first.cells.iter().map(ToString::to_string).enumerate();
            let is_word = |cell: &str| !is_number_like(cell) && !is_gap(cell);
            table.labels = (cells.filter(|(at, cell)| *at != time && is_word(cell))).collect();
        }
        Ok(table)
    }

    fn choose_values(&self, first: &Row, named: &[Name]) -> Result<Vec<usize>, Note> {
        let titled = |name: &str| self.titles.iter().position(|title| title.is(name));
        if !named.is_empty() {
            let titles = || self.titles.iter().map(|title| title.text.as_str());
            let lacks = |name| Note::error(format!("the profile has no column `{name}`"));
            let find = |name: &Name| {
                titled(name).ok_or_else(|| lacks(name.clone()).help(suggestion(name, titles())))
            };
            return named.iter().map(find).collect();
        }
        let has_title = |at: usize| self.titles.get(at).is_some_and(|own| !own.text.is_empty());
        let could_be = |at: &usize| {
            let cell = first.cell(*at);
            *at != self.time && (is_number_like(cell) || is_gap(cell) && has_title(*at))
        };
        let candidates: Vec<_> = (0..first.cells.len().max(self.titles.len()))
            .filter(could_be)
            .collect();
        match (titled("value"), &candidates[..]) {
            (Some(only), _) | (None, &[only]) => Ok(vec![only]),
            (None, several) => Err(Note::error(format!(
                "{} could each be the demand",
                self.quote(several)
            ))
            .help("give the load a `column`, or a list of them to add up")),
        }
    }

    fn quote(&self, columns: &[usize]) -> String {
        let names = columns.iter().map(|at| match self.titles.get(*at) {
            Some(title) => format!("`{}`", quotable(&title.text)),
            None => format!("column {}", at + 1),
        });
        listed(names, MOST_TITLES_SHOWN)
    }

    fn read(&self) -> Result<Profile, Note> {
        let rows = self.text.rows(self.style.delimiter);
        let rows =
            rows.filter(|row| row.line >= self.first_line && !row.is_blank() && !row.is_marked());
        let mut points = Vec::new();
        let mut gaps = 0;
        for row in rows.filter(|row| {
            !self
                .titles
                .get(self.time)
                .is_some_and(|own| own.is(row.cell(self.time)))
        }) {
            match self.point(&row)? {
                Some((moment, value)) => points.push((moment, value, row.line)),
                None => gaps += 1,
            }
        }
        points.sort_by_key(|(moment, ..)| moment.since);
        self.check_times(&points)?;
        let origin = points
            .first()
            .map_or(Span::ZERO, |(moment, ..)| moment.since);
        let (form, count) = (points[0].0.form.describe(), counted(points.len(), "value"));
        let points: Arc<[_]> = points
            .iter()
            .map(|(moment, value, _)| (moment.since - origin, *value))
            .collect();
        let mut message = format!(
            "{} is read with its times from {} ({form}) and its demand from {}: {count} over {}, \
             the first at time zero",
            self.text.file,
            self.quote(&[self.time]),
            self.quote(&self.values),
            points[points.len() - 1].0
        );
        if gaps > 0 {
            message += &format!(
                "; in {} with none, the value before holds",
                counted(gaps, "row")
            );
        }
        Ok(Profile {
            file: self.text.file.clone(),
            points,
            notes: vec![Note::assumption(message)],
        })
    }

    fn check_times(&self, points: &[(Moment, f64, u64)]) -> Result<(), Note> {
        if points.is_empty() {
            let note = Note::error(format!("{} has no values", self.quote(&self.values)));
            return Err(note
                .help("check the export")
                .at(self.text.at(self.first_line, self.values[0])));
        }
        for pair in points.windows(2) {
            let [(before, _, earlier_line), (moment, _, line)] = pair else {
                continue;
            };
            let note = if before.form.is_dated() != moment.form.is_dated() {
                Note::error("the profile mixes seconds with dates")
                    .help("use one or the other throughout")
            } else if before.since == moment.since {
                Note::error(format!("this row has the same time as line {earlier_line}"))
                    .help("export one series, with `sum(...)` in the query, and in UTC")
            } else {
                continue;
            };
            return Err(note.at(self.text.at(*line, self.time)));
        }
        Ok(())
    }

    /// `None` for a row with no value.
    fn point(&self, row: &Row) -> Result<Option<(Moment, f64)>, Note> {
        let refuse = |column: usize, what: &str, help: &str| {
            let message = format!("`{}` is not {what}", quotable(row.cell(column)));
            Note::error(message)
                .help(help)
                .at(self.text.at(row.line, column))
        };
        let width = self.titles.len().max(2);
        if row.is_left_open
            || !self.titles.is_empty() && row.cells.iter().skip(width).any(|own| !own.is_empty())
        {
            return Err(
                Note::error("this row has more cells than the header, or an open quote")
                    .help("quote a value that holds the separator, and close the quote")
                    .at(self.text.at(row.line, 0)),
            );
        }
        if let Some((at, first)) = self.labels.iter().find(|(at, own)| row.cell(*at) != own) {
            let what = format!("`{}`, so the file has several series", quotable(first));
            let help = "export one, with `sum(...)` in the query; if it is one, name its `column`";
            return Err(refuse(*at, &what, help));
        }
        let moment = Moment::parse(row.cell(self.time), self.style);
        let moment = moment.map_err(|help| refuse(self.time, "a time", help))?;
        let mut sum = None;
        for &column in self.values.iter().filter(|own| !is_gap(row.cell(**own))) {
            let value = value(row.cell(column), self.style.delimiter);
            *sum.get_or_insert(0.0) += value.map_err(|help| refuse(column, "a demand", help))?;
        }
        Ok(sum.map(|sum| (moment, sum)))
    }
}

/// A number, or a quantity such as `250m`. The error says what to write.
fn value(text: &str, delimiter: u8) -> Result<f64, &'static str> {
    check_marks(text, delimiter)?;
    let number = text.replace(',', ".").parse().ok();
    let quantity = || {
        parse_quantity("cpu", text)
            .ok()
            .map(|cpu| cpu as f64 / 1000.0)
    };
    (number
        .or_else(quantity)
        .filter(|own: &f64| own.is_finite() && *own >= 0.0))
    .ok_or("write a number from zero up, with no unit; in Grafana, turn `Formatted data` off")
}
