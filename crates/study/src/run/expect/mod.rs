//! Holds a run to its scenario's expectations.

mod watch;
mod words;

use evictsim_engine::{Cluster, Event, Record, Table, WorkloadId};
use evictsim_model::{Expectation, Metric, Scenario, Subject, Time};

use self::watch::Watch;
pub use self::words::wanted;
use super::{Verdict, WorkloadResult};
use crate::meter::Meter;
use crate::{Metrics, Reading};

/// How one expectation came out, without the words.
#[derive(Clone, Copy)]
pub struct Outcome {
    /// The metric, the number of events, or the worst number of pods.
    pub reading: Reading,
    pub passed: bool,
}

/// What has been seen for each expectation that speaks of events or moments.
#[derive(Default)]
pub struct Watches {
    /// In the order of their expectations.
    watches: Vec<Watch>,
    /// The places of those that speak of the whole cluster, and of each workload's own.
    of_cluster: Vec<usize>,
    of_workload: Table<WorkloadId, Vec<usize>>,
    is_over: bool,
}

impl Watches {
    pub fn new(scenario: &Scenario) -> Watches {
        let mut all = Watches::default();
        for (index, expectation) in scenario.expectations.iter().enumerate() {
            if metric_of(expectation).is_none() {
                let places = match expectation.workload {
                    Some(workload) => all.of_workload.entry(WorkloadId::at(workload)),
                    None => &mut all.of_cluster,
                };
                places.push(all.watches.len());
                all.watches.push(Watch::of(index));
            }
        }
        all
    }

    /// The meter must not have seen the record yet.
    #[inline]
    pub fn observe(&mut self, record: &Record, meter: &Meter, cluster: &Cluster) {
        if !self.watches.is_empty() && !self.is_over {
            self.show(record, meter, cluster);
        }
    }

    /// A workload's counts change only with its own events, so its watches need see no others.
    #[inline(never)]
    fn show(&mut self, record: &Record, meter: &Meter, cluster: &Cluster) {
        let own = workload_of(record, cluster).and_then(|own| self.of_workload.get(own));
        for place in self.of_cluster.iter().chain(own.into_iter().flatten()) {
            self.watches[*place].observe(record, meter, cluster);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.watches.is_empty()
    }

    pub fn deadline(&mut self, at: Time, meter: &Meter, scenario: &Scenario) {
        for watch in &mut self.watches {
            watch.count_pods(at, meter, scenario);
        }
        self.is_over = true;
    }

    fn watch_of(&self, expectation: usize) -> Option<&Watch> {
        let place = self
            .watches
            .binary_search_by_key(&expectation, |own| own.expectation);
        place.ok().map(|place| &self.watches[place])
    }

    pub fn outcomes(&self, meter: &Meter, cluster: &Metrics, scenario: &Scenario) -> Vec<Outcome> {
        let expectations = scenario.expectations.iter().enumerate();
        expectations
            .map(|(index, expectation)| match self.watch_of(index) {
                Some(watch) => watch.outcome(expectation),
                None => outcome_of_metric(expectation, meter, cluster),
            })
            .collect()
    }

    pub fn verdicts(
        &self,
        meter: &Meter,
        cluster: &Metrics,
        workloads: &[WorkloadResult],
        scenario: &Scenario,
    ) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        for (index, outcome) in self
            .outcomes(meter, cluster, scenario)
            .into_iter()
            .enumerate()
        {
            let expectation = &scenario.expectations[index];
            let workload = expectation
                .workload
                .map(|own| scenario.workloads[own].id.to_string());
            let cause = if outcome.passed || is_about_machines(expectation) {
                None
            } else {
                let mut concerned = workloads
                    .iter()
                    .filter(|own| own.is_among(workload.as_deref()));
                concerned.find_map(WorkloadResult::account)
            };
            verdicts.push(Verdict {
                expectation: wanted(expectation, scenario),
                metric: metric_of(expectation).map(|metric| metric.name().into()),
                workload,
                min: expectation.min,
                max: expectation.max,
                value: outcome.reading.number(),
                got: words::got(outcome.reading, self.watch_of(index), expectation),
                passed: outcome.passed,
                location: expectation.location.as_ref().map(ToString::to_string),
                cause,
            });
        }
        verdicts
    }
}

fn workload_of(record: &Record, cluster: &Cluster) -> Option<WorkloadId> {
    match record.event {
        Event::Pod(pod, _) | Event::Containers { pod, .. } => Some(cluster.pod(pod).workload),
        Event::Workload(workload, _) => Some(workload),
        _ => None,
    }
}

fn outcome_of_metric(expectation: &Expectation, meter: &Meter, cluster: &Metrics) -> Outcome {
    let metrics = match expectation.workload {
        Some(index) => &meter.metrics_of(&meter.accounts[WorkloadId::at(index)]),
        None => cluster,
    };
    let reading = metric_of(expectation).map_or(Reading::Absent, |metric| metrics.get(metric));
    let wants_never = matches!(expectation.subject, Subject::NeverRecovers);
    Outcome {
        reading,
        passed: is_within(reading, expectation) && (reading.is_never() || !wants_never),
    }
}

fn metric_of(expectation: &Expectation) -> Option<Metric> {
    match expectation.subject {
        Subject::Metric(metric) => Some(metric),
        Subject::NeverRecovers => Some(Metric::RecoverySeconds),
        Subject::Events(_) | Subject::Pods(..) => None,
    }
}

/// Whether no workload can be the cause of missing it.
pub fn is_about_machines(expectation: &Expectation) -> bool {
    metric_of(expectation).is_some_and(|metric| !metric.is_of_workloads())
}

fn is_within(reading: Reading, expectation: &Expectation) -> bool {
    reading.is_within(expectation.min, expectation.max)
}
