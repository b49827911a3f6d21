//! What the scenario does to the cluster: its timeline, and its failures by chance or from a trace.

pub mod failures;
pub mod reclaim;
mod target;
pub mod timeline;
