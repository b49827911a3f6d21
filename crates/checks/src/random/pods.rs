//! Random workloads that use every filter and score of the scheduler.

use serde_json::{Value, json};

use super::dice::Dice;

const ZONE: &str = "topology.kubernetes.io/zone";
const KEYS: [&str; 4] = ["kubernetes.io/hostname", ZONE, "rack", "disk"];
/// They are called `w0` and so on, and their terms may speak of one another.
pub const WORKLOADS: u32 = 6;

/// With no replicas, and no priority.
pub fn workload(index: u32, dice: &mut Dice) -> Value {
    let requests = [
        json!({}),
        json!({"cpu": "250m"}),
        json!({"cpu": "700m", "memory": "1Gi"}),
        json!({"cpu": "1", "memory": "300Mi"}),
        json!({"memory": "3Gi", "example.com/gpu": 1}),
    ];
    let tolerations = [
        json!({"key": "own", "operator": "Exists"}),
        json!({"key": "soft", "value": "1"}),
    ];
    let preferences = dice.some(0.2, node_preference);
    json!({
        "name": format!("w{index}"),
        "kind": dice.pick(&["Deployment", "Deployment", "Deployment", "Job"]),
        "replicas": 0,
        "labels": {"tier": dice.pick(&["front", "back"])},
        "requests": dice.pick(&requests),
        "hostPorts": dice.some(0.1, |dice| dice.pick(&[80, 443]).into()),
        "nodeSelector": dice.pick(&[json!({}), json!({}), json!({}), json!({"disk": "ssd"})]),
        "tolerations": dice.some(0.4, |dice| dice.pick(&tolerations)),
        "topologySpreadConstraints": dice.some(0.4, |dice| spread(index, dice)),
        "affinity": {
            "nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": preferences},
            "podAffinity": pod_affinity(index, 0.1, dice),
            "podAntiAffinity": pod_affinity(index, 0.15, dice),
        },
    })
}

fn selector(own: u32, dice: &mut Dice) -> Value {
    let itself = json!({"app": format!("w{own}")});
    let other = json!({"app": format!("w{}", dice.between(0..=WORKLOADS - 1))});
    let labels = [itself.clone(), itself, other, json!({"tier": "front"})];
    json!({"matchLabels": dice.pick(&labels)})
}

fn term(own: u32, dice: &mut Dice) -> Value {
    json!({"topologyKey": dice.pick(&KEYS), "labelSelector": selector(own, dice)})
}

fn pod_affinity(own: u32, chance_of_required: f64, dice: &mut Dice) -> Value {
    let required = dice.some(chance_of_required, |dice| term(own, dice));
    let preferred = dice.some(0.15, |dice| {
        let weight = dice.between(1..=100);
        json!({"weight": weight, "podAffinityTerm": term(own, dice)})
    });
    json!({
        "requiredDuringSchedulingIgnoredDuringExecution": required,
        "preferredDuringSchedulingIgnoredDuringExecution": preferred,
    })
}

fn node_preference(dice: &mut Dice) -> Value {
    let expression = dice.pick(&[
        json!({"key": "disk", "operator": "Exists"}),
        json!({"key": ZONE, "operator": "In", "values": ["b"]}),
    ]);
    json!({"weight": dice.between(1..=100), "preference": {"matchExpressions": [expression]}})
}

fn spread(own: u32, dice: &mut Dice) -> Value {
    let is_hard = dice.chance(0.5);
    json!({
        "topologyKey": dice.pick(&KEYS),
        "maxSkew": dice.between(1..=3),
        "whenUnsatisfiable": if is_hard { "DoNotSchedule" } else { "ScheduleAnyway" },
        "minDomains": if is_hard { dice.pick(&[1, 1, 4]) } else { 1 },
        "nodeTaintsPolicy": dice.pick(&["Honor", "Ignore"]),
        "nodeAffinityPolicy": dice.pick(&["Honor", "Ignore"]),
        "labelSelector": selector(own, dice),
    })
}
