//! The entries for a scenario's `failures`.

use evictsim_model::words::trimmed;
use evictsim_model::{Distribution, Reclaim, Span, Traced, limits};
use serde_json::{Value, json};

use super::{History, rounded};

pub fn fitted(mut between: Distribution, lasting: Distribution, traced: &Traced) -> Value {
    let mut entry = json!({"name": "fitted", "action": action(traced), "per": "node"});
    if traced.is_of_places {
        // A machine lives on through its notice, which a failure adds to `between`.
        let notice = Reclaim::USUAL_NOTICE.seconds();
        if between.mean() > 2.0 * notice {
            between = scaled(between, 1.0 - notice / between.mean());
        } else {
            entry["notice"] = "0s".into();
        }
    }
    // No duration can be written so long, so fewer nodes fail more often.
    let longest = limits::DURATION.seconds();
    if between.typical().seconds() > longest {
        entry["percent"] = rounded(100.0 * longest / between.mean()).into();
        between = Distribution::Exponential {
            mean: limits::DURATION,
        };
    }
    entry["between"] = written(&between);
    entry["for"] = written(&lasting);
    entry["steady"] = true.into();
    entry
}

pub fn replayed(history: &History) -> Value {
    let traced = history.traced;
    let mut entry = json!({
        "name": "history",
        "action": action(traced),
        "trace": history.file,
        "replay": "resample",
        "fleet": traced.fleet,
    });
    for (key, value) in &history.keys {
        entry[key] = value.clone();
    }
    entry
}

fn action(traced: &Traced) -> &'static str {
    if traced.is_of_places {
        "reclaim"
    } else {
        "crash"
    }
}

pub fn family(distribution: &Distribution) -> &'static str {
    match distribution {
        Distribution::Fixed(_) => "fixed",
        Distribution::Exponential { .. } => "exponential",
        Distribution::Weibull { .. } => "weibull",
        Distribution::LogNormal { .. } => "lognormal",
        Distribution::Uniform { .. } => "uniform",
    }
}

fn scaled(mut distribution: Distribution, factor: f64) -> Distribution {
    match &mut distribution {
        Distribution::Fixed(span)
        | Distribution::Exponential { mean: span }
        | Distribution::Weibull { scale: span, .. }
        | Distribution::LogNormal { median: span, .. } => *span = span.scaled(factor),
        Distribution::Uniform { min, max } => {
            (*min, *max) = (min.scaled(factor), max.scaled(factor))
        }
    }
    distribution
}

fn written(distribution: &Distribution) -> Value {
    let parameters = match *distribution {
        Distribution::Fixed(span) => return duration(span).into(),
        Distribution::Exponential { mean } => duration(mean).into(),
        Distribution::Weibull { shape, scale } => json!({"shape": shape, "scale": duration(scale)}),
        Distribution::LogNormal { median, sigma } => {
            json!({"median": duration(median), "sigma": sigma})
        }
        Distribution::Uniform { min, max } => json!({"min": duration(min), "max": duration(max)}),
    };
    json!({family(distribution): parameters})
}

/// To four digits, in one unit.
fn duration(span: Span) -> String {
    let mut units = [(86_400.0, 'd'), (3600.0, 'h'), (60.0, 'm')].into_iter();
    let (size, unit) = units
        .find(|(size, _)| span.seconds() >= *size)
        .unwrap_or((1.0, 's'));
    let count = span.seconds() / size;
    let places = (3.0 - count.log10().floor()).clamp(0.0, 6.0);
    format!("{}{unit}", trimmed(count, places as usize))
}
