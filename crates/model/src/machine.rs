//! Kinds of machine as a cloud sells them, and their prices.

use std::collections::BTreeMap;

use crate::{Labels, Name, spelled};

pub const INSTANCE_TYPE_LABEL: &str = "node.kubernetes.io/instance-type";
pub const LEGACY_INSTANCE_TYPE_LABEL: &str = "beta.kubernetes.io/instance-type";
pub const CAPACITY_TYPE_LABEL: &str = "karpenter.sh/capacity-type";

/// How Karpenter, EKS, GKE, AKS and kOps mark a spot machine.
const SPOT_LABELS: [(&str, &str); 7] = [
    (CAPACITY_TYPE_LABEL, "spot"),
    ("eks.amazonaws.com/capacityType", "SPOT"),
    ("cloud.google.com/gke-spot", "true"),
    ("cloud.google.com/gke-preemptible", "true"),
    ("kubernetes.azure.com/scalesetpriority", "spot"),
    ("node-role.kubernetes.io/spot-worker", "true"),
    ("node.kubernetes.io/lifecycle", "spot"),
];

spelled! {
    /// In the order in which Karpenter prefers them.
    pub enum CapacityType {
        Spot = "spot",
        OnDemand = "on-demand",
    }
}

impl CapacityType {
    pub fn of(labels: &Labels) -> CapacityType {
        let has = |(key, value): &(&str, &str)| labels.get(key).is_some_and(|own| own == value);
        if SPOT_LABELS.iter().any(has) {
            CapacityType::Spot
        } else {
            CapacityType::OnDemand
        }
    }
}

pub fn instance_type_of(labels: &Labels) -> Option<&Name> {
    let current = labels.get(INSTANCE_TYPE_LABEL);
    current.or_else(|| labels.get(LEGACY_INSTANCE_TYPE_LABEL))
}

/// Every part that is given must hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MachineKind {
    pub instance_type: Option<Name>,
    pub capacity_type: Option<CapacityType>,
}

impl MachineKind {
    pub fn includes(&self, labels: &Labels) -> bool {
        let name = self.instance_type.as_ref();
        name.is_none_or(|name| instance_type_of(labels) == Some(name))
            && (self.capacity_type).is_none_or(|own| own == CapacityType::of(labels))
    }

    /// Whether every machine of this kind is of the other.
    pub fn lies_in(&self, other: &MachineKind) -> bool {
        (other.instance_type.is_none() || other.instance_type == self.instance_type)
            && (other.capacity_type.is_none() || other.capacity_type == self.capacity_type)
    }
}

/// Of one machine for one hour, by instance type and capacity type.
#[derive(Clone, Debug, Default)]
pub struct Prices(pub BTreeMap<(Name, CapacityType), f64>);

impl Prices {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Of a node with these labels.
    pub fn of(&self, labels: &Labels) -> Option<f64> {
        if self.is_empty() {
            return None;
        }
        let kind = (instance_type_of(labels)?.clone(), CapacityType::of(labels));
        self.0.get(&kind).copied()
    }
}
