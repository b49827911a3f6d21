use std::fs;
use std::path::Path;

use evictsim::{AuditOptions, Error, SweepOptions};

use crate::{NODES, full, refused};

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

fn grid() -> SweepOptions {
    SweepOptions::default().vary(NODES, 3..=4).seeds(3)
}

#[test]
fn a_run_is_stored_whole_and_no_other_experiment_replaces_it() -> Result<(), Error> {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let outcome = full().run_into(1, folder)?;
    let audit = full().audit(&AuditOptions::default().out(folder));
    refused(audit, "holds another experiment (a program's");
    assert_eq!(read(folder, "result.json").trim_end(), outcome.to_json());
    let mut events = 0;
    full().run_observed(1, |_| events += 1)?;
    assert_eq!(read(folder, "events.jsonl").lines().count(), events);
    let has_chart = folder.join("serving.svg").exists();
    assert_eq!(has_chart, cfg!(feature = "charts"));
    Ok(())
}

#[test]
fn shards_merge_into_the_whole_sweep() -> Result<(), Error> {
    let scratch = tempfile::tempdir().unwrap();
    let [whole, shards, merged] = ["whole", "shards", "merged"].map(|own| scratch.path().join(own));
    let summary = full().sweep_into(&grid(), &whole)?.unwrap();
    for index in 0..2 {
        let folder = shards.join(index.to_string());
        assert!(
            full()
                .sweep_into(&grid().shard(index, 2), folder)?
                .is_none()
        );
    }
    refused(evictsim::merge([shards.join("0")], &merged), "missing");
    assert_eq!(
        evictsim::merge([shards], &merged)?.to_json(),
        summary.to_json()
    );
    assert_eq!(read(&merged, "runs.csv"), read(&whole, "runs.csv"));
    Ok(())
}

#[test]
fn a_sweep_goes_on_from_where_it_stopped() -> Result<(), Error> {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    full().sweep_into(&grid(), folder)?;
    let runs = read(folder, "runs.csv");
    fs::write(folder.join("runs.csv"), &runs[..runs.len() * 2 / 3]).unwrap();
    full().sweep_into(&grid(), folder)?;
    assert_eq!(read(folder, "runs.csv"), runs);
    Ok(())
}

#[test]
fn a_sweep_that_makes_no_sense_is_refused_before_it_writes() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("out");
    for (options, words) in [
        (grid().seeds(0), "no runs"),
        (grid().vary("duration", [""; 0]), "no runs"),
        (grid().shard(2, 2), "no shard 2 of 2"),
        (grid().shard(0, 0), "no shard 0 of 0"),
        (grid().workload("db"), "no workload `db`"),
        (grid().baseline(NODES, 9), "not a value"),
    ] {
        refused(full().sweep_into(&options, &folder), words);
    }
    assert!(!folder.exists());
}

#[cfg(feature = "charts")]
#[test]
fn a_report_of_what_a_program_stored_names_no_command() -> Result<(), Error> {
    let scratch = tempfile::tempdir().unwrap();
    let [before, after, plan] = ["before", "after", "plan"].map(|own| scratch.path().join(own));
    full().run_into(1, &before)?;
    full().set(NODES, 4)?.run_into(1, &after)?;
    full().plan(&evictsim::PlanOptions::minimize(NODES, 3..=4).out(&plan))?;
    for report in [
        evictsim::compare(&before, &after)?,
        evictsim::report(&plan)?,
    ] {
        let page = fs::read_to_string(report.page()).unwrap();
        assert!(page.contains("A program made it") && !page.contains("--out"));
        assert!(!report.charts().is_empty());
        assert!(report.charts().iter().all(|chart| chart.is_file()));
    }
    refused(evictsim::compare(&before, &plan), "only runs");
    Ok(())
}
