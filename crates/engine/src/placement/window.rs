//! The scan for feasible nodes. Like `findNodesThatPassFilters` upstream, it starts where the last
//! one ended, and stops when it has enough. It takes a block of 64 slots at a step.

use std::ops::ControlFlow;

use super::bits::{BLOCK, nth_one};
use super::capacity::OpenSheet;
use super::score_block::{Best, ScoreBlock};

/// The feasible slots that a scan found, in the order in which it met them.
#[derive(Clone, Default)]
pub struct Window {
    pub words: Vec<Word>,
    pub found: u32,
    /// No slot in it has a higher resource score.
    pub ceiling: u8,
}

/// The window's part of one block.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub block: usize,
    pub feasible: u64,
    /// The best in resources of the whole block, feasible or not.
    pub top: Best,
    /// For the scorers: the feasible slots that stand out from their zone, as by holding a sibling.
    pub special: u64,
    /// Of those, the ones that hold exactly one sibling.
    pub with_one_sibling: u64,
}

impl Window {
    /// Looks for `wanted` slots among `candidates` on which the sheet's requests fit. Gives the
    /// last of them, if it found so many.
    #[inline]
    pub fn scan(
        &mut self,
        start: usize,
        wanted: u32,
        candidates: &[u64],
        sheet: &mut OpenSheet,
    ) -> Option<usize> {
        self.words.clear();
        let mut scan = Scan {
            words: &mut self.words,
            missing: wanted,
            ceiling: 0,
        };
        let last = scan.around_from(start, candidates, sheet).break_value();
        self.found = wanted - scan.missing;
        self.ceiling = scan.ceiling;
        last
    }
}

struct Scan<'a> {
    words: &'a mut Vec<Word>,
    missing: u32,
    ceiling: u8,
}

impl Scan<'_> {
    /// The first block comes twice: from the start on, and at the very end up to it.
    #[inline(always)]
    fn around_from(
        &mut self,
        start: usize,
        candidates: &[u64],
        sheet: &mut OpenSheet,
    ) -> ControlFlow<usize> {
        let first = start / BLOCK;
        let from_start = u64::MAX << (start % BLOCK);
        self.take_all(sheet, first, &[candidates[first] & from_start])?;
        self.take_all(sheet, first + 1, &candidates[first + 1..])?;
        self.take_all(sheet, 0, &candidates[..first])?;
        self.take_all(sheet, first, &[candidates[first] & !from_start])
    }

    #[inline(always)]
    fn take_all(
        &mut self,
        sheet: &mut OpenSheet,
        first: usize,
        among: &[u64],
    ) -> ControlFlow<usize> {
        sheet.visit(
            first,
            among,
            #[inline(always)]
            |block, scores, slots| self.take(block, scores, slots),
        )
    }

    /// Takes the feasible candidates of a block. Breaks off with the slot that makes enough.
    #[inline(always)]
    fn take(&mut self, block: usize, scores: &ScoreBlock, candidates: u64) -> ControlFlow<usize> {
        let feasible = candidates & scores.fits;
        // Without a popcount instruction, the common full word is worth telling apart.
        let count = match feasible {
            0 => return ControlFlow::Continue(()),
            u64::MAX => BLOCK as u32,
            _ => feasible.count_ones(),
        };
        if count < self.missing {
            self.missing -= count;
            self.keep(block, feasible, scores.top);
            return ControlFlow::Continue(());
        }
        let last = nth_one(feasible, self.missing - 1);
        self.missing = 0;
        self.keep(block, feasible & u64::MAX >> (BLOCK - 1 - last), scores.top);
        ControlFlow::Break(block * BLOCK + last)
    }

    #[inline(always)]
    fn keep(&mut self, block: usize, feasible: u64, top: Best) {
        self.ceiling = self.ceiling.max(top.score);
        self.words.push(Word {
            block,
            feasible,
            top,
            special: 0,
            with_one_sibling: 0,
        });
    }
}
