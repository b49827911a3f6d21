//! A plan and its evidence.

use evictsim_study::plan::{Aim, PlanResult};

use super::page::Page;
use crate::trials;

/// Of mixes, so many on each side of the answer are shown.
const BESIDE_THE_ANSWER: usize = 8;

pub fn plan(result: &PlanResult) -> String {
    let mut page = Page::default();
    page.line(&result.finding);
    let all = trials::worth_showing(result);
    let mut shown = &all[..];
    if result.aim == Aim::Cheapest {
        let answer = all
            .iter()
            .position(|trial| Some(&trial.values) == result.best.as_ref());
        let middle = answer.unwrap_or(all.len());
        shown = &all[middle.saturating_sub(BESIDE_THE_ANSWER)
            ..all.len().min(middle + BESIDE_THE_ANSWER + 1)];
    }
    if !shown.is_empty() {
        page.heading(trials::title(result));
        let headings = trials::headings(result);
        let counts = result.counts.len();
        let alignment = format!(
            "{}<{}",
            ">".repeat(counts),
            ">".repeat(headings.len() - counts - 1)
        );
        let rows = shown.iter().map(|trial| trials::row(trial, result));
        let rows = rows.map(|row| row.into_iter().map(|entry| entry.text).collect());
        page.table_under(&alignment, headings, rows);
        page.more(all.len(), shown.len());
    }
    page.list("Goals", &trials::goals(result));
    if let Some(heading) = trials::heading_of_limits(result) {
        page.heading(heading);
        page.advice(2, &result.limits);
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}
