//! A queue that is quicker than a `VecDeque`, since it never wraps round.

use super::read_ahead::AT_A_TIME;
use super::threshold::threshold;

/// What waits in a line as long as this has mostly left the cache by its turn.
const LONG: usize = threshold(128, 4);

#[derive(Clone, Debug)]
pub struct Line<T> {
    entries: Vec<T>,
    /// How many of those have been taken.
    taken: usize,
    /// How many have been shown by `look_ahead`.
    shown: usize,
}

impl<T> Default for Line<T> {
    fn default() -> Self {
        Line::of(Vec::new())
    }
}

impl<T> Line<T> {
    pub fn of(entries: Vec<T>) -> Line<T> {
        Line {
            entries,
            taken: 0,
            shown: 0,
        }
    }
}

impl<T: Copy> Line<T> {
    #[inline(always)]
    pub fn first(&self) -> Option<&T> {
        self.entries.get(self.taken)
    }

    #[inline(always)]
    pub fn take_first(&mut self) -> Option<T> {
        let first = *self.first()?;
        self.taken += 1;
        Some(first)
    }

    #[inline(always)]
    pub fn push(&mut self, entry: T) {
        self.push_with(|| entry);
    }

    /// Has the entry made in its place. A copy of what was just written in small pieces stalls.
    #[inline(always)]
    pub fn push_with(&mut self, entry: impl FnOnce() -> T) {
        if self.entries.len() == self.entries.capacity() {
            return self.make_room_for(entry());
        }
        self.entries.push(entry());
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.drop_taken();
        self.entries.retain(keep);
        self.shown = 0;
    }

    /// In order.
    pub fn waiting(&self) -> &[T] {
        &self.entries[self.taken..]
    }

    /// Now and then gives the next few entries that it has not given yet, in time to read ahead
    /// for them.
    #[inline(always)]
    pub fn look_ahead(&mut self) -> Option<&[T]> {
        if self.shown > self.taken + AT_A_TIME {
            return None;
        }
        let first = self.shown.max(self.taken);
        self.shown = self.entries.len().min(self.taken + 2 * AT_A_TIME);
        (first < self.shown).then(|| &self.entries[first..self.shown])
    }

    #[inline(always)]
    pub fn look_ahead_if_long(&mut self) -> Option<&[T]> {
        if self.entries.len() < self.taken + LONG {
            return None;
        }
        self.look_ahead()
    }

    pub fn shrink_to_fit(&mut self) {
        self.drop_taken();
        self.entries.shrink_to_fit();
    }

    /// Leaves at least as much room as it had to move entries, so that a push costs O(1). A short
    /// line gets more, since that is cheap.
    #[cold]
    #[inline(never)]
    fn make_room_for(&mut self, entry: T) {
        const LEAST_ROOM: usize = 32;
        const MOST_SPARE_ROOM: usize = 512;
        self.drop_taken();
        let moved = self.entries.len();
        self.entries
            .reserve((4 * moved).clamp(LEAST_ROOM, MOST_SPARE_ROOM).max(moved));
        self.entries.push(entry);
    }

    fn drop_taken(&mut self) {
        self.shown = self.shown.saturating_sub(self.taken);
        self.entries.drain(..std::mem::take(&mut self.taken));
    }
}
