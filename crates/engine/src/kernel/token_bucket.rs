//! A token bucket that serves requests in the order in which they ask.

use evictsim_model::{Span, Time};

/// It counts no tokens. One moment, that at which it is full again, says how many it has.
#[derive(Clone, Debug)]
pub struct TokenBucket {
    interval: Span,
    time_to_fill: Span,
    full_at: Time,
}

impl TokenBucket {
    /// It starts full, with `burst` tokens, and gains one each `interval`.
    pub fn new(interval: Span, burst: u32) -> TokenBucket {
        TokenBucket {
            interval,
            time_to_fill: interval * i64::from(burst),
            full_at: Time::LONG_AGO,
        }
    }

    /// Takes a token, and tells when it may be used.
    #[inline(always)]
    pub fn reserve(&mut self, now: Time) -> Time {
        self.full_at = self.full_at.max(now) + self.interval;
        now.max(self.full_at - self.time_to_fill)
    }

    /// Takes a token only if there is one now.
    #[inline(always)]
    pub fn try_take(&mut self, now: Time) -> bool {
        let is_available = self.full_at + self.interval - self.time_to_fill <= now;
        if is_available {
            self.reserve(now);
        }
        is_available
    }
}
