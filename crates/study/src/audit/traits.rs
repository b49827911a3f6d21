//! What of a workload's spec bears on a loss, in words.

use std::collections::BTreeMap;

use evictsim_model::{
    Distribution, NodeSelector, NodeTerm, PodTerm, Resources, Scenario, Selector, SpreadConstraint,
    Toleration, Workload, show_quantity,
};

/// Those that it lacks are left out.
pub fn of(workload: &Workload, scenario: &Scenario) -> BTreeMap<String, String> {
    let spec = &scenario.templates[workload.template].spec;
    let unless = |value: i64, usual: i64| {
        if value == usual {
            String::new()
        } else {
            value.to_string()
        }
    };
    let keys = |terms: &[PodTerm]| joined(terms.iter().map(pod_term));
    let liked_nodes = spec.preferred_nodes.iter();
    let liked_nodes =
        liked_nodes.map(|(weight, term)| format!("{} with weight {weight}", node_term(term)));
    let liked_pods = spec.preferred_pods.iter();
    let liked_pods =
        liked_pods.map(|(weight, term)| format!("{} with weight {weight}", pod_term(term)));
    let is_own = |own: &&Toleration| !own.is_default;
    let capacity = workload.load.as_ref().and_then(|load| load.capacity);
    let bounds = workload
        .autoscaler
        .as_ref()
        .map(|own| format!("{} to {}", own.min, own.max));
    let startup = match workload.startup {
        Some(Distribution::Fixed(span)) => span.to_string(),
        _ => String::new(),
    };
    let volumes = workload.volumes.len() + workload.claim_templates.len();
    let all = [
        ("replicas", workload.replicas.to_string()),
        ("needed", unless(workload.needed.into(), 1)),
        ("requests", amounts(&spec.demand.requests)),
        ("node selector", node_selector(&spec.node_selector)),
        ("node name", joined(&spec.node_name)),
        ("spread", joined(spec.spread.iter().map(spread))),
        ("preferred nodes", joined(liked_nodes)),
        ("preferred pods", joined(liked_pods)),
        ("pod affinity", keys(&spec.affinity)),
        ("anti-affinity", keys(&spec.anti_affinity)),
        (
            "tolerations",
            joined(spec.tolerations.iter().filter(is_own)),
        ),
        (
            "host ports",
            joined(spec.host_ports.iter().map(|own| own.port)),
        ),
        ("priority", unless(spec.priority().into(), 0)),
        ("volumes", unless(volumes as i64, 0)),
        ("start-up", startup),
        ("autoscaler", joined(bounds)),
        (
            "capacity of a pod",
            joined(capacity.map(|own| show_quantity("cpu", own))),
        ),
    ];
    let given = all.into_iter().filter(|(_, words)| !words.is_empty());
    given.map(|(name, words)| (name.into(), words)).collect()
}

/// Such as `500m cpu, 1Gi memory`.
pub fn amounts(resources: &Resources) -> String {
    let wanted = resources
        .iter()
        .filter(|(name, amount)| *amount > 0 && *name != "pods");
    joined(wanted.map(|(name, amount)| format!("{} {name}", show_quantity(name, amount))))
}

/// What differs, as `replicas from 3 to 1`.
pub fn differences(old: &BTreeMap<String, String>, new: &BTreeMap<String, String>) -> Vec<String> {
    let gone = old.iter().filter(|(name, _)| !new.contains_key(*name));
    let gone = gone.map(|(name, words)| format!("removes its {name} ({words})"));
    let changed = new.iter().filter_map(|(name, words)| match old.get(name) {
        None => Some(format!("sets its {name} to {words}")),
        Some(before) if before == words => None,
        Some(before) => Some(format!("takes its {name} from {before} to {words}")),
    });
    changed.chain(gone).collect()
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<_> = items.into_iter().map(|own| own.to_string()).collect();
    words.join(", ")
}

fn node_selector(selector: &NodeSelector) -> String {
    let terms = selector.any_of.iter().flatten().map(node_term);
    let terms = terms.collect::<Vec<_>>().join(" or ");
    let parts = [Selector::from(&selector.labels).to_string(), terms];
    joined(parts.iter().filter(|own| !own.is_empty()))
}

fn node_term(term: &NodeTerm) -> String {
    joined(term.labels.requirements().iter().chain(&term.name))
}

fn pod_term(term: &PodTerm) -> String {
    format!(
        "{} over {}",
        pods_of(term.selector.as_ref()),
        term.topology_key
    )
}

fn pods_of(selector: Option<&Selector>) -> String {
    match selector {
        None => "no pod".into(),
        Some(own) if own.is_empty() => "all pods".into(),
        Some(own) => own.to_string(),
    }
}

fn spread(rule: &SpreadConstraint) -> String {
    let force = if rule.hard { "hard" } else { "soft" };
    let mut words = format!(
        "{force}, of {} over {} with skew {}",
        pods_of(rule.selector.as_ref()),
        rule.topology_key,
        rule.max_skew
    );
    if rule.min_domains > 1 {
        words += &format!(" and minDomains {}", rule.min_domains);
    }
    if rule.honors_taints {
        words += " honouring taints";
    }
    words
}
