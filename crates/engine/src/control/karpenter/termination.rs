//! Draining a node whose NodeClaim has been deleted, and then deleting its machine. After
//! `node/termination`.

use std::collections::BTreeMap;

use evictsim_model::{
    CRITICAL_PRIORITY, Controller, DISRUPTED, Effect, Span, Taint, Time, tolerates,
};

use super::claims::protected_until;
use super::task::Task;
use crate::component::Control;
use crate::control::watch::{Clock, PodWatch, grace_of};
use crate::kernel::chance::Purpose;
use crate::kernel::journal::EventId;
use crate::state::{Api, Client, Node, NodeEvent, NodeId, PodId, ProviderOrder, Release};

pub const TAINT: Taint = Taint::bare(DISRUPTED, Effect::NoSchedule);
/// How often it looks at a drain, and `MinDrainTime`; both in `termination/controller.go`.
const POLL: Span = Span::secs(1);
const SHORTEST_DRAIN: Span = Span::secs(5);
/// `IsStuckTerminating`, in `pkg/utils/pod`.
const STUCK_AFTER: Span = Span::secs(60);
/// `evictionQueueBaseDelay` and `evictionQueueMaxDelay`, in `terminator/eviction.go`.
const FIRST_RETRY: Span = Span::millis(100);
const LONGEST_RETRY: Span = Span::secs(10);

const POD_ORDER: Purpose = Purpose::named("karpenter eviction order");

/// When pods are deleted whatever protects them.
#[derive(Clone, Copy)]
pub enum Deadline {
    Now,
    /// After its `terminationGracePeriod`, if it has one.
    OfItsPool,
}

#[derive(Clone, Default)]
pub struct Terminations(BTreeMap<NodeId, Termination>);

#[derive(Clone)]
struct Termination {
    why: Release,
    cause: EventId,
    began: Time,
    deadline: Option<Time>,
    /// Since when a budget has been refusing an eviction.
    refused_since: Option<Time>,
}

pub fn is_tainted(node: &Node) -> bool {
    node.has_taint(DISRUPTED, Effect::NoSchedule)
}

impl Terminations {
    /// A second call can only bring the deadline forward. Gives the decision.
    pub fn begin(
        &mut self,
        node: NodeId,
        why: Release,
        grace: Option<Span>,
        cx: &mut Control<Task>,
    ) -> EventId {
        let began = cx.now();
        let deadline = grace.map(|grace| began + grace);
        let termination = self.0.entry(node).or_insert_with(|| Termination {
            why,
            cause: cx.api.log_node(node, NodeEvent::Condemned(why)),
            began,
            deadline,
            refused_since: None,
        });
        termination.deadline = termination.deadline.into_iter().chain(deadline).min();
        let cx = &mut cx.because(termination.cause);
        cx.api.add_taint(node, TAINT);
        cx.hasten_timer(began, Task::Drain(node));
        termination.cause
    }

    pub fn forget(&mut self, node: NodeId, cx: &mut Control<Task>) {
        if self.0.remove(&node).is_some() {
            cx.cancel_timer(Task::Drain(node));
        }
    }

    pub fn follow_pod(&self, pod: PodId, cx: &mut Control<Task>) {
        if self.0.is_empty() {
            return;
        }
        if let Some(node) = cx.api.pod(pod).node
            && let Some(termination) = self.0.get(&node)
        {
            let next = (cx.now() + Span::INSTANT).next_tick(termination.began, POLL);
            cx.hasten_timer(next, Task::Drain(node));
        }
        if !cx.api.budgets_of(pod).is_empty() {
            self.retry_refused(cx);
        }
    }

    /// Retries that would be refused again are not simulated.
    pub fn retry_refused(&self, cx: &mut Control<Task>) {
        for (node, termination) in &self.0 {
            if let Some(since) = termination.refused_since {
                cx.hasten_timer(next_retry(since, cx.now()), Task::Drain(*node));
            }
        }
    }

    pub fn proceed(&mut self, node: NodeId, watch: &PodWatch, cx: &mut Control<Task>) {
        let Some(termination) = self.0.get_mut(&node) else {
            return;
        };
        let cx = &mut cx.because(termination.cause);
        let mut clock = Clock::at(cx.now());
        let is_done = !cx.api.node(node).registered
            || termination.drain(node, watch, &mut clock, &mut cx.api)
                && clock.has_reached(termination.began + SHORTEST_DRAIN);
        if is_done {
            cx.api
                .ask_provider(ProviderOrder::Terminate(node, termination.why));
        } else if let Some(alarm) = clock.alarm {
            cx.hasten_timer(alarm, Task::Drain(node));
        }
    }
}

impl Termination {
    /// Evicts the first wave that has any pods. Tells whether there is none to wait for.
    fn drain(
        &mut self,
        node: NodeId,
        watch: &PodWatch,
        clock: &mut Clock,
        api: &mut Client,
    ) -> bool {
        let mut pods = api.shuffled_pods_on(node, POD_ORDER);
        pods.retain(|pod| self.waits_for(*pod, watch, clock, api));
        let Some(first) = pods.iter().map(|pod| wave_of(*pod, api)).min() else {
            return true;
        };
        let mut is_any_refused = false;
        for pod in pods {
            if self.enforce_deadline(pod, node, clock, api) || wave_of(pod, api) != first {
                continue;
            }
            if protected_until(pod, api).is_none_or(|until| clock.has_reached(until)) {
                is_any_refused |= !api.try_to_evict(pod);
            }
        }
        self.refused_since = is_any_refused.then(|| self.refused_since.unwrap_or(clock.now));
        false
    }

    fn waits_for(&self, pod: PodId, watch: &PodWatch, clock: &mut Clock, api: &Api) -> bool {
        let is_stuck = |end: Time| {
            let end = self
                .deadline
                .map_or(end, |deadline| end.min(deadline + POLL));
            clock.has_reached(end + STUCK_AFTER)
        };
        *api.controller_of(pod) != Controller::Mirror
            && !api.pod(pod).terminal
            && !tolerates(&api.spec_of(pod).tolerations, &TAINT)
            && !watch.end_of_grace(pod, api).is_some_and(is_stuck)
    }

    /// `DeleteExpiringPods`: a pod is deleted in time to have its grace period by the deadline, and
    /// has a second at the least. Tells whether its time has come.
    fn enforce_deadline(
        &self,
        pod: PodId,
        node: NodeId,
        clock: &mut Clock,
        api: &mut Client,
    ) -> bool {
        let Some(deadline) = self.deadline else {
            return false;
        };
        if !clock.has_reached(deadline - grace_of(pod, api)) {
            return false;
        }
        if !api.pod(pod).terminating {
            api.delete_pod(pod, None);
        } else if clock.has_reached(deadline + POLL) && api.node(node).is_ready() {
            api.end_grace(pod);
        }
        true
    }
}

/// Ordinary pods go before daemon pods, and the system's critical ones after both.
fn wave_of(pod: PodId, api: &Api) -> (bool, bool) {
    let is_critical = api.spec_of(pod).priority() >= CRITICAL_PRIORITY;
    (
        is_critical,
        *api.controller_of(pod) == Controller::DaemonSet,
    )
}

/// The pauses double.
fn next_retry(first_refusal: Time, now: Time) -> Time {
    let (mut retry, mut pause) = (first_refusal, FIRST_RETRY);
    while retry <= now && pause < LONGEST_RETRY {
        retry = retry + pause;
        pause = pause * 2;
    }
    retry
        .max(now + Span::INSTANT)
        .next_tick(retry, LONGEST_RETRY)
}
