//! Keeps the events that could bear on one subject, each with its cause, and retells them.

use std::collections::BTreeSet;

use evictsim_engine::{
    Cluster, Event, EventId, MachineEvent, Node, NodeEvent, NodeId, Observer, PodEvent, PodId,
    Record, ScalerEvent, Uid, WorkloadEvent, WorkloadId, ZoneId,
};
use evictsim_model::{Name, Time};
use rustc_hash::FxHashMap;

use super::line::Line;
use super::{Step, phrases};

/// A longer story loses its middle.
const MOST_STEPS: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    /// By the first pod of a line of replacements.
    Line(Uid),
    Node(NodeId),
    Zone(ZoneId),
    /// By its position in the scenario.
    Pool(usize),
    /// What keeps a real node autoscaler from bringing nodes.
    Scaler,
    ControlPlane,
    Workload,
    Autoscaler,
    Rollout,
    /// An autoscaler's, which is told only if it caused something that is.
    Decision,
    /// Told only if it caused something that is.
    Other,
}

pub struct Entry {
    id: EventId,
    cause: EventId,
    pub at: Time,
    pub topic: Topic,
    text: Option<String>,
}

#[derive(PartialEq, Eq)]
pub enum Focus {
    Workload(WorkloadId),
    /// By its name, since it may not be there at time zero.
    Node(Name),
}

/// What has to be known of a node that may be forgotten by the end.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub id: NodeId,
    pub zone: ZoneId,
    pub pool: Option<usize>,
}

impl Sighting {
    pub fn of(node: &Node) -> Sighting {
        Sighting {
            id: node.id,
            zone: node.zone,
            pool: node.spec.pool,
        }
    }
}

pub struct History {
    focus: Focus,
    /// The node in focus, if anything has happened to it.
    pub sought: Option<Sighting>,
    /// Of nodes that have left, and may be forgotten by the end.
    pub departed: Vec<Name>,
    /// How the workload's autoscaler stands at time zero, if it is at rest.
    pub opening: Option<String>,
    /// In order of id.
    entries: Vec<Entry>,
    /// By their first pods.
    pub lines: FxHashMap<Uid, Line>,
    /// The first pod of each pod's line.
    firsts: FxHashMap<Uid, Uid>,
}

impl History {
    pub fn new(focus: Focus) -> History {
        History {
            focus,
            sought: None,
            departed: Vec::new(),
            opening: None,
            entries: Vec::new(),
            lines: FxHashMap::default(),
            firsts: FxHashMap::default(),
        }
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.entries.iter().any(|entry| entry.topic == topic)
    }

    /// The chosen entries and all that caused them, in order.
    pub fn tell(&self, is_chosen: impl Fn(&Entry) -> bool) -> Vec<Step> {
        let mut told = BTreeSet::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let mut next = is_chosen(entry).then_some(index);
            while let Some(index) = next
                && told.insert(index)
            {
                next = self.cause_of(index, entry.topic);
            }
        }
        let mut steps = Vec::new();
        for entry in told.into_iter().map(|index| &self.entries[index]) {
            if let Some(text) = entry.text.clone() {
                steps.push(Step {
                    t: entry.at.seconds(),
                    text,
                });
            }
        }
        shortened(steps)
    }

    /// The place of the entry that caused this one, if it belongs in a story about `topic`.
    fn cause_of(&self, index: usize, topic: Topic) -> Option<usize> {
        let entry = &self.entries[index];
        // A zone's state has every node's fault among its causes, and one of them would mislead.
        // The same goes for a pass of an autoscaler.
        if matches!(
            entry.topic,
            Topic::Zone(_) | Topic::Scaler | Topic::Decision
        ) {
            return None;
        }
        let place = self
            .entries
            .binary_search_by_key(&entry.cause, |own| own.id)
            .ok()?;
        let cause = self.entries[place].topic;
        let is_of_another_line = matches!(cause, Topic::Line(_)) && cause != topic;
        (!is_of_another_line).then_some(place)
    }

    fn topic_of_pod(
        &mut self,
        id: PodId,
        event: &PodEvent,
        now: Time,
        cluster: &Cluster,
    ) -> Option<Topic> {
        let pod = cluster.pod(id);
        match &self.focus {
            Focus::Workload(workload) if *workload == pod.workload => {
                Some(Topic::Line(self.follow_line(id, event, now, cluster)))
            }
            Focus::Workload(_) => {
                matches!(event, PodEvent::Preempts { .. }).then_some(Topic::Other)
            }
            Focus::Node(name) => {
                let node = pod.node.filter(|node| cluster.node(*node).name() == name)?;
                let is_news = matches!(
                    event,
                    PodEvent::Deleting(_) | PodEvent::EvictionRefused { .. }
                );
                is_news.then_some(Topic::Node(node))
            }
        }
    }

    fn topic_of_containers(&mut self, id: PodId, now: Time, cluster: &Cluster) -> Option<Topic> {
        let first = *self.firsts.get(&cluster.pod(id).uid)?;
        let line = self.lines.get_mut(&first)?;
        line.follow_containers(id, now, cluster);
        Some(Topic::Line(first))
    }

    fn note_if_sought(&mut self, node: &Node) {
        if matches!(&self.focus, Focus::Node(name) if name == node.name()) {
            self.sought = Some(Sighting::of(node));
        }
    }

    /// Gives the first pod of the line.
    fn follow_line(&mut self, id: PodId, event: &PodEvent, now: Time, cluster: &Cluster) -> Uid {
        let pod = cluster.pod(id);
        let earlier = match event {
            PodEvent::Created {
                replaces: Some(old),
            } => *old,
            _ => pod.uid,
        };
        let first = self.firsts.get(&earlier).copied().unwrap_or(earlier);
        let line = self.lines.entry(first).or_default();
        if self.firsts.insert(pod.uid, first).is_none() {
            line.names.push(cluster.pod_name(id));
        }
        line.follow(id, event, now, cluster);
        first
    }
}

fn topic_of_workload(event: &WorkloadEvent) -> Topic {
    use WorkloadEvent::{DeadlineExceeded, Revised, RolledOut, SetResized, Weighed};
    match event {
        Weighed(_) => Topic::Autoscaler,
        Revised | SetResized { .. } | DeadlineExceeded | RolledOut => Topic::Rollout,
        _ => Topic::Workload,
    }
}

/// Without repeats of the same line, and without its middle if it is still too long.
fn shortened(mut steps: Vec<Step>) -> Vec<Step> {
    steps.dedup_by(|a, b| a.text == b.text);
    if steps.len() > MOST_STEPS {
        let middle = MOST_STEPS / 2..steps.len() - MOST_STEPS / 2;
        let gap = Step {
            t: steps[middle.start].t,
            text: format!(
                "({} steps are left out here; `run --events` has them all)",
                middle.len()
            ),
        };
        steps.splice(middle, [gap]);
    }
    steps
}

impl Observer for History {
    fn start(&mut self, cluster: &Cluster) {
        let Focus::Workload(workload) = self.focus else {
            return;
        };
        if let Some(weighing) = cluster.weighing_of(workload) {
            self.opening = phrases::of_weighing(workload, weighing, cluster);
        }
        for &id in &cluster.workload(workload).pods {
            let pod = cluster.pod(id);
            self.firsts.insert(pod.uid, pod.uid);
            self.lines.insert(pod.uid, Line::at_time_zero(id, cluster));
        }
    }

    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        let topic = match &record.event {
            Event::Pod(pod, event) => self.topic_of_pod(*pod, event, record.at, cluster),
            Event::Containers { pod, .. } => self.topic_of_containers(*pod, record.at, cluster),
            Event::Machine(_, MachineEvent::Down | MachineEvent::Up) | Event::Order(_) => None,
            Event::Node(node, _) | Event::Machine(node, _) => {
                self.note_if_sought(cluster.node(*node));
                Some(Topic::Node(*node))
            }
            Event::Zone(zone, _) => Some(Topic::Zone(*zone)),
            Event::Pool(pool, _) => Some(Topic::Pool(*pool as usize)),
            Event::Outage { .. } | Event::Step { .. } | Event::PlacesChanged => Some(Topic::Other),
            Event::ControlPlane(_) => Some(Topic::ControlPlane),
            Event::Scaler(event) => Some(match **event {
                ScalerEvent::Halted { .. }
                | ScalerEvent::Resumed
                | ScalerEvent::BackedOff { .. } => Topic::Scaler,
                ScalerEvent::Grew { .. }
                | ScalerEvent::Claimed { .. }
                | ScalerEvent::Commanded { .. } => Topic::Decision,
            }),
            Event::Upgrade(..) => Some(Topic::Other),
            Event::Workload(workload, WorkloadEvent::NoNode(..)) => {
                (self.focus == Focus::Workload(*workload)).then_some(Topic::Scaler)
            }
            Event::Workload(workload, event) => {
                (self.focus == Focus::Workload(*workload)).then(|| topic_of_workload(event))
            }
            Event::Load { workload, .. } => {
                (self.focus == Focus::Workload(*workload)).then_some(Topic::Other)
            }
        };
        if let Event::Node(node, NodeEvent::Removed) = record.event {
            self.departed.push(cluster.node(node).name().clone());
        }
        if let Some(topic) = topic {
            self.entries.push(Entry {
                id: record.id,
                cause: record.cause,
                at: record.at,
                topic,
                text: phrases::of(record, cluster),
            });
        }
    }

    fn wants_reasons(&self) -> bool {
        true
    }
}
