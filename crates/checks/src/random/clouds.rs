//! Random scenarios with a real node autoscaler, upgrades, remedies and a cloud's own controllers.

use serde_json::{Value, json};

use super::dice::Dice;
use super::fleets::{self, ZONES};

const TYPE_LABEL: &str = "node.kubernetes.io/instance-type";

/// The scenario numbered `seed`, as JSON: with Karpenter if that is even, and otherwise with the
/// Cluster Autoscaler. Every fault and every shortage in it comes to an end.
pub fn random_cloud(seed: u64) -> String {
    let dice = &mut Dice::seeded(seed);
    let has_karpenter = seed.is_multiple_of(2);
    let mut scenario = json!({
        "name": format!("cloud-{seed}"),
        "duration": "90m",
        "controlPlane": {"flags": {"default-unreachable-toleration-seconds": dice.pick(&[20, 300])}},
        "instanceTypes": [
            {"name": "small", "allocatable": size(2), "price": 1, "spotPrice": 0.4},
            {"name": "medium", "allocatable": size(4), "price": 1.9, "spotPrice": 0.7},
            {"name": "large", "allocatable": size(8), "price": 3},
        ],
        "nodePools": pools(dice),
        "workloads": fleets::workloads(dice),
        "timeline": (0..7).map(|_| step(has_karpenter, dice)).collect::<Value>(),
        "remedies": dice.some(0.3, remedy),
        "volumes": {"attach": dice.pick(&[0, 15]), "detach": dice.pick(&[0, 20])},
    });
    if has_karpenter {
        let gates =
            json!({"NodeRepair": dice.chance(0.5), "SpotToSpotConsolidation": dice.chance(0.5)});
        scenario["karpenter"] = json!({"flags": {"feature-gates": gates}});
        scenario["objects"] = json!([node_pool("spot", dice), node_pool("other", dice)]);
    } else {
        scenario["clusterAutoscaler"] = cluster_autoscaler(dice);
    }
    if dice.chance(0.5) {
        let provider = dice.pick(&[json!(null), json!("gke"), json!("eks"), json!("aks")]);
        scenario["cloud"] = json!({"provider": provider});
    }
    if dice.chance(0.5) {
        scenario["failures"] = fleets::failures(dice);
    }
    fleets::add_traffic(&mut scenario, dice);
    scenario.to_string()
}

fn size(cpu: u32) -> Value {
    json!({"cpu": cpu, "memory": format!("{}Gi", cpu * 4), "example.com/gpu": 1})
}

fn pools(dice: &mut Dice) -> Value {
    let boot = dice.pick(&["10s", "2m"]);
    json!([
        {
            "name": "spot", "zones": ZONES, "perZone": 2, "allocatable": size(2),
            "labels": {TYPE_LABEL: "small"},
            "autoscale": {"min": dice.between(0..=2), "max": 5, "boot": boot},
        },
        {
            "name": "other", "zones": ZONES, "perZone": 1, "allocatable": size(4),
            "labels": {TYPE_LABEL: "medium"},
            "autoscale": {"min": 0, "max": 3, "boot": boot},
        },
        {
            "name": "fixed", "zones": ZONES, "perZone": 1, "allocatable": size(4), "racks": 2,
            "labels": {"disk": "ssd"}, "provisioning": boot,
        },
    ])
}

fn cluster_autoscaler(dice: &mut Dice) -> Value {
    json!({
        "version": dice.pick(&["1.30", "1.31", "1.34", "1.35", "1.36"]),
        "flags": {
            "expander": dice.pick(&["random", "least-waste", "most-pods", "least-nodes"]),
            "balance-similar-node-groups": dice.chance(0.5),
            "max-node-provision-time": dice.pick(&["3m", "15m"]),
            "scale-down-unneeded-time": dice.pick(&["1m", "10m"]),
            "scale-down-unready-time": dice.pick(&["2m", "20m"]),
            "enforce-node-group-min-size": dice.chance(0.2),
        },
    })
}

fn node_pool(name: &str, dice: &mut Dice) -> Value {
    let kinds = dice.pick(&[json!(["on-demand"]), json!(["spot", "on-demand"])]);
    json!({
        "apiVersion": "karpenter.sh/v1", "kind": "NodePool", "metadata": {"name": name},
        "spec": {
            "weight": dice.pick(&[1, 10]),
            "limits": {"cpu": dice.pick(&[12, 20, 1000])},
            "template": {"spec": {
                "requirements": [
                    {"key": "karpenter.sh/capacity-type", "operator": "In", "values": kinds},
                ],
                "expireAfter": dice.pick(&["Never", "720h", "40m"]),
                "terminationGracePeriod": dice.pick(&[json!(null), json!("5m")]),
            }},
            "disruption": {
                "consolidationPolicy": dice.pick(&["WhenEmpty", "WhenEmptyOrUnderutilized"]),
                "consolidateAfter": dice.pick(&["0s", "5m", "Never"]),
                "budgets": [{"nodes": dice.pick(&["10%", "50%", "2"])}],
            },
        },
    })
}

fn remedy(dice: &mut Dice) -> Value {
    let after = dice.pick(&["0s", "3m"]);
    if dice.chance(0.5) {
        return json!({"action": "out-of-service", "after": after});
    }
    json!({"action": "force-delete", "after": after, "afterGrace": dice.chance(0.5)})
}

fn step(has_karpenter: bool, dice: &mut Dice) -> Value {
    let (zone, is_reported) = (dice.pick(&ZONES), dice.chance(0.5));
    let mut step = match dice.between(0..=9) {
        0 => json!({"action": "crash", "zone": zone, "for": "25m"}),
        1 => json!({"action": "disconnect", "percent": 30, "for": "40m"}),
        2 => json!({"action": "out-of-stock", "zone": zone, "reported": is_reported, "for": "20m"}),
        3 => json!({
            "action": "upgrade", "zone": zone,
            "provider": dice.pick(&["gke", "eks", "aks"]), "drainTimeout": "5m",
            "surge": dice.between(0..=2), "unavailable": 1,
        }),
        4 if has_karpenter => json!({"action": "drift"}),
        5 => fleets::step(dice),
        _ => fleets::scale(dice),
    };
    step["at"] = dice.between(10..=3600).into();
    step
}
