//! Karpenter first takes a pod's preferences as requirements, and drops them one at a time. After
//! `provisioning/scheduling/preferences.go`.

use std::cmp::Reverse;
use std::sync::Arc;

use evictsim_model::{NodeTerm, PodSpec, PodTemplate};

/// What a pod is tried as before it is tried as it is, the strictest first.
pub fn stricter(template: &PodTemplate, respects_preferences: bool) -> Vec<PodTemplate> {
    let mut wishes = PodSpec::clone(&template.spec);
    if !respects_preferences {
        wishes.preferred_nodes.clear();
        wishes.preferred_pods.clear();
        wishes.spread.retain(|rule| rule.hard);
    }
    // The heaviest goes first, and affinity before anti-affinity.
    wishes
        .preferred_nodes
        .sort_by_key(|(weight, _)| Reverse(*weight));
    (wishes.preferred_pods).sort_by_key(|(weight, _)| (*weight < 0, Reverse(weight.abs())));
    let mut variants = Vec::new();
    while let Some(spec) = as_requirements(&wishes, &template.spec) {
        variants.push(PodTemplate {
            spec: Arc::new(spec),
            ..template.clone()
        });
        if !relax(&mut wishes) {
            break;
        }
    }
    variants
}

/// `None` if that asks no more than the pod does anyway.
fn as_requirements(wishes: &PodSpec, own: &PodSpec) -> Option<PodSpec> {
    let mut spec = wishes.clone();
    if let Some(terms) = &mut spec.node_selector.any_of {
        terms.truncate(1);
    }
    if let Some((_, heaviest)) = wishes.preferred_nodes.first() {
        let terms = spec
            .node_selector
            .any_of
            .get_or_insert_with(|| vec![NodeTerm::default()]);
        for term in terms {
            term.labels = term.labels.and(&heaviest.labels);
        }
    }
    for (weight, term) in &wishes.preferred_pods {
        let terms = if *weight > 0 {
            &mut spec.affinity
        } else {
            &mut spec.anti_affinity
        };
        terms.push(term.clone());
    }
    for rule in &mut spec.spread {
        rule.hard = true;
    }
    let has_wishes =
        !wishes.preferred_pods.is_empty() || wishes.spread.iter().any(|rule| !rule.hard);
    (has_wishes || spec.node_selector != own.node_selector).then_some(spec)
}

/// Drops one thing, and tells whether there was any to drop.
fn relax(wishes: &mut PodSpec) -> bool {
    if let Some(terms) = wishes
        .node_selector
        .any_of
        .as_mut()
        .filter(|own| own.len() > 1)
    {
        terms.remove(0);
    } else if !wishes.preferred_pods.is_empty() {
        wishes.preferred_pods.remove(0);
    } else if !wishes.preferred_nodes.is_empty() {
        wishes.preferred_nodes.remove(0);
    } else if let Some(soft) = wishes.spread.iter().position(|rule| !rule.hard) {
        wishes.spread.remove(soft);
    } else {
        return false;
    }
    true
}
