//! The taint eviction controller, after `pkg/controller/tainteviction`. It minds neither zones nor
//! disruption budgets.

use evictsim_model::{Effect, Span, Stay, Time};
use smallvec::SmallVec;

use crate::component::{ApiOnly, Component, Control};
use crate::kernel::chance::Purpose;
use crate::kernel::journal::EventId;
use crate::kernel::line::Line;
use crate::kernel::rewind::rewind;
use crate::kernel::table::{Table, ids};
use crate::state::{
    Api, Change, Disruption, NodeEvent, NodeId, Outlook, PodEvent, PodId, PodRef, Requester,
    TimerDecision, Upcoming,
};

const POD_ORDER: Purpose = Purpose::named("taint eviction order");

ids! {
    pub BatchId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Expire(BatchId),
    /// A pod's eviction has reached this stage.
    Evict(PodRef, Stage),
}

/// An eviction is three requests, each sent when the one before is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    DueAtOnce,
    Read,
    Marked,
    Deleted,
}

#[derive(Clone)]
pub struct TaintEviction {
    pods: Table<PodId, State>,
    /// Of the pods that are timed.
    batch_of: Table<PodId, BatchId>,
    batches: Table<BatchId, Batch>,
    unused_batches: Vec<BatchId>,
    /// The pods whose deletions have been sent, in order.
    deleting: Line<PodId>,
    requester: Requester,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Timed,
    Evicting,
}

/// Pods whose timers one look at a node started for the same moment. They would fire one after
/// another with nothing between, so they are one timer on the agenda.
#[derive(Clone, Default)]
struct Batch {
    due: Time,
    /// Each with the decision that started its timer. Some may have left the batch.
    pods: Vec<(PodRef, EventId)>,
    running: u32,
}

/// The batches that the present look at a node has started.
type OpenBatches = SmallVec<[BatchId; 2]>;

impl Component for TaintEviction {
    type Sight = ApiOnly;
    type Task = Task;

    fn start(cx: &mut Control<Task>) -> TaintEviction {
        let version = cx.scenario().control_plane.version;
        let mut controller = TaintEviction {
            pods: Table::default(),
            batch_of: Table::default(),
            batches: Table::default(),
            unused_batches: Vec::new(),
            deleting: Line::default(),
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

    fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [pods, batch_of], whole: [batches, unused_batches, deleting, requester]);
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
            Change::Pod(pod, PodEvent::Bound | PodEvent::TolerationsChanged)
                if !self.is_undisturbed(pod, &cx.api) =>
            {
                self.judge(pod, &mut OpenBatches::new(), &mut cx.for_call());
            }
            Change::Pod(pod, PodEvent::Removed) => self.enter(State::Idle, pod, cx),
            _ => {}
        }
    }

    #[inline]
    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        let (reference, stage) = match task {
            Task::Expire(batch) => return self.expire(batch, cx),
            Task::Evict(reference, stage) => (reference, stage),
        };
        if stage == Stage::Deleted {
            self.pass_deletion(cx);
        }
        let Some(pod) = cx.api.find(reference) else {
            return;
        };
        match stage {
            Stage::DueAtOnce => self.begin_eviction(reference, cx),
            Stage::Read => self.request(reference, Stage::Marked, cx),
            Stage::Marked => {
                cx.api.mark_disrupted(pod, Disruption::TaintManager);
                self.request(reference, Stage::Deleted, cx);
                self.deleting.push(pod);
            }
            Stage::Deleted => cx.api.delete_pod(pod, None),
        }
    }

    fn upcoming(task: Task) -> Option<Upcoming> {
        match task {
            Task::Evict(pod, _) => Some(Upcoming::Look(pod.id)),
            Task::Expire(_) => None,
        }
    }

    fn read_ahead(&self, outlook: &Outlook) {
        self.pods.fetch_each(&outlook.pods);
    }
}

impl TaintEviction {
    fn judge_all(&mut self, node: NodeId, cx: &mut Control<Task>) {
        let mut open = OpenBatches::new();
        self.pods.fetch_each(&cx.api.node(node).pods);
        self.batch_of.fetch_each(&cx.api.node(node).pods);
        // A node that comes back has mostly pods that are on their way out.
        let mut pods = cx.api.node(node).pods.clone();
        pods.retain(|pod| !cx.api.pod(*pod).terminating);
        for pod in cx.api.shuffled(&pods, POD_ORDER) {
            if !self.is_undisturbed(pod, &cx.api) {
                self.judge(pod, &mut open, cx);
            }
        }
    }

    #[inline(always)]
    fn is_undisturbed(&self, pod: PodId, api: &Api) -> bool {
        let node = api.pod(pod).node;
        node.is_none_or(|node| api.node(node).taints.is_empty()) && self.state(pod) == State::Idle
    }

    #[inline(always)]
    fn state(&self, pod: PodId) -> State {
        self.pods.get(pod).copied().unwrap_or_default()
    }

    fn judge(&mut self, pod: PodId, open: &mut OpenBatches, cx: &mut Control<Task>) {
        let Some(decision) = self.decide(pod, cx) else {
            return;
        };
        let decided = cx.api.log_pod_detail(pod, || PodEvent::Timer(decision));
        let cx = &mut cx.because(decided);
        match decision {
            TimerDecision::Started { due } => self.start_timer(pod, due, open, cx),
            TimerDecision::Cancelled => self.enter(State::Idle, pod, cx),
            TimerDecision::EvictNow => {
                self.enter(State::Evicting, pod, cx);
                cx.soon(Task::Evict(cx.api.reference(pod), Stage::DueAtOnce));
            }
            TimerDecision::Kept { .. }
            | TimerDecision::ToleratedForEver
            | TimerDecision::Expired => {}
        }
    }

    /// `None` where there is nothing to decide.
    fn decide(&self, id: PodId, cx: &Control<Task>) -> Option<TimerDecision> {
        let (pod, state) = (cx.api.pod(id), self.state(id));
        let node = cx.api.node(pod.node?);
        if !node.registered || pod.terminating || state == State::Evicting {
            return None;
        }
        if cx.api.traits(pod.workload).is_mirror {
            return None;
        }
        let running = (state == State::Timed).then(|| self.batches[self.batch_of[id]].due);
        let stay = Stay::of(&cx.api.spec_of(id).tolerations, &node.taints);
        decision_for(stay, running, cx.now())
    }

    fn start_timer(
        &mut self,
        pod: PodId,
        due: Time,
        open: &mut OpenBatches,
        cx: &mut Control<Task>,
    ) {
        let known = open.iter().copied().find(|id| self.batches[*id].due == due);
        let id = known.unwrap_or_else(|| {
            let unused = self.unused_batches.pop();
            let id = unused.unwrap_or_else(|| self.batches.push(Batch::default()));
            self.batches[id].due = due;
            cx.set_timer(due, Task::Expire(id));
            open.push(id);
            id
        });
        let batch = &mut self.batches[id];
        batch.pods.push((cx.api.reference(pod), cx.cause()));
        batch.running += 1;
        *self.batch_of.entry(pod) = id;
        *self.pods.entry(pod) = State::Timed;
    }

    /// Stops the pod's timer, if it has one.
    #[inline(always)]
    fn enter(&mut self, state: State, pod: PodId, cx: &mut Control<Task>) {
        if std::mem::replace(self.pods.entry(pod), state) == State::Timed {
            self.leave_batch(pod, &mut cx.for_call());
        }
    }

    fn leave_batch(&mut self, pod: PodId, cx: &mut Control<Task>) {
        let id = self.batch_of[pod];
        let batch = &mut self.batches[id];
        batch.running -= 1;
        if batch.running == 0 {
            batch.pods.clear();
            self.unused_batches.push(id);
            cx.cancel_timer(Task::Expire(id));
        }
    }

    #[inline(never)]
    fn expire(&mut self, id: BatchId, cx: &mut Control<Task>) {
        let mut pods = std::mem::take(&mut self.batches[id]).pods;
        (cx.api).foresee(pods.iter().map(|(pod, _)| Upcoming::Look(pod.id)));
        for (reference, mut cause) in pods.drain(..) {
            if let Some(pod) = cx.api.find(reference)
                && self.pods[pod] == State::Timed
                && self.batch_of[pod] == id
            {
                if !cx.api.pod(pod).terminating {
                    let expired = PodEvent::Timer(TimerDecision::Expired);
                    cause = cx.api.because(cause).log_pod(pod, expired);
                }
                self.begin_eviction(reference, &mut cx.because(cause));
            }
        }
        // Its room is used again.
        self.batches[id].pods = pods;
        self.unused_batches.push(id);
    }

    /// In a large outage, a pod's deletion is answered long after anything has looked at the pod.
    #[inline]
    fn pass_deletion(&mut self, cx: &mut Control<Task>) {
        if let Some(next) = self.deleting.look_ahead() {
            cx.api.foresee(next.iter().copied().map(Upcoming::Loss));
        }
        self.deleting.take_first();
    }

    #[inline]
    fn begin_eviction(&mut self, pod: PodRef, cx: &mut Control<Task>) {
        self.pods[pod.id] = State::Evicting;
        cx.api.record_event(self.requester);
        self.request(pod, Stage::Read, cx);
    }

    #[inline(always)]
    fn request(&self, pod: PodRef, then: Stage, cx: &mut Control<Task>) {
        let granted = cx.api.request(self.requester);
        cx.at(granted, Task::Evict(pod, then));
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
