//! Nodes.

use std::sync::Arc;

use crate::{
    LEGACY_REGION_LABEL, LEGACY_ZONE_LABEL, Labels, Name, REGION_LABEL, Resources, Taint,
    ZONE_LABEL, spelled,
};

spelled! {
    /// The status of a node's Ready condition.
    #[derive(Default)]
    pub enum Ready {
        #[default]
        True = "True",
        False = "False",
        Unknown = "Unknown",
    }
}

spelled! {
    pub enum Pressure {
        Memory = "MemoryPressure",
        Disk = "DiskPressure",
        Pid = "PIDPressure",
    }
}

impl Pressure {
    pub const fn taint_key(self) -> &'static str {
        match self {
            Pressure::Memory => "node.kubernetes.io/memory-pressure",
            Pressure::Disk => "node.kubernetes.io/disk-pressure",
            Pressure::Pid => "node.kubernetes.io/pid-pressure",
        }
    }
}

/// A node as it stands at time zero, or as it registers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NodeSpec {
    pub name: Name,
    pub labels: Labels,
    pub taints: Vec<Taint>,
    pub allocatable: Resources,
    pub cordoned: bool,
    pub ready: Ready,
    /// Indexed by [`Pressure`].
    pub pressures: [bool; 3],
    pub network_unavailable: bool,
    /// A position in [`crate::Scenario::pools`].
    pub pool: Option<usize>,
    /// The images on the node, by each of their names, with their sizes in bytes.
    pub images: Arc<[(Name, i64)]>,
}

impl NodeSpec {
    /// The legacy label wins, as in `k8s.io/component-helpers/node/topology`.
    pub fn zone(&self) -> Option<&Name> {
        self.either_label(LEGACY_ZONE_LABEL, ZONE_LABEL)
    }

    pub fn region(&self) -> Option<&Name> {
        self.either_label(LEGACY_REGION_LABEL, REGION_LABEL)
    }

    fn either_label(&self, legacy: &str, current: &str) -> Option<&Name> {
        self.labels
            .get(legacy)
            .or_else(|| self.labels.get(current))
            .filter(|value| !value.is_empty())
    }
}
