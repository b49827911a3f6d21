//! A record of outages in words.

use evictsim_model::words::{counted, grouped, listed, percent, trimmed};
use evictsim_study::history::{Fitted, HistoryResult, Quality};
use evictsim_study::show_seconds;
use serde_json::Value;

pub fn facts(result: &HistoryResult) -> Vec<[String; 2]> {
    let length_by = |share: f64| {
        let point = result
            .lasting
            .curve
            .iter()
            .find(|point| point.seen >= share);
        point.map_or("longer than the record".into(), |point| {
            show_seconds(point.seconds)
        })
    };
    let often = result
        .most_often
        .iter()
        .map(|(name, outages)| format!("{name} ({outages})"));
    let facts = [
        (
            "nodes",
            format!(
                "{}, of which {} failed",
                grouped(result.nodes.into()),
                grouped(result.nodes_that_failed.into())
            ),
        ),
        (
            "outages",
            format!(
                "{}, of which {} had no end",
                grouped(result.outages),
                grouped(result.open_outages)
            ),
        ),
        (
            "rate",
            format!(
                "{} for each node and year",
                trimmed(result.outages_per_node_year, 3)
            ),
        ),
        ("half are over in", length_by(0.5)),
        ("nine in ten in", length_by(0.9)),
        (
            "most down",
            format!(
                "{}, at {}",
                result.nodes_down_peak,
                show_seconds(result.peak_seconds)
            ),
        ),
        ("most often", listed(often, usize::MAX)),
    ];
    let told = facts.into_iter().filter(|(_, fact)| !fact.is_empty());
    told.map(|(what, fact)| [what.into(), fact]).collect()
}

pub fn how_it_fits(fitted: &Fitted) -> String {
    let quality = match fitted.quality {
        Quality::Good => "fits as well as chance allows",
        Quality::Rough => "fits roughly",
        Quality::Poor => "fits poorly",
        Quality::Unknown => "cannot be judged",
    };
    let gap = fitted
        .distance
        .map(|own| format!(", and is off by up to {:.0} points", own * 100.0));
    format!(
        "{}, with a mean of {}, {quality} on {} seen whole{}",
        fitted.family,
        show_seconds(fitted.mean_seconds),
        counted(fitted.seen_whole, "length"),
        gap.unwrap_or_default()
    )
}

pub fn fits(result: &HistoryResult) -> Vec<String> {
    vec![
        format!("between: {}", how_it_fits(&result.between)),
        format!("for: {}", how_it_fits(&result.lasting)),
        format!(
            "it keeps the rate and the mean of nodes down, and would strike {:.0} of the nodes where the record has {}",
            result.nodes_expected_to_fail, result.nodes_that_failed
        ),
    ]
}

pub fn together(result: &HistoryResult) -> Vec<String> {
    let together = result.together;
    let near = match together.within_seconds {
        0.0 => "at the same recorded time as".into(),
        within => format!("within {} of", show_seconds(within)),
    };
    vec![
        format!(
            "{} of outages begin {near} another machine's, where chance gives {}",
            percent(together.share),
            percent(together.share_by_chance)
        ),
        format!(
            "the most down at once is {}, where independent machines seldom pass {}",
            result.nodes_down_peak, together.peak_by_chance
        ),
    ]
}

/// Each with its heading, as YAML to paste.
pub fn entries(result: &HistoryResult) -> [(&'static str, String); 2] {
    let yaml = |entry| format!("failures:\n  - {}", flow(entry));
    [
        (
            "To draw outages like these, each machine by itself",
            format!("warmUp: 1h\n{}", yaml(&result.failure)),
        ),
        (
            "Or to resample the record, which keeps together what failed together",
            yaml(&result.replay),
        ),
    ]
}

/// JSON is YAML, so only what is plain loses its quotes.
fn flow(value: &Value) -> String {
    let is_plain = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_alphanumeric())
            && text
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c))
    };
    match value {
        Value::Object(fields) => {
            let fields = fields
                .iter()
                .map(|(key, value)| format!("{key}: {}", flow(value)));
            format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
        }
        Value::String(text) if is_plain(text) => text.clone(),
        other => other.to_string(),
    }
}
