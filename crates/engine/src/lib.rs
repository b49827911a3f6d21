//! A scenario and a seed in, a stream of events out.
//!
//! Each real component has a module under its own name. It keeps its state to itself, changes the cluster only
//! through the verbs of the world, and learns of changes only from the events that those verbs log.
//!
//! There is no I/O here, no thread and no wall clock. This crate is internal to evictsim and its API is not promised.

mod agenda;
mod budget;
mod chance;
mod cluster;
mod drain;
mod event;
mod faults;
mod ids;
mod kubelet;
mod manager;
mod node_lifecycle;
mod pod_gc;
mod scheduler;
mod settle;
mod simulation;
mod supply;
mod taint_eviction;
mod task;
mod template_index;
mod volumes;
mod workloads;
mod world;

pub use agenda::Agenda;
pub use cluster::{BudgetStatus, Cluster, Node, Pod, WorkloadState};
pub use event::*;
pub use ids::{EventId, Id, NodeId, PodId, Table, TemplateId, Uid, VolumeId, WorkloadId, ZoneId};
pub use scheduler::{Diagnosis, NodeFit, Reason, Rejection};
pub use simulation::{Ending, Simulation, Survey};
pub use volumes::UNMOUNT_WAIT;
