//! Holds a run to its scenario's expectations.

use evictsim_engine::{Cluster, Event, Id, Record, WorkloadEvent, WorkloadId};
use evictsim_model::words::{counted, trimmed};
use evictsim_model::{
    EventFilter, Expectation, Gauge, Metric, Scenario, Span, Subject, Time, Window,
};
use serde::{Deserialize, Serialize};

use super::WorkloadResult;
use crate::log::{public_event, public_name};
use crate::meter::Meter;

/// How one expectation came out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verdict {
    /// What was wanted, in words.
    pub expectation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metric: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub workload: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<f64>,
    /// The metric, the number of events, or the worst number of pods.
    pub value: Option<f64>,
    /// What was got, in words.
    pub got: String,
    pub passed: bool,
    /// `FILE:LINE:COLUMN`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
}

/// What has been seen for each expectation that speaks of events or moments.
#[derive(Default)]
pub struct Watches {
    watches: Vec<Watch>,
    /// The moment of the latest event. The counts are judged when it has passed.
    since: Time,
    is_over: bool,
}

#[derive(Default)]
struct Watch {
    expectation: usize,
    count: u64,
    /// Of the first and the last matching event.
    times: Option<(Time, Time)>,
    /// The fewest and the most pods, and when.
    extremes: Option<[(u32, Time); 2]>,
}

impl Watches {
    pub fn new(scenario: &Scenario) -> Watches {
        let watched = scenario
            .expectations
            .iter()
            .enumerate()
            .filter(|(_, own)| matches!(own.subject, Subject::Events(_) | Subject::Pods(..)));
        let gauges = watched.map(|(expectation, _)| Watch {
            expectation,
            ..Watch::default()
        });
        Watches {
            watches: gauges.collect(),
            ..Watches::default()
        }
    }

    /// The meter must not have seen the record yet.
    #[inline]
    pub fn observe(&mut self, record: &Record, meter: &Meter, cluster: &Cluster) {
        if self.watches.is_empty() || self.is_over {
            return;
        }
        if record.at > self.since {
            self.read_gauges(record.at - Span::INSTANT, meter, cluster.scenario);
            self.since = record.at;
        }
        for watch in &mut self.watches {
            let expectation = &cluster.scenario.expectations[watch.expectation];
            if matches!(&expectation.subject, Subject::Events(filter) if matches(filter, expectation.workload, record, cluster))
            {
                watch.count += 1;
                watch.times = Some((watch.times.map_or(record.at, |(first, _)| first), record.at));
            }
        }
    }

    pub fn deadline(&mut self, at: Time, meter: &Meter, scenario: &Scenario) {
        self.read_gauges(at, meter, scenario);
        self.is_over = true;
    }

    /// The counts have stood as they are from `since` to `until`.
    fn read_gauges(&mut self, until: Time, meter: &Meter, scenario: &Scenario) {
        for watch in &mut self.watches {
            let expectation = &scenario.expectations[watch.expectation];
            let Subject::Pods(gauge, window) = expectation.subject else {
                continue;
            };
            let at = self.since.max(window.from.unwrap_or_default());
            if at <= until && window.contains(at) {
                let counts = expectation.workload.map_or(meter.total, |workload| {
                    meter.accounts[WorkloadId::at(workload)].now
                });
                let pods = match gauge {
                    Gauge::Serving => counts.serving,
                    Gauge::Pending => counts.pending,
                    Gauge::Terminating => counts.terminating,
                };
                let [fewest, most] = watch.extremes.get_or_insert([(pods, at); 2]);
                *fewest = (pods, at).min(*fewest);
                *most = if pods > most.0 { (pods, at) } else { *most };
            }
        }
    }

    /// For each expectation: the value, whether it passes, and the watch if it has one.
    fn judge<'a>(
        &'a self,
        meter: &'a Meter,
        scenario: &'a Scenario,
    ) -> impl Iterator<Item = (Option<f64>, bool, Option<&'a Watch>)> {
        let (of_cluster, mut watches) = (meter.metrics(), self.watches.iter().peekable());
        scenario
            .expectations
            .iter()
            .enumerate()
            .map(move |(index, expectation)| {
                let watch = watches.next_if(|watch| watch.expectation == index);
                let metric = |metric| {
                    expectation.workload.map_or(of_cluster.get(metric), |own| {
                        meter.accounts[WorkloadId::at(own)]
                            .metrics(meter.span())
                            .get(metric)
                    })
                };
                let (value, is_in_time) = match &expectation.subject {
                    Subject::Metric(own) => (metric(*own), true),
                    Subject::NeverRecovers => (
                        metric(Metric::RecoverySeconds),
                        metric(Metric::RecoverySeconds).is_none(),
                    ),
                    Subject::Events(filter) => {
                        let times = watch.and_then(|watch| watch.times).zip(filter.between);
                        (
                            watch.map(|watch| watch.count as f64),
                            times.is_none_or(|((first, last), between)| {
                                between.contains(first) && between.contains(last)
                            }),
                        )
                    }
                    Subject::Pods(..) => (
                        watch
                            .and_then(|watch| worst_reading(watch, expectation))
                            .map(|(pods, _)| pods.into()),
                        true,
                    ),
                };
                (value, is_in_time && is_within(value, expectation), watch)
            })
    }

    pub fn outcomes(&self, meter: &Meter, scenario: &Scenario) -> Vec<(Option<f64>, bool)> {
        self.judge(meter, scenario)
            .map(|(value, passed, _)| (value, passed))
            .collect()
    }

    pub fn verdicts(
        &self,
        meter: &Meter,
        workloads: &[WorkloadResult],
        scenario: &Scenario,
    ) -> Vec<Verdict> {
        let verdict = |((value, passed, watch), expectation): (
            (Option<f64>, bool, Option<&Watch>),
            &Expectation,
        )| {
            let workload = expectation
                .workload
                .map(|index| scenario.workloads[index].id.to_string());
            let mut concerned = workloads
                .iter()
                .filter(|own| !passed && workload.as_ref().is_none_or(|id| *id == own.workload));
            Verdict {
                expectation: wanted(expectation, scenario),
                metric: metric_of(expectation).map(|metric| metric.name().into()),
                min: expectation.min,
                max: expectation.max,
                value,
                got: got(value, watch, expectation),
                passed,
                location: expectation
                    .location
                    .as_ref()
                    .map(|location| location.to_string()),
                cause: concerned.find_map(WorkloadResult::account).filter(|_| {
                    metric_of(expectation)
                        .is_none_or(|metric| Metric::OF_WORKLOADS.contains(&metric))
                }),
                workload,
            }
        };
        self.judge(meter, scenario)
            .zip(&scenario.expectations)
            .map(verdict)
            .collect()
    }
}

fn metric_of(expectation: &Expectation) -> Option<Metric> {
    match expectation.subject {
        Subject::Metric(metric) => Some(metric),
        Subject::NeverRecovers => Some(Metric::RecoverySeconds),
        _ => None,
    }
}

fn is_within(value: Option<f64>, expectation: &Expectation) -> bool {
    let value = value.unwrap_or(f64::INFINITY);
    expectation.min.is_none_or(|min| value >= min) && expectation.max.is_none_or(|max| value <= max)
}

fn worst_reading(watch: &Watch, expectation: &Expectation) -> Option<(u32, Time)> {
    let [fewest, most] = watch.extremes?;
    Some(
        if expectation.max.is_none()
            || !is_within(Some(fewest.0.into()), expectation)
                && is_within(Some(most.0.into()), expectation)
        {
            fewest
        } else {
            most
        },
    )
}

fn matches(
    filter: &EventFilter,
    workload: Option<usize>,
    record: &Record,
    cluster: &Cluster,
) -> bool {
    let own_workload = || match record.event {
        Event::Pod(pod, _) => Some(cluster.pods[pod].workload.index()),
        Event::Workload(workload, WorkloadEvent::JobFailed { .. }) => Some(workload.index()),
        _ => None,
    };
    let has_fields = || {
        let event = public_event(filter.event, record, cluster);
        filter.fields.iter().all(|(key, value)| {
            event.field(key).is_some_and(|own| {
                own == value || *key == "pod" && own.rsplit('/').next() == Some(value)
            })
        })
    };
    public_name(record, cluster) == Some(filter.event)
        && filter.window.contains(record.at)
        && workload.is_none_or(|workload| own_workload() == Some(workload))
        && (filter.fields.is_empty() || has_fields())
}

/// With the digits of the file and the JSON, so that a near miss can be seen.
fn exactly(value: f64, expectation: &Expectation) -> String {
    match metric_of(expectation) {
        Some(metric) if metric.is_share() => format!("{}%", trimmed(value * 100.0, 6)),
        Some(metric) if metric.is_seconds() => format!("{}s", trimmed(value, 3)),
        _ => trimmed(value, 3),
    }
}

pub(crate) fn wanted(expectation: &Expectation, scenario: &Scenario) -> String {
    let of = expectation.workload.map_or(String::new(), |index| {
        format!(" of {}", scenario.workloads[index].id)
    });
    let bounds = match [expectation.min, expectation.max]
        .map(|bound| bound.map(|bound| exactly(bound, expectation)))
    {
        [Some(min), Some(max)] if min == max => format!("exactly {min}"),
        [Some(min), Some(max)] => format!("from {min} to {max}"),
        [Some(min), None] => format!("at least {min}"),
        [None, max] => format!("at most {}", max.unwrap_or_default()),
    };
    let during = |window: &Window| {
        let [from, to] = [("after", window.from), ("before", window.to)]
            .map(|(word, at)| at.map_or(String::new(), |at| format!(" {word} {at}")));
        from + &to
    };
    match &expectation.subject {
        Subject::Metric(metric) => format!("{metric}{of} {bounds}"),
        Subject::NeverRecovers => format!("no recovery{of}"),
        Subject::Pods(gauge, window) => format!("{gauge} pods{of} {bounds}{}", during(window)),
        Subject::Events(filter) => {
            let fields: String = filter
                .fields
                .iter()
                .map(|(key, value)| format!(" {key}={value}"))
                .collect();
            let events = format!("{}{fields}{of}{}", filter.event, during(&filter.window));
            match filter
                .between
                .and_then(|between| between.from.zip(between.to))
            {
                _ if expectation.max == Some(0.0) => format!("no {events}"),
                Some((from, to)) => format!("{events}: {bounds}, all between {from} and {to}"),
                None => format!("{events}: {bounds}"),
            }
        }
    }
}

fn got(value: Option<f64>, watch: Option<&Watch>, expectation: &Expectation) -> String {
    let moment = |at: Time| crate::show_seconds(at.seconds());
    match (value, watch) {
        (None, _) => "never recovered".into(),
        (Some(value), None) => exactly(value, expectation),
        (Some(_), Some(watch)) => match (worst_reading(watch, expectation), watch.times) {
            (Some((pods, at)), _) => format!("{pods} at {}", moment(at)),
            (_, None) => "no such event".into(),
            (_, Some((first, last))) if moment(first) == moment(last) => {
                format!("{} at {}", counted(watch.count, "event"), moment(first))
            }
            (_, Some((first, last))) => {
                format!(
                    "{}, from {} to {}",
                    counted(watch.count, "event"),
                    moment(first),
                    moment(last)
                )
            }
        },
    }
}
