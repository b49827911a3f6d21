//! No command loses an input, a user's file or an earlier result.
#![cfg(unix)]

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::{CRASH, Desk, Output, SMALL, files_under, repository};

const NODE: &str = r#"{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n1"},
    "status": {"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "110"}}}"#;
const IMPORTING: &str = "\
duration: 20m
import: [prod.json]
workloads: [{name: web}]
failures: [{action: crash, trace: outages.csv}]
expect: [{metric: pendingAtEnd, max: 9}]
";
/// It takes far longer than any test waits.
const ENDLESS: &str = "\
duration: 3000d
nodePools: [{name: w, perZone: 300, allocatable: {cpu: 4, memory: 8Gi}}]
workloads: [{name: web, replicas: 900, requests: {cpu: 1}}]
failures: [{action: crash, between: {exponential: 2d}, for: 20m}]
";
const RUN: &str = "run s.yaml --out out";
const PLAN: &str = "plan s.yaml --minimize nodePools.w.perZone=3..4 --out out";
const AUDIT: &str = "audit --scenario s.yaml --out out";
const SWEEP: &str = "sweep s.yaml --seeds 3 --out out";

fn desk() -> Desk {
    let expect = "expect: [{metric: pendingAtEnd, max: 0}]\n";
    Desk::with(&[
        ("s.yaml", &format!("{SMALL}{CRASH}{expect}")),
        ("prod.yaml", IMPORTING),
        ("prod.json", NODE),
        ("outages.csv", "node,start,end\nn1,60,120\n"),
        ("notes.txt", "mine"),
    ])
}

fn contents(desk: &Desk) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let files = files_under(&desk.path("")).into_iter();
    files
        .map(|file| (file.clone(), fs::read(file).ok()))
        .collect()
}

/// It exits with 2, says this, and changes no file.
#[track_caller]
fn fails_harmlessly(desk: &Desk, command: &mut Command, words: &str) {
    let before = contents(desk);
    Output::of(command).exits(2).says(words);
    assert!(contents(desk) == before, "{command:?} changed a file");
}

#[track_caller]
fn refused(desk: &Desk, line: &str, words: &str) {
    fails_harmlessly(desk, &mut desk.command(line), words);
}

fn in_shell(desk: &Desk, script: &str) -> Command {
    let mut shell = Command::new("sh");
    let script = script.replace("evictsim", "\"$0\"");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_evictsim")]);
    shell.current_dir(desk.path(""));
    shell
}

fn wait_until(mut is_so: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(20) {
        if is_so() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    false
}

fn stop(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn no_input_is_overwritten_by_any_of_its_names() {
    for input in ["prod.yaml", "prod.json", "outages.csv"] {
        let desk = desk();
        symlink(input, desk.path("soft")).unwrap();
        fs::hard_link(desk.path(input), desk.path("hard")).unwrap();
        for name in [input, &format!("missing/../{input}"), "soft", "hard"] {
            for command in ["run prod.yaml --out out --events", "test . --junit"] {
                let words = format!("{name} is an input");
                refused(&desk, &format!("{command} {name}"), &words);
            }
        }
        assert!(!desk.path("missing").exists() && !desk.path("out").exists());
    }
}

#[test]
fn standard_input_is_an_input_too() {
    let desk = desk();
    for script in [
        "evictsim run - --events s.yaml < s.yaml",
        "evictsim run s.yaml --set 'import=[\"-\"]' --events prod.json < prod.json",
        "cat s.yaml | evictsim run - --events s.yaml",
    ] {
        fails_harmlessly(&desk, &mut in_shell(&desk, script), "an input");
    }
    for _ in 0..2 {
        let script = "cat s.yaml | evictsim run - --events log.json";
        Output::of(&mut in_shell(&desk, script)).exits(0);
    }
}

#[test]
fn what_a_broken_scenario_may_import_is_kept() {
    let desk = desk();
    desk.write("prod.yaml", format!("{IMPORTING}timeline: [\n"));
    refused(&desk, "test prod.yaml --junit prod.json", "may be an input");
    desk.run("test prod.yaml --junit j.xml").exits(2);
    assert!(desk.read("j.xml").contains("<error"));
}

#[test]
fn a_named_file_is_replaced_whole_or_not_at_all_through_a_link_too() {
    let desk = desk();
    let private = fs::Permissions::from_mode(0o600);
    fs::set_permissions(desk.path("notes.txt"), private).unwrap();
    symlink("notes.txt", desk.path("latest")).unwrap();
    let failing = "run s.yaml --set 'timeline.1={at: 10m, action: crash, count: 9}'";
    refused(&desk, &format!("{failing} --events latest"), "error");
    desk.run("run s.yaml --events latest").exits(0);
    assert!(desk.path("latest").is_symlink() && desk.read("notes.txt").contains("node-down"));
    let mode = desk
        .path("notes.txt")
        .metadata()
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o600);
}

#[test]
fn a_log_on_standard_output_is_added_to_the_shells_file() {
    let desk = desk();
    let script = "evictsim run s.yaml --events /dev/stdout >> notes.txt";
    Output::of(&mut in_shell(&desk, script)).exits(0);
    assert!(desk.read("notes.txt").starts_with("mine{\"t\":"));
}

#[test]
fn only_a_baseline_is_replaced_by_a_baseline() {
    let desk = desk();
    refused(
        &desk,
        "test s.yaml prod.yaml --baseline . --record",
        "prod.json",
    );
    desk.write("s.json", "{\"version\": 1}");
    refused(
        &desk,
        "test s.yaml --baseline . --record",
        "s.json is in the way",
    );
    for _ in 0..2 {
        desk.run("test s.yaml --baseline b --record").exits(0);
    }
    refused(
        &desk,
        "test s.yaml --baseline b --junit b/s.json",
        "is an input",
    );
    refused(
        &desk,
        "test s.yaml --baseline b --record --junit b/s.json",
        "two outputs",
    );
}

#[test]
fn a_users_file_under_one_of_our_names_is_refused_in_our_folder_or_in_theirs() {
    let names = [
        (RUN, "serving.svg"),
        (RUN, "events.jsonl"),
        (RUN, "series.json"),
        (PLAN, "result.json"),
        (AUDIT, "manifest.json"),
        (SWEEP, "runs.csv"),
        (SWEEP, "summary.csv"),
    ];
    for (command, name) in names {
        let desk = desk();
        let file = format!("out/{name}");
        for is_our_folder in [false, true] {
            if is_our_folder {
                desk.run(command).exits(0);
            }
            desk.write(&file, "mine");
            refused(&desk, command, name);
            fs::remove_file(desk.path(&file)).unwrap();
            symlink("../notes.txt", desk.path(&file)).unwrap();
            refused(&desk, command, name);
            fs::remove_file(desk.path(&file)).unwrap();
        }
    }
}

#[test]
fn a_users_page_and_charts_outlast_every_command() {
    let theirs = [
        "out/report.html",
        "out/charts/nodes.svg",
        "out/charts/nodes.png",
    ];
    for command in [RUN, PLAN, AUDIT, SWEEP] {
        let desk = desk();
        for file in theirs {
            desk.write(file, "mine");
        }
        desk.run(command).exits(0);
        desk.run(command).exits(0);
        refused(&desk, "report out", "report.html is in the way");
        assert_eq!(theirs.map(|file| desk.read(file)), ["mine"; 3]);
    }
}

#[test]
fn a_report_that_was_added_to_or_put_aside_is_kept() {
    let desk = desk();
    desk.run(AUDIT).exits(0);
    desk.run("report out").exits(0);
    let page = desk.read("out/report.html");
    desk.write("kept/report.html", &page);
    refused(&desk, "run s.yaml --out kept", "no manifest beside it");
    desk.write("out/report.html", page + "<p>My notes</p>");
    desk.run(AUDIT).exits(0);
    assert!(desk.path("out/report.html").exists());
    assert!(files_under(&desk.path("out/charts")).is_empty());
}

#[test]
fn a_folder_of_the_first_release_is_still_ours() {
    let desk = desk();
    let samples = repository().join("crates/evictsim/tests/fixtures/release-0.1.0");
    desk.write(
        "scenario.yaml",
        fs::read(samples.join("scenario.yaml")).unwrap(),
    );
    for file in files_under(&samples.join("run")) {
        let name = file.file_name().unwrap().display();
        desk.write(&format!("run/{name}"), fs::read(&file).unwrap());
    }
    desk.write("run/charts/serving.svg", desk.read("run/serving.svg"));
    desk.run("run scenario.yaml --out run").exits(0);
    assert!(!desk.path("run/charts/serving.svg").exists());
}

#[test]
fn results_inside_an_imported_folder_can_be_made_again() {
    let desk = Desk::with(&[("nodes.json", NODE)]);
    for _ in 0..2 {
        desk.run("audit -f . --out out").exits(0);
    }
}

#[test]
fn merge_does_not_write_over_a_shard() {
    let desk = desk();
    desk.run(SWEEP).exits(0);
    refused(&desk, "merge out --out ./out", "is an input");
    desk.run("sweep s.yaml --out parts/only").exits(0);
    for _ in 0..2 {
        desk.run("merge parts --out ./parts/whole").exits(0);
    }
}

/// A limit on the size of files stands for a full disk.
#[test]
fn earlier_results_and_their_report_survive_a_failed_rewrite() {
    for command in [RUN, PLAN, AUDIT, SWEEP] {
        let desk = desk();
        desk.run(command).exits(0);
        desk.run("report out").exits(0);
        for again in [command, "report out"] {
            let script = format!("trap '' XFSZ; ulimit -f 1; evictsim {again}");
            fails_harmlessly(&desk, &mut in_shell(&desk, &script), "cannot write");
        }
    }
}

#[test]
fn a_sweeps_report_goes_when_its_differences_change() {
    let desk = desk();
    let sweep = format!("{SWEEP} --vary nodePools.w.perZone=3,4");
    desk.run(&sweep).exits(0);
    desk.run("report out").exits(0);
    desk.run(&sweep).exits(0);
    assert!(desk.path("out/report.html").exists());
    desk.run(&format!("{sweep} --baseline nodePools.w.perZone=4"))
        .exits(0);
    assert!(!desk.path("out/report.html").exists());
}

#[test]
fn the_log_may_be_the_folders_own_but_no_other_of_its_files() {
    let desk = desk();
    for name in ["out", "out/result.json", "out/manifest.json"] {
        refused(&desk, &format!("{RUN} --events {name}"), "two outputs");
    }
    for _ in 0..2 {
        desk.run(&format!("{RUN} --events ./out/events.jsonl"))
            .exits(0);
    }
    desk.run("report out").exits(0);
}

#[test]
fn a_folder_has_one_writer_and_a_killed_one_leaves_nothing_for_good() {
    let desk = desk();
    desk.run(RUN).exits(0);
    let files = files_under(&desk.path("out"));
    let short = desk.read("s.yaml");
    desk.write("s.yaml", ENDLESS);
    let first = desk.command(RUN).spawn().unwrap();
    // Its lock, and its log.
    let has_begun = wait_until(|| files_under(&desk.path("out")).len() == files.len() + 2);
    desk.write("s.yaml", short);
    let others = [RUN, "report out"].map(|line| desk.run(line));
    stop(first);
    assert!(has_begun);
    for other in others {
        other.exits(2).says("another evictsim is writing to out");
    }
    desk.run(RUN).exits(0);
    assert_eq!(files_under(&desk.path("out")), files);
}

#[test]
fn a_run_stops_when_its_only_reader_leaves() {
    let desk = Desk::with(&[("s.yaml", ENDLESS)]);
    let mut command = desk.command("run s.yaml --events -");
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    wait_until(|| child.try_wait().unwrap().is_some());
    let status = child.try_wait().unwrap();
    stop(child);
    assert!(first.is_some() && status.is_some_and(|status| status.success()));
}

#[test]
fn a_closed_pipe_hides_no_missed_expectation_and_cuts_no_folder_short() {
    let desk = desk();
    let missed = "run s.yaml --set 'expect=[{metric: evictions, max: 0}]'";
    for (line, status) in [(missed, 1), (RUN, 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Output::of(desk.command(&format!("{line} --events -")).stdout(writer)).exits(status);
    }
    let log = File::open(desk.path("out/events.jsonl")).unwrap();
    let whole = desk.run("run s.yaml --events -").out;
    assert_eq!(BufReader::new(log).lines().count(), whole.lines().count());
}

#[test]
fn a_file_that_is_saved_while_a_run_goes_on_is_kept() {
    let desk = desk();
    desk.write("s.yaml", ENDLESS.replace("3000d", "2d"));
    // The log is far more than a pipe holds, so the run waits for us to read on.
    let mut command = desk.command(&format!("{RUN} --events -"));
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next();
    desk.write("out/series.json", "mine");
    drop(lines);
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert_eq!(desk.read("out/series.json"), "mine");
}

#[test]
fn the_library_keeps_inputs_and_a_users_files_too() {
    let desk = desk();
    desk.write("out/result.json", SMALL);
    desk.write("out/summary.csv", "mine");
    let before = contents(&desk);
    let out = desk.path("out");
    let scenario = evictsim::Scenario::load(out.join("result.json")).unwrap();
    let run = scenario.run_into(1, &out).unwrap_err();
    assert!(run.to_string().contains("is an input"), "{run}");
    let sweep = scenario.sweep_into(&Default::default(), &out).unwrap_err();
    assert!(sweep.to_string().contains("is in the way"), "{sweep}");
    assert!(contents(&desk) == before);
}

#[test]
fn charts_in_a_linked_folder_are_anothers() {
    let desk = desk();
    for line in ["run s.yaml --out first", "report first", RUN] {
        desk.run(line).exits(0);
    }
    symlink("../first/charts", desk.path("out/charts")).unwrap();
    let charts = files_under(&desk.path("first/charts"));
    desk.run(&format!("{RUN} --seed 2")).exits(0);
    assert!(!charts.is_empty());
    assert_eq!(files_under(&desk.path("first/charts")), charts);
}
