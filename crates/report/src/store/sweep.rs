//! A sweep's folder. Rows are added as they come, so an interrupted sweep goes on where it stopped.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use evictsim_model::Note;
use evictsim_study::sweep::{Grid, Row, Shard, SweepResult};

use super::folder::{Folder, swap};
use super::guard::{Guard, Permit, in_the_way};
use super::layout::Layout;
use super::manifest::{Experiment, Kind, Manifest};
use super::rows::Rows;
use super::{MANIFEST, RUNS, SUMMARY, summary, unwritable};

pub struct SweepFolder {
    folder: Folder,
    manifest: Manifest,
    manifest_file: Permit,
    /// One shard of several has none.
    summary: Option<Permit>,
    runs: File,
    grid: Grid,
    layout: Layout,
    /// The rows that were there already.
    pub done: u64,
}

/// The whole lines of `runs.csv`.
#[derive(Default)]
struct Kept {
    rows: u64,
    bytes: u64,
}

impl SweepFolder {
    /// For the runs of this release.
    pub fn open(
        path: &Path,
        scenario: &str,
        command: &str,
        experiment: Experiment,
        guard: Guard,
    ) -> Result<SweepFolder, Note> {
        let layout = Layout::current(&experiment.grid);
        let mut manifest = Manifest::new(Kind::Sweep, scenario, command);
        manifest.experiment = Some(experiment);
        SweepFolder::open_as(path, manifest, layout, guard)
    }

    /// For the runs of the release that `manifest` names, which have these columns.
    pub(super) fn open_as(
        path: &Path,
        manifest: Manifest,
        layout: Layout,
        guard: Guard,
    ) -> Result<SweepFolder, Note> {
        let Experiment { grid, shard, .. } = manifest.sweep(path)?;
        let mut folder = Folder::inspect(path, guard)?;
        check_is_this_shard(&folder, &manifest)?;
        let manifest_file = folder.permit(MANIFEST)?;
        let runs = folder.permit(RUNS)?;
        let summary = (*shard == Shard::WHOLE)
            .then(|| folder.permit(SUMMARY))
            .transpose()?;
        folder.lock()?;

        let kept = Kept::of(&runs.path, grid, *shard, &layout)?;
        // A finished sweep is left whole until it has a new summary.
        if kept.rows < shard.rows(grid) || folder.earlier.is_none() {
            manifest_file.stage_json(&manifest)?.commit()?;
        }
        let runs = kept
            .reopen(&runs, &layout.header(grid))
            .map_err(|error| unwritable(&runs.path, &error))?;
        Ok(SweepFolder {
            folder,
            manifest_file,
            summary,
            runs,
            grid: grid.clone(),
            layout,
            done: kept.rows,
            manifest,
        })
    }

    pub fn append(&mut self, row: &Row) -> Result<(), Note> {
        let written = self.runs.write_all(&self.layout.line(row, &self.grid));
        written.map_err(|error| unwritable(&self.folder.path.join(RUNS), &error))
    }

    /// Gives the summary, if there is one.
    pub fn finish(mut self) -> Result<Option<SweepResult>, Note> {
        let mut staged = Vec::new();
        let mut result = None;
        if let Some(file) = &self.summary {
            let columns = self.layout.columns();
            let (summary, file) =
                summary::stage(file, &self.folder.path, &self.manifest, &columns)?;
            result = Some(summary);
            staged.push(file);
        }
        self.manifest.complete = true;
        staged.push(self.manifest_file.stage_json(&self.manifest)?);
        // The runs are the same as ever, but differences may be taken from another cell now.
        let stale = if self.folder.earlier.as_ref().and_then(baseline) == baseline(&self.manifest) {
            Vec::new()
        } else {
            self.folder.stale_report()
        };
        swap(stale, staged)?;
        Ok(result)
    }
}

fn baseline(manifest: &Manifest) -> Option<u64> {
    manifest.experiment.as_ref().map(|own| own.baseline)
}

impl Kept {
    /// Refuses a file that is not the start of what this shard writes.
    fn of(path: &Path, grid: &Grid, shard: Shard, layout: &Layout) -> Result<Kept, Note> {
        if !path.exists() {
            return Ok(Kept::default());
        }
        let mut rows = Rows::open(path.parent().unwrap_or(path), grid, shard)?;
        let has_header = rows.bytes > 0;
        if has_header && rows.layout != *layout {
            return Err(rows.of_another_build());
        }
        if !has_header && !fs::read(path).is_ok_and(|cut| layout.header(grid).starts_with(&cut)) {
            return Err(in_the_way(path));
        }
        while rows.next()?.is_some() {}
        Ok(Kept {
            rows: rows.read,
            bytes: rows.bytes,
        })
    }

    /// Drops a line that an interruption cut short.
    fn reopen(&self, runs: &Permit, header: &[u8]) -> io::Result<File> {
        let opened = OpenOptions::new()
            .append(true)
            .create(true)
            .open(&runs.real);
        let mut file = opened?;
        file.set_len(self.bytes)?;
        if self.bytes == 0 {
            file.write_all(header)?;
        }
        Ok(file)
    }
}

/// Refuses a folder that holds anything but this very shard, as the same release ran it.
fn check_is_this_shard(folder: &Folder, manifest: &Manifest) -> Result<(), Note> {
    // The release comes first, since another may also take fingerprints differently.
    if let Some(found) = &folder.earlier
        && found.kind == Kind::Sweep
        && found.release != manifest.release
    {
        return Err(found.closed_to(&manifest.release, &folder.path));
    }
    let own = manifest.sweep(&folder.path)?;
    folder.check_holds_only(|found| {
        let other = found.experiment.as_ref();
        other.is_some_and(|other| other.is_same_sweep(own) && other.shard == own.shard)
    })
}
