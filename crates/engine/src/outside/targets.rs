//! Choosing nodes, for the timeline and for failures.

use evictsim_model::{Name, Target, Thinning};

use crate::kernel::chance::{Key, Purpose};
use crate::state::{Api, Node, NodeId, Place};

const THINNING: Purpose = Purpose::named("choice of nodes");

/// Whether a machine fits all of a target but its list of names and its thinning.
pub fn matches(target: &Target, node: &Node) -> bool {
    let is_in_pool = |pool| node.registered && node.spec.pool == Some(pool);
    target
        .zone
        .as_ref()
        .is_none_or(|zone| node.spec.zone() == Some(zone))
        && target.pool.is_none_or(is_in_pool)
        && node.spec.labels.contains_all(&target.selector)
}

/// The machines that a target names, as far as there are such.
pub fn named(target: &Target, api: &Api) -> impl Iterator<Item = NodeId> {
    let names = target.nodes.iter().flatten();
    names.filter_map(|name| api.node_called(name))
}

/// The machines that fit a target, thinning aside: as it names them, or else oldest first. Spare
/// hosts are among them if `with_spares`.
pub fn candidates(target: &Target, with_spares: bool, api: &Api) -> Vec<NodeId> {
    let mut nodes: Vec<_> = match (&target.nodes, target.pool) {
        (Some(_), _) => named(target, api).collect(),
        (None, Some(pool)) => api.nodes_of_pool(pool).collect(),
        (None, None) => api.nodes().map(|node| node.id).collect(),
    };
    nodes.retain(|id| {
        let node = api.node(*id);
        (node.registered || with_spares && api.is_spare(*id)) && matches(target, node)
    });
    if target.nodes.is_none() {
        nodes.sort_by_key(|id| api.node(*id).arrival);
    }
    nodes
}

/// Whether a target is a whole zone in which one of its pools can have nodes.
pub fn is_emptied_zone(target: &Target, api: &Api) -> bool {
    let Some(place) = Place::zone_of(target) else {
        return false;
    };
    let mut pools = api.scenario.pools.iter().enumerate();
    pools.any(|(position, pool)| {
        let mut zones = pool.zones.iter();
        zones.any(|zone| place.holds(&pool.node(position, zone, 0, pool.node_name(zone, 0))))
    })
}

/// Keeps some at random, in their given order. A larger share from the same `chooser` includes a
/// smaller one.
pub fn thin(nodes: &mut Vec<NodeId>, thinning: Thinning, chooser: &Name, api: &Api) {
    let draw = api.chance.draw_for(THINNING, Key::of(chooser));
    let rank = |node: &NodeId| draw.rank(api.node(*node).key);
    let mut ranks: Vec<_> = nodes.iter().map(rank).collect();
    ranks.sort_unstable();
    if let Some(first_out) = ranks.get(thinning.of(nodes.len())) {
        nodes.retain(|node| rank(node) < *first_out);
    }
}
