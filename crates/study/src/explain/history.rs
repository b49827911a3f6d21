//! Keeps the events that could bear on one subject, each with its cause.

use evictsim_engine::{
    Cluster, Event, EventId, NodeEvent, NodeId, Observer, PodEvent, Record, Uid, WorkloadId, ZoneId,
};
use evictsim_model::Time;
use rustc_hash::FxHashMap;

use super::phrases;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    /// By the first pod of a line of replacements.
    Line(Uid),
    Node(NodeId),
    Zone(ZoneId),
    Pool,
    ControlPlane,
    Workload,
    /// Told only if it caused something that is.
    Other,
}

pub struct Entry {
    pub id: EventId,
    pub cause: EventId,
    pub at: Time,
    pub topic: Topic,
    pub text: Option<String>,
}

/// A pod and those that replaced it.
#[derive(Default)]
pub struct Line {
    pub names: Vec<String>,
    /// Each with when a pod of the line came to it, and left.
    pub stays: Vec<(NodeId, Time, Option<Time>)>,
    /// When a pod of the line was last found to have no node, and until when.
    pub pending: Option<(Time, Option<Time>)>,
    pub is_serving: bool,
    /// The kinds of its events, by which like lines are told once.
    pub shape: Vec<(Time, std::mem::Discriminant<PodEvent>)>,
}

pub enum Focus {
    Workload(WorkloadId),
    Node,
}

pub struct History {
    focus: Focus,
    /// In order of id.
    pub entries: Vec<Entry>,
    pub lines: FxHashMap<Uid, Line>,
    firsts: FxHashMap<Uid, Uid>,
    /// For a node as the focus: its name.
    node: String,
}

impl History {
    pub fn new(focus: Focus, node: &str) -> History {
        History {
            focus,
            entries: Vec::new(),
            lines: FxHashMap::default(),
            firsts: FxHashMap::default(),
            node: node.into(),
        }
    }

    pub fn find(&self, id: EventId) -> Option<usize> {
        self.entries
            .binary_search_by_key(&id, |entry| entry.id)
            .ok()
    }

    fn topic_of_pod(
        &mut self,
        id: evictsim_engine::PodId,
        event: &PodEvent,
        now: Time,
        cluster: &Cluster,
    ) -> Option<Topic> {
        let pod = &cluster.pods[id];
        let is_followed = match self.focus {
            Focus::Workload(workload) => workload == pod.workload,
            Focus::Node => {
                let is_news = matches!(
                    event,
                    PodEvent::Deleting(_) | PodEvent::EvictionRefused { .. }
                );
                return pod
                    .node
                    .filter(|node| is_news && *cluster.nodes[*node].name() == self.node)
                    .map(Topic::Node);
            }
        };
        if !is_followed {
            return matches!(event, PodEvent::Preempts { .. }).then_some(Topic::Other);
        }
        let earlier = if let PodEvent::Created {
            replaces: Some(old),
        } = event
        {
            *old
        } else {
            pod.uid
        };
        let first = self.firsts.get(&earlier).copied().unwrap_or(earlier);
        let line = self.lines.entry(first).or_default();
        if self.firsts.insert(pod.uid, first).is_none() {
            line.names.push(cluster.pod_name(id));
        }
        match (event, pod.node) {
            (PodEvent::Bound, Some(node)) => line.stays.push((node, now, None)),
            (PodEvent::Removed, Some(node)) => line
                .stays
                .iter_mut()
                .filter(|stay| stay.0 == node)
                .take(1)
                .for_each(|stay| stay.2 = stay.2.or(Some(now))),
            _ => {}
        }
        match (event, &mut line.pending) {
            (PodEvent::Unschedulable(_), pending) => *pending = Some((now, None)),
            (PodEvent::Bound, Some((_, until @ None))) => *until = Some(now),
            _ => {}
        }
        if line.names.len() == 1 || !pod.terminating || matches!(event, PodEvent::Deleting(_)) {
            line.is_serving = pod.is_serving();
        }
        if !matches!(event, PodEvent::AttemptFailed) {
            line.shape.push((now, std::mem::discriminant(event)));
        }
        Some(Topic::Line(first))
    }
}

impl Observer for History {
    fn start(&mut self, cluster: &Cluster) {
        let Focus::Workload(workload) = self.focus else {
            return;
        };
        for id in &cluster.workloads[workload].pods {
            let pod = &cluster.pods[*id];
            let stays = pod
                .node
                .map(|node| (node, Time::ZERO, None))
                .into_iter()
                .collect();
            self.firsts.insert(pod.uid, pod.uid);
            self.lines.insert(
                pod.uid,
                Line {
                    names: vec![cluster.pod_name(*id)],
                    stays,
                    pending: pod.node.is_none().then_some((Time::ZERO, None)),
                    is_serving: pod.is_serving(),
                    shape: Vec::new(),
                },
            );
        }
    }

    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        let topic = match &record.event {
            Event::Pod(pod, event) => self.topic_of_pod(*pod, event, record.at, cluster),
            Event::Node(_, NodeEvent::Down | NodeEvent::Up) => None,
            Event::Node(node, _) => Some(Topic::Node(*node)),
            Event::Zone(zone, _) => Some(Topic::Zone(*zone)),
            Event::Pool(..) => Some(Topic::Pool),
            Event::ControlPlane(evictsim_engine::PlaneEvent::Outage { .. })
            | Event::Step { .. } => Some(Topic::Other),
            Event::ControlPlane(_) => Some(Topic::ControlPlane),
            Event::Workload(workload, _) => {
                matches!(self.focus, Focus::Workload(own) if own == *workload)
                    .then_some(Topic::Workload)
            }
        };
        self.entries.extend(topic.map(|topic| Entry {
            id: record.id,
            cause: record.cause,
            at: record.at,
            topic,
            text: phrases::of(record, cluster),
        }));
    }

    fn wants_reasons(&self) -> bool {
        true
    }
}
