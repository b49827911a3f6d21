//! What a plan finds, as it is stored.

use evictsim_model::{Metric, Spelled};
use serde::{Deserialize, Serialize};

use crate::Advice;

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
    /// Seeds on which a drain or a rollout did not finish.
    #[serde(default)]
    pub unfinished: u64,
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

impl PlanResult {
    pub fn trial(&self, value: u64) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.value == value)
    }

    /// The value that `limits` are of.
    pub fn limited_value(&self) -> u64 {
        self.minimum
            .map_or(self.high, |minimum| minimum.saturating_sub(1))
    }

    pub fn is_priced(&self) -> bool {
        self.trials.iter().any(|trial| trial.cost > 0.0)
    }
}

impl Goal {
    /// `None` for a goal on events or pods, or on a metric of a later release.
    pub fn known_metric(&self) -> Option<Metric> {
        self.metric.as_deref().and_then(Metric::named)
    }
}
