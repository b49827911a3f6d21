//! Attaching and detaching volumes that one node at a time can use, after `pkg/controller/volume/attachdetach`.

use evictsim_model::{Ready, Span, Time};

use crate::event::{Event, NodeEvent, PlaneEvent, PodEvent};
use crate::ids::{NodeId, PodId, PodRef, Table, VolumeId};
use crate::world::World;

/// How long the controller waits for a node to unmount a volume that no pod there wants.
pub const UNMOUNT_WAIT: Span = Span::secs(360);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Reconcile(VolumeId),
}

#[derive(Clone, Default)]
pub struct Volumes {
    attachments: Table<VolumeId, Attachment>,
    /// Volumes that are attached to each node and that no pod there wants.
    lingering: Table<NodeId, Vec<VolumeId>>,
}

#[derive(Clone, Default)]
struct Attachment {
    node: Option<NodeId>,
    /// Every bound pod that wants the volume, on that node or another.
    users: Vec<PodRef>,
    /// Whether the node would report it in use, so that it must be unmounted or forced off.
    mounted: bool,
    unwanted_since: Option<Time>,
}

impl Volumes {
    pub fn start(world: &mut World) -> Volumes {
        let mut volumes = Volumes::default();
        let has_volumes = !world.cluster.volumes.is_empty();
        for pod in world.cluster.pods.ids().take_while(|_| has_volumes) {
            if world.cluster.pods[pod].node.is_some() && world.cluster.uses_volumes(pod) {
                volumes.want(pod, world);
            }
        }
        volumes
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        if world.cluster.volumes.is_empty() {
            return;
        }
        match *event {
            Event::Pod(pod, PodEvent::Bound) => self.want(pod, world),
            Event::Pod(pod, PodEvent::Deleting(_)) if !world.cluster.pods[pod].started => {
                self.release(pod, world)
            }
            Event::Pod(pod, PodEvent::Terminal | PodEvent::Removed) => self.release(pod, world),
            Event::Node(
                node,
                NodeEvent::Condition(_)
                | NodeEvent::TaintAdded(_)
                | NodeEvent::Removed
                | NodeEvent::Up,
            ) => {
                for volume in self.lingering.entry(node).clone() {
                    self.reconcile(volume, world);
                }
            }
            Event::ControlPlane(PlaneEvent::ManagerStarted) => {
                for volume in self.attachments.ids() {
                    let since = &mut self.attachments[volume].unwanted_since;
                    *since = since.map(|_| world.now());
                    self.reconcile(volume, world);
                }
            }
            _ => {}
        }
    }

    pub fn run(&mut self, Task::Reconcile(volume): Task, world: &mut World) {
        self.reconcile(volume, world);
    }

    fn exclusive(pod: PodId, world: &World) -> impl Iterator<Item = VolumeId> + use<> {
        let mut volumes = world.cluster.volumes_of(pod);
        volumes.retain(|volume| world.cluster.volumes[*volume].single_attach);
        volumes.into_iter()
    }

    fn want(&mut self, pod: PodId, world: &mut World) {
        for volume in Self::exclusive(pod, world) {
            self.attachments
                .entry(volume)
                .users
                .push(world.cluster.reference(pod));
            self.reconcile(volume, world);
            if let Some(attached_to) = self.attachments[volume].node
                && world.cluster.pods[pod].node != Some(attached_to)
                && !world.cluster.pods[pod].started
            {
                world.cluster.pods[pod].awaits_volume = true;
                world.emit_pod(
                    pod,
                    PodEvent::AwaitsVolume {
                        volume,
                        attached_to,
                    },
                );
            }
        }
    }

    fn release(&mut self, pod: PodId, world: &mut World) {
        for volume in Self::exclusive(pod, world) {
            let (attachment, row) = (self.attachments.entry(volume), &world.cluster.pods[pod]);
            attachment.users.retain(|user| user.id != pod);
            attachment.mounted |= row.started && row.node == attachment.node;
            self.reconcile(volume, world);
        }
    }

    fn reconcile(&mut self, volume: VolumeId, world: &mut World) {
        let node_of = |user: &PodRef| world.cluster.pods[user.id].node;
        let attachment = &mut self.attachments[volume];
        let next = attachment.users.first().and_then(node_of);
        let mut forced = false;
        if let Some(node) = attachment.node {
            self.lingering.entry(node).retain(|other| *other != volume);
            if attachment
                .users
                .iter()
                .any(|user| node_of(user) == Some(node))
            {
                attachment.unwanted_since = None;
                return;
            }
            let due = *attachment.unwanted_since.get_or_insert(world.now()) + UNMOUNT_WAIT;
            let row = &world.cluster.nodes[node];
            let unmounted = !attachment.mounted || row.registered && !row.is_down();
            let is_unhealthy = !row.registered || row.ready != Ready::True;
            forced = !unmounted && !row.is_out_of_service();
            let may_force =
                world.scenario.control_plane.force_detach && is_unhealthy && world.now() >= due;
            if !world.cluster.manager_running || forced && !may_force {
                self.lingering[node].push(volume);
                if due > world.now() {
                    world.set_timer(due, Task::Reconcile(volume));
                }
                return;
            }
            world.cancel_timer(Task::Reconcile(volume));
        }
        (
            attachment.node,
            attachment.mounted,
            attachment.unwanted_since,
        ) = (next, false, None);
        for PodRef { id: pod, .. } in attachment.users.clone() {
            let row = &world.cluster.pods[pod];
            if row.awaits_volume
                && Self::exclusive(pod, world)
                    .all(|own| self.attachments.entry(own).node == row.node)
            {
                world.cluster.pods[pod].awaits_volume = false;
                world.emit_pod(pod, PodEvent::VolumeAttached { forced });
            }
        }
    }
}
