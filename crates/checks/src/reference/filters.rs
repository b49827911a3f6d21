//! The reference scheduler's filters.

use std::collections::{BTreeMap, BTreeSet};

use evictsim_model::{
    Effect, Name, SpreadConstraint, Taint, UNSCHEDULABLE, may_schedule, tolerates,
};

use super::picture::{Attempt, Domain, PlainNode, domain_of};

pub struct Filters<'a> {
    attempt: Attempt<'a>,
    hard_spread: Vec<(&'a SpreadConstraint, BTreeMap<&'a Name, u32>)>,
    /// The domains that hold a pod which matches all the affinity terms.
    attractive: BTreeSet<Domain<'a>>,
    /// The domains that anti-affinity closes, the pod's own or that of a pod there.
    forbidden: BTreeSet<Domain<'a>>,
}

impl<'a> Filters<'a> {
    pub fn new(attempt: Attempt<'a>) -> Filters<'a> {
        let pod = attempt.pod;
        let mut attractive = BTreeSet::new();
        let mut forbidden = BTreeSet::new();
        for (node, other) in attempt.residents() {
            let affinity = pod.spec.affinity.iter();
            if affinity
                .clone()
                .all(|term| attempt.selects(term, pod, other))
            {
                attractive.extend(affinity.filter_map(|term| domain_of(node, term)));
            }
            for (owner, subject) in [(pod, other), (other, pod)] {
                let terms = owner.spec.anti_affinity.iter();
                let terms = terms.filter(|term| attempt.selects(term, owner, subject));
                forbidden.extend(terms.filter_map(|term| domain_of(node, term)));
            }
        }
        let hard = pod.spec.spread.iter().filter(|rule| rule.hard);
        Filters {
            attempt,
            hard_spread: hard
                .map(|rule| (rule, attempt.spread_counts(rule)))
                .collect(),
            attractive,
            forbidden,
        }
    }

    pub fn pass(&self, node: &PlainNode) -> bool {
        self.is_admitted(node)
            && self.has_ports(node)
            && self.has_room(node)
            && self.keeps_spread(node)
            && self.keeps_affinity(node)
    }

    fn is_admitted(&self, node: &PlainNode) -> bool {
        let spec = &self.attempt.pod.spec;
        let cordon = Taint::bare(UNSCHEDULABLE, Effect::NoSchedule);
        let mut selectors = self.attempt.volumes.iter().chain([&spec.node_selector]);
        (!node.cordoned || tolerates(&spec.tolerations, &cordon))
            && may_schedule(&spec.tolerations, &node.taints)
            && selectors.all(|selector| selector.matches(&node.name, &node.labels))
    }

    fn has_ports(&self, node: &PlainNode) -> bool {
        let wanted = &self.attempt.pod.spec.host_ports;
        let residents = node.residents.iter();
        let mut taken = residents.flat_map(|other| &other.template.spec.host_ports);
        !taken.any(|taken| wanted.iter().any(|port| port.clashes_with(taken)))
    }

    fn has_room(&self, node: &PlainNode) -> bool {
        let mut free = node.allocatable.clone();
        free.subtract(&node.demand().requests);
        self.attempt.pod.spec.demand.footprint().fits_in(&free)
    }

    fn keeps_spread(&self, node: &PlainNode) -> bool {
        let labels = &self.attempt.pod.labels;
        self.hard_spread.iter().all(|(rule, counts)| {
            let Some(domain) = node.labels.get(&rule.topology_key) else {
                return false;
            };
            let has_enough_domains = counts.len() >= rule.min_domains as usize;
            let least = counts.values().min().filter(|_| has_enough_domains);
            let itself = rule
                .selector_for(labels)
                .is_some_and(|own| own.matches(labels));
            let with_pod = counts.get(domain).unwrap_or(&0) + u32::from(itself);
            with_pod <= least.unwrap_or(&0) + rule.max_skew
        })
    }

    fn keeps_affinity(&self, node: &PlainNode) -> bool {
        let pod = self.attempt.pod;
        let terms = &pod.spec.affinity;
        let is_first_of_its_group = self.attractive.is_empty()
            && terms
                .iter()
                .all(|term| self.attempt.selects(term, pod, pod));
        let is_drawn_there = terms.iter().all(|term| {
            let domain = domain_of(node, term);
            domain.is_some_and(|domain| is_first_of_its_group || self.attractive.contains(&domain))
        });
        let mut labels = node.labels.iter();
        is_drawn_there && labels.all(|(key, value)| !self.forbidden.contains(&(key, value)))
    }
}
