//! The sizes from which a short cut is taken. They bear on speed alone.

/// A debug build takes the second, so that the tests' small clusters go through the short cut too.
pub const fn threshold(pays_from: usize, in_debug_builds: usize) -> usize {
    if cfg!(debug_assertions) {
        in_debug_builds
    } else {
        pays_from
    }
}
