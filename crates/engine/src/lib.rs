//! A scenario and a seed in, a stream of events out.
//!
//! The modules are layers, and each imports only those above it in this list:
//!
//! | Layer | Holds |
//! |---|---|
//! | `kernel` | the agenda, the journal, chance and tables |
//! | `state` | what the control plane believes, what really is, and the verbs that change them |
//! | `placement` | the scheduler's filters and scores, and "what if" |
//! | [`component`] | the shape that every component has, and what it is handed |
//! | `control`, `bridge`, `outside` | the components, none of which imports another |
//! | `simulation` | time zero, the list of components, and the loop |
//!
//! There is no I/O here, no thread and no wall clock. This crate is internal to evictsim and its
//! API is not promised.

mod bridge;
pub mod component;
mod control;
mod kernel;
mod outside;
mod placement;
mod simulation;
mod state;

pub use self::control::volumes::UNMOUNT_WAIT;
pub use self::kernel::agenda::Agenda;
pub use self::kernel::journal::EventId;
pub use self::kernel::table::{Id, Table};
pub use self::placement::{NodeFit, Spot, WhatIf};
pub use self::simulation::{Blueprint, Ending, Fork, Observer, Simulation, Survey};
pub use self::state::*;

/// Has the manual's example of a component compiled with the tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/architecture.md")]
struct Architecture;
