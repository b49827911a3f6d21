//! What evictsim is held to. Only tests, benchmarks and the lab use this crate.

mod clusters;
mod comparison;
pub mod fuzz;
mod generator;
mod invariants;
mod recording;
mod referee;
mod reference;

pub use clusters::random_cluster;
pub use comparison::{Difference, Digest, Series};
pub use generator::random_scenario;
pub use invariants::Invariants;
pub use recording::{Recording, Verdict};
pub use referee::Referee;
