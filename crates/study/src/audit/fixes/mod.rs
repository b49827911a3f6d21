//! Looks for fixes, and keeps those that help when the losses are run again.
//!
//! One measure at a time is proposed for every workload that might gain by it, on top of those
//! already kept. A proposal stays only if it helps its own subject, and makes nothing worse.

mod nodes;
mod patches;
mod proposals;
mod result;
mod search;
mod trials;
mod words;

pub use self::result::{FixSearch, Patch, Price, TriedFix, Unmended};
pub use self::search::add_to;
pub use self::trials::{Amend, Trials};
