//! Machines that cannot start, because their place is down.

use super::task::Task;
use crate::component::World;
use crate::state::{Api, NodeEvent, NodeId, NodeShape, PoolZone};

#[derive(Clone, Default)]
pub struct Stalls(Vec<NodeId>);

impl Stalls {
    /// Has a machine register, or else wait until it can. Tells whether it registered.
    pub fn register(&mut self, node: NodeId, cx: &mut World<Task>) -> bool {
        let can_start = can_start(node, cx);
        if can_start {
            cx.machines().register(node);
        } else if !self.0.contains(&node) {
            self.0.push(node);
            cx.api.log_node(node, NodeEvent::Stalled);
        }
        can_start
    }

    /// A new worker that can start now does so from the beginning.
    pub fn resume(&mut self, cx: &mut World<Task>) {
        self.0.retain(|&node| {
            let row = cx.api.node(node);
            let provisioning = row.membership.filter(|member| member.provisioning);
            if provisioning.is_none() && !is_awaited(node, &cx.api) {
                return false;
            }
            if !can_start(node, cx) {
                return true;
            }
            match provisioning {
                Some(member) => {
                    cx.api.log_node(node, NodeEvent::Unstalled);
                    cx.set_timer(cx.now() + member.takes, Task::Register(node));
                }
                None => cx.machines().register(node),
            }
            false
        });
    }
}

fn can_start(node: NodeId, cx: &World<Task>) -> bool {
    !cx.physical().is_place_down(&cx.api.node(node).spec)
}

/// Whether no new machine of a pool's zone could start, whatever rack it were put in.
pub fn is_zone_down(place: PoolZone, cx: &World<Task>) -> bool {
    let pool = &cx.scenario().pools[place.pool];
    let mut node = cx.api.cloud_node(place, 0, &NodeShape::of(pool));
    if let Some(racks) = &pool.racks {
        node.labels = node.labels.without(&[&racks.label]);
    }
    cx.physical().is_place_down(&node)
}

/// Whether a reclaimed node still has a place to come back to: its pool has not given it up, or it
/// never had one.
pub fn is_awaited(id: NodeId, api: &Api) -> bool {
    let node = api.node(id);
    let stands_alone = node.spec.pool.is_none() && api.host_of_node(id).is_none();
    api.knows(id) && (node.is_lost_worker() || !node.registered && stands_alone)
}
