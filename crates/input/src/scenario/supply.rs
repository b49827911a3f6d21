//! The keys of a pool that say how it gets machines: `hostLabels`, `provisioning`, `repair` and
//! `autoscale`.

use evictsim_model::{Autoscale, NodeSpec, Pool, Repair, RepairMethod, Span, USUAL_BOOT};

use super::pools::MOST_NODES;
use crate::draft::Draft;
use crate::reader::Reader;
use crate::syntax::Node;

pub const HOST_PROVISIONING: Span = Span::secs(600);
const REMOVE_AFTER: Span = Span::secs(600);
const KIND_LABEL_ENDINGS: [&str; 6] = [
    "/instance-type",
    "/capacity-type",
    "/capacityType",
    "/arch",
    "/gke-spot",
    "/scalesetpriority",
];

pub fn read(node: &Node, pool: &mut Pool, draft: &Draft) {
    let reader = draft.reader;
    if node["hostLabels"].is_given() {
        if pool.host_labels.is_some() {
            reader.error(
                &node["hostLabels"],
                "a pool's host labels are fixed when it is created",
                "describe a new pool under another name",
            );
        }
        pool.host_labels = Some(reader.labels(&node["hostLabels"]));
        pool.provisioning = HOST_PROVISIONING;
    }
    let provisioning = reader.span(&node["provisioning"]);
    pool.provisioning = provisioning.unwrap_or(pool.provisioning);
    let usual_boot = (provisioning.is_none() && pool.host_labels.is_none()).then_some(USUAL_BOOT);
    pool.repair = repair(reader.section(&node["repair"]), pool, usual_boot, reader);
    pool.autoscale = autoscale(reader.section(&node["autoscale"]), pool, usual_boot, reader);
    let stated_boots = [
        &node["autoscale"]["boot"],
        &node["provisioning"],
        &node["repair"]["boot"],
    ];
    pool.boot = stated_boots.into_iter().find_map(Node::parse);
    if pool.host_labels.is_some() {
        pool.boot = Some(pool.provisioning);
    }
    // A real autoscaler leaves a group that is below its minimum as it is.
    if let Some(autoscale) = pool.autoscale.filter(|_| !draft.has_real_autoscaler) {
        for zone in &mut pool.zones {
            zone.size = zone.size.max(autoscale.min);
        }
    }
}

/// Says which node a new one copies, where those of an imported pool are not all alike.
pub fn note_mixed_nodes(pool: usize, draft: &Draft) {
    let nodes = draft.scenario.nodes.iter();
    let mut nodes = nodes.filter(|node| node.pool == Some(pool));
    if let Some(first) = nodes.next()
        && let Some(other) = nodes.find(|other| !are_alike(first, other))
    {
        draft.reader.assume(format!(
            "the nodes of pool {} differ, as {} and {} do; a replacement is like the node that it \
             replaces, and any other new node is like {1}",
            draft.scenario.pools[pool].name, first.name, other.name
        ));
    }
}

/// Memory is left out, since it varies a little among machines of one type.
fn are_alike(one: &NodeSpec, other: &NodeSpec) -> bool {
    let tells_the_kind = |key: &str| KIND_LABEL_ENDINGS.iter().any(|end| key.ends_with(end));
    let mut labels = one.labels.iter().chain(other.labels.iter());
    one.allocatable.cpu == other.allocatable.cpu
        && one.lasting_taints().eq(other.lasting_taints())
        && labels
            .all(|(key, _)| !tells_the_kind(key) || one.labels.get(key) == other.labels.get(key))
}

fn repair(node: &Node, pool: &Pool, usual_boot: Option<Span>, reader: &Reader) -> Option<Repair> {
    let repair = Repair {
        after: reader.positive_span(&node["after"])?,
        at_a_time: reader
            .integer(&node["atATime"], 1..=MOST_NODES)
            .unwrap_or(1),
        boot: reader.span(&node["boot"]).or(usual_boot),
        reload: reader.span(&node["reload"]),
        method: RepairMethod::Replace,
    };
    reader.assume(format!(
        "pool {} replaces a node that has been not ready for {}, {} at a time, and a new one takes \
         {}",
        pool.name,
        repair.after,
        repair.at_a_time,
        repair.boot.unwrap_or(pool.provisioning)
    ));
    Some(repair)
}

fn autoscale(
    node: &Node,
    pool: &Pool,
    usual_boot: Option<Span>,
    reader: &Reader,
) -> Option<Autoscale> {
    let max = reader.integer(&node["max"], 0..=MOST_NODES)?;
    let smallest = pool.zones.iter().map(|zone| zone.size).min().unwrap_or(0);
    let min = reader
        .integer(&node["min"], 0..=MOST_NODES)
        .unwrap_or(smallest);
    let boot = reader.span(&node["boot"]).or(usual_boot);
    let remove_after = reader
        .positive_span(&node["removeAfter"])
        .unwrap_or(REMOVE_AFTER);
    if min > max {
        reader.error(
            node,
            format!("the autoscaler's minimum of {min} is above its maximum of {max}"),
            "raise `max`, or lower `min` or `perZone`",
        );
    }
    if pool.host_labels.is_some() {
        reader.error(
            node,
            "a pool of hosts cannot autoscale here",
            "use `resize` in the timeline",
        );
    }
    Some(Autoscale {
        min,
        max,
        boot,
        remove_after,
    })
}
