//! StatefulSets, after `pkg/controller/statefulset`. An ordinal gets a new pod only when its old
//! one is gone.

use evictsim_model::{StatefulSetSpec, Strategy};

use super::plan::{Plan, Write};
use crate::state::{Client, PodId, WorkloadId};

pub fn plan(workload: WorkloadId, spec: &StatefulSetSpec, plan: &mut Plan, api: &mut Client) {
    let state = api.workload(workload);
    let beyond_replicas = state.slots.iter().skip(state.desired as usize);
    let condemned: Vec<PodId> = beyond_replicas.rev().flatten().copied().collect();
    if state.active == state.desired && condemned.is_empty() && state.rollout.is_none() {
        return;
    }
    for slot in 0..state.desired {
        match state.in_slot(slot) {
            None => plan.push_back(Write::Create { slot }),
            Some(pod) if api.pod(pod).terminal && !api.pod(pod).terminating => {
                plan.push_back(Write::Delete(api.reference(pod)));
            }
            Some(pod) if spec.parallel || api.is_available(pod, api.now()) => continue,
            Some(_) => {}
        }
        if !spec.parallel {
            return;
        }
    }
    plan_scale_down(&condemned, spec, plan, api);
    if state.rollout.is_some() && (spec.parallel || condemned.is_empty()) {
        plan_update(workload, plan, api);
    }
}

/// The walk at the end of `updateStatefulSet`, which replaces one pod at a time from the top. It
/// does not look below the pod that it takes.
fn plan_update(workload: WorkloadId, plan: &mut Plan, api: &mut Client) {
    let Strategy::ByOrdinal { partition } = api.workload_spec(workload).updates.strategy else {
        return;
    };
    let asks_only_for_ready = !api.scenario.control_plane.version.tracks_availability();
    let state = api.workload(workload);
    for slot in (partition.unwrap_or(0)..state.desired).rev() {
        let Some(id) = state.in_slot(slot) else {
            return;
        };
        let pod = api.pod(id);
        if pod.is_active() && api.is_outdated(id) {
            return plan.push_back(Write::Delete(api.reference(id)));
        }
        if !(api.is_available(id, api.now()) || asks_only_for_ready && pod.is_believed_ready()) {
            return;
        }
    }
    api.finish_rollout(workload);
}

/// `condemned` has the highest ordinal first.
fn plan_scale_down(condemned: &[PodId], spec: &StatefulSetSpec, plan: &mut Plan, api: &Client) {
    let doomed = match condemned {
        _ if spec.parallel => condemned,
        // An unhealthy pod goes only if it is the first unhealthy one.
        [highest, lower @ ..]
            if api.pod(*highest).is_believed_ready()
                || lower.iter().all(|pod| api.pod(*pod).is_believed_ready()) =>
        {
            &condemned[..1]
        }
        _ => &[],
    };
    let staying = doomed.iter().filter(|pod| !api.pod(**pod).terminating);
    plan.extend(staying.map(|pod| Write::Delete(api.reference(*pod))));
}
