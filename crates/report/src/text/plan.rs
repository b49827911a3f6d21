//! A plan and its evidence.

use evictsim_model::words::{percent, trimmed};
use evictsim_model::{Metric, Spelled};
use evictsim_study::plan::{PlanResult, Trial};
use evictsim_study::show_metric;

use super::page::{Page, row};

pub fn plan(result: &PlanResult) -> String {
    let mut page = Page::default();
    page.line(&result.finding);
    let is_priced = result.trials.iter().any(|trial| trial.cost > 0.0);
    let line = |trial: &Trial| {
        let verdict = if Some(trial.value) == result.minimum {
            "meets, least"
        } else if trial.meets {
            "meets"
        } else {
            "fails"
        };
        let shown = result.share.map_or(String::new(), |_| {
            format!(" (at least {})", percent(trial.share_at_least))
        });
        let worst = trial.goals.iter().zip(&result.goals).map(|(got, goal)| {
            match goal.metric.as_deref().and_then(Metric::named) {
                Some(metric) => show_metric(metric, got.worst),
                None => got.worst.map_or("never".into(), |worst| trimmed(worst, 3)),
            }
        });
        let cost = (is_priced && trial.refusal.is_none())
            .then(|| show_metric(Metric::Cost, Some(trial.cost)));
        let passed = trial
            .refusal
            .as_ref()
            .map_or(format!("{}/{}{shown}", trial.passed, result.seeds), |_| {
                "cannot run".into()
            });
        row![trial.value, verdict, passed]
            .into_iter()
            .chain(worst)
            .chain(cost)
            .collect::<Vec<_>>()
    };
    if !result.trials.is_empty() {
        page.heading(format!("Values of {} that were tried", result.path));
        let goals = result.goals.iter().zip(1..).map(|(goal, number)| {
            format!(
                "worst {}",
                goal.metric.clone().unwrap_or(format!("of goal {number}"))
            )
        });
        let heading = row!["value", "", "seeds passed"]
            .into_iter()
            .chain(goals)
            .chain(is_priced.then(|| "mean cost".into()))
            .collect();
        page.table(
            &format!("><>{}", ">".repeat(result.goals.len() + 1)),
            [heading].into_iter().chain(result.trials.iter().map(line)),
        );
    }
    page.list(
        "Goals",
        &result
            .goals
            .iter()
            .map(|goal| goal.expectation.clone())
            .collect::<Vec<_>>(),
    );
    if !result.limits.is_empty() {
        page.heading(format!(
            "What fails at {}",
            result.minimum.map_or(result.high, |minimum| minimum - 1)
        ));
        page.advice(2, &result.limits);
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}
