use std::process::Stdio;

use crate::support::{CRASH, Desk, Output, SMALL};

fn desk() -> Desk {
    Desk::with(&[("s.yaml", &format!("{SMALL}{CRASH}"))])
}

fn log(seed: u64) -> String {
    let run = format!("run example:edge-timeouts --events - --seed {seed}");
    desk().run(&run).out
}

#[test]
fn the_same_seed_gives_the_same_bytes_and_another_does_not() {
    assert_eq!(log(7), log(7));
    assert_ne!(log(7), log(8));
}

#[test]
fn the_summary_names_the_setting_behind_each_wait() {
    let output = desk()
        .run("run s.yaml")
        .exits(0)
        .prints("node-monitor-grace-period 50s")
        .prints("default-unreachable-toleration-seconds 300")
        .prints("podStartup 10s");
    assert!(!output.out.contains('\u{1b}') && output.err.is_empty());
}

#[test]
fn the_waits_add_up_to_the_recovery() {
    for example in [
        "zone-outage",
        "volume-wait",
        "repair-from-spares",
        "short-blip",
        "preemption",
        "out-of-service",
    ] {
        let result = desk().json(&format!("run example:{example}"));
        let recovered = result["workloads"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|own| own["service"] == true && own["metrics"]["recoverySeconds"].is_number());
        for workload in recovered {
            let waited: f64 = workload["waits"]
                .as_array()
                .unwrap()
                .iter()
                .map(|wait| wait["to"].as_f64().unwrap() - wait["from"].as_f64().unwrap())
                .sum();
            assert!(
                (waited - workload["metrics"]["recoverySeconds"].as_f64().unwrap()).abs() < 0.01,
                "{workload}"
            );
        }
    }
}

#[test]
fn metrics_match_a_case_worked_by_hand() {
    // One of three pods is off for 30 s, which nobody notices, and then takes 10 s to start.
    let metrics = &desk().json(
        "run s.yaml --set duration=400s --set timeline.0.for=30s \
         --set workloads.web.needed=3 --set nodePools.w.price=3",
    )["metrics"];
    let wanted = [
        ("uptime", 0.9),
        ("availability", 1.0 - 40.0 / 1200.0),
        ("recoverySeconds", 40.0),
        ("blackholeSeconds", 30.0),
        ("minServing", 2.0),
        ("nodesDownMean", 0.075),
        ("cost", 1.0),
    ];
    for (name, value) in wanted {
        assert!(
            (metrics[name].as_f64().unwrap() - value).abs() < 1e-6,
            "{name} in {metrics}"
        );
    }
}

#[test]
fn a_missed_expectation_exits_with_1_and_never_fails_any_max() {
    desk()
        .run("run s.yaml --set duration=3m --set 'expect=[{metric: recoverySeconds, max: 1d}]'")
        .exits(1)
        .prints("got never recovered");
}

#[test]
fn tutorial_forms_warn_and_strict_refuses_all_three() {
    desk()
        .run("run example:tutorial-forms")
        .exits(0)
        .says("warning");
    assert_eq!(
        desk()
            .run("run example:tutorial-forms --strict")
            .exits(2)
            .err
            .matches("error:")
            .count(),
        3
    );
}

#[test]
fn names_cannot_steer_the_terminal() {
    let output = desk()
        .run(r#"run s.yaml --set 'name="a\e[2Jb"' --set 'workloads.0.name="c\e[31m"'"#)
        .exits(0)
        .prints(r"a\u{1b}[2Jb");
    assert!(!output.out.contains('\u{1b}'));
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let desk = desk();
    let mut child = desk
        .command("run example:edge-timeouts --events -")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let desk = desk();
    desk.run("run s.yaml --events /dev/full")
        .exits(2)
        .says("cannot write /dev/full");
    Output::of(
        desk.command("run s.yaml")
            .stdout(std::fs::File::create("/dev/full").unwrap()),
    )
    .exits(2)
    .says("standard output");
}

#[test]
fn a_run_that_fails_leaves_earlier_results_whole_and_no_half_log() {
    let desk = desk();
    desk.run("run s.yaml --out r").exits(0);
    let before = desk.read("r/events.jsonl");
    desk.run(
        "run s.yaml --out r --events log --set 'timeline.1={at: 10m, action: crash, count: 9}'",
    )
    .exits(2);
    assert!(desk.read("r/events.jsonl") == before && !desk.path("log").exists());
    desk.run("report r").exits(0);
}

#[test]
fn other_results_and_the_users_files_are_not_overwritten() {
    let desk = desk();
    desk.run("run example:zone-outage --out r").exits(0);
    desk.run("run s.yaml --out r")
        .exits(2)
        .says("another experiment");
    desk.run("run s.yaml --events s.yaml").exits(2);
    desk.run("new s.yaml").exits(2).says("there already");
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let help = desk().run("--help").out;
    let commands = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("    "));
    let commands: Vec<_> = commands
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    assert!(commands.len() > 12);
    for name in commands {
        desk()
            .run(&format!("{name} --help"))
            .exits(0)
            .prints("Example");
    }
}

#[test]
fn a_folder_is_written_again_only_from_the_same_files() {
    for command in ["run", "audit --scenario"] {
        let desk = Desk::with(&[("x/s.yaml", SMALL), ("y/s.yaml", SMALL)]);
        desk.run(&format!("{command} x/s.yaml --out r"));
        desk.run(&format!("{command} y/s.yaml --out r"))
            .exits(2)
            .says("another experiment");
        desk.write("x/s.yaml", SMALL.replace("replicas: 3", "replicas: 4"));
        desk.run(&format!("{command} y/../x/s.yaml --out r"))
            .exits(0);
    }
}
