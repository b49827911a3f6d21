//! The page of a record of outages.

use evictsim_study::history::HistoryResult;

use super::page::{Figures, Page};
use super::table::Field;
use crate::wording::history::{entries, facts, fits, together};

pub fn page(result: &HistoryResult, figures: &Figures) -> Page {
    let mut page = Page::new("trace", &result.trace, "A record of real outages");
    page.finding(&result.finding);
    page.figures(figures);
    let rows = facts(result)
        .into_iter()
        .map(|row| row.map(Field::words).into());
    page.table("The fleet", &["what", "in the record"], rows, "result.json");
    page.list("The fit", &fits(result));
    page.list("Do failures come together?", &together(result));
    for (heading, yaml) in entries(result) {
        page.heading(heading);
        page.code(&yaml);
    }
    page.notes(&result.warnings, &result.assumptions);
    page
}
