//! The page of a sweep.

use evictsim_model::words::{counted, listed};
use evictsim_model::{Metric, Span};
use evictsim_study::Reading;
use evictsim_study::sweep::{Cell, Grid, SweepResult};

use super::page::{Figures, Page};
use super::table::Field;
use crate::wording::{means_shown, passes};

pub fn page(result: &SweepResult, figures: &Figures) -> Page {
    let mut page = Page::new("sweep", &result.scenario, &facts(&result.grid));
    for line in result.description.lines() {
        page.remark(line);
    }
    page.finding(&result.finding);
    page.figures(figures);
    let means = means_shown(result);
    let is_judged = result.cells.iter().any(|cell| cell.meets().is_some());
    // A space of no width after each dot lets a long path fold.
    let paths = result
        .grid
        .axes
        .iter()
        .map(|axis| axis.path.replace('.', ".\u{200b}"));
    let mut columns: Vec<_> = paths.collect();
    if is_judged {
        columns.push("passed".into());
    }
    if result.has(Metric::RecoverySeconds) {
        columns.extend(["median recovery", "95th percentile", "never recovered"].map(String::from));
    }
    columns.extend(means.iter().map(|metric| format!("mean {metric}")));
    let rows = result.cells.iter().map(|cell| row(cell, is_judged, &means));
    page.table("Cells", &columns, rows, "summary.csv");
    page.remark(
        "summary.csv has every metric, with intervals, percentiles and paired differences.",
    );
    page.list("Intervals", &result.caveats);
    page.notes(&result.warnings, &result.assumptions);
    page
}

fn facts(grid: &Grid) -> String {
    let size = format!(
        "{} on {}",
        counted(grid.cells(), "cell"),
        counted(grid.seeds, "seed")
    );
    if grid.axes.is_empty() {
        return size;
    }
    format!(
        "{size}, varying {}",
        listed(grid.axes.iter().map(|axis| &axis.path), 6)
    )
}

fn row(cell: &Cell, is_judged: bool, means: &[Metric]) -> Vec<Field> {
    let mut row: Vec<_> = cell.values.iter().map(|value| setting(value)).collect();
    if is_judged {
        let share = cell.passed.unwrap_or(0) as f64 / cell.runs as f64;
        row.push(Field::figure(passes(cell), share).bad_if(cell.meets() == Some(false)));
    }
    if let Some(recovery) = cell.stats_of(Metric::RecoverySeconds) {
        for time in [recovery.p50, recovery.p95] {
            let reading = time.map_or(Reading::Never, Reading::Value);
            row.push(Field::metric(Metric::RecoverySeconds, reading));
        }
        row.push(Field::count(recovery.nulls).bad_if(recovery.nulls > 0));
    }
    row.extend(
        means
            .iter()
            .map(|metric| Field::metric(*metric, cell.mean_of(*metric))),
    );
    row
}

/// Numbers and durations sort by their size.
fn setting(value: &str) -> Field {
    let size = value
        .parse()
        .ok()
        .or_else(|| value.parse().ok().map(Span::seconds));
    size.map_or_else(|| Field::words(value), |size| Field::figure(value, size))
}
