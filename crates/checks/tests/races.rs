//! Races come at about the rates that `docs/validation.md` gives for the real thing.

use evictsim_checks::scenario_from;
use evictsim_engine::Simulation;
use evictsim_study::{Event, Log};
use rayon::prelude::*;

const SEEDS: u64 = 2000;
const NO_DELAYS: &str = "controlPlane: {delays: {request: 0s, cache: 0s, timer: 0s}}";

/// Of the seeds whose runs `counts` takes, with five nodes of two pods in each of two zones.
fn share(rest: &str, counts: impl Fn(&[Event]) -> Option<bool> + Sync) -> f64 {
    let scenario = scenario_from(&format!(
        "duration: 3m
nodePools: [{{name: w, zones: [a, b], perZone: 5, allocatable: {{cpu: 2}}}}]
workloads: [{{name: web, replicas: 20, requests: {{cpu: 1}}}}]
{rest}"
    ));
    let runs = (1..=SEEDS).into_par_iter().filter_map(|seed| {
        let mut events = Vec::new();
        let mut log = Log::new(|event| events.push(event.clone()));
        Simulation::new(&scenario, seed).run(&mut log).unwrap();
        counts(&events)
    });
    let runs: Vec<bool> = runs.collect();
    runs.iter().filter(|holds| **holds).count() as f64 / runs.len() as f64
}

fn assert_rate(
    step: &str,
    wanted: std::ops::Range<f64>,
    counts: impl Fn(&[Event]) -> Option<bool> + Sync + Copy,
) {
    let timeline = format!("timeline: [{{at: 10s, {step}}}]");
    let usual = share(&timeline, counts);
    assert!(wanted.contains(&usual), "{usual}");
    assert_eq!(share(&format!("{timeline}\n{NO_DELAYS}"), counts), 0.0);
}

fn moments<'a>(events: &'a [Event], name: &'a str) -> impl Iterator<Item = f64> + 'a {
    let named = events.iter().filter(move |own| own.event == name);
    named.map(|own| own.t)
}

fn first_no_execute(events: &[Event]) -> Option<&Event> {
    let is_no_execute = |taint: &String| taint.ends_with("NoExecute");
    (events.iter()).find(|own| own.taint.as_ref().is_some_and(is_no_execute))
}

#[test]
fn a_stale_cache_wastes_a_token_and_the_taint_comes_with_the_next() {
    assert_rate("action: crash, nodes: [w-a-0]", 0.02..0.04, |events| {
        let wait =
            first_no_execute(events).unwrap().t - moments(events, "node-condition").next()?;
        assert!(wait < 0.2 || (10.0..10.3).contains(&wait), "{wait}");
        Some(wait > 10.0)
    });
}

#[test]
fn a_node_may_be_tainted_in_the_very_pass_that_stops_its_zone() {
    assert_rate("action: crash, zone: a, count: 3", 0.1..0.4, |events| {
        let noticed: Vec<_> = moments(events, "node-condition").collect();
        (noticed[2] - noticed[0] < 1.0).then(|| first_no_execute(events).is_some())
    });
}

#[test]
fn the_collector_may_just_miss_the_end_of_a_quarantine() {
    assert_rate("action: delete-node, nodes: [w-a-0]", 0.1..0.17, |events| {
        let wait = moments(events, "pod-removed").next().unwrap() - 10.0;
        assert!((40.0..80.1).contains(&wait), "{wait}");
        Some(wait > 60.1)
    });
}

#[test]
fn eviction_now_and_then_deletes_a_daemon_pod_before_its_controller_does() {
    let rest = "objects:
  - {kind: DaemonSet, metadata: {name: agent}, spec: {template: {spec: {containers: [{name: c}]}}}}
timeline: [{at: 10s, action: taint, nodes: [w-a-0], taint: 'm:NoExecute'}]";
    let evicted = share(rest, |events| {
        let mut own = events.iter().filter(|own| own.event == "pod-evicted");
        Some(own.any(|own| own.workload.as_deref() == Some("DaemonSet/default/agent")))
    });
    assert!((0.03..0.07).contains(&evicted), "{evicted}");
}

#[test]
fn either_of_two_zones_may_be_tainted_first() {
    let outage = "timeline: [{at: 10s, action: not-ready, nodes: [w-a-0, w-b-0]}]";
    let of_a = share(outage, |events| {
        Some(first_no_execute(events)?.zone.as_deref() == Some("a"))
    });
    assert!((0.45..0.55).contains(&of_a), "{of_a}");
}
