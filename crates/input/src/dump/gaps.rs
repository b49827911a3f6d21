//! What the input refers to, or shows signs of, and does not hold.

use evictsim_model::{Location, PodSpec, PodTemplate};

use crate::draft::Draft;
use crate::kube::{Caveat, Inventory, assumed, unmodelled};

const NAME_LABEL: &str = "kubernetes.io/metadata.name";
const KARPENTER_LABELS: [&str; 2] = ["karpenter.sh/nodepool", "karpenter.sh/provisioner-name"];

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
const NODE_AUTOSCALER: Caveat = unmodelled(
    "Karpenter and the Cluster Autoscaler are not modelled, so no node is added for a Pending pod: \
     give the pool `autoscale` under `nodePools`",
);

pub fn note_gaps(draft: &mut Draft) {
    note_namespaces(draft);
    note_pods(draft);
    note_classes(draft);
    let mut pools = draft.scenario.pools.iter();
    if !pools.any(|pool| pool.autoscale.is_some())
        && let Some((subject, location)) = sign_of_node_autoscaler(draft)
    {
        draft.caveats.add(NODE_AUTOSCALER, || subject, &location);
    }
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

fn sign_of_node_autoscaler(draft: &Draft) -> Option<(String, Option<Location>)> {
    let inventory = draft.inventory;
    let object = inventory.signs_of_node_autoscaler.first().cloned();
    object
        .or_else(|| running_autoscaler(draft))
        .or_else(|| Some((marked_node(inventory)?, None)))
}

fn running_autoscaler(draft: &Draft) -> Option<(String, Option<Location>)> {
    let scenario = &draft.scenario;
    let mut workloads = scenario.workloads.iter().zip(&draft.origins);
    let (workload, origin) = workloads.find(|(workload, origin)| {
        let mut images = scenario.templates[workload.template].spec.images.iter();
        origin.is_imported
            && workload.replicas > 0
            && images.any(|image| {
                image.contains("cluster-autoscaler") || image.contains("karpenter/controller")
            })
    })?;
    Some((workload.id.to_string(), origin.location.clone()))
}

fn marked_node(inventory: &Inventory) -> Option<String> {
    let mut nodes = inventory.nodes.items.iter().map(|node| &node.spec);
    let node = nodes.find(|node| {
        let mut taints = node.taints.iter();
        (KARPENTER_LABELS.iter()).any(|key| node.labels.get(key).is_some())
            || taints.any(|taint| taint.key.contains("ClusterAutoscaler"))
    })?;
    Some(format!("Node/{}", node.name))
}
