//! Where nodes come from and go to: pools, the hosts or the cloud that fill them, and repair.

mod hosts;
mod orders;
mod repair;
mod stalls;
mod stock;
mod supply;
mod task;
mod workers;

use evictsim_model::{Autoscale, Note, RepairMethod, Scaler, Span};
use rustc_hash::FxHashSet;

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
    /// Nodes whose machines the cloud has said that it takes back.
    reclaimed: FxHashSet<NodeId>,
}

/// Puts the machines of time zero in their pools, and fills those. None of them registers.
pub fn fill_pools_at_once(cx: &mut World<Task>) {
    let scenario = cx.scenario();
    for (position, node) in scenario.nodes.iter().enumerate() {
        if let Some(place) = cx.api.place_of(node) {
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

impl Component for Provider {
    type Sight = Everything;
    type Task = Task;

    fn start(cx: &mut World<Task>) -> Provider {
        let mut provider = Provider {
            supply: Supply::default(),
            stalls: Stalls::default(),
            reclaimed: FxHashSet::default(),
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
            Event::Node(node, NodeEvent::ReclaimNotice(_)) => {
                self.reclaimed.insert(node);
            }
            Event::Node(node, NodeEvent::DrainEnded(_)) => {
                if let Some(pool) = cx.api.node(node).spec.pool {
                    self.repairs[pool].end_drain(node, &mut self.supply, cx);
                    self.proceed_with_repairs(pool, cx);
                }
            }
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
                let member = cx.api.node(node).membership;
                if (member.is_some() || is_awaited(node, &cx.api))
                    && self.stalls.register(node, cx)
                    && let Some(member) = member
                {
                    self.proceed_with_repairs(member.place.pool, cx);
                }
            }
            Task::Redeployed(node, fault) => repair::end_redeployment(node, fault, cx),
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
            ProviderOrder::GrowGroup { group, by } => {
                orders::grow_group(group, by, &mut self.supply, cx);
            }
            ProviderOrder::Launch {
                node_pool,
                ref offerings,
            } => {
                orders::launch(node_pool, offerings, &mut self.supply, cx);
            }
            ProviderOrder::Surge(node) => orders::surge(node, &mut self.supply, cx),
            ProviderOrder::Terminate(node, why) => orders::terminate(node, why, cx),
            ProviderOrder::SetStock(ref market, stock) => self.supply.set_stock(market, stock, cx),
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
        let was_reclaimed = self.reclaimed.remove(&node);
        let Some(member) = cx.api.node(node).membership else {
            return;
        };
        let pool = &cx.scenario().pools[member.place.pool];
        let is_managed = cx.scenario().cloud.is_some_and(|cloud| cloud.is_managed);
        let is_a_group = pool.scaler.is_some() || is_managed && pool.host_labels.is_none();
        if let Some(autoscale) = pool.autoscale {
            self.write_off(node, member.place, autoscale, cx);
        } else if pool.scaler == Some(Scaler::Karpenter) {
            orders::terminate(node, Release::Vanished, cx);
        } else if was_reclaimed && is_a_group {
            // A cloud's group keeps its target.
            release_for_its_like(node, Release::Vanished, Some(pool.time_to_boot()), cx);
            self.supply.fill(member.place.pool, None, cx);
        } else {
            self.watch_for_repair(node, cx);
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
            // So many may have been unhealthy that none was repaired.
            if policy.method == RepairMethod::ReplaceWhileFew {
                self.proceed_with_repairs(pool, cx);
            }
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
    } else if pool.scaler.is_some() {
        cx.pools().set_wanted(place, wanted.saturating_sub(1));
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
