//! The scan for feasible nodes. Like the real one it starts where the last ended, and stops when it has enough.

use super::bits::{nth_one, ones};
use super::capacity::OpenCache;
use super::placer::{Placer, View};
use crate::cluster::Cluster;

/// The feasible slots that were found, in the order of the scan.
#[derive(Clone, Default)]
pub struct Window {
    pub words: Vec<Word>,
    pub found: u32,
    /// No slot in it has a higher resource score.
    pub ceiling: u8,
    pub winners: Winners,
}

#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub block: usize,
    pub feasible: u64,
    /// The slots that are scored one by one.
    pub singles: u64,
    /// Of those, the ones that hold exactly one sibling.
    pub with_one: u64,
}

impl Word {
    #[inline]
    pub fn first_of(&self, slots: u64) -> usize {
        self.block * 64 + slots.trailing_zeros() as usize
    }
}

/// The slots that have the best total so far.
#[derive(Clone, Default)]
pub struct Winners {
    pub total: u32,
    pub count: u32,
    /// Each with its word's place in the window, and the count of those before it.
    sets: Vec<(u32, u32, u64)>,
}

impl Winners {
    #[inline]
    pub fn offer(&mut self, total: u32, word: usize, slots: u64) {
        if total > self.total {
            self.sets.clear();
            (self.total, self.count) = (total, 0);
        }
        if total == self.total {
            self.sets.push((word as u32, self.count, slots));
            self.count += slots.count_ones();
        }
    }
}

impl Window {
    pub fn first_slot(&self) -> usize {
        self.words[0].first_of(self.words[0].feasible)
    }

    /// The winner that the scan met first.
    pub fn first_winner(&self) -> usize {
        let first = self
            .winners
            .sets
            .iter()
            .min_by_key(|(word, _, slots)| (*word, slots.trailing_zeros()));
        first.map_or(self.first_slot(), |(word, _, slots)| {
            self.words[*word as usize].first_of(*slots)
        })
    }

    /// The winner with this number, from zero.
    #[inline]
    pub fn winner(&self, number: u32) -> usize {
        let sets = &self.winners.sets;
        let (word, before, slots) =
            sets[sets.partition_point(|(_, before, _)| *before <= number) - 1];
        self.words[word as usize].block * 64 + nth_one(slots, number - before)
    }
}

impl Placer {
    /// Fills the window with up to `wanted` slots, and tells how many it found.
    pub fn scan(&mut self, wanted: usize, cluster: &Cluster) -> u32 {
        self.window.words.clear();
        self.window.winners.sets.clear();
        (
            self.window.found,
            self.window.winners.total,
            self.window.winners.count,
        ) = (0, 0, 0);
        let slots = self.layout.len();
        if slots == 0 {
            return 0;
        }
        let admits = self.profile().needs.admits;
        self.facts.refresh(admits, &self.layout, cluster);
        let is_plain = self.attempt.readings.is_empty()
            && self.attempt.volumes.is_empty()
            && self.nominees.is_empty();
        if !is_plain {
            self.apply_rules(cluster);
        }
        let allowed = if is_plain {
            &self.facts[admits].by_slot.0[..]
        } else {
            &self.attempt.allowed.0[..]
        };
        let shape = &self.catalog.shapes[self.catalog.footprints[self.attempt.template].shape];
        let (
            OpenCache {
                blocks,
                changes,
                judge,
            },
            words,
        ) = (
            self.capacity.open(self.attempt.cache, shape, &self.layout),
            &mut self.window.words,
        );
        let (allowed, changes) = (&allowed[..blocks.len()], &changes[..blocks.len()]);
        let start = if self.cursor < slots {
            self.cursor
        } else {
            self.cursor % slots
        };
        let (first, from_start) = (start / 64, u64::MAX << (start % 64));
        let (mut missing, mut ceiling) = (wanted as u32, 0);
        self.cursor = start;
        // The first block comes twice: from the start on, and at the very end up to it.
        'scan: for (range, mut part) in [
            (first..blocks.len(), from_start),
            (0..first, u64::MAX),
            (first..first + 1, !from_start),
        ] {
            for index in range.start..range.end.min(blocks.len()) {
                let (candidates, block) = (
                    allowed[index] & std::mem::replace(&mut part, u64::MAX),
                    &mut blocks[index],
                );
                let feasible = if candidates == 0 {
                    0
                } else {
                    candidates & judge.fits(index, block, &changes[index])
                };
                if feasible == 0 {
                    continue;
                }
                let count = if feasible == u64::MAX {
                    64
                } else {
                    feasible.count_ones()
                };
                let word = |feasible| Word {
                    block: index,
                    feasible,
                    singles: 0,
                    with_one: 0,
                };
                ceiling = ceiling.max(block.top_score);
                if count >= missing {
                    let last = nth_one(feasible, missing - 1);
                    words.push(word(feasible & u64::MAX >> (63 - last)));
                    (self.cursor, missing) = (
                        if index * 64 + last + 1 == slots {
                            0
                        } else {
                            index * 64 + last + 1
                        },
                        0,
                    );
                    break 'scan;
                }
                words.push(word(feasible));
                missing -= count;
            }
        }
        self.window.ceiling = ceiling;
        self.window.found = wanted as u32 - missing;
        self.window.found
    }

    fn apply_rules(&mut self, cluster: &Cluster) {
        let (attempt, view) = (
            &mut self.attempt,
            View {
                layout: &self.layout,
                facts: &self.facts,
                tallies: &self.tallies,
            },
        );
        let profile = &self.catalog.profiles[attempt.template];
        attempt
            .allowed
            .copy_from(&self.facts[profile.needs.admits].by_slot);
        attempt
            .volumes
            .iter()
            .for_each(|volume| attempt.allowed.keep(&self.facts[*volume].by_slot));
        for (rule, reading) in profile.rules.iter().zip(&attempt.readings) {
            if rule.reason_without_key().is_some() {
                attempt
                    .allowed
                    .keep(&self.layout.topologies[rule.count.key].labelled);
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
