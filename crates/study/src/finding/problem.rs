//! The kinds of problem, each with its evidence. Taints, tolerations and budget rules are spelt as
//! in a scenario, and times are in seconds.

use serde::{Deserialize, Serialize};

use super::Hindered;
use crate::meter::Peak;

#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(tag = "kind", content = "evidence")]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Problem {
    // Why a workload is short as the cluster stands.
    ControlPlaneLost {
        components: Vec<String>,
    },
    ControllerManagerStopped,
    BarePod,
    JobFailed {
        failures: u32,
        backoff_limit: u32,
    },
    JobBackoff,
    PodsNotCreated,
    Pending {
        pods: u32,
        why: Unscheduled,
    },
    NoNodeComes(Hindered),
    /// A dead node cannot confirm the deletion, and the controller waits for that.
    StuckTerminating {
        pods: u32,
    },
    OnLostNode {
        pods: u32,
        why: NotEvicted,
    },
    AwaitsVolume {
        pods: u32,
    },
    UnreadyInDump {
        pods: u32,
    },
    /// They name their node, and its kubelet does not run them.
    NotAdmitted {
        pods: u32,
    },
    StillStopping {
        pods: u32,
    },
    StillStarting {
        pods: u32,
    },

    Overloaded {
        peak: Peak,
    },
    RolloutUnfinished {
        updated: u32,
        desired: u32,
        is_past_deadline: bool,
        waits: RolloutWait,
    },

    // Why a node that is down keeps its pods.
    NodeUntainted {
        why: NotEvicted,
    },

    // Why a loss leaves too few serving pods.
    OnlyPodLost,
    AllPodsLost,
    TooFewPodsLeft {
        left: u32,
        needed: u32,
    },

    // Hazards, which are there before any loss.
    HarmedWithoutLoss {
        fate: Fate,
        cause: Box<Problem>,
    },
    /// Only as the cause of harm that comes without a loss.
    EvictedFromItsNode,
    /// Likewise.
    DarkInRollout,
    BudgetSelectsNothing,
    BudgetBlocksDrains {
        rule: String,
        desired_healthy: u32,
        pods: u32,
    },
    BudgetExhausted {
        rule: String,
    },
    BudgetWithoutRule,
    BudgetWithoutScale {
        rule: String,
    },
    SeveralBudgets,
    SpreadCountsDeadNodes,
    TiedToNode {
        node: String,
    },
    EvictionLoop {
        toleration: String,
        taint: String,
        seconds: f64,
    },
    /// A toleration names the taint's key, which keeps the default away, and does not match it.
    TolerationMismatch {
        key: String,
    },
    TolerationShadowed {
        toleration: String,
        by: String,
    },
    ToleratesForEver {
        toleration: String,
        key: String,
    },

    // What holds an upgrade up, and what it does to a workload.
    BudgetWaitsForPods {
        rule: String,
        healthy: u32,
        desired_healthy: u32,
    },
    BudgetsOverlap {
        budgets: Vec<String>,
    },
    DrainTooSlow {
        seconds: f64,
    },
    DeadNode,
    DoNotDisrupt,
    /// Karpenter would replace no node of a NodePool.
    DriftHeld {
        by: DriftHold,
    },
    ToleratesCordon,
    NoReplacement,
    DarkInDrain {
        replicas: u32,
    },

    // Why a value of a plan fails.
    /// It quotes the verdict on that run.
    GoalMissed {
        seed: u64,
        expectation: String,
        got: String,
        cause: Option<String>,
    },
    CannotRun {
        error: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DriftHold {
    NotRunning,
    Budget,
    Limits,
    NothingToLaunch,
}

/// Why a pod has no node.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Unscheduled {
    Gated,
    NamedNodeMissing,
    /// There were too many workloads to ask the scheduler about each.
    NotAsked,
    InQueue,
    /// `message` is the scheduler's own, as `kubectl describe pod` would show it.
    Rejected {
        rule: Rule,
        message: String,
    },
}

/// The rule that kept a pod off the most promising nodes.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Taints,
    NodeSelector,
    HostPort,
    Resources,
    Volume,
    TopologySpread,
    PodAffinity,
    AntiAffinity,
}

/// Why a pod is still on a node that is lost.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum NotEvicted {
    StaticPod,
    AwaitsGarbageCollection,
    ToleratedForEver { toleration: String, taint: String },
    TolerationRunning { toleration: String, seconds: f64 },
    UnderWay,
    Unnoticed,
    TaintingStopped { tainting: Tainting },
    AwaitsTaint,
}

/// How fast a zone's unready nodes get their NoExecute taints, and why. `rate` is nodes a second.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(
    tag = "kind",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Tainting {
    AllZonesDown,
    StoppedInSmallZone {
        unready: u32,
        nodes: u32,
        threshold: f32,
        large_cluster_size: u32,
    },
    RateIsZero {
        unready: u32,
        nodes: u32,
    },
    Slowed {
        unready: u32,
        nodes: u32,
        threshold: f32,
        rate: f32,
    },
    Normal {
        unready: u32,
        nodes: u32,
        rate: f32,
    },
}

/// What a rollout's next step is waiting for.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(
    tag = "kind",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum RolloutWait {
    Paused,
    OldPods,
    NewPods,
    /// A StatefulSet's pods go one at a time.
    Turn,
    Limits {
        max_surge: String,
        max_unavailable: String,
    },
}

/// What becomes of a workload.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fate {
    StaysDark,
    GoesDark { seconds: f64 },
    StaysShort,
    GoesShort,
}

impl Problem {
    /// Its name in JSON, such as `stuck-terminating`.
    pub fn kind(&self) -> String {
        let written = serde_json::to_value(self).unwrap_or_default();
        written["kind"].as_str().unwrap_or_default().into()
    }
}
