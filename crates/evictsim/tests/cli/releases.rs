//! What release 0.1.0 stored, opened beside a metric that it did not have.
//!
//! The samples are never made again. They were made by these commands, `unfinished` under a limit
//! on the size of files:
//!
//! ```text
//! evictsim SWEEP --out whole
//! evictsim SWEEP --out unfinished
//! evictsim SWEEP --shard 0/2 --out shards/0
//! evictsim SWEEP --shard 1/2 --out shards/1
//! evictsim run scenario.yaml --set timeline.0.for=1h --out run
//! evictsim test scenario.yaml --baseline baseline --record
//! ```

use std::fs;

use serde_json::Value;

use crate::support::{Desk, column, files_under, repository};

const SWEEP: &str = "sweep scenario.yaml --vary timeline.0.for=10m,1h --seeds 3 --workload web";
const THIS_RELEASE: &str = env!("CARGO_PKG_VERSION");

fn desk() -> Desk {
    let samples = repository().join("crates/evictsim/tests/fixtures/release-0.1.0");
    let desk = Desk::with(&[]);
    for file in files_under(&samples) {
        let name = file.strip_prefix(&samples).unwrap().to_str().unwrap();
        desk.write(name, fs::read(&file).unwrap());
    }
    desk
}

fn header(csv: &str) -> Vec<&str> {
    csv.lines().next().unwrap().split(',').collect()
}

/// But for the values of intervals, which 0.1.0 made too narrow.
fn assert_keeps_columns(old: &str, new: &str) {
    assert!(header(new).starts_with(&header(old)));
    for name in header(old) {
        if !name.ends_with("_low") && !name.ends_with("_high") {
            assert_eq!(column(old, name), column(new, name), "{name}");
        }
    }
}

/// Edits each line of a CSV file as a list of cells.
fn edit_lines(desk: &Desk, file: &str, edit: impl Fn(&mut Vec<&str>)) {
    let text = desk.read(file);
    let mut edited = String::new();
    for line in text.lines() {
        let mut cells = line.split(',').collect();
        edit(&mut cells);
        edited += &(cells.join(",") + "\n");
    }
    desk.write(file, edited);
}

fn remove_column(desk: &Desk, file: &str, name: &str) {
    let place = header(&desk.read(file))
        .iter()
        .position(|own| *own == name)
        .unwrap();
    edit_lines(desk, file, |cells| {
        cells.remove(place);
    });
}

#[test]
fn its_shards_merge_into_the_runs_that_it_would_have_written() {
    let desk = desk();
    let merged = desk.json("merge shards --out merged");
    for file in ["runs.csv", "manifest.json"] {
        assert_eq!(
            desk.read(&format!("merged/{file}")),
            desk.read(&format!("whole/{file}"))
        );
    }
    assert_keeps_columns(
        &desk.read("whole/summary.csv"),
        &desk.read("merged/summary.csv"),
    );
    let columns = merged["columns"].as_array().unwrap();
    assert!(!columns.contains(&"runningShare".into()));
    assert_eq!(
        merged["cells"][0]["stats"].as_array().unwrap().len(),
        columns.len()
    );
    desk.run("merge shards --out merged").exits(0);
    desk.run("report merged").exits(0);
    assert!(
        desk.read("merged/report.html")
            .contains("Simulated by evictsim 0.1.0")
    );
}

#[test]
fn its_unfinished_sweep_is_refused_by_the_name_of_the_release_and_left_alone() {
    let desk = desk();
    let before = desk.read("unfinished/runs.csv");
    for command in [
        &format!("{SWEEP} --out unfinished"),
        "report unfinished",
        "merge unfinished --out merged",
    ] {
        desk.run(command)
            .exits(2)
            .says("an unfinished sweep that evictsim 0.1.0 began")
            .says("finish it with evictsim 0.1.0");
    }
    assert_eq!(desk.read("unfinished/runs.csv"), before);
}

#[test]
fn runs_of_two_releases_are_never_pooled() {
    let desk = desk();
    desk.run(&format!("{SWEEP} --shard 1/2 --out new")).exits(0);
    for shards in ["shards/0 new", "new shards/0"] {
        desk.run(&format!("merge {shards} --out mixed"))
            .exits(2)
            .says("evictsim 0.1.0 ran")
            .says(&format!("evictsim {THIS_RELEASE} ran"));
    }
    assert!(!desk.path("mixed").exists());

    desk.run("merge shards --out merged").exits(0);
    desk.run(&format!("{SWEEP} --out merged"))
        .exits(2)
        .says("that evictsim 0.1.0 ran");
    desk.run(&format!("{SWEEP} --out fresh")).exits(0);
    desk.run("merge shards --out fresh")
        .exits(2)
        .says(&format!("that evictsim {THIS_RELEASE} ran"));
}

#[test]
fn every_column_that_it_wrote_keeps_its_place_and_its_values() {
    let desk = desk();
    desk.run(&format!("{SWEEP} --out fresh")).exits(0);
    for file in ["runs.csv", "summary.csv"] {
        assert_keeps_columns(
            &desk.read(&format!("whole/{file}")),
            &desk.read(&format!("fresh/{file}")),
        );
    }
    let runs = desk.read("fresh/runs.csv");
    // The pod does not run for the 600s of the crash and the 10s of its start, of 1,800s.
    assert_eq!(
        column(&runs, "Deployment/default/web:runningShare")[0],
        "0.661111111111"
    );
    assert_eq!(column(&runs, "runningShare")[0], "0.830555555556");
}

#[test]
fn its_baseline_holds_and_what_it_lacks_is_said_not_compared() {
    let desk = desk();
    let test = "test scenario.yaml --baseline baseline";
    desk.run(test)
        .exits(0)
        .prints("1 passed")
        .says("has no runningShare");
    let moved = desk
        .run(&format!("{test} --set timeline.0.for=11m"))
        .exits(1)
        .prints("recoverySeconds moved from 610 to 670");
    assert!(!moved.out.contains("runningShare"));
    desk.run(&format!("{test} --record")).exits(0);
    assert_eq!(desk.run(test).exits(0).err, "");
}

#[test]
fn its_run_is_reported_whole_and_compared_with_a_new_one() {
    let desk = desk();
    desk.run("report run").exits(0);
    let page = desk.read("run/report.html");
    assert!(page.contains("the control plane has not noticed") && !page.contains("runningShare"));

    desk.run("run scenario.yaml --out new").exits(0);
    desk.run("report run new").exits(0);
    let page = desk.read("run/report.html");
    let row = page
        .lines()
        .find(|line| line.contains("runningShare"))
        .unwrap();
    assert!(row.contains("<td>not recorded</td>") && row.ends_with("83.1%</td><td></td></tr>"));
    assert!(page.contains(&format!("Simulated by evictsim 0.1.0 and {THIS_RELEASE}")));
}

#[test]
fn a_run_without_recovery_times_is_said_neither_to_recover_nor_not_to() {
    let desk = desk();
    desk.run("run scenario.yaml --out new").exits(0);
    desk.run("run scenario.yaml --out other").exits(0);
    let mut result: Value = desk.read("new/result.json").parse().unwrap();
    result["metrics"]
        .as_object_mut()
        .unwrap()
        .remove("recoverySeconds");
    for workload in result["workloads"].as_array_mut().unwrap() {
        workload["metrics"]
            .as_object_mut()
            .unwrap()
            .remove("recoverySeconds");
    }
    desk.write("new/result.json", result.to_string());
    for command in ["report new", "report new other"] {
        desk.run(command).exits(0);
        let page = desk.read("new/report.html");
        assert!(page.contains("not recorded"));
        for claim in ["never recovered", ">never<", "fell short"] {
            assert!(!page.contains(claim), "{command}: {claim}");
        }
    }
}

#[test]
fn a_sweep_opens_without_any_one_of_its_metrics() {
    for metric in [
        "cost",
        "recoverySeconds",
        "availability",
        "needlessEvictions",
    ] {
        let desk = desk();
        for shard in ["shards/0/runs.csv", "shards/1/runs.csv"] {
            remove_column(&desk, shard, metric);
        }
        let text = desk.run("merge shards --out merged").exits(0).out;
        let summary = desk.read("merged/summary.csv");
        assert!(!header(&summary).contains(&format!("{metric}_mean").as_str()));
        assert_eq!(column(&summary, "nodeHours_mean"), ["1", "1"]);
        desk.run("report merged").exits(0);
        let page = desk.read("merged/report.html");
        let has_recovery = metric != "recoverySeconds";
        assert_eq!(text.contains("never"), has_recovery, "{text}");
        assert_eq!(page.contains("never recovered"), has_recovery);
        assert_eq!(page.contains("mean cost"), metric != "cost");
    }
}

#[test]
fn columns_are_read_by_name_and_an_unknown_one_is_not_lost_in_silence() {
    let desk = desk();
    desk.run("report whole").exits(0);
    let page = desk.read("whole/report.html");
    edit_lines(&desk, "whole/runs.csv", |cells| cells[2..].reverse());
    desk.run("report whole").exits(0);
    assert_eq!(desk.read("whole/report.html"), page);

    edit_lines(&desk, "whole/runs.csv", |cells| cells.push("later"));
    desk.run("report whole").exits(0);
    assert!(
        desk.read("whole/report.html")
            .contains("they are left out: later")
    );
    desk.run("merge whole --out merged")
        .exits(2)
        .says("would lose: later");
}

#[test]
fn shards_whose_columns_differ_and_an_emptied_cell_are_refused() {
    let desk = desk();
    remove_column(&desk, "shards/1/runs.csv", "cost");
    desk.run("merge shards --out merged")
        .exits(2)
        .says("does not have the same columns");
    edit_lines(&desk, "whole/runs.csv", |cells| {
        if cells[1] == "2" {
            cells[2] = "";
        }
    });
    desk.run("report whole").exits(2).says("runs.csv:3:1");
}
