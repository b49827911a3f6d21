//! The HorizontalPodAutoscaler controller, after `pkg/controller/podautoscaler`.
//!
//! Each autoscaler makes a pass on a clock of its own. A pass that could only repeat the one before
//! is not made: the autoscaler sleeps until its pods or their samples change, or an earlier
//! proposal leaves its window, and then makes up its memory of the passes between.

mod memory;
mod proposal;

use evictsim_model::{PodAutoscaler, Span, Time};
use rustc_hash::FxHashMap;

use self::memory::Memory;
use self::proposal::Proposal;
use crate::component::{ApiOnly, Component, Control};
use crate::kernel::chance::Purpose;
use crate::state::{Api, Change, Ground, PodEvent, Weighing, WorkloadEvent, WorkloadId};

const PHASE: Purpose = Purpose::named("pod autoscaler phase");

/// A pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task(WorkloadId);

#[derive(Clone)]
pub struct PodAutoscalers(FxHashMap<WorkloadId, Scaler>);

#[derive(Clone)]
struct Scaler {
    last_pass: Time,
    /// What each pass since then would have proposed.
    standing: Option<u32>,
    memory: Memory,
}

impl Component for PodAutoscalers {
    type Sight = ApiOnly;
    type Task = Task;

    const SELDOM_MINDS_PODS: bool = true;

    fn start(cx: &mut Control<Task>) -> PodAutoscalers {
        let mut scalers = FxHashMap::default();
        for workload in cx.api.workloads().ids() {
            if let Some(spec) = &cx.api.workload_spec(workload).autoscaler {
                scalers.insert(workload, Scaler::start(workload, spec, cx));
            }
        }
        PodAutoscalers(scalers)
    }

    #[inline(always)]
    fn is_absent(&self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<Task>) {
        use PodEvent::{Created, Deleting, Ready, Removed, Terminal};
        match change {
            Change::Pod(pod, Created { .. } | Ready(_) | Deleting(_) | Terminal | Removed) => {
                self.wake(cx.api.pod(pod).workload, cx);
            }
            Change::Workload(workload, WorkloadEvent::Scaled | WorkloadEvent::Sampled) => {
                self.wake(workload, cx);
            }
            _ => {}
        }
    }

    fn run(&mut self, Task(workload): Task, cx: &mut Control<Task>) {
        let spec = cx.api.workload_spec(workload).autoscaler.as_deref();
        let Some((scaler, spec)) = self.0.get_mut(&workload).zip(spec) else {
            return;
        };
        let (weighing, next) = scaler.pass(workload, spec, cx.now(), &cx.api);
        let logged = cx.api.report_weighing(workload, weighing);
        if weighing.to != weighing.from {
            let cause = logged.unwrap_or(cx.cause());
            cx.api.because(cause).scale(workload, weighing.to);
        }
        if let Some(next) = next {
            cx.set_timer(scaler.pass_from(next, &cx.api), Task(workload));
        }
    }
}

impl PodAutoscalers {
    #[inline(never)]
    fn wake(&self, workload: WorkloadId, cx: &mut Control<Task>) {
        if let Some(scaler) = self.0.get(&workload) {
            cx.hasten_timer(scaler.pass_from(cx.now(), &cx.api), Task(workload));
        }
    }
}

impl Scaler {
    /// Before time zero every pass proposed the replicas that there are. A new process notes them
    /// at its first pass, which puts off a scale-down by a whole window.
    fn start(workload: WorkloadId, spec: &PodAutoscaler, cx: &mut Control<Task>) -> Scaler {
        let period = cx.scenario().control_plane.autoscaler.period;
        let state = cx.api.workload(workload);
        let restarted = cx.api.manager_restarted();
        let last_pass = restarted.unwrap_or_else(|| {
            let phase = cx.api.chance.draw_for(PHASE, state.key).phase(period);
            cx.scenario().start().next_tick(phase, period) - period
        });
        let first_pass = last_pass + period;
        let noted = restarted.map_or(last_pass, |_| first_pass);
        let mut scaler = Scaler {
            last_pass,
            standing: None,
            memory: Memory::of(state.desired, noted),
        };
        let (first, next) = scaler.clone().pass(workload, spec, first_pass, &cx.api);
        if restarted.is_some() || first.to != first.from || next.is_some() {
            cx.set_timer(first_pass, Task(workload));
        } else {
            scaler.standing = first.proposal;
            cx.api.report_weighing(workload, first);
        }
        scaler
    }

    /// The first pass that is yet to be made, and is not before this moment.
    fn pass_from(&self, moment: Time, api: &Api) -> Time {
        let period = api.scenario.control_plane.autoscaler.period;
        let earliest = moment.max(self.last_pass + Span::INSTANT);
        earliest.next_tick(self.last_pass, period)
    }

    /// `reconcileAutoscaler`. Also tells from when a pass could end otherwise, were nothing to
    /// change.
    fn pass(
        &mut self,
        workload: WorkloadId,
        spec: &PodAutoscaler,
        now: Time,
        api: &Api,
    ) -> (Weighing, Option<Time>) {
        let flags = api.scenario.control_plane.autoscaler;
        if let Some(standing) = self.standing {
            self.memory.note(standing, now - flags.period, spec, flags);
        }
        let from = api.workload(workload).desired;
        let in_bounds = from.clamp(spec.min, spec.max);
        let (proposal, mut to) = match from {
            0 => (Proposal::none(Ground::Off), 0),
            _ if from != in_bounds => (Proposal::none(Ground::OutOfBounds), in_bounds),
            _ => (Proposal::of(workload, spec, now, api), from),
        };
        let mut ground = proposal.ground;
        let mut next = proposal.is_passing.then_some(now);
        if let Some(replicas) = proposal.replicas {
            self.memory.note(replicas, now, spec, flags);
            let (allowed, restraint) = self.memory.allow(from, replicas, now, spec, flags);
            to = allowed;
            ground = restraint.unwrap_or(ground);
            if replicas.clamp(spec.min, spec.max) != to {
                next = next.or(self.memory.next_expiry(replicas, now, spec, flags));
            }
        }
        self.memory.note_change(from, to, now, spec);
        self.last_pass = now;
        self.standing = proposal.replicas;
        let weighing = Weighing {
            from,
            to,
            proposal: proposal.replicas,
            ground,
            evidence: proposal.evidence,
        };
        (weighing, next)
    }
}
