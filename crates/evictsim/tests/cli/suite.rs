//! `evictsim test`.

use crate::support::{CRASH, Desk, SMALL};

const LONGER: &str = "--set controlPlane.flags.default-unreachable-toleration-seconds=360";

fn desk() -> Desk {
    Desk::with(&[
        (
            "all/checked.yaml",
            &format!("{SMALL}{CRASH}expect:\n  - {{event: pod-evicted, between: [399s, 416s]}}\n"),
        ),
        ("all/deep/idle.yaml", SMALL),
        (
            "all/manifest.yaml",
            "kind: Service\nmetadata: {name: web}\n",
        ),
    ])
}

#[test]
fn the_library_passes_and_a_longer_default_toleration_fails_it() {
    let desk = desk();
    desk.borrow("scenarios");
    let result = desk.json("test scenarios");
    assert!(
        result["passed"].as_u64().unwrap() >= 30 && result["failed"] == 0 && result["errors"] == 0,
        "{result}"
    );
    desk.run(&format!("test scenarios/incidents {LONGER}"))
        .exits(1)
        .prints("default-unreachable-toleration-seconds 360");
}

#[test]
fn manifests_are_passed_over_and_a_scenario_that_checks_nothing_is_skipped() {
    desk()
        .run("test all")
        .exits(0)
        .prints("1 passed, 0 failed, 1 skipped");
}

#[test]
fn a_failure_shows_its_line_what_was_wanted_what_was_got_and_why() {
    let output = desk()
        .run(&format!("test all --seeds 3 {LONGER}"))
        .exits(1)
        .prints("checked.yaml:6:5 (fails on 3 of 3 seeds");
    output
        .prints("wanted  pod-evicted")
        .prints("got     1 event at 7m")
        .prints("cause   Deployment/default/web waited");
}

#[test]
fn a_broken_scenario_is_an_error_not_a_manifest() {
    let desk = desk();
    desk.write("all/broken.yaml", "duration: 5m\nnodePools: [{name: w\n");
    desk.run("test all")
        .exits(2)
        .prints("ERROR")
        .says("broken.yaml:");
}

#[test]
fn a_baseline_shows_what_moved_and_the_first_event_that_differs() {
    let desk = desk();
    desk.run("test all --baseline b")
        .exits(1)
        .prints("--record");
    desk.run("test all --baseline b --record").exits(0);
    desk.run("test all --baseline b")
        .exits(0)
        .prints("2 passed");
    desk.run("test all/deep/idle.yaml --baseline b")
        .exits(0)
        .prints("1 passed");
    let slower = "test all --baseline b --set kubelet.podStartup=12s";
    desk.run(slower)
        .exits(1)
        .prints("podStartup was 10s, and is 12s")
        .prints("recoverySeconds moved from")
        .prints("pod-ready");
    desk.run(&format!("{slower} --tolerance 1%")).exits(0);
}

#[test]
fn scenarios_of_one_name_keep_their_own_baselines_however_they_are_named() {
    let crash = format!("{SMALL}{CRASH}");
    for order in [
        &["all"][..],
        &["all/s.yaml", "all/x/s.yaml"],
        &["all/x", "all"],
    ] {
        let desk = Desk::with(&[("all/s.yaml", SMALL), ("all/x/s.yaml", &crash)]);
        for path in order {
            desk.run(&format!("test {path} --baseline b --record"))
                .exits(0);
        }
        desk.run("test all/x --baseline b")
            .exits(0)
            .prints("1 passed");
        desk.write("all/x/s.yaml", crash.replace("1m", "19m"));
        desk.run("test all/x/s.yaml --baseline b --record").exits(0);
        desk.run("test all --baseline b")
            .exits(0)
            .prints("2 passed");
    }
}

#[test]
fn junit_has_each_status_and_keeps_names_as_text() {
    let desk = desk();
    desk.run(&format!(
        "test all --junit j.xml {LONGER} --set 'name=a<b&\"c'"
    ))
    .exits(1);
    let xml = desk.read("j.xml");
    assert!(
        ["<failure", "<skipped", "a&lt;b&amp;&quot;c"]
            .iter()
            .all(|part| xml.contains(part)),
        "{xml}"
    );
}

#[test]
fn recording_is_told_and_is_no_skip() {
    let desk = desk();
    let record = "test all --baseline b --record";
    desk.run(record)
        .exits(0)
        .prints("0 skipped; 2 baselines recorded");
    assert_eq!(desk.json(record)["recorded"], 2);
}

#[test]
fn a_baseline_whose_scenario_is_gone_is_named() {
    let desk = desk();
    desk.run("test all --baseline b --record").exits(0);
    assert_eq!(desk.run("test all/checked.yaml --baseline b").err, "");
    std::fs::rename(desk.path("all/deep/idle.yaml"), desk.path("all/new.yaml")).unwrap();
    desk.run("test all --baseline b")
        .exits(0)
        .says("b/deep/idle.json guards nothing: its scenario, all/deep/idle.yaml,");
}

#[test]
fn junit_makes_a_package_of_a_folder() {
    let desk = desk();
    desk.write("all/v1.2.yaml", SMALL);
    desk.run("test ./all --junit j.xml").exits(0);
    for class in ["all.checked", "all.deep.idle", "all.v1_2"] {
        assert!(
            desk.read("j.xml")
                .contains(&format!("classname=\"{class}\""))
        );
    }
}
