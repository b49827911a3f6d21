//! The service's lists of hosts and pools, of which any field may be blank or left out.

use serde_json::{Value, json};

use crate::support::Desk;

fn pool() -> Value {
    json!({"id": "p1", "poolName": "p", "workerCount": 3, "hostLabels": {"cpu": "4"},
           "zones": [{"id": "a"}]})
}

fn with(mut object: Value, changes: Value) -> Value {
    for (key, value) in changes.as_object().unwrap() {
        object[key] = value.clone();
    }
    object
}

fn spare(changes: Value) -> Value {
    let host = json!({"name": "h", "state": "unassigned", "health": {"status": "ready"},
                      "labels": {"cpu": "4", "memory": "32"}});
    with(host, changes)
}

fn worker(name: &str, assignment: Value) -> Value {
    let usual = json!({"workerPoolName": "p", "zone": "a"});
    spare(json!({"name": name, "state": "assigned", "assignment": with(usual, assignment)}))
}

fn desk(hosts: &[Value], pool: Value) -> Desk {
    Desk::with(&[
        ("hosts.json", &json!(hosts).to_string()),
        ("pool.json", &pool.to_string()),
        ("s.yaml", "duration: 1h\nimport: [hosts.json, pool.json]"),
    ])
}

/// `told` is in a warning or an assumption.
#[track_caller]
fn assigns(desk: &Desk, names: &[&str], told: &str) {
    let result = desk.json("hosts s.yaml");
    assert_eq!(result["pools"][0]["assigned"], json!(names), "{told}");
    let notes = format!("{} {}", result["warnings"], result["assumptions"]);
    assert!(notes.contains(told), "no `{told}` in {notes}");
}

#[test]
fn a_whole_list_draws_no_warning() {
    let hosts = [
        worker("w", json!({"clusterName": "prod"})),
        spare(json!({})),
    ];
    let desk = desk(&hosts, pool());
    assigns(&desk, &["w", "h"], "those of cluster prod");
    assert_eq!(desk.run("hosts s.yaml").exits(0).err, "");
}

#[test]
fn a_blank_field_of_a_host_is_as_an_absent_one_and_is_told() {
    for blank in [json!(""), Value::Null] {
        for (changes, names, told) in [
            (
                json!({"health": {"status": blank}}),
                ["h"],
                "no `health.status` is healthy",
            ),
            (json!({"state": blank}), ["h"], "no `state`"),
            (json!({"name": blank, "id": "h1"}), ["h1"], "has no name"),
            (json!({"name": blank}), ["unnamed-0"], "has no name"),
        ] {
            assigns(&desk(&[spare(changes)], pool()), &names, told);
        }
    }
    let no_zone = spare(json!({"labels": {"cpu": "4", "memory": "32", "zone": ""}}));
    assigns(&desk(&[no_zone], pool()), &["h"], "takes 10m");
}

#[test]
fn a_host_that_is_not_known_to_be_free_and_healthy_is_not_taken() {
    for (changes, told) in [
        (json!({"health": {"status": "unknown"}}), "never taken"),
        (
            json!({"health": {"status": "critical"}}),
            "none of the service's words",
        ),
        (
            json!({"state": "removing"}),
            "neither assigned nor unassigned",
        ),
        (
            json!({"state": null, "assignment": {"clusterName": "x"}}),
            "does not name its pool",
        ),
    ] {
        assigns(&desk(&[spare(changes)], pool()), &[], told);
    }
    assigns(&desk(&[], pool()), &[], "the input has none");
}

#[test]
fn a_field_of_a_pool_that_is_missing_or_not_read_is_told() {
    for (changes, names, told) in [
        (json!({"workerCount": ""}), &[][..], "no `workerCount`"),
        (json!({"zones": [{"id": ""}]}), &["h"], "one with no `id`"),
        (
            json!({"zones": [{"id": "a", "workerCount": 0}]}),
            &["h"],
            "is not its pool's",
        ),
        (
            json!({"autoscaleEnabled": true}),
            &["h"],
            "autoscaleEnabled",
        ),
        (
            json!({"operatingSystem": "RHCOS"}),
            &["h"],
            "operatingSystem",
        ),
        (
            json!({"poolName": null, "hostLabels": null, "labels": {}}),
            &["h"],
            "takes any host",
        ),
    ] {
        assigns(
            &desk(&[spare(json!({}))], with(pool(), changes)),
            names,
            told,
        );
    }
}

#[test]
fn hosts_of_two_clusters_are_never_in_one_pool() {
    let hosts = [
        worker("prod-1", json!({"clusterName": "prod"})),
        worker("test-1", json!({"clusterName": "test", "clusterID": "c2"})),
        worker("test-2", json!({"clusterID": "c2"})),
    ];
    let desk = desk(&hosts, pool());
    let refusal = desk.run("hosts s.yaml").exits(2);
    refusal
        .says("the clusters prod and test")
        .says("clusterName");
    for (cluster, short) in [("prod", 2), ("test", 1), ("c2", 1)] {
        let result = desk.json(&format!("hosts s.yaml --set clusterName={cluster}"));
        assert_eq!(result["hostShortfall"], short);
    }
    let slip = desk.run("hosts s.yaml --set clusterName=prd");
    slip.says("did you mean `prod`?");
}

#[test]
fn a_pools_id_tells_more_than_its_name() {
    let hosts = [
        worker("ours", json!({"workerPoolID": "p1", "workerPoolName": ""})),
        worker("theirs", json!({"workerPoolID": "p2"})),
    ];
    assigns(&desk(&hosts, pool()), &["ours"], "is no spare (theirs)");
}

#[test]
fn a_worker_with_no_zone_in_its_assignment_is_in_that_of_its_label() {
    let labels = json!({"labels": {"cpu": "4", "memory": "32", "zone": "b"}});
    let hosts = ["x", "y"].map(|name| worker(name, json!({"zone": ""})));
    let hosts = [with(hosts[0].clone(), labels), hosts[1].clone()];
    let pool = with(pool(), json!({"zones": [{"id": "a"}, {"id": "b"}]}));
    assigns(&desk(&hosts, pool), &["y"], "does not name its zone");
}

fn written(scenario: &str) -> Desk {
    Desk::with(&[("s.yaml", &format!("duration: 1h\n{scenario}"))])
}

#[test]
fn a_host_gets_its_cpu_and_memory_labels_from_its_allocatable() {
    let desk = written(
        "nodePools: [{name: p, perZone: 5, hostLabels: {cpu: 4, memory: 32Gi}}]
hosts:
  - {name: a, allocatable: {cpu: 4000m, memory: 32Gi}}
  - {name: large, allocatable: {cpu: 8, memory: 32Gi}}
  - {name: labelled, labels: {cpu: 8}, allocatable: {cpu: 4, memory: 32Gi}}
timeline: [{at: 1m, action: attach-host, host: b, allocatable: {cpu: 4, memory: 32Gi}}]",
    );
    assigns(&desk, &["a", "b"], "gets it from its `allocatable`");
    let unnamed = desk.run("hosts s.yaml --set 'hosts.0.name=\"\"'");
    unnamed.exits(2).says("name is empty");
    let known = desk.run("hosts s.yaml --set timeline.0.host=large");
    known.exits(0).says("known already");
}

#[test]
fn a_zone_among_a_pools_labels_does_not_let_its_hosts_into_other_zones() {
    let desk = written(
        "nodePools: [{name: p, zones: [b], perZone: 1, hostLabels: {zone: a}}]
hosts: [{name: h, zone: a, allocatable: {cpu: 4}}]",
    );
    desk.run("hosts s.yaml")
        .exits(0)
        .prints("h: other zone: it is in a, not b");
}

#[test]
fn namesakes_are_told_apart_by_their_ids() {
    let old = json!({"id": "old", "health": {"status": "reload-required"}});
    let hosts = [spare(json!({"id": "new"})), spare(old)];
    assigns(&desk(&hosts, pool()), &["h"], "goes by its id");
    let pools = json!([pool(), with(pool(), json!({"id": "p2"}))]);
    let output = desk(&hosts, pools).run("hosts s.yaml");
    output.exits(2).says("two pools with different ids");
}

#[test]
fn blank_lists_are_empty_and_an_unlikely_memory_is_told() {
    let blank = with(pool(), json!({"taints": "", "labels": ""}));
    let in_mebibytes = spare(json!({"labels": {"cpu": "4", "memory": "16384"}}));
    assigns(&desk(&[in_mebibytes], blank), &["h"], "an unlikely size");
}
