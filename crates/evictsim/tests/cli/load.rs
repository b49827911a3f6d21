//! Demand, profiles and pod autoscalers, from scenarios and from dumps.

use serde_json::{Value, json};

use crate::dumps::{controller, desk_with, pod};
use crate::support::{CRASH, Desk, SMALL, column, holds};

/// `web` can serve 3 cores, and its profile is `p.csv`.
fn profiled(keys: &str, csv: &str) -> Desk {
    let edits =
        format!("edits: {{workloads: {{web: {{load: {{profile: p.csv, capacity: 1, {keys}}}}}}}}}");
    Desk::with(&[("s.yaml", &format!("{SMALL}{edits}")), ("p.csv", csv)])
}

fn metric(desk: &Desk, options: &str, name: &str) -> f64 {
    let result = desk.json(&format!("run s.yaml {options}"));
    result["metrics"][name].as_f64().unwrap()
}

/// Four pods that request a core and are limited to one, two on each node.
fn web() -> Vec<Value> {
    let limits = json!({"cpu": "1"});
    let mut deployment = controller("Deployment", "web", 4);
    let template = &mut deployment["spec"]["template"];
    template["spec"]["containers"][0]["resources"]["limits"] = limits.clone();
    let pods = ["a", "a", "b", "b"].into_iter().zip(1..).map(|(node, n)| {
        let mut own = pod(&format!("web-x-{n}"), "ReplicaSet/web-x", node);
        own["spec"]["containers"][0]["resources"]["limits"] = limits.clone();
        own
    });
    pods.chain([deployment]).collect()
}

fn autoscaler(version: &str, mut spec: Value, status: Value) -> Value {
    spec["scaleTargetRef"] = json!({"kind": "Deployment", "name": "web"});
    spec["maxReplicas"] = 8.into();
    json!({"apiVersion": format!("autoscaling/{version}"), "kind": "HorizontalPodAutoscaler",
           "metadata": {"name": "web"}, "spec": spec, "status": status})
}

fn at_seventy_percent() -> Value {
    let spec = json!({"targetCPUUtilizationPercentage": 70});
    let status = json!({"currentReplicas": 4, "currentCPUUtilizationPercentage": 70});
    autoscaler("v1", spec, status)
}

fn dump_with(more: impl IntoIterator<Item = Value>) -> Desk {
    desk_with(web().into_iter().chain(more))
}

#[test]
fn what_is_served_is_the_lesser_of_demand_and_capacity() {
    let steps = "timeline: [{at: 5m, action: load, workload: web, cpu: 6, for: 5m}]
edits: {workloads: {web: {load: {cpu: 2, capacity: 1}}}}";
    let desk = Desk::with(&[("s.yaml", &format!("{SMALL}{steps}"))]);
    assert_eq!(metric(&desk, "", "servedShare"), 45.0 / 60.0);
    assert_eq!(metric(&desk, "", "overloadSeconds"), 300.0);
    desk.run("run s.yaml")
        .prints("Deployment/default/web was overloaded for 5m");
}

#[test]
fn with_no_load_its_metrics_are_absent_and_never_a_pass() {
    let desk = Desk::with(&[("s.yaml", &format!("{SMALL}{CRASH}"))]);
    assert_eq!(desk.json("run s.yaml")["metrics"].get("servedShare"), None);
    let sweep = desk.run("sweep s.yaml --seeds 2 --out o").exits(0);
    assert!(!sweep.out.contains("overload"), "{}", sweep.out);
    assert_eq!(column(&desk.read("o/runs.csv"), "servedShare"), ["", ""]);
    desk.run("report o").exits(0);
    let expecting = desk.run("run s.yaml --set 'expect=[{metric: servedShare, min: 0.5}]'");
    assert_ne!(expecting.status, Some(0));
    desk.run("run s.yaml --set loadFactor=2")
        .exits(2)
        .says("no workload has a load");
}

#[test]
fn every_export_of_a_profile_reads_the_same() {
    for csv in [
        "time,cpu\n0,2\n600,6\n900,2\n",
        "\u{feff}\"Time\",\"sum(rate(x[5m]))\"\r\n2026-03-02 10:00:00,2\r\n\
         2026-03-02 10:10:00,6\r\n2026-03-02 10:15:00,2\r\n",
        "sep=;\nTime;web\n1772445600000;2,0\n1772446200000;6,0\n1772446500000;2,0\n",
        "1772446500,2000m\n1772446200,6000m\n1772445600,2000m\n",
        "timestamp\tjob\tvalue\n0\tweb\t2\n300\tweb\tNaN\n600\tweb\t6\n900\tweb\t2\n",
    ] {
        let desk = profiled("", csv);
        assert_eq!(metric(&desk, "", "servedShare"), 0.75, "{csv}");
    }
}

#[test]
fn a_profile_that_could_be_misread_is_refused_with_its_line() {
    for (csv, said) in [
        ("time,a,b\n0,1,2\n60,1,2\n", "could each be the demand"),
        ("time,cpu\n0,1\n60,1\n60,2\n", "p.csv:4:1: this row has"),
        ("time,cpu\n0,1\n60,1.2 K\n", "`1.2 K` is not a demand"),
        ("time,cpu\n0,1\n60,-1\n", "`-1` is not a demand"),
        ("time,pod,value\n0,a,1\n1,b,1\n", "several series"),
        ("time,cpu\n", "no row with a time and a value"),
    ] {
        profiled("", csv).run("run s.yaml").exits(2).says(said);
    }
}

#[test]
fn a_profile_is_summed_scaled_repeated_and_grown() {
    let day = "time,a,b\n0,100,100\n43200,200,200\n";
    let overloaded = |keys: &str, days: u32| {
        let desk = profiled(&format!("column: [a, b], {keys}"), day);
        metric(&desk, &format!("--set duration={days}d"), "overloadSeconds") / 86_400.0
    };
    assert_eq!(overloaded("cpu: 4, repeat: daily", 4), 2.0);
    assert_eq!(overloaded("cpu: 4", 4), 3.5, "the last value holds");
    // The peak passes 3 cores after a year, and the trough not within two.
    let grown = overloaded("cpu: 2, repeat: daily, growth: 50%", 730);
    assert!((181.0..=183.0).contains(&grown), "{grown}");
    profiled("column: a", day)
        .run("run s.yaml --set duration=4d")
        .says("its last value holds");
}

#[test]
fn a_profile_is_never_overwritten() {
    let desk = profiled("", "time,cpu\n0,2\n1200,2\n");
    desk.run("run s.yaml --events p.csv").exits(2);
    assert!(desk.read("p.csv").starts_with("time"));
}

#[test]
fn a_dump_shows_demand_in_either_version_of_an_autoscaler_or_in_pod_metrics() {
    let target =
        json!({"name": "cpu", "target": {"type": "Utilization", "averageUtilization": 70}});
    let current = json!({"name": "cpu", "current": {"averageValue": "700m"}});
    let second = autoscaler(
        "v2",
        json!({"metrics": [{"type": "Resource", "resource": target}]}),
        json!({"currentMetrics": [{"type": "Resource", "resource": current}]}),
    );
    // The fourth pod has none.
    let metrics = (1..=3).map(|n| {
        json!({"apiVersion": "metrics.k8s.io/v1beta1", "kind": "PodMetrics",
               "metadata": {"name": format!("web-x-{n}")},
               "containers": [{"name": "app", "usage": {"cpu": "699999999n"}}]})
    });
    for source in [vec![at_seventy_percent()], vec![second], metrics.collect()] {
        let desk = dump_with(source);
        let load = &desk.json("inspect -f dump.json")["workloads"][0]["load"];
        assert_eq!(*load, json!({"demandMillis": 2800, "capacityMillis": 1000}));
        desk.run("audit -f dump.json --lose zone --fail-on overloaded")
            .exits(1)
            .prints("2.8 cpu is asked of 2 pods")
            .prints("a workload's demand is the CPU that");
    }
}

#[test]
fn the_replicas_that_an_audit_advises_do_carry_the_load() {
    let desk = dump_with([at_seventy_percent()]);
    let audit = "audit -f dump.json --lose zone --fail-on overloaded";
    desk.run(audit).prints("have 6 replicas");
    for fix in ["min=6", "cpu=50"] {
        let setting = format!("--set edits.workloads.web.autoscale.{fix}");
        desk.run(&format!("{audit} {setting}")).exits(0);
    }
}

#[test]
fn an_autoscaler_has_answered_a_change_before_time_zero_as_far_as_it_may() {
    let desk = dump_with([at_seventy_percent()]);
    let frozen = "edits.workloads.web.autoscale.behavior.scaleUp.selectPolicy=Disabled";
    for (settings, replicas) in [
        ("loadFactor=1.05", 4),
        ("loadFactor=1.5", 6),
        ("loadFactor=9", 8),
        ("loadFactor=0.5", 2),
        ("edits.workloads.web.autoscale.cpu=95", 3),
        (&format!("loadFactor=2 --set {frozen}"), 4),
    ] {
        let result = desk.json(&format!("inspect -f dump.json --set {settings}"));
        assert_eq!(result["workloads"][0]["replicas"], replicas, "{settings}");
    }
}

#[test]
fn a_gate_on_overload_does_not_pass_with_nothing_to_judge() {
    let desk = dump_with([autoscaler("v1", json!({}), json!({}))]);
    let audit = "audit -f dump.json --set edits.workloads.web.load.capacity=1";
    desk.run(&format!("{audit} --fail-on overloaded"))
        .exits(1)
        .prints("is not known, and was not judged")
        .says("a `load` has no demand");
    desk.run(&format!("{audit} --set loadFactor=2")).exits(2);
}

#[test]
fn usage_at_the_limit_and_a_limit_of_several_containers_are_doubted() {
    let status = json!({"currentCPUUtilizationPercentage": 99});
    dump_with([autoscaler("v1", json!({}), status)])
        .run("inspect -f dump.json")
        .says("at their CPU limits");
    let mut objects = web();
    let proxy = json!({"name": "proxy", "resources": {"limits": {"cpu": "100m"}}});
    for pod in &mut objects[..4] {
        let containers = pod["spec"]["containers"].as_array_mut().unwrap();
        containers.push(proxy.clone());
    }
    desk_with(objects.into_iter().chain([at_seventy_percent()]))
        .run("inspect -f dump.json")
        .says("one of them may give out");
}

#[test]
fn an_audit_is_made_at_the_peak_of_a_profile() {
    let desk = profiled("", "time,cpu\n0,1\n600,2.5\n1200,1\n");
    desk.run("audit --scenario s.yaml --fail-on overloaded")
        .exits(1)
        .prints("the peak of a load's profile");
}

#[test]
fn an_audit_says_when_it_could_not_judge_a_load() {
    let edits = "edits: {workloads: {web: {load: {cpu: 2900m}}}}";
    Desk::with(&[("s.yaml", &format!("{SMALL}{edits}"))])
        .run("audit --scenario s.yaml")
        .prints("was not judged")
        .prints("145% of their requests");
}

#[test]
fn an_autoscaler_of_other_metrics_holds_its_count_with_a_warning() {
    let queue = json!({"type": "External", "external": {"metric": {"name": "queue"},
                       "target": {"type": "Value", "value": "5"}}});
    let desk = dump_with([autoscaler("v2", json!({"metrics": [queue]}), json!({}))]);
    desk.run("run s.yaml --set edits.workloads.web.load.cpu=4 --events e.jsonl")
        .says("only CPU is modelled");
    assert!(!desk.read("e.jsonl").contains("workload-scaled"));
}

#[test]
fn explain_tells_why_an_autoscaler_did_nothing() {
    dump_with([at_seventy_percent()])
        .run("explain s.yaml --workload web")
        .prints("stays at 4")
        .prints("as idle, which cancels that");
}

#[test]
fn with_no_replicas_an_autoscaled_workload_starts_at_the_size_of_its_demand() {
    holds(
        "duration: 1h
nodePools: [{name: w, perZone: 3, allocatable: {cpu: 4}}]
workloads: [{name: web, requests: {cpu: 1}, load: {cpu: 4}, autoscale: {max: 20, cpu: 50}}]
expect: [{pods: serving, min: 8, max: 8}, {event: workload-scaled, never: true}]",
    );
}

#[test]
fn a_dump_shows_how_long_pods_take_to_start_and_a_scenario_wins() {
    let mut objects = web();
    for (pod, (seconds, restarts)) in objects.iter_mut().zip([(20, 0), (40, 0), (50, 0), (1, 3)]) {
        let condition = |kind: &str, second: u32| {
            let time = format!("2026-03-02T10:00:{second:02}Z");
            json!({"type": kind, "status": "True", "lastTransitionTime": time})
        };
        let status = &mut pod["status"];
        status["conditions"] = json!([condition("PodScheduled", 0), condition("Ready", seconds)]);
        status["containerStatuses"] = json!([{"name": "app", "restartCount": restarts}]);
    }
    let container = &mut objects[4]["spec"]["template"]["spec"]["containers"][0];
    container["lifecycle"] = json!({"preStop": {"sleep": {"seconds": 15}}});
    let desk = desk_with(objects);
    for (settings, startup, shutdown) in [
        ("", 40.0, 17.0),
        (
            "--set 'kubelet={podStartup: 3s, podShutdown: 4s}'",
            3.0,
            4.0,
        ),
        (
            "--set 'edits.workloads.web={startup: 5s, shutdown: 1h}'",
            5.0,
            30.0,
        ),
    ] {
        let web = &desk.json(&format!("inspect --scenario s.yaml {settings}"))["workloads"][0];
        assert_eq!(web["startupSeconds"], startup, "{settings}");
        assert_eq!(web["shutdownSeconds"], shutdown, "{settings}");
    }
}
