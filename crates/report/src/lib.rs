//! Results into what people and programs read. Nothing here runs a simulation.
//!
//! This crate is internal to evictsim and its API is not promised.

#[cfg(feature = "charts")]
pub mod charts;
#[cfg(feature = "charts")]
pub mod html;
pub mod store;
#[cfg(feature = "cli")]
pub mod suite;
#[cfg(feature = "cli")]
pub mod text;
#[cfg(any(feature = "charts", feature = "cli"))]
mod wording;
