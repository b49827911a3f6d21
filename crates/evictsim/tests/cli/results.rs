//! Files in the repository that the program makes, and files that earlier releases made.

use std::fs;

use crate::support::{Desk, files_under, repository};

const LIBRARY: [&str; 6] = [
    "capacity",
    "hosts",
    "incidents",
    "outages",
    "taints",
    "starter.yaml",
];

/// The command that makes a folder, the chart of it, and the name under which the manual shows that.
const CHARTS: &[(&str, &str, &str)] = &[
    ("run example:zone-outage", "serving", "serving"),
    (
        "plan example:size-three-zones --minimize nodePools.general.perZone=1..20 --seeds 20",
        "plan-goal-1",
        "plan",
    ),
    (
        "sweep example:edge-timeouts --seeds 30",
        "sweep-tradeoff",
        "trade-off",
    ),
];

/// `EVICTSIM_UPDATE=1 cargo test results` makes them all again.
#[test]
fn the_baselines_the_charts_and_the_schema_are_fresh() {
    let desk = Desk::with(&[]);
    for part in LIBRARY {
        desk.borrow(&format!("scenarios/{part}"));
    }
    desk.run("test scenarios --baseline results/baselines --record")
        .exits(0);
    for (index, (command, chart, name)) in CHARTS.iter().enumerate() {
        desk.run(&format!("{command} --out {index}")).exits(0);
        desk.run(&format!("report {index}")).exits(0);
        desk.write(
            &format!("results/charts/{name}.svg"),
            desk.read(&format!("{index}/charts/{chart}.svg")),
        );
    }
    desk.write("results/scenario.schema.json", desk.run("schema").out);
    let names = |root: std::path::PathBuf| {
        files_under(&root.join("results"))
            .iter()
            .map(|path| path.strip_prefix(&root).unwrap().to_path_buf())
            .collect::<Vec<_>>()
    };
    let (made, kept) = (names(desk.path("")), names(repository()));
    let is_stale = |name: &&std::path::PathBuf| {
        fs::read(desk.path("").join(name)).ok() != fs::read(repository().join(name)).ok()
    };
    let stale: Vec<_> = made
        .iter()
        .chain(
            kept.iter()
                .filter(|name| !made.contains(name) && name.extension().is_some()),
        )
        .filter(is_stale)
        .collect();
    if std::env::var_os("EVICTSIM_UPDATE").is_none() {
        return assert!(
            stale.is_empty(),
            "stale: {stale:?}\nmake them again with `EVICTSIM_UPDATE=1 cargo test results`"
        );
    }
    for name in stale {
        let (source, target) = (desk.path("").join(name), repository().join(name));
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        if source.exists() {
            fs::copy(source, target).map(drop)
        } else {
            fs::remove_file(target)
        }
        .unwrap();
    }
}

/// The samples are never made again: each later release must open them as they are.
#[test]
fn what_version_1_stored_still_opens() {
    let (desk, samples) = (Desk::with(&[]), "crates/evictsim/tests/fixtures/version-1");
    desk.borrow(samples);
    for kind in ["run", "sweep", "plan", "audit"] {
        desk.run(&format!("report {samples}/{kind}")).exits(0);
        assert!(
            desk.read(&format!("{samples}/{kind}/report.html"))
                .contains("<svg")
        );
    }
    desk.run(&format!("merge {samples}/shards --out merged"))
        .exits(0);
    assert_eq!(
        desk.read("merged/runs.csv"),
        desk.read(&format!("{samples}/sweep/runs.csv"))
    );
    desk.run(&format!(
        "test {samples}/scenario.yaml --baseline {samples}/baseline --tolerance 50%"
    ))
    .exits(0)
    .prints("1 passed");
    desk.run(&format!("run {samples}/every-key.yaml")).exits(0);
}
