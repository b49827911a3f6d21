//! Where new machines can start, what they are like, and when they come.

use crate::support::{Desk, holds};

/// A node in each of two zones, and a pod that fills each.
fn two_zones(supply: &str, rest: &str) -> String {
    format!(
        "duration: 1h
nodePools: [{{name: w, zones: [a, b], perZone: 1, allocatable: {{cpu: 2}}, {supply}}}]
workloads: [{{name: web, replicas: 2, requests: {{cpu: 2}}}}]
{rest}"
    )
}

/// One on-demand node and then spot ones, in one pool. The first is on its way out.
fn mixed_pool() -> String {
    let node = |name: &str, kind: &str, cpu: u32, taints: &str| {
        format!(
            "---
kind: Node
metadata: {{name: {name}, labels: {{karpenter.sh/nodepool: p, karpenter.sh/capacity-type: {kind}}}}}
spec: {{taints: [{taints}]}}
status: {{allocatable: {{cpu: {cpu}, memory: 16Gi, pods: 110}}}}
"
        )
    };
    let leaving = "{key: karpenter.sh/disrupted, effect: NoSchedule}";
    node("n0", "on-demand", 2, leaving) + &node("n1", "spot", 8, "") + &node("n2", "spot", 8, "")
}

#[track_caller]
fn holds_on_mixed_pool(scenario: &str) {
    let scenario = format!("import: [c.yaml]\n{scenario}");
    Desk::with(&[("c.yaml", &mixed_pool()), ("s.yaml", &scenario)])
        .run("test s.yaml --seeds 5")
        .exits(0)
        .prints("1 passed");
}

#[test]
fn the_autoscaler_grows_the_zone_that_is_not_down() {
    for fault in [
        "timeline: [{at: 1m, action: crash, zone: a}]",
        "timeline: [{at: 1m, action: disconnect, selector: {topology.kubernetes.io/zone: a}}]",
        "failures: [{action: crash, zone: a, per: zone, between: 1m, for: 2h}]",
    ] {
        let expect = "
expect:
  - {event: node-added, zone: a, never: true}
  - {event: node-added, zone: b}
  - {metric: recoverySeconds, max: 12m}";
        holds(&two_zones(
            "autoscale: {max: 3}",
            &format!("{fault}{expect}"),
        ));
    }
}

#[test]
fn a_repair_waits_for_its_zone_and_then_takes_its_boot() {
    for timeline in [
        "[{at: 1m, action: crash, zone: a, for: 29m}]",
        "[{at: 1m, action: crash, zone: a}, {at: 30m, action: recover, zone: a}]",
        "[{at: 1m, action: crash, zone: a}, {at: 30m, action: recover}]",
    ] {
        let rest =
            format!("timeline: {timeline}\nexpect: [{{event: node-added, between: [33m, 33m]}}]");
        holds(&two_zones("repair: {after: 10m}", &rest));
    }
}

#[test]
fn a_fault_that_names_nodes_leaves_their_zone_open() {
    holds(&two_zones(
        "repair: {after: 10m}",
        "timeline: [{at: 1m, action: crash, nodes: [w-a-0]}]
expect: [{event: node-added, zone: a, between: [14m, 15m]}]",
    ));
}

#[test]
fn a_machine_on_its_way_starts_again_when_its_zone_is_back() {
    holds(&two_zones(
        "provisioning: 5m",
        "timeline:
  - {at: 1m, action: resize, pool: w, perZone: 2}
  - {at: 2m, action: crash, zone: a, for: 18m}
expect:
  - {event: node-added, zone: a, between: [25m, 25m]}
  - {event: node-added, zone: b, between: [6m, 6m]}",
    ));
}

#[test]
fn no_machine_starts_in_a_rack_that_is_down() {
    holds(
        "duration: 1h
nodePools: [{name: w, perZone: 2, racks: 2, allocatable: {cpu: 2}}]
failures: [{action: crash, selector: {rack: r0}, per: rack, between: 10m, for: 45m}]
timeline: [{at: 20m, action: resize, pool: w, perZone: 4}]
expect:
  - {event: node-added, node: w-2, between: [55m, 55m]}
  - {event: node-added, node: w-3, between: [20m, 20m]}",
    );
}

#[test]
fn an_audit_boots_nothing_in_the_zone_that_it_loses() {
    let desk = Desk::with(&[("s.yaml", &two_zones("repair: {after: 10m}", ""))]);
    desk.run("audit --scenario s.yaml --lose zone --fail-on stays-short")
        .exits(1);
    desk.run("audit --scenario s.yaml --lose node --fail-on stays-short")
        .exits(0);
}

#[test]
fn spot_nodes_are_replaced_by_spot_nodes() {
    // Two nodes, each reclaimed once a day.
    holds_on_mixed_pool(
        "duration: 100d
nodePools: [{name: p, autoscale: {max: 5}}]
failures:
  - {action: reclaim, selector: {karpenter.sh/capacity-type: spot}, between: {exponential: 1d}, for: 5m}
expect: [{metric: nodeOutages, min: 150, max: 250}]",
    );
}

#[test]
fn a_replacement_is_as_large_as_the_node_that_it_replaces() {
    for (supply, action) in [
        ("repair: {after: 2m}", "crash"),
        ("autoscale: {min: 0, max: 3}", "delete-node"),
        ("provisioning: 1m", "replace-worker"),
    ] {
        holds_on_mixed_pool(&format!(
            "duration: 1h
nodePools: [{{name: p, {supply}}}]
workloads: [{{name: web, replicas: 2, requests: {{cpu: 8}}}}]
timeline: [{{at: 1m, action: {action}, nodes: [n1]}}]
expect: [{{metric: recoverySeconds, min: 1m, max: 10m}}]"
        ));
    }
}

#[test]
fn a_new_node_has_no_passing_taint_and_the_result_says_which_it_copies() {
    let scenario = "duration: 10m
import: [c.yaml]
workloads: [{name: web, nodeSelector: {karpenter.sh/capacity-type: on-demand}}]
expect: [{metric: pendingAtEnd, max: 0}]";
    let desk = Desk::with(&[("c.yaml", &mixed_pool()), ("s.yaml", scenario)]);
    desk.run("run s.yaml").exits(1);
    desk.run("run s.yaml --set nodePools.p.perZone=4")
        .exits(0)
        .prints("4 nodes")
        .prints("any other new node is like n0");
    desk.run("plan s.yaml --minimize nodePools.p.perZone=3..5")
        .prints("perZone = 4 is the least");
    desk.run("inspect -f c.yaml --set nodePools.p.perZone=2")
        .exits(0);
    desk.run("run s.yaml --set nodePools.q.perZone=4 --set nodePools.q.allocatable.cpu=4")
        .exits(2)
        .says("there is no pool `q`");
}

#[test]
fn a_replacement_meets_the_outages_that_a_trace_has_for_its_place() {
    let scenario = "duration: 5h
nodePools: [{name: w, perZone: 2, allocatable: {cpu: 2}, repair: {after: 5m}}]
failures: [{action: crash, trace: t.csv}]
expect: [{metric: nodeOutages, min: 3, max: 3}]";
    let trace = "node,start,end\nw-0,60,3600\nw-0,7200,10800\nw-0,14400,17000\n";
    Desk::with(&[("s.yaml", scenario), ("t.csv", trace)])
        .run("run s.yaml")
        .exits(0);
}

#[test]
fn new_stock_does_not_bring_back_a_worker_that_was_removed() {
    holds(&two_zones(
        "provisioning: 0s",
        "timeline:
  - {at: 1m, action: remove-worker, nodes: [w-b-0]}
  - {at: 10m, action: out-of-stock, for: 10m}
  - {at: 40m, action: rebalance, pool: w}
expect: [{event: node-added, between: [40m, 40m]}]",
    ));
}

#[test]
fn a_repair_that_waited_for_stock_still_takes_its_boot() {
    holds(&two_zones(
        "repair: {after: 5m, boot: 8m}",
        "timeline:
  - {at: 1m, action: out-of-stock, for: 19m}
  - {at: 1m, action: crash, nodes: [w-a-0]}
expect: [{event: node-added, between: [28m, 28m]}]",
    ));
}

#[test]
fn a_reload_cures_only_a_fault_with_no_stated_end() {
    for (fault, assigned) in [
        ("action: crash, for: 10h", "[36060s, 36060s]"),
        ("action: not-ready, for: 10h", "[36060s, 36060s]"),
        ("action: crash", "[71m, 73m]"),
    ] {
        holds(&format!(
            "duration: 12h
hosts: [{{name: h, labels: {{cpu: 4, memory: 32}}}}]
nodePools: [{{name: w, perZone: 1, hostLabels: {{cpu: 4}}, repair: {{after: 10m, reload: 1h}}}}]
timeline: [{{at: 1m, nodes: [h], {fault}}}]
expect: [{{event: host-assigned, between: {assigned}}}]"
        ));
    }
}

#[test]
fn a_node_that_is_still_starting_is_neither_repaired_nor_removed() {
    for supply in [
        "repair: {after: 5m}",
        "autoscale: {max: 2, removeAfter: 1m}",
    ] {
        holds(&format!(
            "duration: 6h
kubelet: {{nodeStartup: 6m}}
nodePools: [{{name: w, zones: [a, b], perZone: 1, allocatable: {{cpu: 2}}, {supply}}}]
workloads: [{{name: web, replicas: 2, requests: {{cpu: 2}}}}, {{name: agent, kind: DaemonSet}}]
timeline: [{{at: 1m, action: crash, nodes: [w-a-0]}}]
expect: [{{event: node-added, min: 1, max: 1}}, {{metric: recoverySeconds, max: 16m}}]"
        ));
    }
}

#[test]
fn a_cost_says_what_it_leaves_out() {
    let scenario = "duration: 10h
nodePools:
  - {name: small, perZone: 2, allocatable: {cpu: 2}, price: 1}
  - {name: gpu, perZone: 8, allocatable: {cpu: 64}}
hosts: [{name: spare, labels: {cpu: 4}}]
expect: [{metric: cost, max: 25}]";
    let desk = Desk::with(&[("s.yaml", scenario)]);
    desk.run("run s.yaml")
        .says("what has no price: the pool gpu; the host spare");
    desk.run("run s.yaml --set nodePools.small.price=null")
        .says("nothing has a price");
    let priced = desk.run("run s.yaml --set nodePools.gpu.price=0 --set hosts.spare.price=0");
    assert!(!priced.err.contains("price"), "{}", priced.err);
}

#[test]
fn no_machine_starts_in_a_region_that_is_down() {
    holds(&two_zones(
        "repair: {after: 10m}, labels: {topology.kubernetes.io/region: r}",
        "timeline: [{at: 1m, action: crash, selector: {topology.kubernetes.io/region: r}}]
expect: [{event: node-added, never: true}]",
    ));
}
