//! Folds the stream of events into the metrics. It keeps no events.

use evictsim_engine::{
    Cluster, Disruption, Event, Id, NodeEvent, NodeId, Observer, Pod, PodEvent, PodId, Record,
    Table, WorkloadEvent, WorkloadId,
};
use evictsim_model::{Span, Taint, Time};

use crate::fleet::Fleet;
use crate::metrics::Metrics;

/// Pods by what they do. A pod may be in several of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub serving: u32,
    /// Ready to the API, and not running.
    pub blackholed: u32,
    pub pending: u32,
    pub terminating: u32,
}

/// One pod's part in the counts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Part([u8; 4]);

impl Part {
    #[inline]
    fn of(pod: &Pod) -> Part {
        let (is_active, is_believed) = (
            !(pod.terminating | pod.terminal),
            !(pod.terminating | pod.terminal) & pod.ready,
        );
        let flags = [
            is_believed & pod.running,
            is_believed & !pod.running,
            is_active & pod.node.is_none(),
            pod.terminating & !pod.gone,
        ];
        Part(flags.map(u8::from))
    }
}

impl Counts {
    #[inline]
    fn exchange(&mut self, Part(before): Part, Part(after): Part) {
        let change = |count: u32, place: usize| {
            count
                .wrapping_add(after[place].into())
                .wrapping_sub(before[place].into())
        };
        *self = Counts {
            serving: change(self.serving, 0),
            blackholed: change(self.blackholed, 1),
            pending: change(self.pending, 2),
            terminating: change(self.terminating, 3),
        };
    }
}

/// One workload's account. Sums of pod time are in pod-microseconds.
#[derive(Clone, Debug, Default)]
pub struct Account {
    pub now: Counts,
    pub desired: u32,
    /// The most that is asked of it, where it is held only to what it had at time zero.
    ceiling: Option<u32>,
    needed: u32,
    is_service: bool,
    since: Time,
    pub short_since: Option<Time>,
    /// The start and end of the longest stretch below desired that is over.
    pub longest: (Time, Time),
    wanted: f64,
    missing: f64,
    blackholed: f64,
    below_needed: Span,
    dark: Span,
    min_serving: u32,
    peak_pending: u32,
    evictions: u64,
    needless: u64,
}

impl Account {
    pub fn is_short(&self) -> bool {
        self.now.serving < self.desired
    }

    pub fn was_touched(&self) -> bool {
        self.longest.1 > self.longest.0
            || self.short_since.is_some()
            || self.is_short()
            || self.evictions > 0
    }

    /// A state that lasts no time neither begins nor ends a stretch.
    #[inline]
    fn advance(&mut self, now: Time, is_measured: bool) {
        if now <= self.since {
            return;
        }
        let (span, serving) = (now - self.since, self.now.serving);
        if self.is_short() {
            self.short_since.get_or_insert(self.since);
        } else {
            self.end_stretch();
        }
        self.since = now;
        if is_measured {
            self.wanted += span.as_micros() as f64 * f64::from(self.desired);
        }
        if is_measured && (self.is_short() || self.now.blackholed > 0) {
            let micros = span.as_micros() as f64;
            self.missing += micros * f64::from(self.desired.saturating_sub(serving));
            self.blackholed += micros * f64::from(self.now.blackholed);
            self.below_needed = self.below_needed
                + if serving < self.needed.min(self.desired) {
                    span
                } else {
                    Span::ZERO
                };
            self.dark = self.dark
                + if serving == 0 && self.desired > 0 {
                    span
                } else {
                    Span::ZERO
                };
        }
    }

    fn end_stretch(&mut self) {
        if let Some(start) = self
            .short_since
            .take()
            .filter(|start| self.since - *start > self.longest.1 - self.longest.0)
        {
            self.longest = (start, self.since);
        }
    }

    fn recovery(&self) -> f64 {
        if self.is_short() {
            f64::INFINITY
        } else {
            (self.longest.1 - self.longest.0).seconds()
        }
    }

    fn uptime(&self, span: Span) -> f64 {
        1.0 - share(self.below_needed.seconds(), span.seconds())
    }

    pub fn metrics(&self, span: Span) -> Metrics {
        Metrics::new([
            self.uptime(span),
            1.0 - share(self.missing, self.wanted),
            self.min_serving.into(),
            self.dark.seconds(),
            self.recovery(),
            self.blackholed / 1e6,
            self.evictions as f64,
            self.needless as f64,
            self.now.pending.into(),
            self.now.terminating.into(),
            self.peak_pending.into(),
        ])
    }
}

fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

#[derive(Clone, Default)]
pub struct Meter {
    pub accounts: Table<WorkloadId, Account>,
    pub total: Counts,
    parts: Table<PodId, Part>,
    fleet: Fleet,
    /// The workloads of the pods that were evicted from each node while they still ran.
    evicted_alive: Table<NodeId, Vec<WorkloadId>>,
    min_serving: u32,
    peak_pending: u32,
    deadline: Option<Time>,
    is_started: bool,
    /// Desired pods of the service workloads whose accounts were dropped.
    steady_pods: f64,
}

impl Meter {
    /// Holds each workload only to the pods that serve in `cluster`, and needs no `start`.
    pub fn against_time_zero(cluster: &Cluster) -> Meter {
        let mut meter = Meter::default();
        meter.start(cluster);
        for account in meter
            .accounts
            .rows_mut()
            .iter_mut()
            .filter(|account| account.is_short())
        {
            (account.desired, account.ceiling) = (account.now.serving, Some(account.now.serving));
        }
        meter
    }

    /// Drops all but the accounts of workloads that felt anything, and tells which those are.
    pub fn keep_touched(&mut self) -> Vec<WorkloadId> {
        let is_kept = |account: &Account| {
            account.was_touched() || account.now.pending + account.now.terminating > 0
        };
        let steady = self
            .accounts
            .rows()
            .iter()
            .filter(|account| account.is_service && !is_kept(account));
        self.steady_pods = steady.map(|account| f64::from(account.desired)).sum();
        let kept: Vec<_> = self
            .accounts
            .iter()
            .filter(|(_, account)| is_kept(account))
            .map(|(id, _)| id)
            .collect();
        self.accounts = kept.iter().map(|id| self.accounts[*id].clone()).collect();
        (self.parts, self.evicted_alive) = Default::default();
        kept
    }

    /// Brings the accounts up to the end.
    pub fn close(&mut self, end: Time) {
        let is_measured = self.deadline.is_none();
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
        let of_hosts = cluster
            .scenario
            .pools
            .iter()
            .enumerate()
            .filter(|(_, pool)| pool.host_labels.is_some());
        self.fleet.shortfall = of_hosts
            .flat_map(|(index, pool)| {
                (0..pool.zones.len()).map(move |zone| cluster.shortfall(index, zone))
            })
            .sum();
    }

    /// The time that is measured, once the meter is closed.
    pub fn span(&self) -> Span {
        self.deadline.unwrap_or_default().since_zero()
    }

    pub fn metrics(&self) -> Metrics {
        let (all, span, fleet) = (self.accounts.rows(), self.span(), &self.fleet);
        let services = || all.iter().filter(|account| account.is_service);
        let worst = |value: &dyn Fn(&Account) -> f64| services().map(value).fold(0.0, f64::max);
        let sum =
            |value: fn(&Account) -> f64| all.iter().map(value).fold(0.0, |sum, value| sum + value);
        let wanted = services().map(|account| account.wanted).sum::<f64>()
            + self.steady_pods * span.as_micros() as f64;
        Metrics::new([
            services()
                .map(|account| account.uptime(span))
                .fold(1.0, f64::min),
            1.0 - share(services().map(|account| account.missing).sum(), wanted),
            self.min_serving.into(),
            worst(&|account| account.dark.seconds()),
            worst(&Account::recovery),
            sum(|account| account.blackholed) / 1e6,
            sum(|account| account.evictions as f64),
            sum(|account| account.needless as f64),
            self.total.pending.into(),
            self.total.terminating.into(),
            self.peak_pending.into(),
            fleet.outages as f64,
            share(fleet.down_time, span.seconds()),
            fleet.peak_down.into(),
            fleet.shortfall.into(),
            fleet.node_time / 3600.0,
            fleet.cost,
        ])
    }

    #[inline]
    fn follow_pod(&mut self, id: PodId, event: &PodEvent, now: Time, cluster: &Cluster) {
        let (pod, is_measured) = (&cluster.pods[id], self.deadline.is_none());
        if let (PodEvent::Deleting(Some(reason)), true) = (event, is_measured) {
            self.count_eviction(pod, *reason, cluster);
        }
        let after = Part::of(pod);
        let before = std::mem::replace(self.parts.entry(id), after);
        if before != after {
            let account = &mut self.accounts[pod.workload];
            account.advance(now, is_measured);
            account.now.exchange(before, after);
            self.total.exchange(before, after);
            if is_measured {
                (account.min_serving, account.peak_pending) = (
                    account.min_serving.min(account.now.serving),
                    account.peak_pending.max(account.now.pending),
                );
                (self.min_serving, self.peak_pending) = (
                    self.min_serving.min(self.total.serving),
                    self.peak_pending.max(self.total.pending),
                );
            }
        }
    }

    fn count_eviction(&mut self, pod: &Pod, reason: Disruption, cluster: &Cluster) {
        self.accounts[pod.workload].evictions += 1;
        let Some(id) = pod
            .node
            .filter(|_| reason == Disruption::TaintManager && pod.running)
        else {
            return;
        };
        let node = &cluster.nodes[id];
        if node.is_down() {
            self.evicted_alive.entry(id).push(pod.workload);
        } else if node.taints.iter().any(Taint::evicts_for_unreadiness) {
            self.accounts[pod.workload].needless += 1;
        }
    }

    fn follow_node(&mut self, node: NodeId, event: &NodeEvent, now: Time, cluster: &Cluster) {
        if matches!(event, NodeEvent::Up) {
            let evicted = std::mem::take(self.evicted_alive.entry(node));
            evicted
                .into_iter()
                .filter(|_| cluster.nodes[node].registered)
                .for_each(|workload| self.accounts[workload].needless += 1);
        }
        if self.deadline.is_none() {
            self.fleet.follow(node, event, now, cluster);
        }
    }
}

impl Observer for Meter {
    fn start(&mut self, cluster: &Cluster) {
        if std::mem::replace(&mut self.is_started, true) {
            return;
        }
        let open = |(id, state): (WorkloadId, &evictsim_engine::WorkloadState)| {
            let workload = &cluster.scenario.workloads[id.index()];
            Account {
                desired: state.desired,
                needed: workload.needed,
                is_service: workload.is_service(),
                ..Account::default()
            }
        };
        self.accounts = cluster.workloads.iter().map(open).collect();
        self.parts.reserve(cluster.pods.len());
        for pod in cluster.pods.rows() {
            let part = Part::of(pod);
            self.parts.push(part);
            self.accounts[pod.workload]
                .now
                .exchange(Part::default(), part);
            self.total.exchange(Part::default(), part);
        }
        self.accounts.rows_mut().iter_mut().for_each(|account| {
            (account.min_serving, account.peak_pending) = (account.now.serving, account.now.pending)
        });
        (self.min_serving, self.peak_pending) = (self.total.serving, self.total.pending);
        self.fleet = Fleet::at_start(cluster);
    }

    #[inline]
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        match &record.event {
            Event::Pod(
                _,
                PodEvent::Timer(_) | PodEvent::Assigned { .. } | PodEvent::AttemptFailed,
            ) => {}
            Event::Pod(pod, event) => self.follow_pod(*pod, event, record.at, cluster),
            Event::Node(node, event) => self.follow_node(*node, event, record.at, cluster),
            Event::Workload(workload, WorkloadEvent::Desired(desired)) => {
                let account = &mut self.accounts[*workload];
                account.advance(record.at, self.deadline.is_none());
                account.desired = account
                    .ceiling
                    .map_or(*desired, |ceiling| ceiling.min(*desired));
            }
            _ => {}
        }
    }

    fn deadline(&mut self, at: Time, _: &Cluster) {
        self.accounts
            .rows_mut()
            .iter_mut()
            .for_each(|account| account.advance(at, true));
        self.fleet.advance(at);
        self.deadline = Some(at);
    }
}
