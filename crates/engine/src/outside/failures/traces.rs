//! Which node stands for each machine of a trace.

use evictsim_model::words::counted;
use evictsim_model::{Name, Note, TracedOutage};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::kernel::table::Table;
use crate::state::{Api, NodeId, ZoneId};

/// The node of each row. Names that the cluster lacks get the other `candidates`, in order of
/// their first rows: from their own zone where the cluster has it, and else zone by zone in turn.
pub fn nodes_of(
    rows: &[TracedOutage],
    mut candidates: Vec<NodeId>,
    api: &Api,
) -> Result<Vec<NodeId>, Note> {
    let mut node_of: FxHashMap<&Name, NodeId> = rows
        .iter()
        .filter_map(|row| Some((&row.node, api.node_called(&row.node)?)))
        .collect();
    for zone in zones_in_both(rows, api) {
        let rows = rows.iter().filter(|row| row.zone.as_ref() == Some(zone));
        let mut in_zone = free(&candidates, &node_of);
        in_zone.retain(|node| api.node(*node).spec.zone() == Some(zone));
        stand_in(rows, in_zone, &mut node_of, &format!(" in zone {zone}"))?;
    }
    candidates = free(&candidates, &node_of);
    sort_by_zone_in_turn(&mut candidates, api);
    stand_in(rows.iter(), candidates, &mut node_of, "")?;
    Ok(rows.iter().map(|row| node_of[&row.node]).collect())
}

/// In order of their first rows.
fn zones_in_both<'r>(rows: &'r [TracedOutage], api: &Api) -> Vec<&'r Name> {
    let mut unseen: FxHashSet<_> = api.nodes().filter_map(|node| node.spec.zone()).collect();
    let zones = rows.iter().filter_map(|row| row.zone.as_ref());
    zones.filter(|zone| unseen.remove(zone)).collect()
}

fn free(candidates: &[NodeId], node_of: &FxHashMap<&Name, NodeId>) -> Vec<NodeId> {
    let taken: FxHashSet<_> = node_of.values().collect();
    let free = candidates.iter().filter(|node| !taken.contains(node));
    free.copied().collect()
}

fn sort_by_zone_in_turn(nodes: &mut [NodeId], api: &Api) {
    let mut seen = Table::<ZoneId, u32>::default();
    nodes.sort_by_cached_key(|node| {
        let round = seen.entry(api.node(*node).zone);
        *round += 1;
        *round
    });
}

/// Gives each machine of `rows` that has no node yet the next of `nodes`.
fn stand_in<'r>(
    rows: impl Iterator<Item = &'r TracedOutage>,
    nodes: Vec<NodeId>,
    node_of: &mut FxHashMap<&'r Name, NodeId>,
    place: &str,
) -> Result<(), Note> {
    let mut seen = FxHashSet::default();
    let names = rows.map(|row| &row.node).filter(|name| seen.insert(*name));
    let lacking: Vec<_> = names.filter(|name| !node_of.contains_key(name)).collect();
    if let short @ 1.. = lacking.len().saturating_sub(nodes.len()) {
        let message = format!(
            "the trace names {}{place}, but only {} can stand for them",
            counted(seen.len(), "machine"),
            counted(seen.len() - short, "node")
        );
        return Err(Note::error(message).help("add nodes, or cut the trace down"));
    }
    node_of.extend(lacking.into_iter().zip(nodes));
    Ok(())
}
