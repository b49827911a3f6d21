//! What has changed since a baseline was recorded.

use std::fmt;

use evictsim_model::Metric;
use evictsim_model::words::trimmed;

use super::{Baseline, Recorded};
use crate::{Metrics, Reading};

const MOST_CHANGES: usize = 12;

/// How far a metric may move.
#[derive(Clone, Copy, Debug)]
pub struct Tolerance {
    /// `None` for every metric.
    pub metric: Option<Metric>,
    pub amount: f64,
    /// The amount is a share of the recorded value.
    pub is_relative: bool,
}

/// One way in which a run differs from its baseline.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Setting {
        name: String,
        was: String,
        is: String,
    },
    SeedMissing {
        seed: u64,
    },
    Metric {
        metric: Metric,
        workload: Option<String>,
        was: Reading,
        is: Reading,
    },
    WorkloadGone {
        workload: String,
    },
    WorkloadNew {
        workload: String,
    },
    /// So many more changes, which are not listed.
    More {
        count: usize,
    },
    /// The first event that differs, counted from 1.
    Event {
        seed: u64,
        number: usize,
        was: Option<String>,
        is: Option<String>,
    },
    /// Only events past those that were kept can differ.
    LaterEvents {
        seed: u64,
        kept: usize,
        were: u64,
        are: u64,
    },
}

impl Baseline {
    /// What has changed from this baseline to `now`, on the first seed on which a metric is beyond
    /// its tolerance. Empty if there is none.
    pub fn compare(&self, now: &Baseline, tolerances: &[Tolerance]) -> Vec<Change> {
        let mut by_seed = now.runs.iter().map(|run| match self.run_on(run.seed) {
            Some(before) => before.compare(run, tolerances),
            None => vec![Change::SeedMissing { seed: run.seed }],
        });
        let Some(changes) = by_seed.find(|changes| !changes.is_empty()) else {
            return Vec::new();
        };
        self.changed_settings(now).chain(changes).collect()
    }

    /// The metrics that cannot be compared, since it was recorded without them.
    pub fn lacking(&self, now: &Baseline) -> Vec<Metric> {
        let mut lacking = Metric::ALL.to_vec();
        lacking.retain(|metric| self.lacks(*metric) && !now.lacks(*metric));
        lacking
    }

    fn lacks(&self, metric: Metric) -> bool {
        let mut runs = self.runs.iter();
        runs.any(|run| run.metrics.get(metric) == Reading::Absent)
    }

    fn run_on(&self, seed: u64) -> Option<&Recorded> {
        self.runs.iter().find(|run| run.seed == seed)
    }

    fn changed_settings(&self, now: &Baseline) -> impl Iterator<Item = Change> {
        now.settings.iter().filter_map(|(name, is)| {
            let was = self.settings.get(name).filter(|was| *was != is)?;
            Some(Change::Setting {
                name: name.clone(),
                was: was.clone(),
                is: is.clone(),
            })
        })
    }
}

impl Recorded {
    fn compare(&self, now: &Recorded, tolerances: &[Tolerance]) -> Vec<Change> {
        let mut changes = moved(&self.metrics, &now.metrics, None, tolerances);
        for (id, before) in &self.workloads {
            match now.workloads.get(id) {
                Some(after) => changes.extend(moved(before, after, Some(id), tolerances)),
                None => changes.push(Change::WorkloadGone {
                    workload: id.clone(),
                }),
            }
        }
        for id in now.workloads.keys() {
            if !self.workloads.contains_key(id) {
                changes.push(Change::WorkloadNew {
                    workload: id.clone(),
                });
            }
        }
        if changes.len() > MOST_CHANGES {
            let count = changes.len() - MOST_CHANGES;
            changes.truncate(MOST_CHANGES);
            changes.push(Change::More { count });
        }
        if !changes.is_empty() {
            changes.push(self.first_difference(now));
        }
        changes
    }

    fn first_difference(&self, now: &Recorded) -> Change {
        let mut places = 0..self.events.len().max(now.events.len());
        match places.find(|index| self.events.get(*index) != now.events.get(*index)) {
            Some(index) => Change::Event {
                seed: now.seed,
                number: index + 1,
                was: self.events.get(index).cloned(),
                is: now.events.get(index).cloned(),
            },
            None => Change::LaterEvents {
                seed: now.seed,
                kept: self.events.len(),
                were: self.event_count,
                are: now.event_count,
            },
        }
    }
}

/// A metric that `before` lacks has nothing to move from.
fn moved(
    before: &Metrics,
    after: &Metrics,
    workload: Option<&str>,
    tolerances: &[Tolerance],
) -> Vec<Change> {
    let mut changes = Vec::new();
    for (metric, was) in before.iter() {
        let is = after.get(metric);
        let is_tolerated = match (was, is) {
            (Reading::Value(was), Reading::Value(is)) => {
                (is - was).abs() <= allowance(metric, was, tolerances)
            }
            _ => was == is,
        };
        if !is_tolerated {
            let workload = workload.map(String::from);
            changes.push(Change::Metric {
                metric,
                workload,
                was,
                is,
            });
        }
    }
    changes
}

/// The last tolerance for this metric counts, or else the last for all.
fn allowance(metric: Metric, recorded: f64, tolerances: &[Tolerance]) -> f64 {
    let own = tolerances.iter().rfind(|own| own.metric == Some(metric));
    match own.or_else(|| tolerances.iter().rfind(|own| own.metric.is_none())) {
        Some(tolerance) if tolerance.is_relative => tolerance.amount * recorded.abs(),
        Some(tolerance) => tolerance.amount,
        None => 0.0,
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Change::Setting { name, was, is } => {
                write!(f, "the setting {name} was {was}, and is {is}")
            }
            Change::SeedMissing { seed } => {
                write!(
                    f,
                    "seed {seed} is not in the baseline; record it again with these seeds"
                )
            }
            Change::Metric {
                metric,
                workload,
                was,
                is,
            } => {
                let of = workload
                    .as_ref()
                    .map(|id| format!(" of {id}"))
                    .unwrap_or_default();
                write!(
                    f,
                    "{metric}{of} moved from {} to {}",
                    exactly(*was),
                    exactly(*is)
                )
            }
            Change::WorkloadGone { workload } => write!(f, "{workload} is gone"),
            Change::WorkloadNew { workload } => write!(f, "{workload} is new"),
            Change::More { count } => write!(f, "and {count} more"),
            Change::Event {
                seed,
                number,
                was,
                is,
            } => write!(
                f,
                "on seed {seed}, event {number} is the first that differs: it was {}, and is {}",
                quoted(was.as_deref()),
                quoted(is.as_deref())
            ),
            Change::LaterEvents {
                seed,
                kept,
                were,
                are,
            } => write!(
                f,
                "on seed {seed}, the {kept} events that were kept are the same; there were {were} \
                 in all, and are {are}"
            ),
        }
    }
}

fn exactly(reading: Reading) -> String {
    match reading {
        Reading::Absent => "nothing".into(),
        Reading::Value(value) => trimmed(value, 12),
        Reading::Never => "never".into(),
    }
}

fn quoted(event: Option<&str>) -> String {
    event.map_or("nothing".into(), |event| format!("`{event}`"))
}
