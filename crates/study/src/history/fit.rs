//! Fits a distribution to times up or down.
//!
//! The mean is not fitted but kept: it is the time in that state over the number of outages, which
//! is what keeps the rate and the nodes down. Only the shape goes by likelihood, for a fleet that
//! was already running when the record began.

use evictsim_model::{Distribution, Span};
use statrs::function::erf::erfc;
use statrs::function::gamma::{checked_gamma_ur, gamma};

use super::lives::Lengths;
use super::result::{CurvePoint, Fitted, Quality};
use super::rounded;

const WEIBULL_SHAPES: [f64; 2] = [0.2, 30.0];
const SIGMAS: [f64; 2] = [0.02, 3.5];
/// With fewer lengths than this, no shape is fitted or judged.
const FEWEST_LENGTHS: usize = 8;
/// A shape must raise the log of the likelihood by this much over the exponential. Chance alone
/// does so in about one record of seventy.
const WORTH_A_SHAPE: f64 = 3.0;
/// Kolmogorov's distance that chance passes one time in twenty, times the root of the count.
const DISTANCE_BY_CHANCE: f64 = 1.36;
const ROUGH_DISTANCE: f64 = 0.1;
const MOST_CURVE_POINTS: usize = 100;

pub fn fit(lengths: &Lengths, mean: f64) -> Distribution {
    let plain = Distribution::Exponential {
        mean: Span::from_seconds(mean),
    };
    let is_mean = |length: &f64| (length - mean).abs() <= 1e-6 * mean;
    if lengths.whole.len() > 1 && lengths.whole.iter().all(is_mean) || mean == 0.0 {
        return Distribution::Fixed(Span::from_seconds(mean));
    }
    if lengths.whole.len() + lengths.unbegun.len() < FEWEST_LENGTHS {
        return plain;
    }
    let weibull = |shape: f64| Distribution::Weibull {
        shape,
        scale: Span::from_seconds(mean / gamma(1.0 + 1.0 / shape)),
    };
    let log_normal = |sigma: f64| Distribution::LogNormal {
        sigma,
        median: Span::from_seconds(mean / (sigma * sigma / 2.0).exp()),
    };
    let shaped = [
        weibull(peak_of(
            |shape| log_likelihood(&weibull(shape), lengths),
            WEIBULL_SHAPES,
        )),
        log_normal(peak_of(
            |sigma| log_likelihood(&log_normal(sigma), lengths),
            SIGMAS,
        )),
    ];
    let mut best = (plain, log_likelihood(&plain, lengths) + WORTH_A_SHAPE);
    for distribution in shaped {
        let likelihood = log_likelihood(&distribution, lengths);
        if likelihood > best.1 {
            best = (distribution, likelihood);
        }
    }
    best.0
}

/// Where a function with one peak is highest, to three digits, by golden sections of the logarithm.
fn peak_of(height: impl Fn(f64) -> f64, range: [f64; 2]) -> f64 {
    const SECTION: f64 = 0.381_966;
    let [mut low, mut high] = range.map(f64::ln);
    while high - low > 1e-4 {
        let inner = [low + SECTION * (high - low), high - SECTION * (high - low)];
        if height(inner[0].exp()) >= height(inner[1].exp()) {
            high = inner[1];
        } else {
            low = inner[0];
        }
    }
    format!("{:.2e}", low.exp()).parse().unwrap_or(range[0])
}

fn log_likelihood(distribution: &Distribution, lengths: &Lengths) -> f64 {
    // No shape makes anything of a length of zero, which is only one too short to record.
    let whole = lengths.whole.iter().filter(|length| **length > 0.0);
    let log_of = |chance: f64| chance.max(f64::MIN_POSITIVE).ln();
    let outlasts = |length: &f64| log_of(share_longer(distribution, *length));
    let log_mean = distribution.mean().ln();
    whole
        .map(|length| log_density(distribution, *length))
        .sum::<f64>()
        + lengths.unended.iter().map(outlasts).sum::<f64>()
        + lengths
            .unbegun
            .iter()
            .map(|length| outlasts(length) - log_mean)
            .sum::<f64>()
        + f64::from(lengths.throughout) * log_of(share_outlasting(distribution, lengths.span))
}

fn normal_above(deviation: f64) -> f64 {
    erfc(deviation / std::f64::consts::SQRT_2) / 2.0
}

/// The exponential is the Weibull of shape 1.
fn as_weibull(distribution: &Distribution) -> (f64, f64) {
    let shape = match *distribution {
        Distribution::Weibull { shape, .. } => shape,
        _ => 1.0,
    };
    (shape, distribution.typical().seconds())
}

fn log_density(distribution: &Distribution, length: f64) -> f64 {
    if let Distribution::LogNormal { median, sigma } = *distribution {
        let deviation = (length / median.seconds()).ln() / sigma;
        return -deviation * deviation / 2.0 - (length * sigma * std::f64::consts::TAU.sqrt()).ln();
    }
    let (shape, scale) = as_weibull(distribution);
    (shape / scale).ln() + (shape - 1.0) * (length / scale).ln() - (length / scale).powf(shape)
}

fn share_longer(distribution: &Distribution, length: f64) -> f64 {
    match *distribution {
        Distribution::Fixed(span) => f64::from(length * (1.0 + 1e-6) < span.seconds()),
        Distribution::LogNormal { median, sigma } => {
            normal_above((length / median.seconds()).ln() / sigma)
        }
        _ => {
            let (shape, scale) = as_weibull(distribution);
            (-(length / scale).powf(shape)).exp()
        }
    }
}

/// The chance that what is under way at a random moment still is after `span`.
pub fn share_outlasting(distribution: &Distribution, span: f64) -> f64 {
    match *distribution {
        Distribution::Fixed(length) => (1.0 - span / length.seconds()).max(0.0),
        Distribution::LogNormal { median, sigma } => {
            let deviation = (span / median.seconds()).ln() / sigma;
            normal_above(deviation - sigma) - span / distribution.mean() * normal_above(deviation)
        }
        _ => {
            let (shape, scale) = as_weibull(distribution);
            let wear = (span / scale).powf(shape);
            checked_gamma_ur(1.0 / shape, wear).unwrap_or(f64::from(wear < 1.0))
        }
    }
}

/// Sets a distribution beside the lengths whose starts were seen.
pub fn judge(distribution: &Distribution, lengths: &Lengths) -> Fitted {
    let whole = lengths.whole.iter().map(|length| (*length, true));
    let mut all: Vec<_> = whole
        .chain(lengths.unended.iter().map(|own| (*own, false)))
        .collect();
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut at_risk, mut longer, mut distance) = (all.len(), 1.0, 0.0f64);
    let mut curve = Vec::new();
    for alike in all.chunk_by(|a, b| a.0 == b.0) {
        let ended = alike.iter().filter(|(_, has_end)| *has_end).count();
        longer *= 1.0 - ended as f64 / at_risk as f64;
        if ended > 0 {
            let fitted = share_longer(distribution, alike[0].0);
            // The last few of a record that is cut short move the curve by leaps.
            if at_risk >= FEWEST_LENGTHS {
                distance = distance.max((longer - fitted).abs());
            }
            curve.push(CurvePoint {
                seconds: rounded(alike[0].0),
                seen: rounded(1.0 - longer),
                fitted: rounded(1.0 - fitted),
            });
        }
        at_risk -= alike.len();
    }
    let count = lengths.whole.len();
    let quality = match distance {
        _ if count < FEWEST_LENGTHS => Quality::Unknown,
        _ if distance <= DISTANCE_BY_CHANCE / (count as f64).sqrt() => Quality::Good,
        ..=ROUGH_DISTANCE => Quality::Rough,
        _ => Quality::Poor,
    };
    let stride = curve.len().div_ceil(MOST_CURVE_POINTS).max(1);
    Fitted {
        family: super::entry::family(distribution).into(),
        mean_seconds: rounded(distribution.mean()),
        seen_whole: count as u64,
        distance: (quality != Quality::Unknown).then(|| rounded(distance)),
        quality,
        curve: curve
            .chunks(stride)
            .map(|points| points[points.len() - 1])
            .collect(),
    }
}
