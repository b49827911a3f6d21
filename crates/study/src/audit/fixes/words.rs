//! What a fix is, and what it has been seen to remove.

use evictsim_model::words::{counted, listed};
use evictsim_model::{FailOn, HOSTNAME_LABEL, ZONE_LABEL};

use super::proposals::{Measure, Proposal, TOLERATION_SECONDS};
use super::trials::State;
use crate::audit::harm::Harm;
use crate::audit::standing::Standing;
use crate::show_seconds;

pub fn title(measure: Measure, proposals: &[Proposal]) -> String {
    let details = proposals.iter().flat_map(|own| &own.detail);
    let mut details: Vec<_> = details.map(String::as_str).collect();
    details.sort_unstable();
    details.dedup();
    let domains = details.iter().map(|key| match *key {
        HOSTNAME_LABEL => "nodes",
        ZONE_LABEL => "zones",
        key => key,
    });
    let over = domains.collect::<Vec<_>>().join(" or ");
    match (measure, &details[..]) {
        (Measure::HonorTaints, []) => {
            "Give hard spread constraints `nodeTaintsPolicy: Honor`".into()
        }
        (Measure::HonorTaints, _) => {
            "Give hard spread constraints `nodeTaintsPolicy: Honor`, and lower `minDomains`".into()
        }
        (Measure::Spread, _) => format!("Add a spread constraint over {over}"),
        (Measure::MoreReplicas, _) => {
            format!("Run {} replicas, spread over {over}", new_count(proposals))
        }
        (Measure::SpreadForLuck, _) => {
            format!("Add a spread constraint over {over}, in place of luck")
        }
        (Measure::Headroom, [replicas]) => format!("Keep {replicas} replicas, to carry the load"),
        (Measure::Headroom, _) => "Keep more replicas, to carry the load".into(),
        (Measure::Priority, _) => format!("Give pods the priority class {over}"),
        (Measure::ShorterToleration, _) => {
            format!("Shorten the toleration of a lost node to {TOLERATION_SECONDS}s")
        }
        (Measure::LooserBudget, _) => "Let each disruption budget allow one eviction".into(),
    }
}

/// The number of replicas, if it is the same for all.
fn new_count(proposals: &[Proposal]) -> String {
    let patches = proposals.iter().flat_map(|own| &own.patches);
    let mut counts = patches.filter_map(|own| {
        let spec = &own.patch["spec"];
        spec["replicas"].as_u64().or(spec["minReplicas"].as_u64())
    });
    match counts.next() {
        Some(first) if counts.all(|own| own == first) => first.to_string(),
        _ => "more".into(),
    }
}

/// What no run here can show.
pub fn caution(measure: Measure) -> Option<&'static str> {
    match measure {
        Measure::MoreReplicas => Some("each application must be able to run more than once"),
        Measure::ShorterToleration => Some("a short break in the network then evicts them too"),
        Measure::Priority => Some("their pods then preempt others"),
        Measure::LooserBudget => Some("a drain may then take a pod that has no stand-in"),
        Measure::HonorTaints | Measure::Spread | Measure::Headroom | Measure::SpreadForLuck => None,
    }
}

/// What is gone in `after` for these subjects, and how much that weighs.
pub fn removed(subjects: &[&str], before: &State, after: &State) -> (String, f64) {
    let pairs = subjects
        .iter()
        .filter_map(|own| before.standing(own).zip(after.standing(own)));
    let pairs: Vec<_> = pairs.collect();
    let mut parts = Vec::new();
    for (finding, what) in [
        (FailOn::StaysDark, "dark for good"),
        (FailOn::GoesDark, "dark for a while"),
        (FailOn::Overloaded, "overloaded"),
        (FailOn::StaysShort, "short for good"),
        (FailOn::Luck, "up only by luck"),
    ] {
        let freed = pairs
            .iter()
            .filter_map(|(old, new)| freed_of(finding, old, new));
        let (mut wholly, mut kinds) = (0, Vec::new());
        for kind in freed {
            match kind {
                Freed::Wholly => wholly += 1,
                Freed::From(kind) => kinds.push(kind),
            }
        }
        parts.extend(
            (wholly > 0).then(|| format!("{} no longer {what}", counted(wholly, "workload"))),
        );
        parts.extend(kinds.first().map(|kind| {
            format!(
                "{} no longer {what} if a {kind} is lost",
                counted(kinds.len(), "workload")
            )
        }));
    }
    let still_dark = pairs.iter().map(|(old, new)| (old.harm(), new.harm()));
    let sooner: Vec<_> = still_dark
        .filter(|(old, new)| is_back_sooner(*old, *new))
        .collect();
    if let Some(longest) = sooner
        .iter()
        .map(|(_, new)| new.dark_seconds)
        .reduce(f64::max)
    {
        let (count, time) = (counted(sooner.len(), "workload"), show_seconds(longest));
        parts.push(format!("{count} dark for only {time}"));
    }
    let hazards: usize = subjects
        .iter()
        .map(|own| after.hazards_gone(own, before))
        .sum();
    parts.extend((hazards > 0).then(|| format!("{} gone", counted(hazards, "hazard"))));
    let weight: f64 = pairs
        .iter()
        .map(|(old, new)| old.weight() - new.weight())
        .sum();
    (listed(parts, 8), weight + 2.0 * hazards as f64)
}

enum Freed<'a> {
    Wholly,
    /// Only this kind of loss.
    From(&'a str),
}

fn freed_of<'a>(finding: FailOn, old: &'a Standing, new: &Standing) -> Option<Freed<'a>> {
    let is_rid = |old: Harm, new: Harm| {
        let is_left = new.findings().iter().any(|own| finding.is_failed_by(*own));
        old.findings().contains(&finding) && !is_left
    };
    if is_rid(old.harm(), new.harm()) {
        return Some(Freed::Wholly);
    }
    // What a worse finding hid is not told of as well.
    let is_still_so = new
        .harm()
        .findings()
        .iter()
        .any(|own| finding.is_failed_by(*own));
    let mut kinds = old.exposures.iter().map(|own| own.to.as_str());
    let kind = kinds.find(|kind| is_rid(old.harm_by(kind), new.harm_by(kind)));
    kind.filter(|_| is_still_so).map(Freed::From)
}

fn is_back_sooner(old: Harm, new: Harm) -> bool {
    let is_passing = |harm: Harm| harm.findings().contains(&FailOn::GoesDark);
    is_passing(old) && is_passing(new) && new.dark_seconds + 30.0 < old.dark_seconds
}
