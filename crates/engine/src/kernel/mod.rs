//! What any discrete-event simulation needs. Nothing here knows of nodes or pods.

pub mod agenda;
pub mod chance;
pub mod journal;
pub mod line;
pub mod read_ahead;
pub mod rewind;
pub mod table;
pub mod token_bucket;
