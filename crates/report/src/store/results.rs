//! The folder of a run, a plan or an audit. Earlier results stay whole until all the new are written.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_study::run::{RunResult, Series};

use super::folder::{Folder, swap};
use super::guard::{Guard, Permit};
use super::manifest::{Kind, Manifest};
use super::pending::Staged;
use super::{CHART, EVENTS, MANIFEST, RESULT, Results, SERIES, seen_from, unwritable};

/// What the results are of, and how they came about.
pub struct Origin<'a> {
    pub kind: Kind,
    pub scenario: &'a str,
    /// The files that the command named.
    pub inputs: &'a [PathBuf],
    pub command: &'a str,
}

pub struct ResultsFolder {
    folder: Folder,
    manifest: Manifest,
    manifest_file: Permit,
    result: Permit,
    run: Option<RunFiles>,
}

/// What a run has besides its result.
struct RunFiles {
    events: Permit,
    series: Permit,
    #[cfg(feature = "charts")]
    chart: Permit,
}

impl ResultsFolder {
    /// Earlier results of the same kind, scenario and input files are replaced, and any others
    /// refused.
    pub fn create(path: &Path, origin: &Origin, guard: Guard) -> Result<ResultsFolder, Note> {
        let mut folder = Folder::inspect(path, guard)?;
        folder.check_holds_only(|other| {
            other.kind == origin.kind
                && other.scenario == origin.scenario
                && (other.inputs.is_empty() || other.inputs == origin.inputs_from(&folder.path))
        })?;
        let manifest_file = folder.permit(MANIFEST)?;
        let result = folder.permit(RESULT)?;
        let run = (origin.kind == Kind::Run)
            .then(|| RunFiles::permitted_in(&mut folder))
            .transpose()?;
        folder.lock()?;

        // Only now is the folder sure to be there, so that there is a way from it.
        let mut manifest = Manifest::new(origin.kind, origin.scenario, origin.command);
        manifest.inputs = origin.inputs_from(&folder.path);
        if folder.earlier.is_none() {
            manifest_file.stage_json(&manifest)?.commit()?;
        }
        Ok(ResultsFolder {
            folder,
            manifest,
            manifest_file,
            result,
            run,
        })
    }

    /// Where a run's event log goes.
    pub fn events_path(folder: &Path) -> PathBuf {
        folder.join(EVENTS)
    }

    pub fn events(&self) -> Option<&Permit> {
        self.run.as_ref().map(|run| &run.events)
    }

    /// `staged` is whatever else belongs to these results.
    pub fn finish(mut self, results: &Results, mut staged: Vec<Staged>) -> Result<(), Note> {
        let mut stale = self.folder.stale_report();
        match results {
            Results::Run(result, series) => {
                staged.push(self.result.stage_json(result)?);
                if let Some(run) = &self.run {
                    staged.extend(run.stage(result, series)?);
                }
                // A build with no charts must not leave one of other results.
                stale.extend(self.folder.stale(CHART));
            }
            Results::Plan(plan) => staged.push(self.result.stage_json(plan)?),
            Results::Audit(audit) => staged.push(self.result.stage_json(audit)?),
            Results::Trace(trace) => staged.push(self.result.stage_json(trace)?),
            Results::Sweep(_) => {}
        }
        // While the files change places, the manifest says that they are not complete.
        let unfinished = self.manifest_file.stage_json(&self.manifest)?;
        self.manifest.complete = true;
        staged.push(self.manifest_file.stage_json(&self.manifest)?);
        unfinished.commit()?;
        swap(stale, staged)
    }
}

impl RunFiles {
    fn permitted_in(folder: &mut Folder) -> Result<RunFiles, Note> {
        Ok(RunFiles {
            events: folder.permit(EVENTS)?,
            series: folder.permit(SERIES)?,
            #[cfg(feature = "charts")]
            chart: folder.permit(CHART)?,
        })
    }

    #[cfg_attr(not(feature = "charts"), expect(unused_variables))]
    fn stage(&self, result: &RunResult, series: &Series) -> Result<Vec<Staged>, Note> {
        let compact =
            serde_json::to_vec(series).map_err(|error| unwritable(&self.series.path, &error))?;
        Ok(vec![
            self.series.stage(&compact)?,
            #[cfg(feature = "charts")]
            self.chart
                .stage(crate::charts::serving_svg(result, series).as_bytes())?,
        ])
    }
}

impl Origin<'_> {
    fn inputs_from(&self, folder: &Path) -> BTreeSet<String> {
        let files = self.inputs.iter();
        files
            .map(|file| seen_from(folder, file).unwrap_or_else(|| file.display().to_string()))
            .collect()
    }
}
