//! Follows one expectation that speaks of events or of moments.

use evictsim_engine::{Cluster, Record, WorkloadId};
use evictsim_model::{EventFilter, Expectation, Gauge, Scenario, Span, Subject, Time, Window};

use super::{Outcome, is_within};
use crate::Reading;
use crate::log::{public_event, public_name};
use crate::meter::Meter;

/// An event that is due at the end of `between` is in time, though its requests make it this late.
const TIME_FOR_REQUESTS: Span = Span::millis(250);

pub struct Watch {
    /// A position among the scenario's.
    pub expectation: usize,
    pub events: Option<Matched>,
    extremes: Option<Extremes>,
    /// The moment of the last event that it saw. The counts are judged when that has passed.
    since: Time,
}

/// The events that match.
#[derive(Clone, Copy)]
pub struct Matched {
    pub count: u64,
    pub first: Time,
    pub last: Time,
}

/// A number of pods, and the first moment at which there were so many.
#[derive(Clone, Copy)]
pub struct PodCount {
    pub pods: u32,
    pub at: Time,
}

#[derive(Clone, Copy)]
struct Extremes {
    fewest: PodCount,
    most: PodCount,
}

impl PodCount {
    fn reading(self) -> Reading {
        Reading::Value(self.pods.into())
    }
}

impl Watch {
    pub fn of(expectation: usize) -> Watch {
        Watch {
            expectation,
            events: None,
            extremes: None,
            since: Time::ZERO,
        }
    }

    /// If it speaks of a workload, the record is of that one. The meter has not seen it yet.
    pub fn observe(&mut self, record: &Record, meter: &Meter, cluster: &Cluster) {
        if record.at > self.since {
            self.count_pods(record.at - Span::INSTANT, meter, cluster.scenario);
            self.since = record.at;
        }
        let expectation = &cluster.scenario.expectations[self.expectation];
        if let Subject::Events(filter) = &expectation.subject
            && matches(filter, record, cluster)
        {
            let at = record.at;
            let matched = self.events.get_or_insert(Matched {
                count: 0,
                first: at,
                last: at,
            });
            matched.count += 1;
            matched.last = at;
        }
    }

    /// The meter's counts have stood as they are from its last event to `until`.
    pub fn count_pods(&mut self, until: Time, meter: &Meter, scenario: &Scenario) {
        let expectation = &scenario.expectations[self.expectation];
        let Subject::Pods(gauge, window) = expectation.subject else {
            return;
        };
        let at = self.since.max(window.from.unwrap_or_default());
        if at > until || !window.contains(at) {
            return;
        }
        let counts = match expectation.workload {
            Some(index) => &meter.accounts[WorkloadId::at(index)].pods,
            None => &meter.total,
        };
        let pods = match gauge {
            Gauge::Serving => counts.serving(),
            Gauge::Pending => counts.pending(),
            Gauge::Terminating => counts.terminating(),
        };
        let now = PodCount { pods, at };
        let extremes = self.extremes.get_or_insert(Extremes {
            fewest: now,
            most: now,
        });
        if pods < extremes.fewest.pods {
            extremes.fewest = now;
        }
        if pods > extremes.most.pods {
            extremes.most = now;
        }
    }

    /// The extreme that breaks the bounds, if only one does.
    pub fn worst_count(&self, expectation: &Expectation) -> Option<PodCount> {
        let Extremes { fewest, most } = self.extremes?;
        let only_fewest_fails =
            !is_within(fewest.reading(), expectation) && is_within(most.reading(), expectation);
        Some(if expectation.max.is_none() || only_fewest_fails {
            fewest
        } else {
            most
        })
    }

    pub fn outcome(&self, expectation: &Expectation) -> Outcome {
        let Subject::Events(filter) = &expectation.subject else {
            let worst = self.worst_count(expectation);
            let reading = worst.map_or(Reading::Absent, PodCount::reading);
            let passed = is_within(reading, expectation);
            return Outcome { reading, passed };
        };
        let reading = Reading::Value(self.events.map_or(0.0, |events| events.count as f64));
        let is_in_time = self
            .events
            .zip(filter.between)
            .is_none_or(|(events, between)| {
                let between = Window {
                    to: between.to.map(|end| end + TIME_FOR_REQUESTS),
                    ..between
                };
                between.contains(events.first) && between.contains(events.last)
            });
        let passed = is_in_time && is_within(reading, expectation);
        Outcome { reading, passed }
    }
}

fn matches(filter: &EventFilter, record: &Record, cluster: &Cluster) -> bool {
    public_name(record, cluster) == Some(filter.event)
        && filter.window.contains(record.at)
        && (filter.fields.is_empty() || has_fields(filter, record, cluster))
}

/// A pod may be named without its namespace.
fn has_fields(filter: &EventFilter, record: &Record, cluster: &Cluster) -> bool {
    let event = public_event(filter.event, record, cluster);
    filter.fields.iter().all(|(key, value)| {
        event.field(key).is_some_and(|own| {
            own == value || (*key == "pod" && own.rsplit('/').next() == Some(value))
        })
    })
}
