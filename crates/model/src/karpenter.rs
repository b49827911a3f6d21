//! Karpenter's NodePools, with all that each could launch.

use crate::{Amount, CapacityType, Labels, Name, Resources, Span, Taint, Time, spelled};

pub const NODE_POOL_LABEL: &str = "karpenter.sh/nodepool";
pub const DISRUPTED: &str = "karpenter.sh/disrupted";

#[derive(Clone, Debug)]
pub struct Karpenter {
    /// In the order in which they are tried: the heaviest first, and then the last by name.
    pub node_pools: Vec<NodePool>,
    /// What the input tells of the nodes at time zero, in no order.
    pub claims: Vec<ExistingClaim>,
    pub batch_idle: Span,
    pub batch_max: Span,
    pub respects_preferences: bool,
    /// It acts on a spot warning itself.
    pub handles_interruptions: bool,
    /// It reads the cloud's status checks.
    pub reads_status_checks: bool,
    /// The gate `NodeRepair`.
    pub repairs: bool,
    /// The gate `SpotToSpotConsolidation`.
    pub trades_spot_for_spot: bool,
    /// The workload that it runs as, where the input shows that.
    pub workload: Option<usize>,
}

impl Karpenter {
    /// As in `pkg/operator/options`, with no NodePools.
    pub fn defaults() -> Karpenter {
        Karpenter {
            node_pools: Vec::new(),
            claims: Vec::new(),
            batch_idle: Span::secs(1),
            batch_max: Span::secs(10),
            respects_preferences: true,
            handles_interruptions: true,
            reads_status_checks: true,
            repairs: false,
            trades_spot_for_spot: false,
            workload: None,
        }
    }

    /// The position of the NodePool whose nodes are those of this pool.
    pub fn node_pool_of(&self, pool: usize) -> Option<usize> {
        self.node_pools.iter().position(|own| own.pool == pool)
    }
}

#[derive(Clone, Debug)]
pub struct NodePool {
    /// A position in [`crate::Scenario::pools`], which has its name and its nodes.
    pub pool: usize,
    pub taints: Vec<Taint>,
    /// The cheapest first.
    pub offerings: Vec<Offering>,
    /// Labels for which a launch must leave the cloud so many values to choose from.
    pub min_values: Vec<(Name, usize)>,
    /// On the capacity of its nodes together. `nodes` counts them.
    pub limits: Vec<(Name, i64)>,
    pub disruption: NodePoolDisruption,
}

/// An instance type in one zone, with one capacity type.
#[derive(Clone, Debug)]
pub struct Offering {
    pub instance_type: Name,
    /// A position among its pool's zones.
    pub zone: usize,
    pub capacity_type: CapacityType,
    /// All that such a node has, but for its hostname.
    pub labels: Labels,
    pub allocatable: Resources,
    pub capacity: Resources,
    /// What Karpenter chooses by. It is an estimate where the input has no price.
    pub price: f64,
}

#[derive(Clone, Debug)]
pub struct NodePoolDisruption {
    pub policy: ConsolidationPolicy,
    /// `None` for never.
    pub consolidate_after: Option<Span>,
    /// `None` for never.
    pub expire_after: Option<Span>,
    pub termination_grace: Option<Span>,
    pub budgets: Vec<NodeBudget>,
}

impl NodePoolDisruption {
    pub const USUAL_BUDGET: Amount = Amount::Percent(10);
}

impl Default for NodePoolDisruption {
    /// As in `pkg/apis/v1/nodepool.go`.
    fn default() -> NodePoolDisruption {
        NodePoolDisruption {
            policy: ConsolidationPolicy::WhenEmptyOrUnderutilized,
            consolidate_after: Some(Span::ZERO),
            expire_after: Some(Span::secs(720 * 3600)),
            termination_grace: None,
            budgets: vec![NodeBudget {
                nodes: NodePoolDisruption::USUAL_BUDGET,
                reasons: Vec::new(),
                windows: None,
            }],
        }
    }
}

spelled! {
    pub enum ConsolidationPolicy {
        WhenEmpty = "WhenEmpty",
        WhenEmptyOrUnderutilized = "WhenEmptyOrUnderutilized",
    }
}

spelled! {
    pub enum DisruptionReason {
        Empty = "Empty",
        Drifted = "Drifted",
        Underutilized = "Underutilized",
    }
}

/// How many of a NodePool's nodes may be disrupted at once.
#[derive(Clone, Debug)]
pub struct NodeBudget {
    pub nodes: Amount,
    /// With none, it is for all.
    pub reasons: Vec<DisruptionReason>,
    /// When it applies, if it has a schedule: from each first moment until the second, in order.
    pub windows: Option<Vec<(Time, Time)>>,
}

impl NodeBudget {
    pub fn is_for(&self, reason: DisruptionReason) -> bool {
        self.reasons.is_empty() || self.reasons.contains(&reason)
    }

    pub fn applies_at(&self, now: Time) -> bool {
        self.windows.is_none() || self.end_of_window(now).is_some()
    }

    /// When the window that is open now closes, if one is.
    pub fn end_of_window(&self, now: Time) -> Option<Time> {
        let windows = self.windows.as_ref()?;
        let (from, to) = windows.get(windows.partition_point(|(_, to)| *to <= now))?;
        (*from <= now).then_some(*to)
    }
}

#[derive(Clone, Debug)]
pub struct ExistingClaim {
    /// A position in [`crate::Scenario::nodes`].
    pub node: usize,
    pub instance_type: Name,
    pub age: Span,
    /// The age at which it expires, if it does.
    pub life: Option<Span>,
    pub is_drifted: bool,
    pub capacity: Resources,
    /// As [`Offering::price`].
    pub price: f64,
}
