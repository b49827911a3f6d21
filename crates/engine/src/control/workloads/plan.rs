//! The writes of one sync, and the worker that sends them.

use std::collections::VecDeque;
use std::mem::discriminant;

use crate::state::{NodeId, PodRef, TemplateId, WorkloadId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write {
    Create {
        slot: u32,
    },
    CreateOn(NodeId),
    /// For one ReplicaSet of several.
    CreateOf(TemplateId),
    Delete(PodRef),
    RemoveFinalizer(PodRef),
}

impl Write {
    /// For a workload whose pods are interchangeable.
    pub const CREATE_ANY: Write = Write::Create { slot: 0 };
}

pub type Plan = VecDeque<Write>;

#[derive(Clone, Default)]
pub struct Worker {
    pub workload: WorkloadId,
    pub plan: Plan,
    /// It writes the workload's status when the plan is done.
    pub owes_status: bool,
    /// Writes at the front of the plan that are waiting for the budget.
    pub in_flight: usize,
    creations_in_next_batch: usize,
}

impl Worker {
    #[inline]
    pub fn begin(&mut self, workload: WorkloadId) {
        self.workload = workload;
        self.creations_in_next_batch = 1;
    }

    /// How many writes go out together next, if there are any.
    ///
    /// Creations go in batches of 1, 2, 4 and so on, as `slowStartBatch` upstream sends them. Other
    /// writes of one kind all go at once.
    #[inline]
    pub fn next_batch(&mut self) -> Option<usize> {
        let first = self.plan.front()?;
        let mut most = usize::MAX;
        if matches!(
            first,
            Write::Create { .. } | Write::CreateOn(_) | Write::CreateOf(_)
        ) {
            most = self.creations_in_next_batch;
            self.creations_in_next_batch *= 2;
        }
        if self.plan.len() == 1 {
            return Some(1);
        }
        let writes = self.plan.iter().take(most);
        let alike = writes.take_while(|write| discriminant(*write) == discriminant(first));
        Some(alike.count())
    }
}
