//! The file that says what a folder holds, which release made it, and whether it is complete.

use std::collections::BTreeSet;
use std::path::Path;

use evictsim_model::Note;
use evictsim_study::FORMAT_VERSION;
use evictsim_study::sweep::{Grid, Premises, Shard};
use serde::{Deserialize, Serialize};

use super::{MANIFEST, read_json};

pub const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Run,
    Sweep,
    Plan,
    Audit,
    Trace,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Manifest {
    version: u32,
    pub kind: Kind,
    /// The one that simulated the results, whichever merged them.
    pub release: String,
    pub scenario: String,
    /// The files that the command named, as seen from this folder.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub inputs: BTreeSet<String>,
    /// Without `--out`. Empty if a program made the folder, through the library.
    command: String,
    pub complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub experiment: Option<Experiment>,
}

/// What a sweep's manifest has besides.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Experiment {
    /// Of the scenario and the files that it reads.
    pub fingerprint: String,
    #[serde(flatten)]
    pub grid: Grid,
    pub shard: Shard,
    /// Of the Slurm array that ran this shard, unless its ids simply count from 0 or 1.
    #[serde(default, rename = "taskIds", skip_serializing_if = "Option::is_none")]
    pub task_ids: Option<TaskIds>,
    /// The cell from which differences are taken.
    pub baseline: u64,
    #[serde(default, skip_serializing_if = "Premises::is_empty")]
    pub premises: Premises,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

/// How the tasks of an array are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskIds {
    pub first: u64,
    pub step: u64,
}

impl Experiment {
    /// Whether both are parts of one sweep, if one release ran them.
    pub(super) fn is_same_sweep(&self, other: &Experiment) -> bool {
        self.fingerprint == other.fingerprint && self.grid == other.grid
    }

    fn is_sound(&self) -> bool {
        self.grid.runs() > 0
            && self.baseline < self.grid.cells()
            && self.shard.index < self.shard.count
    }
}

impl Manifest {
    pub fn new(kind: Kind, scenario: &str, command: &str) -> Manifest {
        Manifest {
            version: FORMAT_VERSION,
            kind,
            release: RELEASE.into(),
            scenario: scenario.into(),
            inputs: BTreeSet::new(),
            command: command.into(),
            complete: false,
            experiment: None,
        }
    }

    pub fn of(folder: &Path) -> Result<Option<Manifest>, Note> {
        let path = folder.join(MANIFEST);
        path.exists().then(|| read_json(&path)).transpose()
    }

    pub fn required(folder: &Path) -> Result<Manifest, Note> {
        Manifest::of(folder)?.ok_or_else(|| {
            let folder = folder.display();
            Note::error(format!(
                "{folder} is not a folder of results: it has no {MANIFEST}"
            ))
            .help("give the folder that `--out` named")
        })
    }

    pub fn command(&self) -> Option<&str> {
        Some(self.command.as_str()).filter(|command| !command.is_empty())
    }

    pub fn maker(&self) -> String {
        match self.command() {
            Some(command) => format!("`{command}`"),
            None => format!("a program's, of the scenario `{}`", self.scenario),
        }
    }

    pub fn sweep(&self, folder: &Path) -> Result<&Experiment, Note> {
        let experiment = self.experiment.as_ref().filter(|own| own.is_sound());
        experiment.ok_or_else(|| Note::error(format!("{} does not hold a sweep", folder.display())))
    }

    /// Why a folder that is not complete cannot be used.
    pub fn unfinished(&self, folder: &Path) -> Note {
        if self.kind == Kind::Sweep && self.release != RELEASE {
            return self.closed_to(RELEASE, folder);
        }
        Note::error(format!(
            "the results in {} are not complete",
            folder.display()
        ))
        .help(match self.command() {
            Some(command) => format!("run `{command}` again, with the same --out"),
            None => "run the program that began them again".into(),
        })
    }

    /// Why the runs of another release cannot be added to this sweep.
    pub fn closed_to(&self, other_release: &str, folder: &Path) -> Note {
        let folder = folder.display();
        let release = &self.release;
        let why = format!("evictsim {other_release} would give other results for the same seeds");
        if self.complete {
            Note::error(format!(
                "{folder} holds a sweep that evictsim {release} ran, and {why}"
            ))
            .help("it can still be merged and reported; to sweep again, choose another folder")
        } else {
            Note::error(format!(
                "{folder} holds an unfinished sweep that evictsim {release} began, and {why}"
            ))
            .help(format!(
                "finish it with evictsim {release}, or sweep again into another folder"
            ))
        }
    }
}
