//! Why a loss leaves a workload with too few serving pods, and what would keep enough.

use evictsim_engine::{Cluster, VolumeId, WorkloadId};
use evictsim_model::{Controller, NodeSelector, VolumePin, Workload};

use super::Outcome;
use super::outage::Outage;
use crate::causes::{selects, serving_nodes};
use crate::finding::{Cause, Finding, Fix, Obstacle, Problem, Severity};

pub fn why_dark(
    id: WorkloadId,
    outage: &Outage,
    outcome: Outcome,
    at_zero: &Cluster,
) -> Option<Finding> {
    let workload = at_zero.workload_spec(id);
    let spec = &at_zero.scenario.templates[workload.template].spec;
    let is_replica_set = workload.controller == Controller::ReplicaSet;
    // Neither a bare pod nor one of an operator's has replicas that a user can raise.
    let has_replicas = is_replica_set || workload.id.kind == "StatefulSet";
    let serving = serving_nodes(id, at_zero).count() as u32;
    let survivors = serving_nodes(id, at_zero).filter(|node| !outage.takes(*node));
    let (left, needed) = (survivors.count() as u32, workload.needed);
    if !has_replicas || spec.node_name.is_some() || left == serving || left >= needed {
        return None;
    }
    if needed > 1 {
        let problem = Problem::TooFewPodsLeft { left, needed };
        let topology_key = outage.topology_key().into();
        let fix = Fix::KeepEnoughElsewhere {
            topology_key,
            needed,
        };
        return Some(Cause::new(problem, fix).of(&workload.id, Severity::Critical));
    }
    let problem = if serving == 1 {
        Problem::OnlyPodLost
    } else {
        Problem::AllPodsLost
    };
    let obstacle = if is_held_by_a_volume(workload, outage, at_zero) {
        Some(Obstacle::SharedVolume)
    } else if !selects_a_survivor(&spec.node_selector, outage, at_zero) {
        Some(Obstacle::NoOtherNodes)
    } else {
        None
    };
    let fix = Fix::Spread {
        topology_key: outage.topology_key().into(),
        add_replicas: serving == 1,
        obstacle,
        shorten_toleration: outcome == Outcome::GoesDark && is_replica_set,
    };
    Some(Cause::new(problem, fix).of(&workload.id, Severity::Critical))
}

/// Whether a volume that all its replicas share would keep them together.
fn is_held_by_a_volume(workload: &Workload, outage: &Outage, at_zero: &Cluster) -> bool {
    workload.volumes.iter().any(|index| {
        let volume = at_zero.volume(VolumeId::at(*index));
        match &volume.pin {
            VolumePin::To(pin) if !selects_a_survivor(pin, outage, at_zero) => true,
            _ => volume.single_attach,
        }
    })
}

fn selects_a_survivor(selector: &NodeSelector, outage: &Outage, at_zero: &Cluster) -> bool {
    at_zero
        .registered_nodes()
        .any(|node| !outage.takes(node.id) && !at_zero.is_down(node.id) && selects(selector, node))
}
