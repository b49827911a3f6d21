//! A machine, and the Node object that stands for it.

use std::borrow::Cow;

use evictsim_model::{Effect, Fault, Name, NodeSpec, Ready, Taint, Time};
use smallvec::SmallVec;

use crate::ids::{FaultId, PodId, ZoneId};

#[derive(Clone, Debug)]
pub struct Node<'s> {
    /// As it registered. Taints and conditions here are not kept up to date.
    pub spec: Cow<'s, NodeSpec>,
    pub zone: ZoneId,

    /// What is wrong with the machine. Controllers must not look.
    pub faults: SmallVec<[(FaultId, Fault); 2]>,

    /// Whether the Node object exists.
    pub registered: bool,
    pub ready: Ready,
    pub pressures: [bool; 3],
    pub cordoned: bool,
    pub taints: Vec<Taint>,
    /// The last heartbeat, while there are no more.
    pub silent_since: Option<Time>,
    /// Every pod bound here, in no order.
    pub pods: Vec<PodId>,
}

impl<'s> Node<'s> {
    pub(crate) fn unregistered(spec: Cow<'s, NodeSpec>, zone: ZoneId) -> Node<'s> {
        Node {
            spec,
            zone,
            faults: SmallVec::new(),
            registered: false,
            ready: Ready::False,
            pressures: [false; 3],
            cordoned: false,
            taints: Vec::new(),
            silent_since: None,
            pods: Vec::new(),
        }
    }

    pub fn name(&self) -> &Name {
        &self.spec.name
    }

    pub fn has(&self, fault: Fault) -> bool {
        self.faults.iter().any(|(_, own)| *own == fault)
    }

    pub fn is_cut_off(&self) -> bool {
        self.has(Fault::Disconnect) || self.has(Fault::Crash)
    }

    /// The gravest fault that takes the machine out of service.
    pub fn outage(&self) -> Option<Fault> {
        [Fault::Crash, Fault::Disconnect, Fault::NotReady]
            .into_iter()
            .find(|fault| self.has(*fault))
    }

    pub fn is_down(&self) -> bool {
        self.registered && self.outage().is_some()
    }

    pub fn has_taint(&self, key: &str, effect: Effect) -> bool {
        self.taints
            .iter()
            .any(|taint| taint.effect == effect && taint.key == key)
    }

    pub fn is_out_of_service(&self) -> bool {
        self.registered
            && self
                .taints
                .iter()
                .any(|taint| taint.key == evictsim_model::OUT_OF_SERVICE)
    }
}
