//! The request budget of one client of the API server, after `k8s.io/client-go/util/flowcontrol`.

use evictsim_model::{ClientRate, Span, Time};

/// The event broadcaster drops what does not fit in its queue.
const EVENT_QUEUE: u32 = 1000;

/// A token bucket that serves requests in the order in which they ask.
#[derive(Clone, Debug)]
pub struct Bucket {
    interval: Span,
    burst: Span,
    /// When the bucket is full again, if nobody else asks.
    full_at: Time,
}

impl Bucket {
    pub fn new(interval: Span, burst: u32) -> Bucket {
        Bucket {
            interval,
            burst: interval * i64::from(burst),
            full_at: Time::ZERO,
        }
    }

    /// Takes a token, and tells when it may be used.
    #[inline]
    pub fn reserve(&mut self, now: Time) -> Time {
        self.full_at = self.full_at.max(now) + self.interval;
        now.max(self.full_at - self.burst)
    }

    /// Takes a token only if there is one now.
    pub fn try_take(&mut self, now: Time) -> bool {
        let available = self.full_at + self.interval - self.burst <= now;
        if available {
            self.reserve(now);
        }
        available
    }
}

/// A controller's bucket, shared with the one background writer that sends its Kubernetes Events.
///
/// Those writes change nothing that we model, so they are never scheduled. They are caught up with
/// when the next real request asks, which gives the same waits.
#[derive(Clone, Debug)]
pub struct Budget {
    bucket: Bucket,
    unsent_events: u32,
    writer_free_at: Time,
}

impl Budget {
    pub fn new(rate: ClientRate) -> Budget {
        let bucket = Bucket::new(Span::from_seconds(1.0 / rate.qps), rate.burst);
        Budget {
            bucket,
            unsent_events: 0,
            writer_free_at: Time::ZERO,
        }
    }

    /// When a request made now reaches the API server.
    #[inline]
    pub fn request(&mut self, now: Time) -> Time {
        self.send_events(now);
        self.bucket.reserve(now)
    }

    #[inline]
    pub fn record_event(&mut self, now: Time) {
        self.send_events(now);
        self.writer_free_at = self.writer_free_at.max(now);
        self.unsent_events = (self.unsent_events + 1).min(EVENT_QUEUE);
    }

    #[inline]
    fn send_events(&mut self, now: Time) {
        while self.unsent_events > 0 && self.writer_free_at <= now {
            self.writer_free_at = self.bucket.reserve(self.writer_free_at);
            self.unsent_events -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: ClientRate = ClientRate {
        qps: 20.0,
        burst: 30,
    };

    #[test]
    fn the_burst_goes_at_once_and_the_rest_at_the_rate() {
        let mut budget = Budget::new(RATE);
        let waits: Vec<_> = (0..50)
            .map(|_| budget.request(Time::ZERO).seconds())
            .collect();
        assert_eq!((waits[29], waits[30], waits[49]), (0.0, 0.05, 1.0));
    }

    #[test]
    fn events_take_every_other_token_from_a_single_worker() {
        let mut budget = Budget::new(RATE);
        let done = (0..50).fold(Time::ZERO, |now, _| {
            let sent = budget.request(now);
            budget.record_event(sent);
            sent
        });
        assert_eq!(done.seconds(), (99.0 - 30.0) / 20.0);
    }
}
