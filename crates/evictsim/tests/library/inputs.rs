use evictsim::{Error, Input};

use crate::{FULL, POD, WEB, full, refused, write};

const NODE: &str = "{kind: Node, metadata: {name: n}, status: {allocatable: {cpu: 4, pods: 9}}}";

#[test]
fn a_cluster_comes_from_manifests_alone_or_beside_a_scenario() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        write(&folder, "n.yaml", NODE),
        write(&folder, "p.yaml", POD),
    ];
    let alone = Input::manifests(&files).check()?.inspect();
    assert_eq!(alone.nodes(), 1);
    assert_eq!(Vec::from_iter(alone.workloads()), ["Pod/default/new"]);
    let beside = Input::text(FULL)?.import(&files).check()?.inspect();
    assert_eq!(beside.nodes(), 4);
    assert!(beside.workloads().any(|id| id == WEB));
    refused(Input::manifests(["absent.yaml"]).check(), "absent.yaml");
    Ok(())
}

#[test]
fn changes_that_depend_on_each_other_are_checked_together() -> Result<(), Error> {
    refused(full().set("expect.0.workload", "api"), "`api`");
    let input = Input::text(FULL)?.set("expect.0.workload", "api");
    let outcome = input.set("workloads.web.name", "api").check()?.run(1)?;
    assert_eq!(
        outcome
            .workload("Deployment/default/api")?
            .metrics()
            .get("pendingAtEnd")?,
        2.0
    );
    Ok(())
}

#[test]
fn what_a_cluster_would_refuse_is_an_error_only_if_strict() -> Result<(), Error> {
    let outcome = Input::example("tutorial-forms")?.check()?.run(1)?;
    let strict = Input::example("tutorial-forms")?.strict(true).check();
    refused(strict, &outcome.warnings()[0]);
    Ok(())
}

#[test]
fn a_misspelt_example_gets_a_suggestion() {
    refused(Input::example("zone-outag"), "`zone-outage`");
}
