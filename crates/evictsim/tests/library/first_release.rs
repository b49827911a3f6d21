//! Every public item of release 0.1.0, with the types that it had there.

use std::fmt::Debug;

use evictsim::{Error, Event, Outcome, Scenario, SweepRun};

use crate::{FULL, NODES, WEB, refused, write};

fn shareable<T: Send + Sync + Debug>(value: T) -> T {
    value
}

#[test]
fn a_scenario_is_loaded_changed_run_and_observed() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let scenario: Scenario = shareable(Scenario::load(write(&folder, "s.yaml", FULL))?);
    let scenario = scenario.set(NODES, 4)?;
    let mut outages: Vec<(f64, Option<String>)> = Vec::new();
    let outcome: Outcome = scenario.run_observed(1, |event: Event<'_>| {
        if shareable(event).kind() == "node-down" {
            outages.push((event.seconds(), event.field("node").map(String::from)));
        }
    })?;
    assert_eq!(outages, [(60.0, Some("w-0".into()))]);
    assert!(shareable(outcome.clone()).passed());
    assert_eq!(outcome.warnings(), [""; 0]);
    assert_eq!(outcome.metric("nodeOutages")?, Some(1.0));
    assert_eq!(outcome.workload_metric(WEB, "pendingAtEnd")?, Some(0.0));
    assert_eq!(outcome.to_json(), scenario.run(1)?.to_json());
    Ok(())
}

#[test]
fn never_is_still_none_and_a_wrong_name_an_error() -> Result<(), Error> {
    let outcome = Scenario::parse(FULL)?.run(1)?;
    assert_eq!(outcome.metric("recoverySeconds")?, None);
    assert_eq!(outcome.workload_metric(WEB, "recoverySeconds")?, None);
    refused(outcome.workload_metric(WEB, "cost"), "no metric `cost`");
    refused(outcome.workload_metric("web", "uptime"), "no workload");
    let error: Box<dyn std::error::Error + Send + Sync> =
        outcome.metric("uptim").unwrap_err().into();
    assert!(error.to_string().contains("`uptime`"), "{error}");
    Ok(())
}

#[test]
fn a_sweep_hands_over_its_runs_in_grid_order() -> Result<(), Error> {
    let scenario = Scenario::parse(FULL)?;
    let mut runs = Vec::new();
    scenario.sweep(&[(NODES, &["3", "4"])], 2, |run: SweepRun<'_>| {
        let settings: Vec<(&str, &str)> = shareable(&run).settings();
        let recovered = run.metric("recoverySeconds").unwrap().is_some();
        assert_eq!(run.passed(), recovered);
        runs.push(format!("{} {} {recovered}", settings[0].1, run.seed()));
    })?;
    assert_eq!(runs, ["3 1 false", "3 2 false", "4 1 true", "4 2 true"]);
    scenario.sweep(&[(NODES, &[])], 2, |run| {
        panic!("an empty grid has {run:?}")
    })
}
