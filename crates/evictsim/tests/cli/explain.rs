use crate::support::Desk;

#[test]
fn each_incident_has_its_cause_named() {
    let cases = [
        ("345-seconds --workload web", "no heartbeat for 40s"),
        ("dead-flag --workload web", "by the API server's default"),
        (
            "controller-restart --workload web",
            "every timer restarts from zero",
        ),
        (
            "five-of-eight --workload web",
            "no NoExecute taint: 5 of 8 nodes unready in a zone of at most 50",
        ),
        (
            "stuck-statefulset --workload db",
            "stuck Terminating, since a dead node cannot confirm it",
        ),
        (
            "volume-wait --workload store",
            "forced off the old node after 6m",
        ),
        (
            "partition-evicts-healthy-pods --workload web",
            "its containers run on",
        ),
        ("edge-bare-pod --pod sensor", "nothing replaces it"),
        (
            "toleration-raised-too-late --workload db",
            "a running timer is never moved",
        ),
        (
            "budget-blocks-upgrade --node worker-0",
            "the disruption budget default/quorum (minAvailable: 3)",
        ),
        (
            "spot-reclaim --workload web",
            "the disruption budget default/web (minAvailable: 90%)",
        ),
        ("more-reserved --workload large", "3 Insufficient cpu"),
        (
            "shadowed-toleration --workload shadowed",
            "which comes first and shadows",
        ),
        (
            "auto-assignment-off --workload web",
            "auto assignment is off",
        ),
        (
            "dead-zone-spread --workload stranded",
            "nodeTaintsPolicy: Honor",
        ),
        (
            "preemption --workload batch",
            "has priority 1000, and preempts",
        ),
    ];
    for (question, cause) in cases {
        Desk::with(&[])
            .run(&format!("explain example:{question}"))
            .exits(0)
            .prints(cause);
    }
}

#[test]
fn an_unknown_subject_gets_a_suggestion() {
    Desk::with(&[])
        .run("explain example:zone-outage --node general-a-9")
        .exits(2)
        .says("did you mean");
}

#[test]
fn a_full_node_does_not_hide_a_lost_volume() {
    let scenario = "duration: 20m
nodePools: [{name: w, perZone: 2, allocatable: {cpu: 4, memory: 16Gi}}]
workloads: [{name: db, kind: StatefulSet, replicas: 2, volume: local, requests: {cpu: 3}}]
timeline: [{at: 1m, action: delete-node, nodes: [w-0]}]";
    Desk::with(&[("s.yaml", scenario)])
        .run("explain s.yaml --workload db")
        .prints("Pending on its volume");
}

#[test]
fn more_nodes_may_release_the_zone_brake() {
    let scenario = "duration: 30m
nodePools: [{name: w, perZone: 8, allocatable: {cpu: 4, memory: 16Gi}}]
workloads: [{name: web, replicas: 8, requests: {cpu: 100m}}]
timeline: [{at: 1m, action: crash, count: 5}]
expect: [{metric: recoverySeconds, max: 600}]";
    let desk = Desk::with(&[("s.yaml", scenario)]);
    desk.run("explain s.yaml --workload web")
        .prints("add nodes so that a smaller share is lost");
    desk.run("plan s.yaml --minimize nodePools.w.perZone=7..8 --seeds 1")
        .prints("A higher value may");
}
