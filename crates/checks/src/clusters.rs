//! Random clusters that use every filter and score of the scheduler, some large enough to have a sampling window.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

const KEYS: [&str; 4] = [
    "kubernetes.io/hostname",
    "topology.kubernetes.io/zone",
    "rack",
    "disk",
];
const WORKLOADS: usize = 6;

struct Dice(ChaCha8Rng);

/// The scenario numbered `seed`, as JSON. Its workloads start empty, so that every placement is an event.
pub fn random_cluster(seed: u64) -> String {
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
    let is_large = seed.is_multiple_of(3);
    let scenario = json!({
        "name": format!("cluster-{seed}"),
        "duration": "20m",
        "controlPlane": {
            "kubernetesVersion": dice.pick(&["1.31", "1.34", "1.34", "1.35"]),
            "scheduler": {"scoringStrategy": dice.pick(&["LeastAllocated", "LeastAllocated", "MostAllocated"]), "percentageOfNodesToScore": dice.pick(&[0, 0, 70])},
        },
        "nodePools": (0..3).map(|index| dice.pool(index, is_large)).collect::<Value>(),
        "workloads": (0..WORKLOADS).map(|index| dice.workload(index, is_large)).chain([json!({"name": "agent", "kind": "DaemonSet", "nodeSelector": {"pool": "p2"}})]).collect::<Value>(),
        "objects": [{"kind": "Service", "metadata": {"name": "front"}, "spec": {"selector": {"tier": "front"}}}],
        "timeline": dice.timeline(is_large),
    });
    scenario.to_string()
}

impl Dice {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices
            .choose(&mut self.0)
            .cloned()
            .expect("there is a choice")
    }

    fn pool(&mut self, index: usize, is_large: bool) -> Value {
        let zones = if index == 0 {
            vec!["a", "b", "c"]
        } else {
            self.pick(&[vec!["a", "b", "c"], vec!["b", "d"], vec![]])
        };
        json!({
            "name": format!("p{index}"),
            "zones": zones,
            "perZone": if is_large { self.0.random_range(25..50) } else { self.0.random_range(2..6) },
            "racks": self.pick(&[json!(null), json!(2), json!(9)]),
            "allocatable": {"cpu": self.pick(&["2", "4", "7900m"]), "memory": self.pick(&["4Gi", "15Gi"]), "pods": self.pick(&[5, 110]), "example.com/gpu": self.pick(&[0, 2])},
            "labels": self.pick(&[json!({}), json!({"disk": "ssd"}), json!({"disk": "hdd"})]),
            "taints": self.pick(&[vec![], vec![], vec!["soft=1:PreferNoSchedule"], vec!["own:NoSchedule", "soft=2:PreferNoSchedule"]]),
        })
    }

    fn selector(&mut self, own: usize) -> Value {
        let other = self.0.random_range(0..WORKLOADS);
        json!({"matchLabels": self.pick(&[json!({"app": format!("w{own}")}), json!({"app": format!("w{own}")}), json!({"app": format!("w{other}")}), json!({"tier": "front"})])})
    }

    fn term(&mut self, own: usize) -> Value {
        json!({"topologyKey": self.pick(&KEYS), "labelSelector": self.selector(own)})
    }

    /// None, mostly.
    fn some(&mut self, chance: f64, mut make: impl FnMut(&mut Dice) -> Value) -> Value {
        let count = if self.0.random_bool(chance) {
            self.0.random_range(1..=2)
        } else {
            0
        };
        (0..count).map(|_| make(self)).collect()
    }

    fn pod_affinity(&mut self, own: usize, chance: f64) -> Value {
        json!({
            "requiredDuringSchedulingIgnoredDuringExecution": self.some(chance, |dice| dice.term(own)),
            "preferredDuringSchedulingIgnoredDuringExecution": self.some(0.15, |dice| json!({"weight": dice.0.random_range(1..=100), "podAffinityTerm": dice.term(own)})),
        })
    }

    fn spread(&mut self, own: usize) -> Value {
        let is_hard = self.0.random_bool(0.5);
        json!({
            "topologyKey": self.pick(&KEYS),
            "maxSkew": self.0.random_range(1..=3),
            "whenUnsatisfiable": if is_hard { "DoNotSchedule" } else { "ScheduleAnyway" },
            "minDomains": if is_hard { self.pick(&[1, 1, 4]) } else { 1 },
            "nodeTaintsPolicy": self.pick(&["Honor", "Ignore"]),
            "nodeAffinityPolicy": self.pick(&["Honor", "Ignore"]),
            "labelSelector": self.selector(own),
        })
    }

    /// Only small clusters have priorities: the referee cannot follow the window while nodes are kept for preemptors.
    fn workload(&mut self, index: usize, is_large: bool) -> Value {
        let preference = |dice: &mut Dice| {
            let expression = dice.pick(&[
                json!({"key": "disk", "operator": "Exists"}),
                json!({"key": KEYS[1], "operator": "In", "values": ["b"]}),
            ]);
            json!({"weight": dice.0.random_range(1..=100), "preference": {"matchExpressions": [expression]}})
        };
        json!({
            "name": format!("w{index}"),
            "kind": self.pick(&["Deployment", "Deployment", "Deployment", "Job"]),
            "replicas": 0,
            "labels": {"tier": self.pick(&["front", "back"])},
            "priority": if is_large { 0 } else { self.pick(&[0, 0, 0, 0, 10]) },
            "requests": self.pick(&[json!({}), json!({"cpu": "250m"}), json!({"cpu": "700m", "memory": "1Gi"}), json!({"cpu": "1", "memory": "300Mi"}), json!({"memory": "3Gi", "example.com/gpu": 1})]),
            "hostPorts": self.some(0.1, |dice| dice.pick(&[json!(80), json!(443)])),
            "nodeSelector": self.pick(&[json!({}), json!({}), json!({}), json!({"disk": "ssd"})]),
            "tolerations": self.some(0.4, |dice| dice.pick(&[json!({"key": "own", "operator": "Exists"}), json!({"key": "soft", "value": "1"})])),
            "topologySpreadConstraints": self.some(0.4, |dice| dice.spread(index)),
            "affinity": {
                "nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": self.some(0.2, preference)},
                "podAffinity": self.pod_affinity(index, 0.1),
                "podAntiAffinity": self.pod_affinity(index, 0.15),
            },
        })
    }

    fn timeline(&mut self, is_large: bool) -> Value {
        let scale = |dice: &mut Dice, at: u32, index: usize| json!({"at": at, "action": "scale", "workload": format!("w{index}"), "replicas": dice.0.random_range(1..if is_large { 70 } else { 16 })});
        let mut steps: Vec<_> = (0..WORKLOADS)
            .map(|index| scale(self, 1 + index as u32 / 2, index))
            .collect();
        for at in [30, 70, 110, 150, 400] {
            let index = self.0.random_range(0..WORKLOADS);
            steps.push(match self.0.random_range(0..7) {
                0 => json!({"at": at, "action": "crash", "percent": 20, "for": 500}),
                1 => json!({"at": at, "action": "delete-node", "count": 1}),
                2 => json!({"at": at, "action": "taint", "taint": "gone:NoExecute", "percent": 30, "for": 100}),
                3 => json!({"at": at, "action": "drain", "percent": 15, "for": 200}),
                4 => json!({"at": at, "action": "resize", "pool": "p1", "perZone": if is_large { 45 } else { 5 }}),
                _ => scale(self, at, index),
            });
        }
        steps.into()
    }
}
