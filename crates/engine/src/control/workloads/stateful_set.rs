//! StatefulSets, after `pkg/controller/statefulset`. An ordinal gets a new pod only when its old
//! one is gone.

use std::collections::BTreeSet;
use std::ops::Range;

use evictsim_model::{StatefulSetSpec, Strategy};

use super::plan::{Plan, Write};
use crate::kernel::threshold::threshold;
use crate::state::{Client, PodId, WorkloadId};

/// A set of so many keeps its notes even while it is whole.
pub const MANY_REPLICAS: usize = threshold(32, 3);

/// What earlier syncs found, so that a large set is not walked whole for each pod that it replaces.
/// It holds for one size and one revision.
#[derive(Clone)]
pub struct Progress {
    /// No sync has looked at the slots from this one up.
    unread_from: u32,
    /// A sync has nothing to do or to wait for at any other that has been read.
    doubtful: BTreeSet<u32>,
    /// The update has got past the slots from this one up.
    updated_from: u32,
}

impl Progress {
    pub fn unknown(replicas: u32) -> Progress {
        Progress {
            unread_from: 0,
            doubtful: BTreeSet::new(),
            updated_from: replicas,
        }
    }

    /// Something has happened to a slot's pod, or is about to.
    pub fn doubt(&mut self, slot: u32) {
        self.doubtful.insert(slot);
        self.updated_from = self.updated_from.max(slot + 1);
    }

    /// The first of these slots that is not in order. Those before it are no longer in doubt.
    fn first_out_of_order(
        &mut self,
        slots: Range<u32>,
        is_in_order: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        loop {
            let doubted = self.doubtful.range(slots.clone()).next().copied();
            let slot = doubted.unwrap_or(slots.end).min(self.unread_from);
            if slot >= slots.end {
                return None;
            }
            self.unread_from = self.unread_from.max(slot + 1);
            if !is_in_order(slot) {
                self.doubtful.insert(slot);
                return Some(slot);
            }
            self.doubtful.remove(&slot);
        }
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
    progress.updated_from = progress.updated_from.min(state.desired);
    let has_failed = |pod| api.pod(pod).terminal && !api.pod(pod).terminating;
    let is_in_order = |slot| match state.in_slot(slot) {
        None => false,
        Some(pod) if spec.parallel => !has_failed(pod),
        Some(pod) => api.is_available(pod, api.now()),
    };
    debug_assert!(
        (0..state.desired.min(progress.unread_from))
            .all(|slot| progress.doubtful.contains(&slot) || is_in_order(slot))
    );
    let mut next = 0;
    while let Some(slot) = progress.first_out_of_order(next..state.desired, is_in_order) {
        next = slot + 1;
        match state.in_slot(slot) {
            None => plan.push_back(Write::Create { slot }),
            Some(pod) if has_failed(pod) => plan.push_back(Write::Delete(api.reference(pod))),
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
