//! Adding something unrelated to a scenario leaves the rest of its run as it was, so that two runs
//! on one seed differ by what was changed and not by luck.

use evictsim_checks::scenario_from;
use evictsim_engine::Simulation;
use evictsim_study::{Event, Log};

/// Pool `w` is watched. What is added, at the marks, concerns only pool `x`.
const SCENARIO: &str = "
duration: 2h
nodePools:
  #pool
  - {name: w, zones: [a, b], perZone: 12, allocatable: {cpu: 4, memory: 8Gi}}
  - {name: x, zones: [c], perZone: 6, allocatable: {cpu: 4, memory: 8Gi}}
workloads:
  #workload
  - name: web
    replicas: 14
    nodeSelector: {pool: w}
    requests: {cpu: 1}
    startup: {uniform: {min: 10s, max: 2m}}
timeline:
  #step
  - {at: 20m, action: crash, pool: w, zone: a, count: 4, for: 15m}
  - {at: 40m, action: scale, workload: web, replicas: 9}
  - {at: 45m, action: scale, workload: web, replicas: 12}
failures:
  #failure
  - action: disconnect
    pool: w
    between: {exponential: 20h}
    for: {exponential: 10m}
    flap: {down: {exponential: 2m}, up: {exponential: 1m}}
";

/// The events of pool `w` and of the workload on it.
fn watched(text: &str, seed: u64) -> Vec<Event> {
    let mut events = Vec::new();
    let mut log = Log::new(|event| {
        let is_of_web = event.workload.as_deref() == Some("Deployment/default/web");
        let is_in_pool = event
            .node
            .as_ref()
            .is_some_and(|node| node.starts_with("w-"));
        if is_of_web || is_in_pool {
            events.push(event.clone());
        }
    });
    let scenario = scenario_from(text);
    Simulation::new(&scenario, seed).run(&mut log).unwrap();
    events
}

fn assert_that_nothing_moves(mark: &str, addition: &str) {
    assert_that_nothing_moves_in(SCENARIO, mark, addition);
}

/// A monitor pass that has work puts off all later ones, so any outage moves the others a little.
fn assert_that_nothing_moves_but_by_drift(mark: &str, addition: &str) {
    let without_drift = format!("{SCENARIO}controlPlane: {{delays: {{request: 0s}}}}");
    assert_that_nothing_moves_in(&without_drift, mark, addition);
}

fn assert_that_nothing_moves_in(scenario: &str, mark: &str, addition: &str) {
    assert!(scenario.contains(mark));
    let changed = scenario.replace(mark, &format!("- {addition}"));
    for seed in 1..=20 {
        let (before, after) = (watched(scenario, seed), watched(&changed, seed));
        assert!(before.len() > 40);
        let departure = before.iter().zip(&after).find(|(one, other)| one != other);
        assert_eq!(departure, None, "on seed {seed}");
        assert_eq!(before.len(), after.len(), "on seed {seed}");
    }
}

#[test]
fn another_pool_moves_nothing() {
    let pool = "{name: first, zones: [d, e], perZone: 5, allocatable: {cpu: 4, memory: 8Gi}}";
    assert_that_nothing_moves("#pool", pool);
}

#[test]
fn another_workload_moves_nothing() {
    let workload = "{name: other, replicas: 5, nodeSelector: {pool: x}, requests: {cpu: 1}}";
    assert_that_nothing_moves("#workload", workload);
}

#[test]
fn another_step_moves_nothing() {
    assert_that_nothing_moves("#step", "{at: 1m, action: cordon, pool: x, count: 2}");
}

#[test]
fn an_outage_in_another_zone_moves_nothing() {
    let outage = "{at: 1m, action: crash, pool: x, count: 3, for: 5m}";
    assert_that_nothing_moves_but_by_drift("#step", outage);
}

#[test]
fn another_failure_moves_nothing() {
    let failure = "{action: crash, pool: x, between: {exponential: 10h}, for: 5m}";
    assert_that_nothing_moves_but_by_drift("#failure", failure);
}

#[test]
fn another_seed_moves_much() {
    assert_ne!(watched(SCENARIO, 1), watched(SCENARIO, 2));
}
