//! Repairing nodes that have been not ready for too long, by the user's policy or as a vendor's
//! manual describes it.

use std::collections::VecDeque;

use evictsim_model::{Fault, Repair, RepairMethod};

use super::supply::Supply;
use super::task::Task;
use super::workers::release_for_its_like;
use crate::component::World;
use crate::kernel::journal::EventId;
use crate::state::{Api, FaultId, Lasts, NodeEvent, NodeId, Order, Release};

/// EKS begins no repair in a group of more than so many nodes, while over this share is unhealthy.
const SMALL_GROUP: usize = 5;
const MOST_UNHEALTHY: f64 = 0.2;

/// One pool's repairs.
#[derive(Clone, Default)]
pub struct Repairs {
    /// Each with the cause of its not being ready.
    due: VecDeque<(NodeId, EventId)>,
    /// Nodes that are being drained before they are replaced.
    draining: Vec<NodeId>,
    /// Replacements that have not registered yet.
    coming: Vec<NodeId>,
    /// Nodes that were taken out with no machine to be had. Their repairs are still under way.
    owed: usize,
}

/// The pool of a worker that is under a repair policy, with that policy.
pub fn policy_for<'s>(node: NodeId, api: &Api<'s>) -> Option<(usize, &'s Repair)> {
    let member = api.node(node).membership;
    let pool = member.filter(|member| !member.provisioning)?.place.pool;
    Some((pool, api.scenario.pools[pool].repair.as_ref()?))
}

impl Repairs {
    /// Starts or stops a node's clock. A deleted Node object counts as not ready.
    pub fn watch(&mut self, node: NodeId, policy: &Repair, cx: &mut World<Task>) {
        if cx.api.node(node).is_ready() {
            cx.cancel_timer(Task::RepairDue(node));
            self.due.retain(|(other, _)| *other != node);
        } else {
            cx.hasten_timer(cx.now() + policy.after, Task::RepairDue(node));
        }
    }

    /// A node that is still starting has not failed, so its clock starts when it should be Ready.
    pub fn watch_newcomer(node: NodeId, policy: &Repair, cx: &mut World<Task>) {
        let started = cx.now() + cx.scenario().kubelet.node_startup;
        cx.set_timer(started + policy.after, Task::RepairDue(node));
    }

    pub fn add_due(&mut self, node: NodeId, cause: EventId) {
        self.due.push_back((node, cause));
    }

    /// Begins as many of the repairs that are due as the policy allows at a time.
    pub fn proceed(&mut self, pool: usize, supply: &mut Supply, cx: &mut World<Task>) {
        let Some(policy) = cx.scenario().pools[pool].repair else {
            return;
        };
        while self.under_way(pool, &cx.api) < policy.at_a_time as usize
            && !self.due.is_empty()
            && !(policy.method == RepairMethod::ReplaceWhileFew
                && are_many_unhealthy(pool, &cx.api))
            && let Some((node, cause)) = self.due.pop_front()
        {
            if policy_for(node, &cx.api).is_none() {
                continue;
            }
            let cx = &mut cx.because(cause);
            let is_there = cx.api.node(node).registered && !cx.physical().has_vanished(node);
            match policy.method {
                RepairMethod::DrainAndReplace(timeout) if is_there => {
                    self.draining.push(node);
                    cx.api.order(Order::Evacuate { node, timeout });
                }
                RepairMethod::Redeploy if is_there => redeploy(node, pool, cx),
                _ => self.replace(node, supply, cx),
            }
        }
    }

    /// However the drain went, the node is replaced.
    pub fn end_drain(&mut self, node: NodeId, supply: &mut Supply, cx: &mut World<Task>) {
        if let Some(place) = self.draining.iter().position(|own| *own == node) {
            self.draining.remove(place);
            self.replace(node, supply, cx);
        }
    }

    fn replace(&mut self, node: NodeId, supply: &mut Supply, cx: &mut World<Task>) {
        let Some((pool, policy)) = policy_for(node, &cx.api) else {
            return;
        };
        release_for_its_like(node, Release::Repaired, policy.boot, cx);
        if let Some(reload) = policy.reload
            && cx.api.host_of_node(node).is_some()
        {
            cx.set_timer(cx.now() + reload, Task::HostReloaded(node));
        }
        let ordered = supply.fill(pool, None, cx);
        self.owed += usize::from(ordered.is_empty());
        self.coming.extend(ordered);
    }

    fn under_way(&mut self, pool: usize, api: &Api) -> usize {
        self.coming.retain(|node| api.node(*node).is_provisioning());
        if self.owed > 0 {
            let missing = api.zones_of(pool).map(|place| {
                let zone = api.pool_zone(place);
                let workers = zone.workers.values();
                let joined = workers.filter(|node| !api.node(**node).is_provisioning());
                (zone.wanted as usize).saturating_sub(joined.count())
            });
            let unordered = missing.sum::<usize>().saturating_sub(self.coming.len());
            self.owed = self.owed.min(unordered);
        }
        self.draining.len() + self.coming.len() + self.owed
    }
}

fn are_many_unhealthy(pool: usize, api: &Api) -> bool {
    let workers = api
        .zones_of(pool)
        .flat_map(|place| api.pool_zone(place).workers.values());
    let nodes: Vec<_> = workers
        .map(|id| api.node(*id))
        .filter(|own| own.registered)
        .collect();
    let unhealthy = nodes.iter().filter(|node| !node.is_ready()).count();
    nodes.len() > SMALL_GROUP && unhealthy as f64 > MOST_UNHEALTHY * nodes.len() as f64
}

fn redeploy(node: NodeId, pool: usize, cx: &mut World<Task>) {
    if cx.physical().is_place_down(&cx.api.node(node).spec) {
        return;
    }
    let begun = cx.api.log_node(node, NodeEvent::Redeploying);
    let cx = &mut cx.because(begun);
    let fault = cx.machines().new_fault_id(Lasts::AsStated);
    cx.machines().begin_fault(node, fault, Fault::Crash);
    let takes = cx.scenario().pools[pool].time_to_boot();
    cx.after(takes, Task::Redeployed(node, fault));
}

/// It cures whatever was wrong with the machine, unless that is its whole place.
pub fn end_redeployment(node: NodeId, own: FaultId, cx: &mut World<Task>) {
    let physical = cx.physical();
    let is_in_vain = physical.is_place_down(&cx.api.node(node).spec) || physical.has_vanished(node);
    cx.machines().end_faults(node, is_in_vain.then_some(own));
}
