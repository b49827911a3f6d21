//! The scan for feasible nodes. Like `findNodesThatPassFilters` upstream, it starts where the last
//! one ended, and stops when it has enough. It takes a block of 64 slots at a step.

use multiversion::multiversion;

use super::bits::{BLOCK, nth_one};
use super::score_block::{Best, ScoreBlock};
use super::sheet::{FreshBlocks, OpenSheet};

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

/// Where a scan starts, and how many feasible slots are enough.
#[derive(Clone, Copy)]
pub struct Scan {
    pub start: usize,
    pub wanted: u32,
}

/// How far a scan came.
pub struct Reach {
    found: u32,
    /// The slot that made enough, if any did.
    pub last: Option<usize>,
}

/// Fills the window with slots among `candidates` on which the sheet's requests fit. Gives the last
/// of them, if it found enough.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
pub fn fill(
    window: &mut Window,
    scan: Scan,
    candidates: &[u64],
    sheet: &mut OpenSheet,
) -> Option<usize> {
    let blocks = sheet.blocks();
    if window.room.len() <= blocks.len() {
        window.room.resize(blocks.len() + 1, Word::default());
    }
    let (room, candidates) = (&mut window.room[..], &candidates[..blocks.len()]);
    let (mut length, mut ceiling) = (0, 0);
    let reach = walk(
        scan,
        |block| candidates[block],
        blocks,
        #[inline(always)]
        |block, feasible, scores| {
            room[length] = Word {
                block,
                feasible,
                top: scores.top,
                special: 0,
            };
            length += 1;
            ceiling = ceiling.max(scores.top.score);
        },
    );
    (window.length, window.found, window.ceiling) = (length, reach.found, ceiling);
    reach.last
}

/// Shows `meet` each block of the window that has feasible slots, with those and its scores.
#[inline(always)]
pub fn walk(
    Scan { start, wanted }: Scan,
    candidates: impl Fn(usize) -> u64,
    mut blocks: FreshBlocks,
    mut meet: impl FnMut(usize, u64, &mut ScoreBlock),
) -> Reach {
    let (first, from_start) = (start / BLOCK, u64::MAX << (start % BLOCK));
    let (mut next, mut end, mut within) = (first, blocks.len(), from_start);
    let mut has_wrapped = false;
    let mut missing = wanted;
    loop {
        for block in next..end.min(blocks.len()) {
            let slots = candidates(block) & std::mem::replace(&mut within, u64::MAX);
            if slots == 0 {
                continue;
            }
            let scores = blocks.get(block);
            let feasible = slots & scores.fits;
            if feasible.count_ones() >= missing {
                let last = nth_one(feasible, missing - 1);
                meet(block, feasible & u64::MAX >> (BLOCK - 1 - last), scores);
                let (found, last) = (wanted, Some(block * BLOCK + last));
                return Reach { found, last };
            }
            if feasible != 0 {
                missing -= feasible.count_ones();
                meet(block, feasible, scores);
            }
        }
        // The first block comes twice: from the start on, and at the very end up to it.
        if !std::mem::replace(&mut has_wrapped, true) {
            (next, end) = (0, first);
        } else if end == first {
            (next, end, within) = (first, first + 1, !from_start);
        } else {
            let (found, last) = (wanted - missing, None);
            return Reach { found, last };
        }
    }
}
