//! Each metric's formula, and how the workloads' values fold into the cluster's.

use evictsim_model::{Better, Fold, Metric};

use super::Meter;
use super::account::{Account, PodTime};
use super::fleet::SECONDS_IN_AN_HOUR;
use crate::{Metrics, Reading};

const MICROS_IN_A_SECOND: f64 = 1e6;

impl Meter {
    /// The cluster's, once the meter is closed.
    pub fn metrics(&self) -> Metrics {
        let pooled = self.pooled();
        let values = Metric::ALL.iter().map(|&metric| {
            let value = match metric.fold() {
                _ if metric.needs_load() && !self.has_loads() => f64::NAN,
                Fold::Worst => self.worst(metric),
                Fold::OfDemand => self.served_share(),
                Fold::WorstLoaded => self.longest_overload(),
                Fold::WorstGang => self.lowest_goodput(),
                Fold::Sum => self.sum(metric),
                Fold::Pooled | Fold::AtOnce | Fold::ClusterOnly => self.value(metric, &pooled),
            };
            (metric, value)
        });
        Metrics::measured(values)
    }

    /// One workload's, once the meter is closed.
    pub fn metrics_of(&self, account: &Account) -> Metrics {
        Metrics::measured(
            Metric::of_workloads().map(|metric| (metric, self.value(metric, account))),
        )
    }

    /// One metric of one workload, once the meter is closed.
    pub fn reading_of(&self, account: &Account, metric: Metric) -> Reading {
        Reading::measured(metric, self.value(metric, account))
    }

    /// Infinity is never, and NaN is absent.
    fn value(&self, metric: Metric, account: &Account) -> f64 {
        let seconds = self.span().seconds();
        let (time, load) = (&account.pod_time, account.load.as_deref());
        match metric {
            Metric::Uptime => 1.0 - share(account.dark.seconds(), seconds),
            Metric::Availability => 1.0 - share(time.unserved, time.desired),
            Metric::MinServing => account.pods.min_serving.into(),
            Metric::DowntimeSeconds => account.without_pods.seconds(),
            Metric::RecoverySeconds if account.is_short() => f64::INFINITY,
            Metric::RecoverySeconds => account.longest.length().seconds(),
            Metric::BlackholeSeconds => time.blackholed / MICROS_IN_A_SECOND,
            Metric::Evictions => account.evictions as f64,
            Metric::NeedlessEvictions => account.needless_evictions as f64,
            Metric::PendingAtEnd => account.pods.pending().into(),
            Metric::TerminatingAtEnd => account.pods.terminating().into(),
            Metric::PeakPending => account.pods.peak_pending.into(),
            Metric::NodeOutages => self.fleet.outages as f64,
            Metric::NodesDownMean => share(self.fleet.down_time, seconds),
            Metric::NodesDownPeak => self.fleet.peak_down.into(),
            Metric::HostShortfall => self.fleet.shortfall.into(),
            Metric::NodeHours => self.fleet.node_time / SECONDS_IN_AN_HOUR,
            Metric::Cost => self.fleet.cost,
            Metric::RunningShare => 1.0 - share(time.stopped, time.desired),
            Metric::DarkSeconds => account.dark.seconds(),
            Metric::FailedJobs => u8::from(account.has_failed).into(),
            Metric::FailedDrains => self.fleet.undrained.into(),
            Metric::ServedShare => {
                load.map_or(f64::NAN, |own| 1.0 - share(own.unserved, own.demanded))
            }
            Metric::OverloadSeconds => load.map_or(f64::NAN, |own| own.overloaded.seconds()),
            Metric::OpenRollouts => u8::from(account.rolling_since.is_some()).into(),
            Metric::OpenUpgrades => self.fleet.open_upgrades.len() as f64,
            Metric::UpgradeSeconds => self.fleet.upgrade_seconds(),
            Metric::Recovered => u8::from(!account.is_short()).into(),
            Metric::Goodput => {
                (account.gang.as_ref()).map_or(f64::NAN, |own| share(own.kept().seconds(), seconds))
            }
        }
    }

    fn has_loads(&self) -> bool {
        self.steady.loads > 0 || self.loads().next().is_some()
    }

    fn served_share(&self) -> f64 {
        let (demand, unserved) = (self.steady.demand as f64, self.steady.unserved as f64);
        let seconds = self.span().seconds();
        let demanded = self
            .loads()
            .fold(demand * seconds, |sum, own| sum + own.demanded);
        let unserved = self
            .loads()
            .fold(unserved * seconds, |sum, own| sum + own.unserved);
        1.0 - share(unserved, demanded)
    }

    fn longest_overload(&self) -> f64 {
        let times = self.loads().map(|own| own.overloaded.seconds());
        times.fold(0.0, f64::max)
    }

    /// A workload that is no gang has NaN, which `min` passes over.
    fn lowest_goodput(&self) -> f64 {
        let accounts = self.accounts.rows().iter();
        accounts
            .map(|own| self.value(Metric::Goodput, own))
            .fold(f64::NAN, f64::min)
    }

    fn services(&self) -> impl Iterator<Item = &Account> {
        let accounts = self.accounts.rows().iter();
        accounts.filter(|account| account.is_service)
    }

    fn worst(&self, metric: Metric) -> f64 {
        let unharmed = self.value(metric, &Account::default());
        let values = self.services().map(|account| self.value(metric, account));
        match metric.better() {
            Better::Higher => values.fold(unharmed, f64::min),
            Better::Lower => values.fold(unharmed, f64::max),
        }
    }

    fn sum(&self, metric: Metric) -> f64 {
        let accounts = self.accounts.rows().iter();
        // `Iterator::sum` would give -0 for no workloads.
        accounts.fold(0.0, |sum, account| sum + self.value(metric, account))
    }

    /// The counts of all pods, and the pod time of all service workloads.
    fn pooled(&self) -> Account {
        let mut time = PodTime::default();
        for account in self.services() {
            time.desired += account.pod_time.desired;
            time.unserved += account.pod_time.unserved;
            time.stopped += account.pod_time.stopped;
            time.blackholed += account.pod_time.blackholed;
        }
        time.desired += self.steady.pods as f64 * self.span().as_micros() as f64;
        Account::pooled(self.total, time)
    }
}

fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}
