//! Replacing nodes that have been not ready for too long. No vendor's behaviour is claimed: it is the user's policy.

use std::collections::VecDeque;

use evictsim_model::{Ready, Repair, Scenario};

use super::{Supply, Task, release};
use crate::cluster::Cluster;
use crate::event::Release;
use crate::ids::{EventId, NodeId};
use crate::world::World;

#[derive(Clone)]
pub struct Repairs {
    pools: Vec<PoolRepairs>,
}

#[derive(Clone, Default)]
struct PoolRepairs {
    due: VecDeque<(NodeId, EventId)>,
    /// Replacements that have not registered yet.
    coming: Vec<NodeId>,
    /// Nodes that were taken out with no machine to be had. Their repairs are still under way.
    owed: usize,
}

impl PoolRepairs {
    fn under_way(&mut self, pool: usize, cluster: &Cluster) -> usize {
        self.coming
            .retain(|node| cluster.memberships[*node].is_some());
        if self.owed > 0 {
            let has_joined = |node: &&NodeId| {
                cluster.memberships[**node].is_some_and(|member| !member.provisioning)
            };
            let zones = cluster.pools[pool].zones.iter();
            let missing: usize = zones
                .map(|zone| {
                    (zone.wanted as usize)
                        .saturating_sub(zone.workers.iter().filter(has_joined).count())
                })
                .sum();
            self.owed = self.owed.min(missing.saturating_sub(self.coming.len()));
        }
        self.coming.len() + self.owed
    }
}

fn policy<'s>(node: NodeId, cluster: &Cluster<'s>) -> Option<(usize, &'s Repair)> {
    let member = cluster.memberships[node].filter(|member| !member.provisioning)?;
    Some((
        member.pool,
        cluster.scenario.pools[member.pool].repair.as_ref()?,
    ))
}

impl Repairs {
    pub fn new(scenario: &Scenario) -> Repairs {
        Repairs {
            pools: vec![PoolRepairs::default(); scenario.pools.len()],
        }
    }

    /// Starts or stops a node's clock. A deleted Node object counts as not ready.
    pub fn consider(&mut self, node: NodeId, world: &mut World) {
        let Some((pool, repair)) = policy(node, &world.cluster) else {
            return;
        };
        if world.cluster.nodes[node].registered && world.cluster.nodes[node].ready == Ready::True {
            world.cancel_timer(Task::RepairDue(node));
            self.pools[pool].due.retain(|(other, _)| *other != node);
        } else {
            world.hasten_timer(world.now() + repair.after, Task::RepairDue(node));
        }
    }
}

impl Supply {
    pub(super) fn repair_due(&mut self, node: NodeId, world: &mut World) {
        if let Some((pool, _)) = policy(node, &world.cluster) {
            self.repairs.pools[pool].due.push_back((node, world.cause));
            self.repair_next(pool, world);
        }
    }

    pub(super) fn repair_done(&mut self, node: NodeId, pool: usize, world: &mut World) {
        self.repairs.pools[pool]
            .coming
            .retain(|other| *other != node);
        self.repair_next(pool, world);
    }

    pub(super) fn repair_next(&mut self, pool: usize, world: &mut World) {
        let Some(repair) = world.scenario.pools[pool].repair else {
            return;
        };
        while self.repairs.pools[pool].under_way(pool, &world.cluster) < repair.at_a_time as usize
            && let Some((node, cause)) = self.repairs.pools[pool].due.pop_front()
        {
            if policy(node, &world.cluster).is_none() {
                continue;
            }
            world.cause = cause;
            release(node, Release::Repaired, world);
            world.cancel_timer(Task::RepairDue(node));
            if let Some(reload) = repair
                .reload
                .filter(|_| world.cluster.host_of_node(node).is_some())
            {
                world.set_timer(world.now() + reload, Task::HostReloaded(node));
            }
            let ordered = self.fill(pool, repair.boot, world);
            self.repairs.pools[pool].owed += usize::from(ordered.is_empty());
            self.repairs.pools[pool].coming.extend(ordered);
        }
    }
}
