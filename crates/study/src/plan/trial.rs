//! Runs a mix of values on its seeds and judges it. Each is run only once.

use std::collections::BTreeMap;

use evictsim_engine::Blueprint;
use evictsim_model::{Expectation, Metric, Problems, Scenario, Subject};
use rayon::prelude::*;

use super::question::Point;
use super::{Question, Trial};
use crate::goal::{Judgement, Ruling, judge};
use crate::run::{Measurement, measure};
use crate::stats::mean;
use crate::{Metrics, Variants};

/// Bounds on a share are rounded outwards to one part in so many.
const SHARE_STEPS: f64 = 1e4;

/// Is told of each run, and of the values that it had.
pub type Progress<'a> = &'a (dyn Fn(&str) + Sync);

pub struct Trials<'a> {
    pub question: &'a Question,
    variants: Variants<'a>,
    /// The scenario's own, if that is the only one.
    own_seed: Option<u64>,
    progress: Progress<'a>,
    pub tried: BTreeMap<Point, Tried>,
}

pub struct Tried {
    pub trial: Trial,
    /// A cap on spending would fail it by itself.
    pub is_too_dear: bool,
}

impl<'a> Trials<'a> {
    pub fn new(
        question: &'a Question,
        variants: Variants<'a>,
        seed: u64,
        progress: Progress<'a>,
    ) -> Trials<'a> {
        Trials {
            question,
            variants,
            own_seed: question
                .seeds
                .or(question.max_seeds)
                .is_none()
                .then_some(seed),
            progress,
            tried: BTreeMap::new(),
        }
    }

    pub fn at(&mut self, point: &[u64]) -> &Tried {
        if !self.tried.contains_key(point) {
            self.tried.insert(point.into(), self.try_once(point));
        }
        &self.tried[point]
    }

    /// Side by side, which helps where there are few seeds.
    pub fn try_all(&mut self, mut points: Vec<Point>) {
        points.retain(|point| !self.tried.contains_key(point));
        let tried: Vec<_> = points
            .par_iter()
            .map(|point| self.try_once(point))
            .collect();
        self.tried.extend(points.into_iter().zip(tried));
    }

    /// A mix at which the scenario cannot be run fails.
    fn try_once(&self, point: &[u64]) -> Tried {
        let values = self.question.mix(point);
        let blank = Trial {
            value: values[&self.question.counts[0].path].clone(),
            values,
            seeds: self.question.looks()[0].0,
            ..Trial::default()
        };
        self.run(point, &blank).unwrap_or_else(|problems| Tried {
            trial: Trial {
                refusal: problems.0.first().map(|note| note.message.clone()),
                ..blank
            },
            is_too_dear: false,
        })
    }

    fn run(&self, point: &[u64], blank: &Trial) -> Result<Tried, Problems> {
        let scenario = self.question.scenario_at(point, self.variants)?;
        let counts = self.question.counts.iter();
        let label: Vec<_> = counts
            .map(|own| blank.values[&own.path].to_string())
            .collect();
        let label = label.join(", ");
        let mut runs = Vec::new();
        for (seeds, look) in self.question.looks() {
            let new = (runs.len() as u64 + 1..=seeds).into_par_iter();
            let new = new.map_init(
                || Blueprint::of(&scenario),
                |blueprint, seed| measure(blueprint, self.own_seed.unwrap_or(seed), &[]),
            );
            // Gathered in order first, so that the error does not depend on the threads.
            for run in new.inspect(|_| (self.progress)(&label)).collect::<Vec<_>>() {
                runs.push(run?);
            }
            let outcomes: Vec<_> = runs.iter().map(|run| &run.outcomes[..]).collect();
            let judgement = judge(&outcomes, &scenario, self.question.standard, look);
            if judgement.ruling != Ruling::Undecided || look.is_last {
                return Ok(describe(judgement, &runs, &scenario, blank));
            }
        }
        unreachable!("the last look ends the trial")
    }
}

fn describe(
    judgement: Judgement,
    runs: &[Measurement],
    scenario: &Scenario,
    blank: &Trial,
) -> Tried {
    let goals = &scenario.expectations;
    let is_unmet = |goal: usize| judgement.goals[goal].verdict != Ruling::Pass;
    let is_too_dear = (0..goals.len()).any(|goal| {
        is_unmet(goal)
            && runs
                .iter()
                .any(|run| overspends(&run.metrics, &goals[goal]))
    });
    let misses = |run: &&Measurement| {
        let mut outcomes = run.outcomes.iter().enumerate();
        !run.passed(scenario) || outcomes.any(|(goal, own)| !own.passed && is_unmet(goal))
    };
    let means = means(runs);
    let mean_of = |metric: Metric| means.get(metric.name()).copied().flatten().unwrap_or(0.0);
    let unfinished = runs
        .iter()
        .filter(|run| run.metrics.has_unfinished_work(goals));
    let trial = Trial {
        verdict: judgement.ruling,
        meets: judgement.ruling == Ruling::Pass,
        seeds: runs.len() as u64,
        passed: judgement.passed,
        share_at_least: (judgement.share_at_least * SHARE_STEPS).floor() / SHARE_STEPS,
        share_at_most: Some((judgement.share_at_most * SHARE_STEPS).ceil() / SHARE_STEPS),
        seeds_needed: judgement.seeds_needed,
        cost: mean_of(Metric::Cost),
        node_hours: mean_of(Metric::NodeHours),
        first_failing_seed: runs.iter().find(misses).map(|run| run.seed),
        unfinished: unfinished.count() as u64,
        goals: judgement.goals,
        means,
        ..blank.clone()
    };
    Tried { trial, is_too_dear }
}

/// Whether the goal is a cap on spending, and is broken.
pub fn overspends(metrics: &Metrics, goal: &Expectation) -> bool {
    matches!(goal.subject, Subject::Metric(metric)
        if metric.is_spending() && !metrics.get(metric).is_within(None, goal.max))
}

/// Of the metrics that were measured.
fn means(runs: &[Measurement]) -> BTreeMap<String, Option<f64>> {
    let means = Metric::ALL.iter().filter_map(|metric| {
        let values = runs
            .iter()
            .filter_map(|run| run.metrics.get(*metric).extended());
        let values: Vec<_> = values.collect();
        (!values.is_empty()).then(|| (metric.name().into(), mean(&values)))
    });
    means.collect()
}
