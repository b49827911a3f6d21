//! One take on a real control plane. A process can make only one.

use evictsim_checks::Recording;
use evictsim_lab::{Experiment, record};

const SCENARIO: &str = "
duration: 22s
controlPlane: {flags: {node-monitor-period: 2s, default-not-ready-toleration-seconds: 5}}
kubelet: {podStartup: 2s, podShutdown: 1s}
nodePools: [{name: w, zones: [a], perZone: 3, allocatable: {cpu: 4, memory: 8Gi}}]
workloads: [{name: web, replicas: 3, requests: {cpu: 1}}]
timeline:
  - {at: 1s, action: not-ready, nodes: [w-a-0]}
  - {at: 14s, action: drain, nodes: [w-a-1]}
";

#[test]
#[ignore = "needs the programs of a control plane, in the folder EVICTSIM_KUBE_BIN"]
fn a_fresh_recording_is_reproduced() {
    let binaries = std::env::var_os("EVICTSIM_KUBE_BIN").expect("EVICTSIM_KUBE_BIN is not set");
    let experiment = Experiment::from_text(SCENARIO.into(), "test").unwrap();
    let take = record(experiment, binaries.into(), |_| {}).unwrap();
    for reason in ["DeletionByTaintManager", "EvictionByEvictionAPI"] {
        let mut reasons = take.events.iter().map(|event| event.reason.as_deref());
        assert!(reasons.any(|own| own == Some(reason)), "no {reason}");
    }

    let folder = tempfile::tempdir().unwrap();
    take.write(folder.path()).unwrap();
    let verdict = Recording::read(folder.path()).unwrap().compare().unwrap();
    // The moments of a control plane that was short of CPU say nothing about the model.
    assert!(verdict.is_reproduced() || take.was_starved(), "{verdict}");
}
