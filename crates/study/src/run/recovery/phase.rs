//! The phases of a recovery.

use serde::{Deserialize, Serialize};

/// In the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// The workload was short before this pod was lost.
    Earlier,
    Detection,
    RateLimit,
    Toleration,
    /// The request budget, or the pod garbage collector.
    Eviction,
    /// The pod never moved, and waited for its node.
    NodeDown,
    Terminating,
    Creation,
    Scheduling,
    Volume,
    Startup,
}

impl Phase {
    pub const ALL: [Phase; 11] = {
        use Phase::*;
        [
            Earlier,
            Detection,
            RateLimit,
            Toleration,
            Eviction,
            NodeDown,
            Terminating,
            Creation,
            Scheduling,
            Volume,
            Startup,
        ]
    };

    pub fn label(self) -> &'static str {
        match self {
            Phase::Earlier => "earlier losses",
            Phase::Detection => "detection",
            Phase::RateLimit => "rate limit",
            Phase::Toleration => "toleration",
            Phase::Eviction => "eviction",
            Phase::NodeDown => "node down",
            Phase::Terminating => "terminating",
            Phase::Creation => "creation",
            Phase::Scheduling => "scheduling",
            Phase::Volume => "volume",
            Phase::Startup => "start-up",
        }
    }
}

/// One wait on the way from a failure to the recovery. Times are seconds from zero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    pub phase: Phase,
    pub from: f64,
    pub to: f64,
    /// What it waited for, with the setting behind that.
    pub reason: String,
}

impl Wait {
    pub fn seconds(&self) -> f64 {
        self.to - self.from
    }
}
