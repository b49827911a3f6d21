//! What the real node autoscalers and the upgrades decide, for observers.

use std::collections::BTreeMap;

use evictsim_model::{DisruptionReason, Hindrance, Name, Time};

use super::ids::{NodeId, WorkloadId};

/// Groups go by their positions among the Cluster Autoscaler's, and pools by theirs in the scenario.
#[derive(Clone, Copy, Debug)]
pub enum ScalerEvent {
    Halted {
        unready: u32,
        nodes: u32,
    },
    Resumed,
    /// With no pods, it is brought up to its minimum.
    Grew {
        group: usize,
        by: u32,
        pods: u32,
    },
    BackedOff {
        group: usize,
        until: Time,
        /// The cloud said that it has no machines. Otherwise the request timed out.
        was_refused: bool,
    },
    /// Karpenter makes a NodeClaim.
    Claimed {
        pool: usize,
        pods: u32,
    },
    /// Karpenter begins to empty some nodes, once so many others are there.
    Commanded {
        reason: DisruptionReason,
        nodes: u32,
        replacements: u32,
    },
}

/// Why no node comes for a workload's Pending pods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoNode {
    pub why: Hindrance,
    /// The groups or NodePools of which that is true.
    pub groups: Vec<Name>,
}

/// The same for all workloads, as one pass of an autoscaler finds it.
#[derive(Default)]
pub struct Waits(pub(in crate::state) BTreeMap<WorkloadId, NoNode>);

impl Waits {
    /// Of a workload's hindrances, the one that explains most is kept.
    pub fn note(&mut self, workload: WorkloadId, why: Hindrance, group: Option<&Name>) {
        let first = NoNode {
            why,
            groups: Vec::new(),
        };
        let known = self.0.entry(workload).or_insert(first.clone());
        if why < known.why {
            *known = first;
        }
        if let Some(group) = group.filter(|own| why == known.why && !known.groups.contains(own)) {
            known.groups.push(group.clone());
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum UpgradeEvent {
    Began {
        nodes: u32,
    },
    /// Its drain ran out of time, so its pods are deleted whatever their budgets say.
    Forced(NodeId),
    /// It has been drained, and goes.
    Retired(NodeId),
    Stopped(NodeId, UpgradeFailure),
    /// The last old node is gone.
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpgradeFailure {
    Drain,
    /// The cloud refused the machine that was to replace it.
    NoCapacity,
}

/// Why a node leaves its pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    Shrunk,
    Vanished,
    LabelsDoNotMatch,
    Removed,
    Replaced,
    Repaired,
    Empty,
    Upgraded,
    /// Its pods fit on other nodes.
    Unneeded,
    /// It did not register in time.
    NeverCame,
    Refused,
    /// Karpenter has a cheaper home for its pods.
    Underused,
    Drifted,
    Expired,
    Interrupted,
    Unhealthy,
}
