//! Tidied exports lose their `ownerReferences`. As on a cluster, a controller then takes the
//! ownerless objects of its namespace that its selector matches
//! (`pkg/controller/controller_ref_manager.go`).

use evictsim_model::{ARGO_HASH_LABEL, HASH_LABEL, Labels, Name};
use rustc_hash::FxHashMap;

use super::families::is_replica_set;
use crate::kube::{ImportedPod, Meta, Owner};

pub struct Adopters<'a> {
    by_namespace: FxHashMap<&'a Name, Vec<&'a Owner>>,
    by_name: FxHashMap<(&'a str, &'a str), Vec<&'a Owner>>,
}

impl<'a> Adopters<'a> {
    pub fn new(owners: impl Iterator<Item = &'a Owner>) -> Self {
        let mut by_namespace: FxHashMap<_, Vec<_>> = FxHashMap::default();
        let mut by_name: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for owner in owners.filter(|owner| !owner.selector.is_empty()) {
            let Meta {
                namespace, name, ..
            } = &owner.meta;
            by_namespace.entry(namespace).or_default().push(owner);
            let key = (namespace.as_str(), name.as_str());
            by_name.entry(key).or_default().push(owner);
        }
        Adopters {
            by_namespace,
            by_name,
        }
    }

    pub fn of_replica_set(&self, set: &Owner) -> Option<&'a Owner> {
        let meta = &set.meta;
        if meta.kind != "ReplicaSet" || meta.owner.is_some() {
            return None;
        }
        // A Deployment gives its ReplicaSets the labels of their pods.
        let labels = if meta.labels.is_empty() {
            &set.pod_labels
        } else {
            &meta.labels
        };
        self.find(meta, labels, |owner| {
            owner.meta.kind == kind_above_replica_set(labels)
        })
    }

    pub fn of_pod(&self, pod: &ImportedPod) -> Option<&'a Owner> {
        let meta = &pod.meta;
        if meta.owner.is_some() || pod.is_mirror {
            return None;
        }
        self.find(meta, &meta.labels, |owner| can_own(owner, meta))
    }

    /// Where selectors overlap, the one that the object is named after has it.
    fn find(
        &self,
        meta: &Meta,
        labels: &Labels,
        can_own: impl Fn(&Owner) -> bool,
    ) -> Option<&'a Owner> {
        let accepts = |owner: &&Owner| owner.selector.matches(labels) && can_own(owner);
        let stems = meta
            .name
            .rmatch_indices('-')
            .map(|(at, _)| &meta.name[..at]);
        for stem in stems {
            let namesakes = self.by_name.get(&(meta.namespace.as_str(), stem));
            if let Some(owner) = namesakes.and_then(|all| all.iter().copied().find(accepts)) {
                return Some(owner);
            }
        }
        let neighbours = self.by_namespace.get(&meta.namespace)?;
        neighbours.iter().copied().find(accepts)
    }
}

fn kind_above_replica_set(labels: &Labels) -> &'static str {
    if labels.get(ARGO_HASH_LABEL).is_some() {
        "Rollout"
    } else {
        "Deployment"
    }
}

fn can_own(owner: &Owner, pod: &Meta) -> bool {
    let suffix =
        (pod.name.strip_prefix(owner.meta.name.as_str())).and_then(|rest| rest.strip_prefix('-'));
    match owner.meta.kind.as_str() {
        "StatefulSet" => suffix.is_some_and(|ordinal| ordinal.parse::<u32>().is_ok()),
        // A real Job selects by its own UID, which a manifest lacks.
        "Job" => suffix.is_some(),
        kind if kind == "DaemonSet" || is_replica_set(kind) => true,
        // Through a ReplicaSet that is not in the input, and whose selector has a hash.
        kind => {
            let hashes = [HASH_LABEL, ARGO_HASH_LABEL];
            kind == kind_above_replica_set(&pod.labels)
                && hashes.iter().any(|key| pod.labels.get(key).is_some())
        }
    }
}
