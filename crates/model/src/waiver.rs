//! What an audit can be asked to fail on, and what excuses that.

use crate::{Location, Name, spelled};

spelled! {
    pub enum FailOn {
        StaysDark = "stays-dark",
        GoesDark = "goes-dark",
        StaysShort = "stays-short",
        Overloaded = "overloaded",
        Hazard = "hazard",
        /// Only where its pods happen to be keeps it from going dark.
        Luck = "luck",
    }
}

impl FailOn {
    /// Whether a gate on this is failed by that finding, which may be worse.
    pub fn is_failed_by(self, finding: FailOn) -> bool {
        self == finding
            || finding == FailOn::StaysDark && self != FailOn::Hazard
            || finding == FailOn::GoesDark && self == FailOn::Luck
    }
}

#[derive(Clone, Debug)]
pub struct Waiver {
    /// A workload or a disruption budget, by any of the names that it goes by.
    pub workload: Name,
    pub finding: FailOn,
    pub reason: Name,
    /// The last day on which it holds.
    pub until: Option<String>,
    pub has_expired: bool,
    pub location: Option<Location>,
}
