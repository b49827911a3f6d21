//! Simulates what a Kubernetes cluster does when nodes fail.
//!
//! This is the library's whole promised surface. Scenarios are given in the same format as to the
//! command line, and metrics, events and paths go by the same names.
//!
//! ```
//! use evictsim::Scenario;
//!
//! let scenario = Scenario::parse(
//!     "
//!     duration: 20m
//!     nodePools: [{name: general, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}]
//!     workloads: [{name: web, replicas: 3, requests: {cpu: 1}}]
//!     timeline: [{at: 1m, action: crash, nodes: [general-0]}]
//!     ",
//! )?;
//!
//! let mut evictions = Vec::new();
//! let outcome = scenario.run_observed(1, |event| {
//!     if event.kind() == "pod-evicted" {
//!         evictions.push(event.seconds());
//!     }
//! })?;
//! assert_eq!(evictions.len(), 1);
//! assert!(outcome.metrics().get("recoverySeconds")? > 340.0);
//!
//! // With a toleration of an hour, the run ends before the pod is replaced. Never is infinity, so
//! // those runs are not quick.
//! let toleration = "controlPlane.flags.default-unreachable-toleration-seconds";
//! let mut quick_runs = 0;
//! scenario.sweep(&[(toleration, &["30", "300", "3600"])], 10, |run| {
//!     if run.metrics().get("recoverySeconds").is_ok_and(|seconds| seconds < 120.0) {
//!         quick_runs += 1;
//!     }
//! })?;
//! assert_eq!(quick_runs, 10);
//! # Ok::<(), evictsim::Error>(())
//! ```
//!
//! An [`Input`] says what to read, a [`Scenario`] is that once it has been checked, and each
//! command that asks a question is a method of it. Results have methods for what a program most
//! often decides by, and `to_json` for all the rest.
//!
//! Audits, plans and sweeps run on rayon's threads. Nothing is printed, and no file is written
//! unless a folder is named.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `charts` | `report` and `compare`, and the chart in a run's folder |
//! | `cli` | the program `evictsim`, which needs `charts` too |
//!
//! Both are on by default. A program that needs neither gives `default-features = false`.

#![warn(missing_docs, unnameable_types)]

mod audit;
mod caller;
#[cfg(feature = "cli")]
mod cli;
mod error;
mod explain;
mod finding;
mod fit;
mod hosts;
mod input;
mod inspect;
mod json;
mod metrics;
mod plan;
#[cfg(feature = "charts")]
mod report;
mod run;
mod scenario;
#[cfg(feature = "cli")]
mod suite;
mod sweep;
mod trace;
mod upgrade;

pub use self::audit::{Audit, AuditOptions, Casualty, Change, FailOn, Fate, Fix, Loss};
// The program is a crate of its own, and this is all that it can reach beyond the promised surface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use self::cli::main;
pub use self::error::Error;
pub use self::explain::{Explanation, Step, Story, Subject};
pub use self::finding::Finding;
pub use self::fit::{Fit, NodeFit};
pub use self::hosts::Hosts;
pub use self::input::Input;
pub use self::inspect::Inspection;
pub use self::metrics::Metrics;
pub use self::plan::{Plan, PlanOptions};
#[cfg(feature = "charts")]
pub use self::report::{Report, compare, report, report_on};
pub use self::run::{Event, Outcome, WorkloadOutcome};
pub use self::scenario::Scenario;
pub use self::sweep::{SweepOptions, SweepRun, SweepSummary, merge};
pub use self::trace::{Trace, TraceOptions, trace};
pub use self::upgrade::{Provider, Upgrade, UpgradeOptions};

/// Keeps the manual's example compiling.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
