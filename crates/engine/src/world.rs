//! What every controller is handed: the cluster, the clock, chance, and the journal of what changed.

use std::collections::VecDeque;

use evictsim_model::{Name, Note, Scenario, Span, Time};
use rand::seq::SliceRandom;
use rustc_hash::FxHashMap;

use crate::agenda::Agenda;
use crate::chance::{Chance, Purpose, Stream};
use crate::cluster::Cluster;
use crate::event::{Event, NodeEvent, PodEvent, Record};
use crate::ids::{EventId, FaultId, Id, NodeId, PodId};
use crate::task::Task;
use crate::template_index::TemplateIndex;

#[derive(Clone)]
pub struct World<'s> {
    pub scenario: &'s Scenario,
    pub cluster: Cluster<'s>,
    pub agenda: Agenda<Task>,
    pub chance: Chance,
    /// The event that led to whatever is being done. New events and tasks inherit it.
    pub cause: EventId,
    /// Events that not everyone has seen yet.
    pub journal: VecDeque<Record>,
    /// Set when the scenario asks for something impossible. It ends the run.
    pub refusal: Option<Note>,
    /// Decides the order of what a real controller does in map order.
    pub disorder: Stream,
    events: usize,
    faults: usize,
    /// Filled on demand, as far as `named_nodes`.
    nodes_by_name: FxHashMap<Name, NodeId>,
    named_nodes: usize,
}

impl<'s> World<'s> {
    pub fn new(scenario: &'s Scenario, index: &TemplateIndex, seed: u64) -> World<'s> {
        World {
            scenario,
            cluster: Cluster::new(scenario, index),
            agenda: Agenda::default(),
            chance: Chance { seed },
            cause: EventId::default(),
            journal: VecDeque::new(),
            refusal: None,
            disorder: Chance { seed }.stream(Purpose::Disorder, 0, 0),
            events: 0,
            faults: 0,
            nodes_by_name: FxHashMap::default(),
            named_nodes: 0,
        }
    }

    #[inline]
    pub fn now(&self) -> Time {
        self.agenda.now()
    }

    #[inline]
    pub fn at(&mut self, at: Time, task: impl Into<Task>) {
        self.agenda.schedule(at, task.into(), self.cause);
    }

    #[inline]
    pub fn after(&mut self, wait: Span, task: impl Into<Task>) {
        self.at(self.now() + wait, task);
    }

    /// At this moment, after whatever is already due at it.
    #[inline]
    pub fn soon(&mut self, task: impl Into<Task>) {
        self.at(self.now(), task);
    }

    pub fn set_timer(&mut self, at: Time, task: impl Into<Task>) {
        self.agenda.set_timer(at, task.into(), self.cause);
    }

    pub fn hasten_timer(&mut self, at: Time, task: impl Into<Task>) {
        self.agenda.hasten_timer(at, task.into(), self.cause);
    }

    pub fn cancel_timer(&mut self, task: impl Into<Task>) {
        self.agenda.cancel_timer(&task.into());
    }

    #[inline]
    pub fn emit(&mut self, event: Event) {
        self.emit_because(self.cause, event);
    }

    #[inline]
    pub fn emit_because(&mut self, cause: EventId, event: Event) {
        self.events += 1;
        self.journal.push_back(Record {
            at: self.now(),
            id: self.last_event(),
            cause,
            event,
        });
    }

    /// Logs an event, and makes it the cause of what follows.
    pub fn announce(&mut self, event: Event) {
        self.emit(event);
        self.cause = self.last_event();
    }

    #[inline]
    pub fn emit_node(&mut self, node: NodeId, event: NodeEvent) {
        self.emit(Event::Node(node, event));
    }

    #[inline]
    pub fn emit_pod(&mut self, pod: PodId, event: PodEvent) {
        self.emit(Event::Pod(pod, event));
    }

    #[inline]
    pub fn last_event(&self) -> EventId {
        EventId::at(self.events)
    }

    /// A node's pods in no fixed order, so that no workload is always served first.
    pub fn shuffled_pods_on(&mut self, node: NodeId) -> Vec<PodId> {
        let mut pods = self.cluster.nodes[node].pods.clone();
        pods.shuffle(&mut self.disorder);
        pods
    }

    pub fn events(&self) -> usize {
        self.events
    }

    pub fn new_fault_id(&mut self) -> FaultId {
        self.faults += 1;
        FaultId::at(self.faults)
    }

    pub fn refuse(&mut self, note: Note) {
        self.refusal.get_or_insert(note);
    }

    pub fn node_called(&mut self, name: &str) -> Option<NodeId> {
        for id in (self.named_nodes..self.cluster.nodes.len()).map(NodeId::at) {
            self.nodes_by_name
                .insert(self.cluster.nodes[id].name().clone(), id);
        }
        self.named_nodes = self.cluster.nodes.len();
        self.nodes_by_name.get(name).copied()
    }
}
