//! Headlines, gates and advice say no more than the run bears out.

use crate::support::Desk;

const NODES: &str = "duration: 1h
nodePools: [{name: w, zones: [a, b], perZone: 2, allocatable: {cpu: 2}}]
";

fn desk(rest: &str) -> Desk {
    Desk::with(&[("s.yaml", &format!("{NODES}{rest}"))])
}

#[track_caller]
fn headline(desk: &Desk, command: &str) -> String {
    desk.json(command)["finding"].as_str().unwrap().into()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in: {text}");
}

#[test]
fn fewer_pods_than_are_needed_is_dark() {
    let desk = desk(
        "workloads: [{name: quorum, replicas: 4, needed: 3}]
timeline: [{at: 1m, action: crash, zone: a, for: 2m}]",
    );
    let too_few = "fewer than the 3 serving pods that it needs";
    assert_has(
        &headline(&desk, "run s.yaml"),
        &format!("{too_few} for 2m10s"),
    );
    assert_has(
        &headline(&desk, "explain s.yaml --workload quorum"),
        too_few,
    );
    assert_has(
        &headline(&desk, "sweep s.yaml --seeds 2 --out o"),
        "went dark",
    );
    let metrics = &desk.json("run s.yaml")["metrics"];
    assert_eq!(metrics["darkSeconds"], 130.0);
    assert_eq!(metrics["downtimeSeconds"], 0.0);

    let audit = "audit --scenario s.yaml";
    assert_has(&headline(&desk, audit), too_few);
    desk.run(&format!("{audit} --fail-on goes-dark"))
        .exits(1)
        .prints("has 2 elsewhere");
    desk.run(&format!("{audit} --max-downtime 1m")).exits(1);
    desk.run(&format!("{audit} --max-downtime 10m --fail-on stays-dark"))
        .exits(0);
    desk.run(&format!("{audit} --lose node --fail-on goes-dark"))
        .exits(0);
}

#[test]
fn an_audit_gives_no_all_clear_over_what_is_dark_or_short_or_missing() {
    let audit = |workloads| headline(&desk(workloads), "audit --scenario s.yaml");
    let dark = audit("workloads: [{name: web, replicas: 2, requests: {cpu: 8}}]");
    assert_has(&dark, "1 workload is already dark, and was not judged");
    assert_has(&dark, "no node takes its Pending pods");
    assert_has(
        &audit("workloads: [{name: web, replicas: 5, requests: {cpu: 2}}]"),
        "already short",
    );
    assert_has(&audit(""), "no workload by which to judge");
}

#[test]
fn a_drain_that_does_not_finish_is_the_headline() {
    let desk = desk(
        "workloads: [{name: web, replicas: 4, disruptionBudget: {maxUnavailable: 0}}]
timeline: [{at: 1m, action: drain, timeout: 10m, rolling: {atATime: 1, downFor: 3m}}]",
    );
    for change in ["timeline.0.timeout=10m", "timeline.0.timeout=null"] {
        let headline = headline(&desk, &format!("run s.yaml --set {change}"));
        assert!(
            headline.starts_with("The roll stopped at w-a-0, with 0 of 4 nodes done"),
            "{headline}"
        );
        assert_has(&headline, "the disruption budget web refused");
        assert_eq!(
            desk.json(&format!("run s.yaml --set {change}"))["metrics"]["failedDrains"],
            1
        );
    }
    assert_has(
        &headline(&desk, "sweep s.yaml --seeds 2 --out o"),
        "A drain failed",
    );

    let allowed = "run s.yaml --set workloads.web.disruptionBudget.maxUnavailable=1";
    assert!(!headline(&desk, allowed).contains("roll"));
    let cut_short = headline(&desk, &format!("{allowed} --set duration=6m"));
    assert_has(
        &cut_short,
        "The roll had not finished at the end, with 2 of 4 nodes done",
    );
}

#[test]
fn a_job_that_fails_is_told_and_gated() {
    let desk = desk(
        "workloads: [{name: train, kind: Job, replicas: 4, backoffLimit: 0, requests: {cpu: 1}}]
timeline: [{at: 1m, action: crash, zone: a}]
expect: [{metric: uptime, min: 99.9%}]",
    );
    desk.run("run s.yaml")
        .prints("Job/default/train failed for good")
        .says("cover no workload");
    assert_eq!(desk.json("run s.yaml")["metrics"]["failedJobs"], 1);
    let audit = "audit --scenario s.yaml --fail-on goes-dark";
    desk.run(audit).exits(1).prints("1 Job failed for good");
    desk.run(&format!("{audit} --set workloads.train.backoffLimit=9"))
        .exits(0);
}

#[test]
fn a_scale_up_is_no_loss() {
    let desk = desk(
        "workloads: [{name: web, replicas: 2}, {name: worker, replicas: 0, requests: {cpu: 2}}]
timeline:
  - {at: 1m, action: scale, workload: web, replicas: 4}
  - {at: 1m, action: scale, workload: worker, replicas: 2}",
    );
    let planned = headline(&desk, "run s.yaml");
    assert!(planned.starts_with("No pod"), "{planned}");
    assert_has(&planned, "new pods Ready in 10s");
    assert_has(
        &headline(&desk, "explain s.yaml --workload worker"),
        "lost no pod",
    );
    let no_room = headline(&desk, "run s.yaml --set timeline.1.replicas=9");
    assert_has(
        &no_room,
        "never had all their pods: Deployment/default/worker",
    );
}

#[test]
fn advice_on_anti_affinity_names_its_key() {
    let term =
        |key| format!("{{topologyKey: {key}, labelSelector: {{matchLabels: {{app: web}}}}}}");
    let with = |terms: String| {
        desk(&format!(
            "workloads:
  - name: web
    replicas: 5
    affinity: {{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: [{terms}]}}}}"
        ))
    };
    let (host, zone) = (
        term("kubernetes.io/hostname"),
        term("topology.kubernetes.io/zone"),
    );
    with(format!("{host}, {zone}"))
        .run("run s.yaml")
        .prints("over topology.kubernetes.io/zone, so add 3 nodes that it may use, each in a zone");
    with(host)
        .run("run s.yaml")
        .prints("over kubernetes.io/hostname, so add 1 node");
}

#[test]
fn bearing_not_ready_for_ever_is_not_said_to_keep_pods_on_a_dead_node() {
    let audit = |key| {
        let toleration = format!("{{key: node.kubernetes.io/{key}, operator: Exists}}");
        desk(&format!(
            "workloads: [{{name: web, tolerations: [{toleration}]}}]"
        ))
        .run("audit --scenario s.yaml")
    };
    assert!(
        !audit("not-ready")
            .prints("reports Ready=False")
            .out
            .contains("dead node")
    );
    audit("unreachable").prints("never leave a dead node");
}

/// `n1` alone has room for `api`, and a lesser pod is on it.
fn crowded(owner: &str) -> Desk {
    let node = |name, cpu| {
        format!(
            "{{apiVersion: v1, kind: Node, metadata: {{name: {name}}}, \
             status: {{allocatable: {{cpu: {cpu}, memory: 8Gi, pods: 110}}}}}}"
        )
    };
    let cluster = format!(
        "{}\n---\n{}\n---
apiVersion: v1
kind: Pod
metadata: {{name: batch-0, ownerReferences: [{owner}]}}
spec: {{nodeName: n1, containers: [{{name: app, resources: {{requests: {{cpu: 1}}}}}}]}}
status: {{phase: Running}}",
        node("n1", 2),
        node("n2", 1)
    );
    let scenario = "duration: 10m
import: [cluster.yaml]
workloads: [{name: api, priority: 1000, requests: {cpu: 2}}]";
    Desk::with(&[("cluster.yaml", &cluster), ("s.yaml", scenario)])
}

#[test]
fn a_run_and_an_audit_both_begin_with_preemption_done() {
    for kind in ["ReplicaSet", "StatefulSet"] {
        let desk = crowded(&format!(
            "{{apiVersion: apps/v1, kind: {kind}, name: batch, controller: true}}"
        ));
        assert_eq!(desk.json("run s.yaml")["metrics"]["availability"], 1.0);
        let audit = "audit --scenario s.yaml --fail-on stays-dark";
        desk.run(audit).exits(1).prints("node/n1");
        let polite = "--set workloads.api.preemptionPolicy=Never";
        assert_has(
            &headline(&desk, &format!("audit --scenario s.yaml {polite}")),
            "already dark",
        );
    }
}

#[test]
fn a_bare_pod_that_is_preempted_before_time_zero_stays_gone() {
    let desk = crowded("");
    desk.run("audit --scenario s.yaml")
        .prints("already dark")
        .prints("batch-0");
    assert_eq!(desk.json("run s.yaml")["metrics"]["pendingAtEnd"], 0);
}

#[test]
fn an_outage_at_the_very_end_is_not_passed_over() {
    let web = "workloads: [{name: web, nodeSelector: {topology.kubernetes.io/zone: a}}]";
    let late = desk(&format!(
        "{web}\nfailures: [{{action: disconnect, per: zone, zone: a, between: 59m50s, for: 2m}}]"
    ));
    assert_has(&headline(&late, "run s.yaml"), "past `duration`");
    let unseen = desk(&format!(
        "{web}\ntimeline: [{{at: 59m50s, action: disconnect, zone: a}}]"
    ));
    assert_has(
        &headline(&unseen, "run s.yaml"),
        "noticed the loss of w-a-0 and w-a-1",
    );
}

#[test]
fn an_audit_tells_of_nodes_that_no_loss_takes_and_of_a_job_that_cannot_start() {
    let desk = desk(
        "workloads: [{name: web, replicas: 4}, {name: big, kind: Job, requests: {cpu: 9}}]
objects: [{kind: Node, metadata: {name: x}, status: {allocatable: {cpu: 2, pods: 9}}}]",
    );
    let finding = headline(&desk, "audit --scenario s.yaml --lose zone");
    assert_has(
        &finding,
        "No loss by `zone` takes the nodes that lack that label: x.",
    );
    assert_has(&finding, "already short: Job/default/big");
}

#[test]
fn a_pass_that_rests_on_a_stuck_drain_is_warned_of() {
    let desk = desk(
        "workloads: [{name: web, replicas: 4, disruptionBudget: {maxUnavailable: 0}}]
timeline: [{at: 1m, action: drain, rolling: {atATime: 1, downFor: 3m}}]
expect: [{metric: uptime, min: 99%}]",
    );
    for command in [
        "test s.yaml",
        "plan s.yaml --minimize nodePools.w.perZone=1..2",
    ] {
        desk.run(command)
            .exits(0)
            .says("a drain, a rollout or an upgrade did not finish in 1 of 1 run");
    }
}

#[test]
fn a_resize_that_gets_no_machines_and_a_scale_below_needed_are_told() {
    let desk = desk(
        "workloads: [{name: q, replicas: 3, needed: 2}]
timeline:
  - {at: 1m, action: out-of-stock}
  - {at: 2m, action: resize, pool: w, perZone: 3}
  - {at: 3m, action: scale, workload: q, replicas: 1}",
    );
    desk.run("run s.yaml")
        .exits(0)
        .prints("The pools are 2 workers short")
        .says("needs 2 pods but is scaled to 1");
}
