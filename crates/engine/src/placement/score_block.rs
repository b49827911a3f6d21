//! The resource scores of 64 nodes, kept so that the best of any subset is found in eight steps.
//!
//! A score has eight bits. Plane `n` is a word that holds bit `n` of all 64 scores:
//!
//! ```text
//! slot       0  1  2  3 ...
//! score      5  6  2  6
//! plane 2    1  1  0  1      among {0, 1, 2, 3}, slots 0, 1 and 3 have this bit: keep those
//! plane 1    0  1  1  1      among {0, 1, 3}, slots 1 and 3 have it: keep those
//! plane 0    1  0  0  0      among {1, 3}, none has it: keep both. The best is 110, or 6
//! ```
//!
//! That is comparing numbers digit by digit from the top, for all the slots at once.

use super::bits::{BLOCK, bit_of};

const PLANES: usize = u8::BITS as usize;

#[derive(Clone, Copy, Default)]
pub struct ScoreBlock {
    /// The slots on which the pod fits.
    pub fits: u64,
    /// The best of those. It is what most scans want, so it is kept at hand.
    pub top: Best,
    planes: [u64; PLANES],
    /// The slots that `best_again` last worked on, unless any score has changed since.
    last_among: u64,
    last_best: Best,
}

/// The highest score among some slots, and the slots that have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub score: u8,
    pub slots: u64,
}

/// A slot's resource score, or that the pod does not fit there.
#[derive(Clone, Copy)]
pub struct Score(u8);

impl Score {
    /// No score is above 200, so no other has all of its top three bits.
    pub const UNFIT: Score = Score(u8::MAX);

    #[inline(always)]
    pub fn get(self) -> Option<u8> {
        (self.0 != Score::UNFIT.0).then_some(self.0)
    }
}

impl Default for Score {
    fn default() -> Score {
        Score::UNFIT
    }
}

impl From<Option<u8>> for Score {
    #[inline(always)]
    fn from(score: Option<u8>) -> Score {
        score.map_or(Score::UNFIT, Score)
    }
}

impl ScoreBlock {
    #[inline(always)]
    pub fn of(scores: &[Score; BLOCK]) -> ScoreBlock {
        let planes = planes_of(scores.map(|score| score.0));
        let mut block = ScoreBlock {
            fits: !(planes[7] & planes[6] & planes[5]),
            planes,
            ..ScoreBlock::default()
        };
        block.top = block.best(block.fits);
        block
    }

    #[inline(always)]
    pub fn best(&self, among: u64) -> Best {
        let mut best = Best {
            score: 0,
            slots: among,
        };
        for plane in self.planes.iter().rev() {
            let higher = best.slots & plane;
            best.slots = if higher != 0 { higher } else { best.slots };
            best.score = best.score << 1 | u8::from(higher != 0);
        }
        best
    }

    /// As `best`, for slots that leave out the top. After an outage, the emptiest nodes are often
    /// those that take no pod, and scan after scan asks about the same others.
    #[inline(always)]
    pub fn best_again(&mut self, among: u64) -> Best {
        if among & !self.last_among != 0 || among & self.last_best.slots == 0 {
            (self.last_among, self.last_best) = (among, self.best(among));
        }
        Best {
            score: self.last_best.score,
            slots: self.last_best.slots & among,
        }
    }

    #[inline(always)]
    pub fn score(&self, slot: usize) -> u8 {
        let bits = self.planes.iter().rev();
        bits.fold(0, |score, plane| {
            score << 1 | u8::from(plane & bit_of(slot) != 0)
        })
    }

    /// Changes one slot. [`ScoreBlock::mend_top`] must follow the last such change.
    #[inline(always)]
    pub fn set(&mut self, slot: usize, score: Score) {
        let (bit, score) = (bit_of(slot), score.get());
        self.fits = self.fits & !bit | if score.is_some() { bit } else { 0 };
        let digits = usize::from(score.unwrap_or(0));
        let digits = [SPREAD_OUT[digits % 16], SPREAD_OUT[digits / 16]];
        for (plane, digit) in self.planes.iter_mut().zip(digits.as_flattened()) {
            *plane ^= (*plane ^ digit) & bit;
        }
        self.last_among = 0;
        self.top.slots &= !bit;
        // If it was the last of the top, the next best is not known, and the top is left empty.
        if let Some(score) = score.filter(|_| self.top.slots != 0) {
            if score > self.top.score {
                self.top = Best { score, slots: bit };
            } else if score == self.top.score {
                self.top.slots |= bit;
            }
        }
    }

    #[inline(always)]
    pub fn mend_top(&mut self) {
        if self.top.slots == 0 {
            self.top = self.best(self.fits);
        }
    }
}

/// Each of the four bits of a number, as a whole word of that bit.
static SPREAD_OUT: [[u64; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut entry = 0;
    while entry < 16 * 4 {
        let (number, place) = (entry / 4, entry % 4);
        table[number][place] = u64::MAX * (number >> place & 1) as u64;
        entry += 1;
    }
    table
};

/// Word `n` of the result holds bit `n` of each byte.
///
/// A bit's address has nine binary digits: three for its word, three for its byte, and three for
/// its place in that. It is enough to exchange the word's digits with the byte's, and then with the
/// place's.
#[inline(always)]
fn planes_of(bytes: [u8; BLOCK]) -> [u64; PLANES] {
    let mut words = std::array::from_fn(|word| u64::from_le_bytes(bytes.as_chunks().0[word]));
    exchange(&mut words, 4, 32, 0x0000_0000_ffff_ffff);
    exchange(&mut words, 2, 16, 0x0000_ffff_0000_ffff);
    exchange(&mut words, 1, 8, 0x00ff_00ff_00ff_00ff);
    exchange(&mut words, 4, 4, 0x0f0f_0f0f_0f0f_0f0f);
    exchange(&mut words, 2, 2, 0x3333_3333_3333_3333);
    exchange(&mut words, 1, 1, 0x5555_5555_5555_5555);
    words
}

/// Of each two words that are `apart`, the first's bits outside `lower` trade places with the
/// second's inside it.
#[inline(always)]
fn exchange(words: &mut [u64; PLANES], apart: usize, shift: u32, lower: u64) {
    for first in 0..PLANES {
        if first & apart == 0 {
            let differing = (words[first] >> shift ^ words[first + apart]) & lower;
            words[first] ^= differing << shift;
            words[first + apart] ^= differing;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{BLOCK, Best, Score, ScoreBlock};

    fn plain_best(scores: &[Option<u8>], among: u64) -> Best {
        let chosen = || (0..BLOCK).filter(|slot| among >> slot & 1 == 1);
        let score = chosen().filter_map(|slot| scores[slot]).max().unwrap_or(0);
        let best = chosen().filter(|slot| scores[*slot] == Some(score));
        let slots = best.fold(0, |slots, slot| slots | 1 << slot);
        Best { score, slots }
    }

    #[test]
    fn the_planes_find_what_a_plain_search_does_through_any_changes() {
        let score =
            |number: usize| (!number.is_multiple_of(5)).then_some((number * 37 % 23 * 9) as u8);
        let mut scores = std::array::from_fn(score);
        let mut block = ScoreBlock::of(&scores.map(Score::from));
        for round in 0..500 {
            let slot = round * 29 % BLOCK;
            scores[slot] = score(round);
            block.set(slot, scores[slot].into());
            block.mend_top();
            let among = block.fits & 0x0f0f_3355_aaff_1234_u64.rotate_left(round as u32);
            assert_eq!(block.best(among), plain_best(&scores, among));
            for among in [among, among >> 1 & among, among, block.fits] {
                assert_eq!(block.best_again(among), plain_best(&scores, among));
            }
            assert_eq!(block.top, plain_best(&scores, u64::MAX));
            assert_eq!(block.score(slot), scores[slot].unwrap_or(0));
        }
    }
}
