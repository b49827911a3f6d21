//! The one timer by which a StatefulSet notices `minReadySeconds`, after `syncStatefulSet` and
//! `updatePod` in `pkg/controller/statefulset`. Of two requests for it, the earlier stands.
//!
//! Upstream it fires again and again for as long as a pod is missing. Those firings change nothing
//! but its phase, so here only the ones that can find a pod newly available are on the agenda.

use evictsim_model::{Span, Time};

use super::task::Task;
use crate::component::Control;
use crate::control::digest::{Tallied, Tally};
use crate::state::{Client, PodId, WorkloadId};

/// What the controllers add to the wait of a pod that has just turned Ready.
pub const MARGIN: Span = Span::secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readiness {
    Unready,
    /// Ready, but not yet for `minReadySeconds`.
    Waiting,
    Available,
}

impl Tallied for Readiness {
    fn read(pod: PodId, api: &Client) -> (Readiness, Time) {
        match api.available_from(pod) {
            None => (Readiness::Unready, Time::NEVER),
            Some(from) if from > api.now() => (Readiness::Waiting, from),
            Some(_) => (Readiness::Available, Time::NEVER),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct MinReadyTimer {
    due: Option<Time>,
    /// Whether the last sync found too few pods available, as each firing since then would have.
    repeats: bool,
}

impl MinReadyTimer {
    pub fn pod_turned_ready(&mut self, wait: Span, now: Time) {
        self.catch_up(wait, now);
        self.request(now + wait + MARGIN);
    }

    pub fn sync(&mut self, workload: WorkloadId, pods: &Tally<Readiness>, cx: &mut Control<Task>) {
        let (wait, now) = (cx.api.workload_spec(workload).updates.min_ready, cx.now());
        self.catch_up(wait, now);
        let is_any_waiting = pods.count(Readiness::Waiting) > 0;
        self.repeats = pods.count(Readiness::Available) != cx.api.workload(workload).desired;
        if self.repeats || is_any_waiting {
            self.request(now + wait);
        }
        if let Some(due) = self.due.filter(|_| is_any_waiting) {
            cx.set_timer(due, Task::Recheck(workload));
        }
    }

    fn catch_up(&mut self, wait: Span, now: Time) {
        if let Some(fired) = self.due.filter(|due| *due <= now) {
            // A firing at this very moment leaves it to its own sync to ask for another.
            let next = now.next_tick(fired, wait);
            self.due = (self.repeats && next > now).then_some(next);
        }
    }

    fn request(&mut self, at: Time) {
        self.due = Some(self.due.map_or(at, |due| due.min(at)));
    }
}
