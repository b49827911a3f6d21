//! A line of pods: one that was there, and those that replaced it in turn.

use std::mem::{Discriminant, discriminant};

use evictsim_engine::{Cluster, Node, NodeId, PodEvent, PodId, ZoneId};
use evictsim_model::Time;

use crate::meter::Stretch;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum EventKind {
    Pod(Discriminant<PodEvent>),
    Containers,
}

impl EventKind {
    fn of(event: &PodEvent) -> EventKind {
        EventKind::Pod(discriminant(event))
    }
}

#[derive(Default)]
pub struct Line {
    pub names: Vec<String>,
    pub is_serving: bool,
    visits: Vec<Visit>,
    wait: WaitForNode,
    /// By the kinds of its events, like lines are told once.
    events: Vec<(Time, EventKind)>,
}

/// The time that a pod of the line spent on a node.
struct Visit {
    node: NodeId,
    zone: ZoneId,
    came: Time,
    left: Option<Time>,
}

/// The latest time for which a pod of the line was found to have no node.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum WaitForNode {
    #[default]
    Never,
    Open,
    EndedAt(Time),
}

impl Line {
    pub fn at_time_zero(pod: PodId, cluster: &Cluster) -> Line {
        let mut line = Line {
            names: vec![cluster.pod_name(pod)],
            is_serving: cluster.is_serving(pod),
            ..Line::default()
        };
        match cluster.pod(pod).node {
            Some(node) => line.come_to(cluster.node(node), Time::ZERO),
            None => line.wait = WaitForNode::Open,
        }
        line
    }

    pub fn follow(&mut self, id: PodId, event: &PodEvent, now: Time, cluster: &Cluster) {
        let pod = cluster.pod(id);
        match (event, pod.node) {
            (PodEvent::Bound, Some(node)) => self.come_to(cluster.node(node), now),
            (PodEvent::Removed, Some(node)) => self.leave(node, now),
            (PodEvent::Unschedulable(_), _) => self.wait = WaitForNode::Open,
            _ => {}
        }
        // What an old pod does once it has a successor says nothing of the line.
        if self.names.len() == 1 || !pod.terminating || matches!(event, PodEvent::Deleting(_)) {
            self.is_serving = cluster.is_serving(id);
        }
        if !matches!(event, PodEvent::AttemptFailed) {
            self.events.push((now, EventKind::of(event)));
        }
    }

    /// The containers of one of its pods have stopped or started, unknown to the API.
    pub fn follow_containers(&mut self, id: PodId, now: Time, cluster: &Cluster) {
        if self.names.len() == 1 || !cluster.pod(id).terminating {
            self.is_serving = cluster.is_serving(id);
        }
        self.events.push((now, EventKind::Containers));
    }

    fn come_to(&mut self, node: &Node, now: Time) {
        self.visits.push(Visit {
            node: node.id,
            zone: node.zone,
            came: now,
            left: None,
        });
        if self.wait == WaitForNode::Open {
            self.wait = WaitForNode::EndedAt(now);
        }
    }

    fn leave(&mut self, node: NodeId, now: Time) {
        if let Some(visit) = self.visits.iter_mut().find(|visit| visit.node == node) {
            visit.left.get_or_insert(now);
        }
    }

    fn visits_at(&self, at: Time) -> impl Iterator<Item = &Visit> {
        self.visits
            .iter()
            .filter(move |visit| visit.came <= at && visit.left.is_none_or(|left| at <= left))
    }

    pub fn is_on(&self, node: NodeId, at: Time) -> bool {
        self.visits_at(at).any(|visit| visit.node == node)
    }

    pub fn is_in(&self, zone: ZoneId, at: Time) -> bool {
        self.visits_at(at).any(|visit| visit.zone == zone)
    }

    /// Whether it was ever without a node, and came to this one no earlier than `at`.
    pub fn waited_for(&self, node: NodeId, at: Time) -> bool {
        self.wait != WaitForNode::Never
            && self
                .visits
                .iter()
                .any(|visit| visit.node == node && at <= visit.came)
    }

    pub fn is_pending_at_or_after(&self, at: Time) -> bool {
        match self.wait {
            WaitForNode::Never => false,
            WaitForNode::Open => true,
            WaitForNode::EndedAt(end) => at <= end,
        }
    }

    pub fn kinds_in(&self, window: Stretch) -> impl Iterator<Item = EventKind> {
        let events = self
            .events
            .iter()
            .filter(move |(at, _)| window.contains(*at));
        events.map(|(_, kind)| *kind)
    }

    /// When its readiness last changed.
    pub fn last_ready_in(&self, window: Stretch) -> Option<Time> {
        let ready = EventKind::of(&PodEvent::Ready(true));
        let found = self
            .events
            .iter()
            .rfind(|(at, kind)| *kind == ready && window.contains(*at));
        found.map(|(at, _)| *at)
    }
}
