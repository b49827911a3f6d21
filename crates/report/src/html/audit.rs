//! The page of an audit.

use evictsim_model::Metric;
use evictsim_model::words::{counted, listed};
use evictsim_study::audit::{AuditResult, Loss, Outcome};
use evictsim_study::show_seconds;

use super::page::{Figures, Page, Trouble};
use super::table::Field;
use crate::outline::Outline;
use crate::wording::{Answer, answers, fate};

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
    if result.gate.as_ref().is_some_and(|gate| !gate.passed) {
        page.alarm(&format!(
            "The gate is not met, by {}.",
            listed(result.offenders(), 5)
        ));
    }
    page.finding(&result.finding);
    let outline = Outline::of(result, MOST_LISTED);
    page.remark(outline.terms.as_deref().unwrap_or_default());
    for section in &outline.news {
        page.section(section);
    }
    page.figures(figures);
    for section in &outline.workloads {
        page.section(section);
    }
    for answer in answers(result) {
        losses(&answer, &mut page);
    }
    for section in &outline.rest {
        page.section(section);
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
    let harmful = answer.losses.iter().filter(|loss| {
        loss.harmed().next().is_some() && answer.is_second() && answer.tells_more_of(loss)
    });
    for loss in harmful.take(1) {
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
