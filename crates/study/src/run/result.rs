//! What a run finds, as it is stored.

use evictsim_model::Metric;
use serde::{Deserialize, Serialize};

use super::{CostLine, Milestone, Outcome, Wait};
use crate::{Advice, GangTime, Metrics, Peak, Reading, show_seconds};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RunResult {
    pub version: u32,
    pub scenario: String,
    pub description: String,
    pub seed: u64,
    pub duration_seconds: f64,
    pub kubernetes_version: String,
    /// At time zero.
    pub nodes: usize,
    /// At time zero.
    pub pods: usize,
    /// The outcome in a sentence or two.
    pub finding: String,
    pub metrics: Metrics,
    /// By pool, instance type and capacity type, if anything has a price.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub costs: Vec<CostLine>,
    /// Worst first.
    pub workloads: Vec<WorkloadResult>,
    pub milestones: Vec<Milestone>,
    pub expectations: Vec<Verdict>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WorkloadResult {
    pub workload: String,
    /// False for the kinds that are left out of the cluster's service metrics.
    pub service: bool,
    /// At the end.
    pub desired: u32,
    /// At the end.
    pub serving: u32,
    pub metrics: Metrics,
    /// If it has a load.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub peak: Option<Peak>,
    /// If it is a gang.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gang: Option<GangTime>,
    /// Where the time of its longest finished recovery went.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waits: Vec<Wait>,
    /// Why it is short or still rolling at the end, and why it was overloaded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Advice>,
}

/// How one expectation came out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verdict {
    /// What was wanted, in words.
    pub expectation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metric: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub workload: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    /// The metric, the number of events, or the worst number of pods.
    pub value: Option<f64>,
    /// What was got, in words.
    pub got: String,
    pub passed: bool,
    /// `FILE:LINE:COLUMN`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
}

impl Verdict {
    pub fn outcome(&self) -> Outcome {
        Outcome {
            reading: self.value.map_or(Reading::Never, Reading::Value),
            passed: self.passed,
        }
    }
}

impl RunResult {
    pub fn passed(&self) -> bool {
        self.expectations.iter().all(|verdict| verdict.passed)
    }

    pub fn has(&self, metric: Metric) -> bool {
        self.metrics.get(metric) != Reading::Absent
    }

    /// The workload whose finished recovery took longest, services before the other kinds.
    pub fn slowest_recovery(&self) -> Option<&WorkloadResult> {
        let recovered = self.workloads.iter().filter(|own| !own.waits.is_empty());
        // Of equals, `max_by` gives the last.
        recovered.rev().max_by(|a, b| {
            let by_time = a.seconds_waited().total_cmp(&b.seconds_waited());
            a.service.cmp(&b.service).then(by_time)
        })
    }

    pub(crate) fn had_unschedulable_pods(&self) -> bool {
        self.milestones
            .iter()
            .any(Milestone::is_of_unschedulable_pods)
    }
}

impl WorkloadResult {
    pub fn fell_short(&self) -> bool {
        self.metrics.get(Metric::RecoverySeconds).is_positive()
    }

    pub fn never_recovered(&self) -> bool {
        self.metrics.get(Metric::RecoverySeconds).is_never()
    }

    pub fn has_load(&self) -> bool {
        self.metrics.get(Metric::ServedShare) != Reading::Absent
    }

    pub fn is_affected(&self) -> bool {
        self.fell_short()
            || !self.causes.is_empty()
            || self.metrics.get(Metric::Evictions).is_positive()
    }

    pub fn seconds_waited(&self) -> f64 {
        self.waits.iter().map(Wait::seconds).sum()
    }

    /// Whether it is the workload with this ID. With none, every workload is meant.
    pub(crate) fn is_among(&self, id: Option<&str>) -> bool {
        id.is_none_or(|id| id == self.workload)
    }

    /// Why it is short, or else where its time went.
    pub(crate) fn account(&self) -> Option<String> {
        if let Some(cause) = self.causes.first() {
            return Some(format!("{}: {}", self.workload, cause.why()));
        }
        if self.waits.is_empty() {
            return None;
        }
        let waits: Vec<_> = self
            .waits
            .iter()
            .filter(|wait| wait.seconds() >= 1.0)
            .map(|wait| format!("{} {}", show_seconds(wait.seconds()), wait.reason))
            .collect();
        Some(format!("{} waited {}", self.workload, waits.join("; ")))
    }
}
