//! Attaching and detaching volumes that one node at a time can use, after
//! `pkg/controller/volume/attachdetach`.
//!
//! What is attached where is on record in the API, so it outlives a controller manager. While none
//! runs nothing is detached, and a new one starts its waits again.

use evictsim_model::{Span, Time};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::component::{ApiOnly, Component, Control};
use crate::kernel::table::Table;
use crate::state::{Api, Change, NodeEvent, NodeId, PlaneEvent, PodEvent, PodId, VolumeId};

/// How long the controller waits for a node to unmount a volume that no pod there wants. This is
/// `ReconcilerMaxWaitForUnmountDuration`, in `attach_detach_controller.go`.
pub const UNMOUNT_WAIT: Span = Span::secs(360);

/// The wait for this volume to be unmounted is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task(VolumeId);

#[derive(Clone, Default)]
pub struct Volumes {
    attachments: Table<VolumeId, Attachment>,
    /// Volumes that are attached to a node and that no pod there wants.
    lingering: FxHashMap<NodeId, Vec<VolumeId>>,
}

#[derive(Clone, Default)]
struct Attachment {
    node: Option<NodeId>,
    /// Every bound pod that wants the volume, on that node or another.
    users: Vec<PodId>,
    /// Whether the node reports it in use, so that it must be unmounted or forced off.
    is_mounted: bool,
    unwanted_since: Option<Time>,
}

/// What becomes of a volume that is attached to a node.
enum Fate {
    Stays,
    Detached,
    ForcedOff,
}

impl Component for Volumes {
    type Sight = ApiOnly;
    type Task = Task;

    fn start(cx: &mut Control<Task>) -> Volumes {
        let mut volumes = Volumes::default();
        if cx.api.has_volumes() {
            let bound = cx.api.live_pods().filter(|(_, pod)| pod.node.is_some());
            for pod in bound.map(|(id, _)| id).collect::<Vec<_>>() {
                volumes.want(pod, cx);
            }
        }
        volumes
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        if cx.api.has_volumes() {
            self.follow(change, cx);
        }
    }

    fn run(&mut self, Task(volume): Task, cx: &mut Control<Task>) {
        self.reconcile(volume, cx);
    }
}

impl Volumes {
    fn follow(&mut self, change: Change, cx: &mut Control<Task>) {
        use NodeEvent::{Condition, Removed, TaintAdded, VolumesUnmounted};
        match change {
            Change::Pod(pod, PodEvent::Bound) => self.want(pod, cx),
            Change::Pod(pod, PodEvent::Deleting(_)) if !cx.api.pod(pod).started => {
                self.release(pod, cx);
            }
            Change::Pod(pod, PodEvent::Terminal | PodEvent::Removed) => self.release(pod, cx),
            Change::Node(
                node,
                event @ (Condition(_) | TaintAdded(_) | Removed | VolumesUnmounted),
            ) => {
                for volume in self.lingering.get(&node).cloned().unwrap_or_default() {
                    self.attachments[volume].is_mounted &= !matches!(event, VolumesUnmounted);
                    self.reconcile(volume, cx);
                }
            }
            Change::ControlPlane(PlaneEvent::ManagerStarted) => {
                for volume in self.attachments.ids() {
                    self.attachments[volume].unwanted_since = None;
                    self.reconcile(volume, cx);
                }
            }
            _ => {}
        }
    }

    fn want(&mut self, id: PodId, cx: &mut Control<Task>) {
        for volume in single_attach_volumes(id, &cx.api) {
            self.attachments.entry(volume).users.push(id);
            self.reconcile(volume, cx);
            let pod = cx.api.pod(id);
            if let Some(attached_to) = self.attachments[volume].node
                && pod.node != Some(attached_to)
                && !pod.started
            {
                cx.api.await_volume(id, volume, attached_to);
            }
        }
    }

    fn release(&mut self, id: PodId, cx: &mut Control<Task>) {
        for volume in single_attach_volumes(id, &cx.api) {
            let pod = cx.api.pod(id);
            let attachment = self.attachments.entry(volume);
            attachment.users.retain(|user| *user != id);
            attachment.is_mounted |= pod.started && pod.node == attachment.node;
            self.reconcile(volume, cx);
        }
    }

    fn reconcile(&mut self, volume: VolumeId, cx: &mut Control<Task>) {
        let fate = match self.attachments[volume].node {
            Some(node) => self.decide(volume, node, cx),
            None => Fate::Detached,
        };
        match fate {
            Fate::Stays => {}
            Fate::Detached => self.attach_for_next_user(volume, false, cx),
            Fate::ForcedOff => self.attach_for_next_user(volume, true, cx),
        }
    }

    fn decide(&mut self, volume: VolumeId, id: NodeId, cx: &mut Control<Task>) -> Fate {
        self.stop_lingering(volume, id);
        let attachment = &mut self.attachments[volume];
        let mut users = attachment.users.iter();
        if users.any(|user| cx.api.pod(*user).node == Some(id)) {
            attachment.unwanted_since = None;
            return Fate::Stays;
        }
        let due = *attachment.unwanted_since.get_or_insert(cx.now()) + UNMOUNT_WAIT;
        let node = cx.api.node(id);
        let is_held = attachment.is_mounted && !node.is_out_of_service();
        let may_force =
            cx.scenario().control_plane.force_detach && !node.is_ready() && cx.now() >= due;
        if !cx.api.is_manager_running() || is_held && !may_force {
            self.lingering.entry(id).or_default().push(volume);
            if due > cx.now() {
                cx.set_timer(due, Task(volume));
            }
            return Fate::Stays;
        }
        cx.cancel_timer(Task(volume));
        if is_held {
            Fate::ForcedOff
        } else {
            Fate::Detached
        }
    }

    fn stop_lingering(&mut self, volume: VolumeId, node: NodeId) {
        if let Some(volumes) = self.lingering.get_mut(&node) {
            volumes.retain(|other| *other != volume);
            if volumes.is_empty() {
                self.lingering.remove(&node);
            }
        }
    }

    fn attach_for_next_user(&mut self, volume: VolumeId, was_forced: bool, cx: &mut Control<Task>) {
        let attachment = &mut self.attachments[volume];
        let first_user = attachment.users.first();
        let next = first_user.and_then(|user| cx.api.pod(*user).node);
        // A pod that waits for the volume is told where it is, even if that node has left.
        if let Some(node) = next {
            cx.api.hold(node);
        }
        if let Some(node) = std::mem::replace(&mut attachment.node, next) {
            cx.api.let_go_of(node);
        }
        attachment.is_mounted = false;
        attachment.unwanted_since = None;
        for user in attachment.users.clone() {
            if cx.api.pod(user).awaits_volume && self.has_all_its_volumes(user, &cx.api) {
                cx.api.end_wait_for_volumes(user, was_forced);
            }
        }
    }

    fn has_all_its_volumes(&mut self, pod: PodId, api: &Api) -> bool {
        let mut volumes = single_attach_volumes(pod, api).into_iter();
        volumes.all(|volume| self.attachments.entry(volume).node == api.pod(pod).node)
    }
}

fn single_attach_volumes(pod: PodId, api: &Api) -> SmallVec<[VolumeId; 2]> {
    let mut volumes = api.volumes_of(pod);
    volumes.retain(|volume| api.volume(*volume).single_attach);
    volumes
}
