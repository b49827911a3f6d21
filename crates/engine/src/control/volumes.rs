//! Attaching and detaching volumes that one node at a time can use, after
//! `pkg/controller/volume/attachdetach`.
//!
//! What is attached where is on record in the API, so it outlives a controller manager. While none
//! runs nothing is detached, and a new one starts its waits again.

use evictsim_model::{Span, Time, VolumeTimes};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::component::{ApiOnly, Component, Control};
use crate::kernel::rewind::rewind;
use crate::kernel::table::Table;
use crate::state::{Api, Change, NodeEvent, NodeId, PlaneEvent, PodEvent, PodId, VolumeId};

/// How long the controller waits for a node to unmount a volume that no pod there wants. This is
/// `ReconcilerMaxWaitForUnmountDuration`, in `attach_detach_controller.go`.
pub const UNMOUNT_WAIT: Span = Span::secs(360);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// The wait for this volume to be unmounted is over.
    WaitOver(VolumeId),
    /// The storage system has done what it was asked to.
    Moved(VolumeId),
}

#[derive(Clone, Default)]
pub struct Volumes {
    attachments: Table<VolumeId, Attachment>,
    /// Volumes that are attached to a node and that no pod there wants.
    lingering: FxHashMap<NodeId, Vec<VolumeId>>,
    /// All zero until time zero has been settled.
    times: VolumeTimes,
    /// Whether any pod has a volume, or can come to.
    is_needed: bool,
}

#[derive(Clone, Default)]
struct Attachment {
    node: Option<NodeId>,
    /// Every bound pod that wants the volume, on that node or another.
    users: Vec<PodId>,
    /// Whether the node reports it in use, so that it must be unmounted or forced off.
    is_mounted: bool,
    unwanted_since: Option<Time>,
    motion: Option<Motion>,
    /// It was forced off the node that it was last on.
    was_forced: bool,
}

/// What the storage system is doing to a volume.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    Attaching,
    Detaching,
}

impl Attachment {
    fn is_usable_on(&self, node: Option<NodeId>) -> bool {
        self.node == node && self.motion.is_none()
    }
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
        volumes.times = cx.scenario().volume_times;
        let mut workloads = cx.scenario().workloads.iter();
        volumes.is_needed =
            cx.api.has_volumes() || workloads.any(|own| !own.claim_templates.is_empty());
        volumes
    }

    #[inline(always)]
    fn is_absent(&self) -> bool {
        !self.is_needed
    }

    fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [attachments], whole: [lingering, times, is_needed]);
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        if cx.api.has_volumes() {
            self.follow(change, cx);
        }
    }

    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        match task {
            Task::WaitOver(volume) => self.reconcile(volume, cx),
            Task::Moved(volume) => match self.attachments[volume].motion.take() {
                Some(Motion::Detaching) => self.attach_for_next_user(volume, cx),
                Some(Motion::Attaching) | None => self.hand_over(volume, cx),
            },
        }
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
            let attachment = &self.attachments[volume];
            if let Some(attached_to) = attachment.node
                && !attachment.is_usable_on(pod.node)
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
        let attachment = &mut self.attachments[volume];
        match attachment.node {
            Some(_) if attachment.motion == Some(Motion::Detaching) => {}
            Some(node) => match self.decide(volume, node, cx) {
                Fate::Stays => {}
                Fate::Detached => self.detach(volume, node, false, cx),
                Fate::ForcedOff => self.detach(volume, node, true, cx),
            },
            None => {
                attachment.was_forced = false;
                self.attach_for_next_user(volume, cx);
            }
        }
    }

    fn detach(&mut self, volume: VolumeId, from: NodeId, is_forced: bool, cx: &mut Control<Task>) {
        self.attachments[volume].was_forced = is_forced;
        let takes = if cx.api.node(from).is_ready() {
            self.times.detach
        } else {
            self.times.forced_detach
        };
        if !self.set_in_motion(volume, Motion::Detaching, takes, cx) {
            self.attach_for_next_user(volume, cx);
        }
    }

    /// Tells whether that takes any time.
    fn set_in_motion(
        &mut self,
        volume: VolumeId,
        motion: Motion,
        takes: Span,
        cx: &mut Control<Task>,
    ) -> bool {
        let takes_time = takes > Span::ZERO;
        if takes_time {
            self.attachments[volume].motion = Some(motion);
            cx.set_timer(cx.now() + takes, Task::Moved(volume));
        } else if self.attachments[volume].motion.take().is_some() {
            cx.cancel_timer(Task::Moved(volume));
        }
        takes_time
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
                cx.set_timer(due, Task::WaitOver(volume));
            }
            return Fate::Stays;
        }
        cx.cancel_timer(Task::WaitOver(volume));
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

    fn attach_for_next_user(&mut self, volume: VolumeId, cx: &mut Control<Task>) {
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
        if next.is_some() && !self.set_in_motion(volume, Motion::Attaching, self.times.attach, cx) {
            self.hand_over(volume, cx);
        }
    }

    fn hand_over(&mut self, volume: VolumeId, cx: &mut Control<Task>) {
        let was_forced = self.attachments[volume].was_forced;
        for user in self.attachments[volume].users.clone() {
            if cx.api.pod(user).awaits_volume && self.has_all_its_volumes(user, &cx.api) {
                cx.api.end_wait_for_volumes(user, was_forced);
            }
        }
    }

    fn has_all_its_volumes(&mut self, pod: PodId, api: &Api) -> bool {
        let mut volumes = single_attach_volumes(pod, api).into_iter();
        volumes.all(|volume| {
            self.attachments
                .entry(volume)
                .is_usable_on(api.pod(pod).node)
        })
    }
}

fn single_attach_volumes(pod: PodId, api: &Api) -> SmallVec<[VolumeId; 2]> {
    let mut volumes = api.volumes_of(pod);
    volumes.retain(|volume| api.volume(*volume).single_attach);
    volumes
}
