//! The Cluster Autoscaler's node groups and flags.

use std::ops::RangeInclusive;

use crate::{Name, Span, Version, spelled};

pub const DELETION_CANDIDATE: &str = "DeletionCandidateOfClusterAutoscaler";
pub const TO_BE_DELETED: &str = "ToBeDeletedByClusterAutoscaler";

#[derive(Clone, Debug)]
pub struct ClusterAutoscaler {
    pub version: AutoscalerVersion,
    /// In the cloud's order.
    pub groups: Vec<NodeGroup>,
    pub scan_interval: Span,
    /// `frequent-loops-enabled`.
    pub loops_frequently: bool,
    /// Pods of a lower priority neither cause an order nor keep a node.
    pub priority_cutoff: i32,
    pub health: HealthFlags,
    pub up: ScaleUpFlags,
    pub down: ScaleDownFlags,
    /// The workload that it runs as, where the input shows that.
    pub workload: Option<usize>,
}

/// Machines that the cloud keeps at a target number.
#[derive(Clone, Debug)]
pub struct NodeGroup {
    pub name: Name,
    pub pool: usize,
    /// Positions among the pool's zones. The cloud keeps several even.
    pub zones: Vec<usize>,
    pub min: u32,
    pub max: u32,
    /// For the priority expander.
    pub priority: Option<i64>,
    /// The other groups whose nodes are like its own, for balancing.
    pub similar: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct HealthFlags {
    pub ok_unready: u32,
    pub most_unready_percent: f64,
    /// A node that is not ready counts as starting until it is this old.
    pub startup_time: Span,
    pub provision_time: Span,
    pub initial_backoff: Span,
    pub longest_backoff: Span,
    pub backoff_reset: Span,
    pub deletes_unregistered_below_minimum: bool,
}

#[derive(Clone, Debug)]
pub struct ScaleUpFlags {
    pub new_pod_delay: Span,
    pub expanders: Vec<Expander>,
    pub balances: bool,
    pub from_zero: bool,
    pub enforces_minimum: bool,
    pub most_at_once: u32,
    /// `max-nodes-total`.
    pub most_nodes: Option<u32>,
    /// In millicores.
    pub total_cpu: RangeInclusive<i64>,
    /// In bytes.
    pub total_memory: RangeInclusive<i64>,
}

#[derive(Clone, Copy, Debug)]
pub struct ScaleDownFlags {
    pub is_enabled: bool,
    pub takes_unready: bool,
    pub threshold: f64,
    pub gpu_threshold: f64,
    pub unneeded_time: Span,
    pub unready_time: Span,
    pub delay_after_add: Span,
    pub delay_after_delete: Span,
    pub recheck_timeout: Span,
    pub parallelism: u32,
    pub drain_parallelism: u32,
    pub delay_after_taint: Span,
    pub eviction_time: Span,
    pub longest_grace: Span,
    pub soft_taints_at_once: u32,
    pub skips_system_pods: bool,
    pub skips_local_storage: bool,
    pub skips_custom_controllers: bool,
    pub ignores_daemon_pods: bool,
    pub ignores_mirror_pods: bool,
    pub evicts_daemons_of_occupied: bool,
    pub evicts_daemons_of_empty: bool,
    pub cordons: bool,
}

spelled! {
    pub enum Expander {
        Random = "random",
        MostPods = "most-pods",
        LeastNodes = "least-nodes",
        LeastWaste = "least-waste",
        Priority = "priority",
    }
}

/// It is numbered as Kubernetes is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AutoscalerVersion(pub Version);

impl AutoscalerVersion {
    pub const OLDEST: AutoscalerVersion = AutoscalerVersion(Version(30));
    pub const NEWEST: AutoscalerVersion = AutoscalerVersion(Version(36));

    fn is_from(self, minor: u32) -> bool {
        self.0 >= Version(minor)
    }

    pub fn scans_on_after_refusal(self) -> bool {
        self.is_from(31)
    }

    /// How old a `kube-system` pod with no budget must be before it stops keeping its node.
    pub fn patience_with_system_pods(self) -> Option<Span> {
        self.is_from(33).then_some(Span::secs(3600))
    }

    /// In an estimate, for a pod that a spread over hosts keeps off the newest node.
    pub fn tries_other_nodes_for_spread(self) -> bool {
        self.is_from(33)
    }

    /// It counts on machines only while it has a request open, and gives them up when that ends.
    pub fn goes_by_requests(self) -> bool {
        self.is_from(36)
    }
}

impl ClusterAutoscaler {
    /// As in that release's `main.go` or `config/flags`, with no groups.
    pub fn defaults(version: AutoscalerVersion) -> ClusterAutoscaler {
        let expander = if version.is_from(33) {
            Expander::LeastWaste
        } else {
            Expander::Random
        };
        ClusterAutoscaler {
            version,
            groups: Vec::new(),
            scan_interval: Span::secs(10),
            loops_frequently: version.is_from(35),
            priority_cutoff: -10,
            health: HealthFlags {
                ok_unready: 3,
                most_unready_percent: 45.0,
                startup_time: minutes(15),
                provision_time: minutes(15),
                initial_backoff: minutes(5),
                longest_backoff: minutes(30),
                backoff_reset: minutes(180),
                deletes_unregistered_below_minimum: false,
            },
            up: ScaleUpFlags {
                new_pod_delay: Span::ZERO,
                expanders: vec![expander],
                balances: false,
                from_zero: true,
                enforces_minimum: false,
                most_at_once: 1000,
                most_nodes: None,
                total_cpu: 0..=320_000_000,
                total_memory: 0..=6_400_000 << 30,
            },
            down: ScaleDownFlags::defaults(version),
            workload: None,
        }
    }
}

impl ScaleDownFlags {
    fn defaults(version: AutoscalerVersion) -> ScaleDownFlags {
        ScaleDownFlags {
            is_enabled: true,
            takes_unready: true,
            threshold: 0.5,
            gpu_threshold: 0.5,
            unneeded_time: minutes(10),
            unready_time: minutes(20),
            delay_after_add: minutes(10),
            delay_after_delete: Span::ZERO,
            recheck_timeout: minutes(5),
            parallelism: 10,
            drain_parallelism: 1,
            delay_after_taint: Span::secs(5),
            eviction_time: minutes(2),
            longest_grace: minutes(10),
            soft_taints_at_once: 10,
            skips_system_pods: true,
            skips_local_storage: true,
            skips_custom_controllers: true,
            ignores_daemon_pods: false,
            ignores_mirror_pods: false,
            evicts_daemons_of_occupied: true,
            evicts_daemons_of_empty: false,
            cordons: version.is_from(34),
        }
    }
}

const fn minutes(count: i64) -> Span {
    Span::secs(60 * count)
}
