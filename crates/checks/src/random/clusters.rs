//! Random clusters for the scheduler, some large enough to have a sampling window.

use serde_json::{Value, json};

use super::dice::Dice;
use super::pods::{self, WORKLOADS};

/// The scenario numbered `seed`, as JSON. Every third is large. Its workloads start empty, so that
/// every placement is an event.
pub fn random_cluster(seed: u64) -> String {
    let dice = &mut Dice::seeded(seed);
    let is_large = seed.is_multiple_of(3);
    let scheduler = json!({
        "scoringStrategy": dice.pick(&["LeastAllocated", "LeastAllocated", "MostAllocated"]),
        "percentageOfNodesToScore": dice.pick(&[0, 0, 70]),
    });
    let service = json!({
        "kind": "Service",
        "metadata": {"name": "front"},
        "spec": {"selector": {"tier": "front"}},
    });
    let scenario = json!({
        "name": format!("cluster-{seed}"),
        "duration": "20m",
        "controlPlane": {
            "kubernetesVersion": dice.pick(&["1.31", "1.34", "1.34", "1.35"]),
            "scheduler": scheduler,
        },
        "nodePools": (0..3).map(|index| pool(index, is_large, dice)).collect::<Value>(),
        "workloads": workloads(is_large, dice),
        "objects": [service],
        "timeline": timeline(is_large, dice),
    });
    scenario.to_string()
}

fn pool(index: usize, is_large: bool, dice: &mut Dice) -> Value {
    let mut zones = vec!["a", "b", "c"];
    if index > 0 {
        zones = dice.pick(&[zones, vec!["b", "d"], vec![]]);
    }
    let taints = [
        vec![],
        vec![],
        vec!["soft=1:PreferNoSchedule"],
        vec!["own:NoSchedule", "soft=2:PreferNoSchedule"],
    ];
    json!({
        "name": format!("p{index}"),
        "zones": zones,
        "perZone": dice.between(if is_large { 25..=49 } else { 2..=5 }),
        "racks": dice.pick(&[json!(null), json!(2), json!(9)]),
        "allocatable": {
            "cpu": dice.pick(&["2", "4", "7900m"]),
            "memory": dice.pick(&["4Gi", "15Gi"]),
            "pods": dice.pick(&[5, 110]),
            "example.com/gpu": dice.pick(&[0, 2]),
        },
        "labels": dice.pick(&[json!({}), json!({"disk": "ssd"}), json!({"disk": "hdd"})]),
        "taints": dice.pick(&taints),
    })
}

/// Only small clusters have priorities: the referee cannot follow the window while nodes are kept
/// for preemptors.
fn workloads(is_large: bool, dice: &mut Dice) -> Value {
    let mut workloads = Vec::new();
    for index in 0..WORKLOADS {
        let mut workload = pods::workload(index, dice);
        if !is_large {
            workload["priority"] = dice.pick(&[0, 0, 0, 0, 10]).into();
        }
        workloads.push(workload);
    }
    workloads.push(json!({"name": "agent", "kind": "DaemonSet", "nodeSelector": {"pool": "p2"}}));
    workloads.into()
}

fn timeline(is_large: bool, dice: &mut Dice) -> Value {
    let mut steps = Vec::new();
    for index in 0..WORKLOADS {
        steps.push(scale(1 + index / 2, index, is_large, dice));
    }
    let size = if is_large { 45 } else { 5 };
    for at in [30, 70, 110, 150, 400] {
        let taint = "gone:NoExecute";
        steps.push(match dice.between(0..=6) {
            0 => json!({"at": at, "action": "crash", "percent": 20, "for": 500}),
            1 => json!({"at": at, "action": "delete-node", "count": 1}),
            2 => json!({"at": at, "action": "taint", "taint": taint, "percent": 30, "for": 100}),
            3 => json!({"at": at, "action": "drain", "percent": 15, "for": 200}),
            4 => json!({"at": at, "action": "resize", "pool": "p1", "perZone": size}),
            _ => scale(at, dice.between(0..=WORKLOADS - 1), is_large, dice),
        });
    }
    steps.into()
}

fn scale(at: u32, workload: u32, is_large: bool, dice: &mut Dice) -> Value {
    json!({
        "at": at,
        "action": "scale",
        "workload": format!("w{workload}"),
        "replicas": dice.between(if is_large { 1..=69 } else { 1..=15 }),
    })
}
