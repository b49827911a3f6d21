//! The pod garbage collector, after `pkg/controller/podgc`.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use evictsim_model::{OUT_OF_SERVICE, Ready, Span, Time};
use rand::seq::SliceRandom;

use crate::budget::Budget;
use crate::event::{Disruption, Event, NodeEvent, PodEvent};
use crate::ids::{EventId, NodeId, PodRef};
use crate::manager::Uptime;
use crate::world::World;

const PERIOD: Span = Span::secs(20);
const QUARANTINE: Span = Span::secs(40);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Pass,
    /// The first of the doomed pods is removed.
    Remove,
}

#[derive(Clone)]
pub struct PodGc {
    budget: Budget,
    /// A pass starts a period after the last one ended.
    next_pass: Time,
    /// Deleted nodes that may still have pods, and when the quarantine of each ends once a pass has begun it.
    missing: BTreeMap<NodeId, (Option<Time>, EventId)>,
    out_of_service: BTreeSet<NodeId>,
    /// Oldest first. Some may be gone.
    terminal: VecDeque<PodRef>,
    /// What the running pass has yet to remove.
    doomed: VecDeque<(PodRef, Option<Disruption>, EventId)>,
    in_pass: bool,
    has_news: bool,
}

impl PodGc {
    pub fn start(world: &mut World, uptime: Uptime) -> PodGc {
        let cluster = &world.cluster;
        let orphaned = cluster
            .nodes
            .iter()
            .filter(|(_, node)| !node.registered && !node.pods.is_empty());
        let terminal = cluster
            .live_pods()
            .take_while(|_| uptime == Uptime::JustStarted)
            .filter(|(_, pod)| pod.terminal);
        let mut collector = PodGc {
            budget: Budget::new(world.scenario.control_plane.controller_rate),
            next_pass: if uptime == Uptime::Long {
                world.chance.phase("podgc", PERIOD)
            } else {
                world.now()
            },
            missing: orphaned.map(|(id, _)| (id, (None, world.cause))).collect(),
            out_of_service: cluster
                .nodes
                .iter()
                .filter(|(_, node)| node.is_out_of_service())
                .map(|(id, _)| id)
                .collect(),
            terminal: terminal.map(|(id, _)| cluster.reference(id)).collect(),
            doomed: VecDeque::new(),
            in_pass: false,
            has_news: false,
        };
        if !collector.missing.is_empty() || !collector.out_of_service.is_empty() {
            collector.arm(world);
        }
        collector
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        match *event {
            Event::Node(node, NodeEvent::Removed) => self.note_missing(node, world),
            Event::Node(node, NodeEvent::TaintAdded(ref taint)) if taint.key == OUT_OF_SERVICE => {
                self.out_of_service.insert(node);
                self.arm(world);
            }
            Event::Node(node, NodeEvent::Condition(_)) if self.out_of_service.contains(&node) => {
                self.arm(world)
            }
            Event::Pod(pod, PodEvent::Bound) => {
                if let Some(node) = world.cluster.pods[pod]
                    .node
                    .filter(|node| !world.cluster.nodes[*node].registered)
                {
                    self.note_missing(node, world);
                }
            }
            Event::Pod(pod, PodEvent::Deleting(_))
                if world.cluster.pods[pod]
                    .node
                    .is_some_and(|node| self.out_of_service.contains(&node)) =>
            {
                self.arm(world);
            }
            Event::Pod(pod, PodEvent::Terminal) if !world.cluster.pods[pod].terminating => {
                self.terminal.push_back(world.cluster.reference(pod));
                if self.terminal.len()
                    > world.scenario.control_plane.terminated_pod_threshold as usize
                {
                    self.arm(world);
                }
            }
            _ => {}
        }
    }

    fn note_missing(&mut self, node: NodeId, world: &mut World) {
        self.missing.entry(node).or_insert((None, world.cause));
        self.arm(world);
    }

    fn arm(&mut self, world: &mut World) {
        self.has_news = true;
        if !self.in_pass {
            world.hasten_timer(
                world
                    .now()
                    .max(self.next_pass)
                    .next_tick(self.next_pass, PERIOD),
                Task::Pass,
            );
        }
    }

    pub fn run(&mut self, task: Task, world: &mut World) {
        match task {
            Task::Pass => {
                (self.in_pass, self.has_news) = (true, false);
                self.find_surplus_terminal(world);
                self.find_out_of_service(world);
                self.find_orphans(world);
                self.doomed.make_contiguous().shuffle(&mut world.disorder);
            }
            Task::Remove => {
                if let Some((pod, reason, cause)) = self.doomed.pop_front()
                    && let Some(pod) = world.cluster.find(pod)
                {
                    world.cause = cause;
                    world.force_delete_pod(
                        pod,
                        reason.filter(|_| !world.cluster.pods[pod].terminal),
                    );
                }
            }
        }
        if self.doomed.is_empty() {
            (self.in_pass, self.next_pass) = (false, world.now() + PERIOD);
            if self.has_news || !self.missing.is_empty() {
                self.arm(world);
            }
        } else {
            // One request sets the phase to Failed, and a second deletes.
            let failed = self.budget.request(world.now());
            world.at(self.budget.request(failed), Task::Remove);
        }
    }

    fn find_surplus_terminal(&mut self, world: &World) {
        let threshold = world.scenario.control_plane.terminated_pod_threshold as usize;
        if threshold > 0 && self.terminal.len() > threshold {
            self.terminal
                .retain(|pod| world.cluster.find(*pod).is_some());
            let surplus = self.terminal.len().saturating_sub(threshold);
            self.doomed.extend(
                self.terminal
                    .drain(..surplus)
                    .map(|pod| (pod, None, world.cause)),
            );
        }
    }

    fn find_out_of_service(&mut self, world: &World) {
        let cluster = &world.cluster;
        self.out_of_service
            .retain(|node| cluster.nodes[*node].is_out_of_service());
        for node in self
            .out_of_service
            .iter()
            .map(|node| &cluster.nodes[*node])
            .filter(|node| node.ready != Ready::True)
        {
            let terminating = node
                .pods
                .iter()
                .filter(|pod| cluster.pods[**pod].terminating);
            self.doomed
                .extend(terminating.map(|pod| (cluster.reference(*pod), None, world.cause)));
        }
    }

    fn find_orphans(&mut self, world: &mut World) {
        let now = world.now();
        self.missing.retain(|id, (ends, cause)| {
            let (cluster, node) = (&world.cluster, &world.cluster.nodes[*id]);
            if node.registered || node.pods.is_empty() {
                return false;
            }
            match *ends {
                None => {
                    world.emit_because(*cause, Event::Node(*id, NodeEvent::Quarantined));
                    (*ends, *cause) = (Some(now + QUARANTINE), world.last_event());
                    true
                }
                Some(ends) if now < ends => true,
                Some(_) => {
                    self.budget.request(now);
                    self.doomed.extend(
                        node.pods
                            .iter()
                            .map(|pod| (cluster.reference(*pod), Some(Disruption::PodGc), *cause)),
                    );
                    false
                }
            }
        });
    }
}
