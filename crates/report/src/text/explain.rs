//! An explanation.

use evictsim_study::explain::Explanation;
use evictsim_study::show_seconds;

use super::page::{Page, row};

pub fn explain(explanation: &Explanation) -> String {
    let mut page = Page::default();
    page.line(&explanation.finding);
    for story in &explanation.stories {
        page.heading(&story.title);
        page.table(
            "><",
            story
                .steps
                .iter()
                .map(|step| row![show_seconds(step.t), step.text]),
        );
    }
    if !explanation.causes.is_empty() {
        page.heading("At the end");
        page.advice(2, &explanation.causes);
    }
    page.list("Assumptions", &explanation.assumptions);
    page.finish()
}
