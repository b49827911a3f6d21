use serde_json::json;

use crate::dumps::{control_plane, desk_with, node, pod};
use crate::support::Output;

#[test]
fn a_lost_control_plane_ranks_first_and_claims_no_recovery() {
    let pods = [
        pod("web-h-1", "ReplicaSet/web-h", "b"),
        pod("db-0", "StatefulSet/db", "a"),
        pod("api-h-1", "ReplicaSet/api-h", "c"),
        node("c", "zb"),
    ];
    let result = desk_with(pods.into_iter().chain(control_plane("b", &[])))
        .json("audit -f dump.json --lose node");
    let losses = result["losses"].as_array().unwrap();
    let ranked: Vec<_> = losses
        .iter()
        .map(|loss| {
            (
                loss["lose"].as_str().unwrap(),
                loss["workloads"][0]["outcome"].as_str().unwrap(),
            )
        })
        .collect();
    assert_eq!(
        ranked,
        [
            ("node/b", "staysDark"),
            ("node/a", "staysDark"),
            ("node/c", "goesDark")
        ]
    );
    assert!(
        losses[0]["metrics"]["recoverySeconds"].is_null()
            && losses[0]["finding"]
                .as_str()
                .unwrap()
                .contains("only control plane")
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
        desk.run(&format!("audit -f dump.json {options}"))
            .exits(status);
    }
}

#[test]
fn a_workload_that_was_short_is_listed_apart_and_blames_no_loss() {
    let desk = desk_with([]);
    let result =
        desk.json("audit -f dump.json --set 'workloads=[{name: huge, requests: {cpu: 9}}]'");
    assert_eq!(
        result["alreadyShort"][0]["workload"],
        "Deployment/default/huge"
    );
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
        {name: shadowed, tolerations: [{operator: Exists}, \
        {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, \
        tolerationSeconds: 5}]}]";
    desk_with([])
        .run(&format!(
            "audit -f dump.json --fail-on hazard --set 'workloads={workloads}'"
        ))
        .exits(1)
        .prints("blocks every drain")
        .prints("is shadowed by");
}

#[test]
fn a_shortage_names_the_resource_and_the_amount() {
    desk_with([])
        .run(
            "audit -f dump.json --lose zone --set 'workloads=[{name: web, replicas: 6, \
            requests: {cpu: 1}}]'",
        )
        .prints("add 2 cpu");
}

#[test]
fn harm_that_comes_anyway_is_told_once_and_blames_no_loss() {
    let mut unready = node("c", "za");
    unready["status"]["conditions"] = json!([{"type": "Ready", "status": "False"}]);
    let objects = [
        unready,
        node("d", "za"),
        node("e", "za"),
        pod("db-0", "StatefulSet/db", "c"),
    ];
    let result = desk_with(objects).json("audit -f dump.json --lose node");
    assert!(
        result["losses"]
            .as_array()
            .unwrap()
            .iter()
            .all(|loss| loss["workloads"] == json!([])),
        "{result:#}"
    );
    assert!(
        result["finding"]
            .as_str()
            .unwrap()
            .starts_with("With no loss at all")
    );
    assert!(
        result["hazards"][0]["problem"]
            .as_str()
            .unwrap()
            .starts_with("with no loss at all it goes dark for good")
    );
}

#[test]
fn a_loss_that_never_settles_is_warned_of_with_its_cause() {
    let mut dedicated = node("c", "zc");
    dedicated["spec"] = json!({"taints": [{"key": "dedicated", "effect": "NoExecute"}]});
    let workloads = "[{name: web, replicas: 3, requests: {cpu: 3}, \
        tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 600}]}]";
    let output = desk_with([dedicated])
        .run(&format!(
            "audit -f dump.json --lose zone --set 'workloads={workloads}'"
        ))
        .says("never settles")
        .prints("placed and evicted there without end");
    assert!(!output.out.contains("`duration`"), "{}", output.out);
}

fn audit_of_three_zones(workload: &str) -> Output {
    desk_with([node("c", "zc")]).run(&format!(
        "audit -f dump.json --lose zone --set 'workloads=[{{{workload}}}]'"
    ))
}

fn zone_spread(more: &str) -> String {
    format!(
        "topologySpreadConstraints: [{{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, \
         whenUnsatisfiable: DoNotSchedule, labelSelector: {{matchLabels: {{app: web}}}}, {more}}}]"
    )
}

#[test]
fn a_hard_spread_wants_room_in_each_zone() {
    let spread = zone_spread("nodeTaintsPolicy: Honor");
    audit_of_three_zones(&format!(
        "name: web, replicas: 12, requests: {{cpu: 1}}, {spread}"
    ))
    .prints("add 2 cpu in zone zb and 2 cpu in zone zc");
}

#[test]
fn a_fix_minds_min_domains() {
    audit_of_three_zones(&format!(
        "name: web, replicas: 3, {}",
        zone_spread("minDomains: 3")
    ))
    .prints("`nodeTaintsPolicy: Honor`, and lower `minDomains`: 1 workload no longer short")
    .prints("keep minDomains below");
}

#[test]
fn a_fix_minds_a_zonal_volume() {
    let output = audit_of_three_zones("name: web, volume: zonal")
        .prints("more replicas would share its volume");
    assert!(!output.out.contains("run 2 replicas"));
    audit_of_three_zones("name: db, kind: StatefulSet, replicas: 3, volume: zonal")
        .prints("taint alone would leave the successor Pending");
}
