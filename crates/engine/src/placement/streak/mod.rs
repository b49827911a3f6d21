//! Placing a workload's replicas one after another, while nothing else changes, as at time zero.
//!
//! All that a placement looks up is then looked up once. And if the pods' constraints count only
//! each other, their counts are just where the streak has put them. So it keeps those by itself,
//! makes each decision by the plateau or the one-pass scorer, and leaves the cache's counters to be
//! told later. It breaks off at a pod whose winners are not clear, and goes on once that one has been
//! placed in the ordinary way.

mod limits;
mod tally;

use std::sync::Arc;

use multiversion::multiversion;

use self::limits::Limits;
use self::tally::Tally;
use super::cache::Cache;
use super::catalog::{Constraints, UsualSpread};
use super::score::{Pass, Plateau, Scorer, Terms, Turn};
use super::view::View;
use super::zones::ZoneSet;
use crate::state::{Api, NodeId, PodId};

pub struct Streak {
    constraints: Arc<Constraints>,
    spread: UsualSpread,
    limits: Limits,
    /// The zones in which any node admits the pods.
    open_zones: ZoneSet,
    tally: Tally,
    /// Those that were chosen since it last broke off.
    nodes: Vec<NodeId>,
}

/// The parts of the placer with which a streak goes on.
pub(super) struct Means<'a> {
    pub turn: &'a mut Turn,
    pub scorer: &'a mut Scorer,
    pub cache: &'a mut Cache,
    pub plateau: &'a mut Plateau,
}

impl Streak {
    /// For more pods like one that has just been placed, and that is tied to no node. `None` if
    /// their constraints are of other kinds, or count any other pod.
    pub(super) fn after(first: PodId, cache: &mut Cache, api: &Api) -> Option<Streak> {
        let constraints = cache.constraints(api.pod(first).template, api);
        let (view, footprint) = (
            &cache.view,
            cache.catalog.footprint(api.pod(first).template),
        );
        let counts_only_first = |counter| {
            view.counters[counter].holders.pods() == 1 && footprint.is_counted_by(counter, true)
        };
        let spread = constraints.usual_spread?.in_force(view)?;
        let soft = [spread.by_node, spread.by_zone].into_iter().flatten();
        let hard = constraints.rules.iter().map(|rule| rule.count);
        let mut counts = soft.map(|own| own.count).chain(hard);
        if !cache.nominations.is_empty() || !counts.all(|own| counts_only_first(own.counter)) {
            return None;
        }
        let limits = Limits::of(&constraints.rules, spread.zone_key(), view)?;
        let zones = view.order.topologies[limits.zone_key].zones()?;
        Some(Streak {
            open_zones: zones.meeting(&view.queries[constraints.node.admission].by_slot),
            constraints,
            spread,
            limits,
            tally: Tally::empty(view.order.len()),
            nodes: Vec::new(),
        })
    }

    /// Takes in a pod that was placed in the ordinary way, and places up to `most` after it. Their
    /// resources are taken, but they are in no counter yet.
    pub(super) fn go_on(
        &mut self,
        last: PodId,
        most: usize,
        means: &mut Means,
        api: &Api,
    ) -> &[NodeId] {
        self.nodes.clear();
        let Some(node) = means.cache.node_of(last) else {
            return &[];
        };
        let order = &means.cache.view.order;
        let zone = order.topologies[self.limits.zone_key].domain_of(node);
        self.tally.add(order.slot(node), zone);
        self.nodes.reserve(most);
        let is_scanned_whole = means.turn.scan(order, api).wanted as usize == order.len();
        if is_scanned_whole || self.limits.are_any() {
            place_by_scans(self, last, most, means, api);
            return &self.nodes;
        }
        // The two take turns, until the streak has all its pods or a scan breaks off.
        loop {
            let wait = place_on_plateau(self, last, most, means, api).max(1);
            let until = most.min(self.nodes.len() + wait);
            if self.nodes.len() < until {
                place_by_scans(self, last, until, means, api);
            }
            if self.nodes.len() < until || until == most {
                return &self.nodes;
            }
        }
    }

    /// Once every node may have a sibling, none may be ideal.
    pub fn is_spent(&self) -> bool {
        self.spread.by_node.is_some() && self.tally.may_hold_every_slot()
    }
}

/// For pods that have no rules. It goes on until the streak has `most`, or a pod's winners are not on
/// the plateau. Then it tells how many pods are to do without it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
fn place_on_plateau(
    streak: &mut Streak,
    last: PodId,
    most: usize,
    means: &mut Means,
    api: &Api,
) -> usize {
    let Means {
        turn,
        plateau,
        cache,
        ..
    } = means;
    let (constraints, tally) = (&*streak.constraints, &mut streak.tally);
    let View { order, queries, .. } = &cache.view;
    let topology = &order.topologies[streak.spread.zone_key()];
    let Some(zones) = topology.zones() else {
        // All the rest are to do without it.
        return most - streak.nodes.len();
    };
    let sheet = cache.capacity.sheet_for(constraints.requests_id, order);
    let mut sheet = cache.capacity.open(sheet, &constraints.requests, order);
    let admitted = &queries[constraints.node.admission].by_slot;
    if !plateau.keep_up(Terms::of(constraints, &cache.view), admitted, &mut sheet) {
        return plateau.pods_to_wait(&sheet);
    }
    let mut scan = turn.scan(order, api);
    for key in api.keys_after(last, streak.nodes.len()..most) {
        let pass = Pass {
            scan,
            spread: &streak.spread,
            siblings: tally.siblings(&streak.spread, zones, zones.count()),
            open_zones: streak.open_zones,
        };
        let draw = Turn::draw(key, api);
        let Some(chosen) = pass.choose_on(plateau, order.len(), draw) else {
            break;
        };
        turn.pass(chosen.last, order);
        scan.start = turn.start;
        let slot = chosen.slot;
        let node = sheet.take(slot);
        tally.add(slot, topology.domain_of(node));
        streak.nodes.push(node);
        plateau.follow(slot, node, &mut sheet);
        if !plateau.is_known() {
            break;
        }
    }
    plateau.pods_to_wait(&sheet)
}

/// It goes on until the streak has `most`, or a pod's winners are not clear.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
fn place_by_scans(streak: &mut Streak, last: PodId, most: usize, means: &mut Means, api: &Api) {
    let Means {
        turn,
        scorer,
        cache,
        ..
    } = means;
    let (constraints, limits, tally) = (&*streak.constraints, &streak.limits, &mut streak.tally);
    let View { order, queries, .. } = &cache.view;
    let topology = &order.topologies[limits.zone_key];
    // These are the same zones, or else the soft spread has none, and reads no count of theirs.
    let soft_topology = &order.topologies[streak.spread.zone_key()];
    let (Some(zones), Some(soft_zones)) = (topology.zones(), soft_topology.zones()) else {
        return;
    };
    let sheet = cache.capacity.sheet_for(constraints.requests_id, order);
    let mut sheet = cache.capacity.open(sheet, &constraints.requests, order);
    let admitted = queries[constraints.node.admission].by_slot.words();
    let mut scan = turn.scan(order, api);
    for key in api.keys_after(last, streak.nodes.len()..most) {
        let in_zone = &tally.in_zone[..zones.count()];
        let open_zones = limits.zones_within_skew(streak.open_zones, in_zone);
        let blocks = sheet.blocks();
        // Cut to one length, they need no check of bounds in the scan.
        let admitted = &admitted[..blocks.len()];
        let allowed = &zones.slots_of(open_zones).words()[..blocks.len()];
        let barred = &tally.holders_if(limits.is_one_to_a_node, zones)[..blocks.len()];
        let pass = Pass {
            scan,
            spread: &streak.spread,
            siblings: tally.siblings(&streak.spread, soft_zones, zones.count()),
            open_zones,
        };
        let candidates = |block: usize| admitted[block] & allowed[block] & !barred[block];
        let Some((winners, clear)) = scorer.clear_winners(&pass, candidates, blocks) else {
            return;
        };
        let tie_break = turn.end(scan, clear.last, key, order, api);
        let Some(slot) = winners.choose(tie_break, clear.groups(), order) else {
            return;
        };
        scan.start = turn.start;
        let node = sheet.take(slot);
        sheet.score_again(slot, node);
        tally.add(slot, topology.domain_of(node));
        streak.nodes.push(node);
    }
}
