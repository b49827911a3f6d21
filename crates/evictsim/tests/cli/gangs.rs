//! Training jobs.

use crate::support::{Desk, assert_near, swept};

#[test]
fn goodput_follows_dalys_formula() {
    // Twenty nodes stop the job every five hours, and a pod is back a second later.
    let desk = Desk::with(&[(
        "s.yaml",
        "duration: 200d
nodePools: [{name: w, perZone: 20, allocatable: {cpu: 1}}]
workloads:
  - {name: train, replicas: 20, requests: {cpu: 1}, startup: 0s, gang: {checkpointTakes: 5m, restart: 15m}}
failures: [{action: crash, between: {exponential: 100h}, for: 1s}]",
    )]);
    let (between, takes, restart) = (300.0f64, 5.0, 15.0);
    for every in [10.0, 50.0, 240.0] {
        let time = between * (restart / between).exp() * (((every + takes) / between).exp() - 1.0);
        let options = format!("--seeds 16 --set workloads.train.gang.checkpointEvery={every}m");
        assert_near(swept(&desk, &options, "goodput_mean"), every / time, 0.015);
    }
    let gang = &desk.json("run s.yaml")["workloads"][0]["gang"];
    assert_near(
        gang["bestCheckpointEverySeconds"].as_f64().unwrap(),
        51.5 * 60.0,
        0.08,
    );
}

const ONE_LOSS: &str = "duration: 2h
nodePools: [{name: w, perZone: 2, allocatable: {cpu: 1}}]
workloads:
  - {name: train, replicas: 2, requests: {cpu: 1}, startup: 0s, gang: {checkpointEvery: 20m, checkpointTakes: 2m, restart: 5m}}
timeline: [{at: 30m, action: crash, nodes: [w-0], for: 30s}]
";

#[test]
fn a_stop_loses_the_work_since_the_last_save_and_the_restart() {
    let desk = Desk::with(&[("s.yaml", ONE_LOSS)]);
    let result = desk.json("run s.yaml");
    let gang = &result["workloads"][0]["gang"];
    let parts =
        ["lost", "restarting", "waiting", "saving"].map(|part| &gang[format!("{part}Seconds")]);
    assert_eq!(parts, [480.0, 300.0, 30.0, 480.0]);
    assert_near(
        result["metrics"]["goodput"].as_f64().unwrap(),
        5910.0 / 7200.0,
        1e-9,
    );
    desk.run("run s.yaml")
        .prints("had 1 stop")
        .prints("fewer than the 2 serving pods");
}

#[test]
fn goodput_is_absent_where_there_is_no_gang_and_an_edit_makes_one() {
    let plain = ONE_LOSS.replace(
        ", gang: {checkpointEvery: 20m, checkpointTakes: 2m, restart: 5m}",
        "",
    );
    let desk = Desk::with(&[("s.yaml", &plain)]);
    assert!(desk.json("run s.yaml")["metrics"].get("goodput").is_none());
    desk.run("run s.yaml --set 'expect.0={metric: goodput, min: 0.5}'")
        .exits(2)
        .says("there is none");
    // It never saves, so only the time after the stop is kept.
    let edited = desk.json("run s.yaml --set edits.workloads.train.gang.restart=30s");
    assert_near(
        edited["metrics"]["goodput"].as_f64().unwrap(),
        89.0 / 120.0,
        1e-9,
    );
}
