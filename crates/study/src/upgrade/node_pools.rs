//! What would keep Karpenter from replacing its nodes, which it does by drift.

use evictsim_engine::{Cluster, Node, WorkloadId};
use evictsim_model::{DisruptionReason, NODE_POOL_LABEL, NodePool, Scenario};

use crate::finding::{Cause, DriftHold, Fix, Problem};

/// `autoscaled` is the cluster's scenario with Karpenter on.
pub fn of<'s>(node: &Node, autoscaled: &'s Scenario) -> Option<&'s NodePool> {
    let name = node.spec.labels.get(NODE_POOL_LABEL)?;
    let mut pools = autoscaled.karpenter.as_ref()?.node_pools.iter();
    pools.find(|own| autoscaled.pools[own.pool].name == *name)
}

pub fn hold_on(pool: &NodePool, autoscaled: &Scenario, cluster: &Cluster) -> Option<Cause> {
    let karpenter = autoscaled.karpenter.as_ref()?;
    let is_down = |own| cluster.workload(WorkloadId::at(own)).ready == 0;
    let mut budgets = pool.disruption.budgets.iter();
    let is_barred = budgets.any(|own| {
        own.is_for(DisruptionReason::Drifted) && own.nodes.is_zero() && own.windows.is_none()
    });
    let claims = karpenter.claims.iter();
    let claims = claims.filter(|own| autoscaled.nodes[own.node].pool == Some(pool.pool));
    let is_past_limits = pool.limits.iter().any(|(resource, most)| {
        let amounts = claims.clone().map(|own| match resource.as_str() {
            "nodes" => 1,
            resource => own.capacity.get(resource),
        });
        amounts.sum::<i64>() > *most
    });
    let (by, fix) = if karpenter.workload.is_some_and(is_down) {
        (DriftHold::NotRunning, Fix::KeepAutoscalerRunning)
    } else if is_barred {
        (DriftHold::Budget, Fix::AllowDrift)
    } else if pool.offerings.is_empty() {
        (DriftHold::NothingToLaunch, Fix::OfferFittingMachines)
    } else if is_past_limits {
        (DriftHold::Limits, Fix::RaiseNodeLimit)
    } else {
        return None;
    };
    Some(Cause::new(Problem::DriftHeld { by }, fix))
}
