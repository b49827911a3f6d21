//! The manual's GitHub Actions workflow, run by bash with stand-ins for the other programs.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::gate::{desk_of, shop, web};
use crate::support::{Desk, Output, repository};

const STAND_INS: [(&str, &str); 4] = [
    ("cargo", "true"),
    ("kubectl", "cat dump.json"),
    ("helm", "cat chart.json"),
    ("gh", "cp \"$5\" comment.md"),
];

/// What follows each `run: |`.
fn scripts() -> Vec<String> {
    let page = fs::read_to_string(repository().join("docs/gate.md")).unwrap();
    let script = |rest: &str| {
        let lines = rest.lines().take_while(|own| own.starts_with("          "));
        lines.collect::<Vec<_>>().join("\n")
    };
    page.split("run: |\n").skip(1).map(script).collect()
}

/// Gives each step's exit status. With no chart, Helm fails.
fn run_workflow(chart: Option<String>) -> (Desk, Vec<i32>) {
    let desk = desk_of(&shop());
    if let Some(chart) = chart {
        desk.write("chart.json", chart);
    }
    for (name, body) in STAND_INS {
        let path = format!("bin/{name}");
        desk.write(&path, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(desk.path(&path), fs::Permissions::from_mode(0o755)).unwrap();
    }
    symlink(env!("CARGO_BIN_EXE_evictsim"), desk.path("bin/evictsim")).unwrap();
    let run = |script: String| {
        let mut bash = Command::new("bash");
        bash.args(["-eo", "pipefail", "-c"])
            .arg(format!("PATH=$PWD/bin:$PATH\n{script}"))
            .current_dir(desk.path(""))
            .env("RUNNER_TEMP", desk.path(""))
            .env("GITHUB_STEP_SUMMARY", "summary.md");
        Output::of(&mut bash).status.unwrap()
    };
    let statuses = scripts().into_iter().map(run).collect();
    (desk, statuses)
}

#[test]
fn the_workflow_fails_a_harmful_change_and_says_why() {
    let (desk, statuses) = run_workflow(Some(web(1).to_string()));
    assert_eq!(statuses, [0, 0, 1, 0]);
    assert!(desk.read("comment.md").contains("replicas from 3 to 1"));
    assert_eq!(desk.read("summary.md"), desk.read("comment.md"));
}

#[test]
fn the_workflow_passes_a_harmless_change_but_not_a_failed_rendering() {
    assert_eq!(run_workflow(Some(web(4).to_string())).1, [0, 0, 0, 0]);
    assert_eq!(run_workflow(None).1, [0, 0, 2, 0]);
}
