//! Node autoscalers and upgrades, as the commands show them.

use serde_json::{Value, json};

use crate::dumps::{controller, node, pod};
use crate::support::Desk;

/// Three full nodes of one pool, each in its own zone, with these objects beside them.
fn full_cluster(pool_label: &str, more: impl IntoIterator<Item = Value>) -> Desk {
    let mut items = vec![controller("Deployment", "web", 12)];
    for name in ["a", "b", "c"] {
        let mut node = node(name, &format!("z{name}"));
        node["metadata"]["labels"][pool_label] = "general".into();
        node["metadata"]["labels"]["node.kubernetes.io/instance-type"] = "m6i.xlarge".into();
        items.push(node);
        items.extend((0..4).map(|own| pod(&format!("web-{name}{own}"), "Deployment/web", name)));
    }
    items.extend(more);
    let dump = json!({"kind": "List", "items": items});
    let scenario = "duration: 30m\nimport: dump.json\nnodeAutoscaler: imported
timeline: [{at: 0s, action: disconnect, nodes: [a]}]";
    Desk::with(&[("dump.json", &dump.to_string()), ("s.yaml", scenario)])
}

fn status(max: u32) -> Value {
    let status = format!(
        "nodeGroups:\n- name: eks-general-1ec5\n  health:\n    minSize: 3\n    maxSize: {max}\n"
    );
    json!({"apiVersion": "v1", "kind": "ConfigMap", "data": {"status": status},
        "metadata": {"name": "cluster-autoscaler-status", "namespace": "kube-system"}})
}

fn node_pool(cpu_limit: u32) -> Value {
    let on_demand =
        json!({"key": "karpenter.sh/capacity-type", "operator": "In", "values": ["on-demand"]});
    json!({"apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": "general"},
        "spec": {"limits": {"cpu": cpu_limit},
            "template": {"spec": {"requirements": [on_demand]}}}})
}

fn with_autoscaler(max: u32) -> Desk {
    full_cluster("eks.amazonaws.com/nodegroup", [status(max)])
}

fn with_karpenter(cpu_limit: u32) -> Desk {
    full_cluster("karpenter.sh/nodepool", [node_pool(cpu_limit)])
}

fn outcomes(losses: &Value) -> Vec<&str> {
    let losses = losses.as_array().unwrap().iter();
    let outcomes = losses.map(|loss| loss["workloads"][0]["outcome"].as_str().unwrap());
    outcomes.collect()
}

#[test]
fn an_audit_of_a_dump_with_an_autoscaler_gives_both_answers() {
    for desk in [with_autoscaler(9), with_karpenter(100)] {
        let command = "audit -f dump.json --lose node --fail-on stays-short";
        desk.run(command).exits(1).prints("has acted");
        let result = desk.json("audit -f dump.json --lose node");
        assert_eq!(outcomes(&result["losses"]), ["staysShort"; 3]);
        let with = &result["withAutoscaler"]["losses"];
        assert_eq!(outcomes(with), ["recovers"; 3]);

        let counting = format!("{command} --set nodeAutoscaler=imported");
        desk.run(&counting).exits(0).prints("That counts on");
        let without = &desk.json(&counting)["withoutAutoscaler"]["losses"];
        assert_eq!(outcomes(without), ["staysShort"; 3]);
    }
}

#[test]
fn a_limit_in_the_dump_is_why_no_node_comes() {
    for (desk, why) in [
        (with_autoscaler(3), "maximum"),
        (with_karpenter(12), "limit"),
    ] {
        let result = desk.json("run s.yaml");
        assert_eq!(result["metrics"]["pendingAtEnd"], 4);
        let explained = desk.run("explain s.yaml --workload web");
        explained.prints("no node comes").prints(why);
    }
}

#[test]
fn flags_come_from_the_autoscalers_deployment_and_then_from_the_scenario() {
    let mut process = controller("Deployment", "autoscaler", 1);
    process["spec"]["template"]["spec"]["containers"] = json!([{
        "name": "autoscaler", "image": "autoscaling/cluster-autoscaler:v1.31.5",
        "command": ["./cluster-autoscaler", "--new-pod-scale-up-delay=10m", "--v=4"],
    }]);
    process["spec"]["template"]["spec"]["nodeName"] = "c".into();
    let desk = full_cluster("eks.amazonaws.com/nodegroup", [status(9), process]);
    let recovery = |options: &str| {
        let result = desk.json(&format!("run s.yaml {options}"));
        result["metrics"]["recoverySeconds"].as_f64().unwrap()
    };
    let delay = recovery("") - recovery("--set clusterAutoscaler.flags.new-pod-scale-up-delay=0s");
    assert!((585.0..=605.0).contains(&delay), "{delay}");
    desk.run("run s.yaml --set clusterAutoscaler.flags.scan-intervall=1s")
        .exits(2)
        .says("scan-interval");
}

#[test]
fn an_order_for_a_zone_that_is_down_is_told_as_such() {
    let pinned = "--set 'edits.workloads.web.nodeSelector={topology.kubernetes.io/zone: za}'";
    let outage = "--set 'timeline=[{at: 0s, action: crash, zone: za}]'";
    with_karpenter(100)
        .run(&format!("explain s.yaml --workload web {pinned} {outage}"))
        .prints("where no machine can start")
        .prints("did not register in time");
}

const TWO_TYPES: &str = "duration: 10h
instanceTypes: [types.csv]
nodePools:
  - {name: a, perZone: 2, allocatable: {cpu: 2}, labels: {node.kubernetes.io/instance-type: small}}
  - name: b
    perZone: 1
    allocatable: {cpu: 2}
    labels: {node.kubernetes.io/instance-type: small, karpenter.sh/capacity-type: spot}
  - {name: c, perZone: 1, allocatable: {cpu: 8}, labels: {node.kubernetes.io/instance-type: odd}}";

#[test]
fn cost_goes_by_instance_type_and_capacity_type_and_names_what_has_no_price() {
    let catalogue = "Instance type;vCPUs;Memory;On-demand price;Spot price\nsmall;2;8 GiB;$0.5;0.2";
    let desk = Desk::with(&[("s.yaml", TWO_TYPES), ("types.csv", catalogue)]);
    let result = desk.json("run s.yaml");
    let lines = result["costs"].as_array().unwrap().iter();
    let costs: Vec<_> = lines.map(|line| line["cost"].as_f64()).collect();
    assert_eq!(costs, [Some(10.0), Some(2.0), None]);
    assert_eq!(result["metrics"]["cost"], 12.0);
    desk.run("run s.yaml").says("no price");
}

#[test]
fn a_mistake_in_a_catalogue_is_shown_where_it_is() {
    for (catalogue, place) in [
        ("name,cpu,memory,price\nsmall,2,8,cheap", "types.csv:2"),
        ("name,cpu,memory,price\n\nsmall,2,8192,1", "types.csv:3"),
        ("small,2,8,1", "types.csv:1"),
        ("name,cpu,memory\nsmall,2,8\nTotal,2,8", "types.csv:3"),
    ] {
        let desk = Desk::with(&[("s.yaml", TWO_TYPES), ("types.csv", catalogue)]);
        desk.run("run s.yaml").exits(2).says(place);
    }
}

const BLOCKED_THREE_WAYS: &str = "duration: 1h
nodePools: [{name: n, zones: [a], perZone: 4, allocatable: {cpu: 4}, provisioning: 2m}]
workloads:
  - {name: web, replicas: 4, requests: {cpu: 1}, disruptionBudget: {maxUnavailable: 1}}
  - {name: one, requests: {cpu: 1}, disruptionBudget: {minAvailable: 1}}
  - {name: two, replicas: 2, requests: {cpu: 1}, disruptionBudget: {maxUnavailable: 0}}
  - {name: disk, kind: StatefulSet, replicas: 2, volume: local, disruptionBudget: {maxUnavailable: 1}}";

#[test]
fn an_upgrade_lists_every_blocker_and_finishes_once_they_are_gone() {
    let desk = Desk::with(&[("s.yaml", BLOCKED_THREE_WAYS)]);
    desk.run("upgrade --scenario s.yaml").exits(1);
    let result = desk.json("upgrade --scenario s.yaml");
    let blockers = result["blockers"].as_array().unwrap().iter();
    let mut objects: Vec<_> = blockers.map(|own| own["object"].to_string()).collect();
    objects.sort();
    let budgets =
        ["disk", "one", "two"].map(|own| format!("\"PodDisruptionBudget/default/{own}\""));
    assert_eq!(objects, budgets);
    assert_eq!(result["upgradeSeconds"], Value::Null);

    let mended = "--set workloads.one.replicas=2 --set workloads.disk.volume=zonal \
                  --set workloads.two.disruptionBudget.maxUnavailable=1";
    let command = format!("upgrade --scenario s.yaml {mended}");
    desk.run(&command).exits(0);
    let seconds = |options: &str| {
        let result = desk.json(&format!("{command} {options}"));
        result["upgradeSeconds"].as_f64().unwrap()
    };
    assert!((480.0..600.0).contains(&seconds("")));
    assert!((120.0..240.0).contains(&seconds("--surge 100%")));
}

#[test]
fn an_upgrade_that_is_stuck_is_in_the_headline_and_names_the_budget_that_holds_it() {
    let desk = Desk::with(&[("s.yaml", BLOCKED_THREE_WAYS)]);
    let options = "--set 'timeline=[{at: 0s, action: upgrade, drainTimeout: 10m}]' \
                   --set workloads.one.replicas=2 --set workloads.disk.volume=zonal";
    let result = desk.json(&format!("run s.yaml {options}"));
    let headline = result["finding"].as_str().unwrap();
    assert!(headline.contains("budget two refused"), "{headline}");
    assert_eq!(result["metrics"]["openUpgrades"], 1);
}

#[test]
fn an_autoscaler_with_nothing_to_do_does_nothing() {
    let scenario = "duration: 20d
nodePools: [{name: n, perZone: 2, allocatable: {cpu: 4}, autoscale: {max: 5}}]
workloads: [{name: web, replicas: 2, requests: {cpu: 3}}]";
    let desk = Desk::with(&[("s.yaml", scenario)]);
    for scaler in ["cluster-autoscaler", "karpenter"] {
        let command = format!("run s.yaml --set nodeAutoscaler={scaler} --events -");
        assert_eq!(desk.run(&command).exits(0).out, "");
    }
}

#[test]
fn a_node_pool_that_cannot_replace_its_nodes_blocks_an_upgrade() {
    let mut frozen = node_pool(100);
    frozen["spec"]["disruption"] = json!({"budgets": [{"nodes": "0"}]});
    for pool in [frozen, node_pool(8)] {
        full_cluster("karpenter.sh/nodepool", [pool])
            .run("upgrade -f dump.json")
            .exits(1)
            .prints("NodePool/general");
    }
}

#[test]
fn a_node_pool_that_is_not_ready_launches_nothing() {
    let mut pool = node_pool(100);
    pool["status"] = json!({"conditions": [{"type": "Ready", "status": "False"}]});
    let desk = full_cluster("karpenter.sh/nodepool", [pool]);
    desk.run("run s.yaml").says("is not Ready");
    assert_eq!(desk.json("run s.yaml")["metrics"]["pendingAtEnd"], 4);
}

#[test]
fn an_autoscaler_that_is_scaled_to_zero_adds_nothing() {
    let mut own = controller("Deployment", "autoscaler", 0);
    own["spec"]["template"]["spec"]["containers"][0]["image"] =
        "registry.k8s.io/autoscaling/cluster-autoscaler:v1.31.0".into();
    let desk = full_cluster("eks.amazonaws.com/nodegroup", [status(9), own]);
    assert_eq!(desk.json("run s.yaml")["metrics"]["pendingAtEnd"], 4);
}

#[test]
fn an_upgrade_names_what_was_dark_before_it() {
    let scenario = "duration: 1h
nodePools: [{name: w, perZone: 2, allocatable: {cpu: 4}}]
workloads: [{name: web, replicas: 2}, {name: huge, requests: {cpu: 9}}]";
    let result = Desk::with(&[("s.yaml", scenario)]).json("upgrade --scenario s.yaml");
    assert_eq!(result["alreadyDark"], json!(["Deployment/default/huge"]));
}

#[test]
fn a_remedy_that_selects_no_node_gets_a_warning() {
    let remedy = "remedies=[{action: out-of-service, after: 1m, selector: {rack: r9}}]";
    with_autoscaler(9)
        .run(&format!("run s.yaml --set '{remedy}'"))
        .says("this remedy may never act");
}
