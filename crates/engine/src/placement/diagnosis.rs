//! Telling why nodes refuse a pod.

use std::collections::BTreeMap;

use evictsim_model::Name;
use smallvec::{SmallVec, smallvec};

use super::cache::Cache;
use super::cycle::Cycle;
use super::feasible::Rejected;
use super::node_info::{Free, nominees_ahead};
use crate::state::{Api, Diagnosis, NodeId, Reason, Rejection};

/// How one node stands for one pod.
#[derive(Clone, Debug)]
pub struct NodeFit {
    pub node: NodeId,
    /// The weighted total among the feasible nodes.
    pub score: Option<u32>,
    pub rejections: Vec<Rejection>,
}

pub fn summarise(rejected: &Rejected, cycle: &Cycle, cache: &Cache, api: &Api) -> Diagnosis {
    let order = &cache.view.order;
    let mut counts: BTreeMap<Rejection, u32> = BTreeMap::new();
    for &(reason, ref slots) in &rejected.groups {
        if reason == Reason::Resources {
            let nodes = slots.slots().map(|slot| order.node_at[slot]);
            for rejection in nodes.flat_map(|node| itemise(reason, node, cycle, cache, api)) {
                *counts.entry(rejection).or_default() += 1;
            }
        } else {
            let resource = None;
            *counts.entry(Rejection { reason, resource }).or_default() += slots.count();
        }
    }
    let mut rejections: Vec<_> = counts.into_iter().collect();
    rejections.sort_by_key(|(rejection, _)| rejection.reason.filter());
    Diagnosis {
        nodes: order.len() as u32,
        feasible: rejected.feasible.count(),
        rejections,
    }
}

/// Each node that is refused.
pub fn refusals(rejected: &Rejected, cycle: &Cycle, cache: &Cache, api: &Api) -> Vec<NodeFit> {
    let mut fits = Vec::new();
    for (reason, slots) in &rejected.groups {
        for node in slots.slots().map(|slot| cache.view.order.node_at[slot]) {
            fits.push(NodeFit {
                node,
                score: None,
                rejections: itemise(*reason, node, cycle, cache, api).into_vec(),
            });
        }
    }
    fits
}

/// A lack of resources is told for every resource that is short, nominated pods included.
fn itemise(
    reason: Reason,
    node: NodeId,
    cycle: &Cycle,
    cache: &Cache,
    api: &Api,
) -> SmallVec<[Rejection; 2]> {
    if reason != Reason::Resources {
        let resource = None;
        return smallvec![Rejection { reason, resource }];
    }
    let wanted = &cycle.constraints.requests;
    let mut free = Free::on(node, wanted, cache);
    for nominee in nominees_ahead(node, cycle, cache, api) {
        free.adjust(wanted, cache.catalog.requests(nominee), 1);
    }
    let basic = [
        ("pods", 1, free.room.free_pods),
        ("cpu", wanted.cpu, free.room.free_cpu),
        ("memory", wanted.memory, free.room.free_memory),
    ];
    let other = wanted.other.iter().zip(&free.other);
    let other =
        other.map(|((id, amount), left)| (&*cache.capacity.other[*id].name, *amount, *left));
    (basic.into_iter().chain(other))
        .filter(|(_, amount, left)| *amount > 0 && amount > left)
        .map(|(name, ..)| Rejection {
            reason,
            resource: Some(Name::from(name)),
        })
        .collect()
}
