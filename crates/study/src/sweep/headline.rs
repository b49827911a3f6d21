//! A sweep's outcome in a few sentences.

use evictsim_model::Metric;
use evictsim_model::words::counted;

use super::{Cell, Grid};
use crate::Reading;

pub fn headline(cells: &[Cell], grid: &Grid) -> String {
    let sentences = [
        median_recovery(cells, grid),
        never_recovered(cells, grid),
        mishap(Metric::DarkSeconds, "Something went dark", cells),
        mishap(Metric::OverloadSeconds, "Something was overloaded", cells),
        mishap(Metric::OpenRollouts, "A rollout did not finish", cells),
        mishap(Metric::OpenUpgrades, "An upgrade did not finish", cells),
        mishap(Metric::FailedJobs, "A Job failed", cells),
        mishap(
            Metric::FailedDrains,
            "A drain failed or did not finish",
            cells,
        ),
        expectations(cells, grid),
        left_out(cells, grid),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn median(cell: &Cell) -> Reading {
    match cell.stats_of(Metric::RecoverySeconds) {
        Some(stats) => stats.p50.map_or(Reading::Never, Reading::Value),
        None => Reading::Absent,
    }
}

fn median_recovery(cells: &[Cell], grid: &Grid) -> Option<String> {
    let best = cells.iter().min_by_key(|cell| median(cell))?;
    let worst = cells.iter().rev().max_by_key(|cell| median(cell))?;
    let quickest = median(best).show(Metric::RecoverySeconds);
    let slowest = median(worst).show(Metric::RecoverySeconds);
    Some(match median(best) {
        Reading::Absent => "Recovery was not recorded.".into(),
        Reading::Never => "The median run never recovers.".into(),
        Reading::Value(_) if cells.len() == 1 => format!("The median recovery is {quickest}."),
        Reading::Value(_) if quickest == slowest => {
            format!("The median recovery is {quickest} in every cell.")
        }
        Reading::Value(_) => format!(
            "The median recovery runs from {quickest} ({}) to {slowest} ({}).",
            best.label(grid),
            worst.label(grid)
        ),
    })
}

fn never_recovered(cells: &[Cell], grid: &Grid) -> Option<String> {
    let recoveries = cells
        .iter()
        .filter_map(|cell| cell.stats_of(Metric::RecoverySeconds));
    let never: u64 = recoveries.map(|stats| stats.nulls).sum();
    let runs = counted(cells.len() as u64 * grid.seeds, "run");
    (never > 0).then(|| format!("In {never} of {runs} something never recovered."))
}

/// Tells in how many cells a metric was ever above zero.
fn mishap(metric: Metric, what: &str, cells: &[Cell]) -> Option<String> {
    let highest = cells.iter().filter_map(|cell| cell.stats_of(metric)?.max);
    match (highest.filter(|max| *max > 0.0).count(), cells.len()) {
        (0, _) => None,
        (_, 1) => Some(format!("{what} in at least one run.")),
        (some, all) => Some(format!("{what} in {some} of {all} cells.")),
    }
}

fn expectations(cells: &[Cell], grid: &Grid) -> Option<String> {
    let passed = cells.iter().find_map(|cell| cell.passed)?;
    if let [only] = cells {
        return Some(format!(
            "{passed} of {} met the expectations.",
            counted(only.runs, "run")
        ));
    }
    let passing: Vec<_> = cells
        .iter()
        .filter(|cell| cell.passed == Some(cell.runs))
        .collect();
    Some(match passing.first() {
        None => "No cell met the expectations on every seed.".into(),
        Some(first) => format!(
            "{} of {} met the expectations on every seed, the first at {}.",
            passing.len(),
            counted(cells.len(), "cell"),
            first.label(grid)
        ),
    })
}

fn left_out(cells: &[Cell], grid: &Grid) -> Option<String> {
    let kept = cells.len() as u64;
    let all = grid.cells();
    (kept < all).then(|| format!("That is of the first {kept} cells; summary.csv has all {all}."))
}
