//! Jobs, after `pkg/controller/job`. Their pods never succeed here: a Job runs for as long as the
//! scenario does.

use std::borrow::Cow;
use std::iter::repeat_n;

use evictsim_model::{FailureAction, JobSpec, Span, Time};

use super::plan::{Plan, Write};
use super::replica_set::MOST_IN_ONE_SYNC;
use super::task::Task;
use super::worth::least_worth_keeping;
use crate::component::Control;
use crate::kernel::journal::EventId;
use crate::kernel::threshold::threshold;
use crate::state::{Api, JobStatus, PodId, PodRef, WorkloadEvent, WorkloadId};

/// Pod events wait this long, so that one sync serves several. This is `SyncJobBatchPeriod`, and
/// the next two are `DefaultJobPodFailureBackOff` and `MaxJobPodFailureBackOff`.
pub const BATCHING: Span = Span::secs(1);
const FIRST_BACKOFF: Span = Span::secs(10);
const LONGEST_BACKOFF: Span = Span::secs(600);

/// With more ended pods than one in so many, it is quicker to look at all.
const PODS_FOR_AN_ENDED_ONE: usize = threshold(16, 2);

/// What the controller keeps about a Job. A new controller has forgotten it.
#[derive(Clone, Default)]
pub struct Memory {
    backoff: Backoff,
    /// Pods that were seen to be no longer active, which spares a look at all the others.
    ended: Vec<PodRef>,
}

impl Memory {
    pub fn follow(&mut self, pod: PodId, api: &Api) {
        if !api.pod(pod).is_active() {
            self.ended.push(api.reference(pod));
        }
    }

    /// Some of the Job's pods, in the order of its list. All that are not active are among them.
    fn suspects<'a>(&mut self, workload: WorkloadId, api: &'a Api) -> Cow<'a, [PodId]> {
        let state = api.workload(workload);
        let count = state.pods.len() - state.active as usize;
        if count * PODS_FOR_AN_ENDED_ONE > state.pods.len() {
            self.ended.clear();
            return Cow::Borrowed(&state.pods);
        }
        self.ended.retain(|pod| api.find(*pod).is_some());
        (self.ended).sort_unstable_by_key(|pod| api.pod(pod.id).place_among_siblings());
        self.ended.dedup();
        // Some may not have been noted, or have ended in a step that has yet to be shown.
        let all_ended = || {
            let ended = state.pods.iter().filter(|pod| !api.pod(**pod).is_active());
            ended.map(|pod| api.reference(*pod)).collect::<Vec<_>>()
        };
        if self.ended.len() < count {
            self.ended = all_ended();
        }
        debug_assert_eq!(self.ended, all_ended());
        self.ended.iter().map(|pod| pod.id).collect()
    }
}

#[derive(Clone, Copy, Default)]
struct Backoff {
    /// Failures that lengthen the delay, which ignored ones do too.
    setbacks: u32,
    last_setback: Option<Time>,
    /// The end of the last delay that was logged.
    logged_end: Option<Time>,
}

impl Backoff {
    /// When pods may be made again, if there have been failures.
    fn end(&self) -> Option<Time> {
        let doublings = self.setbacks.checked_sub(1)?;
        let delay = FIRST_BACKOFF * 2i64.saturating_pow(doublings);
        Some(self.last_setback? + delay.min(LONGEST_BACKOFF))
    }
}

/// A Job as it stands once its newly lost pods have been counted.
struct Reckoning {
    status: JobStatus,
    backoff: Backoff,
    counted: Vec<PodRef>,
    /// Lost pods that hold their places until they are terminal.
    awaited: Vec<PodRef>,
}

impl Reckoning {
    fn of(workload: WorkloadId, spec: &JobSpec, memory: &mut Memory, api: &Api) -> Reckoning {
        let state = api.workload(workload);
        let mut reckoning = Reckoning {
            status: state.job.unwrap_or_default(),
            backoff: memory.backoff,
            counted: Vec::new(),
            awaited: Vec::new(),
        };
        for &id in memory.suspects(workload, api).iter() {
            let pod = api.pod(id);
            if pod.is_active() || !pod.finalizer {
                continue;
            }
            if spec.waits_for_terminal && !pod.terminal {
                reckoning.awaited.push(api.reference(id));
                continue;
            }
            reckoning.counted.push(api.reference(id));
            if !pod.scaled_away {
                let action = spec.failure_policy.map_or(FailureAction::Count, |policy| {
                    policy.action(pod.disruption.is_some(), pod.exit())
                });
                reckoning.add_failure(pod.changed, action);
            }
        }
        reckoning.status.has_failed |= reckoning.status.failed > spec.backoff_limit;
        reckoning
    }

    fn add_failure(&mut self, finished: Time, action: FailureAction) {
        self.backoff.setbacks += 1;
        self.backoff.last_setback = self.backoff.last_setback.max(Some(finished));
        match action {
            FailureAction::Count | FailureAction::FailIndex => self.status.failed += 1,
            FailureAction::Ignore => {}
            FailureAction::FailJob => self.status.has_failed = true,
        }
    }
}

/// One sync of one Job.
pub struct Sync<'a> {
    pub workload: WorkloadId,
    pub spec: &'a JobSpec,
    pub memory: &'a mut Memory,
    pub plan: &'a mut Plan,
}

impl Sync<'_> {
    /// Gives the event of the Job's failing, if it does, since that is the cause of the writes.
    pub fn run(mut self, cx: &mut Control<Task>) -> Option<EventId> {
        let reckoning = Reckoning::of(self.workload, self.spec, self.memory, &cx.api);
        let state = cx.api.workload(self.workload);
        let has_failed = reckoning.status.has_failed;
        let wanted = if has_failed { 0 } else { state.desired };
        let missing = wanted.saturating_sub(state.active + reckoning.awaited.len() as u32);
        let excess = state.active.saturating_sub(wanted);
        let delay_ends = reckoning.backoff.end().filter(|end| cx.now() < *end);
        if let Some(until) = delay_ends.filter(|_| missing > 0) {
            self.wait(until, &reckoning, cx);
            return None;
        }
        if excess > 0 {
            let deletions = excess.min(MOST_IN_ONE_SYNC);
            for pod in least_worth_keeping(self.workload, None, deletions, &cx.api) {
                cx.api.mark_scaled_away(pod);
                self.plan.push_back(Write::Delete(cx.api.reference(pod)));
            }
        }
        let creations = missing.min(MOST_IN_ONE_SYNC) as usize;
        self.plan.extend(repeat_n(Write::CREATE_ANY, creations));
        let failed = self.record(&reckoning, cx);
        if has_failed {
            self.remove_finalizers(&reckoning.awaited);
        }
        failed
    }

    fn wait(&mut self, until: Time, reckoning: &Reckoning, cx: &mut Control<Task>) {
        // While it waits the controller reports no active pod, and the API server refuses a status
        // with more ready pods than active ones. Then nothing is counted, and lost pods keep their
        // finalizers until the wait is over.
        let version = cx.scenario().control_plane.version;
        let is_refused = version.validates_job_status() && cx.api.workload(self.workload).ready > 0;
        if !is_refused {
            self.record(reckoning, cx);
        }
        let mut cause = cx.cause();
        if self.memory.backoff.logged_end != Some(until) {
            self.memory.backoff.logged_end = Some(until);
            cause = cx
                .api
                .log_workload(self.workload, WorkloadEvent::JobBackoff { until });
        }
        let recheck = until.max(cx.now() + BATCHING);
        (cx.because(cause)).set_timer(recheck, Task::Recheck(self.workload));
    }

    /// Writes the failures into the status, after which their pods may go.
    fn record(&mut self, reckoning: &Reckoning, cx: &mut Control<Task>) -> Option<EventId> {
        self.memory.backoff = reckoning.backoff;
        self.remove_finalizers(&reckoning.counted);
        cx.api.set_job_status(self.workload, reckoning.status)
    }

    fn remove_finalizers(&mut self, pods: &[PodRef]) {
        let writes = pods.iter().map(|pod| Write::RemoveFinalizer(*pod));
        self.plan.extend(writes);
    }
}
