//! The least capacity, the cheapest mix of it, or the most load that meets a scenario's
//! expectations.

mod doubts;
mod headline;
mod limits;
mod line;
mod mixes;
mod question;
mod result;
mod trial;

use evictsim_model::{Metric, Problems, Scenario};

use self::question::Point;
pub use self::question::{Aim, Count, Level, Question, Values};
pub use self::result::{Mix, PlanResult, Range, Trial, merit};
use self::trial::{Progress, Trials};
use crate::goal::{Goal, Ruling};
use crate::{FORMAT_VERSION, Variants};

pub fn plan(
    question: &Question,
    variants: Variants,
    progress: Progress,
) -> Result<PlanResult, Problems> {
    let scenario = question.scenario(variants)?;
    let mut result = unanswered(question, &scenario);
    if let Some(needed) = seeds_lacking(question, &result) {
        result.finding = headline::of_too_few_seeds(&result, needed);
        return Ok(result);
    }
    let mut trials = Trials::new(question, variants, scenario.seed, progress);
    let ranked: Vec<Point> = match result.known_objective() {
        Some(objective) => mixes::cheapest(objective, &mut trials),
        None if question.is_for_most => {
            Vec::from_iter(line::most(&mut trials).map(|own| vec![own]))
        }
        None => Vec::from_iter(line::least(&mut trials).map(|own| vec![own])),
    };
    let best = ranked.first();
    result.trials = trials.tried.values().map(|own| own.trial.clone()).collect();
    result.best = best.map(|point| question.mix(point));
    result.runners_up = ranked
        .iter()
        .skip(1)
        .map(|point| question.mix(point))
        .collect();
    let level = result.answer().map(|trial| trial.value.clone());
    if question.is_for_most {
        result.maximum = level;
    } else if question.counts.len() == 1 {
        result.minimum = level;
    }
    result.undecided = undecided(best, &trials, &result);
    if let Some(point) = limited(best, &trials) {
        result.limits_at = Some(question.mix(&point));
        result.limits = limits::of(&point, &trials.tried[&point].trial, question, variants);
    }
    let goal = result.main_goal();
    let frontier = result.frontier_by(|trial| result.merit(goal, trial));
    result.frontier = frontier
        .into_iter()
        .map(|trial| trial.values.clone())
        .collect();
    result.assumptions.extend(doubts::assumptions(&result));
    result
        .warnings
        .extend(doubts::warnings(&result, best, &trials, &scenario));
    result.finding = headline::of(&result, &trials);
    Ok(result)
}

fn unanswered(question: &Question, scenario: &Scenario) -> PlanResult {
    let range = |count: &Count| Range {
        path: count.path.clone(),
        low: count.level(0),
        high: count.level(count.len() - 1),
    };
    let usual = if scenario.has_prices() {
        Metric::Cost
    } else {
        Metric::NodeHours
    };
    let (aim, standard, goals) = (question.aim(), question.standard, Goal::all(scenario));
    let uses_confidence = standard.share.is_some() || goals.iter().any(|goal| goal.of_mean);
    PlanResult {
        version: FORMAT_VERSION,
        scenario: scenario.name.clone(),
        description: scenario.description.clone(),
        aim,
        first: range(&question.counts[0]),
        counts: question.counts.iter().map(range).collect(),
        objective: (aim == Aim::Cheapest)
            .then(|| question.objective.unwrap_or(usual).name().into()),
        minimum: None,
        maximum: None,
        best: None,
        runners_up: Vec::new(),
        undecided: Vec::new(),
        frontier: Vec::new(),
        grid_size: question.grid_size(),
        seeds: question.looks()[0].0,
        max_seeds: question.max_seeds,
        share: standard.share,
        confidence: uses_confidence.then_some(standard.confidence),
        finding: String::new(),
        goals,
        trials: Vec::new(),
        limits_at: None,
        limits: Vec::new(),
        warnings: crate::warnings_of(scenario),
        assumptions: crate::assumptions_of(scenario),
    }
}

/// How many it takes, if even a pass on every seed would not show the share.
fn seeds_lacking(question: &Question, plan: &PlanResult) -> Option<u64> {
    let (seeds, look) = question.looks().pop()?;
    let needed = question.standard.fewest_seeds(look);
    (needed > seeds && plan.judges_each_run()).then_some(needed)
}

/// The best of them first.
fn undecided(best: Option<&Point>, trials: &Trials, plan: &PlanResult) -> Vec<Mix> {
    let rank = |point: &Point| match plan.known_objective() {
        Some(objective) => trials.tried[point].trial.mean_of(objective),
        None if plan.aim == Aim::Most => -(point[0] as f64),
        None => point[0] as f64,
    };
    let open = trials.tried.iter().filter(|(point, own)| {
        own.trial.verdict == Ruling::Undecided && best.is_none_or(|best| rank(point) < rank(best))
    });
    let mut open: Vec<_> = open.map(|(point, _)| point).collect();
    open.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
    open.into_iter()
        .map(|point| trials.question.mix(point))
        .collect()
}

/// The mix whose failing tells most: one step past the answer, or with none the likeliest to pass.
fn limited(best: Option<&Point>, trials: &Trials) -> Option<Point> {
    let question = trials.question;
    let Some(best) = best else {
        return Some(question.easiest())
            .filter(|point| trials.tried.contains_key(point))
            .or_else(|| {
                // A cap on spending has stopped the search short of that.
                trials.tried.keys().next_back().cloned()
            });
    };
    let step = if question.is_for_most { 1 } else { -1 };
    (0..best.len()).find_map(|count| {
        let mut point = best.clone();
        point[count] = point[count].checked_add_signed(step)?;
        (!trials.tried.get(&point)?.trial.meets).then_some(point)
    })
}
