//! A run's outcome in a sentence or two.

use evictsim_model::Metric;
use evictsim_model::words::{counted, grouped, listed};

use super::WorkloadResult;
use crate::Metrics;

pub fn of(workloads: &[WorkloadResult], metrics: &Metrics) -> String {
    let services = workloads.iter().filter(|workload| workload.service);
    let all = counted(services.clone().count(), "workload");
    let hit: Vec<_> = services.filter(|workload| workload.fell_short()).collect();
    if hit.is_empty() {
        return unharmed(workloads, metrics);
    }
    let (never, back): (Vec<_>, Vec<_>) = hit.iter().partition(|own| own.never_recovered());
    let sentences = [
        never_recovered(&never, &all),
        recovered(&back, &all),
        Some(darkness(&hit)),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn unharmed(workloads: &[WorkloadResult], metrics: &Metrics) -> String {
    if workloads
        .iter()
        .any(|own| !own.service && own.is_affected())
    {
        return "No Deployment, StatefulSet or bare pod fell short; the other kinds are listed."
            .into();
    }
    let outages = metrics.get(Metric::NodeOutages).number().unwrap_or(0.0);
    format!(
        "No workload fell short, with {}.",
        counted(outages as u64, "node outage")
    )
}

fn never_recovered(never: &[&WorkloadResult], all: &str) -> Option<String> {
    (!never.is_empty()).then(|| {
        format!(
            "{} of {all} never recovered: {}.",
            grouped(never.len() as u64),
            listed(never.iter().map(|own| &own.workload), 3)
        )
    })
}

fn recovered(back: &[&WorkloadResult], all: &str) -> Option<String> {
    let slowest = highest(Metric::RecoverySeconds, back)?;
    let name = &slowest.workload;
    let time = slowest.metrics.show(Metric::RecoverySeconds);
    Some(match back.len() {
        1 => format!("{name} was whole again after {time}."),
        count => format!(
            "{} of {all} lost pods and recovered; the slowest, {name}, took {time}.",
            grouped(count as u64)
        ),
    })
}

fn darkness(hit: &[&WorkloadResult]) -> String {
    let mut dark = hit.to_vec();
    dark.retain(|own| own.metrics.get(Metric::DowntimeSeconds).is_positive());
    let Some(darkest) = highest(Metric::DowntimeSeconds, &dark) else {
        return "Nothing went dark.".into();
    };
    let name = &darkest.workload;
    let time = darkest.metrics.show(Metric::DowntimeSeconds);
    let still_dark = hit
        .iter()
        .filter(|own| own.never_recovered() && own.serving == 0);
    match (dark.len(), still_dark.count()) {
        (1, 1) => format!("{name} has no serving pod at the end."),
        (1, _) => format!("{name} had no serving pod for {time}."),
        (dark, 0) => format!(
            "{} went dark; {name} had no serving pod for {time}.",
            grouped(dark as u64)
        ),
        (dark, still_dark) => format!(
            "{} went dark, and {} had no serving pod at the end.",
            counted(dark, "workload"),
            grouped(still_dark as u64)
        ),
    }
}

/// Of equals, the first.
fn highest<'a>(metric: Metric, among: &[&'a WorkloadResult]) -> Option<&'a WorkloadResult> {
    let from_the_last = among.iter().rev().copied();
    from_the_last.max_by_key(|own| own.metrics.get(metric))
}
