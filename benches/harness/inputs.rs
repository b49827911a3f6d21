//! Inputs that are too large or too regular to keep as files.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use serde_json::{Value, json};

pub const DUMP: &str = "dump.json";
const ZONES: [&str; 4] = ["a", "b", "c", "d"];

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
    json!({"name": name, "zones": ZONES, "perZone": per_zone, "allocatable": {"cpu": 32, "memory": "128Gi"}})
}

pub fn many_shapes(folder: &Path) {
    let shape = |index: u32| json!({"name": format!("shape{index}"), "count": 5, "replicas": 50, "requests": {"cpu": format!("{}m", 100 + index), "memory": format!("{}Mi", 256 + index * 7 % 2000)}});
    write_outage(
        folder,
        "many-shapes",
        json!({"nodePools": [pool("general", 1250)], "workloads": (0..600).map(shape).collect::<Value>()}),
    );
}

pub fn many_taints(folder: &Path) {
    let tainted = |team: u32| {
        let mut pool = pool(&format!("team{team}"), 1);
        pool["taints"] = json!([format!("team={team}:NoSchedule")]);
        pool
    };
    let workload = |team: u32| json!({"name": format!("team{team}"), "replicas": 100, "requests": {"cpu": "500m"}, "tolerations": [{"key": "team", "value": team.to_string()}]});
    write_outage(
        folder,
        "many-taints",
        json!({"nodePools": (0..1000).map(tainted).collect::<Value>(), "workloads": (0..1000).map(workload).collect::<Value>()}),
    );
}

pub fn every_pod_differs(folder: &Path) {
    dump(folder, 5000, true);
    write_outage(folder, "every-pod-differs", json!({"import": [DUMP]}));
}

pub fn many_hosts(folder: &Path) {
    let host = |index: usize| json!({"name": format!("host-{index}"), "zone": ZONES[index / 200 % 4], "labels": {"cpu": 8, "memory": 32, "team": index % 200, "serial": index}});
    let pool = |team: usize| json!({"name": format!("team{team}"), "zones": ZONES, "perZone": 20, "hostLabels": {"cpu": 8, "team": team}});
    let scenario = json!({"duration": "1h", "hosts": (0..20_000).map(host).collect::<Value>(), "nodePools": (0..200).map(pool).collect::<Value>()});
    fs::write(folder.join("hosts.json"), scenario.to_string()).unwrap();
}

/// As `kubectl get -o json` prints it, with 30 pods a node. If pods `differ`, each is a workload with requests of its own.
pub fn dump(folder: &Path, nodes: usize, differ: bool) {
    let (pods, replicas) = (nodes * 30, if differ { 1 } else { 30 });
    let deployments = (0..if differ { 0 } else { pods / replicas }).map(deployment);
    let items = (0..nodes)
        .map(node)
        .chain(deployments)
        .chain((0..pods).map(|index| pod(index, index / replicas, index * 7919 % nodes, differ)));
    let mut out = BufWriter::new(File::create(folder.join(DUMP)).unwrap());
    for (index, item) in items.enumerate() {
        let indented = format!("{item:#}")
            .replace("  ", "    ")
            .replace('\n', "\n        ");
        write!(
            out,
            "{}\n        {indented}",
            if index == 0 {
                "{\n    \"apiVersion\": \"v1\",\n    \"items\": ["
            } else {
                ","
            }
        )
        .unwrap();
    }
    writeln!(out, "\n    ],\n    \"kind\": \"List\"\n}}").unwrap();
}

fn node(index: usize) -> Value {
    let (name, size) = (
        format!("node-{index}"),
        json!({"cpu": "31850m", "memory": "125Gi", "pods": "110", "ephemeral-storage": "95Gi"}),
    );
    let image = |place: usize| json!({"names": [format!("registry.example/app-{}:1.0", (index + place * 31) % 500)], "sizeBytes": 90_000_000});
    json!({
        "apiVersion": "v1", "kind": "Node",
        "metadata": {"name": name, "labels": {"kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "topology.kubernetes.io/zone": ZONES[index % 4]}},
        "status": {"allocatable": size, "capacity": size, "conditions": [{"type": "Ready", "status": "True"}], "nodeInfo": {"kubeletVersion": "v1.34.3"}, "images": (0..20).map(image).collect::<Value>()},
    })
}

fn pod_spec(app: usize, differs: bool) -> Value {
    let probe = json!({"httpGet": {"path": "/healthz", "port": 8080, "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1, "failureThreshold": 3, "successThreshold": 1});
    let requests = json!({"cpu": format!("{}m", 100 + app % 9 * 100), "memory": format!("{}Ki", if differs { 500_000 + app } else { 262_144 << (app % 3) })});
    json!({
        "containers": [{
            "name": "app", "image": format!("registry.example/app-{}:1.0", app % 500), "imagePullPolicy": "IfNotPresent",
            "env": (0..8).map(|index| json!({"name": format!("SETTING_{index}"), "value": "a value of ordinary length"})).collect::<Value>(),
            "ports": [{"containerPort": 8080, "name": "http", "protocol": "TCP"}], "livenessProbe": probe, "readinessProbe": probe,
            "resources": {"requests": requests, "limits": {"memory": "2Gi"}}, "terminationMessagePath": "/dev/termination-log",
            "volumeMounts": [{"mountPath": "/var/run/secrets/kubernetes.io/serviceaccount", "name": "kube-api-access", "readOnly": true}],
        }],
        "dnsPolicy": "ClusterFirst", "restartPolicy": "Always", "schedulerName": "default-scheduler", "terminationGracePeriodSeconds": 30,
    })
}

fn deployment(app: usize) -> Value {
    let labels = json!({"app": format!("app-{app}")});
    json!({
        "apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": format!("app-{app}"), "namespace": format!("team-{}", app % 50)},
        "spec": {"replicas": 30, "selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod_spec(app, false)}},
        "status": {"replicas": 30},
    })
}

fn pod(index: usize, app: usize, node: usize, differs: bool) -> Value {
    let (time, mut spec) = ("2026-01-05T10:00:00Z", pod_spec(app, differs));
    let toleration = |key: &str| json!({"key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300});
    spec["nodeName"] = format!("node-{node}").into();
    spec["tolerations"] = json!([
        toleration("node.kubernetes.io/not-ready"),
        toleration("node.kubernetes.io/unreachable")
    ]);
    spec["volumes"] = json!([{"name": "kube-api-access", "projected": {"defaultMode": 420, "sources": [
        {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
        {"configMap": {"items": [{"key": "ca.crt", "path": "ca.crt"}], "name": "kube-root-ca.crt"}},
    ]}}]);
    let condition = |kind: &str| json!({"type": kind, "status": "True", "lastProbeTime": null, "lastTransitionTime": time});
    json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {
            "name": format!("app-{app}-6d4b75cb6d-{index:x}"), "namespace": format!("team-{}", app % 50), "uid": format!("{index:032x}"), "creationTimestamp": time,
            "labels": {"app": format!("app-{app}"), "pod-template-hash": "6d4b75cb6d"}, "annotations": {"prometheus.io/scrape": "true"},
            "ownerReferences": [{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": format!("app-{app}-6d4b75cb6d"), "controller": true, "uid": format!("{app:032x}")}],
        },
        "spec": spec,
        "status": {
            "phase": "Running", "startTime": time, "hostIP": "10.0.0.1", "podIP": "10.1.0.1", "qosClass": "Burstable",
            "conditions": (["PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled"].map(condition)),
            "containerStatuses": [{"name": "app", "ready": true, "restartCount": 0, "containerID": format!("containerd://{index:064x}"), "state": {"running": {"startedAt": time}}}],
        },
    })
}
