//! The harm by workload, with those that have the same trouble told together.

use evictsim_study::Advice;
use evictsim_study::audit::{AuditResult, Casualty, Exposure, NO_LOSS, Safety, Standing};

use super::{Entry, Section, groups, names};
use crate::wording::fate;

pub fn sections(result: &AuditResult, top: usize) -> Vec<Section> {
    let standings = result.by_workload();
    let harmed = standings.iter().filter(|own| harmful(own).next().is_some());
    let entries = groups(harmed, top, are_alike).into_iter().map(|group| {
        let names = names(group.iter().map(|own| &own.workload), top);
        let exposures: Vec<_> = harmful(group[0]).collect();
        let fates = exposures.iter().map(|own| match group.len() {
            1 => format!("{} {}", own.harm, own.occasion()),
            _ => format!("{} if a {} that it is on is lost", own.harm, own.to),
        });
        let entry = Entry::new(format!("{names}: {}", fates.collect::<Vec<_>>().join("; ")));
        if result.fix_search.is_some() {
            entry.why(&exposures[0].causes)
        } else {
            entry.why_and_fix(&exposures[0].causes)
        }
    });
    let mut harmed = Section::of("Workloads, worst first", entries.collect(), top);
    if result.is_too_large_for_fixes {
        let next = "Next: add `--fix DIR` to try fixes and write them. That runs every loss some tens of times.";
        harmed.closing.push(next.into());
    }
    vec![harmed, safety(&standings, top)]
}

/// What is short before any loss has a section of its own.
fn harmful(standing: &Standing) -> impl Iterator<Item = &Exposure> {
    let exposures = standing.exposures.iter();
    exposures.filter(|own| own.harm.is_harmful() && (own.to != NO_LOSS || own.seed.is_some()))
}

fn are_alike(one: &&Standing, other: &&Standing) -> bool {
    let gist = |own: &Exposure| (own.to.clone(), own.harm.findings(), own.seed.is_some());
    let mut pairs = harmful(one).zip(harmful(other));
    harmful(one).map(gist).eq(harmful(other).map(gist))
        && pairs
            .next()
            .is_some_and(|(one, other)| Advice::all_alike(&one.causes, &other.causes))
}

fn safety(standings: &[Standing], top: usize) -> Section {
    let kept = |by| standings.iter().filter(move |own| own.safe_by == Some(by));
    let kinds = |standing: &Standing| {
        let lucky = standing.exposures.iter().filter(|own| own.harm.by_luck);
        lucky
            .map(|own| own.to.as_str())
            .collect::<Vec<_>>()
            .join(" or ")
    };
    let lucky = groups(kept(Safety::Luck), usize::MAX, |one, other| {
        kinds(one) == kinds(other)
    });
    let lucky = lucky.iter().map(|group| {
        let names = names(group.iter().map(|own| &own.workload), top);
        let kinds = kinds(group[0]);
        Entry::new(format!(
            "only by luck, since too many of their pods may share a {kinds}: {names}"
        ))
    });
    let safe: Vec<_> = kept(Safety::Constraints).map(|own| &own.workload).collect();
    let safe = (!safe.is_empty())
        .then(|| Entry::new(format!("by their constraints: {}", names(safe, top))));
    Section::of("Never dark", lucky.chain(safe).collect(), top)
}

/// Of one loss, or of an upgrade.
pub fn casualties<'a>(
    heading: &str,
    all: impl Iterator<Item = &'a Casualty>,
    top: usize,
) -> Section {
    let are_alike = |one: &&Casualty, other: &&Casualty| {
        one.outcome == other.outcome && Advice::all_alike(&one.causes, &other.causes)
    };
    let entries = groups(all, top, are_alike).into_iter().map(|group| {
        let names = names(group.iter().map(|own| &own.workload), top);
        Entry::new(format!("{names}: {}", fate(group[0]))).why_and_fix(&group[0].causes)
    });
    Section::of(heading, entries.collect(), top)
}
