//! One machine's way into a pool, and out of it.

use evictsim_model::Span;

use super::task::Task;
use crate::component::World;
use crate::state::{NodeId, NodeShape, Opening, PoolZone, Release};

/// A new machine, which registers after `takes`.
pub fn order_from_cloud(
    place: PoolZone,
    shape: &NodeShape,
    takes: Span,
    replaces: Option<NodeId>,
    cx: &mut World<Task>,
) -> NodeId {
    // A dump's nodes can have any names, so some numbers may be taken.
    let spec = loop {
        let number = cx.pools().take_worker_number(place);
        let spec = cx.api.cloud_node(place, number, shape);
        if cx.api.node_called(&spec.name).is_none() {
            break spec;
        }
    };
    let node = cx.pools().add_machine(spec);
    provision(node, place, takes, replaces, cx);
    node
}

pub fn provision(
    node: NodeId,
    place: PoolZone,
    takes: Span,
    replaces: Option<NodeId>,
    cx: &mut World<Task>,
) {
    let ordered = cx.pools().provision(node, place, takes, replaces);
    let due = cx.now() + takes;
    cx.because(ordered).set_timer(due, Task::Register(node));
}

/// Takes a worker out of its pool and deletes its node, with no drain.
pub fn release(node: NodeId, why: Release, cx: &mut World<Task>) {
    if let Some(released) = cx.pools().leave_pool(node, why) {
        cx.cancel_timer(Task::Register(node));
        cx.cancel_timer(Task::RepairDue(node));
        cx.because(released).machines().delete_node(node);
    }
}

/// As [`release`], and has the zone's next machine be like this one, and take so long.
pub fn release_for_its_like(node: NodeId, why: Release, takes: Option<Span>, cx: &mut World<Task>) {
    let row = cx.api.node(node);
    if let Some(member) = row.membership {
        let place = member.place;
        let opening = Opening {
            left_by: node,
            shape: NodeShape::replacing(&row.spec, &cx.scenario().pools[place.pool], place.zone),
            takes,
        };
        cx.pools().add_opening(place, opening);
        release(node, why, cx);
    }
}
