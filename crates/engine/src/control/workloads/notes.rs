//! What one sync leaves for the next, to spare it the look at every pod, and what outdates each note.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::daemon_rollout::Update;
use super::min_ready::Readiness;
use super::ranking::Ranking;
use super::scale_down::ScaleDown;
use super::stateful_set::Progress;
use crate::control::digest::{Digest, Summary, Tally, casts_doubt};
use crate::state::{Api, Change, Client, NodeId, PodEvent, PodId, WorkloadEvent, WorkloadId};

type Digests<S> = FxHashMap<WorkloadId, Digest<S>>;

#[derive(Clone, Default)]
pub struct Notes {
    /// Of the ReplicaSets that had more pods to delete than one sync may.
    pub scale_downs: FxHashMap<WorkloadId, ScaleDown>,
    /// Of the Deployments that are in a rollout.
    rankings: Digests<Ranking>,
    /// Of the DaemonSets that are in a rollout.
    updates: Digests<Update>,
    /// Of the StatefulSets that have `progress` and `minReadySeconds`.
    readiness: Digests<Tally<Readiness>>,
    /// Of the StatefulSets that lack pods, or are in a rollout.
    pub progress: FxHashMap<WorkloadId, Progress>,
}

impl Notes {
    pub fn ranking(&mut self, workload: WorkloadId, api: &Client) -> &Ranking {
        summary(&mut self.rankings, workload, api)
    }

    pub fn update(&mut self, workload: WorkloadId, api: &Client) -> &Update {
        summary(&mut self.updates, workload, api)
    }

    pub fn readiness(&mut self, workload: WorkloadId, api: &Client) -> &Tally<Readiness> {
        summary(&mut self.readiness, workload, api)
    }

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
            Change::Workload(workload, Reconsider(node)) => self.doubt_node(workload, *node),
            Change::Workload(workload, Revised | RolledOut | Scaled) => self.forget(workload),
            // A DaemonSet's nodes are counted one by one, and a percentage of none is no surge.
            Change::Workload(workload, Desired(0 | 1)) => self.forget(workload),
            _ => {}
        }
    }

    pub fn forget(&mut self, workload: WorkloadId) {
        self.scale_downs.remove(&workload);
        self.rankings.remove(&workload);
        self.updates.remove(&workload);
        self.readiness.remove(&workload);
        self.progress.remove(&workload);
    }

    #[inline(always)]
    pub fn doubt_pod(&mut self, pod: PodId, api: &Api) {
        if !(self.rankings.is_empty() && self.updates.is_empty() && self.readiness.is_empty()) {
            self.doubt_in_digests(pod, api);
        }
    }

    /// A DaemonSet may no longer want a pod on the node, or may want one again.
    fn doubt_node(&mut self, workload: WorkloadId, node: NodeId) {
        if let Some(update) = self.updates.get_mut(&workload) {
            let pods: SmallVec<[_; 2]> = update.last_summary().pods_for(node).collect();
            for pod in pods {
                update.doubt(pod);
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
        let workload = api.pod(pod).workload;
        if let Some(ranking) = self.rankings.get_mut(&workload) {
            ranking.doubt(pod);
        }
        if let Some(readiness) = self.readiness.get_mut(&workload) {
            readiness.doubt(pod);
        }
        if let Some(update) = self.updates.get_mut(&workload) {
            update.doubt(pod);
            if let Some(node) = api.target_of(pod) {
                self.doubt_node(workload, node);
            }
        }
    }
}

fn summary<'d, S: Summary>(
    digests: &'d mut Digests<S>,
    workload: WorkloadId,
    api: &Client,
) -> &'d S {
    let digest = digests.entry(workload);
    digest
        .or_insert_with(|| Digest::new(workload, api))
        .summary(api)
}
