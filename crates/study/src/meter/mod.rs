//! Folds the stream of events into the metrics. It keeps no events.
//!
//! The meter remembers the state in which it last saw each pod. When an event finds a pod in
//! another, the time since its workload last changed is booked at the old counts, and the counts
//! move. So the sums are exact, and time in which nothing happens costs nothing.

mod account;
mod counts;
mod fleet;
mod fork;
mod formulas;
mod gang;
mod load;

use evictsim_engine::{
    Cluster, Disruption, DrainEnd, Event, Id, MachineEvent, NodeEvent, NodeId, Observer, Outlook,
    Pod, PodEvent, PodId, Record, Table, WorkloadEvent, WorkloadId,
};
use evictsim_model::{Span, Taint, Time};

pub use self::account::{Account, Stretch};
pub use self::counts::Counts;
use self::counts::PodState;
use self::fleet::Fleet;
pub use self::fleet::{SECONDS_IN_AN_HOUR, is_priced_host};
pub use self::fork::MeterFork;
use self::fork::Steady;
pub use self::gang::GangTime;
use self::load::LoadAccount;
pub use self::load::Peak;

#[derive(Clone, Default)]
pub struct Meter {
    pub accounts: Table<WorkloadId, Account>,
    pub total: Counts,
    states: Table<PodId, PodState>,
    fleet: Fleet,
    /// The workloads of the pods that were evicted from each node while they still ran.
    evicted_alive: Table<NodeId, Vec<WorkloadId>>,
    deadline: Option<Time>,
    is_started: bool,
    steady: Steady,
}

impl Meter {
    /// Holds each workload only to the pods that serve in `cluster`, and needs no `start`.
    pub fn against_time_zero(cluster: &Cluster) -> Meter {
        let mut meter = Meter::default();
        meter.start(cluster);
        for account in meter.accounts.rows_mut() {
            if account.is_short() {
                account.desired = account.pods.serving();
                account.ceiling = Some(account.desired);
            }
        }
        meter
    }

    /// Brings the accounts up to the end.
    pub fn close(&mut self, end: Time) {
        let is_measured = self.is_measuring();
        for account in self.accounts.rows_mut() {
            account.advance(end, is_measured);
            if !account.is_short() {
                account.end_stretch();
            }
        }
        if is_measured {
            self.fleet.advance(end);
            self.deadline = Some(end);
        }
    }

    pub fn count_shortfall(&mut self, cluster: &Cluster) {
        self.fleet.count_shortfall(cluster);
    }

    /// The time that is measured, once the meter is closed.
    fn span(&self) -> Span {
        self.deadline.unwrap_or_default().since_zero()
    }

    fn is_measuring(&self) -> bool {
        self.deadline.is_none()
    }

    /// Tells whether the pod may now be in another state.
    #[inline(always)]
    fn follow_pod(&mut self, id: PodId, event: &PodEvent, cluster: &Cluster) -> bool {
        match event {
            PodEvent::Deleting(Some(reason)) if self.is_measuring() => {
                self.count_eviction(id, *reason, cluster);
                true
            }
            // Containers start and stop with several of these, so the pod is read after each.
            PodEvent::Created { .. }
            | PodEvent::Bound
            | PodEvent::Ready(_)
            | PodEvent::Deleting(_)
            | PodEvent::Terminal
            | PodEvent::Removed => true,
            PodEvent::Assigned { .. }
            | PodEvent::AttemptFailed
            | PodEvent::Unschedulable(_)
            | PodEvent::Preempts { .. }
            | PodEvent::NotAdmitted
            | PodEvent::TolerationsChanged
            | PodEvent::Timer(_)
            | PodEvent::EvictionRefused { .. }
            | PodEvent::AwaitsVolume { .. }
            | PodEvent::VolumeAttached { .. } => false,
        }
    }

    #[inline(always)]
    fn recount(&mut self, id: PodId, now: Time, cluster: &Cluster) {
        let pod = cluster.pod(id);
        let after = PodState::of(pod, cluster.is_running(id));
        let before = std::mem::replace(self.states.entry(id), after);
        if before == after {
            return;
        }
        let is_measured = self.is_measuring();
        let account = &mut self.accounts[pod.workload];
        if before.is_booked() || after.is_booked() {
            account.advance(now, is_measured);
        }
        account.pods.exchange(before, after);
        self.total.exchange(before, after);
        if before == PodState::Serving {
            account.note_lost_server(pod, is_measured);
        }
        if (before == PodState::Serving || after == PodState::Pending) && is_measured {
            account.pods.update_extremes();
            self.total.update_extremes();
        }
    }

    #[inline(always)]
    fn count_eviction(&mut self, id: PodId, reason: Disruption, cluster: &Cluster) {
        let pod = cluster.pod(id);
        self.accounts[pod.workload].evictions += 1;
        if reason == Disruption::TaintManager && cluster.is_running(id) {
            self.note_evicted_alive(pod, cluster);
        }
    }

    #[inline(never)]
    fn note_evicted_alive(&mut self, pod: &Pod, cluster: &Cluster) {
        let Some(node) = pod.node else { return };
        if cluster.is_down(node) {
            self.evicted_alive.entry(node).push(pod.workload);
        } else if cluster
            .node(node)
            .taints
            .iter()
            .any(Taint::evicts_for_unreadiness)
        {
            self.accounts[pod.workload].needless_evictions += 1;
        }
    }

    #[inline(never)]
    fn follow_rare(&mut self, record: &Record, cluster: &Cluster) {
        match &record.event {
            Event::Machine(node, event) => self.follow_machine(*node, *event, record.at, cluster),
            Event::Node(_, NodeEvent::DrainEnded(DrainEnd::Done)) => self.fleet.note_drained(),
            Event::Node(node, event) if self.is_measuring() => {
                self.fleet.follow_node(*node, event, record.at, cluster);
            }
            Event::Workload(workload, event) => {
                self.follow_workload(*workload, event, record.at, cluster);
            }
            Event::Load { workload, cpu } => self.follow_demand(*workload, *cpu, record.at),
            Event::Upgrade(number, event) => self.fleet.follow_upgrade(*number, *event, record.at),
            Event::Pod(..)
            | Event::Containers { .. }
            | Event::Node(..)
            | Event::Scaler(_)
            | Event::Outage { .. }
            | Event::Order(_)
            | Event::PlacesChanged
            | Event::Step { .. }
            | Event::Zone(..)
            | Event::Pool(..)
            | Event::ControlPlane(_) => {}
        }
    }

    fn follow_machine(&mut self, node: NodeId, event: MachineEvent, now: Time, cluster: &Cluster) {
        if matches!(event, MachineEvent::Up) {
            let evicted = std::mem::take(self.evicted_alive.entry(node));
            if cluster.node(node).registered {
                for workload in evicted {
                    self.accounts[workload].needless_evictions += 1;
                }
            }
        }
        if self.is_measuring() {
            self.fleet.follow_machine(event, now);
        }
    }

    fn follow_workload(
        &mut self,
        id: WorkloadId,
        event: &WorkloadEvent,
        now: Time,
        cluster: &Cluster,
    ) {
        let is_measured = self.is_measuring();
        let account = &mut self.accounts[id];
        match *event {
            WorkloadEvent::Desired(desired) => {
                account.advance(now, is_measured);
                account.desired = desired.min(account.ceiling.unwrap_or(u32::MAX));
            }
            WorkloadEvent::JobFailed { .. } => account.has_failed = true,
            WorkloadEvent::Revised if cluster.workload(id).rollout.is_some() => {
                account.rolling_since.get_or_insert(now);
            }
            WorkloadEvent::RolledOut => {
                let took = account.rolling_since.take().map(|since| now - since);
                account.longest_rollout = account.longest_rollout.max(took);
            }
            _ => {}
        }
    }

    fn follow_demand(&mut self, workload: WorkloadId, cpu: i64, now: Time) {
        let is_measured = self.is_measuring();
        let account = &mut self.accounts[workload];
        account.advance(now, is_measured);
        if let Some(load) = &mut account.load {
            load.demand = cpu;
        }
    }

    fn loads(&self) -> impl Iterator<Item = &LoadAccount> + Clone {
        (self.accounts.rows().iter()).filter_map(|account| account.load.as_deref())
    }
}

impl Observer for Meter {
    fn overhear(&mut self, record: &Record) {
        if let Event::Node(node, event) = &record.event {
            self.fleet.follow_reclaim(*node, event, record.at);
        }
    }

    fn start(&mut self, cluster: &Cluster) {
        if std::mem::replace(&mut self.is_started, true) {
            return;
        }
        self.accounts = cluster
            .workloads()
            .ids()
            .map(|id| Account::new(id, cluster))
            .collect();
        let accounts = self.accounts.rows_mut();
        let states = cluster.pods().iter().map(|(id, pod)| {
            let state = PodState::of(pod, cluster.is_running(id));
            accounts[pod.workload.index()].pods.add(state);
            state
        });
        self.states = states.collect();
        for account in self.accounts.rows_mut() {
            self.total.add_all(&account.pods);
            account.pods.begin_extremes();
            account.was_short_at_zero = account.is_short();
        }
        self.total.begin_extremes();
        self.fleet.start(cluster);
    }

    #[inline(always)]
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        // The arms share one call of `recount`, which is large and is inlined.
        let pod = match &record.event {
            Event::Pod(pod, event) if self.follow_pod(*pod, event, cluster) => *pod,
            Event::Pod(..) => return,
            Event::Containers { pod, .. } => *pod,
            _ => return self.follow_rare(record, cluster),
        };
        self.recount(pod, record.at, cluster);
    }

    fn deadline(&mut self, at: Time, _: &Cluster) {
        for account in self.accounts.rows_mut() {
            account.advance(at, true);
        }
        self.fleet.advance(at);
        self.deadline = Some(at);
    }

    fn wants_details(&self) -> bool {
        false
    }

    fn read_ahead(&self, outlook: &Outlook) {
        self.states.fetch_each(&outlook.pods);
        self.accounts.fetch_each(&outlook.workloads);
    }
}
