//! The scenario's `failures`: those that come by chance, and traces that are replayed.

mod outages;
mod processes;
mod reach;
mod roster;
mod stand_ins;
mod task;
mod traces;

use evictsim_model::{FailureSource, Time};

use self::outages::Outages;
use self::processes::Processes;
use self::reach::Reaches;
pub use self::task::Task;
use self::traces::Traces;
use crate::component::{Component, Everything, World};
use crate::state::{Event, NodeEvent, NodeId};

#[derive(Clone, Default)]
pub struct Failures {
    reaches: Reaches,
    processes: Processes,
    traces: Traces,
    outages: Outages,
}

impl Component for Failures {
    type Sight = Everything;
    type Task = Task;

    fn start(cx: &mut World<Task>) -> Failures {
        let mut failures = Failures::default();
        for (failure, position) in cx.scenario().failures.iter().zip(0..) {
            let nodes = failures.reaches.add(failure, &cx.api);
            match &failure.source {
                FailureSource::Drawn(_) => {
                    for node in nodes {
                        failures.processes.enrol(position, node, cx);
                    }
                }
                FailureSource::Trace(_) => failures.traces.start(position, nodes, cx),
            }
        }
        failures
    }

    #[inline(always)]
    fn react(&mut self, event: &Event, cx: &mut World<Task>) {
        match *event {
            Event::Node(node, NodeEvent::Added | NodeEvent::HostChanged) => self.meet(node, cx),
            // A replacement takes on the outages that were in store for the machine before it.
            Event::Node(
                node,
                NodeEvent::Provisioning {
                    replaces: Some(old),
                    ..
                },
            ) => {
                self.reaches.pass_on(old, node);
                self.traces.pass_on(old, node);
            }
            Event::Node(node, NodeEvent::Released(_)) if cx.api.is_retired(node) => {
                self.processes.retire(node, &cx.api);
            }
            _ => {}
        }
    }

    fn run(&mut self, task: Task, cx: &mut World<Task>) {
        let (reaches, outages) = (&self.reaches, &mut self.outages);
        match task {
            Task::Strike(process) => self.processes.strike(process, reaches, outages, cx),
            Task::Spread { process, occasion } => {
                self.processes
                    .catch(process, occasion, reaches, outages, cx);
            }
            Task::Replay(number) => self.traces.replay(number, reaches, outages, cx),
            Task::Round(failure) => self.traces.plan_round(failure, cx),
            Task::Stretch { failure, group } => self.traces.plan_stretch(failure, group, cx),
            Task::Flip(outage) => outages.flip(outage, cx),
            Task::End(outage) => outages.end(outage, cx),
        }
    }
}

impl Failures {
    /// When the last of the outages so far ends.
    pub fn last_end(&self) -> Time {
        self.outages.last_end
    }

    fn meet(&mut self, node: NodeId, cx: &mut World<Task>) {
        for position in 0..cx.scenario().failures.len() as u32 {
            if self.reaches.admits(position, node, &cx.api) {
                self.processes.enrol(position, node, cx);
                self.traces.enrol(position, node, cx);
            }
        }
    }
}
