//! The monitor pass: it notices silence, queues nodes for their taints, and then revises the zones'
//! rates.
//!
//! A real pass visits every node, but does nothing to one that is neither silent nor changed. So
//! only those are visited here, and a pass that would find none of them is not run at all.

use std::collections::BTreeMap;

use evictsim_model::{Effect, NOT_READY, Ready, Time, UNREACHABLE};

use super::passes::Passes;
use super::task::{Activity, Task, WorkerId};
use super::workers::{UnreadyKeys, Worker, Workers, Write};
use super::zones::{Tainting, Turn, Zones};
use crate::component::Control;
use crate::kernel::chance::Purpose;
use crate::kernel::journal::EventId;
use crate::kernel::rewind::rewind;
use crate::state::{Api, Node, NodeId, Requester, Upcoming};

const PHASE: Purpose = Purpose::named("monitor phase");
const NODE_ORDER: Purpose = Purpose::named("monitor order");
const POD_ORDER: Purpose = Purpose::named("order of marking pods");

/// The worker that lifts the taints which a new process finds, before anything else is done.
const FIRST_WORKER: WorkerId = WorkerId {
    activity: Activity::Monitoring,
    index: 0,
};

#[derive(Clone)]
pub struct Monitor {
    zones: Zones,
    passes: Passes,
    stage: Stage,
    /// Silent, and not yet Unknown.
    silent: BTreeMap<NodeId, Silence>,
    /// Changed since the last pass began, with the cause.
    changed: BTreeMap<NodeId, EventId>,
    /// What is left of the running pass, the next one last.
    to_visit: Vec<(NodeId, EventId)>,
    /// The event of the Unknown condition that this controller has just written, and dealt with.
    own_condition: Option<EventId>,
    /// When every node was last given a fresh grace period.
    probes_reset: Time,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    LiftingOldTaints,
    Visiting,
    /// The zones have been revised, and what that called for is being written.
    Finishing,
}

#[derive(Clone, Copy)]
struct Silence {
    /// The pass that saw the last heartbeat, if there has been one since.
    probed: Option<Time>,
    cause: EventId,
}

impl Monitor {
    pub fn new(api: &Api) -> Monitor {
        let period = api.with_drift(api.scenario.control_plane.monitor_period);
        let long_ago = || api.chance.draw(PHASE).phase(period);
        Monitor {
            zones: Zones::new(api),
            passes: Passes::new(api.manager_restarted().unwrap_or_else(long_ago), period),
            stage: Stage::Finishing,
            silent: BTreeMap::new(),
            changed: BTreeMap::new(),
            to_visit: Vec::new(),
            own_condition: None,
            probes_reset: Time::LONG_AGO,
        }
    }

    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(
            self,
            origin,
            in_parts: [zones],
            whole: [passes, stage, silent, changed, to_visit, own_condition, probes_reset]
        );
    }

    /// Takes note of a node that was there before the controller.
    pub fn meet(&mut self, id: NodeId, cx: &mut Control<Task>) {
        let node = cx.api.node(id);
        let is_new_and_unready = cx.api.manager_restarted().is_some() && !node.is_ready();
        if let Some(last) = node.silent_since.filter(|_| node.ready != Ready::Unknown) {
            self.note_silence(id, last, cx);
        }
        if is_new_and_unready || !self.is_in_order(cx.api.node(id)) {
            self.note_change(id, cx);
        }
    }

    /// Does what the process had done by now, if it is old; or what it does first, if it is new.
    pub fn begin(&mut self, workers: &mut Workers, cx: &mut Control<Task>) {
        let worker = &mut workers[FIRST_WORKER];
        let is_new = cx.api.manager_restarted().is_some();
        if is_new {
            // To a new process every node is new, and a new node loses both NoExecute taints. The
            // same pass queues the unready ones again.
            lift_all_taints(worker, cx.cause(), &cx.api);
        } else {
            self.revise_zones(worker, cx);
        }
        if is_new || !worker.writes.is_empty() {
            self.ask_for_pass(cx.now(), cx);
        }
    }

    /// Starts the grace period from the pass that saw the last heartbeat, which may be yet to come.
    pub fn note_silence(&mut self, node: NodeId, last_heartbeat: Time, cx: &mut Control<Task>) {
        let seen = self.passes.first_to_see(last_heartbeat, cx.now());
        let silence = Silence {
            probed: seen.map(|at| at.max(self.probes_reset)),
            cause: cx.cause(),
        };
        self.silent.insert(node, silence);
        self.ask_for_pass(silence.due(cx), cx);
    }

    /// Has the next pass look at a node.
    pub fn note_change(&mut self, node: NodeId, cx: &mut Control<Task>) {
        if self.own_condition != Some(cx.cause()) {
            self.changed.insert(node, cx.cause());
            self.ask_for_pass(cx.now(), cx);
        }
    }

    /// Whether a node's NoExecute taints and its place in the queue already fit its condition.
    pub fn is_in_order(&self, node: &Node) -> bool {
        let is_queued = self.zones.is_queued(node.id);
        let has = |key| node.has_taint(key, Effect::NoExecute);
        match UnreadyKeys::of(node.ready) {
            None => !is_queued && !has(NOT_READY) && !has(UNREACHABLE),
            Some(keys) => !has(keys.opposite) && (is_queued || has(keys.own)),
        }
    }

    pub fn begin_pass(&mut self, workers: &mut Workers, cx: &mut Control<Task>) {
        self.passes.begin(cx.now());
        if workers[FIRST_WORKER].writes.is_empty() {
            self.begin_visits(workers, cx);
        } else {
            self.stage = Stage::LiftingOldTaints;
            workers.wake(Activity::Monitoring, cx);
        }
    }

    /// Gives an idle worker the next piece of the pass, and tells whether there was one.
    pub fn plan(
        &mut self,
        worker: WorkerId,
        workers: &mut Workers,
        cx: &mut Control<Task>,
    ) -> bool {
        if self.stage == Stage::LiftingOldTaints {
            self.begin_visits(workers, cx);
        }
        if let Some((node, cause)) = self.to_visit.pop() {
            workers[worker].cause = cause;
            self.visit(node, &mut workers[worker], &mut cx.because(cause));
            return true;
        }
        // The last worker to finish ends the pass.
        if workers.busy(Activity::Monitoring) > 1 {
            return false;
        }
        if self.stage == Stage::Visiting {
            self.stage = Stage::Finishing;
            self.revise_zones(&mut workers[worker], cx);
            return true;
        }
        self.end_pass(cx);
        false
    }

    /// Gives the idle tainting worker its next writes, and tells whether it should look for more.
    pub fn plan_tainting(&mut self, worker: &mut Worker, cx: &mut Control<Task>) -> bool {
        match self.zones.plan_tainting(worker, cx) {
            Tainting::Idle => return false,
            Tainting::Planned => {}
            Tainting::Missed(node, cause) => self.note_change(node, &mut cx.because(cause)),
        }
        true
    }

    /// The write that a visit called for gets through.
    pub fn mark_unknown(&mut self, id: NodeId, worker: &mut Worker, cx: &mut Control<Task>) {
        let node = cx.api.node(id);
        let before = node.ready;
        if !is_awaiting_verdict(node) {
            return;
        }
        let marked = cx.api.set_ready(id, Ready::Unknown).unwrap_or(cx.cause());
        cx.api.set_pressures(id, [false; 3]);
        worker.cause = marked;
        let cx = &mut cx.because(marked);
        if cx
            .scenario()
            .control_plane
            .version
            .queues_in_the_same_pass()
        {
            self.follow_condition(id, Ready::Unknown, worker, cx);
            if before == Ready::True {
                self.zones.note_stale(id, &cx.api);
            }
        } else {
            self.follow_condition(id, before, worker, cx);
            self.note_change(id, cx);
        }
        self.own_condition = Some(marked);
        // Pods are marked only by the pass that takes the node from True to Unknown.
        if before == Ready::True {
            cx.api.record_event(Requester::NodeLifecycle);
            let pods = cx.api.shuffled_pods_on(id, POD_ORDER);
            cx.api.foresee(pods.iter().copied().map(Upcoming::Status));
            for pod in pods {
                if cx.api.pod(pod).ready {
                    worker
                        .writes
                        .push_back(Write::MarkPod(cx.api.reference(pod)));
                }
            }
        }
    }

    fn ask_for_pass(&self, at: Time, cx: &mut Control<Task>) {
        if !self.passes.is_running() {
            cx.hasten_timer(self.passes.next_from(at.max(cx.now())), Task::MonitorPass);
        }
    }

    fn begin_visits(&mut self, workers: &mut Workers, cx: &mut Control<Task>) {
        self.stage = Stage::Visiting;
        let mut nodes = std::mem::take(&mut self.changed);
        for (node, silence) in &self.silent {
            nodes.entry(*node).or_insert(silence.cause);
        }
        self.to_visit.extend(nodes);
        let order = cx.api.chance.draw(NODE_ORDER);
        self.to_visit.sort_by_cached_key(|(id, _)| {
            let node = cx.api.node(*id);
            order.rank(node.key.and(node.transitions))
        });
        for _ in 0..self.to_visit.len().clamp(1, Activity::Monitoring.workers()) {
            workers.wake(Activity::Monitoring, cx);
        }
    }

    fn visit(&mut self, id: NodeId, worker: &mut Worker, cx: &mut Control<Task>) {
        let node = cx.api.node(id);
        if let Some(silence) = self
            .silent
            .get_mut(&id)
            .filter(|_| is_awaiting_verdict(node))
        {
            silence.probed.get_or_insert(cx.now());
            // Real passes are a little more than a period apart, hence "at or after".
            if cx.now() >= silence.due(cx) {
                worker.cause = silence.cause;
                return worker.writes.push_back(Write::MarkUnknown(id));
            }
        }
        self.follow_condition(id, node.ready, worker, cx);
    }

    /// Brings a node's NoExecute taints, or its place in the queue for one, into line with `ready`.
    fn follow_condition(
        &mut self,
        id: NodeId,
        ready: Ready,
        worker: &mut Worker,
        cx: &mut Control<Task>,
    ) {
        self.zones.count(id, &cx.api);
        let node = cx.api.node(id);
        let has = |key| node.has_taint(key, Effect::NoExecute);
        match UnreadyKeys::of(ready) {
            _ if !node.registered => self.zones.dequeue(id),
            None => {
                self.zones.dequeue(id);
                worker.lift_no_execute(node);
            }
            Some(keys) if has(keys.opposite) => worker.taint_no_execute(node, &keys),
            Some(keys) if has(keys.own) => {}
            Some(_) => self.zones.enqueue(id, cx),
        }
    }

    fn revise_zones(&mut self, worker: &mut Worker, cx: &mut Control<Task>) {
        match self.zones.revise(cx) {
            Turn::None => {}
            Turn::AllWentDown(cause) => lift_all_taints(worker, cause, &cx.api),
            Turn::OneCameBack => {
                self.probes_reset = cx.now();
                for silence in self.silent.values_mut() {
                    silence.probed = Some(cx.now());
                }
            }
        }
    }

    fn end_pass(&mut self, cx: &mut Control<Task>) {
        // A silence is known within two lease intervals, so no older pass is ever asked for.
        let memory = cx.scenario().kubelet.lease_interval * 2;
        self.passes.end(cx.now(), memory);
        self.silent
            .retain(|node, _| is_awaiting_verdict(cx.api.node(*node)));
        let expiries = self.silent.values().map(|silence| silence.due(cx));
        let for_changes = (!self.changed.is_empty()).then(|| cx.now());
        if let Some(at) = expiries.chain(for_changes).min() {
            self.ask_for_pass(at, cx);
        }
    }
}

impl Silence {
    /// When a pass next has to look.
    fn due(self, cx: &Control<Task>) -> Time {
        let grace = cx.scenario().control_plane.grace_period;
        self.probed.map_or(cx.now(), |probed| probed + grace)
    }
}

fn is_awaiting_verdict(node: &Node) -> bool {
    node.registered && node.silent_since.is_some() && node.ready != Ready::Unknown
}

fn lift_all_taints(worker: &mut Worker, cause: EventId, api: &Api) {
    worker.cause = cause;
    for node in api.registered_nodes() {
        worker.lift_no_execute(node);
    }
}
