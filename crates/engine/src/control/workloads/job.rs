//! Jobs, after `pkg/controller/job`. Their pods never succeed here: a Job runs for as long as the
//! scenario does.

use std::iter::repeat_n;

use evictsim_model::{FailureAction, JobSpec, Span, Time};

use super::plan::{Plan, Write};
use super::replica_set::MOST_IN_ONE_SYNC;
use super::task::Task;
use super::worth::least_worth_keeping;
use crate::component::Control;
use crate::kernel::journal::EventId;
use crate::state::{Api, JobStatus, PodRef, WorkloadEvent, WorkloadId};

/// Pod events wait this long, so that one sync serves several. This is `SyncJobBatchPeriod`, and
/// the next two are `DefaultJobPodFailureBackOff` and `MaxJobPodFailureBackOff`.
pub const BATCHING: Span = Span::secs(1);
const FIRST_BACKOFF: Span = Span::secs(10);
const LONGEST_BACKOFF: Span = Span::secs(600);

/// What the controller remembers of a Job's failures. A new controller has forgotten it.
#[derive(Clone, Copy, Default)]
pub struct Backoff {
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
    fn of(workload: WorkloadId, spec: &JobSpec, backoff: Backoff, api: &Api) -> Reckoning {
        let state = api.workload(workload);
        let mut reckoning = Reckoning {
            status: state.job.unwrap_or_default(),
            backoff,
            counted: Vec::new(),
            awaited: Vec::new(),
        };
        for &id in &state.pods {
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
    pub backoff: &'a mut Backoff,
    pub plan: &'a mut Plan,
}

impl Sync<'_> {
    /// Gives the event of the Job's failing, if it does, since that is the cause of the writes.
    pub fn run(mut self, cx: &mut Control<Task>) -> Option<EventId> {
        let reckoning = Reckoning::of(self.workload, self.spec, *self.backoff, &cx.api);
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
        if self.backoff.logged_end != Some(until) {
            self.backoff.logged_end = Some(until);
            cause = cx
                .api
                .log_workload(self.workload, WorkloadEvent::JobBackoff { until });
        }
        let recheck = until.max(cx.now() + BATCHING);
        (cx.because(cause)).set_timer(recheck, Task::Recheck(self.workload));
    }

    /// Writes the failures into the status, after which their pods may go.
    fn record(&mut self, reckoning: &Reckoning, cx: &mut Control<Task>) -> Option<EventId> {
        *self.backoff = reckoning.backoff;
        self.remove_finalizers(&reckoning.counted);
        cx.api.set_job_status(self.workload, reckoning.status)
    }

    fn remove_finalizers(&mut self, pods: &[PodRef]) {
        let writes = pods.iter().map(|pod| Write::RemoveFinalizer(*pod));
        self.plan.extend(writes);
    }
}
