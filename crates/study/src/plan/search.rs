//! Which values to try. More capacity is usually better but not always, so a short range is tried
//! value by value, and in a long one the answer of a bisection is checked on both sides.

use std::collections::BTreeMap;

use super::trial::{Tried, try_value};
use super::{Question, Trial};
use crate::Variants;

/// A range up to this long is tried value by value.
const SCANNED: u64 = 24;
/// Bisection can step over a passing value, so this many below its answer get a look too.
const TRIED_BELOW: u64 = 3;
/// So many values above the answer are tried too, to see that it holds.
const TRIED_ABOVE: u64 = 2;

pub struct Search<'a> {
    question: &'a Question,
    variants: Variants<'a>,
    seeds: Vec<u64>,
    progress: &'a (dyn Fn(u64) + Sync),
    low: u64,
    high: u64,
    tried: BTreeMap<u64, Tried>,
}

impl<'a> Search<'a> {
    pub fn new(
        question: &'a Question,
        variants: Variants<'a>,
        seeds: Vec<u64>,
        progress: &'a (dyn Fn(u64) + Sync),
    ) -> Search<'a> {
        Search {
            question,
            variants,
            seeds,
            progress,
            low: question.low.into(),
            high: question.high.into(),
            tried: BTreeMap::new(),
        }
    }

    pub fn least(&mut self) -> Option<u64> {
        let mut least = if self.high - self.low < SCANNED {
            (self.low..=self.high).find(|value| self.meets(*value))?
        } else {
            // A higher value can be cheaper, as when it spares a dear pool from growing, so the
            // cap is not the last word.
            self.bisect(Search::meets_or_is_too_dear)
                .filter(|value| self.meets(*value))
                .or_else(|| self.bisect(Search::meets))?
        };
        while let Some(lower) = self.passing_just_below(least) {
            least = lower;
        }
        for value in least..=self.high.min(least + TRIED_ABOVE) {
            self.meets(value);
        }
        Some(least)
    }

    /// The value from which all that were tried break a cap on spending.
    pub fn too_dear_from(&self) -> Option<u64> {
        let from_the_top = self.tried.values().rev();
        let too_dear = from_the_top.take_while(|tried| tried.is_too_dear);
        too_dear.last().map(|tried| tried.trial.value)
    }

    /// By rising value.
    pub fn into_trials(self) -> Vec<Trial> {
        self.tried.into_values().map(|tried| tried.trial).collect()
    }

    fn passing_just_below(&mut self, value: u64) -> Option<u64> {
        let lowest = value.saturating_sub(TRIED_BELOW).max(self.low);
        (lowest..value).find(|lower| self.meets(*lower))
    }

    /// The least value that is high enough.
    fn bisect(&mut self, is_high_enough: fn(&mut Self, u64) -> bool) -> Option<u64> {
        // It gallops up from the low end, since small clusters are quicker to run.
        let mut enough = self.low;
        while !is_high_enough(self, enough) {
            if enough == self.high {
                return None;
            }
            let step = (enough - self.low) / 2 + 1;
            enough = self.high.min(enough + step);
        }
        let below = self.tried.range(..enough).next_back();
        let mut lowest = below.map_or(self.low, |(failing, _)| failing + 1);
        while lowest < enough {
            let middle = lowest.midpoint(enough);
            if is_high_enough(self, middle) {
                enough = middle;
            } else {
                lowest = middle + 1;
            }
        }
        Some(enough)
    }

    fn meets(&mut self, value: u64) -> bool {
        self.outcome(value).trial.meets
    }

    fn meets_or_is_too_dear(&mut self, value: u64) -> bool {
        let tried = self.outcome(value);
        tried.trial.meets || tried.is_too_dear
    }

    /// Each value is run only once.
    fn outcome(&mut self, value: u64) -> &Tried {
        self.tried.entry(value).or_insert_with(|| {
            try_value(
                value,
                self.question,
                self.variants,
                &self.seeds,
                self.progress,
            )
        })
    }
}
