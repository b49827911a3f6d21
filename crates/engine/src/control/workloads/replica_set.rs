//! ReplicaSets, and so Deployments, after `pkg/controller/replicaset`. Only active pods count,
//! whether or not they are ready.

use std::iter::repeat_n;

use evictsim_model::Revision;
use rustc_hash::FxHashMap;

use super::plan::{Plan, Write};
use super::ranking::Ranking;
use crate::state::{Client, PodRef, WorkloadEvent, WorkloadId};

/// `BurstReplicas` in `replica_set.go`, and `MaxPodCreateDeletePerSync` for Jobs.
pub const MOST_IN_ONE_SYNC: u32 = 500;

pub fn plan(
    workload: WorkloadId,
    plan: &mut Plan,
    rankings: &mut FxHashMap<WorkloadId, Ranking>,
    api: &mut Client,
) {
    let state = api.workload(workload);
    if state.rollout.is_some() {
        rankings.remove(&workload);
        plan_each_set(workload, plan, api);
    } else if state.active < state.desired {
        for _ in 0..MOST_IN_ONE_SYNC.min(state.desired - state.active) {
            plan.push_back(Write::CREATE_ANY);
        }
    } else if state.active > state.desired {
        let excess = state.active - state.desired;
        let kept = rankings.remove(&workload);
        let kept = kept.filter(|own| own.still_holds(workload, api));
        let mut ranking = kept.unwrap_or_else(|| Ranking::of(workload, None, api));
        let doomed = ranking.take(excess.min(MOST_IN_ONE_SYNC));
        plan.extend(doomed.into_iter().map(Write::Delete));
        if excess > MOST_IN_ONE_SYNC {
            rankings.insert(workload, ranking);
        }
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
            plan.extend(doomed.into_iter().map(Write::Delete));
        }
    }
    api.log_workload(workload, WorkloadEvent::Counted);
}

/// The pods that go when there are `excess` too many, as far as one sync deletes them.
pub fn least_worth_keeping(
    workload: WorkloadId,
    revision: Option<Revision>,
    excess: u32,
    api: &Client,
) -> Vec<PodRef> {
    Ranking::of(workload, revision, api).take(excess.min(MOST_IN_ONE_SYNC))
}
