//! Results into what people and programs read. Nothing here runs a simulation.
//!
//! This crate is internal to evictsim and its API is not promised.

pub mod charts;
pub mod html;
pub mod store;
pub mod suite;
pub mod text;
mod wording;
