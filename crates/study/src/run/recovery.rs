//! Where the time of a recovery went. It follows each lost pod to its successor, and keeps the trail of the one
//! that ends a workload's longest stretch.

use evictsim_engine::{
    Cluster, Disruption, Event, NodeEvent, NodeId, PodEvent, PodId, Record, Table, TemplateId,
    TimerDecision, UNMOUNT_WAIT, Uid, WorkloadId,
};
use evictsim_model::words::trimmed;
use evictsim_model::{Controller, NOT_READY, Ready, Span, Stay, Time, UNREACHABLE};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::meter::{Account, Meter};

/// In the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// The workload was short before this pod was lost.
    Earlier,
    Detection,
    RateLimit,
    Toleration,
    /// The request budget, or the pod garbage collector.
    Eviction,
    /// The pod never moved, and waited for its node.
    NodeDown,
    Terminating,
    Creation,
    Scheduling,
    Volume,
    Startup,
}

impl Phase {
    pub const ALL: [Phase; 11] = {
        use Phase::*;
        [
            Earlier,
            Detection,
            RateLimit,
            Toleration,
            Eviction,
            NodeDown,
            Terminating,
            Creation,
            Scheduling,
            Volume,
            Startup,
        ]
    };

    pub fn label(self) -> &'static str {
        [
            "earlier losses",
            "detection",
            "rate limit",
            "toleration",
            "eviction",
            "node down",
            "terminating",
            "creation",
            "scheduling",
            "volume",
            "start-up",
        ][self as usize]
    }
}

/// One wait on the way from a failure to the recovery. Times are seconds from zero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    pub phase: Phase,
    pub from: f64,
    pub to: f64,
    /// What it waited for, with the setting behind that.
    pub reason: String,
}

impl Wait {
    pub fn seconds(&self) -> f64 {
        self.to - self.from
    }
}

#[derive(Clone, Copy, Default)]
struct Trail {
    /// When each phase ended; zero for one that there was not.
    ends: [Time; Phase::ALL.len()],
    lost_on: Option<NodeId>,
    /// The toleration that ran out, by its place in this template.
    toleration: Option<(TemplateId, u32)>,
    disruption: Option<Disruption>,
    was_unschedulable: bool,
}

#[derive(Clone, Copy, Default)]
struct Outage {
    began: Time,
    noticed: Time,
    tainted: Time,
    ended: Time,
}

/// Few pods have a trail at one time, so the trails lie together and a pod has only the place of its own.
#[derive(Default)]
struct OpenTrails {
    trails: Vec<Trail>,
    free: Vec<u32>,
    /// Of the pods that are on their way out, and of those that have no successor yet.
    of_lost: FxHashMap<Uid, u32>,
    /// Of the pods that have yet to be Ready.
    of_new: Table<PodId, Option<u32>>,
}

impl OpenTrails {
    fn add(&mut self, trail: Trail) -> u32 {
        let place = self.free.pop().unwrap_or(self.trails.len() as u32);
        self.trails
            .resize(self.trails.len().max(place as usize + 1), trail);
        self.trails[place as usize] = trail;
        place
    }

    /// Ends the trail that led to a pod.
    fn take_new(&mut self, pod: PodId) -> Option<&Trail> {
        let place = self.of_new.entry(pod).take()?;
        self.free.push(place);
        Some(&self.trails[place as usize])
    }

    fn of_lost(&mut self, pod: Uid, fresh: Trail) -> &mut Trail {
        let place = self.of_lost.get(&pod).copied().unwrap_or_else(|| {
            let place = self.add(fresh);
            self.of_lost.insert(pod, place);
            place
        });
        &mut self.trails[place as usize]
    }
}

#[derive(Default)]
pub struct Trails {
    outages: Table<NodeId, Outage>,
    open: OpenTrails,
    /// Each with the start of its stretch.
    longest: Table<WorkloadId, Option<Box<(Time, Trail)>>>,
}

impl Trails {
    /// The meter must have seen the record.
    #[inline]
    pub fn observe(&mut self, record: &Record, meter: &Meter, cluster: &Cluster) {
        match &record.event {
            Event::Pod(
                _,
                PodEvent::Ready(false) | PodEvent::Running(_) | PodEvent::Assigned { .. },
            ) => {}
            Event::Pod(pod, event) => self.follow_pod(*pod, event, record.at, meter, cluster),
            Event::Node(node, event) => self.follow_node(*node, event, record.at, cluster),
            _ => {}
        }
    }

    fn follow_node(&mut self, node: NodeId, event: &NodeEvent, now: Time, cluster: &Cluster) {
        let outage = self.outages.entry(node);
        match event {
            NodeEvent::Down => {
                *outage = Outage {
                    began: now,
                    ..Outage::default()
                }
            }
            NodeEvent::Removed if outage.ended >= outage.began => {
                *outage = Outage {
                    began: now,
                    ..Outage::default()
                }
            }
            NodeEvent::Up if cluster.nodes[node].registered => outage.ended = now,
            NodeEvent::Condition(Ready::False | Ready::Unknown) if outage.noticed == Time::ZERO => {
                outage.noticed = now
            }
            NodeEvent::TaintAdded(taint)
                if outage.tainted == Time::ZERO && taint.evicts_for_unreadiness() =>
            {
                outage.tainted = now
            }
            _ => {}
        }
    }

    fn follow_pod(
        &mut self,
        id: PodId,
        event: &PodEvent,
        now: Time,
        meter: &Meter,
        cluster: &Cluster,
    ) {
        let (pod, open) = (&cluster.pods[id], &mut self.open);
        let (phase, place) = match event {
            PodEvent::Timer(TimerDecision::Expired) => return self.expire(id, now, cluster),
            PodEvent::Terminal if pod.terminating => return,
            PodEvent::Deleting(_) | PodEvent::Terminal => return self.lose(id, now, cluster),
            PodEvent::Ready(true) => {
                return self.arrive(id, now, &meter.accounts[pod.workload], cluster);
            }
            PodEvent::Created { replaces } => {
                let place = replaces
                    .and_then(|old| open.of_lost.remove(&old))
                    .unwrap_or_else(|| open.add(Trail::default()));
                (
                    if replaces.is_some() {
                        Phase::Creation
                    } else {
                        Phase::Earlier
                    },
                    Some(*open.of_new.entry(id).insert(place)),
                )
            }
            PodEvent::Removed
                if cluster.workloads[pod.workload].active
                    >= cluster.workloads[pod.workload].desired =>
            {
                return open.free.extend(open.of_lost.remove(&pod.uid));
            }
            PodEvent::Removed if !matches!(cluster.controller_of(id), Controller::ReplicaSet) => {
                (Phase::Terminating, open.of_lost.get(&pod.uid).copied())
            }
            PodEvent::Bound => (Phase::Scheduling, *open.of_new.entry(id)),
            PodEvent::VolumeAttached { .. } => (Phase::Volume, *open.of_new.entry(id)),
            _ => return,
        };
        if let Some(trail) = place.map(|place| &mut open.trails[place as usize]) {
            trail.ends[phase as usize] = now;
            trail.was_unschedulable |= pod.unschedulable && phase == Phase::Scheduling;
        }
    }

    /// A trail that begins with the outage of the pod's node, if it is in one.
    fn begin(&mut self, pod: PodId, now: Time, cluster: &Cluster) -> Trail {
        let mut trail = Trail {
            lost_on: cluster.pods[pod].node,
            ..Trail::default()
        };
        let outage = trail
            .lost_on
            .map(|node| *self.outages.entry(node))
            .filter(|outage| outage.ended < outage.began || outage.ended == Time::ZERO);
        let is_healthy = trail
            .lost_on
            .is_none_or(|node| cluster.nodes[node].registered && !cluster.nodes[node].is_down());
        let ends = outage.filter(|_| !is_healthy).map_or([now; 3], |outage| {
            [outage.began, outage.noticed, outage.tainted]
        });
        trail.ends[..3].copy_from_slice(&ends);
        trail
    }

    fn expire(&mut self, id: PodId, now: Time, cluster: &Cluster) {
        let (pod, mut trail) = (&cluster.pods[id], self.begin(id, now, cluster));
        if let Some(Stay::For { toleration, .. }) = pod.node.map(|node| {
            Stay::of(
                &cluster.spec_of(id).tolerations,
                &cluster.nodes[node].taints,
            )
        }) {
            trail.toleration = Some((pod.template, toleration as u32));
        }
        trail.ends[Phase::Toleration as usize] = now;
        *self.open.of_lost(pod.uid, trail) = trail;
    }

    fn lose(&mut self, id: PodId, now: Time, cluster: &Cluster) {
        let (pod, fresh) = (&cluster.pods[id], self.begin(id, now, cluster));
        self.open.take_new(id);
        let trail = self.open.of_lost(pod.uid, fresh);
        if trail.ends[Phase::Eviction as usize] == Time::ZERO {
            (trail.ends[Phase::Eviction as usize], trail.disruption) = (now, pod.disruption);
        }
    }

    fn arrive(&mut self, id: PodId, now: Time, account: &Account, cluster: &Cluster) {
        let pod = &cluster.pods[id];
        let moved = self.open.take_new(id);
        let Some(start) = account.short_since.filter(|start| {
            !account.is_short() && now - *start > account.longest.1 - account.longest.0
        }) else {
            return;
        };
        let mut trail = moved.copied().unwrap_or_else(|| {
            let mut trail = Trail {
                lost_on: pod.node,
                ..Trail::default()
            };
            let outage = pod
                .node
                .map(|node| *self.outages.entry(node))
                .unwrap_or_default();
            (
                trail.ends[Phase::Earlier as usize],
                trail.ends[Phase::NodeDown as usize],
            ) = (outage.began, outage.ended);
            trail
        });
        trail.ends[Phase::Startup as usize] = now;
        *self.longest.entry(pod.workload) = Some(Box::new((start, trail)));
    }

    /// Empty where the longest stretch was ended by anything but a pod.
    pub fn waits(&self, workload: WorkloadId, account: &Account, cluster: &Cluster) -> Vec<Wait> {
        let Some((mut from, trail)) = self
            .longest
            .get(workload)
            .and_then(Option::as_deref)
            .copied()
            .filter(|(start, _)| *start == account.longest.0)
        else {
            return Vec::new();
        };
        let wait = |(phase, end): (Phase, Time)| {
            let start = (end > from).then(|| std::mem::replace(&mut from, end))?;
            Some(Wait {
                phase,
                from: start.seconds(),
                to: end.seconds(),
                reason: reason(phase, end - start, &trail, workload, cluster),
            })
        };
        Phase::ALL
            .into_iter()
            .zip(trail.ends)
            .filter_map(wait)
            .filter(|wait| wait.seconds() > 0.0)
            .collect()
    }
}

fn reason(
    phase: Phase,
    length: Span,
    trail: &Trail,
    workload: WorkloadId,
    cluster: &Cluster,
) -> String {
    let (scenario, spec) = (cluster.scenario, cluster.workload_spec(workload));
    let (plane, node) = (
        &scenario.control_plane,
        trail
            .lost_on
            .map_or("its node", |node| cluster.nodes[node].name()),
    );
    let qps = || format!("(kube-api-qps {})", trimmed(plane.controller_rate.qps, 3));
    match phase {
        Phase::Earlier => "short of other pods already".into(),
        Phase::Detection if length > plane.grace_period + plane.monitor_period * 3 => {
            format!(
                "for {node} to be noticed, by a controller that was behind or stopped {}",
                qps()
            )
        }
        Phase::Detection => format!(
            "for {node} to be noticed (node-monitor-grace-period {})",
            plane.grace_period
        ),
        Phase::RateLimit => {
            format!(
                "for its turn to be tainted NoExecute (node-eviction-rate {})",
                trimmed(plane.eviction_rate, 4)
            )
        }
        Phase::Toleration => toleration_reason(length, trail, cluster),
        Phase::Eviction if trail.disruption == Some(Disruption::PodGc) => {
            format!(
                "for the pod garbage collector, after its 40s quarantine {}",
                qps()
            )
        }
        Phase::Eviction if trail.disruption == Some(Disruption::TaintManager) => {
            format!("for the eviction to be sent {}", qps())
        }
        Phase::Eviction => format!("for the pod on {node} to be deleted"),
        Phase::NodeDown => format!("for {node} to return, since the pod was never evicted"),
        Phase::Terminating => format!(
            "for the old pod on {node} to be gone, which a {} waits for",
            spec.id.kind
        ),
        Phase::Creation => match spec.controller {
            Controller::Job(_) => "for the Job's backoff".into(),
            Controller::StatefulSet(set) if !set.parallel && length > Span::secs(1) => {
                "for the lower ordinals (podManagementPolicy OrderedReady)".into()
            }
            _ => format!("for its controller to make a new pod {}", qps()),
        },
        Phase::Scheduling if trail.was_unschedulable => {
            "Pending, until a node had room for it".into()
        }
        Phase::Scheduling => {
            format!(
                "for the scheduler to bind it (scheduler qps {})",
                trimmed(plane.scheduler_rate.qps, 3)
            )
        }
        Phase::Volume => {
            format!("for its volume to leave the old node (forced after {UNMOUNT_WAIT})")
        }
        Phase::Startup if spec.startup.is_some() => {
            "for the pod to start (the workload's startup)".into()
        }
        Phase::Startup => format!(
            "for the pod to start (podStartup {})",
            scenario.kubelet.pod_startup
        ),
    }
}

fn toleration_reason(length: Span, trail: &Trail, cluster: &Cluster) -> String {
    let Some(toleration) = trail
        .toleration
        .map(|(template, index)| &cluster.template(template).spec.tolerations[index as usize])
    else {
        return "for its toleration to run out".into();
    };
    let seconds = toleration.seconds.unwrap_or(0);
    let setting = match toleration.key.as_str() {
        UNREACHABLE if toleration.is_default => "default-unreachable-toleration-seconds",
        NOT_READY if toleration.is_default => "default-not-ready-toleration-seconds",
        _ => "its tolerationSeconds",
    };
    let restart = if length.seconds() > seconds as f64 + 1.0 {
        ", on a timer that was started again"
    } else {
        ""
    };
    format!("for its toleration to run out{restart} ({setting} {seconds})")
}
