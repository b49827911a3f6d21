//! Scoring for the usual pod, whose only scores besides resources are a spread over nodes and one over zones.
//!
//! It gives what the general scorer would. A node's spread score depends only on its zone and its count of siblings,
//! so that is worked out once a zone, and a node with siblings is looked at only if it could still win.

use super::bits::Bits;
use super::capacity::Block;
use super::catalog::Profile;
use super::layout::{Grain, MOST_COARSE_DOMAINS};
use super::placer::View;
use super::score::{Logarithms, SPREAD_WEIGHT};
use super::tally::Tally;
use super::window::{Window, Word};

/// A pod's soft spread constraints, where they are no more than these two and no node lacks their keys.
pub struct UsualSpread<'a> {
    /// With the allowance, which is `maxSkew - 1`.
    by_node: Option<(&'a Tally, f64)>,
    by_zone: Option<Zones<'a>>,
}

struct Zones<'a> {
    slots: &'a [Bits],
    domain_at: &'a [u32],
    siblings: &'a [u32],
    allowance: f64,
}

/// A feasible node that holds siblings.
#[derive(Clone, Copy)]
pub struct Occupied {
    word: u32,
    bit: u8,
    zone: u8,
    pods: u32,
}

/// What the window holds of one zone.
#[derive(Clone, Copy)]
struct Presence {
    /// The fewest and the most siblings on a node, among the nodes that have any.
    fewest: u32,
    most: u32,
    has_empty_node: bool,
}

impl Presence {
    const NONE: Presence = Presence { fewest: u32::MAX, most: 0, has_empty_node: false };

    fn is_there(&self) -> bool {
        self.has_empty_node || self.most > 0
    }
}

impl<'a> UsualSpread<'a> {
    #[inline]
    pub fn of(profile: &Profile, view: View<'a>) -> Option<UsualSpread<'a>> {
        let needs = &profile.needs;
        if !profile.credits.is_empty() || needs.shunned.is_some() || needs.preferred.is_some() || needs.images.is_some()
        {
            return None;
        }
        let mut spread = UsualSpread { by_node: None, by_zone: None };
        for soft in &profile.soft_spread {
            let (topology, tally, allowance) = (
                &view.layout.topologies[soft.count.key],
                &view.tallies[soft.count.tally],
                f64::from(soft.max_skew - 1),
            );
            match &topology.grain {
                _ if topology.domains() == 0 && !profile.spread_needs_keys => {}
                _ if !topology.is_on_every_node => return None,
                _ if soft.by_node && spread.by_node.is_none() => spread.by_node = Some((tally, allowance)),
                Grain::Coarse(slots) if !soft.by_node && spread.by_zone.is_none() => {
                    spread.by_zone = Some(Zones {
                        slots,
                        domain_at: &topology.domain_at,
                        siblings: tally.by_domain(soft.count),
                        allowance,
                    });
                }
                _ => return None,
            }
        }
        Some(spread)
    }

    /// Gives each word of the window its best slots and their total.
    #[inline]
    pub fn mark_best(
        &self,
        window: &mut Window,
        blocks: &[Block],
        occupied: &mut Vec<Occupied>,
        logarithms: &mut Logarithms,
    ) {
        let words = &mut window.words[..];
        let mut zones = [Presence::NONE; MOST_COARSE_DOMAINS];
        let zones = &mut zones[..self.by_zone.as_ref().map_or(1, |zones| zones.slots.len())];
        self.find_occupied(words, zones, occupied);
        for (index, zone) in zones.iter_mut().enumerate() {
            zone.has_empty_node = words.iter().any(|word| self.empty_nodes(index, word) != 0);
        }
        let node_term = self.by_node.map_or((0.0, 0.0), |(_, allowance)| (logarithms.of(window.found), allowance));
        let zone_weight = logarithms.of(zones.iter().filter(|zone| zone.is_there()).count() as u32);
        let raw = |zone: usize, pods: u32| {
            let of_zone = self
                .by_zone
                .as_ref()
                .map_or(0.0, |zones| f64::from(zones.siblings[zone]) * zone_weight + zones.allowance);
            // Through i32, which the processor converts to in one step.
            ((f64::from(pods) * node_term.0 + node_term.1) + of_zone + 0.5) as i32 as u32
        };
        let (mut least, mut most, mut lowest) = (u32::MAX, 0, [0; MOST_COARSE_DOMAINS]);
        for (index, zone) in zones.iter().enumerate().filter(|(_, zone)| zone.is_there()) {
            lowest[index] = raw(index, if zone.has_empty_node { 0 } else { zone.fewest });
            (least, most) = (
                least.min(lowest[index]),
                most.max(if zone.most == 0 { lowest[index] } else { raw(index, zone.most) }),
            );
        }
        let score = |raw: u32| {
            SPREAD_WEIGHT
                * if raw == least { 100 } else { (100 * u64::from(most + least - raw) / u64::from(most)) as u32 }
        };
        let ceiling = u32::from(words.iter().map(|word| blocks[word.block].top_score).max().unwrap_or(0));
        let mut best = 0;
        // The zones that score best go first, so that the rest can mostly be passed over.
        for is_first_round in [true, false] {
            for (index, _) in zones
                .iter()
                .enumerate()
                .filter(|(index, zone)| zone.has_empty_node && (lowest[*index] == least) == is_first_round)
            {
                let spread = score(lowest[index]);
                if spread + ceiling >= best {
                    best = self.offer_empty_nodes(index, spread, best, words, blocks);
                }
            }
        }
        let could_win =
            |(index, zone): (usize, &Presence)| zone.most > 0 && score(raw(index, zone.fewest)) + ceiling >= best;
        let hopeful =
            zones.iter().enumerate().fold(0u32, |hopeful, zone| hopeful | u32::from(could_win(zone)) << zone.0);
        for one in occupied.iter().take_while(|_| hopeful != 0).filter(|one| hopeful >> one.zone & 1 == 1) {
            let word = &mut words[one.word as usize];
            word.offer(
                score(raw(one.zone.into(), one.pods)) + u32::from(blocks[word.block].score(one.bit.into())),
                1 << one.bit,
            );
        }
    }

    #[inline]
    fn empty_nodes(&self, zone: usize, word: &Word) -> u64 {
        word.feasible & !word.singles & self.by_zone.as_ref().map_or(u64::MAX, |zones| zones.slots[zone].0[word.block])
    }

    #[inline]
    fn find_occupied(&self, words: &mut [Word], zones: &mut [Presence], occupied: &mut Vec<Occupied>) {
        occupied.clear();
        let Some((tally, _)) = self.by_node else { return };
        let (mut rest, mut last_block) = (&tally.entries[tally.seek(words[0].block as u32 * 64)..], 0);
        for (index, word) in words.iter_mut().enumerate() {
            if std::mem::replace(&mut last_block, word.block) >= word.block && index > 0 {
                rest = &tally.entries;
            }
            while let [entry, after @ ..] = rest
                && entry.slot as usize / 64 <= word.block
            {
                let bit = entry.slot % 64;
                if entry.slot as usize / 64 == word.block && word.feasible >> bit & 1 == 1 {
                    let zone = self.by_zone.as_ref().map_or(0, |zones| zones.domain_at[entry.slot as usize] as usize);
                    (zones[zone].fewest, zones[zone].most) =
                        (zones[zone].fewest.min(entry.pods), zones[zone].most.max(entry.pods));
                    word.singles |= 1 << bit;
                    occupied.push(Occupied { word: index as u32, bit: bit as u8, zone: zone as u8, pods: entry.pods });
                }
                rest = after;
            }
        }
    }

    /// Gives the best total so far.
    #[inline]
    fn offer_empty_nodes(&self, zone: usize, spread: u32, mut best: u32, words: &mut [Word], blocks: &[Block]) -> u32 {
        for word in words {
            let (block, members) = (&blocks[word.block], self.empty_nodes(zone, word));
            let ceiling = spread + u32::from(block.top_score);
            if ceiling >= best && members & block.top_slots != 0 {
                word.offer(ceiling, members & block.top_slots);
                best = ceiling;
            } else if ceiling > best && members != 0 {
                let (resources, slots) = block.best(members);
                word.offer(spread + u32::from(resources), slots);
                best = best.max(spread + u32::from(resources));
            }
        }
        best
    }
}
