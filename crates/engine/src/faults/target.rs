//! Choosing nodes.

use evictsim_model::{Target, Thinning};

use crate::chance::key;
use crate::cluster::Cluster;
use crate::ids::NodeId;
use crate::world::World;

/// Whether a machine fits all of a target but its list of names and its thinning.
pub fn matches(target: &Target, node: NodeId, cluster: &Cluster) -> bool {
    let spec = &cluster.nodes[node].spec;
    target
        .zone
        .as_ref()
        .is_none_or(|zone| spec.zone() == Some(zone))
        && target
            .pool
            .is_none_or(|pool| spec.pool == Some(pool) && cluster.nodes[node].registered)
        && spec.labels.contains_all(&target.selector)
}

/// The machines that fit a target, thinning aside. Spare hosts are among them if `with_spares`.
pub fn candidates(target: &Target, with_spares: bool, world: &mut World) -> Vec<NodeId> {
    let mut nodes: Vec<_> = match &target.nodes {
        Some(names) => names
            .iter()
            .filter_map(|name| world.node_called(name))
            .collect(),
        None => world.cluster.nodes.ids().collect(),
    };
    let cluster = &world.cluster;
    let is_there =
        |node: NodeId| cluster.nodes[node].registered || with_spares && cluster.is_spare(node);
    nodes.retain(|node| is_there(*node) && matches(target, *node, cluster));
    nodes
}

/// Keeps those that `rank` puts first, in their given order.
pub fn thin(
    nodes: &mut Vec<NodeId>,
    thinning: Thinning,
    rank: impl Fn(u64) -> u64,
    cluster: &Cluster,
) {
    let rank = |node: &NodeId| rank(key(cluster.nodes[*node].name()));
    let mut ranks: Vec<_> = nodes.iter().map(rank).collect();
    ranks.sort_unstable();
    if let Some(first_out) = ranks.get(thinning.of(nodes.len())) {
        nodes.retain(|node| rank(node) < *first_out);
    }
}
