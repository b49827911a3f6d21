//! Which node stands for each machine of a trace that is played as it is.

use std::ops::Range;

use evictsim_model::words::counted;
use evictsim_model::{Failure, Name, Note, Outage, Time, Traced, TracedOutage};
use rustc_hash::{FxHashMap, FxHashSet};

use super::reach::Reaches;
use crate::kernel::table::Table;
use crate::outside::targets;
use crate::state::{Api, NodeId, ZoneId};

const TOO_FEW_NODES: &str = "add nodes, cut the trace down, or give it `replay: resample`";

#[derive(Clone, Default)]
pub struct StandIns {
    node_of: FxHashMap<Name, NodeId>,
    name_of: FxHashMap<NodeId, Name>,
    /// The names that are the cluster's own, which no other node stands for.
    own: FxHashSet<Name>,
    /// Where a machine's successor may have a new name: from each name's first start to its
    /// last end.
    lives: FxHashMap<Name, Range<Time>>,
}

impl StandIns {
    /// Names that the cluster lacks get the other `candidates`, in order of their first rows: from
    /// their own zone where the cluster has it, and else zone by zone in turn.
    pub fn new(
        failure: &Failure,
        trace: &Traced,
        candidates: &[NodeId],
        api: &Api,
    ) -> Result<StandIns, Note> {
        let rows = &trace.outages;
        let mut stand_ins = StandIns::default();
        for row in rows.iter() {
            if let Some(node) = api.node_called(&row.node) {
                stand_ins.bind(&row.node, node);
                stand_ins.own.insert(row.node.clone());
            }
        }
        if matches!(failure.outage, Outage::Reclaim(_)) && !trace.is_of_places {
            stand_ins.note_lives(trace);
        }
        let can_wait = !stand_ins.lives.is_empty()
            || api.scenario.pools.iter().any(|pool| pool.is_autoscaled());
        for zone in zones_in_both(rows, api) {
            let rows = rows.iter().filter(|row| row.zone.as_ref() == Some(zone));
            let mut in_zone = stand_ins.free(candidates);
            in_zone.retain(|node| api.node(*node).spec.zone() == Some(zone));
            stand_ins.deal(rows, in_zone, &format!(" in zone {zone}"), can_wait)?;
        }
        let mut others = stand_ins.free(candidates);
        sort_by_zone_in_turn(&mut others, api);
        stand_ins.deal(rows.iter(), others, "", can_wait)?;
        Ok(stand_ins)
    }

    pub fn pass_on(&mut self, from: NodeId, to: NodeId) {
        if let Some(name) = self.name_of.remove(&from) {
            self.node_of.insert(name.clone(), to);
            self.name_of.insert(to, name);
        }
    }

    /// The node that a row strikes now. A name that has none, or whose own has left for good, gets
    /// one. `None` if it had one, and no other is free.
    pub fn node_for(
        &mut self,
        row: &TracedOutage,
        failure: u32,
        reaches: &Reaches,
        api: &Api,
    ) -> Result<Option<NodeId>, Note> {
        let had = self.node_of.get(&row.node).copied();
        if had.is_some_and(|node| !api.is_retired(node)) || self.own.contains(&row.node) {
            return Ok(had.filter(|node| api.knows(*node)));
        }
        let target = &api.scenario.failures[failure as usize].target;
        let mut free = self.free(&targets::candidates(target, false, api));
        free.retain(|node| reaches.holds(failure, *node, api));
        let unlike = |node: NodeId| {
            let spec = &api.node(node).spec;
            (spec.name != row.node, spec.zone() != row.zone.as_ref())
        };
        let found = free.into_iter().min_by_key(|node| unlike(*node));
        match found.or_else(|| self.left_by_another(row, api)) {
            Some(node) => self.bind(&row.node, node),
            None if had.is_some() => return Ok(None),
            None => {
                let message = format!(
                    "at {} in the trace, no node is left to stand for `{}`",
                    row.start, row.node
                );
                return Err(Note::error(message).help(TOO_FEW_NODES));
            }
        }
        Ok(self.node_of.get(&row.node).copied())
    }

    /// The node of a machine that has no more outages: in the row's zone if there is one, and of
    /// those the one that has been back longest.
    fn left_by_another(&self, row: &TracedOutage, api: &Api) -> Option<NodeId> {
        let over = self.name_of.iter().filter_map(|(node, name)| {
            let life = self.lives.get(name)?;
            let is_elsewhere = api.node(*node).spec.zone() != row.zone.as_ref();
            // A name that is yet to come is of a loop's round before.
            let is_over = !life.contains(&row.start) && !api.is_retired(*node);
            let order = (is_elsewhere, life.end <= row.start, life.end);
            (is_over && !self.own.contains(name)).then_some((order, name, *node))
        });
        over.min().map(|(.., node)| node)
    }

    fn note_lives(&mut self, trace: &Traced) {
        for row in trace.outages.iter() {
            let end = row.start + row.length_within(trace.covers);
            let life = self.lives.entry(row.node.clone()).or_insert(row.start..end);
            *life = life.start.min(row.start)..life.end.max(end);
        }
    }

    fn bind(&mut self, name: &Name, node: NodeId) {
        if let Some(earlier) = self.node_of.insert(name.clone(), node) {
            self.name_of.remove(&earlier);
        }
        if let Some(other) = self.name_of.insert(node, name.clone()) {
            self.node_of.remove(&other);
        }
    }

    fn free(&self, candidates: &[NodeId]) -> Vec<NodeId> {
        let free = candidates
            .iter()
            .filter(|own| !self.name_of.contains_key(own));
        free.copied().collect()
    }

    /// Gives each machine of `rows` that has no node yet the next of `nodes`.
    fn deal<'r>(
        &mut self,
        rows: impl Iterator<Item = &'r TracedOutage>,
        nodes: Vec<NodeId>,
        place: &str,
        can_wait: bool,
    ) -> Result<(), Note> {
        let mut seen = FxHashSet::default();
        let mut rows: Vec<_> = rows.filter(|row| seen.insert(&row.node)).collect();
        rows.retain(|row| !self.node_of.contains_key(&row.node));
        if let short @ 1.. = rows.len().saturating_sub(nodes.len()) {
            if !can_wait {
                let message = format!(
                    "the trace names {}{place}, but only {} can stand for them",
                    counted(seen.len(), "machine"),
                    counted(seen.len() - short, "node")
                );
                return Err(Note::error(message).help(TOO_FEW_NODES));
            }
            // The others get theirs when they first fail.
            rows.sort_by_key(|row| row.start);
        }
        for (row, node) in rows.into_iter().zip(nodes) {
            self.bind(&row.node, node);
        }
        Ok(())
    }
}

/// In order of their first rows.
fn zones_in_both<'r>(rows: &'r [TracedOutage], api: &Api) -> Vec<&'r Name> {
    let mut unseen: FxHashSet<_> = api.nodes().filter_map(|node| node.spec.zone()).collect();
    let zones = rows.iter().filter_map(|row| row.zone.as_ref());
    zones.filter(|zone| unseen.remove(zone)).collect()
}

fn sort_by_zone_in_turn(nodes: &mut [NodeId], api: &Api) {
    let mut seen = Table::<ZoneId, u32>::default();
    nodes.sort_by_cached_key(|node| {
        let round = seen.entry(api.node(*node).zone);
        *round += 1;
        *round
    });
}
