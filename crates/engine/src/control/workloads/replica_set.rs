//! ReplicaSets, and so Deployments, after `pkg/controller/replicaset`. Only active pods count,
//! whether or not they are ready.

use std::iter::repeat_n;

use super::notes::Notes;
use super::plan::{Plan, Write};
use super::ranking::Ranking;
use super::scale_down::ScaleDown;
use crate::state::{Client, PodId, WorkloadEvent, WorkloadId};

/// `BurstReplicas` in `replica_set.go`, and `MaxPodCreateDeletePerSync` for Jobs.
pub const MOST_IN_ONE_SYNC: u32 = 500;

#[inline(always)]
pub fn plan(workload: WorkloadId, plan: &mut Plan, notes: &mut Notes, api: &mut Client) {
    let state = api.workload(workload);
    if state.rollout.is_none() && state.active < state.desired {
        for _ in 0..MOST_IN_ONE_SYNC.min(state.desired - state.active) {
            plan.push_back(Write::CREATE_ANY);
        }
    } else {
        plan_otherwise(workload, plan, notes, &mut api.because(api.cause()));
    }
}

#[inline(never)]
fn plan_otherwise(workload: WorkloadId, plan: &mut Plan, notes: &mut Notes, api: &mut Client) {
    let state = api.workload(workload);
    if state.rollout.is_some() {
        plan_each_set(workload, plan, notes.rankings.summary(workload, api), api);
    } else if state.active > state.desired {
        let excess = state.active - state.desired;
        let kept = notes.scale_downs.remove(&workload);
        let kept = kept.filter(|own| own.still_holds(api));
        let mut scale_down = kept.unwrap_or_else(|| ScaleDown::of(workload, api));
        let doomed = scale_down.take(excess.min(MOST_IN_ONE_SYNC), api);
        if excess > MOST_IN_ONE_SYNC {
            notes.scale_downs.insert(workload, scale_down);
        }
        delete(doomed, plan, api);
    }
}

/// In a rollout each set keeps up its own size from its own template, and tells its Deployment.
#[cold]
fn plan_each_set(workload: WorkloadId, plan: &mut Plan, ranking: &Ranking, api: &mut Client) {
    let state = api.workload(workload);
    for set in state.rollout.iter().flat_map(|rollout| &rollout.sets) {
        let active = ranking.active_in(set.revision);
        let missing = MOST_IN_ONE_SYNC.min(set.size.saturating_sub(active));
        plan.extend(repeat_n(Write::CreateOf(set.template), missing as usize));
        if active > set.size {
            let excess = MOST_IN_ONE_SYNC.min(active - set.size);
            let doomed = ranking.first(workload, set.revision, excess, api);
            delete(doomed, plan, api);
        }
    }
    api.log_workload(workload, WorkloadEvent::Counted);
}

fn delete(pods: Vec<PodId>, plan: &mut Plan, api: &Client) {
    plan.extend(
        pods.into_iter()
            .map(|pod| Write::Delete(api.reference(pod))),
    );
}
