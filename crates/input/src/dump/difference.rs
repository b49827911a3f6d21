//! Whether a manifest asks for other pods than those that run, and whether they may stay put.

use evictsim_model::{
    ARGO_HASH_LABEL, HASH_LABEL, Labels, NodeSelector, PodSpec, PodTerm, SpreadConstraint,
};

use super::blueprint::{Blueprint, Sample, looks_like_default};
use crate::kube::{ImportedPod, Inventory};

/// What a cluster puts into the template of a ReplicaSet or a Job.
const GENERATED_LABELS: &[&str] = &[
    HASH_LABEL,
    ARGO_HASH_LABEL,
    "controller-uid",
    "batch.kubernetes.io/controller-uid",
    "job-name",
    "batch.kubernetes.io/job-name",
];

/// From the least to the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    None,
    /// New pods could be where the old ones are, if there is room.
    InSpec,
    InPlacement,
}

pub fn between_templates(old: Blueprint, new: Blueprint) -> Difference {
    let [old_labels, new_labels] = [old, new].map(|own| own.labels.without(GENERATED_LABELS));
    let with_defaults = |spec: &PodSpec| PodSpec {
        grace_seconds: Some(spec.grace_seconds()),
        ..spec.clone()
    };
    let is_relabelled = old_labels != new_labels;
    if !is_placed_alike(old, new) || is_relabelled && looks_at_pods(new.spec) {
        Difference::InPlacement
    } else if is_relabelled
        || with_defaults(old.spec) != with_defaults(new.spec)
        || old.makeup != new.makeup
    {
        Difference::InSpec
    } else {
        Difference::None
    }
}

/// For want of the pod's template. What only the pod has is put down to admission, if it can be.
pub fn from_pod(
    pod: &ImportedPod,
    live: Blueprint,
    new: Blueprint,
    inventory: &Inventory,
) -> Difference {
    let admitted = new.admitted(&Sample {
        pod: live,
        former: new,
        is_certain: false,
    });
    let running = with_node_explained(pod, live.spec, &admitted, inventory);
    let is_relabelled = !live
        .labels
        .contains_all(&new.labels.without(GENERATED_LABELS));
    let is_placed_alike = is_placed_alike(
        Blueprint {
            spec: &running,
            ..live
        },
        Blueprint {
            spec: &admitted,
            ..new
        },
    );
    if !is_placed_alike || is_relabelled && looks_at_pods(new.spec) {
        return Difference::InPlacement;
    }
    let own = new.spec;
    let is_alike = !is_relabelled
        && admitted.demand.requests == running.demand.requests
        && is_among(&own.tolerations, &running.tolerations)
        && own.grace_seconds() == running.grace_seconds()
        && (own.priority_class.is_none() || own.priority_class == running.priority_class);
    if is_alike {
        Difference::None
    } else {
        Difference::InSpec
    }
}

/// A pod does not show the `nodeName` of its template, nor a daemon pod its node affinity. So it
/// is given those of `new`, if they allow the node that it is on.
fn with_node_explained(
    pod: &ImportedPod,
    spec: &PodSpec,
    new: &PodSpec,
    inventory: &Inventory,
) -> PodSpec {
    let mut spec = spec.clone();
    if new.node_name == pod.node {
        spec.node_name.clone_from(&new.node_name);
    }
    let mut terms = spec.node_selector.any_of.iter().flatten();
    let names_its_node = pod.target.is_some() || terms.any(|term| !term.name.is_empty());
    let name = pod.node.as_ref().or(pod.target.as_ref());
    let node = name.and_then(|name| inventory.nodes.get("Node", "default", name));
    let selector = &new.node_selector;
    if names_its_node
        && node.is_none_or(|node| selector.matches(&node.spec.name, &node.spec.labels))
    {
        spec.node_selector.any_of.clone_from(&selector.any_of);
    }
    spec
}

fn is_placed_alike(old: Blueprint, new: Blueprint) -> bool {
    let (before, after) = (old.spec, new.spec);
    let still_tolerates = before.tolerations.iter().all(|own| {
        let mut kept = after.tolerations.iter();
        looks_like_default(own) || kept.any(|other| other.same_but_for_seconds(own))
    });
    still_tolerates
        && before.node_name == after.node_name
        && before.node_selector == after.node_selector
        && before.preferred_nodes == after.preferred_nodes
        && before.gated == after.gated
        && is_among(&after.host_ports, &before.host_ports)
        && is_among(new.claims, old.claims)
        && PodRules::of(before, old.labels) == PodRules::of(after, old.labels)
}

fn is_among<T: PartialEq>(some: &[T], all: &[T]) -> bool {
    some.iter().all(|one| all.contains(one))
}

pub fn has_placement_rules(spec: &PodSpec) -> bool {
    looks_at_pods(spec) || spec.node_selector != NodeSelector::default()
}

/// Whether labels bear on where its pods go.
fn looks_at_pods(spec: &PodSpec) -> bool {
    !(spec.affinity.is_empty() && spec.anti_affinity.is_empty() && spec.spread.is_empty())
}

/// The rules about other pods, with `matchLabelKeys` folded in, as the API server does to a pod's.
#[derive(PartialEq)]
struct PodRules {
    affinity: Vec<PodTerm>,
    anti_affinity: Vec<PodTerm>,
    preferred: Vec<(i64, PodTerm)>,
    spread: Vec<SpreadConstraint>,
}

impl PodRules {
    fn of(spec: &PodSpec, labels: &Labels) -> PodRules {
        let fold = |term: &PodTerm| PodTerm {
            selector: term.selector_for(labels),
            ..term.clone()
        };
        let preferred = spec.preferred_pods.iter();
        let spread = spec.spread.iter().map(|own| SpreadConstraint {
            selector: own.selector_for(labels),
            ..own.clone()
        });
        PodRules {
            affinity: spec.affinity.iter().map(fold).collect(),
            anti_affinity: spec.anti_affinity.iter().map(fold).collect(),
            preferred: preferred.map(|(by, term)| (*by, fold(term))).collect(),
            spread: spread.collect(),
        }
    }
}
