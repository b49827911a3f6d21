//! The page of two runs.

use evictsim_model::words::trimmed;
use evictsim_model::{Better, Metric};
use evictsim_study::{Reading, show_metric};

use super::page::{Figures, Page};
use super::run::facts;
use super::table::Field;
use crate::charts::{Chart, Side, paired_recoveries};

const WHOLE: &str = "each run's result.json";
const LETTERS: [&str; 2] = ["A", "B"];
/// The metrics that the finding speaks of, and what it calls them.
const HEADLINE: [(Metric, &str); 4] = [
    (Metric::RecoverySeconds, "the slowest recovery"),
    (Metric::DarkSeconds, "the longest time dark"),
    (Metric::Availability, "availability"),
    (Metric::Evictions, "the number of evictions"),
];
/// A smaller change of a share would be 0 points with two decimals.
const SMALL_SHARE: f64 = 1e-4;

pub fn page(sides: [Side; 2], figures: &Figures, pairs: &[Chart]) -> Page {
    let [a, b] = sides;
    let mut page = Page::new("comparison", &format!("{} against {}", a.name, b.name), "");
    page.finding(&finding(sides));
    for (letter, Side { name, result, .. }) in LETTERS.into_iter().zip(sides) {
        page.subheading(&format!("{letter}: {name}"));
        page.remark(&format!(
            "{}: {}. {}",
            result.scenario,
            facts(result),
            result.finding
        ));
    }
    page.figures(figures);
    page.heading("Side by side");
    page.remark("Each chart has its own scale.");
    page.pairs(pairs);
    cluster(sides, &mut page);
    workloads(sides, &mut page);
    for (letter, side) in LETTERS.into_iter().zip(sides) {
        page.list(&format!("Warnings of {letter}"), &side.result.warnings);
        page.list(
            &format!("Assumptions of {letter}"),
            &side.result.assumptions,
        );
    }
    page
}

fn readings(metric: Metric, sides: [Side; 2]) -> [Reading; 2] {
    sides.map(|side| side.result.metrics.get(metric))
}

fn cluster(sides: [Side; 2], page: &mut Page) {
    let mut metrics = Metric::ALL.to_vec();
    metrics.retain(|metric| readings(*metric, sides) != [Reading::Absent; 2]);
    let rows = metrics
        .into_iter()
        .map(|metric| row(metric.name(), metric, readings(metric, sides)));
    page.table("Cluster", &["metric", "A", "B", "change"], rows, WHOLE);
}

fn workloads(sides: [Side; 2], page: &mut Page) {
    let paired = paired_recoveries(sides);
    let all: usize = sides.iter().map(|side| side.result.workloads.len()).sum();
    let alone = all.saturating_sub(2 * paired.len());
    let rows = paired.into_iter().map(|pair| {
        let times = pair.seconds.map(Reading::from_extended);
        row(pair.workload, Metric::RecoverySeconds, times)
    });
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
}

fn finding(sides: [Side; 2]) -> String {
    let mut changes = Vec::new();
    for (metric, name) in HEADLINE {
        let readings = sides.map(|side| side.result.metrics.get_or_forerunner(metric));
        if readings.contains(&Reading::Absent) {
            changes.push(format!(
                "{name} cannot be compared, since it was not recorded"
            ));
        } else if let Some(change) = visible_change(metric, readings) {
            changes.push(format!("{name} {change}"));
        }
    }
    if let Some(pair) = paired_recoveries(sides).first() {
        let name = pair.workload;
        let times = pair.seconds.map(Reading::from_extended);
        let is_told_already = times == readings(Metric::RecoverySeconds, sides);
        if !is_told_already && let Some(change) = visible_change(Metric::RecoverySeconds, times) {
            changes.push(format!(
                "the recovery of {name}, which moved most, {change}"
            ));
        }
    }
    if changes.is_empty() {
        "A and B have the same recovery, time dark, availability and evictions.".into()
    } else {
        format!("From A to B, {}.", changes.join("; "))
    }
}

/// `None` if both round to the same figure.
fn visible_change(metric: Metric, readings: [Reading; 2]) -> Option<String> {
    let [a, b] = readings.map(|reading| reading.show(metric));
    (a != b).then(|| format!("goes from {a} to {b}"))
}

fn row(name: &str, metric: Metric, [a, b]: [Reading; 2]) -> Vec<Field> {
    let is_worse = match metric.better() {
        Better::Higher => b < a,
        Better::Lower => b > a,
    };
    let change = match (a, b) {
        (Reading::Absent, _) | (_, Reading::Absent) => Field::words(""),
        (Reading::Never, Reading::Never) => Field::figure("", 0.0),
        (Reading::Never, Reading::Value(_)) => Field::figure("recovers", f64::NEG_INFINITY),
        (Reading::Value(_), Reading::Never) => {
            Field::figure("no longer recovers", f64::INFINITY).bad_if(is_worse)
        }
        (Reading::Value(a), Reading::Value(b)) => {
            Field::figure(difference(metric, b - a), b - a).bad_if(is_worse)
        }
    };
    vec![
        Field::words(name),
        Field::metric(metric, a),
        Field::metric(metric, b),
        change,
    ]
}

fn difference(metric: Metric, difference: f64) -> String {
    let sign = if difference < 0.0 { "−" } else { "+" };
    let size = difference.abs();
    if size == 0.0 {
        String::new()
    } else if metric.is_share() {
        let decimals = if size < SMALL_SHARE { 8 } else { 2 };
        format!("{sign}{} points", trimmed(size * 100.0, decimals))
    } else {
        format!("{sign}{}", show_metric(metric, Some(size)))
    }
}
