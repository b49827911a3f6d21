//! The one shape that every part of the model has, and what it is handed.
//!
//! A [`Component`] keeps its state to itself, schedules only its own tasks, and calls no other
//! component. It learns of the rest from events, and acts through its [`Context`].
//!
//! A controller is handed a [`Control`], with which it can read the API and use its verbs:
//!
//! ```
//! # use evictsim_engine::{NodeId, component::Control};
//! fn cordon_if_unready(node: NodeId, cx: &mut Control<()>) {
//!     if !cx.api.node(node).is_ready() {
//!         cx.api.set_cordon(node, true);
//!     }
//! }
//! ```
//!
//! It cannot write past the verbs:
//!
//! ```compile_fail,E0594
//! # use evictsim_engine::{NodeId, component::Control};
//! fn cordon(node: NodeId, cx: &mut Control<()>) {
//!     cx.api.node(node).cordoned = true;
//! }
//! ```
//!
//! It has none of a provider's verbs, and cannot change the scheduler's picture of the cluster:
//!
//! ```compile_fail,E0599
//! # use evictsim_engine::component::Control;
//! fn stop_assigning(cx: &mut Control<()>) {
//!     cx.pools().set_auto_assignment(0, false);
//! }
//! ```
//!
//! ```compile_fail,E0599
//! # use evictsim_engine::component::Control;
//! fn rewind(cx: &mut Control<()>) {
//!     cx.placer.scan_from_first_node();
//! }
//! ```
//!
//! Nor can it ask whether a machine is really up:
//!
//! ```compile_fail,E0599
//! # use evictsim_engine::{NodeId, component::Control};
//! fn is_down(node: NodeId, cx: &mut Control<()>) -> bool {
//!     cx.is_down(node)
//! }
//! ```
//!
//! That takes a [`World`], which only the kubelets and what lies outside the cluster are handed:
//!
//! ```
//! # use evictsim_engine::{NodeId, component::World};
//! fn is_down(node: NodeId, cx: &mut World<()>) -> bool {
//!     cx.is_down(node)
//! }
//! ```

use evictsim_model::{Scenario, Span, Time};

use crate::kernel::agenda::OwnAgenda;
use crate::kernel::journal::EventId;
use crate::placement::{Placer, WhatIf};
use crate::state::{
    Api, Change, Client, Cluster, Diagnosis, Event, Journal, Machines, NodeId, Outlook, Physical,
    PodId, Pools, Upcoming,
};

pub trait Component: Clone {
    /// [`ApiOnly`] for a controller, and otherwise [`Everything`].
    type Sight: Sight;
    /// What it can put on the agenda, to be handed back by `run`.
    type Task;

    /// While none such minds pods, the loop passes over them all at once. So one that says
    /// wrongly that it does not mind misses events.
    const SELDOM_MINDS_PODS: bool = false;

    /// Looks at the cluster as it stands, and schedules whatever is due.
    fn start(cx: &mut Context<Self::Sight, Self::Task>) -> Self;

    /// One that the scenario does not have is shown no event, and so costs next to nothing.
    #[inline(always)]
    fn is_absent(&self) -> bool {
        false
    }

    /// Whether an event of a pod could matter to it, as things stand. It is asked only of one that
    /// [seldom minds](Component::SELDOM_MINDS_PODS), after its own tasks and after other events.
    #[inline(always)]
    fn minds_pods(&self) -> bool {
        !self.is_absent()
    }

    /// Is shown each event, once the step that made it is over. Three are for observers alone:
    /// `Event::Containers`, `PodEvent::Timer` and `PodEvent::Assigned`.
    fn react(
        &mut self,
        event: <Self::Sight as Sight>::Event<'_>,
        cx: &mut Context<Self::Sight, Self::Task>,
    );

    fn run(&mut self, task: Self::Task, cx: &mut Context<Self::Sight, Self::Task>);

    /// Becomes as `origin` is. One that has a row for each pod or node rewinds its tables instead,
    /// so that an audit does not copy them for each loss.
    fn rewind_to(&mut self, origin: &Self) {
        self.clone_from(origin);
    }

    /// What a task will do, if very many such can be waiting. It bears on speed alone.
    #[inline(always)]
    fn upcoming(_task: Self::Task) -> Option<Upcoming> {
        None
    }

    /// Has its own rows fetched for what is soon to happen. It bears on speed alone.
    #[inline(always)]
    fn read_ahead(&self, _outlook: &Outlook) {}
}

/// How much of the cluster a component is let see.
pub trait Sight {
    type Event<'e>;
    type Placer;

    /// What such a component is shown of an event, if anything.
    fn of(event: &Event) -> Option<Self::Event<'_>>;

    fn placer(adviser: &mut Adviser) -> &mut Self::Placer;
}

/// What the control plane believes, and nothing else.
pub enum ApiOnly {}

impl Sight for ApiOnly {
    type Event<'e> = Change<'e>;
    type Placer = Adviser;

    #[inline(always)]
    fn of(event: &Event) -> Option<Change<'_>> {
        event.as_change()
    }

    fn placer(adviser: &mut Adviser) -> &mut Adviser {
        adviser
    }
}

/// The same, with the right to change the scheduler's picture of the cluster.
pub enum AsScheduler {}

impl Sight for AsScheduler {
    type Event<'e> = Change<'e>;
    type Placer = Placer;

    #[inline(always)]
    fn of(event: &Event) -> Option<Change<'_>> {
        event.as_change()
    }

    fn placer(adviser: &mut Adviser) -> &mut Placer {
        &mut adviser.0
    }
}

/// What really is, too.
pub enum Everything {}

impl Sight for Everything {
    type Event<'e> = &'e Event;
    type Placer = Adviser;

    #[inline(always)]
    fn of(event: &Event) -> Option<&Event> {
        Some(event)
    }

    fn placer(adviser: &mut Adviser) -> &mut Adviser {
        adviser
    }
}

/// The scheduler's picture of the cluster, for those who may only ask.
#[derive(Clone)]
pub struct Adviser(Placer);

impl Adviser {
    pub(crate) fn new(placer: Placer) -> Adviser {
        Adviser(placer)
    }

    pub(crate) fn rewind_to(&mut self, origin: &Adviser) {
        self.0.rewind_to(&origin.0);
    }

    pub(crate) fn catch_up(&mut self, api: &Api) {
        self.0.cache.catch_up(api);
    }

    pub(crate) fn read_ahead(&self, api: &Api) {
        self.0.cache.read_ahead(api);
    }

    pub fn what_if<'a, 's>(&'a mut self, api: &'a Api<'s>) -> WhatIf<'a, 's> {
        self.0.what_if(api)
    }

    /// Why a pod has no node, as the cluster stands.
    pub fn diagnose(&mut self, pod: PodId, api: &Api) -> Diagnosis {
        self.0.diagnose(pod, api)
    }

    /// The node that the scheduler has chosen for a pod, or is clearing for it.
    pub fn intended_node(&self, pod: PodId) -> Option<NodeId> {
        let cache = &self.0.cache;
        cache.node_of(pod).or(cache.nominated_node(pod))
    }
}

pub type Control<'a, 's, Task> = Context<'a, 's, ApiOnly, Task>;
pub type Scheduling<'a, 's, Task> = Context<'a, 's, AsScheduler, Task>;
pub type World<'a, 's, Task> = Context<'a, 's, Everything, Task>;

/// All that a component can reach.
///
/// A context acts for one cause, which its events and tasks carry. To act for another, take a
/// second context from it with [`Context::because`]; the first is as it was when that one is done.
pub struct Context<'a, 's, S: Sight, Task> {
    pub api: Client<'a, 's>,
    /// The scheduler keeps it up to date. Anyone may ask it "what if".
    pub placer: &'a mut S::Placer,
    physical: &'a mut Physical,
    agenda: &'a mut dyn OwnAgenda<Task>,
}

impl<'a, 's, S: Sight, Task> Context<'a, 's, S, Task> {
    #[inline(always)]
    pub(crate) fn new(
        cluster: &'a mut Cluster<'s>,
        journal: &'a mut Journal,
        adviser: &'a mut Adviser,
        agenda: &'a mut dyn OwnAgenda<Task>,
        cause: EventId,
    ) -> Self {
        let (api, physical) = cluster.open(journal, cause);
        Context {
            api,
            placer: S::placer(adviser),
            physical,
            agenda,
        }
    }

    /// A reborrow, which bears on speed alone. A context that is passed to a call has to be laid out
    /// in memory first. Passing this instead leaves that cost to the branch that makes the call.
    #[inline(always)]
    pub(crate) fn for_call(&mut self) -> Context<'_, 's, S, Task> {
        self.because(self.cause())
    }

    #[inline(always)]
    pub fn because(&mut self, cause: EventId) -> Context<'_, 's, S, Task> {
        Context {
            api: self.api.because(cause),
            placer: self.placer,
            physical: self.physical,
            agenda: self.agenda,
        }
    }

    #[inline(always)]
    pub fn cause(&self) -> EventId {
        self.api.cause()
    }

    #[inline(always)]
    pub fn now(&self) -> Time {
        self.api.now()
    }

    #[inline]
    pub fn scenario(&self) -> &'s Scenario {
        self.api.scenario
    }

    /// Schedules a task, which can then be neither moved nor cancelled.
    #[inline(always)]
    pub fn at(&mut self, at: Time, task: Task) {
        self.agenda.schedule(at, task, self.api.cause());
    }

    #[inline(always)]
    pub fn after(&mut self, wait: Span, task: Task) {
        self.at(self.now() + wait, task);
    }

    /// At this moment, after whatever is already due at it.
    #[inline(always)]
    pub fn soon(&mut self, task: Task) {
        self.at(self.now(), task);
    }

    /// Starts a timer, or moves it if it is running.
    pub fn set_timer(&mut self, at: Time, task: Task) {
        self.agenda.set_timer(at, task, self.api.cause());
    }

    /// Starts a timer, unless it is already due as soon or sooner.
    pub fn hasten_timer(&mut self, at: Time, task: Task) {
        self.agenda.hasten_timer(at, task, self.api.cause());
    }

    pub fn cancel_timer(&mut self, task: Task) {
        self.agenda.cancel_timer(task);
    }

    /// When a timer is due, if it is running.
    pub fn timer(&self, task: Task) -> Option<Time> {
        self.agenda.timer(task)
    }

    /// Drops all of this component's tasks and timers.
    pub fn cancel_all(&mut self) {
        self.agenda.cancel_all();
    }
}

impl<'s, Task> World<'_, 's, Task> {
    #[inline]
    pub fn physical(&self) -> &Physical {
        self.physical
    }

    /// Whether a node is in the cluster, and its machine out of service.
    pub fn is_down(&self, node: NodeId) -> bool {
        self.physical.is_down(self.api.node(node))
    }

    #[inline]
    pub fn machines(&mut self) -> Machines<'_, 's> {
        let cause = self.api.cause();
        Machines::new(self.physical, self.api.because(cause))
    }

    pub fn pools(&mut self) -> Pools<'_, 's> {
        self.machines().into_pools()
    }
}
