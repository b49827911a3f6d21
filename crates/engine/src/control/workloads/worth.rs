//! The order in which a workload gives up its pods: `ActivePodsWithRanks`, in
//! `pkg/controller/controller_utils.go`.
//!
//! A pod's rank falls with the number of its siblings on its node. That number is the same for all
//! the pods of a node, so their order among themselves does not hang on it. A long scale-down and a
//! rollout each keep that order from one sync to the next.

use std::cmp::Reverse;

use evictsim_model::{Revision, Span, Time};
use rustc_hash::FxHashMap;

use crate::kernel::chance::Purpose;
use crate::state::{Client, NodeId, PodId, WorkloadId};

/// Stands for the order of the pods' UIDs.
const LAST_TIE: Purpose = Purpose::named("scale-down tie");

/// Field order is upstream's: the least goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth {
    is_bound: bool,
    has_started: bool,
    is_ready: bool,
    deletion_cost: i32,
    siblings_on_its_node: Reverse<u32>,
    age: Option<u32>,
    tie: u64,
    pub pod: PodId,
}

impl Worth {
    /// With no siblings. Also tells until when its age has the same rank.
    pub fn of(id: PodId, api: &Client) -> (Worth, Time) {
        let pod = api.pod(id);
        let since = if pod.ready { pod.changed } else { pod.created };
        let age = age_rank(api.now() - since);
        let worth = Worth {
            is_bound: pod.node.is_some(),
            has_started: pod.started,
            is_ready: pod.ready,
            deletion_cost: api.template(pod.template).deletion_cost,
            siblings_on_its_node: Reverse(0),
            age,
            tie: api.chance.draw(LAST_TIE).rank(api.pod_key(id)),
            pod: id,
        };
        (worth, since + end_of_rank(age))
    }

    pub fn among(self, siblings: u32) -> Worth {
        Worth {
            siblings_on_its_node: Reverse(siblings),
            ..self
        }
    }
}

/// So many pods, in the order in which they go. With a `revision`, only its pods go, though all
/// count as their siblings.
pub fn least_worth_keeping(
    workload: WorkloadId,
    revision: Option<Revision>,
    count: u32,
    api: &Client,
) -> Vec<PodId> {
    let pods = api.workload(workload).pods.iter().copied();
    let active = pods.filter(|pod| api.pod(*pod).is_active());
    let mut siblings: FxHashMap<Option<NodeId>, u32> = FxHashMap::default();
    for pod in active.clone() {
        *siblings.entry(api.pod(pod).node).or_default() += 1;
    }
    let mut ranked: Vec<_> = active
        .filter(|pod| revision.is_none_or(|own| api.revision_of(*pod) == own))
        .map(|pod| Worth::of(pod, api).0.among(siblings[&api.pod(pod).node]))
        .collect();
    ranked.sort_unstable();
    ranked.truncate(count as usize);
    ranked.into_iter().map(|worth| worth.pod).collect()
}

/// Upstream compares the logarithms of ages in nanoseconds, so that like ages tie.
fn age_rank(age: Span) -> Option<u32> {
    age.as_micros().saturating_mul(1000).checked_ilog2()
}

/// No lower age has a higher rank than this.
fn end_of_rank(rank: Option<u32>) -> Span {
    Span::micros(rank.map_or(0, |rank| (2u64 << rank) / 1000) as i64)
}
