//! Where the time of a recovery went. It follows each lost pod to its successor, and keeps the
//! trail of the one that ends a workload's longest stretch.

mod phase;
mod reasons;
mod trail;

use evictsim_engine::{
    Cluster, Event, MachineEvent, NodeEvent, NodeId, Outlook, Pod, PodEvent, PodId, Record, Table,
    TimerDecision, WorkloadId,
};
use evictsim_model::{Ready, Stay, Time};

pub use self::phase::{Phase, Wait};
pub use self::reasons::Quotes;
use self::reasons::reason;
use self::trail::{ExpiredToleration, OpenTrails, Trail};
use crate::meter::{Account, Meter};

/// A node's latest outage. What has not come is at zero.
#[derive(Clone, Copy, Default)]
struct Outage {
    began: Time,
    noticed: Time,
    tainted: Time,
    ended: Time,
}

impl Outage {
    fn beginning(at: Time) -> Outage {
        Outage {
            began: at,
            ..Outage::default()
        }
    }

    fn is_open(&self) -> bool {
        self.ended < self.began || self.ended == Time::ZERO
    }
}

/// The trail of the pod that ended a stretch.
struct Recovery {
    stretch_began: Time,
    trail: Trail,
}

#[derive(Default)]
pub struct Trails {
    outages: Table<NodeId, Outage>,
    open: OpenTrails,
    longest: Table<WorkloadId, Option<Box<Recovery>>>,
}

impl Trails {
    pub fn read_ahead(&self, outlook: &Outlook) {
        self.open.read_ahead(outlook);
    }

    /// For any event but a pod's.
    pub fn observe(&mut self, record: &Record, cluster: &Cluster) {
        match &record.event {
            Event::Node(node, event) => self.follow_node(*node, event, record.at),
            Event::Machine(node, MachineEvent::Down) => {
                *self.outages.entry(*node) = Outage::beginning(record.at);
            }
            Event::Machine(node, MachineEvent::Up) if cluster.node(*node).registered => {
                self.outages.entry(*node).ended = record.at;
            }
            _ => {}
        }
    }

    fn follow_node(&mut self, node: NodeId, event: &NodeEvent, now: Time) {
        let outage = self.outages.entry(node);
        match event {
            // The row may have been another node's.
            NodeEvent::Provisioning { .. } => *outage = Outage::default(),
            NodeEvent::Removed if outage.ended >= outage.began => *outage = Outage::beginning(now),
            NodeEvent::Condition(Ready::False | Ready::Unknown) if outage.noticed == Time::ZERO => {
                outage.noticed = now;
            }
            NodeEvent::TaintAdded(taint)
                if outage.tainted == Time::ZERO && taint.evicts_for_unreadiness() =>
            {
                outage.tainted = now;
            }
            _ => {}
        }
    }

    /// The meter must have seen the event.
    #[inline(always)]
    pub fn follow_pod(
        &mut self,
        id: PodId,
        event: &PodEvent,
        now: Time,
        meter: &Meter,
        cluster: &Cluster,
    ) {
        match event {
            PodEvent::Timer(TimerDecision::Expired) => self.expire(id, now, cluster),
            PodEvent::Deleting(_) => self.lose(id, now, cluster),
            PodEvent::Terminal if !cluster.pod(id).terminating => self.lose(id, now, cluster),
            PodEvent::Removed => self.remove(id, now, cluster),
            PodEvent::Created { replaces } => {
                let phase = replaces.map_or(Phase::Earlier, |_| Phase::Creation);
                self.open.open_new(id, *replaces).end(phase, now);
            }
            PodEvent::Bound => {
                if let Some(trail) = self.open.of_new(id) {
                    trail.end(Phase::Scheduling, now);
                    trail.was_unschedulable |= cluster.pod(id).unschedulable;
                }
            }
            PodEvent::VolumeAttached { .. } => {
                if let Some(trail) = self.open.of_new(id) {
                    trail.end(Phase::Volume, now);
                }
            }
            PodEvent::Ready(true) => self.arrive(id, now, meter, cluster),
            _ => {}
        }
    }

    /// Opens a trail that begins with the outage of the pod's node, if it is in one.
    #[inline(always)]
    fn begin(&mut self, pod: &Pod, now: Time, cluster: &Cluster) -> &mut Trail {
        let node = pod.node;
        let mut outage = None;
        if let Some(node) = node
            && (!cluster.node(node).registered || cluster.is_down(node))
        {
            outage = Some(*self.outages.entry(node)).filter(Outage::is_open);
        }
        let trail = self.open.open_lost(pod.uid);
        trail.set_out_from(node, cluster);
        trail.end(Phase::Earlier, outage.map_or(now, |own| own.began));
        trail.end(Phase::Detection, outage.map_or(now, |own| own.noticed));
        trail.end(Phase::RateLimit, outage.map_or(now, |own| own.tainted));
        trail
    }

    fn expire(&mut self, id: PodId, now: Time, cluster: &Cluster) {
        let pod = cluster.pod(id);
        let trail = self.begin(pod, now, cluster);
        if let Some(node) = pod.node
            && let Stay::For { toleration, .. } =
                Stay::of(&cluster.spec_of(id).tolerations, &cluster.node(node).taints)
        {
            trail.toleration = Some(ExpiredToleration {
                template: pod.template,
                index: toleration as u32,
            });
        }
        trail.end(Phase::Toleration, now);
    }

    fn lose(&mut self, id: PodId, now: Time, cluster: &Cluster) {
        let pod = cluster.pod(id);
        // One that has started has been Ready, which closed its trail.
        if !pod.started {
            self.open.close_new(id);
        }
        match self.open.of_lost(pod.uid) {
            Some(trail) => trail.evict(now, pod.disruption),
            None => self.begin(pod, now, cluster).evict(now, pod.disruption),
        }
    }

    #[inline(always)]
    fn remove(&mut self, id: PodId, now: Time, cluster: &Cluster) {
        let pod = cluster.pod(id);
        let workload = cluster.workload(pod.workload);
        if workload.active >= workload.desired {
            self.open.close_lost(pod.uid);
        } else if !cluster.traits(pod.workload).is_replica_set
            && let Some(trail) = self.open.of_lost(pod.uid)
        {
            trail.end(Phase::Terminating, now);
        }
    }

    fn arrive(&mut self, id: PodId, now: Time, meter: &Meter, cluster: &Cluster) {
        let pod = cluster.pod(id);
        let account = &meter.accounts[pod.workload];
        let moved = self.open.close_new(id);
        let Some(stretch_began) = account.short_since else {
            return;
        };
        if account.is_short() || now - stretch_began <= account.longest.length() {
            return;
        }
        let mut trail = match moved {
            Some(trail) => trail.clone(),
            None => self.of_pod_that_stayed(pod.node, cluster),
        };
        trail.end(Phase::Startup, now);
        *self.longest.entry(pod.workload) = Some(Box::new(Recovery {
            stretch_began,
            trail,
        }));
    }

    fn of_pod_that_stayed(&mut self, node: Option<NodeId>, cluster: &Cluster) -> Trail {
        let outage = node
            .map(|node| *self.outages.entry(node))
            .unwrap_or_default();
        let mut trail = Trail::default();
        trail.set_out_from(node, cluster);
        trail.end(Phase::Earlier, outage.began);
        trail.end(Phase::NodeDown, outage.ended);
        trail
    }

    /// For when the run is over. The room that they took is better used for its results.
    pub fn drop_unfinished(&mut self) {
        self.open = OpenTrails::default();
    }

    /// Empty where the longest stretch was ended by anything but a pod.
    pub fn waits(
        &self,
        workload: WorkloadId,
        account: &Account,
        quotes: &Quotes,
        cluster: &Cluster,
    ) -> Vec<Wait> {
        let recovery = self.longest.get(workload).and_then(Option::as_deref);
        let Some(recovery) = recovery.filter(|own| own.stretch_began == account.longest.start)
        else {
            return Vec::new();
        };
        let mut waits = Vec::with_capacity(Phase::ALL.len());
        let mut start = recovery.stretch_began;
        for phase in Phase::ALL {
            let end = recovery.trail.end_of(phase);
            // Times are shown to the millisecond.
            if end.seconds() > start.seconds() {
                let length = end - start;
                let mut reason = reason(phase, length, &recovery.trail, workload, quotes, cluster);
                reason.shrink_to_fit();
                waits.push(Wait {
                    phase,
                    from: start.seconds(),
                    to: end.seconds(),
                    reason,
                });
            }
            start = start.max(end);
        }
        // A large cluster keeps very many of these.
        waits.shrink_to_fit();
        waits
    }
}
