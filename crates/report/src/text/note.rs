//! An error or a warning, with its line.

use evictsim_model::words::printable;
use evictsim_model::{Location, Note, Severity};
use unicode_width::UnicodeWidthStr;

use super::page::{BAD, BOLD, Page, WARY};

/// Characters of a long line that are shown on each side of the place.
const CONTEXT: usize = 70;

pub fn note(note: &Note) -> String {
    let mut page = Page::default();
    let place = note
        .location
        .as_ref()
        .map_or(String::new(), |location| format!("{location}: "));
    let (style, tag) = match note.severity {
        Severity::Error => (BAD, "error"),
        Severity::Refused | Severity::Warning => (WARY, "warning"),
        Severity::Assumption => (BOLD, "assumed"),
    };
    page.tagged(style, tag, format!(": {place}{}", note.message));
    if let Some((excerpt, location)) = note.excerpt.as_ref().zip(note.location.as_ref()) {
        point_at(location, excerpt, &mut page);
    }
    if let Some(help) = &note.help {
        page.line(format!("  help: {help}"));
    }
    page.finish()
}

fn point_at(location: &Location, excerpt: &str, page: &mut Page) {
    let column = (location.column as usize).saturating_sub(1);
    let before = part(excerpt, column.saturating_sub(CONTEXT), column.min(CONTEXT));
    let number = location.line.to_string();
    page.line(format!(
        "  {number} | {before}{}",
        part(excerpt, column, CONTEXT)
    ));
    page.line(format!(
        "  {} | {}^",
        " ".repeat(number.len()),
        " ".repeat(before.width())
    ));
}

/// `from` and `length` are in characters.
fn part(line: &str, from: usize, length: usize) -> String {
    let part: String = line.chars().skip(from).take(length).collect();
    printable(&part.replace('\t', " "))
}
