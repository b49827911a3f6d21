//! The request budgets of the API server's clients, after `k8s.io/client-go/util/flowcontrol`.

use evictsim_model::{ClientRate, ControlPlane, Span, Time};

use crate::kernel::token_bucket::TokenBucket;

/// Kubernetes Events that do not fit in the broadcaster's queue are dropped. This is
/// `maxQueuedEvents` in `k8s.io/client-go/tools/record/event.go`.
const MOST_QUEUED_EVENTS: u32 = 1000;

/// Who has a budget of its own. All but the scheduler are in the controller manager.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requester {
    NodeLifecycle,
    TaintEviction,
    PodGc,
    Deployment,
    ReplicaSet,
    StatefulSet,
    DaemonSet,
    Job,
    /// Keep it last: it gives the number of the others.
    Scheduler,
}

#[derive(Clone, Debug)]
pub struct RateLimiters([RateLimiter; Requester::Scheduler as usize + 1]);

impl RateLimiters {
    pub fn new(plane: &ControlPlane) -> RateLimiters {
        let for_controller = |_| RateLimiter::new(plane.controller_rate);
        let mut limiters = RateLimiters(std::array::from_fn(for_controller));
        *limiters.of(Requester::Scheduler) = RateLimiter::new(plane.scheduler_rate);
        limiters
    }

    #[inline]
    pub fn of(&mut self, requester: Requester) -> &mut RateLimiter {
        &mut self.0[requester as usize]
    }

    /// A new controller manager starts with full buckets.
    pub fn restart_manager(&mut self, plane: &ControlPlane) {
        let controllers = &mut self.0[..Requester::Scheduler as usize];
        controllers.fill(RateLimiter::new(plane.controller_rate));
    }
}

/// A client's bucket, shared with the one background writer that sends its Kubernetes Events.
///
/// Those writes change nothing that we model, so they are never scheduled. They are caught up with
/// when the next real request asks, which gives the same waits.
#[derive(Clone, Debug)]
pub struct RateLimiter {
    bucket: TokenBucket,
    unsent_events: u32,
    writer_free_at: Time,
}

impl RateLimiter {
    fn new(rate: ClientRate) -> RateLimiter {
        RateLimiter {
            bucket: TokenBucket::new(Span::from_seconds(1.0 / rate.qps), rate.burst),
            unsent_events: 0,
            writer_free_at: Time::LONG_AGO,
        }
    }

    /// When a request made now reaches the API server.
    #[inline(always)]
    pub fn request(&mut self, now: Time) -> Time {
        self.send_events(now);
        self.bucket.reserve(now)
    }

    #[inline]
    pub fn record_event(&mut self, now: Time) {
        self.send_events(now);
        self.writer_free_at = self.writer_free_at.max(now);
        self.unsent_events = (self.unsent_events + 1).min(MOST_QUEUED_EVENTS);
    }

    #[inline(always)]
    fn send_events(&mut self, now: Time) {
        while self.unsent_events > 0 && self.writer_free_at <= now {
            self.writer_free_at = self.bucket.reserve(self.writer_free_at);
            self.unsent_events -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{ClientRate, RateLimiter, Time};

    const RATE: ClientRate = ClientRate {
        qps: 20.0,
        burst: 30,
    };

    #[test]
    fn the_burst_goes_at_once_and_the_rest_at_the_rate() {
        let mut limiter = RateLimiter::new(RATE);
        let waits: Vec<_> = (0..50).map(|_| limiter.request(Time::ZERO)).collect();
        let seconds = [29, 30, 49].map(|request| waits[request].seconds());
        assert_eq!(seconds, [0.0, 0.05, 1.0]);
    }

    #[test]
    fn events_take_every_other_token_from_a_single_worker() {
        let mut limiter = RateLimiter::new(RATE);
        let mut now = Time::ZERO;
        for _ in 0..50 {
            now = limiter.request(now);
            limiter.record_event(now);
        }
        assert_eq!(now.seconds(), (99.0 - 30.0) / 20.0);
    }
}
