//! What a disruption budget answers to a drain, and what an audit advises about it.

use serde_json::{Value, json};

use crate::support::{Desk, SMALL, holds};

const NODES: &str = "\
- {kind: Node, metadata: {name: n1}, status: {allocatable: {cpu: 4, pods: 110}}}
- {kind: Node, metadata: {name: n2}, status: {allocatable: {cpu: 4, pods: 110}}}
";
const BLOCKS: &str = "{event: drain-finished, never: true}";
const ENDS: &str = "{event: drain-finished, between: [60s, 65s]}";
const ALL: &str = "selector: {matchLabels: {app: db}}";

fn pod(number: u32, owner: Option<&str>, status: &str) -> String {
    let owner = owner.map_or(String::new(), |kind| {
        format!("{{kind: {kind}, name: db, controller: true}}")
    });
    format!(
        "- {{kind: Pod, metadata: {{name: db-{number}, labels: {{app: db, id: p{number}}}, \
         ownerReferences: [{owner}]}}, spec: {{nodeName: n{number}, containers: [{{name: c}}]}}, \
         status: {status}}}\n"
    )
}

fn pods(owner: Option<&str>) -> String {
    [1, 2]
        .map(|number| pod(number, owner, "{phase: Running}"))
        .concat()
}

fn budget(spec: &str, status: &str) -> String {
    format!(
        "- {{kind: PodDisruptionBudget, metadata: {{name: db}}, spec: {{{spec}}}, \
         status: {{{status}}}}}\n"
    )
}

fn drained(objects: &str, expectation: &str) -> String {
    format!(
        "duration: 10m\ntimeline: [{{at: 1m, action: drain, nodes: [n1]}}]\n\
         expect: [{expectation}]\nobjects:\n{NODES}{objects}"
    )
}

fn hazards(objects: &str) -> Value {
    let desk = Desk::with(&[("c.yaml", &format!("kind: List\nitems:\n{NODES}{objects}"))]);
    desk.json("audit -f c.yaml")["hazards"].take()
}

#[test]
fn a_pod_whose_phase_is_pending_is_evicted_whatever_its_budget() {
    let budget = budget(&format!("minAvailable: 1, {ALL}"), "");
    for (phase, containers, reason, expectation) in [
        ("Pending", "containerStatuses", "ImagePullBackOff", ENDS),
        ("Pending", "containerStatuses", "InvalidImageName", ENDS),
        ("Pending", "initContainerStatuses", "CrashLoopBackOff", ENDS),
        ("Running", "containerStatuses", "CrashLoopBackOff", BLOCKS),
    ] {
        let status = format!(
            "{{phase: {phase}, {containers}: [{{state: {{waiting: {{reason: {reason}}}}}}}]}}"
        );
        holds(&drained(
            &(pod(1, Some("ReplicaSet"), &status) + &budget),
            expectation,
        ));
    }
}

#[test]
fn a_budget_with_no_rule_allows_no_eviction() {
    let objects = pods(Some("ReplicaSet")) + &budget(ALL, "");
    holds(&drained(&objects, BLOCKS));
    let hazard = &hazards(&objects)[0];
    assert_eq!(hazard["kind"], "budget-without-rule");
    assert_eq!(hazard["fix"], "use `maxUnavailable: 1`");

    let short = SMALL.replace("replicas: 3", "replicas: 3, disruptionBudget: {}");
    holds(&format!(
        "{short}timeline: [{{at: 1m, action: drain, nodes: [w-0]}}]\nexpect: [{BLOCKS}]"
    ));
}

#[test]
fn the_status_of_a_budget_gives_the_scale_of_an_operators_object() {
    let failed = "expectedPods: 2, conditions: [{type: DisruptionAllowed, reason: SyncFailed}]";
    for (rule, status, expectation) in [
        ("maxUnavailable: 1", "expectedPods: 2", ENDS),
        ("maxUnavailable: 1", "expectedPods: 3", BLOCKS),
        ("minAvailable: 50%", "expectedPods: 3", BLOCKS),
        ("maxUnavailable: 1", "expectedPods: 0", BLOCKS),
        ("maxUnavailable: 1", failed, BLOCKS),
        ("minAvailable: 1", "expectedPods: 2", ENDS),
    ] {
        let objects = pods(Some("Database")) + &budget(&format!("{rule}, {ALL}"), status);
        holds(&drained(&objects, expectation));
    }
}

#[test]
fn without_a_status_that_scale_is_a_stated_assumption() {
    for (status, is_stated) in [("", true), ("expectedPods: 2", false)] {
        let objects =
            pods(Some("Database")) + &budget(&format!("maxUnavailable: 1, {ALL}"), status);
        let result = Desk::with(&[("s.yaml", &drained(&objects, ENDS))]).json("run s.yaml");
        let assumptions = result["assumptions"].to_string();
        assert_eq!(assumptions.contains("scale subresource"), is_stated);
    }
}

#[test]
fn a_budget_over_pods_that_a_drain_skips_is_no_hazard() {
    for rule in ["maxUnavailable: 1", "minAvailable: 2"] {
        let objects = pods(Some("DaemonSet")) + &budget(&format!("{rule}, {ALL}"), "");
        assert_eq!(hazards(&objects), json!([]));
        holds(&drained(&objects, ENDS));
    }
}

#[test]
fn a_budget_over_pods_with_no_scale_needs_a_whole_number() {
    for owner in [None, Some("Job")] {
        let objects = pods(owner) + &budget(&format!("maxUnavailable: 1, {ALL}"), "");
        let hazard = &hazards(&objects)[0];
        assert_eq!(hazard["kind"], "budget-without-scale");
        assert_eq!(
            hazard["remedy"],
            json!({"kind": "set-min-available", "to": 1})
        );
        holds(&drained(&objects, BLOCKS));

        let mended = pods(owner) + &budget(&format!("minAvailable: 1, {ALL}"), "");
        assert_eq!(hazards(&mended), json!([]));
        holds(&drained(&mended, "{event: drain-finished}"));
    }
}

#[test]
fn a_replica_is_advised_only_where_it_would_help() {
    let one = "selector: {matchLabels: {id: p1}}";
    for (rule, selector, remedy) in [
        ("minAvailable: 2", ALL, "allow-one-eviction"),
        ("minAvailable: 100%", ALL, "set-max-unavailable"),
        ("maxUnavailable: 0", ALL, "set-max-unavailable"),
        ("minAvailable: 1", one, "set-min-available"),
        ("maxUnavailable: 1", one, "set-min-available"),
    ] {
        let objects = pods(Some("ReplicaSet")) + &budget(&format!("{rule}, {selector}"), "");
        assert_eq!(hazards(&objects)[0]["remedy"]["kind"], remedy, "{rule}");
    }
}

#[test]
fn a_budget_that_an_operator_owns_is_changed_at_its_owner() {
    let budget = budget("minAvailable: 1, selector: {matchLabels: {id: p1}}", "").replace(
        "name: db",
        "name: db, ownerReferences: [{kind: Cluster, name: db, controller: true}]",
    );
    assert_eq!(
        hazards(&(pods(Some("Cluster")) + &budget))[0]["remedy"],
        json!({"kind": "change-budget-owner", "owner": "Cluster/db"})
    );
}
