//! What is due next. Tasks run in order of time, and at one time in the order in which they were scheduled.

use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, VecDeque};
use std::hash::Hash;

use evictsim_model::Time;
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

#[derive(Clone, Copy)]
struct Entry<T>(Slot, T);

impl<T> Ord for Entry<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.0.at, other.0.sequence).cmp(&(self.0.at, self.0.sequence))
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

/// One queue in three parts, because most tasks need neither a key nor a heap.
#[derive(Clone)]
pub struct Agenda<T: Hash + Eq> {
    now: Time,
    sequence: u64,
    /// Due at the present moment, and so already in order.
    immediate: VecDeque<Entry<T>>,
    later: BinaryHeap<Entry<T>>,
    /// Tasks that can be moved or cancelled. Each is here at most once.
    timers: PriorityQueue<T, Reverse<Slot>, FxBuildHasher>,
}

impl<T: Hash + Eq> Default for Agenda<T> {
    fn default() -> Self {
        let (immediate, later) = Default::default();
        Agenda { now: Time::ZERO, sequence: 0, immediate, later, timers: PriorityQueue::with_default_hasher() }
    }
}

impl<T: Hash + Eq + Copy> Agenda<T> {
    pub fn now(&self) -> Time {
        self.now
    }

    fn slot(&mut self, at: Time, cause: EventId) -> Slot {
        debug_assert!(at >= self.now, "time never runs back");
        self.sequence += 1;
        Slot { at, sequence: self.sequence, cause }
    }

    #[inline]
    pub fn schedule(&mut self, at: Time, task: T, cause: EventId) {
        let entry = Entry(self.slot(at, cause), task);
        if at == self.now { self.immediate.push_back(entry) } else { self.later.push(entry) }
    }

    /// Starts a timer, or moves it if it is running.
    pub fn set_timer(&mut self, at: Time, task: T, cause: EventId) {
        let slot = self.slot(at, cause);
        self.timers.push(task, Reverse(slot));
    }

    /// Starts a timer, unless it is already due as soon or sooner.
    pub fn hasten_timer(&mut self, at: Time, task: T, cause: EventId) {
        let slot = self.slot(at, cause);
        self.timers.push_increase(task, Reverse(slot));
    }

    pub fn timer(&self, task: &T) -> Option<Time> {
        self.timers.get_priority(task).map(|slot| slot.0.at)
    }

    pub fn cancel_timer(&mut self, task: &T) {
        self.timers.remove(task);
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.immediate.retain(|entry| keep(&entry.1));
        self.later.retain(|entry| keep(&entry.1));
        self.timers.retain(|task, _| keep(task));
    }

    pub fn is_empty(&self) -> bool {
        self.immediate.is_empty() && self.later.is_empty() && self.timers.is_empty()
    }

    /// Takes the next task that is due by `limit`, and moves the clock to it.
    #[inline]
    pub fn next(&mut self, limit: Time) -> Option<(Slot, T)> {
        let key = |slot: &Slot| (slot.at, slot.sequence);
        let never = (limit, u64::MAX);
        let immediate = self.immediate.front().map_or(never, |entry| key(&entry.0));
        let later = self.later.peek().map_or(never, |entry| key(&entry.0));
        let timer = self.timers.peek().map_or(never, |(_, slot)| key(&slot.0));
        let Entry(slot, task) = if timer < immediate.min(later).min(never) {
            self.timers.pop().map(|(task, slot)| Entry(slot.0, task))?
        } else if later < immediate.min(never) {
            self.later.pop()?
        } else if immediate < never {
            self.immediate.pop_front()?
        } else {
            return None;
        };
        self.now = slot.at;
        Some((slot, task))
    }

    /// Moves the clock over a stretch in which nothing is due.
    pub fn skip_to(&mut self, at: Time) {
        self.now = self.now.max(at);
    }
}

#[cfg(test)]
mod tests {
    use evictsim_model::Span;

    use super::*;

    fn at(seconds: i64) -> Time {
        Time::ZERO + Span::secs(seconds)
    }

    fn drain(agenda: &mut Agenda<char>, limit: Time) -> String {
        std::iter::from_fn(|| agenda.next(limit)).map(|(_, task)| task).collect()
    }

    #[test]
    fn ties_fire_in_the_order_scheduled_across_all_three_parts() {
        let (mut agenda, cause) = (Agenda::default(), EventId::default());
        agenda.schedule(at(5), 'a', cause);
        agenda.set_timer(at(5), 'b', cause);
        agenda.schedule(at(5), 'c', cause);
        agenda.schedule(at(6), 'e', cause);
        assert_eq!(agenda.next(at(5)).unwrap().1, 'a');
        agenda.schedule(at(5), 'd', cause);
        assert_eq!(drain(&mut agenda, at(5)), "bcd");
        assert_eq!(drain(&mut agenda, at(6)), "e");
    }

    #[test]
    fn timers_move_hasten_and_cancel() {
        let (mut agenda, cause) = (Agenda::default(), EventId::default());
        "abc".chars().for_each(|task| agenda.set_timer(at(5), task, cause));
        agenda.set_timer(at(9), 'a', cause);
        agenda.hasten_timer(at(20), 'b', cause);
        agenda.cancel_timer(&'c');
        assert_eq!(drain(&mut agenda, at(10)), "ba");
    }
}
