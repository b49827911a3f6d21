//! The nodes of one zone that wait for their NoExecute taints.
//!
//! Upstream's queue goes by time, but every pass stamps the waiting nodes anew in no fixed order,
//! so the next to be tainted is any of them alike. Here each node that joins draws an exponential
//! wait, on a clock that moves only when one is taken. Such a wait has no memory, so whenever a
//! node is taken all that are left are equally likely to be next, however long they have been
//! there. And the draw is the node's own, so no other outage can change the order.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::kernel::chance::Draw;
use crate::kernel::journal::EventId;
use crate::state::NodeId;

/// Ticks of the clock in the mean wait. It is large enough that waits do not tie.
const TICKS: f64 = (1u64 << 40) as f64;

#[derive(Clone, Debug, Default)]
pub struct TaintQueue {
    /// With the cause of each one's being here.
    by_turn: BTreeMap<(u128, NodeId), EventId>,
    turns: FxHashMap<NodeId, u128>,
    clock: u128,
}

impl TaintQueue {
    pub fn len(&self) -> usize {
        self.turns.len()
    }

    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    pub fn add(&mut self, node: NodeId, draw: Draw, cause: EventId) {
        let turn = self.clock + (draw.exponential() * TICKS) as u128;
        self.turns.insert(node, turn);
        self.by_turn.insert((turn, node), cause);
    }

    pub fn remove(&mut self, node: NodeId) {
        if let Some(turn) = self.turns.remove(&node) {
            self.by_turn.remove(&(turn, node));
        }
    }

    pub fn next(&self) -> Option<NodeId> {
        self.by_turn.keys().next().map(|(_, node)| *node)
    }

    pub fn take_next(&mut self) -> Option<(NodeId, EventId)> {
        let ((turn, node), cause) = self.by_turn.pop_first()?;
        self.turns.remove(&node);
        self.clock = turn;
        Some((node, cause))
    }
}

#[cfg(test)]
mod tests {
    use super::{EventId, NodeId, TaintQueue};
    use crate::kernel::chance::{Chance, Key, Purpose};

    #[test]
    fn a_newcomer_has_the_same_odds_as_a_node_that_has_long_waited() {
        let mut newcomer_was_next = 0u32;
        for seed in 0..4000 {
            let mut queue = TaintQueue::default();
            let add = |queue: &mut TaintQueue, row: u32| {
                let subject = Key::of("node").and(row);
                let draw = Chance::seeded(seed).draw_for(Purpose::named("test"), subject);
                queue.add(NodeId::at(row as usize), draw, EventId::NONE);
            };
            for row in 0..10 {
                add(&mut queue, row);
            }
            while queue.len() > 1 {
                queue.take_next();
            }
            add(&mut queue, 10);
            newcomer_was_next += u32::from(queue.take_next().unwrap().0 == NodeId::at(10));
        }
        // Four standard deviations.
        assert!(
            newcomer_was_next.abs_diff(2000) < 127,
            "{newcomer_was_next}"
        );
    }
}
