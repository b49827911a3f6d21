//! What an audit finds, as it is stored.

use std::borrow::Cow;

use evictsim_model::{FailOn, Metric};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::changes::Comparison;
use super::fixes::{FixSearch, TriedFix};
use super::gate::{Offence, Verdict};
use super::standing::{Standing, Standings};
use super::waivers::WaiverUse;
use crate::verdict::Outcome;
use crate::{Advice, Metrics, Peak};

/// In the place of a workload's name, for a loss that leaves the cluster unmanaged.
pub const CONTROL_PLANE: &str = "control-plane";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AuditResult {
    pub version: u32,
    pub seed: u64,
    pub nodes: usize,
    pub finding: String,
    /// Which workloads it tells of, if not of all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scope: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gate: Option<Verdict>,
    /// With the cluster before a change, or with a stored audit.
    #[serde(flatten)]
    pub comparison: Option<Comparison>,
    /// By the harm that each removes, the most first.
    #[serde(default)]
    pub fixes: Vec<TriedFix>,
    /// `None` if no fixes were looked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fix_search: Option<FixSearch>,
    /// They were not, since that would take long and was not asked for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_too_large_for_fixes: bool,
    /// Worst first.
    #[serde(default)]
    pub workloads: Vec<Standing>,
    /// How many ways of placing their pods `workloads` rest on. 0 in a result that has none.
    #[serde(default)]
    pub placements: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waivers: Vec<WaiverUse>,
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

impl AuditResult {
    /// `workloads`; or for a result of 0.1.0, as much of them as its losses tell.
    pub fn by_workload(&self) -> Cow<'_, [Standing]> {
        if self.placements > 0 {
            return Cow::Borrowed(&self.workloads);
        }
        let mut standings = Standings::default();
        standings.take_in(&self.losses, &self.already_short, None);
        standings.worst_first().into()
    }

    /// Each subject with each thing that a gate could fail on, new or old.
    pub fn findings(&self) -> Vec<(String, FailOn)> {
        let mut findings = Vec::new();
        for standing in &self.workloads {
            let own = standing
                .exposures
                .iter()
                .flat_map(|own| own.harm.findings());
            findings.extend(own.map(|finding| (standing.workload.clone(), finding)));
        }
        for change in self.comparison.iter().flat_map(|own| &own.changes) {
            for worsening in &change.worsenings {
                let held_to = worsening
                    .findings
                    .iter()
                    .map(|own| worsening.exposure.harm.at_worst(*own));
                findings.extend(held_to.map(|finding| (change.workload.clone(), finding)));
            }
        }
        for hazard in &self.hazards {
            findings.push((hazard.subject().into(), FailOn::Hazard));
        }
        if self
            .losses
            .iter()
            .any(|own| !own.control_plane_lost.is_empty())
        {
            findings.push((CONTROL_PLANE.into(), FailOn::StaysDark));
        }
        findings
    }

    /// A workload's metric under each loss of this kind that touches it, where that is a number.
    pub(super) fn readings(
        &self,
        workload: &str,
        kind: &str,
        metric: Metric,
    ) -> impl Iterator<Item = f64> {
        let losses = self.losses.iter().filter(move |own| own.kind() == kind);
        let casualties = losses.flat_map(|own| &own.workloads);
        let own = casualties.filter(move |own| own.workload == workload);
        own.filter_map(move |own| own.metrics.get(metric).number())
    }

    /// Those that fail its gate.
    pub fn offences(&self) -> impl Iterator<Item = &Offence> {
        let offences = self.gate.iter().flat_map(|own| &own.offences);
        offences.filter(|own| own.waived.is_none())
    }

    /// What fails its gate, each once: the subjects that a change makes worse; or with no change,
    /// the losses where there are any.
    pub fn offenders(&self) -> Vec<&str> {
        let mut seen = FxHashSet::default();
        let names = self.offences().map(|own| {
            let lose = own.lose.as_deref().filter(|_| self.comparison.is_none());
            lose.unwrap_or(&own.subject)
        });
        names.filter(|name| seen.insert(*name)).collect()
    }
}

impl Short {
    pub fn is_dark(&self) -> bool {
        self.serving < self.needed
    }
}

impl Loss {
    /// As `--lose` names it. Only a label's loss has an equals sign.
    pub fn kind(&self) -> &str {
        let parts = self.lose.split_once('=').or(self.lose.split_once('/'));
        parts.map_or(&self.lose, |(kind, _)| kind)
    }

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
