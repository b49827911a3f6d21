//! The workload controllers. This file is what they share: each has a work queue, a few workers and
//! a request budget.
//!
//! A sync looks at one workload and plans its writes. They go out in batches, each when the one
//! before has been answered, and then the status is written if it changed.

mod daemon_rollout;
mod daemon_set;
mod job;
mod min_ready;
mod notes;
mod plan;
mod ranking;
mod replica_set;
mod scale_down;
mod stateful_set;
mod task;
mod worth;

use evictsim_model::{Controller, Span};
use rustc_hash::FxHashMap;

use self::min_ready::{MARGIN, MinReadyTimer};
use self::notes::Notes;
use self::plan::{Worker, Write};
use self::stateful_set::Progress;
use self::task::Kind;
pub use self::task::Task;
use crate::component::{ApiOnly, Component, Control};
use crate::kernel::journal::EventId;
use crate::kernel::line::Line;
use crate::kernel::rewind::rewind;
use crate::kernel::table::{Id, Table};
use crate::kernel::token_bucket::TokenBucket;
use crate::state::{
    Change, NodeId, Outlook, PodEvent, PodId, Upcoming, WorkloadEvent, WorkloadId, WorkloadState,
};

/// The limit on Kubernetes Events about one object: `defaultSpamBurst` and `defaultSpamQPS`, in
/// `k8s.io/client-go/tools/record/events_cache.go`.
const EVENT_BURST: u32 = 25;
const EVENT_INTERVAL: Span = Span::secs(300);

#[derive(Clone)]
pub struct Workloads {
    /// Indexed by [`Kind`].
    queues: [WorkQueue; Kind::ALL.len()],
    memory: Table<WorkloadId, Memory>,
    /// The nodes at which each DaemonSet's next sync must look.
    daemon_nodes: FxHashMap<WorkloadId, Vec<NodeId>>,
    jobs: FxHashMap<WorkloadId, job::Memory>,
    /// Of the StatefulSets that have `minReadySeconds`.
    min_ready_timers: FxHashMap<WorkloadId, MinReadyTimer>,
    notes: Notes,
}

#[derive(Clone)]
struct WorkQueue {
    /// Each with the cause of its being here.
    waiting: Line<(WorkloadId, EventId)>,
    /// A `Dispatch` is on the agenda, or every worker is busy.
    is_dispatching: bool,
    workers: [Worker; Kind::MOST_WORKERS],
    /// A bit for each worker that is idle.
    idle: u8,
}

/// What a controller keeps about one workload.
#[derive(Clone)]
struct Memory {
    kind: Option<Kind>,
    /// It has changed since its last sync began.
    is_dirty: bool,
    is_syncing: bool,
    written_status: Status,
    events: TokenBucket,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Status {
    active: u32,
    ready: u32,
}

impl Status {
    fn of(state: &WorkloadState) -> Status {
        let WorkloadState { active, ready, .. } = *state;
        Status { active, ready }
    }
}

impl Component for Workloads {
    type Sight = ApiOnly;
    type Task = Task;

    fn start(cx: &mut Control<Task>) -> Workloads {
        let memory = cx.api.workloads().iter().map(|(id, state)| Memory {
            kind: Kind::of(&cx.api.workload_spec(id).controller),
            is_dirty: false,
            is_syncing: false,
            written_status: Status::of(state),
            events: TokenBucket::new(EVENT_INTERVAL, EVENT_BURST),
        });
        let mut controllers = Workloads {
            queues: Kind::ALL.map(|kind| WorkQueue {
                waiting: Line::default(),
                is_dispatching: false,
                workers: Default::default(),
                idle: (1 << kind.workers()) - 1,
            }),
            memory: memory.collect(),
            daemon_nodes: FxHashMap::default(),
            jobs: FxHashMap::default(),
            min_ready_timers: FxHashMap::default(),
            notes: Notes::default(),
        };
        // A new process syncs everything. An old one has nothing left to do where all is in order.
        let is_new = cx.api.manager_restarted().is_some();
        for id in cx.api.workloads().ids() {
            let state = cx.api.workload(id);
            let has_only_active_pods = state.pods.len() == state.active as usize;
            let is_in_order = state.active == state.desired && state.rollout.is_none();
            if !is_new && is_in_order && has_only_active_pods {
                continue;
            }
            if controllers.memory[id].kind == Some(Kind::DaemonSet) {
                let nodes = cx.api.nodes().map(|node| node.id);
                controllers.daemon_nodes.insert(id, nodes.collect());
            }
            controllers.enqueue(id, cx);
        }
        controllers
    }

    fn rewind_to(&mut self, origin: &Self) {
        rewind!(
            self,
            origin,
            in_parts: [memory],
            whole: [queues, daemon_nodes, jobs, min_ready_timers, notes]
        );
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        use PodEvent::{Created, Deleting, Ready, Removed, Terminal};
        self.notes.follow(change, &cx.api);
        match change {
            Change::Pod(
                pod,
                event @ (Created { .. } | Ready(_) | Deleting(_) | Terminal | Removed),
            ) => {
                self.follow_pod(pod, event, cx);
            }
            Change::Workload(workload, &WorkloadEvent::Reconsider(node)) => {
                let is_first = !self.memory[workload].is_dirty;
                if daemon_set::loses_to_eviction(workload, node, is_first, &cx.api) {
                    // An eviction marks the pod with its second request.
                    let marked = cx.scenario().control_plane.delays.request * 2;
                    cx.after(marked + Span::INSTANT, Task::Reconsider(workload, node));
                } else {
                    self.reconsider(workload, node, cx);
                }
            }
            Change::Workload(
                workload,
                WorkloadEvent::Scaled | WorkloadEvent::Revised | WorkloadEvent::SetResized { .. },
            ) => self.enqueue(workload, cx),
            _ => {}
        }
    }

    #[inline(always)]
    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        // The arms share one call of `dispatch`, which is large and is inlined.
        let kind = match task {
            Task::Recheck(workload) => return self.enqueue(workload, cx),
            Task::Reconsider(workload, node) => {
                return self.reconsider(workload, node, &mut cx.for_call());
            }
            Task::Dispatch(kind) => kind,
            Task::Granted(kind, index) => {
                self.worker(kind, index).in_flight -= 1;
                self.write(kind, index, &mut cx.for_call());
                if !self.carry_on(kind, index, cx) {
                    return;
                }
                kind
            }
            Task::StatusWritten(kind, index) => {
                self.end_sync(kind, index, cx);
                kind
            }
        };
        self.dispatch(kind, cx);
    }

    fn read_ahead(&self, outlook: &Outlook) {
        self.memory.fetch_each(&outlook.workloads);
    }
}

impl Workloads {
    #[inline(always)]
    fn follow_pod(&mut self, pod: PodId, event: &PodEvent, cx: &mut Control<Task>) {
        let workload = cx.api.pod(pod).workload;
        let Some(kind) = self.memory[workload].kind else {
            return;
        };
        if kind != Kind::ReplicaSet {
            return self.follow_pod_of_other_kind(pod, kind, event, &mut cx.for_call());
        }
        // Only a Deployment that is being recreated waits for pods to be gone.
        if !matches!(event, PodEvent::Removed) || cx.api.workload(workload).rollout.is_some() {
            self.enqueue(workload, cx);
        }
    }

    #[inline(never)]
    fn follow_pod_of_other_kind(
        &mut self,
        pod: PodId,
        kind: Kind,
        event: &PodEvent,
        cx: &mut Control<Task>,
    ) {
        if kind == Kind::Job {
            self.follow_pod_of_job(pod, cx);
        } else {
            self.follow_pod_in_slot(pod, kind, event, cx);
        }
    }

    fn follow_pod_of_job(&mut self, pod: PodId, cx: &mut Control<Task>) {
        let workload = cx.api.pod(pod).workload;
        self.jobs.entry(workload).or_default().follow(pod, &cx.api);
        cx.hasten_timer(cx.now() + job::BATCHING, Task::Recheck(workload));
    }

    fn follow_pod_in_slot(
        &mut self,
        pod: PodId,
        kind: Kind,
        event: &PodEvent,
        cx: &mut Control<Task>,
    ) {
        let workload = cx.api.pod(pod).workload;
        self.notes.doubt_slot(pod, &cx.api);
        let frees_a_node = match event {
            _ if kind != Kind::DaemonSet => false,
            PodEvent::Terminal | PodEvent::Removed => true,
            PodEvent::Deleting(_) => cx.api.workload_spec(workload).updates.strategy.surges(),
            _ => false,
        };
        if frees_a_node {
            if let Some(node) = cx.api.target_of(pod) {
                self.reconsider(workload, node, cx);
            }
            return;
        }
        if matches!(event, PodEvent::Ready(true)) {
            self.await_availability(workload, kind, cx);
        }
        self.enqueue(workload, cx);
    }

    fn await_availability(&mut self, workload: WorkloadId, kind: Kind, cx: &mut Control<Task>) {
        let wait = cx.api.workload_spec(workload).updates.min_ready;
        if wait == Span::ZERO {
            return;
        }
        if kind == Kind::StatefulSet {
            let timer = self.min_ready_timers.entry(workload).or_default();
            timer.pod_turned_ready(wait, cx.now());
        } else if cx.api.workload(workload).rollout.is_some() {
            cx.hasten_timer(cx.now() + wait + MARGIN, Task::Recheck(workload));
        }
    }

    fn reconsider(&mut self, workload: WorkloadId, node: NodeId, cx: &mut Control<Task>) {
        self.daemon_nodes.entry(workload).or_default().push(node);
        self.enqueue(workload, cx);
    }

    /// A workload that is being synced is queued again when that is over.
    #[inline(always)]
    fn enqueue(&mut self, workload: WorkloadId, cx: &mut Control<Task>) {
        let memory = &mut self.memory[workload];
        let Some(kind) = memory.kind else { return };
        let was_dirty = std::mem::replace(&mut memory.is_dirty, true);
        if was_dirty || memory.is_syncing {
            return;
        }
        let queue = &mut self.queues[kind as usize];
        queue.waiting.push((workload, cx.cause()));
        if !queue.is_dispatching {
            queue.is_dispatching = true;
            cx.soon(Task::Dispatch(kind));
        }
    }

    /// Hands queued workloads to idle workers. While none is idle, the next to finish does this.
    #[inline(always)]
    fn dispatch(&mut self, kind: Kind, cx: &mut Control<Task>) {
        loop {
            let queue = &mut self.queues[kind as usize];
            if queue.idle == 0 {
                return;
            }
            let Some((workload, queued_by)) = queue.waiting.take_first() else {
                queue.is_dispatching = false;
                return;
            };
            if let Some(next) = queue.waiting.look_ahead_if_long() {
                (cx.api).foresee(next.iter().map(|(workload, _)| Upcoming::Sync(*workload)));
            }
            let index = queue.idle.trailing_zeros() as u8;
            queue.idle &= !(1 << index);
            self.sync(workload, kind, index, &mut cx.because(queued_by));
        }
    }

    #[inline(always)]
    fn sync(&mut self, workload: WorkloadId, kind: Kind, index: u8, cx: &mut Control<Task>) {
        self.worker(kind, index).begin(workload);
        // Most syncs are of a ReplicaSet that has its pods, and find only its status to write.
        let state = cx.api.workload(workload);
        let is_whole = state.active == state.desired && state.rollout.is_none();
        let mut cause = cx.cause();
        if kind != Kind::ReplicaSet {
            cause = self
                .plan(workload, kind, index, &mut cx.for_call())
                .unwrap_or(cause);
        } else if !is_whole {
            let plan = &mut self.queues[kind as usize].workers[usize::from(index)].plan;
            replica_set::plan(workload, plan, &mut self.notes, &mut cx.api);
        }
        let memory = &mut self.memory[workload];
        memory.is_dirty = false;
        memory.is_syncing = true;
        let status = Status::of(cx.api.workload(workload));
        let written = std::mem::replace(&mut memory.written_status, status);
        self.worker(kind, index).owes_status = written != status;
        self.carry_on(kind, index, &mut cx.because(cause));
    }

    /// Gives a worker its writes, for any kind but a ReplicaSet. Tells their cause, if that is an
    /// event of the sync's own.
    #[inline(never)]
    fn plan(
        &mut self,
        workload: WorkloadId,
        kind: Kind,
        index: u8,
        cx: &mut Control<Task>,
    ) -> Option<EventId> {
        let plan = &mut self.queues[kind as usize].workers[usize::from(index)].plan;
        let given = cx.api.workload_spec(workload);
        match &given.controller {
            Controller::StatefulSet(spec) => {
                let replicas = cx.api.workload(workload).desired;
                let progress = self.notes.progress.remove(&workload);
                let mut progress = progress.unwrap_or_else(|| Progress::unknown(replicas));
                stateful_set::plan(workload, spec, &mut progress, plan, &mut cx.api);
                if given.updates.min_ready > Span::ZERO {
                    let timer = self.min_ready_timers.entry(workload).or_default();
                    let pods = self.notes.readiness.summary(workload, &cx.api);
                    timer.sync(workload, pods, cx);
                }
                let state = cx.api.workload(workload);
                let is_whole = state.ready == replicas && state.rollout.is_none();
                if !is_whole || replicas as usize >= stateful_set::MANY_REPLICAS {
                    self.notes.progress.insert(workload, progress);
                } else {
                    self.notes.forget(workload);
                }
            }
            Controller::DaemonSet => {
                let nodes = self.daemon_nodes.entry(workload).or_default();
                daemon_set::plan(workload, nodes, plan, &cx.api);
                if cx.api.workload(workload).rollout.is_some() {
                    let update = self.notes.updates.summary(workload, &cx.api);
                    daemon_rollout::plan(workload, nodes.len(), update, plan, cx);
                }
            }
            Controller::Job(spec) => {
                let memory = self.jobs.entry(workload).or_default();
                let sync = job::Sync {
                    workload,
                    spec,
                    memory,
                    plan,
                };
                return sync.run(cx);
            }
            Controller::ReplicaSet | Controller::Bare | Controller::Mirror => {}
        }
        None
    }

    /// Sends a worker's writes until one has to wait. Tells whether its sync is over instead.
    #[inline(always)]
    fn carry_on(&mut self, kind: Kind, index: u8, cx: &mut Control<Task>) -> bool {
        if !self.worker(kind, index).plan.is_empty()
            && !self.send_batches(kind, index, &mut cx.for_call())
        {
            return false;
        }
        if self.worker(kind, index).owes_status {
            let written = cx.api.request(kind.requester());
            if written > cx.now() {
                cx.at(written, Task::StatusWritten(kind, index));
                return false;
            }
        }
        self.end_sync(kind, index, cx);
        true
    }

    /// Sends batches until one has to wait. Tells whether the plan is done instead.
    #[inline(never)]
    fn send_batches(&mut self, kind: Kind, index: u8, cx: &mut Control<Task>) -> bool {
        while self.worker(kind, index).in_flight == 0 {
            let Some(writes) = self.worker(kind, index).next_batch() else {
                return true;
            };
            for _ in 0..writes {
                let granted = cx.api.request(kind.requester());
                if granted == cx.now() {
                    self.write(kind, index, cx);
                } else {
                    self.worker(kind, index).in_flight += 1;
                    cx.at(granted, Task::Granted(kind, index));
                }
            }
        }
        false
    }

    #[inline(always)]
    fn end_sync(&mut self, kind: Kind, index: u8, cx: &mut Control<Task>) {
        self.queues[kind as usize].idle |= 1 << index;
        let workload = self.worker(kind, index).workload;
        let memory = &mut self.memory[workload];
        memory.is_syncing = false;
        if std::mem::take(&mut memory.is_dirty) {
            self.enqueue(workload, cx);
        }
    }

    /// Carries out a worker's next write.
    #[inline]
    fn write(&mut self, kind: Kind, index: u8, cx: &mut Control<Task>) {
        let worker = self.worker(kind, index);
        if let (workload, Some(write)) = (worker.workload, worker.plan.pop_front()) {
            self.write_pod(workload, kind, write, cx);
        }
    }

    #[inline(never)]
    fn write_pod(
        &mut self,
        workload: WorkloadId,
        kind: Kind,
        write: Write,
        cx: &mut Control<Task>,
    ) {
        let written = match write {
            Write::Create { slot } => Some(cx.api.create_pod(workload, slot)),
            Write::CreateOn(node) => {
                let slot = node.index() as u32;
                (cx.api.knows(node)).then(|| cx.api.create_pod(workload, slot))
            }
            Write::CreateOf(template) => Some(cx.api.create_pod_of(workload, template)),
            Write::Delete(pod) => (cx.api.find(pod)).inspect(|pod| cx.api.delete_pod(*pod, None)),
            Write::RemoveFinalizer(pod) => {
                if let Some(pod) = cx.api.find(pod) {
                    cx.api.release_finalizer(pod);
                }
                return;
            }
        };
        // The next sync may begin before the write's event is shown.
        if let Some(pod) = written {
            self.notes.doubt_pod(pod, &cx.api);
        }
        // Each creation and deletion is told in a Kubernetes Event.
        if self.memory[workload].events.try_take(cx.now()) {
            cx.api.record_event(kind.requester());
        }
    }

    #[inline]
    fn worker(&mut self, kind: Kind, index: u8) -> &mut Worker {
        &mut self.queues[kind as usize].workers[usize::from(index)]
    }
}
