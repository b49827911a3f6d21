//! StatefulSets, after `pkg/controller/statefulset`. An ordinal gets a new pod only when its old
//! one is gone.

use evictsim_model::{StatefulSetSpec, Time};

use super::plan::{Plan, Write};
use super::task::Task;
use crate::component::Control;
use crate::state::{Client, PodId, WorkloadId};

/// How one ordinal stands.
enum Standing {
    Available,
    Needs(Write),
    NotReady,
    /// Ready, but not yet for `minReadySeconds`.
    AvailableAt(Time),
}

pub fn plan(workload: WorkloadId, spec: &StatefulSetSpec, plan: &mut Plan, cx: &mut Control<Task>) {
    let state = cx.api.workload(workload);
    let beyond_replicas = state.slots.iter().skip(state.desired as usize);
    let condemned: Vec<PodId> = beyond_replicas.rev().flatten().copied().collect();
    if state.active == state.desired && condemned.is_empty() {
        return;
    }
    for slot in 0..state.desired {
        match standing(state.in_slot(slot), slot, spec, &cx.api) {
            Standing::Available => continue,
            Standing::Needs(write) => plan.push_back(write),
            Standing::NotReady => {}
            Standing::AvailableAt(at) => return cx.hasten_timer(at, Task::Recheck(workload)),
        }
        if !spec.parallel {
            return;
        }
    }
    plan_scale_down(&condemned, spec, plan, &cx.api);
}

fn standing(pod: Option<PodId>, slot: u32, spec: &StatefulSetSpec, api: &Client) -> Standing {
    let Some(id) = pod else {
        return Standing::Needs(Write::Create { slot });
    };
    let pod = api.pod(id);
    let available_at = pod.changed + spec.min_ready;
    if pod.terminal && !pod.terminating {
        Standing::Needs(Write::Delete(api.reference(id)))
    } else if !pod.is_believed_ready() {
        Standing::NotReady
    } else if !spec.parallel && api.now() < available_at {
        Standing::AvailableAt(available_at)
    } else {
        Standing::Available
    }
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
