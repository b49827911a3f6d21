//! One rule's counts by domain, as they would be with all that has been supposed.

use evictsim_model::Name;
use rustc_hash::FxHashMap;

use super::overlay::{Edited, Overlay, Spot};
use crate::placement::bits::Bits;
use crate::placement::cache::Cache;
use crate::placement::rules::{Overview, Rule};
use crate::placement::topology::{Grain, KeyId, NO_DOMAIN};
use crate::placement::view::View;
use crate::state::Api;

/// Real domains keep their numbers, and those that only added nodes are in come after them. For
/// host ports, where each node is a domain, a real node's number is its slot.
pub struct Domains {
    rule: Rule,
    pods: Vec<u32>,
    /// The eligible nodes. Only spread needs them, and for other rules this stays empty.
    nodes: Vec<u32>,
    new_domains: FxHashMap<Name, usize>,
    real_domains: usize,
    edits_applied: usize,
}

impl Domains {
    /// As they really are. The rule's count must have been prepared.
    pub fn new(rule: Rule, view: &View) -> Domains {
        let real_domains = match rule.count.key {
            KeyId::NODE => view.order.len(),
            _ => view.topology(rule.count).domain_count(),
        };
        let mut domains = Domains {
            rule,
            pods: vec![0; real_domains],
            nodes: Vec::new(),
            new_domains: FxHashMap::default(),
            real_domains,
            edits_applied: 0,
        };
        let eligible = &view.queries[rule.count.eligible].by_slot;
        view.counter(rule.count).holders.for_each(|slot, pods| {
            if let Some(domain) = domains.of_slot(slot, view).filter(|_| eligible.has(slot)) {
                domains.pods[domain] += pods;
            }
        });
        if rule.is_spread() {
            domains.count_nodes(eligible, view);
        }
        domains
    }

    pub fn catch_up(&mut self, overlay: &Overlay, cache: &Cache, api: &Api) {
        let count = self.rule.count;
        for edit in &overlay.edits[self.edits_applied..] {
            let is_counted = match edit.what {
                Edited::Node => self.rule.is_spread(),
                Edited::Pod {
                    template,
                    is_active,
                } => (cache.catalog.footprint(template)).is_counted_by(count.counter, is_active),
            };
            let node = overlay.view(edit.spot, api);
            if !is_counted || !cache.view.queries.passes(count.eligible, node) {
                continue;
            }
            let Some(domain) = self.of_spot(edit.spot, overlay, &cache.view) else {
                continue;
            };
            let counts = match edit.what {
                Edited::Node => &mut self.nodes,
                Edited::Pod { .. } => &mut self.pods,
            };
            counts.resize(counts.len().max(domain + 1), 0);
            counts[domain] = counts[domain].wrapping_add_signed(edit.change);
        }
        self.edits_applied = overlay.edits.len();
    }

    pub fn overview(&self) -> Overview {
        let mut overview = Overview::EMPTY;
        for domain in (0..self.nodes.len()).filter(|domain| self.nodes[*domain] > 0) {
            overview.add_domain(self.pods_in(domain));
        }
        if self.rule.is_affinity() {
            overview.total = self.pods.iter().sum();
        }
        overview
    }

    /// The count in a node's domain, if it has one.
    pub fn pods_around(&mut self, spot: Spot, overlay: &Overlay, view: &View) -> Option<u32> {
        let domain = self.of_spot(spot, overlay, view)?;
        Some(self.pods_in(domain))
    }

    /// Takes from `slots` those whose domain is out of bounds.
    pub fn narrow(&self, slots: &mut Bits, overview: &Overview, view: &View) {
        let bounds = self.rule.bounds(overview);
        let is_refused = |domain| !bounds.contains(&self.pods_in(domain));
        match self.rule.count.key {
            KeyId::NODE => slots.retain(|slot| !is_refused(slot)),
            _ => (view.topology(self.rule.count)).refuse_domains(
                slots,
                &view.order.node_at,
                is_refused,
            ),
        }
    }

    fn pods_in(&self, domain: usize) -> u32 {
        self.pods.get(domain).copied().unwrap_or(0)
    }

    fn count_nodes(&mut self, eligible: &Bits, view: &View) {
        if let Grain::Coarse(domains) = &view.topology(self.rule.count).grain {
            let counts = domains.iter().map(|all| all.count_shared_with(eligible));
            self.nodes = counts.collect();
            return;
        }
        self.nodes = vec![0; self.real_domains];
        for slot in eligible.slots() {
            if let Some(domain) = self.of_slot(slot, view) {
                self.nodes[domain] += 1;
            }
        }
    }

    fn of_slot(&self, slot: usize, view: &View) -> Option<usize> {
        match view.order.domain_at(slot, self.rule.count.key) {
            _ if self.rule.count.key == KeyId::NODE => Some(slot),
            NO_DOMAIN => None,
            domain => Some(domain as usize),
        }
    }

    fn of_spot(&mut self, spot: Spot, overlay: &Overlay, view: &View) -> Option<usize> {
        let index = match spot {
            Spot::Real(node) => return self.of_slot(view.order.slot(node), view),
            Spot::Added(index) => index,
        };
        let topology = view.topology(self.rule.count);
        let Some(key) = &topology.key else {
            return Some(self.real_domains + index);
        };
        let value = overlay.added[index].labels.get(key)?;
        if let Some(domain) = topology.domain_called(value) {
            return Some(domain as usize);
        }
        let next = self.real_domains + self.new_domains.len();
        Some(*self.new_domains.entry(value.clone()).or_insert(next))
    }
}
