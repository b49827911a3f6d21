//! A workload's `gang`.

use evictsim_model::{Controller, Gang, Scenario, Workload};

use crate::reader::Reader;
use crate::shape::Shape::{Duration, Fields};
use crate::shape::{Field, optional};
use crate::syntax::Node;

pub const GANG: Field = optional(
    "gang",
    Fields(&[&[
        optional(
            "checkpointEvery",
            Duration,
            "Of work. Default: it never saves.",
        ),
        optional("checkpointTakes", Duration, "Default 0s."),
        optional(
            "restart",
            Duration,
            "From when all pods serve again until work resumes. Default 0s.",
        ),
    ]]),
    "It works only while all its pods serve, and loses what it has not saved when one stops.",
);

/// What is not given stays as the workload has it.
pub fn apply(node: &Node, workload: &mut Workload, reader: &Reader) {
    if node.is_null() {
        return;
    }
    if workload.controller == Controller::DaemonSet {
        let help = "use a Job, a StatefulSet or a Deployment";
        return reader.error(node, "a DaemonSet cannot be a gang", help);
    }
    let (node, old) = (reader.section(node), workload.gang.unwrap_or_default());
    workload.gang = Some(Gang {
        checkpoint_every: reader
            .positive_span(&node["checkpointEvery"])
            .or(old.checkpoint_every),
        checkpoint_takes: reader
            .span(&node["checkpointTakes"])
            .unwrap_or(old.checkpoint_takes),
        restart: reader.span(&node["restart"]).unwrap_or(old.restart),
    });
}

/// A gang is dark while it lacks any pod, unless it has a `needed` of its own.
pub fn finish(scenario: &mut Scenario) {
    for workload in &mut scenario.workloads {
        if workload.gang.is_some() && workload.needed == 1 {
            workload.needed = workload.replicas.max(1);
        }
    }
}
