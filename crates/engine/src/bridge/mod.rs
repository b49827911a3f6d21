//! What carries news from the machines to the API. These see both.

pub mod cloud_controller;
pub mod kubelet;
pub mod metrics_server;
pub mod processes;
