//! What the node autoscalers and the remedies have to remember of pods, and how they sleep. It is
//! no component.

use evictsim_model::{Component as PlanePart, Span, Time};
use rustc_hash::FxHashMap;

use crate::state::{Api, Client, PodEvent, PodId, PodRef, WorkloadId};

#[derive(Clone, Default)]
pub struct PodWatch {
    /// Some may have a node by now.
    unschedulable: Vec<PodRef>,
    /// When the deletion of each terminating pod began.
    deleted: FxHashMap<PodId, Time>,
}

impl PodWatch {
    pub fn new(api: &Api) -> PodWatch {
        let mut watch = PodWatch::default();
        for pod in api.unready_pods() {
            if api.pod(pod).terminating {
                watch.deleted.insert(pod, Time::LONG_AGO);
            } else if api.pod(pod).unschedulable {
                watch.unschedulable.push(api.reference(pod));
            }
        }
        watch
    }

    pub fn follow(&mut self, pod: PodId, event: &PodEvent, api: &Client) {
        match event {
            PodEvent::Unschedulable(_) => self.unschedulable.push(api.reference(pod)),
            PodEvent::Deleting(_) => {
                self.deleted.insert(pod, api.now());
            }
            PodEvent::Removed => {
                self.deleted.remove(&pod);
            }
            _ => {}
        }
    }

    /// Whether there may be any unschedulable pod.
    pub fn may_have_pending(&self) -> bool {
        !self.unschedulable.is_empty()
    }

    /// The pods that the scheduler has found no node for and that a new one could take, oldest
    /// first.
    pub fn pending(&mut self, api: &Api) -> Vec<PodId> {
        self.unschedulable.retain(|pod| {
            api.find(*pod).is_some_and(|id| {
                let spec = api.spec_of(id);
                let is_for_the_scheduler = !spec.gated && spec.node_name.is_none();
                api.pod(id).is_pending() && is_for_the_scheduler && !api.is_fixture(id)
            })
        });
        self.unschedulable.sort_unstable_by_key(|pod| pod.uid);
        self.unschedulable.iter().map(|pod| pod.id).collect()
    }

    /// In no order.
    pub fn terminating(&self) -> impl Iterator<Item = PodId> {
        self.deleted.keys().copied()
    }

    /// A terminating pod's `deletionTimestamp`, which is when its grace period ends.
    pub fn end_of_grace(&self, pod: PodId, api: &Api) -> Option<Time> {
        Some(*self.deleted.get(&pod)? + grace_of(pod, api))
    }
}

pub fn grace_of(pod: PodId, api: &Api) -> Span {
    Span::from_seconds(api.spec_of(pod).grace_seconds() as f64)
}

/// Whether a controller can work: it needs the API server, and a pod if it runs as a workload.
pub fn is_running(workload: Option<usize>, api: &Api) -> bool {
    api.can_run(PlanePart::ApiServer)
        && workload.is_none_or(|own| api.workload(WorkloadId::at(own)).ready > 0)
}

/// The time, for one pass of a loop. It notes the first moment at which an answer that it gave will
/// be different, so the loop can sleep until then unless something happens.
pub struct Clock {
    pub now: Time,
    pub alarm: Option<Time>,
}

impl Clock {
    pub fn at(now: Time) -> Clock {
        Clock { now, alarm: None }
    }

    pub fn has_reached(&mut self, moment: Time) -> bool {
        if moment > self.now {
            self.wake_at(moment);
        }
        moment <= self.now
    }

    pub fn wake_at(&mut self, moment: Time) {
        self.alarm = Some(self.alarm.map_or(moment, |alarm| alarm.min(moment)));
    }

    /// Asks for the very next pass.
    pub fn again(&mut self) {
        self.wake_at(self.now + Span::INSTANT);
    }
}
