//! What the Cluster Autoscaler can have on the agenda, and its settings.

use evictsim_model::ClusterAutoscaler;

use crate::state::{Api, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Scan,
    /// The next step in the deletion of this node.
    Delete(NodeId),
}

pub fn flags<'s>(api: &Api<'s>) -> &'s ClusterAutoscaler {
    let flags = api.scenario.cluster_autoscaler.as_ref();
    flags.expect("it runs only where the scenario has one")
}
