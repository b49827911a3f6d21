//! Sets of slots, 64 to a word. The loops over words are left plain so that they vectorise.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bits(pub Vec<u64>);

impl Bits {
    pub fn empty(slots: usize) -> Bits {
        Bits(vec![0; slots.div_ceil(64)])
    }

    pub fn from_fn(slots: usize, holds: impl Fn(usize) -> bool) -> Bits {
        let word = |first: usize| {
            (first..slots.min(first + 64))
                .fold(0, |word, slot| word | u64::from(holds(slot)) << (slot % 64))
        };
        Bits((0..slots).step_by(64).map(word).collect())
    }

    #[inline]
    pub fn has(&self, slot: usize) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, slot: usize, on: bool) {
        let word = &mut self.0[slot / 64];
        *word = *word & !(1 << (slot % 64)) | u64::from(on) << (slot % 64);
    }

    pub fn copy_from(&mut self, other: &Bits) {
        self.0.clone_from(&other.0);
    }

    pub fn keep(&mut self, other: &Bits) {
        self.0
            .iter_mut()
            .zip(&other.0)
            .for_each(|(own, other)| *own &= other);
    }

    pub fn remove(&mut self, other: &Bits) {
        self.0
            .iter_mut()
            .zip(&other.0)
            .for_each(|(own, other)| *own &= !other);
    }

    pub fn add(&mut self, other: &Bits) {
        self.0
            .iter_mut()
            .zip(&other.0)
            .for_each(|(own, other)| *own |= other);
    }

    pub fn retain(&mut self, keep: impl Fn(usize) -> bool) {
        for (block, word) in self.0.iter_mut().enumerate() {
            *word = ones(*word)
                .filter(|bit| keep(block * 64 + bit))
                .fold(0, |kept, bit| kept | 1 << bit);
        }
    }

    pub fn meets(&self, other: &Bits) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .any(|(own, other)| own & other != 0)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Every slot once, beginning after the first `skipped` and wrapping round.
    pub fn slots_around(&self, mut skipped: u32) -> impl Iterator<Item = usize> {
        let mut first = 0;
        while let Some(rest) = skipped.checked_sub(self.0[first].count_ones()) {
            (first, skipped) = (first + 1, rest);
        }
        let from_start = u64::MAX << nth_one(self.0[first], skipped);
        let between = (first + 1..self.0.len())
            .chain(0..first)
            .map(|block| (block, u64::MAX));
        let parts = [(first, from_start)]
            .into_iter()
            .chain(between)
            .chain([(first, !from_start)]);
        parts.flat_map(|(block, part)| ones(self.0[block] & part).map(move |bit| block * 64 + bit))
    }

    pub fn slots(&self) -> impl Iterator<Item = usize> {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(block, word)| ones(*word).map(move |bit| block * 64 + bit))
    }
}

/// The positions of a word's set bits, lowest first.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// The position of the set bit that has `skipped` set bits below it.
#[inline]
pub fn nth_one(word: u64, skipped: u32) -> usize {
    const LOW: u64 = 0x0101_0101_0101_0101;
    const HIGH: u64 = LOW << 7;
    let pairs = word - (word >> 1 & 0x5555_5555_5555_5555);
    let nibbles = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    // Each byte comes to hold the number of set bits up to and including itself.
    let running = ((nibbles + (nibbles >> 4)) & 0x0f0f_0f0f_0f0f_0f0f).wrapping_mul(LOW);
    let beyond = !(((u64::from(skipped) * LOW) | HIGH) - running) & HIGH;
    let shift = beyond.trailing_zeros() & 56;
    let before = (running << 8 >> shift & 0xff) as u32;
    let rest = (0..skipped - before).fold(word >> shift, |rest, _| rest & (rest - 1));
    (shift + rest.trailing_zeros()) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
