//! Follows an upgrade, and knows when each of its drains runs out of time.

use std::collections::BTreeMap;

use evictsim_engine::{
    Cluster, DrainEnd, Event, NodeEvent, NodeId, Observer, Record, UpgradeEvent,
};
use evictsim_model::{Span, Time};

use super::result::Stop;

pub struct Course {
    timeout: Span,
    /// `None` once it has been forced.
    deadlines: BTreeMap<NodeId, Option<Time>>,
    done: usize,
    pub last_step: Time,
    pub forced: usize,
    pub first_forced: Option<Stop>,
    pub finished: Option<Time>,
}

impl Course {
    pub fn new(timeout: Span) -> Course {
        Course {
            timeout,
            deadlines: BTreeMap::new(),
            done: 0,
            last_step: Time::ZERO,
            forced: 0,
            first_forced: None,
            finished: None,
        }
    }

    /// How far the run may go on, so that it stops an instant before each deadline.
    pub fn next_stop(&self, now: Time) -> Time {
        let stops = self
            .deadlines
            .values()
            .flatten()
            .map(|own| *own - Span::INSTANT);
        stops
            .filter(|own| *own > now)
            .fold(now + self.timeout - Span::INSTANT, Time::min)
    }

    pub fn running_out_after(&self, now: Time) -> Vec<NodeId> {
        let due = self
            .deadlines
            .iter()
            .filter(|(_, own)| **own == Some(now + Span::INSTANT));
        due.map(|(node, _)| *node).collect()
    }
}

impl Observer for Course {
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        match record.event {
            Event::Node(node, NodeEvent::DrainBegan { .. }) => {
                self.deadlines
                    .entry(node)
                    .or_insert(Some(record.at + self.timeout));
            }
            Event::Node(node, NodeEvent::DrainEnded(DrainEnd::Done)) => {
                self.deadlines.remove(&node);
            }
            Event::Upgrade(_, UpgradeEvent::Forced(node)) => {
                self.deadlines.insert(node, None);
                self.forced += 1;
                self.first_forced.get_or_insert_with(|| Stop {
                    node: cluster.node(node).name().to_string(),
                    seconds: record.at.since_zero().rounded_seconds(),
                    nodes_done: self.done,
                });
            }
            Event::Upgrade(_, UpgradeEvent::Retired(node)) => {
                self.deadlines.remove(&node);
                self.done += 1;
            }
            Event::Upgrade(_, UpgradeEvent::Finished) => self.finished = Some(record.at),
            _ => return,
        }
        self.last_step = record.at;
    }
}
