//! What is done to the cluster, and when.

use crate::{Labels, Location, Name, Outage, Pressure, Span, Taint, Time, Toleration};

#[derive(Clone, Debug)]
pub struct Step {
    /// Keys its draws: its `name`, or else what it does and to which nodes. No two steps that thin
    /// their nodes have the same.
    pub identity: Name,
    pub at: Time,
    pub action: Action,
    /// How long until the action is undone.
    pub lasting: Option<Span>,
    pub location: Option<Location>,
}

/// Workloads, pools and hosts go by their positions in the scenario.
#[derive(Clone, Debug)]
pub enum Action {
    OnNodes(Target, NodeAction),
    Scale {
        workload: usize,
        replicas: u32,
    },
    Tolerate {
        workload: usize,
        toleration: Toleration,
    },
    Untolerate {
        workload: usize,
        toleration: Toleration,
    },
    ForceDelete {
        workload: usize,
    },
    StopControllerManager,
    StartControllerManager,
    Resize {
        pool: usize,
        per_zone: u32,
    },
    Rebalance {
        pool: usize,
    },
    AssignHost {
        host: usize,
        pool: usize,
        zone: Option<usize>,
    },
    /// A label with no value is removed.
    LabelHost {
        host: usize,
        labels: Vec<(Name, Option<Name>)>,
    },
    AttachHost {
        hosts: Vec<usize>,
    },
    ReloadHost {
        hosts: Vec<usize>,
    },
    Stock {
        zone: Option<Name>,
        pool: Option<usize>,
        available: bool,
    },
}

impl Action {
    /// The user's taint that it puts on nodes.
    pub fn added_taint(&self) -> Option<&Taint> {
        match self {
            Action::OnNodes(_, action) => action.added_taint(),
            Action::Scale { .. }
            | Action::Tolerate { .. }
            | Action::Untolerate { .. }
            | Action::ForceDelete { .. }
            | Action::StopControllerManager
            | Action::StartControllerManager
            | Action::Resize { .. }
            | Action::Rebalance { .. }
            | Action::AssignHost { .. }
            | Action::LabelHost { .. }
            | Action::AttachHost { .. }
            | Action::ReloadHost { .. }
            | Action::Stock { .. } => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum NodeAction {
    Fault(Fault),
    Recover,
    Taint(Taint),
    Untaint(Taint),
    Cordon,
    Uncordon,
    Drain(Drain),
    DeleteNode,
    Reclaim(Reclaim),
    Shutdown,
    RemoveWorker,
    ReplaceWorker,
}

impl NodeAction {
    fn added_taint(&self) -> Option<&Taint> {
        match self {
            NodeAction::Taint(taint) => Some(taint),
            NodeAction::Fault(_)
            | NodeAction::Recover
            | NodeAction::Untaint(_)
            | NodeAction::Cordon
            | NodeAction::Uncordon
            | NodeAction::Drain(_)
            | NodeAction::DeleteNode
            | NodeAction::Reclaim(_)
            | NodeAction::Shutdown
            | NodeAction::RemoveWorker
            | NodeAction::ReplaceWorker => None,
        }
    }
}

impl From<Outage> for NodeAction {
    fn from(outage: Outage) -> NodeAction {
        match outage {
            Outage::Fault(fault) => NodeAction::Fault(fault),
            Outage::Reclaim(reclaim) => NodeAction::Reclaim(reclaim),
        }
    }
}

/// Something wrong with a machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Disconnect,
    Crash,
    NotReady,
    Pressure(Pressure),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Drain {
    /// For each node.
    pub timeout: Option<Span>,
    pub delete_empty_dir_data: bool,
    pub rolling: Option<Rolling>,
}

/// Takes a few nodes at a time through cordon, drain, restart and uncordon.
#[derive(Clone, Copy, Debug)]
pub struct Rolling {
    pub at_a_time: u32,
    pub down_for: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Reclaim {
    pub notice: Span,
    /// Whether a termination handler drains the node when the notice comes.
    pub drain: bool,
}

/// A choice of nodes. Every part that is given must hold.
#[derive(Clone, Debug, Default)]
pub struct Target {
    pub nodes: Option<Vec<Name>>,
    pub zone: Option<Name>,
    pub pool: Option<usize>,
    pub selector: Labels,
    pub thinning: Option<Thinning>,
}

#[derive(Clone, Copy, Debug)]
pub enum Thinning {
    Count(u32),
    Percent(f64),
}

impl Thinning {
    pub fn of(self, matched: usize) -> usize {
        match self {
            Thinning::Count(count) => count as usize,
            // The allowance keeps 7% of 100 from becoming 8 through a rounding error.
            Thinning::Percent(percent) => {
                (matched as f64 * percent / 100.0 - 1e-9).ceil().max(0.0) as usize
            }
        }
    }
}
