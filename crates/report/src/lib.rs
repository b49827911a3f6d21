//! Results into what people and programs read. Nothing here runs a simulation.
//!
//! This crate is internal to evictsim and its API is not promised.

#[cfg(feature = "charts")]
pub mod charts;
#[cfg(feature = "charts")]
pub mod html;
#[cfg(feature = "cli")]
pub mod junit;
#[cfg(feature = "cli")]
pub mod markdown;
#[cfg(any(feature = "charts", feature = "cli"))]
mod outline;
pub mod store;
#[cfg(feature = "cli")]
pub mod suite;
#[cfg(feature = "cli")]
pub mod text;
#[cfg(any(feature = "charts", feature = "cli"))]
mod trials;
#[cfg(any(feature = "charts", feature = "cli"))]
mod wording;
