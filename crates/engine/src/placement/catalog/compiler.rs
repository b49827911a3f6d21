//! Turns what a template says about other pods into counts.

use evictsim_model::{
    HOSTNAME_LABEL, PodTemplate, PodTerm, Selector, SpreadConstraint, ZONE_LABEL,
};

use super::compiled::{Constraints, SoftSpread, WeightedCount};
use super::footprints::{Counted, Footprints};
use super::neighbours::{Bearing, NeighbourTerms, Term};
use super::node_needs::eligibility;
use crate::placement::node_queries::QueryId;
use crate::placement::pod_counts::{CounterId, DomainCount};
use crate::placement::rules::{Rule, RuleKind};
use crate::placement::topology::KeyId;
use crate::placement::view::View;
use crate::state::{Api, PodMatcher};

/// The keys and `maxSkew` by which a pod with no constraints of its own is spread. This is
/// `systemDefaultConstraints` in `pkg/scheduler/framework/plugins/podtopologyspread/plugin.go`.
const DEFAULT_SPREAD: [(&str, u32); 2] = [(HOSTNAME_LABEL, 3), (ZONE_LABEL, 5)];

pub struct Compiler<'a, 's> {
    pub template: &'a PodTemplate,
    pub constraints: &'a mut Constraints,
    pub footprints: &'a mut Footprints,
    pub view: &'a mut View,
    pub api: &'a Api<'s>,
}

impl Compiler<'_, '_> {
    pub fn add_ports(&mut self) {
        for port in &self.template.spec.host_ports {
            let count = DomainCount {
                counter: self.footprints.counter_clashing_with(port),
                key: KeyId::NODE,
                eligible: QueryId::EVERY_NODE,
            };
            self.add_rule(RuleKind::Port, count);
        }
    }

    pub fn add_spread(&mut self, constraint: &SpreadConstraint) {
        let selector = constraint.selector_for(&self.template.labels);
        let counts_itself = selector
            .as_ref()
            .is_some_and(|own| own.matches(&self.template.labels));
        let counter = self.counter_for_spread(selector);
        let eligible = eligibility(constraint, &self.template.spec);
        let eligible = self.view.queries.test_id(eligible);
        let count = self.count(counter, &constraint.topology_key, eligible);
        if constraint.hard {
            let kind = RuleKind::Spread {
                max_skew: constraint.max_skew,
                min_domains: constraint.min_domains,
                counts_itself,
            };
            self.add_rule(kind, count);
        } else {
            self.add_soft_spread(count, &constraint.topology_key, constraint.max_skew);
        }
    }

    /// `siblings` is what its owner and its Services all select.
    pub fn add_default_spread(&mut self, siblings: Selector) {
        if siblings.is_empty() {
            return;
        }
        let counter = self.counter_for_spread(Some(siblings));
        for (key, max_skew) in DEFAULT_SPREAD {
            let count = self.count(counter, key, self.constraints.node.selector);
            self.add_soft_spread(count, key, max_skew);
        }
    }

    /// A pod counts for required affinity only if it matches every term.
    pub fn add_affinity(&mut self) {
        let terms = &self.template.spec.affinity;
        let matchers: Option<Vec<_>> = terms.iter().map(|term| self.matcher_of(term)).collect();
        let joint = matchers.and_then(|matchers| matchers.into_iter().reduce(PodMatcher::and));
        let counts_itself = joint.as_ref().is_some_and(|own| own.matches(self.template));
        let counter = self.counter_for_affinity(joint);
        for term in terms {
            let count = self.count(counter, &term.topology_key, QueryId::EVERY_NODE);
            self.add_rule(RuleKind::Affinity { counts_itself }, count);
        }
    }

    pub fn add_anti_affinity(&mut self) {
        for term in &self.template.spec.anti_affinity {
            let count = self.count_for_term(term);
            self.add_rule(RuleKind::AntiAffinity, count);
        }
    }

    pub fn add_preferred_affinity(&mut self) {
        for &(weight, ref term) in &self.template.spec.preferred_pods {
            let count = self.count_for_term(term);
            let weighted = WeightedCount { weight, count };
            self.constraints.affinities.push(weighted);
        }
    }

    pub fn add_terms_of_neighbours(&mut self, neighbours: &mut NeighbourTerms) {
        for id in neighbours.matching(self.template) {
            if self.is_kept_away_already(&neighbours.terms[id]) {
                continue;
            }
            let counter = neighbours.counter_of(id, self.footprints);
            let term = &neighbours.terms[id];
            let count = self.count(counter, &term.topology_key, QueryId::EVERY_NODE);
            match term.bearing {
                Bearing::Repels => self.add_rule(RuleKind::Repelled, count),
                Bearing::Weighs(weight) => {
                    let weighted = WeightedCount { weight, count };
                    self.constraints.affinities.push(weighted);
                }
            }
        }
    }

    /// Whether the pod's own anti-affinity keeps it out of every domain that this term would. That
    /// is so for the usual workload, whose pods shun one another, and it halves their rules.
    fn is_kept_away_already(&self, term: &Term) -> bool {
        let mut rules = self.constraints.rules.iter();
        term.bearing == Bearing::Repels
            && rules.any(|rule| {
                let mut footprints = term.holders.iter().map(|id| &self.footprints.of[*id]);
                rule.kind == RuleKind::AntiAffinity
                    && self.view.topology(rule.count).key.as_ref() == Some(&term.topology_key)
                    && footprints.all(|holder| holder.while_present.contains(&rule.count.counter))
            })
    }

    fn add_rule(&mut self, kind: RuleKind, count: DomainCount) {
        self.constraints.rules.push(Rule { kind, count });
    }

    fn add_soft_spread(&mut self, count: DomainCount, key: &str, max_skew: u32) {
        self.constraints.soft_spread.push(SoftSpread {
            count,
            max_skew,
            is_by_node: key == HOSTNAME_LABEL,
        });
    }

    fn matcher_of(&self, term: &PodTerm) -> Option<PodMatcher> {
        self.api.templates().matcher_of(term, self.template)
    }

    fn count_for_term(&mut self, term: &PodTerm) -> DomainCount {
        let counter = self.counter_for_affinity(self.matcher_of(term));
        self.count(counter, &term.topology_key, QueryId::EVERY_NODE)
    }

    fn counter_for_affinity(&mut self, matcher: Option<PodMatcher>) -> CounterId {
        self.footprints
            .counter_matching(matcher, Counted::WhilePresent, self.api.templates())
    }

    /// To spread, an empty selector selects nothing.
    fn counter_for_spread(&mut self, selector: Option<Selector>) -> CounterId {
        let matcher = selector
            .filter(|selector| !selector.is_empty())
            .map(|selector| PodMatcher::within(&self.template.namespace, selector));
        self.footprints
            .counter_matching(matcher, Counted::WhileActive, self.api.templates())
    }

    fn count(&mut self, counter: CounterId, key: &str, eligible: QueryId) -> DomainCount {
        DomainCount {
            counter,
            key: self.view.order.key_id(key, self.api),
            eligible,
        }
    }
}
