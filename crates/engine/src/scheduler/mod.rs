//! The default scheduler, after `pkg/scheduler`. This file is its loop: take a pod, choose, bind or give up.
//!
//! Choosing takes no time. What paces the scheduler is the request budget that its writes share.

mod bits;
mod capacity;
mod catalog;
mod diagnosis;
mod facts;
mod hints;
mod layout;
mod placer;
mod preemption;
mod queue;
mod reason;
mod rules;
mod sandbox;
mod score;
mod tally;
mod trial;
mod usual;
mod window;

use std::collections::VecDeque;

use evictsim_model::{Component, Time};

pub use self::diagnosis::NodeFit;
use self::diagnosis::Rejected;
use self::placer::{Choice, Placer};
use self::preemption::Preemptor;
use self::queue::{Cohort, LEFTOVER_FLUSH, Queue};
pub use self::reason::{Diagnosis, Reason, Rejection};
pub use self::sandbox::Sandbox;
use crate::budget::Budget;
use crate::cluster::Cluster;
use crate::event::{Disruption, Event, NodeEvent, PlaneEvent, PodEvent};
use crate::ids::{EventId, NodeId, PodId, PodRef, Table};
use crate::template_index::TemplateIndex;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Run,
    BackoffOver,
    FlushLeftovers,
    /// The first of the waiting bindings.
    Bind,
    /// The write of a failed attempt, for which the loop has waited.
    Report(PodRef),
    MarkVictim(PodRef),
    DeleteVictim(PodRef),
}

/// The pods that each node has been chosen for, and whose binding waits for the budget.
type Assumed = Table<NodeId, Vec<PodId>>;

#[derive(Clone, Copy)]
struct Binding {
    at: Time,
    pod: PodRef,
    node: NodeId,
    cause: EventId,
}

#[derive(Clone)]
pub struct Scheduler {
    placer: Placer,
    preemptor: Preemptor,
    queue: Queue,
    budget: Budget,
    assumed: Assumed,
    /// In order of time. Only the first is on the agenda, which a long backlog would slow.
    bindings: VecDeque<Binding>,
    /// A `Run` or a `Report` is on the agenda.
    awake: bool,
    flush_is_set: bool,
    /// A node, or a pod that affinity counts, has gone since taints last changed.
    has_unhinted_departures: bool,
    unreported: Option<Box<Diagnosis>>,
    pub gives_reasons: bool,
}

impl Scheduler {
    pub fn new(world: &World, index: &TemplateIndex) -> Scheduler {
        Scheduler {
            placer: Placer::new(&world.cluster, index, world.chance),
            preemptor: Preemptor::new(world.chance),
            queue: Queue::new(world.chance.phase("scheduler", LEFTOVER_FLUSH)),
            budget: Budget::new(world.scenario.control_plane.scheduler_rate),
            assumed: Assumed::default(),
            bindings: VecDeque::new(),
            awake: false,
            flush_is_set: false,
            has_unhinted_departures: false,
            unreported: None,
            gives_reasons: false,
        }
    }

    /// Places a pod with no queue, budget or event, for settling time zero. Tells whether it fitted.
    pub fn place_at_once(&mut self, pod: PodId, world: &mut World) -> bool {
        let node = match world.cluster.spec_of(pod) {
            spec if spec.node_name.is_some() => world.named_node(pod),
            spec if spec.gated => None,
            _ => self
                .placer
                .choose(pod, &world.cluster)
                .map(|choice| choice.node),
        };
        if let Some(node) = node {
            world.seat_pod(pod, node);
            self.placer.seat(pod, node, &world.cluster);
        }
        node.is_some()
    }

    /// Ends the settling. The pods that found no place have another try at zero, in which they may preempt.
    pub fn start(&mut self, pending: &[PodId], world: &mut World) {
        self.placer.cursor = 0;
        for pod in pending {
            world.cluster.pods[*pod].unschedulable = true;
            self.enqueue(*pod, world);
        }
    }

    /// Whether a Pending pod has been neither assigned a node nor nominated to one.
    pub fn has_no_node_for(&self, pod: PodId) -> bool {
        self.placer
            .seats
            .get(pod)
            .is_none_or(|seat| seat.node.is_none())
            && !self.placer.nominations.contains_key(&pod)
    }

    pub fn diagnose(&mut self, pod: PodId, cluster: &Cluster) -> Diagnosis {
        self.placer.diagnose(pod, cluster)
    }

    pub fn survey(&mut self, pod: PodId, cluster: &Cluster) -> Vec<NodeFit> {
        self.placer.survey(pod, cluster)
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        match *event {
            Event::Pod(pod, PodEvent::Created { .. }) => self.enqueue(pod, world),
            Event::Pod(pod, PodEvent::TolerationsChanged)
                if world.cluster.pods[pod].is_pending() =>
            {
                self.placer
                    .learn_template(world.cluster.pods[pod].template, &world.cluster);
                self.enqueue(pod, world);
            }
            Event::Pod(pod, PodEvent::Bound) => {
                world.cluster.pods[pod]
                    .node
                    .into_iter()
                    .for_each(|node| self.placer.seat(pod, node, &world.cluster));
                if self.note_change(world) {
                    self.hint_pod_bound(pod, world);
                }
            }
            Event::Pod(pod, PodEvent::Deleting(_)) => {
                self.placer.retire(pod, &world.cluster);
                self.note_change(world);
            }
            Event::Pod(pod, PodEvent::Terminal | PodEvent::Removed) => self.forget(pod, world),
            Event::Node(node, ref change) => self.react_to_node(node, change, world),
            Event::ControlPlane(PlaneEvent::Lost(_)) => self.rouse(world),
            _ => {}
        }
    }

    fn react_to_node(&mut self, node: NodeId, change: &NodeEvent, world: &mut World) {
        match change {
            NodeEvent::Added => self.placer.add_node(node, &world.cluster),
            NodeEvent::Removed => self.placer.remove_node(
                node,
                &std::mem::take(self.assumed.entry(node)),
                &world.cluster,
            ),
            NodeEvent::TaintAdded(_) | NodeEvent::TaintRemoved(_) | NodeEvent::Cordoned(_) => {
                self.placer
                    .facts
                    .node_changed(node, world.cluster.nodes.len());
            }
            _ => return,
        }
        if self.note_change(world) {
            self.hint_node_changed(node, change, world);
        }
    }

    fn forget(&mut self, pod: PodId, world: &mut World) {
        let (row, seat) = (&world.cluster.pods[pod], self.placer.seats.entry(pod).node);
        if let Some(node) = seat.filter(|_| row.node.is_none()) {
            self.unassume(pod, node);
        }
        self.placer.unseat(pod, &world.cluster);
        let held_a_node = self.placer.nominate(pod, None) || seat.or(row.node).is_some();
        if held_a_node && self.note_change(world) {
            self.hint_pod_gone(pod, world);
        }
    }

    fn unassume(&mut self, pod: PodId, node: NodeId) {
        self.assumed.entry(node).retain(|other| *other != pod);
    }

    /// Tells whether any pod is unschedulable, and so might care.
    #[inline]
    fn note_change(&mut self, world: &mut World) -> bool {
        self.queue.changes += 1;
        if self.queue.has_parked() && !std::mem::replace(&mut self.flush_is_set, true) {
            world.hasten_timer(self.queue.next_flush(world.now()), Task::FlushLeftovers);
        }
        self.queue.has_parked()
    }

    fn enqueue(&mut self, pod: PodId, world: &mut World) {
        let (cluster, spec, now) = (&world.cluster, world.cluster.spec_of(pod), world.now());
        if cluster.pods[pod].is_pending() && !spec.gated && spec.node_name.is_none() {
            let (head, priority) = (
                (cluster.reference(pod), cluster.pods[pod].template),
                spec.priority(),
            );
            let cohort = Cohort {
                head,
                rest: Default::default(),
                priority,
                since: now,
                attempts: 0,
                alone: false,
                cause: world.cause,
            };
            self.queue.push(cohort, now);
            self.rouse(world);
        }
    }

    fn rouse(&mut self, world: &mut World) {
        if !std::mem::replace(&mut self.awake, true) {
            world.soon(Task::Run);
        }
    }

    pub fn run(&mut self, task: Task, world: &mut World) {
        match task {
            Task::Run => self.schedule_all(world),
            Task::BackoffOver => self.rouse(world),
            Task::FlushLeftovers => {
                self.flush_is_set = false;
                self.queue
                    .flush_leftovers(world.now())
                    .into_iter()
                    .for_each(|at| world.set_timer(at, Task::FlushLeftovers));
                self.rouse(world);
            }
            Task::Bind => self.bind_next(world),
            Task::Report(pod) => {
                world
                    .cluster
                    .find(pod)
                    .into_iter()
                    .for_each(|pod| self.report(pod, world));
                self.schedule_all(world);
            }
            Task::MarkVictim(victim) => {
                if let Some(pod) = world.cluster.find(victim) {
                    world.cluster.pods[pod].disruption = Some(Disruption::Preemption);
                    world.at(self.budget.request(world.now()), Task::DeleteVictim(victim));
                }
            }
            Task::DeleteVictim(victim) => world
                .cluster
                .find(victim)
                .into_iter()
                .for_each(|pod| world.delete_pod(pod, None)),
        }
    }

    fn schedule_all(&mut self, world: &mut World) {
        let (now, is_eager) = (
            world.now(),
            world
                .scenario
                .control_plane
                .version
                .idle_scheduler_skips_backoff(),
        );
        let can_run = world.cluster.can_run(Component::Scheduler);
        while can_run && let Some(mut cohort) = self.queue.pop(now, is_eager) {
            let (reference, template) = cohort.head;
            let waiting = world.cluster.find(reference).filter(|pod| {
                let row = &world.cluster.pods[*pod];
                row.is_pending()
                    && row.template == template
                    && self.placer.seats.entry(*pod).node.is_none()
            });
            world.cause = cohort.cause;
            if let Some(pod) = waiting {
                let Some(choice) = self.placer.choose(pod, &world.cluster) else {
                    match self.fail(pod, cohort, world) {
                        Some(written) if written > now => {
                            return world.at(written, Task::Report(reference));
                        }
                        Some(_) => self.report(pod, world),
                        None => {}
                    }
                    continue;
                };
                self.assume(pod, choice, world);
            }
            cohort
                .tail()
                .into_iter()
                .for_each(|tail| self.queue.push(tail, now));
        }
        self.awake = false;
        if let Some(at) = self.queue.next_backoff_end().filter(|_| can_run) {
            world.set_timer(at, Task::BackoffOver);
        }
    }

    fn assume(&mut self, pod: PodId, Choice { node, ties }: Choice, world: &mut World) {
        self.placer.nominate(pod, None);
        self.placer.seat(pod, node, &world.cluster);
        world.cluster.pin_volumes(pod, node);
        world.announce(Event::Pod(pod, PodEvent::Assigned { node, ties }));
        match self.budget.request(world.now()) {
            now if now == world.now() => world.bind_pod(pod, node),
            later => {
                self.assumed.entry(node).push(pod);
                if self.bindings.is_empty() {
                    world.at(later, Task::Bind);
                }
                self.bindings.push_back(Binding {
                    at: later,
                    pod: world.cluster.reference(pod),
                    node,
                    cause: world.cause,
                });
            }
        }
    }

    fn bind_next(&mut self, world: &mut World) {
        let Some(Binding {
            pod, node, cause, ..
        }) = self.bindings.pop_front()
        else {
            return;
        };
        self.bindings
            .front()
            .into_iter()
            .for_each(|next| world.at(next.at, Task::Bind));
        if let Some(pod) = world
            .cluster
            .find(pod)
            .filter(|pod| world.cluster.pods[*pod].is_pending())
        {
            world.cause = cause;
            self.unassume(pod, node);
            world.bind_pod(pod, node);
        }
    }

    /// Parks the cohort. Tells when the pod's status is written, if there is news to write.
    fn fail(&mut self, pod: PodId, mut cohort: Cohort, world: &mut World) -> Option<Time> {
        let rejected = self.placer.rejected(&world.cluster);
        let is_first = !world.cluster.pods[pod].unschedulable;
        self.unreported = (is_first && self.gives_reasons)
            .then(|| Box::new(self.placer.summarise(&rejected, &world.cluster)));
        world.emit_pod(pod, PodEvent::AttemptFailed);
        let preempted =
            self.placer.profile().needs.may_preempt && self.preempt(pod, &rejected, world);
        cohort.alone =
            !self.placer.nominations.is_empty() && self.placer.nominations.contains_key(&pod);
        if cohort.alone {
            cohort.tail().into_iter().for_each(|tail| {
                self.queue.push(
                    Cohort {
                        alone: false,
                        ..tail
                    },
                    world.now(),
                )
            });
        }
        let (cluster, profile, row) = (
            &world.cluster,
            self.placer.profile(),
            &world.cluster.pods[pod],
        );
        let is_held = cluster.target_of(pod).is_some() || cluster.uses_volumes(pod);
        let triggers = hints::triggers(
            profile,
            rejected.reasons(),
            world.scenario.control_plane.version.has_queueing_hints(),
        );
        self.queue.park(
            cohort,
            (profile.class, is_held.then_some((row.workload, row.slot))),
            rejected.reasons(),
            &triggers,
            world.now(),
        );
        (is_first || preempted).then(|| self.budget.request(world.now()))
    }

    fn report(&mut self, pod: PodId, world: &mut World) {
        let row = &mut world.cluster.pods[pod];
        if row.is_pending() && !std::mem::replace(&mut row.unschedulable, true) {
            world.emit_pod(pod, PodEvent::Unschedulable(self.unreported.take()));
        }
    }

    fn preempt(&mut self, pod: PodId, rejected: &Rejected, world: &mut World) -> bool {
        if Preemptor::awaits_victims(&self.placer, &self.assumed, &world.cluster) {
            return false;
        }
        let Some((node, victims)) =
            self.preemptor
                .search(&self.placer, rejected, &self.assumed, &world.cluster)
        else {
            self.placer.nominate(pod, None);
            return false;
        };
        let priority = self.placer.footprint(pod, &world.cluster).priority;
        for other in self.placer.nominees.get(&node).cloned().unwrap_or_default() {
            if self.placer.footprint(other, &world.cluster).priority < priority {
                self.placer.nominate(other, None);
            }
        }
        self.placer.nominate(pod, Some(node));
        world.announce(Event::Pod(
            pod,
            PodEvent::Preempts {
                node,
                victims: victims.as_slice().into(),
            },
        ));
        for victim in victims {
            self.placer.seats[victim].preempted = true;
            world.at(
                self.budget.request(world.now()),
                Task::MarkVictim(world.cluster.reference(victim)),
            );
        }
        true
    }
}
