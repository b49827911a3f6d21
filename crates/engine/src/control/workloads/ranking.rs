//! The order in which a workload gives up its pods: `ActivePodsWithRanks`, in
//! `pkg/controller/controller_utils.go`.
//!
//! A pod's rank falls with the number of its siblings on its node. That number is the same for all
//! the pods of a node, so their order among themselves does not hang on it. A [`Ranking`] keeps
//! that order, and the nodes in the order of their first pods, for a workload that gives up pods
//! over many syncs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use evictsim_model::{Revision, Span, Time};
use rustc_hash::FxHashMap;

use crate::control::digest::{Summary, Tally};
use crate::kernel::chance::Purpose;
use crate::state::{Client, NodeId, PodId, WorkloadId};

/// Stands for the order of the pods' UIDs.
const LAST_TIE: Purpose = Purpose::named("scale-down tie");

/// One ReplicaSet of a Deployment in a rollout, or else the whole workload.
pub type Set = Option<Revision>;

/// Field order is upstream's: the least goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    /// A bit each for being bound, having started and being Ready, from the highest down.
    progress: u8,
    deletion_cost: i32,
    siblings_on_its_node: Reverse<u32>,
    age: Option<u32>,
    tie: u64,
    pod: PodId,
}

impl Worth {
    /// With no siblings. Also tells until when its age has the same rank.
    fn of(id: PodId, api: &Client) -> (Worth, Time) {
        let pod = api.pod(id);
        let since = if pod.ready { pod.changed } else { pod.created };
        let age = age_rank(api.now() - since);
        let progress = [pod.node.is_some(), pod.started, pod.ready];
        let worth = Worth {
            progress: progress
                .into_iter()
                .fold(0, |bits, is_so| bits << 1 | u8::from(is_so)),
            deletion_cost: api.template(pod.template).deletion_cost,
            siblings_on_its_node: Reverse(0),
            age,
            tie: api.chance.draw(LAST_TIE).rank(api.pod_key(id)),
            pod: id,
        };
        (worth, since + end_of_rank(age))
    }

    fn among(self, siblings: u32) -> Worth {
        Worth {
            siblings_on_its_node: Reverse(siblings),
            ..self
        }
    }
}

/// So many pods of a set, in the order in which they go. Those of all sets count as siblings.
pub fn least_worth_keeping(workload: WorkloadId, set: Set, count: u32, api: &Client) -> Vec<PodId> {
    let pods = api.workload(workload).pods.iter().copied();
    let active = pods.filter(|pod| api.pod(*pod).is_active());
    let mut siblings: FxHashMap<Option<NodeId>, u32> = FxHashMap::default();
    for pod in active.clone() {
        *siblings.entry(api.pod(pod).node).or_default() += 1;
    }
    let mut ranked: Vec<_> = active
        .filter(|pod| set.is_none_or(|revision| api.revision_of(*pod) == revision))
        .map(|pod| Worth::of(pod, api).0.among(siblings[&api.pod(pod).node]))
        .collect();
    ranked.sort_unstable();
    ranked.truncate(count as usize);
    ranked.into_iter().map(|worth| worth.pod).collect()
}

/// It holds until a rollout begins or ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ranking {
    active: Tally<Set>,
    nodes: FxHashMap<Option<NodeId>, Siblings>,
    /// The first pod of each set on each node, with its siblings counted.
    firsts: BTreeMap<Set, BTreeMap<Worth, Option<NodeId>>>,
    /// Nodes whose pods are changing, and that are left out of `firsts` meanwhile.
    unsettled: BTreeSet<Option<NodeId>>,
}

/// The active pods on one node, or those on none.
#[derive(Clone, Debug, Default, PartialEq)]
struct Siblings {
    count: u32,
    ranked: BTreeMap<Set, BTreeSet<Worth>>,
}

/// An active pod.
#[derive(Clone, Copy, PartialEq)]
pub struct Member {
    set: Set,
    node: Option<NodeId>,
    /// `None` in a rollout's new set, which seldom shrinks, and whose ages keep changing rank.
    worth: Option<Worth>,
}

impl Ranking {
    pub fn active_in(&self, set: Set) -> u32 {
        self.active.count(set)
    }

    /// As [`least_worth_keeping`].
    pub fn first(&self, workload: WorkloadId, set: Set, count: u32, api: &Client) -> Vec<PodId> {
        let plainly = || least_worth_keeping(workload, set, count, api);
        let Some(firsts) = self.firsts.get(&set) else {
            return plainly();
        };
        let firsts = firsts.iter().take(count as usize);
        let mut heads: BinaryHeap<_> = firsts.map(|(own, node)| Reverse((*own, node))).collect();
        let mut taken = Vec::new();
        while taken.len() < count as usize
            && let Some(Reverse((worth, node))) = heads.pop()
        {
            taken.push(worth.pod);
            let siblings = &self.nodes[node];
            let next = siblings.ranked[&set].range(worth.among(0)..).nth(1);
            heads.extend(next.map(|next| Reverse((next.among(siblings.count), node))));
        }
        debug_assert_eq!(taken, plainly());
        taken
    }

    fn unsettle(&mut self, node: Option<NodeId>) -> &mut Siblings {
        let siblings = self.nodes.entry(node).or_default();
        if self.unsettled.insert(node) {
            for (set, worth) in siblings.firsts() {
                self.firsts.entry(set).or_default().remove(&worth);
            }
        }
        siblings
    }
}

impl Siblings {
    fn firsts(&self) -> impl Iterator<Item = (Set, Worth)> {
        let sets = self.ranked.iter();
        sets.filter_map(|(set, pods)| Some((*set, pods.first()?.among(self.count))))
    }
}

impl Summary for Ranking {
    type Reading = Option<Member>;

    fn read(id: PodId, api: &Client) -> (Option<Member>, Time) {
        let pod = api.pod(id);
        if !pod.is_active() {
            return (None, Time::NEVER);
        }
        let is_rolling = api.workload(pod.workload).rollout.is_some();
        let ranked = (!is_rolling || api.is_outdated(id)).then(|| Worth::of(id, api));
        let (worth, expiry) = ranked.unzip();
        let member = Member {
            set: is_rolling.then(|| api.revision_of(id)),
            node: pod.node,
            worth,
        };
        (Some(member), expiry.unwrap_or(Time::NEVER))
    }

    fn add(&mut self, reading: Option<Member>) {
        let Some(Member { set, node, worth }) = reading else {
            return;
        };
        self.active.add(set);
        let siblings = self.unsettle(node);
        siblings.count += 1;
        if let Some(worth) = worth {
            siblings.ranked.entry(set).or_default().insert(worth);
        }
    }

    fn remove(&mut self, reading: Option<Member>) {
        let Some(Member { set, node, worth }) = reading else {
            return;
        };
        self.active.remove(set);
        let siblings = self.unsettle(node);
        siblings.count -= 1;
        if let Some(worth) = worth {
            siblings.ranked.entry(set).or_default().remove(&worth);
        }
    }

    fn settle(&mut self) {
        while let Some(node) = self.unsettled.pop_first() {
            let siblings = self.nodes.entry(node).or_default();
            siblings.ranked.retain(|_, pods| !pods.is_empty());
            for (set, worth) in siblings.firsts() {
                self.firsts.entry(set).or_default().insert(worth, node);
            }
            if siblings.count == 0 {
                self.nodes.remove(&node);
            }
        }
        self.firsts.retain(|_, firsts| !firsts.is_empty());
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
