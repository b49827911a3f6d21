//! Finds the table in a CSV file: its delimiter, its header and the rows below that.

use csv::StringRecord;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// Exports put a title and the like above the header.
const MOST_ROWS_TO_HEADER: usize = 50;
const NODE_TITLES: &[&str] = &[
    "node", "nodename", "host", "hostname", "server", "machine", "name",
];
const START_TITLES: &[&str] = &["start", "starttime", "begin", "from"];
const END_TITLES: &[&str] = &["end", "endtime", "stop", "to"];

pub struct Table<'a> {
    text: &'a str,
    pub delimiter: u8,
    pub header: Row,
    pub columns: Columns,
}

/// Places in a row, from 0.
#[derive(Clone, Copy)]
pub struct Columns {
    pub node: usize,
    pub start: usize,
    pub end: usize,
}

pub struct Row {
    pub line: u64,
    pub cells: StringRecord,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or("")
    }
}

impl<'a> Table<'a> {
    /// The lines of `text` must end in a line feed alone.
    pub fn find(text: &'a str) -> Option<Table<'a>> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            rows(text, delimiter)
                .take(MOST_ROWS_TO_HEADER)
                .find_map(|header| {
                    Some(Table {
                        text,
                        delimiter,
                        columns: columns(&header.cells)?,
                        header,
                    })
                })
        })
    }

    pub fn body(&self) -> impl Iterator<Item = Row> {
        rows(self.text, self.delimiter)
            .filter(|row| row.line > self.header.line && !is_filler(&row.cells))
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    reader.into_records().flatten().map(move |cells| {
        // The reader's position is where it began to look, which may be on blank lines.
        let position = cells.position().cloned().unwrap_or_else(csv::Position::new);
        let ahead = &text.as_bytes()[position.byte() as usize..];
        let blank_lines = ahead.iter().take_while(|byte| **byte == b'\n').count();
        Row {
            line: position.line() + blank_lines as u64,
            cells: cells.iter().map(|cell| cell.trim_matches('"')).collect(),
        }
    })
}

fn columns(header: &StringRecord) -> Option<Columns> {
    Some(Columns {
        node: column(header, NODE_TITLES)?,
        start: column(header, START_TITLES)?,
        end: column(header, END_TITLES)?,
    })
}

/// The earlier of `titles` are preferred.
fn column(header: &StringRecord, titles: &[&str]) -> Option<usize> {
    titles
        .iter()
        .find_map(|title| header.iter().position(|cell| plain_title(cell) == *title))
}

/// `Start Time (UTC)` is `starttime`.
fn plain_title(cell: &str) -> String {
    cell.chars()
        .take_while(|c| *c != '(')
        .filter(char::is_ascii_alphabetic)
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// Empty rows, comments, Markdown fences, and the header again where files were joined.
fn is_filler(cells: &StringRecord) -> bool {
    cells.iter().all(str::is_empty)
        || cells
            .get(0)
            .is_some_and(|cell| cell.starts_with(['#', '`']))
        || cells.iter().any(|cell| cell.eq_ignore_ascii_case("start")) && columns(cells).is_some()
}
