//! The Cluster Autoscaler, after `cluster-autoscaler/core/static_autoscaler.go`.
//!
//! The real one scans for ever. This one keeps the same grid, and leaves out the scans that would
//! find what the last one did: it wakes when something that it reads has changed, or when a time
//! that it looked at has come. A real scan takes some tens of milliseconds, so "more than a minute"
//! is over at the sixth scan of ten seconds; here that is "at least a minute".

mod blockers;
mod census;
mod deletion;
mod estimate;
mod expander;
mod requests;
mod scale_up;
mod snapshot;
mod task;
mod unneeded;

use evictsim_model::{Hindrance, Scaler, Span, Time};

use self::census::{Census, Register};
use self::deletion::Deletions;
use self::requests::Requests;
use self::scale_up::ScaleUp;
use self::snapshot::Snapshot;
pub use self::task::Task;
use self::task::flags;
use self::unneeded::{Planner, Survey};
use super::watch::{Clock, PodWatch, is_running};
use crate::component::{ApiOnly, Component, Control};
use crate::kernel::chance::Purpose;
use crate::state::{
    Change, NodeEvent, NodeId, PodEvent, PodId, PoolEvent, ProviderOrder, Release, ScalerEvent,
    Waits, WorkloadEvent,
};

/// From one scan to the next under `frequent-loops-enabled`. Recorded scans took 20 to 45 ms.
const SCAN_TAKES: Span = Span::millis(30);

const PHASE: Purpose = Purpose::named("cluster autoscaler phase");

#[derive(Clone)]
pub struct ClusterAutoscaler(Option<Box<Process>>);

#[derive(Clone)]
struct Process {
    watch: PodWatch,
    /// A moment on the grid of scans.
    origin: Time,
    /// Something that it reads has changed since the last scan.
    has_news: bool,
    is_halted: bool,
    register: Register,
    requests: Requests,
    planner: Planner,
    deletions: Deletions,
}

impl Component for ClusterAutoscaler {
    type Sight = ApiOnly;
    type Task = Task;

    const SELDOM_MINDS_PODS: bool = true;

    fn start(cx: &mut Control<Task>) -> ClusterAutoscaler {
        let Some(flags) = &cx.scenario().cluster_autoscaler else {
            return ClusterAutoscaler(None);
        };
        let register = Register::new(flags, &cx.api);
        let mut process = Process {
            watch: PodWatch::new(&cx.api),
            origin: cx.api.chance.draw(PHASE).phase(flags.scan_interval),
            has_news: false,
            is_halted: false,
            deletions: Deletions::found_at_start(&register, cx),
            register,
            requests: Requests::new(flags),
            planner: Planner::default(),
        };
        process.note_news(cx);
        ClusterAutoscaler(Some(Box::new(process)))
    }

    #[inline(always)]
    fn is_absent(&self) -> bool {
        self.0.is_none()
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        if let Some(process) = &mut self.0 {
            process.follow(change, cx);
        }
    }

    fn run(&mut self, task: Task, cx: &mut Control<Task>) {
        let Some(process) = &mut self.0 else { return };
        match task {
            Task::Scan => process.scan(cx),
            Task::Delete(node) => process.deletions.proceed(node, &process.watch, cx),
        }
    }
}

impl Process {
    #[inline(never)]
    fn follow(&mut self, change: Change, cx: &mut Control<Task>) {
        let is_news = match change {
            Change::Pod(pod, event) => self.follow_pod(pod, event, cx),
            Change::Node(node, event) => self.follow_node(node, event, cx),
            Change::Pool(_, PoolEvent::Resized { .. }) | Change::ControlPlane(_) => true,
            Change::Workload(_, event) => {
                matches!(event, WorkloadEvent::Scaled | WorkloadEvent::Revised)
            }
            Change::Pool(..) | Change::Order(_) => false,
        };
        if is_news {
            self.note_news(cx);
        }
    }

    fn follow_pod(&mut self, pod: PodId, event: &PodEvent, cx: &mut Control<Task>) -> bool {
        use PodEvent::{Bound, Deleting, Ready, Removed, Terminal, Unschedulable};
        self.watch.follow(pod, event, &cx.api);
        match event {
            Unschedulable(_) if flags(&cx.api).loops_frequently => {
                cx.hasten_timer(cx.now() + SCAN_TAKES, Task::Scan);
                true
            }
            Ready(_) => flags(&cx.api).workload.is_some() || !cx.api.budgets_of(pod).is_empty(),
            Unschedulable(_) | Bound | Deleting(_) | Terminal | Removed => true,
            _ => false,
        }
    }

    fn follow_node(&mut self, node: NodeId, event: &NodeEvent, cx: &mut Control<Task>) -> bool {
        use NodeEvent::{
            Added, Condition, Cordoned, OutOfStock, PressuresChanged, Provisioning, Released,
            Removed, Reprieved, TaintAdded, TaintRemoved,
        };
        match event {
            Removed | Released(_) => {
                self.deletions.forget(node, cx);
                true
            }
            Added | Condition(_) | Cordoned(_) | PressuresChanged | Reprieved => true,
            TaintAdded(_) | TaintRemoved(_) | Provisioning { .. } => true,
            OutOfStock { is_reported } => *is_reported,
            _ => false,
        }
    }

    fn note_news(&mut self, cx: &mut Control<Task>) {
        if !std::mem::replace(&mut self.has_news, true) {
            self.scan_from(cx.now() + Span::INSTANT, cx);
        }
    }

    fn scan_from(&self, moment: Time, cx: &mut Control<Task>) {
        let next = moment.next_tick(self.origin, flags(&cx.api).scan_interval);
        cx.hasten_timer(next, Task::Scan);
    }

    fn scan(&mut self, cx: &mut Control<Task>) {
        let mut clock = Clock::at(cx.now());
        let had_news = std::mem::take(&mut self.has_news);
        let has_acted = self.decide(had_news, &mut clock, cx);
        if flags(&cx.api).loops_frequently {
            self.origin = cx.now();
            if has_acted {
                cx.hasten_timer(cx.now() + SCAN_TAKES, Task::Scan);
            }
        }
        if let Some(alarm) = clock.alarm {
            self.scan_from(alarm, cx);
        }
    }

    /// `RunOnce`. Tells whether it ordered nodes, or set about deleting some.
    fn decide(&mut self, had_news: bool, clock: &mut Clock, cx: &mut Control<Task>) -> bool {
        let flags = flags(&cx.api);
        let pending = self.watch.pending(&cx.api);
        if !is_running(flags.workload, &cx.api) {
            // The next process starts with an empty memory.
            self.requests = Requests::new(flags);
            self.planner = Planner::default();
            self.register.forget_unregistered();
            report_all(&pending, Hindrance::NotRunning, cx);
            return false;
        }
        let mut census = self.register.take_census(flags, clock, &cx.api);
        self.requests.update(&mut census, flags, clock, &mut cx.api);
        census.delete_overdue(flags, &mut cx.api);
        if self.update_halt(&census, cx) {
            self.planner.forget_unneeded();
            self.planner.skip_scan(flags, clock.now);
            report_all(&pending, Hindrance::Halted, cx);
            return false;
        }
        if delete_refused(&mut census, cx) && !flags.version.scans_on_after_refusal() {
            self.planner.skip_scan(flags, clock.now);
            return false;
        }

        let api = &*cx.api;
        let mut snapshot = Snapshot::new(cx.placer.what_if(api), &census, flags, api);
        let mut waits = Waits::default();
        let unplaced = snapshot.absorb(pending, &self.deletions, &census, &mut waits);
        let scale_up = ScaleUp {
            census: &census,
            requests: &self.requests,
            flags,
            api,
        };
        let decision = scale_up.decide(unplaced, &mut snapshot, &mut waits, clock);
        let is_shrinking = decision.orders.is_empty() && flags.down.is_enabled;
        if is_shrinking {
            let survey = Survey {
                census: &census,
                deletions: &self.deletions,
                watch: &self.watch,
                had_news,
            };
            self.planner.update(survey, &mut snapshot, clock);
        } else {
            self.planner.skip_scan(flags, clock.now);
        }
        cx.api.report_waits(Scaler::ClusterAutoscaler, waits);

        let has_ordered = !decision.orders.is_empty();
        self.requests.order(&decision.orders, flags, &mut cx.api);
        let has_deleted = is_shrinking && self.scale_down(&census, decision.is_waiting, clock, cx);
        if !has_ordered && flags.up.enforces_minimum {
            let orders = scale_up::up_to_minimum(&census, &self.requests, flags, clock);
            self.requests.order(&orders, flags, &mut cx.api);
        }
        has_ordered || has_deleted
    }

    /// Tells whether it is halted.
    fn update_halt(&mut self, census: &Census, cx: &mut Control<Task>) -> bool {
        let is_halted = census.is_halted(flags(&cx.api));
        if std::mem::replace(&mut self.is_halted, is_halted) != is_halted {
            cx.api.log_scaler(if is_halted {
                ScalerEvent::Halted {
                    unready: census.all.unready,
                    nodes: census.all.total(),
                }
            } else {
                ScalerEvent::Resumed
            });
        }
        is_halted
    }

    /// Tells whether it began to delete a node.
    fn scale_down(
        &mut self,
        census: &Census,
        waits_for_new_pods: bool,
        clock: &mut Clock,
        cx: &mut Control<Task>,
    ) -> bool {
        let flags = flags(&cx.api);
        let due = self
            .planner
            .due(census, &self.deletions, flags, clock, &cx.api);
        let delays = [
            (self.requests.last_order, flags.down.delay_after_add),
            (self.deletions.last_start, flags.down.delay_after_delete),
        ];
        let is_over = |(since, delay): (Option<Time>, Span)| {
            since.is_none_or(|since| clock.has_reached(since + delay))
        };
        let may_delete = !due.is_empty() && !waits_for_new_pods && delays.into_iter().all(is_over);
        let has_deleted = may_delete && self.deletions.start(&due, cx);
        self.planner.update_soft_taints(flags, &mut cx.api);
        has_deleted
    }
}

/// `deleteCreatedNodesWithErrors`. Tells whether there were any.
fn delete_refused(census: &mut Census, cx: &mut Control<Task>) -> bool {
    let mut were_any = false;
    for group in &mut census.groups {
        for node in group.refused.drain(..) {
            cx.api
                .ask_provider(ProviderOrder::Terminate(node, Release::Refused));
            group.target -= 1;
            group.upcoming = group.upcoming.saturating_sub(1);
            were_any = true;
        }
    }
    were_any
}

fn report_all(pending: &[PodId], why: Hindrance, cx: &mut Control<Task>) {
    let mut waits = Waits::default();
    for pod in pending {
        waits.note(cx.api.pod(*pod).workload, why, None);
    }
    cx.api.report_waits(Scaler::ClusterAutoscaler, waits);
}
