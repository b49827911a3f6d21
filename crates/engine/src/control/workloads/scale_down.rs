//! A scale-down, which may take many syncs. While nothing else happens to the pods, each node's are
//! sorted once, and a sync only merges those lists.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use evictsim_model::Time;
use rustc_hash::FxHashMap;

use super::worth::{Worth, least_worth_keeping};
use crate::state::{Client, NodeId, PodId, WorkloadId};

/// It is for its owner to drop it when a pod is created, is bound, or changes in readiness.
#[derive(Clone)]
pub struct ScaleDown {
    workload: WorkloadId,
    /// The active pods on each node, or on none. The first to go is last.
    nodes: Vec<Vec<Worth>>,
    /// The active pods that the workload has, if only those that were taken have gone.
    active: u32,
    /// Until then no pod's age changes its rank.
    lasts_until: Time,
}

impl ScaleDown {
    pub fn of(workload: WorkloadId, api: &Client) -> ScaleDown {
        let state = api.workload(workload);
        let mut nodes: FxHashMap<Option<NodeId>, Vec<Worth>> = FxHashMap::default();
        let mut lasts_until = Time::NEVER;
        for &pod in state.pods.iter().filter(|pod| api.pod(**pod).is_active()) {
            let (worth, expiry) = Worth::of(pod, api);
            lasts_until = lasts_until.min(expiry);
            nodes.entry(api.pod(pod).node).or_default().push(worth);
        }
        let mut nodes: Vec<_> = nodes.into_values().collect();
        for siblings in &mut nodes {
            siblings.sort_unstable_by_key(|worth| Reverse(*worth));
        }
        ScaleDown {
            workload,
            nodes,
            active: state.active,
            lasts_until,
        }
    }

    pub fn still_holds(&self, api: &Client) -> bool {
        api.now() < self.lasts_until && api.workload(self.workload).active == self.active
    }

    /// The pods that one sync deletes, as [`least_worth_keeping`] gives them.
    pub fn take(&mut self, count: u32, api: &Client) -> Vec<PodId> {
        let counts: Vec<_> = self.nodes.iter().map(|own| own.len() as u32).collect();
        let first_of = |node: usize, siblings: &[Worth]| {
            Some(Reverse((siblings.last()?.among(counts[node]), node)))
        };
        let nodes = self.nodes.iter().enumerate();
        let mut firsts: BinaryHeap<_> = nodes.filter_map(|(at, own)| first_of(at, own)).collect();
        let mut taken = Vec::new();
        while taken.len() < count as usize
            && let Some(Reverse((worth, node))) = firsts.pop()
        {
            taken.push(worth.pod);
            self.nodes[node].pop();
            firsts.extend(first_of(node, &self.nodes[node]));
        }
        self.active -= taken.len() as u32;
        debug_assert_eq!(taken, least_worth_keeping(self.workload, None, count, api));
        taken
    }
}
