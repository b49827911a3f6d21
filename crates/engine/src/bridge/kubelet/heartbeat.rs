//! When a kubelet last gave a sign of life. It is worked out when the signs stop, so healthy nodes
//! cost nothing.

use evictsim_model::{Kubelet, Scenario, Span, Time};
use rand::RngExt;

use crate::kernel::chance::Stream;

/// After this many renewals the jitter has spread them over most of an interval, so it no longer
/// matters when the first one was.
const MOST_RENEWALS_WALKED: i64 = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct Heartbeat {
    /// A renewal whose time is known: the first after the kubelet connected.
    pub renewed: Option<Time>,
    /// The last write of a changed status.
    pub reported: Option<Time>,
}

impl Heartbeat {
    pub fn last_before(&self, now: Time, settings: &Kubelet, stream: &mut Stream) -> Time {
        let lease = self.last_tick(settings.lease_interval, now, stream);
        let status_interval = settings.status_interval;
        let status = status_interval.map(|interval| self.last_tick(interval, now, stream));
        let others = status.into_iter().chain(self.reported);
        others.fold(lease, Time::max)
    }

    fn last_tick(&self, interval: Span, now: Time, stream: &mut Stream) -> Time {
        let recent = |first: &Time| now - *first < interval * MOST_RENEWALS_WALKED;
        let Some(mut last) = self.renewed.filter(recent) else {
            return now - jittered(interval, stream).scaled(stream.random());
        };
        loop {
            let next = last + jittered(interval, stream);
            if next > now {
                return last;
            }
            last = next;
        }
    }
}

fn jittered(interval: Span, stream: &mut Stream) -> Span {
    interval.scaled(1.0 + Kubelet::JITTER * stream.random::<f64>())
}

/// When the API shows that a heartbeat was the last: once the next is overdue, and in any case in
/// time for the grace period. Until then a dead node looks like a live one.
pub fn missed_at(last: Time, scenario: &Scenario) -> Time {
    let longest_wait = scenario
        .kubelet
        .lease_interval
        .scaled(1.0 + Kubelet::JITTER);
    last + longest_wait.min(scenario.control_plane.grace_period)
}
