//! The order in which a workload gives up its pods: `ActivePodsWithRanks`, in
//! `pkg/controller/controller_utils.go`.
//!
//! One sync deletes only so many, and the next ranks the rest again, since a pod's rank falls with
//! the number of its siblings on its node. That number is the same for all the pods of a node, so
//! their order among themselves stays. A ranking keeps that order from one sync to the next, and a
//! sync only merges the nodes' lists.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use evictsim_model::{Revision, Span, Time};
use rustc_hash::FxHashMap;

use crate::kernel::chance::Purpose;
use crate::state::{Client, NodeId, PodRef, WorkloadId};

/// Stands for the order of the pods' UIDs.
const LAST_TIE: Purpose = Purpose::named("scale-down tie");

/// Field order is upstream's: the least goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    is_bound: bool,
    has_started: bool,
    is_ready: bool,
    deletion_cost: i32,
    siblings_on_its_node: Reverse<u32>,
    age: Option<u32>,
    tie: u64,
}

/// It is for its owner to drop it when a pod is created, is bound, or changes in readiness.
#[derive(Clone)]
pub struct Ranking {
    nodes: Vec<Siblings>,
    /// The active pods that the workload has, if only those that were taken have gone.
    active: u32,
    /// Until then no pod's age changes its rank.
    lasts_until: Time,
}

/// The active pods on one node, or those on none.
#[derive(Clone, Default)]
struct Siblings {
    count: u32,
    /// Those that may go, the first last.
    pods: Vec<(Worth, PodRef)>,
}

impl Ranking {
    /// With a `revision`, only its pods go, though all count as their neighbours.
    pub fn of(workload: WorkloadId, revision: Option<Revision>, api: &Client) -> Ranking {
        let (state, tie) = (api.workload(workload), api.chance.draw(LAST_TIE));
        let mut nodes: FxHashMap<Option<NodeId>, Siblings> = FxHashMap::default();
        let mut lasts_until = Time::NEVER;
        for &id in state.pods.iter().filter(|pod| api.pod(**pod).is_active()) {
            let pod = api.pod(id);
            let siblings = nodes.entry(pod.node).or_default();
            siblings.count += 1;
            if revision.is_some_and(|own| api.revision_of(id) != own) {
                continue;
            }
            let since = if pod.ready { pod.changed } else { pod.created };
            let age = age_rank(api.now() - since);
            lasts_until = lasts_until.min(since + end_of_rank(age));
            let worth = Worth {
                is_bound: pod.node.is_some(),
                has_started: pod.started,
                is_ready: pod.ready,
                deletion_cost: api.template(pod.template).deletion_cost,
                siblings_on_its_node: Reverse(0),
                age,
                tie: tie.rank(api.pod_key(id)),
            };
            siblings.pods.push((worth, api.reference(id)));
        }
        let mut nodes: Vec<_> = nodes.into_values().collect();
        for siblings in &mut nodes {
            siblings
                .pods
                .sort_unstable_by_key(|(worth, _)| Reverse(*worth));
        }
        Ranking {
            nodes,
            active: state.active,
            lasts_until,
        }
    }

    pub fn still_holds(&self, workload: WorkloadId, api: &Client) -> bool {
        api.now() < self.lasts_until && api.workload(workload).active == self.active
    }

    /// The pods that one sync deletes, in order.
    pub fn take(&mut self, count: u32) -> Vec<PodRef> {
        let counts: Vec<_> = self.nodes.iter().map(|own| own.count).collect();
        let first_of = |node: usize, siblings: &Siblings| {
            let (mut worth, _) = *siblings.pods.last()?;
            worth.siblings_on_its_node = Reverse(counts[node]);
            Some(Reverse((worth, node)))
        };
        let nodes = self.nodes.iter().enumerate();
        let mut firsts: BinaryHeap<_> = nodes.filter_map(|(at, own)| first_of(at, own)).collect();
        let mut taken = Vec::new();
        while taken.len() < count as usize
            && let Some(Reverse((_, node))) = firsts.pop()
        {
            let siblings = &mut self.nodes[node];
            taken.extend(siblings.pods.pop().map(|(_, pod)| pod));
            siblings.count -= 1;
            firsts.extend(first_of(node, siblings));
        }
        self.active -= taken.len() as u32;
        taken
    }
}

/// Upstream compares the logarithms of ages in nanoseconds, so that like ages tie.
fn age_rank(age: Span) -> Option<u32> {
    age.as_micros().saturating_mul(1000).checked_ilog2()
}

/// No lower age has a higher rank than this.
fn end_of_rank(rank: Option<u32>) -> Span {
    Span::micros(rank.map_or(0, |rank| (2u64 << rank) / 1000) as i64)
}
