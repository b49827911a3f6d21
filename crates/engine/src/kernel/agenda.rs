//! What is due next. Tasks run in order of time, and at one time in the order in which they were
//! scheduled.
//!
//! The agenda acts as one queue, but is kept in parts. Most tasks come in runs that are already in
//! order: the answers to one client's requests, or pods that all take equally long to start. So a
//! task joins the first of a few *lines* whose last task is due no later, and taking the next one
//! means comparing only the lines' heads. What fits no line is a *stray*, and goes in a heap.
//! Timers go in another. What is due at once has a queue of its own, which needs no comparing.
//!
//! The end of a line only ever moves later. So of two tasks in lines that are due at one moment, the
//! one that was scheduled later is never in an earlier line, and the lines' order breaks the tie.
//! Against the heaps, a sequence number does.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::hash::Hash;

use evictsim_model::{Span, Time};
use priority_queue::PriorityQueue;
use rustc_hash::FxBuildHasher;

use super::journal::EventId;
use super::line::Line;
use super::threshold::threshold;

/// How far past its last task, or past now, each line takes a task. A distant one would close the
/// line to others for long, so the later lines are kept for what is soon. It bears on speed alone.
const REACH: [Span; 6] = [
    Span::secs(60),
    Span::secs(60),
    Span::secs(60),
    Span::secs(60),
    Span::secs(2),
    Span::millis(50),
];
const LINES: usize = REACH.len();
/// It is quicker to sort so many strays than to take each from the heap.
const MANY_STRAYS: usize = threshold(4096, 16);

/// When a task is due, and what led to it. Field order is firing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
// Padding would make each entry a fifth larger. To be compared, a field is copied out in braces.
#[repr(Rust, packed(4))]
pub struct Slot {
    pub at: Time,
    sequence: u64,
    pub cause: EventId,
}

/// When a line's first task is due and which line that is, as one number. The least goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Head(i64);

impl Head {
    const LINE_BITS: u32 = 3;
    /// Of an empty line. It names no line.
    const NONE: Head = Head(i64::MAX);

    #[inline]
    fn new(at: Time, line: usize) -> Head {
        Head(at.since_zero().as_micros() << Head::LINE_BITS | line as i64)
    }

    #[inline]
    fn at(self) -> Time {
        Time::ZERO + Span::micros(self.0 >> Head::LINE_BITS)
    }

    #[inline]
    fn line(self) -> usize {
        self.0 as usize % (1 << Head::LINE_BITS)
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
        other.slot.cmp(&self.slot)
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

#[derive(Clone)]
pub struct Agenda<T: Hash + Eq> {
    /// When the last task that was taken was due.
    now: Time,
    sequence: u64,
    /// Tasks that were scheduled for that moment when it had come.
    at_once: Line<Entry<T>>,
    lines: [Line<Entry<T>>; LINES],
    heads: [Head; LINES],
    /// When the last task to join each line is due.
    ends: [Time; LINES],
    /// The least of the heads.
    first_in_line: Head,
    strays: BinaryHeap<Entry<T>>,
    /// Strays that were so many that they were sorted.
    sorted_strays: Line<Entry<T>>,
    /// Tasks that can be moved or cancelled. Each is here at most once.
    timers: PriorityQueue<T, Reverse<Slot>, FxBuildHasher>,
    /// The first of the strays and the timers. It seldom changes.
    first_in_heaps: Slot,
}

const NEVER: Slot = Slot {
    at: Time::NEVER,
    sequence: u64::MAX,
    cause: EventId::NONE,
};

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
            at_once: Line::default(),
            lines: Default::default(),
            heads: [Head::NONE; LINES],
            ends: [now; LINES],
            first_in_line: Head::NONE,
            strays: BinaryHeap::new(),
            sorted_strays: Line::default(),
            timers: PriorityQueue::with_default_hasher(),
            first_in_heaps: NEVER,
        }
    }
}

impl<T: Hash + Eq + Copy> Agenda<T> {
    #[inline(always)]
    pub fn schedule<Own>(&mut self, at: Time, task: Own, cause: EventId)
    where
        T: Includes<Own>,
    {
        let slot = self.new_slot(at, cause);
        let entry = || Entry {
            slot,
            task: T::wrap(task),
        };
        if at == self.now {
            return self.at_once.push_with(entry);
        }
        let line = self.ends.iter().take_while(|end| **end > at).count();
        let is_in_reach = |end: &Time| at - self.now.max(*end) <= REACH[line];
        if !self.ends.get(line).is_some_and(is_in_reach) {
            return self.add_stray(entry());
        }
        let head = Head::new(at, line);
        self.ends[line] = at;
        self.heads[line] = self.heads[line].min(head);
        self.first_in_line = self.first_in_line.min(head);
        self.lines[line].push_with(entry);
    }

    /// Starts a timer, or moves it if it is running.
    pub fn set_timer(&mut self, at: Time, task: T, cause: EventId) {
        let slot = self.new_slot(at, cause);
        self.timers.push(task, Reverse(slot));
        self.find_first_in_heaps();
    }

    /// Starts a timer, unless it is already due as soon or sooner.
    pub fn hasten_timer(&mut self, at: Time, task: T, cause: EventId) {
        let slot = self.new_slot(at, cause);
        self.timers.push_increase(task, Reverse(slot));
        self.find_first_in_heaps();
    }

    pub fn cancel_timer(&mut self, task: &T) {
        if self.timers.remove(task).is_some() {
            self.find_first_in_heaps();
        }
    }

    /// When a timer is due, if it is running.
    pub fn timer(&self, task: &T) -> Option<Time> {
        self.timers.get_priority(task).map(|slot| slot.0.at)
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        for line in 0..LINES {
            self.lines[line].retain(|entry| keep(&entry.task));
            self.find_head(line);
        }
        self.at_once.retain(|entry| keep(&entry.task));
        self.strays.retain(|entry| keep(&entry.task));
        self.sorted_strays.retain(|entry| keep(&entry.task));
        self.timers.retain(|task, _| keep(task));
        self.find_first_in_heaps();
    }

    pub fn shrink_to_fit(&mut self) {
        for line in &mut self.lines {
            line.shrink_to_fit();
        }
        self.at_once.shrink_to_fit();
        self.strays.shrink_to_fit();
        self.sorted_strays.shrink_to_fit();
    }

    /// Shows the tasks that are near the front of a long line, each once. Call it every few tasks.
    #[inline(always)]
    pub fn look_ahead(&mut self, mut meet: impl FnMut(T)) {
        for line in &mut self.lines {
            for entry in line.look_ahead_if_long().unwrap_or_default() {
                meet(entry.task);
            }
        }
        for entry in self.sorted_strays.look_ahead_if_long().unwrap_or_default() {
            meet(entry.task);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.at_once.first().is_none()
            && self.first_in_line == Head::NONE
            && self.first_in_heaps == NEVER
    }

    /// Takes the next task that is due by `limit`.
    #[inline(always)]
    pub fn next(&mut self, limit: Time) -> Option<(Slot, T)> {
        let first = self.first_in_line;
        let is_before_heaps = |own: &Entry<T>| own.slot < self.first_in_heaps;
        let entry = if self.now < first.at()
            && self.at_once.first().is_some_and(is_before_heaps)
            && self.now <= limit
        {
            self.at_once.take_first()?
        } else if { self.first_in_heaps.at } <= first.at() && self.is_turn_of_heaps() {
            self.pop_from_heaps(limit)?
        } else if first.at() <= limit {
            let entry = self.lines.get_mut(first.line())?.take_first()?;
            self.find_head(first.line());
            entry
        } else {
            return None;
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

    #[inline(always)]
    fn find_head(&mut self, line: usize) {
        let first = self.lines[line].first();
        self.heads[line] = first.map_or(Head::NONE, |entry| Head::new(entry.slot.at, line));
        self.first_in_line = self.heads.into_iter().fold(Head::NONE, Head::min);
    }

    #[inline(never)]
    fn add_stray(&mut self, entry: Entry<T>) {
        self.first_in_heaps = self.first_in_heaps.min(entry.slot);
        self.strays.push(entry);
    }

    fn find_first_in_heaps(&mut self) {
        let stray = self.strays.peek().map_or(NEVER, |entry| entry.slot);
        let timer = self.timers.peek().map_or(NEVER, |(_, slot)| slot.0);
        let sorted = self.sorted_strays.first().map_or(NEVER, |entry| entry.slot);
        self.first_in_heaps = stray.min(timer).min(sorted);
    }

    #[inline(never)]
    fn is_turn_of_heaps(&self) -> bool {
        let line = self.lines.get(self.first_in_line.line());
        (line.and_then(Line::first)).is_none_or(|entry| self.first_in_heaps < entry.slot)
    }

    #[inline(never)]
    fn pop_from_heaps(&mut self, limit: Time) -> Option<Entry<T>> {
        let first = Some(self.first_in_heaps).filter(|slot| { slot.at } <= limit)?;
        if self.strays.len() > MANY_STRAYS.max(self.sorted_strays.waiting().len()) {
            self.sort_strays();
        }
        let is_first = |entry: &Entry<T>| entry.slot == first;
        let entry = if self.strays.peek().is_some_and(is_first) {
            self.strays.pop()
        } else if self.sorted_strays.first().is_some_and(is_first) {
            self.sorted_strays.take_first()
        } else {
            let timer = self.timers.pop();
            timer.map(|(task, Reverse(slot))| Entry { slot, task })
        };
        self.find_first_in_heaps();
        entry
    }

    #[cold]
    fn sort_strays(&mut self) {
        let mut strays = std::mem::take(&mut self.strays).into_vec();
        strays.extend(self.sorted_strays.waiting());
        strays.sort_unstable_by_key(|entry| entry.slot);
        self.sorted_strays = Line::of(strays);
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
    #[inline(always)]
    fn schedule(&mut self, at: Time, task: Own, cause: EventId) {
        Agenda::schedule(self, at, task, cause);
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

    use super::{Agenda, EventId, MANY_STRAYS, Span, Time};

    const CAUSE: EventId = EventId::NONE;

    fn at(seconds: i64) -> Time {
        Time::ZERO + Span::secs(seconds)
    }

    fn drain(agenda: &mut Agenda<char>, limit: Time) -> String {
        let due = std::iter::from_fn(|| agenda.next(limit));
        due.map(|(_, task)| task).collect()
    }

    fn take_from_both(agenda: &mut Agenda<usize>, plain: &mut BTreeSet<(Time, usize)>) -> Time {
        let (slot, next) = agenda.next(Time::ZERO + Span::AGES).unwrap();
        assert_eq!(Some((slot.at, next)), plain.pop_first());
        slot.at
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
        let waits = [
            0, 10, 10, 20, 40, 0, 1000, 1000, 2000, 3000, 7000, 30_000, 59_000, 61_000,
        ];
        for task in 0..30_000 {
            let due = now + Span::millis(waits[task * task % 1009 % waits.len()]);
            if task % 7 == 0 {
                agenda.set_timer(due, task, CAUSE);
            } else {
                agenda.schedule(due, task, CAUSE);
            }
            plain.insert((due, task));
            // The backlog builds up and drains, so that the lines fill and empty.
            for _ in 0..[1, 0, 1, 3][task / 50 % 4].min(plain.len()) {
                now = take_from_both(&mut agenda, &mut plain);
            }
        }
    }

    #[test]
    fn many_strays_keep_their_order_when_they_are_sorted() {
        let mut agenda = Agenda::default();
        let mut plain = BTreeSet::new();
        let mut now = at(0);
        for task in 0..8 * MANY_STRAYS {
            let due = now + Span::secs((100 + task * 7919 % 5000) as i64);
            agenda.schedule(due, task, CAUSE);
            plain.insert((due, task));
            if task % 3 == 0 {
                now = take_from_both(&mut agenda, &mut plain);
            }
        }
        assert!(agenda.sorted_strays.first().is_some());
        while !agenda.is_empty() {
            take_from_both(&mut agenda, &mut plain);
        }
        assert!(plain.is_empty());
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
