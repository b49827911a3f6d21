//! Each short cut, held to the long way round.

use std::collections::BTreeMap;

use evictsim_checks::{
    Referee, random_cloud, random_cluster, random_fleet, random_scenario, scenario_from, seeds,
};
use evictsim_engine::{
    Blueprint, Cluster, Event, Fork, NodeId, Observer, PodEvent, Record, Simulation,
};
use evictsim_model::{Scenario, Span, Time};
use evictsim_study::audit::{Audit, prepared};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

fn any_scenario(seed: u64) -> Scenario {
    let kinds = [random_scenario, random_fleet, random_cloud, random_cluster];
    scenario_from(&kinds[seed as usize % kinds.len()](seed))
}

/// Every event in full, the rows of pods and nodes included.
#[derive(Default)]
struct Transcript(Vec<String>);

impl Observer for Transcript {
    fn observe(&mut self, record: &Record, _: &Cluster) {
        self.0.push(format!("{record:?}"));
    }
}

/// Deletes some pods, and plays the scenario's own timeline and failures for a while.
fn disturb(simulation: &mut Simulation, seed: u64) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut api = simulation.client();
    let pods: Vec<_> = api.live_pods().map(|(id, _)| id).collect();
    for pod in pods.sample(&mut rng, 3) {
        api.delete_pod(*pod, None);
    }
    let mut transcript = Transcript::default();
    let end = Time::ZERO + Span::secs(rng.random_range(10..3000));
    simulation.run_until(end, &mut transcript).unwrap();
    transcript.0
}

#[test]
fn a_fork_that_is_put_back_runs_as_a_new_copy_does() {
    let events = seeds(48).map(|seed| {
        let scenario = any_scenario(seed);
        let plain = Simulation::new(&scenario, seed);
        let mut origin = plain.clone();
        origin.prepare_for_forks();
        let mut fork = Fork::of(&origin);
        let turns = (0..5).map(|turn| {
            let expected = disturb(&mut plain.clone(), turn);
            let got = disturb(fork.fresh(), turn);
            let difference = got.iter().zip(&expected).find(|(got, own)| got != own);
            assert_eq!((difference, got.len()), (None, expected.len()), "{seed}");
            got.len()
        });
        turns.sum::<usize>()
    });
    assert!(events.sum::<usize>() > 50_000);
}

#[test]
fn the_runs_of_a_blueprint_are_those_that_are_made_from_nothing() {
    let events = seeds(48).map(|seed| {
        let scenario = any_scenario(seed);
        let blueprint = Blueprint::of(&scenario);
        let runs = [seed + 100, seed + 200].map(|seed| {
            let expected = disturb(&mut Simulation::new(&scenario, seed), seed);
            assert!(
                disturb(&mut Simulation::from_blueprint(&blueprint, seed), seed) == expected,
                "{seed}"
            );
            expected.len()
        });
        runs.iter().sum::<usize>()
    });
    assert!(events.sum::<usize>() > 20_000);
}

/// With more threads than losses, each loss has a copy of the cluster and of the meter to itself.
#[test]
fn an_audit_is_the_same_however_its_losses_share_copies() {
    let pools = [1, 64].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build());
    let pools = pools.map(Result::unwrap);
    let mut casualties = 0;
    for seed in (1..=24).filter(|seed| seed % 4 != 3) {
        let scenario = any_scenario(seed);
        let scenario = prepared(&scenario);
        let [together, apart] = pools
            .each_ref()
            .map(|pool| pool.install(|| Audit::new(&scenario, &[], seed)?.run(&|| {})));
        if let Ok(result) = &together {
            casualties += (result.losses.iter().map(|own| own.workloads.len())).sum::<usize>();
        }
        assert!(format!("{together:?}") == format!("{apart:?}"), "{seed}");
    }
    assert!(casualties > 200, "{casualties}");
}

/// Only the blocks after a node that came or went are worked out again, so this takes many blocks.
#[test]
fn the_scheduler_keeps_up_with_nodes_that_come_and_go() {
    let choices = seeds(3).map(|seed| {
        let scenario = scenario_from(
            "duration: 1h
nodePools:
  - {name: a, zones: [x, y, z], perZone: 60, racks: 9, allocatable: {cpu: 4, memory: 8Gi}}
  - {name: b, zones: [y, w], perZone: 45, allocatable: {cpu: 2, memory: 8Gi}, labels: {disk: ssd}}
workloads:
  - {name: few, count: 6, replicas: 1, requests: {cpu: 100m}}
  - {name: many, replicas: 330, requests: {cpu: 200m}}
  - {name: picky, replicas: 60, requests: {cpu: 1}, nodeSelector: {disk: ssd}}
  - name: spread
    replicas: 90
    topologySpreadConstraints:
      - {maxSkew: 2, topologyKey: rack, whenUnsatisfiable: DoNotSchedule, labelSelector: {}, matchLabelKeys: [app]}
failures: [{action: reclaim, between: {exponential: 3h}, for: 5m}]
",
        );
        let mut referee = Referee::default();
        Simulation::new(&scenario, seed).run(&mut referee).unwrap();
        referee.choices
    });
    assert!(choices.sum::<u64>() > 300);
}

/// Hundreds of unlike nodes, so that windows are partial, and replicas with each sort of constraint.
fn crowd(seed: u64) -> Scenario {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let own = "labelSelector: {}, matchLabelKeys: [app]";
    let spread = |key: &str, rest: &str| format!("{{topologyKey: {key}, {rest}, {own}}}");
    let (zone, host) = ("topology.kubernetes.io/zone", "kubernetes.io/hostname");
    let hard = spread(zone, "maxSkew: 1, whenUnsatisfiable: DoNotSchedule");
    let wide = spread(
        zone,
        "maxSkew: 3, minDomains: 3, whenUnsatisfiable: DoNotSchedule",
    );
    let soft = |key| spread(key, "maxSkew: 2, whenUnsatisfiable: ScheduleAnyway");
    let apart = format!("[{{topologyKey: {host}, {own}}}]");
    let constraints = [
        "kind: Deployment".to_string(),
        "kind: Job".to_string(),
        "nodeSelector: {pool: b}".to_string(),
        format!("topologySpreadConstraints: [{hard}]"),
        format!("topologySpreadConstraints: [{wide}, {}]", soft(zone)),
        format!("topologySpreadConstraints: [{hard}, {}]", soft("rack")),
        format!(
            "nodeSelector: {{pool: b}}, topologySpreadConstraints: [{wide}, {}]",
            soft(host)
        ),
        format!(
            "affinity: {{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: {apart}}}}}"
        ),
    ];
    let mut text = format!(
        "duration: 1h
controlPlane: {{kubernetesVersion: {}, scheduler: {{scoringStrategy: {}}}}}
timeline: [{{at: 1s, action: crash, percent: 3}}]
nodePools:
  - {{name: a, zones: [{}], perZone: {}, racks: 2, allocatable: {{cpu: 8, memory: 16Gi}}}}
  - {{name: b, zones: [x], perZone: {}, racks: 2, allocatable: {{cpu: 4, memory: 32Gi}}}}
workloads:
",
        ["1.34", "1.34", "1.35"].choose(&mut rng).unwrap(),
        ["LeastAllocated", "MostAllocated"]
            .choose(&mut rng)
            .unwrap(),
        ["x", "x, y", "w, x, y, z"].choose(&mut rng).unwrap(),
        rng.random_range(10..120),
        rng.random_range(5..90),
    );
    for number in 0..10 {
        text += &format!(
            "  - {{name: w{number}, replicas: {}, requests: {{cpu: {}m, memory: {}Mi}}, {}}}\n",
            rng.random_range(3..150),
            rng.random_range(1..9) * 100,
            rng.random_range(1..9) * 200,
            constraints.choose(&mut rng).unwrap(),
        );
    }
    scenario_from(&text)
}

/// Hundreds of like nodes with pods of one or two sizes, which are then lost by the hundred.
fn herd(seed: u64) -> Scenario {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut any = |choices: &[&'static str]| *choices.choose(&mut rng).unwrap();
    let text = format!(
        "duration: 1h
controlPlane: {{kubernetesVersion: {}, scheduler: {{scoringStrategy: {}}}}}
nodePools:
  - {{name: a, zones: [{}], perZone: {}, allocatable: {{cpu: 8, memory: 16Gi, pods: {}}}}}
  - {{name: b, zones: [x], perZone: {}, allocatable: {{cpu: 8, memory: {}}}, taints: [{}]}}
workloads:
  - {{name: few, count: 12, replicas: 30, requests: {{cpu: 1, memory: 1Gi}}}}
  - {{name: many, kind: {}, replicas: 400, requests: {{cpu: {}, memory: 1Gi}}}}
timeline:
  - {{at: 1s, action: {}, percent: 25}}
  - {{at: 2s, action: scale, workload: few-0, replicas: 90}}
  - {{at: 4s, action: scale, workload: few-1, replicas: 5}}
",
        any(&["1.34", "1.34", "1.35"]),
        any(&["LeastAllocated", "LeastAllocated", "MostAllocated"]),
        any(&["x", "x", "x, y", "x, y, z"]),
        any(&["128", "150", "192"]),
        any(&["3", "5", "110"]),
        any(&["0", "0", "64", "30"]),
        any(&["16Gi", "64Gi"]),
        any(&["", "own:NoSchedule"]),
        any(&["Deployment", "Deployment", "Job"]),
        any(&["1", "1", "10m"]),
        any(&["delete-node", "crash", "drain"]),
    );
    scenario_from(&text)
}

#[test]
fn pods_that_are_placed_in_a_streak_or_by_the_plateau_are_where_scans_would_put_them() {
    let pods = seeds(100).map(|seed| {
        let scenario = [any_scenario, crowd, crowd, herd, herd][seed as usize % 5](seed);
        let ways = [Simulation::new, Simulation::settled_pod_by_pod];
        let [quick, plain] = ways.map(|settled| {
            let mut simulation = settled(&scenario, seed);
            let cluster = simulation.cluster();
            let describe = |(id, pod)| format!("{pod:?} {}", cluster.is_running(id));
            let mut lines: Vec<_> = cluster.live_pods().map(describe).collect();
            lines.extend(disturb(&mut simulation, seed));
            lines
        });
        let difference = quick.iter().zip(&plain).find(|(own, other)| own != other);
        assert_eq!((difference, quick.len()), (None, plain.len()), "{seed}");
        quick.len()
    });
    assert!(pods.sum::<usize>() > 30_000);
}

#[test]
fn winners_that_are_clear_in_one_pass_are_those_of_the_plain_scheduler() {
    let choices = seeds(18).map(|seed| {
        let scenario = [crowd, crowd, herd][seed as usize % 3](seed);
        let mut referee = Referee::default();
        Simulation::new(&scenario, seed).run(&mut referee).unwrap();
        referee.choices
    });
    assert!(choices.sum::<u64>() > 100);
}

/// The node of each pod that is deleted, in order.
#[derive(Default)]
struct Deletions(Vec<NodeId>);

impl Observer for Deletions {
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        if let Event::Pod(pod, PodEvent::Deleting(_)) = record.event {
            self.0.extend(cluster.pod(pod).node);
        }
    }
}

#[test]
fn each_sync_of_a_long_scale_down_takes_from_the_nodes_that_are_then_most_crowded() {
    let scenario = scenario_from(
        "duration: 1h
nodePools:
  - {name: large, perZone: 3, allocatable: {cpu: 500, pods: 700}}
  - {name: small, perZone: 4, allocatable: {cpu: 500, pods: 270}}
workloads: [{name: web, replicas: 3000}]
timeline: [{at: 1m, action: scale, workload: web, replicas: 100}]
",
    );
    let mut simulation = Simulation::new(&scenario, 1);
    let nodes = simulation.cluster().nodes();
    let mut left: BTreeMap<_, _> = nodes.map(|node| (node.id, node.pods.len())).collect();
    let mut deletions = Deletions::default();
    simulation.run(&mut deletions).unwrap();
    assert_eq!(deletions.0.len(), 2900);
    for sync in deletions.0.chunks(500) {
        let mut crowds: Vec<_> = left.values().flat_map(|pods| vec![*pods; *pods]).collect();
        crowds.sort_by(|a, b| b.cmp(a));
        assert!(
            sync.iter()
                .map(|node| left[node])
                .eq(crowds[..sync.len()].to_vec())
        );
        for node in sync {
            *left.get_mut(node).unwrap() -= 1;
        }
    }
}
