//! Row numbers that cannot be mixed up, and the tables that they index.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::read_ahead::{fetch_item, fetch_whole_item};

/// Points at a row.
pub trait Id: Copy {
    fn index(self) -> usize;
}

/// An id that is nothing but its row's number, so that a table can hand it out.
pub trait RowNumber: Id {
    fn from_index(index: usize) -> Self;
}

/// Declares ids that are plain row numbers.
macro_rules! ids {
    ($($(#[$meta:meta])* $vis:vis $name:ident),+ $(,)?) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis struct $name(u32);

        impl $name {
            #[inline]
            pub const fn at(index: usize) -> Self {
                Self(index as u32)
            }
        }

        impl $crate::kernel::table::Id for $name {
            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl $crate::kernel::table::RowNumber for $name {
            #[inline]
            fn from_index(index: usize) -> Self {
                Self::at(index)
            }
        }
    )+};
}
pub(crate) use ids;

/// A vector indexed by one kind of id.
#[derive(Debug)]
pub struct Table<I, T> {
    rows: Vec<T>,
    /// Kept only from the first rewinding on.
    written: Option<Box<Written>>,
    id: PhantomData<I>,
}

/// The rows that have been handed out mutably since a table was last rewound.
#[derive(Debug)]
struct Written {
    rows: Vec<usize>,
    /// For each of the origin's rows.
    is_listed: Vec<bool>,
}

impl Written {
    #[cold]
    #[inline(never)]
    fn note(&mut self, row: usize) {
        if let Some(is_listed @ false) = self.is_listed.get_mut(row) {
            *is_listed = true;
            self.rows.push(row);
        }
    }
}

#[inline(always)]
fn note_write(written: &mut Option<Box<Written>>, id: impl Id) {
    if let Some(written) = written {
        written.note(id.index());
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Table::from_iter([])
    }
}

impl<I, T: Clone> Clone for Table<I, T> {
    fn clone(&self) -> Self {
        Table {
            rows: self.rows.clone(),
            ..Table::default()
        }
    }
}

impl<I, T: Clone> Table<I, T> {
    /// Gives the new rows.
    pub fn push_copies(&mut self, row: T, copies: usize) -> &mut [T] {
        let first = self.rows.len();
        self.rows.resize(first + copies, row);
        &mut self.rows[first..]
    }

    /// The first time it copies every row, and after that only those that were written.
    pub fn rewind_to(&mut self, origin: &Self) {
        let Some(written) = &mut self.written else {
            self.rows.clone_from(&origin.rows);
            self.written = Some(Box::new(Written {
                rows: Vec::new(),
                is_listed: vec![false; origin.rows.len()],
            }));
            return;
        };
        self.rows.truncate(origin.rows.len());
        for row in written.rows.drain(..) {
            written.is_listed[row] = false;
            self.rows[row].clone_from(&origin.rows[row]);
        }
    }
}

impl<I: Id, T> Table<I, T> {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn reserve(&mut self, more: usize) {
        self.rows.reserve(more);
    }

    pub fn get(&self, id: I) -> Option<&T> {
        self.rows.get(id.index())
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: I) -> Option<&mut T> {
        let row = self.rows.get_mut(id.index())?;
        note_write(&mut self.written, id);
        Some(row)
    }

    /// Replaces a row, or adds the next.
    pub fn put(&mut self, id: I, row: T) -> &mut T {
        if id.index() == self.rows.len() {
            self.rows.push(row);
        } else {
            self[id] = row;
        }
        &mut self[id]
    }

    /// Has the start of a row brought into the cache.
    #[inline(always)]
    pub fn fetch(&self, id: I) {
        fetch_item(&self.rows, id.index());
    }

    #[inline(always)]
    pub fn fetch_whole(&self, id: I) {
        fetch_whole_item(&self.rows, id.index());
    }

    /// Each whole.
    #[inline(always)]
    pub fn fetch_each(&self, ids: &[I]) {
        for id in ids {
            self.fetch_whole(*id);
        }
    }

    pub fn rows(&self) -> &[T] {
        &self.rows
    }

    pub fn rows_mut(&mut self) -> &mut [T] {
        self.written = None;
        &mut self.rows
    }
}

impl<I: Id, T: Default> Table<I, T> {
    /// The row for `id`, made with the default value if the table is too short. So may later ones be.
    #[inline(always)]
    pub fn entry(&mut self, id: I) -> &mut T {
        if id.index() >= self.rows.len() {
            return self.grow_past(id);
        }
        &mut self[id]
    }

    /// By a few rows more, since the next ids mostly follow.
    #[cold]
    #[inline(never)]
    fn grow_past(&mut self, id: I) -> &mut T {
        self.grow_to(id.index() + 1 + id.index() / 64);
        &mut self[id]
    }

    #[inline(never)]
    pub fn grow_to(&mut self, rows: usize) {
        if rows > self.rows.len() {
            self.rows.resize_with(rows, T::default);
        }
    }
}

impl<I: RowNumber, T> Table<I, T> {
    pub fn push(&mut self, row: T) -> I {
        self.rows.push(row);
        I::from_index(self.rows.len() - 1)
    }

    pub fn ids(&self) -> impl Iterator<Item = I> + use<I, T> {
        (0..self.rows.len()).map(I::from_index)
    }

    /// The rows that may differ from those of the origin, in no order. Later rows are not among them.
    pub fn written(&self) -> Vec<I> {
        match &self.written {
            Some(written) => written.rows.iter().copied().map(I::from_index).collect(),
            None => self.ids().collect(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(&self.rows)
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        &self.rows[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Table<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        let row = &mut self.rows[id.index()];
        note_write(&mut self.written, id);
        row
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<R: IntoIterator<Item = T>>(rows: R) -> Self {
        Table {
            rows: rows.into_iter().collect(),
            written: None,
            id: PhantomData,
        }
    }
}
