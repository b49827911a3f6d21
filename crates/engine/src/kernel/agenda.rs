//! What is due next. Tasks run in order of time, and at one time in the order in which they were
//! scheduled.
//!
//! The agenda acts as one queue, but is kept in five parts. Most tasks are due at once or soon and
//! are never moved, so they need neither a key nor a place in a heap that holds every failure of
//! the coming year. Each task gets its sequence number from one counter, and `next` takes the
//! least of the parts' first tasks, so the split cannot change the order.

use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, VecDeque};
use std::hash::Hash;

use evictsim_model::{Span, Time};
use priority_queue::PriorityQueue;
use rustc_hash::FxBuildHasher;

use super::journal::EventId;

/// Tasks that are due within this long go in the small heap. It bears on speed alone.
const NEAR: Span = Span::secs(60);

/// When a task is due, and what led to it. Field order is firing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub at: Time,
    sequence: u64,
    pub cause: EventId,
}

/// A slot's place in the firing order as one number, which compares with no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Turn(i128);

impl Turn {
    const NEVER: Turn = Turn(i128::MAX);

    #[inline]
    fn new(at: Time, sequence: u64) -> Turn {
        Turn(i128::from(at.since_zero().as_micros()) << 64 | i128::from(sequence))
    }

    #[inline]
    fn of(slot: &Slot) -> Turn {
        Turn::new(slot.at, slot.sequence)
    }
}

#[derive(Clone, Copy)]
struct Entry<T> {
    slot: Slot,
    task: T,
}

/// Reversed, since a `BinaryHeap` gives its greatest first.
impl<T> Ord for Entry<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        Turn::of(&other.slot).cmp(&Turn::of(&self.slot))
    }
}

impl<T> PartialOrd for Entry<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Entry<T> {
    fn eq(&self, other: &Self) -> bool {
        self.slot == other.slot
    }
}

impl<T> Eq for Entry<T> {}

#[inline]
fn turn_of<T>(first: Option<&Entry<T>>) -> Turn {
    first.map_or(Turn::NEVER, |entry| Turn::of(&entry.slot))
}

#[derive(Clone)]
pub struct Agenda<T: Hash + Eq> {
    /// When the last task that was taken was due.
    now: Time,
    sequence: u64,
    /// Due at the present moment, and so already in order.
    immediate: VecDeque<Entry<T>>,
    /// Due soon, and each no sooner than the one before, as when many wait equally long.
    in_line: VecDeque<Entry<T>>,
    near: BinaryHeap<Entry<T>>,
    far: BinaryHeap<Entry<T>>,
    /// Tasks that can be moved or cancelled. Each is here at most once.
    timers: PriorityQueue<T, Reverse<Slot>, FxBuildHasher>,
    /// The first turn in `in_line` and `near`.
    first_near: Turn,
    /// The first turn in `far` and `timers`. It seldom changes.
    first_distant: Turn,
}

impl<T: Hash + Eq> Default for Agenda<T> {
    fn default() -> Self {
        Agenda::starting_at(Time::ZERO)
    }
}

impl<T: Hash + Eq> Agenda<T> {
    pub fn starting_at(now: Time) -> Self {
        Agenda {
            now,
            sequence: 0,
            immediate: VecDeque::new(),
            in_line: VecDeque::new(),
            near: BinaryHeap::new(),
            far: BinaryHeap::new(),
            timers: PriorityQueue::with_default_hasher(),
            first_near: Turn::NEVER,
            first_distant: Turn::NEVER,
        }
    }
}

impl<T: Hash + Eq + Copy> Agenda<T> {
    #[inline(always)]
    pub fn schedule(&mut self, at: Time, task: T, cause: EventId) {
        let slot = self.new_slot(at, cause);
        let entry = Entry { slot, task };
        if at == self.now {
            self.immediate.push_back(entry);
        } else if at - self.now <= NEAR {
            self.first_near = self.first_near.min(Turn::of(&slot));
            if self.in_line.back().is_none_or(|last| last.slot.at <= at) {
                self.in_line.push_back(entry);
            } else {
                self.near.push(entry);
            }
        } else {
            self.first_distant = self.first_distant.min(Turn::of(&slot));
            self.far.push(entry);
        }
    }

    /// Starts a timer, or moves it if it is running.
    pub fn set_timer(&mut self, at: Time, task: T, cause: EventId) {
        let slot = self.new_slot(at, cause);
        self.timers.push(task, Reverse(slot));
        self.find_first_distant();
    }

    /// Starts a timer, unless it is already due as soon or sooner.
    pub fn hasten_timer(&mut self, at: Time, task: T, cause: EventId) {
        let slot = self.new_slot(at, cause);
        self.timers.push_increase(task, Reverse(slot));
        self.find_first_distant();
    }

    pub fn cancel_timer(&mut self, task: &T) {
        self.timers.remove(task);
        self.find_first_distant();
    }

    /// When a timer is due, if it is running.
    pub fn timer(&self, task: &T) -> Option<Time> {
        self.timers.get_priority(task).map(|slot| slot.0.at)
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.immediate.retain(|entry| keep(&entry.task));
        self.in_line.retain(|entry| keep(&entry.task));
        self.near.retain(|entry| keep(&entry.task));
        self.find_first_near();
        self.far.retain(|entry| keep(&entry.task));
        self.timers.retain(|task, _| keep(task));
        self.find_first_distant();
    }

    pub fn is_empty(&self) -> bool {
        self.immediate.is_empty() && self.first_near.min(self.first_distant) == Turn::NEVER
    }

    /// Takes the next task that is due by `limit`.
    #[inline]
    pub fn next(&mut self, limit: Time) -> Option<(Slot, T)> {
        let first_later = self.first_near.min(self.first_distant);
        let entry = if turn_of(self.immediate.front()) < first_later {
            self.immediate.pop_front()?
        } else if first_later > Turn::new(limit, u64::MAX) {
            return None;
        } else if first_later == self.first_near {
            self.pop_near()?
        } else {
            self.pop_distant()?
        };
        self.now = entry.slot.at;
        Some((entry.slot, entry.task))
    }

    #[inline]
    fn new_slot(&mut self, at: Time, cause: EventId) -> Slot {
        debug_assert!(at >= self.now, "time never runs back");
        self.sequence += 1;
        Slot {
            at,
            sequence: self.sequence,
            cause,
        }
    }

    #[inline]
    fn find_first_near(&mut self) {
        self.first_near = turn_of(self.in_line.front()).min(turn_of(self.near.peek()));
    }

    #[inline]
    fn pop_near(&mut self) -> Option<Entry<T>> {
        let entry = if turn_of(self.in_line.front()) == self.first_near {
            self.in_line.pop_front()
        } else {
            self.near.pop()
        };
        self.find_first_near();
        entry
    }

    fn find_first_distant(&mut self) {
        let first_timer = self.timers.peek().map(|(_, slot)| Turn::of(&slot.0));
        self.first_distant = turn_of(self.far.peek()).min(first_timer.unwrap_or(Turn::NEVER));
    }

    #[inline(never)]
    fn pop_distant(&mut self) -> Option<Entry<T>> {
        let entry = if turn_of(self.far.peek()) == self.first_distant {
            self.far.pop()
        } else {
            let timer = self.timers.pop();
            timer.map(|(task, Reverse(slot))| Entry { slot, task })
        };
        self.find_first_distant();
        entry
    }
}

/// An enum of several owners' tasks, of which `Own` is one variant.
pub trait Includes<Own>: Hash + Eq + Copy {
    fn wrap(task: Own) -> Self;

    fn is_own(&self) -> bool;
}

/// An agenda with a single owner.
impl<T: Hash + Eq + Copy> Includes<T> for T {
    fn wrap(task: T) -> T {
        task
    }

    fn is_own(&self) -> bool {
        true
    }
}

/// One owner's part of a shared agenda. It hides what other tasks there are.
pub trait OwnAgenda<Own> {
    fn schedule(&mut self, at: Time, task: Own, cause: EventId);

    fn set_timer(&mut self, at: Time, task: Own, cause: EventId);

    fn hasten_timer(&mut self, at: Time, task: Own, cause: EventId);

    fn cancel_timer(&mut self, task: Own);

    fn timer(&self, task: Own) -> Option<Time>;

    fn cancel_all(&mut self);
}

impl<Own, Any: Includes<Own>> OwnAgenda<Own> for Agenda<Any> {
    fn schedule(&mut self, at: Time, task: Own, cause: EventId) {
        Agenda::schedule(self, at, Any::wrap(task), cause);
    }

    fn set_timer(&mut self, at: Time, task: Own, cause: EventId) {
        Agenda::set_timer(self, at, Any::wrap(task), cause);
    }

    fn hasten_timer(&mut self, at: Time, task: Own, cause: EventId) {
        Agenda::hasten_timer(self, at, Any::wrap(task), cause);
    }

    fn cancel_timer(&mut self, task: Own) {
        Agenda::cancel_timer(self, &Any::wrap(task));
    }

    fn timer(&self, task: Own) -> Option<Time> {
        Agenda::timer(self, &Any::wrap(task))
    }

    fn cancel_all(&mut self) {
        self.retain(|task| !task.is_own());
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Agenda, EventId, Span, Time};

    const CAUSE: EventId = EventId::NONE;

    fn at(seconds: i64) -> Time {
        Time::ZERO + Span::secs(seconds)
    }

    fn drain(agenda: &mut Agenda<char>, limit: Time) -> String {
        let due = std::iter::from_fn(|| agenda.next(limit));
        due.map(|(_, task)| task).collect()
    }

    #[test]
    fn ties_fire_in_the_order_scheduled_across_all_parts() {
        let mut agenda = Agenda::default();
        agenda.schedule(at(500), 'a', CAUSE);
        agenda.set_timer(at(500), 'b', CAUSE);
        agenda.schedule(at(499), '-', CAUSE);
        assert_eq!(drain(&mut agenda, at(499)), "-");
        agenda.schedule(at(500), 'c', CAUSE);
        agenda.schedule(at(501), 'e', CAUSE);
        assert_eq!(agenda.next(at(500)).unwrap().1, 'a');
        agenda.schedule(at(500), 'd', CAUSE);
        assert_eq!(drain(&mut agenda, at(500)), "bcd");
        assert_eq!(drain(&mut agenda, at(501)), "e");
        assert!(agenda.is_empty());
    }

    #[test]
    fn its_parts_together_act_as_one_sorted_list() {
        let mut agenda = Agenda::default();
        let mut plain = BTreeSet::new();
        let mut now = at(0);
        for task in 0..3000 {
            let due = now + Span::secs([0, 10, 10, 3, 59, 0, 61, 7, 400][task * 31 % 101 % 9]);
            if task % 7 == 0 {
                agenda.set_timer(due, task, CAUSE);
            } else {
                agenda.schedule(due, task, CAUSE);
            }
            plain.insert((due, task));
            if task % 5 > 0 {
                let (slot, next) = agenda.next(now + Span::AGES).unwrap();
                assert_eq!(Some((slot.at, next)), plain.pop_first());
                now = slot.at;
            }
        }
    }

    #[test]
    fn timers_move_hasten_and_cancel() {
        let mut agenda = Agenda::default();
        for task in "abc".chars() {
            agenda.set_timer(at(5), task, CAUSE);
        }
        agenda.set_timer(at(9), 'a', CAUSE);
        agenda.hasten_timer(at(20), 'b', CAUSE);
        agenda.cancel_timer(&'c');
        assert_eq!(drain(&mut agenda, at(10)), "ba");
    }
}
