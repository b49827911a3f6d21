//! Each component's rules, as data: a few lines of scenario, and the timeline expected.
//!
//! There is a text file for each component. Its first lines are scenario keys that all its cases
//! have, unless they give their own. Each case then reads:
//!
//! ```text
//! == what the rule is
//! timeline: [{at: 1m, action: crash, nodes: [n-0]}]
//! --
//! 100..116   taint-added taint=unreachable:NoExecute
//! +300       2x pod-evicted workload=web
//! never      pod-removed
//! ```
//!
//! A line gives a time or a range in seconds, which with `+` counts from the first event of the
//! line above; how many events, if not one; and what they are. A field may be given by its part
//! after the last `/`. Every event that some line describes must be accounted for, on every seed.
//! Nothing takes time unless a case gives `delays`, so that its moments are those of the rules.

mod timeline;

use std::fs;
use std::path::{Path, PathBuf};

use evictsim_checks::{Invariants, scenario_from};
use evictsim_engine::Simulation;
use evictsim_model::Delays;
use evictsim_study::{Event, Log};
use rayon::prelude::*;

use self::timeline::Timeline;

const SEEDS: u64 = 20;

struct Case {
    title: String,
    scenario: String,
    expected: Timeline,
}

fn in_this_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The names in the engine's list, so that a new component cannot be without cases.
fn components() -> Vec<String> {
    let source = in_this_crate("../engine/src/simulation/components.rs");
    let source = fs::read_to_string(source).unwrap();
    let (_, list) = source.split_once("\ncomponents! {").unwrap();
    let entries = list.lines().filter_map(|line| line.split_once(": "));
    entries.map(|(name, _)| name.trim().into()).collect()
}

fn cases_of(component: &str) -> Vec<Case> {
    let path = in_this_crate(&format!("tests/components/{component}.txt"));
    let text = fs::read_to_string(&path).unwrap_or_else(|_| panic!("{component} has no cases"));
    let mut parts = text.split("\n== ");
    let common = parts.next().unwrap();
    parts.map(|part| case(component, common, part)).collect()
}

fn case(component: &str, common: &str, text: &str) -> Case {
    let (title, rest) = text.split_once('\n').unwrap();
    let (own, expected) = rest.split_once("--\n").expect(title);
    let mut scenario = own.to_string();
    for line in common.lines().filter(|line| !line.starts_with('#')) {
        if let Some((key, _)) = line.split_once(':')
            && !own.lines().any(|own| own.starts_with(&format!("{key}:")))
        {
            scenario += &format!("{line}\n");
        }
    }
    Case {
        title: format!("{component}: {title}"),
        scenario,
        expected: Timeline::parse(expected),
    }
}

fn events_of(text: &str, seed: u64) -> Vec<Event> {
    let mut events = Vec::new();
    let log = Log::new(|event| events.push(event.clone()));
    let mut scenario = scenario_from(text);
    if !text.contains("delays:") {
        scenario.control_plane.delays = Delays::NONE;
    }
    let mut observers = (log, Invariants::default());
    let ending = Simulation::new(&scenario, seed).run(&mut observers);
    ending.unwrap_or_else(|note| panic!("{note}\n{text}"));
    drop(observers);
    events
}

fn first_failure(case: &Case) -> Option<String> {
    (1..=SEEDS).find_map(|seed| {
        let departure = case
            .expected
            .check(&events_of(&case.scenario, seed))
            .err()?;
        Some(format!("{}\n  on seed {seed}, {departure}", case.title))
    })
}

#[test]
fn every_component_keeps_its_rules() {
    let mut cases = Vec::new();
    for component in components() {
        let own = cases_of(&component);
        assert!(!own.is_empty(), "{component} has no cases");
        cases.extend(own);
    }
    let failures: Vec<_> = cases.par_iter().filter_map(first_failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_timeline_that_is_wrong_in_any_way_fails() {
    let events = events_of(
        "duration: 5m
nodePools: [{name: n, perZone: 2, allocatable: {cpu: 1}}]
timeline: [{at: 1m, action: crash, for: 30s}]",
        1,
    );
    let holds = |timeline| Timeline::parse(timeline).check(&events).is_ok();
    assert!(holds("60 2x node-down\n+30 2x node-up\nnever node-added"));
    assert!(!holds("61..70 2x node-down"), "late");
    assert!(!holds("60 node-down"), "too few");
    assert!(!holds("60 3x node-down"), "too many");
    assert!(!holds("60 2x node-down\n+60 2x node-up"), "a wrong gap");
    assert!(!holds("60 node-down node=n-7"), "another node");
    assert!(!holds("never node-up"), "it happens");
}
