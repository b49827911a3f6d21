//! Whether many runs meet a scenario's expectations, as far as they can show it.

use evictsim_model::limits::SEEDS;
use evictsim_model::words::{counted, percent};
use evictsim_model::{Expectation, Metric, Over, Scenario, Spelled, Subject};
use serde::{Deserialize, Serialize};

use crate::run::{Outcome, wanted};
use crate::stats::{Bounds, Interval, Range, mean, quantile, roughly, sorted};
use crate::{Reading, rarity};

pub const USUAL_CONFIDENCE: f64 = 0.95;
/// While more seeds may follow, a mean passes on no fewer. Twenty runs often lack the one bad month
/// in twenty, and then nothing in them hints at it.
const FEWEST_FOR_A_MEAN: u64 = 80;

/// One of the scenario's expectations, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    pub expectation: String,
    pub metric: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub workload: Option<String>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    #[serde(default)]
    pub of_mean: bool,
}

impl Goal {
    pub fn all(scenario: &Scenario) -> Vec<Goal> {
        let goal = |expectation: &Expectation| Goal {
            expectation: wanted(expectation, scenario),
            metric: metric_of(expectation).map(|metric| metric.name().into()),
            workload: (expectation.workload).map(|own| scenario.workloads[own].id.to_string()),
            min: expectation.min,
            max: expectation.max,
            of_mean: expectation.over == Over::Mean,
        };
        scenario.expectations.iter().map(goal).collect()
    }

    /// `None` for a goal on events or pods, or on a metric of a later release.
    pub fn known_metric(&self) -> Option<Metric> {
        self.metric.as_deref().and_then(Metric::named)
    }

    pub fn is_on_spending(&self) -> bool {
        self.known_metric().is_some_and(Metric::is_spending)
    }
}

fn metric_of(expectation: &Expectation) -> Option<Metric> {
    match expectation.subject {
        Subject::Metric(metric) => Some(metric),
        Subject::NeverRecovers | Subject::Events(_) | Subject::Pods(..) => None,
    }
}

/// Worst first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ruling {
    #[default]
    Fail,
    /// More seeds would tell.
    Undecided,
    Pass,
}

/// What the runs must show.
#[derive(Clone, Copy, Debug)]
pub struct Standard {
    /// Of runs that must pass. With none, every one must.
    pub share: Option<f64>,
    pub confidence: f64,
}

/// One of the times that the runs are judged, as more are made.
#[derive(Clone, Copy)]
pub struct Look {
    /// How many there may be in all. They share the chance of being wrong.
    pub of: u32,
    pub is_last: bool,
}

impl Look {
    pub const ONLY: Look = Look {
        of: 1,
        is_last: true,
    };
}

impl Standard {
    fn tail(self, look: Look) -> f64 {
        (1.0 - self.confidence) / f64::from(look.of)
    }

    /// The fewest seeds that could show its share, if all of them passed.
    pub fn fewest_seeds(self, look: Look) -> u64 {
        self.share
            .map_or(1, |share| (self.tail(look).ln() / share.ln()).ceil() as u64)
    }

    pub fn rule_on_share(self, passed: f64, runs: f64, look: Look) -> Ruling {
        let bounds = Bounds::of_share(passed, runs, self.tail(look));
        match self.share {
            Some(share) if bounds.low >= share => Ruling::Pass,
            Some(share) if bounds.high < share => Ruling::Fail,
            None if passed < runs => Ruling::Fail,
            None if look.is_last => Ruling::Pass,
            Some(_) | None => Ruling::Undecided,
        }
    }

    /// With which the same share of passes would be decided.
    fn seeds_to_decide(self, passed: f64, runs: f64, look: Look) -> Option<u64> {
        let sizes = std::iter::successors(Some(runs), |size| Some(size * 1.1));
        let mut sizes = sizes.take_while(|size| *size <= SEEDS as f64);
        let decides =
            |size: &f64| self.rule_on_share(passed / runs * size, *size, look) != Ruling::Undecided;
        sizes.find(decides).map(roughly)
    }
}

/// How the runs did on one goal. A figure that is `None` is "never".
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attainment {
    /// Runs that were within its bounds.
    pub passed: u64,
    pub mean: Option<f64>,
    pub worst: Option<f64>,
    /// The figure that has to be within them: the mean, the worst, or the worst of the best runs
    /// that make up the share.
    #[serde(default)]
    pub judged: Option<f64>,
    /// Of the mean, each bound at the confidence.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub interval: Option<Interval>,
    /// Of this goal alone.
    #[serde(default)]
    pub verdict: Ruling,
    #[serde(skip)]
    seeds_needed: Option<u64>,
}

impl Attainment {
    /// Whether it is a mean that passes only because each run does, and so with no confidence.
    pub fn rests_on_each_run(&self, goal: &Goal) -> bool {
        let is_bounded = |own| rule_on_interval(goal.min, goal.max, own) == Ruling::Pass;
        goal.of_mean
            && !goal.is_on_spending()
            && self.verdict == Ruling::Pass
            && self.interval.is_some_and(|own| !is_bounded(own))
    }
}

pub fn warning_of_thin_mean(goal: &Goal, runs: u64, confidence: f64) -> String {
    let unseen = 1.0 - (1.0 - confidence).powf(1.0 / runs as f64);
    format!(
        "the runs vary too little to bound a mean, so `{}` passes because it is met in {}; a harm \
         that comes in under {} of runs may not have been seen",
        goal.expectation,
        counted(runs, "run"),
        percent(unseen)
    )
}

pub struct Judgement {
    pub ruling: Ruling,
    /// Runs that met every expectation that holds of each.
    pub passed: u64,
    /// Bounds on the share of such runs.
    pub share_at_least: f64,
    pub share_at_most: f64,
    pub goals: Vec<Attainment>,
    /// If it is undecided, about how many seeds would tell.
    pub seeds_needed: Option<u64>,
}

/// Whether a run met every expectation that holds of each.
pub(crate) fn passes(outcomes: &[Outcome], scenario: &Scenario) -> bool {
    let mut judged = scenario.expectations.iter().zip(outcomes);
    judged.all(|(goal, outcome)| outcome.passed || goal.over == Over::Mean)
}

/// Each of `runs` has an outcome for each expectation.
pub fn judge(
    runs: &[&[Outcome]],
    scenario: &Scenario,
    standard: Standard,
    look: Look,
) -> Judgement {
    let judge = Judge {
        scenario,
        standard,
        look,
    };
    let goals: Vec<_> = (scenario.expectations.iter().enumerate())
        .map(|(index, goal)| judge.attainment(goal, runs.iter().map(|run| run[index]).collect()))
        .collect();
    let passed = runs.iter().filter(|run| passes(run, scenario)).count() as f64;
    let all = runs.len() as f64;

    let mut rulings: Vec<_> = (scenario.expectations.iter().zip(&goals))
        .filter(|(goal, _)| goal.over == Over::Mean)
        .map(|(_, own)| (own.verdict, own.seeds_needed))
        .collect();
    if rulings.len() < goals.len() {
        let ruling = standard.rule_on_share(passed, all, look);
        let is_open = ruling == Ruling::Undecided && look.is_last;
        rulings.push((
            ruling,
            is_open
                .then(|| standard.seeds_to_decide(passed, all, look))
                .flatten(),
        ));
    }
    let ruling = rulings
        .iter()
        .map(|(ruling, _)| *ruling)
        .min()
        .unwrap_or(Ruling::Pass);
    let needs = rulings.iter().filter_map(|(_, seeds)| *seeds);
    let bounds = Bounds::of_share(passed, all, standard.tail(look));
    Judgement {
        ruling,
        passed: passed as u64,
        share_at_least: bounds.low,
        share_at_most: bounds.high,
        goals,
        seeds_needed: needs.max().filter(|_| ruling == Ruling::Undecided),
    }
}

struct Judge<'a> {
    scenario: &'a Scenario,
    standard: Standard,
    look: Look,
}

impl Judge<'_> {
    fn attainment(&self, goal: &Expectation, outcomes: Vec<Outcome>) -> Attainment {
        let readings = outcomes.iter().map(|outcome| outcome.reading);
        let values: Vec<_> = readings.clone().filter_map(Reading::extended).collect();
        let is_lowest_worst =
            goal.max.is_none() || readings.clone().any(|own| !own.is_within(goal.min, None));
        let worst_of_best = |share: f64| {
            let sign = if is_lowest_worst { -1.0 } else { 1.0 };
            let signed: Vec<_> = values.iter().map(|value| sign * value).collect();
            quantile(&sorted(&signed), share).map(|value| sign * value)
        };
        let passed = outcomes.iter().filter(|outcome| outcome.passed).count();
        let range = metric_of(goal).map_or(Range::Amount, Range::of);
        let mut attainment = Attainment {
            passed: passed as u64,
            mean: mean(&values),
            worst: worst_of_best(1.0),
            judged: worst_of_best(self.standard.share.unwrap_or(1.0)),
            interval: Interval::of(&values, range, self.standard.tail(self.look)),
            verdict: (self.standard).rule_on_share(passed as f64, outcomes.len() as f64, self.look),
            seeds_needed: None,
        };
        if goal.over == Over::Mean {
            attainment.judged = attainment.mean;
            (attainment.verdict, attainment.seeds_needed) =
                self.rule_on_mean(goal, &attainment, outcomes.len() as u64);
        }
        attainment
    }

    /// Also gives about how many seeds would tell, if it is undecided.
    fn rule_on_mean(
        &self,
        goal: &Expectation,
        got: &Attainment,
        runs: u64,
    ) -> (Ruling, Option<u64>) {
        let Some(interval) = got.interval else {
            // A run that never recovered makes the mean never.
            let is_met = goal.max.is_none() && got.passed > 0;
            return (if is_met { Ruling::Pass } else { Ruling::Fail }, None);
        };
        let is_of_spending = metric_of(goal).is_some_and(Metric::is_spending);
        let seeds_to_see = rarity::seeds_needed(self.scenario, runs).filter(|_| !is_of_spending);
        // Runs that are nearly all alike bound nothing closely, so in the end they go by their own.
        let goes_by_runs = interval.thin && (self.look.is_last || is_of_spending);
        let ruling = match rule_on_interval(goal.min, goal.max, interval) {
            Ruling::Undecided if goes_by_runs && got.passed == runs => Ruling::Pass,
            Ruling::Undecided if goes_by_runs && got.passed == 0 && seeds_to_see.is_none() => {
                let mean = Reading::from_extended(interval.mean);
                if mean.is_within(goal.min, goal.max) {
                    Ruling::Undecided
                } else {
                    Ruling::Fail
                }
            }
            ruling => ruling,
        };
        let is_early = !self.look.is_last && runs < FEWEST_FOR_A_MEAN;
        match ruling {
            Ruling::Pass if is_early || seeds_to_see.is_some() => (Ruling::Undecided, seeds_to_see),
            Ruling::Pass | Ruling::Fail => (ruling, None),
            Ruling::Undecided => {
                let seeds = (interval.seeds_needed).or(seeds_to_narrow(goal, interval, runs));
                (ruling, seeds.max(seeds_to_see))
            }
        }
    }
}

fn ends(low: Option<f64>, high: Option<f64>) -> (f64, f64) {
    (
        low.unwrap_or(f64::NEG_INFINITY),
        high.unwrap_or(f64::INFINITY),
    )
}

fn rule_on_interval(min: Option<f64>, max: Option<f64>, interval: Interval) -> Ruling {
    let (min, max) = ends(min, max);
    let (low, high) = ends(interval.low, interval.high);
    if high < min || low > max {
        Ruling::Fail
    } else if min <= low && high <= max {
        Ruling::Pass
    } else {
        Ruling::Undecided
    }
}

/// With which an interval about the same mean would clear the goal's bounds.
fn seeds_to_narrow(goal: &Expectation, interval: Interval, runs: u64) -> Option<u64> {
    let (min, max) = ends(goal.min, goal.max);
    let (low, high) = ends(interval.low, interval.high);
    let margin = (interval.mean - min).abs().min((max - interval.mean).abs());
    let reach = (high - interval.mean).max(interval.mean - low);
    let seeds = runs as f64 * (reach / margin).powi(2).max(2.0);
    (seeds <= SEEDS as f64).then(|| roughly(seeds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_passes_fails_or_is_left_open() {
        let standard = Standard {
            share: Some(0.9),
            confidence: 0.95,
        };
        let rulings =
            [11.0, 28.0, 30.0].map(|passed| standard.rule_on_share(passed, 30.0, Look::ONLY));
        assert_eq!(rulings, [Ruling::Fail, Ruling::Undecided, Ruling::Pass]);
        assert_eq!(standard.fewest_seeds(Look::ONLY), 29);
    }
}
