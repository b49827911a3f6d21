//! Counting and numbering the slots of a set that lie in a window, with no list made of them.

use std::ops::ControlFlow;

use crate::placement::bits::{BLOCK, Bits, nth_one};

/// Those of a set's slots from `first` to `last`, wrapping round, that are not shunned.
pub struct InWindow<'a> {
    slots: &'a [u64],
    shunned: &'a [u64],
    first: usize,
    pub last: usize,
}

impl<'a> InWindow<'a> {
    #[inline(always)]
    pub fn new(slots: &'a [u64], shunned: &'a [u64], first: usize, last: usize) -> InWindow<'a> {
        InWindow {
            slots,
            shunned: &shunned[..slots.len()],
            first,
            last,
        }
    }

    /// Here and below, an `among` of `None` is every slot.
    #[inline(always)]
    pub fn count_among(&self, among: Option<&Bits>) -> u32 {
        let mut count = 0;
        let _ = self.walk(
            among,
            #[inline(always)]
            |_, word| {
                count += word.count_ones();
                ControlFlow::Continue(())
            },
        );
        count
    }

    /// The slot that has `skipped` others before it. If there is none, they are all taken off that.
    #[inline(always)]
    pub fn nth_among(&self, among: Option<&Bits>, skipped: &mut u32) -> Option<usize> {
        let found = self.walk(
            among,
            #[inline(always)]
            |block, word| match skipped.checked_sub(word.count_ones()) {
                Some(rest) => {
                    *skipped = rest;
                    ControlFlow::Continue(())
                }
                None => ControlFlow::Break((block, word)),
            },
        );
        let (block, word) = found.break_value()?;
        Some(block * BLOCK + nth_one(word, *skipped))
    }

    #[inline(always)]
    fn word(&self, block: usize, among: Option<&[u64]>) -> u64 {
        self.slots[block] & among.map_or(u64::MAX, |own| own[block]) & !self.shunned[block]
    }

    /// Shows `meet` each block, with those of its slots that are `among` some.
    #[inline(always)]
    fn walk(
        &self,
        among: Option<&Bits>,
        mut meet: impl FnMut(usize, u64) -> ControlFlow<(usize, u64)>,
    ) -> ControlFlow<(usize, u64)> {
        let among = among.map(|own| &own.words()[..self.slots.len()]);
        let (mut block, last_block) = (self.first / BLOCK, self.last / BLOCK);
        let mut word = self.word(block, among) & u64::MAX << (self.first % BLOCK);
        if self.last < self.first {
            while block + 1 < self.slots.len() {
                meet(block, word)?;
                block += 1;
                word = self.word(block, among);
            }
            meet(block, word)?;
            (block, word) = (0, self.word(0, among));
        }
        assert!(last_block < self.slots.len());
        while block < last_block {
            meet(block, word)?;
            block += 1;
            word = self.word(block, among);
        }
        meet(block, word & u64::MAX >> (BLOCK - 1 - self.last % BLOCK))
    }
}
