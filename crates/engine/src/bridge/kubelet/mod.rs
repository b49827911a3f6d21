//! The kubelets, after `pkg/kubelet`: the bridge from what a machine does to what the API says.

mod heartbeat;
mod pod_workers;
mod shutdown;
mod task;
mod timing;

use evictsim_model::{Fault, Pressure, Ready, Time};

use self::heartbeat::Heartbeat;
use self::pod_workers::PodWorkers;
pub use self::task::Task;
use crate::component::{Component, Everything, World};
use crate::kernel::chance::Purpose;
use crate::kernel::rewind::rewind;
use crate::kernel::table::Table;
use crate::state::{Event, MachineEvent, NodeEvent, NodeId, Outlook, PodEvent, PodId, Upcoming};

const HEARTBEAT: Purpose = Purpose::named("heartbeat");

#[derive(Clone, Default)]
pub struct Kubelets {
    nodes: Table<NodeId, Kubelet>,
    pods: PodWorkers,
}

#[derive(Clone, Default)]
struct Kubelet {
    heartbeat: Heartbeat,
    /// Its last heartbeat, while it cannot send any.
    silent_since: Option<Time>,
    is_booting: bool,
    is_powered_off: bool,
    /// A pod with volumes has ended, and it has not been able to unmount them.
    has_stale_mounts: bool,
}

impl Component for Kubelets {
    type Sight = Everything;
    type Task = Task;

    fn start(cx: &mut World<Task>) -> Kubelets {
        let mut kubelets = Kubelets::default();
        kubelets.nodes.grow_to(cx.api.node_rows());
        for node in cx.api.registered_nodes() {
            kubelets.nodes[node.id].silent_since = node.silent_since;
            kubelets.pods.set_working(node.id, !cx.is_down(node.id));
        }
        for pod in cx.api.unready_pods() {
            kubelets.pods.sync(pod, cx);
        }
        kubelets
    }

    fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [nodes, pods], whole: []);
    }

    #[inline(always)]
    fn react(&mut self, event: &Event, cx: &mut World<Task>) {
        match *event {
            Event::Pod(pod, ref event) => self.follow_pod(pod, event, cx),
            Event::Node(node, NodeEvent::Added) => self.boot(node, cx),
            Event::Node(node, NodeEvent::Removed) => {
                cx.cancel_timer(Task::Booted(node));
                cx.cancel_timer(Task::HeartbeatOverdue(node));
                self.sync_node(node, cx);
            }
            Event::Machine(node, MachineEvent::FaultBegan(_) | MachineEvent::FaultEnded) => {
                self.sync_node(node, cx);
            }
            Event::Machine(node, MachineEvent::ShutdownBegan(fault)) => {
                shutdown::begin(node, fault, cx);
            }
            _ => {}
        }
    }

    fn run(&mut self, task: Task, cx: &mut World<Task>) {
        match task {
            Task::Started(pod, power_losses) => self.pods.finish_starting(pod, power_losses, cx),
            Task::Stopped(pod) => self.pods.finish_stopping(pod, cx),
            Task::ReportStopped(pod) => self.pods.report_stopped(pod, cx),
            Task::Booted(node) => {
                self.nodes[node].is_booting = false;
                self.sync_node(node, cx);
            }
            Task::HeartbeatOverdue(node) => {
                if let Some(last) = self.nodes[node].silent_since {
                    cx.api.miss_heartbeat(node, last);
                }
            }
            Task::Terminate(pod) => shutdown::terminate(pod, cx),
            Task::PowerOff(node, fault) => shutdown::power_off(node, fault, cx),
        }
    }

    fn upcoming(task: Task) -> Option<Upcoming> {
        match task {
            Task::Started(pod, _) | Task::Terminate(pod) => Some(Upcoming::Status(pod.id)),
            Task::Stopped(pod) => Some(Upcoming::Look(pod.id)),
            Task::ReportStopped(pod) => Some(Upcoming::Loss(pod.id)),
            Task::Booted(_) | Task::HeartbeatOverdue(_) | Task::PowerOff(..) => None,
        }
    }

    fn read_ahead(&self, outlook: &Outlook) {
        self.pods.read_ahead(outlook);
    }
}

impl Kubelets {
    #[inline(always)]
    fn follow_pod(&mut self, pod: PodId, event: &PodEvent, cx: &mut World<Task>) {
        use PodEvent::{Bound, Deleting, Ready, Removed, Terminal, VolumeAttached};
        match event {
            Bound | Deleting(_) | Ready(false) | VolumeAttached { .. } => self.pods.sync(pod, cx),
            Removed => self.pods.pod_removed(pod, cx),
            _ => {}
        }
        if matches!(event, Deleting(_) | Terminal | Removed)
            && cx.api.uses_volumes(pod)
            && let Some(node) = cx.api.pod(pod).node
        {
            self.nodes.entry(node).has_stale_mounts = true;
            self.unmount(node, &mut cx.for_call());
        }
    }

    fn boot(&mut self, node: NodeId, cx: &mut World<Task>) {
        let kubelet = self.nodes.entry(node);
        kubelet.is_booting = true;
        kubelet.silent_since = None;
        kubelet.heartbeat.renewed = Some(cx.now());
        let booted = cx.now() + cx.scenario().kubelet.node_startup;
        cx.set_timer(booted, Task::Booted(node));
        self.sync_node(node, cx);
    }

    /// Brings the node's pods, and as far as it can its Node object, into line with the machine.
    fn sync_node(&mut self, node: NodeId, cx: &mut World<Task>) {
        let is_registered = cx.api.node(node).registered;
        let machine = cx.physical().machine(node);
        let kubelet = self.nodes.entry(node);
        let is_powered_off = !is_registered || machine.has(Fault::Crash);
        let is_connected = is_registered && !machine.is_cut_off();
        let is_working = is_connected && !machine.has(Fault::NotReady) && !kubelet.is_booting;
        self.pods.set_working(node, is_working);
        let was_powered_off = std::mem::replace(&mut kubelet.is_powered_off, is_powered_off);
        if is_powered_off && !was_powered_off {
            self.pods.lose_power(node, cx);
        }
        if is_connected {
            self.report_status(node, is_working, cx);
            self.unmount(node, cx);
            self.pods.sync_all(node, cx);
        } else if is_registered {
            self.fall_silent(node, cx);
        }
    }

    fn fall_silent(&mut self, node: NodeId, cx: &mut World<Task>) {
        let kubelet = &mut self.nodes[node];
        if kubelet.silent_since.is_some() {
            return;
        }
        let now = cx.now();
        let draw = cx.api.chance.draw_for(
            HEARTBEAT,
            cx.api.node(node).key.after(cx.scenario().age_at(now)),
        );
        let last = kubelet
            .heartbeat
            .last_before(now, &cx.scenario().kubelet, &mut draw.stream());
        kubelet.silent_since = Some(last);
        let missed = heartbeat::missed_at(last, cx.scenario()).max(now);
        cx.set_timer(missed, Task::HeartbeatOverdue(node));
    }

    fn report_status(&mut self, node: NodeId, is_working: bool, cx: &mut World<Task>) {
        let kubelet = &mut self.nodes[node];
        if kubelet.silent_since.take().is_some() {
            kubelet.heartbeat.renewed = Some(cx.now());
            cx.cancel_timer(Task::HeartbeatOverdue(node));
            cx.api.resume_heartbeats(node);
        }
        kubelet.heartbeat.reported = Some(cx.now());
        let machine = cx.physical().machine(node);
        let pressures =
            std::array::from_fn(|kind| machine.has(Fault::Pressure(Pressure::ALL[kind])));
        let ready = if is_working {
            Ready::True
        } else {
            Ready::False
        };
        cx.api.set_ready(node, ready);
        cx.api.set_pressures(node, pressures);
    }

    fn unmount(&mut self, node: NodeId, cx: &mut World<Task>) {
        let kubelet = &mut self.nodes[node];
        if kubelet.has_stale_mounts && cx.api.node(node).registered && !cx.is_down(node) {
            kubelet.has_stale_mounts = false;
            cx.api.log_node(node, NodeEvent::VolumesUnmounted);
        }
    }
}
