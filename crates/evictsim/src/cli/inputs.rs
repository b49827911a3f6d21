//! The arguments by which commands are given a scenario or a cluster.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;
use evictsim_input::Override;
use evictsim_model::{Problems, limits};
use evictsim_study::goal::Standard;

use super::console::Console;
use crate::Input;
use crate::caller::Caller;
use crate::input::EXAMPLE_PREFIX;
use crate::report::quoted;
use crate::scenario::Checked;

#[derive(clap::Args)]
pub struct Changes {
    /// Change a value of the scenario, such as nodePools.general.perZone=12; repeatable
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<Override>,
}

#[derive(clap::Args)]
pub struct ScenarioArgs {
    /// A scenario file, `-` for standard input, or example:NAME
    pub scenario: PathBuf,
    #[command(flatten)]
    changes: Changes,
}

#[derive(clap::Args)]
pub struct Seed {
    /// Overrides the scenario's seed
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(clap::Args)]
pub struct ClusterArgs {
    /// Manifests or a kubectl dump: a file, a folder, or `-` for standard input; repeatable
    #[arg(
        short = 'f',
        long = "filename",
        value_name = "PATH",
        required_unless_present = "scenario"
    )]
    files: Vec<PathBuf>,
    /// Take the cluster from a scenario too: its imports, pools, workloads, edits and settings
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    changes: Changes,
}

#[derive(clap::Args)]
pub struct StandardArgs {
    /// The share of runs that must pass, such as 95% [default: every seed]
    #[arg(long, value_name = "SHARE", value_parser = parse_share)]
    share: Option<f64>,
    /// How sure that share, and any mean, must be
    #[arg(long, value_name = "SHARE", value_parser = parse_share, default_value = "95%")]
    confidence: f64,
}

impl StandardArgs {
    pub fn standard(&self) -> Standard {
        Standard {
            share: self.share,
            confidence: self.confidence,
        }
    }
}

fn parse_share(text: &str) -> Result<f64, String> {
    let share = text.strip_suffix('%').map_or(text.parse().ok(), |percent| {
        format!("{percent}e-2").parse().ok()
    });
    share
        .filter(|share| *share > 0.0 && *share < 1.0)
        .ok_or("give a share above 0 and below 1, such as 0.95 or 95%".into())
}

pub fn seed_count() -> RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=limits::SEEDS)
}

pub fn open(path: &Path) -> Result<Input, Problems> {
    match path
        .to_str()
        .and_then(|text| text.strip_prefix(EXAMPLE_PREFIX))
    {
        Some(name) => Input::built_in(name),
        None => Input::read(path),
    }
}

/// Also shows its warnings.
pub fn check(input: Input, console: &Console) -> Result<Checked, Problems> {
    let checked = input.checked()?;
    console.warn_of(&checked.scenario);
    Ok(checked)
}

impl Changes {
    pub fn apply(&self, mut input: Input, console: &Console) -> Input {
        for change in &self.set {
            input = input.set(&change.path, &change.value);
        }
        input.strict(console.strict)
    }
}

impl Seed {
    pub fn or_that_of(&self, checked: &Checked) -> u64 {
        self.seed.unwrap_or(checked.scenario.seed)
    }
}

impl ScenarioArgs {
    pub fn open(&self, console: &Console) -> Result<Input, Problems> {
        Ok(self.changes.apply(open(&self.scenario)?, console))
    }
}

impl ClusterArgs {
    pub fn open(&self, console: &Console) -> Result<Input, Problems> {
        if self.files.iter().any(|path| path == Path::new("-")) && std::io::stdin().is_terminal() {
            console.remark(
                "Reading standard input: paste the objects and press Ctrl-D, or pipe \
                 `kubectl get ... -o json` in.",
            );
        }
        let input = match &self.scenario {
            Some(path) => open(path)?.import(&self.files),
            None => Input::manifests(&self.files),
        };
        Ok(self.changes.apply(input, console))
    }
}

/// The command line without the options that change no result, so that stored results are the same
/// wherever they were made.
pub fn command_line() -> String {
    const LEFT_OUT: [&str; 8] = [
        "--out", "--jobs", "-j", "--shard", "--shards", "--format", "--events", "--junit",
    ];
    let mut words = vec!["evictsim".to_string()];
    let mut args = std::env::args_os().skip(1);
    while let Some(arg) = args.next() {
        let arg = arg.to_string_lossy();
        let option = arg.split('=').next().unwrap_or_default();
        if LEFT_OUT.contains(&&*arg) {
            // Its value is the next word.
            args.next();
        } else if !arg.starts_with("-j") && !LEFT_OUT.contains(&option) {
            words.push(quoted(arg.into_owned()));
        }
    }
    words.join(" ")
}
