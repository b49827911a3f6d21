//! Questions asked of many events or many runs. This crate is internal to evictsim and its API is not promised.

mod log;

pub use log::{Event, Log};
