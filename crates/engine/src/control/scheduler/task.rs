//! What the scheduler can have on the agenda.

use crate::state::PodRef;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Run,
    BackoffOver,
    FlushLeftovers,
    /// The first of the waiting bindings.
    Bind,
    /// The write of a failed attempt, for which the loop has waited.
    Report(PodRef),
    MarkVictim(PodRef),
    DeleteVictim(PodRef),
}
