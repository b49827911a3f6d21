//! What is due next. Tasks run in order of time, and at one time in the order in which they were scheduled.

use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, VecDeque};
use std::hash::Hash;

use evictsim_model::{Span, Time};
use priority_queue::PriorityQueue;
use rustc_hash::FxBuildHasher;

use crate::ids::EventId;

/// Field order is firing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub at: Time,
    sequence: u64,
    pub cause: EventId,
}

impl Slot {
    /// The firing order as one number, which compares with no branch.
    #[inline]
    fn key(&self) -> u128 {
        (self.at.since_zero().as_micros() as u128) << 64 | u128::from(self.sequence)
    }
}

const NEAR: Span = Span::secs(60);

#[derive(Clone, Copy)]
struct Entry<T>(Slot, T);

impl<T> Ord for Entry<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.key().cmp(&self.0.key())
    }
}

impl<T> PartialOrd for Entry<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Entry<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Entry<T> {}

/// One queue in four parts, because most tasks need no key, and few of those that are far off should slow the rest.
#[derive(Clone)]
pub struct Agenda<T: Hash + Eq> {
    now: Time,
    sequence: u64,
    /// Due at the present moment, and so already in order.
    immediate: VecDeque<Entry<T>>,
    near: BinaryHeap<Entry<T>>,
    far: BinaryHeap<Entry<T>>,
    /// Tasks that can be moved or cancelled. Each is here at most once.
    timers: PriorityQueue<T, Reverse<Slot>, FxBuildHasher>,
    /// The key of the first that is far off or a timer. It seldom changes.
    first_distant: u128,
}

impl<T: Hash + Eq> Default for Agenda<T> {
    fn default() -> Self {
        let (immediate, near, far) = Default::default();
        Agenda {
            now: Time::ZERO,
            sequence: 0,
            immediate,
            near,
            far,
            timers: PriorityQueue::with_default_hasher(),
            first_distant: u128::MAX,
        }
    }
}

impl<T: Hash + Eq + Copy> Agenda<T> {
    pub fn now(&self) -> Time {
        self.now
    }

    fn slot(&mut self, at: Time, cause: EventId) -> Slot {
        debug_assert!(at >= self.now, "time never runs back");
        self.sequence += 1;
        Slot {
            at,
            sequence: self.sequence,
            cause,
        }
    }

    #[inline]
    pub fn schedule(&mut self, at: Time, task: T, cause: EventId) {
        let entry = Entry(self.slot(at, cause), task);
        match at - self.now {
            Span::ZERO => self.immediate.push_back(entry),
            wait if wait <= NEAR => self.near.push(entry),
            _ => {
                self.first_distant = self.first_distant.min(entry.0.key());
                self.far.push(entry);
            }
        }
    }

    /// Starts a timer, or moves it if it is running.
    pub fn set_timer(&mut self, at: Time, task: T, cause: EventId) {
        let slot = self.slot(at, cause);
        self.timers.push(task, Reverse(slot));
        self.note_first_distant();
    }

    /// Starts a timer, unless it is already due as soon or sooner.
    pub fn hasten_timer(&mut self, at: Time, task: T, cause: EventId) {
        let slot = self.slot(at, cause);
        self.timers.push_increase(task, Reverse(slot));
        self.note_first_distant();
    }

    fn note_first_distant(&mut self) {
        let timer = self
            .timers
            .peek()
            .map_or(u128::MAX, |(_, slot)| slot.0.key());
        self.first_distant = self
            .far
            .peek()
            .map_or(timer, |entry| entry.0.key().min(timer));
    }

    pub fn timer(&self, task: &T) -> Option<Time> {
        self.timers.get_priority(task).map(|slot| slot.0.at)
    }

    pub fn cancel_timer(&mut self, task: &T) {
        self.timers.remove(task);
        self.note_first_distant();
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.immediate.retain(|entry| keep(&entry.1));
        self.near.retain(|entry| keep(&entry.1));
        self.far.retain(|entry| keep(&entry.1));
        self.timers.retain(|task, _| keep(task));
        self.note_first_distant();
    }

    pub fn is_empty(&self) -> bool {
        self.immediate.is_empty()
            && self.near.is_empty()
            && self.far.is_empty()
            && self.timers.is_empty()
    }

    /// Takes the next task that is due by `limit`, and moves the clock to it.
    #[inline]
    pub fn next(&mut self, limit: Time) -> Option<(Slot, T)> {
        let near = self.near.peek().map_or(u128::MAX, |entry| entry.0.key());
        let later = near.min(self.first_distant);
        let Entry(slot, task) = match self.immediate.front() {
            Some(entry) if entry.0.key() < later => self.immediate.pop_front()?,
            _ if later >> 64 > limit.since_zero().as_micros() as u128 => return None,
            _ if later == near => self.near.pop()?,
            _ => self.pop_distant()?,
        };
        self.now = slot.at;
        Some((slot, task))
    }

    #[inline(never)]
    fn pop_distant(&mut self) -> Option<Entry<T>> {
        let entry = match self
            .far
            .peek()
            .is_some_and(|entry| entry.0.key() == self.first_distant)
        {
            true => self.far.pop(),
            false => self.timers.pop().map(|(task, slot)| Entry(slot.0, task)),
        };
        self.note_first_distant();
        entry
    }

    /// Moves the clock over a stretch in which nothing is due.
    pub fn skip_to(&mut self, at: Time) {
        self.now = self.now.max(at);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: i64) -> Time {
        Time::ZERO + Span::secs(seconds)
    }

    fn drain(agenda: &mut Agenda<char>, limit: Time) -> String {
        std::iter::from_fn(|| agenda.next(limit))
            .map(|(_, task)| task)
            .collect()
    }

    #[test]
    fn ties_fire_in_the_order_scheduled_across_all_parts() {
        let (mut agenda, cause) = (Agenda::default(), EventId::default());
        agenda.schedule(at(500), 'a', cause);
        agenda.set_timer(at(500), 'b', cause);
        agenda.skip_to(at(499));
        agenda.schedule(at(500), 'c', cause);
        agenda.schedule(at(501), 'e', cause);
        assert_eq!(agenda.next(at(500)).unwrap().1, 'a');
        agenda.schedule(at(500), 'd', cause);
        assert_eq!(drain(&mut agenda, at(500)), "bcd");
        assert_eq!(drain(&mut agenda, at(501)), "e");
    }

    #[test]
    fn timers_move_hasten_and_cancel() {
        let (mut agenda, cause) = (Agenda::default(), EventId::default());
        "abc"
            .chars()
            .for_each(|task| agenda.set_timer(at(5), task, cause));
        agenda.set_timer(at(9), 'a', cause);
        agenda.hasten_timer(at(20), 'b', cause);
        agenda.cancel_timer(&'c');
        assert_eq!(drain(&mut agenda, at(10)), "ba");
    }
}
