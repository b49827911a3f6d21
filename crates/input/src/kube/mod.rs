//! Kubernetes objects, each read on its own into an inventory. What they mean together is the
//! business of `dump`.

mod caveats;
mod controllers;
mod fields;
mod files;
mod hooks;
pub mod job;
mod kinds;
mod meta;
mod named;
mod node;
pub mod placement;
mod pod;
mod pod_spec;
mod policy;
mod process;
mod satellite;
mod scope;
mod storage;
pub mod tolerations;
mod typos;
pub mod validation;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use evictsim_model::words::suggestion;
use evictsim_model::{
    Census, DisruptionBudget, Labels, Name, Note, Pool, Service, Spelled, Volume, limits,
};
use rustc_hash::FxHashSet;

pub use self::caveats::{Caveat, Caveats, assumed, unmodelled};
pub use self::controllers::{Owner, stateful_set_spec};
use self::fields::Review;
pub use self::fields::caveats_of_short_form;
pub use self::files::{Import, read_imports};
use self::kinds::{GROUPS, Kind, kind_by_shape};
pub use self::meta::{Meta, OwnerReference};
use self::named::Named;
pub use self::node::ImportedNode;
pub use self::pod::ImportedPod;
pub use self::pod_spec::ParsedSpec;
pub use self::policy::{PriorityClass, budget_rule};
use self::process::Process;
pub use self::satellite::{Assignment, ImportedHost};
pub use self::scope::Scope;
pub use self::storage::Claim;
use crate::reader::{Reader, Vocabulary};
use crate::syntax::Node;

#[derive(Clone, Default)]
pub struct Inventory {
    pub nodes: Named<ImportedNode>,
    pub pods: Named<ImportedPod>,
    pub owners: Named<Owner>,
    pub budgets: Named<DisruptionBudget>,
    pub classes: Named<PriorityClass>,
    pub volumes: Named<Volume>,
    pub claims: Named<Claim>,
    pub services: Named<Option<Service>>,
    pub hosts: Named<ImportedHost>,
    pub pools: Named<Pool>,
    pub namespaces: BTreeMap<Name, Labels>,
    pub processes: Vec<Process>,
    pub census: Census,
    /// Things that are not modelled or are assumed, each with the objects that it concerns.
    pub caveats: Caveats,
    pub review: Review,
    pub notes: Vec<Note>,
    pub vocabulary: Arc<Vocabulary>,
    pub files: Vec<PathBuf>,
    /// Each distinct one is held once, so that like pods share their memory.
    specs: FxHashSet<Arc<ParsedSpec>>,
    label_sets: FxHashSet<Labels>,
}

impl Inventory {
    /// `list_kind` is that of the list which holds the object, such as `NodeList`.
    pub fn add(&mut self, object: &Node, list_kind: Option<&str>, reader: &Reader) {
        if object.is_null() {
            return;
        }
        if !object.is_map() {
            return reader.error(
                object,
                "this is not a Kubernetes object",
                "give manifests, or the output of `kubectl get` with `-o json`",
            );
        }
        let mut kinds = object
            .entries()
            .iter()
            .filter(|(key, _)| key.text == "kind");
        if let Some((again, _)) = kinds.nth(1) {
            return reader.add_at(
                again.at,
                Note::error("one object has two kinds").help("put a line of `---` between objects"),
            );
        }
        let given = object["kind"].text().map(|kind| kind.as_str());
        if object.has_key("items") && given.is_none_or(|kind| kind.ends_with("List")) {
            for item in reader.list(&object["items"]) {
                self.add(item, given, reader);
            }
            return;
        }
        let typed = list_kind
            .and_then(|kind| kind.strip_suffix("List"))
            .filter(|kind| !kind.is_empty());
        let Some(kind) = given.or(typed).or_else(|| kind_by_shape(object)) else {
            return self.skip_kindless(object, reader);
        };
        let group = object["apiVersion"]
            .text()
            .and_then(|version| version.split_once('/'))
            .map_or("", |(group, _)| group);
        self.review(kind, group, object, reader);
        if given.is_none() && satellite::KINDS.contains(&kind) {
            self.add_satellite(kind, object, reader);
        } else if let Some(kind) = Kind::named(kind)
            && GROUPS.contains(&group)
        {
            self.add_known(kind, object, reader);
        } else {
            self.skip(kind, group, object, reader);
        }
    }

    fn skip_kindless(&mut self, object: &Node, reader: &Reader) {
        if object["duration"].is_given() || object["nodePools"].is_given() {
            reader.error(
                object,
                "this is a scenario, not a Kubernetes object",
                "give it without `-f`, and keep it out of imported folders",
            );
        } else {
            reader.warn(
                object,
                "skipped an object with no `kind` that looks like nothing we read",
                "add its `kind`",
            );
            *self.census.skipped.entry("(no kind)".into()).or_default() += 1;
        }
    }

    fn skip(&mut self, kind: &str, group: &str, object: &Node, reader: &Reader) {
        *self.census.skipped.entry(kind.into()).or_default() += 1;
        let caveat = match kind {
            "HorizontalPodAutoscaler" | "VerticalPodAutoscaler" | "ScaledObject" => {
                "pod autoscalers are not modelled: replicas and requests stay as they are"
            }
            "LimitRange" | "ResourceQuota" => "quotas and limit ranges are not modelled",
            "CronJob" => "CronJobs start no new Jobs here",
            _ if GROUPS.contains(&group) && is_mistyped(kind) => {
                return reader.warn(
                    &object["kind"],
                    format!("skipped an object of the unknown kind `{kind}`"),
                    suggestion(kind, Kind::NAMES.iter().copied()),
                );
            }
            _ if object["spec"]["replicas"].is_given() => {
                "a custom resource has replicas, but only its operator knows their pods: they \
                 count only if the pods are in the input"
            }
            _ => return,
        };
        let name = object["metadata"]["name"].text().map_or("?", |name| name);
        let location = reader.location(object.at);
        self.caveats
            .add(unmodelled(caveat), || format!("{kind}/{name}"), &location);
    }

    fn add_known(&mut self, kind: Kind, object: &Node, reader: &Reader) {
        let Some(meta) = self.meta(kind, object, reader) else {
            return;
        };
        let spec = reader.section(&object["spec"]);
        let status = reader.section(&object["status"]);
        let is_new = match kind {
            Kind::Node => self.nodes.put(
                &meta,
                node::read(&meta, spec, status, &mut self.caveats, reader),
            ),
            Kind::Pod => self.add_pod(&meta, object, reader),
            Kind::PodDisruptionBudget => self
                .budgets
                .put(&meta, policy::budget(&meta, object, reader)),
            Kind::PriorityClass => self
                .classes
                .put(&meta, policy::priority_class(object, reader)),
            Kind::Service => self
                .services
                .put(&meta, policy::service(&meta, spec, reader)),
            Kind::PersistentVolume => self
                .volumes
                .put(&meta, storage::volume(&meta, spec, reader)),
            Kind::PersistentVolumeClaim => self
                .claims
                .put(&meta, storage::claim(meta.name.clone(), spec, reader)),
            Kind::Namespace => self
                .namespaces
                .insert(meta.name.clone(), meta.labels.clone())
                .is_none(),
            Kind::Deployment
            | Kind::ReplicaSet
            | Kind::ReplicationController
            | Kind::StatefulSet
            | Kind::DaemonSet
            | Kind::Job => self.add_owner(&meta, object, reader),
        };
        self.count(&meta, is_new, reader);
    }

    fn count(&mut self, meta: &Meta, is_new: bool, reader: &Reader) {
        if !is_new {
            return self.caveats.add(
                unmodelled("an object was given more than once, and the last is used"),
                || meta.id(),
                &meta.location,
            );
        }
        let count = self.census.read.entry(meta.kind.clone()).or_default();
        *count += 1;
        let limit = if meta.kind == "Node" {
            limits::NODES
        } else {
            limits::PODS
        };
        if *count == limit + 1 {
            reader.add(
                Note::error(format!(
                    "there are more {}s than the limit of {limit}",
                    meta.kind
                ))
                .at(meta.location.clone()),
            );
        }
    }
}

/// No real kind has anything but ASCII in it.
fn is_mistyped(kind: &str) -> bool {
    !kind.is_ascii() || typos::slip_for(kind, Kind::NAMES).is_some()
}
