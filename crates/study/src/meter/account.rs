//! One workload's account: its pods now, and sums over the time until now.

use evictsim_engine::{Cluster, Pod, WorkloadId};
use evictsim_model::{Span, Time};

use super::counts::Counts;
use super::gang::GangAccount;
use super::load::{LoadAccount, Peak};

/// A time for which a workload had fewer serving pods than desired.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stretch {
    pub start: Time,
    pub end: Time,
}

impl Stretch {
    pub fn length(self) -> Span {
        self.end - self.start
    }

    pub fn is_empty(self) -> bool {
        self.end <= self.start
    }

    pub fn contains(self, at: Time) -> bool {
        (self.start..=self.end).contains(&at)
    }
}

/// In pod-microseconds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PodTime {
    pub desired: f64,
    /// Desired, and not serving.
    pub unserved: f64,
    /// Desired, and not running.
    pub stopped: f64,
    pub blackholed: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Account {
    pub pods: Counts,
    pub desired: u32,
    /// The most that is asked of it, where it is held only to what it had at time zero.
    pub ceiling: Option<u32>,
    pub needed: u32,
    pub was_short_at_zero: bool,
    /// A pod stopped serving, and left it short.
    pub has_lost_a_pod: bool,
    /// A rollout took a serving pod, and left it short.
    pub has_given_up_a_pod: bool,
    /// While a rollout is under way.
    pub rolling_since: Option<Time>,
    /// Of the rollouts that have finished.
    pub longest_rollout: Option<Span>,
    pub load: Option<Box<LoadAccount>>,
    pub gang: Option<Box<GangAccount>>,
    /// It is a Job, and has failed for good.
    pub has_failed: bool,
    pub(super) is_service: bool,
    /// The sums are up to this moment.
    since: Time,
    pub short_since: Option<Time>,
    /// Of those that are over.
    pub longest: Stretch,
    pub(super) pod_time: PodTime,
    /// The time for which fewer pods served than it needs.
    pub dark: Span,
    /// The same past the scenario's duration, which no metric counts.
    pub dark_later: Span,
    pub(super) without_pods: Span,
    pub(super) evictions: u64,
    pub(super) needless_evictions: u64,
}

impl Account {
    pub(super) fn new(id: WorkloadId, cluster: &Cluster) -> Account {
        let (state, workload) = (cluster.workload(id), cluster.workload_spec(id));
        let load = workload.load.as_ref().map(|load| {
            let request = cluster.template(state.template).spec.cpu.request;
            Box::new(LoadAccount::new(
                load,
                request,
                cluster.demand(id).unwrap_or(0),
            ))
        });
        Account {
            desired: state.desired,
            rolling_since: state.rollout.is_some().then_some(Time::ZERO),
            load,
            gang: workload.gang.map(|gang| Box::new(GangAccount::new(gang))),
            has_failed: state.job.is_some_and(|job| job.has_failed),
            needed: workload.needed,
            is_service: workload.is_service(),
            ..Account::default()
        }
    }

    /// An account of many workloads together, which is only read.
    pub(super) fn pooled(pods: Counts, pod_time: PodTime) -> Account {
        Account {
            pods,
            pod_time,
            ..Account::default()
        }
    }

    pub fn is_short(&self) -> bool {
        self.pods.serving() < self.desired
    }

    pub fn is_dark(&self) -> bool {
        self.is_short() && self.pods.serving() < self.needed
    }

    pub fn is_overloaded(&self) -> bool {
        (self.load.as_ref()).is_some_and(|load| load.overloads(self.pods.serving()))
    }

    pub fn time_overloaded(&self) -> Span {
        self.load
            .as_ref()
            .map_or(Span::ZERO, |load| load.overloaded)
    }

    pub fn peak(&self) -> Option<Peak> {
        self.load.as_ref()?.peak
    }

    pub fn was_touched(&self) -> bool {
        !self.longest.is_empty()
            || self.short_since.is_some()
            || self.is_short()
            || self.evictions > 0
    }

    /// For a pod that has stopped serving, and is no longer counted as doing so.
    #[inline(always)]
    pub(super) fn note_lost_server(&mut self, pod: &Pod, is_measured: bool) {
        if let Some(gang) = &mut self.gang
            && is_measured
        {
            gang.stop();
        }
        if !self.is_short() {
            return;
        }
        if self.rolling_since.is_some() && pod.terminating && pod.disruption.is_none() {
            self.has_given_up_a_pod = true;
        } else {
            self.has_lost_a_pod = true;
        }
    }

    /// Books the time until `now`, in which nothing changed. A state that lasts no time neither
    /// begins nor ends a stretch. Past the scenario's duration, only stretches and darkness
    /// are followed.
    #[inline(always)]
    pub(super) fn advance(&mut self, now: Time, is_measured: bool) {
        if now <= self.since {
            return;
        }
        if self.is_short() {
            self.short_since.get_or_insert(self.since);
        } else {
            self.end_stretch();
        }
        if is_measured {
            self.book(now - self.since);
        } else if self.is_dark() {
            self.dark_later = self.dark_later + (now - self.since);
        }
        self.since = now;
    }

    #[inline(always)]
    fn book(&mut self, span: Span) {
        let micros = span.as_micros() as f64;
        self.pod_time.desired += micros * f64::from(self.desired);
        self.pod_time.blackholed += micros * f64::from(self.pods.blackholed());
        if let Some(load) = &mut self.load {
            load.book(span, self.pods.serving(), self.desired);
        }
        let is_whole = !self.is_short() && self.desired > 0;
        if let Some(gang) = &mut self.gang {
            gang.book(span, is_whole);
        }
        // A pod that serves also runs, so a workload that is whole lacks nothing else either.
        if !self.is_short() {
            return;
        }
        let serving = self.pods.serving();
        let stopped = self.desired.saturating_sub(self.pods.running());
        self.pod_time.unserved += micros * f64::from(self.desired - serving);
        self.pod_time.stopped += micros * f64::from(stopped);
        if serving < self.needed {
            self.dark = self.dark + span;
        }
        if serving == 0 {
            self.without_pods = self.without_pods + span;
        }
    }

    pub(super) fn end_stretch(&mut self) {
        if let Some(start) = self.short_since.take()
            && self.since - start > self.longest.length()
        {
            self.longest = Stretch {
                start,
                end: self.since,
            };
        }
    }
}
