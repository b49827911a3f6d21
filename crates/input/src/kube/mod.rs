//! Kubernetes objects, each read on its own into an inventory. What they mean together is the
//! business of `dump`.

pub mod autoscalers;
mod caveats;
mod changes;
mod controllers;
mod fields;
mod files;
pub mod hints;
mod hooks;
pub mod job;
mod kinds;
mod makeup;
mod meta;
mod named;
mod node;
mod node_pool;
mod numbers;
mod originals;
pub mod placement;
mod pod;
mod pod_spec;
mod policy;
mod process;
mod satellite;
mod scalers;
mod schedule;
mod scope;
mod skipped;
mod storage;
pub mod strategic_merge;
pub mod tolerations;
mod typos;
pub mod updates;
pub mod validation;
mod versions;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use evictsim_model::{
    Census, DisruptionBudget, Labels, Name, Note, Pool, Service, Spelled, limits,
};
use rustc_hash::FxHashSet;

pub use self::autoscalers::{ImportedAutoscaler, Usage};
pub use self::caveats::{Caveat, Caveats, assumed, unmodelled};
pub use self::changes::{Overlay, Unmatched};
pub use self::controllers::{Owner, stateful_set_spec};
use self::fields::Review;
pub use self::fields::caveats_of_short_form;
pub use self::files::{Import, read_imports};
use self::kinds::{DUMP_COMMAND, Kind, kind_by_shape};
pub use self::makeup::Makeup;
pub use self::meta::{Meta, OwnerReference};
use self::named::Named;
pub use self::node::ImportedNode;
pub use self::node_pool::ImportedNodePool;
use self::originals::Originals;
pub use self::pod::ImportedPod;
pub use self::pod_spec::ParsedSpec;
pub use self::policy::{PriorityClass, budget_rule};
use self::process::Process;
pub use self::satellite::{Assignment, ImportedHost};
use self::scalers::Scalers;
pub use self::scalers::{GroupLimits, Sign};
pub use self::scope::Scope;
pub use self::storage::Claim;
use self::storage::{CsiDriver, ImportedVolume};
use self::versions::{Borrower, Versions};
pub use self::versions::{Details, Version};
use crate::reader::{Reader, Vocabulary};
use crate::syntax::Node;

pub const GIVEN_TWICE: Caveat =
    unmodelled("an object was given more than once, and the last is used");

#[derive(Clone, Default)]
pub struct Inventory {
    pub nodes: Named<ImportedNode>,
    pub pods: Named<ImportedPod>,
    pub owners: Named<Owner>,
    pub borrowers: Named<Borrower>,
    pub versions: Versions,
    pub autoscalers: Named<ImportedAutoscaler>,
    /// The millicores of each PodMetrics.
    pub usages: Named<i64>,
    pub budgets: Named<DisruptionBudget>,
    pub classes: Named<PriorityClass>,
    pub volumes: Named<ImportedVolume>,
    pub drivers: Named<CsiDriver>,
    pub claims: Named<Claim>,
    pub services: Named<Option<Service>>,
    pub hosts: Named<ImportedHost>,
    pub pools: Named<Pool>,
    /// The service's id of each pool that has one.
    pub pool_ids: BTreeMap<Name, Name>,
    host_ids: BTreeMap<Name, Name>,
    pub namespaces: BTreeMap<Name, Labels>,
    pub processes: Vec<Process>,
    pub scalers: Scalers,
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
    has_go_field_names: bool,
    originals: Originals,
    /// The objects that now come are a change to those that are there.
    is_applying: bool,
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
        if given.is_none() && object.has_key("Items") {
            return self.refuse_go_field_names(object, reader);
        }
        let typed = list_kind
            .and_then(|kind| kind.strip_suffix("List"))
            .filter(|kind| !kind.is_empty());
        let Some(kind) = given.or(typed).or_else(|| kind_by_shape(object)) else {
            return self.skip_kindless(object, reader);
        };
        let group = group_of(object);
        self.review(kind, group, object, object, reader);
        if given.is_none() && satellite::KINDS.contains(&kind) {
            self.add_satellite(kind, object, reader);
        } else if let Some(kind) = Kind::named(kind)
            && kind.is_in(group)
        {
            self.add_known(kind, &numbers::in_decimal(object, reader), reader);
        } else if self.scalers.add(kind, group, object, reader) {
            *self.census.read.entry(kind.into()).or_default() += 1;
        } else {
            self.skip(kind, group, object, reader);
        }
    }

    /// Every file of such a dump has them, so it is said once.
    fn refuse_go_field_names(&mut self, object: &Node, reader: &Reader) {
        if !std::mem::replace(&mut self.has_go_field_names, true) {
            reader.error(
                object,
                "this dump has Go's field names, such as `Items`, as an old `kubectl cluster-info \
                 dump` wrote them",
                format!("dump again with a newer kubectl, or with `{DUMP_COMMAND}`"),
            );
        }
    }

    fn add_known(&mut self, kind: Kind, object: &Node, reader: &Reader) {
        let Some(meta) = self.meta(kind, object, reader) else {
            return;
        };
        let is_live = versions::is_live(object);
        if !is_live && skipped::is_passing_hook(kind, object) {
            return self.skip_hook(&meta);
        }
        let follows_manifest = self.versions.note(&meta, is_live);
        let is_of_other_source = is_live == follows_manifest;
        if is_of_other_source && self.passes_over(kind, &meta, &object["spec"], is_live) {
            return;
        }
        let is_new = self.put(kind, &meta, object, reader);
        if !(is_live && follows_manifest) {
            self.originals.keep(kind, &meta, object);
        }
        // Which of two controllers counts hangs on their pods, so `dump` tells of those.
        let is_repeated = !is_of_other_source && !self.is_applying;
        if is_new || is_repeated && self.owners.of(&meta).is_none() {
            self.count(&meta, is_new, reader);
        }
    }

    /// Tells whether the name is new.
    fn put(&mut self, kind: Kind, meta: &Meta, object: &Node, reader: &Reader) -> bool {
        let spec = reader.section(&object["spec"]);
        reader.section(&object["status"]);
        match kind {
            Kind::Node => self
                .nodes
                .put(meta, node::read(meta, object, &mut self.caveats, reader)),
            Kind::Pod => self.add_pod_version(meta, object, reader),
            Kind::PodDisruptionBudget => {
                self.budgets.put(meta, policy::budget(meta, object, reader))
            }
            Kind::PriorityClass => self
                .classes
                .put(meta, policy::priority_class(object, reader)),
            Kind::Service => self.services.put(meta, policy::service(meta, spec, reader)),
            Kind::PersistentVolume => self.volumes.put(meta, storage::volume(meta, spec, reader)),
            Kind::PersistentVolumeClaim => self
                .claims
                .put(meta, storage::claim(meta.name.clone(), spec, reader)),
            Kind::HorizontalPodAutoscaler => self.add_autoscaler(meta, object, reader),
            Kind::PodMetrics => self
                .usages
                .put(meta, autoscalers::pod_usage(object, reader)),
            Kind::CsiDriver => self.drivers.put(meta, storage::driver(spec, reader)),
            Kind::Namespace => self.add_namespace(meta, versions::is_live(object)),
            Kind::Rollout if spec["workloadRef"].is_given() => {
                self.add_borrower(meta, spec, reader)
            }
            Kind::Deployment
            | Kind::ReplicaSet
            | Kind::ReplicationController
            | Kind::StatefulSet
            | Kind::DaemonSet
            | Kind::Job
            | Kind::Rollout => self.add_owner_version(meta, object, reader),
        }
    }

    /// Applying a manifest adds its labels to those that are there.
    fn add_namespace(&mut self, meta: &Meta, is_live: bool) -> bool {
        let labels = match self.namespaces.get(&meta.name) {
            Some(held) if is_live => meta.labels.overlaid(held),
            Some(held) => held.overlaid(&meta.labels),
            None => meta.labels.clone(),
        };
        self.namespaces.insert(meta.name.clone(), labels).is_none()
    }

    fn count(&mut self, meta: &Meta, is_new: bool, reader: &Reader) {
        if !is_new {
            return self.caveats.add(GIVEN_TWICE, || meta.id(), &meta.location);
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

fn group_of(object: &Node) -> &str {
    let version = object["apiVersion"].text();
    let parts = version.and_then(|version| version.split_once('/'));
    parts.map_or("", |(group, _)| group)
}
