//! Bad input gets exit status 2 and a message that names the place and the cause.

use crate::support::{CRASH, Desk, SMALL};

#[track_caller]
fn refused(scenario: &str, message: &str) {
    Desk::with(&[("s.yaml", scenario)])
        .run("run s.yaml")
        .exits(2)
        .says(message);
}

#[test]
fn all_the_mistakes_come_in_one_go_each_with_its_place() {
    let scenario = "duration: 5x\nnodePools:\n  - {name: w, perZone: 2, alocatable: {cpu: 1}}\n\
        timeline:\n  - {at: 1m, action: crush}\n  - {at: 1m, action: crash, pool: v}\n";
    let output = Desk::with(&[("s.yaml", scenario)])
        .run("run s.yaml")
        .exits(2);
    output
        .says("s.yaml:1:11: `5x` is not a valid duration")
        .says("did you mean `allocatable`")
        .says("s.yaml:5:22")
        .says("did you mean `crash`")
        .says("s.yaml:6:35");
}

#[test]
fn actions_are_checked() {
    for (step, message) in [
        ("action: delete-node, for: 1m", "cannot be undone"),
        ("action: crash, nodes: [w-7]", "no node called w-7"),
        ("action: crash, count: 4", "only 3 match"),
        ("action: crash, selector: {a: b}", "matches no node"),
        ("action: crash, zone: ", "`zone` has no value"),
        ("action: taint", "needs `taint`"),
        (
            "action: scale, workload: api, replicas: 1",
            "no workload `api`",
        ),
    ] {
        refused(&format!("{SMALL}timeline: [{{at: 1m, {step}}}]"), message);
    }
}

#[test]
fn expectations_that_could_check_nothing_are_refused() {
    for (expectation, message) in [
        ("metric: uptime", "checks nothing"),
        ("metric: uptime, min: 99.9", "a share from 0 to 1"),
        (
            "event: pod-evicted, taint: \"a:NoExecute\", never: true",
            "has no `taint`",
        ),
        ("pods: pending, after: 1d, max: 0", "would check nothing"),
    ] {
        refused(&format!("{SMALL}expect: [{{{expectation}}}]"), message);
    }
}

#[test]
fn each_limit_is_named() {
    refused(
        &SMALL.replace("perZone: 3", "perZone: 150000, zones: [a, b]"),
        "limit of 200,000 nodes",
    );
    refused(
        &SMALL.replace("replicas: 3", "replicas: 3000000, count: 2"),
        "limit of 5,000,000 pods",
    );
    refused(&SMALL.replace("20m", "99999d"), "limit");
    refused(
        &format!("{SMALL}objects: {}", "[".repeat(500)),
        "nested deeper than the limit",
    );
    let aliases: String = (1..12)
        .map(|level| {
            format!(
                "  - &a{level} [{}]\n",
                vec![format!("*a{}", level - 1); 9].join(", ")
            )
        })
        .collect();
    refused(
        &format!("{SMALL}objects:\n  - &a0 x\n{aliases}"),
        "aliases expand past the limit",
    );
    refused(
        &format!("{SMALL}failures: [{{action: crash, between: 0s, for: 0s}}]"),
        "no time between",
    );
    refused(
        &format!(
            "{}failures: [{{action: crash, between: 1s, for: 1s}}]",
            SMALL.replace("20m", "3650d")
        ),
        "limit of 1,000,000,000 events",
    );
    Desk::with(&[("s.yaml", SMALL)])
        .run("sweep s.yaml --vary name=1..2000 --vary description=1..2000 --out r")
        .exits(2)
        .says("sweep cells");
}

#[test]
fn a_later_version_of_the_format_is_refused() {
    refused(&format!("version: 2\n{SMALL}"), "upgrade evictsim");
}

fn summary_of(scenario: &str) -> String {
    let desk = Desk::with(&[("s.yaml", scenario)]);
    desk.run("run s.yaml").exits(0).out
}

#[test]
fn a_scenario_as_people_save_it_reads_like_a_clean_one() {
    let clean = format!("{SMALL}{CRASH}");
    for text in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        format!("---\n{clean}...\n"),
        clean.replace(": ", ":\u{a0}"),
    ] {
        assert_eq!(summary_of(&text), summary_of(&clean));
    }
}
