//! Steps of the timeline that could not have been done as they were written.

use evictsim_engine::{Cluster, Event, Record};
use evictsim_model::{Action, Component, NodeAction, Time};

#[derive(Default)]
pub struct Mishaps {
    /// The first step that needs an API server when none is left.
    step_without_api: Option<Time>,
}

impl Mishaps {
    #[inline]
    pub fn observe(&mut self, record: &Record, cluster: &Cluster) {
        if let Event::Step { step, .. } = record.event
            && needs_api(&cluster.scenario.timeline[step as usize].action)
            && !cluster.can_run(Component::ApiServer)
        {
            self.step_without_api.get_or_insert(record.at);
        }
    }

    pub fn warning(&self) -> Option<String> {
        self.step_without_api.map(|at| {
            format!(
                "the step at {at} is applied although no API server is left, so kubectl could not \
                 have done it"
            )
        })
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
        | Action::Load { .. }
        | Action::Rollout { .. }
        | Action::Stock(..) => false,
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
        | NodeAction::Upgrade(_)
        | NodeAction::Drift
        | NodeAction::RemoveWorker
        | NodeAction::ReplaceWorker => false,
    }
}
