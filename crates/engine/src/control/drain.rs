//! `kubectl drain`, after `k8s.io/kubectl/pkg/drain`; and the rolling restart that is built on it.

use std::collections::{BTreeMap, VecDeque};

use evictsim_model::{Component as PlanePart, Drain, Span, Time};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::component::{ApiOnly, Component, Control};
use crate::kernel::chance::Purpose;
use crate::kernel::token_bucket::TokenBucket;
use crate::state::{
    Api, Change, Disruption, DrainEnd, EvictionAnswer, NodeEvent, NodeId, Order, PodEvent, PodId,
    PodRef, WorkloadEvent,
};

/// After a refusal, `evictPods` in `drain.go` sleeps this long.
const RETRY: Span = Span::secs(5);
/// How often its `waitForDelete` looks whether the pods are gone.
const POLL: Span = Span::secs(1);
/// Evictions go through a client with `DefaultQPS` and `DefaultBurst`, of `k8s.io/client-go/rest`.
const EVICTION_INTERVAL: Span = Span::millis(200);
const EVICTION_BURST: u32 = 10;
/// Up to its first eviction, kubectl takes as long as this many requests. Half of that is its own
/// start. It is fitted to recordings, as `docs/validation.md` tells.
const FIRST_REQUESTS: i64 = 16;

const POD_ORDER: Purpose = Purpose::named("drain order");

/// Numbers a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CommandId(u32);

/// Numbers a command's work on one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrainId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Begin(CommandId, NodeId),
    /// The request for an eviction joins the client's queue.
    Ask(DrainId, PodRef),
    /// It reaches the API server.
    Evict(DrainId, PodRef),
    Emptied(DrainId),
    TimedOut(DrainId),
    Restarted(CommandId, NodeId),
}

#[derive(Clone, Default)]
pub struct Drains {
    commands: FxHashMap<CommandId, Command>,
    draining: FxHashMap<DrainId, NodeDrain>,
    /// The drains that wait for each pod to be gone.
    awaited: FxHashMap<PodId, SmallVec<[DrainId; 1]>>,
    /// By budget. Retries that would be refused again are not simulated.
    refusals: BTreeMap<u32, Vec<Refusal>>,
    ids_given: u32,
}

#[derive(Clone)]
struct Command {
    options: Drain,
    waiting: VecDeque<NodeId>,
    in_progress: u32,
    client: TokenBucket,
}

#[derive(Clone)]
struct NodeDrain {
    command: CommandId,
    node: NodeId,
    began: Time,
    pods_left: usize,
    /// How it ends, unless it times out.
    outcome: DrainEnd,
}

#[derive(Clone, Copy)]
struct Refusal {
    drain: DrainId,
    pod: PodRef,
    at: Time,
}

impl Component for Drains {
    type Sight = ApiOnly;
    type Task = Task;

    const SELDOM_MINDS_PODS: bool = true;

    fn start(_: &mut Control<Task>) -> Drains {
        Drains::default()
    }

    fn minds_pods(&self) -> bool {
        !self.draining.is_empty()
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        match change {
            Change::Order(Order::Drain { nodes, options }) => self.begin(nodes, *options, cx),
            Change::Order(&Order::Evacuate { node, timeout }) => self.evacuate(node, timeout, cx),
            Change::Node(node, NodeEvent::ReclaimNotice(terms))
                if terms.drain && !is_left_to_karpenter(node, &cx.api) =>
            {
                self.evacuate(node, terms.notice, cx);
            }
            Change::Pod(pod, event) if !self.draining.is_empty() => {
                self.follow_pod(pod, event, &mut cx.for_call())
            }
            Change::Workload(_, WorkloadEvent::Scaled) => {
                for budget in self.refusals.keys().copied().collect::<Vec<_>>() {
                    self.retry_refused(budget, cx);
                }
            }
            _ => {}
        }
    }

    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        match task {
            Task::Begin(command, node) => self.drain_node(command, node, cx),
            Task::Ask(id, pod) => {
                if let Some(drain) = self.draining.get(&id)
                    && let Some(command) = self.commands.get_mut(&drain.command)
                {
                    cx.at(command.client.reserve(cx.now()), Task::Evict(id, pod));
                }
            }
            Task::Evict(id, pod) => self.evict(id, pod, cx),
            Task::Emptied(id) => self.end(id, None, cx),
            Task::TimedOut(id) => self.end(id, Some(DrainEnd::TimedOut), cx),
            Task::Restarted(command, node) => {
                cx.api.set_cordon(node, false);
                self.finish_node(command, cx);
            }
        }
    }
}

impl Drains {
    fn evacuate(&mut self, node: NodeId, timeout: Span, cx: &mut Control<Task>) {
        let options = Drain {
            timeout: Some(timeout),
            delete_empty_dir_data: true,
            rolling: None,
        };
        self.begin(&[node], options, cx);
    }

    /// Cordons every node first, unless it rolls through them.
    fn begin(&mut self, nodes: &[NodeId], options: Drain, cx: &mut Control<Task>) {
        if options.rolling.is_none() {
            for node in nodes {
                cx.api.set_cordon(*node, true);
            }
        }
        let id = CommandId(self.new_id());
        let command = Command {
            options,
            waiting: nodes.iter().copied().collect(),
            in_progress: 0,
            client: TokenBucket::new(EVICTION_INTERVAL, EVICTION_BURST),
        };
        self.commands.insert(id, command);
        self.proceed(id, cx);
    }

    /// Begins on as many nodes as the command may have under way.
    fn proceed(&mut self, id: CommandId, cx: &mut Control<Task>) {
        while let Some(command) = self.commands.get_mut(&id) {
            let options = command.options;
            if command.in_progress >= options.rolling.map_or(1, |rolling| rolling.at_a_time) {
                return;
            }
            let Some(node) = command.waiting.pop_front() else {
                if command.in_progress == 0 {
                    self.commands.remove(&id);
                }
                return;
            };
            if cx.api.node(node).registered {
                command.in_progress += 1;
                self.approach(id, node, options, cx);
            }
        }
    }

    /// The pods are listed once the cordon has been answered, so a binding that was on its way counts.
    fn approach(
        &mut self,
        command: CommandId,
        node: NodeId,
        options: Drain,
        cx: &mut Control<Task>,
    ) {
        cx.api.hold(node);
        if options.rolling.is_some() {
            cx.api.set_cordon(node, true);
        }
        match cx.scenario().control_plane.delays.request * FIRST_REQUESTS {
            Span::ZERO => self.drain_node(command, node, cx),
            takes => cx.after(takes, Task::Begin(command, node)),
        }
    }

    fn drain_node(&mut self, command: CommandId, node: NodeId, cx: &mut Control<Task>) {
        let Some(options) = self.commands.get(&command).map(|own| own.options) else {
            return cx.api.let_go_of(node);
        };
        let mut pods = cx.api.shuffled_pods_on(node, POD_ORDER);
        pods.retain(|pod| !cx.api.is_fixture(*pod));
        let count = pods.len() as u32;
        let began = cx.api.log_node(node, NodeEvent::DrainBegan { pods: count });
        let cx = &mut cx.because(began);
        let obstacle = obstacle_to_draining(&pods, options, &cx.api);
        if obstacle.is_some() {
            pods.clear();
        }
        let id = DrainId(self.new_id());
        let drain = NodeDrain {
            command,
            node,
            began: cx.now(),
            pods_left: pods.len(),
            outcome: obstacle.unwrap_or(DrainEnd::Done),
        };
        self.draining.insert(id, drain);
        for pod in &pods {
            self.awaited.entry(*pod).or_default().push(id);
            cx.soon(Task::Ask(id, cx.api.reference(*pod)));
        }
        if pods.is_empty() {
            cx.soon(Task::Emptied(id));
        } else if let Some(timeout) = options.timeout {
            cx.set_timer(cx.now() + timeout, Task::TimedOut(id));
        }
    }

    fn evict(&mut self, id: DrainId, reference: PodRef, cx: &mut Control<Task>) {
        let (Some(pod), Some(drain)) = (cx.api.find(reference), self.draining.get_mut(&id)) else {
            return;
        };
        match cx.api.eviction_answer(pod) {
            EvictionAnswer::Granted => cx.api.delete_pod(pod, Some(Disruption::EvictionApi)),
            EvictionAnswer::TooManyRequests { budget } => {
                let status = cx.api.budget_status(budget);
                let refused = PodEvent::EvictionRefused {
                    budget,
                    healthy: status.healthy,
                    desired: status.desired_healthy,
                };
                cx.api.log_pod(pod, refused);
                self.refusals.entry(budget).or_default().push(Refusal {
                    drain: id,
                    pod: reference,
                    at: cx.now(),
                });
            }
            EvictionAnswer::ServerError => {
                drain.outcome = DrainEnd::SeveralBudgets;
                let waiting = self.awaited.entry(pod).or_default();
                waiting.retain(|other| *other != id);
                self.count_down(id, cx);
            }
        }
    }

    fn follow_pod(&mut self, pod: PodId, event: &PodEvent, cx: &mut Control<Task>) {
        use PodEvent::{Deleting, Ready, Removed, Terminal};
        if matches!(event, Ready(_) | Deleting(_) | Terminal | Removed) {
            for budget in cx.api.budgets_of(pod).to_vec() {
                self.retry_refused(budget, cx);
            }
        }
        if matches!(event, Removed) {
            for drain in self.awaited.remove(&pod).unwrap_or_default() {
                self.count_down(drain, cx);
            }
        }
    }

    /// Asks again, at their next turns, for the evictions that a budget might now allow.
    fn retry_refused(&mut self, budget: u32, cx: &mut Control<Task>) {
        let Some(refusals) = self.refusals.get_mut(&budget) else {
            return;
        };
        refusals.retain(|&Refusal { drain, pod, at }| {
            let is_still_wanted = self.draining.contains_key(&drain);
            let Some(row) = cx.api.find(pod).filter(|_| is_still_wanted) else {
                return false;
            };
            if let EvictionAnswer::TooManyRequests { .. } = cx.api.eviction_answer(row) {
                return true;
            }
            let next_turn = cx.now().max(at + RETRY).next_tick(at, RETRY);
            cx.at(next_turn, Task::Ask(drain, pod));
            false
        });
    }

    fn count_down(&mut self, id: DrainId, cx: &mut Control<Task>) {
        if let Some(drain) = self.draining.get_mut(&id) {
            drain.pods_left -= 1;
            if drain.pods_left == 0 {
                cx.at(cx.now().next_tick(drain.began, POLL), Task::Emptied(id));
            }
        }
    }

    /// kubectl moves on after a failure. A rolling restart stops, and leaves the node cordoned.
    fn end(&mut self, id: DrainId, outcome: Option<DrainEnd>, cx: &mut Control<Task>) {
        let Some(drain) = self.draining.remove(&id) else {
            return;
        };
        let Some(command) = self.commands.get_mut(&drain.command) else {
            return;
        };
        let NodeDrain { node, .. } = drain;
        let outcome = outcome.unwrap_or(drain.outcome);
        cx.cancel_timer(Task::TimedOut(id));
        let ended = cx.api.log_node(node, NodeEvent::DrainEnded(outcome));
        cx.api.let_go_of(node);
        let cx = &mut cx.because(ended);
        match command.options.rolling {
            Some(rolling) if outcome == DrainEnd::Done => {
                let down_for = rolling.down_for;
                cx.api.order(Order::Reboot { node, down_for });
                cx.after(down_for, Task::Restarted(drain.command, node));
            }
            Some(_) => {
                command.waiting.clear();
                self.finish_node(drain.command, cx);
            }
            None => self.finish_node(drain.command, cx),
        }
    }

    fn finish_node(&mut self, id: CommandId, cx: &mut Control<Task>) {
        if let Some(command) = self.commands.get_mut(&id) {
            command.in_progress -= 1;
        }
        self.proceed(id, cx);
    }

    fn new_id(&mut self) -> u32 {
        self.ids_given += 1;
        self.ids_given
    }
}

/// Whether it is Karpenter, and no termination handler, that acts on a spot warning for a node.
fn is_left_to_karpenter(node: NodeId, api: &Api) -> bool {
    let pool = api.node(node).spec.pool;
    (api.scenario.karpenter.as_ref()).is_some_and(|own| {
        own.handles_interruptions && pool.is_some_and(|pool| own.node_pool_of(pool).is_some())
    })
}

/// What makes kubectl give up on a node before it evicts anything.
fn obstacle_to_draining(pods: &[PodId], options: Drain, api: &Api) -> Option<DrainEnd> {
    let has_local_data = |pod: &PodId| !api.pod(*pod).terminal && api.spec_of(*pod).has_empty_dir;
    if !api.can_run(PlanePart::ApiServer) {
        Some(DrainEnd::NoApiServer)
    } else if !options.delete_empty_dir_data && pods.iter().any(has_local_data) {
        Some(DrainEnd::LocalStorage)
    } else {
        None
    }
}
