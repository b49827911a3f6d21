//! The workload controllers. This file is what they share: a work queue, a few workers and a request budget each.
//!
//! A sync looks at one workload and plans its writes. They go out in batches of 1, 2, 4 and so on, each batch when
//! the one before has been answered, and then the status is written if it changed.

pub mod daemon_set;
mod job;
mod replica_set;
mod stateful_set;

use std::collections::VecDeque;

use evictsim_model::{Controller, Span};
use rustc_hash::FxHashMap;

use crate::budget::{Bucket, Budget};
use crate::event::{Event, PodEvent, WorkloadEvent};
use crate::ids::{EventId, Id, NodeId, PodRef, Table, WorkloadId};
use crate::manager::Uptime;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Dispatch(Kind),
    /// The budget lets this worker's next write through.
    Granted(Kind, u8),
    Recheck(WorkloadId),
    /// A DaemonSet hears late of a change to a node.
    Reconsider(WorkloadId, NodeId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    ReplicaSet,
    StatefulSet,
    DaemonSet,
    Job,
}

impl Kind {
    fn of(controller: &Controller) -> Option<Kind> {
        match controller {
            Controller::ReplicaSet => Some(Kind::ReplicaSet),
            Controller::StatefulSet(_) => Some(Kind::StatefulSet),
            Controller::DaemonSet => Some(Kind::DaemonSet),
            Controller::Job(_) => Some(Kind::Job),
            Controller::Bare | Controller::Mirror => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Write {
    Create { slot: u32 },
    Delete(PodRef),
    RemoveFinalizer(PodRef),
    Status,
}

type Plan = VecDeque<Write>;

#[derive(Clone)]
pub struct Workloads {
    clients: [Client; 4],
    syncs: Table<WorkloadId, Sync>,
    /// The nodes at which each DaemonSet's next sync must look.
    daemon_nodes: FxHashMap<WorkloadId, Vec<NodeId>>,
}

#[derive(Clone)]
struct Client {
    budget: Budget,
    queue: VecDeque<(WorkloadId, EventId)>,
    dispatching: bool,
    workers: Vec<Worker>,
}

#[derive(Clone, Default)]
struct Worker {
    workload: Option<WorkloadId>,
    plan: Plan,
    batch: usize,
    /// Writes at the front of the plan that are waiting for the budget.
    in_flight: usize,
}

#[derive(Clone)]
struct Sync {
    kind: Option<Kind>,
    dirty: bool,
    running: bool,
    /// Active and ready pods, as last written.
    status: (u32, u32),
    /// The limit on Kubernetes Events about one object.
    events: Bucket,
}

impl Workloads {
    pub fn start(world: &mut World, uptime: Uptime) -> Workloads {
        let client = |workers| Client {
            budget: Budget::new(world.scenario.control_plane.controller_rate),
            queue: VecDeque::new(),
            dispatching: false,
            workers: vec![Worker::default(); workers],
        };
        let syncs = world.cluster.workloads.iter().map(|(id, state)| Sync {
            kind: Kind::of(&world.cluster.workload_spec(id).controller),
            dirty: false,
            running: false,
            status: (state.active, state.ready),
            events: Bucket::new(Span::secs(300), 25),
        });
        let mut controllers = Workloads {
            clients: [5, 5, 2, 5].map(client),
            syncs: syncs.collect(),
            daemon_nodes: FxHashMap::default(),
        };
        for id in world.cluster.workloads.ids() {
            job::forget_setbacks(id, world);
            let state = &world.cluster.workloads[id];
            let is_in_order = uptime == Uptime::Long
                && state.active == state.desired
                && state.pods.len() == state.active as usize;
            if controllers.syncs[id].kind == Some(Kind::DaemonSet) && !is_in_order {
                controllers
                    .daemon_nodes
                    .insert(id, world.cluster.nodes.ids().collect());
            }
            if !is_in_order {
                controllers.enqueue(id, world);
            }
        }
        controllers
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        match *event {
            Event::Pod(
                pod,
                ref change @ (PodEvent::Created { .. }
                | PodEvent::Ready(_)
                | PodEvent::Deleting(_)
                | PodEvent::Terminal
                | PodEvent::Removed),
            ) => {
                let (workload, slot) = (
                    world.cluster.pods[pod].workload,
                    world.cluster.pods[pod].slot,
                );
                let has_ended = matches!(change, PodEvent::Terminal | PodEvent::Removed);
                match self.syncs[workload].kind {
                    Some(Kind::Job) => {
                        return world
                            .hasten_timer(world.now() + job::BATCHING, Task::Recheck(workload));
                    }
                    Some(Kind::ReplicaSet) if matches!(change, PodEvent::Removed) => return,
                    Some(Kind::DaemonSet) if has_ended => self
                        .daemon_nodes
                        .entry(workload)
                        .or_default()
                        .push(NodeId::at(slot as usize)),
                    _ => {}
                }
                self.enqueue(workload, world);
            }
            Event::Workload(workload, WorkloadEvent::Reconsider(node)) => {
                match daemon_set::loses_to_eviction(
                    workload,
                    node,
                    !self.syncs[workload].dirty,
                    world,
                ) {
                    true => world.after(Span::INSTANT, Task::Reconsider(workload, node)),
                    false => self.reconsider(workload, node, world),
                }
            }
            Event::Workload(workload, WorkloadEvent::Scaled) => self.enqueue(workload, world),
            _ => {}
        }
    }

    fn reconsider(&mut self, workload: WorkloadId, node: NodeId, world: &mut World) {
        self.daemon_nodes.entry(workload).or_default().push(node);
        self.enqueue(workload, world);
    }

    #[inline]
    fn enqueue(&mut self, workload: WorkloadId, world: &mut World) {
        let sync = &mut self.syncs[workload];
        let Some(kind) = sync.kind else { return };
        if !std::mem::replace(&mut sync.dirty, true) && !sync.running {
            let client = &mut self.clients[kind as usize];
            client.queue.push_back((workload, world.cause));
            if !std::mem::replace(&mut client.dispatching, true) {
                world.soon(Task::Dispatch(kind));
            }
        }
    }

    pub fn run(&mut self, task: Task, world: &mut World) {
        match task {
            Task::Recheck(workload) => self.enqueue(workload, world),
            Task::Reconsider(workload, node) => self.reconsider(workload, node, world),
            Task::Dispatch(kind) => self.dispatch(kind, world),
            Task::Granted(kind, worker) => {
                let worker = usize::from(worker);
                self.clients[kind as usize].workers[worker].in_flight -= 1;
                self.write(kind, worker, world);
                self.advance(kind, worker, world);
                if self.clients[kind as usize].workers[worker]
                    .workload
                    .is_none()
                {
                    self.dispatch(kind, world);
                }
            }
        }
    }

    /// Hands queued workloads to idle workers. While none is idle, the next to finish does this.
    fn dispatch(&mut self, kind: Kind, world: &mut World) {
        loop {
            let client = &mut self.clients[kind as usize];
            let Some(worker) = client
                .workers
                .iter()
                .position(|worker| worker.workload.is_none())
            else {
                return;
            };
            let Some((workload, cause)) = client.queue.pop_front() else {
                client.dispatching = false;
                return;
            };
            world.cause = cause;
            self.plan(kind, worker, workload, world);
            self.advance(kind, worker, world);
        }
    }

    fn plan(&mut self, kind: Kind, worker: usize, workload: WorkloadId, world: &mut World) {
        let (sync, worker) = (
            &mut self.syncs[workload],
            &mut self.clients[kind as usize].workers[worker],
        );
        (sync.dirty, sync.running, worker.workload, worker.batch) =
            (false, true, Some(workload), 1);
        match &world.cluster.workload_spec(workload).controller {
            Controller::ReplicaSet => replica_set::plan(workload, &mut worker.plan, world),
            Controller::StatefulSet(spec) => {
                stateful_set::plan(workload, spec, &mut worker.plan, world)
            }
            Controller::DaemonSet => daemon_set::plan(
                workload,
                self.daemon_nodes.entry(workload).or_default(),
                &mut worker.plan,
                world,
            ),
            Controller::Job(spec) => job::plan(workload, spec, &mut worker.plan, world),
            Controller::Bare | Controller::Mirror => {}
        }
        let state = &world.cluster.workloads[workload];
        if std::mem::replace(&mut sync.status, (state.active, state.ready)) != sync.status {
            worker.plan.push_back(Write::Status);
        }
    }

    /// Sends batches until one has to wait or the plan is done.
    fn advance(&mut self, kind: Kind, index: usize, world: &mut World) {
        loop {
            let worker = &mut self.clients[kind as usize].workers[index];
            if worker.in_flight > 0 {
                return;
            }
            let Some(first) = worker.plan.front() else {
                break;
            };
            let starts_slowly = matches!(first, Write::Create { .. });
            let alike = worker.plan.iter().take_while(|write| {
                std::mem::discriminant(*write) == std::mem::discriminant(first)
            });
            let size = if worker.plan.len() == 1 {
                1
            } else {
                alike
                    .take(if starts_slowly {
                        worker.batch
                    } else {
                        usize::MAX
                    })
                    .count()
            };
            worker.batch <<= usize::from(starts_slowly);
            for _ in 0..size {
                let client = &mut self.clients[kind as usize];
                match client.budget.request(world.now()) {
                    now if now == world.now() => self.write(kind, index, world),
                    later => {
                        client.workers[index].in_flight += 1;
                        world.at(later, Task::Granted(kind, index as u8));
                    }
                }
            }
        }
        if let Some(workload) = self.clients[kind as usize].workers[index].workload.take() {
            self.syncs[workload].running = false;
            if std::mem::take(&mut self.syncs[workload].dirty) {
                self.enqueue(workload, world);
            }
        }
    }

    /// Most writes are of a status, which only takes its turn.
    #[inline]
    fn write(&mut self, kind: Kind, worker: usize, world: &mut World) {
        let worker = &mut self.clients[kind as usize].workers[worker];
        match (worker.workload, worker.plan.pop_front()) {
            (None, _) | (_, None | Some(Write::Status)) => {}
            (Some(workload), Some(write)) => self.write_pod(kind, workload, write, world),
        }
    }

    fn write_pod(&mut self, kind: Kind, workload: WorkloadId, write: Write, world: &mut World) {
        match write {
            Write::Create { slot } => world.create_pod(workload, slot),
            Write::Delete(pod) => world
                .cluster
                .find(pod)
                .into_iter()
                .for_each(|pod| world.delete_pod(pod, None)),
            Write::RemoveFinalizer(pod) => {
                return world
                    .cluster
                    .find(pod)
                    .into_iter()
                    .for_each(|pod| world.release_finalizer(pod));
            }
            Write::Status => return,
        }
        if self.syncs[workload].events.try_take(world.now()) {
            self.clients[kind as usize].budget.record_event(world.now());
        }
    }
}
