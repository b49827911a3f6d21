//! Questions asked of many events or many runs. Each has a module, and gives a plain result that can be stored.
//!
//! Nothing here knows a file or a terminal. This crate is internal to evictsim and its API is not promised.

mod advice;
pub mod audit;
pub mod baseline;
pub mod explain;
pub mod fit;
mod fleet;
pub mod hosts;
pub mod inspect;
mod log;
mod meter;
mod metrics;
pub mod plan;
pub mod run;
mod stats;
pub mod sweep;

use evictsim_model::{Problems, Scenario};

pub use self::advice::Advice;
pub use self::log::{Event, Log};
pub use self::metrics::{Metrics, show_metric, show_seconds};
pub use self::stats::{Interval, Stats};

/// The version of every stored or printed result.
pub const FORMAT_VERSION: u32 = 1;

/// Makes a checked scenario with these values at these paths. It is all that a study knows of files.
pub type Variants<'a> = &'a (dyn Fn(&[(&str, &str)]) -> Result<Scenario, Problems> + Sync);

/// A scenario's warnings and its assumptions, as text.
fn notes_of(scenario: &Scenario) -> (Vec<String>, Vec<String>) {
    (
        scenario.warnings().map(|note| note.to_string()).collect(),
        scenario
            .assumptions()
            .map(|note| note.to_string())
            .collect(),
    )
}
