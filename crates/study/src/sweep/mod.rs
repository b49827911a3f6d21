//! A grid of settings, times seeds. Runs go in parallel and their rows come out in grid order.

mod caveats;
mod grid;
mod headline;
mod row;
mod summary;

use std::collections::BTreeMap;
use std::iter::repeat_with;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use evictsim_engine::Blueprint;
use evictsim_model::{Note, Over, Problems, Scenario};
use rayon::prelude::*;

pub use self::caveats::Caveats;
pub use self::grid::{Axis, Grid, Premises, Shard};
pub use self::headline::headline;
pub use self::row::{Column, Row};
pub use self::summary::{Cell, SweepResult};
use crate::Variants;
use crate::run::{Measurement, measure};

/// How far the threads may run ahead of the row that is next to be written.
const BATCH: u64 = 4096;

impl Grid {
    /// Runs the shard's rows from `start` on, and hands each to `sink` in order. An error from the
    /// sink ends the sweep.
    pub fn run<E: From<Problems>>(
        &self,
        variants: Variants,
        shard: Shard,
        start: u64,
        sink: impl FnMut(Row) -> Result<(), E>,
    ) -> Result<(), E> {
        self.run_some(
            variants,
            start..shard.rows(self),
            &|row| shard.run(row),
            sink,
        )
    }

    /// As [`Grid::run`], for the seeds of each cell that come after the first `done`.
    pub fn run_later_seeds<E: From<Problems>>(
        &self,
        variants: Variants,
        done: u64,
        sink: impl FnMut(Row) -> Result<(), E>,
    ) -> Result<(), E> {
        let later = self.seeds - done;
        let run_of = |row| row / later * self.seeds + done + row % later;
        self.run_some(variants, 0..self.cells() * later, &run_of, sink)
    }

    fn run_some<E: From<Problems>>(
        &self,
        variants: Variants,
        Range { start, end: rows }: Range<u64>,
        run_of: &(dyn Fn(u64) -> u64 + Sync),
        mut sink: impl FnMut(Row) -> Result<(), E>,
    ) -> Result<(), E> {
        let runner = Runner {
            grid: self,
            variants,
            run_of,
            latest: Mutex::default(),
        };
        // Waiting inside rayon's pool for work that the same pool must do could wait for ever.
        if rayon::current_thread_index().is_some() {
            return runner.work(start..rows, |_, outcome| sink(outcome?));
        }
        for from in (start..rows).step_by(BATCH as usize) {
            runner.batch(from..rows.min(from + BATCH), &mut sink)?;
        }
        Ok(())
    }
}

struct Runner<'a> {
    grid: &'a Grid,
    variants: Variants<'a>,
    /// The place in the grid of each row.
    run_of: &'a (dyn Fn(u64) -> u64 + Sync),
    /// The seeds of a cell share its scenario.
    latest: Mutex<Option<CellScenario>>,
}

struct CellScenario {
    cell: u64,
    scenario: Arc<Scenario>,
}

impl Runner<'_> {
    fn batch<E: From<Problems>>(
        &self,
        rows: Range<u64>,
        sink: &mut impl FnMut(Row) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut next = rows.start;
        let untaken = AtomicU64::new(rows.start);
        let (sender, receiver) = mpsc::channel();
        std::thread::scope(|scope| {
            // Rows are handed out in order, so few wait to be written and an interruption loses
            // little. After an error the receiver is gone, which stops the threads.
            scope.spawn(|| {
                let threads = (0..rayon::current_num_threads()).into_par_iter();
                threads.try_for_each_with(sender, |sender, _| {
                    let taken = repeat_with(|| untaken.fetch_add(1, Ordering::Relaxed));
                    let own = taken.take_while(|row| *row < rows.end);
                    self.work(own, |row, outcome| {
                        sender.send((row, outcome)).map_err(drop)
                    })
                })
            });
            let mut waiting = BTreeMap::new();
            for (row, outcome) in receiver {
                waiting.insert(row, outcome);
                while let Some(outcome) = waiting.remove(&next) {
                    sink(outcome?)?;
                    next += 1;
                }
            }
            Ok(())
        })
    }

    /// Runs some rows one after another. Those of one cell share a blueprint.
    fn work<E>(
        &self,
        rows: impl Iterator<Item = u64>,
        mut hand_over: impl FnMut(u64, Result<Row, Problems>) -> Result<(), E>,
    ) -> Result<(), E> {
        let cell_of = |row: &u64| self.grid.cell_of((self.run_of)(*row));
        let mut rows = rows.peekable();
        while let Some(cell) = rows.peek().map(cell_of) {
            let scenario = self.scenario(cell);
            let blueprint = scenario.as_deref().map(Blueprint::of);
            while let Some(row) = rows.next_if(|row| cell_of(row) == cell) {
                let outcome = match &blueprint {
                    Ok(blueprint) => self.row((self.run_of)(row), blueprint),
                    Err(problems) => Err(Problems::clone(problems)),
                };
                hand_over(row, outcome)?;
            }
        }
        Ok(())
    }

    fn row(&self, run: u64, blueprint: &Blueprint) -> Result<Row, Problems> {
        let scenario = blueprint.scenario();
        let measured = self
            .measure(blueprint, run)
            .map_err(|note| self.placed(note, run))?;
        let is_judged = scenario
            .expectations
            .iter()
            .any(|own| own.over == Over::Each);
        Ok(Row {
            run,
            passed: is_judged.then(|| measured.passed(scenario)),
            metrics: measured.metrics,
            workloads: measured.workloads,
        })
    }

    fn measure(&self, blueprint: &Blueprint, run: u64) -> Result<Measurement, Note> {
        let workloads = self
            .grid
            .workloads
            .iter()
            .map(|id| blueprint.scenario().workload_called(id));
        let workloads = workloads.collect::<Result<Vec<_>, _>>()?;
        measure(blueprint, self.grid.seed_of(run), &workloads)
    }

    /// Adds the options with which the run can be made again alone.
    fn placed(&self, note: Note, run: u64) -> Note {
        let seed = self.grid.seed_of(run);
        let settings = self.grid.settings(self.grid.cell_of(run));
        let sets = settings
            .iter()
            .map(|(path, value)| format!(" --set {path}={value}"));
        Note {
            message: format!(
                "{} (with --seed {seed}{})",
                note.message,
                sets.collect::<String>()
            ),
            ..note
        }
    }

    fn scenario(&self, cell: u64) -> Result<Arc<Scenario>, Problems> {
        if let Some(latest) = self.latest().as_ref().filter(|own| own.cell == cell) {
            return Ok(latest.scenario.clone());
        }
        let scenario = Arc::new((self.variants)(&self.grid.settings(cell))?);
        *self.latest() = Some(CellScenario {
            cell,
            scenario: scenario.clone(),
        });
        Ok(scenario)
    }

    fn latest(&self) -> MutexGuard<'_, Option<CellScenario>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
