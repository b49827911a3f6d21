use crate::support::{Desk, Output};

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
