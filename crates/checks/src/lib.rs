//! What evictsim is held to. Only tests, benchmarks and the lab use this crate.

mod generator;

pub use generator::random_scenario;
