//! Fetching rows into the processor's cache before they are needed.
//!
//! The pods of one node lie all over a large cluster's tables, and so do their workloads. Met one
//! event at a time, each row is a wait for memory. Asked for in one short loop, the waits overlap.
//! A row that is found through another takes a later loop. It changes nothing but speed.

use prefetch_index::prefetch_index;

use super::threshold::threshold;

/// So many of a queue's entries are read ahead together.
pub const AT_A_TIME: usize = 16;

const CACHE_LINE: usize = 64;
/// With fewer pods than this, the tables stay in the cache anyway.
const FEWEST_PODS: usize = threshold(10_000, 20);

#[inline(always)]
pub fn is_worthwhile(pods: usize) -> bool {
    pods >= FEWEST_PODS
}

/// Has all of a value brought into the cache, and does not wait for it.
#[inline(always)]
pub fn fetch<T>(value: &T) {
    fetch_one::<T>(std::ptr::from_ref(value).addr());
}

/// All of a short list, and as many cache lines from all over a long one.
#[inline(always)]
pub fn fetch_some_of<T>(list: &[T]) {
    const MOST_LINES: usize = 16;
    let stride = CACHE_LINE.max(size_of_val(list) / MOST_LINES);
    let (mut address, end) = (list.as_ptr().addr(), list.as_ptr_range().end.addr());
    while address < end {
        fetch_address(address);
        address += stride;
    }
}

/// All of an item of a list, which need not have it.
#[inline(always)]
pub fn fetch_whole_item<T>(list: &[T], index: usize) {
    fetch_one::<T>(list.as_ptr().wrapping_add(index).addr());
}

#[inline(always)]
fn fetch_one<T>(start: usize) {
    // It may begin late in a line, as far as its alignment lets it.
    let last = size_of::<T>().saturating_sub(align_of::<T>());
    for line in 0..last.div_ceil(CACHE_LINE) {
        fetch_address(start + line * CACHE_LINE);
    }
    fetch_address(start + last);
}

/// An index need not be in bounds, so any address can be given as one.
#[inline(always)]
fn fetch_address(address: usize) {
    let nothing: &[u8] = &[];
    prefetch_index(nothing, address.wrapping_sub(nothing.as_ptr().addr()));
}

/// The start of an item of a list, which need not have it.
#[inline(always)]
pub fn fetch_item<T>(list: &[T], index: usize) {
    prefetch_index(list, index);
}
