//! Seeded random scenarios with the Cluster Autoscaler or Karpenter.

use std::collections::BTreeMap;

use evictsim_checks::{Invariants, Referee, ScalerRules, random_cloud, scenario_from, seeds};
use evictsim_engine::Simulation;
use evictsim_study::{Event, Log};
use rayon::prelude::*;
use serde_json::{Value, json};

#[test]
fn they_keep_their_own_rules_and_the_invariants() {
    let coverages = seeds(80).map(|seed| {
        let scenario = scenario_from(&random_cloud(seed));
        let mut observers = (Invariants::default(), ScalerRules::default());
        Simulation::new(&scenario, seed)
            .run(&mut observers)
            .unwrap();
        observers.1.coverage
    });
    let mut seen = BTreeMap::<_, u64>::new();
    for (rule, count) in coverages.collect::<Vec<_>>().into_iter().flatten() {
        *seen.entry(rule).or_default() += count;
    }
    assert_eq!(seen.len(), 11, "{seen:?}");
    assert!(seen.values().all(|count| *count >= 5), "{seen:?}");
}

#[test]
fn a_pod_that_is_pending_at_the_end_has_no_room_and_a_reason_for_no_node() {
    let waiting = seeds(120).map(|seed| {
        let scenario = scenario_from(&random_cloud(seed));
        let mut simulation = Simulation::new(&scenario, seed);
        let mut referee = Referee::default();
        if !simulation.run(&mut referee).unwrap().settled {
            return 0;
        }
        let cluster = simulation.cluster();
        let picture = referee.picture(&referee.scan_order(), cluster);
        let mut waiting = 0;
        for (id, pod) in cluster.live_pods() {
            if pod.is_pending() && !cluster.is_fixture(id) {
                let is_told = referee.feasible(id, &picture, cluster).is_empty()
                    && cluster.why_no_node(pod.workload).is_some();
                assert!(is_told, "{} in {}", cluster.pod_name(id), scenario.name);
                waiting += 1;
            }
        }
        waiting
    });
    assert!(waiting.sum::<u32>() > 100);
}

/// The log of the first hour and a half, in which an idle workload is scaled to what it has at
/// these seconds. That changes nothing, but makes an autoscaler look.
fn log_with_nudges(seed: u64, seconds: impl Iterator<Item = u32>) -> Vec<Event> {
    let mut written: Value = serde_json::from_str(&random_cloud(seed)).unwrap();
    // Which of two things at one moment comes first is a race, so odd times keep them apart.
    written["kubelet"] = json!({"podStartup": "10.013s", "podShutdown": "2.007s"});
    if written["clusterAutoscaler"].is_object() {
        written["clusterAutoscaler"]["flags"]["scan-interval"] = "10.003s".into();
    }
    let idle = json!({"name": "idle", "replicas": 0});
    written["workloads"].as_array_mut().unwrap().push(idle);
    let nudge = |at| json!({"at": at, "action": "scale", "workload": "idle", "replicas": 0});
    let timeline = written["timeline"].as_array_mut().unwrap();
    timeline.extend(seconds.map(nudge));
    let scenario = scenario_from(&written.to_string());
    let mut events = Vec::new();
    let mut log = Log::new(|event| events.push(event.clone()));
    let mut simulation = Simulation::new(&scenario, seed);
    simulation.begin(&mut log);
    simulation.run_until(scenario.end(), &mut log).unwrap();
    events
}

#[test]
fn the_passes_that_they_leave_out_would_have_done_nothing() {
    let differing = seeds(40).filter_map(|seed| {
        let resting = log_with_nudges(seed, 0..0);
        let nudged = log_with_nudges(seed, (1..5400).step_by(5));
        let (one, other) = (0..=resting.len())
            .map(|at| (resting.get(at), nudged.get(at)))
            .find(|(one, other)| one != other)?;
        Some(format!(
            "cloud-{seed}: {} is not {}",
            json!(one),
            json!(other)
        ))
    });
    let differing: Vec<_> = differing.collect();
    // Their own loops still meet at one moment, in a few runs of a hundred.
    let is_rare = differing.len() * 20 <= seeds(40).count();
    assert!(is_rare, "{}", differing.join("\n"));
}
