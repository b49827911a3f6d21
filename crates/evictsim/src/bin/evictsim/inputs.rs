//! The arguments by which commands are given a scenario or a cluster.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use evictsim_input::{Override, Source};
use evictsim_model::words::suggestion;
use evictsim_model::{Note, Problems, Scenario};
use evictsim_scenarios::EXAMPLES;

use crate::console::Console;

#[derive(clap::Args)]
pub struct Changes {
    /// Change a value of the scenario, such as nodePools.general.perZone=12; repeatable
    #[arg(long, value_name = "PATH=VALUE")]
    pub set: Vec<Override>,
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

pub fn example(name: &str) -> Result<&'static str, Note> {
    let found = EXAMPLES
        .iter()
        .find(|(theme, own, _)| name == *own || name == format!("{theme}/{own}"));
    let unknown = || {
        Note::error(format!("there is no example `{name}`"))
            .help(suggestion(name, EXAMPLES.iter().map(|(_, name, _)| *name)))
    };
    found.map(|(.., text)| *text).ok_or_else(unknown)
}

pub fn open(path: &Path) -> Result<Source, Problems> {
    match path.to_str().and_then(|text| text.strip_prefix("example:")) {
        Some(name) => Source::from_text(example(name)?, name),
        None => Source::from_file(path),
    }
}

impl ScenarioArgs {
    pub fn source(&self, console: &Console) -> Result<Source, Problems> {
        Ok(open(&self.scenario)?
            .with(&self.changes.set)
            .strict(console.strict))
    }

    /// Also shows its warnings.
    pub fn load(&self, seed: &Seed, console: &Console) -> Result<Scenario, Problems> {
        let mut scenario = self.source(console)?.scenario(&[])?;
        scenario.seed = seed.seed.unwrap_or(scenario.seed);
        console.warn_of(&scenario);
        Ok(scenario)
    }
}

impl ClusterArgs {
    pub fn paths(&self) -> Vec<&Path> {
        self.scenario
            .iter()
            .chain(&self.files)
            .map(PathBuf::as_path)
            .collect()
    }

    pub fn source(&self, console: &Console) -> Result<Source, Problems> {
        if self.files.iter().any(|path| path == Path::new("-")) && std::io::stdin().is_terminal() {
            console.remark(
                "Reading standard input: paste the objects and press Ctrl-D, or pipe `kubectl get ... -o json` in.",
            );
        }
        let source = match &self.scenario {
            Some(path) => open(path)?.importing(&self.files),
            None => Source::from_manifests(&self.files),
        };
        Ok(source.with(&self.changes.set).strict(console.strict))
    }

    /// The cluster alone, with nothing to happen to it. Also shows its warnings.
    pub fn load(&self, console: &Console) -> Result<Scenario, Problems> {
        let mut scenario = self.source(console)?.scenario(&[])?;
        if !scenario.timeline.is_empty() || !scenario.failures.is_empty() {
            (scenario.timeline, scenario.failures) = Default::default();
            scenario.notes.push(Note::assumption(
                "the scenario gives the cluster only: its timeline and failures are left out",
            ));
        }
        console.warn_of(&scenario);
        Ok(scenario)
    }
}

/// The command line without the options that change no result, so that stored results are the same wherever they were made.
pub fn command_line() -> String {
    const LEFT_OUT: [&str; 7] = [
        "--out", "--jobs", "-j", "--shard", "--shards", "--format", "--events",
    ];
    let (mut words, mut args) = (
        vec!["evictsim".to_string()],
        std::env::args_os()
            .skip(1)
            .map(|arg| arg.to_string_lossy().into_owned()),
    );
    while let Some(arg) = args.next() {
        if LEFT_OUT.contains(&arg.as_str()) {
            args.next();
        } else if !arg.starts_with("-j")
            && !LEFT_OUT
                .iter()
                .any(|option| arg.starts_with(&format!("{option}=")))
        {
            words.push(quoted(arg));
        }
    }
    words.join(" ")
}

/// As a shell needs it.
pub fn quoted(word: String) -> String {
    let is_plain = !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_./=,:%".contains(c));
    if is_plain {
        word
    } else {
        shlex::try_quote(&word).map_or_else(|_| word.clone(), String::from)
    }
}
