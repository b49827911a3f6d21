//! What a plan finds, as it is stored.

use std::collections::BTreeMap;

use evictsim_model::words::listed;
use evictsim_model::{Metric, Spelled};
use serde::{Deserialize, Serialize};

use super::{Aim, Level};
use crate::Advice;
use crate::goal::{Attainment, Goal, Ruling};

/// A dearer mix that gains less than this share may owe it to chance, and is not on the frontier.
const LEAST_GAIN: f64 = 0.02;

/// A value for the path of each count.
pub type Mix = BTreeMap<String, Level>;

/// What 0.1.0 did not store has a default, and [`PlanResult::brought_up_to_date`] fills it in.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlanResult {
    pub version: u32,
    pub scenario: String,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub aim: Aim,
    /// Of the first count.
    #[serde(flatten)]
    pub first: Range,
    #[serde(default)]
    pub counts: Vec<Range>,
    pub objective: Option<String>,
    pub minimum: Option<Level>,
    pub maximum: Option<Level>,
    pub best: Option<Mix>,
    /// The next cheapest that pass, and that have less of something than each cheaper one.
    #[serde(default)]
    pub runners_up: Vec<Mix>,
    /// Those that would be a better answer if more seeds showed them to pass.
    #[serde(default)]
    pub undecided: Vec<Mix>,
    /// The mixes that do better on the deciding goal than any that is cheaper.
    #[serde(default)]
    pub frontier: Vec<Mix>,
    /// How many mixes the ranges hold.
    #[serde(default)]
    pub grid_size: u64,
    /// That every trial has.
    pub seeds: u64,
    pub max_seeds: Option<u64>,
    pub share: Option<f64>,
    pub confidence: Option<f64>,
    pub finding: String,
    pub goals: Vec<Goal>,
    /// By rising values.
    pub trials: Vec<Trial>,
    /// Next to the answer; or with none, where a pass was likeliest.
    pub limits_at: Option<Mix>,
    /// What holds that back.
    pub limits: Vec<Advice>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Range {
    pub path: String,
    pub low: Level,
    pub high: Level,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Trial {
    /// Of the first count.
    pub value: Level,
    pub values: Mix,
    pub verdict: Ruling,
    /// Whether the verdict is a pass.
    pub meets: bool,
    pub seeds: u64,
    /// Seeds that met every expectation that holds of each.
    pub passed: u64,
    /// Bounds on the share of such runs, each at the plan's confidence or else at 95%.
    pub share_at_least: f64,
    pub share_at_most: Option<f64>,
    /// If it is undecided, about how many would tell.
    pub seeds_needed: Option<u64>,
    /// The mean over the seeds.
    pub cost: f64,
    pub node_hours: f64,
    /// For each goal. Empty if the scenario could not be run at this value.
    pub goals: Vec<Attainment>,
    /// Of each metric of the cluster. `None` is "never".
    pub means: BTreeMap<String, Option<f64>>,
    pub first_failing_seed: Option<u64>,
    /// Seeds on which a drain or a rollout did not finish.
    pub unfinished: u64,
    /// Why the scenario could not be run at this value.
    pub refusal: Option<String>,
}

impl Trial {
    /// Infinite if it is never, or was not measured.
    pub fn mean_of(&self, metric: Metric) -> f64 {
        let mean = self.means.get(metric.name()).copied().flatten();
        mean.unwrap_or(f64::INFINITY)
    }

    pub fn share_passed(&self) -> f64 {
        self.passed as f64 / self.seeds.max(1) as f64
    }
}

impl PlanResult {
    pub fn trial(&self, mix: &Mix) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.values == *mix)
    }

    pub fn answer(&self) -> Option<&Trial> {
        self.trial(self.best.as_ref()?)
    }

    pub fn is_priced(&self) -> bool {
        self.trials.iter().any(|trial| trial.cost > 0.0)
    }

    pub fn known_objective(&self) -> Option<Metric> {
        self.objective.as_deref().and_then(Metric::named)
    }

    /// Whether any goal holds of each run, so that runs pass or fail.
    pub fn judges_each_run(&self) -> bool {
        self.goals.iter().any(|goal| !goal.of_mean)
    }

    /// The value alone if there is one count; and else such as `spot 4 and on-demand 2`.
    pub fn label(&self, mix: &Mix) -> String {
        let levels = self.counts.iter().filter_map(|count| mix.get(&count.path));
        if self.counts.len() == 1 {
            return levels.map(Level::to_string).collect();
        }
        let named = self.short_paths().into_iter().zip(levels);
        listed(
            named.map(|(name, level)| format!("{name} {level}")),
            usize::MAX,
        )
    }

    /// Each count's path, cut down to what tells it from the others.
    pub fn short_paths(&self) -> Vec<String> {
        let short = |count: &Range| match count.path.split('.').collect::<Vec<_>>()[..] {
            ["nodePools", name, "perZone"] | ["hosts", name, "count"] => name.to_string(),
            [.., last] => last.to_string(),
            [] => String::new(),
        };
        let names: Vec<_> = self.counts.iter().map(short).collect();
        let is_shared = |name: &String| names.iter().filter(|other| *other == name).count() > 1;
        let named = names.iter().zip(&self.counts);
        named
            .map(|(name, count)| if is_shared(name) { &count.path } else { name }.clone())
            .collect()
    }

    /// The one that decides the answer: the first that fails next to it, caps on spending aside.
    pub fn main_goal(&self) -> usize {
        let limited = self.limits_at.as_ref().and_then(|mix| self.trial(mix));
        let is_met = |goal: usize| {
            let got = limited.and_then(|trial| trial.goals.get(goal));
            got.is_none_or(|got| got.verdict == Ruling::Pass)
        };
        let order = |goal: &usize| (self.goals[*goal].is_on_spending(), is_met(*goal));
        (0..self.goals.len()).min_by_key(order).unwrap_or(0)
    }

    /// Cheapest first. `merit` is higher where a trial does better, and zero where it could not.
    pub fn frontier_by(&self, merit: impl Fn(&Trial) -> f64) -> Vec<&Trial> {
        let Some(objective) = self.known_objective() else {
            return Vec::new();
        };
        let mut trials: Vec<_> = self
            .trials
            .iter()
            .filter(|own| own.refusal.is_none())
            .collect();
        trials.sort_by(|a, b| {
            let by_price = a.mean_of(objective).total_cmp(&b.mean_of(objective));
            by_price.then(merit(b).total_cmp(&merit(a)))
        });
        let mut highest = f64::MIN;
        trials.retain(|trial| {
            let is_better = merit(trial) > highest + LEAST_GAIN * highest.abs();
            if is_better {
                highest = merit(trial);
            }
            is_better
        });
        trials
    }

    /// How well a trial does on the goal at this position. Higher is better.
    pub fn merit(&self, goal: usize, trial: &Trial) -> f64 {
        let judged = trial.goals.get(goal).and_then(|own| own.judged);
        let figure = judged.unwrap_or(f64::INFINITY);
        let goal = &self.goals[goal];
        merit(figure, goal.max.is_none(), goal.known_metric())
    }

    /// A plan of 0.1.0 had one count to make least, and called all that did not pass a failure.
    pub fn brought_up_to_date(mut self) -> PlanResult {
        if !self.counts.is_empty() {
            return self;
        }
        let mix = |level: &Level| Mix::from([(self.first.path.clone(), level.clone())]);
        for trial in &mut self.trials {
            trial.values = mix(&trial.value);
            trial.seeds = self.seeds;
            let ruling = |is_met| if is_met { Ruling::Pass } else { Ruling::Fail };
            trial.verdict = ruling(trial.meets);
            for goal in &mut trial.goals {
                goal.judged = goal.worst;
                goal.verdict = ruling(goal.passed == self.seeds);
            }
            for (metric, mean) in [
                (Metric::Cost, trial.cost),
                (Metric::NodeHours, trial.node_hours),
            ] {
                trial.means.insert(metric.name().into(), Some(mean));
            }
        }
        self.best = self.minimum.as_ref().map(mix);
        self.limits_at = Some(match self.minimum {
            Some(Level::Whole(minimum)) => mix(&Level::Whole(minimum.saturating_sub(1))),
            _ => mix(&self.first.high),
        });
        self.counts = vec![self.first.clone()];
        self
    }
}

/// Of a figure that is better higher, or lower. A share goes by what it lacks.
pub fn merit(figure: f64, is_higher_better: bool, metric: Option<Metric>) -> f64 {
    if !is_higher_better {
        -figure
    } else if metric.is_some_and(Metric::is_share) {
        figure - 1.0
    } else {
        figure
    }
}
