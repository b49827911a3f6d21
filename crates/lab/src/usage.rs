//! The CPU that pods use, and the samples that metrics-server would take of it.
//!
//! The serving pods of a workload share its demand equally, each up to its capacity. A scrape gives
//! a pod a sample if the scrape before reached it too: its mean usage between the two.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use evictsim_model::{Name, Scenario, Time};
use serde_json::Value;

use crate::api::{is_ready, is_terminating, text, uid};
use crate::observer::workload_of;

/// As in the manifests of metrics-server.
pub const SCRAPE_PERIOD: Duration = Duration::from_secs(15);

/// CPU is in millicores. Each change comes with its moment, up to which the former state held.
pub struct Usage {
    /// By workload.
    loads: HashMap<String, Load>,
    /// By UID.
    pods: HashMap<String, Pod>,
    cut_off: HashSet<Name>,
    counted_until: Instant,
    last_scrape: Instant,
}

#[derive(Default)]
struct Load {
    usual: Option<i64>,
    /// The steps of the timeline that are in force, with their demands. The last one counts.
    steps: Vec<(usize, i64)>,
    capacity: Option<i64>,
}

#[derive(Default)]
struct Pod {
    workload: String,
    node: Name,
    is_running: bool,
    is_serving: bool,
    /// Millicore-seconds since the last scrape, if that reached it.
    used: Option<f64>,
    sample: Option<f64>,
}

impl Load {
    fn demand(&self) -> Option<i64> {
        self.steps.last().map(|(_, cpu)| *cpu).or(self.usual)
    }

    fn share(&self, pods: usize) -> f64 {
        let share = self.demand().unwrap_or(0) as f64 / pods as f64;
        self.capacity.map_or(share, |most| share.min(most as f64))
    }
}

impl Usage {
    pub fn new(scenario: &Scenario, now: Instant) -> Usage {
        let loads = scenario.workloads.iter().filter_map(|workload| {
            let given = workload.load.as_ref()?;
            let load = Load {
                usual: given.demand.as_ref().map(|curve| curve.at(Time::ZERO)),
                steps: Vec::new(),
                capacity: given.capacity,
            };
            Some((workload.id.to_string(), load))
        });
        Usage {
            loads: loads.collect(),
            pods: HashMap::new(),
            cut_off: HashSet::new(),
            counted_until: now,
            last_scrape: now,
        }
    }

    pub fn pod_changed(&mut self, object: &Value, is_gone: bool, now: Instant) {
        self.count_until(now);
        if is_gone {
            self.pods.remove(uid(object));
            return;
        }
        let pod = self.pods.entry(uid(object).into()).or_default();
        pod.workload = workload_of(object);
        pod.node = text(&object["spec"]["nodeName"]).into();
        pod.is_running = object["status"]["phase"] == "Running";
        pod.is_serving = pod.is_running && is_ready(object) && !is_terminating(object);
    }

    /// Its pods go on serving until the control plane marks them, but no scrape reaches them.
    pub fn set_cut_off(&mut self, node: &Name, is_cut_off: bool) {
        if is_cut_off {
            self.cut_off.insert(node.clone());
        } else {
            self.cut_off.remove(node);
        }
    }

    /// Begins a `load` step, or with `None` ends it.
    pub fn set_step(&mut self, workload: String, step: usize, cpu: Option<i64>, now: Instant) {
        self.count_until(now);
        let steps = &mut self.loads.entry(workload).or_default().steps;
        steps.retain(|(own, _)| *own != step);
        steps.extend(cpu.map(|cpu| (step, cpu)));
    }

    pub fn scrape(&mut self, now: Instant) {
        self.count_until(now);
        let window = now - std::mem::replace(&mut self.last_scrape, now);
        for pod in self.pods.values_mut() {
            let demand = self.loads.get(&pod.workload).and_then(Load::demand);
            let is_reached =
                demand.is_some() && pod.is_running && !self.cut_off.contains(&pod.node);
            let used = std::mem::replace(&mut pod.used, is_reached.then_some(0.0));
            pod.sample = used
                .filter(|_| is_reached)
                .map(|used| used / window.as_secs_f64());
        }
    }

    pub fn sample(&self, uid: &str) -> Option<f64> {
        self.pods.get(uid)?.sample
    }

    pub fn last_scrape(&self) -> Instant {
        self.last_scrape
    }

    fn count_until(&mut self, now: Instant) {
        let elapsed = now - std::mem::replace(&mut self.counted_until, now);
        for (workload, load) in &self.loads {
            let pods = self.pods.values_mut();
            let serving: Vec<_> = pods
                .filter(|pod| pod.is_serving && pod.workload == *workload)
                .collect();
            let share = load.share(serving.len());
            for used in serving.into_iter().filter_map(|pod| pod.used.as_mut()) {
                *used += share * elapsed.as_secs_f64();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const DB: &str = "StatefulSet/default/db";

    struct Bench {
        usage: Usage,
        zero: Instant,
    }

    impl Bench {
        /// Pods `a` and `b` share 600m, on nodes of the same names, and were scraped at zero.
        fn new() -> Bench {
            let scenario = evictsim_checks::scenario_from(
                "duration: 1m\n\
                 nodePools: [{name: w, perZone: 1, allocatable: {cpu: 4, memory: 8Gi}}]\n\
                 workloads: [{name: db, kind: StatefulSet, load: {cpu: 600m, capacity: 1}}]",
            );
            let zero = Instant::now();
            let usage = Usage::new(&scenario, zero);
            let mut bench = Bench { usage, zero };
            bench.report("a", "True", 0);
            bench.report("b", "True", 0);
            bench.scrape(0);
            bench
        }

        fn at(&self, seconds: u64) -> Instant {
            self.zero + Duration::from_secs(seconds)
        }

        fn report(&mut self, name: &str, ready: &str, at: u64) {
            let owner = json!({"kind": "StatefulSet", "name": "db"});
            let pod = json!({
                "metadata": {"uid": name, "namespace": "default", "ownerReferences": [owner]},
                "spec": {"nodeName": name},
                "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": ready}]},
            });
            self.usage.pod_changed(&pod, false, self.at(at));
        }

        fn step(&mut self, step: usize, cpu: Option<i64>, at: u64) {
            self.usage.set_step(DB.into(), step, cpu, self.at(at));
        }

        fn scrape(&mut self, at: u64) -> [Option<f64>; 3] {
            self.usage.scrape(self.at(at));
            ["a", "b", "c"].map(|pod| self.usage.sample(pod))
        }
    }

    #[test]
    fn a_new_pod_takes_its_share_before_it_has_a_sample() {
        let mut bench = Bench::new();
        bench.report("c", "True", 6);
        assert_eq!(bench.scrape(15), [Some(240.0), Some(240.0), None]);
        assert_eq!(bench.scrape(30), [Some(200.0); 3]);
    }

    #[test]
    fn a_cut_off_pod_has_no_sample_and_serves_until_it_is_marked() {
        let mut bench = Bench::new();
        bench.usage.set_cut_off(&"b".into(), true);
        assert_eq!(bench.scrape(15), [Some(300.0), None, None]);
        bench.report("b", "False", 20);
        bench.usage.set_cut_off(&"b".into(), false);
        assert_eq!(bench.scrape(30), [Some(500.0), None, None]);
        assert_eq!(bench.scrape(45), [Some(600.0), Some(0.0), None]);
    }

    #[test]
    fn a_step_is_capped_by_capacity_and_its_end_uncovers_the_one_before() {
        let mut bench = Bench::new();
        bench.step(0, Some(800), 0);
        bench.step(1, Some(9000), 0);
        assert_eq!(bench.scrape(15)[0], Some(1000.0));
        bench.step(1, None, 15);
        assert_eq!(bench.scrape(30)[0], Some(400.0));
        bench.step(0, None, 30);
        assert_eq!(bench.scrape(45)[0], Some(300.0));
    }
}
