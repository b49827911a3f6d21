//! What the input refers to, or shows signs of, and does not hold.

use evictsim_model::{PodSpec, PodTemplate};

use crate::draft::Draft;
use crate::kube::{Caveat, assumed, unmodelled};

const NAME_LABEL: &str = "kubernetes.io/metadata.name";

const NO_NAMESPACES: Caveat = unmodelled(
    "a namespaceSelector asks for the labels of namespaces that are not in the input, so they are \
     taken to have none: add `ns` to the dump",
);
const NO_PODS: Caveat = assumed(
    "the dump has no pods, so its workloads are placed afresh and not where they run: add `pods` \
     to it",
);
const NO_CLASS: Caveat = assumed(
    "a PriorityClass that is not in the input has the priority that its pods show: add `pc` to the \
     dump",
);

pub fn note_gaps(draft: &mut Draft) {
    note_namespaces(draft);
    note_pods(draft);
    note_classes(draft);
}

fn note_namespaces(draft: &mut Draft) {
    let scenario = &draft.scenario;
    let selects = |template: &PodTemplate| selects_by_namespace_labels(&template.spec);
    let is_unseen = |own: &PodTemplate| !scenario.namespace_labels.contains_key(&own.namespace);
    if !scenario.templates.iter().any(selects) || !scenario.templates.iter().any(is_unseen) {
        return;
    }
    for (workload, origin) in scenario.workloads.iter().zip(&draft.origins) {
        let own = &scenario.templates[origin.templates.clone()];
        if own.iter().any(selects) {
            let subject = || workload.id.to_string();
            draft.caveats.add(NO_NAMESPACES, subject, &origin.location);
        }
    }
}

/// A namespace's name is a label too, and is known without the object.
fn selects_by_namespace_labels(spec: &PodSpec) -> bool {
    let required = spec.affinity.iter().chain(&spec.anti_affinity);
    required
        .chain(spec.preferred_pods.iter().map(|(_, term)| term))
        .filter_map(|term| term.namespace_selector.as_ref())
        .flat_map(|selector| selector.requirements())
        .any(|requirement| requirement.key != NAME_LABEL)
}

fn note_pods(draft: &mut Draft) {
    let inventory = draft.inventory;
    if !inventory.pods.items.is_empty() {
        return;
    }
    for owner in &inventory.owners.items {
        let meta = &owner.meta;
        if inventory.versions.details_of(meta).is_live && meta.owner.is_none() {
            draft.caveats.add(NO_PODS, || meta.id(), &meta.location);
        }
    }
}

fn note_classes(draft: &mut Draft) {
    let scenario = &draft.scenario;
    let classes = &draft.inventory.classes;
    for (workload, origin) in scenario.workloads.iter().zip(&draft.origins) {
        let spec = &scenario.templates[workload.template].spec;
        if let Some(name) = &spec.priority_class
            && origin.is_imported
            && spec.priority.is_some()
            && !name.starts_with("system-")
            && classes.get("PriorityClass", "default", name).is_none()
        {
            let subject = || workload.id.to_string();
            draft.caveats.add(NO_CLASS, subject, &origin.location);
        }
    }
}
