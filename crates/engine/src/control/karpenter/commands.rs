//! A decision to remove some nodes, while it waits for their replacements. After
//! `disruption/queue.go`.

use std::collections::BTreeMap;

use evictsim_model::{DisruptionReason, Span};

use super::claims::Claims;
use super::provisioning::{Launch, Provisioner};
use super::task::Task;
use super::termination::TAINT;
use crate::component::Control;
use crate::kernel::journal::EventId;
use crate::state::{NodeEvent, NodeId, Release, ScalerEvent};

/// `minRetryDuration`, in `queue.go`.
const PATIENCE: Span = Span::secs(600);

pub struct Command {
    pub reason: DisruptionReason,
    pub nodes: Vec<NodeId>,
    pub launches: Vec<Launch>,
}

#[derive(Clone, Default)]
pub struct Commands {
    waiting: BTreeMap<u32, Waiting>,
    started: u32,
}

#[derive(Clone)]
struct Waiting {
    why: Release,
    cause: EventId,
    nodes: Vec<NodeId>,
    replacements: Vec<NodeId>,
    /// Launches that the cloud has yet to answer.
    unanswered: usize,
}

impl Commands {
    pub fn start(
        &mut self,
        command: Command,
        claims: &mut Claims,
        provisioner: &mut Provisioner,
        cx: &mut Control<Task>,
    ) {
        let Command {
            reason,
            nodes,
            launches,
        } = command;
        self.started += 1;
        let cause = cx.api.log_scaler(ScalerEvent::Commanded {
            reason,
            nodes: nodes.len() as u32,
            replacements: launches.len() as u32,
        });
        let cx = &mut cx.because(cause);
        for &node in &nodes {
            cx.api.add_taint(node, TAINT);
            if let Some(claim) = claims.get_mut(node) {
                claim.is_commanded = true;
            }
        }
        let waiting = Waiting {
            why: match reason {
                DisruptionReason::Empty => Release::Empty,
                DisruptionReason::Drifted => Release::Drifted,
                DisruptionReason::Underutilized => Release::Underused,
            },
            cause,
            nodes,
            replacements: Vec::new(),
            unanswered: launches.len(),
        };
        self.waiting.insert(self.started, waiting);
        cx.set_timer(cx.now() + PATIENCE, Task::GiveUp(self.started));
        for launch in launches {
            provisioner.launch(launch, Some(self.started), &mut cx.api);
        }
        provisioner.trigger(cx);
    }

    /// With no node, the cloud had no capacity.
    pub fn note_launch(
        &mut self,
        number: u32,
        node: Option<NodeId>,
        claims: &mut Claims,
        cx: &mut Control<Task>,
    ) {
        match (self.waiting.get_mut(&number), node) {
            (Some(waiting), Some(node)) => {
                waiting.unanswered -= 1;
                waiting.replacements.push(node);
            }
            (Some(_), None) => self.give_up(number, claims, cx),
            (None, _) => {}
        }
    }

    /// A command is given up if one of its replacements is deleted.
    pub fn note_loss(&mut self, node: NodeId, claims: &mut Claims, cx: &mut Control<Task>) {
        let mut waiting = self.waiting.iter();
        if let Some((&number, _)) = waiting.find(|(_, own)| own.replacements.contains(&node)) {
            self.give_up(number, claims, cx);
        }
    }

    pub fn give_up(&mut self, number: u32, claims: &mut Claims, cx: &mut Control<Task>) {
        let Some(waiting) = self.waiting.remove(&number) else {
            return;
        };
        cx.cancel_timer(Task::GiveUp(number));
        for node in waiting.nodes {
            if let Some(claim) = claims.get_mut(node).filter(|own| !own.is_deleted) {
                claim.is_commanded = false;
                let reprieved = cx.api.log_node(node, NodeEvent::Reprieved);
                cx.api.because(reprieved).remove_taint(node, &TAINT);
            }
        }
    }

    /// The nodes whose replacements are all initialised, each with why it goes and what decided it.
    pub fn take_finished(
        &mut self,
        claims: &Claims,
        cx: &mut Control<Task>,
    ) -> Vec<(NodeId, Release, EventId)> {
        let is_there = |node: &NodeId| claims.get(*node).is_some_and(|own| own.is_initialised);
        let mut finished = Vec::new();
        self.waiting.retain(|number, own| {
            let is_finished = own.unanswered == 0 && own.replacements.iter().all(is_there);
            if is_finished {
                cx.cancel_timer(Task::GiveUp(*number));
                finished.extend(own.nodes.iter().map(|node| (*node, own.why, own.cause)));
            }
            !is_finished
        });
        finished
    }
}
