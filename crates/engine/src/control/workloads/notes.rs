//! What one sync leaves for the next, to spare it the look at every pod, and what outdates each note.

use rustc_hash::FxHashMap;

use super::daemon_rollout::Shortlist;
use super::ranking::Ranking;
use super::stateful_set::Progress;
use crate::state::{Api, PodEvent, PodId, WorkloadId};

#[derive(Clone, Default)]
pub struct Notes {
    /// Of the ReplicaSets that have more pods to delete than one sync may.
    pub rankings: FxHashMap<WorkloadId, Ranking>,
    /// Of the StatefulSets that lack pods, or are in a rollout.
    pub progress: FxHashMap<WorkloadId, Progress>,
    /// Of the DaemonSets that are in a rollout.
    pub shortlists: FxHashMap<WorkloadId, Shortlist>,
}

impl Notes {
    #[inline(always)]
    pub fn forget_rank_of(&mut self, pod: PodId, api: &Api) {
        if !self.rankings.is_empty() {
            self.rankings.remove(&api.pod(pod).workload);
        }
    }

    /// The workload's size or revision has changed.
    pub fn forget_rollout(&mut self, workload: WorkloadId) {
        self.progress.remove(&workload);
        self.shortlists.remove(&workload);
    }

    /// For a pod of a StatefulSet or a DaemonSet.
    pub fn follow_pod(&mut self, id: PodId, event: &PodEvent, api: &Api) {
        let pod = api.pod(id);
        if let Some(progress) = self.progress.get_mut(&pod.workload) {
            progress.doubt(pod.slot);
        }
        if let Some(shortlist) = self.shortlists.get_mut(&pod.workload) {
            if pod.is_active() && api.is_outdated(id) {
                self.shortlists.remove(&pod.workload);
            } else if matches!(event, PodEvent::Ready(true)) {
                shortlist.note_ready(api.reference(id));
            }
        }
    }
}
