//! The pods of a Deployment in a rollout: how many each ReplicaSet has, and which go first. A set
//! is known by its revision.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use evictsim_model::{Revision, Time};
use rustc_hash::FxHashMap;

use super::worth::{Worth, least_worth_keeping};
use crate::control::digest::{Summary, Tally};
use crate::state::{Client, NodeId, PodId, WorkloadId};

/// It holds for one newest revision.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ranking {
    active: Tally<Revision>,
    nodes: FxHashMap<Option<NodeId>, Siblings>,
    /// The first pod of each set on each node, with its siblings counted.
    firsts: BTreeMap<Revision, BTreeMap<Worth, Option<NodeId>>>,
    /// Nodes whose pods are changing, and that are left out of `firsts` meanwhile.
    unsettled: BTreeSet<Option<NodeId>>,
}

/// The active pods on one node, or those on none.
#[derive(Clone, Debug, Default, PartialEq)]
struct Siblings {
    count: u32,
    ranked: BTreeMap<Revision, BTreeSet<Worth>>,
}

/// An active pod.
#[derive(Clone, Copy, PartialEq)]
pub struct Member {
    set: Revision,
    node: Option<NodeId>,
    /// `None` in the new set, which seldom shrinks, and whose ages keep changing rank.
    worth: Option<Worth>,
}

impl Ranking {
    pub fn active_in(&self, set: Revision) -> u32 {
        self.active.count(set)
    }

    /// As [`least_worth_keeping`].
    pub fn first(
        &self,
        workload: WorkloadId,
        set: Revision,
        count: u32,
        api: &Client,
    ) -> Vec<PodId> {
        let plainly = || least_worth_keeping(workload, Some(set), count, api);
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
    fn firsts(&self) -> impl Iterator<Item = (Revision, Worth)> {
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
        let ranked = api.is_outdated(id).then(|| Worth::of(id, api));
        let (worth, expiry) = ranked.unzip();
        let member = Member {
            set: api.revision_of(id),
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
