//! The full scorer for the pod that is only spread over nodes and over zones. That is most pods,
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

use multiversion::multiversion;

use super::plugins::{CostRange, Logarithms, SpreadCost, rounded};
use super::winners::Winners;
use crate::placement::bits::{BLOCK, Bits, bit_of, slots_in};
use crate::placement::catalog::{SoftSpread, UsualSpread};
use crate::placement::holders::Holders;
use crate::placement::node_order::NodeOrder;
use crate::placement::sheet::SheetBlock;
use crate::placement::topology::{Grain, KeyId, MOST_COARSE_DOMAINS};
use crate::placement::view::View;
use crate::placement::window::{Window, Word};

/// A pod's soft spread constraints, where they are no more than these two.
pub struct NodeAndZone<'a> {
    by_node: Option<ByNode<'a>>,
    by_zone: Option<ByZone<'a>>,
}

#[derive(Clone, Copy)]
struct ByNode<'a> {
    siblings: &'a Holders,
    max_skew: u32,
}

#[derive(Clone, Copy)]
struct ByZone<'a> {
    members: &'a [Bits],
    order: &'a NodeOrder,
    key: KeyId,
    siblings: &'a [u32],
    max_skew: u32,
}

/// The window's nodes of one zone that have no sibling, or those that have one.
#[derive(Clone, Copy)]
struct Group(usize);

impl Group {
    const MOST: usize = 2 * MOST_COARSE_DOMAINS;
    /// A set of groups has a bit for each: a zone's without a sibling, and then its with one.
    const WITHOUT_SIBLING: u64 = 0x5555_5555;

    #[inline(always)]
    fn without_sibling(zone: usize) -> u64 {
        bit_of(2 * zone)
    }

    #[inline(always)]
    fn each(groups: u64) -> impl Iterator<Item = Group> {
        slots_in(0, groups).map(|number| Group(number % Group::MOST))
    }

    #[inline(always)]
    fn zone(self) -> usize {
        self.0 / 2
    }

    #[inline(always)]
    fn siblings(self) -> u32 {
        self.0 as u32 % 2
    }
}

/// The feasible nodes that hold several siblings.
#[derive(Clone, Default)]
pub struct Crowded {
    nodes: Vec<CrowdedNode>,
    /// Their slots, for each word of the window. It is empty if there are none.
    slots: Vec<u64>,
}

#[derive(Clone, Copy)]
struct CrowdedNode {
    slot: usize,
    siblings: u32,
    cost: u32,
}

impl Crowded {
    #[inline(never)]
    fn list(&mut self, siblings: &Holders, words: &[Word]) {
        for word in words {
            let mut slots = 0;
            // Most words have no sibling at all, and are spared the search.
            let holders = (word.special != 0).then(|| siblings.crowded_in(word.block));
            for (slot, siblings) in holders.into_iter().flatten() {
                if word.feasible & bit_of(slot) != 0 {
                    slots |= bit_of(slot);
                    self.nodes.push(CrowdedNode {
                        slot,
                        siblings,
                        cost: 0,
                    });
                }
            }
            self.slots.push(slots);
        }
    }

    /// The slots with just one sibling, of the word at this place in the window.
    #[inline(always)]
    fn others_in(&self, place: usize, word: &Word) -> u64 {
        word.special & !self.slots.get(place).unwrap_or(&0)
    }
}

impl<'a> NodeAndZone<'a> {
    /// For a spread that is in force, and prepared. `None` if the zones are too many.
    #[inline(always)]
    pub fn of(spread: &UsualSpread, view: &'a View) -> Option<Self> {
        let by_zone = match &spread.by_zone {
            Some(soft) => Some(ByZone::of(soft, view)?),
            None => None,
        };
        let by_node = spread.by_node.map(|soft| ByNode {
            siblings: &view.counter(soft.count).holders,
            max_skew: soft.max_skew,
        });
        Some(NodeAndZone { by_node, by_zone })
    }

    #[inline(always)]
    pub fn find_winners(
        &self,
        window: &mut Window,
        blocks: &[SheetBlock],
        crowded: &mut Crowded,
        logarithms: &mut Logarithms,
        winners: &mut Winners,
    ) {
        let groups = self.find_groups(window.words_mut(), crowded);
        let rates = self.rates(window.found, groups, &crowded.nodes, logarithms);
        let mut range = CostRange::EMPTY;
        let mut costs = [0; Group::MOST];
        let mut best = 0;
        for group in Group::each(groups) {
            let cost = self.cost(group.siblings(), group.zone(), rates);
            if cost <= range.least {
                best = bit_of(group.0) | if cost == range.least { best } else { 0 };
            }
            costs[group.0] = cost;
            range.include(cost);
        }
        for node in &mut crowded.nodes {
            node.cost = self.cost(node.siblings, self.zone_at(node.slot), rates);
            best = if node.cost < range.least { 0 } else { best };
            range.include(node.cost);
        }
        // The groups that spread best go first, since they most often make the rest hopeless.
        let mut hopeless = u32::MAX;
        for group in Group::each(best | (groups & !best) << Group::MOST) {
            let cost = costs[group.0];
            if cost >= hopeless {
                continue;
            }
            let spread = range.score(cost);
            if spread + u32::from(window.ceiling) < winners.total {
                hopeless = cost;
                continue;
            }
            let in_zone = self.by_zone.map(|own| own.members[group.zone()].words());
            let crowded = (group.siblings() > 0).then_some(&*crowded);
            offer(window.words(), in_zone, crowded, spread, blocks, winners);
        }
        for node in &crowded.nodes {
            let (block, spread) = (node.slot / BLOCK, range.score(node.cost));
            if spread + u32::from(window.ceiling) >= winners.total {
                let resources = blocks[block].scores.score(node.slot);
                winners.offer(spread + u32::from(resources), block, bit_of(node.slot));
            }
        }
    }

    /// Marks the nodes that have siblings, and lists those with several. Gives the groups that are
    /// not empty.
    #[inline(always)]
    fn find_groups(&self, words: &mut [Word], crowded: &mut Crowded) -> u64 {
        crowded.nodes.clear();
        crowded.slots.clear();
        let mut groups = 0;
        if let Some(ByNode { siblings, .. }) = self.by_node
            && siblings.mark_in(words)
        {
            if siblings.is_crowded() {
                crowded.list(siblings, words);
            }
            groups = self.zones_of(words, |place, word| crowded.others_in(place, word)) << 1;
        }
        groups | self.zones_of(words, |_, word| word.feasible & !word.special)
    }

    /// The zones of some slots of each word, as their groups without a sibling.
    #[inline(always)]
    fn zones_of(&self, words: &[Word], slots_of: impl Fn(usize, &Word) -> u64) -> u64 {
        let mut words = words.iter().enumerate();
        let Some(ByZone { members, .. }) = self.by_zone else {
            return words.any(|(place, word)| slots_of(place, word) != 0).into();
        };
        let all = Group::WITHOUT_SIBLING >> (Group::MOST - 2 * members.len());
        let mut zones = 0;
        for (place, word) in words {
            let slots = slots_of(place, word);
            if slots != 0 {
                let is_in = |zone: &Bits| u64::from(zone.words()[word.block] & slots != 0);
                zones |= (members.iter().rev()).fold(0, |later, zone| later << 2 | is_in(zone));
                if zones == all {
                    break;
                }
            }
        }
        zones
    }

    /// What a sibling on the node costs, and one in its zone.
    #[inline(always)]
    fn rates(
        &self,
        nodes: u32,
        groups: u64,
        crowded: &[CrowdedNode],
        logarithms: &mut Logarithms,
    ) -> [SpreadCost; 2] {
        let mut rates = [SpreadCost::default(); 2];
        if let Some(ByNode { max_skew, .. }) = self.by_node {
            rates[0] = logarithms.spread_cost(nodes, max_skew);
        }
        if let Some(ByZone { max_skew, .. }) = self.by_zone {
            let of_groups = (groups | groups >> 1) & Group::WITHOUT_SIBLING;
            let of_crowded = crowded
                .iter()
                .map(|own| Group::without_sibling(self.zone_at(own.slot)));
            let zones = of_crowded.fold(of_groups, |zones, own| zones | own);
            rates[1] = logarithms.spread_cost(zones.count_ones(), max_skew);
        }
        rates
    }

    #[inline(always)]
    fn zone_at(&self, slot: usize) -> usize {
        self.by_zone
            .map_or(0, |own| own.order.domain_at(slot, own.key) as usize)
    }

    #[inline(always)]
    fn cost(&self, on_node: u32, zone: usize, [node_rate, zone_rate]: [SpreadCost; 2]) -> u32 {
        let in_zone = self.by_zone.map_or(0, |own| own.siblings[zone]);
        rounded(node_rate.of(on_node) + zone_rate.of(in_zone))
    }
}

impl<'a> ByZone<'a> {
    #[inline(always)]
    fn of(soft: &SoftSpread, view: &'a View) -> Option<ByZone<'a>> {
        let topology = view.topology(soft.count);
        match &topology.grain {
            Grain::Coarse(members) => Some(ByZone {
                members,
                order: &view.order,
                key: soft.count.key,
                siblings: view.counter(soft.count).by_domain(soft.count),
                max_skew: soft.max_skew,
            }),
            Grain::PerNode | Grain::Fine => None,
        }
    }
}

/// Offers a group's best nodes, a block at a time. It is of those with one sibling if `crowded` is
/// given, and otherwise of those with none.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
fn offer(
    words: &[Word],
    in_zone: Option<&[u64]>,
    crowded: Option<&Crowded>,
    spread: u32,
    blocks: &[SheetBlock],
    winners: &mut Winners,
) {
    let offering = Offering {
        words,
        spread,
        blocks,
    };
    let plain = |word: &Word| word.feasible & !word.special;
    // Each arm is a loop of its own, with no test for the others in it.
    match (crowded, in_zone) {
        (None, None) => offering.to(winners, |_, word| plain(word)),
        (None, Some(zone)) => offering.to(winners, |_, word| plain(word) & zone[word.block]),
        (Some(crowded), zone) => offering.to(winners, |place, word| {
            crowded.others_in(place, word) & zone.map_or(u64::MAX, |zone| zone[word.block])
        }),
    }
}

struct Offering<'a> {
    words: &'a [Word],
    spread: u32,
    blocks: &'a [SheetBlock],
}

impl Offering<'_> {
    #[inline(always)]
    fn to(&self, winners: &mut Winners, members_in: impl Fn(usize, &Word) -> u64) {
        let mut contest = winners.contest(self.words.len());
        for (place, word) in self.words.iter().enumerate() {
            let (members, scores) = (
                || members_in(place, word),
                || &self.blocks[word.block].scores,
            );
            contest.offer_best(self.spread, word.block, word.top, members, scores);
        }
        contest.end();
    }
}
