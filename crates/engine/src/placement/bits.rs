//! Sets of slots, 64 to a word. The loops over words are left plain so that they vectorise.

use std::hint::select_unpredictable;
use std::num::NonZeroU64;

/// The slots in one word of a set, and so in one block of every table that goes by blocks.
pub const BLOCK: usize = u64::BITS as usize;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn empty(slots: usize) -> Bits {
        Bits(vec![0; slots.div_ceil(BLOCK)])
    }

    pub fn full(slots: usize) -> Bits {
        let mut words = vec![u64::MAX; slots / BLOCK];
        words.extend((!slots.is_multiple_of(BLOCK)).then(|| bit_of(slots) - 1));
        Bits(words)
    }

    /// Gives it a new size, and works out its words again from `first_block` on.
    pub fn refill(&mut self, first_block: usize, slots: usize, holds: impl Fn(usize) -> bool) {
        self.0.truncate(first_block);
        for first in (self.0.len() * BLOCK..slots).step_by(BLOCK) {
            let block = first..slots.min(first + BLOCK);
            self.0.push(block.fold(0, |word, slot| {
                word | u64::from(holds(slot)) << (slot % BLOCK)
            }));
        }
    }

    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    /// How many slots it has room for.
    pub fn room(&self) -> usize {
        self.0.len() * BLOCK
    }

    #[inline]
    pub fn clear_for(&mut self, slots: usize) {
        self.0.clear();
        self.grow_to(slots);
    }

    #[inline]
    pub fn grow_to(&mut self, slots: usize) {
        self.0.resize(slots.div_ceil(BLOCK), 0);
    }

    /// False for a slot beyond the set's size.
    #[inline]
    pub fn has(&self, slot: usize) -> bool {
        let word = self.0.get(slot / BLOCK);
        word.is_some_and(|word| word & bit_of(slot) != 0)
    }

    #[inline]
    pub fn set(&mut self, slot: usize, is_in: bool) {
        let word = &mut self.0[slot / BLOCK];
        *word = *word & !bit_of(slot) | u64::from(is_in) << (slot % BLOCK);
    }

    /// Tells whether it was not in before, and is now. A slot beyond the set's size is not.
    #[inline(always)]
    pub fn insert(&mut self, slot: usize) -> bool {
        let Some(word) = self.0.get_mut(slot / BLOCK) else {
            return false;
        };
        let is_new = *word & bit_of(slot) == 0;
        *word |= bit_of(slot);
        is_new
    }

    pub fn copy_from(&mut self, other: &Bits) {
        self.0.clone_from(&other.0);
    }

    pub fn intersect(&mut self, other: &Bits) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own &= other;
        }
    }

    pub fn subtract(&mut self, other: &Bits) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own &= !other;
        }
    }

    pub fn unite(&mut self, other: &Bits) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own |= other;
        }
    }

    pub fn retain(&mut self, keep: impl Fn(usize) -> bool) {
        for (block, word) in self.0.iter_mut().enumerate() {
            let kept = ones(*word).filter(|bit| keep(block * BLOCK + bit));
            *word = kept.fold(0, |word, bit| word | 1 << bit);
        }
    }

    /// Sets that meet at all mostly do so at once.
    #[inline(always)]
    pub fn meets(&self, other: &Bits) -> bool {
        let mut shared = self.0.iter().zip(&other.0).map(|(own, other)| own & other);
        shared.next().is_some_and(|first| first != 0) || shared.fold(0, |any, own| any | own) != 0
    }

    pub fn is_subset_of(&self, other: &Bits) -> bool {
        let pairs = self.0.iter().zip(&other.0);
        pairs.fold(0, |strays, (own, other)| strays | own & !other) == 0
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn count_shared_with(&self, other: &Bits) -> u32 {
        let pairs = self.0.iter().zip(&other.0);
        pairs.map(|(own, other)| (own & other).count_ones()).sum()
    }

    pub fn slots(&self) -> impl Iterator<Item = usize> {
        let blocks = self.0.iter().enumerate();
        blocks.flat_map(|(block, word)| slots_in(block, *word))
    }

    /// Quicker than [`Bits::slots`], where most words are empty.
    #[inline(always)]
    pub fn for_each(&self, mut meet: impl FnMut(usize)) {
        for (block, word) in self.0.iter().enumerate() {
            for slot in slots_in(block, *word) {
                meet(slot);
            }
        }
    }

    /// The slot that has `skipped` others before it. There must be one.
    pub fn nth_slot(&self, skipped: u32) -> usize {
        self.nth_slot_from(0, skipped)
            .expect("the set has so many slots")
    }

    /// The same in a walk from `start` that wraps round, if there is one.
    #[inline(always)]
    pub fn nth_slot_from(&self, start: usize, mut skipped: u32) -> Option<usize> {
        let (first, from_start) = (start / BLOCK, u64::MAX << (start % BLOCK));
        let (mut block, mut word) = (first, self.0[first] & from_start);
        for _ in 0..=self.0.len() {
            match skipped.checked_sub(word.count_ones()) {
                Some(rest) => skipped = rest,
                None => return Some(block * BLOCK + nth_one(word, skipped)),
            }
            block = if block + 1 == self.0.len() {
                0
            } else {
                block + 1
            };
            word = self.0[block]
                & if block == first {
                    !from_start
                } else {
                    u64::MAX
                };
        }
        None
    }

    /// Every slot once, beginning at `start` and wrapping round. That may be just past the end.
    pub fn slots_from(&self, start: usize) -> impl Iterator<Item = usize> {
        let (first, from_start) = (start / BLOCK, u64::MAX << (start % BLOCK));
        let split = self.0.get(first).copied().unwrap_or(0);
        let others = (first + 1..self.0.len()).chain(0..first);
        slots_in(first, split & from_start)
            .chain(others.flat_map(|block| slots_in(block, self.0[block])))
            .chain(slots_in(first, split & !from_start))
    }
}

/// A slot's bit in the word of its block.
#[inline]
pub fn bit_of(slot: usize) -> u64 {
    1 << (slot % BLOCK)
}

#[inline]
pub fn slots_in(block: usize, word: u64) -> impl Iterator<Item = usize> {
    ones(word).map(move |bit| block * BLOCK + bit)
}

/// The positions of a word's set bits, lowest first.
#[inline]
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = NonZeroU64::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(bit as usize)
    })
}

/// The position of the set bit that has `skipped` set bits below it.
///
/// It halves the word three times, and looks the rest up.
#[inline(always)]
pub fn nth_one(word: u64, mut skipped: u32) -> usize {
    let mut start = 0;
    for half in [32, 16, 8] {
        let in_lower = (word >> start & ((1 << half) - 1)).count_ones();
        let is_in_upper = skipped >= in_lower;
        skipped = select_unpredictable(is_in_upper, skipped.wrapping_sub(in_lower), skipped);
        start += half * u32::from(is_in_upper);
    }
    let in_byte = &ONES_OF_BYTES[usize::from((word >> start) as u8)];
    start as usize + usize::from(in_byte[skipped as usize % 8])
}

/// The positions of each byte's set bits.
static ONES_OF_BYTES: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        if byte >> bit & 1 == 1 {
            table[byte][(byte % (1 << bit) as usize).count_ones() as usize] = bit as u8;
        }
        entry += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::{Bits, nth_one, ones};

    #[test]
    fn selecting_a_bit_agrees_with_counting_up_to_it() {
        for word in [
            1,
            u64::MAX,
            1 << 63,
            0x8000_0100_00f0_0001,
            0xdead_beef_0bad_f00d,
        ] {
            for (skipped, bit) in ones(word).enumerate() {
                assert_eq!(nth_one(word, skipped as u32), bit);
            }
        }
    }

    #[test]
    fn a_walk_around_meets_each_slot_once() {
        let mut bits = Bits::default();
        bits.refill(0, 200, |slot| [3, 70, 90, 199].contains(&slot));
        let from = |start| bits.slots_from(start).collect::<Vec<_>>();
        assert_eq!(from(bits.nth_slot(2)), [90, 199, 3, 70]);
        assert_eq!(from(71), [90, 199, 3, 70]);
        assert_eq!(from(bits.room()), [3, 70, 90, 199]);
        for (start, skipped) in (0..200).flat_map(|start| (0..6).map(move |own| (start, own))) {
            let walked = from(start).get(skipped).copied();
            assert_eq!(bits.nth_slot_from(start, skipped as u32), walked);
        }
    }
}
