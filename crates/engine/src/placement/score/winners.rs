//! The slots that have the best total so far, and the choice among them.

use std::hint::select_unpredictable;

use crate::kernel::chance::{Draw, Key};
use crate::placement::bits::{BLOCK, Bits, nth_one, slots_in};
use crate::placement::node_order::NodeOrder;
use crate::placement::score_block::{Best, ScoreBlock};

#[derive(Clone, Default)]
pub struct Winners {
    pub total: u32,
    pub count: u32,
    /// Of which the first `length` are in use.
    room: Vec<WinnersInBlock>,
    length: usize,
}

#[derive(Clone, Copy, Default)]
struct WinnersInBlock {
    block: usize,
    slots: u64,
}

/// A series of offers. It works on copies of the winners' figures, which then stay in registers.
pub struct Contest<'a> {
    total: u32,
    count: u32,
    length: usize,
    room: &'a mut [WinnersInBlock],
    figures: (&'a mut u32, &'a mut u32, &'a mut usize),
}

/// Keeps a branch a branch, where the compiler would rather work out both sides.
#[cold]
#[inline(always)]
fn seldom() {}

impl Contest<'_> {
    /// Some slots of one block have this total.
    #[inline(always)]
    pub fn offer(&mut self, total: u32, block: usize, slots: u64) {
        if total > self.total {
            seldom();
            (self.total, self.count, self.length) = (total, 0, 0);
        }
        if total == self.total {
            self.add_equals(block, slots);
        }
    }

    #[inline(always)]
    pub fn total(&self) -> u32 {
        self.total
    }

    /// These slots of one block, if any, have the best total so far.
    #[inline(always)]
    pub fn add_equals(&mut self, block: usize, slots: u64) {
        self.room[self.length] = WinnersInBlock { block, slots };
        self.length += 1;
        self.count += slots.count_ones();
    }

    /// Offers the best in resources of some slots of a block, which all have `rest` besides.
    #[inline(always)]
    pub fn offer_best<'s>(
        &mut self,
        rest: u32,
        block: usize,
        top: Best,
        slots: impl FnOnce() -> u64,
        scores: impl FnOnce() -> &'s ScoreBlock,
    ) {
        let ceiling = rest + u32::from(top.score);
        if ceiling < self.total {
            return;
        }
        let slots = slots();
        if slots & top.slots != 0 {
            self.offer(ceiling, block, slots & top.slots);
        } else if slots != 0 && ceiling > self.total {
            let best = scores().best(slots);
            self.offer(rest + u32::from(best.score), block, best.slots);
        }
    }

    #[inline(always)]
    pub fn end(self) {
        let (total, count, length) = self.figures;
        (*total, *count, *length) = (self.total, self.count, self.length);
    }
}

/// How one of several winners is chosen.
#[derive(Clone, Copy)]
pub enum TieBreak {
    /// The first that a scan from this slot met.
    FirstFrom(usize),
    /// A window that is whole holds every node on which the pod fits. Then nothing that other pods
    /// have done has any bearing on it but where it starts, so a tie goes by the nodes' names.
    ByName(Draw),
    /// In a partial window that would cost much and gain nothing.
    ByNumber(Draw),
}

impl Winners {
    #[inline(always)]
    pub fn clear(&mut self) {
        (self.total, self.count, self.length) = (0, 0, 0);
    }

    /// For no more than `most` offers.
    #[inline(always)]
    pub fn contest(&mut self, most: usize) -> Contest<'_> {
        if self.room.len() < self.length + most {
            self.room
                .resize(self.length + most, WinnersInBlock::default());
        }
        Contest {
            total: self.total,
            count: self.count,
            length: self.length,
            room: &mut self.room,
            figures: (&mut self.total, &mut self.count, &mut self.length),
        }
    }

    /// A contest of one offer.
    #[inline(always)]
    pub fn offer(&mut self, total: u32, block: usize, slots: u64) {
        let mut contest = self.contest(1);
        contest.offer(total, block, slots);
        contest.end();
    }

    /// They are numbered a group at a time, and within each as they were offered.
    #[inline(always)]
    pub fn choose<'g>(
        &self,
        tie_break: TieBreak,
        groups: impl Iterator<Item = &'g Bits>,
        order: &NodeOrder,
    ) -> Option<usize> {
        match tie_break {
            TieBreak::FirstFrom(start) => self.first_from(start),
            TieBreak::ByName(draw) => Some(self.least(draw, &order.key_at)),
            TieBreak::ByNumber(draw) => self.nth(draw.below(self.count), groups),
        }
    }

    #[inline(always)]
    fn sets(&self) -> &[WinnersInBlock] {
        &self.room[..self.length]
    }

    #[inline(always)]
    fn nth<'g>(&self, mut number: u32, groups: impl Iterator<Item = &'g Bits>) -> Option<usize> {
        for group in groups {
            for set in self.sets() {
                let slots = set.slots & group.words()[set.block];
                match number.checked_sub(slots.count_ones()) {
                    Some(rest) => number = rest,
                    None => return Some(set.block * BLOCK + nth_one(slots, number)),
                }
            }
        }
        None
    }

    /// The winner whose key has the least rank.
    #[inline(always)]
    fn least(&self, draw: Draw, key_at: &[Key]) -> usize {
        let (mut least, mut winner) = (u64::MAX, 0);
        for set in self.sets() {
            let keys = &key_at.as_chunks::<BLOCK>().0[set.block];
            let (before, mut best) = (least, 0);
            for bit in slots_in(0, set.slots) {
                let own = draw.rank(keys[bit]);
                best = select_unpredictable(own < least, bit, best);
                least = least.min(own);
            }
            winner = select_unpredictable(least < before, set.block * BLOCK + best, winner);
        }
        winner
    }

    #[inline(always)]
    fn first_from(&self, start: usize) -> Option<usize> {
        let firsts = self.sets().iter();
        let firsts = firsts.filter_map(|set| slots_in(set.block, set.slots).next());
        firsts.min_by_key(|slot| slot.wrapping_sub(start))
    }
}
