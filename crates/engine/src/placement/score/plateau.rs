//! A short cut for `ideal`, where pods of one size follow each other onto nodes that are alike.
//!
//! Very many nodes then share the best resource score of the whole cluster: they are its *plateau*.
//! Nearly every window has an ideal node among them, and those that it has are its winners, so no
//! score need be read. A pod mostly takes its node off the plateau. When no node is left on it, or
//! one rises above it, pods are placed in the usual way until it is worth looking for the next.

use super::in_window::InWindow;
use crate::kernel::threshold::threshold;
use crate::placement::bits::{BLOCK, Bits};
use crate::placement::catalog::Constraints;
use crate::placement::node_queries::QueryId;
use crate::placement::resources::RequestsId;
use crate::placement::sheet::{LatestChanges, OpenSheet};
use crate::placement::view::View;
use crate::placement::window::Scan;
use crate::state::NodeId;

/// Looking for a plateau takes a step for each block. So that this costs little even where it is in
/// vain, the nodes must first have changed once for each block, and at least so many times.
const FEWEST_CHANGES: usize = threshold(32, 2);

#[derive(Clone, Default)]
pub struct Plateau {
    /// It is never looked for.
    pub is_forgone: bool,
    /// Those of the last pod.
    terms: Terms,
    state: State,
    feasible: Bits,
    infeasible_count: u32,
    score: u8,
    slots: Bits,
    count: u32,
}

/// Each goes by the number of changes to nodes that there have been.
#[derive(Clone, Copy)]
enum State {
    UnknownUntil(u64),
    KnownAsOf(u64),
}

impl Default for State {
    fn default() -> State {
        State::UnknownUntil(0)
    }
}

/// All that a plateau hangs on, but the nodes' pods.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Terms {
    requests: RequestsId,
    admission: QueryId,
    /// Of the admitted slots. It changes with their order too.
    version: u32,
}

impl Terms {
    /// For a pod whose admission has been refreshed.
    #[inline(always)]
    pub fn of(constraints: &Constraints, view: &View) -> Terms {
        let admission = constraints.node.admission;
        Terms {
            requests: constraints.requests_id,
            admission,
            version: view.queries[admission].version,
        }
    }
}

impl Plateau {
    /// For each pod that can have any admitted node on which it fits. Tells whether it is known.
    #[inline(always)]
    pub fn keep_up(&mut self, terms: Terms, admitted: &Bits, sheet: &mut OpenSheet) -> bool {
        let LatestChanges { count, last_slot } = sheet.latest_changes();
        let has_same_terms = std::mem::replace(&mut self.terms, terms) == terms;
        match self.state {
            _ if !has_same_terms => self.forget(sheet),
            State::UnknownUntil(due) if count < due => {}
            State::UnknownUntil(_) => self.look_for(admitted, sheet),
            State::KnownAsOf(seen) if count == seen => {}
            State::KnownAsOf(seen) if count == seen + 1 && admitted.has(last_slot) => {
                self.follow(last_slot, sheet.node_at(last_slot), sheet);
            }
            State::KnownAsOf(_) => self.forget(sheet),
        }
        self.is_known()
    }

    #[inline(always)]
    pub fn is_known(&self) -> bool {
        matches!(self.state, State::KnownAsOf(_))
    }

    /// How many pods are best placed without it, after one that it did not serve.
    pub fn pods_to_wait(&self, sheet: &OpenSheet) -> usize {
        match self.state {
            State::UnknownUntil(due) => due.saturating_sub(sheet.latest_changes().count) as usize,
            State::KnownAsOf(_) => 1,
        }
    }

    /// Takes in the one change that it has missed, which was at this admitted slot.
    #[inline(always)]
    pub fn follow(&mut self, slot: usize, node: NodeId, sheet: &mut OpenSheet) {
        self.state = State::KnownAsOf(sheet.latest_changes().count);
        match sheet.score_of(node) {
            Some(score) if score < self.score && self.slots.has(slot) => {
                self.slots.set(slot, false);
                self.count -= 1;
            }
            Some(score) if score > self.score => return self.forget(sheet),
            score => self.classify_again(slot, score),
        }
        if self.count == 0 {
            self.forget(sheet);
        }
    }

    /// Says anew whether a slot is feasible, and whether it is on the plateau.
    #[inline(never)]
    fn classify_again(&mut self, slot: usize, score: Option<u8>) {
        self.infeasible_count += u32::from(self.feasible.has(slot));
        self.infeasible_count -= u32::from(score.is_some());
        self.feasible.set(slot, score.is_some());
        self.count -= u32::from(self.slots.has(slot));
        self.count += u32::from(score == Some(self.score));
        self.slots.set(slot, score == Some(self.score));
    }

    /// Its part of a scan's window, less the `shunned` slots. `None` if the window is not full.
    #[inline(always)]
    pub fn in_window<'a>(
        &'a self,
        scan: Scan,
        slot_count: usize,
        shunned: &'a [u64],
    ) -> Option<InWindow<'a>> {
        let last = if self.infeasible_count > 0 {
            self.feasible.nth_slot_from(scan.start, scan.wanted - 1)?
        } else {
            let last = scan.start + scan.wanted as usize - 1;
            last.checked_sub(slot_count).unwrap_or(last)
        };
        Some(InWindow::new(self.slots.words(), shunned, scan.start, last))
    }

    #[inline(always)]
    fn forget(&mut self, sheet: &OpenSheet) {
        let wait = (sheet.slot_count() / BLOCK).max(FEWEST_CHANGES);
        self.state = State::UnknownUntil(sheet.latest_changes().count + wait as u64);
    }

    #[inline(never)]
    fn look_for(&mut self, admitted: &Bits, sheet: &mut OpenSheet) {
        if self.is_forgone {
            return self.forget(sheet);
        }
        self.state = State::KnownAsOf(sheet.latest_changes().count);
        self.feasible.copy_from(admitted);
        sheet.narrow(&mut self.feasible);
        self.infeasible_count = sheet.slot_count() as u32 - self.feasible.count();
        self.slots.copy_from(&self.feasible);
        self.score = 0;
        let (mut blocks, mut first_block) = (sheet.blocks(), 0);
        let words = self.slots.words_mut();
        for (block, word) in words.iter_mut().enumerate().filter(|(_, own)| **own != 0) {
            let best = blocks.get(block).best_again(*word);
            if best.score > self.score {
                (self.score, first_block) = (best.score, block);
            }
            *word = if best.score == self.score {
                best.slots
            } else {
                0
            };
        }
        words[..first_block].fill(0);
        self.count = self.slots.count();
        // With fewer than one to a block, many windows would have none.
        if (self.count as usize) < admitted.words().len() {
            self.forget(sheet);
        }
    }
}
