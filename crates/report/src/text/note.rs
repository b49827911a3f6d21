//! An error or a warning, with its line.

use evictsim_model::words::printable;
use evictsim_model::{Note, Severity};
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
        let column = (location.column as usize).saturating_sub(1);
        let part = |from: usize, length: usize| {
            printable(
                &excerpt
                    .chars()
                    .skip(from)
                    .take(length)
                    .collect::<String>()
                    .replace('\t', " "),
            )
        };
        let (before, number) = (
            part(column.saturating_sub(CONTEXT), column.min(CONTEXT)),
            location.line.to_string(),
        );
        page.line(format!("  {number} | {before}{}", part(column, CONTEXT)));
        page.line(format!(
            "  {} | {}^",
            " ".repeat(number.len()),
            " ".repeat(before.width())
        ));
    }
    note.help
        .iter()
        .for_each(|help| page.line(format!("  help: {help}")));
    page.finish()
}
