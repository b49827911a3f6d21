//! What one sync leaves for the next, to spare it the look at every pod, and what outdates each note.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::daemon_rollout::Update;
use super::min_ready::Readiness;
use super::ranking::Ranking;
use super::scale_down::ScaleDown;
use super::stateful_set::Progress;
use crate::control::digest::{Digests, Tally, casts_doubt};
use crate::state::{Api, Change, NodeId, PodEvent, PodId, WorkloadEvent, WorkloadId};

#[derive(Clone, Default)]
pub struct Notes {
    /// Of the ReplicaSets that had more pods to delete than one sync may.
    pub scale_downs: FxHashMap<WorkloadId, ScaleDown>,
    /// Of the Deployments that are in a rollout.
    pub rankings: Digests<Ranking>,
    /// Of the DaemonSets that are in a rollout.
    pub updates: Digests<Update>,
    /// Of the StatefulSets that have `progress` and `minReadySeconds`.
    pub readiness: Digests<Tally<Readiness>>,
    /// Of the StatefulSets that lack pods, are in a rollout, or are large.
    pub progress: FxHashMap<WorkloadId, Progress>,
}

impl Notes {
    #[inline(always)]
    pub fn follow(&mut self, change: Change, api: &Api) {
        use PodEvent::{Bound, Created, Ready};
        use WorkloadEvent::{Desired, Reconsider, Revised, RolledOut, Scaled};
        if let Change::Pod(pod, Created { .. } | Bound | Ready(_)) = change
            && !self.scale_downs.is_empty()
        {
            self.scale_downs.remove(&api.pod(pod).workload);
        }
        match change {
            Change::Pod(pod, event) if casts_doubt(event) => self.doubt_pod(pod, api),
            Change::Workload(workload, Reconsider(node)) => self.doubt_node(workload, *node, api),
            Change::Workload(workload, Revised | RolledOut | Scaled) => self.forget(workload),
            // A DaemonSet's nodes are counted one by one, and a percentage of none is no surge.
            Change::Workload(workload, Desired(0 | 1)) => self.forget(workload),
            _ => {}
        }
    }

    pub fn forget(&mut self, workload: WorkloadId) {
        self.scale_downs.remove(&workload);
        self.rankings.forget(workload);
        self.updates.forget(workload);
        self.readiness.forget(workload);
        self.progress.remove(&workload);
    }

    #[inline(always)]
    pub fn doubt_pod(&mut self, pod: PodId, api: &Api) {
        if !(self.rankings.is_empty() && self.updates.is_empty() && self.readiness.is_empty()) {
            self.doubt_in_digests(pod, api);
        }
    }

    /// A DaemonSet may no longer want a pod on the node, or may want one again.
    fn doubt_node(&mut self, workload: WorkloadId, node: NodeId, api: &Api) {
        if let Some(update) = self.updates.last_summary(workload) {
            let pods: SmallVec<[_; 2]> = update.pods_for(node).collect();
            for pod in pods {
                self.updates.doubt(pod, api);
            }
        }
    }

    /// For a pod of a StatefulSet.
    pub fn doubt_slot(&mut self, id: PodId, api: &Api) {
        let pod = api.pod(id);
        if let Some(progress) = self.progress.get_mut(&pod.workload) {
            progress.doubt(pod.slot);
        }
    }

    #[inline(never)]
    fn doubt_in_digests(&mut self, pod: PodId, api: &Api) {
        self.rankings.doubt(pod, api);
        self.readiness.doubt(pod, api);
        self.updates.doubt(pod, api);
        if let Some(node) = api.target_of(pod) {
            self.doubt_node(api.pod(pod).workload, node, api);
        }
    }
}
