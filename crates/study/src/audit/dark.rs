//! Why a loss takes every serving pod of a workload, and what would keep one.

use evictsim_engine::{Cluster, Id, NodeId, VolumeId, WorkloadId};
use evictsim_model::{Controller, HOSTNAME_LABEL, NodeSelector, VolumePin, ZONE_LABEL};

use super::{Outcome, serving_nodes};
use crate::Advice;

/// `lost` is in order.
pub fn why_dark(
    id: WorkloadId,
    loss: &str,
    lost: &[NodeId],
    outcome: Outcome,
    at_zero: &Cluster,
) -> Option<Advice> {
    let workload = at_zero.workload_spec(id);
    let spec = &at_zero.scenario.templates[workload.template].spec;
    let is_lost = |node: NodeId| lost.binary_search(&node).is_ok();
    // Neither a bare pod nor one of an operator's has replicas that a user can raise.
    let has_replicas =
        workload.controller == Controller::ReplicaSet || workload.id.kind == "StatefulSet";
    if !has_replicas || spec.node_name.is_some() || !serving_nodes(id, at_zero).all(is_lost) {
        return None;
    }
    let key = match loss.split_once('=') {
        Some((key, _)) => key,
        None if loss.starts_with("zone/") => ZONE_LABEL,
        None => HOSTNAME_LABEL,
    };
    let (problem, spread) = match serving_nodes(id, at_zero).count() {
        0 => return None,
        1 => (
            "its only serving pod is there",
            format!("run 2 replicas or more, spread over {key}"),
        ),
        _ => (
            "all its serving pods are there",
            format!("add a topologySpreadConstraint on {key} with nodeTaintsPolicy: Honor"),
        ),
    };
    let matches_no_survivor = |selector: &NodeSelector| {
        let mut survivors = at_zero
            .registered_nodes()
            .filter(|(id, node)| !is_lost(*id) && !node.is_down());
        !survivors.any(|(_, node)| selector.matches(node.name(), &node.spec.labels))
    };
    let keeps_replicas_together = |index: &usize| {
        let volume = &at_zero.volumes[VolumeId::at(*index)];
        volume.single_attach
            || matches!(&volume.pin, VolumePin::To(pin) if matches_no_survivor(pin))
    };
    let fix = if workload.volumes.iter().any(keeps_replicas_together) {
        format!(
            "more replicas would share its volume, which keeps them together: give each its own, as a StatefulSet does, or use storage that any node can mount; then spread them over {key}"
        )
    } else if matches_no_survivor(&spec.node_selector) {
        format!("add nodes elsewhere that it may use; then {spread}")
    } else {
        spread
    };
    let sooner = if outcome == Outcome::GoesDark && workload.controller == Controller::ReplicaSet {
        "; a shorter toleration of unreachable would shorten the gap"
    } else {
        ""
    };
    Some(Advice::new(problem, fix + sooner))
}
