//! A sweep's outcome in a few sentences.

use evictsim_model::words::counted;
use evictsim_model::{Better, Metric};

use super::{Cell, Column, Grid};
use crate::Reading;
use crate::goal::Goal;

pub fn headline(cells: &[Cell], grid: &Grid, goals: &[Goal]) -> String {
    let sentences = [
        best_mean(cells, grid, goals),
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
    let judged = cells.iter().find(|cell| cell.meets().is_some())?;
    if cells.len() == 1 {
        let of_each = judged.passed.map(|passed| {
            format!(
                "{passed} of {} met the expectations.",
                counted(judged.runs, "run")
            )
        });
        let of_means = judged.means_met.map(|is_met| {
            let how = if is_met { "within" } else { "not within" };
            format!("The means are {how} their expectations.")
        });
        return Some(
            of_each
                .into_iter()
                .chain(of_means)
                .collect::<Vec<_>>()
                .join(" "),
        );
    }
    let how = match (judged.passed, judged.means_met) {
        (Some(_), Some(_)) => "on every seed and on average",
        (None, _) => "on average",
        (_, None) => "on every seed",
    };
    let passing: Vec<_> = cells
        .iter()
        .filter(|own| own.meets() == Some(true))
        .collect();
    Some(match passing.first() {
        None => format!("No cell met the expectations {how}."),
        Some(first) => format!(
            "{} of {} met the expectations {how}, the first at {}.",
            passing.len(),
            counted(cells.len(), "cell"),
            first.label(grid)
        ),
    })
}

/// Of the metric whose mean has a goal, or else of goodput.
fn best_mean(cells: &[Cell], grid: &Grid, goals: &[Goal]) -> Option<String> {
    let of_means = goals
        .iter()
        .filter(|goal| goal.of_mean && !goal.is_on_spending());
    let column = of_means
        .filter_map(|goal| Column::of_goal(goal, grid))
        .next();
    let column = column.unwrap_or(Column::of_cluster(Metric::Goodput));
    let best = match column.metric.better() {
        Better::Higher => cells.iter().rev().max_by_key(|cell| cell.mean_in(column))?,
        Better::Lower => cells.iter().min_by_key(|cell| cell.mean_in(column))?,
    };
    let mean = best.mean_in(column);
    let (name, shown) = (column.name(grid), mean.show(column.metric));
    mean.number().map(|_| match cells.len() {
        1 => format!("The mean {name} is {shown}."),
        _ => format!("The best mean {name} is {shown} ({}).", best.label(grid)),
    })
}

fn left_out(cells: &[Cell], grid: &Grid) -> Option<String> {
    let kept = cells.len() as u64;
    let all = grid.cells();
    (kept < all).then(|| format!("That is of the first {kept} cells; summary.csv has all {all}."))
}
