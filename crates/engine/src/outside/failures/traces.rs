//! Which node stands for each machine of a trace.

use evictsim_model::words::counted;
use evictsim_model::{Name, Note, TracedOutage};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::kernel::table::Table;
use crate::state::{Api, NodeId, ZoneId};

/// The node of each row. Names that the cluster lacks get the other `candidates`, in order of
/// their first rows, zone by zone in turn.
pub fn nodes_of(
    rows: &[TracedOutage],
    candidates: Vec<NodeId>,
    api: &Api,
) -> Result<Vec<NodeId>, Note> {
    let mut node_of: FxHashMap<&Name, NodeId> = rows
        .iter()
        .filter_map(|row| Some((&row.node, api.node_called(&row.node)?)))
        .collect();
    let named: FxHashSet<NodeId> = node_of.values().copied().collect();
    let mut stand_ins = by_zone_in_turn(candidates, &named, api).into_iter();
    let available = stand_ins.len() + named.len();
    let mut nodes = Vec::with_capacity(rows.len());
    for row in rows {
        let known = node_of.get(&row.node).copied();
        let Some(node) = known.or_else(|| stand_ins.next()) else {
            return Err(too_few_nodes(rows, available));
        };
        node_of.insert(&row.node, node);
        nodes.push(node);
    }
    Ok(nodes)
}

fn by_zone_in_turn(mut nodes: Vec<NodeId>, taken: &FxHashSet<NodeId>, api: &Api) -> Vec<NodeId> {
    nodes.retain(|node| !taken.contains(node));
    let mut seen = Table::<ZoneId, u32>::default();
    nodes.sort_by_cached_key(|node| {
        let round = seen.entry(api.node(*node).zone);
        *round += 1;
        *round
    });
    nodes
}

fn too_few_nodes(rows: &[TracedOutage], available: usize) -> Note {
    let names: FxHashSet<_> = rows.iter().map(|row| &row.node).collect();
    let message = format!(
        "the trace names {}, but only {} can stand for them",
        counted(names.len(), "machine"),
        counted(available, "node")
    );
    Note::error(message).help("add nodes, or cut the trace down")
}
