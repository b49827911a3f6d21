//! Turns successive states of nodes, pods and autoscalers into the events of the public log.

use std::collections::{BTreeSet, HashMap};
use std::time::Instant;

use evictsim_model::{EventName, LEGACY_ZONE_LABEL, ZONE_LABEL};
use evictsim_study::Event;
use serde_json::Value;

use crate::api::{condition, is_ready, is_terminating, items, text, uid};

#[derive(Default)]
pub struct Observer {
    /// By name. A deleted node stays, since its pods still have a zone.
    nodes: HashMap<String, Value>,
    /// By UID.
    pods: HashMap<String, Value>,
    /// When each autoscaler last acted, by UID.
    scale_times: HashMap<String, Value>,
    seen: Vec<(Instant, Event)>,
}

fn optional(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}

fn taints(node: &Value) -> BTreeSet<String> {
    items(&node["spec"]["taints"])
        .iter()
        .map(spell_taint)
        .collect()
}

fn spell_taint(taint: &Value) -> String {
    match [&taint["key"], &taint["value"], &taint["effect"]].map(text) {
        [key, "", effect] => format!("{key}:{effect}"),
        [key, value, effect] => format!("{key}={value}:{effect}"),
    }
}

fn is_bound(pod: &Value) -> bool {
    pod["spec"]["nodeName"].is_string()
}

fn is_unschedulable(pod: &Value) -> bool {
    condition(pod, "PodScheduled")["status"] == "False"
}

/// `Kind/namespace/name`. A Deployment names its ReplicaSets after itself and the hash of their
/// template.
pub fn workload_of(pod: &Value) -> String {
    let metadata = &pod["metadata"];
    let owner = &metadata["ownerReferences"][0];
    let hash = format!("-{}", text(&metadata["labels"]["pod-template-hash"]));
    let (kind, name) = match (text(&owner["kind"]), text(&owner["name"])) {
        ("", _) => ("Pod", text(&metadata["name"])),
        ("ReplicaSet", name) => name
            .strip_suffix(&hash)
            .map_or(("ReplicaSet", name), |name| ("Deployment", name)),
        other => other,
    };
    format!("{kind}/{}/{name}", text(&metadata["namespace"]))
}

impl Observer {
    pub fn node_changed(&mut self, node: Value, is_gone: bool) {
        let name = text(&node["metadata"]["name"]);
        let Some(before) = self.nodes.insert(name.into(), node.clone()) else {
            return;
        };
        let place = self.place(&node["metadata"]["name"]);
        let [was, ready] =
            [&before, &node].map(|node| optional(&condition(node, "Ready")["status"]));
        if ready != was {
            self.log(
                EventName::NodeCondition,
                Event {
                    ready,
                    ..place.clone()
                },
            );
        }
        let had = taints(&before);
        let has = taints(&node);
        for (name, from, but) in [
            (EventName::TaintAdded, &has, &had),
            (EventName::TaintRemoved, &had, &has),
        ] {
            for taint in from.difference(but) {
                let event = Event {
                    taint: Some(taint.clone()),
                    ..place.clone()
                };
                self.log(name, event);
            }
        }
        if is_gone {
            self.log(EventName::NodeRemoved, place);
        }
    }

    pub fn pod_changed(&mut self, pod: &Value, is_gone: bool) {
        let before = if is_gone {
            self.pods.remove(uid(pod))
        } else {
            self.pods.insert(uid(pod).into(), pod.clone())
        };
        let before = &before.unwrap_or_default();
        let is_leaving = is_gone || is_terminating(pod);
        let reason = optional(&condition(pod, "DisruptionTarget")["reason"]);
        let begins_to_leave = is_leaving && !is_terminating(before);
        let changes = [
            (EventName::PodCreated, before.is_null()),
            (EventName::PodScheduled, is_bound(pod) && !is_bound(before)),
            (
                EventName::PodUnschedulable,
                is_unschedulable(pod) && !is_unschedulable(before),
            ),
            (
                EventName::PodReady,
                !is_leaving && is_ready(pod) && !is_ready(before),
            ),
            (
                EventName::PodNotReady,
                !is_leaving && is_ready(before) && !is_ready(pod),
            ),
            (EventName::PodEvicted, begins_to_leave && reason.is_some()),
            (EventName::PodDeleted, begins_to_leave && reason.is_none()),
            (EventName::PodRemoved, is_gone),
        ];
        for (name, _) in changes.into_iter().filter(|(_, happened)| *happened) {
            let event = Event {
                pod: Some(format!(
                    "{}/{}",
                    text(&pod["metadata"]["namespace"]),
                    text(&pod["metadata"]["name"])
                )),
                workload: Some(workload_of(pod)),
                reason: reason.clone().filter(|_| name == EventName::PodEvicted),
                message: optional(&condition(pod, "PodScheduled")["message"])
                    .filter(|_| name == EventName::PodUnschedulable),
                ..self.place(&pod["spec"]["nodeName"])
            };
            self.log(name, event);
        }
    }

    /// The status that tells of a scaling still has the count from before it.
    pub fn autoscaler_changed(&mut self, autoscaler: &Value) {
        let status = &autoscaler["status"];
        let time = &status["lastScaleTime"];
        let before = self
            .scale_times
            .insert(uid(autoscaler).into(), time.clone());
        if before.unwrap_or_default() == *time {
            return;
        }
        let target = &autoscaler["spec"]["scaleTargetRef"];
        let id = [
            &target["kind"],
            &autoscaler["metadata"]["namespace"],
            &target["name"],
        ];
        let count = |key: &str| status[key].as_u64().map(|count| count as u32);
        let event = Event {
            workload: Some(id.map(text).join("/")),
            replicas: count("desiredReplicas"),
            from: count("currentReplicas"),
            ..Event::default()
        };
        self.log(EventName::WorkloadScaled, event);
    }

    pub fn pods_of(&self, workload: &str) -> Vec<Value> {
        self.pods
            .values()
            .filter(|pod| workload_of(pod) == workload)
            .cloned()
            .collect()
    }

    pub fn last_change(&self) -> Option<Instant> {
        self.seen.last().map(|(at, _)| *at)
    }

    /// With times in seconds from `zero`, to the millisecond.
    pub fn events_since(&self, zero: Instant) -> Vec<Event> {
        let events = self.seen.iter().filter_map(|(at, event)| {
            Some(Event {
                t: at.checked_duration_since(zero)?.as_millis() as f64 / 1000.0,
                ..event.clone()
            })
        });
        events.collect()
    }

    fn place(&self, node: &Value) -> Event {
        let labels = self
            .nodes
            .get(text(node))
            .map_or(&Value::Null, |node| &node["metadata"]["labels"]);
        let zone = optional(&labels[LEGACY_ZONE_LABEL]).or_else(|| optional(&labels[ZONE_LABEL]));
        Event {
            node: optional(node),
            zone,
            ..Event::default()
        }
    }

    fn log(&mut self, name: EventName, event: Event) {
        self.seen.push((
            Instant::now(),
            Event {
                event: name.name().into(),
                ..event
            },
        ));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn summary(observer: &Observer) -> Vec<String> {
        let lines = observer.seen.iter().map(|(_, event)| {
            let details = [&event.zone, &event.ready, &event.taint, &event.reason]
                .into_iter()
                .flatten();
            details.fold(event.event.clone(), |line, detail| {
                format!("{line} {detail}")
            })
        });
        lines.collect()
    }

    #[test]
    fn an_autoscaler_is_logged_only_when_it_scales() {
        let mut observer = Observer::default();
        for status in [
            json!({"currentReplicas": 2, "desiredReplicas": 2}),
            json!({"currentReplicas": 2, "desiredReplicas": 4, "lastScaleTime": "noon"}),
            json!({"currentReplicas": 4, "desiredReplicas": 4, "lastScaleTime": "noon"}),
        ] {
            observer.autoscaler_changed(&json!({
                "metadata": {"uid": "1", "namespace": "shop"},
                "spec": {"scaleTargetRef": {"kind": "Deployment", "name": "web"}},
                "status": status,
            }));
        }
        let [(_, event)] = &observer.seen[..] else {
            panic!("{:?}", observer.seen);
        };
        assert_eq!(event.workload.as_deref(), Some("Deployment/shop/web"));
        assert_eq!((event.from, event.replicas), (Some(2), Some(4)));
    }

    #[test]
    fn a_pod_is_followed_from_creation_to_removal_and_keeps_the_zone_of_a_deleted_node() {
        let mut observer = Observer::default();
        let mut node = json!({"metadata": {"name": "w", "labels": {ZONE_LABEL: "a"}}});
        let owner = json!({"kind": "ReplicaSet", "name": "my-web-5f7"});
        let mut pod =
            json!({"metadata": {"uid": "1", "namespace": "shop", "ownerReferences": [owner]}});
        pod["metadata"]["labels"] = json!({"pod-template-hash": "5f7"});
        observer.node_changed(node.clone(), false);
        observer.pod_changed(&pod, false);
        pod["spec"] = json!({"nodeName": "w"});
        pod["status"] = json!({"conditions": [{"type": "Ready", "status": "True"}]});
        observer.pod_changed(&pod, false);
        assert_eq!(observer.pods_of("Deployment/shop/my-web").len(), 1);
        node["spec"] = json!({"taints": [{"key": "k", "value": "v", "effect": "NoExecute"}]});
        observer.node_changed(node, true);
        pod["status"] =
            json!({"conditions": [{"type": "DisruptionTarget", "reason": "DeletionByPodGC"}]});
        observer.pod_changed(&pod, true);
        let expected = [
            "pod-created",
            "pod-scheduled a",
            "pod-ready a",
            "taint-added a k=v:NoExecute",
            "node-removed a",
            "pod-evicted a DeletionByPodGC",
            "pod-removed a",
        ];
        assert_eq!(summary(&observer), expected);
    }
}
