//! Batches of pods, and the launches that answer them. After `provisioning/{batcher,
//! provisioner}.go` and `nodeclaim/lifecycle/launch.go`.

use std::collections::VecDeque;

use evictsim_model::{Hindrance, Scaler, Span, Time};
use rustc_hash::FxHashSet;

use super::claims::Claims;
use super::menu::{Market, Menu};
use super::solver::{Solution, Solver};
use super::task::{Task, settings};
use crate::component::Control;
use crate::control::watch::{Clock, is_running};
use crate::state::{Api, Client, PodId, ProviderOrder, ScalerEvent, Waits};

/// How often a pod that still has no node opens a batch again, in `provisioning/controller.go`.
const REQUEUE: Span = Span::secs(10);

#[derive(Clone, Default)]
pub struct Provisioner {
    /// When the batch that is open was opened.
    opened: Option<Time>,
    last_opened: Time,
    is_due: bool,
    /// The last batch was not empty, so a later one has at least its nominations to end.
    pub has_had_pods: bool,
    /// Those that the cloud has yet to answer, oldest first.
    launches: VecDeque<(Launch, Option<u32>)>,
}

/// One NodeClaim, as the cloud is asked for it.
#[derive(Clone)]
pub struct Launch {
    pub node_pool: usize,
    /// In the order in which they are tried.
    pub offerings: Box<[u32]>,
    pub pods: u32,
}

impl Provisioner {
    /// For a pod or a node that is new to it. Each keeps the batch open a little longer.
    pub fn trigger(&mut self, cx: &mut Control<Task>) {
        let settings = settings(&cx.api);
        let opened = *self.opened.get_or_insert(cx.now());
        let closes = (cx.now() + settings.batch_idle).min(opened + settings.batch_max);
        self.is_due = true;
        cx.set_timer(closes, Task::Provision);
    }

    /// Something has changed for the pods that it knows, which it will see at their next turn.
    pub fn come_round(&mut self, cx: &mut Control<Task>) {
        if !std::mem::replace(&mut self.is_due, true) {
            self.come_round_from(cx.now() + Span::INSTANT, cx);
        }
    }

    fn come_round_from(&self, moment: Time, cx: &mut Control<Task>) {
        let last_closed = self.last_opened + settings(&cx.api).batch_idle;
        cx.hasten_timer(moment.next_tick(last_closed, REQUEUE), Task::Provision);
    }

    pub fn provision(
        &mut self,
        pending: Vec<PodId>,
        claims: &mut Claims,
        menu: &mut Menu,
        cx: &mut Control<Task>,
    ) {
        let now = cx.now();
        self.is_due = false;
        self.last_opened = self.opened.take().unwrap_or(self.last_opened);
        // A nomination lasts twice the longest batch, and the last was made at most one ago.
        claims.end_nominations_at(now + settings(&cx.api).batch_max);
        let mut pods = pending;
        pods.retain(|pod| cx.placer.intended_node(*pod).is_none());
        pods.extend(claims.pods_leaving(&cx.api));
        self.has_had_pods = !pods.is_empty();
        let mut waits = Waits::default();
        if !is_running(settings(&cx.api).workload, &cx.api) {
            for pod in pods.drain(..) {
                waits.note(cx.api.pod(pod).workload, Hindrance::NotRunning, None);
            }
        }
        if !pods.is_empty() {
            self.house(pods, claims, menu, &mut waits, cx);
        }
        cx.api.report_waits(Scaler::Karpenter, waits);
    }

    fn house(
        &mut self,
        pods: Vec<PodId>,
        claims: &mut Claims,
        menu: &mut Menu,
        waits: &mut Waits,
        cx: &mut Control<Task>,
    ) {
        let mut clock = Clock::at(cx.now());
        menu.refresh(&mut clock);
        menu.learn(pods.iter().copied(), &mut cx.api);
        let api = &*cx.api;
        let mut solver = Solver::new(cx.placer.what_if(api), api, claims, &[], menu, clock.now);
        let solution = solver.solve(pods, usize::MAX);
        note_waits(&solution, &mut solver, claims, waits, api);
        let launches = launches_for(&solution, &solver);
        for (_, node) in solution.housed {
            claims.nominate(node);
        }
        // The next batch nominates the new nodes.
        if !launches.is_empty() {
            self.come_round(cx);
        } else if let Some(alarm) = clock.alarm.filter(|_| !solution.homeless.is_empty()) {
            self.come_round_from(alarm, cx);
        }
        for launch in launches {
            self.launch(launch, None, &mut cx.api);
        }
    }

    /// `command` is the number of the one that waits for it.
    pub fn launch(&mut self, launch: Launch, command: Option<u32>, api: &mut Client) {
        let pool = settings(api).node_pools[launch.node_pool].pool;
        let pods = launch.pods;
        let claimed = api.log_scaler(ScalerEvent::Claimed { pool, pods });
        api.because(claimed).ask_provider(ProviderOrder::Launch {
            node_pool: launch.node_pool,
            offerings: launch.offerings.clone(),
        });
        self.launches.push_back((launch, command));
    }

    /// The cloud lacked the first so many offerings of the oldest launch. Gives the command that
    /// waits for it.
    pub fn take_answer(&mut self, lacking: u32, menu: &mut Menu, api: &Client) -> Option<u32> {
        let (launch, command) = self.launches.pop_front()?;
        let offerings = &settings(api).node_pools[launch.node_pool].offerings;
        for index in &launch.offerings[..lacking as usize] {
            menu.note_lacking(Market::of_offering(&offerings[*index as usize]), api.now());
        }
        command
    }
}

pub fn launches_for(solution: &Solution, solver: &Solver) -> Vec<Launch> {
    let plans = solution.plans.iter().enumerate();
    let launches = plans.map(|(number, plan)| Launch {
        node_pool: plan.node_pool,
        offerings: solver.in_order_of_launch(plan, number),
        pods: plan.pods.len() as u32,
    });
    launches.collect()
}

fn note_waits(
    solution: &Solution,
    solver: &mut Solver,
    claims: &Claims,
    waits: &mut Waits,
    api: &Api,
) {
    let name = |pool: usize| &api.scenario.pools[pool].name;
    for (pod, node) in &solution.housed {
        if let Some(claim) = claims.get(*node).filter(|own| !own.is_initialised) {
            let pool = settings(api).node_pools[claim.node_pool].pool;
            waits.note(api.pod(*pod).workload, Hindrance::Awaited, Some(name(pool)));
        }
    }
    let mut seen = FxHashSet::default();
    for &pod in solution
        .homeless
        .iter()
        .filter(|own| seen.insert(api.pod(**own).workload))
    {
        let workload = api.pod(pod).workload;
        waits.note(workload, Hindrance::NoFit, None);
        for (pool, why) in solver.hindrances(pod) {
            waits.note(workload, why, (why != Hindrance::NoFit).then(|| name(pool)));
        }
    }
}
