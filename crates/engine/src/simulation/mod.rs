//! The loop: take the next task, let its owner do it, and show everyone what changed.

mod components;
mod guard;
mod observer;
mod settle;
mod survey;

use evictsim_model::{Fault, Note, Scenario, Span, Time};

use self::components::{Components, Stage};
use self::guard::Guard;
pub use self::observer::Observer;
use self::observer::WarmingUp;
use self::settle::{Setup, Terminating};
pub use self::survey::Survey;
use crate::component::Adviser;
use crate::kernel::agenda::Agenda;
use crate::kernel::journal::EventId;
use crate::placement::WhatIf;
use crate::state::{
    Client, Cluster, Diagnosis, Event, Journal, Lasts, Machines, NodeId, Place, PodEvent, PodId,
    Record,
};

/// A run that plays on is stopped after a day, and for each node the time that it takes to taint
/// one at the default secondary rate.
const PLAY_ON_FOR: Span = Span::secs(86_400);
const PLAY_ON_FOR_EACH_NODE: Span = Span::secs(100);

/// A run of one scenario on one seed. Clone it to try several things from the same time zero.
#[derive(Clone)]
pub struct Simulation<'s> {
    stage: Stage<'s>,
    components: Components,
    guard: Guard,
}

/// How a run ended.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub at: Time,
    /// False if the run played on past its duration, and was still changing when it was stopped.
    pub settled: bool,
}

impl<'s> Simulation<'s> {
    /// Settles time zero, or the start of the warm-up if there is one.
    pub fn new(scenario: &'s Scenario, seed: u64) -> Simulation<'s> {
        let mut setup = Setup::new(scenario, seed, Terminating::HaveFinished);
        setup.complete_workloads();
        let mut stage = Stage {
            cluster: setup.cluster,
            placer: Adviser::new(setup.placer),
            journal: Journal::starting_at(scenario.start()),
            agenda: Agenda::starting_at(scenario.start()),
        };
        Simulation {
            components: Components::start(&mut stage),
            stage,
            guard: Guard::default(),
        }
    }

    pub fn cluster(&self) -> &Cluster<'s> {
        &self.stage.cluster
    }

    /// Why a pod has no node, as the cluster stands.
    pub fn diagnose(&mut self, pod: PodId) -> Diagnosis {
        self.stage.placer.diagnose(pod, &self.stage.cluster)
    }

    /// For asking whether pods would fit on other nodes than there are.
    pub fn what_if(&mut self) -> WhatIf<'_, 's> {
        self.stage.placer.what_if(&self.stage.cluster)
    }

    /// For changing the cluster from outside. What is done is seen when the run goes on.
    pub fn client(&mut self) -> Client<'_, 's> {
        let stage = &mut self.stage;
        let (client, _) = stage.cluster.open(&mut stage.journal, EventId::NONE);
        client
    }

    /// Runs for the scenario's duration. If it has failures, the outages that are still open then
    /// are played out.
    pub fn run(&mut self, observer: &mut impl Observer) -> Result<Ending, Note> {
        let scenario = self.cluster().scenario;
        let end = scenario.end();
        if scenario.warm_up > Span::ZERO {
            self.advance_to(Time::ZERO - Span::INSTANT, &mut WarmingUp(observer))?;
            self.stage.journal.move_clock_to(Time::ZERO);
        }
        self.begin(observer);
        self.run_until(end, observer)?;
        observer.deadline(end, self.cluster());
        if !scenario.plays_on() {
            let settled = true;
            return Ok(Ending { at: end, settled });
        }
        let last_outage = self.components.failures.last_end();
        let last_undoing = self.components.timeline.last_undoing();
        self.play_on(end.max(last_outage).max(last_undoing), observer)
    }

    /// Crashes some nodes at zero, for good, and runs until nothing more happens. If they are all
    /// of a `place`, no other machine starts there.
    pub fn run_losing(
        &mut self,
        nodes: &[NodeId],
        place: Option<Place>,
        observer: &mut impl Observer,
    ) -> Result<Ending, Note> {
        self.begin(observer);
        let stage = &mut self.stage;
        let (client, physical) = stage.cluster.open(&mut stage.journal, EventId::NONE);
        let mut machines = Machines::new(physical, client);
        let fault = machines.new_fault_id(Lasts::UntilCured);
        if let Some(place) = place {
            machines.take_down(place, fault);
        }
        for node in nodes {
            machines.begin_fault(*node, fault, Fault::Crash);
        }
        self.play_on(Time::ZERO, observer)
    }

    /// Shows an observer time zero. Only for a run that is taken in stretches.
    pub fn begin(&mut self, observer: &mut impl Observer) {
        self.components
            .scheduler
            .give_reasons(observer.wants_reasons());
        observer.start(self.cluster());
    }

    /// Runs one stretch, and leaves the clock at its end.
    pub fn run_until(&mut self, end: Time, observer: &mut impl Observer) -> Result<(), Note> {
        self.advance_to(end, observer)?;
        self.stage.journal.move_clock_to(end);
        Ok(())
    }

    fn play_on(&mut self, last_outage: Time, observer: &mut impl Observer) -> Result<Ending, Note> {
        let nodes = self.cluster().node_rows() as i64;
        let cap = last_outage + PLAY_ON_FOR + PLAY_ON_FOR_EACH_NODE * nodes;
        self.advance_to(cap, observer)?;
        Ok(Ending {
            at: self.stage.journal.now(),
            settled: self.stage.agenda.is_empty(),
        })
    }

    fn advance_to(&mut self, limit: Time, observer: &mut impl Observer) -> Result<(), Note> {
        loop {
            while let Some(record) = self.stage.journal.take_unseen() {
                observer.observe(&record, &self.stage.cluster);
                self.publish(&record);
            }
            self.stage.cluster.recycle_nodes();
            if let Some(note) = self.stage.journal.refusal() {
                return Err(note.clone());
            }
            let Some((slot, task)) = self.stage.agenda.next(limit) else {
                return Ok(());
            };
            let stage = &mut self.stage;
            stage.journal.move_clock_to(slot.at);
            self.guard
                .step(slot.at, stage.journal.logged(), &stage.cluster)?;
            self.components.run(task, slot.cause, stage);
        }
    }

    /// Shows an event to the components.
    fn publish(&mut self, record: &Record) {
        let Simulation {
            components, stage, ..
        } = self;
        let event = &record.event;
        match *event {
            // These are a third of all events, and are only for observers.
            Event::Containers { .. }
            | Event::Pod(_, PodEvent::Timer(_) | PodEvent::Assigned { .. }) => {}
            // Most of the rest are of pods. In an arm of their own, they are compiled with no
            // trace of the components that do not care.
            Event::Pod(pod, ref change) => {
                components.react(event, record.id, stage);
                if matches!(change, PodEvent::Removed) {
                    stage.cluster.recycle_pod(pod);
                }
            }
            // An order only passes a wish on, so what comes of it has the order's own cause.
            Event::Order(_) => react_to_rare(components, event, record.cause, stage),
            _ => react_to_rare(components, event, record.id, stage),
        }
    }
}

#[inline(never)]
fn react_to_rare(components: &mut Components, event: &Event, cause: EventId, stage: &mut Stage) {
    components.react(event, cause, stage);
}
