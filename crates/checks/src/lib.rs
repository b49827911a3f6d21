//! What evictsim is held to. Only tests, benchmarks and the lab use this crate.

mod comparison;
mod generator;
mod recording;

pub use comparison::{Difference, Digest, Series};
pub use generator::random_scenario;
pub use recording::{Recording, Verdict};
