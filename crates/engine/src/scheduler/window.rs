//! The scan for feasible nodes. Like the real one it starts where the last ended, and stops when it has enough.

use super::bits::{nth_one, ones};
use super::placer::{Placer, View};
use crate::cluster::Cluster;

/// The feasible slots that were found, in the order of the scan.
#[derive(Clone, Default)]
pub struct Window {
    pub words: Vec<Word>,
    pub found: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub block: usize,
    pub feasible: u64,
    /// The slots that are scored one by one.
    pub singles: u64,
    /// The slots with the best total.
    pub best: u64,
}

impl Word {
    #[inline]
    pub fn first_of(&self, slots: u64) -> usize {
        self.block * 64 + slots.trailing_zeros() as usize
    }
}

impl Window {
    pub fn first_slot(&self) -> usize {
        self.words[0].first_of(self.words[0].feasible)
    }

    /// The best slot that has `skipped` others before it.
    pub fn tied_slot(&self, mut skipped: u32) -> usize {
        for word in self.words.iter().filter(|word| word.best != 0) {
            match skipped.checked_sub(word.best.count_ones()) {
                Some(rest) => skipped = rest,
                None => return word.block * 64 + nth_one(word.best, skipped),
            }
        }
        unreachable!("the draw is below the number of ties")
    }
}

impl Placer {
    /// Fills the window with up to `wanted` slots, and tells how many it found.
    pub fn scan(&mut self, wanted: usize, cluster: &Cluster) -> u32 {
        self.window.words.clear();
        self.window.found = 0;
        let slots = self.layout.len();
        if slots == 0 {
            return 0;
        }
        let admits = self.profile().needs.admits;
        self.facts.refresh(admits, &self.layout, cluster);
        let is_plain = self.attempt.readings.is_empty() && self.attempt.volumes.is_empty();
        if !is_plain {
            self.apply_rules();
        }
        let shape = self.catalog.footprints[self.attempt.template].shape;
        let (blocks, start) = (slots.div_ceil(64), if self.cursor < slots { self.cursor } else { self.cursor % slots });
        let from_start = u64::MAX << (start % 64);
        let (mut block, mut missing) = (start / 64, wanted as u32);
        self.cursor = start;
        for step in 0..=blocks {
            let allowed = if is_plain { self.facts[admits].by_slot.0[block] } else { self.attempt.allowed.0[block] };
            let mut feasible = allowed
                & if step == 0 {
                    from_start
                } else if step == blocks {
                    !from_start
                } else {
                    u64::MAX
                };
            if feasible != 0 {
                feasible &= self.capacity.fits(self.attempt.cache, block, &self.catalog.shapes[shape], &self.layout);
            }
            if !self.nominees.is_empty() {
                feasible = self.without_reserved(block, feasible, cluster);
            }
            if feasible != 0 {
                let count = if feasible == u64::MAX { 64 } else { feasible.count_ones() };
                if count >= missing {
                    let last = nth_one(feasible, missing - 1);
                    feasible &= u64::MAX >> (63 - last);
                    self.cursor = block * 64 + last + 1;
                }
                self.window.words.push(Word { block, feasible, singles: 0, best: 0 });
                missing = missing.saturating_sub(count);
                if missing == 0 {
                    break;
                }
            }
            block = if block + 1 == blocks { 0 } else { block + 1 };
        }
        if self.cursor == slots {
            self.cursor = 0;
        }
        self.window.found = wanted as u32 - missing;
        self.window.found
    }

    fn apply_rules(&mut self) {
        let (attempt, view) =
            (&mut self.attempt, View { layout: &self.layout, facts: &self.facts, tallies: &self.tallies });
        let profile = &self.catalog.profiles[attempt.template];
        attempt.allowed.copy_from(&self.facts[profile.needs.admits].by_slot);
        attempt.volumes.iter().for_each(|volume| attempt.allowed.keep(&self.facts[*volume].by_slot));
        for (rule, reading) in profile.rules.iter().zip(&attempt.readings) {
            if rule.reason_without_key().is_some() {
                attempt.allowed.keep(&self.layout.topologies[rule.count.key].labelled);
            }
            rule.narrow(reading, &mut attempt.allowed, view);
        }
    }

    /// Drops the slots that fail once the pods nominated to them are counted.
    #[cold]
    fn without_reserved(&self, block: usize, feasible: u64, cluster: &Cluster) -> u64 {
        let is_reserved = |bit: &usize| {
            let node = self.layout.node_at[block * 64 + bit];
            self.nominees.contains_key(&node) && self.verdict(node, cluster).is_some()
        };
        ones(feasible).filter(is_reserved).fold(feasible, |kept, bit| kept & !(1 << bit))
    }
}
