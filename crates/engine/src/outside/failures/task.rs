//! What failures can have on the agenda.

use crate::state::FaultId;

/// Numbers the outages of one domain under one failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProcessId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// The next outage of this process.
    Strike(ProcessId),
    /// Another process's outage has spread to this one. `occasion` keys its draws.
    Spread {
        process: ProcessId,
        occasion: u32,
    },
    /// An outage of a trace, by the number that it got when it was planned.
    Replay(u32),
    /// This failure's trace begins again.
    Round(u32),
    /// This group of this failure's nodes gets its next stretch of a resampled trace.
    Stretch {
        failure: u32,
        group: u32,
    },
    /// A flapping outage's fault comes or goes.
    Flip(FaultId),
    End(FaultId),
}
