//! Inputs that are too large or too regular to keep as files.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use evictsim_model::{NOT_READY, UNREACHABLE};
use serde_json::{Value, json};

pub const DUMP: &str = "dump.json";
pub const YAML_DUMP: &str = "dump.yaml";
const ZONES: [&str; 4] = ["a", "b", "c", "d"];
const PODS_A_NODE: usize = 30;
const REPLICAS: usize = 30;
const HASH: &str = "6d4b75cb6d";
const TIME: &str = "2026-01-05T10:00:00Z";

/// With a crash of zone `a`, after which nothing may be Pending.
fn write_outage(folder: &Path, name: &str, mut scenario: Value) {
    scenario["duration"] = "12h".into();
    scenario["timeline"] = json!([{"at": "10m", "action": "crash", "zone": "a", "for": "6h"}]);
    scenario["expect"] =
        json!([{"metric": "pendingAtEnd", "max": 0}, {"metric": "evictions", "min": 1000}]);
    fs::write(
        folder.join(name).with_extension("json"),
        scenario.to_string(),
    )
    .unwrap();
}

fn pool(name: &str, per_zone: u32) -> Value {
    let allocatable = json!({"cpu": 32, "memory": "128Gi"});
    json!({"name": name, "zones": ZONES, "perZone": per_zone, "allocatable": allocatable})
}

pub fn many_shapes(folder: &Path) {
    let workloads = list(600, |index| {
        json!({
            "name": format!("shape{index}"),
            "count": 5,
            "replicas": 50,
            "requests": {
                "cpu": format!("{}m", 100 + index),
                "memory": format!("{}Mi", 256 + index * 7 % 2000),
            },
        })
    });
    let scenario = json!({"nodePools": [pool("general", 1250)], "workloads": workloads});
    write_outage(folder, "many-shapes", scenario);
}

pub fn many_taints(folder: &Path) {
    const TEAMS: usize = 1000;
    let pools = list(TEAMS, |team| {
        let mut pool = pool(&format!("team{team}"), 1);
        pool["taints"] = json!([format!("team={team}:NoSchedule")]);
        pool
    });
    let workloads = list(TEAMS, |team| {
        json!({
            "name": format!("team{team}"),
            "replicas": 100,
            "requests": {"cpu": "500m"},
            "tolerations": [{"key": "team", "value": team.to_string()}],
        })
    });
    let scenario = json!({"nodePools": pools, "workloads": workloads});
    write_outage(folder, "many-taints", scenario);
}

pub fn every_pod_differs(folder: &Path) {
    dump(folder, 5000, true);
    write_outage(folder, "every-pod-differs", json!({"import": [DUMP]}));
}

pub fn many_hosts(folder: &Path) {
    const TEAMS: usize = 200;
    let hosts = list(20_000, |index| {
        json!({
            "name": format!("host-{index}"),
            "zone": ZONES[index / TEAMS % ZONES.len()],
            "labels": {"cpu": 8, "memory": 32, "team": index % TEAMS, "serial": index},
        })
    });
    let pools = list(TEAMS, |team| {
        json!({
            "name": format!("team{team}"),
            "zones": ZONES,
            "perZone": 20,
            "hostLabels": {"cpu": 8, "team": team},
        })
    });
    let scenario = json!({"duration": "1h", "hosts": hosts, "nodePools": pools});
    fs::write(folder.join("hosts.json"), scenario.to_string()).unwrap();
}

fn list(length: usize, item: impl Fn(usize) -> Value) -> Value {
    (0..length).map(item).collect()
}

/// If pods `differ`, each is a workload with requests of its own.
fn objects(nodes: usize, differ: bool) -> impl Iterator<Item = Value> {
    /// A prime, so that an application's pods are strewn over the nodes.
    const STRIDE: usize = 7919;
    let pods = nodes * PODS_A_NODE;
    let replicas = if differ { 1 } else { REPLICAS };
    let deployments = if differ { 0 } else { pods / REPLICAS };
    let pod = move |index| pod(index, index / replicas, index * STRIDE % nodes, differ);
    (0..nodes)
        .map(node)
        .chain((0..deployments).map(deployment))
        .chain((0..pods).map(pod))
}

/// As `kubectl get -o json` prints it.
pub fn dump(folder: &Path, nodes: usize, differ: bool) {
    let mut out = BufWriter::new(File::create(folder.join(DUMP)).unwrap());
    write!(out, "{{\n    \"apiVersion\": \"v1\",\n    \"items\": [").unwrap();
    for (index, item) in objects(nodes, differ).enumerate() {
        let separator = if index == 0 { "" } else { "," };
        let indented = format!("{item:#}")
            .replace("  ", "    ")
            .replace('\n', "\n        ");
        write!(out, "{separator}\n        {indented}").unwrap();
    }
    writeln!(out, "\n    ],\n    \"kind\": \"List\"\n}}").unwrap();
}

/// As `kubectl get -o yaml` prints it, but that all strings are quoted.
pub fn yaml_dump(folder: &Path, nodes: usize) {
    let mut out = BufWriter::new(File::create(folder.join(YAML_DUMP)).unwrap());
    writeln!(out, "apiVersion: v1\nitems:").unwrap();
    for item in objects(nodes, false) {
        writeln!(out, "{}", yaml(&json!([item]))).unwrap();
    }
    writeln!(out, "kind: List").unwrap();
}

fn yaml(value: &Value) -> String {
    let indented = |value: &Value| yaml(value).replace('\n', "\n  ");
    let entry = |(key, value): (&String, &Value)| match value {
        Value::Object(own) if !own.is_empty() => format!("{key}:\n  {}", indented(value)),
        Value::Array(own) if !own.is_empty() => format!("{key}:\n{}", yaml(value)),
        _ => format!("{key}: {value}"),
    };
    let lines: Vec<_> = match value {
        Value::Object(own) if !own.is_empty() => own.iter().map(entry).collect(),
        Value::Array(own) => (own.iter().map(|item| format!("- {}", indented(item)))).collect(),
        _ => vec![value.to_string()],
    };
    lines.join("\n")
}

fn image(app: usize) -> String {
    format!("registry.example/app-{}:1.0", app % 500)
}

fn namespace(app: usize) -> String {
    format!("team-{}", app % 50)
}

fn node(index: usize) -> Value {
    let name = format!("node-{index}");
    let size =
        json!({"cpu": "31850m", "memory": "125Gi", "pods": "110", "ephemeral-storage": "95Gi"});
    let images = list(
        20,
        |place| json!({"names": [image(index + place * 31)], "sizeBytes": 90_000_000}),
    );
    json!({
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {
            "name": name,
            "labels": {
                "kubernetes.io/hostname": name,
                "kubernetes.io/os": "linux",
                "topology.kubernetes.io/zone": ZONES[index % ZONES.len()],
            },
        },
        "status": {
            "allocatable": size,
            "capacity": size,
            "conditions": [{"type": "Ready", "status": "True"}],
            "nodeInfo": {"kubeletVersion": "v1.34.3"},
            "images": images,
        },
    })
}

fn pod_spec(app: usize, differs: bool) -> Value {
    let probe = json!({
        "httpGet": {"path": "/healthz", "port": 8080, "scheme": "HTTP"},
        "periodSeconds": 10,
        "timeoutSeconds": 1,
        "failureThreshold": 3,
        "successThreshold": 1,
    });
    let millicores = 100 + app % 9 * 100;
    let kibibytes = if differs {
        500_000 + app
    } else {
        262_144 << (app % 3)
    };
    let requests = json!({"cpu": format!("{millicores}m"), "memory": format!("{kibibytes}Ki")});
    let env = list(
        8,
        |index| json!({"name": format!("SETTING_{index}"), "value": "a value of ordinary length"}),
    );
    json!({
        "containers": [{
            "name": "app",
            "image": image(app),
            "imagePullPolicy": "IfNotPresent",
            "env": env,
            "ports": [{"containerPort": 8080, "name": "http", "protocol": "TCP"}],
            "livenessProbe": probe,
            "readinessProbe": probe,
            "resources": {"requests": requests, "limits": {"memory": "2Gi"}},
            "terminationMessagePath": "/dev/termination-log",
            "volumeMounts": [{
                "mountPath": "/var/run/secrets/kubernetes.io/serviceaccount",
                "name": "kube-api-access",
                "readOnly": true,
            }],
        }],
        "dnsPolicy": "ClusterFirst",
        "restartPolicy": "Always",
        "schedulerName": "default-scheduler",
        "terminationGracePeriodSeconds": 30,
    })
}

fn deployment(app: usize) -> Value {
    let labels = json!({"app": format!("app-{app}")});
    json!({
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": format!("app-{app}"), "namespace": namespace(app)},
        "spec": {
            "replicas": REPLICAS,
            "selector": {"matchLabels": labels},
            "template": {"metadata": {"labels": labels}, "spec": pod_spec(app, false)},
        },
        "status": {"replicas": REPLICAS},
    })
}

fn pod(index: usize, app: usize, node: usize, differs: bool) -> Value {
    let mut spec = pod_spec(app, differs);
    spec["nodeName"] = format!("node-{node}").into();
    spec["tolerations"] = json!([NOT_READY, UNREACHABLE].map(default_toleration));
    spec["volumes"] = json!([{
        "name": "kube-api-access",
        "projected": {"defaultMode": 420, "sources": [
            {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
            {"configMap": {
                "items": [{"key": "ca.crt", "path": "ca.crt"}],
                "name": "kube-root-ca.crt",
            }},
        ]},
    }]);
    json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {
            "name": format!("app-{app}-{HASH}-{index:x}"),
            "namespace": namespace(app),
            "uid": format!("{index:032x}"),
            "creationTimestamp": TIME,
            "labels": {"app": format!("app-{app}"), "pod-template-hash": HASH},
            "annotations": {"prometheus.io/scrape": "true"},
            "ownerReferences": [{
                "apiVersion": "apps/v1",
                "kind": "ReplicaSet",
                "name": format!("app-{app}-{HASH}"),
                "controller": true,
                "uid": format!("{app:032x}"),
            }],
        },
        "spec": spec,
        "status": pod_status(index),
    })
}

fn default_toleration(key: &str) -> Value {
    json!({"key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300})
}

fn pod_status(index: usize) -> Value {
    let kinds = [
        "PodReadyToStartContainers",
        "Initialized",
        "Ready",
        "ContainersReady",
        "PodScheduled",
    ];
    let conditions = kinds.map(|kind| {
        json!({"type": kind, "status": "True", "lastProbeTime": null, "lastTransitionTime": TIME})
    });
    json!({
        "phase": "Running",
        "startTime": TIME,
        "hostIP": "10.0.0.1",
        "podIP": "10.1.0.1",
        "qosClass": "Burstable",
        "conditions": conditions,
        "containerStatuses": [{
            "name": "app",
            "ready": true,
            "restartCount": 0,
            "containerID": format!("containerd://{index:064x}"),
            "state": {"running": {"startedAt": TIME}},
        }],
    })
}
