//! The nodes of each pool and zone over time, with those on their way, for their chart.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use evictsim_engine::{Cluster, Event, NodeEvent, NodeId, PoolZone, Record, Table};
use evictsim_model::{Span, Time};
use serde::{Deserialize, Serialize};

const BUCKETS: f64 = 500.0;
const MOST_PLACES: usize = 9;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PoolSeries {
    pub pool: String,
    pub zone: Option<String>,
    /// Each holds until the next. Where they crowd, the extremes and the last are kept.
    pub samples: Vec<PoolSample>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PoolSample {
    pub t: f64,
    /// Those that work; that are down or not Ready; that are on their way; and that were ordered
    /// and are not coming.
    pub nodes: [u32; 4],
}

/// In the order of [`PoolSample::nodes`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Working,
    Down,
    Coming,
    NotComing,
}

#[derive(Default)]
pub struct PoolSampler {
    tracks: BTreeMap<PoolZone, Track>,
    states: Table<NodeId, Option<(PoolZone, State)>>,
    bucket_width: Span,
    /// A machine has joined a pool or left one.
    has_changed: bool,
}

#[derive(Default)]
struct Track {
    now: [u32; 4],
    samples: Vec<PoolSample>,
    /// Where in `samples` the bucket that is being filled begins, and when it ends.
    bucket: usize,
    bucket_end: Time,
}

impl PoolSampler {
    pub fn start(&mut self, cluster: &Cluster) {
        self.bucket_width = cluster.scenario.duration.scaled(1.0 / BUCKETS);
        for node in cluster.nodes() {
            self.count(node.id, None, Time::ZERO, cluster);
        }
    }

    #[inline]
    pub fn observe(&mut self, record: &Record, cluster: &Cluster) {
        match &record.event {
            Event::Node(node, event) => self.count(*node, Some(event), record.at, cluster),
            Event::Machine(node, _) => self.count(*node, None, record.at, cluster),
            _ => {}
        }
    }

    fn count(&mut self, id: NodeId, event: Option<&NodeEvent>, now: Time, cluster: &Cluster) {
        let node = cluster.node(id);
        let before = *self.states.entry(id);
        let state = match event {
            _ if node.is_ready() && !cluster.is_down(id) => State::Working,
            _ if node.registered && node.transitions == 0 && node.created.is_some() => {
                State::Coming
            }
            _ if !node.is_provisioning() => State::Down,
            Some(NodeEvent::Stalled | NodeEvent::OutOfStock { .. }) => State::NotComing,
            Some(NodeEvent::Provisioning { .. } | NodeEvent::Unstalled) => State::Coming,
            _ => before.map_or(State::Coming, |(_, state)| state),
        };
        let after = node.membership.map(|member| (member.place, state));
        self.has_changed |= event.is_some() && before.is_some() != after.is_some();
        if before == after {
            return;
        }
        self.states[id] = after;
        for (counted, change) in [(before, -1), (after, 1)] {
            if let Some((place, state)) = counted {
                let track = self.tracks.entry(place).or_default();
                track.change(state, change, now, self.bucket_width);
            }
        }
    }

    /// Those in which most happened, if any pool could change or did; and how many there are in all.
    pub fn finish(self, cluster: &Cluster) -> (Vec<PoolSeries>, usize) {
        let pools = &cluster.scenario.pools;
        if !self.has_changed && !pools.iter().any(|pool| pool.is_autoscaled()) {
            return (Vec::new(), 0);
        }
        let mut tracks: Vec<_> = self.tracks.into_iter().collect();
        let all = tracks.len();
        tracks.sort_by_key(|(_, track)| Reverse(track.samples.len()));
        tracks.truncate(MOST_PLACES);
        tracks.sort_by_key(|(place, _)| (place.pool, &pools[place.pool].zones[place.zone].name));
        let describe = |(place, mut track): (PoolZone, Track)| {
            track.thin_bucket();
            let pool = &pools[place.pool];
            PoolSeries {
                pool: pool.name.to_string(),
                zone: pool.zones[place.zone]
                    .name
                    .as_ref()
                    .map(ToString::to_string),
                samples: track.samples,
            }
        };
        (tracks.into_iter().map(describe).collect(), all)
    }
}

impl Track {
    fn change(&mut self, state: State, by: i32, now: Time, bucket_width: Span) {
        let t = now.seconds();
        if self.samples.is_empty() {
            self.samples.push(PoolSample::default());
        }
        // A state that lasted no time is not drawn.
        self.samples.pop_if(|last| last.t == t);
        if now > self.bucket_end {
            self.thin_bucket();
            self.bucket_end = now + bucket_width;
        }
        let count = &mut self.now[state as usize];
        *count = count.saturating_add_signed(by);
        self.samples.push(PoolSample { t, nodes: self.now });
    }

    fn thin_bucket(&mut self) {
        let bucket = self.samples.split_off(self.bucket.min(self.samples.len()));
        let kept = [
            bucket
                .iter()
                .min_by_key(|own| own.nodes[State::Working as usize]),
            bucket
                .iter()
                .max_by_key(|own| own.nodes.iter().sum::<u32>()),
            bucket.last(),
        ];
        self.samples
            .extend(bucket.iter().filter(|own| kept.contains(&Some(*own))));
        self.bucket = self.samples.len();
    }
}
