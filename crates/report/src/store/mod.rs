//! Result folders. Each has a manifest that says what it holds, and whether that is complete.

mod file;
mod rows;
mod sweep;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_study::FORMAT_VERSION;
use evictsim_study::audit::AuditResult;
use evictsim_study::plan::PlanResult;
use evictsim_study::run::{RunResult, Series};
use evictsim_study::sweep::SweepResult;
use serde::{Deserialize, Serialize};

pub use self::file::{Pending, read_json, seen_from, unwritable, write, write_json};
pub use self::sweep::{Experiment, SweepFolder, merge};

const MANIFEST: &str = "manifest.json";
const RESULT: &str = "result.json";
const SERIES: &str = "series.json";
/// The page that `report` makes. It goes when the results that it shows do.
pub const PAGE: &str = "report.html";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Run,
    Sweep,
    Plan,
    Audit,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Manifest {
    version: u32,
    kind: Kind,
    release: String,
    scenario: String,
    /// The files that the command named, as seen from this folder.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    inputs: BTreeSet<String>,
    /// Without `--out`.
    command: String,
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    experiment: Option<Experiment>,
}

/// What a folder holds.
pub struct Stored {
    /// The command that makes it again, but for its `--out`.
    pub command: String,
    pub release: String,
    pub results: Results,
}

pub enum Results {
    Run(RunResult, Series),
    Sweep(SweepResult),
    Plan(PlanResult),
    Audit(AuditResult),
}

/// A folder that is being written. Until `finish`, its manifest says that it is not complete.
pub struct Folder {
    path: PathBuf,
    manifest: Manifest,
}

impl Manifest {
    fn new(kind: Kind, scenario: &str, command: &str) -> Manifest {
        let release = env!("CARGO_PKG_VERSION").into();
        Manifest {
            version: FORMAT_VERSION,
            kind,
            release,
            scenario: scenario.into(),
            inputs: BTreeSet::new(),
            command: command.into(),
            complete: false,
            experiment: None,
        }
    }

    fn of(folder: &Path) -> Result<Option<Manifest>, Note> {
        let path = folder.join(MANIFEST);
        path.exists().then(|| read_json(&path)).transpose()
    }

    fn required(folder: &Path) -> Result<Manifest, Note> {
        let missing = || {
            Note::error(format!(
                "{} is not a folder of results: it has no {MANIFEST}",
                folder.display()
            ))
        };
        Manifest::of(folder)?.ok_or_else(|| missing().help("give the folder that `--out` named"))
    }

    /// The manifest that is there, if the folder is ours to write in.
    fn of_destination(
        folder: &Path,
        is_same: impl Fn(&Manifest) -> bool,
    ) -> Result<Option<Manifest>, Note> {
        let refuse = |what: &str| {
            Note::error(format!("{} holds {what}", folder.display()))
                .help("choose another folder, or remove that one")
        };
        let found = Manifest::of(folder)
            .map_err(|_| refuse(&format!("a {MANIFEST} that this release cannot read")))?;
        let ours = [RESULT, SERIES, "events.jsonl", rows::RUNS, rows::SUMMARY];
        match (
            &found,
            ours.into_iter().find(|name| folder.join(name).exists()),
        ) {
            (Some(other), _) if !is_same(other) => {
                Err(refuse(&format!("another experiment (`{}`)", other.command)))
            }
            (None, Some(name)) => Err(refuse(&format!("a {name} with no manifest beside it"))),
            _ => fs::create_dir_all(folder)
                .map(|()| found)
                .map_err(|error| unwritable(folder, &error)),
        }
    }
}

impl Folder {
    /// Earlier results of the same kind, scenario and input files are replaced, and any others refused.
    pub fn create(
        path: &Path,
        kind: Kind,
        scenario: &str,
        inputs: &[&Path],
        command: &str,
    ) -> Result<Folder, Note> {
        let name =
            |input: &&Path| seen_from(path, input).unwrap_or_else(|| input.display().to_string());
        // Not worked out at once, since there is no way from a folder that has yet to be made.
        let inputs = || inputs.iter().map(name).collect();
        let earlier = Manifest::of_destination(path, |other| {
            other.kind == kind
                && other.scenario == scenario
                && (other.inputs.is_empty() || other.inputs == inputs())
        })?;
        let manifest = Manifest {
            inputs: inputs(),
            ..Manifest::new(kind, scenario, command)
        };
        let folder = Folder {
            path: path.into(),
            manifest,
        };
        // Earlier results stay whole until there are new ones to put in their place.
        if earlier.is_none() {
            folder.write_manifest()?;
        }
        Ok(folder)
    }

    fn write_manifest(&self) -> Result<(), Note> {
        write_json(&self.path.join(MANIFEST), &self.manifest)
    }

    pub fn events_path(&self) -> PathBuf {
        self.path.join("events.jsonl")
    }

    /// `extras` writes whatever else belongs to these results.
    pub fn finish(
        mut self,
        results: &Results,
        extras: impl FnOnce(&Path) -> Result<(), Note>,
    ) -> Result<(), Note> {
        self.write_manifest()?;
        let _ = fs::remove_file(self.path.join(PAGE));
        crate::charts::remove_all(&self.path);
        let result = self.path.join(RESULT);
        match results {
            Results::Run(run, series) => write_json(&result, run).and_then(|()| {
                write(
                    &self.path.join(SERIES),
                    &serde_json::to_vec(series).unwrap_or_default(),
                )
            })?,
            Results::Plan(plan) => write_json(&result, plan)?,
            Results::Audit(audit) => write_json(&result, audit)?,
            Results::Sweep(_) => {}
        }
        extras(&self.path)?;
        self.manifest.complete = true;
        self.write_manifest()
    }
}

pub fn load(folder: &Path) -> Result<Stored, Note> {
    let (manifest, result) = (Manifest::required(folder)?, folder.join(RESULT));
    if !manifest.complete {
        return Err(Note::error(format!(
            "the results in {} are not complete",
            folder.display()
        ))
        .help(format!(
            "run `{}` again, with the same --out",
            manifest.command
        )));
    }
    let results = match manifest.kind {
        Kind::Run => Results::Run(read_json(&result)?, read_json(&folder.join(SERIES))?),
        Kind::Plan => Results::Plan(read_json(&result)?),
        Kind::Audit => Results::Audit(read_json(&result)?),
        Kind::Sweep => Results::Sweep(sweep::summarise(folder, &manifest, |_| Ok(()))?),
    };
    Ok(Stored {
        command: manifest.command,
        release: manifest.release,
        results,
    })
}
