//! Bringing pools to the sizes that are asked of them.

use evictsim_model::{Market, Span, Stock};

use super::hosts::{self, Matches};
use super::stalls::is_zone_down;
use super::stock::Shortages;
use super::task::Task;
use super::workers::{order_from_cloud, release, release_for_its_like};
use crate::component::World;
use crate::state::{NodeId, NodeShape, PoolEvent, PoolZone, Release, Shortage};

#[derive(Clone, Default)]
pub struct Supply {
    pub matches: Matches,
    pub shortages: Shortages,
}

/// One zone, while its pool is being filled.
struct Filling {
    place: PoolZone,
    /// How far the pool's matching hosts are known to be of no use to it.
    searched: usize,
}

impl Supply {
    /// Orders what a pool lacks, a machine for each zone in turn, and returns those. `takes`
    /// overrides the pool's `provisioning`, for a machine that replaces none.
    pub fn fill(&mut self, pool: usize, takes: Option<Span>, cx: &mut World<Task>) -> Vec<NodeId> {
        let takes = takes.unwrap_or(cx.scenario().pools[pool].provisioning);
        let zones = cx.api.zones_of(pool);
        let mut zones: Vec<_> = zones.map(|place| Filling { place, searched: 0 }).collect();
        let mut ordered = Vec::new();
        while !zones.is_empty() {
            zones.retain_mut(|filling| {
                let machine = self.order_one(filling, takes, cx);
                ordered.extend(machine);
                machine.is_some()
            });
        }
        ordered
    }

    /// Pools get their turn in the order of the file.
    pub fn fill_from_hosts(&mut self, cx: &mut World<Task>) {
        for (index, pool) in cx.scenario().pools.iter().enumerate() {
            if pool.host_labels.is_some() {
                self.fill(index, None, cx);
            }
        }
    }

    /// Brings a pool to its last requested size.
    pub fn rebalance(&mut self, pool: usize, cx: &mut World<Task>) {
        cx.pools().set_auto_assignment(pool, true);
        for place in cx.api.zones_of(pool) {
            cx.pools().set_withheld(place, 0);
            trim(place, cx);
            let lacking = lacking(place, cx);
            cx.pools().keep_openings(place, lacking);
        }
        self.fill(pool, None, cx);
        self.fill_from_hosts(cx);
    }

    /// Raises a zone's size, with machines of this shape if it takes them from a cloud.
    pub fn grow(
        &mut self,
        place: PoolZone,
        by: u32,
        shape: &NodeShape,
        boot: Option<Span>,
        cx: &mut World<Task>,
    ) {
        let pool = &cx.scenario().pools[place.pool];
        let wanted = cx.api.pool_zone(place).wanted + by;
        cx.pools().set_wanted(place, wanted);
        if pool.host_labels.is_none() && cx.api.pool_zone(place).can_supply() {
            let takes = boot.unwrap_or(pool.provisioning);
            for _ in 0..by.min(lacking(place, cx)) {
                let opening = cx.pools().take_opening(place, |own| own.shape == *shape);
                order_from_cloud(place, shape, takes, opening.map(|own| own.left_by), cx);
            }
        }
        self.fill(place.pool, boot, cx);
    }

    pub fn set_stock(&mut self, market: &Market, stock: Stock, cx: &mut World<Task>) {
        self.shortages.set(market, stock, cx);
        for (index, pool) in cx.scenario().pools.iter().enumerate() {
            let is_meant = market.pool.is_none_or(|only| only == index);
            if is_meant && stock == Stock::In && pool.host_labels.is_none() {
                self.fill(index, None, cx);
            }
        }
    }

    /// Notes which zones of which pools are down, and fills those that are back.
    pub fn follow_places(&mut self, cx: &mut World<Task>) {
        for pool in 0..cx.scenario().pools.len() {
            let mut is_any_back = false;
            for place in cx.api.zones_of(pool) {
                let is_down = is_zone_down(place, cx);
                if is_down != cx.api.pool_zone(place).is_down {
                    cx.pools().set_zone_down(place, is_down);
                    is_any_back |= !is_down;
                }
            }
            if is_any_back {
                self.fill(pool, None, cx);
            }
        }
    }

    /// `None` if the zone lacks nothing, or if no machine is to be had, which is logged.
    fn order_one(
        &mut self,
        filling: &mut Filling,
        takes: Span,
        cx: &mut World<Task>,
    ) -> Option<NodeId> {
        let place = filling.place;
        let by = Some(lacking(place, cx)).filter(|lacking| *lacking > 0)?;
        let pool = &cx.scenario().pools[place.pool];
        let why = if pool.scaler.is_some() {
            return Some(self.order_next(place, pool.time_to_boot(), cx));
        } else if !cx.api.pool(place.pool).auto_assignment {
            Shortage::AutoAssignmentOff
        } else if cx.api.pool_zone(place).is_down {
            Shortage::ZoneDown
        } else if pool.host_labels.is_some() {
            match self
                .matches
                .find_spare(place, &mut filling.searched, &cx.api)
            {
                Some(host) => {
                    let opening = cx.pools().take_opening(place, |_| true);
                    let takes = opening.and_then(|own| own.takes).unwrap_or(takes);
                    return Some(hosts::assign(host, place, takes, cx));
                }
                None => Shortage::NoMatchingHost,
            }
        } else if cx.api.pool_zone(place).out_of_stock {
            Shortage::OutOfStock
        } else {
            return Some(self.order_next(place, takes, cx));
        };
        let zone = place.zone as u32;
        cx.api
            .log_pool(place.pool, PoolEvent::Short { zone, by, why });
        None
    }

    /// A replacement if one is wanted, and else a machine of the pool's own shape.
    fn order_next(&mut self, place: PoolZone, takes: Span, cx: &mut World<Task>) -> NodeId {
        match cx.pools().take_opening(place, |_| true) {
            Some(opening) => {
                let takes = opening.takes.unwrap_or(takes);
                (self.shortages).order(place, &opening.shape, takes, Some(opening.left_by), cx)
            }
            None => {
                let shape = NodeShape::of(&cx.scenario().pools[place.pool]);
                self.shortages.order(place, &shape, takes, None, cx)
            }
        }
    }
}

fn lacking(place: PoolZone, cx: &World<Task>) -> u32 {
    let zone = cx.api.pool_zone(place);
    zone.wanted
        .saturating_sub(zone.workers.len() as u32 + zone.withheld)
}

/// Releases the workers that a zone should not have. Those whose labels do not match go even if
/// that leaves it short.
fn trim(place: PoolZone, cx: &mut World<Task>) {
    for node in cx.api.pool_zone(place).workers.clone().into_values() {
        if !hosts::fits(node, place, &cx.api) {
            release(node, Release::LabelsDoNotMatch, cx);
        } else if cx.api.node(node).is_lost_worker() {
            release_for_its_like(node, Release::Vanished, None, cx);
        }
    }
    // Of the rest, those that are not Ready go first, and then the newest.
    let zone = cx.api.pool_zone(place);
    let mut workers: Vec<_> = zone.workers.values().copied().collect();
    workers.sort_by_key(|node| !cx.api.node(*node).is_ready());
    for node in workers.into_iter().skip(zone.wanted as usize) {
        release(node, Release::Shrunk, cx);
    }
}
