//! A provider takes a spot machine back: a notice, and then the machine and its Node object are gone.

use evictsim_model::{Fault, Reclaim, Span};

use crate::event::{Event, NodeEvent};
use crate::ids::NodeId;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Take(NodeId),
    Return(NodeId),
}

/// `away` is how long after the machine goes another takes its place, if one does.
pub fn give_notice(node: NodeId, reclaim: Reclaim, away: Option<Span>, world: &mut World) {
    let cause = world.cause;
    world.announce(Event::Node(node, NodeEvent::ReclaimNotice(reclaim)));
    world.after(reclaim.notice, Task::Take(node));
    if let Some(away) = away {
        world.after(reclaim.notice + away, Task::Return(node));
    }
    world.cause = cause;
}

pub fn run(task: Task, world: &mut World) {
    match task {
        Task::Take(node) if world.cluster.nodes[node].registered => {
            let fault = world.new_fault_id();
            world.begin_fault(node, fault, Fault::Crash);
            world.delete_node(node);
            world.end_faults(node, None);
        }
        Task::Take(_) => {}
        Task::Return(node) => world.emit_node(node, NodeEvent::CapacityReturned),
    }
}
