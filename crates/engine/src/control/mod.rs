//! The controllers. Each sees only what the API shows, and none knows of another.

pub mod autoscaler;
pub mod cluster_autoscaler;
pub mod daemon_targets;
pub mod deployments;
mod digest;
pub mod drain;
pub mod karpenter;
pub mod manager;
pub mod node_lifecycle;
pub mod pod_autoscaler;
pub mod pod_gc;
pub mod remedies;
pub mod scheduler;
pub mod taint_eviction;
pub mod upgrades;
pub mod volumes;
mod watch;
pub mod workloads;
