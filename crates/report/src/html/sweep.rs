//! The page of a sweep.

use evictsim_model::words::{counted, listed};
use evictsim_model::{Metric, Span};
use evictsim_study::sweep::{Cell, SweepResult};

use super::page::{Figures, Page};
use super::table::Field;

pub fn page(result: &SweepResult, figures: &Figures) -> Page {
    let (grid, cells) = (&result.grid, &result.cells);
    let paths = || grid.axes.iter().map(|axis| axis.path.as_str());
    let varying = if grid.axes.is_empty() {
        String::new()
    } else {
        format!(", varying {}", listed(paths(), 6))
    };
    let facts = format!(
        "{} on {}{varying}",
        counted(grid.cells(), "cell"),
        counted(grid.seeds, "seed")
    );
    let mut page = Page::new("sweep", &result.scenario, &facts);
    page.finding(&result.finding);
    page.figures(figures);
    let is_used = |metric: &Metric| {
        cells
            .iter()
            .any(|cell| cell.stats_of(*metric).max != Some(0.0))
    };
    let optional = [Metric::Evictions, Metric::NeedlessEvictions, Metric::Cost]
        .into_iter()
        .filter(is_used);
    let means: Vec<_> = [Metric::Uptime, Metric::Availability]
        .into_iter()
        .chain(optional)
        .collect();
    let is_judged = cells.iter().any(|cell| cell.passed.is_some());
    let row = |cell: &Cell| {
        let recovery = cell.stats_of(Metric::RecoverySeconds);
        let mean = |metric: &Metric| {
            Field::metric(
                *metric,
                cell.stats_of(*metric).mean.map(|interval| interval.mean),
            )
        };
        (cell.values.iter().map(|value| setting(value)))
            .chain(is_judged.then(|| Field::ratio(cell.passed.unwrap_or(0), cell.runs)))
            .chain(
                [recovery.p50, recovery.p95]
                    .map(|time| Field::metric(Metric::RecoverySeconds, time)),
            )
            .chain([Field::count(recovery.nulls).bad_if(recovery.nulls > 0)])
            .chain(means.iter().map(mean))
            .collect()
    };
    // A space of no width after each dot lets a long path fold.
    let columns: Vec<_> = (paths().map(|path| path.replace('.', ".\u{200b}")))
        .chain(is_judged.then(|| "passed".into()))
        .chain(["median recovery", "95th percentile", "never recovered"].map(String::from))
        .chain(means.iter().map(|metric| format!("mean {metric}")))
        .collect();
    page.table("Cells", &columns, cells.iter().map(row), "summary.csv");
    page.remark(
        "summary.csv has every metric, with intervals, percentiles and paired differences.",
    );
    page.notes(&result.warnings, &result.assumptions);
    page
}

/// Numbers and durations sort by their size.
fn setting(value: &str) -> Field {
    let size = value
        .parse()
        .ok()
        .or_else(|| value.parse().ok().map(Span::seconds));
    size.map_or_else(|| Field::words(value), |size| Field::figure(value, size))
}
