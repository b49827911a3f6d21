//! A plan's outcome in a sentence or two.

use evictsim_model::Metric;
use evictsim_model::words::percent;

use super::PlanResult;
use crate::{Advice, show_metric};

/// `seeds_needed` is given if the plan had too few.
pub fn of(plan: &PlanResult, seeds_needed: Option<u64>, too_dear_from: Option<u64>) -> String {
    let PlanResult {
        path,
        low,
        high,
        seeds,
        ..
    } = plan;
    let standard = standard(plan);
    match (seeds_needed, plan.minimum) {
        (Some(needed), _) => format!(
            "The seeds are too few: even if all {seeds} passed, that would not show a pass \
             {standard}. It takes at least {needed}."
        ),
        (None, Some(minimum)) => format!(
            "{path} = {minimum} is the least that meets the expectations {standard}. {}{}",
            one_below(minimum, plan),
            cost(minimum, plan)
        ),
        (None, None) => format!(
            "No {path} that was tried from {low} to {high} meets the expectations {standard}. {}",
            outlook(plan, too_dear_from)
        ),
    }
}

fn standard(plan: &PlanResult) -> String {
    match plan.share.zip(plan.confidence) {
        Some((share, confidence)) => format!(
            "in at least {} of runs, with {} confidence",
            percent(share),
            percent(confidence)
        ),
        None if plan.seeds == 1 => "on one seed".into(),
        None => format!("on all {} seeds", plan.seeds),
    }
}

fn one_below(minimum: u64, plan: &PlanResult) -> String {
    match minimum.checked_sub(1).and_then(|value| plan.trial(value)) {
        Some(trial) => format!(
            "At {}, {} of {} pass.",
            trial.value, trial.passed, plan.seeds
        ),
        None => "That is the low end of the range, so less may do.".into(),
    }
}

fn cost(value: u64, plan: &PlanResult) -> String {
    match plan.trial(value) {
        Some(trial) if trial.cost > 0.0 => {
            format!(
                " It costs {} over the run.",
                show_metric(Metric::Cost, Some(trial.cost))
            )
        }
        _ => String::new(),
    }
}

fn outlook(plan: &PlanResult, too_dear_from: Option<u64>) -> String {
    let mut limits = plan.limits.iter().filter_map(Advice::finding);
    if let Some(value) = too_dear_from {
        format!("More capacity cannot help: from {value} up, it spends more than is allowed.")
    } else if limits.all(|limit| limit.fix.wants_capacity()) {
        "A higher value may.".into()
    } else {
        "More capacity cannot help: what fails is not a lack of room.".into()
    }
}
