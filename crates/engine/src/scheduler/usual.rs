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
use super::window::{Window, Winners, Word};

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

/// A feasible node that holds several siblings.
#[derive(Clone, Copy)]
pub struct Crowded {
    word: usize,
    slot: usize,
    pods: u32,
}

/// The window's nodes of one zone that have no sibling, or that have one.
#[derive(Clone, Copy, Default)]
struct Class {
    zone: u8,
    has_sibling: bool,
    raw: u32,
}

impl<'a> UsualSpread<'a> {
    #[inline]
    pub fn of(profile: &Profile, view: View<'a>) -> Option<UsualSpread<'a>> {
        let needs = &profile.needs;
        if !profile.credits.is_empty()
            || needs.shunned.is_some()
            || needs.preferred.is_some()
            || needs.images.is_some()
        {
            return None;
        }
        let mut spread = UsualSpread {
            by_node: None,
            by_zone: None,
        };
        for soft in &profile.soft_spread {
            let (topology, tally, allowance) = (
                &view.layout.topologies[soft.count.key],
                &view.tallies[soft.count.tally],
                f64::from(soft.max_skew - 1),
            );
            match &topology.grain {
                _ if topology.domains() == 0 && !profile.spread_needs_keys => {}
                _ if !topology.is_on_every_node => return None,
                _ if soft.by_node && spread.by_node.is_none() => {
                    spread.by_node = Some((tally, allowance))
                }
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

    /// Finds the window's winners.
    #[inline]
    pub fn mark_best(
        &self,
        window: &mut Window,
        blocks: &[Block],
        crowded: &mut Vec<Crowded>,
        logarithms: &mut Logarithms,
    ) {
        let (words, winners) = (&mut window.words[..], &mut window.winners);
        crowded.clear();
        let has_siblings = self
            .by_node
            .is_some_and(|(tally, _)| find_siblings(tally, words, crowded));
        let (mut classes, mut count, mut zones) =
            ([Class::default(); 2 * MOST_COARSE_DOMAINS], 0, 0);
        for zone in 0..self.by_zone.as_ref().map_or(1, |zones| zones.slots.len()) {
            let (mut with_none, mut with_one, mut any, slots) = (0, 0, 0, self.slots_of(zone));
            for word in words.iter() {
                let members = word.feasible & slots.get(word.block).unwrap_or(&u64::MAX);
                (with_none, with_one, any) = (
                    with_none | members & !word.singles,
                    with_one | members & word.with_one,
                    any | members,
                );
                if with_none != 0 && (with_one != 0 || !has_siblings) {
                    break;
                }
            }
            for (members, has_sibling) in [(with_none, false), (with_one, true)] {
                classes[count % classes.len()] = Class {
                    zone: zone as u8,
                    has_sibling,
                    raw: 0,
                };
                count += usize::from(members != 0);
            }
            zones += u32::from(any != 0);
        }
        let classes = &mut classes[..count];
        let (node_weight, node_allowance) = self.by_node.map_or((0.0, 0.0), |(_, allowance)| {
            (logarithms.of(window.found), allowance)
        });
        let zone_weight = logarithms.of(zones);
        let raw = |zone: usize, pods: u32| {
            let of_zone = self.by_zone.as_ref().map_or(0.0, |zones| {
                f64::from(zones.siblings[zone]) * zone_weight + zones.allowance
            });
            ((f64::from(pods) * node_weight + node_allowance) + of_zone + 0.5) as u32
        };
        let raw_of = |one: &Crowded| {
            raw(
                self.by_zone
                    .as_ref()
                    .map_or(0, |zones| zones.domain_at[one.slot] as usize),
                one.pods,
            )
        };
        classes
            .iter_mut()
            .for_each(|class| class.raw = raw(class.zone.into(), class.has_sibling.into()));
        let raws = classes
            .iter()
            .map(|class| class.raw)
            .chain(crowded.iter().map(raw_of));
        let (least, most) = raws.fold((u32::MAX, 0), |(least, most), raw| {
            (least.min(raw), most.max(raw))
        });
        // The classes that spread best go first. If one of them has the best resources too, no other can match it.
        for class in classes.iter().filter(|class| class.raw == least) {
            self.offer(class, SPREAD_WEIGHT * 100, words, blocks, winners);
        }
        let score = |raw: u32| {
            SPREAD_WEIGHT * (100.0 * f64::from(most + least - raw) / f64::from(most)) as u32
        };
        let ceiling = u32::from(window.ceiling);
        if winners.total < SPREAD_WEIGHT * 100 + ceiling {
            for class in classes.iter().filter(|class| class.raw > least) {
                if score(class.raw) + ceiling >= winners.total {
                    self.offer(class, score(class.raw), words, blocks, winners);
                }
            }
        }
        for one in crowded.iter() {
            let (block, bit) = (one.slot / 64, one.slot % 64);
            winners.offer(
                score(raw_of(one)) + u32::from(blocks[block].score(bit)),
                one.word,
                1 << bit,
            );
        }
    }

    /// Empty for every slot.
    #[inline]
    fn slots_of(&self, zone: usize) -> &[u64] {
        self.by_zone
            .as_ref()
            .map_or(&[], |zones| &zones.slots[zone].0)
    }

    #[inline]
    fn offer(
        &self,
        class: &Class,
        spread: u32,
        words: &[Word],
        blocks: &[Block],
        winners: &mut Winners,
    ) {
        let slots = self.slots_of(class.zone.into());
        for (index, word) in words.iter().enumerate() {
            let block = &blocks[word.block];
            let ceiling = spread + u32::from(block.top_score);
            if ceiling < winners.total {
                continue;
            }
            let members = slots.get(word.block).unwrap_or(&u64::MAX)
                & if class.has_sibling {
                    word.with_one
                } else {
                    word.feasible & !word.singles
                };
            if members & block.top_slots != 0 {
                winners.offer(ceiling, index, members & block.top_slots);
            } else if ceiling > winners.total && members != 0 {
                let (resources, slots) = block.best(members);
                winners.offer(spread + u32::from(resources), index, slots);
            }
        }
    }
}

/// Marks the nodes with siblings as `singles`, and those with just one as `with_one` too. Tells whether there may be any.
#[inline]
fn find_siblings(tally: &Tally, words: &mut [Word], crowded: &mut Vec<Crowded>) -> bool {
    let (mut rest, mut next_block) = (&tally.entries[..], usize::MAX);
    for (index, word) in words.iter_mut().enumerate() {
        if std::mem::replace(&mut next_block, word.block + 1) != word.block {
            rest = &tally.entries[tally.seek(word.block as u32 * 64)..];
        }
        let (end, mut with_any, mut with_several) = (next_block as u32 * 64, 0, 0);
        while let [entry, after @ ..] = rest
            && entry.slot < end
        {
            let bit = 1 << (entry.slot % 64);
            with_any |= bit;
            if entry.pods > 1 && word.feasible & bit != 0 {
                with_several |= bit;
                crowded.push(Crowded {
                    word: index,
                    slot: entry.slot as usize,
                    pods: entry.pods,
                });
            }
            rest = after;
        }
        (word.singles, word.with_one) = (
            with_any & word.feasible,
            with_any & word.feasible & !with_several,
        );
    }
    !tally.entries.is_empty()
}
