//! What evictsim is held to. Only tests, benchmarks and the lab use this crate.

mod comparison;
pub mod fuzz;
mod invariants;
mod random;
mod recording;
mod referee;
pub mod reference;

use evictsim_input::Source;
use evictsim_model::Scenario;

pub use comparison::{Difference, Digest, Series};
pub use invariants::Invariants;
pub use random::{random_cluster, random_fleet, random_scenario};
pub use recording::{Recording, Verdict};
pub use referee::Referee;

/// Reads a scenario that a test has written, in which a mistake is a panic.
pub fn scenario_from(text: &str) -> Scenario {
    Source::from_text(text, "test")
        .and_then(|source| source.scenario(&[]))
        .unwrap_or_else(|problems| panic!("{problems}\n{text}"))
}
