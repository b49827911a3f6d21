//! The scorer for any pod, with upstream's rounding.
//!
//! Most nodes of a window differ only in their resource scores. Each group of those is one
//! candidate, which is scored by way of any one member, and whose best members the bit planes then
//! pick out. A node that stands out, as by holding a sibling, is a candidate by itself. Plugins
//! scale their scores by the least and the greatest, which are the same over the candidates as over
//! the nodes; where the number of nodes matters, the groups' members are counted.

use smallvec::SmallVec;

use super::grouping::Grouping;
use super::plugins::{
    CostRange, Logarithms, MOST, NODE_AFFINITY_WEIGHT, POD_AFFINITY_WEIGHT, TAINT_WEIGHT, rounded,
};
use super::winners::Winners;
use crate::placement::bits::{BLOCK, bit_of, slots_in};
use crate::placement::catalog::{Constraints, SoftSpread, WeightedCount};
use crate::placement::node_queries::QueryId;
use crate::placement::sheet::SheetBlock;
use crate::placement::topology::{Grain, MOST_COARSE_DOMAINS, NO_DOMAIN};
use crate::placement::view::View;
use crate::placement::window::Window;

#[derive(Clone, Copy)]
pub struct Candidate {
    /// Of any one member.
    pub slot: usize,
    /// The weighted total, resources aside.
    pub total: u32,
    /// The domain of the group that it is, or `None` for a single node.
    group: Option<u32>,
    /// The present plugin's score, before it is scaled.
    raw: f64,
    /// It lacks a key of the pod's soft spread constraints.
    is_unspreadable: bool,
}

impl Candidate {
    fn new(slot: usize, group: Option<u32>) -> Candidate {
        Candidate {
            slot,
            total: TAINT_WEIGHT * MOST,
            group,
            raw: 0.0,
            is_unspreadable: false,
        }
    }
}

/// The scoring of one window for one pod.
pub struct Scoring<'a> {
    pub candidates: &'a mut Vec<Candidate>,
    pub window: &'a Window,
    pub grouping: Grouping<'a>,
    pub view: &'a View,
}

impl Scoring<'_> {
    /// Lists the candidates, and gives each its total.
    pub fn run(&mut self, constraints: &Constraints, logarithms: &mut Logarithms) {
        self.list_candidates();
        let needs = &constraints.node;
        self.add_query(needs.soft_taints, |total, taints, most| {
            total - TAINT_WEIGHT * (MOST * taints / most)
        });
        self.add_query(needs.preference, |total, weight, most| {
            total + NODE_AFFINITY_WEIGHT * (MOST * weight / most)
        });
        self.add_query(needs.images, |total, score, _| total + score);
        if !constraints.soft_spread.is_empty() {
            self.add_spread(constraints, logarithms);
        }
        if !constraints.affinities.is_empty() {
            self.add_pod_affinity(&constraints.affinities);
        }
    }

    /// Adds the resource scores, to those candidates that could still win.
    pub fn find_winners(&self, blocks: &[SheetBlock], winners: &mut Winners) {
        for candidate in self.candidates.iter() {
            if candidate.total + u32::from(self.window.ceiling) < winners.total {
                continue;
            }
            let Some(domain) = candidate.group else {
                let block = candidate.slot / BLOCK;
                let resources = blocks[block].scores.score(candidate.slot);
                let total = candidate.total + u32::from(resources);
                winners.offer(total, block, bit_of(candidate.slot));
                continue;
            };
            for word in self.window.words() {
                let members = self.grouping.members(domain, word);
                if members != 0 && candidate.total + u32::from(word.top.score) >= winners.total {
                    let best = blocks[word.block].scores.best(members);
                    let total = candidate.total + u32::from(best.score);
                    winners.offer(total, word.block, best.slots);
                }
            }
        }
    }

    fn list_candidates(&mut self) {
        self.candidates.clear();
        for domain in self.grouping.domains() {
            let mut words = self.window.words().iter();
            let first = words
                .find_map(|word| slots_in(word.block, self.grouping.members(domain, word)).next());
            if let Some(slot) = first {
                self.candidates.push(Candidate::new(slot, Some(domain)));
            }
        }
        for word in self.window.words() {
            for slot in slots_in(word.block, word.special) {
                self.candidates.push(Candidate::new(slot, None));
            }
        }
    }

    /// `add` makes the new total from the old one, the node's answer, and the greatest answer.
    #[inline]
    fn add_query(&mut self, query: Option<QueryId>, add: impl Fn(u32, u32, u32) -> u32) {
        let Some(query) = query else { return };
        let answers = &self.view.queries[query].values;
        let node_at = &self.view.order.node_at;
        let candidates = self.candidates.iter();
        let most = candidates.map(|own| answers[node_at[own.slot]]).max();
        if let Some(most @ 1..) = most {
            for candidate in self.candidates.iter_mut() {
                let answer = answers[node_at[candidate.slot]];
                candidate.total = add(candidate.total, answer.into(), most.into());
            }
        }
    }

    fn add_spread(&mut self, constraints: &Constraints, logarithms: &mut Logarithms) {
        let mut scored_nodes = self.window.found;
        if constraints.spread_needs_keys {
            scored_nodes -= self.leave_out_nodes_without_keys(&constraints.soft_spread);
        }
        for soft in &constraints.soft_spread {
            if self.view.topology(soft.count).domain_count() > 0 {
                self.add_spread_cost(soft, scored_nodes, logarithms);
            }
        }
        let mut costs = CostRange::EMPTY;
        for candidate in self.candidates.iter().filter(|own| !own.is_unspreadable) {
            costs.include(rounded(candidate.raw));
        }
        for candidate in self
            .candidates
            .iter_mut()
            .filter(|own| !own.is_unspreadable)
        {
            candidate.total += costs.score(rounded(candidate.raw));
        }
    }

    /// Tells how many nodes that is.
    fn leave_out_nodes_without_keys(&mut self, spread: &[SoftSpread]) -> u32 {
        let mut left_out = 0;
        for candidate in self.candidates.iter_mut() {
            let mut keys = spread.iter().map(|soft| soft.count.key);
            if !keys.any(|key| self.view.order.domain_at(candidate.slot, key) == NO_DOMAIN) {
                continue;
            }
            candidate.is_unspreadable = true;
            left_out += candidate.group.map_or(1, |domain| {
                let words = self.window.words().iter();
                let members = words.map(|word| self.grouping.members(domain, word));
                members.map(u64::count_ones).sum()
            });
        }
        left_out
    }

    fn add_spread_cost(&mut self, soft: &SoftSpread, nodes: u32, logarithms: &mut Logarithms) {
        let cost = logarithms.spread_cost(self.count_domains(soft, nodes), soft.max_skew);
        let topology = self.view.topology(soft.count);
        let counter = self.view.counter(soft.count);
        let by_domain = counter.by_domain(soft.count);
        let is_by_node = soft.is_by_node || topology.is_per_node();
        for candidate in self.candidates.iter_mut() {
            let siblings = match self.view.order.domain_at(candidate.slot, soft.count.key) {
                NO_DOMAIN => continue,
                // A node that holds a sibling is in no group.
                _ if is_by_node && candidate.group.is_some() => 0,
                _ if is_by_node => counter.holders.on_slot(candidate.slot),
                domain => by_domain[domain as usize],
            };
            candidate.raw += cost.of(siblings);
        }
    }

    /// How many values of the key the scored nodes have. Lacking the key counts as one value.
    fn count_domains(&self, soft: &SoftSpread, scored_nodes: u32) -> u32 {
        if soft.is_by_node {
            return scored_nodes;
        }
        let topology = self.view.topology(soft.count);
        let scored = self.candidates.iter().filter(|own| !own.is_unspreadable);
        let domains = scored.map(|own| self.view.order.domain_at(own.slot, soft.count.key));
        match topology.grain {
            Grain::PerNode => {
                let without_key = domains.filter(|domain| *domain == NO_DOMAIN).count() as u32;
                scored_nodes - without_key.saturating_sub(1)
            }
            Grain::Coarse(_) => {
                let bits = domains.map(|domain| 1 << domain.min(MOST_COARSE_DOMAINS as u32));
                bits.fold(0u32, |seen, bit| seen | bit).count_ones()
            }
            Grain::Fine => {
                let mut domains: SmallVec<[u32; 128]> = domains.collect();
                domains.sort_unstable();
                domains.dedup();
                domains.len() as u32
            }
        }
    }

    fn add_pod_affinity(&mut self, affinities: &[WeightedCount]) {
        let mut least = f64::MAX;
        let mut most = f64::MIN;
        for candidate in self.candidates.iter_mut() {
            let mut sum = 0;
            for WeightedCount { weight, count } in affinities {
                let pods = self.view.count_around(candidate.slot, *count);
                sum += weight * i64::from(pods.unwrap_or(0));
            }
            candidate.raw = sum as f64;
            least = least.min(candidate.raw);
            most = most.max(candidate.raw);
        }
        if most > least {
            for candidate in self.candidates.iter_mut() {
                let share = (candidate.raw - least) / (most - least);
                candidate.total += POD_AFFINITY_WEIGHT * (f64::from(MOST) * share) as u32;
            }
        }
    }
}
