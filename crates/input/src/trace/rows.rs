//! A CSV file as rows of cells, each with its line.

use std::iter;
use std::sync::Arc;

use csv::StringRecord;
use evictsim_model::Location;

use crate::syntax::text::without_invisibles;

pub const DELIMITERS: [u8; 4] = *b",;\t|";

pub struct Text {
    pub file: Arc<str>,
    /// Its lines end in a line feed alone.
    text: String,
}

pub struct Row {
    pub line: u64,
    pub cells: StringRecord,
    /// The first cell that goes on over the end of its line.
    pub broken_cell: Option<usize>,
    /// Whether such a cell has no closing quote.
    pub is_left_open: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or("")
    }

    pub fn joined(&self, columns: &[usize]) -> String {
        let cells: Vec<_> = columns.iter().map(|column| self.cell(*column)).collect();
        cells.join(" ").trim().into()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(str::is_empty)
    }

    /// A comment or a Markdown fence, by the look of it.
    pub fn is_marked(&self) -> bool {
        self.cell(0).starts_with(['#', '`'])
    }
}

impl Text {
    pub fn new(text: &str, file: Arc<str>) -> Text {
        let text = without_invisibles(text.into())
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        Text {
            file,
            text: with_quotes_first(&text),
        }
    }

    pub fn at(&self, line: u64, column: usize) -> Option<Location> {
        Some(Location {
            file: self.file.clone(),
            line: line as u32,
            column: column as u32 + 1,
        })
    }

    pub fn rows(&self, delimiter: u8) -> impl Iterator<Item = Row> {
        let bytes = self.text.as_bytes();
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(bytes);
        let mut cells = StringRecord::new();
        iter::from_fn(move || {
            // The reader's position is where it begins to look, which may be on blank lines.
            let from = reader.position().clone();
            reader.read_record(&mut cells).ok().filter(|more| *more)?;
            let written = &bytes[from.byte() as usize..reader.position().byte() as usize];
            let blank_lines = written.iter().take_while(|byte| **byte == b'\n').count();
            let broken_cell = cells.iter().position(|cell| cell.contains('\n'));
            let quotes = memchr::memchr_iter(b'"', written);
            Some(Row {
                line: from.line() + blank_lines as u64,
                cells: cells.iter().map(unwrapped).collect(),
                broken_cell,
                is_left_open: broken_cell.is_some() && quotes.count() % 2 == 1,
            })
        })
    }
}

/// An apostrophe in front is how a spreadsheet marks a cell as text.
fn unwrapped(cell: &str) -> &str {
    cell.trim().trim_matches(['"', '\'', '“', '”']).trim()
}

/// CSV sees a quote only at the very start of a cell. People put a space before it, and
/// spreadsheets an equals sign.
fn with_quotes_first(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    for part in text.split_inclusive('"') {
        let before = part.strip_suffix('"').unwrap_or(part);
        let bare = before.trim_end_matches([' ', '=']);
        let last = bare.bytes().last();
        if part.ends_with('"') && last.is_some_and(|c| c == b'\n' || DELIMITERS.contains(&c)) {
            tidy.extend([bare, "\""]);
        } else {
            tidy += part;
        }
    }
    tidy
}
