//! ReplicaSets, and so Deployments, after `pkg/controller/replicaset`. Only active pods count,
//! whether or not they are ready.

use std::cmp::Reverse;
use std::iter::repeat_n;

use evictsim_model::Time;
use rustc_hash::FxHashMap;

use super::plan::{Plan, Write};
use crate::kernel::chance::Purpose;
use crate::state::{Client, NodeId, PodId, WorkloadId};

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

pub fn plan(workload: WorkloadId, plan: &mut Plan, api: &Client) {
    let state = api.workload(workload);
    let kept = state.desired + state.surplus;
    if state.active < kept {
        let missing = MOST_IN_ONE_SYNC.min(kept - state.active);
        plan.extend(repeat_n(Write::CREATE_ANY, missing as usize));
    } else if state.active > kept {
        let doomed = least_worth_keeping(workload, state.active - kept, api);
        plan.extend(doomed.iter().map(|pod| Write::Delete(api.reference(*pod))));
    }
}

/// The pods that go when there are `excess` too many, as far as one sync deletes them.
pub fn least_worth_keeping(workload: WorkloadId, excess: u32, api: &Client) -> Vec<PodId> {
    let mut pods = api.workload(workload).pods.clone();
    pods.retain(|pod| api.pod(*pod).is_active());
    let mut on_node: FxHashMap<Option<NodeId>, u32> = FxHashMap::default();
    for pod in &pods {
        *on_node.entry(api.pod(*pod).node).or_default() += 1;
    }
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
