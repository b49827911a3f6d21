//! Whether pods would fit, with some nodes added and others taken away.
//!
//! Nothing is copied, and nothing real is changed. The suppositions lie in an overlay, which holds
//! the added nodes and the room of those on which pods have been supposed. A rule that a pod asks
//! about gets its counts by domain once, and from then on follows the overlay's edits. Each node
//! that is tried goes through the scheduler's own [`NodeInfo`]. So a question costs about what
//! scheduling its pods would, and dropping it undoes it.
//!
//! It applies the filters and not the scores: a pod goes on the first node that would take it.

mod domains;
mod overlay;
mod places;
mod suppositions;

pub use self::overlay::Spot;
pub use self::suppositions::{Question, WhatIf};
