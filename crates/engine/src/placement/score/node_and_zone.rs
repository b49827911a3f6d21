//! The fast scorer, for the pod that is only spread over nodes and over zones. That is most pods,
//! since it is what the scheduler does with any that has no constraints of its own.
//!
//! Such a node's total is its resource score plus its spread score, and the spread score depends on
//! just two things: its zone, and how many of the pod's siblings it holds. So the window falls into
//! a few groups, within each of which only resources differ:
//!
//! ```text
//!                zone a      zone b      zone c
//! no sibling     a group     a group     a group
//! one sibling    a group     a group     a group
//! several        each node on its own; there are few
//! ```
//!
//! A group's spread score is worked out once, and the bit planes pick out its best in resources. A
//! group or block is passed over only when even its highest resource score could not draw level
//! with the winners so far. So the winners are those of the general scorer.

use super::plugins::{CostRange, Logarithms, SpreadCost, rounded};
use super::winners::Winners;
use crate::placement::bits::{BLOCK, Bits, bit_of};
use crate::placement::capacity::SheetBlock;
use crate::placement::catalog::Constraints;
use crate::placement::pod_counts::Counter;
use crate::placement::topology::Grain;
use crate::placement::view::View;
use crate::placement::window::{Window, Word};

/// A pod's soft spread constraints, where they are no more than these two.
pub struct NodeAndZone<'a> {
    by_node: Option<ByNode<'a>>,
    by_zone: Option<ByZone<'a>>,
}

struct ByNode<'a> {
    siblings: &'a Counter,
    max_skew: u32,
}

struct ByZone<'a> {
    members: &'a [Bits],
    zone_at: &'a [u32],
    siblings: &'a [u32],
    max_skew: u32,
}

/// Space that is used again for each pod.
#[derive(Clone, Default)]
pub struct Scratch {
    groups: Vec<Group>,
    crowded: Vec<Crowded>,
}

/// The window's nodes of one zone that have no sibling, or those that have one.
#[derive(Clone, Copy)]
struct Group {
    zone: usize,
    has_sibling: bool,
    cost: u32,
}

/// A feasible node that holds several siblings.
#[derive(Clone, Copy)]
struct Crowded {
    slot: usize,
    siblings: u32,
    cost: u32,
}

impl<'a> NodeAndZone<'a> {
    /// `None` if anything else bears on the pod's scores, or if some node lacks one of the keys.
    #[inline]
    pub fn of(constraints: &Constraints, view: &'a View) -> Option<NodeAndZone<'a>> {
        if !constraints.affinities.is_empty() || constraints.node.has_scores() {
            return None;
        }
        let mut by_node = None;
        let mut by_zone = None;
        for soft in &constraints.soft_spread {
            let topology = view.topology(soft.count);
            let siblings = view.counter(soft.count);
            let max_skew = soft.max_skew;
            if topology.domain_count() == 0 && !constraints.spread_needs_keys {
                continue;
            }
            match &topology.grain {
                _ if !topology.is_on_every_node => return None,
                _ if soft.is_by_node && by_node.is_none() => {
                    by_node = Some(ByNode { siblings, max_skew });
                }
                Grain::Coarse(members) if !soft.is_by_node && by_zone.is_none() => {
                    by_zone = Some(ByZone {
                        members,
                        zone_at: &topology.domain_at,
                        siblings: siblings.by_domain(soft.count),
                        max_skew,
                    });
                }
                Grain::Coarse(_) | Grain::PerNode | Grain::Fine => return None,
            }
        }
        Some(NodeAndZone { by_node, by_zone })
    }

    #[inline]
    pub fn find_winners(
        &self,
        window: &mut Window,
        blocks: &[SheetBlock],
        scratch: &mut Scratch,
        logarithms: &mut Logarithms,
        winners: &mut Winners,
    ) {
        let has_siblings = self.mark_siblings(&mut window.words, &mut scratch.crowded);
        let zones = self.find_groups(&window.words, has_siblings, &mut scratch.groups);
        let costs = self.work_out_costs(window.found, zones, scratch, logarithms);

        // The groups that spread best go first, since they most often make the rest hopeless.
        for is_best in [true, false] {
            for group in &scratch.groups {
                if (group.cost == costs.least) == is_best {
                    self.offer(group, costs.score(group.cost), window, blocks, winners);
                }
            }
        }
        for node in &scratch.crowded {
            let block = node.slot / BLOCK;
            let resources = blocks[block].scores.score(node.slot);
            let total = costs.score(node.cost) + u32::from(resources);
            winners.offer(total, block, bit_of(node.slot));
        }
    }

    /// Marks the nodes that have siblings, and lists those with several. Tells if any has just one.
    #[inline]
    fn mark_siblings(&self, words: &mut [Word], crowded: &mut Vec<Crowded>) -> bool {
        crowded.clear();
        let Some(ByNode { siblings, .. }) = self.by_node else {
            return false;
        };
        let mut holders = siblings.walk();
        let mut any_with_one = 0;
        for word in words {
            let mut with_any = 0;
            let mut with_several = 0;
            holders.visit_block(word.block, |slot, siblings| {
                with_any |= bit_of(slot);
                if siblings > 1 && word.feasible & bit_of(slot) != 0 {
                    with_several |= bit_of(slot);
                    let cost = 0;
                    crowded.push(Crowded {
                        slot,
                        siblings,
                        cost,
                    });
                }
            });
            word.special = with_any & word.feasible;
            word.with_one_sibling = word.special & !with_several;
            any_with_one |= word.with_one_sibling;
        }
        any_with_one != 0
    }

    /// Lists the groups that are not empty, and tells how many zones the window has nodes in.
    #[inline]
    fn find_groups(&self, words: &[Word], has_siblings: bool, groups: &mut Vec<Group>) -> u32 {
        groups.clear();
        let mut zones = 0;
        for zone in 0..self.by_zone.as_ref().map_or(1, |own| own.members.len()) {
            let in_zone = self.members_of(zone);
            let mut any = 0;
            let mut with_none = 0;
            let mut with_one = 0;
            for word in words {
                let members = word.feasible & in_zone.in_block(word.block);
                any |= members;
                with_none |= members & !word.special;
                with_one |= members & word.with_one_sibling;
                if with_none != 0 && (with_one != 0 || !has_siblings) {
                    break;
                }
            }
            for (members, has_sibling) in [(with_none, false), (with_one, true)] {
                if members != 0 {
                    let cost = 0;
                    groups.push(Group {
                        zone,
                        has_sibling,
                        cost,
                    });
                }
            }
            zones += u32::from(any != 0);
        }
        zones
    }

    #[inline]
    fn work_out_costs(
        &self,
        nodes: u32,
        zones: u32,
        scratch: &mut Scratch,
        logarithms: &mut Logarithms,
    ) -> CostRange {
        let on_node = self
            .by_node
            .as_ref()
            .map(|own| logarithms.spread_cost(nodes, own.max_skew));
        let in_zone = self
            .by_zone
            .as_ref()
            .map(|own| logarithms.spread_cost(zones, own.max_skew));
        let rates = [on_node, in_zone].map(Option::unwrap_or_default);
        let mut range = CostRange::EMPTY;
        for group in &mut scratch.groups {
            group.cost = self.cost(group.has_sibling.into(), group.zone, rates);
            range.include(group.cost);
        }
        for node in &mut scratch.crowded {
            let zone = self.by_zone.as_ref().map(|own| own.zone_at[node.slot]);
            node.cost = self.cost(node.siblings, zone.unwrap_or(0) as usize, rates);
            range.include(node.cost);
        }
        range
    }

    #[inline]
    fn cost(&self, on_node: u32, zone: usize, [node_rate, zone_rate]: [SpreadCost; 2]) -> u32 {
        let in_zone = self.by_zone.as_ref().map_or(0, |own| own.siblings[zone]);
        rounded(node_rate.of(on_node) + zone_rate.of(in_zone))
    }

    /// Offers a group's best nodes, a block at a time.
    #[inline]
    fn offer(
        &self,
        group: &Group,
        spread: u32,
        window: &Window,
        blocks: &[SheetBlock],
        winners: &mut Winners,
    ) {
        if spread + u32::from(window.ceiling) < winners.total {
            return;
        }
        let in_zone = self.members_of(group.zone);
        for word in &window.words {
            let ceiling = spread + u32::from(word.top.score);
            if ceiling < winners.total {
                continue;
            }
            let alike = if group.has_sibling {
                word.with_one_sibling
            } else {
                word.feasible & !word.special
            };
            let members = alike & in_zone.in_block(word.block);
            if members & word.top.slots != 0 {
                winners.offer(ceiling, word.block, members & word.top.slots);
            } else if members != 0 && ceiling > winners.total {
                let best = blocks[word.block].scores.best(members);
                winners.offer(spread + u32::from(best.score), word.block, best.slots);
            }
        }
    }

    #[inline]
    fn members_of(&self, zone: usize) -> Members<'a> {
        let by_zone = self.by_zone.as_ref();
        Members(by_zone.map_or(&[], |own| own.members[zone].words()))
    }
}

/// The slots of one zone. With no words, the one zone of a pod that is not spread over zones.
#[derive(Clone, Copy)]
struct Members<'a>(&'a [u64]);

impl Members<'_> {
    #[inline]
    fn in_block(self, block: usize) -> u64 {
        self.0.get(block).copied().unwrap_or(u64::MAX)
    }
}
