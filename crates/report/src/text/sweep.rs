//! A sweep's cells.

use evictsim_model::Metric;
use evictsim_model::words::counted;
use evictsim_study::show_metric;
use evictsim_study::sweep::{Cell, Grid, SweepResult};

use super::page::{Page, row};
use crate::wording::{means_shown, passes};

const MOST_CELLS: usize = 60;

pub fn sweep(result: &SweepResult) -> String {
    let grid = &result.grid;
    let mut page = Page::default();
    page.heading(format!(
        "{}: {} on {}",
        result.scenario,
        counted(grid.cells(), "cell"),
        counted(grid.seeds, "seed")
    ));
    page.line(&result.finding);
    page.gap();
    let means = means_shown(result);
    let mut headings = row!["", "passed"];
    if result.has(Metric::RecoverySeconds) {
        headings.extend(row!["recovery p50", "p95", "never"]);
    }
    headings.extend(means.iter().map(Metric::to_string));
    let alignment = format!("<{}", ">".repeat(headings.len() - 1));
    let cells = result.cells.iter().take(MOST_CELLS);
    page.table_under(
        &alignment,
        headings,
        cells.map(|cell| cell_row(cell, &means, grid)),
    );
    let more = if result.cells.len() > MOST_CELLS {
        "every cell, with "
    } else {
        ""
    };
    page.line(format!(
        "  The last columns are means. summary.csv has {more}intervals, percentiles and paired \
         differences."
    ));
    page.list("Intervals", &result.caveats);
    page.list("Assumptions", &result.assumptions);
    page.finish()
}

fn cell_row(cell: &Cell, means: &[Metric], grid: &Grid) -> Vec<String> {
    let mut row = row![cell.label(grid), passes(cell)];
    if let Some(recovery) = cell.stats_of(Metric::RecoverySeconds) {
        row.push(show_metric(Metric::RecoverySeconds, recovery.p50));
        row.push(show_metric(Metric::RecoverySeconds, recovery.p95));
        row.push(recovery.nulls.to_string());
    }
    row.extend(
        means
            .iter()
            .map(|metric| cell.mean_of(*metric).show(*metric)),
    );
    row
}
