//! The page of two runs.

use evictsim_model::Metric;
use evictsim_model::words::trimmed;
use evictsim_study::show_metric;

use super::page::{Figures, Page};
use super::run::facts;
use super::table::Field;
use crate::charts::{Chart, Side, paired_recoveries};

const WHOLE: &str = "each run's result.json";

pub fn page(sides: [Side; 2], figures: &Figures, pairs: &[Chart]) -> Page {
    let ([a, b], lettered) = (sides, [("A", sides[0]), ("B", sides[1])]);
    let mut page = Page::new("comparison", &format!("{} against {}", a.name, b.name), "");
    page.finding(&finding(sides));
    for (letter, side) in lettered {
        page.subheading(&format!("{letter}: {}", side.name));
        page.remark(&format!(
            "{}: {}. {}",
            side.result.scenario,
            facts(side.result),
            side.result.finding
        ));
    }
    page.figures(figures);
    page.heading("Side by side");
    page.remark("Each chart has its own scale.");
    page.pairs(pairs);
    let metrics: Vec<_> = a.result.metrics.iter().map(|(metric, _)| metric).collect();
    let of_cluster = |metric: Metric| {
        row(
            &metric.to_string(),
            metric,
            sides.map(|side| side.result.metrics.or_infinity(metric)),
        )
    };
    page.table(
        "Cluster",
        &["metric", "A", "B", "change"],
        metrics.into_iter().map(of_cluster),
        WHOLE,
    );
    let recoveries = paired_recoveries(sides);
    let alone =
        (a.result.workloads.len() + b.result.workloads.len()).saturating_sub(2 * recoveries.len());
    let rows = recoveries
        .into_iter()
        .map(|(name, times)| row(name, Metric::RecoverySeconds, times));
    page.table(
        "Recovery of each workload",
        &["workload", "A", "B", "change"],
        rows,
        WHOLE,
    );
    if alone > 0 {
        page.remark(&format!(
            "Workloads that only one of the runs has are left out: {alone}."
        ));
    }
    for (letter, side) in lettered {
        page.list(&format!("Warnings of {letter}"), &side.result.warnings);
        page.list(
            &format!("Assumptions of {letter}"),
            &side.result.assumptions,
        );
    }
    page
}

fn finding(sides: [Side; 2]) -> String {
    let named = [
        (Metric::RecoverySeconds, "the slowest recovery"),
        (Metric::DowntimeSeconds, "the longest time dark"),
        (Metric::Availability, "availability"),
        (Metric::Evictions, "the number of evictions"),
    ];
    let change = |(metric, name): (Metric, &str)| {
        let [a, b] = sides.map(|side| side.result.metrics.show(metric));
        (a != b).then(|| format!("{name} goes from {a} to {b}"))
    };
    let most_changed = paired_recoveries(sides).first().and_then(|(name, times)| {
        let [a, b] = times
            .map(|time| show_metric(Metric::RecoverySeconds, time.is_finite().then_some(time)));
        let is_slowest =
            sides.map(|side| side.result.metrics.or_infinity(Metric::RecoverySeconds)) == *times;
        (a != b && !is_slowest)
            .then(|| format!("the recovery of {name}, which moved most, goes from {a} to {b}"))
    });
    match named
        .into_iter()
        .filter_map(change)
        .chain(most_changed)
        .collect::<Vec<_>>()
    {
        changes if changes.is_empty() => {
            "A and B have the same recovery, time dark, availability and evictions.".into()
        }
        changes => format!("From A to B, {}.", changes.join("; ")),
    }
}

/// Infinity is "never".
fn row(name: &str, metric: Metric, [a, b]: [f64; 2]) -> Vec<Field> {
    let (size, sign) = ((b - a).abs(), if b < a { "−" } else { "+" });
    let change = match size {
        _ if a == b => Field::figure("", 0.0),
        f64::INFINITY => Field::figure(
            if b < a {
                "recovers"
            } else {
                "no longer recovers"
            },
            b - a,
        ),
        _ if metric.is_share() => Field::figure(
            format!(
                "{sign}{} points",
                trimmed(size * 100.0, if size < 1e-4 { 8 } else { 2 })
            ),
            b - a,
        ),
        _ => Field::figure(format!("{sign}{}", show_metric(metric, Some(size))), b - a),
    };
    let [a, b] = [a, b].map(|value| Field::metric(metric, value.is_finite().then_some(value)));
    vec![Field::words(name), a, b, change]
}
