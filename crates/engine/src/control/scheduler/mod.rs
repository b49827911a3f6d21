//! The default scheduler, after `pkg/scheduler`. This file is its loop: take a pod, choose a node,
//! and bind the pod or park it. The choice itself is [`crate::placement`]'s.
//!
//! Choosing takes no time. What paces the scheduler is the request budget that its writes share.

mod binder;
mod cohort;
mod hints;
mod parked;
mod ready_queue;
mod task;

use std::sync::Arc;

use evictsim_model::Component as PlanePart;

use self::binder::Binder;
use self::cohort::{Cohort, Entry};
use self::hints::Hints;
use self::parked::{LEFTOVER_FLUSH, Parked, Plight, Waking};
use self::ready_queue::ReadyQueue;
pub use self::task::Task;
use crate::component::{AsScheduler, Component, Scheduling};
use crate::kernel::chance::Purpose;
use crate::placement::{Cycle, Footprint, Rejected, Victims};
use crate::state::{
    Change, Diagnosis, Disruption, NodeEvent, NodeId, PlaneEvent, PodEvent, PodId, Requester,
};

const PHASE: Purpose = Purpose::named("scheduler phase");

#[derive(Clone)]
pub struct Scheduler {
    queue: ReadyQueue,
    parked: Parked,
    binder: Binder,
    /// A `Run` or a `Report` is on the agenda.
    is_awake: bool,
    is_flush_set: bool,
    has_unhinted_departures: bool,
    /// Why the pod that is next to be reported found no node.
    unreported: Option<Box<Diagnosis>>,
    gives_reasons: bool,
}

/// What the loop does after an attempt.
#[derive(PartialEq, Eq)]
enum Next {
    GoOn,
    AwaitReport,
}

impl Component for Scheduler {
    type Sight = AsScheduler;
    type Task = Task;

    /// Pods that found no place before zero are queued, to be tried when something changes.
    fn start(cx: &mut Scheduling<Task>) -> Scheduler {
        let origin = cx.api.chance.draw(PHASE).phase(LEFTOVER_FLUSH);
        let mut scheduler = Scheduler {
            queue: ReadyQueue::new(origin),
            parked: Parked::new(origin),
            binder: Binder::default(),
            is_awake: false,
            is_flush_set: false,
            has_unhinted_departures: false,
            unreported: None,
            gives_reasons: false,
        };
        for pod in cx.api.unready_pods() {
            scheduler.enqueue(pod, cx);
        }
        scheduler
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Scheduling<Task>) {
        match change {
            Change::Pod(pod, PodEvent::Created { .. } | PodEvent::TolerationsChanged) => {
                self.enqueue(pod, cx);
            }
            Change::Pod(pod, PodEvent::Bound) => self.pod_bound(pod, cx),
            Change::Pod(pod, PodEvent::Deleting(_)) => {
                cx.placer.cache.note_terminating(pod);
                self.note_change(cx);
            }
            Change::Pod(pod, PodEvent::Terminal | PodEvent::Removed) => self.pod_ended(pod, cx),
            Change::Node(node, event) => self.follow_node(node, event, cx),
            Change::ControlPlane(PlaneEvent::Lost(_)) => self.rouse(cx),
            _ => {}
        }
    }

    fn run(&mut self, task: Task, cx: &mut Scheduling<Task>) {
        match task {
            Task::Run => self.schedule_all(cx),
            Task::BackoffOver => self.rouse(cx),
            Task::FlushLeftovers => {
                self.is_flush_set = false;
                if let Some(next) = self.parked.flush_leftovers(&mut self.queue, cx.now()) {
                    cx.set_timer(next, Task::FlushLeftovers);
                }
                self.rouse(cx);
            }
            Task::Bind => self.binder.bind_next(cx),
            Task::Report(pod) => {
                if let Some(pod) = cx.api.find(pod) {
                    cx.api.mark_unschedulable(pod, self.unreported.take());
                }
                self.schedule_all(cx);
            }
            Task::MarkVictim(victim) => {
                if let Some(pod) = cx.api.find(victim) {
                    cx.api.mark_disrupted(pod, Disruption::Preemption);
                    let granted = cx.api.request(Requester::Scheduler);
                    cx.at(granted, Task::DeleteVictim(victim));
                }
            }
            Task::DeleteVictim(victim) => {
                if let Some(pod) = cx.api.find(victim) {
                    cx.api.delete_pod(pod, None);
                }
            }
        }
    }
}

/// Following the cluster.
impl Scheduler {
    /// Whether to work out why each unschedulable pod is, which takes a look at every node.
    pub fn give_reasons(&mut self, is_wanted: bool) {
        self.gives_reasons = is_wanted;
    }

    #[inline(always)]
    fn enqueue(&mut self, id: PodId, cx: &mut Scheduling<Task>) {
        let pod = cx.api.pod(id);
        let spec = cx.api.spec_of(id);
        if pod.is_pending() && !spec.gated && spec.node_name.is_none() {
            let entry = Entry {
                pod: cx.api.reference(id),
                template: pod.template,
            };
            let cohort = Cohort::of_one(entry, spec.priority(), cx.now(), cx.cause());
            self.queue.push(cohort, cx.now());
            self.rouse(cx);
        }
    }

    #[inline(always)]
    fn pod_bound(&mut self, pod: PodId, cx: &mut Scheduling<Task>) {
        if cx.placer.cache.node_of(pod).is_none()
            && let Some(node) = cx.api.pod(pod).node
        {
            cx.placer.cache.add_pod(pod, node, &cx.api);
        }
        if self.note_change(cx) {
            self.hint_of_pod(pod, &mut cx.for_call(), |hints, own| hints.pod_bound(own));
        }
    }

    #[inline(always)]
    fn pod_ended(&mut self, pod: PodId, cx: &mut Scheduling<Task>) {
        let bound_to = cx.api.pod(pod).node;
        let counted_on = cx.placer.cache.remove_pod(pod);
        if let (Some(node), None) = (counted_on, bound_to) {
            cx.placer.cache.end_binding(pod, node);
        }
        let was_nominated = cx.placer.cache.drop_nomination(pod);
        let held_a_node = was_nominated || counted_on.or(bound_to).is_some();
        if held_a_node && self.note_change(cx) {
            self.hint_of_pod(pod, &mut cx.for_call(), |hints, own| hints.pod_gone(own));
        }
    }

    fn follow_node(&mut self, node: NodeId, event: &NodeEvent, cx: &mut Scheduling<Task>) {
        let cache = &mut cx.placer.cache;
        match event {
            NodeEvent::Added => cache.add_node(node, &cx.api),
            NodeEvent::Removed => cache.remove_node(node, &cx.api),
            NodeEvent::TaintAdded(_) | NodeEvent::TaintRemoved(_) | NodeEvent::Cordoned(_) => {
                cache.update_node(node, &cx.api);
            }
            _ => return,
        }
        if self.note_change(cx) {
            let has_nominees = cx.placer.cache.has_nominees(node);
            self.hint(cx, |hints| hints.node_changed(node, event, has_nominees));
        }
    }

    /// Tells whether any pod is parked, and so might care.
    #[inline(always)]
    fn note_change(&mut self, cx: &mut Scheduling<Task>) -> bool {
        self.parked.note_change();
        if self.parked.is_empty() {
            return false;
        }
        if !self.is_flush_set {
            self.is_flush_set = true;
            cx.hasten_timer(self.parked.next_flush(cx.now()), Task::FlushLeftovers);
        }
        true
    }

    #[inline(never)]
    fn hint_of_pod(
        &mut self,
        pod: PodId,
        cx: &mut Scheduling<Task>,
        give: fn(&mut Hints, &Footprint),
    ) {
        let footprint = cx.placer.cache.footprint(pod, &cx.api).clone();
        self.hint(cx, |hints| give(hints, &footprint));
    }

    fn hint(&mut self, cx: &mut Scheduling<Task>, give: impl FnOnce(&mut Hints)) {
        let mut hints = Hints {
            parked: &mut self.parked,
            waking: Waking {
                queue: &mut self.queue,
                now: cx.now(),
                cause: cx.cause(),
            },
            api: &cx.api,
            has_unhinted_departures: &mut self.has_unhinted_departures,
            has_woken_any: false,
        };
        give(&mut hints);
        if hints.has_woken_any {
            self.rouse(cx);
        }
    }

    #[inline(always)]
    fn rouse(&mut self, cx: &mut Scheduling<Task>) {
        if !self.is_awake {
            self.is_awake = true;
            cx.soon(Task::Run);
        }
    }
}

/// The loop.
impl Scheduler {
    fn schedule_all(&mut self, cx: &mut Scheduling<Task>) {
        if cx.api.can_run(PlanePart::Scheduler) {
            let version = cx.scenario().control_plane.version;
            let skips_backoff = version.idle_scheduler_skips_backoff();
            while let Some(cohort) = self.queue.pop(cx.now(), skips_backoff) {
                let cause = cohort.cause;
                if self.attempt(cohort, &mut cx.because(cause)) == Next::AwaitReport {
                    return;
                }
            }
            if let Some(at) = self.queue.next_backoff_end() {
                cx.set_timer(at, Task::BackoffOver);
            }
        }
        self.is_awake = false;
    }

    /// Tries the first pod of a cohort.
    #[inline]
    fn attempt(&mut self, mut cohort: Cohort, cx: &mut Scheduling<Task>) -> Next {
        if let Some(pod) = still_waiting(cohort.head, cx) {
            let cycle = cx.placer.begin(pod, &cx.api);
            match cx.placer.choose(&cycle, &cx.api) {
                Some(choice) => self.binder.assume(pod, choice, cx),
                None => return self.fail(cohort, &cycle, cx),
            }
        }
        if let Some(rest) = cohort.split_off_rest() {
            self.queue.push(rest, cx.now());
        }
        Next::GoOn
    }

    /// Parks the cohort, and writes the pod's status if there is news to write.
    #[inline(never)]
    fn fail(&mut self, cohort: Cohort, cycle: &Cycle, cx: &mut Scheduling<Task>) -> Next {
        let pod = cycle.pod;
        let rejected = cx.placer.rejected(cycle, &cx.api);
        let is_first = !cx.api.pod(pod).unschedulable;
        self.unreported = (is_first && self.gives_reasons)
            .then(|| Box::new(cx.placer.summarise(&rejected, cycle, &cx.api)));
        cx.api.log_pod(pod, PodEvent::AttemptFailed);
        let has_preempted = preempt(&rejected, cycle, cx);
        self.park(cohort, &rejected, cycle, cx);
        if !is_first && !has_preempted {
            return Next::GoOn;
        }
        let written = cx.api.request(Requester::Scheduler);
        if written > cx.now() {
            cx.at(written, Task::Report(cx.api.reference(pod)));
            return Next::AwaitReport;
        }
        cx.api.mark_unschedulable(pod, self.unreported.take());
        Next::GoOn
    }

    fn park(
        &mut self,
        mut cohort: Cohort,
        rejected: &Rejected,
        cycle: &Cycle,
        cx: &Scheduling<Task>,
    ) {
        cohort.is_alone = cx.placer.cache.nominated_node(cycle.pod).is_some();
        if cohort.is_alone
            && let Some(rest) = cohort.split_off_rest()
        {
            self.queue.push(rest, cx.now());
        }
        let pod = cx.api.pod(cycle.pod);
        let refused_by = rejected.filters();
        let plight = Plight {
            constraints: Arc::clone(&cycle.constraints),
            identity: (cycle.has_ties_of_its_own(&cx.api)).then_some((pod.workload, pod.slot)),
            refused_by,
            triggers: hints::triggers(&cycle.constraints, refused_by, &cx.api),
        };
        self.parked.park(cohort, plight, cx.now());
    }
}

/// The pod of an entry, unless it has since gone, been given a node, or been queued anew.
#[inline]
fn still_waiting(entry: Entry, cx: &Scheduling<Task>) -> Option<PodId> {
    let id = cx.api.find(entry.pod)?;
    let pod = cx.api.pod(id);
    let has_no_node = pod.is_pending() && cx.placer.cache.node_of(id).is_none();
    (has_no_node && pod.template == entry.template).then_some(id)
}

/// Tells whether it found new victims.
fn preempt(rejected: &Rejected, cycle: &Cycle, cx: &mut Scheduling<Task>) -> bool {
    if !cx.placer.may_preempt(cycle, &cx.api) {
        return false;
    }
    let Some(Victims { node, pods }) = cx.placer.find_victims(rejected, cycle, &cx.api) else {
        cx.placer.cache.drop_nomination(cycle.pod);
        return false;
    };
    cx.placer.cache.nominate(cycle.pod, node, &cx.api);
    let victims = pods.as_slice().into();
    let preempts = cx
        .api
        .log_pod(cycle.pod, PodEvent::Preempts { node, victims });
    let cx = &mut cx.because(preempts);
    for victim in pods {
        cx.placer.cache.note_preempted(victim);
        let granted = cx.api.request(Requester::Scheduler);
        cx.at(granted, Task::MarkVictim(cx.api.reference(victim)));
    }
    true
}
