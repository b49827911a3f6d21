//! The Kubernetes objects that a scenario's short forms stand for.
//!
//! Pods are made from the text as written, and not from the simulator's reading of it, so that the
//! API server and not evictsim applies the defaults.

use evictsim_model::{Name, NodeSpec, Taint, Toleration};
use serde_json::{Map, Value, json};

use crate::api::{entries, items, spelling, text};

const OWN_KEYS: &[&str] = &[
    "name",
    "kind",
    "count",
    "replicas",
    "needed",
    "labels",
    "requests",
    "hostPorts",
    "disruptionBudget",
    "load",
    "autoscale",
];
const POD_KEYS: &[&str] = &[
    "nodeName",
    "nodeSelector",
    "tolerations",
    "affinity",
    "topologySpreadConstraints",
    "priorityClassName",
    "terminationGracePeriodSeconds",
];
const CONTROLLER_KEYS: &[&str] = &[
    "podManagementPolicy",
    "strategy",
    "updateStrategy",
    "minReadySeconds",
    "progressDeadlineSeconds",
    "podReplacementPolicy",
    "podFailurePolicy",
    "backoffLimit",
];

pub const AUTOSCALER: &str = "HorizontalPodAutoscaler";

/// The keys of a workload that have a meaning on a real control plane.
pub const WORKLOAD_KEYS: [&[&str]; 3] = [OWN_KEYS, POD_KEYS, CONTROLLER_KEYS];

pub fn node(spec: &NodeSpec) -> Value {
    let labels: Value = spec
        .labels
        .iter()
        .map(|(key, value)| (key.as_str(), value.as_str()))
        .collect();
    let resources: Value = spec
        .allocatable
        .iter()
        .map(|(resource, amount)| (resource, quantity(resource, amount)))
        .collect();
    json!({
        "metadata": {
            "name": spec.name.as_str(),
            "labels": labels,
            "annotations": {"volumes.kubernetes.io/controller-managed-attach-detach": "true"},
        },
        "spec": {"taints": spec.taints.iter().map(taint).collect::<Value>()},
        "status": {"capacity": resources, "allocatable": resources},
    })
}

pub fn quantity(resource: &str, amount: i64) -> String {
    let unit = if resource == "cpu" { "m" } else { "" };
    format!("{amount}{unit}")
}

pub fn taint(taint: &Taint) -> Value {
    json!({"key": taint.key.as_str(), "value": taint.value.as_str(), "effect": taint.effect.name()})
}

pub fn toleration(toleration: &Toleration) -> Value {
    json!({
        "key": toleration.key.as_str(),
        "operator": toleration.operator.name(),
        "value": toleration.value.as_str(),
        "effect": toleration.effect.map(|effect| effect.name()),
        "tolerationSeconds": toleration.seconds,
    })
}

/// The objects for one item of `workloads`.
pub fn workloads(short: &Value) -> Vec<Value> {
    let name = spelling(&short["name"]);
    let names = match short["count"].as_u64() {
        Some(count) => (0..count).map(|index| format!("{name}-{index}")).collect(),
        None => vec![name],
    };
    names
        .iter()
        .flat_map(|name| {
            budget(name, short)
                .into_iter()
                .chain([workload(name, short)])
                .chain(autoscaler(name, short))
        })
        .collect()
}

fn labels(name: &str, short: &Value) -> Value {
    [("app".into(), name.into())]
        .into_iter()
        .chain(as_strings(&short["labels"]))
        .collect::<Map<_, _>>()
        .into()
}

fn kind(short: &Value) -> &str {
    short["kind"].as_str().unwrap_or("Deployment")
}

fn workload(name: &str, short: &Value) -> Value {
    let kind = kind(short);
    let labels = labels(name, short);
    let replicas = short["replicas"].as_u64().unwrap_or(1);
    let mut spec = copied(short, CONTROLLER_KEYS);
    spec["template"] = json!({"metadata": {"labels": labels}, "spec": pod_spec(short)});
    let group = match kind {
        "Pod" => {
            spec = pod_spec(short);
            "v1"
        }
        "Job" => {
            spec["template"]["spec"]["restartPolicy"] = json!("Never");
            spec["parallelism"] = json!(replicas);
            spec["completions"] = json!(replicas);
            "batch/v1"
        }
        _ => {
            spec["selector"] = json!({"matchLabels": labels});
            if kind != "DaemonSet" {
                spec["replicas"] = json!(replicas);
            }
            if kind == "StatefulSet" {
                spec["serviceName"] = json!(name);
            }
            "apps/v1"
        }
    };
    let metadata = json!({"name": name, "labels": labels});
    json!({"apiVersion": group, "kind": kind, "metadata": metadata, "spec": spec})
}

fn budget(name: &str, short: &Value) -> Option<Value> {
    let mut spec = Some(short["disruptionBudget"].clone()).filter(Value::is_object)?;
    spec["selector"] = json!({"matchLabels": labels(name, short)});
    Some(json!({
        "apiVersion": "policy/v1",
        "kind": "PodDisruptionBudget",
        "metadata": {"name": name},
        "spec": spec,
    }))
}

fn autoscaler(name: &str, short: &Value) -> Option<Value> {
    let given = Some(&short["autoscale"]).filter(|given| given.is_object())?;
    let metric = given.get("cpu").map(|percent| {
        let target = json!({"type": "Utilization", "averageUtilization": percent});
        json!({"type": "Resource", "resource": {"name": "cpu", "target": target}})
    });
    Some(json!({
        "apiVersion": "autoscaling/v2",
        "kind": AUTOSCALER,
        "metadata": {"name": name},
        "spec": {
            "scaleTargetRef": {"apiVersion": "apps/v1", "kind": kind(short), "name": name},
            "minReplicas": given["min"],
            "maxReplicas": given["max"],
            "metrics": Vec::from_iter(metric),
            "behavior": given["behavior"],
        },
    }))
}

/// The patch that gives a workload a template which it never had, since no other has this `step`.
pub fn rollout(workload: &Value, step: usize, requests: &[(Name, i64)]) -> Value {
    let requests = requests
        .iter()
        .map(|(resource, amount)| (resource.to_string(), quantity(resource, *amount).into()));
    let container = json!({
        "name": workload["spec"]["template"]["spec"]["containers"][0]["name"],
        "resources": resources(requests.collect()),
    });
    let metadata = json!({"annotations": {"evictsim-step": step.to_string()}});
    json!({"spec": {"template": {"metadata": metadata, "spec": {"containers": [container]}}}})
}

fn resources(requests: Map<String, Value>) -> Value {
    // The API server wants a limit for each resource that cannot be overcommitted.
    let mut limits = requests.clone();
    limits.retain(|resource, _| resource.contains('/') || resource.starts_with("hugepages-"));
    json!({"requests": requests, "limits": limits})
}

fn pod_spec(short: &Value) -> Value {
    let ports: Value = items(&short["hostPorts"])
        .iter()
        .map(|port| json!({"containerPort": port, "hostPort": port}))
        .collect();
    let mut spec = copied(short, POD_KEYS);
    spec["nodeSelector"] = as_strings(&short["nodeSelector"]).into();
    spec["containers"] = json!([{
        "name": "main",
        "image": "stand-in",
        "ports": ports,
        "resources": resources(as_strings(&short["requests"])),
    }]);
    spec
}

fn copied(from: &Value, keys: &[&str]) -> Value {
    entries(from)
        .filter(|(key, _)| keys.contains(&key.as_str()))
        .map(|(key, value)| (key, value.clone()))
        .collect()
}

/// In a scenario `4` is the label "4". Kubernetes wants the quotes.
fn as_strings(map: &Value) -> Map<String, Value> {
    entries(map)
        .map(|(key, value)| (key.clone(), spelling(value).into()))
        .collect()
}

/// The list with the toleration added, or with the seconds of an otherwise equal one replaced.
pub fn tolerating(tolerations: &Value, wanted: &Toleration) -> Vec<Value> {
    let mut list = items(tolerations).to_vec();
    let wanted = toleration(wanted);
    for own in list
        .iter_mut()
        .filter(|own| same_but_for_seconds(own, &wanted))
    {
        own["tolerationSeconds"] = wanted["tolerationSeconds"].clone();
    }
    if !list.iter().any(|own| same_but_for_seconds(own, &wanted)) {
        list.push(wanted);
    }
    list
}

fn same_but_for_seconds(own: &Value, wanted: &Value) -> bool {
    wanted["operator"] == own["operator"].as_str().unwrap_or("Equal")
        && ["key", "value", "effect"]
            .iter()
            .all(|key| text(&own[key]) == text(&wanted[key]))
}

#[cfg(test)]
mod tests {
    use evictsim_input::Source;
    use evictsim_model::Effect;

    use super::*;

    /// What the simulator makes of a scenario's workloads and budgets.
    fn reading(key: &str, list: Vec<Value>) -> Vec<String> {
        let pool = json!({"name": "w", "perZone": 1, "allocatable": {"cpu": 4, "memory": "8Gi"}});
        let text = json!({"duration": "1m", "nodePools": [pool], key: list}).to_string();
        let scenario = Source::from_text(&text, "").unwrap().scenario(&[]).unwrap();
        let workloads = scenario.workloads.iter().map(|workload| {
            let spec = &scenario.templates[workload.template].spec;
            format!(
                "{} {} {:?} {:?} {:?} {:?} {:?} {:?}",
                workload.id,
                workload.replicas,
                workload.controller,
                workload.updates,
                workload.autoscaler,
                spec.demand,
                spec.host_ports,
                spec.node_selector
            )
        });
        let mut lines: Vec<_> = workloads
            .chain(scenario.budgets.iter().map(|budget| format!("{budget:?}")))
            .collect();
        lines.sort();
        lines
    }

    #[test]
    fn the_manifests_mean_what_the_short_forms_do() {
        let short = vec![
            json!({
                "name": "web", "count": 2, "replicas": 3, "labels": {"v": 4},
                "disruptionBudget": {"minAvailable": 2},
                "autoscale": {"min": 2, "max": 9, "cpu": 60, "behavior": {"scaleUp": {}}},
                "strategy": {"type": "Recreate"}, "progressDeadlineSeconds": 30,
            }),
            json!({
                "name": "db", "kind": "StatefulSet", "podManagementPolicy": "Parallel",
                "nodeSelector": {"ssd": true}, "replicas": 2, "autoscale": {"max": 4},
                "updateStrategy": {"type": "OnDelete"}, "minReadySeconds": 5,
            }),
            json!({"name": "agent", "kind": "DaemonSet", "hostPorts": [9100]}),
            json!({"name": "batch", "kind": "Job", "replicas": 2, "backoffLimit": 1}),
            json!({"name": "lone", "kind": "Pod", "requests": {"cpu": 1, "example.com/gpu": 2}}),
        ];
        assert_eq!(
            reading("objects", short.iter().flat_map(workloads).collect()),
            reading("workloads", short)
        );
    }

    fn lasting(seconds: i64) -> Toleration {
        Toleration::exists("upgrade", Effect::NoExecute, Some(seconds))
    }

    #[test]
    fn a_toleration_is_added_once_and_then_edited_in_place() {
        let added = tolerating(
            &json!([{"key": "other", "operator": "Exists"}]),
            &lasting(10),
        );
        let edited = tolerating(&added.into(), &lasting(20));
        assert_eq!(
            edited,
            [
                json!({"key": "other", "operator": "Exists"}),
                toleration(&lasting(20))
            ]
        );
    }
}
