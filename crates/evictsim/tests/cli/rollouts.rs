//! What is said of rollouts. Their rules are among the components' cases.

use serde_json::{Value, json};

use crate::dumps::{controller, desk_with, mid_rollout, pod};
use crate::support::{Desk, SMALL};

/// Two old pods and a new one.
fn caught() -> [Value; 7] {
    let mut objects = mid_rollout();
    for (set, (revision, hash)) in objects[1..].iter_mut().zip([("1", "old"), ("2", "new")]) {
        set["metadata"]["annotations"] = json!({"deployment.kubernetes.io/revision": revision});
        set["spec"]["template"]["metadata"]["labels"]["pod-template-hash"] = hash.into();
    }
    objects
}

fn rolled_out(keys: &str) -> Desk {
    let timeline = format!("timeline: [{{at: 1m, action: rollout, workload: web, {keys}}}]");
    Desk::with(&[("s.yaml", &format!("{SMALL}{timeline}"))])
}

#[test]
fn one_that_the_dump_caught_goes_on() {
    let desk = desk_with(caught());
    let result = desk.json("run s.yaml --set 'timeline=[]' --events e.jsonl");
    assert_eq!(result["metrics"]["openRollouts"], 0);
    let events = desk.read("e.jsonl");
    assert_eq!(events.matches("pod-deleted").count(), 2);
    assert!(events.contains("rollout-finished"));
}

#[test]
fn a_revision_that_cannot_pull_its_image_stays_broken() {
    let mut objects = caught();
    let waiting = json!({"name": "app", "state": {"waiting": {"reason": "ImagePullBackOff"}}});
    objects[5]["status"] = json!({"phase": "Pending", "containerStatuses": [waiting]});
    let drain = "timeline=[{at: 1m, action: drain, nodes: [b]}]";
    let result = desk_with(objects).json(&format!("run s.yaml --set '{drain}'"));
    assert_eq!(result["metrics"]["openRollouts"], 1);
    assert_eq!(result["workloads"][0]["serving"], 2);
}

#[test]
fn so_does_a_daemon_sets_that_has_no_new_pod_yet() {
    let mut agent = controller("DaemonSet", "agent", 0);
    agent["metadata"]["annotations"] = json!({"deprecated.daemonset.template.generation": "2"});
    agent["status"] = json!({"currentNumberScheduled": 2});
    let pods = ["a", "b"].map(|node| {
        let mut own = pod(&format!("agent-{node}"), "DaemonSet/agent", node);
        own["metadata"]["labels"]["controller-revision-hash"] = "old".into();
        own
    });
    let desk = desk_with(pods.into_iter().chain([agent]));
    desk.run("run s.yaml --set 'timeline=[]' --events e.jsonl");
    assert_eq!(desk.read("e.jsonl").matches("pod-deleted").count(), 2);
}

#[test]
fn one_that_is_stuck_is_in_the_headline_and_explained() {
    let desk = rolled_out("requests: {cpu: 5}");
    let result = desk.json("run s.yaml");
    assert_eq!(result["metrics"]["openRollouts"], 1);
    assert!(result["finding"].as_str().unwrap().contains("rollout"));
    desk.run("explain s.yaml --workload web")
        .prints("Insufficient cpu")
        .prints("progress deadline");
}

#[test]
fn a_test_that_passes_warns_of_it_unless_it_expects_it() {
    let desk = rolled_out("requests: {cpu: 5}");
    let warns = |expectation: &str| {
        desk.write("t.yaml", desk.read("s.yaml") + "\nexpect: " + expectation);
        let output = desk.run("test t.yaml").exits(0);
        output.err.contains("did not finish")
    };
    assert!(warns("[{metric: uptime, min: 1}]"));
    assert!(!warns("[{metric: openRollouts, min: 1}]"));
}

#[test]
fn one_that_finishes_is_no_outage() {
    let result = rolled_out("").json("run s.yaml");
    assert_eq!(result["metrics"]["openRollouts"], 0);
    assert_eq!(result["metrics"]["availability"], 1.0);
}

#[test]
fn an_argo_rollout_is_rolled_as_a_deployment_and_says_so() {
    let mut rollout = controller("Rollout", "web", 2);
    rollout["apiVersion"] = "argoproj.io/v1alpha1".into();
    rollout["spec"]["strategy"] = json!({"canary": {"steps": [{"pause": {}}]}});
    let desk = desk_with([rollout]);
    let timeline = "timeline=[{at: 1m, action: rollout, workload: web}]";
    desk.run(&format!("run s.yaml --set '{timeline}' --events e.jsonl"))
        .prints("read as the Deployment that it resembles");
    assert!(desk.read("e.jsonl").contains("rollout-finished"));
}

#[test]
fn only_kinds_with_revisions_have_them() {
    rolled_out("")
        .run("run s.yaml --set workloads.web.kind=Job")
        .exits(2)
        .says("have revisions");
}
