//! The typed stream that controllers and observers both watch. It is wider than the public log.

use evictsim_model::{Component, Fault, Name, Ready, Reclaim, Span, Taint, Time, spelled};

use crate::cluster::Cluster;
use crate::ids::{EventId, FaultId, NodeId, PodId, Uid, VolumeId, WorkloadId, ZoneId};
use crate::scheduler::Diagnosis;

#[derive(Clone, Debug)]
pub struct Record {
    pub at: Time,
    pub id: EventId,
    /// The default id where the scenario or chance is the cause.
    pub cause: EventId,
    pub event: Event,
}

/// Watches a run. The cluster is as the step that made the event left it, so it may be a little ahead of the event.
pub trait Observer {
    /// Time zero, settled.
    fn start(&mut self, _cluster: &Cluster) {}

    fn observe(&mut self, record: &Record, cluster: &Cluster);

    /// The scenario's duration is over. Outages that are still open may play out after this.
    fn deadline(&mut self, _at: Time, _cluster: &Cluster) {}

    /// Whether to work out the reasons for each unschedulable pod, which takes a look at every node.
    fn wants_reasons(&self) -> bool {
        false
    }
}

impl Observer for () {
    fn observe(&mut self, _: &Record, _: &Cluster) {}
}

impl<A: Observer, B: Observer> Observer for (A, B) {
    fn start(&mut self, cluster: &Cluster) {
        self.0.start(cluster);
        self.1.start(cluster);
    }

    #[inline]
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        self.0.observe(record, cluster);
        self.1.observe(record, cluster);
    }

    fn deadline(&mut self, at: Time, cluster: &Cluster) {
        self.0.deadline(at, cluster);
        self.1.deadline(at, cluster);
    }

    fn wants_reasons(&self) -> bool {
        self.0.wants_reasons() || self.1.wants_reasons()
    }
}

impl<O: Observer + ?Sized> Observer for Option<&mut O> {
    fn start(&mut self, cluster: &Cluster) {
        if let Some(observer) = self {
            observer.start(cluster);
        }
    }

    #[inline]
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        if let Some(observer) = self {
            observer.observe(record, cluster);
        }
    }

    fn deadline(&mut self, at: Time, cluster: &Cluster) {
        if let Some(observer) = self {
            observer.deadline(at, cluster);
        }
    }

    fn wants_reasons(&self) -> bool {
        self.as_ref()
            .is_some_and(|observer| observer.wants_reasons())
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    /// A step of the timeline, or its undoing, with the nodes that it chose.
    Step {
        step: u32,
        undo: bool,
        nodes: Box<[NodeId]>,
    },
    Node(NodeId, NodeEvent),
    Pod(PodId, PodEvent),
    Workload(WorkloadId, WorkloadEvent),
    Zone(ZoneId, ZoneReport),
    Pool(u32, PoolEvent),
    ControlPlane(PlaneEvent),
}

#[derive(Clone, Debug)]
pub enum NodeEvent {
    // What is.
    FaultBegan(Fault),
    FaultEnded,
    Down,
    /// No longer down: it recovered, or it left the cluster.
    Up,
    ShutdownBegan(FaultId),
    ReclaimNotice(Reclaim),
    /// The provider has capacity again for a reclaimed node.
    CapacityReturned,

    // What the control plane believes.
    HeartbeatsStopped {
        last: Time,
    },
    HeartbeatsResumed,
    Condition(Ready),
    PressuresChanged,
    Cordoned(bool),
    TaintAdded(Box<Taint>),
    TaintRemoved(Box<Taint>),
    Added,
    Removed,

    // Decisions.
    QueuedForTaint {
        waiting: u32,
    },
    Quarantined,
    DrainBegan {
        pods: u32,
    },
    DrainEnded(DrainEnd),
    /// A machine is on its way: a host was assigned, or one was ordered from a cloud.
    Provisioning {
        takes: Span,
    },
    Released(Release),
    HostChanged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrainEnd {
    Done,
    TimedOut,
    /// A pod has an emptyDir volume, and the drain may not delete its data.
    LocalStorage,
    /// The Eviction API refuses a pod that several budgets select.
    SeveralBudgets,
    NoApiServer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    Shrunk,
    Vanished,
    LabelsDoNotMatch,
    Removed,
    Replaced,
    Repaired,
    Empty,
}

#[derive(Clone, Debug)]
pub enum PodEvent {
    Created {
        replaces: Option<Uid>,
    },
    /// The scheduler has chosen, from so many equally good nodes. The binding follows.
    Assigned {
        node: NodeId,
        ties: u32,
    },
    Bound,
    /// An attempt found no node, for this pod and for those like it that wait behind it.
    AttemptFailed,
    /// The first failed attempt has been written to the pod's status.
    Unschedulable(Option<Box<Diagnosis>>),
    Preempts {
        node: NodeId,
        victims: Box<[PodId]>,
    },
    Ready(bool),
    /// Its containers really stopped or started, and the API does not show it.
    Running(bool),
    /// The kubelet has no room for a pod that bypassed the scheduler.
    NotAdmitted,
    Deleting(Option<Disruption>),
    Terminal,
    Removed,
    TolerationsChanged,
    Timer(TimerDecision),
    /// The budget at this position in the scenario refused its eviction.
    EvictionRefused {
        budget: u32,
        healthy: u32,
        desired: u32,
    },
    AwaitsVolume {
        volume: VolumeId,
        attached_to: NodeId,
    },
    VolumeAttached {
        forced: bool,
    },
}

spelled! {
    /// The reason on a pod's DisruptionTarget condition.
    pub enum Disruption {
        TaintManager = "DeletionByTaintManager",
        EvictionApi = "EvictionByEvictionAPI",
        Preemption = "PreemptionByScheduler",
        PodGc = "DeletionByPodGC",
        Kubelet = "TerminationByKubelet",
    }
}

/// What the taint eviction controller made of a pod.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimerDecision {
    EvictNow,
    Started { due: Time },
    Kept { due: Time },
    Cancelled,
    ToleratedForEver,
    Expired,
}

#[derive(Clone, Copy, Debug)]
pub enum WorkloadEvent {
    Desired(u32),
    Scaled,
    /// Whether a DaemonSet should have a pod on this node may have changed.
    Reconsider(NodeId),
    JobBackoff {
        until: Time,
    },
    JobFailed {
        failures: u32,
    },
}

spelled! {
    pub enum ZoneState {
        Initial = "Initial",
        Normal = "Normal",
        PartialDisruption = "PartialDisruption",
        FullDisruption = "FullDisruption",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ZoneReport {
    pub state: ZoneState,
    pub unready: u32,
    pub total: u32,
    /// Nodes tainted in a second; zero where tainting has stopped.
    pub rate: f32,
    pub all_zones_down: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum PoolEvent {
    AutoAssignment(bool),
    Short {
        zone: u32,
        by: u32,
        why: Shortage,
    },
    ScaledUp {
        zone: u32,
        by: u32,
    },
    /// Pods are Pending that one more node might take, but the zone is at its maximum or out of stock.
    Capped {
        zone: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    AutoAssignmentOff,
    NoMatchingHost,
    OutOfStock,
}

#[derive(Clone, Debug)]
pub enum PlaneEvent {
    ManagerStopped,
    ManagerStarted,
    /// The components that are now without an instance or a quorum; empty once all are back.
    Lost(Box<[Component]>),
    /// A failure of the scenario struck this domain.
    Outage {
        failure: u32,
        domain: Box<Name>,
    },
}
