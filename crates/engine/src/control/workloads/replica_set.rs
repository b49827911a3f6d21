//! ReplicaSets, and so Deployments, after `pkg/controller/replicaset`. Only active pods count,
//! whether or not they are ready.

use std::cmp::Reverse;
use std::iter::repeat_n;

use evictsim_model::{Revision, Time};
use rustc_hash::FxHashMap;

use super::plan::{Plan, Write};
use crate::kernel::chance::Purpose;
use crate::state::{Client, NodeId, PodId, WorkloadEvent, WorkloadId};

/// `BurstReplicas` in `replica_set.go`, and `MaxPodCreateDeletePerSync` for Jobs.
pub const MOST_IN_ONE_SYNC: u32 = 500;

/// Stands for the order of the pods' UIDs.
const LAST_TIE: Purpose = Purpose::named("scale-down tie");

/// Field order is that of `ActivePodsWithRanks`: the least goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    is_bound: bool,
    has_started: bool,
    is_ready: bool,
    deletion_cost: i32,
    siblings_on_its_node: Reverse<u32>,
    age: Option<u32>,
    tie: u64,
}

pub fn plan(workload: WorkloadId, plan: &mut Plan, api: &mut Client) {
    let state = api.workload(workload);
    if state.rollout.is_some() {
        plan_each_set(workload, plan, api);
    } else if state.active < state.desired {
        let missing = MOST_IN_ONE_SYNC.min(state.desired - state.active);
        plan.extend(repeat_n(Write::CREATE_ANY, missing as usize));
    } else if state.active > state.desired {
        let doomed = least_worth_keeping(workload, None, state.active - state.desired, api);
        plan.extend(doomed.iter().map(|pod| Write::Delete(api.reference(*pod))));
    }
}

/// In a rollout each set keeps up its own size from its own template, and tells its Deployment.
#[cold]
fn plan_each_set(workload: WorkloadId, plan: &mut Plan, api: &mut Client) {
    let state = api.workload(workload);
    for set in state.rollout.iter().flat_map(|rollout| &rollout.sets) {
        let pods = state.pods.iter().filter(|pod| api.pod(**pod).is_active());
        let active = pods
            .filter(|pod| api.revision_of(**pod) == set.revision)
            .count() as u32;
        let missing = MOST_IN_ONE_SYNC.min(set.size.saturating_sub(active));
        plan.extend(repeat_n(Write::CreateOf(set.template), missing as usize));
        if active > set.size {
            let doomed = least_worth_keeping(workload, Some(set.revision), active - set.size, api);
            plan.extend(doomed.iter().map(|pod| Write::Delete(api.reference(*pod))));
        }
    }
    api.log_workload(workload, WorkloadEvent::Counted);
}

/// The pods that go when there are `excess` too many, as far as one sync deletes them. With a
/// `revision`, only its pods go, though all count as their neighbours.
pub fn least_worth_keeping(
    workload: WorkloadId,
    revision: Option<Revision>,
    excess: u32,
    api: &Client,
) -> Vec<PodId> {
    let mut pods = api.workload(workload).pods.clone();
    pods.retain(|pod| api.pod(*pod).is_active());
    let mut on_node: FxHashMap<Option<NodeId>, u32> = FxHashMap::default();
    for pod in &pods {
        *on_node.entry(api.pod(*pod).node).or_default() += 1;
    }
    pods.retain(|pod| revision.is_none_or(|own| api.revision_of(*pod) == own));
    let tie = api.chance.draw(LAST_TIE);
    pods.sort_by_cached_key(|id| {
        let pod = api.pod(*id);
        let since = if pod.ready { pod.changed } else { pod.created };
        Worth {
            is_bound: pod.node.is_some(),
            has_started: pod.started,
            is_ready: pod.ready,
            deletion_cost: api.template(pod.template).deletion_cost,
            siblings_on_its_node: Reverse(on_node[&pod.node]),
            age: age_rank(since, api.now()),
            tie: tie.rank(api.pod_key(*id)),
        }
    });
    pods.truncate(excess.min(MOST_IN_ONE_SYNC) as usize);
    pods
}

/// Upstream compares the logarithms of ages in nanoseconds, so that like ages tie.
fn age_rank(since: Time, now: Time) -> Option<u32> {
    let nanoseconds = (now - since).as_micros().saturating_mul(1000);
    nanoseconds.checked_ilog2()
}
