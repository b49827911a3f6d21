//! Host auto assignment, a test for each documented rule.

use crate::support::{Desk, holds};

/// A pool in zone `a` that wants `size` hosts with `env=prod`.
fn fleet(size: u32, hosts: &str, timeline: &str, expect: &str) -> String {
    format!(
        "duration: 2h
nodePools: [{{name: p, zones: [a], perZone: {size}, hostLabels: {{env: prod}}, provisioning: 10m, \
  allocatable: {{cpu: 4}}}}]
hosts: [{hosts}]
timeline: [{timeline}]
expect: [{expect}]"
    )
}

const PROD: &str = "labels: {env: prod}";

fn short_by(workers: u32) -> String {
    format!("{{metric: hostShortfall, min: {workers}, max: {workers}}}")
}

#[test]
fn only_an_attached_unassigned_healthy_host_is_taken_and_never_one_of_the_control_plane() {
    for state in [
        "detached",
        "unresponsive",
        "reload-required",
        "control-plane",
    ] {
        holds(&fleet(
            1,
            &format!("{{name: h, {PROD}, state: {state}}}"),
            "",
            &short_by(1),
        ));
    }
    holds(&fleet(2, &format!("{{name: h, {PROD}}}"), "", &short_by(1)));
}

#[test]
fn a_host_may_have_more_labels_than_the_pool_but_not_fewer_and_case_counts() {
    holds(&fleet(
        3,
        "{name: more, labels: {env: prod, ssd: yes}}, {name: fewer}, \
         {name: loud, labels: {env: PROD}}",
        "",
        &short_by(2),
    ));
}

#[test]
fn values_are_text_and_a_host_with_no_os_is_rhel7() {
    let scenario = fleet(
        4,
        "{name: a, labels: {cpu: 8}}, {name: b, labels: {cpu: 4.0}}, \
         {name: c, labels: {cpu: \"4\"}}, {name: d, labels: {cpu: 4, os: RHCOS}}",
        "",
        &short_by(3),
    );
    holds(&scenario.replace("{env: prod}", "{cpu: 4, os: RHEL7}"));
}

#[test]
fn each_zone_needs_its_own_hosts_and_one_with_no_zone_joins_any() {
    let hosts = format!(
        "{{name: free, {PROD}}}, {{name: in-a, count: 2, zone: a, {PROD}}}, \
         {{name: in-c, labels: {{env: prod, zone: c}}}}"
    );
    holds(&fleet(1, &hosts, "", &short_by(0)).replace("[a]", "[a, b]"));
    holds(&fleet(2, &hosts, "", &short_by(1)).replace("[a]", "[a, b]"));
}

#[test]
fn the_labels_set_on_attachment_cannot_be_edited_or_removed() {
    for edit in ["cpu: 8", "memory: null", "os: RHCOS"] {
        let scenario = fleet(
            0,
            "{name: h}",
            &format!("{{at: 1m, action: label-host, host: h, labels: {{{edit}}}}}"),
            "",
        );
        Desk::with(&[("s.yaml", &scenario)])
            .run("run s.yaml")
            .exits(2)
            .says("s.yaml:4:")
            .says("neither edited nor removed");
    }
}

#[test]
fn a_host_that_is_relabelled_or_attached_is_taken_by_a_short_pool() {
    let timeline = format!(
        "{{at: 1m, action: label-host, host: h, labels: {{env: prod, zone: a}}}}, \
         {{at: 2m, action: attach-host, host: new, {PROD}}}"
    );
    holds(&fleet(
        2,
        "{name: h, zone: b}",
        &timeline,
        "{event: host-assigned, host: h, between: [1m, 1m]}, \
         {event: host-assigned, host: new, between: [2m, 2m]}",
    ));
}

fn after(steps: &str, expect: &str) {
    holds(&fleet(
        2,
        &format!("{{name: h, count: 4, {PROD}}}, {{name: odd}}"),
        steps,
        expect,
    ));
}

#[test]
fn removing_a_worker_turns_auto_assignment_off_and_resize_or_rebalance_on() {
    let removal = "{at: 1m, action: remove-worker, nodes: [h-0]}";
    after(removal, &short_by(1));
    after(
        &format!("{removal}, {{at: 5m, action: rebalance, pool: p}}"),
        &short_by(0),
    );
    after(
        &format!("{removal}, {{at: 5m, action: resize, pool: p, perZone: 3}}"),
        "{event: host-assigned, min: 2, max: 2}",
    );
}

#[test]
fn a_hand_assignment_ignores_labels_turns_auto_assignment_off_and_is_undone_by_a_rebalance() {
    let by_hand = "{at: 1m, action: assign-host, host: odd, pool: p}";
    after(
        &format!("{by_hand}, {{at: 20m, action: replace-worker, nodes: [h-0, h-1]}}"),
        &format!("{{event: host-assigned, max: 1, min: 1}}, {}", short_by(1)),
    );
    after(
        &format!("{by_hand}, {{at: 20m, action: rebalance, pool: p}}"),
        "{event: node-removed, node: odd}, {event: node-removed, max: 1}",
    );
}

#[test]
fn replacing_a_worker_takes_another_host_which_is_a_node_after_provisioning() {
    let not_ready =
        "{event: taint-added, node: h-2, taint: \"node.kubernetes.io/not-ready:NoSchedule\"}";
    after(
        "{at: 1m, action: replace-worker, nodes: [h-0]}",
        &format!(
            "{{event: host-assigned, host: h-2}}, {{event: node-added, between: [11m, 11m]}}, \
             {not_ready}"
        ),
    );
}

#[test]
fn a_released_host_is_no_spare_until_it_is_reloaded() {
    let steps =
        "{at: 1m, action: replace-worker, nodes: [h]}, {at: 30m, action: reload-host, host: h}";
    holds(&fleet(
        1,
        &format!("{{name: h, {PROD}}}"),
        steps,
        "{event: host-assigned, between: [30m, 30m]}",
    ));
}

#[test]
fn a_spare_that_has_been_silent_for_five_minutes_is_not_taken_until_it_returns() {
    let steps = "{at: 0s, action: crash, nodes: [h], for: 1h}, \
        {at: 6m, action: resize, pool: p, perZone: 1}";
    holds(&fleet(
        0,
        &format!("{{name: h, {PROD}}}"),
        steps,
        "{event: host-assigned, between: [1h, 1h]}",
    ));
}

#[test]
fn the_documented_example_gets_the_documented_reasons() {
    let output = Desk::with(&[])
        .run("hosts example:four-hosts")
        .exits(0)
        .prints("2 short")
        .prints("assigned         host-c");
    output
        .prints("host-a: other zone")
        .prints("host-b: lacks env")
        .prints("host-d: os differs")
        .prints("host-b would match with env=prod");
}

#[test]
fn hosts_and_pools_are_read_from_the_services_json() {
    let hosts = r#"[
      {"name": "w", "state": "assigned", "labels": {"cpu": "4", "memory": "16266544", "env": "prod"}, "assignment": {"workerPoolName": "p", "zone": "a"}},
      {"name": "plane", "state": "assigned", "labels": {"cpu": "4", "memory": "32", "env": "prod"}, "assignment": {"clusterName": "infrastructure"}},
      {"name": "spare", "state": "unassigned", "health": {"status": "ready"}, "labels": {"cpu": "4", "memory": "32", "env": "prod"}}]"#;
    let pool = r#"{"poolName": "p", "workerCount": 3, "hostLabels": {"env": "prod"}, "zones": [{"id": "a", "workerCount": 3}]}"#;
    let desk = Desk::with(&[
        ("hosts.json", hosts),
        ("pool.json", pool),
        ("s.yaml", "duration: 1h\nimport: [hosts.json, pool.json]"),
    ]);
    let result = desk.json("hosts s.yaml");
    assert_eq!(
        (&result["pools"][0]["assigned"], &result["hostShortfall"]),
        (&serde_json::json!(["w", "spare"]), &1.into())
    );
    desk.run("hosts s.yaml --set 'nodePools=[{name: p, hostLabels: {env: test}}]'")
        .exits(2)
        .says("fixed when it is created");
}
