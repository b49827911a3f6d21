//! What an audit finds.

use evictsim_study::audit::{self as study, AuditResult};

use crate::{Finding, Metrics, json};

/// What [`Scenario::audit`](crate::Scenario::audit) found.
#[derive(Clone, Debug)]
pub struct Audit {
    pub(crate) result: AuditResult,
}

impl Audit {
    /// The outcome in a sentence or two, for people.
    pub fn headline(&self) -> &str {
        &self.result.finding
    }

    /// Worst first. They count on a node autoscaler only if the scenario turns that on.
    pub fn losses(&self) -> impl Iterator<Item = Loss<'_>> {
        self.result.losses.iter().map(Loss)
    }

    /// The same losses once the node autoscaler has acted, if the cluster has one.
    pub fn losses_with_autoscaler(&self) -> Option<impl Iterator<Item = Loss<'_>>> {
        let result = &self.result;
        let own = result.without_autoscaler.as_ref().map(|_| &result.losses);
        let other = result.with_autoscaler.as_ref().map(|own| &own.losses);
        Some(own.or(other)?.iter().map(Loss))
    }

    /// The same losses with only the nodes that the cluster has.
    pub fn losses_without_autoscaler(&self) -> impl Iterator<Item = Loss<'_>> {
        let other = self.result.without_autoscaler.as_ref();
        other
            .map_or(&self.result.losses, |own| &own.losses)
            .iter()
            .map(Loss)
    }

    /// What is wrong before any loss.
    pub fn hazards(&self) -> impl Iterator<Item = Finding<'_>> {
        Finding::all(&self.result.hazards)
    }

    /// With a change or a baseline, the workloads that fare otherwise. The worse come first.
    pub fn changes(&self) -> impl Iterator<Item = Change<'_>> {
        let comparison = self.result.comparison.iter();
        comparison.flat_map(|own| &own.changes).map(Change)
    }

    /// Those that helped when they were tried, by the harm that each removes. On a large cluster
    /// they are looked for only with [`AuditOptions::fix`](crate::AuditOptions::fix).
    pub fn fixes(&self) -> impl Iterator<Item = Fix<'_>> {
        self.result.fixes.iter().map(Fix)
    }

    /// What fails the options' `fail_on` or `max_downtime`: the workloads that a manifest or an
    /// edit harms before any loss, then the names of losses, worst first, and then the subjects of
    /// hazards. With a change or a baseline, it is the subjects of what is worse or new.
    pub fn offenders(&self) -> Vec<&str> {
        self.result.offenders()
    }

    /// Whether there are no [offenders](Audit::offenders).
    pub fn passed(&self) -> bool {
        self.offenders().is_empty()
    }

    /// What was not modelled, or looks wrong.
    pub fn warnings(&self) -> &[String] {
        &self.result.warnings
    }

    /// All of it, as `evictsim audit --format json` prints it.
    pub fn to_json(&self) -> String {
        json::pretty(&self.result)
    }
}

/// How a workload fares otherwise after a change.
#[derive(Clone, Copy, Debug)]
pub struct Change<'a>(&'a study::Change);

impl<'a> Change<'a> {
    /// `Kind/namespace/name`.
    pub fn workload(self) -> &'a str {
        &self.0.workload
    }

    /// Whether some kind of loss now does it more harm.
    pub fn is_worse(self) -> bool {
        self.0.worse
    }
}

/// A fix that helped when the losses were run again.
#[derive(Clone, Copy, Debug)]
pub struct Fix<'a>(&'a study::fixes::TriedFix);

impl<'a> Fix<'a> {
    /// What to do, for people.
    pub fn title(self) -> &'a str {
        &self.0.title
    }

    /// Those that it helps, each as `Kind/namespace/name`.
    pub fn workloads(self) -> &'a [String] {
        &self.0.workloads
    }
}

/// What comes of losing one node, one zone or one value of a label, for good.
#[derive(Clone, Copy, Debug)]
pub struct Loss<'a>(&'a study::Loss);

impl<'a> Loss<'a> {
    /// `node/NAME`, `zone/NAME` or `KEY=VALUE`.
    pub fn name(self) -> &'a str {
        &self.0.lose
    }

    /// Whether it leaves something dark, short, overloaded or without a control plane.
    pub fn is_harmful(self) -> bool {
        self.0.is_harmful()
    }

    /// Those of the cluster.
    pub fn metrics(self) -> Metrics<'a> {
        Metrics(&self.0.metrics)
    }

    /// The workloads that it touches, worst first.
    pub fn casualties(self) -> impl Iterator<Item = Casualty<'a>> {
        self.0.workloads.iter().map(Casualty)
    }
}

/// A workload that a loss or an upgrade touches.
#[derive(Clone, Copy, Debug)]
pub struct Casualty<'a>(pub(crate) &'a study::Casualty);

/// The worst that a loss does to a workload, which is dark while fewer pods serve than it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// It is dark for good, or is a Job that has failed.
    StaysDark,
    /// It is dark for a while.
    GoesDark,
    /// It is never dark, and never gets all its pods back.
    StaysShort,
    /// It is never dark, and gets all its pods back.
    Recovers,
}

impl<'a> Casualty<'a> {
    /// `Kind/namespace/name`.
    pub fn id(self) -> &'a str {
        &self.0.workload
    }

    /// What becomes of it.
    pub fn fate(self) -> Fate {
        match self.0.outcome {
            study::Outcome::StaysDark => Fate::StaysDark,
            study::Outcome::GoesDark => Fate::GoesDark,
            study::Outcome::StaysShort => Fate::StaysShort,
            study::Outcome::Recovers => Fate::Recovers,
        }
    }

    /// Its own.
    pub fn metrics(self) -> Metrics<'a> {
        Metrics(&self.0.metrics)
    }

    /// Why it goes dark, stays short or is overloaded, if it does.
    pub fn causes(self) -> impl Iterator<Item = Finding<'a>> {
        Finding::all(&self.0.causes)
    }
}
