use serde_json::{Value, json};

use crate::support::{Desk, Output, column};

/// Sixty pods of one CPU on nodes of four take fifteen nodes, so two zones need eight each.
const ZONE_LOSS: &str = "duration: 1h
nodePools: [{name: w, zones: [a, b, c], perZone: 1, allocatable: {cpu: 4}, price: 1}]
workloads: [{name: web, replicas: 60, requests: {cpu: 1}}]
timeline: [{at: 1m, action: crash, zone: a}]
expect: [{metric: recoverySeconds, max: 20m}]
";

fn desk() -> Desk {
    Desk::with(&[("s.yaml", ZONE_LOSS)])
}

#[test]
fn a_zone_loss_plan_gives_the_count_worked_out_by_hand_with_its_evidence() {
    for range in ["1..12", "0..500"] {
        let output = desk()
            .run(&format!(
                "plan s.yaml --minimize nodePools.w.perZone={range} --seeds 5"
            ))
            .exits(0);
        output
            .prints("perZone = 8 is the least")
            .prints("At 7, 0 of 5 pass")
            .prints("Insufficient cpu")
            .prints("It costs 24");
    }
}

#[test]
fn it_says_when_capacity_cannot_help_and_when_the_range_is_too_small() {
    desk()
        .run(
            "plan s.yaml --minimize nodePools.w.perZone=8..12 --set workloads.web.kind=StatefulSet",
        )
        .exits(1)
        .prints("More capacity cannot help");
    desk()
        .run("plan s.yaml --minimize nodePools.w.perZone=1..5")
        .exits(1)
        .prints("A higher value may");
}

#[test]
fn it_says_when_the_seeds_are_too_few() {
    desk()
        .run("plan s.yaml --minimize nodePools.w.perZone=7..9 --seeds 20 --share 95%")
        .exits(1)
        .prints("at least 59");
    assert_eq!(
        desk().json(
            "plan s.yaml --minimize nodePools.w.perZone=7..9 --seeds 59 \
            --share 95%"
        )["minimum"],
        8
    );
}

#[test]
fn it_says_when_more_was_not_better() {
    desk()
        .run(
            "plan s.yaml --minimize nodePools.w.perZone=1..12 \
            --set 'expect.1={metric: cost, max: 25}'",
        )
        .exits(0)
        .says("more was not always better");
}

fn capped(metric: &str, max: u32) -> Output {
    let cap = format!("expect.1={{metric: {metric}, max: {max}}}");
    desk().run(&format!(
        "plan s.yaml --minimize nodePools.w.perZone=2..30 --set '{cap}'"
    ))
}

#[test]
fn a_cap_on_spending_steers_the_search_downwards() {
    for metric in ["cost", "nodeHours"] {
        capped(metric, 25)
            .exits(0)
            .prints("perZone = 8 is the least");
        capped(metric, 22)
            .exits(1)
            .prints("from 8 up")
            .prints("raise the cap");
    }
}

/// One run in 16 or so finds two of four nodes down together.
const CLOSE: &str = "duration: 1d
nodePools: [{name: w, perZone: 4, allocatable: {cpu: 4}}]
workloads: [{name: web, replicas: 3, requests: {cpu: 3}}]
failures: [{name: hardware, action: crash, between: {exponential: 5d}, for: 2h}]
expect: [{metric: recoverySeconds, max: 15m}]
";

fn of_each_trial(plan: &Value, field: &str) -> Vec<Value> {
    let trials = plan["trials"].as_array().unwrap().iter();
    trials.map(|trial| trial[field].clone()).collect()
}

#[test]
fn a_value_that_the_seeds_cannot_decide_is_not_called_a_failure() {
    let desk = Desk::with(&[("s.yaml", CLOSE)]);
    let command = "plan s.yaml --minimize nodePools.w.perZone=3..6 --seeds 30 --share 90%";
    desk.run(command)
        .exits(0)
        .prints("4 is undecided")
        .prints("seeds would tell");
    let plan = desk.json(command);
    assert_eq!(
        of_each_trial(&plan, "verdict"),
        ["fail", "undecided", "pass", "pass"]
    );
    assert_eq!(plan["undecided"], json!([{"nodePools.w.perZone": 4}]));
}

#[test]
fn more_seeds_go_only_where_the_answer_is_close() {
    let plan = Desk::with(&[("s.yaml", CLOSE)])
        .json("plan s.yaml --minimize nodePools.w.perZone=3..6 --max-seeds 5000 --share 90%");
    assert_eq!(plan["minimum"], 4);
    let seeds: Vec<_> = of_each_trial(&plan, "seeds")
        .iter()
        .map(|own| own.as_u64().unwrap())
        .collect();
    assert!(
        seeds[0] <= 40 && seeds[1] > seeds[2] && seeds[2] < 200,
        "{seeds:?}"
    );
}

#[test]
fn a_goal_on_the_mean_holds_of_the_mean_and_not_of_each_run() {
    let desk = Desk::with(&[("s.yaml", CLOSE)]);
    let goal = |max| {
        format!("--seeds 100 --set 'expect.0={{metric: nodeOutages, max: {max}, over: mean}}'")
    };
    // The mean is 4 / 5.08.
    desk.run(&format!("test s.yaml {}", goal(1.3))).exits(0);
    desk.run(&format!("test s.yaml {}", goal(0.4)))
        .exits(1)
        .prints("a mean of 0.");
    desk.run(&format!(
        "test s.yaml {} --set expect.0.over=each",
        goal(1.3)
    ))
    .exits(1);
    desk.run(&format!(
        "sweep s.yaml {} --vary nodePools.w.perZone=4,12 --out r",
        goal(1.3)
    ))
    .prints("1 of 2 cells met the expectations on average");
    assert_eq!(
        column(&desk.read("r/summary.csv"), "meansMet"),
        ["true", "false"]
    );
    let plan = desk.json(&format!(
        "plan s.yaml --maximize nodePools.w.perZone=4..12:4 {}",
        goal(1.6)
    ));
    assert_eq!(
        of_each_trial(&plan, "verdict"),
        ["pass", "undecided", "fail"]
    );
}

#[test]
fn a_mean_does_not_pass_on_seeds_that_never_saw_the_failure() {
    Desk::with(&[("s.yaml", CLOSE)])
        .run(
            "plan s.yaml --minimize nodePools.w.perZone=3..3 --seeds 20 \
             --set failures.0.between.exponential=5000d \
             --set 'expect.0={metric: uptime, min: 99.99999%, over: mean}'",
        )
        .exits(1)
        .prints("3 is undecided")
        .says("too seldom");
}

#[test]
fn a_test_can_ask_for_a_share_of_runs() {
    let desk = Desk::with(&[("s.yaml", CLOSE)]);
    desk.run("test s.yaml --seeds 100").exits(1);
    desk.run("test s.yaml --seeds 100 --share 80%").exits(0);
    desk.run("test s.yaml --seeds 30 --share 90%")
        .exits(1)
        .prints("it is undecided");
    let hopeless = desk.json("test s.yaml --seeds 30 --share 90% --set nodePools.w.perZone=3");
    assert_eq!(hopeless["scenarios"][0]["verdict"], "fail");
    desk.run("test s.yaml --seeds 5 --share 90% --set nodePools.w.perZone=9")
        .exits(1)
        .prints("5 of 5 seeds pass");
}

#[test]
fn the_most_that_fits_is_what_the_zones_that_are_left_hold() {
    for range in ["50..70", "1..5000"] {
        let plan = desk().json(&format!(
            "plan s.yaml --set nodePools.w.perZone=8 --maximize workloads.web.replicas={range}"
        ));
        assert_eq!(
            (&plan["maximum"], &plan["minimum"]),
            (&json!(64), &Value::Null)
        );
    }
    desk()
        .run("plan s.yaml --maximize workloads.web.replicas=50..70")
        .exits(1)
        .prints("even at the low end");
}

#[test]
fn growth_is_borne_until_demand_passes_the_capacity() {
    let desk = Desk::with(&[(
        "s.yaml",
        "duration: 1d
nodePools: [{name: w, perZone: 3, allocatable: {cpu: 4}}]
workloads: [{name: web, replicas: 10, load: {cpu: 4, capacity: 1, growth: 100%}}]
expect: [{metric: overloadSeconds, max: 0}]",
    )]);
    assert_eq!(
        desk.json("plan s.yaml --maximize loadFactor=1..4:0.1")["maximum"],
        2.5
    );
    // It doubles in a year, so it passes 10 after 482 days.
    assert_eq!(
        desk.json("plan s.yaml --maximize duration=30d..720d:30d")["maximum"],
        "480d"
    );
}

#[test]
fn a_mean_of_runs_that_are_all_alike_claims_no_confidence() {
    let scenario = "duration: 10m
nodePools: [{name: w, perZone: 1, allocatable: {cpu: 4}}]
workloads: [{name: web}]
expect: [{metric: uptime, min: 99.999%, over: mean}]";
    let desk = Desk::with(&[("s.yaml", scenario)]);
    desk.run("plan s.yaml --minimize nodePools.w.perZone=1..1 --seeds 20")
        .prints("meets the expectations on all 20 seeds.")
        .says("vary too little");
    desk.run("test s.yaml --seeds 20 --share 95%")
        .exits(0)
        .says("vary too little");
}
