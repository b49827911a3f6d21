//! The public event log.

use evictsim_engine::{
    Cluster, DrainEnd, Event as Raw, MachineEvent, NodeEvent, NodeId, Observer, PodEvent, PodId,
    Record, Release, ScalerEvent, UpgradeEvent, WorkloadEvent,
};
use evictsim_model::{CapacityType, EventName, Time, instance_type_of};
use serde::{Deserialize, Serialize};

use crate::explain::phrases::upgrade_failure;

/// One line of the event log. Which fields it has depends on `event`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// Seconds from time zero.
    pub t: f64,
    /// Its kind, such as `pod-evicted`.
    pub event: String,
    /// `namespace/name`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pod: Option<String>,
    /// Tells apart pods that had the same name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uid: Option<String>,
    /// `Kind/namespace/name`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub workload: Option<String>,
    /// The node's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<String>,
    /// The host's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host: Option<String>,
    /// The pool's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pool: Option<String>,
    /// Of a node that comes or goes, if it has the label for that.
    #[serde(rename = "instanceType", skip_serializing_if = "Option::is_none")]
    pub instance_type: Option<String>,
    /// `on-demand` or `spot`, beside an instance type.
    #[serde(rename = "capacityType", skip_serializing_if = "Option::is_none")]
    pub capacity_type: Option<String>,
    /// The zone, where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<String>,
    /// `True`, `False` or `Unknown`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ready: Option<String>,
    /// `key[=value]:Effect`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taint: Option<String>,
    /// Why a pod was evicted or failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// A zone's new state.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    /// What an autoscaler has set a workload's replicas to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replicas: Option<u32>,
    /// What they were before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<u32>,
    /// For people. Its wording may change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
}

/// The name under which a record is logged, if it is public.
#[inline]
pub(crate) fn public_name(record: &Record, cluster: &Cluster) -> Option<EventName> {
    match &record.event {
        Raw::Pod(pod, event) => name_of_pod_event(*pod, event, cluster),
        Raw::Node(node, event) => name_of_node_event(*node, event, cluster),
        Raw::Machine(_, MachineEvent::Down) => Some(EventName::NodeDown),
        Raw::Machine(node, MachineEvent::Up) => {
            let is_still_there = cluster.node(*node).registered;
            is_still_there.then_some(EventName::NodeUp)
        }
        Raw::Zone(..) => Some(EventName::ZoneState),
        Raw::Workload(_, event) => name_of_workload_event(event),
        Raw::Scaler(event) => name_of_scaler_event(event),
        Raw::Upgrade(_, UpgradeEvent::Finished) => Some(EventName::UpgradeFinished),
        Raw::Upgrade(_, UpgradeEvent::Stopped(..)) => Some(EventName::UpgradeStopped),
        Raw::Upgrade(..) => None,
        Raw::Machine(..)
        | Raw::Load { .. }
        | Raw::Containers { .. }
        | Raw::Step { .. }
        | Raw::Outage { .. }
        | Raw::PlacesChanged
        | Raw::Order(_)
        | Raw::Pool(..)
        | Raw::ControlPlane(_) => None,
    }
}

#[inline]
fn name_of_pod_event(pod: PodId, event: &PodEvent, cluster: &Cluster) -> Option<EventName> {
    Some(match event {
        PodEvent::Created { .. } => EventName::PodCreated,
        PodEvent::Bound => EventName::PodScheduled,
        PodEvent::Unschedulable(_) => EventName::PodUnschedulable,
        PodEvent::Ready(_) | PodEvent::Terminal if cluster.pod(pod).terminating => return None,
        PodEvent::Ready(true) => EventName::PodReady,
        PodEvent::Ready(false) => EventName::PodNotReady,
        PodEvent::Terminal => EventName::PodFailed,
        PodEvent::Deleting(Some(_)) => EventName::PodEvicted,
        PodEvent::Deleting(None) => EventName::PodDeleted,
        PodEvent::Removed => EventName::PodRemoved,
        _ => return None,
    })
}

fn name_of_workload_event(event: &WorkloadEvent) -> Option<EventName> {
    Some(match event {
        WorkloadEvent::JobFailed { .. } => EventName::JobFailed,
        WorkloadEvent::Weighed(own) if own.to != own.from => EventName::WorkloadScaled,
        WorkloadEvent::Revised => EventName::RolloutStarted,
        WorkloadEvent::RolledOut => EventName::RolloutFinished,
        WorkloadEvent::DeadlineExceeded => EventName::RolloutStalled,
        _ => return None,
    })
}

fn name_of_scaler_event(event: &ScalerEvent) -> Option<EventName> {
    match event {
        ScalerEvent::Halted { .. } => Some(EventName::AutoscalerHalted),
        ScalerEvent::Resumed => Some(EventName::AutoscalerResumed),
        ScalerEvent::BackedOff { .. } => Some(EventName::GroupBackedOff),
        ScalerEvent::Grew { .. } | ScalerEvent::Claimed { .. } | ScalerEvent::Commanded { .. } => {
            None
        }
    }
}

fn name_of_node_event(node: NodeId, event: &NodeEvent, cluster: &Cluster) -> Option<EventName> {
    let is_host = cluster.host_of_node(node).is_some();
    let has_scaler = || {
        (cluster.node(node).spec.pool)
            .is_some_and(|own| cluster.scenario.pools[own].scaler.is_some())
    };
    Some(match event {
        NodeEvent::Condition(_) => EventName::NodeCondition,
        NodeEvent::TaintAdded(_) => EventName::TaintAdded,
        NodeEvent::TaintRemoved(_) => EventName::TaintRemoved,
        NodeEvent::Added => EventName::NodeAdded,
        NodeEvent::Removed => EventName::NodeRemoved,
        NodeEvent::DrainEnded(DrainEnd::Done) => EventName::DrainFinished,
        NodeEvent::DrainEnded(_) => EventName::DrainFailed,
        NodeEvent::Provisioning { .. } if is_host => EventName::HostAssigned,
        NodeEvent::Provisioning { .. } if has_scaler() => EventName::NodeOrdered,
        NodeEvent::Released(_) if is_host => EventName::HostReleased,
        _ => return None,
    })
}

pub(crate) fn public_event(name: EventName, record: &Record, cluster: &Cluster) -> Event {
    let mut line = Event {
        t: record.at.seconds(),
        event: name.name().into(),
        ..Event::default()
    };
    match &record.event {
        Raw::Pod(pod, event) => line.describe_pod(*pod, event, cluster),
        Raw::Node(node, event) => line.describe_node(*node, event, cluster),
        Raw::Machine(node, _) => line.locate(*node, cluster),
        Raw::Zone(zone, report) => {
            line.zone = cluster.zone_name(*zone).map(ToString::to_string);
            line.state = Some(report.state.to_string());
        }
        Raw::Workload(workload, event) => {
            line.workload = Some(cluster.workload_spec(*workload).id.to_string());
            if let WorkloadEvent::Weighed(weighing) = event {
                (line.replicas, line.from) = (Some(weighing.to), Some(weighing.from));
            }
        }
        Raw::Scaler(event) => line.describe_scaler(event, cluster),
        Raw::Upgrade(_, UpgradeEvent::Stopped(node, why)) => {
            line.locate(*node, cluster);
            line.message = Some(upgrade_failure(*why).into());
        }
        Raw::Upgrade(..)
        | Raw::Containers { .. }
        | Raw::Load { .. }
        | Raw::Step { .. }
        | Raw::Outage { .. }
        | Raw::PlacesChanged
        | Raw::Order(_)
        | Raw::Pool(..)
        | Raw::ControlPlane(_) => {}
    }
    line
}

impl Event {
    pub fn field(&self, key: &str) -> Option<&str> {
        let field = match key {
            "pod" => &self.pod,
            "uid" => &self.uid,
            "workload" => &self.workload,
            "node" => &self.node,
            "host" => &self.host,
            "pool" => &self.pool,
            "instanceType" => &self.instance_type,
            "capacityType" => &self.capacity_type,
            "zone" => &self.zone,
            "ready" => &self.ready,
            "taint" => &self.taint,
            "reason" => &self.reason,
            "state" => &self.state,
            "message" => &self.message,
            _ => return None,
        };
        field.as_deref()
    }

    fn locate(&mut self, node: NodeId, cluster: &Cluster) {
        let spec = &cluster.node(node).spec;
        self.node = Some(spec.name.to_string());
        self.zone = spec.zone().map(ToString::to_string);
    }

    fn describe_pod(&mut self, id: PodId, event: &PodEvent, cluster: &Cluster) {
        let pod = cluster.pod(id);
        self.pod = Some(cluster.pod_name(id));
        self.uid = Some(u64::from(cluster.pod_key(id)).to_string());
        self.workload = Some(cluster.workload_spec(pod.workload).id.to_string());
        if let Some(node) = pod.node {
            self.locate(node, cluster);
        }
        match event {
            PodEvent::Deleting(reason) => self.reason = reason.map(|reason| reason.to_string()),
            PodEvent::Terminal => self.reason = pod.disruption.map(|reason| reason.to_string()),
            PodEvent::Unschedulable(diagnosis) => {
                self.message = diagnosis.as_ref().map(ToString::to_string);
            }
            _ => {}
        }
    }

    fn describe_node(&mut self, node: NodeId, event: &NodeEvent, cluster: &Cluster) {
        self.locate(node, cluster);
        match event {
            NodeEvent::Condition(ready) => self.ready = Some(ready.to_string()),
            NodeEvent::TaintAdded(taint) | NodeEvent::TaintRemoved(taint) => {
                self.taint = Some(taint.to_string());
            }
            NodeEvent::DrainEnded(end) => self.message = drain_failure(*end).map(String::from),
            NodeEvent::Provisioning { .. } if cluster.host_of_node(node).is_some() => {
                self.describe_host(node, cluster);
            }
            NodeEvent::Added | NodeEvent::Removed | NodeEvent::Provisioning { .. } => {
                self.name_pool(node, cluster);
                let labels = &cluster.node(node).spec.labels;
                self.instance_type = instance_type_of(labels).map(ToString::to_string);
                self.capacity_type =
                    instance_type_of(labels).map(|_| CapacityType::of(labels).to_string());
            }
            NodeEvent::Released(why) => {
                self.describe_host(node, cluster);
                self.message = Some(release_reason(*why).into());
            }
            _ => {}
        }
    }

    fn describe_scaler(&mut self, event: &ScalerEvent, cluster: &Cluster) {
        let scenario = cluster.scenario;
        if let (ScalerEvent::BackedOff { group, .. }, Some(own)) =
            (event, &scenario.cluster_autoscaler)
        {
            let (group, pools) = (&own.groups[*group], &scenario.pools);
            self.pool = Some(pools[group.pool].name.to_string());
            if let [zone] = group.zones[..] {
                self.zone = pools[group.pool].zones[zone]
                    .name
                    .as_ref()
                    .map(ToString::to_string);
            }
        }
    }

    fn describe_host(&mut self, node: NodeId, cluster: &Cluster) {
        self.host = self.node.take();
        self.name_pool(node, cluster);
    }

    fn name_pool(&mut self, node: NodeId, cluster: &Cluster) {
        let pool = cluster.node(node).spec.pool;
        self.pool = pool.map(|pool| cluster.scenario.pools[pool].name.to_string());
    }
}

pub(crate) fn drain_failure(end: DrainEnd) -> Option<&'static str> {
    match end {
        DrainEnd::Done => None,
        DrainEnd::TimedOut => Some("it reached its timeout"),
        DrainEnd::LocalStorage => {
            Some("a pod has an emptyDir volume, and deleteEmptyDirData is not set")
        }
        DrainEnd::SeveralBudgets => {
            Some("the Eviction API refuses a pod that more than one disruption budget selects")
        }
        DrainEnd::NoApiServer => Some("no API server is left"),
    }
}

pub(crate) fn release_reason(why: Release) -> &'static str {
    match why {
        Release::Shrunk => "the pool is over its size",
        Release::Vanished => "its Node object is gone",
        Release::LabelsDoNotMatch => {
            "a rebalance removes workers whose labels do not match the pool's"
        }
        Release::Removed => "it is removed by hand",
        Release::Replaced => "it is replaced by hand",
        Release::Repaired => "the repair policy replaces it",
        Release::Empty => "the autoscaler finds it empty",
        Release::Upgraded => "the upgrade replaces it",
        Release::Unneeded => "it has long been unneeded, since its pods fit on other nodes",
        Release::NeverCame => "it did not register in time",
        Release::Refused => "the cloud had no machine for it",
        Release::Underused => "Karpenter has a cheaper home for its pods",
        Release::Drifted => "it has drifted from its NodePool",
        Release::Expired => "it has reached its NodePool's expireAfter",
        Release::Interrupted => "the cloud is about to take it back",
        Release::Unhealthy => "Karpenter finds it unhealthy",
    }
}

/// Hands each public event of the scenario's duration to a function.
pub struct Log<F> {
    sink: F,
    is_over: bool,
}

impl<F: FnMut(&Event)> Log<F> {
    pub fn new(sink: F) -> Log<F> {
        Log {
            sink,
            is_over: false,
        }
    }
}

impl<F: FnMut(&Event)> Observer for Log<F> {
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        if !self.is_over
            && let Some(name) = public_name(record, cluster)
        {
            (self.sink)(&public_event(name, record, cluster));
        }
    }

    fn deadline(&mut self, _: Time, _: &Cluster) {
        self.is_over = true;
    }

    fn wants_reasons(&self) -> bool {
        true
    }
}
