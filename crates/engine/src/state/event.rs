//! The typed stream that components and observers watch. It is wider than the public log.

use evictsim_model::{Component, Fault, Name, Ready, Reclaim, Scaler, Span, Taint, Time, spelled};

use super::filter::Diagnosis;
use super::ids::{FaultId, NodeId, PodId, Uid, VolumeId, WorkloadId, ZoneId};
use super::order::Order;
use super::samples::Weighing;
use super::scaling::{NoNode, Release, ScalerEvent, UpgradeEvent};
use crate::kernel::journal;

pub type Record = journal::Record<Event>;

#[derive(Clone, Debug)]
pub enum Event {
    // What the control plane can see.
    Node(NodeId, NodeEvent),
    Pod(PodId, PodEvent),
    Workload(WorkloadId, WorkloadEvent),
    Zone(ZoneId, ZoneReport),
    Pool(u32, PoolEvent),
    ControlPlane(PlaneEvent),
    Order(Box<Order>),
    Scaler(Box<ScalerEvent>),
    /// Of the upgrade with this number. They are numbered as they begin.
    Upgrade(u32, UpgradeEvent),

    // What it cannot.
    Machine(NodeId, MachineEvent),
    /// A pod's containers stopped or started, and its status does not show it.
    Containers {
        pod: PodId,
        running: bool,
    },
    /// What a workload is asked for has changed, to so many millicores.
    Load {
        workload: WorkloadId,
        cpu: i64,
    },
    /// A whole zone or domain has gone down, or come back.
    PlacesChanged,
    /// A step of the timeline, or its undoing, with the nodes that it chose.
    Step {
        step: u32,
        undo: bool,
        nodes: Box<[NodeId]>,
    },
    /// The failure at this position in the scenario struck this domain.
    Outage {
        failure: u32,
        domain: Box<Name>,
    },
}

/// An event as a controller sees it. It has no way to speak of what really is.
#[derive(Clone, Copy, Debug)]
pub enum Change<'e> {
    Node(NodeId, &'e NodeEvent),
    Pod(PodId, &'e PodEvent),
    Workload(WorkloadId, &'e WorkloadEvent),
    Pool(u32, &'e PoolEvent),
    ControlPlane(&'e PlaneEvent),
    Order(&'e Order),
}

impl Event {
    /// What controllers are told of it, if anything.
    #[inline(always)]
    pub fn as_change(&self) -> Option<Change<'_>> {
        match self {
            Event::Node(node, event) => Some(Change::Node(*node, event)),
            Event::Pod(pod, event) => Some(Change::Pod(*pod, event)),
            Event::Workload(workload, event) => Some(Change::Workload(*workload, event)),
            Event::Pool(pool, event) => Some(Change::Pool(*pool, event)),
            Event::ControlPlane(event) => Some(Change::ControlPlane(event)),
            // It tells how long the machine will be away. Controllers get the notice alone.
            Event::Order(order) if matches!(**order, Order::Reclaim { .. }) => None,
            Event::Order(order) => Some(Change::Order(order)),
            // A zone's state is in the node controller's memory, and in no object.
            Event::Zone(..) => None,
            // These are decisions. Others see only what comes of them.
            Event::Scaler(_) | Event::Upgrade(..) => None,
            Event::Machine(..)
            | Event::Containers { .. }
            | Event::Load { .. }
            | Event::PlacesChanged
            | Event::Step { .. }
            | Event::Outage { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum MachineEvent {
    FaultBegan(Fault),
    FaultEnded,
    Down,
    /// No longer down: it recovered, or it left the cluster.
    Up,
    ShutdownBegan(FaultId),
    /// The provider has capacity again for a reclaimed node.
    CapacityReturned,
    /// The machine no longer exists, and its Node object is still there.
    Vanished,
}

#[derive(Clone, Debug)]
pub enum NodeEvent {
    // Changes to the Node object and its lease.
    Added,
    Removed,
    /// A renewal of the lease is overdue.
    HeartbeatsStopped {
        last: Time,
    },
    HeartbeatsResumed,
    Condition(Ready),
    PressuresChanged,
    Cordoned(bool),
    TaintAdded(Box<Taint>),
    TaintRemoved(Box<Taint>),
    /// Its kubelet has unmounted the volumes that no pod there wants.
    VolumesUnmounted,

    // Controllers' decisions.
    QueuedForTaint {
        waiting: u32,
    },
    Quarantined,
    DrainBegan {
        pods: u32,
    },
    DrainEnded(DrainEnd),
    /// An autoscaler sets about removing it.
    Condemned(Release),
    /// It could not, and the node stays.
    Reprieved,
    /// Karpenter finds that it no longer matches its NodePool.
    Drifted,
    /// The remedy at this position in the scenario is applied to it.
    Remedied(u32),

    // News from its provider.
    /// A machine is on its way: a host was assigned, or one was ordered from a cloud.
    Provisioning {
        takes: Span,
        replaces: Option<NodeId>,
    },
    /// It should have registered by now, and cannot start.
    Stalled,
    /// It is on its way again.
    Unstalled,
    /// It has been ordered, and the cloud has no such machine. If it says so, the order has failed.
    OutOfStock {
        is_reported: bool,
    },
    /// The cloud's own checks of the machine have been failing for a while.
    StatusCheckFailed,
    /// The cloud controller finds that its machine no longer exists.
    FoundVanished,
    /// A managed repair restarts it, on another host if need be.
    Redeploying,
    Released(Release),
    ReclaimNotice(Reclaim),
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

#[derive(Clone, Debug)]
pub enum WorkloadEvent {
    Desired(u32),
    Scaled,
    /// It has a new template.
    Revised,
    /// One of a Deployment's ReplicaSets was written, in a rollout.
    SetResized {
        is_newest: bool,
        from: u32,
        to: u32,
    },
    /// Those ReplicaSets have counted their pods again.
    Counted,
    DeadlineExceeded,
    RolledOut,
    /// The metrics API has other samples of its pods.
    Sampled,
    /// Its autoscaler scales it, or has a new reason not to.
    Weighed(Box<Weighing>),
    /// A node autoscaler has a new reason to bring no node for its Pending pods.
    NoNode(Scaler, Box<NoNode>),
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
    /// The size that is asked of a zone has changed.
    Resized {
        zone: u32,
    },
    /// A zone has no machines to give, or has them again.
    StockChanged {
        zone: u32,
    },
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
    /// One more node might take Pending pods, but the zone is at its maximum or out of stock.
    Capped {
        zone: u32,
    },
    /// The cloud's answer to a launch: it had no capacity for the first so many offerings, and made
    /// this machine of the next, if there was a next.
    Launched {
        lacking: u32,
        node: Option<NodeId>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    AutoAssignmentOff,
    NoMatchingHost,
    OutOfStock,
    ZoneDown,
}

#[derive(Clone, Debug)]
pub enum PlaneEvent {
    ManagerStopped,
    ManagerStarted,
    /// The components that are now without an instance or a quorum; empty once all are back.
    Lost(Box<[Component]>),
}
