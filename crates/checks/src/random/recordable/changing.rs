//! Recordable scenarios whose workloads change: by load, autoscalers and rollouts.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Generator;

/// The lab scrapes at multiples of 15 s, and an autoscaler's passes fall 2.5 s after a multiple of
/// 5 s. These keep clear of both, and their fraction keeps the timers that they start clear too.
const MOMENTS: [f64; 10] = [4.3, 11.3, 19.3, 26.3, 34.3, 41.3, 49.3, 56.3, 64.3, 71.3];

/// A workload, as far as the timeline needs to know it.
struct App {
    id: String,
    /// In millicores, if it is autoscaled.
    load: Option<u32>,
}

#[derive(Clone, Copy)]
enum Change {
    Load,
    Rollout,
    NodeFault,
    Other,
}

impl Generator {
    pub(super) fn changing_workloads(&mut self) {
        self.lines.push("duration: 147s".into());
        let flags = self.autoscaler_flags();
        self.settings(&flags);
        self.pool();
        self.lines.push("workloads:".into());
        let kind = self.pick(&["Deployment", "Deployment", "Deployment", "StatefulSet"]);
        let mut apps = vec![self.app(0, kind, true)];
        for index in 1..self.pick(&[2, 2, 3]) {
            let kind = self.pick(&["Deployment", "StatefulSet", "DaemonSet", "DaemonSet"]);
            // Seldom, since a seed must then hit the phases of two autoscalers.
            let is_autoscaled = kind != "DaemonSet" && self.chance(0.15);
            apps.push(self.app(index, kind, is_autoscaled));
        }
        self.changes(&apps);
    }

    fn autoscaler_flags(&mut self) -> Vec<String> {
        let choices: [(&str, &[&str]); 5] = [
            ("sync-period", &["10s", "15s", "15s", "15s"]),
            ("tolerance", &["0.05", "0.1", "0.1", "0.2"]),
            ("downscale-stabilization", &["20s", "30s", "60s"]),
            ("cpu-initialization-period", &["20s", "5m", "5m"]),
            ("initial-readiness-delay", &["10s", "30s"]),
        ];
        let flags = choices.map(|(flag, values)| {
            format!("horizontal-pod-autoscaler-{flag}: {}", self.pick(values))
        });
        flags.into()
    }

    /// Small enough for three of them to fit the smallest pool.
    fn app(&mut self, index: usize, kind: &str, is_autoscaled: bool) -> App {
        let id = format!("{kind}/default/app{index}");
        let replicas = self.rng.random_range(2..=6);
        let request = match kind {
            "DaemonSet" => 100,
            _ => self.pick(&[200, 300, 400]),
        };
        let mut fields = vec![
            format!("kind: {kind}"),
            format!("requests: {{cpu: {request}m, memory: 256Mi}}"),
        ];
        if kind != "DaemonSet" {
            fields.push(format!("replicas: {replicas}"));
            self.scalable.push(id.clone());
        }
        let load = is_autoscaled.then(|| self.autoscaling(replicas, request, &mut fields));
        fields.extend(self.strategy(kind));
        if self.chance(if kind == "DaemonSet" { 0.6 } else { 0.4 }) {
            fields.push(format!("minReadySeconds: {}", self.pick(&[3, 5, 8])));
        }
        if kind == "StatefulSet" && self.chance(0.5) {
            fields.push("podManagementPolicy: Parallel".into());
        }
        if kind == "Deployment" && self.chance(0.3) {
            fields.push("progressDeadlineSeconds: 30".into());
        }
        self.lines.push(format!("  - name: app{index}"));
        self.lines
            .extend(fields.iter().map(|field| format!("    {field}")));
        App { id, load }
    }

    /// Gives the load, which is what the replicas carry at the target: with any other, the
    /// autoscaler would act before time zero.
    fn autoscaling(&mut self, replicas: u32, request: u32, fields: &mut Vec<String>) -> u32 {
        let target = self.pick(&[40, 50, 70]);
        let load = replicas * request * target / 100;
        let capacity = match self.pick(&[0, 0, 0, 100, 150]) {
            0 => String::new(),
            percent => format!(", capacity: {}m", request * percent / 100),
        };
        fields.push(format!("load: {{cpu: {load}m{capacity}}}"));
        let behavior = if self.chance(0.5) {
            let [up, down] = [(); 2].map(|()| self.scaling_rules());
            format!(", behavior: {{scaleUp: {{{up}}}, scaleDown: {{{down}}}}}")
        } else {
            String::new()
        };
        let (min, max) = (self.pick(&[1, 2]), self.pick(&[8, 12, 16]));
        fields.push(format!(
            "autoscale: {{min: {min}, max: {max}, cpu: {target}{behavior}}}"
        ));
        load
    }

    fn scaling_rules(&mut self) -> String {
        let mut rules = Vec::new();
        if self.chance(0.5) {
            let window = self.pick(&[0, 20, 40]);
            rules.push(format!("stabilizationWindowSeconds: {window}"));
        }
        if self.chance(0.6) {
            let (pods, percent) = (self.pick(&[1, 2, 3]), self.pick(&[25, 50]));
            let [first, second] = [(); 2].map(|()| self.pick(&[15, 30, 40]));
            rules.push(format!(
                "selectPolicy: {}, policies: [{{type: Pods, value: {pods}, periodSeconds: {first}}}, \
                 {{type: Percent, value: {percent}, periodSeconds: {second}}}]",
                self.pick(&["Max", "Min"])
            ));
        }
        rules.join(", ")
    }

    /// `None` leaves the default.
    fn strategy(&mut self, kind: &str) -> Option<String> {
        let (key, other_type, limits): (_, _, &[&str]) = match kind {
            "Deployment" => (
                "strategy",
                "Recreate",
                &[
                    "maxSurge: 1, maxUnavailable: 0",
                    "maxSurge: 0, maxUnavailable: 1",
                    "maxSurge: 50%, maxUnavailable: 50%",
                ],
            ),
            "StatefulSet" => (
                "updateStrategy",
                "OnDelete",
                &["partition: 0", "partition: 1"],
            ),
            _ => (
                "updateStrategy",
                "OnDelete",
                &[
                    "maxUnavailable: 2",
                    "maxUnavailable: 40%",
                    "maxSurge: 1, maxUnavailable: 0",
                    "maxSurge: 40%, maxUnavailable: 0",
                ],
            ),
        };
        match self.rng.random_range(0..8) {
            0..=2 => None,
            3 => Some(format!("{key}: {{type: {other_type}}}")),
            _ => Some(format!(
                "{key}: {{type: RollingUpdate, rollingUpdate: {{{}}}}}",
                self.pick(limits)
            )),
        }
    }

    fn changes(&mut self, apps: &[App]) {
        use Change::{Load, NodeFault, Other, Rollout};
        let mut changes = vec![Load, Rollout, Rollout];
        changes.extend(self.chance(0.8).then_some(NodeFault));
        for _ in 0..self.rng.random_range(0..=2) {
            changes.push(self.pick(&[Load, Load, Rollout, Other]));
        }
        changes.shuffle(&mut self.rng);
        let mut moments = MOMENTS;
        moments.shuffle(&mut self.rng);
        moments[..changes.len()].sort_by(f64::total_cmp);
        // Each workload is rolled out once before any is again.
        let mut turns: Vec<_> = apps.iter().collect();
        turns.shuffle(&mut self.rng);
        let mut restarted = false;
        self.lines.push("timeline:".into());
        for (at, change) in moments.into_iter().zip(changes) {
            let step = match change {
                Load => self.load_step(apps),
                Rollout => {
                    turns.rotate_left(1);
                    self.rollout(turns[0])
                }
                NodeFault => self.step(true, &mut restarted),
                Other => self.step(false, &mut restarted),
            };
            self.lines.push(format!("  - {{at: {at}s, {step}}}"));
        }
    }

    fn load_step(&mut self, apps: &[App]) -> String {
        let loaded = apps.iter().filter_map(|app| Some((&app.id, app.load?)));
        let (id, usual) = self.pick(&loaded.collect::<Vec<_>>());
        let cpu = usual * self.pick(&[30, 55, 130, 170, 220, 310]) / 100;
        let lasting = self.pick(&["", "", ", for: 30s", ", for: 45s"]);
        format!("action: load, workload: {id}, cpu: {cpu}m{lasting}")
    }

    fn rollout(&mut self, app: &App) -> String {
        // No node has room for the last, so that rollout is stuck.
        let requests = match self.pick(&["", "", "", "", "", "150m", "600m", "20"]) {
            "" => String::new(),
            cpu => format!(", requests: {{cpu: {cpu}}}"),
        };
        format!("action: rollout, workload: {}{requests}", app.id)
    }
}
