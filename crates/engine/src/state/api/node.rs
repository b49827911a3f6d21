//! A Node object, or the record of a machine that has none.

use std::borrow::Cow;

use evictsim_model::{
    Effect, Labels, NETWORK_UNAVAILABLE, NOT_READY, Name, NodeSpec, OUT_OF_SERVICE, Pressure,
    Ready, Taint, Time, UNREACHABLE, UNSCHEDULABLE,
};

use super::pool::Membership;
use crate::kernel::chance::Key;
use crate::state::ids::{NodeId, PodId, ZoneId};

/// What is read for each of its pods comes first, and fills one cache line.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Node<'s> {
    /// Every pod bound here, in no order.
    pub pods: Vec<PodId>,
    pub taints: Vec<Taint>,
    pub id: NodeId,
    pub zone: ZoneId,
    /// How many components have something yet to say or do about it.
    pub(in crate::state) holds: u32,
    /// Whether its row may go to another node once it has left for good.
    pub(in crate::state) is_forgettable: bool,
    /// Whether the Node object exists.
    pub registered: bool,
    pub ready: Ready,
    pub cordoned: bool,

    /// Stands for its name in draws.
    pub key: Key,
    /// Rises with each machine. Ids do not, since rows are reused.
    pub arrival: u32,
    /// How often `ready` has changed.
    pub transitions: u32,
    /// As it registered. Taints and conditions here are not kept up to date.
    pub spec: Cow<'s, NodeSpec>,
    pub membership: Option<Membership>,
    /// When its object was made, unless that was before time zero.
    pub created: Option<Time>,
    /// The last renewal of its lease, while the next is overdue.
    pub silent_since: Option<Time>,
    /// Indexed by [`Pressure`].
    pub pressures: [bool; 3],
}

const _: () = assert!(std::mem::offset_of!(Node, key) == 64);

/// All that a node's own filters read. A node that is only thought of has one too.
#[derive(Clone, Copy, Debug)]
pub struct NodeView<'a> {
    pub name: &'a Name,
    pub labels: &'a Labels,
    pub taints: &'a [Taint],
    pub cordoned: bool,
}

impl<'a> NodeView<'a> {
    /// As the node will be once it is Ready.
    pub fn of_new(spec: &'a NodeSpec) -> NodeView<'a> {
        NodeView {
            name: &spec.name,
            labels: &spec.labels,
            taints: &spec.taints,
            cordoned: false,
        }
    }
}

impl<'s> Node<'s> {
    pub(super) fn unregistered(id: NodeId, spec: Cow<'s, NodeSpec>, zone: ZoneId) -> Node<'s> {
        Node {
            id,
            key: Key::of(&spec.name),
            arrival: 0,
            spec,
            zone,
            membership: None,
            registered: false,
            created: None,
            ready: Ready::False,
            transitions: 0,
            pressures: [false; 3],
            cordoned: false,
            taints: Vec::new(),
            silent_since: None,
            pods: Vec::new(),
            is_forgettable: false,
            holds: 0,
        }
    }

    pub fn name(&self) -> &Name {
        &self.spec.name
    }

    #[inline]
    pub fn view(&self) -> NodeView<'_> {
        NodeView {
            taints: &self.taints,
            cordoned: self.cordoned,
            ..NodeView::of_new(&self.spec)
        }
    }

    pub fn is_ready(&self) -> bool {
        self.registered && self.ready == Ready::True
    }

    pub fn has_taint(&self, key: &str, effect: Effect) -> bool {
        let mut taints = self.taints.iter();
        taints.any(|taint| taint.effect == effect && taint.key == key)
    }

    pub fn is_out_of_service(&self) -> bool {
        self.registered && self.taints.iter().any(|taint| taint.key == OUT_OF_SERVICE)
    }

    pub fn is_provisioning(&self) -> bool {
        self.membership.is_some_and(|member| member.provisioning)
    }

    /// Whether it is a worker whose Node object was deleted behind its pool's back.
    pub fn is_lost_worker(&self) -> bool {
        !self.registered && self.membership.is_some() && !self.is_provisioning()
    }

    /// The NoSchedule taints that its conditions call for, and that it lacks.
    pub fn missing_condition_taints(&self) -> impl Iterator<Item = Taint> {
        self.condition_taints_out_of_step(true)
    }

    /// The NoSchedule taints that it has for conditions which are over.
    pub fn outdated_condition_taints(&self) -> impl Iterator<Item = Taint> {
        self.condition_taints_out_of_step(false)
    }

    fn condition_taints_out_of_step(&self, wanted: bool) -> impl Iterator<Item = Taint> {
        let pressure = |kind: Pressure| (kind.taint_key(), self.pressures[kind as usize]);
        let conditions = [
            (NOT_READY, self.ready == Ready::False),
            (UNREACHABLE, self.ready == Ready::Unknown),
            pressure(Pressure::Memory),
            pressure(Pressure::Disk),
            pressure(Pressure::Pid),
            (NETWORK_UNAVAILABLE, self.spec.network_unavailable),
            (UNSCHEDULABLE, self.cordoned),
        ];
        conditions
            .into_iter()
            .filter(move |(key, holds)| {
                *holds == wanted && self.has_taint(key, Effect::NoSchedule) != wanted
            })
            .map(|(key, _)| Taint::bare(key, Effect::NoSchedule))
    }
}
