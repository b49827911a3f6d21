//! A sweep's folder. Rows are added as they come, so an interrupted sweep goes on where it stopped.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_study::sweep::{Grid, Row, Shard, SweepResult};

use super::layout::Layout;
use super::manifest::{Experiment, Kind, Manifest};
use super::rows::Rows;
use super::{RUNS, SUMMARY, summary, unwritable};

pub struct SweepFolder {
    path: PathBuf,
    manifest: Manifest,
    runs: File,
    grid: Grid,
    layout: Layout,
    /// The rows that were there already.
    pub done: u64,
}

impl SweepFolder {
    /// For the runs of this release.
    pub fn open(
        path: &Path,
        scenario: &str,
        command: &str,
        experiment: Experiment,
    ) -> Result<SweepFolder, Note> {
        let layout = Layout::current(&experiment.grid);
        let mut manifest = Manifest::new(Kind::Sweep, scenario, command);
        manifest.experiment = Some(experiment);
        SweepFolder::open_as(path, manifest, layout)
    }

    /// For the runs of the release that `manifest` names, which have these columns.
    pub(super) fn open_as(
        path: &Path,
        manifest: Manifest,
        layout: Layout,
    ) -> Result<SweepFolder, Note> {
        claim(path, &manifest)?;
        let Experiment { grid, shard, .. } = manifest.sweep(path)?;
        let runs = lock_runs(path)?;
        let mut rows = Rows::open(path, grid, *shard)?;
        let has_header = rows.bytes > 0;
        if has_header && rows.layout != layout {
            return Err(rows.damaged(1));
        }
        while rows.next()?.is_some() {}
        manifest.write(path)?;
        // Only a sweep that was finished before has one.
        let _ = fs::remove_file(path.join(SUMMARY));
        runs.set_len(rows.bytes)
            .map_err(|error| unwritable(&rows.path, &error))?;
        let mut folder = SweepFolder {
            path: path.into(),
            runs,
            grid: grid.clone(),
            layout,
            done: rows.read,
            manifest,
        };
        if !has_header {
            folder.write(&folder.layout.header(&folder.grid))?;
        }
        Ok(folder)
    }

    pub fn append(&mut self, row: &Row) -> Result<(), Note> {
        self.write(&self.layout.line(row, &self.grid))
    }

    fn write(&mut self, line: &[u8]) -> Result<(), Note> {
        let written = self.runs.write_all(line);
        written.map_err(|error| unwritable(&self.path.join(RUNS), &error))
    }

    /// One shard of several has no summary.
    pub fn finish(mut self) -> Result<Option<SweepResult>, Note> {
        let is_whole = self.manifest.sweep(&self.path)?.shard == Shard::WHOLE;
        let result = is_whole
            .then(|| summary::write(&self.path, &self.manifest, &self.layout.columns()))
            .transpose()?;
        self.manifest.complete = true;
        self.manifest.write(&self.path)?;
        Ok(result)
    }
}

/// Refuses a folder that holds anything but this very shard, as the same release ran it.
fn claim(folder: &Path, manifest: &Manifest) -> Result<(), Note> {
    // The release comes first, since another may also take fingerprints differently.
    if let Ok(Some(found)) = Manifest::of(folder)
        && found.kind == Kind::Sweep
        && found.release != manifest.release
    {
        return Err(found.closed_to(&manifest.release, folder));
    }
    let own = manifest.sweep(folder)?;
    let earlier = Manifest::of_destination(folder, |found| {
        let other = found.experiment.as_ref();
        other.is_some_and(|other| other.is_same_sweep(own) && other.shard == own.shard)
    })?;
    match earlier {
        Some(_) => Ok(()),
        None => manifest.write(folder),
    }
}

fn lock_runs(folder: &Path) -> Result<File, Note> {
    let path = folder.join(RUNS);
    let opened = OpenOptions::new().append(true).create(true).open(&path);
    let runs = opened.map_err(|error| unwritable(&path, &error))?;
    if matches!(runs.try_lock(), Err(TryLockError::WouldBlock)) {
        return Err(
            Note::error(format!("another sweep is writing to {}", folder.display()))
                .help("wait for it, or choose another folder"),
        );
    }
    Ok(runs)
}
