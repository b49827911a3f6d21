//! A real control plane to ask: etcd, the API server, the controller manager and the scheduler, on
//! loopback.
//!
//! The lab stands in for the kubelets, metrics-server and a storage driver, plays a scenario in real
//! time and writes down what the control plane does. It talks only to the processes that it starts.
//! No other crate depends on it.

mod api;
pub mod charts;
mod control_plane;
mod experiment;
mod kubelets;
mod manifests;
mod metrics_api;
mod observer;
mod player;
mod recorder;
mod supervisor;
mod usage;
mod volumes;

pub use experiment::Experiment;
pub use recorder::{Take, record};

pub type Error = Box<dyn std::error::Error + Send + Sync>;
pub type Result<T> = std::result::Result<T, Error>;
