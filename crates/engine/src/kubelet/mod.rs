//! The kubelets, after `pkg/kubelet`: the bridge from what a machine does to what the API says.

mod heartbeat;
mod shutdown;

use evictsim_model::{Distribution, Fault, Pressure, Ready, Span};

use self::heartbeat::Heartbeat;
use crate::chance::{Purpose, draw, key};
use crate::event::{Event, NodeEvent, PodEvent};
use crate::ids::{FaultId, Id, NodeId, PodId, PodRef, Table};
use crate::world::World;

/// A container is given at least this long before it is killed.
const SHORTEST_GRACE: i64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// With the number of times that the machine had stopped when the start began.
    Started(PodRef, u16),
    Stopped(PodRef),
    Booted(NodeId),
    Terminate(PodRef),
    PowerOff(NodeId, FaultId),
}

#[derive(Clone, Default)]
pub struct Kubelets {
    nodes: Table<NodeId, Kubelet>,
    work: Table<PodId, Work>,
}

#[derive(Clone, Default)]
struct Kubelet {
    heartbeat: Heartbeat,
    booting: bool,
    powered_off: bool,
    /// It reaches the API server and its runtime works, so it can start and stop pods.
    working: bool,
    stops: u16,
    has_unadmitted: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Work {
    #[default]
    None,
    Unadmitted,
    Starting,
    Stopping,
}

impl Kubelets {
    pub fn start(world: &mut World) -> Kubelets {
        let mut kubelets = Kubelets::default();
        for id in world.cluster.nodes.ids() {
            let node = &world.cluster.nodes[id];
            kubelets.nodes.push(Kubelet {
                working: node.registered && !node.is_down(),
                ..Kubelet::default()
            });
        }
        let unsettled = world
            .cluster
            .workloads
            .rows()
            .iter()
            .filter(|state| state.ready as usize != state.pods.len());
        let mut unready: Vec<_> = unsettled
            .flat_map(|state| &state.pods)
            .copied()
            .filter(|pod| !world.cluster.pods[*pod].ready)
            .collect();
        unready.sort_unstable();
        unready
            .into_iter()
            .for_each(|pod| kubelets.sync_pod(pod, world));
        kubelets
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        match *event {
            Event::Pod(pod, PodEvent::Created { .. }) => *self.work.entry(pod) = Work::None,
            Event::Pod(
                pod,
                PodEvent::Bound
                | PodEvent::Deleting(_)
                | PodEvent::Ready(false)
                | PodEvent::VolumeAttached { .. },
            ) => {
                self.sync_pod(pod, world);
            }
            Event::Pod(pod, PodEvent::Removed) => {
                if let Some(node) = world.cluster.pods[pod].node
                    && std::mem::take(&mut self.nodes.entry(node).has_unadmitted)
                {
                    self.sync_pods(node, world);
                }
            }
            Event::Node(node, NodeEvent::Added) => {
                let kubelet = self.nodes.entry(node);
                (kubelet.booting, kubelet.heartbeat.renewed) = (true, Some(world.now()));
                world.set_timer(
                    world.now() + world.scenario.kubelet.node_startup,
                    Task::Booted(node),
                );
                self.sync_node(node, world);
            }
            Event::Node(
                node,
                NodeEvent::FaultBegan(_) | NodeEvent::FaultEnded | NodeEvent::Removed,
            ) => self.sync_node(node, world),
            Event::Node(node, NodeEvent::ShutdownBegan(fault)) => {
                shutdown::begin(node, fault, world)
            }
            _ => {}
        }
    }

    pub fn run(&mut self, task: Task, world: &mut World) {
        match task {
            Task::Started(pod, stops) => {
                if let Some(pod) = self.finish(pod, Work::Starting, Some(stops), world) {
                    let row = &mut world.cluster.pods[pod];
                    (row.running, row.started) = (true, true);
                    match row.broken {
                        true => world.emit_pod(pod, PodEvent::Running(true)),
                        false => world.set_pod_ready(pod, true),
                    }
                }
            }
            Task::Stopped(pod) => {
                if let Some(pod) = self.finish(pod, Work::Stopping, None, world) {
                    let now = world.now();
                    let row = &mut world.cluster.pods[pod];
                    (row.running, row.changed) = (false, now);
                    world.remove_pod(pod);
                }
            }
            Task::Booted(node) => {
                self.nodes[node].booting = false;
                self.sync_node(node, world);
            }
            Task::Terminate(pod) => shutdown::terminate(pod, world),
            Task::PowerOff(node, fault) => shutdown::power_off(node, fault, world),
        }
    }

    /// Ends a piece of work, and gives the pod if the kubelet is in a state to report it.
    fn finish(
        &mut self,
        pod: PodRef,
        work: Work,
        stops: Option<u16>,
        world: &World,
    ) -> Option<PodId> {
        let id = world
            .cluster
            .find(pod)
            .filter(|id| self.work[*id] == work)?;
        let kubelet = &self.nodes[world.cluster.pods[id].node?];
        if stops.is_some_and(|stops| stops != kubelet.stops) {
            return None;
        }
        self.work[id] = Work::None;
        let superseded = work == Work::Starting && !world.cluster.pods[id].is_active();
        (kubelet.working && !superseded).then_some(id)
    }

    fn sync_node(&mut self, id: NodeId, world: &mut World) {
        let (node, now) = (&world.cluster.nodes[id], world.now());
        let powered_off = !node.registered || node.has(Fault::Crash);
        let connected = node.registered && !node.is_cut_off();
        let kubelet = self.nodes.entry(id);
        kubelet.working = connected && !node.has(Fault::NotReady) && !kubelet.booting;
        if powered_off && !kubelet.powered_off {
            kubelet.stops = kubelet.stops.wrapping_add(1);
            self.stop_containers(id, world);
        }
        let (kubelet, node) = (&mut self.nodes[id], &mut world.cluster.nodes[id]);
        kubelet.powered_off = powered_off;
        if !connected {
            if node.registered && node.silent_since.is_none() {
                let occasion = now.since_zero().as_micros() as u64;
                let mut stream =
                    world
                        .chance
                        .stream(Purpose::Heartbeat, key(node.name()), occasion);
                let last = kubelet
                    .heartbeat
                    .last_before(now, &world.scenario.kubelet, &mut stream);
                node.silent_since = Some(last);
                world.emit_node(id, NodeEvent::HeartbeatsStopped { last });
            }
            return;
        }
        let pressures = [Pressure::Memory, Pressure::Disk, Pressure::Pid]
            .map(|kind| node.has(Fault::Pressure(kind)));
        if node.silent_since.take().is_some() {
            kubelet.heartbeat.renewed = Some(now);
            world.emit_node(id, NodeEvent::HeartbeatsResumed);
        }
        kubelet.heartbeat.reported = Some(now);
        world.set_conditions(
            id,
            if kubelet.working {
                Ready::True
            } else {
                Ready::False
            },
            pressures,
        );
        self.sync_pods(id, world);
    }

    fn stop_containers(&mut self, node: NodeId, world: &mut World) {
        for index in 0..world.cluster.nodes[node].pods.len() {
            let pod = world.cluster.nodes[node].pods[index];
            if *self.work.entry(pod) == Work::Starting {
                self.work[pod] = Work::None;
            }
            if std::mem::take(&mut world.cluster.pods[pod].running) {
                world.emit_pod(pod, PodEvent::Running(false));
            }
        }
    }

    fn sync_pods(&mut self, node: NodeId, world: &mut World) {
        for index in 0..world.cluster.nodes[node].pods.len() {
            let pod = world.cluster.nodes[node].pods[index];
            let row = &world.cluster.pods[pod];
            if row.is_believed_ready() && !row.running {
                world.set_pod_ready(pod, false);
            }
            self.sync_pod(pod, world);
        }
    }

    fn sync_pod(&mut self, pod: PodId, world: &mut World) {
        let row = &world.cluster.pods[pod];
        let Some(node) = row
            .node
            .filter(|node| !row.gone && self.nodes.entry(*node).working)
        else {
            return;
        };
        let (work, reference) = (self.work.entry(pod), world.cluster.reference(pod));
        if row.terminating {
            if std::mem::replace(work, Work::Stopping) != Work::Stopping {
                world.after(time_to_stop(pod, world), Task::Stopped(reference));
            }
        } else if row.running {
            world.set_pod_ready(pod, !row.broken);
        } else if !row.terminal && !row.awaits_volume && *work != Work::Starting {
            if world.cluster.spec_of(pod).node_name.is_some() && !self.has_room(pod, node, world) {
                self.nodes[node].has_unadmitted = true;
                if std::mem::replace(&mut self.work[pod], Work::Unadmitted) != Work::Unadmitted {
                    world.emit_pod(pod, PodEvent::NotAdmitted);
                }
                return;
            }
            self.work[pod] = Work::Starting;
            world.after(
                time_to_start(pod, world),
                Task::Started(reference, self.nodes[node].stops),
            );
        }
    }

    /// A real kubelet fails a pod for which it has no room, and the owner tries again and again.
    /// Here the pod waits for room, which gives the same outage without the endless events.
    fn has_room(&self, pod: PodId, node: NodeId, world: &World) -> bool {
        let (cluster, node) = (&world.cluster, &world.cluster.nodes[node]);
        let is_admitted = |other: &PodId| {
            cluster.pods[*other].running || self.work.get(*other) == Some(&Work::Starting)
        };
        cluster.fit_together(
            node.pods.iter().copied().filter(is_admitted).chain([pod]),
            node,
        )
    }
}

fn time_to_start(pod: PodId, world: &World) -> Span {
    let row = &world.cluster.pods[pod];
    let workload = world.cluster.workload_spec(row.workload);
    match &workload.startup {
        None => world.scenario.kubelet.pod_startup,
        Some(Distribution::Fixed(span)) => *span,
        Some(drawn) => draw(
            drawn,
            &mut world.chance.stream(
                Purpose::Startup,
                key(&workload.id.name),
                row.uid.index() as u64,
            ),
        ),
    }
}

fn time_to_stop(pod: PodId, world: &World) -> Span {
    let grace = Span::from_seconds(
        world
            .cluster
            .spec_of(pod)
            .grace_seconds()
            .max(SHORTEST_GRACE) as f64,
    );
    world.scenario.kubelet.pod_shutdown.min(grace)
}
