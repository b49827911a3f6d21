//! The Deployment controller, after `pkg/controller/deployment`. It only sets the sizes of
//! ReplicaSets, and has work only during a rollout: otherwise the one set has the Deployment's size.

mod sets;
mod standings;

use evictsim_model::{Controller, Span};
use rustc_hash::FxHashMap;

use self::sets::{Progress, Sets};
use self::standings::Standings;
use crate::component::{ApiOnly, Component, Control};
use crate::control::digest::{Digests, casts_doubt};
use crate::state::{Change, Requester, WorkloadEvent, WorkloadId};

/// As `progressDeadlineSeconds`, this means that there is none.
const NO_DEADLINE: Span = Span::secs(i32::MAX as i64);
/// `requeueStuckDeployment` looks again this long after the deadline.
const DEADLINE_MARGIN: Span = Span::secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Sync(WorkloadId),
    /// A pod has been Ready for `minReadySeconds`.
    Recount(WorkloadId),
    Deadline(WorkloadId),
}

#[derive(Clone)]
pub struct Deployments {
    /// As of the last sync of each rollout.
    progress: FxHashMap<WorkloadId, Progress>,
    standings: Digests<Standings>,
}

impl Component for Deployments {
    type Sight = ApiOnly;
    type Task = Task;

    const SELDOM_MINDS_PODS: bool = true;

    fn start(cx: &mut Control<Task>) -> Deployments {
        for workload in cx.api.workloads().ids() {
            enqueue(workload, cx);
        }
        Deployments {
            progress: FxHashMap::default(),
            standings: Digests::default(),
        }
    }

    fn minds_pods(&self) -> bool {
        !self.standings.is_empty()
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        use WorkloadEvent::{Counted, Revised, Scaled};
        match change {
            Change::Workload(workload, Revised) => {
                self.progress.remove(&workload);
                enqueue(workload, cx);
            }
            Change::Workload(workload, Scaled | Counted) => enqueue(workload, cx),
            Change::Pod(pod, event) if casts_doubt(event) && !self.standings.is_empty() => {
                self.standings.doubt(pod, &cx.api);
            }
            _ => {}
        }
    }

    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        match task {
            Task::Sync(workload) => self.sync(workload, cx),
            Task::Recount(workload) => enqueue(workload, cx),
            Task::Deadline(workload) => cx.api.set_past_deadline(workload, true),
        }
    }
}

/// Each sync writes at least a status. It waits an instant, so that the sets act between two.
fn enqueue(workload: WorkloadId, cx: &mut Control<Task>) {
    let has_work = cx.api.workload(workload).rollout.is_some()
        && cx.api.workload_spec(workload).controller == Controller::ReplicaSet;
    if has_work && cx.timer(Task::Sync(workload)).is_none() {
        let granted = cx.api.request(Requester::Deployment);
        cx.set_timer(granted + Span::INSTANT, Task::Sync(workload));
    }
}

impl Deployments {
    fn sync(&mut self, workload: WorkloadId, cx: &mut Control<Task>) {
        if cx.api.workload(workload).rollout.is_none() {
            return;
        }
        let standings = self.standings.summary(workload, &cx.api);
        let mut sets = Sets::of(workload, standings, &cx.api);
        if sets.is_complete() {
            self.progress.remove(&workload);
            self.standings.forget(workload);
            cx.cancel_timer(Task::Deadline(workload));
            cx.cancel_timer(Task::Recount(workload));
            cx.api.finish_rollout(workload);
            return;
        }
        self.follow_progress(workload, sets.progress(), cx);
        if let Some(at) = sets.next_available {
            cx.set_timer(at, Task::Recount(workload));
        }
        for set in sets.step() {
            cx.api.put_replica_set(workload, set);
            cx.api.record_event(Requester::Deployment);
        }
    }

    /// Nothing comes of a missed deadline but the condition.
    fn follow_progress(&mut self, workload: WorkloadId, now: Progress, cx: &mut Control<Task>) {
        let before = self.progress.insert(workload, now);
        let updates = cx.api.workload_spec(workload).updates;
        let has_deadline = !updates.is_paused && updates.progress_deadline != NO_DEADLINE;
        if has_deadline && before.is_none_or(|before| now.is_ahead_of(before)) {
            cx.api.set_past_deadline(workload, false);
            let deadline = cx.now() + updates.progress_deadline + DEADLINE_MARGIN;
            cx.set_timer(deadline, Task::Deadline(workload));
        }
    }
}
