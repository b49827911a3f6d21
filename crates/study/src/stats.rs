//! Summaries of a sample, in which a run that never recovered counts as longer than any that did.

use serde::{Deserialize, Serialize};
use statrs::distribution::{Beta, ContinuousCDF, StudentsT};

/// The upper end of a two-sided 95% interval.
const UPPER_TAIL: f64 = 0.975;
/// Past so many degrees of freedom, Student's t is the normal distribution to five digits.
const MOST_FREEDOM: f64 = 1e5;
const NORMAL_QUANTILE: f64 = 1.96;

/// A mean with its 95% interval. One value has no interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    pub mean: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
}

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

impl Interval {
    /// By Student's t. `None` if a value is not finite, or there is none.
    pub fn of(values: &[f64]) -> Option<Interval> {
        let count = values.len() as f64;
        let first = *values.first()?;
        // Summing about the first value keeps the mean of equal values exact.
        let mean = Some(first + values.iter().map(|value| value - first).sum::<f64>() / count)
            .filter(|mean| mean.is_finite())?;
        let variance = values
            .iter()
            .map(|value| (value - mean).powi(2))
            .sum::<f64>()
            / (count - 1.0);
        let half = (count > 1.0).then(|| {
            if variance > 0.0 {
                t_quantile(count - 1.0) * (variance / count).sqrt()
            } else {
                0.0
            }
        });
        Some(Interval {
            mean: tidy(mean),
            low: half.map(|half| tidy(mean - half)),
            high: half.map(|half| tidy(mean + half)),
        })
    }
}

/// Twelve significant digits hide the last bits, in which platforms differ.
fn tidy(value: f64) -> f64 {
    format!("{value:.11e}").parse().unwrap_or(value)
}

fn t_quantile(freedom: f64) -> f64 {
    let Ok(t) = StudentsT::new(0.0, 1.0, freedom.min(MOST_FREEDOM)) else {
        return NORMAL_QUANTILE;
    };
    // Platforms agree on the first six decimals.
    (t.inverse_cdf(UPPER_TAIL) * 1e6).round() / 1e6
}

impl Stats {
    /// `values` are by seed, with infinity for never; so is the `baseline`.
    pub fn of(values: &[f64], baseline: Option<&[f64]>) -> Stats {
        let mut sorted = values.to_vec();
        sorted.sort_unstable_by(f64::total_cmp);
        let differences = baseline.map(|baseline| {
            values
                .iter()
                .zip(baseline)
                .map(|(own, base)| own - base)
                .collect::<Vec<_>>()
        });
        let nulls = values.iter().filter(|value| value.is_infinite()).count() as u64;
        Stats {
            nulls,
            mean: Interval::of(values),
            min: quantile(&sorted, 0.0),
            p5: quantile(&sorted, 0.05),
            p50: quantile(&sorted, 0.5),
            p95: quantile(&sorted, 0.95),
            p99: quantile(&sorted, 0.99),
            max: quantile(&sorted, 1.0),
            difference: differences.and_then(|differences| Interval::of(&differences)),
        }
    }

    /// No run had the metric.
    pub fn is_empty(&self) -> bool {
        self.nulls == 0 && self.min.is_none()
    }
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

/// With this confidence, the true share of passes is at least this (Clopper and Pearson,
/// one-sided).
pub(crate) fn share_at_least(passed: u64, runs: u64, confidence: f64) -> f64 {
    if passed == runs {
        return (1.0 - confidence).powf(1.0 / runs as f64);
    }
    Beta::new(passed as f64, (runs - passed + 1) as f64)
        .map_or(0.0, |beta| beta.inverse_cdf(1.0 - confidence))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_of_ten_values_uses_students_t() {
        let interval = Interval::of(&(1..=10).map(f64::from).collect::<Vec<_>>()).unwrap();
        assert!((interval.high.unwrap() - 7.665_851).abs() < 1e-5);
    }

    #[test]
    fn a_run_that_never_recovered_is_counted_and_takes_the_mean_away() {
        let stats = Stats::of(&[1.0, 2.0, 3.0, f64::INFINITY], None);
        assert_eq!(
            (stats.nulls, stats.mean, stats.p50, stats.p95),
            (1, None, Some(2.0), None)
        );
    }

    #[test]
    fn fifty_nine_passes_show_95_in_100_with_95_percent_confidence() {
        assert!(share_at_least(59, 59, 0.95) >= 0.95 && share_at_least(58, 58, 0.95) < 0.95);
        assert!((share_at_least(90, 100, 0.95) - 0.8363).abs() < 1e-3);
        assert_eq!(share_at_least(0, 10, 0.95), 0.0);
    }
}
