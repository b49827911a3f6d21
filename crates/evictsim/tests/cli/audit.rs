use serde_json::json;

use crate::dumps::{control_plane, desk_with, node, pod};

#[test]
fn a_lost_control_plane_ranks_first_and_claims_no_recovery() {
    let pods = [
        pod("web-h-1", "ReplicaSet/web-h", "b"),
        pod("db-0", "StatefulSet/db", "a"),
        pod("api-h-1", "ReplicaSet/api-h", "c"),
        node("c", "zb"),
    ];
    let result = desk_with(pods.into_iter().chain(control_plane("b", &[]))).json("audit -f dump.json --lose node");
    let losses = result["losses"].as_array().unwrap();
    let ranked: Vec<_> = losses
        .iter()
        .map(|loss| (loss["lose"].as_str().unwrap(), loss["workloads"][0]["outcome"].as_str().unwrap()))
        .collect();
    assert_eq!(ranked, [("node/b", "staysDark"), ("node/a", "staysDark"), ("node/c", "goesDark")]);
    assert!(
        losses[0]["metrics"]["recoverySeconds"].is_null()
            && losses[0]["finding"].as_str().unwrap().contains("only control plane")
    );
}

#[test]
fn the_gate_fails_only_on_what_it_is_told() {
    let desk = desk_with([pod("web-h-1", "ReplicaSet/web-h", "a")]);
    for (options, status) in [
        ("", 0),
        ("--fail-on stays-dark", 0),
        ("--fail-on goes-dark", 1),
        ("--max-downtime 10m", 0),
        ("--max-downtime 2m", 1),
        ("--fail-on hazard", 0),
    ] {
        desk.run(&format!("audit -f dump.json {options}")).exits(status);
    }
}

#[test]
fn a_workload_that_was_short_is_listed_apart_and_blames_no_loss() {
    let desk = desk_with([]);
    let result = desk.json("audit -f dump.json --set 'workloads=[{name: huge, requests: {cpu: 9}}]'");
    assert_eq!(result["alreadyShort"][0]["workload"], "Deployment/default/huge");
    assert!(
        result["losses"]
            .as_array()
            .unwrap()
            .iter()
            .all(|loss| loss["workloads"] == json!([]) && loss["metrics"]["availability"] == 1.0)
    );
}

#[test]
fn hazards_need_no_run() {
    let workloads = "[{name: quorum, replicas: 3, disruptionBudget: {minAvailable: 67%}}, \
        {name: shadowed, tolerations: [{operator: Exists}, {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]}]";
    desk_with([])
        .run(&format!("audit -f dump.json --fail-on hazard --set 'workloads={workloads}'"))
        .exits(1)
        .prints("blocks every drain")
        .prints("is shadowed by");
}

#[test]
fn a_shortage_names_the_resource_and_the_amount() {
    desk_with([])
        .run("audit -f dump.json --lose zone --set 'workloads=[{name: web, replicas: 6, requests: {cpu: 1}}]'")
        .prints("add 2 cpu");
}
