//! The interval of a mean. `docs/validation.md` has how often it covers.
//!
//! Outages make lopsided samples: most runs are alike, and a few are far worse. Student's t is too
//! narrow for those, since the runs that would widen it are the ones that were not drawn. So each
//! bound also allows for one more run, beyond all that were seen on its side.

use evictsim_model::Metric;
use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, Gamma, Normal, StudentsT};

use super::{Bounds, roughly, sorted, tidy};

/// With fewer runs than this that differ from the rest, nothing is known of how far one can stray.
const FEWEST_DIFFERING: usize = 5;
/// Advice on seeds aims at so many runs that differ, to be fairly sure of enough.
const AMPLY_DIFFERING: f64 = 10.0;
/// A sample that leans more than this needs [`ENOUGH_RUNS`].
const MOST_LEAN: f64 = 0.5;
const ENOUGH_RUNS: usize = 20;
/// In a sample that leans wholly one way, the unseen run is this much further out than the
/// furthest. It is the least that covers 95% of the time on a lognormal tail with 20 runs.
const FURTHER: f64 = 2.0;
/// Past so many degrees of freedom, Student's t is the normal distribution to five digits.
const MOST_FREEDOM: f64 = 1e5;

/// A mean with its interval. A bound that cannot be told is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Interval {
    pub mean: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
    /// The runs say too little of their spread, so it has only such bounds as hold for any.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub thin: bool,
    /// For a thin one, about how many seeds would do. There is no telling if all runs are alike.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seeds_needed: Option<u64>,
}

/// What is known of a metric's values before any is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    Share,
    /// From zero up.
    Amount,
    /// A count of events that come one by one, each by a chance of its own.
    SingleEvents,
    DifferenceOfShares,
    Any,
}

impl Range {
    pub fn of(metric: Metric) -> Range {
        if metric.is_share() {
            Range::Share
        } else {
            Range::Amount
        }
    }

    pub fn of_differences(self) -> Range {
        match self {
            Range::Share => Range::DifferenceOfShares,
            Range::Amount | Range::SingleEvents | Range::DifferenceOfShares | Range::Any => {
                Range::Any
            }
        }
    }

    fn clamp(self, value: f64) -> f64 {
        match self {
            Range::Share => value.clamp(0.0, 1.0),
            Range::Amount | Range::SingleEvents => value.max(0.0),
            Range::DifferenceOfShares => value.clamp(-1.0, 1.0),
            Range::Any => value,
        }
    }
}

/// `None` if a value is not finite, or there is none.
pub fn mean(values: &[f64]) -> Option<f64> {
    let first = *values.first()?;
    // Summing about the first value keeps the mean of equal values exact.
    let mean = first + values.iter().map(|value| value - first).sum::<f64>() / values.len() as f64;
    mean.is_finite().then(|| tidy(mean))
}

impl Interval {
    /// Each bound is to be wrong with a chance of at most `tail`. `None` as for [`mean`].
    pub(crate) fn of(values: &[f64], range: Range, tail: f64) -> Option<Interval> {
        let sample = Sample {
            mean: mean(values)?,
            sorted: sorted(values),
        };
        let (runs, differing) = (values.len(), sample.differing());
        let is_all_or_nothing =
            range == Range::Share && values.iter().all(|own| own.fract() == 0.0);
        let thin =
            differing < FEWEST_DIFFERING || runs < ENOUGH_RUNS && sample.lean().abs() > MOST_LEAN;
        let (low, high) = if runs == 1 {
            (None, None)
        } else if thin || is_all_or_nothing {
            sample.bounds_for_any_spread(range, tail)
        } else {
            (
                Some(sample.bound(-1.0, range, tail)),
                Some(sample.bound(1.0, range, tail)),
            )
        };
        let needed = (AMPLY_DIFFERING * runs as f64 / differing as f64).max(ENOUGH_RUNS as f64);
        Some(Interval {
            mean: sample.mean,
            low: low.map(tidy),
            high: high.map(tidy),
            thin,
            seeds_needed: (thin && differing > 0).then(|| roughly(needed)),
        })
    }
}

struct Sample {
    sorted: Vec<f64>,
    mean: f64,
}

impl Sample {
    fn runs(&self) -> f64 {
        self.sorted.len() as f64
    }

    /// The furthest value on a side: below for -1, and above for 1.
    fn furthest(&self, side: f64) -> f64 {
        self.sorted[if side < 0.0 { 0 } else { self.sorted.len() - 1 }]
    }

    /// The runs that do not have the commonest value.
    fn differing(&self) -> usize {
        let alike = self.sorted.chunk_by(|a, b| a == b).map(<[f64]>::len);
        self.sorted.len() - alike.max().unwrap_or(0)
    }

    /// From -1 where it strays only downwards, to 1 where only upwards.
    fn lean(&self) -> f64 {
        let (low, high) = (self.furthest(-1.0), self.furthest(1.0));
        (high + low - 2.0 * self.mean) / (high - low)
    }

    fn bounds_for_any_spread(&self, range: Range, tail: f64) -> (Option<f64>, Option<f64>) {
        let (runs, sum) = (self.runs(), self.sorted.iter().sum::<f64>());
        let has_zero = self.furthest(-1.0) == 0.0;
        match range {
            Range::Share => {
                let Bounds { low, high } = Bounds::of_share(sum, runs, tail);
                (Some(low), Some(high))
            }
            // Garwood's bounds on a Poisson rate.
            Range::SingleEvents if has_zero => {
                let rate = |events, share| {
                    Gamma::new(events, runs).map_or(0.0, |own| own.inverse_cdf(share))
                };
                (Some(rate(sum, tail)), Some(rate(sum + 1.0, 1.0 - tail)))
            }
            Range::Amount | Range::SingleEvents => (has_zero.then_some(0.0), None),
            Range::DifferenceOfShares | Range::Any => (None, None),
        }
    }

    /// The further of Student's bound and the one that allows for an unseen run.
    fn bound(&self, side: f64, range: Range, tail: f64) -> f64 {
        let variance = moment(self.sorted.iter().copied(), self.mean, 2) / (self.runs() - 1.0);
        let by_student = t_quantile(self.runs() - 1.0, tail) * variance.sqrt();
        let furthest = self.furthest(side);
        let beyond = (furthest - self.mean) * FURTHER * (side * self.lean()).max(0.0);
        let with_unseen = self.reweighted(range.clamp(furthest + beyond), side, tail);
        range.clamp(self.mean + side * by_student.max(side * (with_unseen - self.mean)))
    }

    /// A quantile of the mean of the values and `unseen`, under weights that are drawn evenly
    /// (Gaffke's bound). Its first three moments are known, and Wilson and Hilferty's cube turns
    /// those into a quantile.
    fn reweighted(&self, unseen: f64, side: f64, tail: f64) -> f64 {
        let count = self.runs() + 1.0;
        let values = self.sorted.iter().copied().chain([unseen]);
        let centre = self.mean + (unseen - self.mean) / count;
        let spread = (moment(values.clone(), centre, 2) / (count + 1.0)).sqrt();
        let third = 2.0 * moment(values, centre, 3) / ((count + 1.0) * (count + 2.0));
        let sixth_of_skew = third / spread.powi(3) / 6.0;
        let shifted = side * Normal::standard().inverse_cdf(1.0 - tail) - sixth_of_skew;
        let bend = sixth_of_skew * shifted;
        centre + spread * shifted * (1.0 + bend + bend * bend / 3.0)
    }
}

fn moment(values: impl Iterator<Item = f64> + Clone, centre: f64, power: i32) -> f64 {
    let count = values.clone().count() as f64;
    values
        .map(|value| (value - centre).powi(power))
        .sum::<f64>()
        / count
}

fn t_quantile(freedom: f64, tail: f64) -> f64 {
    let t = StudentsT::new(0.0, 1.0, freedom.min(MOST_FREEDOM));
    // Platforms agree on the first six decimals.
    t.map_or(f64::INFINITY, |t| {
        (t.inverse_cdf(1.0 - tail) * 1e6).round() / 1e6
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(values: &[f64], range: Range) -> Interval {
        Interval::of(values, range, 0.025).unwrap()
    }

    #[test]
    fn an_even_sample_gets_students_interval() {
        let interval = of(&(1..=10).map(f64::from).collect::<Vec<_>>(), Range::Amount);
        assert!((interval.high.unwrap() - 7.665_851).abs() < 1e-5);
    }

    #[test]
    fn no_event_in_twenty_runs_bounds_a_rate_and_no_other_amount() {
        let of_events = of(&[0.0; 20], Range::SingleEvents);
        assert!((of_events.high.unwrap() - 3.689 / 20.0).abs() < 1e-3);
        let of_amount = of(&[0.0; 20], Range::Amount);
        assert_eq!(
            (of_amount.low, of_amount.high, of_amount.thin),
            (Some(0.0), None, true)
        );
    }

    #[test]
    fn one_bad_run_in_forty_asks_for_more_seeds_and_stays_within_a_share() {
        let mut values = [1.0; 40];
        values[7] = 0.96;
        let interval = of(&values, Range::Share);
        assert_eq!(
            (interval.high, interval.seeds_needed),
            (Some(1.0), Some(400))
        );
        assert!(interval.low.unwrap() < 0.92);
    }
}
