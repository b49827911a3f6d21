//! Zones are so few that the slots of every combination of them can be kept. A filter or a score
//! that goes by zone then costs one look-up, and nothing for each zone.

use super::bits::{Bits, slots_in};

/// It bears on speed alone.
pub const MOST_ZONES: usize = 6;

/// The domains of a key that every node has, where they are very few.
#[derive(Clone, Copy)]
pub struct Zones<'a>(&'a [Bits]);

/// A bit for each zone.
#[derive(Clone, Copy)]
pub struct ZoneSet(usize);

impl<'a> Zones<'a> {
    /// Takes the slots of each [`ZoneSet`], in the order of their bits.
    #[inline(always)]
    pub fn of(unions: &'a [Bits]) -> Zones<'a> {
        Zones(unions)
    }

    /// Of `n` zones there are 2 to the `n` sets.
    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.len().trailing_zeros() as usize
    }

    #[inline(always)]
    pub fn all(self) -> ZoneSet {
        ZoneSet(self.0.len() - 1)
    }

    #[inline(always)]
    pub fn slots_of(self, zones: ZoneSet) -> &'a Bits {
        &self.0[zones.0]
    }

    #[inline(always)]
    pub fn slots_in(self, zone: usize) -> &'a Bits {
        &self.0[1 << zone]
    }

    /// Those that have any of these slots.
    #[inline(always)]
    pub fn meeting(self, slots: &Bits) -> ZoneSet {
        self.all().keeping(
            #[inline(always)]
            |zone| self.slots_in(zone).meets(slots),
        )
    }
}

impl ZoneSet {
    pub const NONE: ZoneSet = ZoneSet(0);

    #[inline(always)]
    pub fn each(self) -> impl Iterator<Item = usize> {
        slots_in(0, self.0 as u64)
    }

    #[inline(always)]
    pub fn with(self, zone: usize, is_in: bool) -> ZoneSet {
        ZoneSet(self.0 | usize::from(is_in) << zone)
    }

    #[inline(always)]
    pub fn keeping(self, keep: impl Fn(usize) -> bool) -> ZoneSet {
        let mut kept = ZoneSet::NONE;
        for zone in self.each() {
            kept = kept.with(zone, keep(zone));
        }
        kept
    }
}
