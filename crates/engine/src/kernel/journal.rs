//! The clock, and the events that not everyone has seen yet.

use std::collections::VecDeque;

use evictsim_model::{Note, Time};

use super::table::ids;

ids! {
    /// Events are numbered from 1.
    pub EventId,
}

impl EventId {
    /// The cause of what the scenario or chance brings about.
    pub const NONE: EventId = EventId::at(0);
}

#[derive(Clone, Debug)]
pub struct Record<E> {
    pub at: Time,
    pub id: EventId,
    pub cause: EventId,
    pub event: E,
}

#[derive(Clone, Debug)]
pub struct Journal<E> {
    now: Time,
    unseen: VecDeque<Record<E>>,
    logged: usize,
    refusal: Option<Note>,
}

impl<E> Journal<E> {
    pub fn starting_at(now: Time) -> Self {
        Journal {
            now,
            unseen: VecDeque::new(),
            logged: 0,
            refusal: None,
        }
    }

    #[inline]
    pub fn now(&self) -> Time {
        self.now
    }

    #[inline]
    pub fn move_clock_to(&mut self, now: Time) {
        self.now = now;
    }

    #[inline]
    pub fn log(&mut self, event: E, cause: EventId) -> EventId {
        self.logged += 1;
        let id = EventId::at(self.logged);
        self.unseen.push_back(Record {
            at: self.now,
            id,
            cause,
            event,
        });
        id
    }

    /// How many events there have been.
    pub fn logged(&self) -> usize {
        self.logged
    }

    #[inline]
    pub fn take_unseen(&mut self) -> Option<Record<E>> {
        self.unseen.pop_front()
    }

    /// Notes that the run cannot go on. The first reason given is the one that is told.
    pub fn refuse(&mut self, note: Note) {
        self.refusal.get_or_insert(note);
    }

    #[inline]
    pub fn refusal(&self) -> Option<&Note> {
        self.refusal.as_ref()
    }
}
