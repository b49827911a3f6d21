//! Dumps and manifests, as people have them.

use serde_json::{Value, json};

use crate::support::{Desk, Output};

pub fn node(name: &str, zone: &str) -> Value {
    json!({
        "kind": "Node",
        "metadata": {"name": name, "labels": {"topology.kubernetes.io/zone": zone}},
        "status": {
            "allocatable": {"cpu": "4", "memory": "8Gi", "pods": "110"},
            "nodeInfo": {"kubeletVersion": "v1.31.2-eks-7f9249a"},
        },
    })
}

fn spec() -> Value {
    json!({"containers": [{"name": "app", "image": "app",
        "env": [{"name": "KEY", "value": "hunter2"}], "resources": {"requests": {"cpu": "1"}}}]})
}

/// `owner` is `Kind/name`.
pub fn pod(name: &str, owner: &str, node: &str) -> Value {
    let owners: Vec<_> = owner
        .split_once('/')
        .map(|(kind, name)| json!({"kind": kind, "name": name, "controller": true}))
        .into_iter()
        .collect();
    let labels = json!({"app": name.split('-').next(),
        "pod-template-hash": owner.rsplit('-').next().filter(|_| owner.starts_with("ReplicaSet"))});
    let mut pod = json!({"kind": "Pod",
        "metadata": {"name": name, "labels": labels, "ownerReferences": owners}, "spec": spec(),
        "status": {"phase": "Running"}});
    pod["spec"]["nodeName"] = node.into();
    pod
}

pub fn controller(kind: &str, name: &str, replicas: u32) -> Value {
    let labels = json!({"app": name.split('-').next()});
    let owners = if kind == "ReplicaSet" {
        json!([{"kind": "Deployment", "name": "web", "controller": true}])
    } else {
        json!([])
    };
    json!({"kind": kind, "metadata": {"name": name, "ownerReferences": owners},
           "spec": {"replicas": replicas, "selector": {"matchLabels": labels},
                    "template": {"metadata": {"labels": labels}, "spec": spec()}}})
}

pub fn control_plane(node: &str, flags: &[&str]) -> [Value; 2] {
    ["kube-controller-manager", "kube-apiserver"].map(|name| {
        let mut pod = pod(&format!("{name}-{node}"), &format!("Node/{node}"), node);
        pod["metadata"]["namespace"] = "kube-system".into();
        pod["spec"]["containers"][0] = json!({"name": name, "command": flags});
        pod
    })
}

/// With two nodes, `a` and `b`, in the file `dump.json`.
pub fn desk_with(objects: impl IntoIterator<Item = Value>) -> Desk {
    let items: Vec<_> = [node("a", "za"), node("b", "zb")]
        .into_iter()
        .chain(objects)
        .collect();
    Desk::with(&[
        (
            "dump.json",
            &format!("{:#}", json!({"kind": "List", "items": items})),
        ),
        (
            "s.yaml",
            "duration: 20m\nimport: dump.json\ntimeline: [{at: 0s, action: crash, nodes: [a]}]",
        ),
    ])
}

pub fn mid_rollout() -> [Value; 7] {
    let mut finished = pod("web-old-3", "ReplicaSet/web-old", "a");
    finished["status"]["phase"] = "Failed".into();
    [
        controller("Deployment", "web", 2),
        controller("ReplicaSet", "web-old", 2),
        controller("ReplicaSet", "web-new", 1),
        pod("web-old-1", "ReplicaSet/web-old", "a"),
        pod("web-old-2", "ReplicaSet/web-old", "b"),
        pod("web-new-1", "ReplicaSet/web-new", "b"),
        finished,
    ]
}

#[test]
fn a_deployment_mid_rollout_counts_once_and_finished_pods_hold_nothing() {
    let result = desk_with(mid_rollout()).json("inspect -f dump.json");
    assert_eq!(result["workloads"].as_array().unwrap().len(), 1);
    assert_eq!(
        (
            &result["workloads"][0]["workload"],
            &result["workloads"][0]["replicas"],
            &result["pods"]
        ),
        (&"Deployment/default/web".into(), &2.into(), &4.into())
    );
    assert_eq!(
        [0, 1].map(|zone| result["zones"][zone]["requested"]["cpuMillis"].as_i64()),
        [Some(1000), Some(2000)]
    );
}

#[test]
fn absent_owners_are_inferred_and_custom_kinds_get_an_assumption() {
    let desk = desk_with([
        pod("web-1a2b-x", "ReplicaSet/web-1a2b", "a"),
        pod("db-1", "StatefulSet/db", "a"),
        pod("pg-1", "Cluster/pg", "b"),
        pod("agent-x", "DaemonSet/agent", "a"),
    ]);
    let result = desk.json("inspect -f dump.json");
    let workloads: Vec<_> = result["workloads"]
        .as_array()
        .unwrap()
        .iter()
        .map(|own| format!("{} {}", own["workload"].as_str().unwrap(), own["replicas"]))
        .collect();
    assert_eq!(
        workloads,
        [
            "Deployment/default/web 1",
            "StatefulSet/default/db 1",
            "Cluster/default/pg 1",
            "DaemonSet/default/agent 1"
        ]
    );
    desk.run("inspect -f dump.json")
        .prints("an operator makes a lost pod");
}

#[test]
fn flags_and_version_come_from_the_dump_and_the_scenario_overrides_them() {
    let desk = desk_with([pod("web-h-1", "ReplicaSet/web-h", "a")].into_iter().chain(
        control_plane(
            "b",
            &[
                "--node-monitor-grace-period=20s",
                "--other=1",
                "--default-unreachable-toleration-seconds",
                "30",
            ],
        ),
    ));
    desk.run("run s.yaml")
        .prints("Kubernetes 1.31")
        .prints("node-monitor-grace-period 20s")
        .prints("default-unreachable-toleration-seconds 30)");
    desk.run(
        "run s.yaml --set controlPlane.flags.node-monitor-grace-period=1m \
         --set controlPlane.kubernetesVersion=1.34",
    )
    .prints("Kubernetes 1.34")
    .prints("node-monitor-grace-period 1m");
}

#[test]
fn a_bound_volume_pins_its_pod_to_its_zone() {
    let mut db = pod("db-0", "StatefulSet/db", "a");
    db["spec"]["volumes"] =
        json!([{"name": "data", "persistentVolumeClaim": {"claimName": "data-db-0"}}]);
    let claim = json!({"kind": "PersistentVolumeClaim", "metadata": {"name": "data-db-0"},
        "spec": {"accessModes": ["ReadWriteOnce"], "volumeName": "pv"}});
    let volume = json!({"kind": "PersistentVolume",
        "metadata": {"name": "pv", "labels": {"failure-domain.beta.kubernetes.io/zone": "za"}},
        "spec": {"accessModes": ["ReadWriteOnce"]}});
    desk_with([db, claim, volume])
        .run("run s.yaml --set timeline.0.action=delete-node")
        .prints("didn't match PersistentVolume's node affinity");
}

fn metrics_with(sets: &[&str], desk: &Desk) -> Value {
    let sets: String = sets.iter().map(|set| format!(" --set '{set}'")).collect();
    desk.json(&format!("run s.yaml{sets}"))["metrics"].clone()
}

#[test]
fn edits_change_imported_things_by_name_or_selector() {
    let desk = desk_with(mid_rollout());
    let six = "edits.workloads.web.replicas=6";
    let resized = "edits.workloads.web.requests.memory=1Mi";
    let two = "edits.workloads.web.replicas=2";
    for (sets, pending) in [
        (&[six, resized][..], 2),
        (&[six, "edits.nodes.b.allocatable.cpu=8"], 0),
        (&[six, "nodePools=[{name: more, like: b, perZone: 1}]"], 0),
        (&[two, "edits.workloads.web.requests.cpu=3"], 1),
    ] {
        assert_eq!(
            metrics_with(sets, &desk)["pendingAtEnd"],
            pending,
            "{sets:?}"
        );
    }
    let short = "edits.workloads.all={selector: {app: web}, replicas: 2, \
                 tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 5}]}";
    let metrics = metrics_with(&[short], &desk);
    assert!(metrics["recoverySeconds"].as_f64().unwrap() < 70.0);
    desk.run("run s.yaml --set edits.workloads.wed.replicas=1")
        .exits(2)
        .says("no workload `wed`");
}

#[test]
fn every_way_of_saving_a_dump_reads_the_same() {
    let desk = desk_with(mid_rollout());
    let clean = desk.run("inspect -f dump.json").out;
    let text = desk.read("dump.json");
    let items = text.parse::<Value>().unwrap()["items"]
        .as_array()
        .unwrap()
        .clone();
    let utf16 = [0xfeff]
        .into_iter()
        .chain(text.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    let documents: String = items
        .iter()
        .map(|item| {
            format!(
                "---\n# Source: chart/x.yaml\n{}\n",
                item.to_string().replace("\"kind\":", "kind: ")
            )
        })
        .collect();
    for bytes in [
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        utf16,
        documents.into_bytes(),
        json!(items).to_string().into_bytes(),
    ] {
        desk.write("other", bytes);
        assert_eq!(
            Output::of(
                desk.command("inspect -f -")
                    .stdin(std::fs::File::open(desk.path("other")).unwrap())
            )
            .out,
            clean
        );
    }
}

#[test]
fn secrets_and_environment_values_reach_no_output() {
    let secret =
        json!({"kind": "Secret", "metadata": {"name": "s"}, "stringData": {"password": "hunter2"}});
    let desk = desk_with(mid_rollout().into_iter().chain([secret]));
    desk.write(
        "broken.yaml",
        "kind: Secret\nstringData:\n  password: \"hunter2\n x: [",
    );
    for line in [
        "inspect -f dump.json --format json",
        "audit -f dump.json --format json",
        "run s.yaml --events -",
        "inspect -f broken.yaml",
        "run broken.yaml",
        "run dump.json",
    ] {
        let output = desk.run(line);
        assert!(
            !format!("{output:?}").contains("hunter2") && output.status.is_some(),
            "{line}"
        );
    }
}

#[test]
fn what_is_not_modelled_gets_a_warning() {
    let mut odd = pod("odd", "", "a");
    (odd["spec"]["schedulerName"], odd["spec"]["resourceClaims"]) =
        ("volcano".into(), json!([{"name": "gpu"}]));
    desk_with([odd])
        .run("inspect -f dump.json")
        .exits(0)
        .says("other schedulers")
        .says("resourceClaims");
}

#[test]
fn table_output_is_told_to_add_json() {
    Desk::with(&[("nodes", "NAME   STATUS   ROLES\na      Ready    <none>\n")])
        .run("audit -f nodes")
        .exits(2)
        .says("-o json");
}

#[test]
fn mid_rollout_a_lost_pod_is_replaced_by_its_own_replica_set() {
    let mut objects = mid_rollout();
    objects[2]["spec"]["template"]["metadata"]["labels"]["pod-template-hash"] = "new".into();
    for (index, path) in [
        (0, "/spec/template/spec"),
        (2, "/spec/template/spec"),
        (5, "/spec"),
    ] {
        objects[index].pointer_mut(path).unwrap()["nodeSelector"] = json!({"fits": "nowhere"});
    }
    (
        objects[5]["spec"]["nodeName"],
        objects[5]["status"]["phase"],
    ) = (Value::Null, "Pending".into());
    let result = desk_with(objects).json("run s.yaml");
    assert_eq!(
        (
            &result["workloads"][0]["serving"],
            &result["metrics"]["pendingAtEnd"]
        ),
        (&2.into(), &1.into())
    );
    assert_eq!(
        result["metrics"]["evictions"], 1,
        "the replacement keeps off the dead node"
    );
}

#[test]
fn an_absent_stateful_set_starts_at_the_lowest_ordinal_of_its_pods() {
    let desk = desk_with(["db-5", "db-6", "db-7"].map(|name| pod(name, "StatefulSet/db", "a")));
    let listing = desk.run("inspect -f dump.json").exits(0).out;
    let row = listing
        .lines()
        .find(|line| line.contains("StatefulSet/default/db"))
        .unwrap();
    assert_eq!(
        row.split_whitespace().skip(1).take(2).collect::<Vec<_>>(),
        ["3", "3"],
        "{listing}"
    );
}
