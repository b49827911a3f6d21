//! The pods that the scheduler is to try: upstream's `activeQ` and `backoffQ`.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use evictsim_model::{Span, Time};

use super::cohort::{Cohort, Precedence};

/// `podInitialBackoffSeconds` and `podMaxBackoffSeconds`, by default. Each failure doubles the
/// wait.
const FIRST_BACKOFF: Span = Span::secs(1);
const LONGEST_BACKOFF: Span = Span::secs(10);
/// After this many failures the backoff is at its longest.
pub const MOST_ATTEMPTS: u8 = 5;
/// How often `flushBackoffQCompleted` runs, in `pkg/scheduler/backend/queue`.
const BACKOFF_FLUSH: Span = Span::secs(1);

/// A cohort in a heap, from which the greatest key comes first.
#[derive(Clone)]
struct Keyed<K> {
    key: K,
    cohort: Cohort,
}

impl<K: Ord> Ord for Keyed<K> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl<K: Ord> PartialOrd for Keyed<K> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K: Ord> PartialEq for Keyed<K> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<K: Ord> Eq for Keyed<K> {}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Backoff {
    ends: Reverse<Time>,
    precedence: Precedence,
}

#[derive(Clone)]
pub struct ReadyQueue {
    /// An active cohort, if there is just one, as there mostly is.
    only: Option<Cohort>,
    active: BinaryHeap<Keyed<Precedence>>,
    backing_off: BinaryHeap<Keyed<Backoff>>,
    /// A tick of the flush.
    origin: Time,
}

impl ReadyQueue {
    pub fn new(origin: Time) -> ReadyQueue {
        ReadyQueue {
            only: None,
            active: BinaryHeap::new(),
            backing_off: BinaryHeap::new(),
            origin,
        }
    }

    /// Takes a cohort that is new, woken, or has just lost its first pod.
    #[inline(always)]
    pub fn push(&mut self, cohort: Cohort, now: Time) {
        let backoff_ends = cohort.since + backoff_after(cohort.attempts);
        if backoff_ends <= now {
            self.activate(cohort);
        } else {
            self.back_off(cohort, backoff_ends);
        }
    }

    #[inline(never)]
    fn back_off(&mut self, cohort: Cohort, backoff_ends: Time) {
        let key = Backoff {
            ends: Reverse(backoff_ends.next_tick(self.origin, BACKOFF_FLUSH)),
            precedence: cohort.precedence(),
        };
        self.backing_off.push(Keyed { key, cohort });
    }

    pub fn next_backoff_end(&self) -> Option<Time> {
        self.backing_off.peek().map(|first| first.key.ends.0)
    }

    #[inline(always)]
    pub fn pop(&mut self, now: Time, may_cut_backoff_short: bool) -> Option<Cohort> {
        if self.active.is_empty() && self.backing_off.is_empty() {
            return self.only.take();
        }
        self.pop_among_others(now, may_cut_backoff_short)
    }

    #[inline(never)]
    fn pop_among_others(&mut self, now: Time, may_cut_backoff_short: bool) -> Option<Cohort> {
        while self.next_backoff_end().is_some_and(|at| at <= now)
            && let Some(Keyed { cohort, .. }) = self.backing_off.pop()
        {
            self.activate(cohort);
        }
        if self.only.is_some() {
            return self.only.take();
        }
        match self.active.pop() {
            Some(first) => Some(first.cohort),
            None if may_cut_backoff_short => self.backing_off.pop().map(|first| first.cohort),
            None => None,
        }
    }

    #[inline(always)]
    fn activate(&mut self, cohort: Cohort) {
        if self.only.is_none() && self.active.is_empty() {
            self.only = Some(cohort);
        } else {
            self.activate_among_others(cohort);
        }
    }

    #[inline(never)]
    fn activate_among_others(&mut self, cohort: Cohort) {
        for cohort in self.only.take().into_iter().chain([cohort]) {
            let key = cohort.precedence();
            self.active.push(Keyed { key, cohort });
        }
    }
}

#[inline(always)]
fn backoff_after(attempts: u8) -> Span {
    match attempts {
        0 => Span::ZERO,
        _ => LONGEST_BACKOFF.min(FIRST_BACKOFF * (1 << (attempts - 1))),
    }
}
