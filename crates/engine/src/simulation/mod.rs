//! The loop: take the next task, let its owner do it, and show everyone what changed.

mod blueprint;
mod components;
mod guard;
mod observer;
mod read_ahead;
mod settle;
mod survey;

use evictsim_model::{Fault, Note, Scenario, Span, Time};

pub use self::blueprint::Blueprint;
use self::components::{Components, Stage};
use self::guard::Guard;
pub use self::observer::Observer;
use self::observer::WarmingUp;
use self::read_ahead::{look_down_the_agenda, look_down_the_batch, show_outlook};
use self::settle::{Setup, Terminating};
pub use self::survey::Survey;
use crate::component::Adviser;
use crate::kernel::agenda::Agenda;
use crate::kernel::journal::EventId;
use crate::kernel::rewind::rewind;
use crate::placement::WhatIf;
use crate::state::{
    Client, Cluster, Diagnosis, Event, Journal, Lasts, Machines, NodeId, Place, PodEvent, PodId,
    Record,
};

/// A run that plays on is stopped after a day, and for each node the time that it takes to taint
/// one at the default secondary rate.
const PLAY_ON_FOR: Span = Span::secs(86_400);
const PLAY_ON_FOR_EACH_NODE: Span = Span::secs(100);

/// How often the loop looks at what is coming on the agenda. It bears on speed alone.
const STEPS_BETWEEN_LOOKS: u64 = 16;

/// A run of one scenario on one seed. Take a [`Fork`] of it to try several things from the same time zero.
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
        Simulation::after(Setup::new(scenario, seed, Terminating::HaveFinished))
    }

    /// The same, and quicker where a scenario is run on many seeds.
    pub fn from_blueprint(blueprint: &Blueprint<'s>, seed: u64) -> Simulation<'s> {
        Simulation::after(blueprint.setup(seed))
    }

    /// As `new`, with no streak and no plateau. The tests hold `new` to this.
    pub fn settled_pod_by_pod(scenario: &'s Scenario, seed: u64) -> Simulation<'s> {
        let mut setup = Setup::new(scenario, seed, Terminating::HaveFinished);
        setup.places_in_streaks = false;
        setup.placer.forgo_plateau();
        Simulation::after(setup)
    }

    fn after(mut setup: Setup<'s>) -> Simulation<'s> {
        let scenario = setup.cluster.scenario;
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

    fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [stage, components], whole: [guard]);
    }

    pub fn cluster(&self) -> &Cluster<'s> {
        &self.stage.cluster
    }

    /// Frees all the rest.
    pub fn into_cluster(self) -> Cluster<'s> {
        self.stage.cluster
    }

    /// Works out now what is otherwise left until it is needed, so that each fork need not.
    pub fn prepare_for_forks(&mut self) {
        self.stage.placer.catch_up(&self.stage.cluster);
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
            self.stage.journal.keeps_details = observer.wants_details();
            self.advance_to(Time::ZERO - Span::INSTANT, &mut WarmingUp(observer))?;
            self.stage.journal.move_clock_to(Time::ZERO);
        }
        self.begin(observer);
        self.run_until(end, observer)?;
        observer.deadline(end, self.cluster());
        let mut ending = Ending {
            at: end,
            settled: true,
        };
        if scenario.plays_on() {
            let last_outage = self.components.failures.last_end();
            let last_undoing = self.components.timeline.last_undoing();
            ending = self.play_on(end.max(last_outage).max(last_undoing), observer)?;
        }
        // The room that a large outage took is better used for its results.
        self.stage.agenda.shrink_to_fit();
        self.stage.journal.shrink_to_fit();
        Ok(ending)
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
        self.stage.journal.keeps_details = observer.wants_details();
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

    fn advance_to(&mut self, limit: Time, observer: &mut dyn Observer) -> Result<(), Note> {
        let mut batch = Vec::new();
        loop {
            while self.stage.journal.has_unseen() {
                show_outlook(&mut self.stage, &self.components, observer);
                self.stage.journal.take_unseen(&mut batch);
                if self.show_batch(&batch, observer) {
                    // Dropping each would be a call that does nothing.
                    std::mem::forget(batch.drain(..));
                } else {
                    batch.clear();
                }
            }
            let stage = &mut self.stage;
            stage.cluster.recycle_nodes();
            if let Some(note) = stage.journal.refusal() {
                return Err(note.clone());
            }
            let Some((slot, task)) = stage.agenda.next(limit) else {
                return Ok(());
            };
            stage.journal.move_clock_to(slot.at);
            let (events, cluster) = (stage.journal.logged(), &stage.cluster);
            (self.guard.step(slot.at, events, cluster)).map_err(|note| *note)?;
            if self.guard.steps().is_multiple_of(STEPS_BETWEEN_LOOKS) {
                look_down_the_agenda(stage);
            }
            self.components.run(task, slot.cause, stage);
        }
    }

    /// Tells whether all its events were of the common kinds.
    #[inline(always)]
    fn show_batch(&mut self, batch: &[Record], observer: &mut dyn Observer) -> bool {
        let mut are_all_common = true;
        for (place, record) in batch.iter().enumerate() {
            if let Event::Containers { .. } = record.event {
                look_down_the_batch(batch, place, &mut self.stage, &self.components, observer);
            }
            observer.observe(record, &self.stage.cluster);
            if !self.show_if_common(record) {
                self.show_rare(record);
                are_all_common = false;
            }
        }
        are_all_common
    }

    /// Tells whether an event is of one of the few kinds that nearly all are, and if so shows it to
    /// the components. After that, a removed pod's row is free.
    ///
    /// Each of those is made anew for each component, so that its arm is compiled with no trace of
    /// the components that do not care. They own nothing, and so need no dropping.
    #[inline(always)]
    fn show_if_common(&mut self, record: &Record) -> bool {
        use PodEvent::{Assigned, Bound, Created, Deleting, Ready, Removed, Timer};
        let id = record.id;
        match record.event {
            // These are only for observers.
            Event::Containers { pod, running } => owns_nothing((pod, running)),
            Event::Pod(_, Timer(decision)) => owns_nothing(decision),
            Event::Pod(_, Assigned { node, ties }) => owns_nothing((node, ties)),
            Event::Pod(pod, Created { replaces }) => self.show(pod, || Created { replaces }, id),
            Event::Pod(pod, Bound) => self.show(pod, || Bound, id),
            Event::Pod(pod, Ready(is_ready)) => self.show(pod, || Ready(is_ready), id),
            Event::Pod(pod, Deleting(reason)) => self.show(pod, || Deleting(reason), id),
            Event::Pod(pod, Removed) => {
                self.show(pod, || Removed, id);
                self.stage.cluster.recycle_pod(pod);
            }
            _ => return false,
        }
        true
    }

    #[inline(always)]
    fn show(&mut self, pod: PodId, event: impl Fn() -> PodEvent, cause: EventId) {
        self.components
            .react_to_pod(pod, event, cause, &mut self.stage);
    }

    #[inline(never)]
    fn show_rare(&mut self, record: &Record) {
        // An order only passes a wish on, so what comes of it has the order's own cause.
        let is_order = matches!(record.event, Event::Order(_));
        let cause = if is_order { record.cause } else { record.id };
        self.components.react(&record.event, cause, &mut self.stage);
    }
}

/// Has the compiler refuse a field that would need dropping.
#[inline(always)]
fn owns_nothing(_fields: impl Copy) {}

/// A copy of a simulation that can be put back as its origin is. Of its large tables, only the rows
/// that were written are copied again.
pub struct Fork<'o, 's> {
    origin: &'o Simulation<'s>,
    copy: Option<Simulation<'s>>,
}

impl<'o, 's> Fork<'o, 's> {
    pub fn of(origin: &'o Simulation<'s>) -> Fork<'o, 's> {
        Fork { origin, copy: None }
    }

    /// Whatever was done to it before is undone.
    pub fn fresh(&mut self) -> &mut Simulation<'s> {
        if let Some(copy) = &mut self.copy {
            copy.rewind_to(self.origin);
        }
        self.copy.get_or_insert_with(|| self.origin.clone())
    }
}
