//! A plain, slow scheduler. It keeps nothing between decisions, and counts every pod again for each.

use std::collections::{BTreeMap, BTreeSet};

use evictsim_engine::{Cluster, Node, NodeId};
use evictsim_model::{
    Effect, HOSTNAME_LABEL, Name, PodTemplate, PodTerm, Resources, ScoringStrategy, Selector,
    SpreadConstraint, Taint, UNSCHEDULABLE, ZONE_LABEL, may_schedule, tolerates,
};

/// A pod that holds a place on a node.
pub struct Resident<'a> {
    pub template: &'a PodTemplate,
    pub node: NodeId,
    pub terminating: bool,
}

/// One pod's attempt. Volumes, images and nominated pods are left out.
pub struct Attempt<'a> {
    cluster: &'a Cluster<'a>,
    /// In the order of the scan.
    nodes: &'a [NodeId],
    residents: &'a [Resident<'a>],
    pod: &'a PodTemplate,
    /// By node: what is requested, and the CPU and memory that count for the score.
    used: BTreeMap<NodeId, (Resources, [i64; 2])>,
    hard_spread: Vec<(&'a SpreadConstraint, BTreeMap<Name, u32>)>,
    /// The domains, as key and value, that hold a pod which matches all its affinity terms.
    attractive: BTreeSet<(&'a Name, &'a Name)>,
    forbidden: BTreeSet<(&'a Name, &'a Name)>,
}

impl<'a> Attempt<'a> {
    pub fn new(
        pod: &'a PodTemplate,
        nodes: &'a [NodeId],
        residents: &'a [Resident<'a>],
        cluster: &'a Cluster<'a>,
    ) -> Attempt<'a> {
        let (used, hard_spread, attractive, forbidden) = Default::default();
        let mut attempt = Attempt {
            cluster,
            nodes,
            residents,
            pod,
            used,
            hard_spread,
            attractive,
            forbidden,
        };
        for resident in residents {
            let (spec, demand) = (&resident.template.spec, &resident.template.spec.demand);
            let (requested, scored) = attempt.used.entry(resident.node).or_default();
            requested.add(&demand.footprint());
            *scored = [
                scored[0] + demand.scored_cpu,
                scored[1] + demand.scored_memory,
            ];
            let domain = |term: &'a PodTerm| {
                Some((
                    &term.topology_key,
                    cluster.nodes[resident.node]
                        .spec
                        .labels
                        .get(&term.topology_key)?,
                ))
            };
            if pod
                .spec
                .affinity
                .iter()
                .all(|term| attempt.selects(term, pod, resident.template))
            {
                attempt
                    .attractive
                    .extend(pod.spec.affinity.iter().filter_map(domain));
            }
            let own = pod
                .spec
                .anti_affinity
                .iter()
                .filter(|term| attempt.selects(term, pod, resident.template));
            let theirs = spec
                .anti_affinity
                .iter()
                .filter(|term| attempt.selects(term, resident.template, pod));
            let forbidden: Vec<_> = own.chain(theirs).filter_map(domain).collect();
            attempt.forbidden.extend(forbidden);
        }
        attempt.hard_spread = pod
            .spec
            .spread
            .iter()
            .filter(|rule| rule.hard)
            .map(|rule| (rule, attempt.spread_counts(rule)))
            .collect();
        attempt
    }

    fn node(&self, id: NodeId) -> &'a Node<'a> {
        &self.cluster.nodes[id]
    }

    fn label(&self, node: NodeId, key: &str) -> Option<&'a Name> {
        self.node(node).spec.labels.get(key)
    }

    fn selects(&self, term: &PodTerm, owner: &PodTemplate, other: &PodTemplate) -> bool {
        let is_in_scope = match &term.namespace_selector {
            None if term.namespaces.is_empty() => other.namespace == owner.namespace,
            selector => {
                term.namespaces.contains(&other.namespace)
                    || selector.as_ref().is_some_and(|own| {
                        own.matches(&self.cluster.scenario.labels_of_namespace(&other.namespace))
                    })
            }
        };
        is_in_scope
            && term
                .selector_for(&owner.labels)
                .is_some_and(|selector| selector.matches(&other.labels))
    }

    fn siblings(&self, rule: &SpreadConstraint) -> impl Iterator<Item = NodeId> {
        let selector = rule
            .selector_for(&self.pod.labels)
            .filter(|selector| !selector.is_empty());
        let is_sibling = move |other: &&Resident| {
            !other.terminating
                && other.template.namespace == self.pod.namespace
                && selector
                    .as_ref()
                    .is_some_and(|selector| selector.matches(&other.template.labels))
        };
        self.residents
            .iter()
            .filter(is_sibling)
            .map(|other| other.node)
    }

    fn has_keys(&self, node: NodeId, hard: bool) -> bool {
        self.pod
            .spec
            .spread
            .iter()
            .filter(|rule| rule.hard == hard)
            .all(|rule| self.label(node, &rule.topology_key).is_some())
    }

    /// Siblings by domain, on the nodes that are eligible.
    fn spread_counts(&self, rule: &SpreadConstraint) -> BTreeMap<Name, u32> {
        let spec = &self.pod.spec;
        let domain = |id: NodeId| {
            let node = self.node(id);
            let is_eligible = self.has_keys(id, rule.hard)
                && (!rule.honors_affinity
                    || spec.node_selector.matches(node.name(), &node.spec.labels))
                && (!rule.honors_taints || may_schedule(&spec.tolerations, &node.taints));
            self.label(id, &rule.topology_key)
                .filter(|_| is_eligible)
                .cloned()
        };
        let mut counts: BTreeMap<_, _> = self
            .nodes
            .iter()
            .filter_map(|node| Some((domain(*node)?, 0)))
            .collect();
        self.siblings(rule)
            .filter_map(domain)
            .for_each(|domain| *counts.entry(domain).or_default() += 1);
        counts
    }

    pub fn is_feasible(&self, id: NodeId) -> bool {
        let (spec, node) = (&self.pod.spec, self.node(id));
        let mut free = node.spec.allocatable.clone();
        self.used
            .get(&id)
            .into_iter()
            .for_each(|(requested, _)| free.subtract(requested));
        let neighbours = || {
            self.residents
                .iter()
                .filter(|other| other.node == id)
                .flat_map(|other| &other.template.spec.host_ports)
        };
        let is_within_skew = |(rule, counts): &(&SpreadConstraint, BTreeMap<Name, u32>)| {
            let least = counts
                .values()
                .min()
                .filter(|_| counts.len() >= rule.min_domains as usize)
                .unwrap_or(&0);
            let itself = u32::from(
                rule.selector_for(&self.pod.labels)
                    .is_some_and(|selector| selector.matches(&self.pod.labels)),
            );
            self.label(id, &rule.topology_key).is_some_and(|domain| {
                counts.get(domain).unwrap_or(&0) + itself <= least + rule.max_skew
            })
        };
        let is_first_of_its_group = self.attractive.is_empty()
            && spec
                .affinity
                .iter()
                .all(|term| self.selects(term, self.pod, self.pod));
        let is_attractive = |term: &PodTerm| {
            self.label(id, &term.topology_key).is_some_and(|domain| {
                is_first_of_its_group || self.attractive.contains(&(&term.topology_key, domain))
            })
        };
        (!node.cordoned
            || tolerates(
                &spec.tolerations,
                &Taint::bare(UNSCHEDULABLE, Effect::NoSchedule),
            ))
            && may_schedule(&spec.tolerations, &node.taints)
            && spec.node_selector.matches(node.name(), &node.spec.labels)
            && spec
                .host_ports
                .iter()
                .all(|port| neighbours().all(|other| !port.clashes_with(other)))
            && spec.demand.footprint().fits_in(&free)
            && self.hard_spread.iter().all(is_within_skew)
            && spec.affinity.iter().all(is_attractive)
            && node
                .spec
                .labels
                .iter()
                .all(|(key, value)| !self.forbidden.contains(&(key, value)))
    }

    /// The weighted total of each of `found`.
    pub fn totals(&self, found: &[NodeId]) -> Vec<i64> {
        let spec = &self.pod.spec;
        let of_the_most = |raw: &dyn Fn(&Node) -> i64| {
            let most = found
                .iter()
                .map(|node| raw(self.node(*node)))
                .max()
                .unwrap_or(0);
            found
                .iter()
                .map(|node| 100 * raw(self.node(*node)) / most.max(1))
                .collect::<Vec<_>>()
        };
        let shunned = of_the_most(&|node| {
            node.taints
                .iter()
                .filter(|taint| {
                    taint.effect == Effect::PreferNoSchedule && !tolerates(&spec.tolerations, taint)
                })
                .count() as i64
        });
        let preferred = of_the_most(&|node| {
            spec.preferred_nodes
                .iter()
                .filter(|(_, term)| term.matches(node.name(), &node.spec.labels))
                .map(|(weight, _)| weight)
                .sum()
        });
        let (spread, affinity) = (self.spread_scores(found), self.affinity_scores(found));
        (0..found.len())
            .map(|at| {
                3 * (100 - shunned[at])
                    + 2 * (preferred[at] + spread[at] + affinity[at])
                    + self.resource_scores(found[at])
            })
            .collect()
    }

    fn resource_scores(&self, node: NodeId) -> i64 {
        let (plane, demand, allocatable) = (
            &self.cluster.scenario.control_plane,
            &self.pod.spec.demand,
            &self.node(node).spec.allocatable,
        );
        let (requested, scored) = self.used.get(&node).cloned().unwrap_or_default();
        let cpu = (
            allocatable.cpu,
            scored[0] + demand.scored_cpu,
            requested.cpu + demand.requests.cpu,
        );
        let memory = (
            allocatable.memory,
            scored[1] + demand.scored_memory,
            requested.memory + demand.requests.memory,
        );
        let allocation = |(all, scored, _): (i64, i64, i64)| {
            if plane.scoring == ScoringStrategy::LeastAllocated {
                (all - scored).max(0) * 100 / all
            } else {
                scored.min(all) * 100 / all
            }
        };
        let share = |(all, _, requested): (i64, i64, i64)| (requested as f64 / all as f64).min(1.0);
        let is_balanced = demand.requests.cpu + demand.requests.memory > 0
            || !plane.version.balance_skips_empty_requests();
        (allocation(cpu) + allocation(memory)) / 2
            + i64::from(is_balanced)
                * ((1.0 - (share(cpu) - share(memory)).abs() / 2.0) * 100.0) as i64
    }

    fn soft_constraints(&self) -> Vec<SpreadConstraint> {
        let services = self.cluster.scenario.services.iter().filter(|service| {
            service.namespace == self.pod.namespace && service.selector.matches(&self.pod.labels)
        });
        let selector: Selector = services
            .fold(self.pod.owner_selector.clone(), |joint, service| {
                joint.and(&service.selector)
            });
        let default = |(key, max_skew): (&str, u32)| SpreadConstraint {
            topology_key: key.into(),
            max_skew,
            hard: false,
            selector: Some(selector.clone()),
            match_label_keys: Vec::new(),
            min_domains: 1,
            honors_affinity: true,
            honors_taints: false,
        };
        match self.pod.spec.spread.is_empty() && !selector.is_empty() {
            true => [(HOSTNAME_LABEL, 3), (ZONE_LABEL, 5)].map(default).into(),
            false => self
                .pod
                .spec
                .spread
                .iter()
                .filter(|rule| !rule.hard)
                .cloned()
                .collect(),
        }
    }

    fn spread_scores(&self, found: &[NodeId]) -> Vec<i64> {
        let mut raws: BTreeMap<NodeId, f64> = found
            .iter()
            .filter(|node| self.has_keys(**node, false))
            .map(|node| (*node, 0.0))
            .collect();
        for rule in self.soft_constraints() {
            let (is_by_node, counts, siblings) = (
                rule.topology_key == HOSTNAME_LABEL,
                self.spread_counts(&rule),
                self.siblings(&rule).collect::<Vec<_>>(),
            );
            let domains = if is_by_node {
                raws.len()
            } else {
                raws.keys()
                    .map(|node| self.label(*node, &rule.topology_key))
                    .collect::<BTreeSet<_>>()
                    .len()
            };
            for (node, raw) in &mut raws {
                if let Some(domain) = self.label(*node, &rule.topology_key) {
                    let pods = if is_by_node {
                        siblings.iter().filter(|own| *own == node).count() as u32
                    } else {
                        counts.get(domain).copied().unwrap_or(0)
                    };
                    *raw += f64::from(pods) * (domains as f64 + 2.0).ln()
                        + f64::from(rule.max_skew - 1);
                }
            }
        }
        let rounded = || raws.values().map(|raw| raw.round() as i64);
        let (least, most) = (rounded().min().unwrap_or(0), rounded().max().unwrap_or(0));
        found
            .iter()
            .map(|node| {
                raws.get(node).map_or(0, |raw| {
                    if most == 0 {
                        100
                    } else {
                        100 * (most + least - raw.round() as i64) / most
                    }
                })
            })
            .collect()
    }

    fn affinity_scores(&self, found: &[NodeId]) -> Vec<i64> {
        let mut credits: BTreeMap<(&Name, &Name), i64> = BTreeMap::new();
        for Resident {
            template: other,
            node,
            ..
        } in self.residents
        {
            let own = self
                .pod
                .spec
                .preferred_pods
                .iter()
                .filter(|(_, term)| self.selects(term, self.pod, other))
                .map(|(weight, term)| (*weight, term));
            let theirs = other
                .spec
                .preferred_pods
                .iter()
                .map(|(weight, term)| (*weight, term))
                .chain(other.spec.affinity.iter().map(|term| (1, term)));
            for (weight, term) in
                own.chain(theirs.filter(|(_, term)| self.selects(term, other, self.pod)))
            {
                self.label(*node, &term.topology_key)
                    .into_iter()
                    .for_each(|domain| {
                        *credits.entry((&term.topology_key, domain)).or_default() += weight
                    });
            }
        }
        let raw = |node: &NodeId| {
            self.node(*node)
                .spec
                .labels
                .iter()
                .filter_map(|(key, value)| credits.get(&(key, value)))
                .sum::<i64>()
        };
        let (least, most) = (
            found.iter().map(raw).min().unwrap_or(0),
            found.iter().map(raw).max().unwrap_or(0),
        );
        found
            .iter()
            .map(|node| {
                if most == least {
                    0
                } else {
                    (100.0 * ((raw(node) - least) as f64 / (most - least) as f64)) as i64
                }
            })
            .collect()
    }
}
