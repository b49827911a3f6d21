//! Finds the table in a CSV file: its delimiter, its header, and which rows below that are outages.

use evictsim_model::Note;

use super::columns::{Columns, Header};
use super::layout::{Layout, Role};
use super::rows::{DELIMITERS, Row, Text};

/// Exports put a title and the like above the header.
const MOST_ROWS_TO_HEADER: usize = 50;
const SAMPLE_ROWS: usize = 200;

pub struct Table<'a> {
    pub text: &'a Text,
    pub layout: &'a Layout,
    pub delimiter: u8,
    pub header: Header,
    pub columns: Columns,
    /// The first rows, by which columns are judged.
    pub sample: Vec<Row>,
}

#[derive(PartialEq, Eq)]
pub enum Kind {
    Outage,
    /// It would be an outage but for the `#` in front.
    CommentedOut,
    /// An empty row, a comment, or the header again where files were joined.
    Filler,
}

impl<'a> Table<'a> {
    pub fn find(text: &'a Text, layout: &'a Layout) -> Result<Table<'a>, Note> {
        let (delimiter, header) = find_header(text, layout)?;
        let below = text.rows(delimiter).filter(|row| row.line > header.line);
        let filled = below.filter(|row| !row.is_blank() && !row.is_marked());
        let sample: Vec<_> = filled.take(SAMPLE_ROWS).collect();
        Ok(Table {
            columns: Columns::choose(&header, &sample, layout, text)?,
            text,
            layout,
            delimiter,
            header,
            sample,
        })
    }

    /// The header's own row, and all below it.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let rows = self.text.rows(self.delimiter);
        rows.filter(|row| row.line >= self.header.line)
    }

    pub fn kind_of(&self, row: &Row) -> Kind {
        if row.is_blank() || self.is_header(row) {
            Kind::Filler
        } else if !row.is_marked() || self.begins_with_ticket(row) {
            Kind::Outage
        } else if self.has_a_start(row.cells.iter()) {
            Kind::CommentedOut
        } else {
            Kind::Filler
        }
    }

    fn is_header(&self, row: &Row) -> bool {
        let unmarked = |cell: &str| cell.trim_start_matches(['#', ' ']).to_lowercase();
        let titled = |role| {
            let column = self.columns.first(role);
            unmarked(row.cell(column)) == unmarked(&self.header.titles[column].text)
        };
        row.line == self.header.line || Role::NEEDED.into_iter().all(titled)
    }

    /// `#101`, in a column that is not read.
    fn begins_with_ticket(&self, row: &Row) -> bool {
        let number = row.cell(0).trim_start_matches(['#', ' ']);
        Role::ALL
            .iter()
            .all(|role| !self.columns.of(*role).contains(&0))
            && number.starts_with(|c: char| c.is_ascii_digit())
            && self.has_a_start(row.cells.iter())
    }

    fn has_a_start<'c>(&self, cells: impl Iterator<Item = &'c str>) -> bool {
        let cells: Vec<_> = cells.collect();
        cells.len() >= self.columns.least_cells()
            && cells[self.columns.first(Role::Start)].contains(|c: char| c.is_ascii_digit())
    }

    /// A quote that is left open swallows rows, to the end of the file or to the next quote.
    pub fn check_quotes(&self, row: &Row) -> Result<(), Note> {
        let Some(column) = row.broken_cell else {
            return Ok(());
        };
        let mut inner_lines = row.cells.iter().flat_map(|cell| cell.lines().skip(1));
        let delimiter = char::from(self.delimiter);
        if row.is_left_open || inner_lines.any(|line| self.has_a_start(line.split(delimiter))) {
            let message = "the quote that opens this cell is never closed, so the rows below would \
                           be part of it";
            return Err(Note::error(message)
                .help("close it; write a quote inside a value twice")
                .at(self.text.at(row.line, column)));
        }
        Ok(())
    }

    pub fn check_width(&self, row: &Row) -> Result<(), Note> {
        let width = self.header.titles.len();
        if row.cells.iter().skip(width).any(|extra| !extra.is_empty()) {
            return Err(Note::error("this row has more cells than the header")
                .help("quote a value that holds the separator")
                .at(self.text.at(row.line, width)));
        }
        if row.cells.len() < self.columns.least_cells() {
            return Err(Note::error("this row has fewer cells than the header")
                .help("give it a cell for each column, even an empty one")
                .at(self.text.at(row.line, row.cells.len())));
        }
        Ok(())
    }

    /// Whether a short row might lack a cell ahead of those that are read, and not one at its end.
    pub fn may_be_shifted(&self, row: &Row) -> bool {
        let mut missing = self.header.titles.iter().skip(row.cells.len());
        let needed = Role::NEEDED.map(|role| self.columns.of(role).len());
        missing.any(|title| !title.text.is_empty())
            && self.columns.least_cells() > needed.iter().sum()
    }
}

/// The first row that has most of the three columns. One that looks like a comment gives way to
/// another that comes before any outage.
fn likeliest_header(rows: impl Iterator<Item = Row>, layout: &Layout) -> Option<Row> {
    let has_columns = |row: &Row| row.cells.len() > 1;
    let rows: Vec<_> = rows.take(MOST_ROWS_TO_HEADER).filter(has_columns).collect();
    let lacking = |row: &Row| Header::new(row).lacks(layout).len();
    let fewest = rows.iter().map(lacking).min()?;
    let mut header = None;
    for row in rows {
        let is_filler = row.is_marked() || row.cells.iter().skip(1).all(str::is_empty);
        if lacking(&row) == fewest {
            header = Some(row);
        }
        if header.is_some() && !is_filler {
            break;
        }
    }
    header
}

fn find_header(text: &Text, layout: &Layout) -> Result<(u8, Header), Note> {
    let of_each_delimiter = DELIMITERS.into_iter().filter_map(|delimiter| {
        let row = likeliest_header(text.rows(delimiter), layout)?;
        Some((delimiter, Header::new(&row), row.is_marked()))
    });
    let likeliest = of_each_delimiter
        .min_by_key(|(_, header, is_marked)| (header.lacks(layout).len(), *is_marked));
    if let Some((delimiter, header, _)) = likeliest {
        match header.lacks(layout)[..] {
            [] => return Ok((delimiter, header)),
            [role] | [role, _] => {
                return Err(header
                    .no_column_for(role, layout)
                    .at(text.at(header.line, 0)));
            }
            _ => {}
        }
    }
    Err(
        Note::error("the trace has no header with the columns node, start and end")
            .help(
                "add the line `node,start,end`, or name its own titles in the failure's `columns`",
            )
            .at(text.at(1, 0)),
    )
}
