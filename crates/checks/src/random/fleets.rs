//! Random scenarios with all that the lab cannot play: autoscaling, hosts, repair, volumes,
//! reclaims and `failures`, and load and rollouts in the midst of them.

use serde_json::{Value, json};

use super::dice::Dice;
use super::pods::{self, WORKLOADS};

pub const ZONES: [&str; 2] = ["a", "b"];

/// The scenario numbered `seed`, as JSON. Every fault and every shortage in it comes to an end.
pub fn random_fleet(seed: u64) -> String {
    let dice = &mut Dice::seeded(seed);
    let hosts = ZONES.map(|zone| {
        let labels = json!({"cpu": 4, "memory": 16, "env": "prod"});
        let count = dice.between(2..=4);
        json!({"name": format!("host-{zone}"), "count": count, "zone": zone, "labels": labels})
    });
    let mut scenario = json!({
        "name": format!("fleet-{seed}"),
        "duration": "90m",
        "controlPlane": {
            "kubernetesVersion": dice.pick(&["1.28", "1.31", "1.34", "1.35"]),
            "flags": {
                "default-unreachable-toleration-seconds": dice.pick(&[20, 300]),
                "kube-api-qps": dice.pick(&[1, 20]),
                "node-eviction-rate": dice.pick(&[0.01, 0.1]),
            },
            "scheduler": {"qps": dice.pick(&[1, 50]), "burst": dice.pick(&[1, 100])},
        },
        "kubelet": {"nodeStartup": dice.pick(&["0s", "25s"])},
        "hosts": hosts,
        "nodePools": pools(dice),
        "workloads": workloads(dice),
        "timeline": (0..4).map(|_| step(dice)).collect::<Value>(),
        "failures": failures(dice),
    });
    add_traffic(&mut scenario, dice);
    scenario.to_string()
}

/// Loads that rise and fall under autoscalers, and rollouts of every strategy.
pub fn add_traffic(scenario: &mut Value, dice: &mut Dice) {
    let mut steps = Vec::new();
    for workload in scenario["workloads"].as_array_mut().into_iter().flatten() {
        let name = workload["name"].clone();
        let kind = workload["kind"].as_str().unwrap_or("Deployment").to_owned();
        let Some((key, strategy)) = strategy(&kind, dice) else {
            continue;
        };
        workload[key] = strategy;
        workload["minReadySeconds"] = dice.pick(&[0, 0, 20]).into();
        for _ in 0..dice.between(0..=2) {
            steps.push(json!({"action": "rollout", "workload": name}));
        }
        if kind != "DaemonSet" && dice.chance(0.4) {
            workload["load"] = json!({"cpu": dice.between(1..=3), "capacity": 1});
            workload["autoscale"] = json!({"max": 10, "cpu": dice.pick(&[50, 80])});
            let cpu = dice.between(0..=9);
            steps.push(json!({"action": "load", "workload": name, "cpu": cpu, "for": "10m"}));
        }
    }
    for step in &mut steps {
        step["at"] = dice.between(10..=3600).into();
    }
    if let Some(timeline) = scenario["timeline"].as_array_mut() {
        timeline.extend(steps);
    }
}

/// With its key. `None` for a kind that has no rollouts.
fn strategy(kind: &str, dice: &mut Dice) -> Option<(&'static str, Value)> {
    let (surge, slack) = dice.pick(&[(1, 0), (0, 1), (0, 2)]);
    let rolling = json!({"rollingUpdate": {"maxSurge": surge, "maxUnavailable": slack}});
    let partitioned = json!({"rollingUpdate": {"partition": dice.pick(&[0, 0, 2])}});
    let recreate = json!({"type": "Recreate"});
    match kind {
        "Deployment" => Some(("strategy", dice.pick(&[json!({}), rolling, recreate]))),
        "StatefulSet" => Some(("updateStrategy", partitioned)),
        "DaemonSet" => Some(("updateStrategy", rolling)),
        _ => None,
    }
}

fn pools(dice: &mut Dice) -> Value {
    let size = json!({"cpu": dice.pick(&[2, 4]), "memory": "8Gi", "example.com/gpu": 1});
    let boot = dice.pick(&["0s", "2m"]);
    let remove_after = dice.pick(&["1m", "10m"]);
    let mut pools = json!([
        {
            "name": "spot", "zones": ZONES, "perZone": 2, "allocatable": size, "racks": 2,
            "autoscale": {"min": 1, "max": 5, "boot": boot, "removeAfter": remove_after},
        },
        {
            "name": "fixed", "zones": ZONES, "perZone": 2, "allocatable": size,
            "labels": {"disk": "ssd"}, "provisioning": boot,
        },
        {
            "name": "metal", "zones": ZONES, "perZone": 1,
            "hostLabels": {"env": "prod"}, "provisioning": "4m",
        },
    ]);
    for pool in 0..3 {
        if dice.chance(0.6) {
            let after = dice.pick(&["30s", "1m", "8m"]);
            let at_a_time = dice.between(1..=2);
            pools[pool]["repair"] = json!({"after": after, "atATime": at_a_time, "reload": "15m"});
        }
    }
    pools
}

pub fn workloads(dice: &mut Dice) -> Value {
    let mut workloads = Vec::new();
    for index in 0..WORKLOADS {
        let mut workload = pods::workload(index, dice);
        workload["replicas"] = dice.between(1..=7).into();
        if dice.chance(0.4) {
            workload["kind"] = dice
                .pick(&["StatefulSet", "StatefulSet", "Deployment"])
                .into();
            workload["volume"] = dice.pick(&["zonal", "regional", "local", "shared"]).into();
        }
        if workload["kind"] != "Job" && dice.chance(0.3) {
            workload["disruptionBudget"] = json!({"maxUnavailable": 1});
        }
        workloads.push(workload);
    }
    workloads.push(json!({"name": "agent", "kind": "DaemonSet", "requests": {"cpu": "100m"}}));
    workloads.into()
}

/// With no time.
pub fn scale(dice: &mut Dice) -> Value {
    let workload = format!("w{}", dice.between(0..=WORKLOADS - 1));
    json!({"action": "scale", "workload": workload, "replicas": dice.between(0..=14)})
}

pub fn step(dice: &mut Dice) -> Value {
    let scale = scale(dice);
    let rolling = json!({"atATime": 2, "downFor": "90s"});
    let mut step = match dice.between(0..=7) {
        0 => json!({"action": "reclaim", "count": 2, "notice": "30s", "for": "5m"}),
        1 => json!({"action": "out-of-stock", "zone": dice.pick(&ZONES), "for": "20m"}),
        2 => json!({"action": "resize", "pool": "fixed", "perZone": dice.between(1..=4)}),
        3 => json!({"action": "drain", "count": 2, "timeout": 200, "for": 900, "rolling": rolling}),
        4 => json!({"action": "stop-controller-manager", "for": "4m"}),
        5 => json!({"action": "crash", "percent": 40, "for": "12m"}),
        _ => scale,
    };
    step["at"] = dice.between(10..=3600).into();
    step
}

pub fn failures(dice: &mut Dice) -> Value {
    let lasting = json!({"lognormal": {"median": "4m", "sigma": 0.8}});
    let mut machines = json!({
        "action": dice.pick(&["crash", "disconnect", "not-ready"]),
        "per": dice.pick(&["node", "node", "zone", "rack"]),
        "between": {"exponential": dice.pick(&["1h", "4h"])},
        "for": lasting,
    });
    if dice.chance(0.3) {
        machines["flap"] = json!({"down": {"exponential": "1m"}, "up": {"exponential": "30s"}});
    }
    if dice.chance(0.3) {
        machines["burst"] = json!({"chance": 0.4, "size": 3, "within": "1m"});
    }
    let spot = json!({
        "action": "reclaim",
        "pool": "spot",
        "notice": dice.pick(&["0s", "2m"]),
        "drain": dice.chance(0.7),
        "between": {"exponential": dice.pick(&["20m", "2h"])},
        "for": "5m",
    });
    json!([machines, spot])
}
