use crate::support::Desk;

#[test]
fn each_incident_has_its_cause_named() {
    let cases = [
        ("345-seconds --workload web", "no heartbeat for 40s"),
        ("dead-flag --workload web", "by the API server's default"),
        ("controller-restart --workload web", "every timer restarts from zero"),
        ("five-of-eight --workload web", "no NoExecute taint: 5 of 8 nodes unready in a zone of at most 50"),
        ("stuck-statefulset --workload db", "stuck Terminating, since a dead node cannot confirm it"),
        ("volume-wait --workload store", "forced off the old node after 6m"),
        ("partition-evicts-healthy-pods --workload web", "its containers run on"),
        ("edge-bare-pod --pod sensor", "nothing replaces it"),
        ("toleration-raised-too-late --workload db", "a running timer is never moved"),
        ("budget-blocks-upgrade --node worker-0", "the disruption budget default/quorum (minAvailable: 3)"),
        ("spot-reclaim --workload web", "the disruption budget default/web (minAvailable: 90%)"),
        ("more-reserved --workload large", "3 Insufficient cpu"),
        ("shadowed-toleration --workload shadowed", "which comes first and shadows"),
        ("auto-assignment-off --workload web", "auto assignment is off"),
        ("dead-zone-spread --workload stranded", "nodeTaintsPolicy: Honor"),
        ("preemption --workload batch", "has priority 1000, and preempts"),
    ];
    for (question, cause) in cases {
        Desk::with(&[]).run(&format!("explain example:{question}")).exits(0).prints(cause);
    }
}

#[test]
fn an_unknown_subject_gets_a_suggestion() {
    Desk::with(&[]).run("explain example:zone-outage --node general-a-9").exits(2).says("did you mean");
}
