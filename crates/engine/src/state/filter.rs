//! The scheduler's filters, and why one refuses a node, in the scheduler's own words.

use std::fmt;

use evictsim_model::{Name, spelled};

spelled! {
    /// The filter plugins. They run in the order of [`Filter::ALL`], which is that of upstream's
    /// `pkg/scheduler/apis/config/v1/default_plugins.go`, and the first to refuse a node gives the
    /// reason.
    pub enum Filter {
        NodeUnschedulable = "NodeUnschedulable",
        TaintToleration = "TaintToleration",
        NodeAffinity = "NodeAffinity",
        NodePorts = "NodePorts",
        NodeResourcesFit = "NodeResourcesFit",
        VolumeBinding = "VolumeBinding",
        PodTopologySpread = "PodTopologySpread",
        InterPodAffinity = "InterPodAffinity",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Cordoned,
    Taints,
    Selector,
    Ports,
    Resources,
    Volume,
    SpreadKeyMissing,
    Spread,
    Affinity,
    AntiAffinity,
    /// By the required anti-affinity of pods that are already there.
    Repelled,
}

impl Reason {
    pub fn filter(self) -> Filter {
        match self {
            Reason::Cordoned => Filter::NodeUnschedulable,
            Reason::Taints => Filter::TaintToleration,
            Reason::Selector => Filter::NodeAffinity,
            Reason::Ports => Filter::NodePorts,
            Reason::Resources => Filter::NodeResourcesFit,
            Reason::Volume => Filter::VolumeBinding,
            Reason::SpreadKeyMissing | Reason::Spread => Filter::PodTopologySpread,
            Reason::Affinity | Reason::AntiAffinity | Reason::Repelled => Filter::InterPodAffinity,
        }
    }

    /// Whether removing pods from the node could cure it.
    pub fn yields_to_preemption(self) -> bool {
        match self {
            Reason::Ports
            | Reason::Resources
            | Reason::Spread
            | Reason::AntiAffinity
            | Reason::Repelled => true,
            Reason::Cordoned
            | Reason::Taints
            | Reason::Selector
            | Reason::Volume
            | Reason::SpreadKeyMissing
            | Reason::Affinity => false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FilterSet(u16);

impl FilterSet {
    pub fn add(&mut self, filter: Filter) {
        self.0 |= 1 << filter as u16;
    }

    pub fn merge(&mut self, other: FilterSet) {
        self.0 |= other.0;
    }

    pub fn has(self, filter: Filter) -> bool {
        self.0 >> filter as u16 & 1 == 1
    }
}

/// A reason, and for a lack of resources which one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rejection {
    pub reason: Reason,
    pub resource: Option<Name>,
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.reason {
            Reason::Cordoned => "node(s) were unschedulable",
            Reason::Taints => "node(s) had untolerated taint(s)",
            Reason::Selector => "node(s) didn't match Pod's node affinity/selector",
            Reason::Ports => "node(s) didn't have free ports for the requested pod ports",
            Reason::Resources => match self.resource.as_deref() {
                Some("pods") | None => "Too many pods",
                Some(resource) => return write!(f, "Insufficient {resource}"),
            },
            Reason::Volume => "node(s) didn't match PersistentVolume's node affinity",
            Reason::SpreadKeyMissing => {
                "node(s) didn't match pod topology spread constraints (missing required label)"
            }
            Reason::Spread => "node(s) didn't match pod topology spread constraints",
            Reason::Affinity => "node(s) didn't match pod affinity rules",
            Reason::AntiAffinity => "node(s) didn't match pod anti-affinity rules",
            Reason::Repelled => "node(s) didn't satisfy existing pods anti-affinity rules",
        })
    }
}

/// How many nodes refuse a pod, for each reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub nodes: u32,
    pub feasible: u32,
    /// In the order of the filters.
    pub rejections: Vec<(Rejection, u32)>,
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.nodes == 0 {
            return f.write_str("no nodes available to schedule pods");
        }
        let mut parts: Vec<_> = self
            .rejections
            .iter()
            .map(|(rejection, nodes)| format!("{nodes} {rejection}"))
            .collect();
        parts.sort();
        write!(f, "{}/{} nodes are available", self.feasible, self.nodes)?;
        if !parts.is_empty() {
            write!(f, ": {}", parts.join(", "))?;
        }
        f.write_str(".")
    }
}
