//! The loop: take the next task, let its owner do it, and show everyone what changed.

use evictsim_model::{Fault, Note, Scenario, Span, Time, limits, words::grouped};

use crate::cluster::Cluster;
use crate::drain::Drains;
use crate::event::{Event, Observer, PodEvent, Record};
use crate::faults::failures::Failures;
use crate::faults::reclaim;
use crate::faults::timeline::Timeline;
use crate::ids::{EventId, NodeId, PodId, WorkloadId};
use crate::kubelet::Kubelets;
use crate::manager::Manager;
use crate::scheduler::{Diagnosis, NodeFit, Scheduler};
use crate::settle;
use crate::supply::Supply;
use crate::task::Task;
use crate::template_index::TemplateIndex;
use crate::volumes::Volumes;
use crate::workloads::daemon_set::DaemonTargets;
use crate::world::World;

/// A run of one scenario on one seed. Clone it to try several things from the same time zero.
#[derive(Clone)]
pub struct Simulation<'s> {
    world: World<'s>,
    timeline: Timeline,
    failures: Failures,
    volumes: Volumes,
    kubelets: Kubelets,
    daemon_targets: DaemonTargets,
    manager: Manager,
    scheduler: Scheduler,
    drains: Drains,
    supply: Supply,
    steps: u64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub at: Time,
    /// False if the run played on past its duration and was still changing when it reached the cap on that.
    pub settled: bool,
}

impl<'s> Simulation<'s> {
    /// Settles time zero.
    pub fn new(scenario: &'s Scenario, seed: u64) -> Simulation<'s> {
        let index = TemplateIndex::new(scenario);
        let mut world = World::new(scenario, &index, seed);
        let mut supply = settle::nodes(&mut world);
        let unbound = settle::existing_pods(false, &mut world);
        let mut scheduler = Scheduler::new(&world, &index);
        drop(index);
        let pending = settle::missing_pods(unbound, &mut scheduler, &mut world);
        world.journal.clear();
        world.cause = EventId::default();
        scheduler.start(&pending, &mut world);
        supply.start(&mut world);
        Simulation {
            daemon_targets: DaemonTargets::start(&mut world),
            volumes: Volumes::start(&mut world),
            kubelets: Kubelets::start(&mut world),
            manager: Manager::running(&mut world),
            timeline: Timeline::start(&mut world),
            failures: Failures::start(&mut world),
            drains: Drains::default(),
            scheduler,
            supply,
            world,
            steps: 0,
        }
    }

    pub fn cluster(&self) -> &Cluster<'s> {
        &self.world.cluster
    }

    /// Why a pod has no node, as the cluster stands.
    pub fn diagnose(&mut self, pod: PodId) -> Diagnosis {
        self.scheduler.diagnose(pod, &self.world.cluster)
    }

    /// Runs for the scenario's duration. If it has failures, the outages that are still open then are played out.
    pub fn run(&mut self, observer: &mut impl Observer) -> Result<Ending, Note> {
        let end = self.world.scenario.end();
        self.begin(observer);
        self.advance_to(end, observer)?;
        self.world.agenda.skip_to(end);
        observer.deadline(end, &self.world.cluster);
        match self.world.scenario.plays_on() {
            false => Ok(Ending {
                at: end,
                settled: true,
            }),
            true => self.settle_after(
                end.max(self.failures.all_over).max(self.timeline.all_over),
                observer,
            ),
        }
    }

    /// Crashes some nodes at zero, for good, and runs until nothing more happens.
    pub fn run_losing(
        &mut self,
        nodes: &[NodeId],
        observer: &mut impl Observer,
    ) -> Result<Ending, Note> {
        self.begin(observer);
        let fault = self.world.new_fault_id();
        nodes
            .iter()
            .for_each(|node| self.world.begin_fault(*node, fault, Fault::Crash));
        self.settle_after(Time::ZERO, observer)
    }

    fn begin(&mut self, observer: &mut impl Observer) {
        self.scheduler.gives_reasons = observer.wants_reasons();
        observer.start(&self.world.cluster);
    }

    /// The cap is a day, and for each node the time that it takes at the default secondary rate.
    fn settle_after(
        &mut self,
        last_outage: Time,
        observer: &mut impl Observer,
    ) -> Result<Ending, Note> {
        let cap = last_outage
            + Span::secs(86_400)
            + Span::secs(100) * self.world.cluster.nodes.len() as i64;
        self.advance_to(cap, observer)?;
        Ok(Ending {
            at: self.world.now(),
            settled: self.world.agenda.is_empty(),
        })
    }

    fn advance_to(&mut self, limit: Time, observer: &mut impl Observer) -> Result<(), Note> {
        let mut instant = (self.world.now(), self.steps);
        loop {
            self.publish(observer);
            if let Some(note) = self.world.refusal.take() {
                return Err(note);
            }
            let Some((slot, task)) = self.world.agenda.next(limit) else {
                return Ok(());
            };
            self.steps += 1;
            if slot.at != instant.0 {
                instant = (slot.at, self.steps);
            }
            if self.steps.is_multiple_of(1024) {
                self.check_limits(self.steps - instant.1)?;
            }
            self.world.cause = slot.cause;
            self.perform(task);
        }
    }

    fn check_limits(&self, steps_at_this_instant: u64) -> Result<(), Note> {
        let (cluster, now) = (&self.world.cluster, self.world.now());
        let (pods, nodes) = (cluster.pods.len() as u64, cluster.nodes.len() as u64);
        let past = |limit: u64, what: &str| {
            Note::error(format!(
                "at {now} the run passed the limit of {} {what}",
                grouped(limit)
            ))
        };
        if steps_at_this_instant > limits::STEPS_AT_ONE_INSTANT + 50 * (pods + nodes) {
            let help = "something undoes itself with no time between; give start-up, failures and repairs a length above zero";
            Err(
                Note::error(format!("the run spins at {now}, and time does not move on"))
                    .help(help),
            )
        } else if self.steps.max(self.world.events() as u64) > limits::EVENTS {
            Err(past(limits::EVENTS, "events").help("shorten the duration, or make failures rarer"))
        } else if pods > 2 * limits::PODS {
            Err(past(2 * limits::PODS, "pods, terminating ones included")
                .help("shorten the duration, or lower the replicas"))
        } else if nodes > 10 * limits::NODES {
            Err(past(10 * limits::NODES, "nodes, replaced ones included")
                .help("shorten the duration, or replace nodes less often"))
        } else {
            Ok(())
        }
    }

    #[inline]
    fn perform(&mut self, task: Task) {
        let world = &mut self.world;
        match task {
            Task::Timeline(task) => self.timeline.run(task, world),
            Task::Failures(task) => self.failures.run(task, world),
            Task::Reclaim(task) => reclaim::run(task, world),
            Task::Kubelet(task) => self.kubelets.run(task, world),
            Task::Volumes(task) => self.volumes.run(task, world),
            Task::Scheduler(task) => self.scheduler.run(task, world),
            Task::Drain(task) => self.drains.run(task, world),
            Task::Supply(task) => self.supply.run(task, &self.scheduler, world),
            Task::Manager(_)
            | Task::NodeLifecycle(_)
            | Task::TaintEviction(_)
            | Task::PodGc(_)
            | Task::Workloads(_) => self.manager.run(task, world),
        }
    }

    #[inline]
    fn publish(&mut self, observer: &mut impl Observer) {
        while let Some(record) = self.world.journal.pop_front() {
            observer.observe(&record, &self.world.cluster);
            match record.event {
                // A third of all events, and no component can see or cares about these.
                Event::Pod(
                    _,
                    PodEvent::Running(_) | PodEvent::Timer(_) | PodEvent::Assigned { .. },
                ) => {}
                _ => self.react(&record),
            }
        }
    }

    /// Volumes come before kubelets, which must not start a pod that has to wait for one.
    fn react(&mut self, record: &Record) {
        let (world, event) = (&mut self.world, &record.event);
        world.cause = record.id;
        self.volumes.react(event, world);
        self.kubelets.react(event, world);
        self.daemon_targets.react(event, world);
        self.scheduler.react(event, world);
        self.manager.react(event, world);
        self.drains.react(event, world);
        self.supply.react(event, world);
        self.failures.react(event, world);
        if let Event::Pod(pod, PodEvent::Removed) = event {
            world.recycle_pod(*pod);
        }
    }
}

/// The cluster just as the scenario gives it, for asking where a pod could go. No controller has run.
pub struct Survey<'s> {
    world: World<'s>,
    scheduler: Scheduler,
}

impl<'s> Survey<'s> {
    pub fn new(scenario: &'s Scenario) -> Survey<'s> {
        let index = TemplateIndex::new(scenario);
        let mut world = World::new(scenario, &index, scenario.seed);
        settle::nodes(&mut world);
        settle::existing_pods(true, &mut world);
        Survey {
            scheduler: Scheduler::new(&world, &index),
            world,
        }
    }

    pub fn cluster(&self) -> &Cluster<'s> {
        &self.world.cluster
    }

    /// How every node stands for one more pod of a workload.
    pub fn fit(&mut self, workload: WorkloadId) -> Vec<NodeFit> {
        let slot = self.world.cluster.workloads[workload].slots.len() as u32;
        let pod = self
            .world
            .insert_pod(workload, slot, self.world.template_for(workload, slot));
        self.scheduler.survey(pod, &self.world.cluster)
    }
}
