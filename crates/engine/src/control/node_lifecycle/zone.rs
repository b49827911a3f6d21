//! A zone's state, its queue of nodes to taint, and the rate limit on that queue.

use evictsim_model::{ControlPlane, Span, Time};

use super::taint_queue::TaintQueue;
use crate::kernel::journal::EventId;
use crate::state::{NodeId, ZoneState};

/// `ComputeZoneState` in `node_lifecycle_controller.go` never takes fewer for a disruption.
const FEWEST_UNREADY: u32 = 3;

#[derive(Clone, Debug)]
pub struct Zone {
    pub state: ZoneState,
    pub total: u32,
    pub unready: u32,
    pub waiting: TaintQueue,
    /// `None` while the zone is stopped.
    rate: Option<f64>,
    /// When the bucket, which holds one token, is full.
    token_at: Time,
}

impl Zone {
    pub fn new(plane: &ControlPlane) -> Zone {
        let rate = Some(plane.eviction_rate);
        Zone {
            state: ZoneState::Initial,
            total: 0,
            unready: 0,
            waiting: TaintQueue::default(),
            rate,
            token_at: Time::LONG_AGO,
        }
    }

    pub fn state_now(&self, plane: &ControlPlane) -> ZoneState {
        if self.unready == self.total && self.total > 0 {
            ZoneState::FullDisruption
        } else if self.unready >= FEWEST_UNREADY
            && self.unready as f32 / self.total as f32 >= plane.unhealthy_zone_threshold
        {
            ZoneState::PartialDisruption
        } else {
            ZoneState::Normal
        }
    }

    pub fn rate_for(&self, state: ZoneState, plane: &ControlPlane) -> f64 {
        match state {
            ZoneState::PartialDisruption if self.total > plane.large_cluster_size => {
                plane.secondary_eviction_rate
            }
            ZoneState::PartialDisruption => 0.0,
            ZoneState::Initial | ZoneState::Normal | ZoneState::FullDisruption => {
                plane.eviction_rate
            }
        }
    }

    pub fn rate(&self) -> f64 {
        self.rate.unwrap_or(0.0)
    }

    /// A stopped limiter reports its rate as 1, so a rate of exactly 1 does not restart it. That is
    /// upstream's quirk.
    pub fn set_rate(&mut self, rate: f64, now: Time) {
        if self.rate.unwrap_or(1.0) == rate {
            return;
        }
        let had_token = self.next_token().is_some_and(|at| at <= now);
        self.rate = (rate > 0.0).then_some(rate);
        if !had_token {
            self.take_token(now);
        }
    }

    pub fn next_token(&self) -> Option<Time> {
        self.rate
            .map(|_| self.token_at)
            .filter(|at| at.since_zero() < Span::AGES.scaled(0.5))
    }

    /// The next node to be tainted, if there is a token for one.
    pub fn due_node(&self, now: Time) -> Option<NodeId> {
        self.next_token().filter(|at| *at <= now)?;
        self.waiting.next()
    }

    /// Spends the token on that node. Also gives the cause of its waiting.
    pub fn take_node(&mut self, now: Time) -> Option<(NodeId, EventId)> {
        let next = self.waiting.take_next()?;
        self.take_token(now);
        Some(next)
    }

    fn take_token(&mut self, now: Time) {
        self.token_at = now + Span::from_seconds(1.0 / self.rate());
    }
}

#[cfg(test)]
mod tests {
    use evictsim_model::Version;

    use super::{ControlPlane, Span, Time, Zone, ZoneState};

    #[test]
    fn eleven_of_twenty_is_a_partial_disruption_and_two_of_three_is_not() {
        let plane = ControlPlane::defaults(Version::DEFAULT);
        let state = |unready, total| {
            Zone {
                unready,
                total,
                ..Zone::new(&plane)
            }
            .state_now(&plane)
        };
        assert_eq!(state(11, 20), ZoneState::PartialDisruption);
        assert_eq!([state(10, 20), state(2, 3)], [ZoneState::Normal; 2]);
        assert_eq!(state(3, 3), ZoneState::FullDisruption);
    }

    #[test]
    fn leaving_a_stop_costs_a_whole_interval_and_a_rate_of_one_never_leaves() {
        let mut zone = Zone::new(&ControlPlane::defaults(Version::DEFAULT));
        zone.set_rate(0.0, Time::ZERO);
        zone.set_rate(1.0, Time::ZERO);
        assert_eq!(zone.next_token(), None);
        zone.set_rate(0.1, Time::ZERO);
        assert_eq!(zone.next_token(), Some(Time::ZERO + Span::secs(10)));
    }
}
