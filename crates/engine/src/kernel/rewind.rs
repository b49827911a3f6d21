//! Putting a copy back as its origin is, at a cost that goes by what has changed in it.
//!
//! A type that holds large tables has a method `rewind_to(&mut self, origin: &Self)`, after which
//! it is as a fresh clone of the origin would be. The origin must be the same each time.

/// The body of such a method. Every field has to be named, so a new one cannot be forgotten.
macro_rules! rewind {
    ($copy:ident, $origin:ident, in_parts: [$($part:ident),*], whole: [$($whole:ident),* $(,)?]) => {
        let Self { $($part,)* $($whole,)* } = $copy;
        $($part.rewind_to(&$origin.$part);)*
        $(Clone::clone_from($whole, &$origin.$whole);)*
    };
}
pub(crate) use rewind;
