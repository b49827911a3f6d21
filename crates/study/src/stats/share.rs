//! Bounds on the chance of an outcome, from how often it came.

use statrs::distribution::{Beta, ContinuousCDF};

use super::tidy;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    /// By Clopper and Pearson: each bound is wrong with a chance of at most `tail`. `hits` may be a
    /// sum of shares, since no share varies more than one that is all or nothing.
    pub fn of_share(hits: f64, runs: f64, tail: f64) -> Bounds {
        Bounds {
            low: tidy(at_least(hits, runs, tail)),
            high: tidy(1.0 - at_least(runs - hits, runs, tail)),
        }
    }
}

fn at_least(hits: f64, runs: f64, tail: f64) -> f64 {
    if hits >= runs {
        return tail.powf(1.0 / runs);
    }
    // Below one hit the bound is next to nothing, and hard to find.
    let beta = Beta::new(hits, runs - hits + 1.0)
        .ok()
        .filter(|_| hits >= 1.0);
    beta.map_or(0.0, |beta| beta.inverse_cdf(tail))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fifty_nine_passes_show_95_in_100_with_95_percent_confidence() {
        let low = |hits, runs| Bounds::of_share(hits, runs, 0.05).low;
        assert!(low(59.0, 59.0) >= 0.95 && low(58.0, 58.0) < 0.95);
        assert!((low(90.0, 100.0) - 0.8363).abs() < 1e-3);
        assert_eq!(low(0.0, 10.0), 0.0);
        assert!((low(950_000.0, 1e6) - 0.949_640).abs() < 1e-5);
    }

    #[test]
    fn thirty_nine_of_forty_lies_between_the_tables_bounds() {
        let Bounds { low, high } = Bounds::of_share(39.0, 40.0, 0.025);
        assert!((low - 0.8684).abs() < 1e-4 && (high - 0.9994).abs() < 1e-4);
    }
}
