//! What the charts of a run draw. Its size does not grow with the cluster or the duration.

use evictsim_engine::{
    Cluster, Event, MachineEvent, NodeEvent, NodeId, PodEvent, Record, Table, WorkloadEvent,
    WorkloadId,
};
use evictsim_model::{Effect, Ready, Span, Taint, Time};
use serde::{Deserialize, Serialize};

use super::loads::{LoadSampler, LoadSeries};
use super::pools::{PoolSampler, PoolSeries};
use crate::FORMAT_VERSION;
use crate::explain::phrases;
use crate::meter::Meter;

const BUCKETS: f64 = 1000.0;
const MOST_LANES: usize = 400;
/// Later marks are dropped.
pub const MOST_MARKS: usize = 200;

/// Times are seconds from zero.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Series {
    pub version: u32,
    /// Later than the duration where open outages were played out.
    pub end: f64,
    /// Each holds until the next. Where they crowd, the worst and the last are kept.
    pub samples: Vec<Sample>,
    pub marks: Vec<Mark>,
    /// In order of failure. Where there are many, an even selection.
    pub lanes: Vec<Lane>,
    /// How many lanes there were to select from.
    pub outages: u64,
    /// Of the few workloads with a load that fared worst.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub loads: Vec<LoadSeries>,
    /// Of the few zones of pools in which most happened, if any pool can change.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pools: Vec<PoolSeries>,
    /// How many of those there were to select from.
    #[serde(default)]
    pub pool_zones: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sample {
    pub t: f64,
    pub serving: u32,
    /// Ready, as far as the API knows.
    pub believed: u32,
    pub desired: u32,
    pub pending: u32,
    pub terminating: u32,
    /// Nodes that are healthy; cordoned; down and not yet noticed; not Ready; and not Ready with a
    /// NoExecute taint.
    pub nodes: [u32; 5],
}

/// A step of the timeline, or an outage.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub t: f64,
    pub label: String,
    pub undo: bool,
}

/// One outage of one node. What never came is absent.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Lane {
    pub node: String,
    pub down: f64,
    pub noticed: Option<f64>,
    pub tainted: Option<f64>,
    /// Of the last of its pods to be evicted.
    pub evicted: Option<f64>,
    pub up: Option<f64>,
    /// When its Node object was deleted.
    pub removed: Option<f64>,
}

#[derive(Default)]
pub struct Sampler {
    series: Series,
    now: Sample,
    bucket_width: Span,
    bucket_end: Time,
    bucket: Option<Bucket>,
    since: Time,
    desired: Table<WorkloadId, u32>,
    states: Table<NodeId, Option<NodeState>>,
    outages: Table<NodeId, Option<OpenOutage>>,
    /// Only outages whose number is a multiple of this have a lane.
    stride: u64,
    loads: LoadSampler,
    pools: PoolSampler,
}

#[derive(Clone, Copy)]
struct OpenOutage {
    /// The outage of a node that has left stays open, and its row may go to another.
    node: NodeId,
    number: u64,
}

/// In the order of [`Sample::nodes`].
#[derive(Clone, Copy)]
enum NodeState {
    Healthy,
    Cordoned,
    Unnoticed,
    NotReady,
    Tainted,
}

impl NodeState {
    fn of(id: NodeId, cluster: &Cluster) -> Option<NodeState> {
        let node = cluster.node(id);
        node.registered.then(|| match node.ready {
            Ready::True if cluster.is_down(id) => NodeState::Unnoticed,
            Ready::True if node.cordoned => NodeState::Cordoned,
            Ready::True => NodeState::Healthy,
            _ if node.taints.iter().any(Taint::evicts_for_unreadiness) => NodeState::Tainted,
            Ready::False | Ready::Unknown => NodeState::NotReady,
        })
    }
}

/// The samples of one span of time that are worth drawing.
struct Bucket {
    fewest_serving: Sample,
    most_pending: Sample,
    fewest_healthy: Sample,
    last: Sample,
}

impl Bucket {
    fn new(first: Sample) -> Bucket {
        Bucket {
            fewest_serving: first,
            most_pending: first,
            fewest_healthy: first,
            last: first,
        }
    }

    fn add(&mut self, sample: Sample) {
        const HEALTHY: usize = NodeState::Healthy as usize;
        if sample.serving < self.fewest_serving.serving {
            self.fewest_serving = sample;
        }
        if sample.pending > self.most_pending.pending {
            self.most_pending = sample;
        }
        if sample.nodes[HEALTHY] < self.fewest_healthy.nodes[HEALTHY] {
            self.fewest_healthy = sample;
        }
        self.last = sample;
    }

    fn in_order(self) -> [Sample; 4] {
        let mut samples = [
            self.fewest_serving,
            self.most_pending,
            self.fewest_healthy,
            self.last,
        ];
        samples.sort_by(|a, b| a.t.total_cmp(&b.t));
        samples
    }
}

impl Sampler {
    pub fn start(&mut self, meter: &Meter, cluster: &Cluster) {
        let duration = cluster.scenario.duration;
        self.bucket_width = duration.scaled(1.0 / BUCKETS).max(Span::INSTANT);
        self.stride = 1;
        self.desired = cluster
            .workloads()
            .rows()
            .iter()
            .map(|state| state.desired)
            .collect();
        self.now.desired = self.desired.rows().iter().sum();
        for node in cluster.nodes() {
            self.count_node(node.id, cluster);
            if cluster.is_down(node.id) {
                self.open_lane(node.id, cluster);
            }
        }
        self.read(meter);
        self.series.samples.push(self.now);
        self.loads.start(meter, cluster);
        self.pools.start(cluster);
    }

    /// The meter must have seen the record.
    pub fn observe(&mut self, record: &Record, meter: &Meter, cluster: &Cluster) {
        if record.at > self.since {
            self.keep();
            self.since = record.at;
            self.now.t = record.at.seconds();
        }
        self.read(meter);
        self.loads.observe(record, meter, cluster);
        self.pools.observe(record, cluster);
        let t = self.now.t;
        match &record.event {
            Event::Workload(workload, WorkloadEvent::Desired(desired)) => {
                self.now.desired = self.now.desired + desired
                    - std::mem::replace(&mut self.desired[*workload], *desired);
            }
            Event::Pod(pod, PodEvent::Deleting(Some(_))) => {
                if let Some(lane) = cluster.pod(*pod).node.and_then(|node| self.lane(node)) {
                    lane.evicted = Some(t);
                }
            }
            Event::Node(node, event) => self.follow_node(*node, event, cluster),
            Event::Step { undo, .. } => self.mark(record, *undo, cluster),
            Event::Machine(node, event) => self.follow_machine(*node, *event, cluster),
            Event::Outage { .. } => self.mark(record, false, cluster),
            _ => {}
        }
    }

    fn mark(&mut self, record: &Record, undo: bool, cluster: &Cluster) {
        if self.series.marks.len() < MOST_MARKS
            && let Some(label) = phrases::of(record, cluster)
        {
            let t = self.now.t;
            self.series.marks.push(Mark { t, label, undo });
        }
    }

    fn read(&mut self, meter: &Meter) {
        let pods = &meter.total;
        self.now.serving = pods.serving();
        self.now.believed = pods.serving() + pods.blackholed();
        self.now.pending = pods.pending();
        self.now.terminating = pods.terminating();
    }

    fn count_node(&mut self, node: NodeId, cluster: &Cluster) {
        let after = NodeState::of(node, cluster);
        if let Some(before) = std::mem::replace(self.states.entry(node), after) {
            self.now.nodes[before as usize] -= 1;
        }
        if let Some(after) = after {
            self.now.nodes[after as usize] += 1;
        }
    }

    fn follow_machine(&mut self, node: NodeId, event: MachineEvent, cluster: &Cluster) {
        self.count_node(node, cluster);
        match event {
            MachineEvent::Down => self.open_lane(node, cluster),
            MachineEvent::Up if cluster.node(node).registered => self.close_lane(node),
            _ => {}
        }
    }

    fn follow_node(&mut self, node: NodeId, event: &NodeEvent, cluster: &Cluster) {
        self.count_node(node, cluster);
        match event {
            NodeEvent::Removed => self.open_lane(node, cluster),
            NodeEvent::Added => self.close_lane(node),
            _ => {}
        }
        let t = self.now.t;
        let Some(lane) = self.lane(node) else {
            return;
        };
        match event {
            NodeEvent::Condition(Ready::False | Ready::Unknown) => {
                lane.noticed.get_or_insert(t);
            }
            NodeEvent::TaintAdded(taint) if taint.effect == Effect::NoExecute => {
                lane.tainted.get_or_insert(t);
            }
            NodeEvent::Removed => lane.removed = Some(t),
            _ => {}
        }
    }

    fn outage_number(&mut self, node: NodeId) -> Option<u64> {
        let outage = self.outages.entry(node).filter(|own| own.node == node)?;
        Some(outage.number)
    }

    fn close_lane(&mut self, node: NodeId) {
        let t = self.now.t;
        if let Some(lane) = self.lane(node) {
            lane.up = Some(t);
        }
        *self.outages.entry(node) = None;
    }

    /// Does nothing for a node that is in an outage already.
    fn open_lane(&mut self, node: NodeId, cluster: &Cluster) {
        if self.outage_number(node).is_some() {
            return;
        }
        let number = self.series.outages;
        *self.outages.entry(node) = Some(OpenOutage { node, number });
        self.series.outages += 1;
        if number.is_multiple_of(self.stride) {
            self.series.lanes.push(Lane {
                node: cluster.node(node).name().to_string(),
                down: self.now.t,
                ..Lane::default()
            });
        }
        if self.series.lanes.len() > MOST_LANES {
            self.series.lanes = self.series.lanes.drain(..).step_by(2).collect();
            self.stride *= 2;
        }
    }

    fn lane(&mut self, node: NodeId) -> Option<&mut Lane> {
        let number = self
            .outage_number(node)
            .filter(|number| number.is_multiple_of(self.stride))?;
        self.series.lanes.get_mut((number / self.stride) as usize)
    }

    /// Takes in the state that the moment just past has left.
    fn keep(&mut self) {
        if self.since >= self.bucket_end {
            self.flush();
            self.bucket_end = self.since + self.bucket_width;
        }
        match &mut self.bucket {
            Some(bucket) => bucket.add(self.now),
            None => self.bucket = Some(Bucket::new(self.now)),
        }
    }

    fn flush(&mut self) {
        let Some(bucket) = self.bucket.take() else {
            return;
        };
        for sample in bucket.in_order() {
            let last = self.series.samples.last();
            let is_news = last.is_none_or(|last| {
                Sample {
                    t: last.t,
                    ..sample
                } != *last
            });
            if is_news {
                self.series.samples.push(sample);
            }
        }
    }

    pub fn finish(mut self, end: Time, meter: &Meter, cluster: &Cluster) -> Series {
        self.keep();
        self.flush();
        let (pools, pool_zones) = self.pools.finish(cluster);
        Series {
            pools,
            pool_zones,
            version: FORMAT_VERSION,
            end: end.seconds(),
            loads: self.loads.finish(meter, cluster),
            ..self.series
        }
    }
}
