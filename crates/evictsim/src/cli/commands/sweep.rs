use std::path::PathBuf;

use evictsim_input::{Axis, Override};
use evictsim_model::Note;
use evictsim_report::text;
use evictsim_study::FORMAT_VERSION;
use evictsim_study::sweep::Shard;
use serde::Serialize;

use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{ScenarioArgs, seed_count};
use crate::sweep::{SweepOptions, Swept, sweep};

/// Run a grid of settings on many seeds: how does the outcome depend on them?
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  evictsim sweep example:zone-outage --vary nodePools.general.perZone=4..8 --seeds 20 --out sweep

Run the same command again to resume.")]
pub struct Sweep {
    #[command(flatten)]
    input: ScenarioArgs,
    /// A path and its values: a list such as 1,2,5 or a range such as 3..8 or 30s..5m:30s;
    /// repeatable [default: the scenario's `sweep`]
    #[arg(long, value_name = "PATH=V1,V2")]
    vary: Vec<Axis>,
    /// Run each cell on seeds 1 to N [default: the scenario's `sweep`, or 1]
    #[arg(long, value_name = "N", value_parser = seed_count())]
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
    /// Run one part of N, for `merge`. Count from 0 or from 1 [default: from a Slurm array or an
    /// Indexed Job]
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<Shard>,
    /// In a Kubernetes Indexed Job: its `completions`
    #[arg(long, value_name = "N", env = "EVICTSIM_SHARDS")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_SHARDS))]
    shards: Option<u64>,
}

const MOST_SHARDS: u64 = 100_000;

#[derive(Serialize)]
struct ShardDone {
    version: u32,
    shard: Shard,
    runs: u64,
}

fn parse_shard(text: &str) -> Result<Shard, &'static str> {
    if let Some((index, count)) = text.split_once('/')
        && let Ok(count @ 1..=MOST_SHARDS) = count.trim().parse()
        && let Ok(index) = index.trim().parse::<u64>()
        && index <= count
    {
        let index = index % count;
        return Ok(Shard { index, count });
    }
    Err("write it as I/N, such as 2/8, with I at most N")
}

impl Sweep {
    pub fn execute(self, console: &Console) -> Verdict {
        let input = self.input.open(console)?;
        let mut shard = self.shard;
        let mut out = self.out;
        // Each task of an array writes to a folder of its own inside `--out`.
        if shard.is_none()
            && let Some(own) = shard_of_this_task(self.shards)?
        {
            out.push(format!("shard-{}-of-{}", own.index, own.count));
            shard = Some(own);
        }
        let options = SweepOptions {
            vary: self.vary,
            seeds: self.seeds,
            workloads: self.workload,
            baseline: self.baseline,
            shard,
        };
        match sweep(&input, &options, &out, console)? {
            Swept::Whole(summary) => console.print(&summary.0, text::sweep)?,
            Swept::Shard { shard, runs } => {
                let version = FORMAT_VERSION;
                console.print(
                    &ShardDone {
                        version,
                        shard,
                        runs,
                    },
                    as_text,
                )?;
            }
        }
        Ok(true)
    }
}

fn as_text(done: &ShardDone) -> String {
    format!(
        "Shard {}/{} is done, with {} runs. Join the shards with `evictsim merge`.\n",
        done.shard.index, done.shard.count, done.runs
    )
}

/// `None` outside an Indexed Job and a Slurm array. `shards` is their number, if it was given.
fn shard_of_this_task(shards: Option<u64>) -> Result<Option<Shard>, Note> {
    if let Some(index) = variable("JOB_COMPLETION_INDEX") {
        return task_of_array(index, shards).map(Some);
    }
    if let Some(task) = variable("SLURM_ARRAY_TASK_ID") {
        let first = variable("SLURM_ARRAY_TASK_MIN").unwrap_or(0);
        let step = variable("SLURM_ARRAY_TASK_STEP").unwrap_or(1).max(1);
        let count = shards.or(variable("SLURM_ARRAY_TASK_COUNT"));
        return task_of_array(task.saturating_sub(first) / step, count).map(Some);
    }
    if shards.is_some() {
        let message = "--shards is given, but this is no task of an Indexed Job or a Slurm array";
        return Err(Note::error(message).help("use --shard I/N"));
    }
    Ok(None)
}

fn variable(name: &str) -> Option<u64> {
    std::env::var(name).ok()?.trim().parse().ok()
}

fn task_of_array(index: u64, count: Option<u64>) -> Result<Shard, Note> {
    if let Some(count) = count.filter(|count| index < *count) {
        return Ok(Shard { index, count });
    }
    let message = format!("this is task {index} of an array, but of how many is not known");
    Err(Note::error(message)
        .help("give --shards N or set EVICTSIM_SHARDS; or give --shard 0/1 to run it all here"))
}
