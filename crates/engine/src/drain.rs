//! `kubectl drain` and the Eviction API, after `k8s.io/kubectl/pkg/drain` and `pkg/registry/core/pod/storage`.

use std::collections::{BTreeMap, VecDeque};

use evictsim_model::{Action, Component, Drain, Fault, NodeAction, Span, Time};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::budget::Bucket;
use crate::cluster::Cluster;
use crate::event::{Disruption, DrainEnd, Event, NodeEvent, PodEvent, WorkloadEvent};
use crate::ids::{FaultId, NodeId, PodId, PodRef};
use crate::world::World;

const RETRY: Span = Span::secs(5);
const POLL: Span = Span::secs(1);
/// kubectl sends evictions through a client with client-go's default budget of 5 a second.
const EVICTION_INTERVAL: Span = Span::millis(200);
const EVICTION_BURST: u32 = 10;

/// Numbers a command, or its work on one node.
type Ticket = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Ask(Ticket, PodRef),
    Evict(Ticket, PodRef),
    Emptied(Ticket),
    TimedOut(Ticket),
    Restarted(Ticket, NodeId, FaultId),
}

#[derive(Clone, Default)]
pub struct Drains {
    commands: FxHashMap<Ticket, Command>,
    draining: FxHashMap<Ticket, NodeDrain>,
    /// The drains that wait for each pod to be gone.
    awaited: FxHashMap<PodId, SmallVec<[Ticket; 1]>>,
    /// By budget, each with the time of its refusal. Retries that would be refused again are not simulated.
    refused: BTreeMap<u32, Vec<(Ticket, PodRef, Time)>>,
    last_ticket: Ticket,
}

#[derive(Clone)]
struct Command {
    options: Drain,
    waiting: VecDeque<NodeId>,
    in_progress: u32,
    client: Bucket,
}

#[derive(Clone)]
struct NodeDrain {
    command: Ticket,
    node: NodeId,
    began: Time,
    remaining: usize,
    outcome: DrainEnd,
}

enum Answer {
    Granted,
    TooManyRequests { budget: u32 },
    ServerError,
}

fn answer(pod: PodId, cluster: &Cluster) -> Answer {
    let row = &cluster.pods[pod];
    match *cluster.budgets_of(pod) {
        _ if !row.started || !row.is_active() => Answer::Granted,
        [] => Answer::Granted,
        [budget] => {
            let status = cluster.budget_status(budget);
            let is_healthy_budget =
                status.healthy >= status.desired_healthy && status.desired_healthy > 0;
            let is_free = !row.ready
                && (cluster.scenario.budgets[budget as usize].always_allow_unhealthy
                    || is_healthy_budget);
            if is_free || status.allowed > 0 {
                Answer::Granted
            } else {
                Answer::TooManyRequests { budget }
            }
        }
        _ => Answer::ServerError,
    }
}

impl Drains {
    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        if !matches!(event, Event::Pod(..)) || !self.draining.is_empty() {
            self.follow(event, world);
        }
    }

    fn follow(&mut self, event: &Event, world: &mut World) {
        match event {
            Event::Step {
                step,
                undo: false,
                nodes,
            } => {
                if let Action::OnNodes(_, NodeAction::Drain(options)) =
                    world.scenario.timeline[*step as usize].action
                {
                    self.begin(nodes, options, world);
                }
            }
            Event::Node(node, NodeEvent::ReclaimNotice(reclaim)) if reclaim.drain => {
                self.begin(
                    &[*node],
                    Drain {
                        timeout: Some(reclaim.notice),
                        delete_empty_dir_data: true,
                        rolling: None,
                    },
                    world,
                );
            }
            _ if self.draining.is_empty() => {}
            Event::Pod(
                pod,
                PodEvent::Ready(_) | PodEvent::Deleting(_) | PodEvent::Terminal | PodEvent::Removed,
            ) => {
                for budget in world.cluster.budgets_of(*pod).to_vec() {
                    self.retry(budget, world);
                }
                if matches!(event, Event::Pod(_, PodEvent::Removed)) {
                    self.awaited
                        .remove(pod)
                        .into_iter()
                        .flatten()
                        .for_each(|ticket| self.count_down(ticket, world));
                }
            }
            Event::Workload(_, WorkloadEvent::Scaled) => {
                self.refused
                    .keys()
                    .copied()
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|budget| self.retry(budget, world));
            }
            _ => {}
        }
    }

    /// Cordons every node first, unless it rolls through them.
    fn begin(&mut self, nodes: &[NodeId], options: Drain, world: &mut World) {
        if options.rolling.is_none() {
            nodes.iter().for_each(|node| world.set_cordon(*node, true));
        }
        self.last_ticket += 1;
        let client = Bucket::new(EVICTION_INTERVAL, EVICTION_BURST);
        self.commands.insert(
            self.last_ticket,
            Command {
                options,
                waiting: nodes.iter().copied().collect(),
                in_progress: 0,
                client,
            },
        );
        self.proceed(self.last_ticket, world);
    }

    fn proceed(&mut self, ticket: Ticket, world: &mut World) {
        while let Some(command) = self.commands.get_mut(&ticket) {
            if command.in_progress
                >= command
                    .options
                    .rolling
                    .map_or(1, |rolling| rolling.at_a_time)
            {
                return;
            }
            match command.waiting.pop_front() {
                Some(node) if world.cluster.nodes[node].registered => {
                    command.in_progress += 1;
                    let options = command.options;
                    self.drain_node(ticket, node, options, world);
                }
                Some(_) => {}
                None if command.in_progress == 0 => drop(self.commands.remove(&ticket)),
                None => return,
            }
        }
    }

    fn drain_node(&mut self, command: Ticket, node: NodeId, options: Drain, world: &mut World) {
        if options.rolling.is_some() {
            world.set_cordon(node, true);
        }
        let mut pods = world.shuffled_pods_on(node);
        let cluster = &world.cluster;
        pods.retain(|pod| !cluster.is_fixture(*pod));
        let keeps_data =
            |pod: &PodId| !cluster.pods[*pod].terminal && cluster.spec_of(*pod).has_empty_dir;
        let outcome = if !cluster.can_run(Component::ApiServer) {
            DrainEnd::NoApiServer
        } else if !options.delete_empty_dir_data && pods.iter().any(keeps_data) {
            DrainEnd::LocalStorage
        } else {
            DrainEnd::Done
        };
        world.announce(Event::Node(
            node,
            NodeEvent::DrainBegan {
                pods: pods.len() as u32,
            },
        ));
        pods.retain(|_| outcome == DrainEnd::Done);
        self.last_ticket += 1;
        let ticket = self.last_ticket;
        self.draining.insert(
            ticket,
            NodeDrain {
                command,
                node,
                began: world.now(),
                remaining: pods.len(),
                outcome,
            },
        );
        for pod in &pods {
            self.awaited.entry(*pod).or_default().push(ticket);
            world.soon(Task::Ask(ticket, world.cluster.reference(*pod)));
        }
        match options.timeout {
            _ if pods.is_empty() => world.soon(Task::Emptied(ticket)),
            Some(timeout) => world.set_timer(world.now() + timeout, Task::TimedOut(ticket)),
            None => {}
        }
    }

    fn retry(&mut self, budget: u32, world: &mut World) {
        let Some(refused) = self.refused.get_mut(&budget) else {
            return;
        };
        refused.retain(|&(ticket, pod, at)| {
            let Some(id) = world
                .cluster
                .find(pod)
                .filter(|_| self.draining.contains_key(&ticket))
            else {
                return false;
            };
            let is_hopeless = matches!(answer(id, &world.cluster), Answer::TooManyRequests { .. });
            if !is_hopeless {
                world.at(
                    world.now().max(at + RETRY).next_tick(at, RETRY),
                    Task::Ask(ticket, pod),
                );
            }
            is_hopeless
        });
    }

    fn count_down(&mut self, ticket: Ticket, world: &mut World) {
        if let Some(drain) = self.draining.get_mut(&ticket) {
            drain.remaining -= 1;
            if drain.remaining == 0 {
                world.at(
                    world.now().next_tick(drain.began, POLL),
                    Task::Emptied(ticket),
                );
            }
        }
    }

    pub fn run(&mut self, task: Task, world: &mut World) {
        match task {
            Task::Ask(ticket, pod) => {
                if let Some(command) = self
                    .draining
                    .get(&ticket)
                    .and_then(|drain| self.commands.get_mut(&drain.command))
                {
                    world.at(
                        command.client.reserve(world.now()),
                        Task::Evict(ticket, pod),
                    );
                }
            }
            Task::Evict(ticket, pod) => self.evict(ticket, pod, world),
            Task::Emptied(ticket) => self.end(ticket, None, world),
            Task::TimedOut(ticket) => self.end(ticket, Some(DrainEnd::TimedOut), world),
            Task::Restarted(command, node, fault) => {
                world.end_faults(node, Some(fault));
                world.set_cordon(node, false);
                self.next_node(command, world);
            }
        }
    }

    fn evict(&mut self, ticket: Ticket, reference: PodRef, world: &mut World) {
        let (Some(pod), Some(drain)) = (
            world.cluster.find(reference),
            self.draining.get_mut(&ticket),
        ) else {
            return;
        };
        match answer(pod, &world.cluster) {
            Answer::Granted => world.delete_pod(pod, Some(Disruption::EvictionApi)),
            Answer::TooManyRequests { budget } => {
                let status = world.cluster.budget_status(budget);
                world.emit_pod(
                    pod,
                    PodEvent::EvictionRefused {
                        budget,
                        healthy: status.healthy,
                        desired: status.desired_healthy,
                    },
                );
                self.refused
                    .entry(budget)
                    .or_default()
                    .push((ticket, reference, world.now()));
            }
            Answer::ServerError => {
                drain.outcome = DrainEnd::SeveralBudgets;
                self.awaited
                    .entry(pod)
                    .or_default()
                    .retain(|other| *other != ticket);
                self.count_down(ticket, world);
            }
        }
    }

    /// kubectl moves on after a failure. An upgrade stops, and leaves the node cordoned.
    fn end(&mut self, ticket: Ticket, outcome: Option<DrainEnd>, world: &mut World) {
        let Some(drain) = self.draining.remove(&ticket) else {
            return;
        };
        let Some(command) = self.commands.get_mut(&drain.command) else {
            return;
        };
        let outcome = outcome.unwrap_or(drain.outcome);
        world.cancel_timer(Task::TimedOut(ticket));
        world.announce(Event::Node(drain.node, NodeEvent::DrainEnded(outcome)));
        match command.options.rolling {
            Some(rolling) if outcome == DrainEnd::Done => {
                let fault = world.new_fault_id();
                if rolling.down_for > Span::ZERO {
                    world.begin_fault(drain.node, fault, Fault::Crash);
                }
                return world.after(
                    rolling.down_for,
                    Task::Restarted(drain.command, drain.node, fault),
                );
            }
            Some(_) => command.waiting.clear(),
            None => {}
        }
        self.next_node(drain.command, world);
    }

    fn next_node(&mut self, command: Ticket, world: &mut World) {
        self.commands
            .get_mut(&command)
            .into_iter()
            .for_each(|command| command.in_progress -= 1);
        self.proceed(command, world);
    }
}
