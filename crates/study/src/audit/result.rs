//! What an audit finds, as it is stored.

use evictsim_model::Metric;
use serde::{Deserialize, Serialize};

use crate::verdict::Outcome;
use crate::{Advice, Metrics, Peak};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AuditResult {
    pub version: u32,
    pub seed: u64,
    pub nodes: usize,
    pub finding: String,
    /// The common span over which shares are taken.
    pub span_seconds: f64,
    /// Worst first.
    pub losses: Vec<Loss>,
    /// The same losses once the autoscaler that the input shows has acted, if `losses` leave it
    /// out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with_autoscaler: Option<OtherAnswer>,
    /// The same losses with only the nodes that there are, if `losses` count on an autoscaler.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub without_autoscaler: Option<OtherAnswer>,
    /// The workloads that have both a demand and a capacity.
    #[serde(default)]
    pub loads_judged: usize,
    /// These are held only to the pods that they had.
    pub already_short: Vec<Short>,
    pub hazards: Vec<Advice>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OtherAnswer {
    /// Which, in words.
    pub autoscaler: String,
    pub finding: String,
    pub span_seconds: f64,
    /// Worst first.
    pub losses: Vec<Loss>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Loss {
    /// `node/NAME`, `zone/NAME` or `KEY=VALUE`.
    pub lose: String,
    pub nodes: usize,
    /// The outcome in a few words.
    pub finding: String,
    /// The components that it leaves without an instance or a quorum.
    pub control_plane_lost: Vec<String>,
    /// The cluster was still changing when the run was cut off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unsettled: bool,
    pub metrics: Metrics,
    /// Those that it touches, worst first.
    pub workloads: Vec<Casualty>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Casualty {
    pub workload: String,
    pub outcome: Outcome,
    /// How many pods have to serve.
    #[serde(default = "one")]
    pub needed: u32,
    pub metrics: Metrics,
    /// If it has a load.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub peak: Option<Peak>,
    /// It is still overloaded once the cluster has settled.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stays_overloaded: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Advice>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Short {
    pub workload: String,
    pub serving: u32,
    pub desired: u32,
    #[serde(default = "one")]
    pub needed: u32,
    /// What a manifest or an edit did to it, if it was better off in the dump.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by_change: Option<Outcome>,
    pub causes: Vec<Advice>,
}

fn one() -> u32 {
    1
}

impl Short {
    pub fn is_dark(&self) -> bool {
        self.serving < self.needed
    }
}

impl Loss {
    pub fn count(&self, outcome: Outcome) -> usize {
        let casualties = self.workloads.iter();
        casualties.filter(|own| own.outcome == outcome).count()
    }

    /// The workloads that go dark, stay short or are overloaded.
    pub fn harmed(&self) -> impl Iterator<Item = &Casualty> {
        self.workloads.iter().filter(|own| own.is_harmed())
    }

    /// Whether it leaves something dark, short, overloaded or unmanaged.
    pub fn is_harmful(&self) -> bool {
        !self.control_plane_lost.is_empty()
            || (self.unsettled && !self.workloads.is_empty())
            || self.harmed().next().is_some()
    }
}

impl Casualty {
    /// Whether it goes dark, stays short or is overloaded.
    pub fn is_harmed(&self) -> bool {
        self.outcome < Outcome::Recovers || self.is_overloaded()
    }

    pub fn is_failed_job(&self) -> bool {
        self.metrics.get(Metric::FailedJobs).is_positive()
    }

    /// Even for a while.
    pub fn is_overloaded(&self) -> bool {
        self.metrics.get(Metric::OverloadSeconds).is_positive()
    }

    pub fn never_recovers(&self) -> bool {
        self.metrics.get(Metric::RecoverySeconds).is_never()
    }
}
