//! Manifests on top of a dump, and what admission adds to a template.

use serde_json::{Value, json};

use crate::dumps::{desk_with, node, pod};
use crate::support::Desk;

const ZONE: &str = "topology.kubernetes.io/zone";
const KINDS: [&str; 6] = [
    "Deployment",
    "ReplicaSet",
    "ReplicationController",
    "StatefulSet",
    "Job",
    "Rollout",
];

fn container(name: &str, cpu: &str) -> Value {
    json!({"name": name, "image": name, "resources": {"requests": {"cpu": cpu}}})
}

/// Of `web`, with two pods of one CPU.
pub fn manifest(kind: &str) -> Value {
    let labels = json!({"app": "web"});
    let mut object = json!({"kind": kind, "metadata": {"name": "web"},
        "spec": {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels},
            "spec": {"containers": [container("app", "1")]}}}});
    match kind {
        "DaemonSet" => {}
        "Job" => object["spec"]["parallelism"] = 2.into(),
        _ => object["spec"]["replicas"] = 2.into(),
    }
    match kind {
        "ReplicationController" => object["spec"]["selector"] = labels,
        "Job" => object["spec"]["template"]["spec"]["restartPolicy"] = "OnFailure".into(),
        _ => {}
    }
    object
}

fn with(mut object: Value, key: &str, value: Value) -> Value {
    object["spec"]["template"]["spec"][key] = value;
    object
}

fn live(mut object: Value) -> Value {
    object["status"] = json!({"observedGeneration": 1});
    with(object, "terminationGracePeriodSeconds", 30.into())
}

/// The live object, and its pods on these nodes.
pub fn running(object: Value, nodes: [&str; 2]) -> Vec<Value> {
    let kind = object["kind"].as_str().unwrap();
    let mut objects = vec![live(object.clone())];
    for (index, node) in nodes.into_iter().enumerate() {
        let is_through_set = matches!(kind, "Deployment" | "Rollout");
        let owner = if is_through_set {
            "ReplicaSet/web-h".into()
        } else {
            format!("{kind}/web")
        };
        let mut pod = pod(&format!("web-{index}"), &owner, node);
        pod["metadata"]["labels"] = match kind {
            "Deployment" => json!({"app": "web", "pod-template-hash": "h"}),
            "Rollout" => json!({"app": "web", "rollouts-pod-template-hash": "h"}),
            "Job" => {
                json!({"app": "web", "job-name": "web", "batch.kubernetes.io/job-name": "web"})
            }
            _ => json!({"app": "web"}),
        };
        pod["spec"] = object["spec"]["template"]["spec"].clone();
        pod["spec"]["nodeName"] = node.into();
        objects.push(pod);
    }
    objects
}

fn desk(dump: Vec<Value>, manifest: &Value) -> Desk {
    let desk = desk_with(dump);
    desk.write("change.json", manifest.to_string());
    desk
}

/// The millicores that are requested in each of the two zones.
pub fn load(result: &Value) -> [i64; 2] {
    [0, 1].map(|zone| {
        result["zones"][zone]["requested"]["cpuMillis"]
            .as_i64()
            .unwrap()
    })
}

/// As `load`, which must be the same in either order.
#[track_caller]
fn load_after(dump: Vec<Value>, manifest: &Value) -> [i64; 2] {
    let desk = desk(dump, manifest);
    let after = load(&desk.json("inspect -f dump.json -f change.json"));
    let reversed = load(&desk.json("inspect -f change.json -f dump.json"));
    assert_eq!(after, reversed, "{manifest}");
    after
}

fn pinned(kind: &str, zone: &str) -> Value {
    with(manifest(kind), "nodeSelector", json!({ZONE: zone}))
}

#[test]
fn a_changed_manifest_is_rolled_out_for_every_kind() {
    for kind in KINDS {
        let dump = running(manifest(kind), ["a", "b"]);
        let pods_alone = dump[1..].to_vec();
        assert_eq!(load_after(dump, &pinned(kind, "za")), [2000, 0]);
        assert_eq!(load_after(pods_alone, &pinned(kind, "za")), [2000, 0]);
    }
    let dump = running(manifest("DaemonSet"), ["a", "b"]);
    assert_eq!(load_after(dump, &pinned("DaemonSet", "za")), [1000, 0]);
}

#[test]
fn an_edited_export_is_a_change_too() {
    let dump = running(manifest("Deployment"), ["a", "b"]);
    let edited = live(pinned("Deployment", "zb"));
    assert_eq!(load_after(dump, &edited), [0, 2000]);
}

#[test]
fn a_gate_fails_on_the_change_by_every_route() {
    let change = pinned("Deployment", "za");
    let desk = desk(running(manifest("Deployment"), ["a", "b"]), &change);
    desk.write("i.yaml", "duration: 1h\nimport: [change.json, dump.json]");
    desk.write(
        "o.yaml",
        format!("duration: 1h\nimport: dump.json\nobjects: [{change}]"),
    );
    let gate = |input| desk.run(&format!("audit {input} --lose zone --fail-on stays-dark"));
    gate("-f dump.json").exits(0);
    gate("-f dump.json -f change.json").exits(1);
    gate("--scenario i.yaml").exits(1);
    gate("--scenario o.yaml").exits(1);
}

#[test]
fn a_gate_fails_on_a_change_that_runs_nowhere_but_not_on_what_was_dark() {
    let dump = running(manifest("Deployment"), ["a", "b"]);
    let desk = desk(dump, &pinned("Deployment", "nowhere"));
    let mut added = pinned("Deployment", "nowhere");
    added["metadata"]["name"] = "other".into();
    desk.write("added.json", added.to_string());
    desk.write("live.json", live(added).to_string());
    let gate = |more| desk.run(&format!("audit -f dump.json {more} --fail-on stays-dark"));
    for (change, harmed) in [
        ("-f change.json", "web"),
        ("-f added.json", "other"),
        ("--set edits.workloads.web.requests.cpu=64", "web"),
    ] {
        gate(change)
            .exits(1)
            .prints("The change leaves 1 workload dark before any loss")
            .says(&format!("is not met, by Deployment/default/{harmed}"));
    }
    gate("-f live.json").exits(0).prints("is already dark");
}

#[test]
fn a_manifest_that_equals_the_live_object_moves_nothing() {
    for kind in KINDS {
        let mut dump = running(manifest(kind), ["a", "a"]);
        for pod in &mut dump[1..] {
            pod["spec"]["containers"] = json!([container("mesh", "100m"), container("app", "1")]);
            pod["spec"]["tolerations"] = json!([{"key": "added", "operator": "Exists"}]);
        }
        for dump in [dump[1..].to_vec(), dump] {
            let result = desk(dump, &manifest(kind)).json("inspect -f change.json -f dump.json");
            assert_eq!(load(&result), [2200, 0], "{kind}");
            assert!(!result.to_string().contains("rolled out"), "{result}");
            // A Job alone leaves the cluster's figures with no workload to cover.
            let warnings = result["warnings"].as_array().unwrap();
            assert_eq!(warnings.len(), usize::from(kind == "Job"), "{result}");
        }
    }
}

#[test]
fn resized_pods_stay_while_they_fit() {
    let sized = |cpu| {
        with(
            manifest("Deployment"),
            "containers",
            json!([container("app", cpu)]),
        )
    };
    let dump = running(manifest("Deployment"), ["a", "a"]);
    assert_eq!(load_after(dump.clone(), &sized("2")), [4000, 0]);
    assert_eq!(load_after(dump.clone(), &sized("3")), [3000, 3000]);
    assert_eq!(load_after(dump.clone(), &sized("64")), [0, 0]);
    desk(dump, &sized("64"))
        .run("audit -f dump.json -f change.json")
        .says("more than any node has");
}

#[test]
fn replicas_that_are_left_out_are_kept_and_fewer_are_obeyed() {
    for kind in ["Deployment", "StatefulSet", "Rollout"] {
        let dump = running(manifest(kind), ["a", "b"]);
        for dump in [dump[1..].to_vec(), dump] {
            let mut change = manifest(kind);
            change["spec"]["replicas"] = 1.into();
            assert_eq!(load_after(dump.clone(), &change), [1000, 0]);
            change["spec"]["replicas"] = Value::Null;
            let result = desk(dump, &change).json("inspect -f dump.json -f change.json");
            assert_eq!(result["workloads"][0]["replicas"], 2, "{kind}");
        }
    }
}

#[test]
fn a_finished_job_is_not_run_again_by_its_own_manifest() {
    let mut done = manifest("Job");
    done["status"] = json!({"conditions": [{"type": "Complete", "status": "True"}]});
    assert_eq!(load_after(vec![done], &manifest("Job")), [0, 0]);
}

#[test]
fn a_bare_pod_stays_unless_its_manifest_differs() {
    let mut own = json!({"kind": "Pod", "metadata": {"name": "one"},
        "spec": {"containers": [container("app", "1")]}});
    for (node, load) in [("a", [1000, 0]), ("b", [0, 1000])] {
        assert_eq!(load_after(vec![pod("one", "", node)], &own), load);
    }
    own["spec"]["nodeSelector"] = json!({ZONE: "zb"});
    assert_eq!(load_after(vec![pod("one", "", "a")], &own), [0, 1000]);
}

#[test]
fn what_a_manifest_removes_is_not_taken_for_admission() {
    let dump = running(pinned("Deployment", "za"), ["a", "a"]);
    let desk = desk(dump, &manifest("Deployment"));
    let gate = |input| desk.run(&format!("audit {input} --lose zone --fail-on stays-dark"));
    gate("-f dump.json").exits(1);
    gate("-f dump.json -f change.json").exits(0);
}

#[test]
fn a_volume_does_not_follow_a_pod_that_is_moved() {
    let claims =
        json!([{"metadata": {"name": "data"}, "spec": {"accessModes": ["ReadWriteOnce"]}}]);
    let (mut before, mut after) = (manifest("StatefulSet"), pinned("StatefulSet", "za"));
    before["spec"]["volumeClaimTemplates"] = claims.clone();
    after["spec"]["volumeClaimTemplates"] = claims;
    assert_eq!(load_after(running(before, ["a", "b"]), &after), [1000, 0]);
}

#[test]
fn a_manifest_of_a_budget_counts_in_either_order() {
    let budget = |least: u32| {
        json!({"kind": "PodDisruptionBudget", "metadata": {"name": "web"},
            "spec": {"minAvailable": least, "selector": {"matchLabels": {"app": "web"}}}})
    };
    let mut dump = running(manifest("Deployment"), ["a", "b"]);
    dump.push(budget(1));
    dump[3]["metadata"]["creationTimestamp"] = "2025-01-01T00:00:00Z".into();
    let desk = desk(dump, &budget(2));
    desk.run("audit -f dump.json --fail-on hazard").exits(0);
    desk.run("audit -f change.json -f dump.json --fail-on hazard")
        .exits(1);
}

#[test]
fn a_manifest_that_misses_its_namespace_is_warned_of() {
    let mut dump = running(manifest("Deployment"), ["a", "b"]);
    for object in &mut dump {
        object["metadata"]["namespace"] = "shop".into();
    }
    desk(dump, &manifest("Deployment"))
        .run("inspect -f dump.json -f change.json")
        .says("give it `metadata.namespace`");
}

#[test]
fn replacements_keep_defaulted_requests_sidecars_and_overhead() {
    let with_logs = |cpu| {
        let containers = json!([container("app", cpu), {"name": "logs", "image": "logs"}]);
        let object = with(manifest("Deployment"), "containers", containers);
        with(object, "runtimeClassName", "kata".into())
    };
    let mut dump = running(with_logs("500m"), ["a", "b"]);
    for pod in &mut dump[1..] {
        pod["spec"]["containers"] = json!([
            container("app", "500m"),
            container("logs", "200m"),
            container("mesh", "30m")
        ]);
        pod["spec"]["overhead"] = json!({"cpu": "4m"});
    }
    let desk = desk(dump, &with_logs("1"));
    for (files, millis) in [("-f dump.json", 734), ("-f dump.json -f change.json", 1234)] {
        let result = desk.json(&format!("inspect {files}"));
        assert_eq!(result["workloads"][0]["requests"]["cpuMillis"], millis);
    }
}

#[test]
fn a_request_that_an_older_template_had_is_not_kept() {
    let mut dump = running(manifest("StatefulSet"), ["a", "b"]);
    dump[0] = with(
        dump[0].clone(),
        "containers",
        json!([container("app", "300m")]),
    );
    let result = desk_with(dump).json("inspect -f dump.json");
    assert_eq!(result["workloads"][0]["requests"]["cpuMillis"], 300);
    assert_eq!(load(&result), [1000, 1000]);
}

fn says(desk: &Desk, files: &str, words: &str) -> bool {
    desk.json(&format!("inspect -f dump.json {files}"))
        .to_string()
        .contains(words)
}

#[test]
fn a_manifest_finishes_the_rollout_that_the_dump_caught() {
    let change = pinned("Deployment", "za");
    let mut dump = running(change.clone(), ["a", "b"]);
    let old = &mut dump[2];
    old["spec"]["nodeSelector"] = Value::Null;
    old["metadata"]["labels"]["pod-template-hash"] = "old".into();
    old["metadata"]["ownerReferences"][0]["name"] = "web-old".into();
    assert!(says(&desk(dump.clone(), &change), "", "goes on"));
    assert_eq!(load_after(dump, &change), [2000, 0]);
}

#[test]
fn an_edited_export_with_no_live_twin_is_warned_of() {
    let pods = running(manifest("Deployment"), ["a", "b"])[1..].to_vec();
    let mut smaller = manifest("Deployment");
    smaller["spec"]["replicas"] = 1.into();
    for edited in [pinned("Deployment", "za"), smaller] {
        let desk = desk(pods.clone(), &live(edited));
        assert!(says(&desk, "-f change.json", "if it is an edited export"));
    }
}

#[test]
fn no_rolled_out_pod_is_on_a_node_that_takes_none() {
    let mut closed = node("c", "zb");
    closed["spec"] = json!({"unschedulable": true});
    let mut dump = running(manifest("Deployment"), ["a", "c"]);
    dump.push(closed);
    let image = json!([{"name": "app", "image": "new", "resources": {"requests": {"cpu": "1"}}}]);
    let desk = desk(dump, &with(manifest("Deployment"), "containers", image));
    let audit = desk.run("audit -f dump.json -f change.json --lose node");
    audit.exits(0).prints("node/c          100%  no workload");
}

#[test]
fn a_scale_down_takes_the_pod_that_a_replica_set_would() {
    let mut smaller = manifest("Deployment");
    smaller["spec"]["replicas"] = 1.into();
    for (cheap, left) in [(1, [0, 1000]), (2, [1000, 0])] {
        let mut dump = running(manifest("Deployment"), ["a", "b"]);
        dump[cheap]["metadata"]["annotations"] =
            json!({"controller.kubernetes.io/pod-deletion-cost": "-1"});
        assert_eq!(load_after(dump, &smaller), left);
    }
}

#[test]
fn under_on_delete_no_pod_moves() {
    for kind in ["StatefulSet", "DaemonSet"] {
        let mut change = pinned(kind, "za");
        change["spec"]["updateStrategy"] = json!({"type": "OnDelete"});
        let desk = desk(running(manifest(kind), ["a", "b"]), &change);
        assert!(says(&desk, "-f change.json", "OnDelete"));
        let after = desk.json("inspect -f dump.json -f change.json");
        assert_eq!(load(&after), [1000, 1000], "{kind}");
    }
}

#[test]
fn two_manifests_of_one_live_object_are_warned_of() {
    let desk = desk(
        running(manifest("Deployment"), ["a", "b"]),
        &pinned("Deployment", "za"),
    );
    desk.write("same.json", manifest("Deployment").to_string());
    assert!(says(&desk, "-f change.json -f same.json", "more than once"));
    assert!(!says(&desk, "-f change.json", "more than once"));
}

#[test]
fn a_workload_that_grows_does_not_push_out_its_equal() {
    let mut dump = running(manifest("Deployment"), ["a", "b"]);
    dump.push(pod("other-0", "StatefulSet/other", "a"));
    let whole_node = json!([container("app", "4")]);
    let desk = desk(
        dump,
        &with(manifest("Deployment"), "containers", whole_node),
    );
    let audit = desk.json("audit -f dump.json -f change.json");
    let short = audit["alreadyShort"].as_array().unwrap();
    assert_eq!(short.len(), 1);
    assert_eq!(short[0]["workload"], "Deployment/default/web");
    assert_eq!(short[0]["byChange"], "staysShort");
}
