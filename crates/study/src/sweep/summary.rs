//! A sweep's cells, each summed up over its seeds.

use std::sync::Arc;

use evictsim_model::Metric;
use serde::Serialize;

use super::{Column, Grid, Premises, Row};
use crate::Reading;
use crate::goal::Goal;
use crate::stats::{Bounds, Range, Stats, USUAL_TAIL, quantile};

const MOST_QUANTILES: usize = 100;

#[derive(Clone, Debug, Serialize)]
pub struct SweepResult {
    pub version: u32,
    pub scenario: String,
    pub description: String,
    #[serde(flatten)]
    pub grid: Grid,
    pub finding: String,
    /// The cell from which differences are taken.
    pub baseline: u64,
    /// The names of each cell's `stats`. A metric that the rows lack is not among them.
    pub columns: Vec<String>,
    /// In grid order. A very large sweep has only its first here, and all in `summary.csv`.
    pub cells: Vec<Cell>,
    pub goals: Vec<Goal>,
    /// Which intervals the seeds cannot support, and how many would.
    pub caveats: Vec<String>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cell {
    /// For each axis.
    pub values: Vec<String>,
    pub runs: u64,
    /// Runs that met every expectation that holds of each, if there is one.
    pub passed: Option<u64>,
    /// The 95% interval of the share of those.
    pub passed_share_low: Option<f64>,
    pub passed_share_high: Option<f64>,
    /// Whether every mean is within its expectation, if there is one.
    pub means_met: Option<bool>,
    /// For each of `columns`.
    stats: Vec<Stats>,
    #[serde(skip)]
    columns: Arc<[Column]>,
    /// Evenly spaced quantiles of `recoverySeconds`, rising, with `None` for never.
    #[serde(skip)]
    pub recoveries: Vec<Option<f64>>,
}

impl SweepResult {
    /// Whether its rows have this metric of the cluster.
    pub fn has(&self, metric: Metric) -> bool {
        (self.cells.iter()).all(|cell| cell.stats_of(metric).is_some())
    }

    pub fn has_some(&self, metric: Metric) -> bool {
        (self.cells.iter()).any(|cell| cell.stats_of(metric).is_some())
    }

    /// Whether any run has this metric, and above zero.
    pub fn has_any(&self, metric: Metric) -> bool {
        let mut stats = self.cells.iter().filter_map(|cell| cell.stats_of(metric));
        stats.any(|stats| stats.max != Some(0.0))
    }
}

impl Cell {
    /// `rows` are one cell's, and `baseline` another's, both in order of seed. All of them have
    /// every one of `columns`.
    pub fn of(
        rows: &[Row],
        baseline: &[Row],
        columns: &Arc<[Column]>,
        grid: &Grid,
        premises: &Premises,
    ) -> Cell {
        let stats = columns.iter().map(|column| {
            let baseline = (grid.cells() > 1).then(|| values(baseline, *column));
            let range = match column.metric {
                Metric::NodeOutages if premises.outages_come_singly => Range::SingleEvents,
                metric => Range::of(metric),
            };
            Stats::of(&values(rows, *column), range, baseline.as_deref())
        });
        let settings = grid.settings(grid.cell_of(rows[0].run));
        let passed: Option<u64> = rows.iter().map(|row| row.passed.map(u64::from)).sum();
        let bounds =
            passed.map(|passed| Bounds::of_share(passed as f64, rows.len() as f64, USUAL_TAIL));
        let mut cell = Cell {
            values: settings
                .into_iter()
                .map(|(_, value)| value.into())
                .collect(),
            runs: rows.len() as u64,
            passed,
            passed_share_low: bounds.map(|own| own.low),
            passed_share_high: bounds.map(|own| own.high),
            means_met: None,
            stats: stats.collect(),
            columns: columns.clone(),
            recoveries: quantiles(values(rows, Column::of_cluster(Metric::RecoverySeconds))),
        };
        let of_means = premises.goals.iter().filter(|goal| goal.of_mean);
        cell.means_met = of_means
            .map(|goal| cell.is_mean_within(goal, grid))
            .reduce(|a, b| a && b);
        cell
    }

    fn is_mean_within(&self, goal: &Goal, grid: &Grid) -> bool {
        let mean = Column::of_goal(goal, grid).map_or(Reading::Absent, |own| self.mean_in(own));
        mean.is_within(goal.min, goal.max)
    }

    /// Whether it met the expectations on every seed and on average. `None` if there are none.
    pub fn meets(&self) -> Option<bool> {
        let on_every_seed = self.passed.map(|passed| passed == self.runs);
        on_every_seed
            .into_iter()
            .chain(self.means_met)
            .reduce(|a, b| a && b)
    }

    pub fn stats(&self) -> impl Iterator<Item = (Column, &Stats)> {
        self.columns.iter().copied().zip(&self.stats)
    }

    /// Of the cluster. `None` if the rows lack the metric.
    pub fn stats_of(&self, metric: Metric) -> Option<&Stats> {
        self.stats_in(Column::of_cluster(metric))
    }

    pub fn stats_in(&self, column: Column) -> Option<&Stats> {
        let found = self.stats().find(|(own, _)| *own == column);
        found.map(|(_, stats)| stats).filter(|own| !own.is_empty())
    }

    /// It is never if any run's is.
    pub fn mean_of(&self, metric: Metric) -> Reading {
        self.mean_in(Column::of_cluster(metric))
    }

    pub fn mean_in(&self, column: Column) -> Reading {
        match self.stats_in(column) {
            Some(stats) => stats
                .mean
                .map_or(Reading::Never, |own| Reading::Value(own.mean)),
            None => Reading::Absent,
        }
    }

    /// Such as `perZone=4, for=10m`.
    pub fn label(&self, grid: &Grid) -> String {
        let settings = grid.axes.iter().zip(&self.values);
        let settings = settings.map(|(axis, value)| format!("{}={value}", short(&axis.path, grid)));
        settings.collect::<Vec<_>>().join(", ")
    }
}

/// The last part of a path, where that tells it from the others.
fn short<'a>(path: &'a str, grid: &Grid) -> &'a str {
    let alike = grid
        .axes
        .iter()
        .filter(|axis| last_part(&axis.path) == last_part(path));
    if alike.count() > 1 || path.contains('\\') {
        path
    } else {
        last_part(path)
    }
}

fn last_part(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or_default()
}

/// With infinity for never.
fn values(rows: &[Row], column: Column) -> Vec<f64> {
    rows.iter()
        .filter_map(|row| row.get(column).extended())
        .collect()
}

fn quantiles(mut values: Vec<f64>) -> Vec<Option<f64>> {
    values.sort_unstable_by(f64::total_cmp);
    let points = values.len().min(MOST_QUANTILES);
    let shares = (1..=points).map(|point| point as f64 / points as f64);
    shares.map(|share| quantile(&values, share)).collect()
}
