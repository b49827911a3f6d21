//! What is found in a record of outages, as it is stored.

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HistoryResult {
    pub version: u32,
    pub trace: String,
    pub finding: String,
    /// The whole fleet.
    pub nodes: u32,
    pub nodes_that_failed: u32,
    /// Under the fitted entry.
    pub nodes_expected_to_fail: f64,
    /// With those that overlap on one machine merged.
    pub outages: u64,
    pub open_outages: u64,
    pub span_seconds: f64,
    pub outages_per_node_year: f64,
    pub nodes_down_mean: f64,
    pub nodes_down_peak: u32,
    pub peak_seconds: f64,
    /// Machines, each with its number of outages.
    pub most_often: Vec<(String, u64)>,
    pub between: Fitted,
    #[serde(rename = "for")]
    pub lasting: Fitted,
    pub together: Together,
    /// An entry for `failures` that draws outages like these.
    pub failure: Value,
    /// One that resamples them.
    pub replay: Value,
    /// The most that were down in each of some equal parts of the record.
    pub nodes_down: Vec<u32>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

/// A distribution beside the lengths that it was fitted to.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Fitted {
    pub family: String,
    pub mean_seconds: f64,
    /// Lengths of which both ends were seen.
    pub seen_whole: u64,
    /// The widest gap between the seen and the fitted share that is over by some length.
    pub distance: Option<f64>,
    pub quality: Quality,
    /// At some of the lengths that were seen, rising.
    pub curve: Vec<CurvePoint>,
}

/// The shares that are over by a length. The seen one is Kaplan and Meier's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CurvePoint {
    pub seconds: f64,
    pub seen: f64,
    pub fitted: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// As close as chance allows.
    Good,
    Rough,
    Poor,
    /// Too few lengths were seen whole.
    Unknown,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Together {
    #[serde(rename = "comeTogether")]
    pub is_so: bool,
    pub within_seconds: f64,
    /// Of outages, the share that begin so near to another's start.
    pub share: f64,
    /// The same, were the machines independent.
    pub share_by_chance: f64,
    /// The most nodes down that independent machines reach in 19 such records of 20.
    pub peak_by_chance: u32,
}
