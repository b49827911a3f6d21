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
    /// Of those, the ones that hold exactly one sibling.
    pub with_one: u64,
    /// The slots with this word's best total.
    best: u64,
    total: u32,
    /// How many of them tie for the best of the window.
    ties: u32,
}

impl Word {
    #[inline]
    pub fn first_of(&self, slots: u64) -> usize {
        self.block * 64 + slots.trailing_zeros() as usize
    }

    #[inline]
    pub fn offer(&mut self, total: u32, slots: u64) {
        if total >= self.total {
            (self.best, self.total) = (if total > self.total { slots } else { self.best | slots }, total);
        }
    }
}

impl Window {
    pub fn first_slot(&self) -> usize {
        self.words[0].first_of(self.words[0].feasible)
    }

    /// The slots that have the best total, once all have been offered.
    #[inline]
    pub fn count_ties(&mut self) -> u32 {
        let best = self.words.iter().map(|word| word.total).max().unwrap_or(0);
        let winning = self.words.iter_mut().filter(|word| word.total == best);
        winning.fold(0, |ties, word| {
            word.ties = word.best.count_ones();
            ties + word.ties
        })
    }

    /// The best slot that has `skipped` others before it.
    #[inline]
    pub fn tied_slot(&self, mut skipped: u32) -> usize {
        for word in &self.words {
            match skipped.checked_sub(word.ties) {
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
        let is_plain = self.attempt.readings.is_empty() && self.attempt.volumes.is_empty() && self.nominees.is_empty();
        if !is_plain {
            self.apply_rules(cluster);
        }
        let allowed = if is_plain { &self.facts[admits].by_slot.0[..] } else { &self.attempt.allowed.0[..] };
        let shape = &self.catalog.shapes[self.catalog.footprints[self.attempt.template].shape];
        let (mut cache, words) = (self.capacity.open(self.attempt.cache, shape, &self.layout), &mut self.window.words);
        let start = if self.cursor < slots { self.cursor } else { self.cursor % slots };
        let (first, from_start) = (start / 64, u64::MAX << (start % 64));
        let (mut block, mut part, mut missing) = (first, from_start, wanted as u32);
        self.cursor = start;
        // The first block comes twice: from the start on, and at the very end up to it.
        for left in (0..=allowed.len()).rev() {
            let candidates = allowed[block] & part;
            let feasible = if candidates == 0 { 0 } else { candidates & cache.fits(block) };
            if feasible != 0 {
                let count = if feasible == u64::MAX { 64 } else { feasible.count_ones() };
                let word = |feasible| Word { block, feasible, singles: 0, with_one: 0, best: 0, total: 0, ties: 0 };
                if count >= missing {
                    let last = nth_one(feasible, missing - 1);
                    words.push(word(feasible & u64::MAX >> (63 - last)));
                    (self.cursor, missing) =
                        (if block * 64 + last + 1 == slots { 0 } else { block * 64 + last + 1 }, 0);
                    break;
                }
                words.push(word(feasible));
                missing -= count;
            }
            block = if block + 1 == allowed.len() { 0 } else { block + 1 };
            part = if left == 1 { !from_start } else { u64::MAX };
        }
        self.window.found = wanted as u32 - missing;
        self.window.found
    }

    fn apply_rules(&mut self, cluster: &Cluster) {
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
        if !self.nominees.is_empty() {
            self.drop_reserved(cluster);
        }
    }

    /// Drops the slots that fail once the pods nominated to them are counted.
    #[cold]
    fn drop_reserved(&mut self, cluster: &Cluster) {
        let shape = &self.catalog.shapes[self.catalog.footprints[self.attempt.template].shape];
        let mut cache = self.capacity.open(self.attempt.cache, shape, &self.layout);
        self.attempt
            .allowed
            .0
            .iter_mut()
            .enumerate()
            .filter(|(_, word)| **word != 0)
            .for_each(|(block, word)| *word &= cache.fits(block));
        for block in 0..self.attempt.allowed.0.len() {
            for slot in ones(self.attempt.allowed.0[block]).map(|bit| block * 64 + bit) {
                let node = self.layout.node_at[slot];
                if self.nominees.contains_key(&node) && self.verdict(node, cluster).is_some() {
                    self.attempt.allowed.set(slot, false);
                }
            }
        }
    }
}
