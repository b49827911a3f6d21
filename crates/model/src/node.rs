//! Nodes.

use std::sync::Arc;

use crate::{
    HOSTNAME_LABEL, LEGACY_REGION_LABEL, LEGACY_ZONE_LABEL, Labels, Name, REGION_LABEL, Resources,
    Taint, ZONE_LABEL, spelled,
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
    /// Its annotation keeps the Cluster Autoscaler from removing it.
    pub scale_down_disabled: bool,
    /// The same for Karpenter.
    pub do_not_disrupt: bool,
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

    /// The labels that a new node like this one would have too.
    pub fn shared_labels(&self) -> impl Iterator<Item = &(Name, Name)> {
        let labels = self.labels.iter();
        labels.filter(|(key, value)| key != HOSTNAME_LABEL && *value != self.name)
    }

    /// The taints that a new node like this one would keep.
    pub fn lasting_taints(&self) -> impl Iterator<Item = &Taint> {
        self.taints.iter().filter(|taint| !is_passing(&taint.key))
    }

    fn either_label(&self, legacy: &str, current: &str) -> Option<&Name> {
        self.labels
            .get(legacy)
            .or_else(|| self.labels.get(current))
            .filter(|value| !value.is_empty())
    }
}

/// Whether a controller puts a taint with this key on one node for a while: as it starts, as it is
/// being removed or restarted, or for its present condition.
fn is_passing(key: &str) -> bool {
    const BEGINNINGS: [&str; 11] = [
        "node.kubernetes.io/",
        "node.cloudprovider.kubernetes.io/",
        "node.cluster.x-k8s.io/",
        "karpenter.sh/disrupt",
        "karpenter.sh/unregistered",
        "aws-node-termination-handler/",
        "cloud.google.com/impending-node-termination",
        "remediator.kubernetes.azure.com/",
        "weave.works/kured-node-reboot",
        "cni.istio.io/not-ready",
        "UpdateInProgress",
    ];
    BEGINNINGS.iter().any(|start| key.starts_with(start))
        || key.contains("ClusterAutoscaler")
        || key.contains("startup-taint.cluster-autoscaler")
        || key.ends_with("/agent-not-ready")
}
