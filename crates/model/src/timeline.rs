//! What is done to the cluster, and when.

use crate::{
    Labels, Location, MachineKind, Name, Outage, Pressure, Span, Taint, Time, Toleration, Upgrade,
};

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
    /// The demand from now on, in millicores.
    Load {
        workload: usize,
        cpu: i64,
    },
    /// A new revision, with these requests changed.
    Rollout {
        workload: usize,
        requests: Vec<(Name, i64)>,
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
    Stock(Market, Stock),
}

/// Machines that a cloud sells. Every part that is given must hold.
#[derive(Clone, Debug)]
pub struct Market {
    pub zone: Option<Name>,
    pub pool: Option<usize>,
    pub kind: MachineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    In,
    /// The cloud takes orders, and delivers nothing.
    SilentlyOut,
    /// It says that it has no machines.
    ReportedOut,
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
    Upgrade(Upgrade),
    /// Karpenter finds that they no longer match their NodePool.
    Drift,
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

impl Fault {
    /// Whether it takes the machine out of service.
    pub fn is_outage(self) -> bool {
        !matches!(self, Fault::Pressure(_))
    }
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

impl Reclaim {
    /// As EC2 gives.
    pub const USUAL_NOTICE: Span = Span::secs(120);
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
