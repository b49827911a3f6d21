//! The cheapest mix of several counts, held to a sweep of all of them.

use serde_json::Value;

use crate::support::{Desk, column};

const POOLS: [&str; 3] = ["small", "large", "huge"];

fn desk(replicas: u32, prices: [f64; 3]) -> Desk {
    let [small, large, huge] = prices;
    let scenario = format!(
        "duration: 20m
nodePools:
  - {{name: small, perZone: 0, allocatable: {{cpu: 3}}, price: {small}}}
  - {{name: large, perZone: 0, allocatable: {{cpu: 7}}, price: {large}}}
  - {{name: huge, perZone: 0, allocatable: {{cpu: 12}}, price: {huge}}}
  - {{name: base, perZone: 1, allocatable: {{cpu: 1}}, price: 0}}
workloads: [{{name: web, replicas: {replicas}, requests: {{cpu: 1}}}}]
timeline: [{{at: 1m, action: crash, nodes: [base-0]}}]
expect: [{{metric: pendingAtEnd, max: 0}}]"
    );
    Desk::with(&[("s.yaml", &scenario)])
}

fn ranges(option: &str, highs: &[u32]) -> String {
    let ranges = POOLS.iter().zip(highs);
    ranges
        .map(|(pool, high)| format!(" --{option} nodePools.{pool}.perZone=0..{high}"))
        .collect()
}

/// The plan, once its answer has been found to cost what the cheapest of all that pass does.
fn checked_plan(desk: &Desk, highs: &[u32]) -> Value {
    desk.run(&format!("sweep s.yaml --out all{}", ranges("vary", highs)))
        .exits(0);
    let runs = desk.read("all/runs.csv");
    let all = column(&runs, "cost")
        .into_iter()
        .zip(column(&runs, "passed"));
    let passing = all
        .filter(|(_, passed)| passed == "true")
        .map(|(cost, _)| cost.parse().unwrap());
    let plan = desk.json(&format!(
        "plan s.yaml --out plan{}",
        ranges("minimize", highs)
    ));
    let mut trials = plan["trials"].as_array().unwrap().iter();
    let best = trials
        .find(|trial| trial["values"] == plan["best"])
        .unwrap();
    assert_eq!(best["verdict"], "pass");
    assert_eq!(best["cost"], passing.fold(f64::MAX, f64::min));
    plan
}

fn tried(plan: &Value) -> usize {
    plan["trials"].as_array().unwrap().len()
}

#[test]
fn a_small_grid_is_run_whole() {
    for (replicas, prices) in [
        (20, [3.0, 6.5, 0.0]),
        (25, [3.0, 7.5, 0.0]),
        (17, [3.3, 6.0, 0.0]),
    ] {
        assert_eq!(tried(&checked_plan(&desk(replicas, prices), &[9, 5])), 60);
    }
}

#[test]
fn a_large_grid_has_the_same_answer_from_a_small_part_of_its_mixes() {
    for (replicas, prices) in [
        (50, [3.0, 6.9, 0.0]),
        (61, [3.0, 7.1, 0.0]),
        (40, [1.0, 9.0, 0.0]),
    ] {
        let plan = checked_plan(&desk(replicas, prices), &[24, 19]);
        assert!(tried(&plan) < 500 / 6, "{}", tried(&plan));
    }
    let plan = checked_plan(&desk(53, [3.0, 6.8, 11.9]), &[14, 9, 7]);
    assert!(tried(&plan) < 1200 / 6, "{}", tried(&plan));
}

#[test]
fn it_shows_the_runners_up_and_the_frontier() {
    let desk = desk(20, [3.0, 6.5, 0.0]);
    let plan = checked_plan(&desk, &[9, 5]);
    let small_and_large = |mix: &Value| {
        POOLS.map(|pool| {
            mix[format!("nodePools.{pool}.perZone")]
                .as_u64()
                .unwrap_or(0)
        })
    };
    assert_eq!(small_and_large(&plan["best"]), [2, 2, 0]);
    let runners_up: Vec<_> = plan["runnersUp"]
        .as_array()
        .unwrap()
        .iter()
        .map(small_and_large)
        .collect();
    assert_eq!(runners_up, [[0, 3, 0], [7, 0, 0], [5, 1, 0]]);
    assert_eq!(
        plan["frontier"].as_array().unwrap().last(),
        Some(&plan["best"])
    );
    desk.run("report plan --metric peakPending")
        .exits(0)
        .prints("metric-peakPending.svg");
    assert!(
        desk.read("plan/charts/plan-goal-1.svg")
            .contains("small 2 and large 2")
    );
}

#[test]
fn the_objective_can_be_another_metric_but_not_one_of_which_more_is_better() {
    let desk = desk(20, [3.0, 60.0, 0.0]);
    let plan = |options: &str| {
        desk.run(&format!(
            "plan s.yaml{} {options}",
            ranges("minimize", &[9, 5])
        ))
    };
    plan("").prints("small.perZone = 7 and nodePools.large.perZone = 0");
    plan("--objective nodeHours").prints("small.perZone = 0 and nodePools.large.perZone = 3");
    plan("--objective uptime")
        .exits(2)
        .says("more uptime is better");
    plan("--set workloads.web.replicas=99")
        .exits(1)
        .prints("No mix");
}

#[test]
fn a_mix_may_have_none_of_a_pool_that_fails() {
    let scenario = "duration: 1d
nodePools:
  - {name: sure, perZone: 2, allocatable: {cpu: 4}, price: 1}
  - {name: spot, perZone: 2, allocatable: {cpu: 4}, price: 0.3}
workloads: [{name: web, replicas: 2, requests: {cpu: 3}}]
failures: [{action: reclaim, pool: spot, between: {exponential: 2h}, for: 30m}]
expect: [{metric: availability, min: 99.99%}]";
    let counts = "--minimize nodePools.sure.perZone=0..3 --minimize nodePools.spot.perZone=0..3";
    let plan = Desk::with(&[("s.yaml", scenario)]).json(&format!("plan s.yaml {counts} --seeds 5"));
    assert_eq!(plan["best"]["nodePools.sure.perZone"], 2);
    assert_eq!(plan["best"]["nodePools.spot.perZone"], 0);
}
