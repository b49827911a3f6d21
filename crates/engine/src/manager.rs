//! The kube-controller-manager process: its controllers, and its stops and starts.

use evictsim_model::{Action, Component, Fault, Span};
use rand::RngExt;

use crate::budget::Budget;
use crate::chance::Purpose;
use crate::event::{Event, NodeEvent, PlaneEvent};
use crate::ids::{Id, NodeId};
use crate::node_lifecycle::NodeLifecycle;
use crate::pod_gc::PodGc;
use crate::taint_eviction::TaintEviction;
use crate::task::Task as AnyTask;
use crate::workloads::Workloads;
use crate::world::World;

/// How long a new process takes to fill its caches, as seen in recordings.
const STARTUP_SECONDS: std::ops::Range<f64> = 1.0..3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Started,
}

#[derive(Clone)]
pub struct Manager {
    controllers: Option<Box<Controllers>>,
    starting: bool,
    stopped_by_hand: bool,
}

/// All that a restart forgets.
#[derive(Clone)]
struct Controllers {
    node_lifecycle: NodeLifecycle,
    taint_eviction: TaintEviction,
    pod_gc: PodGc,
    workloads: Workloads,
    node_budget: Budget,
    eviction_budget: Budget,
}

/// Whether a process has been running since before time zero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Uptime {
    Long,
    JustStarted,
}

impl Controllers {
    fn start(world: &mut World, uptime: Uptime) -> Box<Controllers> {
        let budget = Budget::new(world.scenario.control_plane.controller_rate);
        Box::new(Controllers {
            node_lifecycle: NodeLifecycle::start(world, uptime),
            taint_eviction: TaintEviction::start(world),
            pod_gc: PodGc::start(world, uptime),
            workloads: Workloads::start(world, uptime),
            node_budget: budget.clone(),
            eviction_budget: budget,
        })
    }
}

impl Manager {
    pub fn running(world: &mut World) -> Manager {
        Manager {
            controllers: Some(Controllers::start(world, Uptime::Long)),
            starting: false,
            stopped_by_hand: false,
        }
    }

    pub fn run(&mut self, task: AnyTask, world: &mut World) {
        let Some(controllers) = self.controllers.as_deref_mut() else {
            self.starting = false;
            world.cluster.manager_running = true;
            world.announce(Event::ControlPlane(PlaneEvent::ManagerStarted));
            self.controllers = Some(Controllers::start(world, Uptime::JustStarted));
            return;
        };
        match task {
            AnyTask::NodeLifecycle(task) => {
                controllers
                    .node_lifecycle
                    .run(task, &mut controllers.node_budget, world)
            }
            AnyTask::TaintEviction(task) => {
                let budget = match world
                    .scenario
                    .control_plane
                    .version
                    .taint_eviction_has_own_client()
                {
                    true => &mut controllers.eviction_budget,
                    false => &mut controllers.node_budget,
                };
                controllers.taint_eviction.run(task, budget, world);
            }
            AnyTask::PodGc(task) => controllers.pod_gc.run(task, world),
            AnyTask::Workloads(task) => controllers.workloads.run(task, world),
            _ => debug_assert!(false, "{task:?} is not for a running controller manager"),
        }
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        match *event {
            Event::Step { step, undo, .. } => match world.scenario.timeline[step as usize].action {
                Action::StopControllerManager => self.set_stopped_by_hand(!undo, world),
                Action::StartControllerManager => self.set_stopped_by_hand(false, world),
                _ => {}
            },
            Event::Node(
                _,
                NodeEvent::FaultBegan(_)
                | NodeEvent::FaultEnded
                | NodeEvent::Added
                | NodeEvent::Removed,
            ) => {
                self.check_own_nodes(world);
            }
            _ => {}
        }
        if let Some(controllers) = &mut self.controllers {
            controllers.node_lifecycle.react(event, world);
            controllers.taint_eviction.react(event, world);
            controllers.pod_gc.react(event, world);
            controllers.workloads.react(event, world);
        }
    }

    fn set_stopped_by_hand(&mut self, stopped: bool, world: &mut World) {
        self.stopped_by_hand = stopped;
        self.stop_or_start(world);
    }

    /// Where a dump shows the control plane's own pods, it fails with their nodes.
    fn check_own_nodes(&mut self, world: &mut World) {
        let lost = world.scenario.control_plane.lost_components(|index| {
            let node = &world.cluster.nodes[NodeId::at(index)];
            node.registered && !node.has(Fault::Crash) && !node.has(Fault::Disconnect)
        });
        if lost != world.cluster.lost_components {
            world.announce(Event::ControlPlane(PlaneEvent::Lost(
                lost.as_slice().into(),
            )));
            world.cluster.lost_components = lost;
            self.stop_or_start(world);
        }
    }

    fn stop_or_start(&mut self, world: &mut World) {
        let should_run =
            !self.stopped_by_hand && world.cluster.can_run(Component::ControllerManager);
        let is_running = self.controllers.is_some() || self.starting;
        if should_run && !is_running {
            self.starting = true;
            let mut stream = world.chance.stream(
                Purpose::Phase,
                0,
                world.now().since_zero().as_micros() as u64,
            );
            world.after(
                Span::from_seconds(stream.random_range(STARTUP_SECONDS)),
                Task::Started,
            );
        } else if is_running && !should_run {
            (
                self.controllers,
                self.starting,
                world.cluster.manager_running,
            ) = (None, false, false);
            world.agenda.retain(|task| !task.belongs_to_manager());
            world.emit(Event::ControlPlane(PlaneEvent::ManagerStopped));
        }
    }
}
