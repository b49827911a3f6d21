//! The page of an audit.

use evictsim_model::Metric;
use evictsim_model::words::counted;
use evictsim_study::audit::{AuditResult, Loss, Outcome};
use evictsim_study::show_seconds;

use super::page::{Figures, Page, Trouble};
use super::table::Field;
use crate::wording::{Answer, answers, fate, serving};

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
    for answer in answers(result) {
        losses(&answer, &mut page);
    }
    if !result.already_short.is_empty() {
        page.heading("Already short");
        page.remark("These are held only to the pods that they have.");
        let troubles = result.already_short.iter().map(|own| Trouble {
            subject: &own.workload,
            state: Some(serving(own.serving, own.desired)),
            advice: &own.causes,
        });
        page.troubles(troubles, MOST_LISTED);
    }
    if !result.hazards.is_empty() {
        page.heading("Hazards");
        let troubles = result.hazards.iter().map(|own| Trouble {
            subject: own.subject(),
            state: None,
            advice: std::slice::from_ref(own),
        });
        page.troubles(troubles, MOST_LISTED);
    }
    page.notes(&result.warnings, &result.assumptions);
    page
}

fn losses(answer: &Answer, page: &mut Page) {
    let (case, span) = (&answer.case, show_seconds(answer.span_seconds));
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
        &format!("Losses{case}, worst first (availability over {span})"),
        &columns,
        answer.losses.iter().map(row),
        "result.json",
    );
    let harmful = answer
        .losses
        .iter()
        .filter(|loss| loss.harmed().next().is_some() && answer.tells_more_of(loss));
    for loss in harmful.take(MOST_DETAILED) {
        page.heading(&format!("If {} is lost{case}", loss.lose));
        let troubles = loss.harmed().map(|own| Trouble {
            subject: &own.workload,
            state: Some(fate(own)),
            advice: &own.causes,
        });
        page.troubles(troubles, MOST_CASUALTIES);
    }
}

fn row(loss: &Loss) -> Vec<Field> {
    let mut row = vec![
        Field::words(&loss.lose),
        Field::count(loss.nodes as u64),
        Field::metric(Metric::Availability, loss.metrics.get(Metric::Availability)),
    ];
    for outcome in [Outcome::StaysDark, Outcome::GoesDark, Outcome::StaysShort] {
        let count = loss.count(outcome) as u64;
        row.push(Field::count(count).bad_if(count > 0));
    }
    row.push(Field::words(&loss.finding));
    row
}
