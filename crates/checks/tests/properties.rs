//! Seeded random scenarios, held to the invariants and to the reference scheduler.

use evictsim_checks::{Invariants, Referee, random_cluster, random_scenario};
use evictsim_engine::Simulation;
use evictsim_input::Source;
use evictsim_model::{Action, Controller, NodeAction, Scenario, Span, Step, Target, Time};
use rayon::prelude::*;

/// More can be asked for, as in `EVICTSIM_CASES=5000 cargo test --release -p evictsim-checks`.
fn seeds(usual: u64) -> impl ParallelIterator<Item = u64> {
    (1..=std::env::var("EVICTSIM_CASES").map_or(usual, |cases| cases.parse().unwrap()))
        .into_par_iter()
}

fn read(text: &str) -> Scenario {
    Source::from_text(text, "random")
        .and_then(|source| source.scenario(&[]))
        .unwrap_or_else(|problems| panic!("{problems}\n{text}"))
}

#[test]
fn the_fast_scheduler_decides_as_the_plain_one_does() {
    let play = |seed| {
        let mut referee = Referee::default();
        Simulation::new(&read(&random_cluster(seed)), seed)
            .run(&mut referee)
            .unwrap();
        (referee.choices, referee.refusals)
    };
    let (choices, refusals) = seeds(90)
        .map(play)
        .reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    println!("{choices} choices and {refusals} refusals");
    assert!(choices > 5000 && refusals > 1000);
}

#[test]
fn no_node_overflows_no_pod_outstays_and_time_never_runs_back() {
    let play = |seed: u64| {
        let (text, mut invariants) = (
            if seed % 15 == 1 {
                random_cluster(seed)
            } else {
                random_scenario(seed)
            },
            Invariants::default(),
        );
        Simulation::new(&read(&text), seed)
            .run(&mut invariants)
            .unwrap();
        invariants.timed_pods
    };
    assert!(seeds(300).map(play).sum::<u64>() > 500);
}

fn healed(mut scenario: Scenario) -> Scenario {
    let cures = [
        NodeAction::Recover,
        NodeAction::Uncordon,
        NodeAction::Untaint("maintenance:NoExecute".parse().unwrap()),
    ];
    let step = |cure| Step {
        identity: "cure".into(),
        at: Time::ZERO + Span::secs(200),
        action: Action::OnNodes(Target::default(), cure),
        lasting: None,
        location: None,
    };
    scenario.timeline.extend(cures.map(step));
    scenario.duration = Span::secs(7200);
    scenario
}

#[test]
fn once_faults_stop_whatever_fits_comes_back() {
    seeds(300).for_each(|seed| {
        let scenario = healed(read(&random_scenario(seed)));
        let (mut simulation, mut referee) = (Simulation::new(&scenario, seed), Referee::default());
        simulation.run(&mut referee).unwrap();
        let cluster = simulation.cluster();
        for (id, pod) in cluster.live_pods().filter(|(_, pod)| !pod.is_serving()) {
            assert!(
                pod.is_pending() && !referee.has_room_for(id, cluster),
                "{} is stuck in {}",
                cluster.pod_name(id),
                scenario.name
            );
        }
        for (id, state) in cluster
            .workloads
            .iter()
            .filter(|(_, state)| state.active < state.desired)
        {
            let is_excused = match cluster.workload_spec(id).controller {
                Controller::StatefulSet(set) => !set.parallel && state.ready < state.active,
                Controller::Job(_) => state.job.as_ref().is_some_and(|job| job.has_failed),
                controller => controller == Controller::Bare,
            };
            assert!(
                is_excused,
                "{} lacks pods in {}",
                cluster.workload_spec(id).id,
                scenario.name
            );
        }
    });
}
