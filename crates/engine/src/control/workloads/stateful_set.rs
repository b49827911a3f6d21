//! StatefulSets, after `pkg/controller/statefulset`. An ordinal gets a new pod only when its old
//! one is gone.

use std::ops::Range;

use evictsim_model::{StatefulSetSpec, Strategy};

use super::plan::{Plan, Write};
use crate::state::{Client, PodId, WorkloadId};

/// What earlier syncs found, so that a large set is not walked whole for each pod that it replaces.
/// It holds for one size and one revision.
#[derive(Clone)]
pub struct Progress {
    /// Every other slot has a pod that is available.
    doubtful: Range<u32>,
    /// The update has got past the slots from this one up.
    updated_from: u32,
}

impl Progress {
    pub fn unknown(replicas: u32) -> Progress {
        Progress {
            doubtful: 0..replicas,
            updated_from: replicas,
        }
    }

    /// Something has happened to a slot's pod, or is about to.
    pub fn doubt(&mut self, slot: u32) {
        let Range { start, end } = self.doubtful;
        self.doubtful = if start < end {
            start.min(slot)..end.max(slot + 1)
        } else {
            slot..slot + 1
        };
        self.updated_from = self.updated_from.max(slot + 1);
    }

    fn narrow(&mut self, replicas: u32, is_available: impl Fn(u32) -> bool) {
        let Range { start, end } = self.doubtful;
        let mut left = (start..end.min(replicas)).filter(|slot| !is_available(*slot));
        let first = left.next();
        self.doubtful = first.map_or(0..0, |first| first..left.next_back().unwrap_or(first) + 1);
        self.updated_from = self.updated_from.min(replicas);
        debug_assert!(
            (0..replicas).all(|slot| self.doubtful.contains(&slot) || is_available(slot))
        );
    }
}

pub fn plan(
    workload: WorkloadId,
    spec: &StatefulSetSpec,
    progress: &mut Progress,
    plan: &mut Plan,
    api: &mut Client,
) {
    let state = api.workload(workload);
    let beyond_replicas = state.slots.iter().skip(state.desired as usize);
    let condemned = beyond_replicas.rev().flatten().copied();
    let is_shrinking = condemned.clone().next().is_some();
    if state.active == state.desired && !is_shrinking && state.rollout.is_none() {
        return;
    }
    progress.narrow(state.desired, |slot| {
        (state.in_slot(slot)).is_some_and(|pod| api.is_available(pod, api.now()))
    });
    for slot in progress.doubtful.clone() {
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
    plan_scale_down(condemned, spec, plan, api);
    if state.rollout.is_some() && (spec.parallel || !is_shrinking) {
        plan_update(workload, progress, plan, api);
    }
}

/// The walk at the end of `updateStatefulSet`, which replaces one pod at a time from the top. It
/// does not look below the pod that it takes.
fn plan_update(workload: WorkloadId, progress: &mut Progress, plan: &mut Plan, api: &mut Client) {
    let Strategy::ByOrdinal { partition } = api.workload_spec(workload).updates.strategy else {
        return;
    };
    let state = api.workload(workload);
    debug_assert!((progress.updated_from..state.desired).all(|slot| {
        (state.in_slot(slot)).is_some_and(|id| lets_update_go_on(id, api) && !api.is_outdated(id))
    }));
    for slot in (partition.unwrap_or(0)..progress.updated_from).rev() {
        let Some(id) = state.in_slot(slot) else {
            return;
        };
        if api.pod(id).is_active() && api.is_outdated(id) {
            progress.doubt(slot);
            return plan.push_back(Write::Delete(api.reference(id)));
        }
        if !lets_update_go_on(id, api) {
            return;
        }
        progress.updated_from = slot;
    }
    api.finish_rollout(workload);
}

fn lets_update_go_on(pod: PodId, api: &Client) -> bool {
    let asks_only_for_ready = !api.scenario.control_plane.version.tracks_availability();
    api.is_available(pod, api.now()) || asks_only_for_ready && api.pod(pod).is_believed_ready()
}

/// `condemned` has the highest ordinal first.
fn plan_scale_down(
    mut condemned: impl Iterator<Item = PodId>,
    spec: &StatefulSetSpec,
    plan: &mut Plan,
    api: &Client,
) {
    let is_staying = |pod: &PodId| !api.pod(*pod).terminating;
    let is_healthy = |pod| api.pod(pod).is_believed_ready();
    let delete = |pod| Write::Delete(api.reference(pod));
    if spec.parallel {
        plan.extend(condemned.filter(is_staying).map(delete));
    } else if let Some(highest) = condemned.next().filter(is_staying) {
        // An unhealthy pod goes only if it is the first unhealthy one.
        if is_healthy(highest) || condemned.all(is_healthy) {
            plan.push_back(delete(highest));
        }
    }
}
