//! A grid of settings, times seeds. Runs go in parallel and their rows come out in grid order.

mod summary;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use evictsim_model::words::grouped;
use evictsim_model::{Metric, Note, Problems, Scenario, limits};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::summary::{Cell, SweepResult, finding};
use crate::Variants;
use crate::run::measure;

/// How far the threads may run ahead of the row that is next to be written.
const BATCH: u64 = 4096;

/// All that decides a sweep's rows, besides the scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    /// The last varies fastest.
    pub axes: Vec<Axis>,
    pub seeds: u64,
    /// The IDs of the workloads whose metrics have columns too.
    pub workloads: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Axis {
    pub path: String,
    pub values: Vec<String>,
}

/// One of `count` parts, which has every `count`th run from `index` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// From zero.
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub const WHOLE: Shard = Shard { index: 0, count: 1 };

    /// The place in the grid of this shard's `row`th run.
    pub fn run(self, row: u64) -> u64 {
        row * self.count + self.index
    }

    pub fn rows(self, grid: &Grid) -> u64 {
        grid.runs().saturating_sub(self.index).div_ceil(self.count)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The place in the grid.
    pub run: u64,
    /// For each of the grid's columns, with infinity for never.
    pub values: Vec<f64>,
    /// `None` if the scenario expects nothing.
    pub passed: Option<bool>,
}

impl Grid {
    pub fn cells(&self) -> u64 {
        self.axes.iter().fold(1, |cells, axis| {
            cells.saturating_mul(axis.values.len() as u64)
        })
    }

    pub fn runs(&self) -> u64 {
        self.cells().saturating_mul(self.seeds)
    }

    pub fn seed_of(&self, run: u64) -> u64 {
        run % self.seeds + 1
    }

    /// The paths and their values in a cell.
    pub fn settings(&self, mut cell: u64) -> Vec<(&str, &str)> {
        let mut settings = Vec::new();
        for axis in self.axes.iter().rev() {
            let values = axis.values.len() as u64;
            settings.insert(
                0,
                (
                    axis.path.as_str(),
                    axis.values[(cell % values) as usize].as_str(),
                ),
            );
            cell /= values;
        }
        settings
    }

    /// The cluster's metrics, and then each workload's as `ID:metric`.
    pub fn columns(&self) -> Vec<String> {
        let of_workloads = self.workloads.iter().flat_map(|id| {
            Metric::OF_WORKLOADS
                .iter()
                .map(move |metric| format!("{id}:{metric}"))
        });
        Metric::NAMES
            .iter()
            .map(|name| name.to_string())
            .chain(of_workloads)
            .collect()
    }

    /// Checks the limits and tries each value once, so that a slip shows before hours of work. Gives the first cell's scenario.
    pub fn check(&self, variants: Variants) -> Result<Scenario, Problems> {
        for (size, limit, what) in [
            (self.cells(), limits::SWEEP_CELLS, "sweep cells"),
            (self.seeds, limits::SEEDS, "seeds"),
            (self.runs(), limits::SWEEP_RUNS, "runs"),
        ] {
            if size > limit {
                return Err(Note::error(format!(
                    "this is past the limit of {} {what}",
                    grouped(limit)
                ))
                .help("vary fewer values, or use fewer seeds")
                .into());
            }
        }
        let mut first = variants(&self.settings(0))?;
        for (index, axis) in self.axes.iter().enumerate() {
            if axis.path == "seed"
                || self.axes[..index]
                    .iter()
                    .any(|other| other.path == axis.path)
            {
                return Err(Note::error(format!("`{}` is varied twice", axis.path))
                    .help("give all its values at once; seeds are varied by --seeds")
                    .into());
            }
            for value in axis
                .values
                .iter()
                .skip(1)
                .take(100)
                .chain(axis.values.last().filter(|_| axis.values.len() > 101))
            {
                let mut settings = self.settings(0);
                settings[index].1 = value;
                let notes = variants(&settings)?.notes;
                let news: Vec<_> = notes
                    .into_iter()
                    .filter(|note| !first.notes.contains(note))
                    .collect();
                first.notes.extend(news);
            }
        }
        Ok(first)
    }

    /// Runs the shard's rows from `start` on, and hands each to `sink` in order. An error from the sink ends the sweep.
    pub fn run<E: From<Problems>>(
        &self,
        variants: Variants,
        shard: Shard,
        start: u64,
        mut sink: impl FnMut(Row) -> Result<(), E>,
    ) -> Result<(), E> {
        let (rows, is_stopped, cells) =
            (shard.rows(self), AtomicBool::new(false), Cells::default());
        // Waiting inside rayon's pool for work that the same pool must do could wait for ever.
        if rayon::current_thread_index().is_some() {
            return (start..rows)
                .try_for_each(|row| sink(self.run_one(shard.run(row), variants, &cells)?));
        }
        for from in (start..rows).step_by(BATCH as usize) {
            let (sender, receiver) = mpsc::channel();
            let work = || {
                // The bridge hands rows out in order, so few wait to be written and an interruption loses little.
                let batch = (from..rows.min(from + BATCH))
                    .take_while(|_| !is_stopped.load(Ordering::Relaxed))
                    .par_bridge();
                batch.for_each_with(sender, |sender, row| {
                    drop(sender.send((row, self.run_one(shard.run(row), variants, &cells))))
                });
            };
            std::thread::scope(|scope| {
                scope.spawn(work);
                let (mut waiting, mut next) = (BTreeMap::new(), from);
                let written = receiver.into_iter().try_for_each(|(row, outcome)| {
                    waiting.insert(row, outcome);
                    while let Some(outcome) = waiting.remove(&next) {
                        sink(outcome?)?;
                        next += 1;
                    }
                    Ok::<_, E>(())
                });
                written.inspect_err(|_| is_stopped.store(true, Ordering::Relaxed))
            })?;
        }
        Ok(())
    }

    fn run_one(&self, run: u64, variants: Variants, cells: &Cells) -> Result<Row, Problems> {
        let (settings, seed) = (self.settings(run / self.seeds), self.seed_of(run));
        let scenario = cells.get(run / self.seeds, || variants(&settings))?;
        let workloads = self
            .workloads
            .iter()
            .map(|id| scenario.workload_called(id))
            .collect::<Result<Vec<_>, _>>();
        let measured = workloads
            .and_then(|workloads| measure(&scenario, seed, &workloads))
            .map_err(|note| {
                let sets: String = settings
                    .iter()
                    .map(|(path, value)| format!(" --set {path}={value}"))
                    .collect();
                Note {
                    message: format!("{} (with --seed {seed}{sets})", note.message),
                    ..note
                }
            })?;
        let values = [&measured.metrics]
            .into_iter()
            .chain(&measured.workloads)
            .flat_map(|metrics| {
                metrics
                    .iter()
                    .map(|(_, value)| value.unwrap_or(f64::INFINITY))
            });
        Ok(Row {
            run,
            values: values.collect(),
            passed: (!measured.outcomes.is_empty()).then(|| measured.passed()),
        })
    }
}

/// The scenario of the latest cell, which its seeds share.
#[derive(Default)]
struct Cells(Mutex<Option<(u64, Arc<Scenario>)>>);

impl Cells {
    fn get(
        &self,
        cell: u64,
        make: impl FnOnce() -> Result<Scenario, Problems>,
    ) -> Result<Arc<Scenario>, Problems> {
        let latest = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, scenario)) = latest().as_ref().filter(|(own, _)| *own == cell) {
            return Ok(scenario.clone());
        }
        let scenario = Arc::new(make()?);
        *latest() = Some((cell, scenario.clone()));
        Ok(scenario)
    }
}
