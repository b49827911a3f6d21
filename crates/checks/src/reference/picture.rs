//! The cluster as the reference scheduler sees it, and what its filters and scores both work out.

use std::collections::BTreeMap;

use evictsim_model::{
    Demand, Labels, Name, NodeSelector, NodeSpec, PodTemplate, PodTerm, Resources, Scenario,
    SpreadConstraint, Taint, may_schedule,
};

#[derive(Clone, Debug)]
pub struct PlainNode {
    pub name: Name,
    pub labels: Labels,
    pub allocatable: Resources,
    pub taints: Vec<Taint>,
    pub cordoned: bool,
    pub residents: Vec<Resident>,
}

/// A pod that holds a place on a node.
#[derive(Clone, Debug)]
pub struct Resident {
    pub template: PodTemplate,
    pub terminating: bool,
}

impl PlainNode {
    pub fn empty(spec: &NodeSpec) -> PlainNode {
        PlainNode {
            name: spec.name.clone(),
            labels: spec.labels.clone(),
            allocatable: spec.allocatable.clone(),
            taints: spec.taints.clone(),
            cordoned: false,
            residents: Vec::new(),
        }
    }

    pub fn add_pod(&mut self, template: &PodTemplate) {
        self.residents.push(Resident {
            template: template.clone(),
            terminating: false,
        });
    }

    /// What its pods request together, their number included.
    pub(super) fn demand(&self) -> Demand {
        let mut demand = Demand::default();
        for resident in &self.residents {
            demand.add(&resident.template.spec.demand);
        }
        demand.requests.pods = self.residents.len() as i64;
        demand
    }
}

/// Nodes go by their positions in this.
pub type Picture = Vec<PlainNode>;

/// One pod's attempt.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub scenario: &'a Scenario,
    pub nodes: &'a [PlainNode],
    pub pod: &'a PodTemplate,
    /// Where each of its pinned volumes can be used.
    pub volumes: &'a [NodeSelector],
}

impl<'a> Attempt<'a> {
    /// Every pod, with its node.
    pub(super) fn residents(&self) -> impl Iterator<Item = (&'a PlainNode, &'a PodTemplate)> {
        self.nodes.iter().flat_map(|node| {
            let residents = node.residents.iter();
            residents.map(move |resident| (node, &resident.template))
        })
    }

    /// Whether one of `owner`'s terms speaks of `other`.
    pub(super) fn selects(&self, term: &PodTerm, owner: &PodTemplate, other: &PodTemplate) -> bool {
        let is_in_scope = match &term.namespace_selector {
            None if term.namespaces.is_empty() => other.namespace == owner.namespace,
            None => term.namespaces.contains(&other.namespace),
            Some(selector) => {
                term.namespaces.contains(&other.namespace)
                    || selector.matches(&self.scenario.labels_of_namespace(&other.namespace))
            }
        };
        let selector = term.selector_for(&owner.labels);
        is_in_scope && selector.is_some_and(|selector| selector.matches(&other.labels))
    }

    pub(super) fn siblings_on(&self, node: &PlainNode, rule: &SpreadConstraint) -> u32 {
        let selector = rule.selector_for(&self.pod.labels);
        let Some(selector) = selector.filter(|selector| !selector.is_empty()) else {
            return 0;
        };
        let siblings = node.residents.iter().filter(|other| {
            !other.terminating
                && other.template.namespace == self.pod.namespace
                && selector.matches(&other.template.labels)
        });
        siblings.count() as u32
    }

    /// Whether a node has the keys of all the pod's hard constraints, or of all its soft ones.
    pub(super) fn has_keys(&self, node: &PlainNode, hard: bool) -> bool {
        let mut rules = self.pod.spec.spread.iter().filter(|rule| rule.hard == hard);
        rules.all(|rule| node.labels.get(&rule.topology_key).is_some())
    }

    /// Siblings by domain, on the nodes that are eligible.
    pub(super) fn spread_counts(&self, rule: &SpreadConstraint) -> BTreeMap<&'a Name, u32> {
        let spec = &self.pod.spec;
        let mut counts = BTreeMap::new();
        for node in self.nodes {
            let is_eligible = self.has_keys(node, rule.hard)
                && (!rule.honors_affinity || spec.node_selector.matches(&node.name, &node.labels))
                && (!rule.honors_taints || may_schedule(&spec.tolerations, &node.taints));
            if let Some(domain) = node.labels.get(&rule.topology_key).filter(|_| is_eligible) {
                *counts.entry(domain).or_default() += self.siblings_on(node, rule);
            }
        }
        counts
    }
}

/// A topology key, and its value on some node.
pub(super) type Domain<'a> = (&'a Name, &'a Name);

pub(super) fn domain_of<'a>(node: &'a PlainNode, term: &'a PodTerm) -> Option<Domain<'a>> {
    Some((&term.topology_key, node.labels.get(&term.topology_key)?))
}
