//! A fleet that has been running for a while before time zero.

use serde_json::Value;

use crate::support::{Desk, assert_near, swept};

fn fleet(duration: &str, failure: &str) -> Desk {
    let pool = "nodePools: [{name: w, perZone: 200, allocatable: {cpu: 4}}]";
    Desk::with(&[(
        "s.yaml",
        &format!("duration: {duration}\n{pool}\nfailures: [{{name: f, {failure}}}]"),
    )])
}

#[test]
fn long_outages_reach_their_steady_share_with_the_warm_up_that_is_advised() {
    for action in ["crash", "reclaim"] {
        let desk = fleet(
            "30h",
            &format!("action: {action}, between: {{exponential: 17d}}, for: {{exponential: 2d}}"),
        );
        desk.run("run s.yaml").says("`warmUp: 20d`");
        desk.run("run s.yaml --set failures.0.steady=true")
            .says("`warmUp: 1h`");
        let warm = "--seeds 30 --set warmUp=20d";
        assert_near(
            swept(&desk, warm, "nodesDownMean_mean"),
            200.0 * 2.0 / 19.0,
            0.08,
        );
        assert_near(
            swept(&desk, warm, "nodeOutages_mean"),
            200.0 * 1.25 / 19.0,
            0.12,
        );
        for quiet in [
            "warmUp=20d",
            "warmUp=0",
            "duration=100d",
            "failures.0.steady=true --set warmUp=1h",
        ] {
            assert_eq!(
                desk.run(&format!("run s.yaml --set {quiet}")).err,
                "",
                "{quiet}"
            );
        }
    }
}

#[test]
fn machines_that_wear_fail_at_their_steady_rate_after_a_warm_up_or_if_steady() {
    let desk = fleet(
        "90d",
        "action: crash, between: {weibull: {shape: 3, scale: 365d}}, for: 1h",
    );
    desk.run("run s.yaml").says("fails less than it will");
    desk.run("run s.yaml --set failures.0.between.weibull.shape=0.5")
        .says("fails more than it will");
    for way in ["warmUp=1900d", "failures.0.steady=true"] {
        let outages = swept(
            &desk,
            &format!("--seeds 10 --set {way}"),
            "nodeOutages_mean",
        );
        assert_near(outages, 200.0 * 90.0 / (365.0 * 0.893), 0.1);
    }
}

#[test]
fn what_a_warm_up_leaves_is_there_at_time_zero_and_its_events_are_not() {
    // Both nodes fail 10m into the hour of warm-up, and are back 10m after time zero.
    let desk = Desk::with(&[(
        "s.yaml",
        "duration: 15m
warmUp: 1h
nodePools: [{name: old, perZone: 2, allocatable: {cpu: 1}}, {name: new, perZone: 2, allocatable: {cpu: 1}}]
workloads: [{name: web, replicas: 4, requests: {cpu: 1}}]
failures: [{action: crash, pool: old, between: 10m, for: 1h}]
expect: [{event: pod-evicted, never: true}, {event: node-up, min: 2}, {pods: pending, before: 9m, min: 2}]",
    )]);
    let events = desk.run("run s.yaml --events -").exits(0).out;
    let first: Value = events.lines().next().unwrap().parse().unwrap();
    assert_eq!(
        (&first["t"], &first["event"]),
        (&600.0.into(), &"node-up".into())
    );
    let metrics = &desk.json("run s.yaml --out r")["metrics"];
    assert_eq!(
        [
            &metrics["nodeOutages"],
            &metrics["evictions"],
            &metrics["nodesDownPeak"]
        ],
        [0, 0, 2]
    );
    assert_near(
        metrics["nodesDownMean"].as_f64().unwrap(),
        2.0 * 10.0 / 15.0,
        1e-5,
    );
    desk.run("report r").exits(0);
    desk.run("explain s.yaml --workload web").exits(0);
    desk.run("audit --scenario s.yaml").exits(0);
}
