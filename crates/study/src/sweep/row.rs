//! One run of a sweep, and the columns in which it is written.

use evictsim_model::Metric;

use super::Grid;
use crate::goal::Goal;
use crate::{Metrics, Reading};

/// The last of the metrics that the first release had.
const LAST_ORIGINAL: Metric = Metric::Cost;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The place in the grid.
    pub run: u64,
    pub metrics: Metrics,
    /// For each of the grid's.
    pub workloads: Vec<Metrics>,
    /// `None` if the scenario expects nothing of each run.
    pub passed: Option<bool>,
}

/// One metric of the cluster or of a workload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub metric: Metric,
    /// A position among the grid's.
    pub workload: Option<usize>,
}

impl Row {
    /// Every metric is absent.
    pub fn empty(run: u64, grid: &Grid) -> Row {
        Row {
            run,
            metrics: Metrics::default(),
            workloads: vec![Metrics::default(); grid.workloads.len()],
            passed: None,
        }
    }

    pub fn get(&self, column: Column) -> Reading {
        match column.workload {
            Some(index) => self.workloads[index].get(column.metric),
            None => self.metrics.get(column.metric),
        }
    }

    pub fn set(&mut self, column: Column, reading: Reading) {
        match column.workload {
            Some(index) => self.workloads[index].set(column.metric, reading),
            None => self.metrics.set(column.metric, reading),
        }
    }
}

impl Column {
    pub fn of_cluster(metric: Metric) -> Column {
        Column {
            metric,
            workload: None,
        }
    }

    /// `None` if it is on no metric, or on a workload that has no columns.
    pub fn of_goal(goal: &Goal, grid: &Grid) -> Option<Column> {
        let workload = match &goal.workload {
            Some(id) => Some(grid.workloads.iter().position(|own| own == id)?),
            None => None,
        };
        Some(Column {
            metric: goal.known_metric()?,
            workload,
        })
    }

    /// Those that this release writes. Scripts may count columns, so those of the first release
    /// keep their places, and each later metric follows with the columns of its workloads.
    pub fn all(grid: &Grid) -> Vec<Column> {
        let mut columns: Vec<_> = Metric::ALL
            .iter()
            .copied()
            .map(Column::of_cluster)
            .collect();
        for index in 0..grid.workloads.len() {
            let workload = Some(index);
            columns.extend(Metric::of_workloads().map(|metric| Column { metric, workload }));
        }
        // The sort is stable, and `None` comes first.
        columns.sort_by_key(|column| (!column.is_original()).then_some(column.metric));
        columns
    }

    /// Whether the first release had it.
    pub fn is_original(self) -> bool {
        self.metric <= LAST_ORIGINAL
    }

    /// A workload's is `ID:metric`.
    pub fn name(self, grid: &Grid) -> String {
        match self.workload {
            Some(index) => format!("{}:{}", grid.workloads[index], self.metric),
            None => self.metric.to_string(),
        }
    }
}
