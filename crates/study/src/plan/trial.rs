//! Runs one value on every seed, and judges it.

use evictsim_model::{Expectation, Metric, Problems, Scenario, Subject};
use rayon::prelude::*;

use super::{Assurance, Attainment, Question, Trial, USUAL_CONFIDENCE};
use crate::run::{Measurement, measure};
use crate::stats::{Interval, share_at_least};
use crate::{Metrics, Reading, Variants};

/// The share that a trial shows is rounded down to one part in so many.
const SHARE_STEPS: f64 = 1e4;

pub struct Tried {
    pub trial: Trial,
    /// A cap on spending would fail it by itself.
    pub is_too_dear: bool,
}

/// A value at which the scenario cannot be run fails.
pub fn try_value(
    value: u64,
    question: &Question,
    variants: Variants,
    seeds: &[u64],
    progress: &(dyn Fn(u64) + Sync),
) -> Tried {
    let tried = question.scenario_at(value, variants).and_then(|scenario| {
        let runs = measure_all(&scenario, seeds, &|| progress(value))?;
        Ok(judge(
            value,
            &runs,
            question.assurance,
            &scenario.expectations,
        ))
    });
    tried.unwrap_or_else(|problems| Tried {
        trial: Trial {
            value,
            refusal: problems.0.first().map(|note| note.message.clone()),
            ..Trial::default()
        },
        is_too_dear: false,
    })
}

fn measure_all(
    scenario: &Scenario,
    seeds: &[u64],
    progress: &(dyn Fn() + Sync),
) -> Result<Vec<Measurement>, Problems> {
    let runs: Vec<_> = seeds
        .par_iter()
        .map(|seed| measure(scenario, *seed, &[]).inspect(|_| progress()))
        .collect();
    // Gathered in order first, so that the error does not depend on the threads.
    Ok(runs.into_iter().collect::<Result<_, _>>()?)
}

fn judge(
    value: u64,
    runs: &[Measurement],
    assurance: Option<Assurance>,
    goals: &[Expectation],
) -> Tried {
    let all = runs.len() as u64;
    let passed = runs.iter().filter(|run| run.passed()).count() as u64;
    let affordable = runs
        .iter()
        .filter(|run| !goals.iter().any(|goal| overspends(&run.metrics, goal)))
        .count() as u64;
    let confidence = assurance.map_or(USUAL_CONFIDENCE, |own| own.confidence);
    let shown = share_at_least(passed, all, confidence);
    let attainments = goals.iter().enumerate();
    let unfinished = runs
        .iter()
        .filter(|run| run.metrics.has_unfinished_work(goals));
    let trial = Trial {
        value,
        meets: is_enough(passed, all, assurance),
        passed,
        share_at_least: (shown * SHARE_STEPS).floor() / SHARE_STEPS,
        cost: mean_of(Metric::Cost, runs),
        node_hours: mean_of(Metric::NodeHours, runs),
        goals: attainments
            .map(|(index, goal)| attainment(index, goal, runs))
            .collect(),
        first_failing_seed: runs.iter().find(|run| !run.passed()).map(|run| run.seed),
        unfinished: unfinished.count() as u64,
        refusal: None,
    };
    Tried {
        trial,
        is_too_dear: !is_enough(affordable, all, assurance),
    }
}

fn is_enough(passed: u64, all: u64, assurance: Option<Assurance>) -> bool {
    match assurance {
        Some(Assurance { share, confidence }) => share_at_least(passed, all, confidence) >= share,
        None => passed == all,
    }
}

/// Whether the goal is a cap on spending, and is broken.
pub fn overspends(metrics: &Metrics, goal: &Expectation) -> bool {
    matches!(goal.subject, Subject::Metric(metric)
        if metric.is_spending() && !metrics.get(metric).is_within(None, goal.max))
}

fn mean_of(metric: Metric, runs: &[Measurement]) -> f64 {
    mean(runs.iter().map(|run| run.metrics.get(metric))).unwrap_or(0.0)
}

/// There is none if any reading is never.
fn mean(readings: impl Iterator<Item = Reading>) -> Option<f64> {
    let values: Vec<_> = readings.filter_map(Reading::extended).collect();
    Interval::of(&values).map(|interval| interval.mean)
}

/// How the runs did on the goal at this position.
fn attainment(index: usize, goal: &Expectation, runs: &[Measurement]) -> Attainment {
    let outcomes = runs.iter().map(|run| run.outcomes[index]);
    let readings = outcomes.clone().map(|outcome| outcome.reading);
    let is_lowest_worst =
        goal.max.is_none() || readings.clone().any(|own| !own.is_within(goal.min, None));
    let worst = if is_lowest_worst {
        readings.clone().min()
    } else {
        readings.clone().max()
    };
    Attainment {
        passed: outcomes.filter(|outcome| outcome.passed).count() as u64,
        mean: mean(readings),
        worst: worst.and_then(Reading::number),
    }
}
