//! Imported nodes, and the pools that their labels show.

use evictsim_model::{
    LEGACY_REGION_LABEL, LEGACY_ZONE_LABEL, Name, NodeSpec, Pool, PoolZone, REGION_LABEL,
    ZONE_LABEL,
};
use rustc_hash::FxHashMap;

use crate::draft::Draft;

pub const POOL_LABELS: &[&str] = &[
    "eks.amazonaws.com/nodegroup",
    "alpha.eksctl.io/nodegroup-name",
    "cloud.google.com/gke-nodepool",
    "kubernetes.azure.com/agentpool",
    "agentpool",
    "karpenter.sh/nodepool",
    "kops.k8s.io/instancegroup",
    "ibm-cloud.kubernetes.io/worker-pool-name",
    "doks.digitalocean.com/node-pool",
    "pool",
];
const TOPOLOGY_LABELS: [&str; 4] = [
    ZONE_LABEL,
    LEGACY_ZONE_LABEL,
    REGION_LABEL,
    LEGACY_REGION_LABEL,
];

pub fn add_nodes(draft: &mut Draft) {
    let scenario = &mut draft.scenario;
    let nodes = draft.inventory.nodes.items.iter();
    scenario.nodes = nodes.map(|node| node.spec.clone()).collect();
    scenario.pools.clone_from(&draft.inventory.pools.items);
    // These state their sizes. The size of any other is that of its nodes.
    let declared = scenario.pools.len();
    let mut places: FxHashMap<Name, usize> = scenario
        .pools
        .iter()
        .map(|pool| pool.name.clone())
        .zip(0..)
        .collect();
    for node in &mut scenario.nodes {
        let Some(name) = POOL_LABELS.iter().find_map(|key| node.labels.get(key)) else {
            continue;
        };
        let place = *places.entry(name.clone()).or_insert_with(|| {
            scenario.pools.push(Pool {
                name: name.clone(),
                zones: Vec::new(),
                ..pool_like(node)
            });
            scenario.pools.len() - 1
        });
        node.pool = Some(place);
        let zones = &mut scenario.pools[place].zones;
        match zones
            .iter_mut()
            .find(|zone| zone.name.as_ref() == node.zone())
        {
            Some(zone) => zone.size += u32::from(place >= declared),
            None => zones.push(PoolZone {
                size: 1,
                ..zone_of(node)
            }),
        }
    }
}

/// An empty pool whose nodes would be like this one, were it new and healthy.
pub fn pool_like(node: &NodeSpec) -> Pool {
    let zone = zone_of(node);
    let labels = node.shared_labels();
    let labels = labels.filter(|(key, _)| zone.labels.get(key).is_none());
    Pool {
        labels: labels.cloned().collect(),
        taints: node.lasting_taints().cloned().collect(),
        allocatable: Some(node.allocatable.clone()),
        zones: vec![zone],
        ..Pool::default()
    }
}

/// The node's zone, as that of an empty pool.
pub fn zone_of(node: &NodeSpec) -> PoolZone {
    let labels = node.labels.iter().filter(|(key, value)| {
        TOPOLOGY_LABELS.contains(&key.as_str())
            || key.contains("zone") && Some(value) == node.zone()
    });
    PoolZone {
        name: node.zone().cloned(),
        size: 0,
        labels: labels.cloned().collect(),
    }
}
