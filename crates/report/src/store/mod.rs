//! Result folders. Each has a manifest that says what it holds, and whether that is complete.

mod cells;
pub(crate) mod charts;
mod file;
mod layout;
mod manifest;
mod merge;
mod rows;
mod summary;
mod sweep;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_study::audit::AuditResult;
use evictsim_study::plan::PlanResult;
use evictsim_study::run::{RunResult, Series};
use evictsim_study::sweep::SweepResult;

pub use self::file::{Pending, read_json, seen_from, unwritable, write, write_json};
use self::manifest::Manifest;
pub use self::manifest::{Experiment, Kind};
pub use self::merge::merge;
pub use self::sweep::SweepFolder;

const MANIFEST: &str = "manifest.json";
const RESULT: &str = "result.json";
const SERIES: &str = "series.json";
const EVENTS: &str = "events.jsonl";
const CHART: &str = "serving.svg";
const RUNS: &str = "runs.csv";
const SUMMARY: &str = "summary.csv";
/// The page that `report` makes. It goes when the results that it shows do.
pub const PAGE: &str = "report.html";

/// What a folder holds.
pub struct Stored {
    /// The command that makes it again, but for its `--out`. `None` if a program made it.
    pub command: Option<String>,
    pub release: String,
    pub results: Results,
}

pub enum Results {
    Run(Box<RunResult>, Series),
    Sweep(SweepResult),
    Plan(PlanResult),
    Audit(AuditResult),
}

/// A folder that is being written. Until `finish`, its manifest says that it is not complete.
pub struct Folder {
    path: PathBuf,
    manifest: Manifest,
}

impl Folder {
    /// Earlier results of the same kind, scenario and input files are replaced, and any others
    /// refused.
    pub fn create(
        path: &Path,
        kind: Kind,
        scenario: &str,
        inputs: &[PathBuf],
        command: &str,
    ) -> Result<Folder, Note> {
        let earlier = Manifest::of_destination(path, |other| {
            other.kind == kind
                && other.scenario == scenario
                && (other.inputs.is_empty() || other.inputs == names_from(path, inputs))
        })?;
        // Only now is the folder sure to be there, so that there is a way from it.
        let mut manifest = Manifest::new(kind, scenario, command);
        manifest.inputs = names_from(path, inputs);
        // Earlier results stay whole until there are new ones to put in their place.
        if earlier.is_none() {
            manifest.write(path)?;
        }
        Ok(Folder {
            path: path.into(),
            manifest,
        })
    }

    pub fn events_path(&self) -> PathBuf {
        self.path.join(EVENTS)
    }

    /// `extras` writes whatever else belongs to these results.
    pub fn finish(
        mut self,
        results: &Results,
        extras: impl FnOnce() -> Result<(), Note>,
    ) -> Result<(), Note> {
        self.manifest.write(&self.path)?;
        // Most often there is none.
        let _ = fs::remove_file(self.path.join(PAGE));
        charts::remove_all(&self.path);
        let result = self.path.join(RESULT);
        match results {
            Results::Run(run, series) => {
                write_json(&result, run)?;
                let path = self.path.join(SERIES);
                let compact =
                    serde_json::to_vec(series).map_err(|error| unwritable(&path, &error))?;
                write(&path, &compact)?;
                self.write_chart(run, series)?;
            }
            Results::Plan(plan) => write_json(&result, plan)?,
            Results::Audit(audit) => write_json(&result, audit)?,
            Results::Sweep(_) => {}
        }
        extras()?;
        self.manifest.complete = true;
        self.manifest.write(&self.path)
    }

    #[cfg(feature = "charts")]
    fn write_chart(&self, run: &RunResult, series: &Series) -> Result<(), Note> {
        let chart = crate::charts::serving_svg(run, series);
        write(&self.path.join(CHART), chart.as_bytes())
    }

    /// None can be drawn, and an earlier one would be of other results.
    #[cfg(not(feature = "charts"))]
    fn write_chart(&self, _: &RunResult, _: &Series) -> Result<(), Note> {
        let _ = fs::remove_file(self.path.join(CHART));
        Ok(())
    }
}

fn names_from(folder: &Path, files: &[PathBuf]) -> BTreeSet<String> {
    files
        .iter()
        .map(|file| seen_from(folder, file).unwrap_or_else(|| file.display().to_string()))
        .collect()
}

pub fn load(folder: &Path) -> Result<Stored, Note> {
    let manifest = Manifest::required(folder)?;
    if !manifest.complete {
        return Err(manifest.unfinished(folder));
    }
    let result = folder.join(RESULT);
    let results = match manifest.kind {
        Kind::Run => Results::Run(read_json(&result)?, read_json(&folder.join(SERIES))?),
        Kind::Plan => Results::Plan(read_json(&result)?),
        Kind::Audit => Results::Audit(read_json(&result)?),
        Kind::Sweep => Results::Sweep(summary::read(folder, &manifest, |_| Ok(()))?),
    };
    Ok(Stored {
        command: manifest.command().map(String::from),
        release: manifest.release,
        results,
    })
}
