//! Sorts controllers and pods into workloads, so that a Deployment, its ReplicaSets and their pods
//! count once.

use std::cmp::Reverse;

use evictsim_model::{
    ARGO_HASH_LABEL, HASH_LABEL, Location, Name, REVISION_LABEL, Revision, WorkloadName,
};
use rustc_hash::FxHashMap;

use super::adoption::Adopters;
use super::rollout::PodChange;
use super::{argo, manifests};
use crate::kube::{
    Caveat, Caveats, Details, ImportedPod, Inventory, Meta, Owner, OwnerReference, Version, assumed,
};

const ADOPTED: Caveat = assumed(
    "an object with no ownerReferences belongs to the controller whose selector matches it",
);

pub struct Family<'a> {
    pub id: WorkloadName,
    /// The object that the workload is named after, if it was imported.
    pub head: Option<Owner>,
    /// Of the head.
    pub details: Details,
    /// The live object whose place the head has taken.
    pub former: Option<Version<Owner>>,
    /// What that has done to the pods.
    pub change: PodChange,
    pub replica_sets: Vec<&'a Owner>,
    /// Those that have not finished.
    pub pods: Vec<&'a ImportedPod>,
    /// The hashes of the older revisions that have pods, newest first.
    old_hashes: Vec<&'a Name>,
}

impl<'a> Family<'a> {
    pub fn newest_replica_set(&self) -> Option<&'a Owner> {
        self.replica_sets.iter().copied().max_by_key(|set| {
            let is_like_head = self.head.as_ref().is_some_and(|head| head.spec == set.spec);
            (set.revision, is_like_head && set.replicas > 0, set.replicas)
        })
    }

    /// The object whose template makes new pods.
    pub fn maker(&self) -> Option<&Owner> {
        self.head.as_ref().or(self.newest_replica_set())
    }

    /// That one, and then the one whose place it has taken. Applying a manifest keeps the
    /// annotations that it does not state.
    pub fn objects(&self) -> impl Iterator<Item = &Owner> {
        let former = self.former.as_ref().map(|own| &own.object);
        self.maker().into_iter().chain(former)
    }

    pub fn replica_set_of(&self, pod: &ImportedPod) -> Option<&'a Owner> {
        let mut sets = self.replica_sets.iter().copied();
        match &pod.meta.owner {
            Some(owner) => sets.find(|set| set.meta.name == owner.name),
            None => sets.find(|set| set.selector.matches(&pod.meta.labels)),
        }
    }

    /// Whether it is only a manifest, of which nothing runs yet.
    pub fn is_new(&self) -> bool {
        self.head.is_some()
            && !self.details.is_live
            && self.former.is_none()
            && self.pods.is_empty()
    }

    pub fn staying_pods(&self) -> impl Iterator<Item = &'a ImportedPod> {
        self.pods.iter().copied().filter(|pod| !pod.is_terminating)
    }

    /// The label that tells its revisions apart.
    pub fn hash_label(&self) -> &'static str {
        if self.id.kind == "Rollout" {
            ARGO_HASH_LABEL
        } else {
            HASH_LABEL
        }
    }

    /// Whether the dump caught it in a rollout, when it may have more pods than replicas.
    pub fn is_between_revisions(&self) -> bool {
        let keys = [self.hash_label(), REVISION_LABEL];
        let pods = self.staying_pods();
        let mut hashes = pods.map(|pod| keys.map(|key| pod.meta.labels.get(key)));
        let first = hashes.next();
        hashes.any(|hash| Some(hash) != first)
    }

    pub fn revision_of(&self, pod: &ImportedPod) -> Revision {
        let hash = (self.id.revision_label()).and_then(|key| pod.meta.labels.get(key));
        let place = self.old_hashes.iter().position(|own| Some(*own) == hash);
        place.map_or(0, |place| -1 - place as Revision)
    }

    /// Whether it is being rolled out to a revision that does not work, and no manifest mends that.
    pub fn is_newest_broken(&self) -> bool {
        let newest = || self.staying_pods().filter(|pod| self.revision_of(pod) == 0);
        !self.old_hashes.is_empty()
            && !self.change.is_revised
            && newest().any(|pod| pod.is_stuck)
            && newest().all(|pod| !pod.is_started || pod.is_unready)
    }

    fn find_old_hashes(&mut self) {
        // How a StatefulSet or a DaemonSet is updated cannot be told from its pods.
        let is_known = self.head.is_some() || self.id.revision_label() != Some(REVISION_LABEL);
        let Some(key) = self.id.revision_label().filter(|_| is_known) else {
            return;
        };
        let mut pods = self.pods.clone();
        // A pod that has yet to start is the youngest.
        pods.sort_by_cached_key(|pod| {
            let revision = self.replica_set_of(pod).map(|set| set.revision);
            Reverse((revision, pod.started_at.unwrap_or(i64::MAX)))
        });
        let mut hashes = Vec::new();
        for hash in pods.iter().filter_map(|pod| pod.meta.labels.get(key)) {
            if !hashes.contains(&hash) {
                hashes.push(hash);
            }
        }
        let live = self
            .former
            .as_ref()
            .map(|own| &own.object)
            .or(self.head.as_ref());
        let newest = (live.and_then(|head| head.update_revision.as_ref()))
            .or(self
                .newest_replica_set()
                .and_then(|set| set.pod_labels.get(key)))
            .or(hashes.first().copied())
            .cloned();
        hashes.retain(|hash| Some(*hash) != newest.as_ref());
        self.old_hashes = hashes;
    }

    pub fn location(&self) -> Option<Location> {
        let first_pod = self.pods.first().map(|pod| &pod.meta);
        let meta = self.maker().map(|owner| &owner.meta).or(first_pod)?;
        meta.location.clone()
    }
}

/// In the order of first appearance, with manifests applied.
pub fn families<'a>(inventory: &'a Inventory, caveats: &mut Caveats) -> Vec<Family<'a>> {
    let rollouts = argo::resolved(inventory, caveats);
    let owners = inventory.owners.items.iter();
    let mut families = Families {
        inventory,
        adopters: Adopters::new(owners.chain(rollouts.iter().map(|own| &own.object))),
        all: Vec::new(),
        places: FxHashMap::default(),
    };
    for owner in &inventory.owners.items {
        families.add_owner(owner, caveats);
    }
    for rollout in &rollouts {
        let meta = &rollout.object.meta;
        let family = families.called(id(&meta.kind, meta, &meta.name));
        family.head = Some(rollout.object.clone());
        family.details = rollout.details.clone();
    }
    for pod in &inventory.pods.items {
        let pod = manifests::pod_as_applied(pod, inventory, caveats);
        if !pod.is_finished {
            families.add_pod(pod, caveats);
        }
    }
    let mut all = families.all;
    for family in &mut all {
        family.find_old_hashes();
        manifests::apply(family, inventory, caveats);
        argo::scale_down_lender(family, inventory);
    }
    manifests::check_namespaces(&all, caveats);
    all
}

struct Families<'a, 'o> {
    inventory: &'a Inventory,
    adopters: Adopters<'o>,
    all: Vec<Family<'a>>,
    places: FxHashMap<WorkloadName, usize>,
}

impl<'a> Families<'a, '_> {
    fn add_owner(&mut self, owner: &'a Owner, caveats: &mut Caveats) {
        let meta = &owner.meta;
        if self.adopters.of_replica_set(owner).is_some() {
            caveats.add(ADOPTED, || meta.id(), &meta.location);
        }
        let versions = &self.inventory.versions;
        let family = self.called(self.of_controller(owner));
        if family.id.kind == meta.kind {
            family.head = Some(owner.clone());
            family.details = versions.details_of(meta).clone();
            family.former = versions.former_owners.of(meta).cloned();
        } else {
            family.replica_sets.push(owner);
        }
    }

    fn add_pod(&mut self, pod: &'a ImportedPod, caveats: &mut Caveats) {
        let id = match self.adopters.of_pod(pod) {
            Some(adopter) => {
                caveats.add(ADOPTED, || pod.meta.id(), &pod.meta.location);
                self.of_controller(adopter)
            }
            None => self.of_pod(pod),
        };
        self.called(id).pods.push(pod);
    }

    fn called(&mut self, id: WorkloadName) -> &mut Family<'a> {
        let place = *self.places.entry(id).or_insert_with_key(|id| {
            self.all.push(Family {
                id: id.clone(),
                head: None,
                details: Details::default(),
                former: None,
                change: PodChange::default(),
                replica_sets: Vec::new(),
                pods: Vec::new(),
                old_hashes: Vec::new(),
            });
            self.all.len() - 1
        });
        &mut self.all[place]
    }

    fn of_controller(&self, controller: &Owner) -> WorkloadName {
        let adopter = self.adopters.of_replica_set(controller);
        let meta = &adopter.unwrap_or(controller).meta;
        match &meta.owner {
            Some(OwnerReference { kind, name })
                if is_replica_set(&meta.kind) && !is_replica_set(kind) =>
            {
                id(kind, meta, name)
            }
            _ => id(&meta.kind, meta, &meta.name),
        }
    }

    fn of_pod(&self, pod: &ImportedPod) -> WorkloadName {
        let meta = &pod.meta;
        let Some(OwnerReference { kind, name }) = meta.owner.as_ref().filter(|_| !pod.is_mirror)
        else {
            return id("Pod", meta, &meta.name);
        };
        if let Some(owner) = self.inventory.owners.get(kind, &meta.namespace, name) {
            return self.of_controller(owner);
        }
        // These name their ReplicaSets after themselves and the hash of their template.
        for (above, label) in [("Deployment", HASH_LABEL), ("Rollout", ARGO_HASH_LABEL)] {
            if kind == "ReplicaSet"
                && let Some(hash) = meta.labels.get(label)
                && let Some(rest) = name.strip_suffix(hash.as_str())
                && let Some(stem) = rest.strip_suffix('-')
            {
                return id(above, meta, stem);
            }
        }
        id(kind, meta, name)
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
