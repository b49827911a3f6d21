//! The largest inputs accepted. Each is far above real use, and is there so that a slip ends in a
//! message.

use crate::Span;

pub const NODES: u64 = 200_000;
pub const PODS: u64 = 5_000_000;
pub const WORKLOADS: u64 = 1_000_000;
pub const DURATION: Span = Span::secs(50 * 365 * 86_400);
pub const DUMP_BYTES: u64 = 8 << 30;
pub const SCENARIO_BYTES: u64 = 64 << 20;
pub const TRACE_BYTES: u64 = 256 << 20;
pub const SCALAR_BYTES: usize = 16 << 20;
pub const NESTING: usize = 128;
/// Values in one scenario or one Kubernetes object, with aliases expanded.
pub const VALUES: usize = 5_000_000;
pub const SWEEP_CELLS: u64 = 1_000_000;
pub const SWEEP_RUNS: u64 = 1_000_000_000;
pub const SEEDS: u64 = 1_000_000;
pub const EVENTS: u64 = 1_000_000_000;
/// Steps that may pass without the clock moving, on top of an allowance for each pod and node.
pub const STEPS_AT_ONE_INSTANT: u64 = 1_000_000;
