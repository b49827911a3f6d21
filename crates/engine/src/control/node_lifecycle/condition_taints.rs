//! The NoSchedule taints that mirror a node's conditions. They have no rate limit.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::task::{Activity, Task, WorkerId};
use super::workers::Workers;
use crate::component::Control;
use crate::kernel::journal::EventId;
use crate::state::NodeId;

#[derive(Clone, Default)]
pub struct ConditionTaints {
    waiting: VecDeque<(NodeId, EventId)>,
    in_hand: FxHashMap<WorkerId, NodeId>,
    /// The nodes that are waiting or in hand.
    taken_on: FxHashSet<NodeId>,
}

impl ConditionTaints {
    /// Has a worker see to a node, if its taints and its conditions differ.
    pub fn check(&mut self, id: NodeId, workers: &mut Workers, cx: &mut Control<Task>) {
        let node = cx.api.node(id);
        let is_out_of_step = node.registered
            && (node.missing_condition_taints().next().is_some()
                || node.outdated_condition_taints().next().is_some());
        if is_out_of_step && self.taken_on.insert(id) {
            self.waiting.push_back((id, cx.cause()));
            workers.wake(Activity::ConditionTaints, cx);
        }
    }

    /// Gives an idle worker the writes for the next node, and tells whether there was one.
    pub fn plan(
        &mut self,
        worker: WorkerId,
        workers: &mut Workers,
        cx: &mut Control<Task>,
    ) -> bool {
        // The node that it has just seen to may have changed again meanwhile.
        if let Some(done) = self.in_hand.remove(&worker) {
            self.taken_on.remove(&done);
            self.check(done, workers, cx);
        }
        let Some((id, cause)) = self.waiting.pop_front() else {
            return false;
        };
        self.in_hand.insert(worker, id);
        let node = cx.api.node(id);
        let worker = &mut workers[worker];
        worker.cause = cause;
        for taint in node.missing_condition_taints() {
            worker.add_taint(id, taint);
        }
        for taint in node.outdated_condition_taints() {
            worker.remove_taint(id, taint);
        }
        true
    }
}
