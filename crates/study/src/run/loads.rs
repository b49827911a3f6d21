//! Demand and replicas over time, for the chart of each workload that has a load.

use std::collections::BTreeMap;

use evictsim_engine::{Cluster, Event, Record, WorkloadId};
use evictsim_model::{Metric, Span, Time};
use serde::{Deserialize, Serialize};

use crate::meter::Meter;

const BUCKETS: f64 = 700.0;
const MOST_WORKLOADS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LoadSeries {
    pub workload: String,
    /// Of one pod. `None` is no bound.
    pub capacity_millis: Option<i64>,
    /// Each holds until the next. Where they crowd, the extremes and the last are kept.
    pub samples: Vec<LoadSample>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LoadSample {
    pub t: f64,
    pub demand_millis: i64,
    pub serving: u32,
    pub desired: u32,
}

impl LoadSample {
    fn strain(&self) -> f64 {
        self.demand_millis as f64 / f64::from(self.serving).max(0.5)
    }
}

#[derive(Default)]
pub struct LoadSampler {
    tracks: BTreeMap<WorkloadId, Track>,
    bucket_width: Span,
}

#[derive(Default)]
struct Track {
    samples: Vec<LoadSample>,
    /// Where in `samples` the bucket that is being filled begins, and when it ends.
    bucket: usize,
    bucket_end: Time,
}

impl LoadSampler {
    pub fn start(&mut self, meter: &Meter, cluster: &Cluster) {
        self.bucket_width = cluster.scenario.duration.scaled(1.0 / BUCKETS);
        for (workload, account) in meter.accounts.iter() {
            if account.load.is_some() {
                self.tracks.insert(workload, Track::default());
                self.sample(workload, Time::ZERO, meter);
            }
        }
    }

    /// The meter must have seen the record.
    #[inline]
    pub fn observe(&mut self, record: &Record, meter: &Meter, cluster: &Cluster) {
        let workload = match record.event {
            _ if self.tracks.is_empty() => return,
            Event::Pod(pod, _) | Event::Containers { pod, .. } => cluster.pod(pod).workload,
            Event::Workload(workload, _) | Event::Load { workload, .. } => workload,
            _ => return,
        };
        self.sample(workload, record.at, meter);
    }

    fn sample(&mut self, workload: WorkloadId, now: Time, meter: &Meter) {
        let account = &meter.accounts[workload];
        let Some((track, load)) = self.tracks.get_mut(&workload).zip(account.load.as_ref()) else {
            return;
        };
        let sample = LoadSample {
            t: now.seconds(),
            demand_millis: load.demand,
            serving: account.pods.serving(),
            desired: account.desired,
        };
        let last = track.samples.last();
        if last.is_some_and(|last| {
            LoadSample {
                t: sample.t,
                ..*last
            } == sample
        }) {
            return;
        }
        // A state that lasted no time is not drawn.
        if last.is_some_and(|last| last.t == sample.t) {
            track.samples.pop();
        }
        if now > track.bucket_end {
            track.thin_bucket();
            track.bucket_end = now + self.bucket_width;
        }
        track.samples.push(sample);
    }

    /// Those that were served worst, and of equals those to which most happened.
    pub fn finish(self, meter: &Meter, cluster: &Cluster) -> Vec<LoadSeries> {
        let mut tracks: Vec<_> = self.tracks.into_iter().collect();
        tracks.sort_by_cached_key(|(workload, track)| {
            let served = meter
                .metrics_of(&meter.accounts[*workload])
                .get(Metric::ServedShare);
            (served, std::cmp::Reverse(track.samples.len()))
        });
        let describe = |(workload, mut track): (WorkloadId, Track)| {
            track.thin_bucket();
            LoadSeries {
                workload: cluster.workload_spec(workload).id.to_string(),
                capacity_millis: meter.accounts[workload]
                    .load
                    .as_ref()
                    .and_then(|own| own.capacity()),
                samples: track.samples,
            }
        };
        tracks
            .into_iter()
            .take(MOST_WORKLOADS)
            .map(describe)
            .collect()
    }
}

impl Track {
    fn thin_bucket(&mut self) {
        let bucket = self.samples.split_off(self.bucket.min(self.samples.len()));
        let kept = [
            bucket.first(),
            bucket
                .iter()
                .max_by(|a, b| a.strain().total_cmp(&b.strain())),
            bucket.iter().max_by_key(|own| own.demand_millis),
            bucket.iter().min_by_key(|own| own.demand_millis),
            bucket.last(),
        ];
        let is_kept = |sample: &&LoadSample| kept.contains(&Some(*sample));
        self.samples.extend(bucket.iter().filter(is_kept));
        self.bucket = self.samples.len();
    }
}
