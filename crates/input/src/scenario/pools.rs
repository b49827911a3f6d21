//! `nodePools`.

use evictsim_model::words::suggestion;
use evictsim_model::{
    LEGACY_REGION_LABEL, Labels, Name, Note, Pool, PoolZone, REGION_LABEL, Racks, Resources,
    StatedShape, limits,
};
use rustc_hash::FxHashSet;

use super::supply::{self, HOST_PROVISIONING};
use crate::draft::{Draft, past_limit};
use crate::dump::{pool_like, zone_of};
use crate::overrides::is_only_mentioned;
use crate::reader::Reader;
use crate::shape::Shape::{self, Duration, Either, Fields, Integer, List, Map, Number, Text};
use crate::shape::{optional, required};
use crate::syntax::Node;

pub const MOST_NODES: u32 = limits::NODES as u32;

pub const POOL: Shape = Fields(&[&[
    required(
        "name",
        Text,
        "Nodes are named NAME-ZONE-N. The name of an imported pool changes that pool.",
    ),
    optional("zones", List(&Text), ""),
    optional(
        "perZone",
        Integer,
        "Nodes in each zone, or in all if there are no zones.",
    ),
    optional(
        "allocatable",
        Map(&Text),
        "What a node offers to pods, such as {cpu: 8, memory: 32Gi}. Pods default to 110.",
    ),
    optional("labels", Map(&Text), ""),
    optional("taints", List(&Text), "Each as key[=value]:Effect."),
    optional(
        "like",
        Text,
        "An imported node whose size, labels, taints and zone these nodes have.",
    ),
    optional(
        "racks",
        Either(
            &Integer,
            &Fields(&[&[
                required("perZone", Integer, "Racks in each zone."),
                optional("label", Text, "Default rack."),
            ]]),
        ),
        "Deals each zone's nodes out over so many racks.",
    ),
    optional(
        "hostLabels",
        Map(&Text),
        "The pool takes its nodes from the hosts that have these labels.",
    ),
    optional(
        "provisioning",
        Duration,
        "From the order for a machine to its node. Default 10m for hosts, else 0s.",
    ),
    optional(
        "repair",
        Fields(&[&[
            required(
                "after",
                Duration,
                "How long a node may be not ready before it is replaced.",
            ),
            optional("atATime", Integer, "Default 1."),
            optional(
                "boot",
                Duration,
                "How long a replacement takes. Default: provisioning, or 3m.",
            ),
            optional(
                "reload",
                Duration,
                "How long a replaced host takes to be a spare again. Default: never.",
            ),
        ]]),
        "Replaces failed nodes. Off by default.",
    ),
    optional(
        "autoscale",
        Fields(&[&[
            optional("min", Integer, "For each zone. Default: perZone."),
            required("max", Integer, "The most nodes in each zone."),
            optional("boot", Duration, "Default: provisioning, or 3m."),
            optional(
                "removeAfter",
                Duration,
                "How long a node must be empty. Default 10m.",
            ),
        ]]),
        "Adds nodes for Pending pods, and removes empty ones; by the real rules under clusterAutoscaler or karpenter.",
    ),
    optional(
        "price",
        Number,
        "Of one node for one hour, where its instance type has none.",
    ),
]]);

pub fn read(list: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    for pool in &mut draft.scenario.pools {
        if pool.host_labels.is_some() {
            pool.provisioning = HOST_PROVISIONING;
        }
    }
    let mut names: FxHashSet<Name> = draft
        .scenario
        .nodes
        .iter()
        .map(|node| node.name.clone())
        .collect();
    let mut written = FxHashSet::default();
    let mut states_provisioning = FxHashSet::default();
    for node in reader.sections(list) {
        let Some(name) = reader.text(&node["name"]) else {
            continue;
        };
        if !written.insert(name.clone()) {
            reader.error(
                &node["name"],
                format!("there are two pools called `{name}`"),
                "rename one",
            );
            continue;
        }
        let pools = draft.scenario.pools.iter().map(|pool| pool.name.as_str());
        let imported = draft.pool_called(&name);
        if is_only_mentioned(node) && imported.is_none() {
            let message = format!("there is no pool `{name}`");
            reader.error(node, message, suggestion(&name, pools));
            continue;
        }
        if node["provisioning"].is_given() {
            states_provisioning.insert(name.clone());
        }
        let index = put(name, imported, node, draft);
        populate(index, imported.is_some(), node, &mut names, draft);
    }
    if draft
        .scenario
        .pools
        .iter()
        .any(|pool| pool.host_labels.is_some() && !states_provisioning.contains(&pool.name))
    {
        reader.assume(format!(
            "an assigned host takes {HOST_PROVISIONING} to become a node, unless its pool sets \
             `provisioning`"
        ));
    }
}

/// Adds a pool, or changes the imported one of that name. Gives its position.
fn put(name: Name, imported: Option<usize>, node: &Node, draft: &mut Draft) -> usize {
    let mut pool = match imported {
        Some(index) => draft.scenario.pools[index].clone(),
        None => base(node, draft),
    };
    if let Some(index) = imported {
        supply::note_mixed_nodes(index, draft);
    }
    pool.name = name;
    read_zones(node, &mut pool, draft);
    describe_nodes(node, &mut pool, draft.reader);
    supply::read(node, &mut pool, draft);
    let pools = &mut draft.scenario.pools;
    if let Some(index) = imported {
        pools[index] = pool;
        index
    } else {
        pools.push(pool);
        pools.len() - 1
    }
}

/// What a new pool is like before its own keys are read.
fn base(node: &Node, draft: &Draft) -> Pool {
    let nodes = &draft.scenario.nodes;
    let like = draft
        .reader
        .parsed(&node["like"], "a node of the cluster", |name| {
            let position = draft.node_called(name);
            position
                .map(|position| &nodes[position])
                .ok_or_else(|| suggestion(name, nodes.iter().map(|node| node.name.as_str())))
        });
    let mut pool = like.map_or_else(
        || Pool {
            zones: vec![PoolZone::default()],
            ..Pool::default()
        },
        pool_like,
    );
    pool.labels = pool.labels.without(&["pool"]);
    if node["perZone"].is_null() && node["autoscale"].is_null() {
        draft.reader.error(
            node,
            "`perZone` is missing",
            "add it: the number of nodes in each zone, or in all if there are no zones",
        );
    }
    if node["allocatable"].is_null() && node["like"].is_null() && node["hostLabels"].is_null() {
        draft.reader.error(
            node,
            "`allocatable` is missing",
            "add what one node offers, such as {cpu: 8, memory: 32Gi}",
        );
    }
    pool
}

fn read_zones(node: &Node, pool: &mut Pool, draft: &Draft) {
    let reader = draft.reader;
    let zones = reader.texts(&node["zones"]);
    if zones.iter().collect::<FxHashSet<_>>().len() < zones.len() {
        reader.error(
            &node["zones"],
            "a zone is listed twice",
            "list each once, and raise `perZone`",
        );
    }
    if let Some(zone) = zones.iter().find(|zone| zone.contains([',', ' '])) {
        reader.error(
            &node["zones"],
            format!("`{zone}` is not the name of one zone"),
            "write a list in brackets, such as [a, b, c]",
        );
    }
    if !zones.is_empty() {
        pool.zones = zones
            .into_iter()
            .map(|name| zone_called(name, pool, draft))
            .collect();
    }
    let size = reader
        .integer(&node["perZone"], 0..=MOST_NODES)
        .or_else(|| {
            // A pool that is known already keeps its size.
            let min = reader.integer(&node["autoscale"]["min"], 0..=MOST_NODES);
            min.filter(|_| pool.allocatable.is_none())
        });
    if let Some(size) = size {
        for zone in &mut pool.zones {
            zone.size = size;
        }
    }
}

fn describe_nodes(node: &Node, pool: &mut Pool, reader: &Reader) {
    let stated = StatedShape {
        labels: reader.checked_labels(&node["labels"]),
        taints: reader.taints(&node["taints"]),
        allocatable: reader.quantities(&node["allocatable"]),
    };
    if node["allocatable"].is_given() {
        pool.allocatable
            .get_or_insert_with(|| Resources::of_node(&[]))
            .set_all(&stated.allocatable);
        reader.check_units(&node["allocatable"]);
    }
    pool.labels = pool.labels.overlaid(&stated.labels);
    pool.taints.extend(stated.taints.iter().cloned());
    pool.stated = stated;
    pool.racks = racks(&node["racks"], reader);
    pool.price = reader.price(&node["price"]);
}

fn racks(node: &Node, reader: &Reader) -> Option<Racks> {
    let per_zone = if node.is_map() {
        &node["perZone"]
    } else {
        node
    };
    Some(Racks {
        per_zone: reader.integer(per_zone, 1..=MOST_NODES)?,
        label: reader.text(&node["label"]).unwrap_or("rack".into()),
    })
}

/// New nodes in a zone that imported nodes are in must share its region, or the control plane would
/// count two zones.
pub fn zone_called(name: Name, pool: &Pool, draft: &Draft) -> PoolZone {
    if let Some(known) = pool
        .zones
        .iter()
        .find(|zone| zone.name.as_ref() == Some(&name))
    {
        return known.clone();
    }
    let mut imported = draft.inventory.nodes.items.iter().map(|node| &node.spec);
    let labels = match imported.find(|node| node.zone() == Some(&name)) {
        Some(neighbour) => zone_of(neighbour).labels,
        None => region_labels(pool),
    };
    PoolZone {
        name: Some(name),
        size: 0,
        labels,
    }
}

fn region_labels(pool: &Pool) -> Labels {
    pool.zones
        .iter()
        .flat_map(|zone| zone.labels.iter())
        .filter(|(key, _)| key == REGION_LABEL || key == LEGACY_REGION_LABEL)
        .cloned()
        .collect()
}

/// Brings the pool's nodes at time zero to its size.
fn populate(
    index: usize,
    is_imported: bool,
    node: &Node,
    names: &mut FxHashSet<Name>,
    draft: &mut Draft,
) {
    let pool = &draft.scenario.pools[index];
    if pool.host_labels.is_some() {
        return;
    }
    let size: u64 = pool.zones.iter().map(|zone| u64::from(zone.size)).sum();
    if draft.scenario.nodes.len() as u64 + size > limits::NODES {
        return draft
            .reader
            .add_at(node["perZone"].at, past_limit(limits::NODES, "nodes"));
    }
    let counts = if is_imported {
        drop_surplus_nodes(index, draft)
    } else {
        vec![0; pool.zones.len()]
    };
    let (pool, nodes) = (&draft.scenario.pools[index], &mut draft.scenario.nodes);
    nodes.reserve(size as usize);
    names.reserve(size as usize);
    for (zone, imported) in pool.zones.iter().zip(counts) {
        let mut number = 0;
        for _ in imported..zone.size {
            while imported > 0 && names.contains(&pool.node_name(zone, number)) {
                number += 1;
            }
            let name = pool.node_name(zone, number);
            if !names.insert(name.clone()) {
                return draft.reader.add_at(
                    node.at,
                    Note::error(format!("there are two nodes called `{name}`"))
                        .help("rename the pool"),
                );
            }
            nodes.push(pool.node(index, zone, number, name));
            number += 1;
        }
    }
}

/// Imported nodes that are over the pool's size go, the last first. Tells how many each zone had.
fn drop_surplus_nodes(index: usize, draft: &mut Draft) -> Vec<u32> {
    let zones = draft.scenario.pools[index].zones.clone();
    let mut counts = vec![0; zones.len()];
    draft.retain_nodes(|own| {
        if own.pool != Some(index) {
            return true;
        }
        let zone = zones
            .iter()
            .position(|zone| zone.name.as_ref() == own.zone());
        zone.is_some_and(|zone| {
            counts[zone] += 1;
            counts[zone] <= zones[zone].size
        })
    });
    counts
}
