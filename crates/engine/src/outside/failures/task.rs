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
    /// This row of this failure's trace.
    Replay {
        failure: u32,
        row: u32,
    },
    /// A flapping outage's fault comes or goes.
    Flip(FaultId),
    End(FaultId),
}
