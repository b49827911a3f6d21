//! The page of a plan.

use evictsim_model::Metric;
use evictsim_model::words::{counted, percent};
use evictsim_study::Reading;
use evictsim_study::plan::{PlanResult, Trial};

use super::page::{Figures, Page};
use super::table::Field;
use crate::wording::{attained, goal_headings, goals, verdict};

pub fn page(result: &PlanResult, figures: &Figures) -> Page {
    let PlanResult {
        path,
        low,
        high,
        seeds,
        ..
    } = result;
    let facts = format!(
        "The least {path} from {low} to {high}, on {}",
        counted(*seeds, "seed")
    );
    let mut page = Page::new("plan", &result.scenario, &facts);
    match result.minimum {
        Some(_) => page.finding(&result.finding),
        None => page.alarm(&result.finding),
    }
    page.figures(figures);
    if !result.limits.is_empty() {
        page.heading(&format!("What fails at {}", result.limited_value()));
        page.advice(&result.limits);
    }
    let mut columns = ["value", "verdict", "seeds passed"]
        .map(String::from)
        .to_vec();
    if result.share.is_some() {
        columns.push("share shown".into());
    }
    columns.extend(goal_headings(result));
    if result.is_priced() {
        columns.push("mean cost".into());
    }
    let rows = result.trials.iter().map(|trial| row(trial, result));
    page.table("Values that were tried", &columns, rows, "result.json");
    page.list("Goals", &goals(result));
    page.notes(&result.warnings, &result.assumptions);
    page
}

fn row(trial: &Trial, plan: &PlanResult) -> Vec<Field> {
    let verdict = match &trial.refusal {
        Some(refusal) => Field::words(format!("cannot run: {refusal}")),
        None => Field::words(verdict(trial, plan)).bad_if(!trial.meets),
    };
    let mut row = vec![
        Field::count(trial.value),
        verdict,
        Field::ratio(trial.passed, plan.seeds),
    ];
    if plan.share.is_some() {
        row.push(Field::figure(
            percent(trial.share_at_least),
            trial.share_at_least,
        ));
    }
    for (index, goal) in plan.goals.iter().enumerate() {
        row.push(match trial.goals.get(index) {
            Some(got) => Field::figure(
                attained(goal, got.worst),
                got.worst.unwrap_or(f64::INFINITY),
            )
            .bad_if(got.passed < plan.seeds),
            None => Field::words(""),
        });
    }
    if plan.is_priced() {
        row.push(match trial.refusal {
            Some(_) => Field::words(""),
            None => Field::metric(Metric::Cost, Reading::Value(trial.cost)),
        });
    }
    row
}
