//! An audit, with what to do before what was found.

use evictsim_study::audit::AuditResult;

use super::page::Page;
use crate::outline::{Outline, Section};

/// Each list has its first `top`.
pub fn audit(result: &AuditResult, top: usize) -> String {
    let outline = Outline::of(result, top);
    let mut page = Page::default();
    page.line(&result.finding);
    if let Some(terms) = &outline.terms {
        page.line(terms);
    }
    for own in [
        outline.news,
        outline.workloads,
        outline.losses,
        outline.rest,
    ]
    .iter()
    .flatten()
    {
        section(own, "--top N shows more, and --format json all", &mut page);
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}

pub(super) fn section(section: &Section, way_to_more: &str, page: &mut Page) {
    page.heading(&section.heading);
    for (entry, number) in section.entries.iter().zip(1..) {
        let number = section.is_numbered.then(|| format!("{number}. "));
        let number = number.unwrap_or_default();
        page.line(format!("  {number}{}", entry.title));
        for (word, text) in &entry.notes {
            page.line(format!(
                "    {:indent$}{word}: {text}",
                "",
                indent = number.len()
            ));
        }
    }
    if let Some(table) = &section.table {
        let headings = table.headings.iter().map(ToString::to_string).collect();
        page.table_under(table.alignment, headings, table.rows.clone());
    }
    if let Some(more) = section.words_for_more() {
        page.line(format!("  {more}; {way_to_more}"));
    }
    for sentence in &section.closing {
        page.line(format!("  {sentence}"));
    }
}
