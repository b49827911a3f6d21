//! Questions asked of many events or many runs. Each has a module, and gives a plain result that
//! can be stored.
//!
//! Nothing here knows a file or a terminal. This crate is internal to evictsim and its API is not
//! promised.

pub mod audit;
pub mod baseline;
mod causes;
pub mod explain;
pub mod finding;
pub mod fit;
pub mod goal;
pub mod history;
pub mod hosts;
pub mod inspect;
mod last_change;
mod log;
mod meter;
mod metrics;
pub mod plan;
mod rarity;
pub mod run;
mod stats;
pub mod sweep;
pub mod upgrade;
mod verdict;

use std::borrow::Cow;

use evictsim_model::words::grouped;
use evictsim_model::words::listed;
use evictsim_model::{Load, LoadCurve, Note, Problems, Scenario, Span};

pub use self::finding::Advice;
pub use self::log::{Event, Log};
pub use self::meter::{GangTime, Peak};
pub use self::metrics::{Metrics, Reading, show_metric, show_seconds};
pub use self::rarity::warning_of_rare_failures;
pub use self::stats::{Interval, Stats};
pub use self::verdict::warning_of_unfinished_work;

/// The version of every stored or printed result.
pub const FORMAT_VERSION: u32 = 1;

/// Makes a checked scenario with these values at these paths. It is all that a study knows of
/// files.
pub type Variants<'a> = &'a (dyn Fn(&[(&str, &str)]) -> Result<Scenario, Problems> + Sync);

/// The scenario's cluster, with nothing to happen to it.
pub fn cluster_alone(scenario: &Scenario) -> Cow<'_, Scenario> {
    let has_warm_up = scenario.warm_up > Span::ZERO;
    if scenario.timeline.is_empty() && scenario.failures.is_empty() && !has_warm_up {
        return Cow::Borrowed(scenario);
    }
    let mut cluster = scenario.clone();
    cluster.timeline.clear();
    cluster.failures.clear();
    cluster.warm_up = Span::ZERO;
    cluster.notes.push(Note::assumption(
        "the scenario gives the cluster only: its timeline and failures are left out",
    ));
    Cow::Owned(cluster)
}

/// The same cluster with each profile held at its peak, which its autoscaler has answered.
pub fn at_peak_load(mut scenario: Cow<'_, Scenario>) -> Cow<'_, Scenario> {
    let mut profiled = Vec::new();
    for index in 0..scenario.workloads.len() {
        let load = scenario.workloads[index].load.as_deref();
        let curve = load.and_then(|load| load.demand.as_ref());
        let Some(curve) = curve.filter(|curve| !curve.is_constant()) else {
            continue;
        };
        let steady = Load {
            demand: Some(LoadCurve::constant(curve.peak(scenario.end()))),
            capacity: load.and_then(|load| load.capacity),
        };
        let scenario = scenario.to_mut();
        scenario.workloads[index].load = Some(steady.into());
        let replicas = scenario.settled_replicas(index);
        let workload = &mut scenario.workloads[index];
        workload.replicas = workload.replicas.max(replicas);
        profiled.push(scenario.workloads[index].id.to_string());
    }
    if !profiled.is_empty() {
        scenario.to_mut().notes.push(Note::assumption(format!(
            "each loss comes at the peak of a load's profile, and autoscalers have answered that ({})",
            listed(profiled, 3)
        )));
    }
    scenario
}

/// A result's warnings begin with these.
pub fn warnings_of(scenario: &Scenario) -> Vec<String> {
    scenario.warnings().map(Note::to_string).collect()
}

pub fn assumptions_of(scenario: &Scenario) -> Vec<String> {
    scenario.assumptions().map(Note::to_string).collect()
}

fn past_the_limit(limit: u64, what: &str) -> Note {
    Note::error(format!(
        "this is past the limit of {} {what}",
        grouped(limit)
    ))
}
