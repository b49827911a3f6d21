//! Random scenarios that a real control plane can play in two or three minutes.

mod changing;
mod ordinary;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ZONE: &str = "topology.kubernetes.io/zone";
const HOST: &str = "kubernetes.io/hostname";
/// A number keeps its scenario, so that recordings can be made again. Those below this have node
/// faults only.
const FIRST_WITH_CHANGING_WORKLOADS: u64 = 201;
const FIRST_ORDINARY: u64 = 1001;

/// The scenario numbered `seed`, as YAML.
pub fn random_scenario(seed: u64) -> String {
    let mut generator = Generator {
        rng: ChaCha8Rng::seed_from_u64(seed),
        lines: vec!["version: 1".into(), format!("name: random-{seed}")],
        nodes: Vec::new(),
        scalable: Vec::new(),
        deployments: Vec::new(),
    };
    if seed < FIRST_WITH_CHANGING_WORKLOADS {
        generator.steady_workloads();
    } else if seed < FIRST_ORDINARY {
        generator.changing_workloads();
    } else {
        generator.ordinary_cluster();
    }
    generator.lines.join("\n") + "\n"
}

struct Generator {
    rng: ChaCha8Rng,
    lines: Vec<String>,
    nodes: Vec<String>,
    scalable: Vec<String>,
    deployments: Vec<String>,
}

impl Generator {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.random_range(0..choices.len())]
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.rng.random_bool(probability)
    }

    fn node(&mut self) -> String {
        self.nodes[self.rng.random_range(0..self.nodes.len())].clone()
    }

    fn steady_workloads(&mut self) {
        self.lines.push("duration: 130s".into());
        self.settings(&[]);
        self.pool();
        self.workloads();
        self.objects();
        self.timeline();
    }

    fn settings(&mut self, more_flags: &[String]) {
        let flags = [
            format!("node-monitor-grace-period: {}s", self.pick(&[20, 25, 30])),
            format!("node-monitor-period: {}s", self.pick(&[2, 5, 5])),
            format!("node-eviction-rate: {}", self.pick(&["0.1", "0.2", "0.5"])),
            format!(
                "secondary-node-eviction-rate: {}",
                self.pick(&["0.01", "0.05"])
            ),
            format!("large-cluster-size-threshold: {}", self.pick(&[3, 50])),
            format!(
                "default-unreachable-toleration-seconds: {}",
                self.pick(&[10, 20, 35])
            ),
            format!(
                "default-not-ready-toleration-seconds: {}",
                self.pick(&[10, 20, 35])
            ),
        ];
        self.lines.push("controlPlane:\n  flags:".into());
        let flags = flags.iter().chain(more_flags);
        self.lines.extend(flags.map(|flag| format!("    {flag}")));
        let (startup, shutdown) = (self.pick(&[2, 4, 7]), self.pick(&[1, 3]));
        self.lines.push(format!(
            "kubelet: {{podStartup: {startup}s, podShutdown: {shutdown}s}}"
        ));
    }

    fn pool(&mut self) {
        let zones = &["a", "b", "c"][..self.rng.random_range(1..=3)];
        let per_zone = self.rng.random_range(2..=4) + 2 * usize::from(zones.len() == 1);
        for zone in zones {
            self.nodes
                .extend((0..per_zone).map(|index| format!("w-{zone}-{index}")));
        }
        let cpu = self.pick(&[2, 4, 8]);
        self.lines.push(format!(
            "nodePools:\n  - {{name: w, zones: [{}], perZone: {per_zone}, allocatable: {{cpu: {cpu}, memory: 16Gi}}}}",
            zones.join(", ")
        ));
    }

    fn workloads(&mut self) {
        self.lines.push("workloads:".into());
        for index in 0..self.rng.random_range(2..=4) {
            let kinds = [
                "Deployment",
                "Deployment",
                "Deployment",
                "StatefulSet",
                "StatefulSet",
                "DaemonSet",
                "Job",
                "Pod",
            ];
            let kind = if index == 0 {
                "Deployment"
            } else {
                self.pick(&kinds)
            };
            self.workload(&format!("app{index}"), kind);
        }
    }

    fn workload(&mut self, name: &str, kind: &str) {
        let mut fields = vec![format!("kind: {kind}")];
        if !matches!(kind, "DaemonSet" | "Pod") {
            fields.push(format!("replicas: {}", self.rng.random_range(1..=6)));
        }
        let cpu = if kind == "DaemonSet" {
            "100m"
        } else {
            self.pick(&["100m", "500m", "900m", "1500m"])
        };
        fields.push(format!("requests: {{cpu: {cpu}, memory: 256Mi}}"));
        if self.chance(0.35) {
            fields.push(format!(
                "priorityClassName: {}",
                self.pick(&["high", "low"])
            ));
        }
        if self.chance(0.5) {
            let count = self.rng.random_range(1..=2);
            let tolerations: Vec<_> = (0..count).map(|_| self.toleration()).collect();
            fields.push(format!("tolerations: [{}]", tolerations.join(", ")));
        }
        if kind != "DaemonSet" {
            fields.extend(self.placement(name));
        }
        match kind {
            "StatefulSet" if self.chance(0.5) => {
                fields.push("podManagementPolicy: Parallel".into())
            }
            "Job" if self.chance(0.5) => fields.push("podReplacementPolicy: Failed".into()),
            "Job" if self.chance(0.3) => fields.push("backoffLimit: 1".into()),
            "Deployment" => self.deployments.push(name.into()),
            _ => {}
        }
        if matches!(kind, "Deployment" | "StatefulSet") {
            self.scalable.push(format!("{kind}/default/{name}"));
        }
        self.lines.push(format!("  - name: {name}"));
        self.lines
            .extend(fields.iter().map(|field| format!("    {field}")));
    }

    fn toleration(&mut self) -> String {
        let key = self.pick(&[
            "node.kubernetes.io/unreachable",
            "node.kubernetes.io/not-ready",
            "maintenance",
        ]);
        let seconds = match self.pick(&[0, 8, 15, 40]) {
            0 => String::new(),
            seconds => format!(", tolerationSeconds: {seconds}"),
        };
        format!("{{key: {key}, operator: Exists, effect: NoExecute{seconds}}}")
    }

    fn placement(&mut self, name: &str) -> Option<String> {
        let key = self.pick(&[ZONE, HOST]);
        let term = |app: &str| {
            format!("topologyKey: {key}, labelSelector: {{matchLabels: {{app: {app}}}}}")
        };
        let required = "requiredDuringSchedulingIgnoredDuringExecution";
        let preferred = "preferredDuringSchedulingIgnoredDuringExecution";
        Some(match self.rng.random_range(0..9) {
            0..=2 => format!(
                "topologySpreadConstraints: [{{maxSkew: 1, whenUnsatisfiable: {}, nodeTaintsPolicy: {}, {}}}]",
                self.pick(&["DoNotSchedule", "DoNotSchedule", "ScheduleAnyway"]),
                self.pick(&["Honor", "Ignore"]),
                term(name)
            ),
            3 => format!(
                "affinity: {{podAntiAffinity: {{{required}: [{{{}}}]}}}}",
                term(name)
            ),
            4 => format!(
                "affinity: {{podAffinity: {{{required}: [{{{}}}]}}}}",
                term("app0")
            ),
            5 => format!(
                "affinity: {{nodeAffinity: {{{preferred}: [{{weight: 100, preference: {{matchExpressions: [{{key: {HOST}, operator: In, values: [{}]}}]}}}}]}}}}",
                self.node()
            ),
            _ => return None,
        })
    }

    fn objects(&mut self) {
        self.lines.push("objects:".into());
        for (name, value) in [("high", 1000), ("low", -10)] {
            self.lines.push(format!(
                "  - {{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {{name: {name}}}, value: {value}}}"
            ));
        }
        for name in self.deployments.clone() {
            if self.chance(0.4) {
                let rule =
                    self.pick(&["maxUnavailable: 1", "minAvailable: 1", "minAvailable: 60%"]);
                self.lines.push(format!(
                    "  - {{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {{name: {name}, namespace: default}}, \
                     spec: {{selector: {{matchLabels: {{app: {name}}}}}, {rule}}}}}"
                ));
            }
        }
    }

    fn timeline(&mut self) {
        // Distinct, well-spaced moments: two actions in the same second race on a real cluster.
        let mut moments = [4, 11, 18, 27, 36, 47, 58];
        moments.shuffle(&mut self.rng);
        let moments = &mut moments[..self.rng.random_range(2..=4)];
        moments.sort_unstable();
        // The node to delete is set aside, so that no later action names a node that is gone.
        let mut doomed = self.chance(0.2).then(|| self.nodes.swap_remove(0));
        let mut restarted = false;
        self.lines.push("timeline:".into());
        for (index, at) in moments.iter().enumerate() {
            let step = match doomed.take_if(|_| index == 1) {
                Some(node) => format!("action: delete-node, nodes: [{node}]"),
                None => self.step(index == 0, &mut restarted),
            };
            self.lines.push(format!("  - {{at: {at}s, {step}}}"));
        }
    }

    fn step(&mut self, must_fail_nodes: bool, restarted: &mut bool) -> String {
        let lasting = match self.pick(&[0, 0, 14, 42, 61]) {
            0 => String::new(),
            seconds => format!(", for: {seconds}s"),
        };
        let count = self.pick(&[1, 1, 1, 2, 3]);
        let nodes: Vec<_> = self.nodes.sample(&mut self.rng, count).cloned().collect();
        let on_nodes = format!("nodes: [{}]{lasting}", nodes.join(", "));
        match self
            .rng
            .random_range(0..if must_fail_nodes { 6 } else { 14 })
        {
            0..=2 => format!("action: disconnect, {on_nodes}"),
            3 | 4 => format!("action: not-ready, {on_nodes}"),
            5 | 6 => format!("action: taint, taint: \"maintenance:NoExecute\", {on_nodes}"),
            7 | 8 => format!("action: drain, nodes: [{}]", nodes[0]),
            9 => format!("action: pressure, condition: MemoryPressure, {on_nodes}"),
            10 => format!("action: cordon, {on_nodes}"),
            11 if !std::mem::replace(restarted, true) => {
                "action: stop-controller-manager, for: 12s".into()
            }
            _ => {
                let workload = self.rng.random_range(0..self.scalable.len());
                let replicas = self.rng.random_range(0..=8);
                format!(
                    "action: scale, workload: {}, replicas: {replicas}",
                    self.scalable[workload]
                )
            }
        }
    }
}
