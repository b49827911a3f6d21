//! Findings, as the data that scripts read.

use serde_json::json;

use crate::support::Desk;

/// Each zone is full, and each of its nodes has two of the pods.
const FULL: &str = "
duration: 20m
nodePools: [{name: w, zones: [a, b], perZone: 1, allocatable: {cpu: 2}}]
workloads: [{name: web, replicas: 4, requests: {cpu: 1}, disruptionBudget: {minAvailable: 4}}]
timeline: [{at: 1m, action: crash, zone: a}]
expect: [{metric: recoverySeconds, max: 10m}]
";

fn desk() -> Desk {
    Desk::with(&[("s.yaml", FULL)])
}

#[test]
fn a_cause_has_its_data_beside_its_sentences() {
    let result = desk().json("run s.yaml");
    let cause = &result["workloads"][0]["causes"][0];
    assert_eq!(cause["subject"], "Deployment/default/web");
    assert_eq!(cause["severity"], "major");
    assert_eq!(cause["kind"], "pending");
    assert_eq!(cause["evidence"]["pods"], 2);
    assert_eq!(cause["evidence"]["why"]["rule"], "resources");
    let room = json!({"place": "anywhere", "amounts": [{"resource": "cpu", "quantity": 2000}]});
    assert_eq!(
        cause["remedy"],
        json!({"kind": "add-room", "rooms": [room]})
    );
    assert_eq!(
        cause["fix"],
        "add 2 cpu on nodes that it may use, or lower its requests"
    );
    let problem = cause["problem"].as_str().unwrap();
    assert!(problem.starts_with("2 pods are Pending on resources"));
}

#[test]
fn severity_tells_darkness_from_a_shortage_and_from_a_hazard() {
    let result = desk().json("audit --scenario s.yaml --lose zone");
    assert_eq!(
        result["losses"][0]["workloads"][0]["causes"][0]["severity"],
        "major"
    );
    let hazard = &result["hazards"][0];
    assert_eq!(hazard["kind"], "budget-blocks-drains");
    assert_eq!(hazard["severity"], "minor");

    let result = desk().json("audit --scenario s.yaml --lose zone --set workloads.web.replicas=1");
    let cause = &result["losses"][0]["workloads"][0]["causes"][0];
    assert_eq!(cause["kind"], "only-pod-lost");
    assert_eq!(cause["severity"], "critical");
    assert_eq!(
        cause["remedy"]["topologyKey"],
        "topology.kubernetes.io/zone"
    );
}

#[test]
fn a_plan_tells_a_wait_for_room_from_other_waits() {
    let plan = "plan s.yaml --set expect.0.max=1m --set timeline.0.for=15m";
    for (range, remedy) in [("1..1", "add-capacity"), ("2..2", "shorten-waits")] {
        let result = desk().json(&format!("{plan} --minimize nodePools.w.perZone={range}"));
        assert_eq!(result["limits"][0]["kind"], "goal-missed");
        assert_eq!(result["limits"][0]["remedy"]["kind"], remedy);
    }
}
