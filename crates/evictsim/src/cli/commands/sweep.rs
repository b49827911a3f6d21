use std::path::PathBuf;

use evictsim_input::{Axis, Override};
use evictsim_report::text;
use evictsim_study::FORMAT_VERSION;
use evictsim_study::sweep::Shard;
use serde::Serialize;

use crate::cli::array::Task;
use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{ScenarioArgs, seed_count};
use crate::sweep::{SweepOptions, Swept, sweep};

/// Run a grid of settings on many seeds: how does the outcome depend on them?
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  evictsim sweep example:zone-outage --vary nodePools.general.perZone=4..8 --seeds 20 --out sweep

Run the same command again to resume, or with more --seeds to add those.")]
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
    /// The size of the whole array: an Indexed Job's `completions`, or for a retry under Slurm the
    /// first array's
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
        let task = match self.shard {
            Some(_) => None,
            None => Task::of_this_process(self.shards, &self.out)?,
        };
        let out = task
            .as_ref()
            .map_or(self.out.clone(), |task| task.folder(&self.out));
        let options = SweepOptions {
            vary: self.vary,
            seeds: self.seeds,
            workloads: self.workload,
            baseline: self.baseline,
            shard: task.as_ref().map(|task| task.shard).or(self.shard),
            task_ids: task.and_then(|task| task.ids),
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
