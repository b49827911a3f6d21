//! Fetching rows into the processor's cache before they are needed.
//!
//! The pods of one node lie all over a large cluster's tables, and so do their workloads. Met one
//! event at a time, each row is a wait for memory. Read in one short loop, the waits overlap. It
//! changes nothing but speed.

/// So many pods are read ahead together.
pub const AT_A_TIME: usize = 32;

/// With fewer pods than this, the tables stay in the cache anyway.
const FEWEST_PODS: usize = 10_000;

pub fn is_worthwhile(pods: usize) -> bool {
    pods >= FEWEST_PODS
}

/// Has the value loaded, though nothing uses it.
#[inline(always)]
pub fn touch<T>(value: T) {
    std::hint::black_box(value);
}
