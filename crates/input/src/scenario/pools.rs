//! `nodePools`.

use evictsim_model::words::suggestion;
use evictsim_model::{
    Autoscale, LEGACY_REGION_LABEL, Name, Note, Pool, PoolZone, REGION_LABEL, Racks, Repair,
    Resources, Span, limits,
};
use rustc_hash::FxHashSet;

use crate::draft::{Draft, past_limit};
use crate::dump::pool_like;
use crate::reader::Reader;
use crate::shape::Shape::{self, Duration, Either, Fields, Integer, List, Map, Number, Text};
use crate::shape::{optional, required};
use crate::syntax::Node;

pub const MOST_NODES: u32 = limits::NODES as u32;
const HOST_PROVISIONING: Span = Span::secs(600);
const CLOUD_BOOT: Span = Span::secs(180);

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
        "Adds nodes for Pending pods, and removes empty ones.",
    ),
    optional("price", Number, "Of one node for one hour."),
]]);

pub fn read(list: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    draft
        .scenario
        .pools
        .iter_mut()
        .filter(|pool| pool.host_labels.is_some())
        .for_each(|pool| pool.provisioning = HOST_PROVISIONING);
    let mut names: FxHashSet<Name> = draft
        .scenario
        .nodes
        .iter()
        .map(|node| node.name.clone())
        .collect();
    let (mut written, mut states_provisioning) = (FxHashSet::default(), FxHashSet::default());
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
        if node["provisioning"].is_given() {
            states_provisioning.insert(name.clone());
        }
        let imported = draft
            .scenario
            .pools
            .iter()
            .position(|pool| pool.name == name);
        let mut pool = imported.map_or_else(
            || base(node, draft),
            |index| draft.scenario.pools[index].clone(),
        );
        pool.name = name;
        describe(node, &mut pool, draft);
        read_supply(node, &mut pool, reader);
        let index = imported.unwrap_or(draft.scenario.pools.len());
        draft
            .scenario
            .pools
            .resize_with(draft.scenario.pools.len().max(index + 1), Pool::default);
        draft.scenario.pools[index] = pool;
        populate(index, node, &mut names, draft);
    }
    if draft
        .scenario
        .pools
        .iter()
        .any(|pool| pool.host_labels.is_some() && !states_provisioning.contains(&pool.name))
    {
        reader.assume(format!(
            "an assigned host takes {HOST_PROVISIONING} to become a node, unless its pool sets `provisioning`"
        ));
    }
}

fn base(node: &Node, draft: &Draft) -> Pool {
    let nodes = &draft.scenario.nodes;
    let like = draft
        .reader
        .parsed(&node["like"], "a node of the cluster", |name| {
            nodes
                .iter()
                .find(|node| node.name == name)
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

fn describe(node: &Node, pool: &mut Pool, draft: &Draft) {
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
    if let Some(size) = reader
        .integer(&node["perZone"], 0..=MOST_NODES)
        .or_else(|| {
            reader
                .integer(&node["autoscale"]["min"], 0..=MOST_NODES)
                .filter(|_| pool.allocatable.is_none())
        })
    {
        pool.zones.iter_mut().for_each(|zone| zone.size = size);
    }
    if node["allocatable"].is_given() {
        let allocatable = pool
            .allocatable
            .get_or_insert_with(|| Resources::of_node(&[]));
        reader
            .quantities(&node["allocatable"])
            .iter()
            .for_each(|(resource, amount)| allocatable.set(resource, *amount));
        check_units(&node["allocatable"], reader);
    }
    pool.labels = pool
        .labels
        .overlaid(&reader.checked_labels(&node["labels"]));
    pool.taints.extend(
        reader
            .list(&node["taints"])
            .iter()
            .filter_map(|taint| reader.taint(taint)),
    );
    let racks = &node["racks"];
    let per_zone = reader.integer(
        if racks.is_map() {
            &racks["perZone"]
        } else {
            racks
        },
        1..=MOST_NODES,
    );
    pool.racks = per_zone.map(|per_zone| Racks {
        label: reader.text(&racks["label"]).unwrap_or("rack".into()),
        per_zone,
    });
    pool.price = reader.number(&node["price"], 0.0..=1e12);
}

/// Kubernetes takes `memory: 32` as bytes and `512m` as half a byte, which is never what was meant.
pub fn check_units(amounts: &Node, reader: &Reader) {
    for (key, value) in amounts.entries() {
        let amount = value
            .text()
            .and_then(|text| evictsim_model::parse_quantity("memory", text).ok());
        if key.text == "memory" && amount.is_some_and(|bytes| (1..1 << 16).contains(&bytes)) {
            reader.warn(
                value,
                format!("`memory: {value}` is only a few bytes"),
                "write Mi or Gi after the number",
            );
        } else if !key.text.contains('/')
            && !key.text.starts_with("hugepages-")
            && !["cpu", "memory", "pods", "ephemeral-storage"].contains(&key.text.as_str())
        {
            reader.refused(
                value,
                format!(
                    "Kubernetes has no resource `{}`; here it counts as an extended one",
                    key.text
                ),
                suggestion(&key.text, ["cpu", "memory", "pods", "ephemeral-storage"]),
            );
        }
    }
}

/// New nodes in a zone that imported nodes are in must share its region, or the control plane would count two zones.
fn zone_called(name: Name, pool: &Pool, draft: &Draft) -> PoolZone {
    let known = pool
        .zones
        .iter()
        .find(|zone| zone.name.as_ref() == Some(&name))
        .cloned();
    known.unwrap_or_else(|| {
        let neighbour = draft
            .inventory
            .nodes
            .items
            .iter()
            .find(|node| node.spec.zone() == Some(&name));
        let region = || {
            pool.zones
                .iter()
                .flat_map(|zone| zone.labels.iter())
                .filter(|(key, _)| key == REGION_LABEL || key == LEGACY_REGION_LABEL)
                .cloned()
                .collect()
        };
        PoolZone {
            labels: neighbour.map_or_else(region, |node| {
                pool_like(&node.spec).zones.swap_remove(0).labels
            }),
            name: Some(name),
            size: 0,
        }
    })
}

fn read_supply(node: &Node, pool: &mut Pool, reader: &Reader) {
    if node["hostLabels"].is_given() {
        if pool.host_labels.is_some() {
            reader.error(
                &node["hostLabels"],
                "a pool's host labels are fixed when it is created",
                "describe a new pool under another name",
            );
        }
        (pool.host_labels, pool.provisioning) =
            (Some(reader.labels(&node["hostLabels"])), HOST_PROVISIONING);
    }
    let provisioning = reader.span(&node["provisioning"]);
    pool.provisioning = provisioning.unwrap_or(pool.provisioning);
    let usual_boot = (provisioning.is_none() && pool.host_labels.is_none()).then_some(CLOUD_BOOT);
    let boot = |section: &Node| reader.span(&section["boot"]).or(usual_boot);
    let (repair, autoscale) = (
        reader.section(&node["repair"]),
        reader.section(&node["autoscale"]),
    );
    pool.repair = reader.positive_span(&repair["after"]).map(|after| Repair {
        after,
        at_a_time: reader
            .integer(&repair["atATime"], 1..=MOST_NODES)
            .unwrap_or(1),
        boot: boot(repair),
        reload: reader.span(&repair["reload"]),
    });
    let smallest = pool.zones.iter().map(|zone| zone.size).min().unwrap_or(0);
    pool.autoscale = reader
        .integer(&autoscale["max"], 0..=MOST_NODES)
        .map(|max| Autoscale {
            min: reader
                .integer(&autoscale["min"], 0..=MOST_NODES)
                .unwrap_or(smallest),
            max,
            boot: boot(autoscale),
            remove_after: reader
                .positive_span(&autoscale["removeAfter"])
                .unwrap_or(Span::secs(600)),
        });
    let name = &pool.name;
    if let Some(Repair {
        after,
        at_a_time,
        boot,
        ..
    }) = pool.repair
    {
        let takes = boot.unwrap_or(pool.provisioning);
        reader.assume(format!("pool {name} replaces a node that has been not ready for {after}, {at_a_time} at a time, and a new one takes {takes}"));
    }
    if let Some(Autoscale { min, max, boot, .. }) = pool.autoscale {
        if min > max {
            reader.error(
                autoscale,
                format!("the autoscaler's minimum of {min} is above its maximum of {max}"),
                "raise `max`, or lower `min` or `perZone`",
            );
        }
        if pool.host_labels.is_some() {
            reader.error(
                autoscale,
                "a pool of hosts cannot autoscale here",
                "use `resize` in the timeline",
            );
        }
        pool.zones
            .iter_mut()
            .for_each(|zone| zone.size = zone.size.max(min));
        reader.assume(format!(
            "pool {name} has a plain autoscaler, from {min} to {max} nodes a zone, and a new node takes {}",
            boot.unwrap_or(pool.provisioning)
        ));
    }
}

/// Brings the pool's nodes at time zero to its size. Imported ones that are over it go, the last first.
fn populate(index: usize, node: &Node, names: &mut FxHashSet<Name>, draft: &mut Draft) {
    let (pool, nodes) = (&draft.scenario.pools[index], &mut draft.scenario.nodes);
    if pool.host_labels.is_some() {
        return;
    }
    if nodes.len() as u64
        + pool
            .zones
            .iter()
            .map(|zone| u64::from(zone.size))
            .sum::<u64>()
        > limits::NODES
    {
        return draft
            .reader
            .add_at(node["perZone"].at, past_limit(limits::NODES, "nodes"));
    }
    let mut counts = vec![0; pool.zones.len()];
    nodes.retain(|own| {
        own.pool != Some(index)
            || pool
                .zones
                .iter()
                .position(|zone| zone.name.as_ref() == own.zone())
                .is_some_and(|zone| {
                    counts[zone] += 1;
                    counts[zone] <= pool.zones[zone].size
                })
    });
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
