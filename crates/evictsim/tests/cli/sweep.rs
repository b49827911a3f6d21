use std::time::Duration;

use crate::support::{Desk, Output, SMALL, column};

const SWEEP: &str = "sweep s.yaml --vary nodePools.w.perZone=2..4 --vary failures.0.for=2m,10m \
    --seeds 7 --workload web";

fn desk() -> Desk {
    let failures = "failures: [{action: crash, between: {exponential: 1d}, for: 10m}]\n\
        expect: [{metric: evictions, max: 9}]";
    Desk::with(&[(
        "s.yaml",
        &format!("{}{failures}", SMALL.replace("20m", "3d")),
    )])
}

fn files(desk: &Desk, folder: &str) -> [String; 3] {
    ["runs.csv", "summary.csv", "manifest.json"].map(|name| desk.read(&format!("{folder}/{name}")))
}

#[test]
fn one_thread_two_threads_and_three_shards_give_the_same_bytes() {
    let desk = desk();
    desk.run(&format!("{SWEEP} --jobs 1 --out one")).exits(0);
    desk.run(&format!("{SWEEP} --jobs 2 --out two")).exits(0);
    for part in 1..=3 {
        desk.run(&format!("{SWEEP} --shard {part}/3 --out p{part}"))
            .exits(0);
    }
    desk.run("merge p3 p1 p2 --out merged").exits(0);
    assert_eq!(column(&desk.read("one/runs.csv"), "seed").len(), 42);
    assert_eq!(
        [files(&desk, "two"), files(&desk, "merged")],
        [files(&desk, "one"), files(&desk, "one")]
    );
}

#[test]
fn a_sweep_that_is_killed_or_cut_mid_line_resumes_with_nothing_lost() {
    let desk = desk();
    let sweep = "sweep s.yaml --seeds 1500 --out";
    desk.run(&format!("{sweep} whole")).exits(0);
    let mut child = desk
        .command(&format!("{sweep} cut --jobs 1"))
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    while desk
        .path("cut/runs.csv")
        .metadata()
        .map_or(0, |file| file.len())
        < 2000
    {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let rows = desk.read("cut/runs.csv");
    desk.write("cut/runs.csv", &rows[..rows.len() - 9]);
    desk.run("report cut").exits(2);
    desk.run(&format!("{sweep} cut")).exits(0).says("Resuming");
    assert_eq!(files(&desk, "cut"), files(&desk, "whole"));
}

#[test]
fn an_array_task_finds_its_own_shard() {
    let desk = desk();
    desk.run(&format!("{SWEEP} --out whole")).exits(0);
    for index in 0..2 {
        Output::of(
            desk.command(&format!("{SWEEP} --out job --shards 2"))
                .env("JOB_COMPLETION_INDEX", index.to_string()),
        )
        .exits(0);
        let slurm = [
            ("SLURM_ARRAY_TASK_ID", index + 1),
            ("SLURM_ARRAY_TASK_MIN", 1),
            ("SLURM_ARRAY_TASK_COUNT", 2),
        ];
        Output::of(
            desk.command(&format!("{SWEEP} --out array"))
                .envs(slurm.map(|(name, value)| (name, value.to_string()))),
        )
        .exits(0);
    }
    for folder in ["job", "array"] {
        desk.run(&format!("merge {folder} --out {folder}")).exits(0);
        assert_eq!(files(&desk, folder), files(&desk, "whole"));
    }
}

#[test]
fn merge_notices_missing_repeated_and_foreign_shards() {
    let desk = desk();
    for (options, folder) in [
        ("0/2", "a"),
        ("1/2", "b"),
        ("2/2", "again"),
        ("1/2 --set duration=1d", "foreign"),
    ] {
        desk.run(&format!("{SWEEP} --shard {options} --out {folder}"))
            .exits(0);
    }
    desk.run("merge a --out m").exits(2).says("missing: 1/2");
    desk.run("merge a b again --out m")
        .exits(2)
        .says("repeated");
    desk.run("merge a foreign --out m")
        .exits(2)
        .says("foreign shard");
    assert!(!desk.path("m").exists());
}

#[test]
fn another_experiments_folder_is_refused() {
    let desk = desk();
    desk.run(&format!("{SWEEP} --out r")).exits(0);
    let before = files(&desk, "r");
    desk.write("s.yaml", desk.read("s.yaml").replace("3d", "4d"));
    desk.run(&format!("{SWEEP} --out r"))
        .exits(2)
        .says("another experiment");
    assert_eq!(files(&desk, "r"), before);
}

#[test]
fn any_row_can_be_run_again_alone() {
    let desk = desk();
    desk.run(&format!("{SWEEP} --out r")).exits(0);
    let alone =
        desk.json("run s.yaml --set nodePools.w.perZone=4 --set failures.0.for=10m --seed 7");
    assert_eq!(
        column(&desk.read("r/runs.csv"), "availability")
            .last()
            .unwrap()
            .parse::<f64>()
            .ok(),
        alone["metrics"]["availability"].as_f64()
    );
}

/// Of the nodes that every variant has.
fn outages(set: &str) -> Vec<String> {
    let log = desk()
        .run(&format!("run s.yaml --events - --set {set}"))
        .out;
    log.lines()
        .filter(|line| line.contains("node-down") && !line.contains("w-3"))
        .map(String::from)
        .collect()
}

#[test]
fn one_setting_changed_does_not_change_which_machines_fail() {
    assert!(outages("seed=1").len() > 3);
    for set in [
        "nodePools.w.perZone=4",
        "workloads.web.replicas=9",
        "controlPlane.flags.node-monitor-grace-period=20s",
    ] {
        assert_eq!(outages(set), outages("seed=1"));
    }
}

#[test]
fn never_is_an_empty_cell_that_summaries_count_and_a_formula_stays_text() {
    let desk = desk();
    desk.run("sweep example:stuck-statefulset --vary 'name==1+1,b' --seeds 3 --out r")
        .exits(0);
    let runs = desk.read("r/runs.csv");
    assert_eq!(column(&runs, "recoverySeconds"), [""; 6]);
    assert_eq!(column(&runs, "name")[0], "'=1+1");
    let summary = desk.read("r/summary.csv");
    assert_eq!(column(&summary, "recoverySeconds_nulls"), ["3"; 2]);
    assert_eq!(column(&summary, "recoverySeconds_mean"), [""; 2]);
}

const UNLUCKY: &str = "duration: 1h
nodePools: [{name: w, perZone: 2, allocatable: {cpu: 4}}]
workloads: [{name: web, nodeSelector: {kubernetes.io/hostname: w-0}}]
timeline: [{at: 1m, action: crash, count: 1}]
";

#[test]
fn a_column_that_is_never_empty_tells_whether_a_run_recovered() {
    let desk = Desk::with(&[("s.yaml", UNLUCKY)]);
    desk.run("sweep s.yaml --seeds 10 --out r").exits(0);
    let runs = desk.read("r/runs.csv");
    let times = column(&runs, "recoverySeconds");
    let wanted: Vec<_> = times
        .iter()
        .map(|time| if time.is_empty() { "0" } else { "1" })
        .collect();
    assert!(wanted.contains(&"0") && wanted.contains(&"1"));
    assert_eq!(column(&runs, "recovered"), wanted);
}

#[test]
fn a_finished_sweep_takes_more_seeds_and_keeps_the_runs_that_it_has() {
    let desk = Desk::with(&[("s.yaml", UNLUCKY)]);
    let sweep = |seeds: u32, out: &str| {
        desk.run(&format!(
            "sweep s.yaml --vary duration=1h,2h --seeds {seeds} --out {out}"
        ))
    };
    sweep(7, "whole").exits(0);
    sweep(3, "grown").exits(0);
    sweep(7, "grown").exits(0).says("the first 3 of 7");
    for file in ["runs.csv", "summary.csv", "manifest.json"] {
        assert_eq!(
            desk.read(&format!("grown/{file}")),
            desk.read(&format!("whole/{file}"))
        );
    }
    sweep(3, "grown").exits(2).says("with 7 seeds");

    // A figure that no run gives is still there afterwards.
    desk.write(
        "grown/runs.csv",
        desk.read("grown/runs.csv").replacen(",2,0,", ",777,0,", 1),
    );
    sweep(9, "grown").exits(0);
    assert!(desk.read("grown/runs.csv").contains(",777,"));
}
