//! The scan for feasible nodes. Like `findNodesThatPassFilters` upstream, it starts where the last
//! one ended, and stops when it has enough. It takes a block of 64 slots at a step.

use std::iter::zip;
use std::ops::{ControlFlow, Range};

use multiversion::multiversion;

use super::bits::{BLOCK, nth_one};
use super::capacity::OpenSheet;
use super::score_block::Best;

/// The feasible slots that a scan found, in the order in which it met them.
#[derive(Clone, Default)]
pub struct Window {
    /// Room for the longest scan, of which this one has filled `length`.
    room: Vec<Word>,
    length: usize,
    pub found: u32,
    /// No slot in it has a higher resource score.
    pub ceiling: u8,
}

/// The window's part of one block.
#[derive(Clone, Copy, Debug, Default)]
pub struct Word {
    pub block: usize,
    pub feasible: u64,
    /// The best in resources of the whole block, feasible or not.
    pub top: Best,
    /// For the scorers: the feasible slots that stand out from their zone, as by holding a sibling.
    pub special: u64,
}

impl Word {
    #[inline(always)]
    fn of(block: usize, feasible: u64, top: Best) -> Word {
        Word {
            block,
            feasible,
            top,
            special: 0,
        }
    }
}

impl Window {
    #[inline(always)]
    pub fn words(&self) -> &[Word] {
        &self.room[..self.length]
    }

    #[inline(always)]
    pub fn words_mut(&mut self) -> &mut [Word] {
        &mut self.room[..self.length]
    }
}

/// Looks for `wanted` slots among `candidates` on which the sheet's requests fit. Gives the last of
/// them, if it found so many.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
pub fn scan(
    window: &mut Window,
    start: usize,
    wanted: u32,
    candidates: &[u64],
    sheet: &mut OpenSheet,
) -> Option<usize> {
    if window.room.len() <= candidates.len() {
        window.room.resize(candidates.len() + 1, Word::default());
    }
    let mut scan = Scan {
        room: &mut window.room,
        length: 0,
        missing: wanted,
        ceiling: 0,
    };
    let last = scan.around_from(start, candidates, sheet).break_value();
    (window.length, window.found, window.ceiling) =
        (scan.length, wanted - scan.missing, scan.ceiling);
    last
}

/// Each step breaks off with the slot that makes enough.
struct Scan<'a> {
    room: &'a mut [Word],
    length: usize,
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
        let (first, from_start) = (start / BLOCK, u64::MAX << (start % BLOCK));
        self.take(first, candidates[first] & from_start, sheet)?;
        for mut blocks in [first + 1..candidates.len(), 0..first] {
            loop {
                blocks.start = self.take_plain(blocks.clone(), candidates, sheet);
                let Some(block) = blocks.next() else { break };
                self.take(block, candidates[block], sheet)?;
            }
        }
        self.take(first, candidates[first] & !from_start, sheet)
    }

    /// Takes blocks for as long as they are up to date and leave it short, and tells the next. With
    /// no call in it, this loop keeps all that it needs in registers.
    #[inline(always)]
    fn take_plain(&mut self, blocks: Range<usize>, candidates: &[u64], sheet: &OpenSheet) -> usize {
        let mut block = blocks.start;
        for (slots, scores) in zip(&candidates[blocks.clone()], sheet.if_fresh(blocks)) {
            if *slots != 0 {
                let Some(scores) = scores else { break };
                let feasible = slots & scores.fits;
                if feasible.count_ones() >= self.missing {
                    break;
                }
                self.keep(block, feasible, scores.top);
            }
            block += 1;
        }
        block
    }

    #[inline(always)]
    fn take(&mut self, block: usize, candidates: u64, sheet: &mut OpenSheet) -> ControlFlow<usize> {
        if candidates == 0 {
            return ControlFlow::Continue(());
        }
        let scores = sheet.fresh(block);
        let feasible = candidates & scores.fits;
        if feasible.count_ones() < self.missing {
            self.keep(block, feasible, scores.top);
            return ControlFlow::Continue(());
        }
        let last = nth_one(feasible, self.missing - 1);
        self.keep(block, feasible & u64::MAX >> (BLOCK - 1 - last), scores.top);
        ControlFlow::Break(block * BLOCK + last)
    }

    #[inline(always)]
    fn keep(&mut self, block: usize, feasible: u64, top: Best) {
        if feasible != 0 {
            self.room[self.length] = Word::of(block, feasible, top);
            self.length += 1;
            self.missing -= feasible.count_ones();
            self.ceiling = self.ceiling.max(top.score);
        }
    }
}
