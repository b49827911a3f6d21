//! Kubernetes objects, each read on its own into an inventory. What they mean together is the business of `dump`.

mod controllers;
mod files;
mod node;
pub mod placement;
mod pod;
mod policy;
mod satellite;
mod storage;
pub mod tolerations;

use std::collections::BTreeMap;
use std::sync::Arc;

use evictsim_model::words::closest;
use evictsim_model::{
    Census, DisruptionBudget, Labels, Location, Name, Note, Pool, Service, Volume, limits,
};
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::controllers::{Owner, job_spec, stateful_set_spec};
pub use self::files::{Import, read_imports};
pub use self::node::ImportedNode;
pub use self::pod::{ImportedPod, ParsedSpec, Process};
pub use self::policy::{PriorityClass, budget_rule};
pub use self::satellite::ImportedHost;
pub use self::storage::Claim;
use crate::reader::Reader;
use crate::syntax::Node;

const KINDS: &[&str] = &[
    "Node",
    "Pod",
    "Deployment",
    "ReplicaSet",
    "ReplicationController",
    "StatefulSet",
    "DaemonSet",
    "Job",
    "PodDisruptionBudget",
    "PriorityClass",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "Service",
    "Namespace",
];
/// A custom resource may share its kind with a built-in one, as Knative's Service does.
const GROUPS: &[&str] = &[
    "",
    "apps",
    "batch",
    "policy",
    "extensions",
    "scheduling.k8s.io",
];

/// Objects by name, in the order first seen. One that comes again replaces the earlier.
#[derive(Clone)]
pub struct Named<T> {
    pub items: Vec<T>,
    places: FxHashMap<[Name; 3], usize>,
}

impl<T> Default for Named<T> {
    fn default() -> Self {
        Named {
            items: Vec::new(),
            places: FxHashMap::default(),
        }
    }
}

impl<T> Named<T> {
    /// Tells whether the name is new.
    fn put(&mut self, meta: &Meta, item: T) -> bool {
        let place = *self
            .places
            .entry([meta.kind.clone(), meta.namespace.clone(), meta.name.clone()])
            .or_insert(self.items.len());
        let is_new = place == self.items.len();
        if is_new {
            self.items.push(item)
        } else {
            self.items[place] = item
        }
        is_new
    }

    /// Things that have no namespace are in `default`.
    pub fn get(&self, kind: &str, namespace: &str, name: &str) -> Option<&T> {
        self.places
            .get(&[kind.into(), namespace.into(), name.into()])
            .map(|place| &self.items[*place])
    }
}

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
    pub notes: Vec<Note>,
    pub files: Vec<std::path::PathBuf>,
    specs: FxHashSet<Arc<ParsedSpec>>,
    label_sets: FxHashSet<Labels>,
}

/// One note for each message, however many objects it concerns.
#[derive(Clone, Default)]
pub struct Caveats(Vec<(Note, u64, Vec<String>)>);

impl Caveats {
    pub fn add(
        &mut self,
        Caveat {
            message,
            is_warning,
        }: Caveat,
        subject: impl FnOnce() -> String,
        location: &Option<Location>,
    ) {
        let place = self
            .0
            .iter()
            .position(|(known, ..)| known.message == message)
            .unwrap_or_else(|| {
                let note = if is_warning {
                    Note::warning(message).at(location.clone())
                } else {
                    Note::assumption(message)
                };
                self.0.push((note, 0, Vec::new()));
                self.0.len() - 1
            });
        let (_, count, examples) = &mut self.0[place];
        *count += 1;
        if examples.len() < 3 {
            examples.push(subject());
        }
    }

    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.0.iter().map(|(note, count, examples)| {
            let subjects = examples
                .iter()
                .map(String::as_str)
                .chain(std::iter::repeat(""))
                .take(*count as usize);
            Note {
                message: format!(
                    "{} ({})",
                    note.message,
                    evictsim_model::words::listed(subjects, 3)
                ),
                ..note.clone()
            }
        })
    }
}

pub struct Caveat {
    message: &'static str,
    is_warning: bool,
}

pub const fn unmodelled(message: &'static str) -> Caveat {
    Caveat {
        message,
        is_warning: true,
    }
}

pub const fn assumed(message: &'static str) -> Caveat {
    Caveat {
        message,
        is_warning: false,
    }
}

#[derive(Clone)]
pub struct Meta {
    pub kind: Name,
    pub namespace: Name,
    pub name: Name,
    pub labels: Labels,
    /// The kind and name of its controller.
    pub owner: Option<(Name, Name)>,
    pub location: Option<Location>,
}

impl Meta {
    pub fn id(&self) -> String {
        format!("{}/{}/{}", self.kind, self.namespace, self.name)
    }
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
        if let Some(again) = object
            .entries()
            .iter()
            .filter(|(key, _)| key.text == "kind")
            .nth(1)
        {
            return reader.add_at(
                again.0.at,
                Note::error("one object has two kinds").help("put a line of `---` between objects"),
            );
        }
        let given = object["kind"].text().map(|kind| kind.as_str());
        if object.entries().iter().any(|(key, _)| key.text == "items")
            && given.is_none_or(|kind| kind.ends_with("List"))
        {
            return reader
                .list(&object["items"])
                .iter()
                .for_each(|item| self.add(item, given, reader));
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
        match kind {
            "Host" | "WorkerPool" if given.is_none() => self.add_satellite(kind, object, reader),
            _ if KINDS.contains(&kind) && GROUPS.contains(&group) => {
                self.add_known(kind, object, reader)
            }
            _ => self.skip(kind, group, object, reader),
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
        let (subject, location) = (
            || {
                format!(
                    "{kind}/{}",
                    object["metadata"]["name"].text().map_or("?", |name| name)
                )
            },
            reader.location(object.at),
        );
        let caveat = match kind {
            "HorizontalPodAutoscaler" | "VerticalPodAutoscaler" | "ScaledObject" => {
                "pod autoscalers are not modelled: replicas and requests stay as they are"
            }
            "LimitRange" | "ResourceQuota" => "quotas and limit ranges are not modelled",
            "CronJob" => "CronJobs start no new Jobs here",
            _ if GROUPS.contains(&group)
                && closest(kind, KINDS.iter().copied())
                    .is_some_and(|meant| meant.len().abs_diff(kind.len()) <= 1) =>
            {
                return reader.warn(
                    &object["kind"],
                    format!("skipped an object of the unknown kind `{kind}`"),
                    evictsim_model::words::suggestion(kind, KINDS.iter().copied()),
                );
            }
            _ if object["spec"]["replicas"].is_given() => {
                "a custom resource has replicas, but only its operator knows their pods: they count only if the pods are in the input"
            }
            _ => return,
        };
        self.caveats.add(unmodelled(caveat), subject, &location);
    }

    fn add_known(&mut self, kind: &str, object: &Node, reader: &Reader) {
        let Some(meta) = self.meta(kind, object, reader) else {
            return;
        };
        let (spec, status) = (
            reader.section(&object["spec"]),
            reader.section(&object["status"]),
        );
        let is_new = match kind {
            "Node" => self.nodes.put(
                &meta,
                node::read(&meta, spec, status, &mut self.caveats, reader),
            ),
            "Pod" => self.add_pod(&meta, object, reader),
            "PodDisruptionBudget" => self
                .budgets
                .put(&meta, policy::budget(&meta, object, reader)),
            "PriorityClass" => self
                .classes
                .put(&meta, policy::priority_class(object, reader)),
            "Service" => self
                .services
                .put(&meta, policy::service(&meta, spec, reader)),
            "PersistentVolume" => self
                .volumes
                .put(&meta, storage::volume(&meta, spec, reader)),
            "PersistentVolumeClaim" => self
                .claims
                .put(&meta, storage::claim(meta.name.clone(), spec, reader)),
            "Namespace" => self
                .namespaces
                .insert(meta.name.clone(), meta.labels.clone())
                .is_none(),
            _ => self.add_owner(&meta, object, reader),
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

    fn meta(&mut self, kind: &str, object: &Node, reader: &Reader) -> Option<Meta> {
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
        let owners = reader.list(&metadata["ownerReferences"]);
        let owner = owners
            .iter()
            .find(|owner| owner["controller"].is("true"))
            .or(owners.first());
        let is_namespaced = !matches!(
            kind,
            "Node" | "PriorityClass" | "PersistentVolume" | "Namespace"
        );
        let labels = reader.labels(&metadata["labels"]);
        Some(Meta {
            kind: kind.into(),
            namespace: reader
                .text(&metadata["namespace"])
                .filter(|name| is_namespaced && !name.is_empty())
                .unwrap_or("default".into()),
            name,
            labels: shared(&mut self.label_sets, labels, Labels::clone),
            owner: owner.and_then(|owner| {
                Some((reader.text(&owner["kind"])?, reader.text(&owner["name"])?))
            }),
            location: reader.location(object.at),
        })
    }
}

/// The equal value that is already held, so that like pods share their memory.
fn shared<T: std::hash::Hash + Eq, H: std::borrow::Borrow<T> + Clone + std::hash::Hash + Eq>(
    held: &mut FxHashSet<H>,
    value: T,
    hold: impl FnOnce(&T) -> H,
) -> H {
    held.get(&value).cloned().unwrap_or_else(|| {
        let value = hold(&value);
        held.insert(value.clone());
        value
    })
}

/// API responses and support bundles leave `kind` out.
pub fn kind_by_shape(object: &Node) -> Option<&'static str> {
    let (spec, status) = (&object["spec"], &object["status"]);
    let any = |node: &Node, keys: &[&str]| keys.iter().any(|key| node[*key].is_given());
    let signs = [
        ("Pod", any(spec, &["containers"])),
        (
            "Node",
            any(status, &["allocatable", "nodeInfo"]) || any(&status["capacity"], &["cpu"]),
        ),
        (
            "StatefulSet",
            any(
                spec,
                &["serviceName", "volumeClaimTemplates", "podManagementPolicy"],
            ),
        ),
        (
            "Job",
            any(spec, &["backoffLimit", "completions", "parallelism"]),
        ),
        (
            "DaemonSet",
            any(spec, &["updateStrategy"]) || any(status, &["desiredNumberScheduled"]),
        ),
        (
            "ReplicaSet",
            any(status, &["fullyLabeledReplicas"])
                || any(&spec["selector"]["matchLabels"], &["pod-template-hash"]),
        ),
        (
            "Deployment",
            any(&spec["template"]["spec"], &["containers"]),
        ),
        (
            "PodDisruptionBudget",
            any(spec, &["minAvailable", "maxUnavailable"]),
        ),
        (
            "PersistentVolume",
            any(spec, &["accessModes"]) && any(spec, &["capacity"]),
        ),
        ("PersistentVolumeClaim", any(spec, &["accessModes"])),
        ("Service", any(spec, &["ports", "clusterIP"])),
        (
            "PriorityClass",
            any(object, &["value"]) && any(object, &["metadata"]),
        ),
        (
            "WorkerPool",
            any(object, &["poolName", "hostLabels"]) && !any(object, &["metadata"]),
        ),
        (
            "Host",
            any(object, &["health", "assignment", "state", "labels"])
                && any(object, &["name", "id"])
                && !any(object, &["metadata", "duration"]),
        ),
    ];
    signs
        .into_iter()
        .find(|(_, is_so)| *is_so)
        .map(|(kind, _)| kind)
}

/// Where in an object a JSON parser is, so that it can pass over what is never read: secrets and most of the bulk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Everything,
    Object,
    Metadata,
    Spec,
    Only(&'static [&'static str]),
    Status,
}

impl Scope {
    pub fn of_field(self, key: &str) -> Option<Scope> {
        const ANNOTATIONS: &[&str] = &[
            pod::MIRROR,
            pod::DELETION_COST,
            controllers::REVISION,
            controllers::DESIRED_REPLICAS,
            "helm.sh/hook",
            "argocd.argoproj.io/hook",
        ];
        Some(match (self, key) {
            (Scope::Everything, _) => Scope::Everything,
            (Scope::Only(keys), _) => keys.contains(&key).then_some(Scope::Everything)?,
            (Scope::Object, "items") | (Scope::Spec, "template") => Scope::Object,
            (Scope::Object, "metadata") => Scope::Metadata,
            (Scope::Object, "spec") => Scope::Spec,
            (Scope::Object, "status") => Scope::Status,
            (Scope::Metadata, "annotations") => Scope::Only(ANNOTATIONS),
            (Scope::Metadata, "ownerReferences") => Scope::Only(&["kind", "name", "controller"]),
            (Scope::Spec, "containers" | "initContainers") => Scope::Only(&[
                "name",
                "image",
                "resources",
                "ports",
                "restartPolicy",
                "command",
                "args",
            ]),
            (Scope::Spec, "volumes") => Scope::Only(pod::VOLUME_SOURCES),
            (Scope::Status, "conditions") => Scope::Only(&["type", "status"]),
            (Scope::Status, "containerStatuses" | "initContainerStatuses") => {
                Scope::Only(&["state"])
            }
            (Scope::Object, "data" | "stringData" | "binaryData")
            | (Scope::Metadata, "managedFields" | "uid" | "resourceVersion" | "finalizers")
            | (
                Scope::Spec,
                "securityContext" | "versions" | "jobTemplate" | "ephemeralContainers",
            )
            | (
                Scope::Status,
                "podIPs" | "hostIPs" | "addresses" | "volumesAttached" | "volumesInUse",
            ) => return None,
            _ => Scope::Everything,
        })
    }
}
