//! A record of how a scenario ran, and what has moved since.

use std::collections::BTreeMap;

use evictsim_model::words::trimmed;
use evictsim_model::{Metric, Note, Scenario};
use serde::{Deserialize, Serialize};

use crate::run::{RunResult, run};
use crate::{Event, FORMAT_VERSION, Log, Metrics};

/// Of each run. Later events are only counted.
const MOST_EVENTS: usize = 1000;
const MOST_MOVES: usize = 12;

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

/// How far a metric may move.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance {
    /// `None` for every metric.
    pub metric: Option<Metric>,
    pub amount: f64,
    /// The amount is a share of the recorded value.
    pub is_relative: bool,
}

/// Runs a scenario and keeps what a baseline needs.
pub fn record(scenario: &Scenario, seed: u64) -> Result<(RunResult, Recorded), Note> {
    let (mut events, mut event_count) = (Vec::new(), 0);
    let mut log = Log::new(|event: &Event| {
        event_count += 1;
        if events.len() < MOST_EVENTS {
            let details = [
                &event.pod,
                &event.node,
                &event.host,
                &event.pool,
                &event.ready,
                &event.taint,
                &event.reason,
                &event.state,
            ]
            .into_iter()
            .flatten();
            events.push(details.fold(
                format!("{}s {}", trimmed(event.t, 3), event.event),
                |line, detail| line + " " + detail,
            ));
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

impl Baseline {
    pub fn new(scenario: &Scenario, runs: Vec<Recorded>) -> Baseline {
        let (plane, kubelet) = (&scenario.control_plane, &scenario.kubelet);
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

    /// What has moved from this baseline to `now`, in lines. Empty if every metric is within its tolerance.
    pub fn compare(&self, now: &Baseline, tolerances: &[Tolerance]) -> Vec<String> {
        let of_run = |run: &Recorded| match self.runs.iter().find(|own| own.seed == run.seed) {
            Some(before) => before.compare(run, tolerances),
            None => vec![format!(
                "seed {} is not in the baseline; record it again with these seeds",
                run.seed
            )],
        };
        let Some(moves) = now.runs.iter().map(of_run).find(|moves| !moves.is_empty()) else {
            return Vec::new();
        };
        let changed = now.settings.iter().filter_map(|(name, value)| {
            self.settings
                .get(name)
                .filter(|old| *old != value)
                .map(|old| format!("the setting {name} was {old}, and is {value}"))
        });
        changed.chain(moves).collect()
    }
}

impl Recorded {
    fn compare(&self, now: &Recorded, tolerances: &[Tolerance]) -> Vec<String> {
        let mut moves = moved(&self.metrics, &now.metrics, "", tolerances);
        for (id, before) in &self.workloads {
            moves.extend(now.workloads.get(id).map_or_else(
                || vec![format!("{id} is gone")],
                |after| moved(before, after, &format!(" of {id}"), tolerances),
            ));
        }
        moves.extend(
            now.workloads
                .keys()
                .filter(|id| !self.workloads.contains_key(*id))
                .map(|id| format!("{id} is new")),
        );
        if moves.len() > MOST_MOVES {
            let more = moves.drain(MOST_MOVES..).len();
            moves.push(format!("and {more} more"));
        }
        if !moves.is_empty() {
            moves.push(self.first_difference(now));
        }
        moves
    }

    fn first_difference(&self, now: &Recorded) -> String {
        let event = |run: &Recorded, index: usize| {
            run.events
                .get(index)
                .map_or("nothing".into(), |event| format!("`{event}`"))
        };
        match (0..self.events.len().max(now.events.len()))
            .find(|index| self.events.get(*index) != now.events.get(*index))
        {
            Some(index) => format!(
                "on seed {}, event {} is the first that differs: it was {}, and is {}",
                now.seed,
                index + 1,
                event(self, index),
                event(now, index)
            ),
            None => format!(
                "on seed {}, the {} events that were kept are the same; there were {} in all, and are {}",
                now.seed,
                self.events.len(),
                self.event_count,
                now.event_count
            ),
        }
    }
}

fn moved(before: &Metrics, after: &Metrics, of: &str, tolerances: &[Tolerance]) -> Vec<String> {
    let is_within = |metric: Metric, old: f64, new: f64| {
        let tolerance = tolerances
            .iter()
            .rfind(|own| own.metric == Some(metric))
            .or_else(|| tolerances.iter().rfind(|own| own.metric.is_none()));
        (new - old).abs()
            <= tolerance.map_or(0.0, |own| {
                own.amount * if own.is_relative { old.abs() } else { 1.0 }
            })
    };
    let shown = |value: Option<f64>| value.map_or("never".into(), |value| trimmed(value, 12));
    let differing = before
        .iter()
        .map(|(metric, old)| (metric, old, after.get(metric)))
        .filter(|(_, old, new)| old != new);
    let beyond = differing.filter(|(metric, old, new)| {
        !old.zip(*new)
            .is_some_and(|(old, new)| is_within(*metric, old, new))
    });
    beyond
        .map(|(metric, old, new)| {
            format!("{metric}{of} moved from {} to {}", shown(old), shown(new))
        })
        .collect()
}
