//! The reference scheduler's scores. Each plugin gives one for each of the nodes that were found.

use std::collections::{BTreeMap, BTreeSet};

use evictsim_model::{
    Effect, HOSTNAME_LABEL, ScoringStrategy, SpreadConstraint, ZONE_LABEL, tolerates,
};

use super::picture::{Attempt, Domain, PlainNode, domain_of};

/// The weighted total of each of `found`.
pub fn totals(attempt: Attempt, found: &[&PlainNode]) -> Vec<i64> {
    let weighted = [
        (3, taint_toleration(attempt, found)),
        (2, node_affinity(attempt, found)),
        (2, topology_spread(attempt, found)),
        (2, pod_affinity(attempt, found)),
        (
            1,
            found.iter().map(|node| resources(attempt, node)).collect(),
        ),
    ];
    let mut totals = vec![0; found.len()];
    for (weight, scores) in weighted {
        for (total, score) in totals.iter_mut().zip(scores) {
            *total += weight * score;
        }
    }
    totals
}

fn as_percent_of_the_most(raws: Vec<i64>) -> Vec<i64> {
    let most = raws.iter().copied().max().unwrap_or(0).max(1);
    raws.iter().map(|raw| 100 * raw / most).collect()
}

fn taint_toleration(attempt: Attempt, found: &[&PlainNode]) -> Vec<i64> {
    let tolerations = &attempt.pod.spec.tolerations;
    let untolerated = found.iter().map(|node| {
        let taints = node.taints.iter();
        let soft = taints.filter(|taint| taint.effect == Effect::PreferNoSchedule);
        soft.filter(|taint| !tolerates(tolerations, taint)).count() as i64
    });
    let shares = as_percent_of_the_most(untolerated.collect());
    shares.iter().map(|share| 100 - share).collect()
}

fn node_affinity(attempt: Attempt, found: &[&PlainNode]) -> Vec<i64> {
    let weights = found.iter().map(|node| {
        let terms = attempt.pod.spec.preferred_nodes.iter();
        let matching = terms.filter(|(_, term)| term.matches(&node.name, &node.labels));
        matching.map(|(weight, _)| weight).sum()
    });
    as_percent_of_the_most(weights.collect())
}

/// NodeResourcesFit and BalancedAllocation together.
fn resources(attempt: Attempt, node: &PlainNode) -> i64 {
    let plane = &attempt.scenario.control_plane;
    let own = &attempt.pod.spec.demand;
    let mut all = node.demand();
    all.add(own);
    let allocation = |scored: i64, capacity: i64| match plane.scoring {
        ScoringStrategy::LeastAllocated => (capacity - scored).max(0) * 100 / capacity,
        ScoringStrategy::MostAllocated => scored.min(capacity) * 100 / capacity,
    };
    let cpu = allocation(all.scored_cpu, node.allocatable.cpu);
    let memory = allocation(all.scored_memory, node.allocatable.memory);
    let requests_nothing = own.requests.cpu + own.requests.memory == 0;
    if requests_nothing && plane.version.balance_skips_empty_requests() {
        return (cpu + memory) / 2;
    }
    let cpu_share = (all.requests.cpu as f64 / node.allocatable.cpu as f64).min(1.0);
    let memory_share = (all.requests.memory as f64 / node.allocatable.memory as f64).min(1.0);
    let balance = (1.0 - (cpu_share - memory_share).abs() / 2.0) * 100.0;
    (cpu + memory) / 2 + balance as i64
}

/// The pod's own, or else the system's defaults.
fn soft_constraints(attempt: Attempt) -> Vec<SpreadConstraint> {
    let pod = attempt.pod;
    let mut selector = pod.owner_selector.clone();
    for service in &attempt.scenario.services {
        if service.namespace == pod.namespace && service.selector.matches(&pod.labels) {
            selector = selector.and(&service.selector);
        }
    }
    if !pod.spec.spread.is_empty() || selector.is_empty() {
        let soft = pod.spec.spread.iter().filter(|rule| !rule.hard);
        return soft.cloned().collect();
    }
    let defaults = [(HOSTNAME_LABEL, 3), (ZONE_LABEL, 5)].map(|(key, max_skew)| SpreadConstraint {
        topology_key: key.into(),
        max_skew,
        hard: false,
        selector: Some(selector.clone()),
        match_label_keys: Vec::new(),
        min_domains: 1,
        honors_affinity: true,
        honors_taints: false,
    });
    defaults.into()
}

fn topology_spread(attempt: Attempt, found: &[&PlainNode]) -> Vec<i64> {
    let mut scored = found.to_vec();
    scored.retain(|node| attempt.has_keys(node, false));
    let mut raws = vec![0.0; scored.len()];
    for rule in soft_constraints(attempt) {
        let key = &rule.topology_key;
        let counts = attempt.spread_counts(&rule);
        let values: BTreeSet<_> = scored.iter().map(|node| node.labels.get(key)).collect();
        let is_by_node = key == HOSTNAME_LABEL;
        let domains = if is_by_node {
            scored.len()
        } else {
            values.len()
        };
        for (node, raw) in scored.iter().zip(&mut raws) {
            let pods = match node.labels.get(key) {
                None => continue,
                Some(_) if is_by_node => attempt.siblings_on(node, &rule),
                Some(domain) => counts.get(domain).copied().unwrap_or(0),
            };
            *raw += f64::from(pods) * (domains as f64 + 2.0).ln() + f64::from(rule.max_skew - 1);
        }
    }
    let names = scored.iter().map(|node| &node.name);
    let rounded: BTreeMap<_, _> = names
        .zip(raws.iter().map(|raw| raw.round() as i64))
        .collect();
    let least = rounded.values().copied().min().unwrap_or(0);
    let most = rounded.values().copied().max().unwrap_or(0);
    let scores = found.iter().map(|node| match rounded.get(&node.name) {
        None => 0,
        Some(_) if most == 0 => 100,
        Some(raw) => 100 * (most + least - raw) / most,
    });
    scores.collect()
}

fn pod_affinity(attempt: Attempt, found: &[&PlainNode]) -> Vec<i64> {
    let pod = attempt.pod;
    let mut credits: BTreeMap<Domain, i64> = BTreeMap::new();
    for (node, other) in attempt.residents() {
        let own = pod.spec.preferred_pods.iter();
        let own = own.map(|(weight, term)| (*weight, term, pod, other));
        let preferred = other.spec.preferred_pods.iter();
        let preferred = preferred.map(|(weight, term)| (*weight, term, other, pod));
        let required = other.spec.affinity.iter().map(|term| (1, term, other, pod));
        for (weight, term, owner, subject) in own.chain(preferred).chain(required) {
            if let Some(domain) = domain_of(node, term)
                && attempt.selects(term, owner, subject)
            {
                *credits.entry(domain).or_default() += weight;
            }
        }
    }
    let raws = found.iter().map(|node| {
        let domains = node.labels.iter().map(|(key, value)| (key, value));
        domains.filter_map(|domain| credits.get(&domain)).sum()
    });
    let raws: Vec<i64> = raws.collect();
    let least = raws.iter().copied().min().unwrap_or(0);
    let range = raws.iter().copied().max().unwrap_or(0) - least;
    let shares = raws
        .iter()
        .map(|raw| (raw - least) as f64 / range.max(1) as f64);
    shares.map(|share| (100.0 * share) as i64).collect()
}
