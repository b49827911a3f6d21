//! Files in the repository that the program makes, and files that earlier releases made.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Desk, files_under, repository};

const LIBRARY: [&str; 8] = [
    "capacity",
    "cloud",
    "hosts",
    "incidents",
    "load",
    "outages",
    "taints",
    "starter.yaml",
];

/// A chart that the manual shows.
struct Shown {
    /// It makes the folder.
    command: &'static str,
    chart: &'static str,
    name_in_manual: &'static str,
}

const CHARTS: &[Shown] = &[
    Shown {
        command: "run example:autoscalers-compared",
        chart: "pools",
        name_in_manual: "pools",
    },
    Shown {
        command: "run example:zone-loss-adds-no-replica",
        chart: "load-1",
        name_in_manual: "load",
    },
    Shown {
        command: "run example:zone-outage",
        chart: "serving",
        name_in_manual: "serving",
    },
    Shown {
        command: "plan example:size-three-zones --minimize nodePools.general.perZone=1..20 \
                  --seeds 20",
        chart: "plan-goal-1",
        name_in_manual: "plan",
    },
    Shown {
        command: "sweep example:edge-timeouts \
        --seeds 30",
        chart: "sweep-tradeoff",
        name_in_manual: "trade-off",
    },
];

/// The files in `results`, as paths from `root`.
fn results_under(root: &Path) -> Vec<PathBuf> {
    let files = files_under(&root.join("results"));
    let names = files.iter().map(|path| path.strip_prefix(root).unwrap());
    names.map(Path::to_path_buf).collect()
}

/// The results that differ between a desk and the repository, or that only one has.
fn stale(desk: &Desk) -> BTreeSet<PathBuf> {
    let mut names = BTreeSet::from_iter(results_under(&repository()));
    // A missing folder is listed as a file.
    names.retain(|name| name.extension().is_some());
    names.extend(results_under(&desk.path("")));
    names.retain(|name| {
        fs::read(desk.path("").join(name)).ok() != fs::read(repository().join(name)).ok()
    });
    names
}

/// `EVICTSIM_UPDATE=1 cargo test results` makes them all again.
#[test]
fn the_baselines_charts_studies_and_schema_are_fresh() {
    let desk = Desk::with(&[]);
    for part in LIBRARY {
        desk.borrow(&format!("scenarios/{part}"));
    }
    desk.run("test scenarios --baseline results/baselines --record")
        .exits(0);
    for (index, shown) in CHARTS.iter().enumerate() {
        desk.run(&format!("{} --out {index}", shown.command))
            .exits(0);
        desk.run(&format!("report {index}")).exits(0);
        desk.write(
            &format!("results/charts/{}.svg", shown.name_in_manual),
            desk.read(&format!("{index}/charts/{}.svg", shown.chart)),
        );
    }
    crate::studies::make_again(&desk);
    desk.write("results/scenario.schema.json", desk.run("schema").out);
    let stale = stale(&desk);
    if std::env::var_os("EVICTSIM_UPDATE").is_none() {
        return assert!(
            stale.is_empty(),
            "stale: {stale:?}\nmake them again with `EVICTSIM_UPDATE=1 cargo test results`"
        );
    }
    for name in stale {
        let source = desk.path("").join(&name);
        let target = repository().join(&name);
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
    let desk = Desk::with(&[]);
    let samples = "crates/evictsim/tests/fixtures/version-1";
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
