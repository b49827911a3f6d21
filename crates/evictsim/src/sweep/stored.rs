//! A sweep that goes into a folder, where it can be resumed, merged and reported.

use std::fmt;
use std::path::{Path, PathBuf};

use evictsim_input::{Axis, Override};
use evictsim_model::{Note, Problems};
use evictsim_report::store::{self, Experiment, SweepFolder, TaskIds};
use evictsim_study::sweep::{self as study, Grid, Shard, SweepResult};
use evictsim_study::{Variants, assumptions_of, warnings_of};

use crate::caller::{Caller, Program};
use crate::{Error, Input, Scenario, json};

impl Scenario {
    /// Sweeps into a folder, as `evictsim sweep` does, and goes on from where the same sweep
    /// stopped there, or from the seeds that it had. One shard of several has no summary: [`merge`] gives that of the whole.
    ///
    /// ```
    /// use evictsim::{Input, SweepOptions};
    ///
    /// # let scratch = tempfile::tempdir()?;
    /// # let folder = scratch.path();
    /// let scenario = Input::example("zone-outage")?.check()?;
    /// let options = SweepOptions::default().vary("nodePools.general.perZone", 4..=6).seeds(2);
    /// let shards = [folder.join("0"), folder.join("1")];
    /// scenario.sweep_into(&options.clone().shard(0, 2), &shards[0])?;
    /// scenario.sweep_into(&options.shard(1, 2), &shards[1])?;
    ///
    /// evictsim::merge(&shards, folder.join("whole"))?;
    /// let runs = std::fs::read_to_string(folder.join("whole/runs.csv"))?;
    /// assert_eq!(runs.lines().skip(1).count(), 3 * 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sweep_into(
        &self,
        options: &SweepOptions,
        folder: impl AsRef<Path>,
    ) -> Result<Option<SweepSummary>, Error> {
        match sweep(&self.input, options, folder.as_ref(), &Program).map_err(Error::new)? {
            Swept::Whole(summary) => Ok(Some(*summary)),
            Swept::Shard { .. } => Ok(None),
        }
    }
}

/// Joins the shards of a sweep into what one machine would have written, as `evictsim merge` does.
/// Each path is a shard's folder, or a folder that holds them.
pub fn merge(
    shards: impl IntoIterator<Item = impl AsRef<Path>>,
    out: impl AsRef<Path>,
) -> Result<SweepSummary, Error> {
    let shards = shards.into_iter().map(|path| PathBuf::from(path.as_ref()));
    let merged = store::merge(&Vec::from_iter(shards), out.as_ref());
    merged.map(SweepSummary).map_err(Error::new)
}

/// The options of `evictsim sweep`. The paths and the seeds default to the scenario's `sweep`.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SweepOptions {
    pub(crate) vary: Vec<Axis>,
    pub(crate) seeds: Option<u64>,
    pub(crate) workloads: Vec<String>,
    pub(crate) baseline: Vec<Override>,
    pub(crate) shard: Option<Shard>,
    pub(crate) task_ids: Option<TaskIds>,
}

impl SweepOptions {
    /// Gives a path each of these values. Repeatable; the last path varies fastest.
    pub fn vary(
        mut self,
        path: &str,
        values: impl IntoIterator<Item = impl fmt::Display>,
    ) -> SweepOptions {
        self.vary.push(Axis {
            path: path.into(),
            values: values.into_iter().map(|value| value.to_string()).collect(),
        });
        self
    }

    /// Runs each cell on seeds 1 to this.
    pub fn seeds(mut self, seeds: u64) -> SweepOptions {
        self.seeds = Some(seeds);
        self
    }

    /// Adds this workload's metrics as columns. Repeatable.
    pub fn workload(mut self, name: &str) -> SweepOptions {
        self.workloads.push(name.into());
        self
    }

    /// Takes differences from the cell with this value, in place of the path's first. Repeatable.
    pub fn baseline(mut self, path: &str, value: impl fmt::Display) -> SweepOptions {
        self.baseline.push(Override {
            path: path.into(),
            value: value.to_string(),
        });
        self
    }

    /// Runs one of `count` parts. `index` counts from 0.
    pub fn shard(mut self, index: u64, count: u64) -> SweepOptions {
        self.shard = Some(Shard { index, count });
        self
    }

    /// Its workloads are left for a checked scenario to name.
    fn grid(&self, input: &Input) -> Result<Grid, Problems> {
        let defaults = input.source.sweep_defaults()?;
        let axes = if self.vary.is_empty() {
            &defaults.axes
        } else {
            &self.vary
        };
        let axes = axes.iter().map(|axis| study::Axis {
            path: axis.path.clone(),
            values: axis.values.clone(),
        });
        let grid = Grid {
            axes: axes.collect(),
            seeds: self.seeds.or(defaults.seeds).unwrap_or(1),
            workloads: Vec::new(),
        };
        if grid.runs() == 0 {
            let note = Note::error("the sweep has no runs");
            return Err(note.help("give each path a value, and a seed").into());
        }
        Ok(grid)
    }

    fn checked_shard(&self) -> Result<Shard, Note> {
        let shard @ Shard { index, count } = self.shard.unwrap_or(Shard::WHOLE);
        if index >= count {
            return Err(Note::error(format!("there is no shard {index} of {count}"))
                .help("count from 0, and stay below the number of shards"));
        }
        Ok(shard)
    }

    fn baseline_cell(&self, grid: &Grid) -> Result<u64, Note> {
        let chosen = self.baseline.iter();
        let chosen: Vec<_> = chosen.map(|own| (&*own.path, &*own.value)).collect();
        grid.baseline_cell(&chosen)
    }
}

/// A whole sweep, summed up a cell at a time. Its runs are in the folder's `runs.csv`.
#[derive(Clone, Debug)]
pub struct SweepSummary(pub(crate) SweepResult);

impl SweepSummary {
    /// The outcome in a sentence or two, for people.
    pub fn headline(&self) -> &str {
        &self.0.finding
    }

    /// What was not modelled, or looks wrong.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// All of it, as `evictsim sweep --format json` prints it.
    pub fn to_json(&self) -> String {
        json::pretty(&self.0)
    }
}

pub(crate) enum Swept {
    Whole(Box<SweepSummary>),
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Shard {
        shard: Shard,
        runs: u64,
    },
}

pub(crate) fn sweep(
    input: &Input,
    options: &SweepOptions,
    out: &Path,
    caller: &dyn Caller,
) -> Result<Swept, Problems> {
    let variants: Variants = &|settings| input.source.variant(settings);
    let shard = options.checked_shard()?;
    let mut grid = options.grid(input)?;
    let (mut first, premises) = grid.check(variants)?;
    first.notes.extend(first.warning_of_replays(grid.seeds));
    caller.warn_of(&first);
    for name in &options.workloads {
        let workload = &first.workloads[first.workload_called(name)?];
        grid.workloads.push(workload.id.to_string());
    }
    let of_means = premises.goals.iter().filter(|goal| goal.of_mean);
    for id in of_means.filter_map(|goal| goal.workload.as_ref()) {
        if !grid.workloads.contains(id) {
            grid.workloads.push(id.clone());
        }
    }
    let experiment = Experiment {
        fingerprint: fingerprint(input)?,
        grid: grid.clone(),
        shard,
        task_ids: options.task_ids,
        baseline: options.baseline_cell(&grid)?,
        premises,
        warnings: warnings_of(&first),
        assumptions: assumptions_of(&first),
    };
    let earlier_seeds = store::fewer_seeds_in(out, &experiment)?;
    if let Some(done) = earlier_seeds {
        add_seeds(done, &experiment, input, out, caller)?;
    }
    let command = caller.command_line();
    let mut folder = SweepFolder::open(out, &first.name, &command, experiment, input.guard())?;
    // It may be large, and each cell makes its own.
    drop(first);

    let runs = shard.rows(&grid);
    let done = folder.done;
    if done > 0 && earlier_seeds.is_none() {
        let out = out.display();
        caller.remark(&format!(
            "Resuming: {done} of {runs} runs are in {out} already."
        ));
    }
    let progress = caller.progress(Some(runs - done), "runs");
    grid.run::<Problems>(variants, shard, done, |row| {
        folder.append(&row)?;
        progress.advance();
        Ok(())
    })?;
    Ok(match folder.finish()? {
        Some(result) => Swept::Whole(Box::new(SweepSummary(result))),
        None => Swept::Shard { shard, runs },
    })
}

fn add_seeds(
    done: u64,
    experiment: &Experiment,
    input: &Input,
    out: &Path,
    caller: &dyn Caller,
) -> Result<(), Problems> {
    let variants: Variants = &|settings| input.source.variant(settings);
    let (grid, folder) = (&experiment.grid, out.display());
    caller.remark(&format!(
        "Adding seeds: the first {done} of {} are in {folder} already.",
        grid.seeds
    ));
    let progress = caller.progress(Some(grid.cells() * (grid.seeds - done)), "runs");
    store::add_seeds(out, experiment, input.guard(), |sink| {
        grid.run_later_seeds(variants, done, |row| {
            progress.advance();
            sink(row)
        })
    })
}

fn fingerprint(input: &Input) -> Result<String, Note> {
    let fingerprint = input.source.fingerprint();
    fingerprint.map_err(|error| Note::error(format!("cannot read an imported file again: {error}")))
}
