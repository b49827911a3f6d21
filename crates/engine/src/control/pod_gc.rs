//! The pod garbage collector, after `pkg/controller/podgc`.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use evictsim_model::{OUT_OF_SERVICE, Ready, Span, Time};

use crate::component::{ApiOnly, Component, Control};
use crate::kernel::chance::Purpose;
use crate::kernel::journal::EventId;
use crate::kernel::line::Line;
use crate::state::{
    Change, Disruption, NodeEvent, NodeId, PodEvent, PodId, PodRef, Requester, Upcoming,
};

/// `gcCheckPeriod` and `quarantineTime`, in `gc_controller.go`.
const PERIOD: Span = Span::secs(20);
const QUARANTINE: Span = Span::secs(40);

const PHASE: Purpose = Purpose::named("garbage collector phase");
const LATENESS: Purpose = Purpose::named("lateness of a quarantine's end");
const POD_ORDER: Purpose = Purpose::named("garbage collector order");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Pass,
    /// The next of the doomed pods is removed.
    Remove,
}

#[derive(Clone)]
pub struct PodGc {
    /// A pass starts a period after the last one ended.
    next_pass: Time,
    is_in_pass: bool,
    /// Something has happened that no pass has looked at.
    has_news: bool,
    /// Deleted nodes that may still have pods.
    missing: BTreeMap<NodeId, Missing>,
    out_of_service: BTreeSet<NodeId>,
    /// Oldest first. Some may be gone.
    terminal: VecDeque<PodRef>,
    /// What the running pass has yet to remove.
    doomed: Line<Doomed>,
}

#[derive(Clone, Copy)]
struct Missing {
    /// Set once a pass has begun the quarantine.
    quarantine_ends: Option<Time>,
    cause: EventId,
}

#[derive(Clone, Copy)]
struct Doomed {
    pod: PodRef,
    reason: Option<Disruption>,
    cause: EventId,
}

impl Component for PodGc {
    type Sight = ApiOnly;
    type Task = Task;

    fn start(cx: &mut Control<Task>) -> PodGc {
        let restarted = cx.api.manager_restarted();
        let period = cx.api.with_drift(PERIOD);
        let mut collector = PodGc {
            next_pass: restarted.unwrap_or_else(|| cx.api.chance.draw(PHASE).phase(period)),
            is_in_pass: false,
            has_news: false,
            missing: BTreeMap::new(),
            out_of_service: BTreeSet::new(),
            terminal: VecDeque::new(),
            doomed: Line::default(),
        };
        for node in cx.api.nodes() {
            if node.is_out_of_service() {
                collector.out_of_service.insert(node.id);
            } else if !node.registered && !node.pods.is_empty() {
                collector.note_missing(node.id, cx.cause());
            }
        }
        // At time zero no pod is terminal.
        if restarted.is_some() {
            let terminal = cx.api.live_pods().filter(|(_, pod)| pod.terminal);
            collector.terminal = terminal.map(|(id, _)| cx.api.reference(id)).collect();
        }
        if !collector.missing.is_empty() || !collector.out_of_service.is_empty() {
            collector.ask_for_pass(cx);
        }
        collector
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        let is_news = match change {
            Change::Node(node, event) => self.follow_node(node, event, cx),
            Change::Pod(pod, event) => self.follow_pod(pod, event, cx),
            _ => false,
        };
        if is_news {
            self.ask_for_pass(&mut cx.for_call());
        }
    }

    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        match task {
            Task::Pass => self.begin_pass(cx),
            Task::Remove => self.remove_next(cx),
        }
        if self.doomed.first().is_none() {
            self.end_pass(cx);
        } else {
            // One request sets the phase to Failed, and a second deletes.
            let failed = cx.api.request(Requester::PodGc);
            let deleted = cx.api.request_at(Requester::PodGc, failed);
            cx.at(deleted, Task::Remove);
        }
    }
}

impl PodGc {
    /// Tells whether a pass may now find something to do.
    fn follow_node(&mut self, node: NodeId, event: &NodeEvent, cx: &Control<Task>) -> bool {
        match event {
            NodeEvent::Removed => {
                self.note_missing(node, cx.cause());
                true
            }
            NodeEvent::TaintAdded(taint) if taint.key == OUT_OF_SERVICE => {
                self.out_of_service.insert(node);
                true
            }
            NodeEvent::Condition(_) => self.out_of_service.contains(&node),
            _ => false,
        }
    }

    /// Tells whether a pass may now find something to do.
    #[inline(always)]
    fn follow_pod(&mut self, pod: PodId, event: &PodEvent, cx: &Control<Task>) -> bool {
        match event {
            PodEvent::Bound => match cx.api.pod(pod).node {
                Some(node) if !cx.api.node(node).registered => {
                    self.note_missing(node, cx.cause());
                    true
                }
                _ => false,
            },
            PodEvent::Deleting(_) => {
                let node = cx.api.pod(pod).node;
                node.is_some_and(|node| self.out_of_service.contains(&node))
            }
            PodEvent::Terminal if !cx.api.pod(pod).terminating => {
                self.terminal.push_back(cx.api.reference(pod));
                self.terminal.len() > cx.scenario().control_plane.terminated_pod_threshold as usize
            }
            _ => false,
        }
    }

    fn note_missing(&mut self, node: NodeId, cause: EventId) {
        self.missing.entry(node).or_insert(Missing {
            quarantine_ends: None,
            cause,
        });
    }

    fn ask_for_pass(&mut self, cx: &mut Control<Task>) {
        self.has_news = true;
        if !self.is_in_pass {
            let earliest = cx.now().max(self.next_pass);
            let pass = earliest.next_tick(self.next_pass, cx.api.with_drift(PERIOD));
            cx.hasten_timer(pass, Task::Pass);
        }
    }

    fn begin_pass(&mut self, cx: &mut Control<Task>) {
        self.is_in_pass = true;
        self.has_news = false;
        self.find_surplus_terminal(cx);
        self.find_out_of_service(cx);
        self.find_orphans(cx);
        let order = cx.api.chance.draw(POD_ORDER);
        let mut doomed = order.shuffled(self.doomed.waiting(), |own| cx.api.pod_key(own.pod.id));
        // The highest rank goes first.
        doomed.reverse();
        self.doomed = Line::of(doomed);
    }

    fn remove_next(&mut self, cx: &mut Control<Task>) {
        if let Some(next) = self.doomed.look_ahead() {
            (cx.api).foresee(next.iter().map(|own| Upcoming::Loss(own.pod.id)));
        }
        if let Some(doomed) = self.doomed.take_first()
            && let Some(pod) = cx.api.find(doomed.pod)
        {
            let reason = doomed.reason.filter(|_| !cx.api.pod(pod).terminal);
            cx.api.because(doomed.cause).force_delete_pod(pod, reason);
        }
    }

    fn end_pass(&mut self, cx: &mut Control<Task>) {
        self.is_in_pass = false;
        self.next_pass = cx.now() + cx.api.with_drift(PERIOD);
        if self.has_news || !self.missing.is_empty() {
            self.ask_for_pass(cx);
        }
    }

    /// A threshold of zero turns this off.
    fn find_surplus_terminal(&mut self, cx: &Control<Task>) {
        let threshold = cx.scenario().control_plane.terminated_pod_threshold as usize;
        if threshold > 0 && self.terminal.len() > threshold {
            self.terminal.retain(|pod| cx.api.find(*pod).is_some());
            let surplus = self.terminal.len().saturating_sub(threshold);
            for pod in self.terminal.drain(..surplus) {
                self.doomed.push(Doomed::plainly(pod, cx.cause()));
            }
        }
    }

    fn find_out_of_service(&mut self, cx: &Control<Task>) {
        let api = &cx.api;
        self.out_of_service
            .retain(|node| api.node(*node).is_out_of_service());
        let nodes = self.out_of_service.iter().map(|node| api.node(*node));
        for node in nodes.filter(|node| node.ready != Ready::True) {
            for &pod in node.pods.iter().filter(|pod| api.pod(**pod).terminating) {
                self.doomed
                    .push(Doomed::plainly(api.reference(pod), cx.cause()));
            }
        }
    }

    fn find_orphans(&mut self, cx: &mut Control<Task>) {
        self.missing.retain(|&id, missing| {
            let node = cx.api.node(id);
            if node.registered || node.pods.is_empty() {
                return false;
            }
            let Some(ends) = missing.quarantine_ends else {
                // It ends as a pass begins. If its timer is the later, that pass misses it.
                let lateness = cx.api.chance.draw_for(LATENESS, node.key).exponential();
                let lateness = cx.scenario().control_plane.delays.timer.scaled(lateness);
                let mut api = cx.api.because(missing.cause);
                missing.cause = api.log_node(id, NodeEvent::Quarantined);
                missing.quarantine_ends = Some(api.now() + QUARANTINE + lateness);
                return true;
            };
            if cx.now() < ends {
                return true;
            }
            for pod in &node.pods {
                self.doomed.push(Doomed {
                    reason: Some(Disruption::PodGc),
                    ..Doomed::plainly(cx.api.reference(*pod), missing.cause)
                });
            }
            // It asks the API server whether the node is really gone.
            cx.api.request(Requester::PodGc);
            false
        });
    }
}

impl Doomed {
    /// With no DisruptionTarget condition.
    fn plainly(pod: PodRef, cause: EventId) -> Doomed {
        Doomed {
            pod,
            reason: None,
            cause,
        }
    }
}
