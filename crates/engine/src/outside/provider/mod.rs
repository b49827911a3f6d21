//! Where nodes come from and go to: pools, the hosts or the cloud that fill them, and repair.

mod hosts;
mod repair;
mod stalls;
mod supply;
mod task;
mod workers;

use evictsim_model::{Autoscale, NodeSpec, Note, Scenario, Span};

use self::hosts::Offered;
pub use self::hosts::as_spare;
use self::repair::{Repairs, policy_for};
use self::stalls::{Stalls, is_awaited};
use self::supply::Supply;
pub use self::task::Task;
use self::workers::{release, release_for_its_like};
use crate::component::{Component, Everything, World};
use crate::state::{
    Api, Event, MachineEvent, NodeEvent, NodeId, Order, PoolZone, ProviderOrder, Release,
};

#[derive(Clone)]
pub struct Provider {
    supply: Supply,
    stalls: Stalls,
    /// By pool.
    repairs: Vec<Repairs>,
}

/// Puts the machines of time zero in their pools, and fills those. None of them registers.
pub fn fill_pools_at_once(cx: &mut World<Task>) {
    let scenario = cx.scenario();
    for (position, node) in scenario.nodes.iter().enumerate() {
        if let Some(place) = place_of(node, scenario) {
            cx.pools().join_pool(NodeId::at(position), place, None);
            cx.pools().take_worker_number(place);
        }
    }
    for (position, host) in scenario.hosts.iter().enumerate() {
        if let Some((pool, zone)) = host.assignment {
            hosts::assign(position, PoolZone { pool, zone }, Span::ZERO, cx);
        }
    }
    let mut supply = Supply::default();
    for pool in 0..scenario.pools.len() {
        supply.fill(pool, Some(Span::ZERO), cx);
    }
}

fn place_of(node: &NodeSpec, scenario: &Scenario) -> Option<PoolZone> {
    let pool = node.pool?;
    let zone = match &scenario.pools[pool].zones[..] {
        [only] if only.name.is_none() => 0,
        zones => zones
            .iter()
            .position(|own| own.name.as_ref() == node.zone())?,
    };
    Some(PoolZone { pool, zone })
}

impl Component for Provider {
    type Sight = Everything;
    type Task = Task;

    fn start(cx: &mut World<Task>) -> Provider {
        let mut provider = Provider {
            supply: Supply::default(),
            stalls: Stalls::default(),
            repairs: vec![Repairs::default(); cx.scenario().pools.len()],
        };
        let unready = cx.api.nodes().filter(|node| !node.is_ready());
        for node in unready.map(|node| node.id).collect::<Vec<_>>() {
            provider.watch_for_repair(node, cx);
        }
        provider
    }

    #[inline(always)]
    fn react(&mut self, event: &Event, cx: &mut World<Task>) {
        match *event {
            Event::Node(node, NodeEvent::Condition(_)) => self.watch_for_repair(node, cx),
            Event::Node(node, NodeEvent::Added) => {
                if let Some((_, policy)) = policy_for(node, &cx.api) {
                    Repairs::watch_newcomer(node, policy, cx);
                }
            }
            Event::PlacesChanged => {
                self.supply.follow_places(cx);
                self.stalls.resume(cx);
            }
            Event::Node(node, NodeEvent::Removed) => self.node_removed(node, cx),
            Event::Machine(node, event) => self.follow_machine(node, event, cx),
            Event::Order(ref order) => {
                if let Order::Provider(order, location) = &**order
                    && let Err(note) = self.carry_out(order, cx)
                {
                    cx.api.refuse(note.at(location.clone()));
                }
            }
            _ => {}
        }
    }

    fn run(&mut self, task: Task, cx: &mut World<Task>) {
        match task {
            Task::Register(node) => {
                if let Some(member) = cx.api.node(node).membership
                    && self.stalls.register(node, cx)
                {
                    self.proceed_with_repairs(member.place.pool, cx);
                }
            }
            Task::HostSilent(node) => hosts::fall_silent(node, cx),
            Task::HostReloaded(node) => {
                let offered = hosts::reload(node, cx);
                self.take_up(offered, cx);
            }
            Task::RepairDue(node) => {
                if let Some((pool, _)) = policy_for(node, &cx.api) {
                    self.repairs[pool].add_due(node, cx.cause());
                    self.proceed_with_repairs(pool, cx);
                }
            }
        }
    }
}

impl Provider {
    fn carry_out(&mut self, order: &ProviderOrder, cx: &mut World<Task>) -> Result<(), Note> {
        let mut offered = None;
        match *order {
            ProviderOrder::Resize { pool, per_zone } => {
                for place in cx.api.zones_of(pool) {
                    cx.pools().set_wanted(place, per_zone);
                }
                self.rebalance(pool, cx);
            }
            ProviderOrder::Rebalance { pool } => self.rebalance(pool, cx),
            ProviderOrder::Grow {
                place,
                by,
                ref shape,
                boot,
            } => self.supply.grow(place, by, shape, boot, cx),
            ProviderOrder::Shrink(node) => {
                let place = place_of_worker(node, &cx.api)?;
                let wanted = cx.api.pool_zone(place).wanted.saturating_sub(1);
                cx.pools().set_wanted(place, wanted);
                release_for_its_like(node, Release::Empty, None, cx);
            }
            // It leaves the pool short, so whatever else fills the pool has to pass it over.
            ProviderOrder::RemoveWorker(node) => {
                let place = place_of_worker(node, &cx.api)?;
                release(node, Release::Removed, cx);
                withhold(place, cx);
            }
            ProviderOrder::ReplaceWorker(node) => {
                let place = place_of_worker(node, &cx.api)?;
                release_for_its_like(node, Release::Replaced, None, cx);
                self.supply.fill(place.pool, None, cx);
            }
            ProviderOrder::SetStock {
                ref zone,
                pool,
                available,
            } => self.supply.set_stock(zone.as_deref(), pool, available, cx),
            ProviderOrder::AssignHost { host, pool, zone } => {
                hosts::assign_by_hand(host, pool, zone, cx)?;
            }
            ProviderOrder::LabelHost { host, ref labels } => {
                self.supply.matches.forget();
                offered = hosts::label(host, labels, cx);
            }
            ProviderOrder::AttachHost(host) => offered = hosts::attach(host, cx)?,
            ProviderOrder::ReloadHost(host) => offered = hosts::reload_by_hand(host, cx)?,
        }
        self.take_up(offered, cx);
        Ok(())
    }

    fn follow_machine(&mut self, node: NodeId, event: MachineEvent, cx: &mut World<Task>) {
        match event {
            MachineEvent::FaultBegan(_) | MachineEvent::FaultEnded => {
                let offered = hosts::follow_check_ins(node, cx);
                self.take_up(offered, cx);
            }
            MachineEvent::CapacityReturned if is_awaited(node, &cx.api) => {
                self.stalls.register(node, cx);
            }
            _ => {}
        }
    }

    fn node_removed(&mut self, node: NodeId, cx: &mut World<Task>) {
        let Some(member) = cx.api.node(node).membership else {
            return;
        };
        match cx.scenario().pools[member.place.pool].autoscale {
            Some(autoscale) => self.write_off(node, member.place, autoscale, cx),
            None => self.watch_for_repair(node, cx),
        }
    }

    /// An autoscaled pool replaces a node that vanished only as far as its minimum demands.
    fn write_off(&mut self, node: NodeId, place: PoolZone, sizes: Autoscale, cx: &mut World<Task>) {
        release_for_its_like(node, Release::Vanished, sizes.boot, cx);
        let wanted = cx.api.pool_zone(place).wanted.saturating_sub(1);
        cx.pools().set_wanted(place, wanted.max(sizes.min));
        self.supply.fill(place.pool, sizes.boot, cx);
    }

    fn rebalance(&mut self, pool: usize, cx: &mut World<Task>) {
        self.supply.rebalance(pool, cx);
        self.proceed_with_repairs(pool, cx);
    }

    fn take_up(&mut self, offered: Offered, cx: &mut World<Task>) {
        if let Some(cause) = offered {
            self.supply.fill_from_hosts(&mut cx.because(cause));
        }
    }

    fn watch_for_repair(&mut self, node: NodeId, cx: &mut World<Task>) {
        if let Some((pool, policy)) = policy_for(node, &cx.api) {
            self.repairs[pool].watch(node, policy, cx);
        }
    }

    fn proceed_with_repairs(&mut self, pool: usize, cx: &mut World<Task>) {
        self.repairs[pool].proceed(pool, &mut self.supply, cx);
    }
}

fn withhold(place: PoolZone, cx: &mut World<Task>) {
    let pool = &cx.scenario().pools[place.pool];
    let zone = cx.api.pool_zone(place);
    let (wanted, withheld) = (zone.wanted, zone.withheld);
    if pool.host_labels.is_some() {
        cx.pools().set_auto_assignment(place.pool, false);
    } else if let Some(sizes) = pool.autoscale {
        cx.pools()
            .set_wanted(place, wanted.saturating_sub(1).max(sizes.min));
    } else {
        cx.pools().set_withheld(place, withheld + 1);
    }
}

fn place_of_worker(node: NodeId, api: &Api) -> Result<PoolZone, Note> {
    let node = api.node(node);
    let in_no_pool =
        || Note::error(format!("{} is in no pool", node.name())).help("use delete-node");
    Ok(node.membership.ok_or_else(in_no_pool)?.place)
}
