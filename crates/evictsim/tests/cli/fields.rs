//! What is said of the fields that are not modelled, and of what an API server would refuse.

use serde_json::{Value, json};

use crate::support::{Desk, SMALL};

const CONTROLLERS: [&str; 4] = ["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet"];
const POD_SPEC: &str = "/spec/template/spec";
const CONTAINER: &str = "/spec/template/spec/containers/0";

/// One that an API server accepts.
fn manifest(kind: &str) -> Value {
    let labels = json!({"app": "x"});
    let mut spec = json!({"template": {
        "metadata": {"labels": labels},
        "spec": {"containers": [{"name": "c", "image": "i"}]},
    }});
    let mut version = "apps/v1";
    if kind == "Job" {
        spec["template"]["spec"]["restartPolicy"] = "Never".into();
        version = "batch/v1";
    } else {
        spec["selector"] = json!({"matchLabels": labels});
    }
    json!({"apiVersion": version, "kind": kind, "metadata": {"name": "x"}, "spec": spec})
}

fn with(mut object: Value, pointer: &str, fields: &Value) -> Value {
    for (key, value) in fields.as_object().unwrap() {
        object.pointer_mut(pointer).unwrap()[key] = value.clone();
    }
    object
}

/// The warnings and assumptions, which must not depend on the parser.
fn notes(objects: &[Value]) -> String {
    let list = json!({"kind": "List", "items": objects});
    let desk = Desk::with(&[
        ("m.json", &list.to_string()),
        (
            "m.yaml",
            &format!("---\nkind: List\nitems: {}", list["items"]),
        ),
    ]);
    let [json, yaml] = ["m.json", "m.yaml"].map(|file| {
        desk.write("s.yaml", format!("{SMALL}import: [{file}]"));
        let result = desk.json("run s.yaml");
        [result["warnings"].clone(), result["assumptions"].clone()].map(|notes| {
            let notes = notes.as_array().unwrap().iter().map(Value::to_string);
            notes.collect::<Vec<_>>()
        })
    });
    assert_eq!(
        json.concat().len(),
        yaml.concat().len(),
        "{json:?} {yaml:?}"
    );
    json.concat().join("\n")
}

#[track_caller]
fn is_noted(objects: &[Value], words: &str) {
    let notes = notes(objects);
    assert_eq!(notes.matches(words).count(), 1, "`{words}` in: {notes}");
}

#[track_caller]
fn is_refused(object: &Value, words: &str) {
    let desk = Desk::with(&[("m.json", &object.to_string())]);
    desk.run("inspect -f m.json").exits(0).says(words);
    desk.run("inspect -f m.json --strict").exits(2).says(words);
}

#[test]
fn values_that_change_nothing_draw_no_note() {
    let pod = json!({
        "schedulerName": "default-scheduler", "schedulingGates": [], "restartPolicy": "Always",
        "terminationGracePeriodSeconds": 60, "dnsPolicy": "Default", "os": {"name": "linux"},
        "volumes": [{"name": "v", "configMap": {"name": "m"}}],
    });
    let container = json!({
        "lifecycle": {"preStop": {"exec": {"command": ["sh", "-c", "sleep 5"]}}},
        "readinessProbe": {"tcpSocket": {"port": 80}, "initialDelaySeconds": 5},
        "resources": {"requests": {"cpu": "500m"}, "limits": {"cpu": 1}},
    });
    for kind in CONTROLLERS {
        let object = with(with(manifest(kind), POD_SPEC, &pod), CONTAINER, &container);
        assert_eq!(notes(&[object]), "");
    }
    let limits = json!({"rollingUpdate": {"maxSurge": "25%", "maxUnavailable": 1}});
    let strategy = json!({"strategy": limits});
    assert_eq!(
        notes(&[with(manifest("Deployment"), "/spec", &strategy)]),
        ""
    );
}

#[test]
fn a_field_that_could_change_the_outcome_draws_a_note() {
    let hook = json!({"lifecycle": {"preStop": {"httpGet": {"port": 80}}}});
    let per_index =
        json!({"completionMode": "Indexed", "backoffLimitPerIndex": 0, "maxFailedIndexes": 0});
    let finalizer = json!({"finalizers": ["a/b"]});
    let probe = json!({"startupProbe": {"initialDelaySeconds": 90}});
    let grace = json!({"terminationGracePeriodSeconds": 600});
    let disk = json!({"volumes": [{"fc": {"lun": 1}}]});
    let gang = json!({"workloadRef": {"name": "w"}});
    for (kind, pointer, fields, words) in [
        (
            "Job",
            "/spec",
            json!({"activeDeadlineSeconds": 9}),
            "deadline",
        ),
        ("Job", "/spec", per_index, "no index fails"),
        ("Job", "/spec", json!({"managedBy": "a/b"}), "managedBy"),
        (
            "Job",
            CONTAINER,
            json!({"restartPolicy": "Always"}),
            "own restartPolicy",
        ),
        ("Job", POD_SPEC, gang, "gang"),
        ("StatefulSet", POD_SPEC, grace, "podShutdown"),
        ("Deployment", CONTAINER, hook, "podShutdown"),
        ("Deployment", CONTAINER, probe, "podStartup"),
        ("Deployment", POD_SPEC, disk, "without a claim"),
        (
            "DaemonSet",
            "/spec/template/metadata",
            finalizer,
            "finalizers",
        ),
    ] {
        is_noted(&[with(manifest(kind), pointer, &fields)], words);
    }
}

#[test]
fn the_short_form_draws_the_same_notes() {
    let workloads = "kind: Job, restartPolicy: OnFailure, backoffLimit: 0, \
                     terminationGracePeriodSeconds: 600";
    let desk = Desk::with(&[("s.yaml", &SMALL.replace("replicas: 3", workloads))]);
    let output = desk.run("run s.yaml").exits(0);
    output.prints("podShutdown").says("restarts in place");
}

#[test]
fn a_note_names_a_workload_once_and_no_finished_one() {
    let fields = json!({"schedulerName": "other"});
    let pod = |name: &str, owner: &str, phase: &str| {
        json!({
            "kind": "Pod",
            "metadata": {
                "name": name,
                "labels": {"pod-template-hash": "h"},
                "ownerReferences": [{"kind": "ReplicaSet", "name": owner}],
            },
            "spec": {"schedulerName": "other", "containers": [{"name": "c"}]},
            "status": {"phase": phase},
        })
    };
    let objects = [
        with(manifest("Deployment"), POD_SPEC, &fields),
        pod("a", "x-h", "Running"),
        pod("b", "x-h", "Running"),
        pod("c", "over-h", "Failed"),
    ];
    is_noted(&objects, "places these pods (Deployment/default/x)");
}

#[test]
fn a_gate_is_noted_on_any_pod_of_an_owner() {
    let pod = |name: &str, gates: Value| {
        json!({
            "kind": "Pod",
            "metadata": {"name": name, "ownerReferences": [{"kind": "Job", "name": "x"}]},
            "spec": {"schedulingGates": gates, "containers": [{"name": "c"}]},
            "status": {"phase": "Pending"},
        })
    };
    let pods = [pod("a", json!([])), pod("b", json!([{"name": "g"}]))];
    is_noted(&pods, "scheduling gate");
}

#[test]
fn a_hook_that_is_taken_to_have_finished_draws_no_note_on_its_fields() {
    let job = with(
        manifest("Job"),
        "/spec",
        &json!({"activeDeadlineSeconds": 9}),
    );
    let hook = json!({"annotations": {"helm.sh/hook": "pre-install"}});
    assert!(!notes(&[with(job, "/metadata", &hook)]).contains("deadline"));
}

#[test]
fn a_backoff_limit_is_noted_if_one_restart_of_each_container_would_reach_it() {
    let policy = json!({"restartPolicy": "OnFailure"});
    for (fields, is_reached) in [
        (json!({"backoffLimit": 0}), true),
        (json!({"backoffLimit": 2}), false),
        (json!({"parallelism": 5}), false),
        (json!({"parallelism": 6}), true),
    ] {
        let job = with(with(manifest("Job"), POD_SPEC, &policy), "/spec", &fields);
        let is_noted = notes(&[job]).contains("restarts in place");
        assert_eq!(is_noted, is_reached, "{fields}");
    }
}

#[test]
fn notes_on_storage_come_only_with_volumes_that_they_bear_on() {
    let storage = |kind: &str, fields: Value| {
        let object =
            json!({"apiVersion": "storage.k8s.io/v1", "kind": kind, "metadata": {"name": "s"}});
        with(object, "", &fields)
    };
    let claims = json!({"replicas": 3, "volumeClaimTemplates": [{"metadata": {"name": "d"}}]});
    let set = with(manifest("StatefulSet"), "/spec", &claims);
    let limit = |count: u32| json!({"spec": {"drivers": [{"allocatable": {"count": count}}]}});
    let local = json!({"provisioner": "rancher.io/local-path"});
    for (object, words) in [
        (storage("StorageClass", local), "to one node, but"),
        (
            storage("CSIDriver", json!({"spec": {"storageCapacity": true}})),
            "storage capacity",
        ),
        (storage("CSINode", limit(2)), "limit on attached"),
    ] {
        is_noted(&[set.clone(), object.clone()], words);
        assert_eq!(notes(&[object]), "");
    }
    assert!(!notes(&[set, storage("CSINode", limit(3))]).contains("limit on attached"));
    let failing = json!({"status": {"detachError": {"message": "m"}}});
    is_noted(&[storage("VolumeAttachment", failing)], "failing to attach");
}

#[test]
fn a_mistake_in_a_pod_spec_is_refused_wherever_that_is() {
    let term = |terms: Value| {
        json!({"affinity": {"nodeAffinity": {
            "requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms},
        }}})
    };
    let no_values = json!([{"matchExpressions": [{"key": "k", "operator": "NotIn"}]}]);
    let over =
        json!([{"name": "i", "resources": {"requests": {"cpu": 2}, "limits": {"cpu": "1"}}}]);
    let spread = json!([{
        "maxSkew": 1, "topologyKey": "k", "labelSelector": {},
        "whenUnsatisfiable": "ScheduleAnyway", "minDomains": 2,
    }]);
    for (fields, words) in [
        (term(no_values), "at least one value"),
        (term(json!([])), "nodeSelectorTerms"),
        (json!({"initContainers": over}), "above its limit"),
        (json!({"topologySpreadConstraints": spread}), "minDomains"),
        (json!({"nodeSelector": {"spot": true}}), "wants text"),
        (
            json!({"tolerations": [{"key": "k", "value": 1}]}),
            "wants text",
        ),
        (json!({"terminationGracePeriodSeconds": "5"}), "in quotes"),
        (json!({"containers": [{"name": "C"}]}), "the name `C`"),
        (
            json!({"containers": [{"name": "c", "lifecyle": {}}]}),
            "`lifecycle`?",
        ),
    ] {
        for kind in ["StatefulSet", "Job"] {
            is_refused(&with(manifest(kind), POD_SPEC, &fields), words);
        }
        let spec = &manifest("Job")["spec"]["template"]["spec"];
        let pod = json!({"kind": "Pod", "metadata": {"name": "p"}, "spec": spec});
        is_refused(&with(pod, "/spec", &fields), words);
    }
}

#[test]
fn a_misspelt_key_of_a_probe_is_refused_in_a_list_too() {
    let probe = json!({"readinessProbe": {"initialDelaySecond": 90}});
    let item = with(manifest("Deployment"), CONTAINER, &probe);
    is_refused(
        &json!({"kind": "List", "items": [item]}),
        "did you mean `initialDelaySeconds`?",
    );
}

#[test]
fn a_mistake_in_a_controller_is_refused_for_every_kind() {
    for (pointer, fields, words) in [
        ("", json!({"apiVersion": "apps/v1beta2"}), "use apps/v1"),
        ("/metadata", json!({"name": "Web_App"}), "the name"),
        ("/metadata", json!({"labels": {"v": 1.5}}), "wants text"),
        ("/spec", json!({"selector": null}), "needs a `selector`"),
        (
            "/spec/selector/matchLabels",
            json!({"app": "z"}),
            "does not match",
        ),
        ("/spec", json!({"minReadySeconds": "3"}), "in quotes"),
        (POD_SPEC, json!({"restartPolicy": "Never"}), "Always"),
    ] {
        for kind in CONTROLLERS {
            is_refused(&with(manifest(kind), pointer, &fields), words);
        }
    }
}

#[test]
fn mistakes_in_jobs_budgets_and_classes_are_refused() {
    for policy in [json!(null), json!("Always")] {
        let job = with(manifest("Job"), POD_SPEC, &json!({"restartPolicy": policy}));
        is_refused(&job, "Never or OnFailure");
    }
    let budget = json!({"kind": "PodDisruptionBudget", "metadata": {"name": "b"}, "spec": {}});
    for (pointer, fields, words) in [
        ("", json!({"apiVersion": "policy/v1beta1"}), "use policy/v1"),
        (
            "/spec",
            json!({"minAvailable": "2"}),
            "percentage in quotes",
        ),
        ("/spec", json!({"maxUnavaliable": 1}), "`maxUnavailable`?"),
    ] {
        is_refused(&with(budget.clone(), pointer, &fields), words);
    }
    let class =
        |name| json!({"kind": "PriorityClass", "metadata": {"name": name}, "value": 2_000_000_000});
    is_refused(&class("top"), "above 1,000,000,000");
    let desk = Desk::with(&[("m.json", &class("system-cluster-critical").to_string())]);
    desk.run("inspect -f m.json --strict").exits(0);
}
