//! Karpenter, after `pkg/controllers` of `kubernetes-sigs/karpenter` and its AWS provider. It is
//! read from the source, and has not been held to a recording.
//!
//! Its loops come round every ten seconds. Here they keep their grids, and leave out the passes
//! that would find what the last one did.

mod candidates;
mod claims;
mod commands;
mod consolidation;
mod disruption;
mod menu;
mod preferences;
mod provisioning;
mod solver;
mod task;
mod termination;

use evictsim_model::{Ready, Span};

use self::claims::Claims;
use self::commands::Commands;
use self::disruption::Disruption;
use self::menu::Menu;
use self::provisioning::Provisioner;
pub use self::task::Task;
use self::task::settings;
use self::termination::{Deadline, Terminations};
use super::watch::PodWatch;
use crate::component::{ApiOnly, Component, Control};
use crate::state::{Change, NodeEvent, NodeId, PodEvent, PodId, PoolEvent, Release, WorkloadEvent};

/// `registrationTimeout`, in `nodeclaim/lifecycle/liveness.go`.
const REGISTRATION_TIMEOUT: Span = Span::secs(900);
/// The AWS provider's `RepairPolicies` for the Ready condition.
const REPAIR_AFTER: Span = Span::secs(1800);
/// Both are in `node/health/controller.go`.
const REPAIR_RETRY: Span = Span::secs(300);
const MOST_UNHEALTHY_PERCENT: usize = 20;

#[derive(Clone)]
pub struct Karpenter(Option<Box<Controllers>>);

#[derive(Clone)]
struct Controllers {
    watch: PodWatch,
    menu: Menu,
    claims: Claims,
    provisioner: Provisioner,
    disruption: Disruption,
    commands: Commands,
    terminations: Terminations,
}

impl Component for Karpenter {
    type Sight = ApiOnly;
    type Task = Task;

    const SELDOM_MINDS_PODS: bool = true;

    fn start(cx: &mut Control<Task>) -> Karpenter {
        if cx.scenario().karpenter.is_none() {
            return Karpenter(None);
        }
        let mut own = Controllers {
            watch: PodWatch::new(&cx.api),
            menu: Menu::new(&cx.api),
            claims: Claims::at_time_zero(&cx.api),
            provisioner: Provisioner::default(),
            disruption: Disruption::new(&cx.api),
            commands: Commands::default(),
            terminations: Terminations::default(),
        };
        for node in own.claims.iter().map(|(id, _)| id).collect::<Vec<_>>() {
            own.watch_age(node, cx);
            watch_health(node, cx);
            // A dump caught it on its way out.
            if termination::is_tainted(cx.api.node(node)) {
                own.delete(node, Release::Underused, Deadline::OfItsPool, cx);
            }
        }
        own.note_news(cx);
        Karpenter(Some(Box::new(own)))
    }

    #[inline(always)]
    fn is_absent(&self) -> bool {
        self.0.is_none()
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        if let Some(own) = &mut self.0 {
            own.follow(change, cx);
        }
    }

    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        let Some(own) = &mut self.0 else { return };
        match task {
            Task::Provision => own.provision(cx),
            Task::Disrupt => own.disrupt(cx),
            Task::GiveUp(command) => own.commands.give_up(command, &mut own.claims, cx),
            Task::NotRegistered(node) => own.delete(node, Release::NeverCame, Deadline::Now, cx),
            Task::Expire(node) => own.delete(node, Release::Expired, Deadline::OfItsPool, cx),
            Task::Repair(node) => own.repair(node, cx),
            Task::Drain(node) => own.terminations.proceed(node, &own.watch, cx),
        }
    }
}

impl Controllers {
    #[inline(never)]
    fn follow(&mut self, change: Change, cx: &mut Control<Task>) {
        let is_news = match change {
            Change::Pod(pod, event) => self.follow_pod(pod, event, cx),
            Change::Node(node, event) => self.follow_node(node, event, cx),
            Change::Pool(_, &PoolEvent::Launched { lacking, node }) => {
                let command = self
                    .provisioner
                    .take_answer(lacking, &mut self.menu, &cx.api);
                if let Some(command) = command {
                    self.commands
                        .note_launch(command, node, &mut self.claims, cx);
                }
                node.is_none()
            }
            Change::Workload(_, WorkloadEvent::Revised) => {
                self.menu.count_daemons(&cx.api);
                true
            }
            Change::Workload(_, WorkloadEvent::Scaled) | Change::ControlPlane(_) => {
                self.terminations.retry_refused(cx);
                true
            }
            Change::Pool(..) | Change::Workload(..) | Change::Order(_) => false,
        };
        if is_news {
            self.note_news(cx);
        }
    }

    fn follow_pod(&mut self, pod: PodId, event: &PodEvent, cx: &mut Control<Task>) -> bool {
        use PodEvent::{Bound, Deleting, Ready, Removed, Terminal, Unschedulable};
        self.watch.follow(pod, event, &cx.api);
        if matches!(event, Bound | Ready(_) | Deleting(_) | Terminal | Removed) {
            self.terminations.follow_pod(pod, cx);
        }
        match event {
            Unschedulable(_) if !cx.api.is_fixture(pod) => {
                self.provisioner.trigger(cx);
                true
            }
            Bound | Deleting(_) | Terminal => {
                self.claims.note_pod_event(pod, &cx.api);
                true
            }
            Ready(_) => settings(&cx.api).workload.is_some() || !cx.api.budgets_of(pod).is_empty(),
            Removed => true,
            _ => false,
        }
    }

    fn follow_node(&mut self, node: NodeId, event: &NodeEvent, cx: &mut Control<Task>) -> bool {
        match event {
            NodeEvent::Provisioning { replaces, .. } => {
                if self.claims.add(node, *replaces, &cx.api) {
                    cx.set_timer(cx.now() + REGISTRATION_TIMEOUT, Task::NotRegistered(node));
                    self.watch_age(node, cx);
                }
                return false;
            }
            NodeEvent::Released(_) => self.forget(node, cx),
            NodeEvent::Removed | NodeEvent::Cordoned(_) | NodeEvent::TaintAdded(_) => {}
            NodeEvent::Condition(_) | NodeEvent::TaintRemoved(_) => {
                self.follow_status(node, event, cx)
            }
            _ if self.claims.get(node).is_none() => return false,
            NodeEvent::Added => cx.cancel_timer(Task::NotRegistered(node)),
            NodeEvent::Drifted => self.claims.note_drift(node, cx.now()),
            NodeEvent::StatusCheckFailed => {
                self.delete(node, Release::Unhealthy, Deadline::Now, cx)
            }
            NodeEvent::ReclaimNotice(terms)
                if terms.drain && settings(&cx.api).handles_interruptions =>
            {
                if let Some(claim) = self.claims.get(node) {
                    self.menu.note_lacking(claim.market.clone(), cx.now());
                }
                self.delete(node, Release::Interrupted, Deadline::OfItsPool, cx);
            }
            _ => return false,
        }
        true
    }

    fn follow_status(&mut self, node: NodeId, event: &NodeEvent, cx: &mut Control<Task>) {
        if self.claims.get(node).is_none() {
            return;
        }
        if matches!(event, NodeEvent::Condition(_)) {
            watch_health(node, cx);
        }
        if self.claims.initialise(node, &cx.api) {
            self.finish_commands(cx);
        }
    }

    fn note_news(&mut self, cx: &mut Control<Task>) {
        if self.watch.may_have_pending() || self.provisioner.has_had_pods {
            self.provisioner.come_round(cx);
        }
        self.disruption.note_news(cx);
    }

    fn provision(&mut self, cx: &mut Control<Task>) {
        let pending = self.watch.pending(&cx.api);
        self.provisioner
            .provision(pending, &mut self.claims, &mut self.menu, cx);
        self.disruption.note_news(cx);
    }

    fn disrupt(&mut self, cx: &mut Control<Task>) {
        let pending = self.watch.pending(&cx.api);
        let Some(command) = self
            .disruption
            .pass(&pending, &self.claims, &mut self.menu, cx)
        else {
            return;
        };
        self.commands
            .start(command, &mut self.claims, &mut self.provisioner, cx);
        self.finish_commands(cx);
    }

    /// Deletes the nodes whose replacements are all there.
    fn finish_commands(&mut self, cx: &mut Control<Task>) {
        for (node, why, cause) in self.commands.take_finished(&self.claims, cx) {
            self.delete(node, why, Deadline::OfItsPool, &mut cx.because(cause));
        }
    }

    /// Deletes a NodeClaim, which begins the termination of its node.
    fn delete(&mut self, node: NodeId, why: Release, deadline: Deadline, cx: &mut Control<Task>) {
        let Some(claim) = self.claims.get_mut(node) else {
            return;
        };
        claim.is_deleted = true;
        let pool = &settings(&cx.api).node_pools[claim.node_pool];
        let grace = match deadline {
            Deadline::Now => Some(Span::ZERO),
            Deadline::OfItsPool => pool.disruption.termination_grace,
        };
        let cause = self.terminations.begin(node, why, grace, cx);
        self.provisioner.trigger(&mut cx.because(cause));
    }

    fn forget(&mut self, node: NodeId, cx: &mut Control<Task>) {
        if self.claims.remove(node) {
            for task in [Task::NotRegistered, Task::Expire, Task::Repair] {
                cx.cancel_timer(task(node));
            }
            self.terminations.forget(node, cx);
            self.commands.note_loss(node, &mut self.claims, cx);
        }
    }

    /// Expiry waits for no budget, annotation or replacement.
    fn watch_age(&self, node: NodeId, cx: &mut Control<Task>) {
        let Some(claim) = self.claims.get(node) else {
            return;
        };
        if let Some(life) = claim.life {
            let due = (claim.created + life).max(cx.now());
            if cx.scenario().may_shrink_at(due) {
                cx.set_timer(due, Task::Expire(node));
            }
        }
    }

    fn repair(&mut self, node: NodeId, cx: &mut Control<Task>) {
        let Some(claim) = self.claims.get(node) else {
            return;
        };
        let siblings = self
            .claims
            .iter()
            .filter(|(_, own)| own.node_pool == claim.node_pool);
        let nodes = siblings
            .map(|(id, _)| cx.api.node(id))
            .filter(|own| own.registered);
        let unhealthy = nodes.clone().filter(|own| !own.is_ready()).count();
        if unhealthy > (nodes.count() * MOST_UNHEALTHY_PERCENT).div_ceil(100) {
            cx.set_timer(cx.now() + REPAIR_RETRY, Task::Repair(node));
        } else {
            self.delete(node, Release::Unhealthy, Deadline::Now, cx);
        }
    }
}

fn watch_health(node: NodeId, cx: &mut Control<Task>) {
    if !settings(&cx.api).repairs {
        return;
    }
    match cx.api.node(node).ready {
        Ready::True => cx.cancel_timer(Task::Repair(node)),
        Ready::False | Ready::Unknown => cx.set_timer(cx.now() + REPAIR_AFTER, Task::Repair(node)),
    }
}
