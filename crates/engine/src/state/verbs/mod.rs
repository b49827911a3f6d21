//! The ways in which a client can change the API.
//!
//! Each keeps the counts true, and logs an event if the change is one that anybody watches. A verb
//! that finds nothing to change, or whose node has been forgotten, does nothing.

mod control_plane;
mod nodes;
mod pods;
mod pools;
mod rollouts;
mod rows;
mod scaling;
mod workloads;

pub use self::pools::Pools;
