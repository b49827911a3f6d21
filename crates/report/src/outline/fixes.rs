//! The fixes that were tried, and what is left.

use evictsim_model::show_quantity;
use evictsim_model::words::{counted, listed, trimmed};
use evictsim_study::Advice;
use evictsim_study::audit::AuditResult;
use evictsim_study::audit::fixes::{FixSearch, Price, TriedFix, Unmended};

use super::{Entry, Section, groups, names};

pub fn sections(result: &AuditResult, top: usize) -> Vec<Section> {
    let Some(search) = &result.fix_search else {
        return Vec::new();
    };
    let entries = result.fixes.iter().map(|fix| entry(fix, top));
    let heading =
        "Fixes, by the harm that each removes; each was tried by running the losses again";
    let fixes = Section {
        is_numbered: true,
        closing: closing(search),
        ..Section::of(heading, entries.collect(), top)
    };
    let are_alike = |one: &&Unmended, other: &&Unmended| {
        one.harm.findings() == other.harm.findings()
            && one.reason == other.reason
            && Advice::all_alike(&one.causes, &other.causes)
    };
    let unmended = groups(&search.unmended, top, are_alike)
        .into_iter()
        .map(|group| {
            let (first, names) = (group[0], names(group.iter().map(|own| &own.workload), top));
            let fate = match &group[..] {
                [only] => only.finding.clone(),
                _ => first.harm.to_string(),
            };
            let entry = Entry::new(format!("{names}: {fate}"));
            entry
                .note("no patch", first.reason.clone())
                .why_and_fix(&first.causes)
        });
    vec![
        fixes,
        Section::of("What no patch can mend", unmended.collect(), top),
    ]
}

fn entry(fix: &TriedFix, top: usize) -> Entry {
    let owned = fix
        .patches
        .iter()
        .filter_map(|own| own.owned_by.as_ref().zip(Some(&own.object)));
    let owners = groups(owned, usize::MAX, |one, other| one.0 == other.0);
    let owners = owners.iter().map(|group| {
        let objects = names(group.iter().map(|(_, object)| object), top);
        format!("{} owns {objects}", group[0].0)
    });
    let owners = Some(listed(owners, top.max(1))).filter(|own| !own.is_empty());
    let needs = (!fix.works_alone).then(|| "the other fixes too".to_string());
    Entry::new(format!("{}: {}", fix.title, fix.removes))
        .note("for", names(&fix.workloads, top))
        .note("price", price(&fix.price))
        .note(
            "owned",
            owners.map(|own| format!("{own}, so make the change there or it will be undone")),
        )
        .note("needs", needs)
        .note("mind", fix.caution.clone())
        .note(
            "try",
            (!fix.options.is_empty()).then(|| format!("`{}`", fix.options.join(" "))),
        )
}

fn price(price: &Price) -> String {
    let amounts = [("cpu", price.cpu_millis), ("memory", price.memory_bytes)];
    let amounts = amounts.iter().filter(|(_, amount)| *amount > 0);
    let amounts = listed(
        amounts.map(|(name, amount)| format!("{} {name}", show_quantity(name, *amount))),
        2,
    );
    let hourly = price
        .hourly
        .map(|own| format!(", at {} an hour", trimmed(own, 4)));
    match (price.nodes, price.pods) {
        (1.., _) => format!(
            "{} with {amounts}{}",
            counted(price.nodes, "node"),
            hourly.unwrap_or_default()
        ),
        (0, 1..) if amounts.is_empty() => {
            format!("{}, with no requests", counted(price.pods, "more pod"))
        }
        (0, 1..) => format!(
            "{}, and {amounts} in requests",
            counted(price.pods, "more pod")
        ),
        (0, _) => "no more requests".into(),
    }
}

fn closing(search: &FixSearch) -> Vec<String> {
    if search.patches.is_empty() {
        return Vec::new();
    }
    let next = match &search.folder {
        Some(folder) => {
            format!("Next: check them with `--patch {folder}`, and make them in your manifests.")
        }
        None => {
            "Next: add `--fix DIR` to write the patches, and check them with `--patch DIR`.".into()
        }
    };
    vec![search.finding.clone(), next]
}
