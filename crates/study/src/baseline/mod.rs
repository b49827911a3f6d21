//! A record of how a scenario ran, and what has moved since.

mod compare;

use std::collections::BTreeMap;

use evictsim_model::words::trimmed;
use evictsim_model::{Note, Scenario};
use serde::{Deserialize, Serialize};

pub use self::compare::{Change, Tolerance};
use crate::run::{RunResult, run};
use crate::{Event, FORMAT_VERSION, Log, Metrics};

/// Of each run. Later events are only counted.
const MOST_EVENTS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Baseline {
    pub version: u32,
    pub scenario: String,
    /// The scenario's file, as seen from the folder that holds this baseline.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The control plane's and the kubelet's, defaults included.
    pub settings: BTreeMap<String, String>,
    pub runs: Vec<Recorded>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recorded {
    pub seed: u64,
    pub metrics: Metrics,
    pub workloads: BTreeMap<String, Metrics>,
    pub event_count: u64,
    /// The first of them, each as a line that begins with its time.
    pub events: Vec<String>,
}

/// Runs a scenario and keeps what a baseline needs.
pub fn record(scenario: &Scenario, seed: u64) -> Result<(RunResult, Recorded), Note> {
    let mut events = Vec::new();
    let mut event_count = 0;
    let mut log = Log::new(|event: &Event| {
        event_count += 1;
        if events.len() < MOST_EVENTS {
            events.push(line_of(event));
        }
    });
    let result = run(scenario, seed, Some(&mut log))?;
    let workloads = result
        .workloads
        .iter()
        .map(|workload| (workload.workload.clone(), workload.metrics.clone()))
        .collect();
    let recorded = Recorded {
        seed,
        metrics: result.metrics.clone(),
        workloads,
        event_count,
        events,
    };
    Ok((result, recorded))
}

fn line_of(event: &Event) -> String {
    let details = [
        "pod", "node", "host", "pool", "ready", "taint", "reason", "state",
    ];
    let mut line = format!("{}s {}", trimmed(event.t, 3), event.event);
    for detail in details.into_iter().filter_map(|key| event.field(key)) {
        line.push(' ');
        line.push_str(detail);
    }
    line
}

impl Baseline {
    pub fn new(scenario: &Scenario, runs: Vec<Recorded>) -> Baseline {
        let plane = &scenario.control_plane;
        let kubelet = &scenario.kubelet;
        let settings: [(&str, &dyn ToString); 16] = [
            ("duration", &scenario.duration),
            ("kubernetesVersion", &plane.version),
            ("node-monitor-period", &plane.monitor_period),
            ("node-monitor-grace-period", &plane.grace_period),
            ("node-eviction-rate", &plane.eviction_rate),
            (
                "secondary-node-eviction-rate",
                &plane.secondary_eviction_rate,
            ),
            ("unhealthy-zone-threshold", &plane.unhealthy_zone_threshold),
            ("large-cluster-size-threshold", &plane.large_cluster_size),
            (
                "default-not-ready-toleration-seconds",
                &plane.not_ready_seconds,
            ),
            (
                "default-unreachable-toleration-seconds",
                &plane.unreachable_seconds,
            ),
            ("kube-api-qps", &plane.controller_rate.qps),
            ("kube-api-burst", &plane.controller_rate.burst),
            ("scoringStrategy", &plane.scoring),
            ("podStartup", &kubelet.pod_startup),
            ("podShutdown", &kubelet.pod_shutdown),
            ("nodes", &scenario.nodes.len()),
        ];
        let settings = settings
            .into_iter()
            .map(|(name, value)| (name.into(), value.to_string()))
            .collect();
        Baseline {
            version: FORMAT_VERSION,
            scenario: scenario.name.clone(),
            file: None,
            settings,
            runs,
        }
    }
}
