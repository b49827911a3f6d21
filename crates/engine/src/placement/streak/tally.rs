//! A streak's own count of its pods.

use crate::placement::bits::Bits;
use crate::placement::catalog::UsualSpread;
use crate::placement::score::Siblings;
use crate::placement::zones::{MOST_ZONES, ZoneSet, Zones};

/// Where the pods are.
pub struct Tally {
    holders: Bits,
    most_on_a_node: u32,
    pub in_zone: [u32; MOST_ZONES],
}

impl Tally {
    pub fn empty(slots: usize) -> Tally {
        Tally {
            holders: Bits::empty(slots),
            most_on_a_node: 1,
            in_zone: [0; _],
        }
    }

    pub fn may_hold_every_slot(&self) -> bool {
        self.in_zone.iter().sum::<u32>() as usize > self.holders.room()
    }

    #[inline(always)]
    pub fn holders_if<'a>(&'a self, is_so: bool, zones: Zones<'a>) -> &'a [u64] {
        let nowhere = zones.slots_of(ZoneSet::NONE);
        if is_so { &self.holders } else { nowhere }.words()
    }

    /// `zones` are the soft spread's. The tally goes by `zone_count` zones, which may be a rule's.
    #[inline(always)]
    pub fn siblings<'a>(
        &'a self,
        spread: &UsualSpread,
        zones: Zones<'a>,
        zone_count: usize,
    ) -> Siblings<'a> {
        Siblings {
            shunned: self.holders_if(spread.by_node.is_some(), zones),
            most_on_a_node: self.most_on_a_node,
            zones,
            in_zone: &self.in_zone[..zone_count],
        }
    }

    #[inline(always)]
    pub fn add(&mut self, slot: usize, zone: u32) {
        self.most_on_a_node += u32::from(self.holders.has(slot));
        self.holders.set(slot, true);
        self.in_zone[zone as usize] += 1;
    }
}
