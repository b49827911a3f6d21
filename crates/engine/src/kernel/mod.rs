//! What any discrete-event simulation needs. No rule of Kubernetes is here.

pub mod agenda;
pub mod chance;
pub mod journal;
pub mod line;
pub mod read_ahead;
pub mod rewind;
pub mod table;
pub mod threshold;
pub mod token_bucket;
