//! One object may come both from a cluster and as a manifest. The manifest then counts, in
//! whichever order they come, and a live workload is kept beside it for `dump` to compare.

use std::sync::Arc;

use evictsim_model::{Controller, Name, Selector, Updates, limits};
use rustc_hash::FxHashSet;

use super::named::Named;
use super::{ImportedPod, Inventory, Kind, Makeup, Meta, Owner, placement, updates};
use crate::reader::Reader;
use crate::syntax::{Node, Value};

/// How a pod or a controller was given.
#[derive(Clone, Default)]
pub struct Details {
    pub is_live: bool,
    /// Whether it is a manifest that took the place of another.
    pub follows_manifest: bool,
    /// Whether it came as a change, which takes the place of whatever was there.
    pub is_applied: bool,
    /// As stated; for a Job, its parallelism.
    pub replicas: Option<u32>,
    pub makeup: Arc<Makeup>,
}

#[derive(Clone)]
pub struct Version<T> {
    pub object: T,
    pub details: Details,
}

#[derive(Clone, Default)]
pub struct Versions {
    details: Named<Details>,
    /// What a manifest or a later copy has taken the place of.
    pub former_owners: Named<Version<Owner>>,
    pub former_pods: Named<Version<ImportedPod>>,
    /// The kind, namespace and name of everything that was given as a manifest.
    manifests: FxHashSet<[Name; 3]>,
    /// Like pods come one after another, and share it.
    last_makeup: Arc<Makeup>,
}

/// An Argo Rollout that takes its template from another object, by `workloadRef`.
#[derive(Clone)]
pub struct Borrower {
    pub meta: Meta,
    pub replicas: Option<u32>,
    pub selector: Option<Selector>,
    pub updates: Updates,
    pub lender_kind: Name,
    pub lender_name: Name,
    /// Whether Argo scales the other down once the Rollout is up.
    pub scales_lender_down: bool,
}

impl Versions {
    /// Of a pod or a controller that is in the inventory.
    pub fn details_of(&self, meta: &Meta) -> &Details {
        self.details.of(meta).expect("details are kept of each")
    }

    /// Tells whether a manifest of this object came before.
    pub(super) fn note(&mut self, meta: &Meta, is_live: bool) -> bool {
        if is_live {
            !self.manifests.is_empty() && self.manifests.contains(&meta.key())
        } else {
            !self.manifests.insert(meta.key())
        }
    }

    fn read(&mut self, object: &Node, pod_spec: &Node, reader: &Reader) -> Details {
        let makeup = Makeup::read(pod_spec, reader);
        if makeup != *self.last_makeup {
            self.last_makeup = Arc::new(makeup);
        }
        let spec = &object["spec"];
        Details {
            is_live: is_live(object),
            follows_manifest: false,
            is_applied: false,
            replicas: spec["replicas"].parse().or(spec["parallelism"].parse()),
            makeup: self.last_makeup.clone(),
        }
    }
}

impl Inventory {
    /// Tells whether the name is new.
    pub(super) fn add_pod_version(&mut self, meta: &Meta, object: &Node, reader: &Reader) -> bool {
        let earlier = self.pods.of(meta).cloned();
        let is_new = self.add_pod(meta, object, reader);
        let details = self.versions.read(object, &object["spec"], reader);
        let tables = Tables {
            current: &mut self.pods,
            details: &mut self.versions.details,
            former: &mut self.versions.former_pods,
        };
        tables.settle(meta, earlier, details);
        is_new
    }

    /// Tells whether the name is new.
    pub(super) fn add_owner_version(
        &mut self,
        meta: &Meta,
        object: &Node,
        reader: &Reader,
    ) -> bool {
        let earlier = self.owners.of(meta).cloned();
        let is_new = self.add_owner(meta, object, reader);
        let pod_spec = &object["spec"]["template"]["spec"];
        let details = Details {
            is_applied: self.is_applying,
            ..self.versions.read(object, pod_spec, reader)
        };
        let tables = Tables {
            current: &mut self.owners,
            details: &mut self.versions.details,
            former: &mut self.versions.former_owners,
        };
        tables.settle(meta, earlier, details);
        is_new
    }

    /// Tells whether the name is new.
    pub(super) fn add_borrower(&mut self, meta: &Meta, spec: &Node, reader: &Reader) -> bool {
        let lender = reader.section(&spec["workloadRef"]);
        let usual_updates = Updates::defaults(&meta.kind, Controller::ReplicaSet);
        let borrower = Borrower {
            meta: meta.clone(),
            replicas: reader.integer(&spec["replicas"], 0..=limits::PODS as u32),
            selector: placement::selector(&spec["selector"], reader),
            updates: updates::read(
                &meta.kind,
                Controller::ReplicaSet,
                usual_updates,
                spec,
                reader,
            ),
            lender_kind: reader.text(&lender["kind"]).unwrap_or_default(),
            lender_name: reader.text(&lender["name"]).unwrap_or_default(),
            scales_lender_down: lender["scaleDown"].is("onsuccess")
                || lender["scaleDown"].is("progressively"),
        };
        self.borrowers.put(meta, borrower)
    }

    /// Whether to pass over a live object that follows its manifest, or else a manifest that
    /// follows none.
    pub(super) fn passes_over(&self, kind: Kind, meta: &Meta, spec: &Node, is_live: bool) -> bool {
        match kind {
            // Only the live one tells what it is bound to, and applying a manifest keeps that.
            Kind::PersistentVolumeClaim => !is_live && self.claims.of(meta).is_some(),
            Kind::PersistentVolume => !is_live && self.volumes.of(meta).is_some(),
            Kind::PodDisruptionBudget | Kind::PriorityClass | Kind::Service | Kind::CsiDriver => {
                is_live
            }
            Kind::Rollout => is_live && spec["workloadRef"].is_given(),
            Kind::Node
            | Kind::HorizontalPodAutoscaler
            | Kind::PodMetrics
            | Kind::Namespace
            | Kind::Pod
            | Kind::Deployment
            | Kind::ReplicaSet
            | Kind::ReplicationController
            | Kind::StatefulSet
            | Kind::DaemonSet
            | Kind::Job => false,
        }
    }
}

struct Tables<'a, T> {
    current: &'a mut Named<T>,
    details: &'a mut Named<Details>,
    former: &'a mut Named<Version<T>>,
}

impl<T: Clone> Tables<'_, T> {
    /// An object with these `details` has just been put in the place of `earlier`.
    fn settle(self, meta: &Meta, earlier: Option<T>, mut details: Details) {
        let Some(object) = earlier else {
            self.details.put(meta, details);
            return;
        };
        let mut loser = Version {
            object,
            details: self.details.of(meta).cloned().unwrap_or_default(),
        };
        if details.is_live && !loser.details.is_live {
            if let Some(live) = self.current.of_mut(meta) {
                std::mem::swap(live, &mut loser.object);
            }
            loser.details = details;
        } else {
            details.follows_manifest = !loser.details.is_live;
            self.details.put(meta, details);
        }
        let holds_live = self.former.of(meta).is_some_and(|own| own.details.is_live);
        if loser.details.is_live || !holds_live {
            self.former.put(meta, loser);
        }
    }
}

/// Whether it came from an API server. Tools that write manifests leave a status of zeros.
pub fn is_live(object: &Node) -> bool {
    object["metadata"]["creationTimestamp"].is_given() || tells_something(&object["status"])
}

fn tells_something(node: &Node) -> bool {
    match &node.value {
        Value::Null => false,
        Value::Scalar { text, .. } => !matches!(text.as_str(), "" | "0"),
        Value::List(items) => !items.is_empty(),
        Value::Map(entries) => entries.iter().any(|(_, node)| tells_something(node)),
    }
}
