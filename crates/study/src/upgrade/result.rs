//! What the study of an upgrade finds.

use serde::Serialize;

use crate::audit::Casualty;
use crate::{Advice, Metrics};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct UpgradeResult {
    pub version: u32,
    pub seed: u64,
    /// How many are to be replaced.
    pub nodes: usize,
    pub finding: String,
    /// By itself, with no drain forced.
    pub finished: bool,
    /// Until the last old node is gone. `None` if that never happens.
    pub upgrade_seconds: Option<f64>,
    /// The same with each blocked drain forced at its timeout, if any is blocked.
    pub forced_seconds: Option<f64>,
    pub forced_drains: usize,
    pub drain_timeout_seconds: f64,
    /// Where it gives up, if it does.
    pub stop: Option<Stop>,
    pub blockers: Vec<Blocker>,
    /// These cannot be judged.
    pub already_dark: Vec<String>,
    /// Those that go dark, stay short or are overloaded, worst first. Like the metrics, they are of
    /// the upgrade played to its end.
    pub workloads: Vec<Casualty>,
    pub metrics: Metrics,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    pub node: String,
    pub seconds: f64,
    pub nodes_done: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Blocker {
    /// `Kind/namespace/name`, or `Node/NAME`.
    pub object: String,
    /// Those that it holds up.
    pub nodes: Vec<String>,
    #[serde(flatten)]
    pub advice: Advice,
    /// Why the pods that it waits for do not come.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Advice>,
}
