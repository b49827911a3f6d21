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
pub mod hosts;
pub mod inspect;
mod log;
mod meter;
mod metrics;
pub mod plan;
pub mod run;
mod stats;
pub mod sweep;
mod verdict;

use std::borrow::Cow;

use evictsim_model::words::grouped;
use evictsim_model::{Note, Problems, Scenario};

pub use self::finding::Advice;
pub use self::log::{Event, Log};
pub use self::metrics::{Metrics, Reading, show_metric, show_seconds};
pub use self::stats::{Interval, Stats};
pub use self::verdict::warning_of_failed_drains;

/// The version of every stored or printed result.
pub const FORMAT_VERSION: u32 = 1;

/// Makes a checked scenario with these values at these paths. It is all that a study knows of
/// files.
pub type Variants<'a> = &'a (dyn Fn(&[(&str, &str)]) -> Result<Scenario, Problems> + Sync);

/// The scenario's cluster, with nothing to happen to it.
pub fn cluster_alone(scenario: &Scenario) -> Cow<'_, Scenario> {
    if scenario.timeline.is_empty() && scenario.failures.is_empty() {
        return Cow::Borrowed(scenario);
    }
    let mut cluster = scenario.clone();
    cluster.timeline.clear();
    cluster.failures.clear();
    cluster.notes.push(Note::assumption(
        "the scenario gives the cluster only: its timeline and failures are left out",
    ));
    Cow::Owned(cluster)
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
