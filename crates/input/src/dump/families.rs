//! Sorts controllers and pods into workloads, so that a Deployment, its ReplicaSets and their pods count once.

use evictsim_model::{HASH_LABEL, Name, WorkloadName};
use rustc_hash::FxHashMap;

use crate::kube::{ImportedPod, Inventory, Meta, Owner};

pub struct Family<'a> {
    pub id: WorkloadName,
    /// The object that the workload is named after, if it was imported.
    pub head: Option<&'a Owner>,
    pub replica_sets: Vec<&'a Owner>,
    /// Those that have not finished.
    pub pods: Vec<&'a ImportedPod>,
}

impl<'a> Family<'a> {
    pub fn newest_replica_set(&self) -> Option<&'a Owner> {
        self.replica_sets
            .iter()
            .copied()
            .max_by_key(|set| (set.revision, set.replicas))
    }

    /// The object whose template makes new pods.
    pub fn maker(&self) -> Option<&'a Owner> {
        self.head.or_else(|| self.newest_replica_set())
    }

    pub fn meta(&self) -> Option<&'a Meta> {
        self.maker()
            .map(|owner| &owner.meta)
            .or(self.pods.first().map(|pod| &pod.meta))
    }
}

/// In the order of first appearance.
pub fn families(inventory: &Inventory) -> Vec<Family<'_>> {
    let (mut families, mut places) = (Vec::new(), FxHashMap::default());
    let mut place = |families: &mut Vec<Family>, id: WorkloadName| {
        *places.entry(id.clone()).or_insert_with(|| {
            families.push(Family {
                id,
                head: None,
                replica_sets: Vec::new(),
                pods: Vec::new(),
            });
            families.len() - 1
        })
    };
    for owner in &inventory.owners.items {
        let id = of_controller(&owner.meta);
        let is_head = id.kind == owner.meta.kind;
        let index = place(&mut families, id);
        if is_head {
            families[index].head = Some(owner)
        } else {
            families[index].replica_sets.push(owner)
        }
    }
    for pod in inventory.pods.items.iter().filter(|pod| !pod.is_finished) {
        let index = place(&mut families, of_pod(pod, inventory));
        families[index].pods.push(pod);
    }
    families
}

fn id(kind: &str, meta: &Meta, name: &str) -> WorkloadName {
    WorkloadName {
        kind: kind.into(),
        namespace: meta.namespace.clone(),
        name: name.into(),
    }
}

pub fn is_replica_set(kind: &str) -> bool {
    matches!(kind, "ReplicaSet" | "ReplicationController")
}

fn of_controller(meta: &Meta) -> WorkloadName {
    match &meta.owner {
        Some((kind, name)) if is_replica_set(&meta.kind) && !is_replica_set(kind) => {
            id(kind, meta, name)
        }
        _ => id(&meta.kind, meta, &meta.name),
    }
}

fn of_pod(pod: &ImportedPod, inventory: &Inventory) -> WorkloadName {
    let meta = &pod.meta;
    let Some((kind, name)) = meta.owner.as_ref().filter(|_| !pod.is_mirror) else {
        return id("Pod", meta, &meta.name);
    };
    let deployment = |hash: &Name| {
        name.strip_suffix(hash.as_str())?
            .strip_suffix('-')
            .filter(|_| kind == "ReplicaSet")
    };
    match (
        inventory.owners.get(kind, &meta.namespace, name),
        meta.labels.get(HASH_LABEL).and_then(deployment),
    ) {
        (Some(owner), _) => of_controller(&owner.meta),
        (None, Some(deployment)) => id("Deployment", meta, deployment),
        (None, None) => id(kind, meta, name),
    }
}
