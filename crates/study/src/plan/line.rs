//! Which values of one count to try. More capacity is usually better but not always, so a short
//! range is tried value by value, and in a long one the answer of a bisection is checked on both
//! sides. A value goes by its place in the range.

use super::trial::Trials;

/// A range up to this long is tried value by value.
const SCANNED: u64 = 24;
/// Bisection can step over a passing value, so this many past its answer get a look too.
const TRIED_BEYOND: u64 = 3;
/// So many values on the safe side of the answer are tried too, to see that it holds.
const TRIED_WITHIN: u64 = 2;

pub fn least(trials: &mut Trials) -> Option<u64> {
    let last = trials.question.counts[0].len() - 1;
    let mut least = if last < SCANNED {
        (0..=last).find(|place| meets(*place, trials))?
    } else {
        // A higher value can be cheaper, as when it spares a dear pool from growing, so the cap is
        // not the last word.
        first_that(0, last, |place| {
            meets(place, trials) || trials.at(&[place]).is_too_dear
        })
        .filter(|place| meets(*place, trials))
        .or_else(|| first_that(0, last, |place| meets(place, trials)))?
    };
    while let Some(lower) =
        (least.saturating_sub(TRIED_BEYOND)..least).find(|own| meets(*own, trials))
    {
        least = lower;
    }
    for place in least..=last.min(least + TRIED_WITHIN) {
        trials.at(&[place]);
    }
    Some(least)
}

pub fn most(trials: &mut Trials) -> Option<u64> {
    let last = trials.question.counts[0].len() - 1;
    let mut most = if last < SCANNED {
        (0..=last).rfind(|place| meets(*place, trials))?
    } else {
        let passing = first_that(0, last, |place| meets(place, trials))?;
        first_that(passing, last, |place| !meets(place, trials)).map_or(last, |failing| failing - 1)
    };
    while let Some(higher) =
        (most + 1..=last.min(most + TRIED_BEYOND)).rfind(|own| meets(*own, trials))
    {
        most = higher;
    }
    for place in most.saturating_sub(TRIED_WITHIN)..most {
        trials.at(&[place]);
    }
    Some(most)
}

fn meets(place: u64, trials: &mut Trials) -> bool {
    trials.at(&[place]).trial.meets
}

/// The first place from `low` to `high` of which something holds, if it holds of all later ones. It
/// gallops up from the low end, since small clusters are quicker to run.
pub fn first_that(low: u64, high: u64, mut holds: impl FnMut(u64) -> bool) -> Option<u64> {
    let (mut lowest, mut found) = (low, low);
    while !holds(found) {
        if found == high {
            return None;
        }
        lowest = found + 1;
        found = high.min(found + (found - low) / 2 + 1);
    }
    Some(bisect(lowest, found, holds))
}

/// As [`first_that`], where it is known to hold at `found` and not below `lowest`.
pub fn bisect(mut lowest: u64, mut found: u64, mut holds: impl FnMut(u64) -> bool) -> u64 {
    while lowest < found {
        let middle = lowest.midpoint(found);
        if holds(middle) {
            found = middle;
        } else {
            lowest = middle + 1;
        }
    }
    found
}
