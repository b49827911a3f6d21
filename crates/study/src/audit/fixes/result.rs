//! The fixes that were tried and helped, as they are stored.

use serde::{Deserialize, Serialize};

use crate::Advice;
use crate::audit::harm::Harm;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TriedFix {
    pub title: String,
    /// Such as `more-replicas` or `more-nodes`.
    pub kind: String,
    /// Those that it helps, and for a budget those under it.
    pub workloads: Vec<String>,
    /// What it removes, in words.
    pub removes: String,
    /// What it adds to the requests of the cluster's pods, or for nodes to what they offer.
    pub price: Price,
    /// What to make sure of first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caution: Option<String>,
    /// It also helps with none of the others made.
    pub works_alone: bool,
    /// Empty if it is not a change to objects.
    pub patches: Vec<Patch>,
    /// For nodes: the options that try it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Price {
    pub cpu_millis: i64,
    pub memory_bytes: i64,
    pub pods: i64,
    pub nodes: u32,
    /// Of those nodes for one hour, if all have a price.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hourly: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Patch {
    /// `Kind/namespace/name`.
    pub object: String,
    /// What writes the object, and would undo a patch that is made to the cluster alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owned_by: Option<String>,
    pub patch: serde_json::Value,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FixSearch {
    /// What all the patches do together, in words.
    pub finding: String,
    /// How often the losses were run again.
    pub trials: u32,
    /// All of them, as one for each object.
    pub patches: Vec<Patch>,
    pub price: Price,
    pub unmended: Vec<Unmended>,
    /// Where the patches were written, if they were.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub folder: Option<String>,
}

/// A workload that is still harmed once every patch is made.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Unmended {
    pub workload: String,
    pub harm: Harm,
    /// The same in words, with the loss that does it.
    pub finding: String,
    /// Why no patch mends that, where its causes do not show it.
    pub reason: Option<String>,
    pub causes: Vec<Advice>,
}
