//! A loss in a few words, and an audit in a sentence or two.

use evictsim_model::words::{counted, listed};
use evictsim_model::{Component, Metric, Scenario};

use super::anyway::Anyway;
use super::standing::{Safety, Standing};
use super::{Casualty, Loss, Outcome, Short, is_judged, load};
use crate::Reading;
use crate::finding::Problem;
use crate::verdict::too_few;

pub fn of_loss(loss: &Loss, lost_components: &[Component]) -> String {
    let harm = harm_to(&loss.workloads);
    if !lost_components.is_empty() {
        let held = match lost_components {
            [Component::Etcd] => "etcd's quorum".into(),
            _ => format!(
                "the only control plane ({})",
                loss.control_plane_lost.join(", ")
            ),
        };
        let harm = harm.map(|harm| format!(": {harm}")).unwrap_or_default();
        return format!("it holds {held}, so nothing would be moved{harm}");
    }
    if loss.workloads.is_empty() {
        return "no workload is touched".into();
    }
    match harm {
        Some(harm) if loss.unsettled => format!("it never settles; when cut off, {harm}"),
        Some(harm) => harm,
        None if loss.unsettled => "it never settles".into(),
        None => format!(
            "nothing goes dark, and all is whole again in {}",
            slowest_recovery(loss).show(Metric::RecoverySeconds)
        ),
    }
}

/// The loss's own metric leaves out Jobs.
fn slowest_recovery(loss: &Loss) -> Reading {
    let casualties = loss.workloads.iter();
    let recoveries = casualties.map(|own| own.metrics.get(Metric::RecoverySeconds));
    recoveries.max().unwrap_or(Reading::Value(0.0))
}

/// How many workloads meet each bad outcome, if any does. They are worst first.
pub fn harm_to(casualties: &[Casualty]) -> Option<String> {
    let lacking = casualties
        .iter()
        .filter(|own| own.outcome < Outcome::Recovers);
    let (jobs, others): (Vec<_>, Vec<_>) = lacking.partition(|own| own.is_failed_job());
    let groups = others.chunk_by(|a, b| a.outcome == b.outcome);
    let mut parts: Vec<_> = groups.map(fate_of_group).collect();
    if !jobs.is_empty() {
        parts.push(format!("{} failed for good", counted(jobs.len(), "Job")));
    }
    parts.extend(overloads(casualties));
    (!parts.is_empty()).then(|| listed(parts, 6))
}

fn overloads(casualties: &[Casualty]) -> Vec<String> {
    let overloaded = casualties.iter().filter(|own| own.is_overloaded());
    let (lasting, passing): (Vec<_>, Vec<_>) = overloaded.partition(|own| own.stays_overloaded);
    let mut parts = Vec::new();
    if !lasting.is_empty() {
        parts.push(format!(
            "{} overloaded for good",
            counted(lasting.len(), "workload")
        ));
    }
    if let Some(longest) = passing
        .iter()
        .map(|own| own.metrics.get(Metric::OverloadSeconds))
        .max()
    {
        let (count, time) = (
            counted(passing.len(), "workload"),
            longest.show(Metric::OverloadSeconds),
        );
        parts.push(format!("{count} overloaded for up to {time}"));
    }
    parts
}

/// They have the same outcome, and are worst first.
fn fate_of_group(alike: &[&Casualty]) -> String {
    let worst = alike[0];
    let count = counted(alike.len(), "workload");
    let dark = match worst.outcome {
        Outcome::StaysDark => format!("{count} dark for good"),
        Outcome::GoesDark => format!("{count} dark for up to {}", worst.metrics.show_darkness()),
        Outcome::StaysShort | Outcome::Recovers => return format!("{count} short for good"),
    };
    // With pods still serving, it is not plain why it counts as dark.
    match alike.iter().find(|own| own.needed > 1) {
        Some(own) => format!("{dark} ({} has {})", own.workload, too_few(own.needed)),
        None => dark,
    }
}

/// `losses` are worst first.
pub fn of_audit(
    losses: &[Loss],
    already_short: &[Short],
    anyway: &Anyway,
    scenario: &Scenario,
) -> String {
    let mut sentences = before_any_loss(already_short, anyway.harmed);
    if !anyway.overloaded.is_empty() {
        let names = listed(&anyway.overloaded, 3);
        sentences.push(format!("Overloaded before any loss: {names}."));
    }
    let has_loads = scenario.workloads.iter().any(|own| own.load.is_some());
    let overloaded = if has_loads { ", overloaded" } else { "" };
    let all = losses.len();
    let harmful: Vec<_> = losses.iter().filter(|loss| loss.is_harmful()).collect();
    sentences.push(match harmful.first() {
        Some(worst) => format!(
            "The worst loss is {}: {}. {} of {all} losses leave something dark, short{overloaded} or unmanaged.",
            worst.lose,
            worst.finding,
            harmful.len()
        ),
        None if !scenario.workloads.iter().any(is_judged) => {
            format!("The input has no workload by which to judge the {all} losses.")
        }
        None if sentences.is_empty() => format!(
            "Any one of the {all} losses can be borne: nothing goes dark, and everything recovers."
        ),
        None => format!("None of the {all} losses adds darkness or a lasting shortage."),
    });
    sentences.extend(load::sentences(losses, anyway, scenario));
    sentences.join(" ")
}

/// The end of a sentence about the same losses in another case. They are worst first.
pub fn of_other(losses: &[Loss]) -> String {
    let harmful: Vec<_> = losses.iter().filter(|loss| loss.is_harmful()).collect();
    let slowest = losses.iter().map(slowest_recovery).max();
    match (harmful.first(), slowest) {
        (Some(worst), _) => format!(
            "{} of {} losses do harm, and the worst is {}: {}.",
            harmful.len(),
            losses.len(),
            worst.lose,
            worst.finding
        ),
        (None, slowest) => format!(
            "no loss leaves anything dark or short, and on this seed all is whole again within {}.",
            slowest
                .unwrap_or(Reading::Value(0.0))
                .show(Metric::RecoverySeconds)
        ),
    }
}

/// What a list of losses on one placement does not show.
pub fn of_luck(standings: &[Standing]) -> Option<String> {
    let is_on_other_seeds = |own: &&Standing| {
        let mut dark = own.exposures.iter().filter(|own| own.harm.is_dark());
        own.harm().is_dark() && dark.all(|own| own.seed.is_some())
    };
    let unlucky: Vec<_> = standings.iter().filter(is_on_other_seeds).collect();
    let lucky = standings
        .iter()
        .filter(|own| own.safe_by == Some(Safety::Luck));
    let mut sentences = Vec::new();
    if !unlucky.is_empty() {
        let names = listed(unlucky.iter().map(|own| &own.workload), 3);
        sentences.push(format!(
            "With their pods placed otherwise, these go dark too: {names}."
        ));
    }
    match lucky.count() {
        0 => {}
        1 => sentences.push("1 workload stays up only by luck.".into()),
        count => sentences.push(format!(
            "{} stay up only by luck.",
            counted(count, "workload")
        )),
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn before_any_loss(already_short: &[Short], harmed_anyway: usize) -> Vec<String> {
    let mut sentences = Vec::new();
    for (outcome, state) in [(Outcome::StaysDark, "dark"), (Outcome::StaysShort, "short")] {
        let harmed = (already_short.iter()).filter(|own| own.by_change == Some(outcome));
        let plights: Vec<_> = harmed.map(plight).collect();
        if !plights.is_empty() {
            sentences.push(format!(
                "The change leaves {} {state} before any loss: {}.",
                counted(plights.len(), "workload"),
                listed(plights, 3)
            ));
        }
    }
    let unchanged = already_short.iter().filter(|own| own.by_change.is_none());
    let (dark, short): (Vec<_>, Vec<_>) = unchanged.partition(|own| own.is_dark());
    if !dark.is_empty() {
        let (is, was) = if dark.len() == 1 {
            ("is", "was")
        } else {
            ("are", "were")
        };
        sentences.push(format!(
            "{} {is} already dark, and {was} not judged: {}.",
            counted(dark.len(), "workload"),
            listed(dark.iter().map(|own| plight(own)), 3)
        ));
    }
    if !short.is_empty() {
        let is = if short.len() == 1 { "is" } else { "are" };
        sentences.push(format!(
            "{} {is} already short: {}.",
            counted(short.len(), "workload"),
            listed(short.iter().map(|own| plight(own)), 3)
        ));
    }
    if harmed_anyway > 0 {
        sentences.push(format!(
            "With no loss at all, harm comes to {}: see the hazards.",
            counted(harmed_anyway, "workload")
        ));
    }
    sentences
}

fn plight(short: &Short) -> String {
    let Short {
        workload,
        serving,
        desired,
        ..
    } = short;
    let mut findings = short.causes.iter().filter_map(|cause| cause.finding());
    let has_no_node = findings.any(|own| matches!(own.problem, Problem::Pending { .. }));
    let why = if has_no_node {
        "; no node takes its Pending pods"
    } else {
        ""
    };
    format!("{workload} ({serving} of {desired} serving{why})")
}
