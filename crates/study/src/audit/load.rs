//! What an audit can say of load, and what it cannot.

use evictsim_model::words::{counted, listed};
use evictsim_model::{Metric, Scenario, Workload};

use super::anyway::Anyway;
use super::{Casualty, Loss};

/// How many workloads have both a demand and a capacity.
pub fn judged(scenario: &Scenario) -> usize {
    let capacities = scenario.workloads.iter().filter_map(capacity);
    capacities.flatten().count()
}

/// `None` if it has no demand.
fn capacity(workload: &Workload) -> Option<Option<i64>> {
    let load = workload
        .load
        .as_ref()
        .filter(|own| own.demand.is_some() && !workload.is_out_of_scope)?;
    Some(load.capacity)
}

pub fn loses_demand(casualty: &Casualty) -> bool {
    let served = casualty.metrics.get(Metric::ServedShare).number();
    served.is_some_and(|share| share < 1.0)
}

/// Whether the load is carried, where no loss has said otherwise.
pub fn sentences(losses: &[Loss], anyway: &Anyway, scenario: &Scenario) -> Vec<String> {
    let casualties = || losses.iter().flat_map(|loss| &loss.workloads);
    let mut sentences = Vec::new();
    let judged = judged(scenario);
    if judged > 0 && anyway.overloaded.is_empty() && !casualties().any(loses_demand) {
        // Only a pod's request is kept for it.
        let doubt = worst_strain(casualties(), true)
            .filter(|(share, _)| *share > 1.0)
            .map(|strain| format!(", if nodes have CPU to spare: {}", show(strain)));
        sentences.push(format!(
            "The load of {} is carried through every loss{}.",
            counted(judged, "workload"),
            doubt.unwrap_or_default()
        ));
    }
    let workloads = scenario.workloads.iter();
    let unbounded = workloads.clone().filter(|own| capacity(own) == Some(None));
    if let count @ 1.. = unbounded.count() {
        let worst = worst_strain(casualties(), false).map(|strain| format!("; {}", show(strain)));
        sentences.push(format!(
            "The load of {} with no CPU limit was not judged{}.",
            counted(count, "workload"),
            worst.unwrap_or_default()
        ));
    }
    // Once some load is called carried, the rest must not seem so.
    let is_asked_about =
        |own: &&Workload| own.autoscaler.is_some() || judged > 0 && own.is_service();
    let unknown = (workloads.filter(is_asked_about)).filter(|own| capacity(own).is_none());
    let unknown: Vec<_> = unknown.map(|own| &own.id).collect();
    if !unknown.is_empty() {
        let names = listed(unknown, 3);
        sentences.push(format!(
            "The demand on {names} is not known, and was not judged."
        ));
    }
    sentences
}

/// The highest share of its request that a pod uses, and its workload.
fn worst_strain<'a>(
    casualties: impl Iterator<Item = &'a Casualty>,
    is_bounded: bool,
) -> Option<(f64, &'a str)> {
    let strains = casualties.filter_map(|own| {
        let peak = own
            .peak
            .filter(|peak| peak.capacity_millis.is_some() == is_bounded)?;
        Some((peak.share_of_request()?, own.workload.as_str()))
    });
    strains.max_by(|a, b| a.0.total_cmp(&b.0))
}

fn show((share, workload): (f64, &str)) -> String {
    let percent = share * 100.0;
    format!("at the worst, the pods of {workload} use {percent:.0}% of their requests")
}
