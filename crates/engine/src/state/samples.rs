//! What the metrics API holds, and what an autoscaler last made of it.

use evictsim_model::{Span, Time};

/// The resolution that the manifests of kubernetes-sigs/metrics-server set.
pub const SCRAPE_INTERVAL: Span = Span::secs(15);

/// A pod's mean usage between the last two scrapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub millicores: i64,
    /// The pod's `startTime`.
    pub started: Time,
}

impl Sample {
    /// Where the window of the samples that are held at this moment begins. A sample that does not
    /// change is not written again, so this comes from the clock.
    pub fn window_start(now: Time) -> Time {
        (now + Span::INSTANT).next_tick(Time::ZERO, SCRAPE_INTERVAL) - SCRAPE_INTERVAL * 2
    }
}

/// One pass of a HorizontalPodAutoscaler.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighing {
    pub from: u32,
    pub to: u32,
    /// What the metrics ask for, before any window, limit or bound.
    pub proposal: Option<u32>,
    pub ground: Ground,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evidence {
    /// The usage of the measured pods over its target.
    pub ratio: f64,
    pub measured: u32,
    /// Pods that have no sample, or are not yet Ready.
    pub unmeasured: u32,
}

/// What decided a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Its target was scaled to zero.
    Off,
    OutOfBounds,
    /// It has no metric of CPU.
    NoMetric,
    NoSamples,
    /// A container has no request for CPU.
    NoRequests,
    Tolerated,
    /// Unmeasured pods count against the change, and cancel it.
    GapsCancel,
    /// A metric that fails forbids shrinking.
    OtherMetric,
    /// Earlier proposals within a window.
    Stabilized,
    /// A limit on the size of a step.
    Limited,
    AtMax,
    AtMin,
    Followed,
}
