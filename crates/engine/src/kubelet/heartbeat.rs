//! When a kubelet last gave a sign of life. It is worked out when the signs stop, so healthy nodes cost nothing.

use evictsim_model::{Kubelet, Span, Time};
use rand::RngExt;

use crate::chance::Stream;

/// After this many renewals the jitter has spread over most of an interval, so the steady state serves.
const RENEWALS_WALKED: i64 = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct Heartbeat {
    /// A renewal whose time is known: the first after the kubelet reconnected.
    pub renewed: Option<Time>,
    /// The last write of a changed status.
    pub reported: Option<Time>,
}

impl Heartbeat {
    pub fn last_before(&self, now: Time, settings: &Kubelet, stream: &mut Stream) -> Time {
        let lease = last_tick(self.renewed, settings.lease_interval, now, stream);
        let status = settings
            .status_interval
            .map(|interval| last_tick(self.renewed, interval, now, stream));
        status
            .into_iter()
            .chain(self.reported)
            .fold(lease, Time::max)
    }
}

fn last_tick(known: Option<Time>, interval: Span, now: Time, stream: &mut Stream) -> Time {
    let mut wait = || interval.scaled(1.0 + Kubelet::JITTER * stream.random::<f64>());
    let Some(mut last) = known.filter(|known| now - *known < interval * RENEWALS_WALKED) else {
        return now - wait().scaled(stream.random());
    };
    loop {
        match last + wait() {
            next if next <= now => last = next,
            _ => return last,
        }
    }
}
