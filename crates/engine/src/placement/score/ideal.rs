//! The quickest scorer, which scans and scores in one pass, and may give up.
//!
//! To a pod with the usual spread, a node is *ideal* if it holds no sibling and no zone has fewer
//! than its own. Ideal nodes get the whole spread score, and any other gets less by a *lead* that
//! has a lower bound. So the pass looks only for the ideal nodes that are best in resources. If no
//! node of the window is better in resources by as much as the lead, those are the winners.
//! Otherwise it takes a full scoring to tell.

use super::plateau::Plateau;
use super::plugins::{Logarithms, SPREAD_WEIGHT, least_lead, rounded};
use super::winners::Winners;
use crate::kernel::chance::Draw;
use crate::placement::bits::Bits;
use crate::placement::catalog::UsualSpread;
use crate::placement::sheet::FreshBlocks;
use crate::placement::window::{self, Scan};
use crate::placement::zones::{ZoneSet, Zones};

/// How a pod's siblings lie.
#[derive(Clone, Copy)]
pub struct Siblings<'a> {
    /// The slots to which they are an objection.
    pub shunned: &'a [u64],
    /// No node has more.
    pub most_on_a_node: u32,
    /// Those of the soft spread, or else the cluster as one.
    pub zones: Zones<'a>,
    pub in_zone: &'a [u32],
}

/// One pod's pass over its window.
pub struct Pass<'a> {
    pub scan: Scan,
    pub spread: &'a UsualSpread,
    pub siblings: Siblings<'a>,
    /// Among them are all the zones that have a candidate.
    pub open_zones: ZoneSet,
}

/// What there is to know of the window besides its winners.
pub struct Clear<'a> {
    /// Its last slot, if it has all that were wanted.
    pub last: Option<usize>,
    zones: Zones<'a>,
    emptiest: ZoneSet,
}

/// A winner that was found with no scan.
pub struct Chosen {
    pub slot: usize,
    /// How many were as good, this one included.
    pub ties: u32,
    /// The window's last slot.
    pub last: usize,
}

impl<'a> Clear<'a> {
    /// The full scorer meets the winners a zone at a time, and they must have the same numbers.
    #[inline(always)]
    pub fn groups(&self) -> impl Iterator<Item = &'a Bits> {
        self.emptiest.each().map(|zone| self.zones.slots_in(zone))
    }
}

impl<'a> Pass<'a> {
    /// `None` if the winners are not clear.
    #[inline(always)]
    pub fn run(
        &self,
        candidates: impl Fn(usize) -> u64,
        sheet: FreshBlocks,
        winners: &mut Winners,
        logarithms: &mut Logarithms,
    ) -> Option<Clear<'a>> {
        let (zones, emptiest) = (self.siblings.zones, self.emptiest_zones());
        let blocks = sheet.len();
        let preferred = &zones.slots_of(emptiest).words()[..blocks];
        let shunned = &self.siblings.shunned[..blocks];
        let mut ceiling: u32 = 0;
        winners.clear();
        let mut contest = winners.contest(blocks + 1);
        let reach = window::walk(
            self.scan,
            candidates,
            sheet,
            #[inline(always)]
            |block, feasible, scores| {
                let mut top = scores.top;
                let ideal = || feasible & preferred[block] & !shunned[block];
                if u32::from(top.score) == contest.total() {
                    contest.add_equals(block, ideal() & top.slots);
                } else if u32::from(top.score) > contest.total() {
                    if top.slots & feasible == 0 {
                        top = scores.best_again(feasible);
                    }
                    ceiling = ceiling.max(top.score.into());
                    contest.offer_best(0, block, top, ideal, || scores);
                }
            },
        );
        contest.end();
        let behind = ceiling.saturating_sub(winners.total);
        let is_clear =
            winners.count > 0 && (behind < SPREAD_WEIGHT || behind < self.lead(logarithms));
        let last = reach.last;
        is_clear.then_some(Clear {
            last,
            zones,
            emptiest,
        })
    }

    /// Chooses by a plateau that is known, in a window that is not whole. `None` if that has no
    /// ideal node on the plateau. With no draw, the first that the scan meets wins.
    #[inline(always)]
    pub fn choose_on(
        &self,
        plateau: &Plateau,
        slot_count: usize,
        draw: Option<Draw>,
    ) -> Option<Chosen> {
        let window = plateau.in_window(self.scan, slot_count, self.siblings.shunned)?;
        let (zones, last) = (self.siblings.zones, window.last);
        if zones.count() == 1 {
            let ties = window.count_among(None);
            let slot = window.nth_among(None, &mut draw.map_or(0, |own| own.below(ties)))?;
            return Some(Chosen { slot, ties, last });
        }
        let emptiest = self.emptiest_zones();
        let preferred = Some(zones.slots_of(emptiest));
        let ties = window.count_among(preferred);
        let chosen = |slot| Chosen { slot, ties, last };
        let Some(draw) = draw else {
            return window.nth_among(preferred, &mut 0).map(chosen);
        };
        // They are numbered as `Clear::groups` has them.
        let mut number = draw.below(ties);
        for zone in emptiest.each() {
            if let Some(slot) = window.nth_among(Some(zones.slots_in(zone)), &mut number) {
                return Some(chosen(slot));
            }
        }
        None
    }

    #[inline(always)]
    fn emptiest_zones(&self) -> ZoneSet {
        if self.spread.by_zone.is_none() {
            return self.siblings.zones.all();
        }
        let (mut fewest, mut emptiest) = (u32::MAX, ZoneSet::NONE);
        for zone in self.open_zones.each() {
            let siblings = self.siblings.in_zone[zone];
            if siblings < fewest {
                (fewest, emptiest) = (siblings, ZoneSet::NONE);
            }
            emptiest = emptiest.with(zone, siblings == fewest);
        }
        emptiest
    }

    /// The dearer a node can be, the less a step in cost is worth.
    #[inline(always)]
    fn lead(&self, logarithms: &mut Logarithms) -> u32 {
        let mut dearest = 0.0;
        if let Some(by_node) = self.spread.by_node {
            let cost = logarithms.spread_cost(self.scan.wanted, by_node.max_skew);
            dearest += cost.of(self.siblings.most_on_a_node);
        }
        if let Some(by_zone) = self.spread.by_zone {
            let in_zone = self.siblings.in_zone;
            let cost = logarithms.spread_cost(self.siblings.zones.count() as u32, by_zone.max_skew);
            dearest += cost.of(in_zone.iter().copied().max().unwrap_or(0));
        }
        least_lead(rounded(dearest))
    }
}
