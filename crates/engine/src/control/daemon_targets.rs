//! Which nodes each DaemonSet wants a pod on.
//!
//! Their number is what a DaemonSet's results are measured against, so it is kept true even while
//! no controller manager runs. That is why this is not a part of the workload controllers.

use crate::component::{ApiOnly, Component, Control};
use crate::kernel::table::Table;
use crate::state::{Change, DaemonVerdict, NodeEvent, NodeId, WorkloadEvent, WorkloadId};

/// It only reacts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {}

#[derive(Clone)]
pub struct DaemonTargets(Vec<Targets>);

#[derive(Clone)]
struct Targets {
    workload: WorkloadId,
    verdicts: Table<NodeId, DaemonVerdict>,
}

impl Component for DaemonTargets {
    type Sight = ApiOnly;
    type Task = Task;

    fn start(cx: &mut Control<Task>) -> DaemonTargets {
        let all = cx.api.daemon_sets().map(|workload| {
            let mut verdicts = Table::default();
            for node in cx.api.registered_nodes() {
                *verdicts.entry(node.id) = cx.api.daemon_verdict(workload, node.id);
            }
            Targets { workload, verdicts }
        });
        DaemonTargets(all.collect())
    }

    fn rewind_to(&mut self, origin: &Self) {
        for (targets, origin) in self.0.iter_mut().zip(&origin.0) {
            targets.verdicts.rewind_to(&origin.verdicts);
        }
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        use NodeEvent::{Added, Removed, TaintAdded, TaintRemoved};
        match change {
            Change::Node(node, Added | Removed | TaintAdded(_) | TaintRemoved(_)) => {
                for targets in &mut self.0 {
                    targets.reconsider(node, cx);
                }
            }
            Change::Workload(workload, WorkloadEvent::Revised) => self.revise(workload, cx),
            _ => {}
        }
    }

    fn run(&mut self, task: Task, _: &mut Control<Task>) {
        match task {}
    }
}

impl DaemonTargets {
    fn revise(&mut self, workload: WorkloadId, cx: &mut Control<Task>) {
        if let Some(targets) = self.0.iter_mut().find(|own| own.workload == workload) {
            let nodes: Vec<_> = cx.api.registered_nodes().map(|node| node.id).collect();
            for node in nodes {
                targets.reconsider(node, cx);
            }
        }
    }
}

impl Targets {
    fn reconsider(&mut self, node: NodeId, cx: &mut Control<Task>) {
        let verdict = cx.api.daemon_verdict(self.workload, node);
        let before = std::mem::replace(self.verdicts.entry(node), verdict);
        if verdict != before {
            let gained = u32::from(verdict == DaemonVerdict::Create);
            let lost = u32::from(before == DaemonVerdict::Create);
            let desired = cx.api.workload(self.workload).desired + gained - lost;
            cx.api.set_desired(self.workload, desired);
            cx.api
                .log_workload(self.workload, WorkloadEvent::Reconsider(node));
        }
    }
}
