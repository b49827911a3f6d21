//! The rows that are about to be needed. It bears on speed alone.
//!
//! In a large outage, work waits in long queues, and what it is about has left the cache when
//! its turn comes. So whoever has such a queue says what is next in it. The loop shows that
//! [`Outlook`] to all who have rows for those things, and they read them ahead.

use crate::state::ids::{NodeId, PodId, WorkloadId};

/// Something that is soon to happen.
#[derive(Clone, Copy, Debug)]
pub enum Upcoming {
    /// The pod is read, and no more.
    Look(PodId),
    /// Its readiness changes, or its containers start or stop.
    Status(PodId),
    Binding(PodId, NodeId),
    /// It is deleted or removed.
    Loss(PodId),
    /// The workload's controller looks at it, and may make a pod.
    Sync(WorkloadId),
}

#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// All that will change, and the rows that new pods are likely to get.
    pub pods: Vec<PodId>,
    pub workloads: Vec<WorkloadId>,
    /// Those of the pods that are on their way out.
    pub leaving: Vec<PodId>,
    /// The nodes that will gain a pod.
    pub receiving: Vec<NodeId>,
    /// The workloads that may make one, besides those that are losing one.
    pub growing: Vec<WorkloadId>,
}

impl Outlook {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.pods.is_empty() && self.workloads.is_empty()
    }

    pub(in crate::state) fn clear(&mut self) {
        self.pods.clear();
        self.workloads.clear();
        self.leaving.clear();
        self.receiving.clear();
        self.growing.clear();
    }
}
