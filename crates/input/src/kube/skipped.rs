//! Objects that are not read, and what has to be said of them.

use evictsim_model::words::suggestion;
use evictsim_model::{Name, Spelled};

use super::kinds::{GROUPS, Kind};
use super::{Caveat, Inventory, Meta, assumed, typos, unmodelled};
use crate::reader::Reader;
use crate::syntax::{Node, Value};

const HOOK: Caveat = assumed("a hook in a manifest that runs once, if ever, is left out");
/// Helm makes these objects only when it is asked to test, roll back or uninstall.
const NOT_ON_INSTALL: [&str; 3] = ["test", "rollback", "delete"];

/// Parts of the keys under which operators keep a number of pods.
const WORDS_FOR_REPLICAS: [&str; 2] = ["replica", "instances"];
/// Endings of keys that may hold one, or something else, such as the size of a key in bits.
const WORDS_FOR_AMOUNTS: [&str; 8] = [
    "size", "count", "members", "nodes", "servers", "shards", "brokers", "workers",
];
const MOST_LIKELY_PODS: u32 = 100;

impl Inventory {
    pub(super) fn skip_kindless(&mut self, object: &Node, reader: &Reader) {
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

    pub(super) fn skip(&mut self, kind: &str, group: &str, object: &Node, reader: &Reader) {
        *self.census.skipped.entry(kind.into()).or_default() += 1;
        let name = object["metadata"]["name"].text().map_or("?", |name| name);
        let caveat = match kind {
            "VerticalPodAutoscaler" => {
                "vertical autoscalers are not modelled: requests stay as they are"
            }
            "ScaledObject" => {
                "KEDA's triggers are not modelled: a workload holds its count, unless the \
                 HorizontalPodAutoscaler that KEDA made for it is in the input and goes by CPU"
            }
            "LimitRange" | "ResourceQuota" => "quotas and limit ranges are not modelled",
            "CronJob" => "CronJobs start no new Jobs here",
            _ if self.scalers.note_sign(kind, group, object, reader) => return,
            // The API server would refuse these, and to skip one would pass its change unseen.
            _ if self.is_applying && !group.contains('.') && Kind::named(kind).is_some() => {
                let message = format!("the group `{group}` has no {kind}");
                return reader.error(
                    &object["apiVersion"],
                    message,
                    "see `kubectl api-resources`",
                );
            }
            _ if self.is_applying && GROUPS.contains(&group) && is_mistyped(kind) => {
                let help = suggestion(kind, Kind::NAMES.iter().copied());
                return reader.error(&object["kind"], format!("there is no kind `{kind}`"), help);
            }
            _ if GROUPS.contains(&group) && is_mistyped(kind) => {
                return reader.warn(
                    &object["kind"],
                    format!("skipped an object of the unknown kind `{kind}`"),
                    suggestion(kind, Kind::NAMES.iter().copied()),
                );
            }
            _ if object["spec"]["replicas"].is_given()
                || is_custom(group)
                    && ["spec", "objects"]
                        .iter()
                        .any(|key| asks_for_pods(&object[*key])) =>
            {
                "a custom resource has replicas, but only its operator knows their pods: they \
                 count only if the pods are in the input"
            }
            _ => return,
        };
        let location = reader.location(object.at);
        self.caveats
            .add(unmodelled(caveat), || format!("{kind}/{name}"), &location);
    }

    pub(super) fn skip_hook(&mut self, meta: &Meta) {
        *self.census.skipped.entry(meta.kind.clone()).or_default() += 1;
        self.caveats.add(HOOK, || meta.id(), &meta.location);
    }
}

/// Whether a manifest is of a hook that leaves nothing running. A Job is kept, as one that is over.
pub fn is_passing_hook(kind: Kind, object: &Node) -> bool {
    let annotations = &object["metadata"]["annotations"];
    let events = annotations["helm.sh/hook"].text();
    if kind == Kind::Pod {
        return events.is_some() || annotations["argocd.argoproj.io/hook"].is_given();
    }
    let is_not_on_install = |event: &str| NOT_ON_INSTALL.iter().any(|word| event.contains(word));
    let policy = annotations["helm.sh/hook-delete-policy"].text();
    let is_deleted = policy.is_some_and(|policy| policy.contains("hook-succeeded"));
    // A class outlives itself in the pods that were given its priority.
    let is_passing = |events: &Name| {
        events.split(',').all(is_not_on_install) || is_deleted && kind != Kind::PriorityClass
    };
    kind != Kind::Job && events.is_some_and(is_passing)
}

/// No real kind has anything but ASCII letters and digits in it.
fn is_mistyped(kind: &str) -> bool {
    !kind.chars().all(|c| c.is_ascii_alphanumeric()) || typos::slip_for(kind, Kind::NAMES).is_some()
}

fn is_custom(group: &str) -> bool {
    group.contains('.') && !group.ends_with(".k8s.io")
}

/// Whether it has a number of pods, or their containers, at any depth.
fn asks_for_pods(node: &Node) -> bool {
    node.items().iter().any(asks_for_pods)
        || node.entries().iter().any(|(key, value)| {
            is_number_of_pods(&key.text, value)
                || key.text == "containers" && !value.items().is_empty()
                || asks_for_pods(value)
        })
}

fn is_number_of_pods(key: &str, value: &Node) -> bool {
    let Some(number) = value.parse::<u32>().filter(|number| *number > 0) else {
        return false;
    };
    let key = key.to_ascii_lowercase();
    let is_bare = matches!(value.value, Value::Scalar { quoted: false, .. });
    WORDS_FOR_REPLICAS.iter().any(|word| key.contains(word))
        || is_bare
            && number <= MOST_LIKELY_PODS
            && WORDS_FOR_AMOUNTS.iter().any(|word| key.ends_with(word))
}
