//! Replacing nodes that have been not ready for too long. No vendor's behaviour is claimed: it is
//! the user's policy.

use std::collections::VecDeque;

use evictsim_model::Repair;

use super::supply::Supply;
use super::task::Task;
use super::workers::release_for_its_like;
use crate::component::World;
use crate::kernel::journal::EventId;
use crate::state::{Api, NodeId, Release};

/// One pool's repairs.
#[derive(Clone, Default)]
pub struct Repairs {
    /// Each with the cause of its not being ready.
    due: VecDeque<(NodeId, EventId)>,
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
            && let Some((node, cause)) = self.due.pop_front()
        {
            if policy_for(node, &cx.api).is_none() {
                continue;
            }
            let cx = &mut cx.because(cause);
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
    }

    fn under_way(&mut self, pool: usize, api: &Api) -> usize {
        self.coming.retain(|node| api.node(*node).is_provisioning());
        if self.owed > 0 {
            let missing = api.zones_of(pool).map(|place| {
                let zone = api.pool_zone(place);
                let workers = zone.workers.iter();
                let joined = workers.filter(|node| !api.node(**node).is_provisioning());
                (zone.wanted as usize).saturating_sub(joined.count())
            });
            let unordered = missing.sum::<usize>().saturating_sub(self.coming.len());
            self.owed = self.owed.min(unordered);
        }
        self.coming.len() + self.owed
    }
}
