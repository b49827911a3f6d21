//! From the choice of a node to the pod's binding, which waits for the request budget.

use evictsim_model::Time;

use super::task::Task;
use crate::component::Scheduling;
use crate::kernel::journal::EventId;
use crate::kernel::line::Line;
use crate::placement::Choice;
use crate::state::{NodeId, PodId, PodRef, Requester, Upcoming};

#[derive(Clone, Default)]
pub struct Binder {
    /// In order of time. Only the first is on the agenda, which a long backlog would slow.
    waiting: Line<Binding>,
}

#[derive(Clone, Copy)]
struct Binding {
    at: Time,
    pod: PodRef,
    node: NodeId,
    cause: EventId,
}

impl Binder {
    /// Counts the pod on its node at once, and binds it when the budget allows.
    #[inline]
    pub fn assume(&mut self, pod: PodId, Choice { node, ties }: Choice, cx: &mut Scheduling<Task>) {
        cx.placer.cache.drop_nomination(pod);
        cx.placer.cache.add_chosen_pod(pod, node, &cx.api);
        let cause = cx.api.assign_pod(pod, node, ties);
        let at = cx.api.request(Requester::Scheduler);
        if at == cx.now() {
            return cx.api.because(cause).bind_pod(pod, node);
        }
        cx.placer.cache.begin_binding(pod, node);
        cx.api.hold(node);
        if self.waiting.first().is_none() {
            cx.at(at, Task::Bind);
        }
        self.waiting.push(Binding {
            at,
            pod: cx.api.reference(pod),
            node,
            cause,
        });
    }

    /// A binding goes through even if its node has been deleted meanwhile.
    pub fn bind_next(&mut self, cx: &mut Scheduling<Task>) {
        let Some(binding) = self.waiting.take_first() else {
            return;
        };
        if let Some(next) = self.waiting.look_ahead_if_long() {
            (cx.api).foresee(
                next.iter()
                    .map(|own| Upcoming::Binding(own.pod.id, own.node)),
            );
        }
        if let Some(next) = self.waiting.first() {
            cx.at(next.at, Task::Bind);
        }
        if let Some(pod) = cx.api.find(binding.pod)
            && cx.api.pod(pod).is_pending()
        {
            cx.placer.cache.end_binding(pod, binding.node);
            cx.api.because(binding.cause).bind_pod(pod, binding.node);
        }
        cx.api.let_go_of(binding.node);
    }
}
