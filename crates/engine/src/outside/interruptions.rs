//! Machines that go away for a while by design: a spot machine that its provider takes back, and
//! one that is rebooted.

use evictsim_model::{Fault, Span};

use crate::component::{Component, Everything, World};
use crate::state::{Event, FaultId, Lasts, MachineEvent, NodeEvent, NodeId, Order};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// The notice is over, and the machine and its Node object go.
    Take(NodeId),
    Return(NodeId),
    PowerOn(NodeId, FaultId),
}

#[derive(Clone)]
pub struct Interruptions;

impl Component for Interruptions {
    type Sight = Everything;
    type Task = Task;

    fn start(_: &mut World<Task>) -> Interruptions {
        Interruptions
    }

    #[inline(always)]
    fn react(&mut self, event: &Event, cx: &mut World<Task>) {
        if let Event::Order(order) = event {
            carry_out(order, cx);
        }
    }

    fn run(&mut self, task: Task, cx: &mut World<Task>) {
        match task {
            Task::Take(node) if !cx.api.node(node).registered => {}
            // It is then the cloud controller that deletes the Node, once that is not Ready.
            Task::Take(node) if cx.scenario().cloud.is_some() => cx.machines().vanish(node),
            Task::Take(node) => {
                let mut machines = cx.machines();
                let fault = machines.new_fault_id(Lasts::UntilCured);
                machines.begin_fault(node, fault, Fault::Crash);
                machines.delete_node(node);
                machines.end_faults(node, None);
            }
            Task::Return(node) => {
                if cx.physical().has_vanished(node) {
                    cx.machines().delete_node(node);
                }
                cx.machines().log(node, MachineEvent::CapacityReturned);
            }
            Task::PowerOn(node, fault) => cx.machines().end_faults(node, Some(fault)),
        }
    }
}

fn carry_out(order: &Order, cx: &mut World<Task>) {
    match *order {
        Order::Reclaim { node, terms, away } => {
            let notice = cx.api.log_node(node, NodeEvent::ReclaimNotice(terms));
            let mut cx = cx.because(notice);
            cx.after(terms.notice, Task::Take(node));
            if let Some(away) = away {
                cx.after(terms.notice + away, Task::Return(node));
            }
        }
        Order::Reboot { node, down_for } if down_for > Span::ZERO => {
            let fault = cx.machines().new_fault_id(Lasts::AsStated);
            cx.machines().begin_fault(node, fault, Fault::Crash);
            cx.after(down_for, Task::PowerOn(node, fault));
        }
        _ => {}
    }
}
