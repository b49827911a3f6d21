//! What Helm, support bundles, `kubectl cluster-info dump` and tidying tools make of a cluster.

use serde_json::{Value, json};

use crate::dumps::{desk_with, node, pod};
use crate::overlays::{load, manifest, running};
use crate::support::Desk;

/// Each with its replicas.
fn workloads(result: &Value) -> Vec<String> {
    let all = result["workloads"].as_array().unwrap().iter();
    all.map(|own| format!("{} {}", own["workload"].as_str().unwrap(), own["replicas"]))
        .collect()
}

fn inspected(objects: impl IntoIterator<Item = Value>) -> Value {
    desk_with(objects).json("inspect -f dump.json")
}

#[test]
fn hooks_that_do_not_last_are_left_out() {
    let hook = |mut object: Value, events: &str| {
        object["metadata"]["annotations"] = json!({"helm.sh/hook": events});
        object
    };
    let probe = json!({"kind": "Pod", "metadata": {"name": "probe"},
        "spec": {"containers": [{"name": "probe", "image": "probe"}]}});
    let class = json!({"kind": "PriorityClass", "metadata": {"name": "high"}, "value": 9});
    let result = inspected([
        hook(probe, "post-install"),
        hook(class, "pre-install"),
        hook(manifest("Deployment"), "test"),
        hook(manifest("StatefulSet"), "pre-install,pre-delete"),
    ]);
    assert_eq!(workloads(&result), ["StatefulSet/default/web 2"]);
    assert_eq!(result["read"]["PriorityClass"], 1);
    assert!(
        result["assumptions"]
            .to_string()
            .contains("Pod/default/probe")
    );
}

#[test]
fn controllers_adopt_ownerless_pods_that_they_select() {
    let kinds = "Deployment ReplicaSet ReplicationController StatefulSet DaemonSet Job Rollout";
    for kind in kinds.split(' ') {
        let mut objects = running(manifest(kind), ["a", "b"]);
        for pod in &mut objects[1..] {
            pod["metadata"]["ownerReferences"] = Value::Null;
        }
        let mut stranger = objects[1].clone();
        stranger["metadata"]["namespace"] = "other".into();
        objects.push(stranger);
        let result = inspected(objects);
        let expected = [format!("{kind}/default/web 2"), "Pod/other/web-0 1".into()];
        assert_eq!(workloads(&result), expected);
        assert_eq!(load(&result), [2000, 1000]);
        assert!(
            result["assumptions"]
                .to_string()
                .contains("no ownerReferences")
        );
    }
}

#[test]
fn a_deployment_adopts_its_replica_set_but_no_pod_without_a_hash() {
    let labels = json!({"app": "web", "pod-template-hash": "h"});
    let mut set = manifest("ReplicaSet");
    set["metadata"] = json!({"name": "web-h", "labels": labels});
    set["spec"]["selector"]["matchLabels"] = labels.clone();
    set["spec"]["template"]["metadata"]["labels"] = labels;
    let mut objects = running(manifest("Deployment"), ["a", "a"]);
    objects[1]["metadata"]["ownerReferences"] = Value::Null;
    let mut debug = pod("web-debug", "", "b");
    debug["metadata"]["labels"] = json!({"app": "web"});
    objects.extend([set, debug]);
    assert_eq!(
        workloads(&inspected(objects)),
        ["Deployment/default/web 2", "Pod/default/web-debug 1"]
    );
}

#[test]
fn logs_in_a_cluster_info_dump_are_no_input() {
    let nodes = json!({"kind": "NodeList", "items": [node("a", "za")]});
    let pods = |name| json!({"kind": "PodList", "items": [pod(name, "", "a")]});
    let marker = |which| format!("==== {which} logs for container app of pod default/one ====\n");
    // The second is YAML, as `-o yaml` prints.
    for between in ["", "---\n"] {
        let dump = [
            format!("{between}{nodes}\n{between}{}\n", pods("one")).as_bytes(),
            marker("START").as_bytes(),
            b"\0\xff \"{[\n==== END logs for container other of pod default/one ====\n",
            format!("{}\n{}", pods("logged"), "x".repeat(100_000)).as_bytes(),
            marker("END").as_bytes(),
            format!("{between}{}\n", pods("two")).as_bytes(),
            b"Cluster info dumped to standard output\n",
        ]
        .concat();
        let desk = Desk::with(&[]);
        desk.write("dump.txt", &dump);
        let result = desk.json("inspect -f dump.txt");
        assert_eq!(
            workloads(&result),
            ["Pod/default/one 1", "Pod/default/two 1"]
        );
        assert_eq!(result["warnings"], json!([]));
        desk.write("dump.txt", &dump[..dump.len() / 2]);
        desk.run("inspect -f dump.txt").exits(2).says("cut short");
    }
}

#[test]
fn a_dump_with_gos_field_names_is_refused_once() {
    let list = r#"{"resourceVersion": "9", "Items": [{"name": "a", "Spec": {}}]}"#;
    let output = Desk::with(&[("dump/nodes.json", list), ("dump/default/pods.json", list)])
        .run("audit -f dump")
        .exits(2)
        .says("kubectl get nodes,");
    assert_eq!(output.err.matches("Go's field names").count(), 1);
}

#[test]
fn a_redactors_mask_is_text() {
    let desk = desk_with([]);
    desk.write(
        "masked.yaml",
        "- {kind: Disk, apiVersion: example.com/v1, status: {peers: [***HIDDEN***]}}\n\
         - kind: Node\n  metadata:\n    name: ***HIDDEN***:80\n  status: {allocatable: {cpu: 1}}\n",
    );
    desk.run("inspect -f dump.json -f masked.yaml")
        .exits(0)
        .prints("3 nodes")
        .prints("(***HIDDEN***:80)");
}

fn with_scalars(replicas: &str, memory: &str) -> Desk {
    let text = format!(
        "kind: Deployment
metadata: {{name: web}}
spec:
  replicas: {replicas}
  selector: {{matchLabels: {{app: web}}}}
  template:
    metadata: {{labels: {{app: web}}}}
    spec:
      hostNetwork: y
      tolerations: [{{operator: Exists, effect: NoExecute, tolerationSeconds: 1_000}}]
      containers: [{{name: app, image: app, resources: {{requests: {{memory: {memory}}}}}}}]
---
kind: PodDisruptionBudget
metadata: {{name: web}}
spec: {{minAvailable: 1e+06, selector: {{matchLabels: {{app: web}}}}}}
"
    );
    Desk::with(&[("m.yaml", &text)])
}

#[test]
fn numbers_are_read_as_kubectl_reads_them() {
    let spellings = "010=8 09=9 0x1F=31 0o17=15 0b11=3 1_0=10 1e+01=10 1.2e+01=12 3.0=3";
    for (written, meant) in spellings.split(' ').filter_map(|pair| pair.split_once('=')) {
        let result = with_scalars(written, "500_000_000").json("inspect --strict -f m.yaml");
        assert_eq!(
            workloads(&result),
            [format!("Deployment/default/web {meant}")]
        );
        assert_eq!(
            result["workloads"][0]["requests"]["memoryBytes"],
            500_000_000
        );
        assert_eq!(result.to_string().contains("octal"), written == "010");
    }
    with_scalars("1.25e+01", "1Gi")
        .run("inspect -f m.yaml")
        .exits(2)
        .says("not a whole number");
}

#[test]
fn a_comma_in_a_number_is_refused() {
    for (workload, advice) in [
        ("requests: {cpu: 0,5}", "comma: write `0.5`"),
        ("requests: {cpu: 0, 5}", "`0.5`"),
        ("requests: {memory: 1,5Gi, cpu: 1}", "write `1.5Gi`"),
        ("replicas: 1,000", "write `1000`"),
        ("startup: 1,5m", "write `1.5m`"),
    ] {
        let scenario = format!(
            "duration: 1m\nnodePools: [{{name: w, perZone: 1, allocatable: {{cpu: 4}}}}]\n\
             workloads: [{{name: web, {workload}}}]"
        );
        let desk = Desk::with(&[("s.yaml", &scenario)]);
        desk.run("run s.yaml").exits(2).says(advice);
    }
    with_scalars("1", "1,5Gi")
        .run("inspect -f m.yaml")
        .exits(2)
        .says("write `1.5Gi`");
}

#[test]
fn a_file_with_no_objects_is_warned_of() {
    let typed = r#"{"kind": "PodList", "items": null}"#;
    let desk = desk_with([]);
    for text in ["apiVersion: v1\nitems: []\nkind: List\n", "[]", typed] {
        desk.write("pods.yaml", text);
        desk.run("inspect -f dump.json -f pods.yaml")
            .says("pods.yaml holds no objects");
    }
    desk.write("all/nodes.json", desk.read("dump.json"));
    desk.write("all/default/pods.json", typed);
    assert_eq!(desk.json("inspect -f all")["warnings"], json!([]));
}

#[test]
fn a_rollout_may_take_its_template_from_a_deployment() {
    let rollout = |scale_down: &str| {
        json!({"apiVersion": "argoproj.io/v1alpha1", "kind": "Rollout",
            "metadata": {"name": "canary"}, "spec": {"replicas": 3,
            "workloadRef": {"kind": "Deployment", "name": "web", "scaleDown": scale_down}}})
    };
    for (scale_down, left) in [("never", 2), ("onsuccess", 0)] {
        let result = inspected([rollout(scale_down), manifest("Deployment")]);
        let lender = format!("Deployment/default/web {left}");
        assert_eq!(workloads(&result), [&lender, "Rollout/default/canary 3"]);
    }
    desk_with([rollout("never")])
        .run("inspect -f dump.json")
        .says("`workloadRef` names is not in the input");
}

#[test]
fn a_node_autoscaler_is_warned_of_until_a_pool_has_autoscale() {
    let mut launched = node("c", "za");
    launched["metadata"]["labels"]["karpenter.sh/nodepool"] = "general".into();
    let mut autoscaler = pod("autoscaler", "", "a");
    autoscaler["spec"]["containers"][0]["image"] = "autoscaling/cluster-autoscaler:v1.31".into();
    let pool = json!({"apiVersion": "karpenter.sh/v1", "kind": "NodePool"});
    for sign in [launched, autoscaler, pool] {
        let desk = desk_with([sign]);
        desk.run("run s.yaml").says("and is not on");
        let pools = "[{name: more, like: a, perZone: 1, autoscale: {max: 3}}]";
        let output = desk.run(&format!("run s.yaml --set 'nodePools={pools}'"));
        assert!(!output.exits(0).err.contains("and is not on"));
    }
}

#[test]
fn an_operators_replicas_are_found_under_any_name() {
    for (spec, has_pods) in [
        (json!({"instances": 1}), true),
        (json!({"nodeSets": [{"count": 3}]}), true),
        (json!({"kafka": {"replicas": 3}}), true),
        (json!({"pxc": {"size": 3}}), true),
        (json!({"template": {"spec": {"containers": [{}]}}}), true),
        (json!({"privateKey": {"size": 2048}}), false),
        (json!({"storage": {"size": "20Gi"}}), false),
    ] {
        let result = inspected([json!({"apiVersion": "example.com/v1", "kind": "Thing",
            "metadata": {"name": "one"}, "spec": spec})]);
        let is_told = result["warnings"].to_string().contains("Thing/one");
        assert_eq!(is_told, has_pods, "{spec}");
    }
}

#[test]
fn a_volume_that_is_never_attached_holds_up_nobody() {
    let mut wiki = pod("web-h-1", "ReplicaSet/web-h", "a");
    wiki["spec"]["volumes"] = json!([{"name": "d", "persistentVolumeClaim": {"claimName": "d"}}]);
    let modes = json!(["ReadWriteOnce"]);
    let objects = [
        wiki,
        json!({"kind": "PersistentVolumeClaim", "metadata": {"name": "d"},
            "spec": {"accessModes": modes, "volumeName": "pv"}}),
        json!({"kind": "PersistentVolume", "metadata": {"name": "pv"},
            "spec": {"accessModes": modes, "csi": {"driver": "nfs"}}}),
        json!({"apiVersion": "storage.k8s.io/v1", "kind": "CSIDriver",
            "metadata": {"name": "nfs"}, "spec": {"attachRequired": false}}),
    ];
    let result = desk_with(objects.clone()).json("run s.yaml");
    assert!(result["metrics"]["recoverySeconds"].as_f64().unwrap() < 400.0);
    for (given, advice) in [(1, "`pv,pvc`"), (2, "add `pv`"), (3, "add `csidrivers`")] {
        let desk = desk_with(objects[..given].to_vec());
        desk.run("run s.yaml").says(advice);
    }
}

#[test]
fn a_namespace_selector_needs_the_namespaces() {
    let avoiding = |key: &str| {
        let mut own = pod("web", "", "a");
        own["spec"]["affinity"] = json!({"podAntiAffinity": {
            "requiredDuringSchedulingIgnoredDuringExecution": [{"topologyKey": "rack",
                "labelSelector": {}, "namespaceSelector": {"matchLabels": {key: "data"}}}]}});
        own
    };
    let namespace = json!({"kind": "Namespace", "metadata": {"name": "default"}});
    desk_with([avoiding("tier")])
        .run("audit -f dump.json")
        .says("add `ns`");
    for objects in [
        vec![avoiding("tier"), namespace],
        vec![avoiding("kubernetes.io/metadata.name")],
    ] {
        assert_eq!(inspected(objects)["warnings"], json!([]));
    }
}

#[test]
fn a_dump_says_which_kinds_it_lacks() {
    let mut objects = running(manifest("StatefulSet"), ["a", "b"]);
    let pods = objects.split_off(1);
    desk_with(objects)
        .run("inspect -f dump.json")
        .prints("add `pods`");
    let mut ranked = pods[0].clone();
    ranked["spec"]["priorityClassName"] = "high".into();
    ranked["spec"]["priority"] = 9.into();
    desk_with([ranked])
        .run("inspect -f dump.json")
        .prints("add its kind")
        .prints("add `pc`");
}
