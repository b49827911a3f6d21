//! What Karpenter can have on the agenda, and its settings.

use evictsim_model::Karpenter;

use crate::state::{Api, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// A batch of pods closes.
    Provision,
    /// A pass of the disruption loop, or the second look at what the last pass proposed.
    Disrupt,
    /// The command with this number has waited too long for its replacements.
    GiveUp(u32),
    NotRegistered(NodeId),
    Expire(NodeId),
    Repair(NodeId),
    /// The next step in a node's termination.
    Drain(NodeId),
}

pub fn settings<'s>(api: &Api<'s>) -> &'s Karpenter {
    let settings = api.scenario.karpenter.as_ref();
    settings.expect("it runs only where the scenario has one")
}
