//! ReplicaSets, and so Deployments, after `pkg/controller/replicaset`. Only active pods count, ready or not.

use std::cmp::Reverse;

use evictsim_model::Time;
use rustc_hash::FxHashMap;

use super::{Plan, Write};
use crate::chance::Purpose;
use crate::ids::{Id, NodeId, WorkloadId};
use crate::world::World;

pub(super) const MOST_IN_ONE_SYNC: u32 = 500;

pub(super) fn plan(workload: WorkloadId, plan: &mut Plan, world: &World) {
    let state = &world.cluster.workloads[workload];
    let kept = state.desired + state.surplus;
    if state.active < kept {
        plan.extend(
            (0..(kept - state.active).min(MOST_IN_ONE_SYNC)).map(|_| Write::Create { slot: 0 }),
        );
    } else if state.active > kept {
        scale_down(workload, state.active - kept, plan, world);
    }
}

/// In the order of `ActivePodsWithRanks`.
pub(super) fn scale_down(workload: WorkloadId, excess: u32, plan: &mut Plan, world: &World) {
    let (cluster, now) = (&world.cluster, world.now());
    let mut active: Vec<_> = cluster.workloads[workload]
        .pods
        .iter()
        .copied()
        .filter(|pod| cluster.pods[*pod].is_active())
        .collect();
    let mut neighbours: FxHashMap<Option<NodeId>, u32> = FxHashMap::default();
    active
        .iter()
        .for_each(|pod| *neighbours.entry(cluster.pods[*pod].node).or_default() += 1);
    let age_rank = |since: Time| {
        (now - since)
            .as_micros()
            .saturating_mul(1000)
            .checked_ilog2()
    };
    let uid_order = world.chance.ranking(Purpose::ScaleDown, 0, 0);
    active.sort_by_cached_key(|id| {
        let pod = &cluster.pods[*id];
        let (cost, crowding) = (
            cluster.template(pod.template).deletion_cost,
            Reverse(neighbours[&pod.node]),
        );
        let age = age_rank(if pod.ready { pod.changed } else { pod.created });
        (
            pod.node.is_some(),
            pod.started,
            pod.ready,
            cost,
            crowding,
            age,
            uid_order(pod.uid.index() as u64),
        )
    });
    plan.extend(
        active
            .iter()
            .take(excess.min(MOST_IN_ONE_SYNC) as usize)
            .map(|pod| Write::Delete(cluster.reference(*pod))),
    );
}
