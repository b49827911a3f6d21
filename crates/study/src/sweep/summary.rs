//! A sweep's cells, each summed up over its seeds.

use evictsim_model::Metric;
use evictsim_model::words::counted;
use serde::{Deserialize, Serialize};

use super::{Grid, Row};
use crate::stats::{Stats, quantile};

const MOST_QUANTILES: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SweepResult {
    pub version: u32,
    pub scenario: String,
    #[serde(flatten)]
    pub grid: Grid,
    pub finding: String,
    /// The cell from which differences are taken.
    pub baseline: u64,
    /// The names of each cell's `stats`. They begin with the cluster's metrics, in their fixed order.
    pub columns: Vec<String>,
    /// In grid order. A very large sweep has only its first here, and all in `summary.csv`.
    pub cells: Vec<Cell>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cell {
    /// For each axis.
    pub values: Vec<String>,
    pub runs: u64,
    /// Runs that met `expect`, if there is one.
    pub passed: Option<u64>,
    pub stats: Vec<Stats>,
    /// Evenly spaced quantiles of `recoverySeconds`, rising, with `None` for never.
    #[serde(skip)]
    pub recoveries: Vec<Option<f64>>,
}

impl Cell {
    /// `rows` are one cell's, and `baseline` another's, both in order of seed.
    pub fn of(rows: &[Row], baseline: &[Row], grid: &Grid) -> Cell {
        let column = |rows: &[Row], index: usize| {
            rows.iter().map(|row| row.values[index]).collect::<Vec<_>>()
        };
        let mut recoveries = column(rows, Metric::RecoverySeconds as usize);
        recoveries.sort_unstable_by(f64::total_cmp);
        let points = recoveries.len().min(MOST_QUANTILES);
        let stats = |index| {
            Stats::of(
                &column(rows, index),
                (grid.cells() > 1)
                    .then(|| column(baseline, index))
                    .as_deref(),
            )
        };
        Cell {
            values: grid
                .settings(rows[0].run / grid.seeds)
                .into_iter()
                .map(|(_, value)| value.into())
                .collect(),
            runs: rows.len() as u64,
            passed: rows.iter().map(|row| row.passed.map(u64::from)).sum(),
            stats: (0..rows[0].values.len()).map(stats).collect(),
            recoveries: (1..=points)
                .map(|point| quantile(&recoveries, point as f64 / points as f64))
                .collect(),
        }
    }

    pub fn stats_of(&self, metric: Metric) -> &Stats {
        &self.stats[metric as usize]
    }

    /// Such as `perZone=4, for=10m`, by the last part of each path.
    pub fn label(&self, grid: &Grid) -> String {
        let last = |path: &'_ str| path.rsplit('.').next().unwrap_or_default().to_string();
        let name = |path: &str| {
            if grid
                .axes
                .iter()
                .filter(|axis| last(&axis.path) == last(path))
                .count()
                > 1
                || path.contains('\\')
            {
                path.into()
            } else {
                last(path)
            }
        };
        grid.axes
            .iter()
            .zip(&self.values)
            .map(|(axis, value)| format!("{}={value}", name(&axis.path)))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

pub fn finding(cells: &[Cell], grid: &Grid) -> String {
    let median = |cell: &Cell| cell.stats_of(Metric::RecoverySeconds).p50;
    let by_median = |a: &&Cell, b: &&Cell| {
        median(a)
            .unwrap_or(f64::INFINITY)
            .total_cmp(&median(b).unwrap_or(f64::INFINITY))
    };
    let (Some(best), Some(worst)) = (
        cells.iter().min_by(by_median),
        cells.iter().rev().max_by(by_median),
    ) else {
        return String::new();
    };
    let shown = |cell: &Cell| crate::show_metric(Metric::RecoverySeconds, median(cell));
    let mut sentences = vec![match shown(best) == shown(worst) {
        true if median(best).is_none() => "The median run never recovers.".into(),
        true => {
            format!(
                "The median recovery is {}{}.",
                shown(best),
                if cells.len() > 1 {
                    " in every cell"
                } else {
                    ""
                }
            )
        }
        false => format!(
            "The median recovery runs from {} ({}) to {} ({}).",
            shown(best),
            best.label(grid),
            shown(worst),
            worst.label(grid)
        ),
    }];
    let never: u64 = cells
        .iter()
        .map(|cell| cell.stats_of(Metric::RecoverySeconds).nulls)
        .sum();
    if never > 0 {
        sentences.push(format!(
            "In {never} of {} something never recovered.",
            counted(cells.len() as u64 * grid.seeds, "run")
        ));
    }
    let passing: Vec<_> = cells
        .iter()
        .filter(|cell| cell.passed == Some(cell.runs))
        .collect();
    match (best.passed, passing.first()) {
        (None, _) => {}
        (Some(passed), _) if cells.len() == 1 => sentences.push(format!(
            "{passed} of {} met the expectations.",
            counted(best.runs, "run")
        )),
        (Some(_), None) => sentences.push("No cell met the expectations on every seed.".into()),
        (Some(_), Some(first)) => sentences.push(format!(
            "{} of {} met the expectations on every seed, the first at {}.",
            passing.len(),
            counted(cells.len(), "cell"),
            first.label(grid)
        )),
    }
    if (cells.len() as u64) < grid.cells() {
        sentences.push(format!(
            "That is of the first {} cells; summary.csv has all {}.",
            cells.len(),
            grid.cells()
        ));
    }
    sentences.join(" ")
}
