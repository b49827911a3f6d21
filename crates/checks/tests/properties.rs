//! Seeded random scenarios, held to the invariants and to the reference scheduler.

use evictsim_checks::reference::{Picture, PlainNode};
use evictsim_checks::{
    Invariants, Referee, random_cloud, random_cluster, random_fleet, random_scenario,
    scenario_from, seeds,
};
use evictsim_engine::{
    Cluster, DaemonVerdict, NodeShape, NodeView, Order, PodId, PoolZone, ProviderOrder, Simulation,
    Spot,
};
use evictsim_model::{
    Action, Controller, HOSTNAME_LABEL, NodeAction, NodeSpec, Scenario, Span, Step, Target, Time,
    ZONE_LABEL,
};
use evictsim_study::Log;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

fn at(seconds: i64) -> Time {
    Time::ZERO + Span::secs(seconds)
}

#[test]
fn the_fast_scheduler_decides_as_the_plain_one_does() {
    let referees = seeds(90).map(|seed| {
        let mut referee = Referee::default();
        let scenario = scenario_from(&random_cluster(seed));
        Simulation::new(&scenario, seed).run(&mut referee).unwrap();
        referee
    });
    let referees: Vec<_> = referees.collect();
    assert!(referees.iter().map(|own| own.choices).sum::<u64>() > 5000);
    assert!(referees.iter().map(|own| own.refusals).sum::<u64>() > 1000);
}

/// Gives most workloads the templates that they have in another scenario, and orders machines
/// unlike any in this one. Then has half the pods replaced.
fn revise_and_reshape(simulation: &mut Simulation, other: &Scenario, rng: &mut ChaCha8Rng) {
    let mut api = simulation.client();
    for (id, workload) in api.workloads().ids().zip(&other.workloads) {
        if rng.random_bool(0.7) {
            api.revise(id, other.templates[workload.template].clone());
        }
    }
    let mut shape = NodeShape::of(&other.pools[0]);
    shape.labels = other.pools[0].labels.with("rack", "new");
    let grow = ProviderOrder::Grow {
        place: PoolZone { pool: 0, zone: 1 },
        by: 3,
        shape,
        boot: None,
    };
    api.order(Order::Provider(grow, None));
    for pod in api.live_pods().map(|(id, _)| id).collect::<Vec<_>>() {
        if rng.random_bool(0.5) {
            api.delete_pod(pod, None);
        }
    }
}

#[test]
fn so_it_does_with_revisions_and_shapes_of_node_made_during_the_run() {
    let choices = seeds(45).map(|seed| {
        let scenario = scenario_from(&random_cluster(seed));
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut simulation = Simulation::new(&scenario, seed);
        let mut referee = Referee::default();
        simulation.begin(&mut referee);
        simulation.run_until(at(20), &mut referee).unwrap();
        let before = referee.choices;
        // The others are large just where this one is, and so have priorities just where it does.
        for (offset, until) in [(3000, 200), (6000, 900)] {
            revise_and_reshape(
                &mut simulation,
                &scenario_from(&random_cluster(seed + offset)),
                &mut rng,
            );
            simulation.run_until(at(until), &mut referee).unwrap();
        }
        referee.choices - before
    });
    assert!(choices.sum::<u64>() > 3000);
}

/// A Ready node with its daemon pods, as the reference scheduler sees it.
fn supposed_node(spec: &NodeSpec, cluster: &Cluster) -> PlainNode {
    let mut node = PlainNode::empty(spec);
    for workload in cluster.daemon_sets() {
        if cluster.daemon_verdict_for(workload, NodeView::of_new(spec)) == DaemonVerdict::Create {
            node.add_pod(cluster.template(cluster.workload(workload).template));
        }
    }
    node
}

fn node_like_another(number: usize, cluster: &Cluster, rng: &mut ChaCha8Rng) -> NodeSpec {
    let mut spec = cluster.scenario.nodes.choose(rng).unwrap().clone();
    spec.name = format!("supposed-{number}").into();
    spec.labels = spec.labels.with(HOSTNAME_LABEL, &spec.name);
    if rng.random_bool(0.3) {
        let key = [ZONE_LABEL, "rack", "disk"].choose(rng).unwrap();
        spec.labels = spec.labels.with(key, "new");
    }
    spec
}

/// Asks one long question, of the engine and of a copy that is really changed. Tells how many pods
/// were placed, and how many were not.
fn suppose(simulation: &mut Simulation, referee: &Referee, rng: &mut ChaCha8Rng) -> [u32; 2] {
    let cluster = &simulation.cluster().clone();
    let real = referee.scan_order();
    let mut picture: Picture = referee.picture(&real, cluster);
    let mut spots: Vec<_> = real.into_iter().map(Spot::Real).collect();
    let mut pods: Vec<PodId> = cluster.live_pods().map(|(id, _)| id).collect();
    pods.retain(|pod| !cluster.is_fixture(*pod));
    let mut what_if = simulation.what_if();
    let mut answers = [0, 0];
    for turn in 0..120 {
        match (rng.random_range(0..10), pods.choose(rng)) {
            (0, _) if !spots.is_empty() => {
                let position = rng.random_range(0..spots.len());
                what_if.remove_node(spots.remove(position));
                picture.remove(position);
            }
            (1, _) | (_, None) => {
                let spec = node_like_another(turn, cluster, rng);
                picture.push(supposed_node(&spec, cluster));
                spots.push(what_if.add_node(spec));
            }
            (2, Some(&pod)) => {
                let mark = what_if.mark();
                what_if.add_node(node_like_another(turn, cluster, rng));
                if cluster.pod(pod).node.is_some() {
                    what_if.lift(pod);
                }
                what_if.place(pod);
                what_if.undo_to(mark);
            }
            (_, Some(&pod)) => {
                let first = referee.feasible(pod, &picture, cluster).first().copied();
                let expected = first.map(|position| spots[position]);
                let name = &cluster.scenario.name;
                assert_eq!(what_if.place(pod), expected, "turn {turn} in {name}");
                if let Some(position) = first {
                    picture[position].add_pod(cluster.template(cluster.pod(pod).template));
                }
                answers[usize::from(first.is_none())] += 1;
            }
        }
    }
    answers
}

fn log_until(end: Time, simulation: &mut Simulation) -> Vec<evictsim_study::Event> {
    let mut events = Vec::new();
    let mut log = Log::new(|event| events.push(event.clone()));
    simulation.run_until(end, &mut log).unwrap();
    events
}

#[test]
fn what_if_answers_as_a_changed_copy_would_and_changes_nothing() {
    let answers = seeds(60).filter_map(|seed| {
        let is_fleet = seed.is_multiple_of(2);
        let scenario = scenario_from(&if is_fleet {
            random_fleet(seed)
        } else {
            random_cluster(seed)
        });
        let mut simulation = Simulation::new(&scenario, seed);
        let mut referee = Referee::default();
        simulation.begin(&mut referee);
        let asked = at(if is_fleet { 2500 } else { 112 });
        simulation.run_until(asked, &mut referee).unwrap();
        if referee.has_nominations() {
            return None;
        }
        let mut unasked = simulation.clone();
        let answers = suppose(
            &mut simulation,
            &referee,
            &mut ChaCha8Rng::seed_from_u64(seed),
        );
        let end = scenario.end();
        assert!(log_until(end, &mut simulation) == log_until(end, &mut unasked));
        Some(answers)
    });
    let [placed, refused] = answers.reduce(|| [0, 0], |a, b| [a[0] + b[0], a[1] + b[1]]);
    assert!(placed > 1000 && refused > 1000, "{placed} and {refused}");
}

#[test]
fn the_invariants_hold_after_every_event() {
    let coverages = seeds(360).map(|seed| {
        let text = match seed % 18 {
            1 => random_cluster(seed),
            2..=5 => random_fleet(seed),
            _ => random_scenario(seed),
        };
        let mut invariants = Invariants::default();
        let scenario = scenario_from(&text);
        Simulation::new(&scenario, seed)
            .run(&mut invariants)
            .unwrap();
        invariants.coverage
    });
    let seen = coverages.reduce(Default::default, |a, b| a + b);
    assert!(seen.timed_pods > 500, "{seen:?}");
    let of_fleets = [
        seen.waits_for_volumes,
        seen.hosts_assigned,
        seen.cloud_machines,
        seen.nodes_released,
        seen.reclaims,
        seen.drawn_outages,
    ];
    assert!(of_fleets.iter().all(|count| *count > 30), "{seen:?}");
}

/// The events of a run from a moment on, with their times counted from it.
fn log_from(from: Time, scenario: &Scenario, seed: u64) -> Vec<evictsim_study::Event> {
    let mut events = Vec::new();
    let mut log = Log::new(|event| events.push(event.clone()));
    Simulation::new(scenario, seed).run(&mut log).unwrap();
    events.retain(|event| event.t > from.seconds());
    for event in &mut events {
        // Halves of a millisecond may be rounded either way.
        event.t = (event.t - from.seconds() + 0.0137).round();
    }
    events
}

#[test]
fn a_warm_up_is_the_first_part_of_a_longer_run() {
    let warm_up = Span::secs(1800);
    let lengths = seeds(90).map(|seed| {
        let random = [random_fleet, random_cloud, random_scenario][seed as usize % 3];
        let mut warm = scenario_from(&random(seed));
        // Passes that drift would lie on another grid in each run.
        warm.control_plane.delays.timer = Span::ZERO;
        let mut long = warm.clone();
        warm.warm_up = warm_up;
        long.duration = long.duration + warm_up;
        for step in &mut long.timeline {
            step.at = step.at + warm_up;
        }
        let wanted = log_from(Time::ZERO + warm_up, &long, seed);
        let got = log_from(Time::ZERO, &warm, seed);
        let differing = got.iter().zip(&wanted).find(|(got, wanted)| got != wanted);
        assert_eq!((differing, got.len()), (None, wanted.len()), "seed {seed}");
        evictsim_study::run::run_with_series(&warm, seed, None).unwrap();
        got.len()
    });
    assert!(lengths.sum::<usize>() > 10_000);
}

fn healed(mut scenario: Scenario) -> Scenario {
    let taint = "maintenance:NoExecute".parse().unwrap();
    for cure in [
        NodeAction::Recover,
        NodeAction::Uncordon,
        NodeAction::Untaint(taint),
    ] {
        scenario.timeline.push(Step {
            identity: "cure".into(),
            at: at(200),
            action: Action::OnNodes(Target::default(), cure),
            lasting: None,
            location: None,
        });
    }
    scenario.duration = Span::secs(7200);
    scenario
}

/// Whether a pod would fit on a node that is there, or on one that an autoscaler could add.
fn has_room_for(pod: PodId, referee: &Referee, cluster: &Cluster) -> bool {
    let picture = referee.picture(&referee.scan_order(), cluster);
    let mut pictures = vec![picture.clone()];
    for (index, pool) in cluster.scenario.pools.iter().enumerate() {
        for place in cluster.zones_of(index) {
            let zone = cluster.pool_zone(place);
            if pool.autoscale.is_some_and(|sizes| zone.wanted < sizes.max) {
                let spec = cluster.cloud_node(place, zone.next_number, &NodeShape::of(pool));
                pictures.push([&picture[..], &[supposed_node(&spec, cluster)]].concat());
            }
        }
    }
    let mut pictures = pictures.iter();
    pictures.any(|nodes| !referee.feasible(pod, nodes, cluster).is_empty())
}

/// Whether a sibling that serves on another node has the volume that a pod waits for.
fn waits_for_a_sibling(id: PodId, cluster: &Cluster) -> bool {
    let pod = cluster.pod(id);
    let mut siblings = cluster.workload(pod.workload).pods.iter();
    pod.awaits_volume
        && siblings.any(|other| {
            cluster.is_serving(*other)
                && cluster.pod(*other).node != pod.node
                && cluster.volumes_of(*other) == cluster.volumes_of(id)
        })
}

fn assert_that_whatever_fits_comes_back(scenario: &Scenario, seed: u64) {
    let mut simulation = Simulation::new(scenario, seed);
    let mut referee = Referee::default();
    assert!(
        simulation.run(&mut referee).unwrap().settled,
        "{}",
        scenario.name
    );
    let cluster = simulation.cluster();
    for (id, pod) in cluster.live_pods() {
        let is_excused = cluster.is_serving(id)
            || waits_for_a_sibling(id, cluster)
            || pod.is_pending() && !has_room_for(id, &referee, cluster);
        let name = cluster.pod_name(id);
        assert!(is_excused, "{name} is stuck in {}", scenario.name);
    }
    for (id, state) in cluster.workloads().iter() {
        let workload = cluster.workload_spec(id);
        let is_excused = match workload.controller {
            _ if state.active >= state.desired => true,
            Controller::StatefulSet(set) => !set.parallel && state.ready < state.active,
            Controller::Job(_) => state.job.is_some_and(|job| job.has_failed),
            Controller::Bare => true,
            Controller::ReplicaSet | Controller::DaemonSet | Controller::Mirror => false,
        };
        assert!(
            is_excused,
            "{} lacks pods in {}",
            workload.id, scenario.name
        );
    }
}

#[test]
fn once_faults_stop_whatever_fits_comes_back() {
    seeds(300).for_each(|seed| {
        assert_that_whatever_fits_comes_back(&healed(scenario_from(&random_scenario(seed))), seed);
    });
}

#[test]
fn so_it_does_with_autoscaling_hosts_repair_volumes_reclaims_and_failures() {
    seeds(120).for_each(|seed| {
        assert_that_whatever_fits_comes_back(&scenario_from(&random_fleet(seed)), seed);
    });
}
