//! The times of the monitor passes, those that are never simulated included.

use std::collections::VecDeque;

use evictsim_model::{Span, Time};

/// Each pass starts one period after the last one ended, so passes lie on a grid that shifts when
/// one takes time.
#[derive(Clone, Debug)]
pub struct Passes {
    period: Span,
    /// The first pass of the present grid.
    origin: Time,
    /// Earlier grids, each as its first and last pass.
    earlier: VecDeque<(Time, Time)>,
    running_since: Option<Time>,
    last_started: Option<Time>,
}

impl Passes {
    pub fn new(origin: Time, period: Span) -> Passes {
        Passes {
            period,
            origin,
            earlier: VecDeque::new(),
            running_since: None,
            last_started: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// The first pass that has not run yet and is not before `at`.
    pub fn next_from(&self, at: Time) -> Time {
        let unspent = self
            .last_started
            .map_or(at, |last| at.max(last + Span::INSTANT));
        unspent.max(self.origin).next_tick(self.origin, self.period)
    }

    /// The pass, before `now`, that first saw something which happened at `at`.
    pub fn first_to_see(&self, at: Time, now: Time) -> Option<Time> {
        let present = (
            self.origin,
            self.running_since.unwrap_or(now - Span::INSTANT),
        );
        let mut grids = self.earlier.iter().copied().chain([present]);
        grids.find_map(|(first, last)| {
            Some(at.max(first).next_tick(first, self.period)).filter(|pass| *pass <= last)
        })
    }

    pub fn begin(&mut self, now: Time) {
        self.running_since = Some(now);
        self.last_started = Some(now);
    }

    /// Grids that ended more than `memory` ago are forgotten.
    pub fn end(&mut self, now: Time, memory: Span) {
        if let Some(started) = self.running_since.take().filter(|started| *started < now) {
            self.earlier.retain(|(_, last)| *last + memory >= now);
            self.earlier.push_back((self.origin, started));
            self.origin = now + self.period;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Passes, Span, Time};

    #[test]
    fn a_slow_pass_shifts_the_grid_and_the_old_one_is_remembered() {
        let at = |seconds| Time::ZERO + Span::secs(seconds);
        let mut passes = Passes::new(at(0), Span::secs(5));
        passes.begin(at(20));
        passes.end(at(23), Span::secs(30));
        assert_eq!(passes.next_from(at(24)), at(28));
        let seen = [14, 21, 29].map(|moment| passes.first_to_see(at(moment), at(30)));
        assert_eq!(seen, [Some(at(15)), Some(at(28)), None]);
    }
}
