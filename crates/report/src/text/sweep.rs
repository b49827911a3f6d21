//! A sweep's cells.

use evictsim_model::Metric;
use evictsim_model::words::counted;
use evictsim_study::show_metric;
use evictsim_study::sweep::{Cell, SweepResult};

use super::page::{Page, row};

const MOST_CELLS: usize = 60;

pub fn sweep(result: &SweepResult) -> String {
    let (mut page, grid) = (Page::default(), &result.grid);
    page.heading(format!(
        "{}: {} on {}",
        result.scenario,
        counted(grid.cells(), "cell"),
        counted(grid.seeds, "seed")
    ));
    page.line(&result.finding);
    page.gap();
    let is_used = |metric: &Metric| {
        result
            .cells
            .iter()
            .any(|cell| cell.stats_of(*metric).max != Some(0.0))
    };
    let means: Vec<_> = [Metric::Uptime, Metric::Availability]
        .into_iter()
        .chain(
            [Metric::Evictions, Metric::NeedlessEvictions, Metric::Cost]
                .into_iter()
                .filter(is_used),
        )
        .collect();
    let line = |cell: &Cell| {
        let recovery = cell.stats_of(Metric::RecoverySeconds);
        let [median, high] =
            [recovery.p50, recovery.p95].map(|value| show_metric(Metric::RecoverySeconds, value));
        let passed = cell
            .passed
            .map_or("-".into(), |passed| format!("{passed}/{}", cell.runs));
        let means = means.iter().map(|metric| {
            show_metric(
                *metric,
                cell.stats_of(*metric).mean.map(|interval| interval.mean),
            )
        });
        row![cell.label(grid), passed, median, high, recovery.nulls]
            .into_iter()
            .chain(means)
            .collect::<Vec<_>>()
    };
    let heading = row!["", "passed", "recovery p50", "p95", "never"]
        .into_iter()
        .chain(means.iter().map(Metric::to_string))
        .collect();
    page.table(
        "<>>>>>>>>>",
        [heading]
            .into_iter()
            .chain(result.cells.iter().take(MOST_CELLS).map(line)),
    );
    page.line(format!(
        "  The last columns are means. summary.csv has {}intervals, percentiles and paired differences.",
        if result.cells.len() > MOST_CELLS { "every cell, with " } else { "" }
    ));
    page.list("Assumptions", &result.assumptions);
    page.finish()
}
