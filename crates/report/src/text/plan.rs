//! A plan and its evidence.

use evictsim_model::Metric;
use evictsim_model::words::percent;
use evictsim_study::plan::{PlanResult, Trial};
use evictsim_study::show_metric;

use super::page::{Page, row};
use crate::wording::{attained, goal_headings, goals, verdict};

pub fn plan(result: &PlanResult) -> String {
    let mut page = Page::default();
    page.line(&result.finding);
    if !result.trials.is_empty() {
        page.heading(format!("Values of {} that were tried", result.path));
        let mut headings = row!["value", "", "seeds passed"];
        headings.extend(goal_headings(result));
        if result.is_priced() {
            headings.push("mean cost".into());
        }
        let alignment = format!("><>{}", ">".repeat(result.goals.len() + 1));
        let rows = result.trials.iter().map(|trial| trial_row(trial, result));
        page.table_under(&alignment, headings, rows);
    }
    page.list("Goals", &goals(result));
    if !result.limits.is_empty() {
        page.heading(format!("What fails at {}", result.limited_value()));
        page.advice(2, &result.limits);
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}

fn trial_row(trial: &Trial, plan: &PlanResult) -> Vec<String> {
    if trial.refusal.is_some() {
        return row![trial.value, verdict(trial, plan), "cannot run"];
    }
    let mut passed = format!("{}/{}", trial.passed, plan.seeds);
    if plan.share.is_some() {
        passed += &format!(" (at least {})", percent(trial.share_at_least));
    }
    let mut row = row![trial.value, verdict(trial, plan), passed];
    for (goal, got) in plan.goals.iter().zip(&trial.goals) {
        row.push(attained(goal, got.worst));
    }
    if plan.is_priced() {
        row.push(show_metric(Metric::Cost, Some(trial.cost)));
    }
    row
}
