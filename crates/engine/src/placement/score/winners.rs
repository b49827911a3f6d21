//! The slots that have the best total so far.

use crate::placement::bits::{BLOCK, nth_one, slots_in};

#[derive(Clone, Default)]
pub struct Winners {
    pub total: u32,
    /// True once [`Winners::count_up`] has followed the last offer.
    pub count: u32,
    sets: Vec<WinnersInBlock>,
}

#[derive(Clone, Copy)]
struct WinnersInBlock {
    block: u32,
    /// How many winners the earlier sets have.
    before: u32,
    slots: u64,
}

impl Winners {
    pub fn clear(&mut self) {
        self.total = 0;
        self.sets.clear();
    }

    /// Some slots of one block have this total.
    #[inline]
    pub fn offer(&mut self, total: u32, block: usize, slots: u64) {
        if total > self.total {
            self.clear();
            self.total = total;
        }
        if total == self.total {
            self.sets.push(WinnersInBlock {
                block: block as u32,
                before: 0,
                slots,
            });
        }
    }

    /// It is left to the end, since many of the offers are outdone.
    #[inline]
    pub fn count_up(&mut self) {
        self.count = 0;
        for set in &mut self.sets {
            set.before = self.count;
            self.count += set.slots.count_ones();
        }
    }

    /// The winner with this number, from zero.
    #[inline]
    pub fn nth(&self, number: u32) -> usize {
        let set = self.sets[self.sets.partition_point(|set| set.before <= number) - 1];
        set.block as usize * BLOCK + nth_one(set.slots, number - set.before)
    }

    pub fn slots(&self) -> impl Iterator<Item = usize> {
        let sets = self.sets.iter();
        sets.flat_map(|set| slots_in(set.block as usize, set.slots))
    }

    /// The winner that a scan from `start` met first.
    pub fn first_from(&self, start: usize) -> Option<usize> {
        let firsts = self.sets.iter();
        let firsts = firsts.filter_map(|set| slots_in(set.block as usize, set.slots).next());
        firsts.min_by_key(|slot| slot.wrapping_sub(start))
    }
}
