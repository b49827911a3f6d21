use evictsim::{Error, Scenario};

use crate::{NODES, WEB, full, refused};

/// The pod can live only on one node of two, and either may be lost for good.
const PINNED: &str = "
duration: 1h
nodePools: [{name: w, perZone: 2, allocatable: {cpu: 4, memory: 8Gi}}]
workloads: [{name: web, nodeSelector: {kubernetes.io/hostname: w-0}}]
timeline: [{at: 1m, action: crash, count: 1}]
";

#[test]
fn a_run_that_never_recovered_is_not_quick_and_no_mean_passes_over_it() -> Result<(), Error> {
    let scenario = Scenario::parse(PINNED)?;
    let mut times = Vec::new();
    scenario.sweep(&[], 20, |run| {
        times.push(run.metrics().get("recoverySeconds").unwrap());
    })?;
    for (seed, seconds) in (1..).zip(&times) {
        let mut is_spared = true;
        scenario.run_observed(seed, |event| {
            is_spared &= event.kind() != "node-down" || event.field("node") != Some("w-0");
        })?;
        assert_eq!(*seconds < 120.0, is_spared, "seed {seed}");
    }
    assert!(times.contains(&0.0));
    assert_eq!(times.iter().sum::<f64>() / 20.0, f64::INFINITY);
    Ok(())
}

#[test]
fn a_metric_that_was_not_measured_is_an_error() -> Result<(), Error> {
    let outcome = full().run(1)?;
    assert_eq!(outcome.metrics().get("cost")?, 0.0);
    refused(outcome.workload(WEB)?.metrics().get("cost"), "no metric");
    refused(outcome.metrics().get("runingShare"), "`runningShare`");
    Ok(())
}

#[test]
fn the_names_and_values_are_those_of_the_json() -> Result<(), Error> {
    let outcome = full().set(NODES, 4)?.run(1)?;
    let json: serde_json::Value = outcome.to_json().parse().unwrap();
    let written = json["metrics"].as_object().unwrap().iter();
    let written = written.map(|(name, value)| (name.as_str(), value.as_f64().unwrap()));
    assert_eq!(
        Vec::from_iter(outcome.metrics().iter()),
        Vec::from_iter(written)
    );
    Ok(())
}
