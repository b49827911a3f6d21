//! The fixes that `audit` tries, and the patches that it writes.

use serde_json::{Value, json};

use crate::dumps::{controller, pod};
use crate::gate::{desk_of, shop};
use crate::support::{Desk, files_under};

const ZONES: &str =
    "nodePools: [{name: w, zones: [a, b, c], perZone: 1, allocatable: {cpu: 4, memory: 16Gi}}]";

fn desk_with_workloads(workloads: &str) -> Desk {
    Desk::with(&[(
        "s.yaml",
        &format!("duration: 1h\n{ZONES}\nworkloads: [{workloads}]"),
    )])
}

fn kinds(result: &Value) -> Vec<&str> {
    let fixes = result["fixes"].as_array().unwrap().iter();
    fixes.map(|own| own["kind"].as_str().unwrap()).collect()
}

/// The audit fails its gate, proposes a fix of this kind, and passes once the patches are made.
#[track_caller]
fn is_mended_by(kind: &str, desk: &Desk, audit: &str) {
    desk.run(audit).exits(1);
    let result = desk.json(&format!("{audit} --fix fixes"));
    assert!(kinds(&result).contains(&kind), "{}", result["fixes"]);
    let after = desk.json(&format!("{audit} --patch fixes"));
    assert_eq!(after["gate"]["passed"], true, "{}", after["finding"]);
    assert_eq!(after["hazards"], json!([]));
    let losses = after["losses"].as_array().unwrap().iter();
    for own in losses.flat_map(|loss| loss["workloads"].as_array().unwrap()) {
        assert_eq!(own["outcome"], "recovers", "{own}");
    }
}

#[test]
fn a_lone_pod_gets_a_second_at_a_stated_price() {
    let desk = desk_of(&shop());
    let audit = "audit -f dump.json --fail-on goes-dark";
    is_mended_by("more-replicas", &desk, audit);
    let fix = &desk.json(audit)["fixes"][0];
    assert_eq!(fix["workloads"], json!(["Deployment/default/solo"]));
    assert_eq!(fix["price"]["cpuMillis"], 1000);
}

#[test]
fn pods_that_share_a_node_are_spread() {
    let mut items = shop();
    items[1] = controller("Deployment", "solo", 2);
    items.push(pod("solo-b", "Deployment/solo", "a"));
    let audit = "audit -f dump.json --fail-on goes-dark";
    is_mended_by("spread", &desk_of(&items), audit);
}

#[test]
fn a_budget_that_blocks_every_drain_is_loosened() {
    let desk = desk_with_workloads("{name: web, replicas: 3, disruptionBudget: {minAvailable: 3}}");
    let audit = "audit --scenario s.yaml --fail-on hazard";
    is_mended_by("looser-budget", &desk, audit);
}

#[test]
fn a_lone_stateful_pod_is_listed_as_beyond_a_patch() {
    let desk = desk_with_workloads("{name: db, kind: StatefulSet, replicas: 1}");
    desk.run("audit --scenario s.yaml --fix fixes")
        .prints("What no patch can mend")
        .prints("only if the application replicates");
    assert!(kinds(&desk.json("audit --scenario s.yaml")).is_empty());
}

#[test]
fn a_second_pod_that_would_take_anothers_room_is_not_proposed() {
    let desk = desk_with_workloads(
        "{name: big, replicas: 1, requests: {cpu: 3}}, {name: web, replicas: 4, requests: {cpu: 1}}",
    );
    let result = desk.json("audit --scenario s.yaml --lose zone");
    let patches = result["fixSearch"]["patches"].as_array().unwrap();
    let replicas = patches.iter().map(|own| &own["patch"]["spec"]["replicas"]);
    assert!(replicas.into_iter().all(Value::is_null), "{patches:?}");
}

#[test]
fn the_options_of_a_fix_by_nodes_do_what_it_says() {
    let desk = desk_with_workloads("{name: web, replicas: 10, requests: {cpu: 1}}");
    let audit = "audit --scenario s.yaml --lose node --fail-on stays-short";
    let result = desk.json(audit);
    assert_eq!(kinds(&result), ["more-nodes"]);
    assert_eq!(result["fixes"][0]["price"]["nodes"], 1);
    let options = result["fixes"][0]["options"].as_array().unwrap().iter();
    let options: Vec<_> = options.map(|own| own.as_str().unwrap()).collect();
    desk.run(&format!("{audit} {}", options.join(" "))).exits(0);
}

#[test]
fn an_object_that_helm_owns_is_said_to_be_so() {
    let mut items = shop();
    items[1]["metadata"]["labels"] = json!({"app.kubernetes.io/managed-by": "Helm"});
    let desk = desk_of(&items);
    desk.run("audit -f dump.json --fix fixes").prints("Helm");
    assert!(desk.read(PATCH).contains("Helm"));
}

#[test]
fn an_annotation_is_mark_enough_of_what_owns_an_object() {
    for (annotation, tool) in [
        ("helm.sh/chart", "Helm"),
        ("argocd.argoproj.io/instance", "Argo CD"),
        ("kustomize.toolkit.fluxcd.io/name", "Flux"),
    ] {
        let mut items = shop();
        items[1]["metadata"]["annotations"] = json!({annotation: "shop"});
        let desk = desk_of(&items);
        desk.run("audit -f dump.json --fix fixes").prints(tool);
    }
}

const PATCH: &str = "fixes/default.deployment.solo.yaml";

#[test]
fn only_its_own_unedited_patches_are_replaced() {
    let desk = desk_of(&shop());
    desk.write("fixes/mine.yaml", "kind: Deployment");
    let audit = "audit -f dump.json --fix fixes";
    desk.run(audit).exits(0);
    desk.run(&format!("{audit} -l app=web")).exits(0);
    assert_eq!(files_under(&desk.path("fixes")).len(), 1);

    desk.run(audit).exits(0);
    let edited = desk.read(PATCH).replace("replicas: 2", "replicas: 5");
    desk.write(PATCH, &edited);
    desk.run(audit).exits(2).says("solo");
    assert_eq!(desk.read(PATCH), edited);
    assert_eq!(desk.read("fixes/mine.yaml"), "kind: Deployment");
}

#[test]
fn the_page_has_the_changes_and_the_fixes() {
    let desk = desk_of(&shop());
    desk.write("pr.json", crate::gate::web(1).to_string());
    desk.run("audit -f dump.json --apply pr.json --out out");
    desk.run("report out").exits(0);
    let page = desk.read("out/report.html");
    assert!(page.contains("takes its replicas from 3 to 1") && page.contains("Run 2 replicas"));
}
