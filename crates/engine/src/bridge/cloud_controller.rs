//! What a cloud tells the cluster of its machines: the cloud node lifecycle controller, after
//! `controllers/nodelifecycle` in `k8s.io/cloud-provider`, and the status checks that Karpenter's
//! AWS provider reads.

use std::collections::BTreeSet;

use evictsim_model::{Component as PlanePart, Effect, Fault, SHUT_DOWN, Scaler, Span, Taint};

use crate::component::{Component, Everything, World};
use crate::kernel::chance::Purpose;
use crate::state::{Event, MachineEvent, NodeEvent, NodeId};

const TAINT: Taint = Taint::bare(SHUT_DOWN, Effect::NoSchedule);
/// How often the checks are read, and for how long one must have failed; in
/// `pkg/controllers/interruption` of the AWS provider.
const CHECK_PERIOD: Span = Span::secs(60);
const FAILING_FOR: Span = Span::secs(120);

const PHASE: Purpose = Purpose::named("cloud controller phase");
const CHECK_PHASE: Purpose = Purpose::named("status check phase");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Pass,
    StatusCheck(NodeId),
}

#[derive(Clone, Default)]
pub struct CloudController {
    /// Nodes of which the next pass may find something new.
    changed: BTreeSet<NodeId>,
}

impl Component for CloudController {
    type Sight = Everything;
    type Task = Task;

    fn start(_: &mut World<Task>) -> CloudController {
        CloudController::default()
    }

    #[inline(always)]
    fn react(&mut self, event: &Event, cx: &mut World<Task>) {
        use MachineEvent::{FaultBegan, FaultEnded, Vanished};
        match *event {
            Event::Node(node, NodeEvent::Condition(_)) => self.look_at(node, cx),
            Event::Machine(node, FaultBegan(_) | FaultEnded | Vanished) => {
                self.look_at(node, cx);
                watch_status(node, cx);
            }
            Event::ControlPlane(_) if !self.changed.is_empty() => ask_for_pass(cx),
            _ => {}
        }
    }

    fn run(&mut self, task: Task, cx: &mut World<Task>) {
        match task {
            Task::Pass if cx.api.can_run(PlanePart::ApiServer) => {
                for node in std::mem::take(&mut self.changed) {
                    reconcile(node, cx);
                }
            }
            Task::Pass => {}
            // A zone that is down is taken to tell nothing of its machines.
            Task::StatusCheck(node) => {
                let row = cx.api.node(node);
                if row.registered && !cx.physical().is_place_down(&row.spec) {
                    cx.api.log_node(node, NodeEvent::StatusCheckFailed);
                }
            }
        }
    }
}

impl CloudController {
    fn look_at(&mut self, node: NodeId, cx: &mut World<Task>) {
        if cx.scenario().cloud.is_some() {
            self.changed.insert(node);
            ask_for_pass(cx);
        }
    }
}

fn ask_for_pass(cx: &mut World<Task>) {
    if let Some(cloud) = cx.scenario().cloud {
        let origin = cx.api.chance.draw(PHASE).phase(cloud.period);
        let next = (cx.now() + Span::INSTANT).next_tick(origin, cloud.period);
        cx.hasten_timer(next, Task::Pass);
    }
}

/// The cloud is never asked about a node that is Ready.
fn reconcile(id: NodeId, cx: &mut World<Task>) {
    let node = cx.api.node(id);
    if !node.registered {
        return;
    }
    if node.is_ready() {
        cx.api.remove_taint(id, &TAINT);
    } else if cx.physical().has_vanished(id) {
        let found = cx.api.log_node(id, NodeEvent::FoundVanished);
        cx.because(found).machines().delete_node(id);
    } else if cx.physical().machine(id).has(Fault::Crash) {
        cx.api.add_taint(id, TAINT);
    }
}

/// A machine that is off fails its checks. One that is only cut off does not.
fn watch_status(node: NodeId, cx: &mut World<Task>) {
    let scenario = cx.scenario();
    let pool = cx
        .api
        .node(node)
        .spec
        .pool
        .map(|pool| &scenario.pools[pool]);
    let is_read = scenario
        .karpenter
        .as_ref()
        .is_some_and(|own| own.reads_status_checks);
    if !is_read || pool.is_none_or(|pool| pool.scaler != Some(Scaler::Karpenter)) {
        return;
    }
    if cx.physical().machine(node).has(Fault::Crash) {
        let origin = cx.api.chance.draw(CHECK_PHASE).phase(CHECK_PERIOD);
        let due = (cx.now() + FAILING_FOR).next_tick(origin, CHECK_PERIOD);
        cx.hasten_timer(due, Task::StatusCheck(node));
    } else {
        cx.cancel_timer(Task::StatusCheck(node));
    }
}
