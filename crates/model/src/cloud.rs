//! What a cloud, a storage system and a health operator do by themselves when a node is dead.

use crate::{Span, Target, spelled};

/// The cloud node controller's mark on a stopped machine.
pub const SHUT_DOWN: &str = "node.cloudprovider.kubernetes.io/shutdown";

spelled! {
    /// A managed service whose timings are published.
    pub enum Provider {
        Gke = "gke",
        Eks = "eks",
        Aks = "aks",
    }
}

/// The cloud controller manager is running.
#[derive(Clone, Copy, Debug)]
pub struct Cloud {
    /// Its own `node-monitor-period`.
    pub period: Span,
    /// Its pools are groups that replace a machine which has vanished.
    pub is_managed: bool,
}

/// Is applied to every node that has been not ready for a while.
#[derive(Clone, Debug)]
pub struct Remedy {
    pub target: Target,
    pub after: Span,
    pub action: RemedyAction,
}

#[derive(Clone, Debug)]
pub enum RemedyAction {
    /// The taint stays until the node is Ready again.
    OutOfService,
    ForceDelete(ForceDelete),
}

#[derive(Clone, Debug)]
pub struct ForceDelete {
    /// By their positions in the scenario. `None` for all.
    pub workloads: Option<Vec<usize>>,
    /// It takes a pod only once that has been evicted and its grace period is over.
    pub waits_for_grace: bool,
    /// It also says that the node's volumes are free.
    pub releases_volumes: bool,
}

/// Of a volume that one node at a time can use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VolumeTimes {
    pub attach: Span,
    pub detach: Span,
    /// From a node that is not Ready.
    pub forced_detach: Span,
}
