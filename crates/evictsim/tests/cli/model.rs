//! Rules of the control plane that no recording shows, each as a scenario with its expectations.

use crate::support::{Desk, SMALL, holds};

fn pool(zones: &str, per_zone: u32) -> String {
    format!(
        "duration: 3h\n\
         nodePools: [{{name: w, zones: [{zones}], perZone: {per_zone}, \
         allocatable: {{cpu: 4, memory: 16Gi}}}}]\n"
    )
}

const TAINTED: &str = "event: taint-added, taint: \"node.kubernetes.io/unreachable:NoExecute\"";

#[test]
fn a_large_zone_that_is_mostly_down_is_tainted_at_the_secondary_rate() {
    holds(&format!(
        "{}timeline: [{{at: 0s, action: crash, count: 60}}]\n\
         expect: [{{{TAINTED}, after: 1000s, before: 2000s, min: 10, max: 10}}, \
         {{{TAINTED}, min: 60}}]",
        pool("a", 100)
    ));
}

#[test]
fn the_version_decides_the_grace_period_and_the_extra_pass() {
    for (version, earliest, latest) in [("1.31", 34, 51), ("1.33", 44, 61), ("1.34", 39, 56)] {
        holds(&format!(
            "{SMALL}controlPlane: {{kubernetesVersion: {version}}}\n\
             timeline: [{{at: 0s, action: crash, count: 1}}]\n\
             expect: [{{{TAINTED}, between: [{earliest}, {latest}]}}]"
        ));
    }
}

#[test]
fn profiles_set_their_published_timings() {
    for (profile, earliest, latest) in [
        ("openshift-medium", 169, 186),
        ("openshift-low", 349, 366),
        ("kubespray-fast", 45, 53),
    ] {
        holds(&format!(
            "{SMALL}controlPlane: {{profile: {profile}}}\n\
             timeline: [{{at: 0s, action: crash, count: 1}}]\n\
             expect: [{{event: pod-evicted, between: [{earliest}, {latest}]}}]"
        ));
    }
}

fn with_volume(kind: &str, rest: &str) -> String {
    format!(
        "{}workloads: [{{name: db, kind: StatefulSet, replicas: 2, volume: {kind}, \
         podManagementPolicy: Parallel}}]\n{rest}",
        pool("a, b", 1)
    )
}

#[test]
fn a_volume_is_forced_off_six_minutes_after_its_pod_is_gone() {
    let outage =
        "timeline: [{at: 0s, action: crash, zone: a}, {at: 600s, action: delete-node, zone: a}]\n";
    holds(&with_volume(
        "regional",
        &format!(
            "{outage}expect: [{{event: pod-created, between: [640, 681]}}, \
             {{event: pod-ready, between: [1010, 1051]}}]"
        ),
    ));
    holds(&with_volume(
        "shared",
        &format!("{outage}expect: [{{event: pod-ready, between: [650, 691]}}]"),
    ));
    holds(&with_volume(
        "regional",
        &format!(
            "{outage}controlPlane: {{flags: {{disable-force-detach-on-timeout: true}}}}\n\
             expect: [{{event: pod-ready, never: true}}]"
        ),
    ));
}

#[test]
fn zonal_and_local_volumes_pin_their_pods() {
    for kind in ["zonal", "local"] {
        holds(&with_volume(
            kind,
            "timeline: [{at: 0s, action: delete-node, zone: a}]\n\
             expect: [{metric: pendingAtEnd, min: 1, max: 1}]",
        ));
    }
}

fn drained_job(more: &str, expect: &str) -> String {
    let nodes = pool("a, b", 1);
    format!(
        "{nodes}workloads: [{{name: j, kind: Job, replicas: 14, requests: {{cpu: 250m}}{more}}}]
timeline: [{{at: 0s, action: drain, zone: a}}]
expect: [{expect}]"
    )
}

#[test]
fn a_job_fails_when_evictions_exceed_its_limit_unless_its_policy_ignores_them() {
    holds(&drained_job("", "{event: job-failed}"));
    holds(&drained_job(
        ", podFailurePolicy: {rules: [{action: Ignore, \
         onPodConditions: [{type: DisruptionTarget}]}]}",
        "{pods: serving, after: 20m, min: 14}",
    ));
}

fn drain_of_local_data(more: &str, event: &str) -> String {
    let nodes = pool("a, b", 1);
    format!(
        "{nodes}workloads: [{{name: a, replicas: 2, emptyDir: true}}]
timeline: [{{at: 0s, action: drain, zone: a{more}}}]
expect: [{{event: {event}}}]"
    )
}

#[test]
fn local_data_stops_a_drain_that_may_not_delete_it() {
    holds(&drain_of_local_data("", "drain-failed"));
    holds(&drain_of_local_data(
        ", deleteEmptyDirData: true",
        "drain-finished",
    ));
}

#[test]
fn the_autoscaler_removes_long_empty_nodes_down_to_its_minimum() {
    holds(
        "duration: 1h
nodePools: [{name: w, perZone: 1, allocatable: {cpu: 1}, \
  autoscale: {max: 3, boot: 1m, removeAfter: 5m}}]
workloads: [{name: web, requests: {cpu: 1}}]
timeline: [{at: 1m, action: scale, workload: web, replicas: 9}, \
  {at: 20m, action: scale, workload: web, replicas: 0}]
expect: [{event: node-added, max: 2, min: 2, between: [2m, 2m11s]}, \
  {event: node-removed, min: 2, max: 2, between: [25m, 25m5s]}]",
    );
}

#[test]
fn repair_takes_so_many_nodes_at_a_time() {
    holds(
        "duration: 1h
nodePools: [{name: w, perZone: 9, allocatable: {cpu: 1}, \
  repair: {after: 5m, atATime: 2, boot: 10m}}]
timeline: [{at: 0s, action: not-ready, count: 3}]
expect: [{event: node-added, before: 16m, min: 2, max: 2}, \
  {event: node-added, after: 16m, between: [25m, 25m]}]",
    );
}

#[test]
fn an_eviction_loop_ends_at_the_cap_on_settling() {
    let scenario = "duration: 1m
nodePools: [{name: w, perZone: 1, allocatable: {cpu: 1}, taints: [\"x:NoExecute\"]}]
workloads: [{name: web, tolerations: [{key: x, operator: Exists, effect: NoExecute, \
  tolerationSeconds: 30}]}]
failures: [{action: crash, between: 1d, for: 1m}]";
    Desk::with(&[("s.yaml", scenario)])
        .run("run s.yaml")
        .exits(0)
        .says("had not settled when the run was cut off");
}

#[test]
fn a_run_that_plays_on_ends_its_timeline_faults_too() {
    holds(&format!(
        "{}workloads: [{{name: web, replicas: 2, requests: {{cpu: 3}}}}]
timeline: [{{at: 179m, action: crash, count: 1, for: 2m}}]
failures: [{{name: rare, action: crash, between: 300d, for: 1m}}]
expect: [{{metric: recoverySeconds, max: 150}}, {{metric: terminatingAtEnd, max: 0}}]",
        pool("a", 2)
    ));
}

#[test]
fn a_reclaimed_node_is_down_until_it_is_back() {
    holds(&format!(
        "{}timeline: [{{at: 0s, action: reclaim, count: 2, for: 90m}}]
expect: [{{metric: nodesDownMean, min: 0.999, max: 1.001}}, \
  {{metric: nodeOutages, min: 2, max: 2}}]",
        pool("a", 4)
    ));
}

#[test]
fn a_repair_with_no_machine_to_be_had_holds_up_the_next() {
    holds(
        "duration: 1h
nodePools: [{name: w, zones: [a], perZone: 4, allocatable: {cpu: 4, memory: 16Gi}, \
  repair: {after: 5m, atATime: 1}}]
timeline: [{at: 0s, action: out-of-stock}, {at: 0s, action: disconnect, count: 3}, \
  {at: 30m, action: in-stock}]
expect: [{event: node-removed, before: 29m, min: 1, max: 1}, \
  {event: node-removed, min: 3, max: 3}]",
    );
}

#[test]
fn a_drain_that_never_finishes_is_a_warning() {
    let scenario = format!(
        "{}workloads: [{{name: web, replicas: 2, disruptionBudget: {{minAvailable: 2}}}}]\n\
         timeline: [{{at: 0s, action: drain}}]",
        pool("a", 1)
    );
    let warning =
        Desk::with(&[("s.yaml", &scenario)]).json("run s.yaml")["warnings"][0].to_string();
    assert!(
        warning.contains("w-a-0 had not finished") && warning.contains("budget"),
        "{warning}"
    );
}
