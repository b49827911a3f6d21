//! How pods stop and fail, what a Job makes of that, and the labels that controllers give them.

use crate::support::{Desk, holds};

const REBOOT: &str = "timeline: [{at: 1m, action: crash, for: 2m}]\n";
const DRAIN: &str = "timeline: [{at: 1m, action: drain, for: 1m}]\n";
const NO_FAILURE: &str = "{event: job-failed, never: true}";

fn on_nodes(nodes: u32, rest: &str) -> String {
    format!(
        "duration: 20m\n\
         nodePools: [{{name: w, perZone: {nodes}, allocatable: {{cpu: 4}}}}]\n{rest}"
    )
}

fn job(spec: &str, pod_spec: &str) -> String {
    format!(
        "objects: [{{kind: Job, metadata: {{name: j}}, spec: {{{spec}, \
         template: {{spec: {{containers: [{{name: c}}], {pod_spec}}}}}}}}}]\n"
    )
}

#[test]
fn a_reboot_fails_a_pod_that_never_restarts() {
    let failed = "{event: pod-failed, between: [180s, 180s]}, {event: pod-ready, never: true}";
    for workload in [
        &job("backoffLimit: 0", "restartPolicy: Never"),
        "workloads: [{name: j, kind: Job, backoffLimit: 0, restartPolicy: Never}]\n",
    ] {
        let expect = format!("expect: [{failed}, {{event: job-failed, between: [180s, 182s]}}]");
        holds(&on_nodes(1, &format!("{workload}{REBOOT}{expect}")));
    }
    for workload in [
        "objects: [{kind: Pod, metadata: {name: p}, \
         spec: {restartPolicy: Never, containers: [{name: c}]}}]\n",
        "workloads: [{name: p, kind: Pod, restartPolicy: Never}]\n",
    ] {
        holds(&on_nodes(
            1,
            &format!("{workload}{REBOOT}expect: [{failed}]"),
        ));
    }
}

#[test]
fn other_restart_policies_and_a_lost_link_leave_it_running() {
    let back = "expect: [{event: pod-failed, never: true}, {pods: serving, after: 190s, min: 1}]";
    for (policy, timeline) in [
        ("Always", REBOOT),
        ("OnFailure", REBOOT),
        ("Never", &REBOOT.replace("crash", "disconnect")),
    ] {
        let pod = format!("workloads: [{{name: p, kind: Pod, restartPolicy: {policy}}}]\n");
        holds(&on_nodes(1, &format!("{pod}{timeline}{back}")));
    }
}

#[test]
fn the_first_failure_rule_that_matches_decides() {
    let codes = |action: &str, operator: &str, code: u32| {
        format!("{{action: {action}, onExitCodes: {{operator: {operator}, values: [{code}]}}}}")
    };
    let disrupted = "{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}";
    let deletion = "timeline: [{at: 1m, action: delete-node}]\n";
    let fails = "{event: job-failed}";
    let fatal = codes("FailJob", "NotIn", 42);
    for (rules, timeline, expectation) in [
        (codes("Ignore", "In", 143), DRAIN, NO_FAILURE),
        (codes("Ignore", "In", 42), DRAIN, fails),
        (codes("Ignore", "In", 143), REBOOT, fails),
        (codes("Ignore", "In", 255), REBOOT, NO_FAILURE),
        // No kubelet is left to report a code.
        (codes("Ignore", "NotIn", 42), deletion, fails),
        (format!("{fatal}, {disrupted}"), DRAIN, fails),
        (format!("{disrupted}, {fatal}"), DRAIN, NO_FAILURE),
        (disrupted.into(), REBOOT, fails),
    ] {
        let spec = format!("backoffLimit: 0, podFailurePolicy: {{rules: [{rules}]}}");
        let short = format!("workloads: [{{name: j, kind: Job, {spec}}}]\n");
        for job in [job(&spec, "restartPolicy: Never"), short] {
            holds(&on_nodes(
                1,
                &format!("{job}{timeline}expect: [{expectation}]"),
            ));
        }
    }
}

#[test]
fn the_exit_codes_are_a_stated_assumption() {
    let rule = "{action: Ignore, onExitCodes: {operator: In, values: [143]}}";
    let job = job(
        &format!("podFailurePolicy: {{rules: [{rule}]}}"),
        "restartPolicy: Never",
    );
    let desk = Desk::with(&[("s.yaml", &on_nodes(1, &job))]);
    desk.run("run s.yaml").prints("exits with 143");
}

#[test]
fn in_1_28_a_failure_policy_waits_for_the_old_pod_and_the_field_does_not() {
    let policy = "podFailurePolicy: {rules: []}";
    for (spec, bound, warnings) in [
        (policy, "never: true", 0),
        ("podReplacementPolicy: Failed", "min: 1", 1),
    ] {
        let rest = format!(
            "controlPlane: {{kubernetesVersion: '1.28'}}\n\
             workloads: [{{name: j, kind: Job, replicas: 2, requests: {{cpu: 1}}, {spec}}}]\n\
             timeline: [{{at: 1m, action: crash, nodes: [w-0]}}]\n\
             expect: [{{event: pod-created, {bound}}}]"
        );
        let desk = Desk::with(&[("s.yaml", &on_nodes(2, &rest))]);
        let output = desk.run("run s.yaml").exits(0);
        assert_eq!(output.err.matches("podReplacementPolicy").count(), warnings);
    }
}

#[test]
fn min_ready_seconds_is_for_every_controller_that_has_it() {
    for (kind, status) in [
        ("Deployment", 0),
        ("DaemonSet", 0),
        ("StatefulSet", 0),
        ("Job", 2),
    ] {
        let workloads = format!("workloads: [{{name: x, kind: {kind}, minReadySeconds: 30}}]");
        let desk = Desk::with(&[("s.yaml", &on_nodes(1, &workloads))]);
        desk.run("run s.yaml").exits(status);
    }
}

fn apart(term: &str) -> String {
    format!(
        "affinity: {{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: \
         [{{topologyKey: kubernetes.io/hostname, {term}}}]}}}}"
    )
}

fn pending(pods: u32) -> String {
    format!("expect: [{{metric: pendingAtEnd, min: {pods}, max: {pods}}}]")
}

#[test]
fn the_pods_of_a_job_carry_its_name() {
    for key in ["job-name", "batch.kubernetes.io/job-name"] {
        let apart = apart(&format!("labelSelector: {{matchLabels: {{{key}: j}}}}"));
        for (job, left) in [
            (job("parallelism: 3", &apart), 1),
            (job("parallelism: 3, manualSelector: true", &apart), 0),
            (
                format!("workloads: [{{name: j, kind: Job, replicas: 3, {apart}}}]\n"),
                1,
            ),
        ] {
            holds(&on_nodes(2, &(job + &pending(left))));
        }
    }
}

#[test]
fn a_revision_label_tells_one_workload_from_another() {
    for (kind, key) in [
        ("Deployment", "pod-template-hash"),
        ("StatefulSet", "controller-revision-hash"),
        ("Job", "batch.kubernetes.io/controller-uid"),
    ] {
        let apart = apart(&format!("labelSelector: {{}}, matchLabelKeys: [{key}]"));
        let two =
            format!("workloads: [{{name: x, count: 2, kind: {kind}, replicas: 3, {apart}}}]\n");
        holds(&on_nodes(2, &(two + &pending(2))));
    }
}

#[test]
fn the_pods_of_a_stateful_set_carry_their_names_and_ordinals() {
    for label in [
        "statefulset.kubernetes.io/pod-name: db-1",
        "apps.kubernetes.io/pod-index: '1'",
    ] {
        // The taint sees to it that the pod which the budget guards is a replacement.
        let rest = format!(
            "workloads: [{{name: db, kind: StatefulSet, replicas: 2}}]\n\
             objects: [{{kind: PodDisruptionBudget, metadata: {{name: b}}, \
             spec: {{minAvailable: 1, selector: {{matchLabels: {{{label}}}}}}}}}]\n\
             timeline: [{{at: 1m, action: taint, taint: 'x:NoExecute', for: 10s}}, \
             {{at: 5m, action: drain}}]\n\
             expect: [{{event: pod-evicted, pod: db-0, after: 5m}}, \
             {{event: pod-evicted, pod: db-1, after: 5m, never: true}}]"
        );
        holds(&on_nodes(1, &rest));
    }
}

#[test]
fn a_pre_stop_hook_runs_before_the_signal_and_within_the_grace_period() {
    for (hook, grace, takes) in [
        ("sleep: {seconds: 300}", 600, 302),
        ("exec: {command: [/bin/sleep, '20']}", 30, 22),
        (
            "exec: {command: [sh, -c, 'touch /tmp/x; sleep 1m && sleep 5']}",
            90,
            67,
        ),
        ("exec: {command: [sleep, '300']}", 30, 32),
        (
            "exec: {command: [sh, -c, 'while busy; do true; sleep 9; done']}",
            30,
            2,
        ),
    ] {
        let end = 60 + takes;
        let rest = format!(
            "objects: [{{kind: Pod, metadata: {{name: p}}, spec: {{\
             terminationGracePeriodSeconds: {grace}, \
             containers: [{{name: c, lifecycle: {{preStop: {{{hook}}}}}}}]}}}}]\n\
             {DRAIN}expect: [{{event: pod-removed, between: [{end}s, {end}s]}}]"
        );
        holds(&on_nodes(1, &rest));
    }
}
