//! The score plugins, with upstream's weights and rounding.
//!
//! Most nodes of a window differ only in their resource scores. Those in one zone form a single candidate, whose
//! best members the capacity cache picks out. Only nodes that stand out, as by holding a sibling, are scored singly.

use smallvec::SmallVec;

use super::bits::{Bits, ones};
use super::capacity::Block;
use super::catalog::{Profile, SoftSpread};
use super::facts::FactId;
use super::layout::{Grain, KeyId, NONE};
use super::placer::{Placer, View};
use super::tally::Count;
use super::usual::{Crowded, UsualSpread};
use super::window::{Window, Word};
use crate::cluster::Cluster;
use crate::ids::{Id, NodeId};

const TAINT_WEIGHT: u32 = 3;
const NODE_AFFINITY_WEIGHT: u32 = 2;
pub const SPREAD_WEIGHT: u32 = 2;
const POD_AFFINITY_WEIGHT: u32 = 2;

#[derive(Clone, Default)]
pub struct Scorer {
    candidates: Vec<Candidate>,
    crowded: Vec<Crowded>,
    logarithms: Logarithms,
}

/// `ln(n + 2)` for each number of domains that has come up.
#[derive(Clone, Default)]
pub struct Logarithms(Vec<f64>);

impl Logarithms {
    #[inline]
    pub fn of(&mut self, domains: u32) -> f64 {
        while self.0.len() <= domains as usize {
            self.0.push(libm::log(self.0.len() as f64 + 2.0));
        }
        self.0[domains as usize]
    }
}

/// One node, or nodes that score alike in everything but resources.
#[derive(Clone, Copy)]
struct Candidate {
    /// Of any one member.
    slot: usize,
    members: Members,
    raw: f64,
    ignored: bool,
    /// The weighted total, resources aside.
    total: u32,
}

#[derive(Clone, Copy)]
enum Members {
    /// The slot alone, which is in this word of the window.
    Single { word: usize },
    /// The rest of the window's slots in this domain of the grouping key.
    Group { domain: u32 },
}

/// The sets of slots into which a window's ordinary nodes fall.
#[derive(Clone, Copy)]
struct Grouping<'a> {
    domains: &'a [Bits],
    labelled: Option<&'a Bits>,
}

impl Grouping<'_> {
    #[inline]
    fn members(&self, domain: u32, word: &Word) -> u64 {
        let in_domain = match (self.domains.get(domain as usize), self.labelled) {
            (Some(slots), _) => slots.0[word.block],
            (None, Some(labelled)) => !labelled.0[word.block],
            (None, None) => u64::MAX,
        };
        word.feasible & !word.singles & in_domain
    }
}

impl Placer {
    /// Marks the window's best slots, and tells how many there are.
    pub fn find_best(&mut self, cluster: &Cluster) -> u32 {
        self.prepare_scores(cluster);
        let view = View {
            layout: &self.layout,
            facts: &self.facts,
            tallies: &self.tallies,
        };
        let profile = &self.catalog.profiles[self.attempt.template];
        let (scorer, blocks) = (&mut self.scorer, self.capacity.blocks(self.attempt.cache));
        match UsualSpread::of(profile, view) {
            Some(spread) => spread.mark_best(
                &mut self.window,
                blocks,
                &mut scorer.crowded,
                &mut scorer.logarithms,
            ),
            None => {
                let grouping = partition(profile, &mut self.window, view);
                scorer.score(profile, &self.window, grouping, view);
                scorer.mark_best(&mut self.window, grouping, blocks);
            }
        }
        self.window.winners.count
    }

    /// The weighted total of every node in the window.
    pub fn totals(&mut self, cluster: &Cluster) -> Vec<(NodeId, u32)> {
        self.prepare_scores(cluster);
        self.window
            .words
            .iter_mut()
            .for_each(|word| word.singles = word.feasible);
        let view = View {
            layout: &self.layout,
            facts: &self.facts,
            tallies: &self.tallies,
        };
        self.scorer.score(
            &self.catalog.profiles[self.attempt.template],
            &self.window,
            Grouping {
                domains: &[],
                labelled: None,
            },
            view,
        );
        let blocks = self.capacity.blocks(self.attempt.cache);
        let total =
            |one: &Candidate| one.total + u32::from(blocks[one.slot / 64].score(one.slot % 64));
        self.scorer
            .candidates
            .iter()
            .map(|one| (self.layout.node_at[one.slot], total(one)))
            .collect()
    }

    #[inline]
    fn prepare_scores(&mut self, cluster: &Cluster) {
        let profile = &self.catalog.profiles[self.attempt.template];
        for fact in node_facts(profile) {
            self.facts.refresh(fact, &self.layout, cluster);
        }
        let mut prepare = |count: Count| {
            self.facts.refresh(count.eligible, &self.layout, cluster);
            self.tallies[count.tally].prepare(count, &self.layout, &self.facts);
        };
        profile
            .soft_spread
            .iter()
            .for_each(|soft| prepare(soft.count));
        profile
            .credits
            .iter()
            .for_each(|(_, count)| prepare(*count));
    }
}

#[inline]
fn node_facts(profile: &Profile) -> impl Iterator<Item = FactId> {
    [
        profile.needs.shunned,
        profile.needs.preferred,
        profile.needs.images,
    ]
    .into_iter()
    .flatten()
}

/// Every count that bears on the score, and whether it is by node whatever the key's domains are.
#[inline]
fn counts(profile: &Profile) -> impl Iterator<Item = (Count, bool)> {
    profile
        .soft_spread
        .iter()
        .map(|soft| (soft.count, soft.by_node))
        .chain(profile.credits.iter().map(|(_, count)| (*count, false)))
}

/// Marks the slots that must be scored singly, and tells how the rest are grouped.
fn partition<'a>(profile: &Profile, window: &mut Window, view: View<'a>) -> Grouping<'a> {
    let (mut grouping, mut grouped_by) = (
        Grouping {
            domains: &[],
            labelled: None,
        },
        None::<KeyId>,
    );
    for fact in node_facts(profile) {
        window
            .words
            .iter_mut()
            .for_each(|word| word.singles |= view.facts[fact].by_slot.0[word.block]);
    }
    for (count, by_node) in counts(profile) {
        let (topology, tally) = (
            &view.layout.topologies[count.key],
            &view.tallies[count.tally],
        );
        match &topology.grain {
            grain if by_node || matches!(grain, Grain::PerNode) => {
                let (mut next, mut last_block) = (0, usize::MAX);
                for word in &mut window.words {
                    if word.block != last_block.wrapping_add(1) || last_block == usize::MAX {
                        next = tally.seek(word.block as u32 * 64);
                    }
                    last_block = word.block;
                    word.singles |= !topology.labelled.0[word.block];
                    while let Some(entry) = tally
                        .entries
                        .get(next)
                        .filter(|entry| entry.slot as usize / 64 == word.block)
                    {
                        word.singles |= 1 << (entry.slot % 64);
                        next += 1;
                    }
                }
            }
            Grain::Coarse(domains) if *grouped_by.get_or_insert(count.key) == count.key => {
                grouping = Grouping {
                    domains,
                    labelled: Some(&topology.labelled),
                };
            }
            _ => window
                .words
                .iter_mut()
                .for_each(|word| word.singles = u64::MAX),
        }
    }
    window
        .words
        .iter_mut()
        .for_each(|word| word.singles &= word.feasible);
    grouping
}

impl Scorer {
    fn score(&mut self, profile: &Profile, window: &Window, grouping: Grouping, view: View) {
        let candidate = |slot, members| Candidate {
            slot,
            members,
            raw: 0.0,
            ignored: false,
            total: TAINT_WEIGHT * 100,
        };
        self.candidates.clear();
        for domain in (0..grouping.domains.len() as u32).chain([NONE]) {
            let first = window.words.iter().find_map(|word| {
                Some(grouping.members(domain, word))
                    .filter(|slots| *slots != 0)
                    .map(|slots| word.first_of(slots))
            });
            self.candidates
                .extend(first.map(|slot| candidate(slot, Members::Group { domain })));
        }
        for (index, word) in window.words.iter().enumerate() {
            self.candidates.extend(
                ones(word.singles)
                    .map(|bit| candidate(word.block * 64 + bit, Members::Single { word: index })),
            );
        }
        let needs = &profile.needs;
        self.add_node_fact(needs.shunned, view, |total, raw, most| {
            total - TAINT_WEIGHT * (100 * raw / most)
        });
        self.add_node_fact(needs.preferred, view, |total, raw, most| {
            total + NODE_AFFINITY_WEIGHT * (100 * raw / most)
        });
        self.add_node_fact(needs.images, view, |total, score, _| total + score);
        if !profile.soft_spread.is_empty() {
            self.add_spread(profile, window, grouping, view);
        }
        if !profile.credits.is_empty() {
            self.add_pod_affinity(&profile.credits, view);
        }
    }

    #[inline]
    fn add_node_fact(
        &mut self,
        fact: Option<FactId>,
        view: View,
        add: impl Fn(u32, u32, u32) -> u32,
    ) {
        let Some(fact) = fact else { return };
        let raw = |one: &Candidate| {
            u32::from(view.facts[fact].values[view.layout.node_at[one.slot].index()])
        };
        if let Some(most @ 1..) = self.candidates.iter().map(raw).max() {
            self.candidates
                .iter_mut()
                .for_each(|one| one.total = add(one.total, raw(one), most));
        }
    }

    fn add_spread(&mut self, profile: &Profile, window: &Window, grouping: Grouping, view: View) {
        let mut scored_nodes = window.found;
        if profile.spread_needs_keys {
            for one in &mut self.candidates {
                one.ignored = profile
                    .soft_spread
                    .iter()
                    .any(|soft| view.layout.topologies[soft.count.key].domain_at[one.slot] == NONE);
                scored_nodes -= match one.members {
                    _ if !one.ignored => 0,
                    Members::Single { .. } => 1,
                    Members::Group { domain } => window
                        .words
                        .iter()
                        .map(|word| grouping.members(domain, word).count_ones())
                        .sum(),
                };
            }
        }
        for soft in &profile.soft_spread {
            let (topology, tally) = (
                &view.layout.topologies[soft.count.key],
                &view.tallies[soft.count.tally],
            );
            if topology.domains() == 0 {
                continue;
            }
            let domains = self.spread_domains(soft, scored_nodes, view);
            let (weight, allowance) = (self.logarithms.of(domains), f64::from(soft.max_skew - 1));
            let (by_node, totals) = (
                soft.by_node || topology.is_per_node(),
                tally.by_domain(soft.count),
            );
            for one in &mut self.candidates {
                let pods = match (topology.domain_at[one.slot], one.members) {
                    (NONE, _) => continue,
                    (_, Members::Group { .. }) if by_node => 0,
                    _ if by_node => tally.on_node(one.slot),
                    (domain, _) => totals[domain as usize],
                };
                one.raw += f64::from(pods) * weight + allowance;
            }
        }
        let rounded = |one: &Candidate| (one.raw + 0.5) as u32;
        let scored = self
            .candidates
            .iter()
            .filter(|one| !one.ignored)
            .map(rounded);
        let (least, most) = scored.fold((u32::MAX, 0), |(least, most), raw| {
            (least.min(raw), most.max(raw))
        });
        for one in self.candidates.iter_mut().filter(|one| !one.ignored) {
            let behind = f64::from(most - rounded(one) + least);
            one.total += SPREAD_WEIGHT
                * if most == 0 {
                    100
                } else {
                    (100.0 * behind / f64::from(most)) as u32
                };
        }
    }

    /// How many values of the key the scored nodes have. Lacking the key counts as one value.
    fn spread_domains(&self, soft: &SoftSpread, scored_nodes: u32, view: View) -> u32 {
        let topology = &view.layout.topologies[soft.count.key];
        let domains = self
            .candidates
            .iter()
            .filter(|one| !one.ignored)
            .map(|one| topology.domain_at[one.slot]);
        match topology.grain {
            _ if soft.by_node => scored_nodes,
            Grain::PerNode => {
                scored_nodes
                    - (domains.filter(|domain| *domain == NONE).count() as u32).saturating_sub(1)
            }
            Grain::Coarse(_) => domains
                .fold(0u32, |seen, domain| seen | 1 << domain.min(31))
                .count_ones(),
            Grain::Fine => {
                let mut domains: SmallVec<[u32; 128]> = domains.collect();
                domains.sort_unstable();
                domains.dedup();
                domains.len() as u32
            }
        }
    }

    fn add_pod_affinity(&mut self, credits: &[(i64, Count)], view: View) {
        for one in &mut self.candidates {
            let pods = |count: &Count| {
                i64::from(
                    view.tallies[count.tally]
                        .around(*count, one.slot, view.layout)
                        .unwrap_or(0),
                )
            };
            one.raw = credits
                .iter()
                .map(|(weight, count)| weight * pods(count))
                .sum::<i64>() as f64;
        }
        let (least, most) = self
            .candidates
            .iter()
            .fold((f64::MAX, f64::MIN), |(least, most), one| {
                (least.min(one.raw), most.max(one.raw))
            });
        for one in self.candidates.iter_mut().filter(|_| most > least) {
            one.total +=
                POD_AFFINITY_WEIGHT * (100.0 * ((one.raw - least) / (most - least))) as u32;
        }
    }

    fn mark_best(
        &self,
        Window {
            words,
            winners,
            ceiling,
            ..
        }: &mut Window,
        grouping: Grouping,
        blocks: &[Block],
    ) {
        for one in &self.candidates {
            match one.members {
                _ if one.total + u32::from(*ceiling) < winners.total => {}
                Members::Single { word } => winners.offer(
                    one.total + u32::from(blocks[one.slot / 64].score(one.slot % 64)),
                    word,
                    1 << (one.slot % 64),
                ),
                Members::Group { domain } => {
                    for (index, word) in words.iter().enumerate() {
                        let (block, members) =
                            (&blocks[word.block], grouping.members(domain, word));
                        if members != 0 && one.total + u32::from(block.top_score) >= winners.total {
                            let (resources, slots) = block.best(members);
                            winners.offer(one.total + u32::from(resources), index, slots);
                        }
                    }
                }
            }
        }
    }
}
