//! What a plan's answer rests on, and what speaks against it.

use evictsim_model::words::{counted, grouped, listed};
use evictsim_model::{Note, Scenario};

use super::mixes::{TRIED_WHOLE, is_within};
use super::question::Point;
use super::trial::Trials;
use super::{Aim, PlanResult, Trial};
use crate::goal::{Ruling, warning_of_thin_mean};
use crate::{warning_of_rare_failures, warning_of_unfinished_work};

/// Fewer seeds than this say little about failures that come by chance.
const FEW_SEEDS: u64 = 20;
const MOST_NAMED: usize = 5;

pub fn assumptions(plan: &PlanResult) -> Option<String> {
    (plan.aim == Aim::Cheapest && plan.grid_size > plan.trials.len() as u64).then(|| {
        format!(
            "{} of {} mixes were run, and the others were judged by taking more of any count to do \
             no harm and to cost no less; ranges that hold up to {TRIED_WHOLE} are run whole",
            grouped(plan.trials.len() as u64),
            grouped(plan.grid_size)
        )
    })
}

pub fn warnings(
    plan: &PlanResult,
    best: Option<&Point>,
    trials: &Trials,
    scenario: &Scenario,
) -> Vec<String> {
    let most_seeds = plan.max_seeds.unwrap_or(plan.seeds);
    let has_means = plan
        .goals
        .iter()
        .any(|goal| goal.of_mean && !goal.is_on_spending());
    let notes = [
        scenario.warning_of_replays(most_seeds),
        warning_of_rare_failures(scenario, most_seeds).filter(|_| has_means),
    ];
    let answer = plan.answer();
    let warnings = [
        answer.and_then(|own| warning_of_unfinished_work(own.unfinished, own.seeds)),
        best.and_then(|best| out_of_order(plan, best, trials)),
        answer.and_then(|answer| thin_means(plan, answer)),
        best.and_then(|best| refused_below(plan, best, trials)),
        never_runs(plan),
        few_seeds(plan, most_seeds, scenario),
    ];
    let notes = notes.iter().flatten().map(Note::to_string);
    warnings.into_iter().flatten().chain(notes).collect()
}

/// Of failures on what should be the safe side of the answer.
fn out_of_order(plan: &PlanResult, best: &Point, trials: &Trials) -> Option<String> {
    let failed = trials.tried.iter().filter(|(point, own)| {
        let is_safer = match plan.aim {
            Aim::Least => is_within(best, point),
            Aim::Most => is_within(point, best),
            Aim::Cheapest => is_within(best, point) && !own.is_too_dear,
        };
        is_safer && own.trial.verdict == Ruling::Fail
    });
    let failed: Vec<_> = failed
        .map(|(_, own)| plan.label(&own.trial.values))
        .collect();
    let told = match plan.aim {
        Aim::Least => format!(
            "more was not always better: {} failed though a lower value passed, so add seeds \
             before you rely on the minimum",
            listed(&failed, MOST_NAMED)
        ),
        Aim::Most => format!(
            "less was not always safer: {} failed though a higher value passed, so add seeds \
             before you rely on the maximum",
            listed(&failed, MOST_NAMED)
        ),
        Aim::Cheapest if plan.grid_size == plan.trials.len() as u64 => return None,
        Aim::Cheapest => format!(
            "more was not always better: {} failed, so a cheaper mix may have been passed over; \
             narrow the ranges until all are run",
            failed.first()?
        ),
    };
    (!failed.is_empty()).then_some(told)
}

fn thin_means(plan: &PlanResult, answer: &Trial) -> Option<String> {
    let mut goals = plan.goals.iter().zip(&answer.goals);
    let (goal, _) = goals.find(|(goal, got)| got.rests_on_each_run(goal))?;
    Some(warning_of_thin_mean(goal, answer.seeds, plan.confidence?))
}

/// Of mixes that might have been the answer.
fn refused_below(plan: &PlanResult, best: &Point, trials: &Trials) -> Option<String> {
    let refused = trials.tried.iter().filter_map(|(point, own)| {
        let refusal = own.trial.refusal.as_ref()?;
        (!is_within(best, point)).then(|| (plan.label(&own.trial.values), refusal))
    });
    let (labels, refusals): (Vec<_>, Vec<_>) = refused.unzip();
    let refusal = refusals.first().filter(|_| plan.aim == Aim::Cheapest)?;
    Some(format!(
        "a mix that cannot be run counts as failing, and may be cheaper ({}): {refusal}",
        listed(&labels, MOST_NAMED)
    ))
}

fn never_runs(plan: &PlanResult) -> Option<String> {
    let at = plan.limits_at.as_ref().filter(|_| plan.best.is_none())?;
    let refusal = plan.trial(at)?.refusal.as_ref()?;
    Some(format!(
        "even at {} the scenario cannot be run: {refusal}",
        plan.label(at)
    ))
}

fn few_seeds(plan: &PlanResult, seeds: u64, scenario: &Scenario) -> Option<String> {
    let has_chance = scenario.failures.iter().any(|own| own.is_by_chance());
    (has_chance && seeds < FEW_SEEDS && plan.share.is_none() && plan.judges_each_run()).then(|| {
        format!(
            "failures come by chance, and little can be told of them from {}; add --seeds, with --share and \
             --confidence",
            counted(seeds, "seed")
        )
    })
}
