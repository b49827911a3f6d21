//! Steps of the timeline that did not go as they were written.

use std::collections::BTreeMap;

use evictsim_engine::{Cluster, DrainEnd, Event, NodeEvent, NodeId, PodEvent, Record};
use evictsim_model::words::listed;
use evictsim_model::{Action, Component, Name, NodeAction, Time};

use crate::log::drain_failure;

#[derive(Default)]
pub struct Mishaps {
    failed_drains: Vec<FailedDrains>,
    /// Each with the budget that last refused an eviction.
    open_drains: BTreeMap<NodeId, Option<u32>>,
    /// The first step that needs an API server when none is left.
    step_without_api: Option<Time>,
}

/// The drains that failed in one way.
struct FailedDrains {
    end: DrainEnd,
    nodes: Vec<Name>,
}

impl Mishaps {
    #[inline]
    pub fn observe(&mut self, record: &Record, cluster: &Cluster) {
        match &record.event {
            Event::Pod(pod, PodEvent::EvictionRefused { budget, .. }) => {
                if let Some(node) = cluster.pod(*pod).node
                    && let Some(refuser) = self.open_drains.get_mut(&node)
                {
                    *refuser = Some(*budget);
                }
            }
            Event::Node(node, NodeEvent::DrainBegan { .. }) => {
                self.open_drains.insert(*node, None);
            }
            Event::Node(node, NodeEvent::DrainEnded(end)) => self.end_drain(*node, *end, cluster),
            Event::Step { step, .. } => {
                let action = &cluster.scenario.timeline[*step as usize].action;
                if needs_api(action) && !cluster.can_run(Component::ApiServer) {
                    self.step_without_api.get_or_insert(record.at);
                }
            }
            _ => {}
        }
    }

    fn end_drain(&mut self, node: NodeId, end: DrainEnd, cluster: &Cluster) {
        self.open_drains.remove(&node);
        if end == DrainEnd::Done {
            return;
        }
        let name = cluster.node(node).name().clone();
        match self.failed_drains.iter_mut().find(|alike| alike.end == end) {
            Some(alike) => alike.nodes.push(name),
            None => self.failed_drains.push(FailedDrains {
                end,
                nodes: vec![name],
            }),
        }
    }

    pub fn warnings(&self, cluster: &Cluster) -> Vec<String> {
        let mut warnings = Vec::new();
        for FailedDrains { end, nodes } in &self.failed_drains {
            if let Some(why) = drain_failure(*end) {
                warnings.push(format!("the drain of {} failed: {why}", listed(nodes, 3)));
            }
        }
        if !self.open_drains.is_empty() {
            warnings.push(self.unfinished_drains(cluster));
        }
        if let Some(at) = self.step_without_api {
            warnings.push(format!(
                "the step at {at} is applied although no API server is left, so kubectl could not \
                 have done it"
            ));
        }
        warnings
    }

    fn unfinished_drains(&self, cluster: &Cluster) -> String {
        let names = self
            .open_drains
            .keys()
            .map(|node| cluster.node(*node).name());
        let unfinished = format!(
            "the drain of {} had not finished at the end",
            listed(names, 3)
        );
        match self.open_drains.values().flatten().next() {
            Some(budget) => format!(
                "{unfinished}: the disruption budget {} refused an eviction",
                cluster.scenario.budgets[*budget as usize].name
            ),
            None => unfinished,
        }
    }
}

/// Whether it is a request that takes effect here even with no API server to take it.
fn needs_api(action: &Action) -> bool {
    match action {
        Action::OnNodes(_, action) => node_action_needs_api(action),
        Action::Scale { .. }
        | Action::Tolerate { .. }
        | Action::Untolerate { .. }
        | Action::ForceDelete { .. } => true,
        Action::StopControllerManager
        | Action::StartControllerManager
        | Action::Resize { .. }
        | Action::Rebalance { .. }
        | Action::AssignHost { .. }
        | Action::LabelHost { .. }
        | Action::AttachHost { .. }
        | Action::ReloadHost { .. }
        | Action::Stock { .. } => false,
    }
}

fn node_action_needs_api(action: &NodeAction) -> bool {
    match action {
        NodeAction::Taint(_)
        | NodeAction::Untaint(_)
        | NodeAction::Cordon
        | NodeAction::Uncordon => true,
        // A drain fails by itself without an API server, and is reported as that.
        NodeAction::Drain(_)
        | NodeAction::Fault(_)
        | NodeAction::Recover
        | NodeAction::DeleteNode
        | NodeAction::Reclaim(_)
        | NodeAction::Shutdown
        | NodeAction::RemoveWorker
        | NodeAction::ReplaceWorker => false,
    }
}
