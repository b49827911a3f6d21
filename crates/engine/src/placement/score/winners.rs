//! The slots that have the best total so far.

use crate::placement::bits::{BLOCK, nth_one, slots_in};

#[derive(Clone, Default)]
pub struct Winners {
    pub total: u32,
    pub count: u32,
    /// Of which the first `length` are in use.
    room: Vec<WinnersInBlock>,
    length: usize,
}

#[derive(Clone, Copy, Default)]
struct WinnersInBlock {
    block: u32,
    /// How many winners the earlier sets have.
    before: u32,
    slots: u64,
}

impl Winners {
    #[inline(always)]
    pub fn clear(&mut self) {
        (self.total, self.count, self.length) = (0, 0, 0);
    }

    /// Some slots of one block have this total.
    #[inline(always)]
    pub fn offer(&mut self, total: u32, block: usize, slots: u64) {
        self.offer_each(1, [block].into_iter(), |block, _| {
            Some((total, block, slots))
        });
    }

    /// Offers what `best_of` makes of each of no more than `most` things, given the total to reach.
    #[inline(always)]
    pub fn offer_each<T>(
        &mut self,
        most: usize,
        things: impl Iterator<Item = T>,
        best_of: impl Fn(T, u32) -> Option<(u32, usize, u64)>,
    ) {
        if self.room.len() < self.length + most {
            self.room
                .resize(self.length + most, WinnersInBlock::default());
        }
        // As locals, these stay in registers.
        let (mut best, mut count, mut length) = (self.total, self.count, self.length);
        let room = &mut self.room[..];
        for thing in things {
            let Some((total, block, slots)) = best_of(thing, best) else {
                continue;
            };
            if total > best {
                (best, count, length) = (total, 0, 0);
            }
            if total == best {
                let (block, before) = (block as u32, count);
                room[length] = WinnersInBlock {
                    block,
                    before,
                    slots,
                };
                length += 1;
                count += slots.count_ones();
            }
        }
        (self.total, self.count, self.length) = (best, count, length);
    }

    #[inline(always)]
    fn sets(&self) -> &[WinnersInBlock] {
        &self.room[..self.length]
    }

    /// The winner with this number, from zero.
    #[inline(always)]
    pub fn nth(&self, number: u32) -> Option<usize> {
        let set = self.sets().iter().rfind(|set| set.before <= number)?;
        Some(set.block as usize * BLOCK + nth_one(set.slots, number - set.before))
    }

    /// The winner to which `rank` gives the least.
    #[inline(always)]
    pub fn least(&self, rank: impl Fn(usize) -> u64) -> usize {
        let (mut least, mut winner) = (u64::MAX, 0);
        for set in self.sets() {
            for slot in slots_in(set.block as usize, set.slots) {
                let own = rank(slot);
                if own <= least {
                    (least, winner) = (own, slot);
                }
            }
        }
        winner
    }

    /// The winner that a scan from `start` met first.
    pub fn first_from(&self, start: usize) -> Option<usize> {
        let firsts = self.sets().iter();
        let firsts = firsts.filter_map(|set| slots_in(set.block as usize, set.slots).next());
        firsts.min_by_key(|slot| slot.wrapping_sub(start))
    }
}
