//! `runningShare`, against figures worked out by hand.

use serde_json::Value;

use crate::support::Desk;

/// A site is cut off for one hour of two, and its pod has nowhere else to go.
const EDGE_SITE: &str = "
duration: 2h
nodePools: [{name: site, perZone: 2, allocatable: {cpu: 4, memory: 8Gi}}]
workloads:
  - {name: till, nodeSelector: {kubernetes.io/hostname: site-0}, tolerations: [{operator: Exists}]}
timeline: [{at: 10m, action: disconnect, nodes: [site-0], for: 1h}]
";
const UNNOTICED: &str = "--set controlPlane.flags.node-monitor-grace-period=2h";

fn run(options: &str) -> Value {
    Desk::with(&[("s.yaml", EDGE_SITE)]).json(&format!("run s.yaml {options}"))
}

#[track_caller]
fn assert_running_share(result: &Value, seconds_stopped: f64) {
    for metrics in [&result["metrics"], &result["workloads"][0]["metrics"]] {
        let share = metrics["runningShare"].as_f64().unwrap();
        assert!(
            (share - (1.0 - seconds_stopped / 7200.0)).abs() < 1e-9,
            "{share}"
        );
    }
}

#[test]
fn a_site_that_is_cut_off_runs_on_whether_or_not_that_is_noticed() {
    let noticed = run("");
    assert_running_share(&noticed, 0.0);
    assert!(noticed["metrics"]["availability"].as_f64().unwrap() < 0.51);
    let unnoticed = run(UNNOTICED);
    assert_running_share(&unnoticed, 0.0);
    assert_eq!(unnoticed["metrics"]["availability"], 1.0);
}

#[test]
fn a_site_that_crashes_is_stopped_until_its_pod_has_started_again() {
    for options in ["", UNNOTICED] {
        assert_running_share(
            &run(&format!("--set timeline.0.action=crash {options}")),
            3610.0,
        );
    }
}

#[test]
fn a_pod_that_is_evicted_behind_the_cut_counts_until_its_kubelet_stops_it() {
    let result = run("--set 'workloads.till.tolerations=[]' --set timeline.0.for=3h");
    assert_eq!(result["metrics"]["terminatingAtEnd"], 1);
    assert_running_share(&result, 0.0);
}

#[test]
fn a_pod_that_is_gone_counts_no_longer() {
    let steps = "timeline=[{at: 10m, action: drain, nodes: [site-0]}]";
    let result = run(&format!(
        "--set '{steps}' --set 'workloads.till.tolerations=[]' --set kubelet.podShutdown=20s"
    ));
    assert_running_share(&result, 7200.0 - 620.16);
}

#[test]
fn it_can_be_expected_of_a_workload() {
    let desk = Desk::with(&[("s.yaml", EDGE_SITE)]);
    let run = "run s.yaml --set 'expect=[{metric: runningShare, workload: till, min: 99%}]'";
    desk.run(run).exits(0);
    desk.run(&format!("{run} --set timeline.0.action=crash"))
        .exits(1)
        .prints("at least 99%; got 49.861111%");
}
