//! The library, called as a program calls it. These pass with any of its features.

#[cfg(feature = "cli")]
mod commands;
mod first_release;
mod folders;
mod inputs;
mod metrics;
mod questions;

use std::fs;
use std::path::PathBuf;

use evictsim::{Error, Scenario};
use tempfile::TempDir;

/// Six pods fill three nodes, so those of the one that is lost have nowhere to go.
const FULL: &str = "
duration: 20m
nodePools: [{name: w, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}]
workloads: [{name: web, replicas: 6, requests: {cpu: 2}}]
timeline: [{at: 1m, action: crash, nodes: [w-0]}]
expect: [{metric: pendingAtEnd, max: 0}]
";
const NODES: &str = "nodePools.w.perZone";
const WEB: &str = "Deployment/default/web";
const POD: &str = "
kind: Pod
metadata: {name: new}
spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 3}}}]}
";

fn full() -> Scenario {
    Scenario::parse(FULL).unwrap()
}

fn write(folder: &TempDir, name: &str, text: &str) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path
}

#[track_caller]
fn refused<T>(result: Result<T, Error>, words: &str) {
    let message = result.err().expect("it was not refused").to_string();
    assert!(message.contains(words), "no `{words}` in: {message}");
}
