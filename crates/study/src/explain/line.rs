//! A line of pods: one that was there, and those that replaced it in turn.

use std::mem::{Discriminant, discriminant};

use evictsim_engine::{NodeId, Pod, PodEvent};
use evictsim_model::Time;

use crate::meter::Stretch;

pub type EventKind = Discriminant<PodEvent>;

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
    pub fn at_time_zero(name: String, pod: &Pod) -> Line {
        let mut line = Line {
            names: vec![name],
            is_serving: pod.is_serving(),
            ..Line::default()
        };
        match pod.node {
            Some(node) => line.come_to(node, Time::ZERO),
            None => line.wait = WaitForNode::Open,
        }
        line
    }

    pub fn follow(&mut self, pod: &Pod, event: &PodEvent, now: Time) {
        match (event, pod.node) {
            (PodEvent::Bound, Some(node)) => self.come_to(node, now),
            (PodEvent::Removed, Some(node)) => self.leave(node, now),
            (PodEvent::Unschedulable(_), _) => self.wait = WaitForNode::Open,
            _ => {}
        }
        // What an old pod does once it has a successor says nothing of the line.
        if self.names.len() == 1 || !pod.terminating || matches!(event, PodEvent::Deleting(_)) {
            self.is_serving = pod.is_serving();
        }
        if !matches!(event, PodEvent::AttemptFailed) {
            self.events.push((now, discriminant(event)));
        }
    }

    fn come_to(&mut self, node: NodeId, now: Time) {
        self.visits.push(Visit {
            node,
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

    pub fn nodes_at(&self, at: Time) -> impl Iterator<Item = NodeId> {
        self.visits
            .iter()
            .filter(move |visit| visit.came <= at && visit.left.is_none_or(|left| at <= left))
            .map(|visit| visit.node)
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
        let ready = discriminant(&PodEvent::Ready(true));
        let found = self
            .events
            .iter()
            .rfind(|(at, kind)| *kind == ready && window.contains(*at));
        found.map(|(at, _)| *at)
    }
}
