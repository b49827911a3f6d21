//! Settings of the control plane and the kubelets, and what differs between Kubernetes versions.

use std::fmt;

use crate::{AutoscalerFlags, PodSpec, Span, spelled};

/// A container is given at least this long before it is killed. This is
/// `minimumGracePeriodInSeconds`, in `pkg/kubelet/kuberuntime`.
const SHORTEST_GRACE_SECONDS: i64 = 2;
/// Longer than any run, and short enough to count in microseconds.
const LONGEST_GRACE_SECONDS: i64 = u32::MAX as i64;

/// A minor version of Kubernetes 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

impl Version {
    pub const OLDEST: Version = Version(28);
    pub const DEFAULT: Version = Version(34);
    pub const NEWEST: Version = Version(35);

    /// Reads `1.34`, `v1.34.3` or `v1.31.2-eks-7f9249a`.
    pub fn parse(text: &str) -> Option<Version> {
        let minor = text.trim().trim_start_matches('v').strip_prefix("1.")?;
        minor
            .split(['.', '-', '+'])
            .next()?
            .parse()
            .ok()
            .map(Version)
    }

    pub fn default_grace_period(self) -> Span {
        Span::secs(if self.0 >= 32 { 50 } else { 40 })
    }

    /// Before this, taint eviction drew on the node controller's request budget.
    pub fn taint_eviction_has_own_client(self) -> bool {
        self.0 >= 29
    }

    pub fn has_sidecars(self) -> bool {
        self.0 >= 29
    }

    pub fn has_pod_replacement_policy(self) -> bool {
        self.0 >= 29
    }

    pub fn can_disable_force_detach(self) -> bool {
        self.0 >= 30
    }

    pub fn has_affinity_label_keys(self) -> bool {
        self.0 >= 31
    }

    pub fn has_queueing_hints(self) -> bool {
        self.0 >= 32
    }

    /// With the `JobManagedBy` feature, the API server refuses a Job status that contradicts
    /// itself.
    pub fn validates_job_status(self) -> bool {
        self.0 >= 32
    }

    pub fn idle_scheduler_skips_backoff(self) -> bool {
        self.0 >= 33
    }

    pub fn balance_skips_empty_requests(self) -> bool {
        self.0 >= 33
    }

    /// Before this, a node that turned Unknown was queued for its NoExecute taint one pass later.
    pub fn queues_in_the_same_pass(self) -> bool {
        self.0 >= 34
    }

    pub fn has_pod_level_resources(self) -> bool {
        self.0 >= 34
    }

    pub fn oversize_is_unresolvable(self) -> bool {
        self.0 >= 34
    }

    /// Before this, the edge of an autoscaler's tolerance was lost to rounding.
    pub fn tolerance_has_exact_edges(self) -> bool {
        self.0 >= 33
    }

    /// Before this, a ReplicaSet counted a pod as available only a second late, and a StatefulSet's
    /// rollout asked only for Ready.
    pub fn tracks_availability(self) -> bool {
        self.0 >= 34
    }

    pub fn has_tolerance_in_behavior(self) -> bool {
        self.0 >= 35
    }

    pub fn breaks_ties_at_random(self) -> bool {
        self.0 < 35
    }

    pub fn can_compare_taint_values(self) -> bool {
        self.0 >= 35
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1.{}", self.0)
    }
}

/// The rate and burst of a client of the API server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClientRate {
    pub qps: f64,
    pub burst: u32,
}

/// What real work takes. Each is a few milliseconds, which is enough to decide a race. The defaults
/// are fitted to recordings, as `docs/validation.md` tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delays {
    /// From a request's getting through its budget until it is answered.
    pub request: Span,
    /// The mean time after that answer for which the writer's own cache lacks the write.
    pub cache: Span,
    /// How much longer than asked a sleep lasts, by which periodic passes drift.
    pub timer: Span,
}

impl Delays {
    pub const USUAL: Delays = Delays {
        request: Span::millis(10),
        cache: Span::millis(3),
        timer: Span::micros(800),
    };
    pub const NONE: Delays = Delays {
        request: Span::ZERO,
        cache: Span::ZERO,
        timer: Span::ZERO,
    };
}

spelled! {
    pub enum ScoringStrategy {
        LeastAllocated = "LeastAllocated",
        MostAllocated = "MostAllocated",
    }
}

spelled! {
    pub enum Component {
        ApiServer = "kube-apiserver",
        ControllerManager = "kube-controller-manager",
        Scheduler = "kube-scheduler",
        Etcd = "etcd",
    }
}

#[derive(Clone, Debug)]
pub struct ControlPlane {
    pub version: Version,
    pub monitor_period: Span,
    pub grace_period: Span,
    pub eviction_rate: f64,
    pub secondary_eviction_rate: f64,
    pub unhealthy_zone_threshold: f32,
    pub large_cluster_size: u32,
    pub not_ready_seconds: i64,
    pub unreachable_seconds: i64,
    pub controller_rate: ClientRate,
    pub delays: Delays,
    pub terminated_pod_threshold: u32,
    pub force_detach: bool,
    pub autoscaler: AutoscalerFlags,
    /// The feature gate for the `Gt` and `Lt` tolerations, where it is given.
    pub compares_taint_values: Option<bool>,
    pub scheduler_rate: ClientRate,
    pub scoring: ScoringStrategy,
    /// Zero for the adaptive default.
    pub percentage_of_nodes_to_score: u32,
    /// The nodes, by position, on which a dump shows the control plane's own pods.
    pub components: Vec<(Component, usize)>,
    /// Those of `components` that were failing on a healthy node in the dump, and stay so.
    pub unready_components: Vec<(Component, usize)>,
}

impl Default for ControlPlane {
    fn default() -> ControlPlane {
        ControlPlane::defaults(Version::DEFAULT)
    }
}

impl ControlPlane {
    pub const DEFAULT_TOLERATION_SECONDS: i64 = 300;

    pub fn defaults(version: Version) -> ControlPlane {
        ControlPlane {
            version,
            monitor_period: Span::secs(5),
            grace_period: version.default_grace_period(),
            eviction_rate: 0.1,
            secondary_eviction_rate: 0.01,
            unhealthy_zone_threshold: 0.55,
            large_cluster_size: 50,
            not_ready_seconds: ControlPlane::DEFAULT_TOLERATION_SECONDS,
            unreachable_seconds: ControlPlane::DEFAULT_TOLERATION_SECONDS,
            controller_rate: ClientRate {
                qps: 20.0,
                burst: 30,
            },
            delays: Delays::USUAL,
            terminated_pod_threshold: 12_500,
            force_detach: true,
            autoscaler: AutoscalerFlags::default(),
            compares_taint_values: None,
            scheduler_rate: ClientRate {
                qps: 50.0,
                burst: 100,
            },
            scoring: ScoringStrategy::LeastAllocated,
            percentage_of_nodes_to_score: 0,
            components: Vec::new(),
            unready_components: Vec::new(),
        }
    }

    /// The components with no instance left, or for etcd no quorum, when only the nodes that
    /// `is_up` remain.
    pub fn lost_components(&self, is_up: impl Fn(usize) -> bool) -> Vec<Component> {
        let mut lost = Vec::new();
        for &component in Component::ALL {
            let instances = self.components.iter().filter(|(own, _)| *own == component);
            let all = instances.clone().count();
            let working = instances
                .filter(|instance @ (_, node)| {
                    is_up(*node) && !self.unready_components.contains(instance)
                })
                .count();
            let needed = match component {
                Component::Etcd => all / 2 + 1,
                Component::ApiServer | Component::ControllerManager | Component::Scheduler => 1,
            };
            if all > 0 && working < needed {
                lost.push(component);
            }
        }
        lost
    }

    /// How many feasible nodes the scheduler looks for among `nodes`, as in
    /// `numFeasibleNodesToFind`.
    #[inline]
    pub fn nodes_to_find(&self, nodes: usize) -> usize {
        const LEAST_NODES: usize = 100;
        const BASE_PERCENTAGE: usize = 50;
        const LEAST_PERCENTAGE: usize = 5;
        const NODES_A_POINT: usize = 125;
        let percentage = match self.percentage_of_nodes_to_score {
            0 => BASE_PERCENTAGE
                .saturating_sub(nodes / NODES_A_POINT)
                .max(LEAST_PERCENTAGE),
            given => given as usize,
        };
        (nodes * percentage / 100).max(LEAST_NODES).min(nodes)
    }
}

#[derive(Clone, Debug)]
pub struct Kubelet {
    /// From bound to Ready.
    pub pod_startup: Span,
    /// From deleted to gone, on a healthy node.
    pub pod_shutdown: Span,
    /// From a new node's registration to Ready.
    pub node_startup: Span,
    pub lease_interval: Span,
    /// Set where the kubelet writes its status this often, which then counts as a heartbeat too.
    pub status_interval: Option<Span>,
    /// For graceful node shutdown: the lowest priority of each group and its time, in rising order.
    pub shutdown_groups: Vec<(i32, Span)>,
}

impl Kubelet {
    /// Each wait between heartbeats is longer than its interval by up to this share.
    pub const JITTER: f64 = 0.04;

    /// As in `killContainer`, the `preStop` hook of a running container comes before its signal,
    /// and uses up the grace period.
    pub fn time_to_stop(
        &self,
        own_shutdown: Option<Span>,
        spec: &PodSpec,
        is_running: bool,
    ) -> Span {
        let grace = spec.grace_seconds().min(LONGEST_GRACE_SECONDS);
        let hook = match own_shutdown {
            None if is_running => grace.min(spec.pre_stop_seconds.into()),
            None | Some(_) => 0,
        };
        let left = Span::secs((grace - hook).max(SHORTEST_GRACE_SECONDS));
        Span::secs(hook) + own_shutdown.unwrap_or(self.pod_shutdown).min(left)
    }
}

impl Default for Kubelet {
    fn default() -> Kubelet {
        Kubelet {
            pod_startup: Span::secs(10),
            pod_shutdown: Span::secs(2),
            node_startup: Span::ZERO,
            lease_interval: Span::secs(10),
            status_interval: None,
            shutdown_groups: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_shrinks_as_the_cluster_grows() {
        let plane = ControlPlane::defaults(Version::DEFAULT);
        assert_eq!(
            [99, 200, 500, 1000, 5000, 50_000].map(|n| plane.nodes_to_find(n)),
            [99, 100, 230, 420, 500, 2500]
        );
    }

    #[test]
    fn etcd_needs_a_majority_and_the_rest_one_instance() {
        let mut plane = ControlPlane::defaults(Version::DEFAULT);
        plane.components = (0..3)
            .flat_map(|node| [(Component::Etcd, node), (Component::ApiServer, node)])
            .collect();
        assert_eq!(plane.lost_components(|node| node > 0), []);
        assert_eq!(plane.lost_components(|node| node > 1), [Component::Etcd]);
        plane.unready_components = vec![(Component::Etcd, 2)];
        assert_eq!(plane.lost_components(|node| node > 0), [Component::Etcd]);
        assert_eq!(plane.lost_components(|node| node < 2), []);
    }
}
