//! What can be done about a problem.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(
    tag = "kind",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Fix {
    // Look further.
    Wait {
        how: Waiting,
    },
    DescribePod,
    AskExplain,

    // Act on the cluster.
    SpreadControlPlane,
    StartControllerManager,
    RestoreNode,
    RestoreNodeOrReplicateStorage,
    TaintOutOfService,
    FreeVolume,
    SeeToNode,
    MakeRoomOnNamedNode,
    /// `is_braked`: the share of unready nodes is what holds the taints back.
    RaiseEvictionRate {
        is_braked: bool,
        or: Waiting,
    },
    LowerUnreadyShare {
        is_braked: bool,
    },

    ResumeRollout,
    FreeRollout,
    WidenDaemonRollout,
    SurgeFirst,

    // Add replicas.
    RaiseReplicas {
        replicas: u32,
    },
    RaiseMaxReplicas {
        replicas: u32,
    },
    RaiseBounds {
        replicas: u32,
    },
    /// It wants enough already.
    RestorePods,
    /// An autoscaler is to have so many before they are needed.
    KeepHeadroom {
        replicas: u32,
    },

    // Add capacity.
    AddZone,
    AddRoom {
        rooms: Vec<Room>,
    },
    AddDomain,
    /// Each has to be in a domain of this key that has none of the pods which repel it.
    AddNodesForAntiAffinity {
        nodes: u32,
        topology_key: String,
    },
    AddNodesForHostPort {
        nodes: u32,
    },
    AddLabelledNodes,
    AddUntaintedNodes,
    AddCapacity,
    RaiseValue,

    // Change a node autoscaler.
    KeepAutoscalerRunning,
    RaiseUnreadyAllowance,
    KeepSpareNodes,
    OfferOtherMachines,
    OfferFittingMachines,
    RaiseNodeLimit,

    // Clear the way for an upgrade.
    LengthenDrain,
    ClearDeadNode,
    AllowDisruption,
    AllowDrift,
    GuardDrains {
        add_replicas: bool,
        has_budget: bool,
    },

    // Change a workload.
    RaisePriority,
    UseController,
    IgnoreDisruptions,
    LiftGate,
    RemoveNodeName,
    UseNodeAffinity,
    RelaxAffinity,
    ReplicateStorage,
    LowerMinDomains {
        to: usize,
        and_honor_taints: bool,
    },
    HonorTaintsOrScheduleAnyway,
    HonorTaints {
        and_lower_min_domains: bool,
    },
    Spread {
        topology_key: String,
        add_replicas: bool,
        obstacle: Option<Obstacle>,
        /// It would not keep a pod, but would bring one back sooner.
        shorten_toleration: bool,
    },
    KeepEnoughElsewhere {
        topology_key: String,
        needed: u32,
    },
    LimitToleration,
    ShortenToleration {
        or: Waiting,
    },
    NarrowToleration,
    UseOperatorExists,
    ReorderTolerations,

    // Change a disruption budget.
    CheckSelector,
    /// Where one more replica would do too.
    AllowOneEviction,
    SetMaxUnavailable,
    SetMinAvailable {
        to: u32,
    },
    ChangeBudgetOwner {
        owner: String,
    },
    BringPodsToReady,
    KeepOneBudget,

    // Change a plan's goal.
    SpendLess,
    ShortenWaits,
}

/// How to see something through that has yet to finish. It depends on the study.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Waiting {
    LengthenDuration,
    /// The run went on until it was cut off, so more time would not help.
    SeeHazards,
    /// It is the real cluster that has yet to finish.
    InRealTime,
}

/// What must be cleared before replicas can be spread.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    SharedVolume,
    NoOtherNodes,
}

/// Resources that are wanted in one place.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Room {
    pub place: Place,
    pub amounts: Vec<Amount>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Zone(String),
    Node(String),
    Anywhere,
}

#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Amount {
    pub resource: String,
    /// Thousandths of a CPU, or whole units of anything else.
    pub quantity: i64,
}

impl Fix {
    /// Whether more nodes could do in its place.
    #[expect(
        clippy::too_many_lines,
        reason = "a line for each fix, so that none is forgotten"
    )]
    pub fn wants_capacity(&self) -> bool {
        match self {
            Fix::RaiseEvictionRate { is_braked, .. } | Fix::LowerUnreadyShare { is_braked } => {
                *is_braked
            }
            Fix::LowerMinDomains {
                and_honor_taints, ..
            } => !and_honor_taints,
            // Most pods that are Pending are so for want of room.
            Fix::AskExplain
            | Fix::AddZone
            | Fix::AddRoom { .. }
            | Fix::AddDomain
            | Fix::AddNodesForAntiAffinity { .. }
            | Fix::AddNodesForHostPort { .. }
            | Fix::AddLabelledNodes
            | Fix::AddUntaintedNodes
            | Fix::AddCapacity
            | Fix::KeepSpareNodes
            | Fix::RaiseNodeLimit
            | Fix::OfferOtherMachines
            | Fix::RaiseUnreadyAllowance
            | Fix::RaiseValue => true,
            Fix::Wait { .. }
            | Fix::DescribePod
            | Fix::KeepAutoscalerRunning
            | Fix::OfferFittingMachines
            | Fix::LengthenDrain
            | Fix::ClearDeadNode
            | Fix::AllowDisruption
            | Fix::AllowDrift
            | Fix::GuardDrains { .. }
            | Fix::RaisePriority
            | Fix::ResumeRollout
            | Fix::FreeRollout
            | Fix::SurgeFirst
            | Fix::WidenDaemonRollout
            | Fix::RaiseReplicas { .. }
            | Fix::RaiseMaxReplicas { .. }
            | Fix::RaiseBounds { .. }
            | Fix::RestorePods
            | Fix::KeepHeadroom { .. }
            | Fix::SpreadControlPlane
            | Fix::StartControllerManager
            | Fix::RestoreNode
            | Fix::RestoreNodeOrReplicateStorage
            | Fix::TaintOutOfService
            | Fix::FreeVolume
            | Fix::SeeToNode
            | Fix::MakeRoomOnNamedNode
            | Fix::UseController
            | Fix::IgnoreDisruptions
            | Fix::LiftGate
            | Fix::RemoveNodeName
            | Fix::UseNodeAffinity
            | Fix::RelaxAffinity
            | Fix::ReplicateStorage
            | Fix::HonorTaintsOrScheduleAnyway
            | Fix::HonorTaints { .. }
            | Fix::Spread { .. }
            | Fix::KeepEnoughElsewhere { .. }
            | Fix::LimitToleration
            | Fix::ShortenToleration { .. }
            | Fix::NarrowToleration
            | Fix::UseOperatorExists
            | Fix::ReorderTolerations
            | Fix::CheckSelector
            | Fix::AllowOneEviction
            | Fix::SetMaxUnavailable
            | Fix::SetMinAvailable { .. }
            | Fix::ChangeBudgetOwner { .. }
            | Fix::BringPodsToReady
            | Fix::KeepOneBudget
            | Fix::SpendLess
            | Fix::ShortenWaits => false,
        }
    }
}
