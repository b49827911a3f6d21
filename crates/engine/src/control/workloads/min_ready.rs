//! The one timer by which a StatefulSet notices `minReadySeconds`, after `syncStatefulSet` and
//! `updatePod` in `pkg/controller/statefulset`. Of two requests for it, the earlier stands.
//!
//! Upstream it fires again and again for as long as a pod is missing. Those firings change nothing
//! but its phase, so here only the ones that can find a pod newly available are on the agenda.

use evictsim_model::{Span, Time};

use super::task::Task;
use crate::component::Control;
use crate::state::WorkloadId;

/// What the controllers add to the wait of a pod that has just turned Ready.
pub const MARGIN: Span = Span::secs(1);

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

    pub fn sync(&mut self, workload: WorkloadId, cx: &mut Control<Task>) {
        let (wait, now) = (cx.api.workload_spec(workload).updates.min_ready, cx.now());
        self.catch_up(wait, now);
        let state = cx.api.workload(workload);
        let ready = (state.pods.iter()).filter_map(|pod| cx.api.available_from(*pod));
        let (available, waiting): (Vec<_>, Vec<_>) = ready.partition(|from| *from <= now);
        self.repeats = available.len() != state.desired as usize;
        if self.repeats || !waiting.is_empty() {
            self.request(now + wait);
        }
        if let Some(due) = self.due.filter(|_| !waiting.is_empty()) {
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
