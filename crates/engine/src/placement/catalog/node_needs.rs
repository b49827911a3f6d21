//! The queries by which a pod's spec chooses among nodes.

use evictsim_model::{
    Effect, NodeSelector, PodSpec, SpreadConstraint, Taint, Toleration, UNSCHEDULABLE, tolerates,
};

use super::compiled::NodeNeeds;
use crate::placement::node_queries::{NodeQueries, NodeTest, Query};

pub fn needs_of(
    spec: &PodSpec,
    are_there_soft_taints: bool,
    queries: &mut NodeQueries,
) -> NodeNeeds {
    let tolerations = timeless(&spec.tolerations);
    let cordon = Taint::bare(UNSCHEDULABLE, Effect::NoSchedule);
    let admission = NodeTest {
        uncordoned: !tolerates(&tolerations, &cordon),
        tolerations: Some(tolerations.clone()),
        selector: spec.node_selector.clone(),
        has_labels: Vec::new(),
    };
    let has_preference = !spec.preferred_nodes.is_empty();
    let has_known_image = spec.images.iter().any(|image| queries.knows_image(image));
    NodeNeeds {
        cordon: queries.test_id(NodeTest {
            uncordoned: admission.uncordoned,
            ..NodeTest::default()
        }),
        taints: queries.test_id(NodeTest {
            tolerations: admission.tolerations.clone(),
            ..NodeTest::default()
        }),
        selector: queries.selector_id(&spec.node_selector),
        admission: queries.test_id(admission),
        soft_taints: are_there_soft_taints
            .then(|| queries.id(Query::UntoleratedSoftTaints(tolerations))),
        preference: has_preference
            .then(|| queries.id(Query::Preference(spec.preferred_nodes.clone()))),
        images: has_known_image.then(|| queries.id(Query::ImageLocality(spec.images.clone()))),
    }
}

/// The nodes whose pods and domains count for a spread constraint.
pub fn eligibility(constraint: &SpreadConstraint, spec: &PodSpec) -> NodeTest {
    let alike = spec.spread.iter().filter(|own| own.hard == constraint.hard);
    NodeTest {
        uncordoned: false,
        tolerations: constraint
            .honors_taints
            .then(|| timeless(&spec.tolerations)),
        selector: if constraint.honors_affinity {
            spec.node_selector.clone()
        } else {
            NodeSelector::default()
        },
        has_labels: alike.map(|own| own.topology_key.clone()).collect(),
    }
}

/// The scheduler ignores seconds, so lists that differ only in them share their queries.
fn timeless(tolerations: &[Toleration]) -> Vec<Toleration> {
    let tolerations = tolerations.iter().map(|toleration| Toleration {
        seconds: None,
        is_default: false,
        ..toleration.clone()
    });
    tolerations.collect()
}
