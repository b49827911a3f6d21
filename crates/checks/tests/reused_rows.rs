//! An autoscaler can go through any number of machines. Their rows are reused, and what is told of
//! them afterwards is still their own.

use std::collections::BTreeSet;

use evictsim_checks::{Invariants, scenario_from};
use evictsim_engine::Simulation;
use evictsim_model::Scenario;
use evictsim_study::Log;
use evictsim_study::explain::{Subject, explain};
use evictsim_study::run::run_with_series;

const ROUNDS: u64 = 50;

/// Each hour a pod needs a new node, loses it to a repair, gets another, and goes.
fn churn() -> Scenario {
    let mut text = format!(
        "duration: {ROUNDS}h
nodePools:
  - {{name: fixed, perZone: 3, allocatable: {{cpu: 1}}}}
  - name: burst
    perZone: 0
    allocatable: {{cpu: 4}}
    autoscale: {{min: 0, max: 1, boot: 1m, removeAfter: 5m}}
    repair: {{after: 10m}}
workloads:
  - {{name: web, replicas: 0, requests: {{cpu: 3}}}}
  - {{name: agent, kind: DaemonSet}}
timeline:
"
    );
    for hour in 0..ROUNDS {
        text += &format!(
            "  - {{at: {hour}h1m, action: scale, workload: web, replicas: 1}}
  - {{at: {hour}h10m, action: crash, pool: burst}}
  - {{at: {hour}h40m, action: scale, workload: web, replicas: 0}}
"
        );
    }
    scenario_from(&text)
}

#[test]
fn the_tables_do_not_grow_with_the_machines_that_have_come_and_gone() {
    let scenario = churn();
    let mut added = BTreeSet::new();
    let log = Log::new(|event| {
        if event.event == "node-added" {
            added.insert(event.node.clone());
        }
    });
    let mut simulation = Simulation::new(&scenario, 1);
    simulation.run(&mut (log, Invariants::default())).unwrap();
    assert_eq!(added.len() as u64, 2 * ROUNDS);
    assert!(simulation.cluster().node_rows() <= 6);
    assert!(simulation.cluster().pod_rows() <= 10);
}

#[test]
fn a_result_names_the_nodes_that_are_gone() {
    let (result, series) = run_with_series(&churn(), 1, None).unwrap();
    let web = result.workloads.iter().find(|own| own.service).unwrap();
    assert!(web.waits[0].reason.starts_with("for burst-"), "{web:?}");

    let names: BTreeSet<_> = series.lanes.iter().map(|lane| &lane.node).collect();
    assert_eq!(names.len() as u64, 2 * ROUNDS);
    for lane in &series.lanes {
        assert!(lane.removed.is_some() && lane.up.is_none(), "{lane:?}");
    }
}

#[test]
fn a_node_that_is_gone_has_a_story_of_its_own() {
    let explanation = explain(&churn(), 1, Subject::Node("burst-4")).unwrap();
    let steps = &explanation.stories[0].steps;
    let told: Vec<_> = steps.iter().map(|step| step.text.as_str()).collect();
    assert!(told.contains(&"burst-4 goes off, and its containers stop"));
    assert!(told.contains(&"the Node object of burst-4 is deleted"));
    assert!(
        !told.iter().any(|text| text.contains("burst-6")),
        "{told:?}"
    );
}

#[test]
fn nodes_may_leave_while_they_wait_for_their_taints() {
    let scenario = scenario_from(
        "duration: 1h
nodePools:
  - {name: fixed, perZone: 30, allocatable: {cpu: 1}}
  - {name: burst, perZone: 0, allocatable: {cpu: 4}}
timeline:
  - {at: 1m, action: resize, pool: burst, perZone: 20}
  - {at: 20m, action: crash, pool: burst}
  - {at: 22m, action: resize, pool: burst, perZone: 0}
",
    );
    for seed in 1..=20 {
        let mut simulation = Simulation::new(&scenario, seed);
        simulation.run(&mut Invariants::default()).unwrap();
        assert_eq!(simulation.cluster().registered_nodes().count(), 30);
    }
}

#[test]
fn a_volume_is_attached_to_a_node_by_name_after_that_has_left() {
    let scenario = scenario_from(
        "duration: 1h
nodePools:
  - name: burst
    perZone: 0
    allocatable: {cpu: 4}
    autoscale: {min: 0, max: 2, boot: 1m}
    repair: {after: 2m}
workloads: [{name: db, kind: StatefulSet, requests: {cpu: 3}, volume: zonal}]
timeline: [{at: 20m, action: crash, pool: burst}]
",
    );
    let explanation = explain(&scenario, 1, Subject::Workload("db")).unwrap();
    let steps = explanation.stories.iter().flat_map(|story| &story.steps);
    let told: Vec<_> = steps.map(|step| step.text.as_str()).collect();
    let names_the_node = |text: &&str| text.contains("still attached to burst-0");
    assert!(told.iter().any(names_the_node), "{told:?}");
}

#[test]
fn a_pool_is_drained_oldest_first_whatever_rows_its_nodes_have() {
    let scenario = scenario_from(
        "duration: 1h
nodePools:
  - {name: p, perZone: 1, allocatable: {cpu: 4}}
  - {name: q, perZone: 0, allocatable: {cpu: 4}}
timeline:
  - {at: 1m, action: resize, pool: q, perZone: 2}
  - {at: 2m, action: resize, pool: p, perZone: 3}
  - {at: 5m, action: resize, pool: q, perZone: 0}
  - {at: 20m, action: resize, pool: p, perZone: 5}
  - {at: 30m, action: drain, pool: p}
",
    );
    let mut drained = Vec::new();
    let mut log = Log::new(|event| {
        if event.event == "drain-finished" {
            drained.push(event.node.clone().unwrap().to_string());
        }
    });
    Simulation::new(&scenario, 1).run(&mut log).unwrap();
    assert_eq!(drained, ["p-0", "p-1", "p-2", "p-3", "p-4"]);

    let explanation = explain(&scenario, 1, Subject::Node("p-0")).unwrap();
    let steps = &explanation.stories[0].steps;
    assert!(!steps.iter().any(|step| step.text.contains("pool q")));
}
