//! The taint eviction controller, after `pkg/controller/tainteviction`. It ignores zones and disruption budgets.

use evictsim_model::{Controller, Effect, Span, Stay};

use crate::budget::Budget;
use crate::event::{Disruption, Event, NodeEvent, PodEvent, TimerDecision};
use crate::ids::{NodeId, PodId, PodRef, Table};
use crate::world::World;

/// An eviction is three requests, each sent when the one before is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Expired(PodRef),
    Begin(PodRef),
    Read(PodRef),
    Marked(PodRef),
    Deleted(PodRef),
}

#[derive(Clone, Default)]
pub struct TaintEviction {
    pods: Table<PodId, State>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Timed,
    Evicting,
}

impl TaintEviction {
    pub fn start(world: &mut World) -> TaintEviction {
        let mut controller = TaintEviction::default();
        for id in world.cluster.nodes.ids() {
            if world.cluster.nodes[id]
                .taints
                .iter()
                .any(|taint| taint.effect == Effect::NoExecute)
            {
                controller.judge_all(id, world);
            }
        }
        controller
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        match event {
            Event::Node(node, NodeEvent::TaintAdded(taint) | NodeEvent::TaintRemoved(taint))
                if taint.effect == Effect::NoExecute =>
            {
                self.judge_all(*node, world);
            }
            Event::Node(node, NodeEvent::Added) => self.judge_all(*node, world),
            Event::Pod(pod, PodEvent::Bound | PodEvent::TolerationsChanged) => {
                self.judge(*pod, world)
            }
            Event::Pod(pod, PodEvent::Removed)
                if std::mem::take(self.pods.entry(*pod)) == State::Timed =>
            {
                world.cancel_timer(Task::Expired(world.cluster.reference(*pod)));
            }
            _ => {}
        }
    }

    fn judge_all(&mut self, node: NodeId, world: &mut World) {
        for pod in world.shuffled_pods_on(node) {
            self.judge(pod, world);
        }
    }

    /// The clock starts at this moment, whenever the taint was added; and a running timer is never moved.
    fn judge(&mut self, pod: PodId, world: &mut World) {
        let (cluster, state) = (&world.cluster, self.pods.entry(pod));
        let Some(node) = cluster.pods[pod].node.map(|node| &cluster.nodes[node]) else {
            return;
        };
        let is_quiet = node.taints.is_empty() && *state == State::Idle;
        if is_quiet
            || !node.registered
            || cluster.pods[pod].terminating
            || *state == State::Evicting
        {
            return;
        }
        if *cluster.controller_of(pod) == Controller::Mirror {
            return;
        }
        let reference = cluster.reference(pod);
        let timer = Task::Expired(reference);
        let running = if *state == State::Timed {
            world.agenda.timer(&timer.into())
        } else {
            None
        };
        let decision = match (
            Stay::of(&cluster.spec_of(pod).tolerations, &node.taints),
            running,
        ) {
            (Stay::Untainted, None) => return,
            (Stay::ForEver { .. }, None) => TimerDecision::ToleratedForEver,
            (Stay::Untainted | Stay::ForEver { .. }, Some(_)) => TimerDecision::Cancelled,
            (Stay::For { .. }, Some(due)) => TimerDecision::Kept { due },
            (
                Stay::Untolerated { .. }
                | Stay::For {
                    span: Span::ZERO, ..
                },
                _,
            ) => TimerDecision::EvictNow,
            (Stay::For { span, .. }, None) => TimerDecision::Started {
                due: world.now() + span,
            },
        };
        let cause = world.cause;
        world.announce(Event::Pod(pod, PodEvent::Timer(decision)));
        match decision {
            TimerDecision::Started { due } => {
                *state = State::Timed;
                world.set_timer(due, timer);
            }
            TimerDecision::Cancelled => {
                *state = State::Idle;
                world.cancel_timer(timer);
            }
            TimerDecision::EvictNow => {
                *state = State::Evicting;
                world.cancel_timer(timer);
                world.soon(Task::Begin(reference));
            }
            _ => {}
        }
        world.cause = cause;
    }

    pub fn run(&mut self, task: Task, budget: &mut Budget, world: &mut World) {
        let (Task::Expired(reference)
        | Task::Begin(reference)
        | Task::Read(reference)
        | Task::Marked(reference)
        | Task::Deleted(reference)) = task;
        let Some(pod) = world.cluster.find(reference) else {
            return;
        };
        let next = match task {
            Task::Expired(_) | Task::Begin(_) => {
                self.pods[pod] = State::Evicting;
                if matches!(task, Task::Expired(_)) && !world.cluster.pods[pod].terminating {
                    world.announce(Event::Pod(pod, PodEvent::Timer(TimerDecision::Expired)));
                }
                budget.record_event(world.now());
                Task::Read(reference)
            }
            Task::Read(_) => Task::Marked(reference),
            Task::Marked(_) => {
                world.cluster.pods[pod].disruption = Some(Disruption::TaintManager);
                Task::Deleted(reference)
            }
            Task::Deleted(_) => return world.delete_pod(pod, None),
        };
        world.at(budget.request(world.now()), next);
    }
}
