//! The clock, and the events that not everyone has seen yet.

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
    unseen: Vec<Record<E>>,
    logged: usize,
    /// Whether `log_detail` logs anything.
    pub keeps_details: bool,
    refusal: Option<Note>,
}

impl<E> Journal<E> {
    pub fn starting_at(now: Time) -> Self {
        Journal {
            now,
            unseen: Vec::new(),
            logged: 0,
            keeps_details: true,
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

    #[inline(always)]
    pub fn log(&mut self, event: E, cause: EventId) -> EventId {
        self.logged += 1;
        let id = EventId::at(self.logged);
        let at = self.now;
        let record = |event| Record {
            at,
            id,
            cause,
            event,
        };
        // Where the room cannot run out, the event is written just once, in place.
        if self.unseen.len() < self.unseen.capacity() {
            self.unseen.push(record(event));
        } else {
            self.make_room_for(record(event));
        }
        id
    }

    /// For an event that may be of no use to anyone. It has its number either way.
    #[inline(always)]
    pub fn log_detail(&mut self, event: impl FnOnce() -> E, cause: EventId) -> EventId {
        if self.keeps_details {
            return self.log(event(), cause);
        }
        self.logged += 1;
        EventId::at(self.logged)
    }

    #[cold]
    #[inline(never)]
    fn make_room_for(&mut self, record: Record<E>) {
        self.unseen.push(record);
    }

    /// How many events there have been.
    pub fn logged(&self) -> usize {
        self.logged
    }

    #[inline(always)]
    pub fn has_unseen(&self) -> bool {
        !self.unseen.is_empty()
    }

    /// Moves them to `batch`, which must be empty. The journal gets its room in exchange.
    #[inline(always)]
    pub fn take_unseen(&mut self, batch: &mut Vec<Record<E>>) {
        debug_assert!(batch.is_empty());
        std::mem::swap(&mut self.unseen, batch);
    }

    pub fn shrink_to_fit(&mut self) {
        self.unseen.shrink_to_fit();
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
