//! The rows of a table as outages, before time zero is known.

use evictsim_model::words::counted;
use evictsim_model::{Name, Note};

use super::layout::{Role, Unit, parse_offset};
use super::moment::{Form, Moment, Style};
use super::rows::Row;
use super::table::{Kind, Table};
use crate::reader::quotable;

pub const MOST_ERRORS: usize = 10;

pub struct Entry {
    pub line: u64,
    pub node: Name,
    pub zone: Option<Name>,
    pub start: Moment,
    pub end: Option<Moment>,
}

impl Entry {
    pub fn moments(&self) -> impl Iterator<Item = Moment> {
        [Some(self.start), self.end].into_iter().flatten()
    }
}

#[derive(Default)]
pub struct Entries {
    pub entries: Vec<Entry>,
    pub errors: Vec<Note>,
    pub warnings: Vec<Note>,
    pub commented_out: usize,
}

pub fn read(table: &Table) -> Entries {
    let reader = RowReader::new(table);
    let mut read = Entries::default();
    let mut doubtful_comments = Vec::new();
    for row in table.rows() {
        let outcome = table
            .check_quotes(&row)
            .and_then(|()| match table.kind_of(&row) {
                Kind::Outage => reader.add(&row, &mut read),
                Kind::CommentedOut => {
                    read.commented_out += 1;
                    doubtful_comments.extend((!row.cell(0).starts_with("# ")).then_some(row.line));
                    Ok(())
                }
                Kind::Filler => Ok(()),
            });
        read.errors.extend(outcome.err());
        if read.errors.len() == MOST_ERRORS {
            break;
        }
    }
    if let Some(first) = doubtful_comments.first() {
        let rows = counted(doubtful_comments.len(), "whole row");
        read.warnings.push(
            Note::warning(format!("this row is taken for a comment ({rows} in all)"))
                .help("remove the `#` if it is an outage, and put a space after it if not")
                .at(table.text.at(*first, 0)),
        );
    }
    read
}

struct RowReader<'a> {
    table: &'a Table<'a>,
    /// As the scenario and the titles give them.
    start: Style<'a>,
    end: Style<'a>,
    /// Not where the titles give an offset: the column then tells of something else, such as a site.
    reads_timezones: bool,
}

impl<'a> RowReader<'a> {
    fn new(table: &'a Table) -> RowReader<'a> {
        let layout = table.layout;
        let title = |role| &table.header.titles[table.columns.first(role)];
        // What only one of the two titles says holds for both.
        let style = |own, other| Style {
            delimiter: table.delimiter,
            unit: layout.unit.or(title(own).unit()).or(title(other).unit()),
            offset: layout
                .timezone
                .or(title(own).offset())
                .or(title(other).offset()),
            date_format: layout.date_format.as_deref(),
        };
        RowReader {
            table,
            start: style(Role::Start, Role::End),
            end: style(Role::End, Role::Start),
            reads_timezones: !table.columns.of(Role::Timezone).is_empty()
                && (title(Role::Start).offset())
                    .or(title(Role::End).offset())
                    .is_none(),
        }
    }

    fn located(&self, note: Note, row: &Row, role: Role) -> Note {
        note.at(self.table.text.at(row.line, self.table.columns.first(role)))
    }

    fn cell(&self, row: &Row, role: Role) -> String {
        row.joined(self.table.columns.of(role))
    }

    fn add(&self, row: &Row, read: &mut Entries) -> Result<(), Note> {
        self.table.check_width(row)?;
        let has_end = !self.cell(row, Role::End).is_empty();
        let zone = self.cell(row, Role::Zone);
        let entry = Entry {
            line: row.line,
            node: self.node(row)?,
            zone: (!zone.is_empty()).then(|| zone.into()),
            start: self.moment(row, Role::Start, self.start)?,
            end: has_end
                .then(|| self.moment(row, Role::End, self.end))
                .transpose()?,
        };
        // One of each kind is enough, and each kind has its own advice.
        for doubt in self.doubts(row, &entry) {
            if read.warnings.iter().all(|told| told.help != doubt.help) {
                read.warnings.push(doubt);
            }
        }
        read.entries.push(entry);
        Ok(())
    }

    fn node(&self, row: &Row) -> Result<Name, Note> {
        let name = self.cell(row, Role::Node);
        let note = if name.is_empty() {
            Note::error("this row names no node").help("fill it in, or delete the row")
        } else if name.contains([',', ';', '|', '\n']) {
            Note::error(format!("`{}` holds several names", quotable(&name)))
                .help("give each machine a row of its own")
        } else {
            return Ok(name.into());
        };
        Err(self.located(note, row, Role::Node))
    }

    fn moment(&self, row: &Row, role: Role, usual: Style) -> Result<Moment, Note> {
        let layout = self.table.layout;
        let own_unit = Unit::of_word(&self.cell(row, Role::Unit));
        let own_offset = parse_offset(&self.cell(row, Role::Timezone));
        let own_offset = own_offset.filter(|_| self.reads_timezones);
        let style = Style {
            unit: layout.unit.or(own_unit).or(usual.unit),
            offset: own_offset.or(usual.offset),
            ..usual
        };
        if let Some(titled) = usual.unit.filter(|_| style.unit != usual.unit) {
            let message = format!("this unit is not that of the titles, {}", titled.name());
            let note = Note::error(message).help("say which holds, by giving the failure a `unit`");
            return Err(self.located(note, row, Role::Unit));
        }
        let text = self.cell(row, role);
        Moment::parse(&text, style).map_err(|help| {
            let note = Note::error(format!("`{}` is not a time", quotable(&text)));
            let means_never =
                !text.contains(|c: char| c.is_ascii_digit()) || text.starts_with("9999");
            let help = match role {
                Role::End if means_never => "leave the cell empty if the outage has no end",
                _ => help,
            };
            self.located(note.help(help), row, role)
        })
    }

    fn doubts(&self, row: &Row, entry: &Entry) -> Vec<Note> {
        let has = |role| !self.table.columns.of(role).is_empty();
        let mut doubts = Vec::new();
        if self.table.may_be_shifted(row) {
            doubts.push(
                Note::warning("this row has fewer cells than the header, and may be read shifted")
                    .help("give it a cell for each column, even an empty one")
                    .at(self.table.text.at(row.line, row.cells.len())),
            );
        }
        if has(Role::Unit) && entry.start.is_bare && !entry.start.form.is_dated() {
            let unit = quotable(&self.cell(row, Role::Unit));
            let message = format!("`{unit}` is no unit of time, so this row is read as seconds");
            let note = Note::warning(message).help("write ms, s, m, h or d, or give a `unit`");
            doubts.push(self.located(note, row, Role::Unit));
        }
        let zone = self.cell(row, Role::Timezone);
        let is_overruled =
            self.start.offset.is_some() && !zone.is_empty() && parse_offset(&zone).is_none();
        if self.reads_timezones && (is_overruled || entry.start.form == Form::DateWithNoZone) {
            let zone = quotable(&zone);
            let instead = if is_overruled {
                "`timezone` says"
            } else {
                "UTC"
            };
            let message =
                format!("the timezone `{zone}` is not used, so this row is read as {instead}");
            let note = Note::warning(message).help("write it as an offset, such as +01:00");
            doubts.push(self.located(note, row, Role::Timezone));
        }
        doubts
    }
}
