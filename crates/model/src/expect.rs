//! What a scenario expects of its metrics, its events and its pods.

use crate::{Location, Metric, Name, Time, spelled};

spelled! {
    /// The kinds of line in the public event log.
    pub enum EventName {
        NodeCondition = "node-condition",
        TaintAdded = "taint-added",
        TaintRemoved = "taint-removed",
        NodeRemoved = "node-removed",
        PodCreated = "pod-created",
        PodScheduled = "pod-scheduled",
        PodUnschedulable = "pod-unschedulable",
        PodReady = "pod-ready",
        PodNotReady = "pod-not-ready",
        PodEvicted = "pod-evicted",
        PodDeleted = "pod-deleted",
        PodRemoved = "pod-removed",
        HostAssigned = "host-assigned",
        HostReleased = "host-released",
        NodeAdded = "node-added",
        NodeDown = "node-down",
        NodeUp = "node-up",
        ZoneState = "zone-state",
        PodFailed = "pod-failed",
        JobFailed = "job-failed",
        DrainFinished = "drain-finished",
        DrainFailed = "drain-failed",
        WorkloadScaled = "workload-scaled",
        RolloutStarted = "rollout-started",
        RolloutFinished = "rollout-finished",
        RolloutStalled = "rollout-stalled",
        NodeOrdered = "node-ordered",
        AutoscalerHalted = "autoscaler-halted",
        AutoscalerResumed = "autoscaler-resumed",
        GroupBackedOff = "group-backed-off",
        UpgradeFinished = "upgrade-finished",
        UpgradeStopped = "upgrade-stopped",
    }
}

impl EventName {
    /// The fields that an event of this kind can have, and by which an expectation can choose it.
    pub fn fields(self) -> &'static [&'static str] {
        use EventName::*;
        match self {
            NodeCondition => &["node", "zone", "ready"],
            TaintAdded | TaintRemoved => &["node", "zone", "taint"],
            NodeRemoved | NodeAdded | NodeOrdered => {
                &["node", "zone", "pool", "instanceType", "capacityType"]
            }
            AutoscalerHalted | AutoscalerResumed | UpgradeFinished => &[],
            GroupBackedOff => &["pool", "zone"],
            NodeDown | NodeUp | DrainFinished | DrainFailed | UpgradeStopped => &["node", "zone"],
            PodEvicted | PodFailed => &["pod", "workload", "node", "zone", "reason"],
            PodCreated | PodScheduled | PodUnschedulable | PodReady | PodNotReady | PodDeleted
            | PodRemoved => &["pod", "workload", "node", "zone"],
            HostAssigned | HostReleased => &["host", "pool", "zone"],
            ZoneState => &["zone", "state"],
            JobFailed | WorkloadScaled | RolloutStarted | RolloutFinished | RolloutStalled => {
                &["workload"]
            }
        }
    }
}

spelled! {
    /// Something that can be counted at any moment.
    pub enum Gauge {
        Serving = "serving",
        Pending = "pending",
        Terminating = "terminating",
    }
}

spelled! {
    /// Where there are several seeds, what an expectation holds of.
    pub enum Over {
        Each = "each",
        Mean = "mean",
    }
}

#[derive(Clone, Debug)]
pub struct Expectation {
    pub subject: Subject,
    /// A position in [`crate::Scenario::workloads`].
    pub workload: Option<usize>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub over: Over,
    pub location: Option<Location>,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Metric(Metric),
    /// `recoverySeconds` is null.
    NeverRecovers,
    /// The number of matching events.
    Events(EventFilter),
    /// A number of pods, which must keep within the bounds throughout the window.
    Pods(Gauge, Window),
}

#[derive(Clone, Debug)]
pub struct EventFilter {
    pub event: EventName,
    /// Fields of the event and the values that they must have.
    pub fields: Vec<(&'static str, Name)>,
    /// Events outside it are not counted.
    pub window: Window,
    /// Every counted event must lie inside it.
    pub between: Option<Window>,
}

/// Inclusive at both ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window {
    pub from: Option<Time>,
    pub to: Option<Time>,
}

impl Window {
    pub fn contains(&self, at: Time) -> bool {
        self.from.is_none_or(|from| at >= from) && self.to.is_none_or(|to| at <= to)
    }
}
