//! Summaries of a sample, in which a run that never recovered counts as longer than any that did.

mod interval;
mod share;

use serde::{Deserialize, Serialize};

pub use self::interval::Interval;
pub(crate) use self::interval::{Range, mean};
pub(crate) use self::share::Bounds;

/// The chance of missing on each side of a 95% interval.
pub(crate) const USUAL_TAIL: f64 = 0.025;

/// What is `None` is "never".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    /// Runs that never recovered.
    pub nulls: u64,
    /// There is none if any run never recovered.
    pub mean: Option<Interval>,
    pub min: Option<f64>,
    pub p5: Option<f64>,
    pub p50: Option<f64>,
    pub p95: Option<f64>,
    pub p99: Option<f64>,
    pub max: Option<f64>,
    /// From the baseline cell, paired by seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<Interval>,
}

impl Stats {
    /// `values` are by seed, with infinity for never; so is the `baseline`.
    pub(crate) fn of(values: &[f64], range: Range, baseline: Option<&[f64]>) -> Stats {
        let sorted = sorted(values);
        let difference = baseline.and_then(|baseline| {
            let differences = values.iter().zip(baseline).map(|(own, base)| own - base);
            let differences: Vec<_> = differences.collect();
            Interval::of(&differences, range.of_differences(), USUAL_TAIL)
        });
        Stats {
            nulls: values.iter().filter(|value| value.is_infinite()).count() as u64,
            mean: Interval::of(values, range, USUAL_TAIL),
            min: quantile(&sorted, 0.0),
            p5: quantile(&sorted, 0.05),
            p50: quantile(&sorted, 0.5),
            p95: quantile(&sorted, 0.95),
            p99: quantile(&sorted, 0.99),
            max: quantile(&sorted, 1.0),
            difference,
        }
    }

    /// No run had the metric.
    pub fn is_empty(&self) -> bool {
        self.nulls == 0 && self.min.is_none()
    }
}

pub(crate) fn sorted(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    sorted
}

/// By nearest rank, so it is always a value that was seen.
pub(crate) fn quantile(sorted: &[f64], share: f64) -> Option<f64> {
    // The allowance keeps a rounding error from raising a whole rank by one.
    let rank = (share * sorted.len() as f64 - 1e-9).ceil().max(1.0) as usize;
    sorted
        .get(rank - 1)
        .copied()
        .filter(|value| value.is_finite())
}

/// Twelve significant digits hide the last bits, in which platforms differ.
fn tidy(value: f64) -> f64 {
    format!("{value:.11e}").parse().unwrap_or(value)
}

/// A number of seeds to advise, rounded up to two digits.
pub(crate) fn roughly(seeds: f64) -> u64 {
    let step = 10f64.powf((seeds.log10().floor() - 1.0).max(0.0));
    ((seeds / step - 1e-9).ceil() * step) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_never_recovered_is_counted_and_takes_the_mean_away() {
        let stats = Stats::of(&[1.0, 2.0, 3.0, f64::INFINITY], Range::Amount, None);
        assert_eq!(
            (stats.nulls, stats.mean, stats.p50, stats.p95),
            (1, None, Some(2.0), None)
        );
    }
}
