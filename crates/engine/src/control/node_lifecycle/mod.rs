//! The node lifecycle controller, after `pkg/controller/nodelifecycle`.
//!
//! It has three activities: the monitor pass, the NoSchedule taints for conditions, and the
//! tainting pass that gives NoExecute taints at each zone's rate. Their workers share one request
//! budget. That is how marking many pods not ready holds up a monitor pass.

mod condition_taints;
mod monitor;
mod passes;
mod taint_queue;
mod task;
mod workers;
mod zone;
mod zones;

use evictsim_model::Effect;

use self::condition_taints::ConditionTaints;
use self::monitor::Monitor;
pub use self::task::Task;
use self::task::{Activity, WorkerId};
use self::workers::{Workers, Write};
use crate::component::{ApiOnly, Component, Control};
use crate::kernel::rewind::rewind;
use crate::state::{Change, NodeEvent, NodeId, Requester};

#[derive(Clone)]
pub struct NodeLifecycle {
    workers: Workers,
    monitor: Monitor,
    condition_taints: ConditionTaints,
}

impl Component for NodeLifecycle {
    type Sight = ApiOnly;
    type Task = Task;

    fn start(cx: &mut Control<Task>) -> NodeLifecycle {
        let mut workers = Workers::new();
        let mut monitor = Monitor::new(&cx.api);
        let mut condition_taints = ConditionTaints::default();
        let nodes: Vec<_> = cx.api.registered_nodes().map(|node| node.id).collect();
        for node in nodes {
            monitor.meet(node, cx);
            condition_taints.check(node, &mut workers, cx);
        }
        monitor.begin(&mut workers, cx);
        NodeLifecycle {
            workers,
            monitor,
            condition_taints,
        }
    }

    fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [monitor], whole: [workers, condition_taints]);
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        if let Change::Node(node, event) = change {
            self.follow_node(node, event, cx);
        }
    }

    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        match task {
            Task::MonitorPass => self.monitor.begin_pass(&mut self.workers, cx),
            Task::TaintingPass => {
                if let Some(worker) = self.workers.claim(Activity::Tainting) {
                    self.advance(worker, cx);
                }
            }
            Task::Wake(worker) => self.advance(worker, cx),
            Task::Granted(worker) => {
                self.write(worker, cx);
                self.advance(worker, cx);
            }
        }
    }
}

impl NodeLifecycle {
    fn follow_node(&mut self, node: NodeId, event: &NodeEvent, cx: &mut Control<Task>) {
        use NodeEvent::{Added, Condition, Cordoned, PressuresChanged, Removed};
        use NodeEvent::{HeartbeatsStopped, TaintAdded, TaintRemoved};
        match event {
            HeartbeatsStopped { last } => self.monitor.note_silence(node, *last, cx),
            Condition(_) | Added | Removed => {
                self.monitor.note_change(node, cx);
                self.condition_taints.check(node, &mut self.workers, cx);
            }
            TaintAdded(taint) | TaintRemoved(taint) if taint.effect == Effect::NoExecute => {
                let is_in_order = self.monitor.is_in_order(cx.api.node(node));
                if !is_in_order {
                    self.monitor.note_change(node, cx);
                }
            }
            TaintAdded(_) | TaintRemoved(_) | PressuresChanged | Cordoned(_) => {
                self.condition_taints.check(node, &mut self.workers, cx);
            }
            _ => {}
        }
    }

    /// Asks the budget for a worker's next write, finding it more work if need be.
    fn advance(&mut self, worker: WorkerId, cx: &mut Control<Task>) {
        while self.workers[worker].writes.is_empty() {
            let workers = &mut self.workers;
            let has_work = match worker.activity {
                Activity::Monitoring => self.monitor.plan(worker, workers, cx),
                Activity::ConditionTaints => self.condition_taints.plan(worker, workers, cx),
                Activity::Tainting => self.monitor.plan_tainting(&mut workers[worker], cx),
            };
            if !has_work {
                self.workers[worker].is_busy = false;
                return;
            }
        }
        let granted = cx.api.request(Requester::NodeLifecycle);
        let cause = self.workers[worker].cause;
        cx.because(cause).at(granted, Task::Granted(worker));
    }

    fn write(&mut self, worker: WorkerId, cx: &mut Control<Task>) {
        let worker = &mut self.workers[worker];
        match worker.writes.pop_front() {
            None | Some(Write::Read) => {}
            Some(Write::MarkUnknown(node)) => self.monitor.mark_unknown(node, worker, cx),
            Some(Write::MarkPod(pod)) => {
                if let Some(pod) = cx.api.find(pod) {
                    cx.api.set_pod_ready(pod, false);
                }
                cx.api.record_event(Requester::NodeLifecycle);
            }
            Some(Write::AddTaint(node, taint)) => cx.api.add_taint(node, taint),
            Some(Write::RemoveTaint(node, taint)) => cx.api.remove_taint(node, &taint),
        }
    }
}
