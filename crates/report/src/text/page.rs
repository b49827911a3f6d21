//! Lines and tables. All text goes through here, so that nothing from a user's file can steer the
//! terminal.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use evictsim_model::words::{grouped, printable};
use evictsim_study::Advice;
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARY: Style = AnsiColor::Yellow.on_default().bold();

#[derive(Default)]
pub struct Page(String);

impl Page {
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.tagged(Style::new(), "", text);
    }

    /// A line that begins with a word in a style.
    pub fn tagged(&mut self, style: Style, tag: &str, text: impl AsRef<str>) {
        // Writing to a string cannot fail.
        let _ = writeln!(
            self.0,
            "{style}{}{style:#}{}",
            printable(tag),
            printable(text.as_ref().trim_end())
        );
    }

    pub fn heading(&mut self, text: impl AsRef<str>) {
        self.gap();
        self.tagged(BOLD, text.as_ref(), "");
    }

    pub fn gap(&mut self) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
    }

    /// Indented by two. `alignment` has `<` or `>` for each column, and a row of headings comes
    /// first like any other.
    pub fn table(
        &mut self,
        alignment: &str,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
    ) {
        let rows: Vec<Vec<String>> = rows
            .into_iter()
            .map(|row| {
                row.into_iter()
                    .map(|cell| printable(cell.as_ref()))
                    .collect()
            })
            .collect();
        let mut widths = vec![0; alignment.len()];
        for row in &rows {
            for (cell, width) in row.iter().zip(&mut widths) {
                *width = cell.width().max(*width);
            }
        }
        for row in &rows {
            let mut line = String::new();
            for ((cell, width), side) in row.iter().zip(&widths).zip(alignment.chars()) {
                let padding = " ".repeat(width - cell.width());
                line += &if side == '<' {
                    format!("  {cell}{padding}")
                } else {
                    format!("  {padding}{cell}")
                };
            }
            self.line(line);
        }
    }

    pub fn table_under(
        &mut self,
        alignment: &str,
        headings: Vec<String>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) {
        self.table(alignment, std::iter::once(headings).chain(rows));
    }

    pub fn advice(&mut self, indent: usize, advice: &[Advice]) {
        for one in advice {
            self.line(format!("{:indent$}why: {}", "", one.why()));
            self.line(format!("{:indent$}fix: {}", "", one.fix()));
        }
    }

    /// Says how many of a list were left out.
    pub fn more(&mut self, all: usize, shown: usize) {
        if all > shown {
            self.line(format!(
                "  and {} more; --format json has them all",
                grouped((all - shown) as u64)
            ));
        }
    }

    /// Nothing, if there are no items.
    pub fn list(&mut self, heading: &str, items: &[String]) {
        if !items.is_empty() {
            self.heading(heading);
            for item in items {
                self.line(format!("  - {item}"));
            }
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}

/// The cells of a row, of whatever types.
macro_rules! row {
    ($($cell:expr),+ $(,)?) => { vec![$($cell.to_string()),+] };
}
pub(super) use row;
