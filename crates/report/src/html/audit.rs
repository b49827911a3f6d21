//! The page of an audit.

use evictsim_model::Metric;
use evictsim_model::words::counted;
use evictsim_study::audit::{AuditResult, Loss, Outcome};
use evictsim_study::show_seconds;

use super::page::{Figures, Page, Trouble};
use super::table::Field;
use crate::text::fate;

const MOST_DETAILED: usize = 5;
const MOST_CASUALTIES: usize = 5;
const MOST_LISTED: usize = 30;

pub fn page(result: &AuditResult, figures: &Figures) -> Page {
    let span = show_seconds(result.span_seconds);
    let facts = format!(
        "{}, seed {}; availability is taken over {span}",
        counted(result.nodes, "node"),
        result.seed
    );
    let mut page = Page::new("audit", "What can this cluster afford to lose?", &facts);
    page.finding(&result.finding);
    page.figures(figures);
    let columns = [
        "lose",
        "nodes",
        "availability",
        "dark for good",
        "dark for a while",
        "short for good",
        "outcome",
    ];
    page.table(
        "Losses, worst first",
        &columns,
        result.losses.iter().map(row),
        "result.json",
    );
    let harmed = |loss: &Loss| {
        loss.workloads
            .iter()
            .any(|casualty| casualty.outcome < Outcome::Recovers)
    };
    for loss in result
        .losses
        .iter()
        .filter(|loss| harmed(loss))
        .take(MOST_DETAILED)
    {
        page.heading(&format!("If {} is lost", loss.lose));
        let casualties = loss
            .workloads
            .iter()
            .filter(|casualty| casualty.outcome < Outcome::Recovers);
        let troubles = casualties.map(|own| Trouble {
            subject: &own.workload,
            state: fate(own),
            advice: &own.causes,
        });
        page.troubles(troubles, MOST_CASUALTIES);
    }
    if !result.already_short.is_empty() {
        page.heading("Already short");
        page.remark("These are held only to the pods that they have.");
        let troubles = result.already_short.iter().map(|own| Trouble {
            subject: &own.workload,
            state: format!("{} of {} serving", own.serving, own.desired),
            advice: &own.causes,
        });
        page.troubles(troubles, MOST_LISTED);
    }
    if !result.hazards.is_empty() {
        page.heading("Hazards");
        let troubles = result.hazards.iter().map(|own| Trouble {
            subject: &own.subject,
            state: String::new(),
            advice: std::slice::from_ref(&own.advice),
        });
        page.troubles(troubles, MOST_LISTED);
    }
    page.notes(&result.warnings, &result.assumptions);
    page
}

fn row(loss: &Loss) -> Vec<Field> {
    let harmed = [Outcome::StaysDark, Outcome::GoesDark, Outcome::StaysShort]
        .map(|outcome| loss.count(outcome) as u64);
    [
        Field::words(&loss.lose),
        Field::count(loss.nodes as u64),
        Field::of(&loss.metrics, Metric::Availability),
    ]
    .into_iter()
    .chain(harmed.map(|count| Field::count(count).bad_if(count > 0)))
    .chain([Field::words(&loss.finding)])
    .collect()
}
