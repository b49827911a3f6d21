//! The taint eviction controller, after `pkg/controller/tainteviction`. It minds neither zones nor
//! disruption budgets.

use evictsim_model::{Controller, Effect, Span, Stay, Time};

use crate::component::{ApiOnly, Component, Control};
use crate::kernel::chance::Purpose;
use crate::kernel::table::Table;
use crate::state::{
    Change, Disruption, NodeEvent, NodeId, PodEvent, PodId, PodRef, Requester, TimerDecision,
};

const POD_ORDER: Purpose = Purpose::named("taint eviction order");

/// A pod's eviction has reached this stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task(PodRef, Stage);

/// An eviction is three requests, each sent when the one before is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    TimerExpired,
    DueAtOnce,
    Read,
    Marked,
    Deleted,
}

#[derive(Clone)]
pub struct TaintEviction {
    pods: Table<PodId, State>,
    requester: Requester,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Timed,
    Evicting,
}

impl Component for TaintEviction {
    type Sight = ApiOnly;
    type Task = Task;

    fn start(cx: &mut Control<Task>) -> TaintEviction {
        let version = cx.scenario().control_plane.version;
        let mut controller = TaintEviction {
            pods: Table::default(),
            requester: if version.taint_eviction_has_own_client() {
                Requester::TaintEviction
            } else {
                Requester::NodeLifecycle
            },
        };
        let tainted = cx.api.nodes().filter(|node| {
            let mut taints = node.taints.iter();
            taints.any(|taint| taint.effect == Effect::NoExecute)
        });
        for node in tainted.map(|node| node.id).collect::<Vec<_>>() {
            controller.judge_all(node, cx);
        }
        controller
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        match change {
            Change::Node(node, NodeEvent::TaintAdded(taint) | NodeEvent::TaintRemoved(taint))
                if taint.effect == Effect::NoExecute =>
            {
                self.judge_all(node, cx);
            }
            Change::Node(node, NodeEvent::Added) => self.judge_all(node, cx),
            Change::Pod(pod, PodEvent::Bound | PodEvent::TolerationsChanged) => self.judge(pod, cx),
            Change::Pod(pod, PodEvent::Removed) => self.forget(pod, cx),
            _ => {}
        }
    }

    fn run(&mut self, Task(reference, stage): Task, cx: &mut Control<Task>) {
        let Some(pod) = cx.api.find(reference) else {
            return;
        };
        match stage {
            Stage::TimerExpired if !cx.api.pod(pod).terminating => {
                let expired = cx.api.log_pod(pod, PodEvent::Timer(TimerDecision::Expired));
                self.begin_eviction(reference, &mut cx.because(expired));
            }
            Stage::TimerExpired | Stage::DueAtOnce => self.begin_eviction(reference, cx),
            Stage::Read => self.request(Task(reference, Stage::Marked), cx),
            Stage::Marked => {
                cx.api.mark_disrupted(pod, Disruption::TaintManager);
                self.request(Task(reference, Stage::Deleted), cx);
            }
            Stage::Deleted => cx.api.delete_pod(pod, None),
        }
    }
}

impl TaintEviction {
    fn judge_all(&mut self, node: NodeId, cx: &mut Control<Task>) {
        for pod in cx.api.shuffled_pods_on(node, POD_ORDER) {
            self.judge(pod, cx);
        }
    }

    fn judge(&mut self, pod: PodId, cx: &mut Control<Task>) {
        let Some(decision) = self.decide(pod, cx) else {
            return;
        };
        let decided = cx.api.log_pod(pod, PodEvent::Timer(decision));
        let cx = &mut cx.because(decided);
        let reference = cx.api.reference(pod);
        let timer = Task(reference, Stage::TimerExpired);
        match decision {
            TimerDecision::Started { due } => {
                self.pods[pod] = State::Timed;
                cx.set_timer(due, timer);
            }
            TimerDecision::Cancelled => {
                self.pods[pod] = State::Idle;
                cx.cancel_timer(timer);
            }
            TimerDecision::EvictNow => {
                self.pods[pod] = State::Evicting;
                cx.cancel_timer(timer);
                cx.soon(Task(reference, Stage::DueAtOnce));
            }
            TimerDecision::Kept { .. }
            | TimerDecision::ToleratedForEver
            | TimerDecision::Expired => {}
        }
    }

    /// `None` where there is nothing to decide.
    fn decide(&mut self, id: PodId, cx: &Control<Task>) -> Option<TimerDecision> {
        let state = *self.pods.entry(id);
        let pod = cx.api.pod(id);
        let node = cx.api.node(pod.node?);
        let is_quiet = node.taints.is_empty() && state == State::Idle;
        if is_quiet || !node.registered || pod.terminating || state == State::Evicting {
            return None;
        }
        if *cx.api.controller_of(id) == Controller::Mirror {
            return None;
        }
        let timer = Task(cx.api.reference(id), Stage::TimerExpired);
        let running = (state == State::Timed).then(|| cx.timer(timer)).flatten();
        let stay = Stay::of(&cx.api.spec_of(id).tolerations, &node.taints);
        decision_for(stay, running, cx.now())
    }

    #[inline]
    fn forget(&mut self, pod: PodId, cx: &mut Control<Task>) {
        if std::mem::take(self.pods.entry(pod)) == State::Timed {
            cx.cancel_timer(Task(cx.api.reference(pod), Stage::TimerExpired));
        }
    }

    fn begin_eviction(&mut self, pod: PodRef, cx: &mut Control<Task>) {
        self.pods[pod.id] = State::Evicting;
        cx.api.record_event(self.requester);
        self.request(Task(pod, Stage::Read), cx);
    }

    fn request(&self, then: Task, cx: &mut Control<Task>) {
        let granted = cx.api.request(self.requester);
        cx.at(granted, then);
    }
}

/// The clock starts now, whenever the taint was added; and a `running` timer is never moved.
fn decision_for(stay: Stay, running: Option<Time>, now: Time) -> Option<TimerDecision> {
    Some(match (stay, running) {
        (Stay::Untainted, None) => return None,
        (Stay::ForEver { .. }, None) => TimerDecision::ToleratedForEver,
        (Stay::Untainted | Stay::ForEver { .. }, Some(_)) => TimerDecision::Cancelled,
        (Stay::Untolerated { .. }, _) => TimerDecision::EvictNow,
        (Stay::For { .. }, Some(due)) => TimerDecision::Kept { due },
        (Stay::For { span, .. }, None) if span == Span::ZERO => TimerDecision::EvictNow,
        (Stay::For { span, .. }, None) => TimerDecision::Started { due: now + span },
    })
}
