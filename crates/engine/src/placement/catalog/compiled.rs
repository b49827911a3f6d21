//! What a template is compiled to.

use smallvec::SmallVec;

use crate::kernel::table::ids;
use crate::placement::node_queries::QueryId;
use crate::placement::pod_counts::{CounterId, DomainCount};
use crate::placement::resources::{Requests, RequestsId};
use crate::placement::rules::Rule;
use crate::placement::topology::KeyId;
use crate::placement::view::View;

ids! {
    /// Pods of one class fit on the same nodes, their volumes aside.
    pub ClassId,
}

/// What a pod does to the node that it is on.
#[derive(Clone, Debug, Default)]
pub struct Footprint {
    pub requests: RequestsId,
    pub priority: i32,
    /// Counters that count it until it is gone.
    pub while_present: SmallVec<[CounterId; 2]>,
    /// Counters that count it until it is terminating.
    pub while_active: SmallVec<[CounterId; 2]>,
}

impl Footprint {
    pub fn counters(&self) -> impl Iterator<Item = CounterId> {
        self.while_active.iter().chain(&self.while_present).copied()
    }

    pub fn is_counted_by(&self, counter: CounterId, is_active: bool) -> bool {
        self.while_present.contains(&counter) || is_active && self.while_active.contains(&counter)
    }
}

/// How a pod is placed.
#[derive(Clone, Debug)]
pub struct Constraints {
    pub class: ClassId,
    pub requests_id: RequestsId,
    pub requests: Requests,
    pub priority: i32,
    pub never_preempts: bool,
    pub node: NodeNeeds,
    /// Those of one filter are in the order in which it checks them.
    pub rules: Vec<Rule>,
    pub soft_spread: SmallVec<[SoftSpread; 2]>,
    /// A pod's own constraints leave out nodes that lack a key; the system's defaults do not.
    pub spread_needs_keys: bool,
    /// Preferred pod affinity, its own and that of others towards it.
    pub affinities: Vec<WeightedCount>,
    /// The soft spread again, if it is of the usual kind and nothing else bears on the scores.
    pub usual_spread: Option<UsualSpread>,
    /// The catalog's version when these were compiled.
    pub(super) version: u32,
}

/// What a pod asks of a node itself.
#[derive(Clone, Copy, Debug)]
pub struct NodeNeeds {
    pub cordon: QueryId,
    pub taints: QueryId,
    pub selector: QueryId,
    /// Those three together.
    pub admission: QueryId,
    /// These three are scores, and are `None` where every node would get the same.
    pub soft_taints: Option<QueryId>,
    pub preference: Option<QueryId>,
    pub images: Option<QueryId>,
}

impl NodeNeeds {
    #[inline]
    pub fn scores(&self) -> impl Iterator<Item = QueryId> + use<> {
        let queries = [self.soft_taints, self.preference, self.images];
        queries.into_iter().flatten()
    }

    #[inline]
    pub fn has_scores(&self) -> bool {
        self.soft_taints.is_some() || self.preference.is_some() || self.images.is_some()
    }
}

/// A `ScheduleAnyway` constraint.
#[derive(Clone, Copy, Debug)]
pub struct SoftSpread {
    pub count: DomainCount,
    pub max_skew: u32,
    /// The hostname key, for which each node is a domain whatever its label says.
    pub is_by_node: bool,
}

/// At most one constraint over nodes, and one over some other key.
#[derive(Clone, Copy, Debug)]
pub struct UsualSpread {
    pub by_node: Option<SoftSpread>,
    pub by_zone: Option<SoftSpread>,
    pub needs_keys: bool,
}

impl UsualSpread {
    pub(super) fn of(constraints: &Constraints) -> Option<UsualSpread> {
        let mut usual = UsualSpread {
            by_node: None,
            by_zone: None,
            needs_keys: constraints.spread_needs_keys,
        };
        for soft in &constraints.soft_spread {
            let place = if soft.is_by_node {
                &mut usual.by_node
            } else {
                &mut usual.by_zone
            };
            if place.replace(*soft).is_some() {
                return None;
            }
        }
        (constraints.affinities.is_empty() && !constraints.node.has_scores()).then_some(usual)
    }

    /// Without what the system's defaults pass over, which is a key that no node has. `None` if
    /// only some nodes have a key.
    #[inline(always)]
    pub(in crate::placement) fn in_force(mut self, view: &View) -> Option<UsualSpread> {
        for soft in [&mut self.by_node, &mut self.by_zone] {
            if let Some(topology) = soft.map(|own| view.topology(own.count))
                && !topology.is_on_every_node
            {
                if self.needs_keys || topology.domain_count() > 0 {
                    return None;
                }
                *soft = None;
            }
        }
        Some(self)
    }

    #[inline(always)]
    pub(in crate::placement) fn zone_key(&self) -> KeyId {
        self.by_zone.map_or(KeyId::NODE, |soft| soft.count.key)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct WeightedCount {
    /// Negative for anti-affinity.
    pub weight: i64,
    pub count: DomainCount,
}
