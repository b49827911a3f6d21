//! One workload's demand, and how much of it has been served.

use evictsim_model::{Load, Span};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default)]
pub struct LoadAccount {
    /// Only its capacity is read.
    load: Load,
    /// Of one pod.
    request: Option<i64>,
    /// Now, in millicores.
    pub demand: i64,
    /// In millicore-seconds.
    pub(super) demanded: f64,
    pub(super) unserved: f64,
    /// The time for which pods served, and were too few.
    pub overloaded: Span,
    pub peak: Option<Peak>,
}

/// The moment at which a workload's pods were each asked for most.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Peak {
    pub demand_millis: i64,
    pub serving: u32,
    pub desired: u32,
    /// Of one pod. `None` is no bound.
    pub capacity_millis: Option<i64>,
    pub request_millis: Option<i64>,
}

impl Peak {
    pub fn for_each_pod(self) -> f64 {
        self.demand_millis as f64 / f64::from(self.serving)
    }

    pub fn share_of_request(self) -> Option<f64> {
        let request = self.request_millis.filter(|request| *request > 0)?;
        Some(self.for_each_pod() / request as f64)
    }

    /// The replicas that would have carried it, with the same share of them serving.
    pub fn replicas_to_carry(self) -> Option<u32> {
        let pods = (self.demand_millis as f64 / self.capacity_millis? as f64).ceil();
        let desired = self.desired.max(self.serving);
        Some((pods * f64::from(desired) / f64::from(self.serving)).ceil() as u32)
    }
}

impl LoadAccount {
    pub(super) fn new(load: &Load, request: Option<i64>, demand: i64) -> LoadAccount {
        LoadAccount {
            load: Load {
                demand: None,
                capacity: load.capacity,
            },
            request,
            demand,
            ..LoadAccount::default()
        }
    }

    pub fn capacity(&self) -> Option<i64> {
        self.load.capacity
    }

    pub(super) fn unserved_by(&self, serving: u32) -> i64 {
        self.demand - self.load.served(self.demand, serving)
    }

    /// With no pod serving it is dark instead.
    pub fn overloads(&self, serving: u32) -> bool {
        serving > 0 && self.unserved_by(serving) > 0
    }

    /// As things stand.
    pub fn now(&self, serving: u32, desired: u32) -> Peak {
        Peak {
            demand_millis: self.demand,
            serving,
            desired,
            capacity_millis: self.load.capacity,
            request_millis: self.request,
        }
    }

    #[inline(never)]
    pub(super) fn book(&mut self, span: Span, serving: u32, desired: u32) {
        self.demanded += span.seconds() * self.demand as f64;
        self.unserved += span.seconds() * self.unserved_by(serving) as f64;
        if self.overloads(serving) {
            self.overloaded = self.overloaded + span;
        }
        let now = self.now(serving, desired);
        if serving > 0 && (self.peak).is_none_or(|peak| now.for_each_pod() > peak.for_each_pod()) {
            self.peak = Some(now);
        }
    }
}
