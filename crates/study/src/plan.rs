//! The least value of a count that meets a scenario's expectations.

use std::collections::{BTreeMap, BTreeSet};

use evictsim_model::words::{counted, listed, percent};
use evictsim_model::{Metric, Note, Problems, Scenario, Spelled, Subject};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::run::{Measurement, measure, run, wanted};
use crate::stats::{Interval, share_at_least};
use crate::{Advice, FORMAT_VERSION, Metrics, Variants};

/// A range up to this long is tried value by value, which finds the least even where more is not always better.
const SCANNED: u64 = 24;
/// So many values above the answer are tried too, to see that it holds.
const TRIED_ABOVE: u64 = 2;
/// These rise with capacity, so a `max` on one of them bounds the search from above.
const SPENDING: [Metric; 2] = [Metric::Cost, Metric::NodeHours];

pub struct Question<'a> {
    pub path: &'a str,
    pub low: u64,
    pub high: u64,
    /// Seeds 1 to this; or with none, the scenario's own.
    pub seeds: Option<u64>,
    /// The share of runs that must pass and the confidence in it. With none, every run must.
    pub assurance: Option<(f64, f64)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlanResult {
    pub version: u32,
    pub scenario: String,
    pub path: String,
    pub minimum: Option<u64>,
    pub low: u64,
    pub high: u64,
    pub seeds: u64,
    pub share: Option<f64>,
    pub confidence: Option<f64>,
    pub finding: String,
    pub goals: Vec<Goal>,
    /// By rising value.
    pub trials: Vec<Trial>,
    /// Why the value below the minimum fails, or with no minimum the highest.
    pub limits: Vec<Advice>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

/// One of the scenario's expectations.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Goal {
    pub expectation: String,
    pub metric: Option<String>,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub value: u64,
    pub meets: bool,
    /// Seeds that met every expectation.
    pub passed: u64,
    /// The least share of passes that this shows, at the plan's confidence or else at 95%.
    pub share_at_least: f64,
    /// The mean over the seeds.
    pub cost: f64,
    pub node_hours: f64,
    /// For each goal. Empty if the scenario could not be run at this value.
    pub goals: Vec<Attainment>,
    pub first_failing_seed: Option<u64>,
    /// Why the scenario could not be run at this value.
    pub refusal: Option<String>,
}

/// `None` is "never".
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attainment {
    pub passed: u64,
    pub mean: Option<f64>,
    pub worst: Option<f64>,
}

struct Search<'a> {
    question: &'a Question<'a>,
    variants: Variants<'a>,
    seeds: Vec<u64>,
    trials: BTreeMap<u64, Trial>,
    /// The values that a cap on spending would fail by itself.
    too_dear: BTreeSet<u64>,
    progress: &'a (dyn Fn(u64) + Sync),
}

/// Calls `progress` with the value after each run.
pub fn plan(
    question: &Question,
    variants: Variants,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<PlanResult, Problems> {
    let Question {
        path,
        low,
        high,
        assurance,
        ..
    } = *question;
    let scenario = variants(&[(path, &high.to_string())])?;
    if scenario.expectations.is_empty() {
        return Err(
            Note::error("the scenario expects nothing, so there is no goal to plan for")
                .help("add `expect`, such as {metric: pendingAtEnd, max: 0}")
                .into(),
        );
    }
    let seeds: Vec<_> = question
        .seeds
        .map_or(vec![scenario.seed], |seeds| (1..=seeds).collect());
    let runs = seeds.len() as u64;
    let (mut warnings, assumptions) = crate::notes_of(&scenario);
    let mut search = Search {
        question,
        variants,
        seeds,
        trials: BTreeMap::new(),
        too_dear: BTreeSet::new(),
        progress,
    };
    let needed = assurance
        .map(|(share, confidence)| ((1.0 - confidence).ln() / share.ln()).ceil() as u64)
        .filter(|needed| *needed > runs);
    let minimum = if needed.is_some() {
        None
    } else {
        search.least()
    };
    if let Some(refusal) = search
        .trials
        .get(&high)
        .and_then(|trial| trial.refusal.as_ref())
        .filter(|_| minimum.is_none())
    {
        warnings.push(format!(
            "even at {high} the scenario cannot be run: {refusal}"
        ));
    }
    let worse = search
        .trials
        .values()
        .filter(|trial| !trial.meets && minimum.is_some_and(|minimum| trial.value > minimum))
        .map(|trial| trial.value);
    if worse.clone().next().is_some() {
        warnings.push(format!("more was not always better: {} failed though a lower value passed, so add seeds before you rely on the minimum", listed(worse, 5)));
    }
    if !scenario.failures.is_empty() && runs < 20 && assurance.is_none() {
        warnings.push(format!(
            "failures come by chance, and {} say little about them; add --seeds, with --share and --confidence",
            counted(runs, "seed")
        ));
    }
    let failing = minimum
        .map_or(Some(high), |minimum| minimum.checked_sub(1))
        .and_then(|value| search.trials.get(&value));
    let limits = failing
        .map(|trial| search.limits(trial))
        .unwrap_or_default();
    let too_dear_from = search
        .trials
        .keys()
        .rev()
        .take_while(|value| search.too_dear.contains(value))
        .last()
        .copied();
    let goal = |expectation: &evictsim_model::Expectation| Goal {
        expectation: wanted(expectation, &scenario),
        metric: if let Subject::Metric(metric) = expectation.subject {
            Some(metric.name().into())
        } else {
            None
        },
        min: expectation.min,
        max: expectation.max,
    };
    let mut result = PlanResult {
        version: FORMAT_VERSION,
        scenario: scenario.name.clone(),
        path: path.into(),
        minimum,
        low,
        high,
        seeds: runs,
        share: assurance.map(|(share, _)| share),
        confidence: assurance.map(|(_, confidence)| confidence),
        finding: String::new(),
        goals: scenario.expectations.iter().map(goal).collect(),
        trials: search.trials.into_values().collect(),
        limits,
        warnings,
        assumptions,
    };
    result.finding = finding(&result, needed, too_dear_from);
    Ok(result)
}

impl Search<'_> {
    fn least(&mut self) -> Option<u64> {
        let Question { low, high, .. } = *self.question;
        let mut least = match high - low < SCANNED {
            true => (low..=high).find(|value| self.meets(*value))?,
            // A higher value can be cheaper, as when it spares a dear pool from growing, so the cap is not the last word.
            false => (self
                .bisect(|search, value| search.meets(value) || search.too_dear.contains(&value)))
            .filter(|value| self.meets(*value))
            .or_else(|| self.bisect(Self::meets))?,
        };
        // Bisection can step over a passing value, so those just below get a look too.
        while let Some(lower) =
            (least.saturating_sub(3).max(low)..least).find(|value| self.meets(*value))
        {
            least = lower;
        }
        for value in (least..=high).take(1 + TRIED_ABOVE as usize) {
            self.meets(value);
        }
        Some(least)
    }

    /// The least value that is high enough. Gallops up from the low end, since small clusters are quicker to run.
    fn bisect(&mut self, is_high_enough: impl Fn(&mut Self, u64) -> bool) -> Option<u64> {
        let Question { low, high, .. } = *self.question;
        let steps = std::iter::successors(Some(0), |step: &u64| {
            (*step < high - low).then(|| (step * 3 / 2 + 1).min(high - low))
        });
        let mut passing = steps
            .map(|step| low + step)
            .find(|value| is_high_enough(self, *value))?;
        let mut lowest = self
            .trials
            .range(..passing)
            .next_back()
            .map_or(low, |(failing, _)| failing + 1);
        while lowest < passing {
            let middle = lowest.midpoint(passing);
            if is_high_enough(self, middle) {
                passing = middle
            } else {
                lowest = middle + 1
            }
        }
        Some(passing)
    }

    fn scenario(&self, value: u64) -> Result<Scenario, Problems> {
        (self.variants)(&[(self.question.path, &value.to_string())])
    }

    fn meets(&mut self, value: u64) -> bool {
        if !self.trials.contains_key(&value) {
            let trial = self.try_value(value).unwrap_or_else(|problems| Trial {
                value,
                refusal: Some(problems.0[0].message.clone()),
                ..Trial::default()
            });
            self.trials.insert(value, trial);
        }
        self.trials[&value].meets
    }

    fn try_value(&mut self, value: u64) -> Result<Trial, Problems> {
        let scenario = self.scenario(value)?;
        let runs: Vec<_> = self
            .seeds
            .par_iter()
            .map(|seed| measure(&scenario, *seed, &[]).inspect(|_| (self.progress)(value)))
            .collect();
        let runs = runs.into_iter().collect::<Result<Vec<Measurement>, _>>()?;
        let mean = |values: Vec<f64>| Interval::of(&values).map(|interval| interval.mean);
        let mean_of = |metric| {
            mean(
                runs.iter()
                    .map(|run| run.metrics.or_infinity(metric))
                    .collect(),
            )
            .unwrap_or(0.0)
        };
        let attainment = |(index, expectation): (usize, &evictsim_model::Expectation)| {
            let values = || {
                runs.iter()
                    .map(|run| run.outcomes[index].0.unwrap_or(f64::INFINITY))
            };
            let is_floor = expectation.max.is_none()
                || values().any(|value| expectation.min.is_some_and(|min| value < min));
            let worst = values().reduce(if is_floor { f64::min } else { f64::max });
            Attainment {
                passed: runs.iter().filter(|run| run.outcomes[index].1).count() as u64,
                mean: mean(values().collect()),
                worst: worst.filter(|worst| worst.is_finite()),
            }
        };
        let (passed, all) = (
            runs.iter().filter(|run| run.passed()).count() as u64,
            runs.len() as u64,
        );
        let assurance = self.question.assurance;
        let shown = |passed| {
            share_at_least(
                passed,
                all,
                assurance.map_or(0.95, |(_, confidence)| confidence),
            )
        };
        let is_enough =
            |passed| assurance.map_or(passed == all, |(share, _)| shown(passed) >= share);
        let is_affordable = |run: &&Measurement| {
            scenario.expectations.iter().all(|goal| match goal.subject {
                Subject::Metric(metric) => !overspends(&run.metrics, metric, goal.max),
                _ => true,
            })
        };
        if !is_enough(runs.iter().filter(is_affordable).count() as u64) {
            self.too_dear.insert(value);
        }
        Ok(Trial {
            value,
            meets: is_enough(passed),
            passed,
            share_at_least: (shown(passed) * 1e4).floor() / 1e4,
            cost: mean_of(Metric::Cost),
            node_hours: mean_of(Metric::NodeHours),
            goals: scenario
                .expectations
                .iter()
                .enumerate()
                .map(attainment)
                .collect(),
            first_failing_seed: self
                .seeds
                .iter()
                .zip(&runs)
                .find(|(_, run)| !run.passed())
                .map(|(seed, _)| *seed),
            refusal: None,
        })
    }

    /// What holds back the first run that fails.
    fn limits(&self, trial: &Trial) -> Vec<Advice> {
        let result = trial
            .first_failing_seed
            .and_then(|seed| run(&self.scenario(trial.value).ok()?, seed, None).ok());
        let Some(result) = result else {
            return trial
                .refusal
                .iter()
                .map(|refusal| Advice {
                    wants_capacity: true,
                    ..Advice::new(refusal, "raise the value")
                })
                .collect();
        };
        let limit = |verdict: &crate::run::Verdict| {
            let mut concerned = result.workloads.iter().filter(|own| {
                verdict
                    .workload
                    .as_ref()
                    .is_none_or(|id| *id == own.workload)
            });
            let is_of_machines = verdict.metric.as_ref().is_some_and(|name| {
                Metric::OF_WORKLOADS
                    .iter()
                    .all(|metric| metric.name() != name)
            });
            let worst = concerned
                .find(|own| own.is_affected())
                .filter(|_| !is_of_machines);
            let waited_for_room = result
                .milestones
                .iter()
                .any(|milestone| milestone.what.ends_with("found no node"));
            let stuck = worst.and_then(|worst| worst.causes.first());
            let because = verdict
                .cause
                .as_ref()
                .map_or(String::new(), |cause| format!(". {cause}"));
            let metric = verdict.metric.as_deref().and_then(Metric::named);
            let is_too_dear =
                metric.is_some_and(|metric| overspends(&result.metrics, metric, verdict.max));
            let wants_capacity = !is_too_dear
                && stuck.map_or(waited_for_room || is_of_machines, |cause| {
                    cause.wants_capacity
                });
            let fix = match stuck {
                Some(cause) => cause.fix.clone(),
                None if is_too_dear => "use fewer or cheaper nodes, or raise the cap".into(),
                None if wants_capacity => "add capacity".into(),
                None => "no pod waited for room: shorten the waits, add replicas, or ease the goal"
                    .into(),
            };
            Advice {
                wants_capacity,
                ..Advice::new(
                    format!(
                        "on seed {}, wanted {} and got {}{because}",
                        result.seed, verdict.expectation, verdict.got
                    ),
                    fix,
                )
            }
        };
        result
            .expectations
            .iter()
            .filter(|verdict| !verdict.passed)
            .map(limit)
            .collect()
    }
}

fn overspends(metrics: &Metrics, metric: Metric, max: Option<f64>) -> bool {
    SPENDING.contains(&metric) && max.is_some_and(|max| metrics.or_infinity(metric) > max)
}

fn finding(plan: &PlanResult, seeds_needed: Option<u64>, too_dear_from: Option<u64>) -> String {
    let PlanResult {
        path,
        low,
        high,
        seeds,
        ..
    } = plan;
    let standard = match plan.share.zip(plan.confidence) {
        Some((share, confidence)) => {
            format!(
                "in at least {} of runs, with {} confidence",
                percent(share),
                percent(confidence)
            )
        }
        None if *seeds == 1 => "on one seed".into(),
        None => format!("on all {seeds} seeds"),
    };
    let trial = |value: u64| plan.trials.iter().find(|trial| trial.value == value);
    match (seeds_needed, plan.minimum) {
        (Some(needed), _) => format!(
            "The seeds are too few: even if all {seeds} passed, that would not show a pass {standard}. It takes at least {needed}."
        ),
        (None, Some(minimum)) => {
            let below = minimum.checked_sub(1).and_then(trial);
            let below = below.map_or(
                "That is the low end of the range, so less may do.".into(),
                |trial| format!("At {}, {} of {seeds} pass.", trial.value, trial.passed),
            );
            let cost =
                trial(minimum)
                    .filter(|trial| trial.cost > 0.0)
                    .map_or(String::new(), |trial| {
                        format!(
                            " It costs {} over the run.",
                            crate::show_metric(Metric::Cost, Some(trial.cost))
                        )
                    });
            format!(
                "{path} = {minimum} is the least that meets the expectations {standard}. {below}{cost}"
            )
        }
        (None, None) => {
            let is_hopeless = plan.limits.iter().any(|limit| !limit.wants_capacity);
            let outlook = match too_dear_from {
                Some(value) => format!(
                    "More capacity cannot help: from {value} up, it spends more than is allowed."
                ),
                None if is_hopeless => {
                    "More capacity cannot help: what fails is not a lack of room.".into()
                }
                None => "A higher value may.".into(),
            };
            format!(
                "No {path} that was tried from {low} to {high} meets the expectations {standard}. {outlook}"
            )
        }
    }
}
