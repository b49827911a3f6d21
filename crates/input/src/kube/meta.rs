//! An object's `metadata`.

use std::sync::Arc;

use evictsim_model::{Labels, Location, Name, Object};

use super::{Inventory, Kind};
use crate::reader::Reader;
use crate::syntax::Node;

#[derive(Clone)]
pub struct Meta {
    pub kind: Name,
    pub namespace: Name,
    pub name: Name,
    pub labels: Labels,
    /// Its controller.
    pub owner: Option<OwnerReference>,
    pub location: Option<Location>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct OwnerReference {
    pub kind: Name,
    pub name: Name,
}

impl Meta {
    pub fn id(&self) -> String {
        format!("{}/{}/{}", self.kind, self.namespace, self.name)
    }

    pub fn is_owned_by_a(&self, kind: &str) -> bool {
        self.owner.as_ref().is_some_and(|owner| owner.kind == kind)
    }
}

impl Inventory {
    pub(super) fn meta(&mut self, kind: Kind, object: &Node, reader: &Reader) -> Option<Meta> {
        let metadata = reader.section(&object["metadata"]);
        let Some(name) = reader
            .text(&metadata["name"])
            .or_else(|| reader.text(&metadata["generateName"]))
        else {
            reader.error(
                object,
                format!("this {kind} has no name"),
                "give it `metadata.name`, and check the indentation",
            );
            return None;
        };
        Some(Meta {
            kind: Name::new_static(kind.name()),
            namespace: reader
                .text(&metadata["namespace"])
                .filter(|name| kind.is_namespaced() && !name.is_empty())
                .unwrap_or("default".into()),
            name,
            labels: self.share_labels(reader.labels(&metadata["labels"])),
            owner: controller(&metadata["ownerReferences"], reader),
            location: reader.location(object.at),
        })
    }

    fn share_labels(&mut self, labels: Labels) -> Labels {
        if let Some(held) = self.label_sets.get(&labels) {
            return held.clone();
        }
        self.label_sets.insert(labels.clone());
        labels
    }
}

pub const HELM_RELEASE: &str = "meta.helm.sh/release-name";
pub const HELM_CHART: &str = "helm.sh/chart";
pub const ARGO_TRACKING: &str = "argocd.argoproj.io/tracking-id";
pub const ARGO_INSTANCE: &str = "argocd.argoproj.io/instance";
pub const FLUX_KUSTOMIZATION: &str = "kustomize.toolkit.fluxcd.io/name";

pub fn object_of(meta: &Meta, object: &Node) -> Arc<Object> {
    Arc::new(Object {
        name: meta.name.clone(),
        labels: meta.labels.clone(),
        keeper: keeper(meta, object),
    })
}

/// What writes an object, by the marks that each tool leaves.
pub fn keeper(meta: &Meta, object: &Node) -> Option<Name> {
    if let Some(OwnerReference { kind, name }) = &meta.owner {
        return Some(format!("{kind}/{name}").into());
    }
    let annotations = &object["metadata"]["annotations"];
    let has = |key: &str| meta.labels.get(key).is_some() || annotations[key].is_given();
    let addon_mode = meta.labels.get("addonmanager.kubernetes.io/mode");
    let marks = [
        ("Helm", has(HELM_RELEASE) || has(HELM_CHART)),
        ("Argo CD", has(ARGO_TRACKING) || has(ARGO_INSTANCE)),
        ("Flux", has(FLUX_KUSTOMIZATION)),
        (
            "the addon manager",
            addon_mode.is_some_and(|own| own == "Reconcile"),
        ),
    ];
    let marked = marks.into_iter().find(|(_, is_marked)| *is_marked);
    let manager = meta.labels.get("app.kubernetes.io/managed-by").cloned();
    marked.map(|(tool, _)| tool.into()).or(manager)
}

/// The owner that is the controller, or else the first.
pub fn controlling(owners: &[Node]) -> Option<&Node> {
    let mut controllers = owners.iter().filter(|owner| owner["controller"].is("true"));
    controllers.next().or(owners.first())
}

fn controller(references: &Node, reader: &Reader) -> Option<OwnerReference> {
    let owner = controlling(reader.list(references))?;
    Some(OwnerReference {
        kind: reader.text(&owner["kind"])?,
        name: reader.text(&owner["name"])?,
    })
}
