//! Recordable scenarios of an ordinary cluster: three zones, two pools, and a dozen workloads of
//! every kind.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Generator, HOST, ZONE};

const ZONES: [&str; 3] = ["a", "b", "c"];

impl Generator {
    pub(super) fn ordinary_cluster(&mut self) {
        let (per_zone, cpu) = (self.pick(&[3, 4, 5]), self.pick(&[4, 8]));
        for zone in ZONES {
            let names = (0..per_zone).map(|index| format!("w-{zone}-{index}"));
            self.nodes.extend(names);
        }
        self.lines.push(format!(
            "duration: 128s
controlPlane:
  flags:
    node-monitor-grace-period: 25s
    default-unreachable-toleration-seconds: 22
    default-not-ready-toleration-seconds: 22
kubelet: {{podStartup: 4s, podShutdown: 1s}}
nodePools:
  - {{name: w, zones: [a, b, c], perZone: {per_zone}, allocatable: {{cpu: {cpu}, memory: 32Gi}}}}
  - name: data
    zones: [a, b, c]
    perZone: 1
    allocatable: {{cpu: 8, memory: 32Gi}}
    labels: {{role: data}}
    taints: [\"data:NoSchedule\"]
workloads:
  - {{name: agent, kind: DaemonSet, requests: {{cpu: 100m}}, tolerations: [{{operator: Exists}}]}}"
        ));
        for index in 0..self.rng.random_range(10..=12) {
            self.ordinary_workload(&format!("app{index}"));
        }
        self.ordinary_outage();
    }

    fn ordinary_workload(&mut self, name: &str) {
        let (kind, replicas) = match self.rng.random_range(0..10) {
            0..=5 => ("Deployment", self.pick(&[2, 3, 3, 6, 6, 9, 12, 20])),
            6..=8 => ("StatefulSet", self.pick(&[2, 3])),
            _ => ("Job", self.pick(&[2, 4])),
        };
        let cpu = self.pick(&["100m", "250m", "250m", "500m", "500m", "1"]);
        let memory = self.pick(&["256Mi", "1Gi", "2Gi"]);
        let mut fields = vec![
            format!("kind: {kind}"),
            format!("replicas: {replicas}"),
            format!("requests: {{cpu: {cpu}, memory: {memory}}}"),
        ];
        if kind == "StatefulSet" && self.chance(0.4) {
            fields.push("nodeSelector: {role: data}".into());
            fields.push("tolerations: [{key: data, operator: Exists}]".into());
        } else if self.chance(0.25) {
            fields.push(format!(
                "tolerations: [{{key: node.kubernetes.io/unreachable, operator: Exists, \
                 effect: NoExecute, tolerationSeconds: {}}}]",
                self.pick(&[7, 13, 43])
            ));
        }
        if kind == "Deployment" && self.chance(0.3) {
            fields.push("disruptionBudget: {maxUnavailable: 1}".into());
        }
        fields.extend(self.ordinary_placement(name));
        self.lines.push(format!("  - name: {name}"));
        self.lines
            .extend(fields.iter().map(|field| format!("    {field}")));
    }

    fn ordinary_placement(&mut self, name: &str) -> Option<String> {
        let term =
            |key| format!("topologyKey: {key}, labelSelector: {{matchLabels: {{app: {name}}}}}");
        Some(match self.rng.random_range(0..10) {
            0..=2 => format!(
                "topologySpreadConstraints: [{{maxSkew: 1, whenUnsatisfiable: {}, nodeTaintsPolicy: {}, {}}}]",
                self.pick(&["DoNotSchedule", "ScheduleAnyway"]),
                self.pick(&["Honor", "Ignore"]),
                term(ZONE)
            ),
            3 | 4 => format!(
                "affinity: {{podAntiAffinity: {{preferredDuringSchedulingIgnoredDuringExecution: [{{weight: 100, podAffinityTerm: {{{}}}}}]}}}}",
                term(ZONE)
            ),
            5 => format!(
                "affinity: {{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: [{{{}}}]}}}}",
                term(HOST)
            ),
            _ => return None,
        })
    }

    fn ordinary_outage(&mut self) {
        let lasting = self.pick(&["", ", for: 83s", ", for: 101s"]);
        let nodes: Vec<_> = self.nodes.sample(&mut self.rng, 3).cloned().collect();
        let failing = nodes[1..=self.pick(&[1, 2])].join(", ");
        let on = match self.rng.random_range(0..3) {
            0 => format!("disconnect, zone: {}", self.pick(&ZONES)),
            1 => format!("disconnect, nodes: [{failing}]"),
            _ => format!("not-ready, nodes: [{failing}]"),
        };
        self.lines
            .push(format!("timeline:\n  - {{at: 3s, action: {on}{lasting}}}"));
        if !on.contains("zone") && self.chance(0.5) {
            let drain = format!("  - {{at: 24s, action: drain, nodes: [{}]}}", nodes[0]);
            self.lines.push(drain);
        }
    }
}
