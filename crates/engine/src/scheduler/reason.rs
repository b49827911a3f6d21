//! Why a node cannot take a pod, in the scheduler's own words.

use std::fmt;

use evictsim_model::Name;

/// In the order of the filters. A node gets the first that applies.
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
    Repelled,
}

impl Reason {
    /// Whether removing pods from the node could cure it.
    pub fn yields_to_preemption(self) -> bool {
        matches!(
            self,
            Reason::Ports
                | Reason::Resources
                | Reason::Spread
                | Reason::AntiAffinity
                | Reason::Repelled
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reasons(u16);

impl Reasons {
    pub fn add(&mut self, reason: Reason) {
        self.0 |= 1 << reason as u16;
    }

    pub fn merge(&mut self, other: Reasons) {
        self.0 |= other.0;
    }

    pub fn any_of(self, reasons: &[Reason]) -> bool {
        reasons
            .iter()
            .any(|reason| self.0 >> *reason as u16 & 1 == 1)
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
        f.write_str(match (self.reason, self.resource.as_deref()) {
            (Reason::Cordoned, _) => "node(s) were unschedulable",
            (Reason::Taints, _) => "node(s) had untolerated taint(s)",
            (Reason::Selector, _) => "node(s) didn't match Pod's node affinity/selector",
            (Reason::Ports, _) => "node(s) didn't have free ports for the requested pod ports",
            (Reason::Resources, Some("pods") | None) => "Too many pods",
            (Reason::Resources, Some(resource)) => return write!(f, "Insufficient {resource}"),
            (Reason::Volume, _) => "node(s) didn't match PersistentVolume's node affinity",
            (Reason::SpreadKeyMissing, _) => {
                "node(s) didn't match pod topology spread constraints (missing required label)"
            }
            (Reason::Spread, _) => "node(s) didn't match pod topology spread constraints",
            (Reason::Affinity, _) => "node(s) didn't match pod affinity rules",
            (Reason::AntiAffinity, _) => "node(s) didn't match pod anti-affinity rules",
            (Reason::Repelled, _) => "node(s) didn't satisfy existing pods anti-affinity rules",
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
        let colon = if parts.is_empty() { "" } else { ": " };
        write!(
            f,
            "{}/{} nodes are available{colon}{}.",
            self.feasible,
            self.nodes,
            parts.join(", ")
        )
    }
}
