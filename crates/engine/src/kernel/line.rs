//! A queue that is quicker than a `VecDeque`, since it never wraps round.

#[derive(Clone, Debug)]
pub struct Line<T> {
    entries: Vec<T>,
    /// How many of those have been taken.
    taken: usize,
}

impl<T> Default for Line<T> {
    fn default() -> Self {
        Line {
            entries: Vec::new(),
            taken: 0,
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
            self.make_room();
        }
        self.entries.extend(std::iter::once_with(entry));
    }

    pub fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.drop_taken();
        self.entries.retain(keep);
    }

    /// In order.
    pub fn waiting(&self) -> &[T] {
        &self.entries[self.taken..]
    }

    pub fn shrink_to_fit(&mut self) {
        self.drop_taken();
        self.entries.shrink_to_fit();
    }

    /// Leaves at least as much room as it had to move entries, so that a push costs O(1).
    #[cold]
    #[inline(never)]
    fn make_room(&mut self) {
        const LEAST_ROOM: usize = 32;
        self.drop_taken();
        self.entries.reserve(self.entries.len().max(LEAST_ROOM));
    }

    fn drop_taken(&mut self) {
        self.entries.drain(..std::mem::take(&mut self.taken));
    }
}
