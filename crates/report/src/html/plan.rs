//! The page of a plan.

use evictsim_model::words::{counted, percent, trimmed};
use evictsim_model::{Metric, Spelled};
use evictsim_study::plan::{Goal, PlanResult, Trial};

use super::page::{Figures, Page};
use super::table::Field;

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
        page.heading(&format!(
            "What fails at {}",
            result
                .minimum
                .map_or(*high, |minimum| minimum.saturating_sub(1))
        ));
        page.advice(&result.limits);
    }
    let is_priced = result.trials.iter().any(|trial| trial.cost > 0.0);
    let worst = |(goal, number): (&Goal, u32)| {
        format!(
            "worst {}",
            goal.metric.clone().unwrap_or(format!("of goal {number}"))
        )
    };
    let columns: Vec<_> = (["value", "verdict", "seeds passed"]
        .map(String::from)
        .into_iter())
    .chain(result.share.map(|_| "share shown".into()))
    .chain(result.goals.iter().zip(1..).map(worst))
    .chain(is_priced.then(|| "mean cost".into()))
    .collect();
    let rows = result
        .trials
        .iter()
        .map(|trial| row(trial, result, is_priced));
    page.table("Values that were tried", &columns, rows, "result.json");
    page.list(
        "Goals",
        &result
            .goals
            .iter()
            .map(|goal| goal.expectation.clone())
            .collect::<Vec<_>>(),
    );
    page.notes(&result.warnings, &result.assumptions);
    page
}

fn row(trial: &Trial, plan: &PlanResult, is_priced: bool) -> Vec<Field> {
    let verdict = match &trial.refusal {
        Some(refusal) => Field::words(format!("cannot run: {refusal}")),
        None if Some(trial.value) == plan.minimum => Field::words("meets, least"),
        None => Field::words(if trial.meets { "meets" } else { "fails" }).bad_if(!trial.meets),
    };
    let worst = |(index, goal): (usize, &Goal)| match (
        trial.goals.get(index),
        goal.metric.as_deref().and_then(Metric::named),
    ) {
        (None, _) => Field::words(""),
        (Some(got), Some(metric)) => {
            Field::metric(metric, got.worst).bad_if(got.passed < plan.seeds)
        }
        (Some(got), None) => {
            let text = got.worst.map_or("never".into(), |worst| trimmed(worst, 3));
            Field::figure(text, got.worst.unwrap_or(f64::INFINITY)).bad_if(got.passed < plan.seeds)
        }
    };
    let cost = || {
        if trial.refusal.is_some() {
            Field::words("")
        } else {
            Field::metric(Metric::Cost, Some(trial.cost))
        }
    };
    ([
        Field::count(trial.value),
        verdict,
        Field::ratio(trial.passed, plan.seeds),
    ]
    .into_iter())
    .chain(
        plan.share
            .map(|_| Field::figure(percent(trial.share_at_least), trial.share_at_least)),
    )
    .chain(plan.goals.iter().enumerate().map(worst))
    .chain(is_priced.then(cost))
    .collect()
}
