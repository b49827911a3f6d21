//! Which revision a pod has, and when a rollout may count on it.

use evictsim_model::{Revision, Span, Strategy, Time};

use super::objects::Api;
use crate::kernel::chance::Purpose;
use crate::state::ids::{PodId, WorkloadId};

const SECOND: Span = Span::secs(1);
/// Where in a second of the wall clock time zero falls.
const WALL_CLOCK: Purpose = Purpose::named("wall clock");

impl Api<'_> {
    #[inline]
    pub fn revision_of(&self, pod: PodId) -> Revision {
        self.template(self.pod(pod).template).revision
    }

    pub fn newest_revision(&self, workload: WorkloadId) -> Revision {
        self.template(self.workload(workload).template).revision
    }

    pub fn is_outdated(&self, pod: PodId) -> bool {
        self.revision_of(pod) != self.newest_revision(self.pod(pod).workload)
    }

    /// When a Ready pod has been so for `minReadySeconds`: `IsPodAvailable`, in
    /// `pkg/api/v1/pod/util.go`. The API keeps the time of Ready in whole seconds.
    pub fn available_from(&self, id: PodId) -> Option<Time> {
        let pod = self.pod(id);
        let wait = self.workload_spec(pod.workload).updates.min_ready;
        if !pod.ready || pod.terminal {
            return None;
        }
        // For a terminating pod `changed` is its deletion, which begins no new wait.
        if wait == Span::ZERO || pod.changed < self.scenario.start() || pod.terminating {
            return Some(pod.changed);
        }
        let seconds = self.chance.draw(WALL_CLOCK).phase(SECOND);
        Some(pod.changed.next_tick(seconds, SECOND) - SECOND + wait)
    }

    pub fn is_available(&self, pod: PodId, now: Time) -> bool {
        !self.pod(pod).terminating && self.available_from(pod).is_some_and(|from| from <= now)
    }

    /// The first of a StatefulSet's slots whose pod is made from its newest template:
    /// `newVersionedStatefulSetPod`, in `pkg/controller/statefulset`.
    pub(super) fn first_updated_slot(&self, workload: WorkloadId) -> u32 {
        let Strategy::ByOrdinal { partition } = self.workload_spec(workload).updates.strategy
        else {
            return 0;
        };
        partition.unwrap_or_else(|| {
            let state = self.workload(workload);
            let settled = self.template(state.settled).revision;
            let staying = state.pods.iter().filter(|pod| !self.pod(**pod).terminating);
            staying
                .filter(|pod| self.revision_of(**pod) == settled)
                .count() as u32
        })
    }
}
