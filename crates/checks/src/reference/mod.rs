//! A plain, slow scheduler. It keeps nothing between decisions, and counts every pod again for
//! each. Image locality and nominated pods are left out.

mod filters;
mod picture;
mod scores;

pub use filters::Filters;
pub use picture::{Attempt, Picture, PlainNode, Resident};
pub use scores::totals;
