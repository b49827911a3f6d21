//! Sorts controllers and pods into workloads, so that a Deployment, its ReplicaSets and their pods
//! count once.

use evictsim_model::{HASH_LABEL, Location, WorkloadName};
use rustc_hash::FxHashMap;

use crate::kube::{ImportedPod, Inventory, Meta, Owner, OwnerReference};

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

    pub fn location(&self) -> Option<Location> {
        let first_pod = self.pods.first().map(|pod| &pod.meta);
        let meta = self.maker().map(|owner| &owner.meta).or(first_pod)?;
        meta.location.clone()
    }
}

/// In the order of first appearance.
pub fn families(inventory: &Inventory) -> Vec<Family<'_>> {
    let mut families = Families::default();
    for owner in &inventory.owners.items {
        let family = families.called(of_controller(&owner.meta));
        if family.id.kind == owner.meta.kind {
            family.head = Some(owner);
        } else {
            family.replica_sets.push(owner);
        }
    }
    for pod in inventory.pods.items.iter().filter(|pod| !pod.is_finished) {
        families.called(of_pod(pod, inventory)).pods.push(pod);
    }
    families.all
}

#[derive(Default)]
struct Families<'a> {
    all: Vec<Family<'a>>,
    places: FxHashMap<WorkloadName, usize>,
}

impl<'a> Families<'a> {
    fn called(&mut self, id: WorkloadName) -> &mut Family<'a> {
        let place = *self.places.entry(id).or_insert_with_key(|id| {
            self.all.push(Family {
                id: id.clone(),
                head: None,
                replica_sets: Vec::new(),
                pods: Vec::new(),
            });
            self.all.len() - 1
        });
        &mut self.all[place]
    }
}

pub fn ordinal(pod: &ImportedPod) -> Option<u32> {
    pod.meta.name.rsplit_once('-')?.1.parse().ok()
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
        Some(OwnerReference { kind, name })
            if is_replica_set(&meta.kind) && !is_replica_set(kind) =>
        {
            id(kind, meta, name)
        }
        _ => id(&meta.kind, meta, &meta.name),
    }
}

fn of_pod(pod: &ImportedPod, inventory: &Inventory) -> WorkloadName {
    let meta = &pod.meta;
    let Some(OwnerReference { kind, name }) = meta.owner.as_ref().filter(|_| !pod.is_mirror) else {
        return id("Pod", meta, &meta.name);
    };
    if let Some(owner) = inventory.owners.get(kind, &meta.namespace, name) {
        return of_controller(&owner.meta);
    }
    // A Deployment names its ReplicaSets after itself and the hash of their template.
    if kind == "ReplicaSet"
        && let Some(hash) = meta.labels.get(HASH_LABEL)
        && let Some(rest) = name.strip_suffix(hash.as_str())
        && let Some(deployment) = rest.strip_suffix('-')
    {
        return id("Deployment", meta, deployment);
    }
    id(kind, meta, name)
}
