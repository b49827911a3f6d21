//! What a change does, and what is waived.

use evictsim_model::words::listed;
use evictsim_study::audit::waivers::WaiverStatus;
use evictsim_study::audit::{AuditResult, Change, Comparison};

use super::{Entry, Section, groups, hazards, names};

const UNEDITED: &str = "its replicas, requests and rules are as they were, so its labels, its \
                        pods' places, the nodes or the settings differ";

pub fn sections(result: &AuditResult, top: usize) -> Vec<Section> {
    let Some(comparison) = &result.comparison else {
        return Vec::new();
    };
    let (worse, others): (Vec<_>, Vec<_>) = comparison.changes.iter().partition(|own| own.worse);
    let worse = worse
        .into_iter()
        .map(|own| worsened(own, comparison, result));
    let others = groups(others, top, |one, other| one.finding == other.finding);
    let others = others.iter().map(|group| {
        let names = names(group.iter().map(|own| &own.workload), top);
        Entry::new(format!("{names}: {}", group[0].finding))
    });
    let mut worse = Section::of("Worse after the change", worse.collect(), top);
    if result.gate.as_ref().is_some_and(|own| !own.passed) && !worse.entries.is_empty() {
        let next = "To pass: take back the cause, make a fix that mends it, or accept it in a \
                    file for `--waivers`.";
        worse.closing.push(next.into());
    }
    vec![
        worse,
        hazards("New hazards", &comparison.new_hazards, top),
        Section::of("Changed, and no worse", others.collect(), top),
    ]
}

fn worsened(change: &Change, comparison: &Comparison, result: &AuditResult) -> Entry {
    let cause = match (&change.edits[..], &comparison.edited[..]) {
        _ if change.before.is_none() => None,
        ([], []) => Some(UNEDITED.into()),
        ([], edited) => Some(format!(
            "its spec is as it was; the change is to {}",
            listed(edited, 3)
        )),
        (edits, _) => Some(format!("the change {}", listed(edits, 6))),
    };
    let offences = result.gate.iter().flat_map(|own| &own.offences);
    let mut own = offences.filter(|own| own.subject == change.workload);
    let entry = Entry::new(format!("{}: {}", change.workload, change.finding))
        .note("cause", cause)
        .note("waived", own.find_map(|own| own.waived.clone()));
    let causes = change
        .worsenings
        .first()
        .map_or(&[][..], |own| &own.exposure.causes);
    if result.fix_search.is_some() {
        entry.why(causes)
    } else {
        entry.why_and_fix(causes)
    }
}

pub fn waivers(result: &AuditResult, top: usize) -> Section {
    let mut waivers: Vec<_> = result.waivers.iter().collect();
    waivers.sort_by_key(|own| own.status == WaiverStatus::Used);
    let entries = waivers.into_iter().map(|own| {
        let state = match (own.status, &own.until) {
            (WaiverStatus::Used, None) => "waived".into(),
            (WaiverStatus::Used, Some(day)) => format!("waived until {day}"),
            (WaiverStatus::Unused, _) => "unused, since there is no such finding".into(),
            (WaiverStatus::Expired, day) => {
                format!("expired after {}", day.as_deref().unwrap_or_default())
            }
        };
        Entry::new(format!("{}, {}: {state}", own.workload, own.finding))
            .note("reason", own.reason.clone())
    });
    Section::of("Waivers", entries.collect(), top)
}
