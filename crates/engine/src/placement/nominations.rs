//! The nodes that are kept for pods which have preempted.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::state::{NodeId, PodId};

#[derive(Clone, Default)]
pub struct Nominations {
    node_of: FxHashMap<PodId, NodeId>,
    nominees: FxHashMap<NodeId, SmallVec<[PodId; 2]>>,
}

impl Nominations {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.node_of.is_empty()
    }

    #[inline]
    pub fn node_of(&self, pod: PodId) -> Option<NodeId> {
        self.node_of.get(&pod).copied()
    }

    #[inline]
    pub fn nominees_of(&self, node: NodeId) -> &[PodId] {
        self.nominees.get(&node).map_or(&[], |pods| pods)
    }

    pub(super) fn add(&mut self, pod: PodId, node: NodeId) {
        self.node_of.insert(pod, node);
        self.nominees.entry(node).or_default().push(pod);
    }

    /// Gives the node that was kept for the pod.
    pub(super) fn remove(&mut self, pod: PodId) -> Option<NodeId> {
        let node = self.node_of.remove(&pod)?;
        let nominees = self.nominees.get_mut(&node)?;
        nominees.retain(|other| *other != pod);
        if nominees.is_empty() {
            self.nominees.remove(&node);
        }
        Some(node)
    }
}
