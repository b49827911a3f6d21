use std::time::Duration;

use evictsim::{AuditOptions, Error, FailOn, Fate, Input, PlanOptions, Scenario, Subject};

use crate::{NODES, POD, WEB, full, refused, write};

#[test]
fn an_audit_leaves_out_the_timeline_and_loses_each_node() -> Result<(), Error> {
    let scenario = full().set(NODES, 4)?;
    let audit = scenario.audit(&AuditOptions::default().fail_on(FailOn::StaysShort))?;
    assert_eq!(audit.losses().count(), 4);
    for loss in audit.losses() {
        // With the timeline's crash too, the pods would not fit.
        assert_eq!(loss.metrics().get("pendingAtEnd")?, 0.0, "{}", loss.name());
        assert!(loss.casualties().all(|own| own.fate() == Fate::Recovers));
        assert!(!loss.is_harmful());
    }
    assert!(audit.passed());
    Ok(())
}

#[test]
fn an_audit_tells_who_is_hurt_and_why() -> Result<(), Error> {
    let audit = full().audit(&AuditOptions::default().fail_on(FailOn::GoesDark))?;
    let casualty = audit.losses().next().unwrap().casualties().next().unwrap();
    assert_eq!(casualty.id(), WEB);
    assert_eq!(casualty.fate(), Fate::StaysShort);
    assert_eq!(casualty.metrics().get("recoverySeconds")?, f64::INFINITY);
    let cause = casualty.causes().next().unwrap();
    assert_eq!(cause.subject(), WEB);
    assert_eq!(cause.kind(), "pending");
    assert_eq!(cause.severity(), "major");
    assert!(cause.problem().contains("cpu"), "{}", cause.problem());
    assert!(audit.passed());

    let gated = full().audit(&AuditOptions::default().fail_on(FailOn::StaysShort))?;
    assert_eq!(gated.offenders(), ["node/w-0", "node/w-1", "node/w-2"]);
    refused(full().audit(&AuditOptions::default().lose("rack")), "rack");
    Ok(())
}

#[test]
fn an_audit_is_gated_by_downtime_and_by_hazards() -> Result<(), Error> {
    // The only pod is evicted five minutes after its node's loss is noticed.
    let lonely = full().set("workloads.web.replicas", 1)?;
    for (minutes, passes) in [(5, false), (10, true)] {
        let most = Duration::from_secs(60 * minutes);
        let audit = lonely.audit(&AuditOptions::default().max_downtime(most))?;
        assert_eq!(audit.passed(), passes, "{minutes}m");
    }
    let guarded = lonely.set("workloads.web.disruptionBudget", "{maxUnavailable: 0}")?;
    let audit = guarded.audit(&AuditOptions::default().fail_on(FailOn::Hazard))?;
    assert!(!audit.passed());
    assert_eq!(
        audit.offenders(),
        Vec::from_iter(audit.hazards().map(|own| own.subject()))
    );
    Ok(())
}

#[test]
fn a_plan_gives_the_least_value_and_what_holds_back_the_one_below() -> Result<(), Error> {
    let plan = full().plan(&PlanOptions::minimize(NODES, 1..=8).seeds(3))?;
    assert_eq!(plan.minimum(), Some(4));
    let limit = plan.limits().next().unwrap();
    assert_eq!(limit.subject(), format!("{NODES}=3"));
    assert_eq!(limit.kind(), "goal-missed");
    let hopeless = full().plan(&PlanOptions::minimize(NODES, 1..=3))?;
    assert_eq!(hopeless.minimum(), None);
    Ok(())
}

#[test]
fn a_share_needs_enough_seeds() -> Result<(), Error> {
    // 0.5^4 is above 5%, and 0.5^5 below.
    let half = PlanOptions::minimize(NODES, 3..=5).share(0.5, 0.95);
    assert_eq!(full().plan(&half.clone().seeds(4))?.minimum(), None);
    assert_eq!(full().plan(&half.seeds(5))?.minimum(), Some(4));
    Ok(())
}

#[test]
fn a_plan_that_makes_no_sense_is_refused() -> Result<(), Error> {
    let sound = PlanOptions::minimize(NODES, 1..=5);
    let backwards = std::ops::RangeInclusive::new(5, 1);
    for (options, words) in [
        (PlanOptions::minimize(NODES, backwards), "is empty"),
        (PlanOptions::minimize("nodePools.x.size", 1..=5), "`x`"),
        (sound.clone().seeds(0), "at least one seed"),
        (sound.clone().seeds(u64::MAX), "past the limit"),
        (sound.clone().share(95.0, 0.95), "below 1"),
        (sound.clone().share(0.9, f64::NAN), "below 1"),
    ] {
        refused(full().plan(&options), words);
    }
    refused(full().set("expect", "[]")?.plan(&sound), "expects nothing");
    Ok(())
}

#[test]
fn an_explanation_tells_of_the_events_that_the_run_logged() -> Result<(), Error> {
    let scenario = full();
    let mut evicted = None;
    let outcome = scenario.run_observed(1, |event| {
        if event.kind() == "pod-evicted" {
            evicted = Some((event.field("pod").unwrap().to_string(), event.seconds()));
        }
    })?;
    let (pod, seconds) = evicted.unwrap();
    let explanation = scenario.explain(1, Subject::Pod(&pod))?;
    let mut steps = explanation.stories().flat_map(|story| story.steps());
    assert!(steps.any(|step| (step.seconds() - seconds).abs() < 1e-3));

    let explanation = scenario.explain(1, Subject::Workload("web"))?;
    let cause = outcome.workload(WEB)?.causes().next().unwrap();
    assert_eq!(cause.kind(), "pending");
    assert!(explanation.causes().any(|own| own.fix() == cause.fix()));

    assert!(
        scenario
            .explain(1, Subject::Node("w-0"))?
            .headline()
            .contains("w-0")
    );
    refused(scenario.explain(1, Subject::Workload("wbe")), "no workload");
    Ok(())
}

#[test]
fn a_pod_fits_only_where_there_is_room() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let scenario = Scenario::parse(
        "
        duration: 1m
        nodePools:
          - {name: small, perZone: 1, allocatable: {cpu: 2, memory: 8Gi}}
          - {name: large, perZone: 1, allocatable: {cpu: 4, memory: 8Gi}}
        ",
    )?;
    let fit = scenario.fit(write(&folder, "pod.yaml", POD))?;
    assert_eq!(fit.nodes().count(), 2);
    for node in fit.nodes() {
        assert_eq!(node.pod(), "default/new");
        assert_eq!(node.is_feasible(), node.node() == "large-0");
        assert_eq!(node.is_feasible(), node.reasons().is_empty());
    }
    let no_pod = write(
        &folder,
        "other.yaml",
        "{kind: ConfigMap, metadata: {name: c}}",
    );
    refused(scenario.fit(no_pod), "has no pod");
    Ok(())
}

#[test]
fn only_the_host_that_matches_is_assigned() -> Result<(), Error> {
    let hosts = Input::example("four-hosts")?.check()?.hosts(1)?;
    assert_eq!(hosts.assigned_to("default"), ["host-c"]);
    assert_eq!(hosts.shortfall(), 2);
    Ok(())
}

#[test]
fn an_audit_judges_a_change_and_tries_fixes() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let patch = folder.path().join("one.yaml");
    let text = "kind: Deployment\nmetadata: {name: web}\nspec: {replicas: 1}";
    std::fs::write(&patch, text).unwrap();
    let options = AuditOptions::default().fail_on(FailOn::GoesDark);
    let audit = full().audit(&options.patch(patch))?;
    let change = audit.changes().next().unwrap();
    assert!(change.is_worse() && change.workload() == WEB);
    assert_eq!(audit.offenders(), [WEB]);
    let fix = audit.fixes().next().unwrap();
    assert!(fix.title().contains("Run 2 replicas"), "{}", fix.title());
    assert_eq!(fix.workloads(), [WEB]);
    Ok(())
}
