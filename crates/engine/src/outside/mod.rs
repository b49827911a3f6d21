//! What lies outside the cluster: whatever the scenario does to it, and where its machines come
//! from. These see what really is.

pub mod demand;
pub mod failures;
pub mod interruptions;
pub mod provider;
mod targets;
pub mod timeline;
