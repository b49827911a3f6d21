//! The ranked losses.

use evictsim_model::Metric;
use evictsim_model::words::{counted, listed};
use evictsim_study::audit::{AuditResult, Casualty};
use evictsim_study::{Advice, show_seconds};

use super::page::{Page, row};
use crate::wording::{Answer, answers, fate, serving};

const MOST_CASUALTIES: usize = 8;
const MOST_LISTED: usize = 15;

/// Ranks the worst `top` losses, and gives the harmful among them in full.
pub fn audit(result: &AuditResult, top: usize) -> String {
    let mut page = Page::default();
    page.line(&result.finding);
    for answer in answers(result) {
        ranking(&answer, top, &mut page);
    }
    if !result.already_short.is_empty() {
        page.heading("Already short, and held only to the pods that they have");
        for short in result.already_short.iter().take(MOST_LISTED) {
            page.line(format!(
                "  {}: {}",
                short.workload,
                serving(short.serving, short.desired)
            ));
            page.advice(4, &short.causes);
        }
        page.more(result.already_short.len(), MOST_LISTED);
    }
    hazards(result, &mut page);
    page.list("Assumptions", &result.assumptions);
    page.finish()
}

fn ranking(answer: &Answer, top: usize, page: &mut Page) {
    let (case, losses) = (&answer.case, answer.losses);
    let span = show_seconds(answer.span_seconds);
    page.heading(format!(
        "Losses{case}, worst first (availability over {span})"
    ));
    let rows = losses.iter().take(top).map(|loss| {
        row![
            loss.lose,
            loss.metrics.show(Metric::Availability),
            loss.finding
        ]
    });
    page.table_under("<><", row!["lose", "availability", "outcome"], rows);
    page.more(losses.len(), top);
    for loss in losses
        .iter()
        .take(top)
        .filter(|loss| answer.tells_more_of(loss))
    {
        let heading = format!(
            "If {} is lost ({}){case}",
            loss.lose,
            counted(loss.nodes, "node")
        );
        casualties(&heading, loss.harmed(), page);
    }
}

/// Nothing, if there are none. Workloads with the same causes are told together.
pub(super) fn casualties<'a>(
    heading: &str,
    all: impl Iterator<Item = &'a Casualty>,
    page: &mut Page,
) {
    let mut groups: Vec<Vec<&Casualty>> = Vec::new();
    for casualty in all {
        match groups.iter_mut().take(MOST_CASUALTIES).find(|group| {
            group[0].outcome == casualty.outcome
                && Advice::all_alike(&group[0].causes, &casualty.causes)
        }) {
            Some(group) => group.push(casualty),
            None => groups.push(vec![casualty]),
        }
    }
    if !groups.is_empty() {
        page.heading(heading);
    }
    for group in groups.iter().take(MOST_CASUALTIES) {
        page.line(format!(
            "  {}: {}",
            listed(group.iter().map(|casualty| &casualty.workload), 6),
            fate(group[0])
        ));
        page.advice(4, &group[0].causes);
    }
    page.more(groups.len(), MOST_CASUALTIES);
}

fn hazards(result: &AuditResult, page: &mut Page) {
    let mut hazards: Vec<_> = result.hazards.iter().collect();
    hazards.sort_by(|a, b| a.order(b));
    let groups: Vec<_> = hazards.chunk_by(|a, b| a.order(b).is_eq()).collect();
    if !groups.is_empty() {
        page.heading("Hazards");
    }
    for group in groups.iter().take(MOST_LISTED) {
        page.line(format!(
            "  {}",
            listed(group.iter().map(|hazard| hazard.subject()), 4)
        ));
        page.advice(4, std::slice::from_ref(group[0]));
    }
    page.more(groups.len(), MOST_LISTED);
}
