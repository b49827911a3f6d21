//! What a record of outages says of its fleet.

use evictsim_study::history::HistoryResult;

use super::page::Page;
use crate::wording::history::{entries, facts, fits, together};

pub fn history(result: &HistoryResult) -> String {
    let mut page = Page::default();
    page.line(&result.finding);
    page.heading("The fleet");
    page.table("<<", facts(result));
    page.list("The fit", &fits(result));
    page.list("Do failures come together?", &together(result));
    for (heading, yaml) in entries(result) {
        page.heading(heading);
        for line in yaml.lines() {
            page.line(line);
        }
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}
