//! Records of outages: spot fleets, loops, resampling, and `evictsim trace`.

use serde_json::Value;

use crate::support::{Desk, assert_near, swept};

const SPOT: &str = "duration: 1h
nodePools: [{name: spot, perZone: 3, allocatable: {cpu: 4}}]
workloads: [{name: train, replicas: 3, requests: {cpu: 3}}]
failures: [{action: reclaim, trace: t}]
";
const LOG: &str = "0,add,m1\n0,add,m2\n0,add,m3\n600000,remove,m2\n1200000,add,m4\n\
    1800000,remove,m1\n1800000,remove,m4\n2400000,add,m5\n2700000,add,m6\n";
const TICKS: &str =
    r#"{"metadata": {"gap_seconds": 300}, "data": [3, 3, 2, 2, 3, 3, 1, 1, 2, 3, 3, 3]}"#;

/// Outages, the peak of nodes down, and the minutes that they were down in each hour.
fn outages(desk: &Desk, options: &str) -> [f64; 3] {
    let metrics = &desk.json(&format!("run s.yaml {options}"))["metrics"];
    let [count, peak, mean] = ["nodeOutages", "nodesDownPeak", "nodesDownMean"]
        .map(|name| metrics[name].as_f64().unwrap());
    [count, peak, (mean * 60.0).round()]
}

#[test]
fn a_spot_history_is_the_same_as_a_log_and_as_counts() {
    let in_minutes = "Name;Time (min);Event\r\nm2;10;Preempted\r\nm4;20;Launched\r\nm1;30;Preempted\r\n\
        m4;30;Preempted\r\nm5;40;Launched\r\nm6;45;Launched\r\nm3;0;Launched\r\n";
    let dated = "time,count\n2025-03-01 08:00,3\n2025-03-01 08:10,2\n2025-03-01 08:20,3\n\
        2025-03-01 08:30,1\n2025-03-01 08:40,2\n2025-03-01 08:45,3\n";
    for trace in [
        LOG,
        &format!("node,start,end\n{LOG}"),
        in_minutes,
        TICKS,
        dated,
        &format!("Spot report,,\n{}", dated.replace('\n', ",\n")),
    ] {
        let desk = Desk::with(&[("s.yaml", SPOT), ("t", trace)]);
        assert_eq!(outages(&desk, ""), [3.0, 2.0, 35.0], "{trace}");
        desk.run("run s.yaml --events -")
            .prints(r#"{"t":600.0,"event":"node-down""#);
        assert_eq!(desk.json("trace t")["outages"], 3);
    }
}

#[test]
fn a_spot_history_says_when_the_pool_is_of_another_size() {
    let desk = Desk::with(&[("s.yaml", SPOT), ("t", TICKS)]);
    assert_eq!(
        outages(&desk, "--set nodePools.spot.perZone=2"),
        [1.0, 1.0, 10.0]
    );
    desk.run("run s.yaml --set nodePools.spot.perZone=5")
        .says("never takes 2 nodes of 5");
    desk.run("run s.yaml --set 'nodePools.spot.autoscale={max: 3}'")
        .says("its losses and not its shortages");
}

#[test]
fn a_spot_history_that_cannot_be_read_names_its_cause() {
    let cases = [
        ("0,add,a\n60,remove,a\n", "could be seconds or milliseconds"),
        (
            "0,add,a\n600000,remove,a\n700000,remove,a\n",
            "t:3:3: `a` is removed twice",
        ),
        (
            "0,add,a\n0,add,b\n600000,reboot,a\n",
            "t:3:2: `reboot` is neither",
        ),
        ("time,count\n0,3\n60,2.5\n", "t:3:2: `2.5` is not a count"),
        ("time,count\n45292,3\n45292.5,2\n", "look like dates"),
        (r#"{"data": [1]}"#, "gap_seconds"),
        ("{\"metadata\":\n {", "t:2:"),
    ];
    for (trace, cause) in cases {
        Desk::with(&[("s.yaml", SPOT), ("t", trace)])
            .run("run s.yaml")
            .exits(2)
            .says(cause);
    }
}

#[test]
fn a_reclaimed_machines_successor_may_have_a_new_name() {
    let trace = "node,start,end\nm1,0,300\nm2,600,900\nm3,1200,1500\nm4,1800,2100\nm5,2400,2700\n";
    let desk = Desk::with(&[("s.yaml", SPOT), ("t", trace)]);
    assert_eq!(outages(&desk, ""), [5.0, 1.0, 25.0]);
    let looped = "--set duration=3h --set failures.0.replay=loop --set failures.0.covers=1h";
    assert_eq!(outages(&desk, looped), [15.0, 1.0, 25.0]);
    desk.run("run s.yaml --set failures.0.action=crash")
        .exits(2)
        .says("names 5 machines");
}

#[test]
fn failures_reach_a_pool_that_starts_empty() {
    let scenario = "duration: 1d
nodePools: [{name: spot, perZone: 0, allocatable: {cpu: 4}, autoscale: {min: 0, max: 10}}]
workloads: [{name: web, replicas: 4, requests: {cpu: 3}}]
failures: [{action: crash, trace: t}]";
    let desk = Desk::with(&[
        ("s.yaml", scenario),
        ("t", "node,start,end\nold-1,3600,4200\n"),
    ]);
    desk.run("run s.yaml --events -")
        .prints(r#"{"t":4200.0,"event":"node-up""#);
    desk.run("audit --scenario s.yaml")
        .exits(2)
        .says("`spot` starts empty");
    for (choice, nodes) in [
        ("percent: 100", 4.0),
        ("percent: 50", 2.0),
        ("count: 1", 1.0),
    ] {
        let failure =
            format!("{{action: crash, {choice}, between: {{exponential: 4h}}, for: 10s}}");
        let outages = swept(
            &desk,
            &format!("--seeds 80 --set 'failures.0={failure}'"),
            "nodeOutages_mean",
        );
        assert_near(outages, nodes * 6.0, 0.15);
    }
}

/// A year of a hundred machines under this failure, as its record would have it.
fn recorded(failure: &str) -> Desk {
    let pool = "nodePools: [{name: w, perZone: 100, allocatable: {cpu: 1}}]";
    let desk = Desk::with(&[(
        "s.yaml",
        &format!("duration: 365d\n{pool}\nfailures: [{{action: crash, {failure}}}]"),
    )]);
    let mut rows: Vec<[String; 3]> = Vec::new();
    for line in desk.run("run s.yaml --events -").out.lines() {
        let event: Value = line.parse().unwrap();
        let (node, at) = (
            event["node"].as_str().unwrap_or("").to_string(),
            event["t"].to_string(),
        );
        if event["event"] == "node-down" {
            rows.push([node, at, String::new()]);
        } else if event["event"] == "node-up" {
            rows.iter_mut().rfind(|row| row[0] == node).unwrap()[2] = at;
        }
    }
    let rows: String = rows.iter().map(|row| row.join(",") + "\n").collect();
    desk.write("t.csv", format!("node,start,end\n{rows}"));
    desk
}

const TRACE: &str = "trace t.csv --nodes 100 --covers 365d";
const UNEVEN: &str = "between: {weibull: {shape: 0.5, scale: 40d}}, for: {lognormal: {median: 1d, sigma: 1.2}}, steady: true";

#[test]
fn the_fit_finds_the_shapes_again_and_keeps_the_rate_and_the_nodes_down() {
    let desk = recorded(UNEVEN);
    let trace = desk.json(TRACE);
    let figure = |pointer| trace.pointer(pointer).and_then(Value::as_f64).unwrap();
    assert!(figure("/nodesThatFailed") < 90.0);
    assert_near(figure("/failure/between/weibull/shape"), 0.5, 0.15);
    assert_near(figure("/failure/for/lognormal/sigma"), 1.2, 0.15);
    assert_near(
        figure("/nodesExpectedToFail"),
        figure("/nodesThatFailed"),
        0.12,
    );
    assert_eq!(
        (&trace["for"]["quality"], &trace["together"]["comeTogether"]),
        (&"good".into(), &false.into())
    );

    let fitted = format!("--seeds 20 --set 'failures.0={}'", trace["failure"]);
    assert_near(
        swept(&desk, &fitted, "nodeOutages_mean"),
        figure("/outages"),
        0.06,
    );
    assert_near(
        swept(&desk, &fitted, "nodesDownMean_mean"),
        figure("/nodesDownMean"),
        0.08,
    );
}

#[test]
fn the_entries_that_are_printed_can_be_pasted() {
    let desk = recorded("between: {exponential: 60d}, for: 2h");
    let text = desk
        .run(&format!("{TRACE} --out r"))
        .prints("between: {exponential: ")
        .prints("for: 2h")
        .out;
    let entries: Vec<_> = text
        .lines()
        .filter_map(|line| line.strip_prefix("  - {name"))
        .collect();
    assert_eq!(entries.len(), 2);
    for entry in entries {
        assert_eq!(
            desk.run(&format!("run s.yaml --set 'failures.0={{name{entry}'"))
                .exits(0)
                .err,
            ""
        );
    }
    desk.run("report r").exits(0).prints("trace-between.svg");
    desk.run("trace t.csv").says("--nodes");
    desk.run("trace t.csv --nodes 5")
        .exits(2)
        .says("more than the fleet");
}

#[test]
fn resampling_keeps_the_rate_of_each_node_and_what_failed_together() {
    let desk = recorded(
        "between: {exponential: 200d}, for: 6h, burst: {chance: 0.2, size: 10, within: 1m}",
    );
    let trace = desk.json(TRACE);
    assert_eq!(trace["together"]["comeTogether"], true);
    let resampled = |nodes: u32, days: u32, figure| {
        let sizes = format!("--set nodePools.w.perZone={nodes} --set duration={days}d");
        swept(
            &desk,
            &format!("--seeds 12 {sizes} --set 'failures.0={}'", trace["replay"]),
            figure,
        )
    };
    let rate = trace["outages"].as_f64().unwrap() / 100.0 / 365.0;
    for (nodes, days) in [(100, 365), (250, 150), (30, 1000)] {
        assert_near(
            resampled(nodes, days, "nodeOutages_mean"),
            rate * f64::from(nodes * days),
            0.1,
        );
    }
    assert!(resampled(100, 365, "nodesDownPeak_min") >= 10.0);
    assert!(resampled(100, 365, "nodeOutages_min") < resampled(100, 365, "nodeOutages_max"));
}

#[test]
fn a_resampled_spot_fleet_is_down_as_much_as_its_record() {
    let desk = Desk::with(&[("s.yaml", SPOT), ("t", TICKS)]);
    let options = "--seeds 10 --set duration=4d --set failures.0.replay=resample";
    assert_near(
        swept(&desk, options, "nodesDownMean_mean"),
        35.0 / 60.0,
        0.06,
    );
}

#[test]
fn a_mean_stays_undecided_until_the_runs_could_have_met_a_records_worst_day() {
    let desk = Desk::with(&[
        (
            "s.yaml",
            "duration: 1d
warmUp: 0
nodePools: [{name: w, perZone: 1, allocatable: {cpu: 4}}]
failures: [{action: crash, trace: t, replay: resample, fleet: 1, covers: 365d}]
expect: [{metric: nodesDownMean, max: 0.001, over: mean}]",
        ),
        ("t", "node,start,end\na,100d,102d\n"),
    ]);
    desk.run("plan s.yaml --minimize nodePools.w.perZone=1..1 --seeds 20")
        .exits(1)
        .prints("1 is undecided")
        .says("the worst moment of");
}
