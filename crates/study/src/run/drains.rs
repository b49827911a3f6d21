//! How far each drain got, and what stopped it.

use std::collections::BTreeMap;

use evictsim_engine::{Cluster, DrainEnd, Event, NodeEvent, NodeId, Order, Record};
use evictsim_model::Name;
use evictsim_model::words::{counted, listed};

use super::refusals::Refusals;
use crate::log::drain_failure;

const NAMES_SHOWN: usize = 3;
/// The headline tells of so many commands. The warnings tell of all.
const COMMANDS_SHOWN: usize = 2;

#[derive(Default)]
pub struct Drains {
    /// The steps of the timeline. The drain of a reclaimed node is none of them.
    commands: Vec<Command>,
    open: BTreeMap<NodeId, Vec<OpenDrain>>,
    failed: Vec<FailedDrains>,
    pub refusals: Refusals,
}

struct Command {
    is_rolling: bool,
    nodes: usize,
    waiting: Vec<NodeId>,
    done: usize,
    /// The first node on which it failed, and why.
    failure: Option<(Name, String)>,
}

struct OpenDrain {
    command: Option<usize>,
}

/// The drains that failed for one reason.
struct FailedDrains {
    why: String,
    nodes: Vec<Name>,
}

impl Drains {
    pub fn observe(&mut self, record: &Record, cluster: &Cluster) {
        match &record.event {
            Event::Order(order) => self.follow_order(order),
            Event::Node(node, NodeEvent::DrainBegan { .. }) => self.begin(*node),
            Event::Node(node, NodeEvent::DrainEnded(end)) => self.end(*node, *end, cluster),
            _ => {}
        }
    }

    fn follow_order(&mut self, order: &Order) {
        if let Order::Drain { nodes, options } = order {
            self.commands.push(Command {
                is_rolling: options.rolling.is_some(),
                nodes: nodes.len(),
                waiting: nodes.iter().rev().copied().collect(),
                done: 0,
                failure: None,
            });
        }
    }

    fn begin(&mut self, node: NodeId) {
        let mut commands = self.commands.iter_mut();
        let command = commands.rposition(|command| {
            let place = command.waiting.iter().rposition(|own| *own == node);
            place.map(|place| command.waiting.remove(place)).is_some()
        });
        let drains = self.open.entry(node).or_default();
        drains.push(OpenDrain { command });
    }

    fn end(&mut self, node: NodeId, end: DrainEnd, cluster: &Cluster) {
        let mut drains = self.open.remove(&node).unwrap_or_default();
        let Some(drain) = drains.pop() else { return };
        if !drains.is_empty() {
            self.open.insert(node, drains);
        }
        let command = drain.command.map(|index| &mut self.commands[index]);
        let Some(failure) = drain_failure(end) else {
            if let Some(command) = command {
                command.done += 1;
            }
            return;
        };
        let why = match self.refusals.on(node, cluster) {
            Some(refusal) => format!("{failure}, and {refusal}"),
            None => failure.into(),
        };
        let name = cluster.node(node).name();
        if let Some(command) = command {
            let failure = || (name.clone(), why.clone());
            command.failure.get_or_insert_with(failure);
        }
        match self.failed.iter_mut().find(|alike| alike.why == why) {
            Some(alike) => alike.nodes.push(name.clone()),
            None => self.failed.push(FailedDrains {
                why,
                nodes: vec![name.clone()],
            }),
        }
    }

    /// A sentence for each step that did not drain all its nodes.
    pub fn unfinished(&self, cluster: &Cluster) -> Vec<String> {
        let commands = 0..self.commands.len();
        let sentences = commands.filter_map(|index| self.how_far(index, cluster));
        sentences.take(COMMANDS_SHOWN).collect()
    }

    fn how_far(&self, index: usize, cluster: &Cluster) -> Option<String> {
        let command = &self.commands[index];
        let what = if command.is_rolling { "roll" } else { "drain" };
        let done = format!(
            "{} of {} done",
            command.done,
            counted(command.nodes, "node")
        );
        if let Some((node, why)) = &command.failure {
            let fate = if command.is_rolling {
                "stopped"
            } else {
                "failed"
            };
            return Some(format!("The {what} {fate} at {node}, with {done}: {why}."));
        }
        let open = self.open.iter().find_map(|(node, drains)| {
            drains.iter().find(|own| own.command == Some(index))?;
            Some((cluster.node(*node).name(), self.refusals.on(*node, cluster)))
        });
        // A node that is gone by its turn is passed over.
        let has_more = (command.waiting.iter()).any(|node| cluster.node(*node).registered);
        match open {
            Some((node, Some(refusal))) => Some(format!(
                "The {what} stopped at {node}, with {done} at the end: {refusal}."
            )),
            Some((node, None)) => Some(format!(
                "The {what} was still at {node} at the end, with {done}."
            )),
            None => {
                has_more.then(|| format!("The {what} had not finished at the end, with {done}."))
            }
        }
    }

    pub fn warnings(&self, cluster: &Cluster) -> Vec<String> {
        let mut warnings = Vec::new();
        for FailedDrains { why, nodes } in &self.failed {
            let nodes = listed(nodes, NAMES_SHOWN);
            warnings.push(format!("the drain of {nodes} failed: {why}"));
        }
        if !self.open.is_empty() {
            let names = self.open.keys().map(|node| cluster.node(*node).name());
            let names = listed(names, NAMES_SHOWN);
            let unfinished = format!("the drain of {names} had not finished at the end");
            let mut nodes = self.open.keys();
            warnings.push(
                match nodes.find_map(|node| self.refusals.on(*node, cluster)) {
                    Some(refusal) => format!("{unfinished}: {refusal}"),
                    None => unfinished,
                },
            );
        }
        warnings
    }
}
