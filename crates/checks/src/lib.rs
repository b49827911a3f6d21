//! What evictsim is held to. Only tests, benchmarks and the lab use this crate.

pub mod calibration;
mod comparison;
pub mod fuzz;
mod invariants;
mod random;
mod recording;
mod referee;
pub mod reference;
mod scaler_rules;

use evictsim_input::Source;
use evictsim_model::Scenario;
use rayon::prelude::*;

pub use comparison::{Difference, Digest, Series};
pub use invariants::Invariants;
pub use random::{random_cloud, random_cluster, random_fleet, random_scenario};
pub use recording::{Recording, Verdict};
pub use referee::Referee;
pub use scaler_rules::ScalerRules;

/// More can be asked for, as in `EVICTSIM_CASES=5000 cargo test --release -p evictsim-checks`.
pub fn seeds(usual: u64) -> impl ParallelIterator<Item = u64> {
    let cases = std::env::var("EVICTSIM_CASES").map_or(usual, |cases| cases.parse().unwrap());
    (1..=cases).into_par_iter()
}

/// Reads a scenario that a test has written, in which a mistake is a panic.
pub fn scenario_from(text: &str) -> Scenario {
    Source::from_text(text, "test")
        .and_then(|source| source.scenario(&[]))
        .unwrap_or_else(|problems| panic!("{problems}\n{text}"))
}
