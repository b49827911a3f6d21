//! Row numbers that cannot be mixed up, and the tables that they index.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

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
#[derive(Clone, Debug)]
pub struct Table<I, T>(Vec<T>, PhantomData<I>);

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Table(Vec::new(), PhantomData)
    }
}

impl<I: Id, T> Table<I, T> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn reserve(&mut self, more: usize) {
        self.0.reserve(more);
    }

    pub fn get(&self, id: I) -> Option<&T> {
        self.0.get(id.index())
    }

    pub fn get_mut(&mut self, id: I) -> Option<&mut T> {
        self.0.get_mut(id.index())
    }

    pub fn rows(&self) -> &[T] {
        &self.0
    }

    pub fn rows_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<I: Id, T: Default> Table<I, T> {
    /// The row for `id`, made with the default value if the table is too short.
    #[inline]
    pub fn entry(&mut self, id: I) -> &mut T {
        if id.index() >= self.0.len() {
            self.grow_to(id.index() + 1);
        }
        &mut self.0[id.index()]
    }

    pub fn grow_to(&mut self, rows: usize) {
        if rows > self.0.len() {
            self.0.resize_with(rows, T::default);
        }
    }
}

impl<I: RowNumber, T> Table<I, T> {
    pub fn push(&mut self, row: T) -> I {
        self.0.push(row);
        I::from_index(self.0.len() - 1)
    }

    pub fn ids(&self) -> impl Iterator<Item = I> + use<I, T> {
        (0..self.0.len()).map(I::from_index)
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(&self.0)
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.0[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Table<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.index()]
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<R: IntoIterator<Item = T>>(rows: R) -> Self {
        Table(rows.into_iter().collect(), PhantomData)
    }
}
