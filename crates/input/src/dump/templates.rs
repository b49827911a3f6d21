//! What an imported workload's pods are like: those that it has, and the next that it makes.

use std::sync::Arc;

use evictsim_model::{
    Labels, NodeTerm, PodSpec, PodTemplate, REVISION_LABEL, Requirement, Selector,
    SelectorOperator, may_schedule,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::blueprint::{Blueprint, Sample, unusual_defaults};
use super::families::{Family, is_replica_set};
use crate::draft::Draft;
use crate::kube::{
    Caveat, ImportedPod, Inventory, Owner, OwnerReference, ParsedSpec, assumed, unmodelled,
};

/// Labels that tell one pod of a workload from the next.
const OWN_LABELS: &[&str] = &[
    "statefulset.kubernetes.io/pod-name",
    "apps.kubernetes.io/pod-index",
    "batch.kubernetes.io/job-completion-index",
];
const TOO_OLD: Caveat =
    unmodelled("this version of Kubernetes ignores a pod's sidecars or pod-level resources");
const DEFAULT_AS_SEEN: Caveat = assumed(
    "new pods bear a lost node for as long as admission let the running ones, which is not the \
     usual 300 s",
);

/// Keeps the specs that were shared in the inventory shared in the scenario.
#[derive(Default)]
pub struct Templates(FxHashMap<*const ParsedSpec, Arc<PodSpec>>);

impl Templates {
    /// What the workload's next pod will be like.
    pub fn replacement(&mut self, family: &Family, draft: &mut Draft) -> Option<PodTemplate> {
        let key = family.hash_label();
        let hash = family
            .newest_replica_set()
            .and_then(|set| set.pod_labels.get(key));
        let sample = family.pods.iter().max_by_key(|pod| {
            let is_current = family.revision_of(pod) == 0;
            (is_current, !pod.is_terminating, pod.started_at)
        });
        let Some(maker) = family.maker() else {
            let mut template = self.of_pod(sample?, family, draft);
            template.revision = 0;
            if family.id.kind != "Pod" {
                template.labels = template.labels.without(OWN_LABELS);
                template.deletion_cost = 0;
            }
            return Some(template);
        };
        let revision = hash
            .or(sample.and_then(|pod| pod.meta.labels.get(key)))
            .map_or_else(Labels::default, |hash| Labels::default().with(key, hash));
        let spec = match sample {
            Some(sample) => self.admitted_like(sample, maker, family, draft),
            None => self.spec(&maker.spec, family, draft),
        };
        let owner_selector = if maker.controller.spreads_by_default() {
            maker.selector.and(&Selector::from(&revision))
        } else {
            Selector::default()
        };
        Some(PodTemplate {
            namespace: family.id.namespace.clone(),
            labels: maker.pod_labels.overlaid(&revision),
            revision: 0,
            is_broken: family.is_newest_broken(),
            owner_selector,
            deletion_cost: 0,
            spec,
        })
    }

    /// The maker's spec, with what admission is seen to have added to `pod`.
    fn admitted_like(
        &mut self,
        pod: &ImportedPod,
        maker: &Owner,
        family: &Family,
        draft: &mut Draft,
    ) -> Arc<PodSpec> {
        let versions = &draft.inventory.versions;
        let own_spec = self.spec(&maker.spec, family, draft);
        let pod_spec = self.spec(&pod.spec, family, draft);
        let details = match family.head {
            Some(_) => &family.details,
            None => versions.details_of(&maker.meta),
        };
        let own = Blueprint {
            spec: &own_spec,
            ..Blueprint::of_owner(maker, details)
        };
        let set = family.replica_set_of(pod);
        let former = match (set, &family.former) {
            (Some(set), _) => Blueprint::of_owner(set, versions.details_of(&set.meta)),
            (None, Some(former)) => Blueprint::of_owner(&former.object, &former.details),
            (None, None) => own,
        };
        let mut admitted = own.admitted(&Sample {
            pod: Blueprint {
                spec: &pod_spec,
                ..Blueprint::of_pod(pod, versions.details_of(&pod.meta))
            },
            former,
            is_certain: set.is_some(),
        });
        let is_source_known = set.is_some() || family.former.is_some() || details.is_live;
        if is_source_known && !draft.states_tolerations {
            let unusual = unusual_defaults(&pod_spec, [former.spec, &own_spec]);
            if !unusual.is_empty() {
                (draft.caveats).add(
                    DEFAULT_AS_SEEN,
                    || family.id.to_string(),
                    &family.location(),
                );
            }
            admitted.tolerations.extend(unusual);
        }
        if admitted == *own_spec {
            own_spec
        } else {
            Arc::new(admitted)
        }
    }

    pub fn of_pod(&mut self, pod: &ImportedPod, family: &Family, draft: &mut Draft) -> PodTemplate {
        PodTemplate {
            namespace: pod.meta.namespace.clone(),
            labels: pod.meta.labels.clone(),
            revision: family.revision_of(pod),
            is_broken: false,
            owner_selector: owner_selector(pod, family, draft.inventory),
            deletion_cost: pod.deletion_cost,
            spec: self.spec(&pod.spec, family, draft),
        }
    }

    /// A spec as the scenario's version of Kubernetes reads it.
    fn spec(
        &mut self,
        parsed: &Arc<ParsedSpec>,
        family: &Family,
        draft: &mut Draft,
    ) -> Arc<PodSpec> {
        let version = draft.scenario.control_plane.version;
        let older_demand = if !draft.states_version {
            None
        } else if !version.has_sidecars() && parsed.without_sidecars.is_some() {
            parsed.without_sidecars.as_ref()
        } else if !version.has_pod_level_resources() {
            parsed.without_pod_resources.as_ref()
        } else {
            None
        };
        if older_demand.is_some() {
            draft
                .caveats
                .add(TOO_OLD, || family.id.to_string(), &family.location());
        }
        let spec = self.0.entry(Arc::as_ptr(parsed)).or_insert_with(|| {
            Arc::new(PodSpec {
                demand: older_demand.unwrap_or(&parsed.spec.demand).clone(),
                ..parsed.spec.clone()
            })
        });
        spec.clone()
    }
}

/// Whether two pods surely have one template.
pub fn are_alike(one: &ImportedPod, other: &ImportedPod) -> bool {
    Arc::ptr_eq(&one.spec, &other.spec)
        && one.meta.labels == other.meta.labels
        && one.meta.owner == other.meta.owner
        && one.deletion_cost == other.deletion_cost
}

fn owner_selector(pod: &ImportedPod, family: &Family, inventory: &Inventory) -> Selector {
    let meta = &pod.meta;
    let Some(OwnerReference { kind, name }) = &meta.owner else {
        let adopter = family.replica_set_of(pod).or(family.head.as_ref());
        let spreading = adopter.filter(|owner| owner.controller.spreads_by_default());
        return spreading.map_or_else(Selector::default, |owner| owner.selector.clone());
    };
    if !is_replica_set(kind) && kind != "StatefulSet" {
        return Selector::default();
    }
    match inventory.owners.get(kind, &meta.namespace, name) {
        Some(owner) => owner.selector.clone(),
        None => {
            let shared = meta.labels.without(OWN_LABELS);
            Selector::from(&shared.without(&[REVISION_LABEL]))
        }
    }
}

/// A daemon pod's affinity names its node and hides its owner's. So nodes with no such pod are
/// taken to be shut out.
pub fn keep_to_known_nodes(template: &mut PodTemplate, family: &Family, inventory: &Inventory) {
    let known: FxHashSet<_> = family
        .pods
        .iter()
        .filter_map(|pod| pod.node.as_ref().or(pod.target.as_ref()))
        .collect();
    let spec = &template.spec;
    let nodes = inventory.nodes.items.iter().map(|node| &node.spec);
    let shut_out: Vec<_> = nodes
        .filter(|node| {
            spec.node_selector.matches(&node.name, &node.labels)
                && may_schedule(&spec.tolerations, &node.taints)
                && !known.contains(&node.name)
        })
        .map(|node| node.name.clone())
        .collect();
    if shut_out.is_empty() {
        return;
    }
    let rule = Requirement {
        key: "metadata.name".into(),
        operator: SelectorOperator::NotIn,
        values: shut_out,
    };
    let selector = &mut Arc::make_mut(&mut template.spec).node_selector;
    for term in selector
        .any_of
        .get_or_insert_with(|| vec![NodeTerm::default()])
    {
        term.name.push(rule.clone());
    }
}
