//! What is worse, and what is better, than in an earlier audit.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

use evictsim_model::words::{counted, listed};
use evictsim_model::{FailOn, Metric, Span};
use serde::{Deserialize, Serialize};

use super::harm::Harm;
use super::result::{AuditResult, Loss, Short};
use super::standing::{Exposure, NO_LOSS, Safety, Standing};
use super::traits;
use crate::Advice;
use crate::verdict::Outcome;

/// Heartbeats' phases and a node's turn to be tainted move a time by less than this.
const SAME_TIME_SHARE: f64 = 1.25;
const SAME_TIME_SECONDS: f64 = 30.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    pub workload: String,
    /// Its worst outcome. `None` where there is no such workload.
    pub before: Option<Outcome>,
    pub after: Option<Outcome>,
    pub worse: bool,
    pub better: bool,
    /// In words.
    pub finding: String,
    /// What the change does to its spec. Empty if it is new, or suffers from a change to others.
    pub edits: Vec<String>,
    pub worsenings: Vec<Worsening>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Worsening {
    /// Those that are new.
    #[serde(with = "super::spelling::many")]
    pub findings: Vec<FailOn>,
    #[serde(flatten)]
    pub exposure: Exposure,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// Those that are worse come first.
    pub changes: Vec<Change>,
    pub new_hazards: Vec<Advice>,
    /// Losses that take the control plane, where none of their kind did.
    pub newly_unmanaged: Vec<String>,
    /// The workloads that are new, or whose specs differ.
    pub edited: Vec<String>,
}

/// What a workload's two standings do not tell.
#[derive(Clone, Copy)]
struct Terms<'a> {
    before: &'a AuditResult,
    after: &'a AuditResult,
    limit: Option<Span>,
}

impl Comparison {
    /// Darkness that newly lasts past `limit` is worse, by however little.
    pub fn between(before: &AuditResult, after: &AuditResult, limit: Option<Span>) -> Comparison {
        let stored = before.by_workload();
        let mut earlier: BTreeMap<_, _> = stored.iter().map(|own| (&own.workload, own)).collect();
        let mut comparison = Comparison::default();
        let terms = Terms {
            before,
            after,
            limit,
        };
        for standing in &after.workloads {
            // An audit of 0.1.0 tells only of the workloads that it harms.
            let unharmed = Standing::default();
            let old = earlier.remove(&standing.workload);
            let old = old.or((before.placements == 0).then_some(&unharmed));
            let change = Change::of(old, standing, terms);
            if old.is_none() || !change.edits.is_empty() {
                comparison.edited.push(standing.workload.clone());
            }
            if change.worse || change.better || change.before != change.after {
                comparison.changes.push(change);
            }
        }
        comparison.changes.sort_by_key(|own| !own.worse);
        comparison.changes.extend(
            earlier
                .into_values()
                .filter(|_| before.scope == after.scope)
                .map(Change::of_gone),
        );
        let is_new = |hazard: &&Advice| !before.hazards.iter().any(|old| is_same(old, hazard));
        comparison.new_hazards = after.hazards.iter().filter(is_new).cloned().collect();
        let known: BTreeSet<_> = unmanaged(before).map(Loss::kind).collect();
        let new = unmanaged(after).filter(|loss| !known.contains(loss.kind()));
        comparison.newly_unmanaged = new.map(|loss| loss.lose.clone()).collect();
        comparison
    }

    /// The subjects of all that is worse.
    pub fn worse(&self) -> impl Iterator<Item = &str> {
        let worse = self.changes.iter().filter(|own| own.worse);
        let hazards = self.new_hazards.iter().map(Advice::subject);
        worse.map(|own| own.workload.as_str()).chain(hazards)
    }

    pub fn headline(&self) -> String {
        let (worse, others): (Vec<_>, Vec<_>) = self.changes.iter().partition(|own| own.worse);
        let mut parts = Vec::new();
        if !worse.is_empty() {
            parts.push(format!("makes {} worse", counted(worse.len(), "workload")));
        }
        if !self.new_hazards.is_empty() {
            parts.push(format!(
                "adds {}",
                counted(self.new_hazards.len(), "hazard")
            ));
        }
        if let Some(loss) = self.newly_unmanaged.first() {
            parts.push(format!("lets the loss of {loss} take the control plane"));
        }
        let better = others.iter().filter(|own| own.better).count();
        match (worse.first(), better) {
            (Some(worst), _) => format!(
                "The change {}: {} is {}.",
                listed(parts, 3),
                worst.workload,
                worst.finding
            ),
            (None, _) if !parts.is_empty() => format!("The change {}.", listed(parts, 3)),
            (None, 0) => "The change makes nothing worse.".into(),
            (None, _) => format!(
                "The change makes nothing worse, and {} better.",
                counted(better, "workload")
            ),
        }
    }
}

/// What a stored audit did not look at counts as new.
pub fn gaps_in_baseline(baseline: &AuditResult, result: &AuditResult) -> Vec<String> {
    let kinds = |of: &AuditResult| -> BTreeSet<_> {
        of.losses.iter().map(|own| own.kind().to_string()).collect()
    };
    let (known, all) = (kinds(baseline), kinds(result));
    let unknown = all.difference(&known);
    let mut gaps: Vec<_> = unknown.map(|kind| format!("loses no {kind}")).collect();
    if let Some(scope) = baseline
        .scope
        .as_ref()
        .filter(|_| baseline.scope != result.scope)
    {
        gaps.push(format!("tells only of the workloads {scope}"));
    }
    let warn = |gap| {
        format!("the baseline {gap}, so all else counts as new; store it again with these options")
    };
    gaps.into_iter().map(warn).collect()
}

fn unmanaged(result: &AuditResult) -> impl Iterator<Item = &Loss> {
    let losses = result.losses.iter();
    losses.filter(|loss| !loss.control_plane_lost.is_empty())
}

impl Terms<'_> {
    /// One pod that is missing today must not excuse any number more.
    fn is_shorter(self, old: &Standing, now: &Exposure) -> bool {
        let [was, is] = [self.before, self.after].map(|result| {
            let mut short = result.already_short.iter();
            short.find(|own| own.workload == old.workload)
        });
        let missing = |own: &Short| own.desired - own.serving;
        let Some(was) = was else { return false };
        if now.to == NO_LOSS {
            return is.is_some_and(|is| is.serving < was.serving || missing(is) > missing(was));
        }
        let was_short_by_loss =
            (old.exposures.iter()).any(|own| own.to == now.to && own.harm.stays_short);
        let mut pending = self
            .after
            .readings(&old.workload, &now.to, Metric::PendingAtEnd);
        !was.is_dark() && !was_short_by_loss && pending.any(|own| own > missing(was).into())
    }
}

/// A stored hazard with no data is known by its subject alone.
pub fn is_same(old: &Advice, new: &Advice) -> bool {
    let both = old.finding().zip(new.finding());
    old.subject() == new.subject()
        && both.is_none_or(|(old, new)| {
            discriminant(&old.problem) == discriminant(&new.problem) && old.severity <= new.severity
        })
}

pub fn is_better(old: &Standing, new: &Standing) -> bool {
    old.exposures.iter().any(|own| {
        let (before, after) = (old.harm_by(&own.to), new.harm_by(&own.to));
        let is_gone = |finding| !after.findings().iter().any(|own| is_as_bad(*own, finding));
        before.findings().into_iter().any(is_gone) || is_longer(before, after)
    })
}

fn is_as_bad(one: FailOn, other: FailOn) -> bool {
    other.is_failed_by(one)
}

fn is_longer(one: Harm, other: Harm) -> bool {
    one.outcome == Outcome::GoesDark
        && other.outcome == Outcome::GoesDark
        && one.dark_seconds > other.dark_seconds * SAME_TIME_SHARE + SAME_TIME_SECONDS
}

impl Change {
    fn of(old: Option<&Standing>, new: &Standing, terms: Terms) -> Change {
        let known = old.filter(|own| !own.traits.is_empty());
        let edits = known.map(|old| traits::differences(&old.traits, &new.traits));
        let is_untouched = edits.as_ref().is_some_and(Vec::is_empty);
        let mut worsenings = Vec::new();
        for exposure in &new.exposures {
            let before = old.map_or(Harm::NONE, |old| old.harm_by(&exposure.to));
            let mut after = exposure.harm;
            let is_bad_luck = new.placed_afresh && after.by_luck && !exposure.mostly_together;
            if is_untouched && is_bad_luck && before.by_luck && !before.is_dark() {
                after = but_for_darkness(after, before);
            }
            let mut findings = new_findings(before, after, terms.limit);
            if findings.is_empty() && old.is_some_and(|old| terms.is_shorter(old, exposure)) {
                findings = after.findings();
                findings.retain(|own| [FailOn::StaysDark, FailOn::StaysShort].contains(own));
            }
            // One pod to a node keeps them out of one zone only while each has one node.
            let has_same_nodes = terms.before.nodes == terms.after.nodes;
            let has_lost_constraints = known.is_some() && (!is_untouched || has_same_nodes);
            findings.retain(|own| *own != FailOn::Luck || has_lost_constraints);
            if !findings.is_empty() {
                let exposure = exposure.clone();
                worsenings.push(Worsening { findings, exposure });
            }
        }
        Change {
            workload: new.workload.clone(),
            before: old.map(Standing::outcome),
            after: Some(new.outcome()),
            worse: !worsenings.is_empty(),
            better: worsenings.is_empty() && old.is_some_and(|old| is_better(old, new)),
            finding: words(old, new, worsenings.first()),
            edits: edits.unwrap_or_default(),
            worsenings,
        }
    }

    fn of_gone(old: &Standing) -> Change {
        Change {
            workload: old.workload.clone(),
            before: Some(old.outcome()),
            after: None,
            worse: false,
            better: false,
            finding: "gone".into(),
            edits: Vec::new(),
            worsenings: Vec::new(),
        }
    }
}

/// Its luck may run out on other draws, and that is no fault of a change to something else.
fn but_for_darkness(after: Harm, before: Harm) -> Harm {
    Harm {
        outcome: after.outcome.max(Outcome::StaysShort).min(before.outcome),
        dark_seconds: 0.0,
        ..after
    }
}

fn new_findings(before: Harm, after: Harm, limit: Option<Span>) -> Vec<FailOn> {
    let is_past = |harm: Harm| limit.is_some_and(|own| harm.dark_seconds > own.seconds());
    let has_grown = is_longer(after, before)
        || is_past(after) && !is_past(before) && before.outcome != Outcome::StaysDark;
    let mut findings = after.findings();
    findings.retain(|finding| {
        let is_old = before
            .findings()
            .iter()
            .any(|own| is_as_bad(*own, *finding));
        !is_old || *finding == FailOn::GoesDark && has_grown
    });
    findings
}

/// It follows "is".
fn words(old: Option<&Standing>, new: &Standing, worst: Option<&Worsening>) -> String {
    let was = |harm: Harm, old: &Standing| match old.safe_by {
        Some(Safety::Constraints) if !harm.is_harmful() => "safe by its constraints".into(),
        _ if harm.findings() == [FailOn::GoesDark] && !new.harm().is_dark() => {
            "dark for a while".into()
        }
        _ => harm.to_string(),
    };
    match (worst.map(|own| &own.exposure), old) {
        (Some(now), None) => format!("new, and {} {}", now.harm, now.occasion()),
        (Some(now), Some(old)) => {
            let before = old.harm_by(&now.to);
            let was = if now.to == NO_LOSS && !before.is_harmful() {
                "whole".into()
            } else if before.findings() == now.harm.findings() && !before.is_dark() {
                "short of fewer pods".into()
            } else {
                was(before, old)
            };
            format!("{} {}; it was {was}", now.harm, now.occasion())
        }
        (None, None) => format!("new, and {}", was(new.harm(), new)),
        (None, Some(old)) => {
            let is_eased =
                |own: &&Exposure| new.harm_by(&own.to).weight() < old.harm_by(&own.to).weight();
            let eased = old.exposures.iter().find(is_eased);
            match eased.filter(|_| new.harm().findings() == old.harm().findings()) {
                Some(own) => format!(
                    "{} if a {} is lost; it was {}",
                    new.harm_by(&own.to),
                    own.to,
                    own.harm
                ),
                None => format!("{}; it was {}", was(new.harm(), new), was(old.harm(), old)),
            }
        }
    }
}
