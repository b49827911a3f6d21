//! Kubernetes' vocabulary as plain values, and the checked [`Scenario`] built from them.
//!
//! Nothing here does I/O or knows a file format. This crate is internal to evictsim and its API is
//! not promised.

mod budget;
mod cloud;
mod cluster_autoscaler;
mod expect;
mod failure;
mod hindrance;
mod karpenter;
mod labels;
pub mod limits;
mod load;
mod machine;
mod metric;
mod node;
mod note;
mod pod;
mod pool;
mod quantity;
mod resources;
mod scenario;
mod settings;
mod taint;
mod time;
mod timeline;
mod updates;
mod upgrade;
mod waiver;
pub mod words;
mod workload;

pub use budget::*;
pub use cloud::*;
pub use cluster_autoscaler::*;
pub use expect::*;
pub use failure::*;
pub use hindrance::*;
pub use karpenter::*;
pub use labels::*;
pub use load::*;
pub use machine::*;
pub use metric::*;
pub use node::*;
pub use note::*;
pub use pod::*;
pub use pool::*;
pub use quantity::*;
pub use resources::*;
pub use scenario::*;
pub use settings::*;
pub use taint::*;
pub use time::*;
pub use timeline::*;
pub use updates::*;
pub use upgrade::*;
pub use waiver::*;
pub use workload::*;

/// A short piece of text that is cheap to clone.
pub type Name = smol_str::SmolStr;

/// Declares a fieldless enum whose variants have fixed spellings.
#[macro_export]
macro_rules! spelled {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident { $($(#[$inner:meta])* $variant:ident = $text:literal),+ $(,)? }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name { $($(#[$inner])* $variant),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub const NAMES: &[&str] = &[$($text),+];

            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl $crate::Spelled for $name {
            const SPELLINGS: &[&str] = Self::NAMES;

            fn named(text: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.name() == text)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}

/// An enum declared with [`spelled!`].
pub trait Spelled: Sized {
    const SPELLINGS: &[&str];

    fn named(text: &str) -> Option<Self>;
}
