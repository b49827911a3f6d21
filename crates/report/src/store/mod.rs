//! Result folders. Each has a manifest that says what it holds, and whether that is complete.
//!
//! Every file that evictsim writes, in such a folder or not, needs a permit from a [`Guard`].

mod cells;
mod charts;
mod file;
mod folder;
mod guard;
mod layout;
mod lock;
mod manifest;
mod merge;
mod more_seeds;
mod ours;
mod patches;
mod pending;
mod place;
#[cfg(feature = "charts")]
mod report;
mod results;
mod rows;
mod summary;
mod sweep;

use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_study::audit::AuditResult;
use evictsim_study::history::HistoryResult;
use evictsim_study::plan::PlanResult;
use evictsim_study::run::{RunResult, Series};
use evictsim_study::sweep::SweepResult;

pub use self::file::{read_json, unwritable};
pub use self::guard::{Guard, Permit};
use self::manifest::Manifest;
pub use self::manifest::{Experiment, Kind, TaskIds};
pub use self::merge::merge;
pub use self::more_seeds::{add_seeds, fewer_seeds_in};
pub use self::patches::write_patches;
pub use self::pending::{Pending, Staged};
pub use self::place::{is_same_place, seen_from};
#[cfg(feature = "charts")]
pub use self::report::{ReportFolder, Written};
pub use self::results::{Origin, ResultsFolder};
pub use self::sweep::SweepFolder;

const MANIFEST: &str = "manifest.json";
const RESULT: &str = "result.json";
const SERIES: &str = "series.json";
const EVENTS: &str = "events.jsonl";
const CHART: &str = "serving.svg";
const RUNS: &str = "runs.csv";
const SUMMARY: &str = "summary.csv";
const PAGE: &str = "report.html";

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
    Plan(Box<PlanResult>),
    Audit(Box<AuditResult>),
    Trace(Box<HistoryResult>),
}

/// The sweep in a folder, finished or not.
pub fn experiment_in(folder: &Path) -> Option<Experiment> {
    Manifest::of(folder).ok()??.experiment
}

/// The audit in a folder, and the files that it was read from.
pub fn audit_in(folder: &Path) -> Result<(AuditResult, [PathBuf; 2]), Note> {
    match load(folder)?.results {
        Results::Audit(audit) => Ok((*audit, [MANIFEST, RESULT].map(|name| folder.join(name)))),
        Results::Run(..) | Results::Sweep(_) | Results::Plan(_) | Results::Trace(_) => {
            let note = Note::error(format!("{} does not hold an audit", folder.display()));
            Err(note.help("store one with `evictsim audit --out DIR`"))
        }
    }
}

pub fn load(folder: &Path) -> Result<Stored, Note> {
    let manifest = Manifest::required(folder)?;
    if !manifest.complete {
        return Err(manifest.unfinished(folder));
    }
    let result = folder.join(RESULT);
    let results = match manifest.kind {
        Kind::Run => Results::Run(read_json(&result)?, read_json(&folder.join(SERIES))?),
        Kind::Plan => Results::Plan(Box::new(
            read_json::<PlanResult>(&result)?.brought_up_to_date(),
        )),
        Kind::Trace => Results::Trace(read_json(&result)?),
        Kind::Audit => Results::Audit(read_json(&result)?),
        Kind::Sweep => Results::Sweep(summary::read(folder, &manifest, |_| Ok(()))?),
    };
    Ok(Stored {
        command: manifest.command().map(String::from),
        release: manifest.release,
        results,
    })
}
