//! Where nodes come from and go to: pools, the hosts or the cloud that fill them, repair and autoscaling.

mod autoscaler;
mod hosts;
mod repair;

use std::borrow::Cow;

use evictsim_model::{Action, HostState, NodeAction, Note, Span};

use self::autoscaler::Autoscaler;
use self::hosts::Hosts;
use self::repair::Repairs;
use crate::cluster::{Membership, PoolState, PoolZoneState};
use crate::event::{Event, NodeEvent, PoolEvent, Release, Shortage};
use crate::ids::{Id, NodeId};
use crate::scheduler::Scheduler;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Register(NodeId),
    HostSilent(NodeId),
    HostReloaded(NodeId),
    RepairDue(NodeId),
    Scan,
    LongEmpty(NodeId),
}

#[derive(Clone)]
pub struct Supply {
    hosts: Hosts,
    repairs: Repairs,
    autoscaler: Autoscaler,
}

impl Supply {
    /// Makes the pools and fills them at once. The nodes of hosts are left for the caller to register.
    pub fn settle(world: &mut World) -> Supply {
        let scenario = world.scenario;
        let zone_state = |size| PoolZoneState {
            wanted: size,
            ..PoolZoneState::default()
        };
        let pools = scenario.pools.iter().map(|pool| {
            pool.zones
                .iter()
                .map(|zone| zone_state(zone.size))
                .collect()
        });
        world.cluster.pools = pools
            .map(|zones| PoolState {
                auto_assignment: true,
                zones,
            })
            .collect();
        for (index, node) in scenario.nodes.iter().enumerate() {
            let place = node.pool.and_then(|pool| {
                let zones = &scenario.pools[pool].zones;
                Some((
                    pool,
                    zones.iter().position(|zone| {
                        zone.name.as_ref() == node.zone() || zone.name.is_none() && zones.len() == 1
                    })?,
                ))
            });
            if let Some((pool, zone)) = place {
                join(NodeId::at(index), pool, zone, false, world);
                world.cluster.pools[pool].zones[zone].next_index += 1;
            }
        }
        let mut supply = Supply {
            hosts: Hosts::new(world),
            repairs: Repairs::new(scenario),
            autoscaler: Autoscaler::new(scenario),
        };
        for (host, (pool, zone)) in scenario
            .hosts
            .iter()
            .enumerate()
            .filter_map(|(index, host)| Some((index, host.assignment?)))
        {
            hosts::assign(host, pool, zone, Span::ZERO, world);
        }
        (0..scenario.pools.len()).for_each(|pool| drop(supply.fill(pool, Some(Span::ZERO), world)));
        supply
    }

    pub fn start(&mut self, world: &mut World) {
        for node in world.cluster.nodes.ids() {
            self.repairs.consider(node, world);
            self.autoscaler.consider_removal(node, world);
        }
        self.autoscaler.request_scan(world);
    }

    #[inline]
    pub fn react(&mut self, event: &Event, world: &mut World) {
        self.autoscaler.react(event, world);
        match event {
            Event::Step { step, undo, nodes } => {
                self.follow_step(*step as usize, *undo, nodes, world)
            }
            Event::Node(node, change) => self.react_to_node(*node, change, world),
            _ => {}
        }
    }

    fn react_to_node(&mut self, node: NodeId, change: &NodeEvent, world: &mut World) {
        match change {
            NodeEvent::Condition(_) | NodeEvent::Added => self.repairs.consider(node, world),
            NodeEvent::Removed => match world.cluster.memberships[node] {
                Some(member) if world.scenario.pools[member.pool].autoscale.is_some() => {
                    self.forget_lost_node(node, member, world)
                }
                _ => self.repairs.consider(node, world),
            },
            NodeEvent::FaultBegan(_) | NodeEvent::FaultEnded => self.check_host(node, world),
            NodeEvent::CapacityReturned
                if !world.cluster.nodes[node].registered
                    && !world.cluster.is_retired(node)
                    && (world.cluster.is_lost_worker(node)
                        || world.cluster.nodes[node].spec.pool.is_none()
                            && world.cluster.host_of_node(node).is_none()) =>
            {
                world.register_node(node);
            }
            _ => {}
        }
    }

    pub fn run(&mut self, task: Task, scheduler: &Scheduler, world: &mut World) {
        match task {
            Task::Register(node) => {
                let Some(member) = &mut world.cluster.memberships[node] else {
                    return;
                };
                member.provisioning = false;
                let pool = member.pool;
                world.register_node(node);
                self.repair_done(node, pool, world);
            }
            Task::HostSilent(node) => hosts::fall_silent(node, world),
            Task::HostReloaded(node) => self.return_host(node, world),
            Task::RepairDue(node) => self.repair_due(node, world),
            Task::Scan => self.scale_up(scheduler, world),
            Task::LongEmpty(node) => self.scale_down(node, world),
        }
    }

    fn follow_step(&mut self, step: usize, undo: bool, nodes: &[NodeId], world: &mut World) {
        let step = &world.scenario.timeline[step];
        let outcome = match &step.action {
            Action::Resize { pool, per_zone } => {
                world.cluster.pools[*pool]
                    .zones
                    .iter_mut()
                    .for_each(|zone| zone.wanted = *per_zone);
                return self.rebalance(*pool, world);
            }
            Action::Rebalance { pool } => return self.rebalance(*pool, world),
            Action::Stock {
                zone,
                pool,
                available,
            } => {
                return self.set_stock(zone.as_deref(), *pool, *available || undo, world);
            }
            Action::OnNodes(_, NodeAction::RemoveWorker) => nodes
                .iter()
                .try_for_each(|node| self.take_out(*node, Release::Removed, world)),
            Action::OnNodes(_, NodeAction::ReplaceWorker) => nodes
                .iter()
                .try_for_each(|node| self.take_out(*node, Release::Replaced, world)),
            Action::AssignHost { host, pool, zone } => {
                hosts::assign_by_hand(*host, *pool, *zone, world)
            }
            Action::LabelHost { host, labels } => return self.label_host(*host, labels, world),
            Action::AttachHost { hosts } => hosts
                .iter()
                .try_for_each(|host| self.attach_host(*host, world)),
            Action::ReloadHost { hosts } => hosts
                .iter()
                .try_for_each(|host| self.reload_host(*host, world)),
            _ => return,
        };
        if let Err(note) = outcome {
            world.refuse(note.at(step.location.clone()));
        }
    }

    /// Removing a worker leaves its pool short and stops auto assignment. Replacing one asks for another.
    fn take_out(&mut self, node: NodeId, why: Release, world: &mut World) -> Result<(), Note> {
        let name = world.cluster.nodes[node].name();
        let member = world.cluster.memberships[node]
            .ok_or_else(|| Note::error(format!("{name} is in no pool")).help("use delete-node"))?;
        release(node, why, world);
        match why {
            Release::Removed => set_auto_assignment(member.pool, false, world),
            _ => drop(self.fill(member.pool, None, world)),
        }
        Ok(())
    }

    /// Brings a pool to its last requested size. Workers whose labels do not match go first, even if that leaves it short.
    fn rebalance(&mut self, pool: usize, world: &mut World) {
        set_auto_assignment(pool, true, world);
        for zone in 0..world.cluster.pools[pool].zones.len() {
            let mut workers = world.cluster.pools[pool].zones[zone].workers.clone();
            workers.retain(|&node| {
                let is_misfit = !hosts::fits(node, pool, zone, &world.cluster);
                let leaves = is_misfit || world.cluster.is_lost_worker(node);
                if leaves {
                    release(
                        node,
                        if is_misfit {
                            Release::LabelsDoNotMatch
                        } else {
                            Release::Vanished
                        },
                        world,
                    );
                }
                !leaves
            });
            // Those that are not Ready go first, and then the newest.
            workers.sort_by_key(|node| {
                !world.cluster.nodes[*node].registered
                    || world.cluster.nodes[*node].ready != evictsim_model::Ready::True
            });
            let wanted = world.cluster.pools[pool].zones[zone].wanted as usize;
            workers
                .into_iter()
                .skip(wanted)
                .for_each(|node| release(node, Release::Shrunk, world));
        }
        self.fill(pool, None, world);
        self.fill_from_hosts(world);
        self.repair_next(pool, world);
    }

    fn set_stock(
        &mut self,
        zone: Option<&str>,
        only: Option<usize>,
        available: bool,
        world: &mut World,
    ) {
        for (index, pool) in world
            .scenario
            .pools
            .iter()
            .enumerate()
            .filter(|(index, _)| only.is_none_or(|only| only == *index))
        {
            let zones = pool.zones.iter().zip(&mut world.cluster.pools[index].zones);
            zones
                .filter(|(given, _)| zone.is_none_or(|zone| given.name.as_deref() == Some(zone)))
                .for_each(|(_, state)| state.out_of_stock = !available);
            if available && pool.host_labels.is_none() {
                self.fill(index, None, world);
            }
        }
        self.autoscaler.request_scan(world);
    }

    /// Orders what a pool lacks, a machine for each zone in turn, and returns them. `takes` overrides its provisioning time.
    fn fill(&mut self, index: usize, takes: Option<Span>, world: &mut World) -> Vec<NodeId> {
        let pool = &world.scenario.pools[index];
        let (takes, mut ordered) = (takes.unwrap_or(pool.provisioning), Vec::new());
        let mut zones: Vec<_> = (0..pool.zones.len()).map(|zone| (zone, 0)).collect();
        while !zones.is_empty() {
            zones.retain_mut(|(zone, searched)| {
                let (state, zone) = (&world.cluster.pools[index], *zone);
                let short = state.zones[zone]
                    .wanted
                    .saturating_sub(state.zones[zone].workers.len() as u32);
                let machine = match pool.host_labels {
                    _ if short == 0 => return false,
                    _ if !state.auto_assignment => Err(Shortage::AutoAssignmentOff),
                    Some(_) => self
                        .hosts
                        .take(index, zone, searched, takes, world)
                        .ok_or(Shortage::NoMatchingHost),
                    None if state.zones[zone].out_of_stock => Err(Shortage::OutOfStock),
                    None => Ok(order_from_cloud(index, zone, takes, world)),
                };
                match machine {
                    Ok(node) => ordered.push(node),
                    Err(why) => world.emit(Event::Pool(
                        index as u32,
                        PoolEvent::Short {
                            zone: zone as u32,
                            by: short,
                            why,
                        },
                    )),
                }
                machine.is_ok()
            });
        }
        ordered
    }

    /// Pools get their turn in the order of the file.
    fn fill_from_hosts(&mut self, world: &mut World) {
        for pool in (0..world.scenario.pools.len())
            .filter(|pool| world.scenario.pools[*pool].host_labels.is_some())
        {
            self.fill(pool, None, world);
        }
    }
}

fn order_from_cloud(index: usize, zone: usize, takes: Span, world: &mut World) -> NodeId {
    let pool = &world.scenario.pools[index];
    let spec = loop {
        let next = &mut world.cluster.pools[index].zones[zone].next_index;
        let number = std::mem::replace(next, *next + 1);
        let name = pool.node_name(&pool.zones[zone], number);
        if world.node_called(&name).is_none() {
            break pool.node(index, &pool.zones[zone], number, name);
        }
    };
    let node = world.cluster.add_machine(Cow::Owned(spec));
    provision(node, index, zone, takes, world);
    node
}

fn provision(node: NodeId, pool: usize, zone: usize, takes: Span, world: &mut World) {
    join(node, pool, zone, true, world);
    world.emit_node(node, NodeEvent::Provisioning { takes });
    world.agenda.set_timer(
        world.now() + takes,
        Task::Register(node).into(),
        world.last_event(),
    );
}

fn join(node: NodeId, pool: usize, zone: usize, provisioning: bool, world: &mut World) {
    world.cluster.pools[pool].zones[zone].workers.push(node);
    world.cluster.memberships[node] = Some(Membership {
        pool,
        zone,
        provisioning,
    });
}

/// Takes a worker out of its pool and deletes its node, with no drain. A host must then be reloaded.
fn release(node: NodeId, why: Release, world: &mut World) {
    let Some(member) = world.cluster.memberships[node].take() else {
        return;
    };
    world.cluster.pools[member.pool].zones[member.zone]
        .workers
        .retain(|worker| *worker != node);
    if let Some(host) = world.cluster.host_of_node(node) {
        world.cluster.hosts[host].state = HostState::ReloadRequired;
    }
    world.cancel_timer(Task::Register(node));
    world.emit_node(node, NodeEvent::Released(why));
    let released = world.last_event();
    let cause = std::mem::replace(&mut world.cause, released);
    world.delete_node(node);
    world.cause = cause;
}

/// Only pools of hosts have this switch.
fn set_auto_assignment(pool: usize, on: bool, world: &mut World) {
    if world.scenario.pools[pool].host_labels.is_some()
        && std::mem::replace(&mut world.cluster.pools[pool].auto_assignment, on) != on
    {
        world.emit(Event::Pool(pool as u32, PoolEvent::AutoAssignment(on)));
    }
}
