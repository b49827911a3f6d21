//! Standing remedies for a dead node, as storage systems and node health operators apply them.

use std::collections::BTreeSet;

use evictsim_model::{
    Component as PlanePart, Effect, ForceDelete, OUT_OF_SERVICE, Ready, RemedyAction, Taint,
};

use super::watch::{Clock, PodWatch};
use crate::component::{ApiOnly, Component, Control};
use crate::kernel::table::Id;
use crate::state::{Change, NodeEvent, NodeId, Place, PodEvent, PodId};

/// The remedy at this position in the scenario is due for this node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Task(NodeId, u32);

#[derive(Clone)]
pub struct Remedies(Option<Box<Operator>>);

#[derive(Clone)]
struct Operator {
    watch: PodWatch,
    /// Those whose delay is over, for nodes that are still not Ready.
    due: BTreeSet<Task>,
    tainted: BTreeSet<NodeId>,
}

/// With the value that Kubernetes' manual gives it.
fn out_of_service() -> Taint {
    Taint {
        value: "nodeshutdown".into(),
        ..Taint::bare(OUT_OF_SERVICE, Effect::NoExecute)
    }
}

impl Component for Remedies {
    type Sight = ApiOnly;
    type Task = Task;

    const SELDOM_MINDS_PODS: bool = true;

    fn start(cx: &mut Control<Task>) -> Remedies {
        if cx.scenario().remedies.is_empty() {
            return Remedies(None);
        }
        let mut operator = Operator {
            watch: PodWatch::new(&cx.api),
            due: BTreeSet::new(),
            tainted: BTreeSet::new(),
        };
        let unready = cx.api.registered_nodes().filter(|node| !node.is_ready());
        for node in unready.map(|node| node.id).collect::<Vec<_>>() {
            operator.watch_node(node, cx);
        }
        Remedies(Some(Box::new(operator)))
    }

    #[inline(always)]
    fn is_absent(&self) -> bool {
        self.0.is_none()
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        if let Some(operator) = &mut self.0 {
            operator.follow(change, cx);
        }
    }

    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        if let Some(operator) = &mut self.0 {
            operator.apply(task, cx);
        }
    }
}

impl Operator {
    #[inline(never)]
    fn follow(&mut self, change: Change, cx: &mut Control<Task>) {
        match change {
            Change::Node(node, NodeEvent::Condition(_) | NodeEvent::Removed) => {
                self.watch_node(node, cx)
            }
            Change::Pod(pod, event @ (PodEvent::Deleting(_) | PodEvent::Removed)) => {
                self.watch.follow(pod, event, &cx.api);
                if let Some(node) = cx.api.pod(pod).node.filter(|_| !cx.api.pod(pod).gone) {
                    for task in self.due.range(Task(node, 0)..=Task(node, u32::MAX)) {
                        cx.hasten_timer(cx.now(), *task);
                    }
                }
            }
            Change::ControlPlane(_) => {
                for task in &self.due {
                    cx.hasten_timer(cx.now(), *task);
                }
            }
            _ => {}
        }
    }

    /// Starts or stops a node's clocks.
    fn watch_node(&mut self, id: NodeId, cx: &mut Control<Task>) {
        let node = cx.api.node(id);
        let is_ailing = node.registered && node.ready != Ready::True;
        for (remedy, position) in cx.scenario().remedies.iter().zip(0..) {
            let task = Task(id, position);
            let place = Place::all_of(&remedy.target);
            if !is_ailing {
                cx.cancel_timer(task);
                self.due.remove(&task);
            } else if place.is_some_and(|own| own.holds(&cx.api.node(id).spec))
                && !self.due.contains(&task)
            {
                cx.hasten_timer(cx.now() + remedy.after, task);
            }
        }
        if !is_ailing && self.tainted.remove(&id) {
            cx.api.remove_taint(id, &out_of_service());
        }
    }

    fn apply(&mut self, task @ Task(node, position): Task, cx: &mut Control<Task>) {
        self.due.insert(task);
        if !cx.api.can_run(PlanePart::ApiServer) {
            return;
        }
        match &cx.scenario().remedies[position as usize].action {
            RemedyAction::ForceDelete(terms) => self.force_delete(task, terms, cx),
            RemedyAction::OutOfService => {
                if self.tainted.insert(node) {
                    let applied = cx.api.log_node(node, NodeEvent::Remedied(position));
                    cx.api.because(applied).add_taint(node, out_of_service());
                }
            }
        }
    }

    fn force_delete(
        &self,
        task @ Task(node, position): Task,
        terms: &ForceDelete,
        cx: &mut Control<Task>,
    ) {
        let mut clock = Clock::at(cx.now());
        let api = &*cx.api;
        let is_due = |pod: &PodId| {
            let workload = api.pod(*pod).workload.index();
            let end_of_grace = self.watch.end_of_grace(*pod, api);
            !api.is_fixture(*pod)
                && !api.pod(*pod).awaits_only_finalizer()
                && (terms.workloads.as_ref()).is_none_or(|chosen| chosen.contains(&workload))
                && (!terms.waits_for_grace
                    || end_of_grace.is_some_and(|end| clock.has_reached(end)))
        };
        let pods: Vec<_> = api.node(node).pods.iter().copied().filter(is_due).collect();
        if let Some(alarm) = clock.alarm {
            cx.hasten_timer(alarm, task);
        }
        if pods.is_empty() {
            return;
        }
        let applied = cx.api.log_node(node, NodeEvent::Remedied(position));
        let mut api = cx.api.because(applied);
        for pod in pods {
            api.delete_pod(pod, None);
            if !api.pod(pod).gone {
                api.end_grace(pod);
            }
        }
        if terms.releases_volumes {
            api.log_node(node, NodeEvent::VolumesUnmounted);
        }
    }
}
