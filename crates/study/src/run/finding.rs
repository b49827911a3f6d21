//! A run's outcome in a sentence or two.

use evictsim_model::Metric;
use evictsim_model::words::{counted, grouped, listed};

use super::WorkloadResult;
use crate::Metrics;

pub fn finding(workloads: &[WorkloadResult], metrics: &Metrics) -> String {
    let services = || workloads.iter().filter(|workload| workload.service);
    let hit: Vec<_> = services()
        .filter(|workload| workload.metrics.get(Metric::RecoverySeconds) != Some(0.0))
        .collect();
    let (never, back): (Vec<&WorkloadResult>, Vec<_>) = hit
        .iter()
        .partition(|workload| workload.metrics.get(Metric::RecoverySeconds).is_none());
    let most = |among: &[&WorkloadResult], metric| {
        let worst = among.iter().rev().max_by(|a, b| {
            a.metrics
                .or_infinity(metric)
                .total_cmp(&b.metrics.or_infinity(metric))
        })?;
        Some((worst.workload.clone(), worst.metrics.show(metric)))
    };
    let all = counted(services().count(), "workload");
    let mut sentences = Vec::new();
    if !never.is_empty() {
        sentences.push(format!(
            "{} of {all} never recovered: {}.",
            grouped(never.len() as u64),
            listed(never.iter().map(|workload| &workload.workload), 3)
        ));
    }
    match most(&back, Metric::RecoverySeconds) {
        Some((name, time)) if back.len() == 1 => {
            sentences.push(format!("{name} was whole again after {time}."))
        }
        Some((name, time)) => sentences.push(format!(
            "{} of {all} lost pods and recovered; the slowest, {name}, took {time}.",
            grouped(back.len() as u64)
        )),
        None if !never.is_empty() => {}
        None if workloads
            .iter()
            .any(|workload| !workload.service && workload.is_affected()) =>
        {
            sentences.push(
                "No Deployment, StatefulSet or bare pod fell short; the other kinds are listed."
                    .into(),
            )
        }
        None => sentences.push(format!(
            "No workload fell short, with {}.",
            counted(
                metrics.or_infinity(Metric::NodeOutages) as u64,
                "node outage"
            )
        )),
    }
    let dark: Vec<_> = hit
        .iter()
        .copied()
        .filter(|workload| workload.metrics.get(Metric::DowntimeSeconds) != Some(0.0))
        .collect();
    let still_dark = never
        .iter()
        .filter(|workload| workload.serving == 0)
        .count();
    match most(&dark, Metric::DowntimeSeconds) {
        Some((name, _)) if still_dark == 1 && dark.len() == 1 => {
            sentences.push(format!("{name} has no serving pod at the end."))
        }
        Some((name, time)) if dark.len() == 1 => {
            sentences.push(format!("{name} had no serving pod for {time}."))
        }
        Some(_) if still_dark > 0 => sentences.push(format!(
            "{} went dark, and {} had no serving pod at the end.",
            counted(dark.len(), "workload"),
            grouped(still_dark as u64)
        )),
        Some((name, time)) => sentences.push(format!(
            "{} went dark; {name} had no serving pod for {time}.",
            grouped(dark.len() as u64)
        )),
        None if !hit.is_empty() => sentences.push("Nothing went dark.".into()),
        None => {}
    }
    sentences.join(" ")
}
