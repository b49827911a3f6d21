use std::path::PathBuf;

use evictsim_input::{Axis, Override};
use evictsim_model::words::suggestion;
use evictsim_model::{Note, limits};
use evictsim_report::store::{Experiment, SweepFolder};
use evictsim_report::text;
use evictsim_study::sweep::{self, Grid, Shard};

use crate::console::{Console, Stop, Verdict};
use crate::inputs::{ScenarioArgs, command_line};

/// Run a grid of settings on many seeds: how does the outcome depend on them?
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  evictsim sweep example:zone-outage --vary nodePools.general.perZone=4..8 --seeds 20 --out sweep\n\nRun the same command again to resume."
)]
pub struct Sweep {
    #[command(flatten)]
    input: ScenarioArgs,
    /// A path and its values: a list such as 1,2,5 or a range such as 3..8 or 30s..5m:30s; repeatable [default: the scenario's `sweep`]
    #[arg(long, value_name = "PATH=V1,V2")]
    vary: Vec<Axis>,
    /// Run each cell on seeds 1 to N [default: the scenario's `sweep`, or 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=limits::SEEDS))]
    seeds: Option<u64>,
    /// The folder for runs.csv and summary.csv
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Add this workload's metrics as columns; repeatable
    #[arg(long, value_name = "ID")]
    workload: Vec<String>,
    /// The cell from which differences are taken; repeatable [default: each path's first value]
    #[arg(long, value_name = "PATH=VALUE")]
    baseline: Vec<Override>,
    /// Run one part of N, for `merge`. Count from 0 or from 1 [default: from a Slurm array or an Indexed Job]
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<Shard>,
    /// In a Kubernetes Indexed Job: its `completions`
    #[arg(long, value_name = "N", env = "EVICTSIM_SHARDS", value_parser = clap::value_parser!(u64).range(1..=MOST_SHARDS))]
    shards: Option<u64>,
}

const MOST_SHARDS: u64 = 100_000;

fn parse_shard(text: &str) -> Result<Shard, String> {
    let numbers = text.split_once('/').and_then(|(index, count)| {
        Some((
            index.trim().parse::<u64>().ok()?,
            count.trim().parse().ok()?,
        ))
    });
    let numbers =
        numbers.filter(|(index, count)| (1..=MOST_SHARDS).contains(count) && index <= count);
    numbers
        .map(|(index, count)| Shard {
            index: index % count,
            count,
        })
        .ok_or("write it as I/N, such as 2/8, with I at most N".into())
}

impl Sweep {
    pub fn execute(self, console: &Console) -> Verdict {
        let source = self.input.source(console)?;
        let variants = |settings: &[(&str, &str)]| source.variant(settings);
        let defaults = source.sweep_defaults()?;
        let axes = if self.vary.is_empty() {
            defaults.axes
        } else {
            self.vary.clone()
        };
        let axes = axes
            .into_iter()
            .map(|Axis { path, values }| sweep::Axis { path, values })
            .collect();
        let mut grid = Grid {
            axes,
            seeds: self.seeds.or(defaults.seeds).unwrap_or(1),
            workloads: Vec::new(),
        };
        let first = grid.check(&variants)?;
        console.warn_of(&first);
        for name in &self.workload {
            grid.workloads
                .push(first.workloads[first.workload_called(name)?].id.to_string());
        }
        let assigned = if self.shard.is_none() {
            self.shard_of_this_task()?
        } else {
            None
        };
        let out = assigned.map_or(self.out.clone(), |shard| {
            self.out
                .join(format!("shard-{}-of-{}", shard.index, shard.count))
        });
        let shard = self.shard.or(assigned).unwrap_or(Shard::WHOLE);
        let experiment = Experiment {
            fingerprint: source.fingerprint().map_err(|error| {
                Note::error(format!("cannot read an imported file again: {error}"))
            })?,
            grid: grid.clone(),
            shard,
            baseline: self.baseline_cell(&grid)?,
            warnings: first.warnings().map(Note::to_string).collect(),
            assumptions: first.assumptions().map(Note::to_string).collect(),
        };
        let (mut folder, rows) = (
            SweepFolder::open(&out, &first.name, &command_line(), experiment)?,
            shard.rows(&grid),
        );
        drop(first);
        if folder.done > 0 {
            console.remark(&format!(
                "Resuming: {} of {rows} runs are in {} already.",
                folder.done,
                out.display()
            ));
        }
        let bar = console.progress(Some(rows - folder.done), "runs");
        grid.run(&variants, shard, folder.done, |row| {
            folder.append(&row).map(|()| bar.inc(1)).map_err(Stop::from)
        })?;
        drop(bar);
        match folder.finish()? {
            Some(result) => console.print(&result, text::sweep)?,
            None => {
                let done = serde_json::json!({"version": evictsim_study::FORMAT_VERSION, "shard": shard, "runs": rows});
                console.print(&done, |_| {
                    format!(
                        "Shard {}/{} is done, with {rows} runs. Join the shards with `evictsim merge`.\n",
                        shard.index, shard.count
                    )
                })?;
            }
        }
        Ok(true)
    }

    /// Each task of an array writes to a folder of its own inside `--out`.
    fn shard_of_this_task(&self) -> Result<Option<Shard>, Note> {
        let number = |name: &str| {
            std::env::var(name)
                .ok()
                .and_then(|text| text.trim().parse::<u64>().ok())
        };
        let (index, count) = match (
            number("JOB_COMPLETION_INDEX"),
            number("SLURM_ARRAY_TASK_ID"),
        ) {
            (Some(index), _) => (index, self.shards),
            (_, Some(task)) => {
                let index = task.saturating_sub(number("SLURM_ARRAY_TASK_MIN").unwrap_or(0))
                    / number("SLURM_ARRAY_TASK_STEP").unwrap_or(1).max(1);
                (index, self.shards.or(number("SLURM_ARRAY_TASK_COUNT")))
            }
            _ if self.shards.is_some() => {
                return Err(Note::error(
                    "--shards is given, but this is no task of an Indexed Job or a Slurm array",
                )
                .help("use --shard I/N"));
            }
            _ => return Ok(None),
        };
        let unknown = Note::error(format!(
            "this is task {index} of an array, but of how many is not known"
        ));
        let count = count.filter(|count| index < *count).ok_or(unknown.help(
            "give --shards N or set EVICTSIM_SHARDS; or give --shard 0/1 to run it all here",
        ))?;
        Ok(Some(Shard { index, count }))
    }

    fn baseline_cell(&self, grid: &Grid) -> Result<u64, Note> {
        let paths = grid.axes.iter().map(|axis| axis.path.as_str());
        if let Some(stray) = self
            .baseline
            .iter()
            .find(|own| paths.clone().all(|path| path != own.path))
        {
            return Err(Note::error(format!(
                "the baseline names `{}`, which is not varied",
                stray.path
            ))
            .help(suggestion(&stray.path, paths)));
        }
        grid.axes.iter().try_fold(0, |cell, axis| {
            let wanted = self
                .baseline
                .iter()
                .find(|own| own.path == axis.path)
                .map_or(&axis.values[0], |own| &own.value);
            let unknown = || {
                Note::error(format!(
                    "the baseline's `{wanted}` is not a value of {}",
                    axis.path
                ))
                .help(suggestion(wanted, axis.values.iter().map(String::as_str)))
            };
            Ok(cell * axis.values.len() as u64
                + axis
                    .values
                    .iter()
                    .position(|value| value == wanted)
                    .ok_or_else(unknown)? as u64)
        })
    }
}
