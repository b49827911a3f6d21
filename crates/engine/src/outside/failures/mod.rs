//! The scenario's `failures`: those that come by chance, and traces that are replayed.

mod outages;
mod processes;
mod task;
mod traces;

use evictsim_model::{Failure, FailureSource, Time, TracedOutage};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use self::outages::{Outages, Strike};
use self::processes::Processes;
pub use self::task::Task;
use crate::component::{Component, Everything, World};
use crate::kernel::chance::Key;
use crate::outside::targets;
use crate::state::{Api, Event, NodeEvent, NodeId};

#[derive(Clone, Default)]
pub struct Failures {
    processes: Processes,
    outages: Outages,
    /// For each trace, the node of each row.
    replayed: FxHashMap<u32, Vec<NodeId>>,
    successors: FxHashMap<NodeId, NodeId>,
}

impl Component for Failures {
    type Sight = Everything;
    type Task = Task;

    fn start(cx: &mut World<Task>) -> Failures {
        let mut failures = Failures::default();
        for (failure, position) in cx.scenario().failures.iter().zip(0..) {
            let nodes = targets_of(failure, &cx.api);
            match &failure.source {
                FailureSource::Drawn(_) => {
                    if failure.target.nodes.is_some() || failure.target.thinning.is_some() {
                        failures.processes.confine(position, &nodes);
                    }
                    for node in nodes {
                        failures.processes.enrol(position, node, cx);
                    }
                }
                FailureSource::Trace(rows) => failures.start_trace(position, rows, nodes, cx),
            }
        }
        failures
    }

    #[inline(always)]
    fn react(&mut self, event: &Event, cx: &mut World<Task>) {
        match *event {
            Event::Node(node, NodeEvent::Added | NodeEvent::HostChanged) => {
                for position in 0..cx.scenario().failures.len() as u32 {
                    self.processes.enrol(position, node, cx);
                }
            }
            // A replacement takes on the outages that were in store for the machine before it.
            Event::Node(
                node,
                NodeEvent::Provisioning {
                    replaces: Some(old),
                    ..
                },
            ) => {
                self.processes.pass_on(old, node);
                if !self.replayed.is_empty() {
                    self.successors.insert(old, node);
                }
            }
            Event::Node(node, NodeEvent::Released(_)) if cx.api.is_retired(node) => {
                self.processes.retire(node, &cx.api);
            }
            _ => {}
        }
    }

    fn run(&mut self, task: Task, cx: &mut World<Task>) {
        match task {
            Task::Strike(process) => self.processes.strike(process, &mut self.outages, cx),
            Task::Spread { process, occasion } => {
                self.processes
                    .catch(process, occasion, &mut self.outages, cx);
            }
            Task::Replay { failure, row } => self.replay(failure, row as usize, cx),
            Task::Flip(outage) => self.outages.flip(outage, cx),
            Task::End(outage) => self.outages.end(outage, cx),
        }
    }
}

impl Failures {
    /// When the last of the outages so far ends.
    pub fn last_end(&self) -> Time {
        self.outages.last_end
    }

    fn start_trace(
        &mut self,
        failure: u32,
        rows: &[TracedOutage],
        candidates: Vec<NodeId>,
        cx: &mut World<Task>,
    ) {
        let nodes = match traces::nodes_of(rows, candidates, &cx.api) {
            Ok(nodes) => nodes,
            Err(note) => {
                let location = cx.scenario().failures[failure as usize].location.clone();
                return cx.api.refuse(note.at(location));
            }
        };
        for ((outage, row), node) in rows.iter().zip(0..).zip(&nodes) {
            if outage.start < cx.scenario().end() {
                cx.api.hold(*node);
                cx.at(outage.start, Task::Replay { failure, row });
            }
        }
        self.replayed.insert(failure, nodes);
    }

    fn replay(&mut self, position: u32, row: usize, cx: &mut World<Task>) {
        let failure = &cx.scenario().failures[position as usize];
        let FailureSource::Trace(rows) = &failure.source else {
            return;
        };
        let TracedOutage {
            node: name,
            start,
            end,
            ..
        } = &rows[row];
        let node = self.replayed[&position][row];
        let mut latest = node;
        while let Some(successor) = self.successors.get(&latest) {
            latest = *successor;
        }
        let strike = Strike {
            failure: position,
            domain: name,
            nodes: smallvec![latest],
            place: None,
            lasting: end.map(|end| end - *start),
            key: Key::of(&failure.identity).and(Key::of(name)).at(*start),
        };
        self.outages.begin(strike, cx);
        cx.api.let_go_of(node);
    }
}

/// The machines of time zero that a failure can strike.
fn targets_of(failure: &Failure, api: &Api) -> Vec<NodeId> {
    let with_spares = match &failure.source {
        FailureSource::Drawn(drawn) => drawn.spares,
        FailureSource::Trace(_) => failure.target.nodes.is_some(),
    };
    let mut nodes = targets::candidates(&failure.target, with_spares, api);
    if let Some(thinning) = failure.target.thinning {
        targets::thin(&mut nodes, thinning, &failure.identity, api);
    }
    nodes
}
