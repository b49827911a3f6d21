//! A sweep's folder. Rows are added as they come, so an interrupted sweep goes on where it stopped.

use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_model::words::listed;
use evictsim_study::FORMAT_VERSION;
use evictsim_study::sweep::{Cell, Grid, Row, Shard, SweepResult, finding};
use serde::{Deserialize, Serialize};

use super::rows::{RUNS, Rows, SUMMARY, runs_header, runs_line, summary_header, summary_line};
use super::{Folder, Kind, Manifest, Pending, unwritable};

/// Cells past this are in `summary.csv` only.
const MOST_CELLS_SHOWN: usize = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Experiment {
    /// Of the scenario and the files that it reads.
    pub fingerprint: String,
    #[serde(flatten)]
    pub grid: Grid,
    pub shard: Shard,
    /// The cell from which differences are taken.
    pub baseline: u64,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

impl Manifest {
    /// Whether rows of both may stand in one table.
    fn is_of_sweep(&self, other: &Manifest) -> bool {
        let experiments = self.experiment.as_ref().zip(other.experiment.as_ref());
        self.release == other.release
            && experiments.is_some_and(|(own, other)| {
                (&own.fingerprint, &own.grid) == (&other.fingerprint, &other.grid)
            })
    }

    fn sweep(&self, folder: &Path) -> Result<&Experiment, Note> {
        let is_sound = |own: &&Experiment| {
            own.grid.runs() > 0
                && own.baseline < own.grid.cells()
                && own.shard.index < own.shard.count
        };
        self.experiment
            .as_ref()
            .filter(is_sound)
            .ok_or_else(|| Note::error(format!("{} does not hold a sweep", folder.display())))
    }
}

pub struct SweepFolder {
    folder: Folder,
    runs: File,
    grid: Grid,
    /// The rows that were there already.
    pub done: u64,
}

impl SweepFolder {
    pub fn open(
        path: &Path,
        scenario: &str,
        command: &str,
        experiment: Experiment,
    ) -> Result<SweepFolder, Note> {
        let (grid, shard) = (experiment.grid.clone(), experiment.shard);
        let manifest = Manifest {
            experiment: Some(experiment),
            ..Manifest::new(Kind::Sweep, scenario, command)
        };
        let is_same = |other: &Manifest| {
            other.is_of_sweep(&manifest)
                && other
                    .experiment
                    .as_ref()
                    .is_some_and(|other| other.shard == shard)
        };
        let is_new = Manifest::of_destination(path, is_same)?.is_none();
        let (folder, runs_path) = (
            Folder {
                path: path.into(),
                manifest,
            },
            path.join(RUNS),
        );
        if is_new {
            folder.write_manifest()?;
        }
        let failed = |error| unwritable(&runs_path, &error);
        let mut runs = OpenOptions::new()
            .append(true)
            .create(true)
            .open(&runs_path)
            .map_err(failed)?;
        if matches!(runs.try_lock(), Err(fs::TryLockError::WouldBlock)) {
            return Err(
                Note::error(format!("another sweep is writing to {}", path.display()))
                    .help("wait for it, or choose another folder"),
            );
        }
        let mut rows = Rows::open(path, &grid, shard)?;
        while rows.next()?.is_some() {}
        let (done, bytes) = (rows.read, rows.bytes);
        folder.write_manifest()?;
        let _ = fs::remove_file(path.join(SUMMARY));
        runs.set_len(bytes)
            .and_then(|()| {
                if bytes == 0 {
                    runs.write_all(&runs_header(&grid))
                } else {
                    Ok(())
                }
            })
            .map_err(failed)?;
        Ok(SweepFolder {
            folder,
            runs,
            grid,
            done,
        })
    }

    pub fn append(&mut self, row: &Row) -> Result<(), Note> {
        self.runs
            .write_all(&runs_line(row, &self.grid))
            .map_err(|error| unwritable(&self.folder.path.join(RUNS), &error))
    }

    /// One shard of several has no summary.
    pub fn finish(mut self) -> Result<Option<SweepResult>, Note> {
        let (path, mut result) = (&self.folder.path, None);
        if self.folder.manifest.sweep(path)?.shard == Shard::WHOLE {
            let (mut file, columns) = (Pending::create(&path.join(SUMMARY))?, self.grid.columns());
            let mut write = |line: Vec<u8>| {
                file.write_all(&line)
                    .map_err(|error| unwritable(&path.join(SUMMARY), &error))
            };
            write(summary_header(&self.grid))?;
            result = Some(summarise(path, &self.folder.manifest, |cell| {
                write(summary_line(cell, &columns))
            })?);
            file.commit(Ok(()))?;
        }
        self.folder.manifest.complete = true;
        self.folder.write_manifest().map(|()| result)
    }
}

/// Hands every cell to `each`.
pub(super) fn summarise(
    folder: &Path,
    manifest: &Manifest,
    mut each: impl FnMut(&Cell) -> Result<(), Note>,
) -> Result<SweepResult, Note> {
    let Experiment {
        grid,
        shard,
        baseline,
        warnings,
        assumptions,
        ..
    } = manifest.sweep(folder)?.clone();
    if shard != Shard::WHOLE {
        return Err(Note::error(format!(
            "{} holds one shard of {}",
            folder.display(),
            shard.count
        ))
        .help("join the shards with `evictsim merge`"));
    }
    let next_cell = |rows: &mut Rows| {
        (0..grid.seeds)
            .map(|_| rows.require())
            .collect::<Result<Vec<_>, _>>()
    };
    let mut rows = Rows::open(folder, &grid, shard)?;
    let base = (0..=baseline).try_fold(Vec::new(), |_, _| next_cell(&mut rows))?;
    let (mut rows, mut cells) = (Rows::open(folder, &grid, shard)?, Vec::new());
    for _ in 0..grid.cells() {
        let cell = Cell::of(&next_cell(&mut rows)?, &base, &grid);
        each(&cell)?;
        cells.extend((cells.len() < MOST_CELLS_SHOWN).then_some(cell));
    }
    let (scenario, finding, columns) = (
        manifest.scenario.clone(),
        finding(&cells, &grid),
        grid.columns(),
    );
    Ok(SweepResult {
        version: FORMAT_VERSION,
        scenario,
        grid,
        finding,
        baseline,
        columns,
        cells,
        warnings,
        assumptions,
    })
}

/// A folder that holds shards' folders stands for them all.
fn shard_folders(given: &[PathBuf], out: &Path) -> Vec<PathBuf> {
    let inside = |folder: &PathBuf| {
        let entries = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let mut shards: Vec<_> = entries
            .filter(|inner| inner.join(RUNS).exists() && inner != out)
            .collect();
        shards.sort();
        if shards.is_empty() {
            vec![folder.clone()]
        } else {
            shards
        }
    };
    given.iter().flat_map(inside).collect()
}

pub fn merge(given: &[PathBuf], out: &Path) -> Result<SweepResult, Note> {
    let mut shards = shard_folders(given, out)
        .into_iter()
        .map(|path| Ok((Manifest::required(&path)?, path)))
        .collect::<Result<Vec<_>, Note>>()?;
    let Some((first, first_path)) = shards.first().cloned() else {
        return Err(Note::error("there are no shards to merge"));
    };
    let experiment = first.sweep(&first_path)?;
    for (manifest, path) in &shards {
        if !manifest.is_of_sweep(&first)
            || manifest.sweep(path)?.shard.count != experiment.shard.count
        {
            let message = format!(
                "{} is a foreign shard: it is not of the same sweep as {}",
                path.display(),
                first_path.display()
            );
            return Err(Note::error(message).help(
                "all must have the same scenario, files, grid, seeds, release and number of shards",
            ));
        }
        if !manifest.complete {
            return Err(
                Note::error(format!("the shard in {} is not complete", path.display()))
                    .help("run it again, and it will go on from there"),
            );
        }
    }
    let index = |manifest: &Manifest| {
        manifest
            .experiment
            .as_ref()
            .map_or(0, |own| own.shard.index)
    };
    shards.sort_by_key(|(manifest, _)| index(manifest));
    let count = experiment.shard.count;
    if let Some([(manifest, one), (_, other)]) = shards
        .windows(2)
        .find(|pair| index(&pair[0].0) == index(&pair[1].0))
    {
        return Err(Note::error(format!(
            "shard {}/{count} is repeated, in {} and {}",
            index(manifest),
            one.display(),
            other.display()
        ))
        .help("give each once"));
    }
    if (shards.len() as u64) < count {
        let missing = (0..count).filter(|wanted| {
            shards
                .binary_search_by_key(wanted, |(manifest, _)| index(manifest))
                .is_err()
        });
        let missing = listed(
            missing.take(1000).map(|index| format!("{index}/{count}")),
            8,
        );
        return Err(Note::error(format!("shards are missing: {missing}"))
            .help("run them, and give their folders too; 0/N and N/N are the same shard"));
    }
    let grid = &experiment.grid;
    let mut readers = shards
        .iter()
        .zip(0..)
        .map(|((_, path), index)| Rows::open(path, grid, Shard { index, count }))
        .collect::<Result<Vec<_>, _>>()?;
    let mut folder = SweepFolder::open(
        out,
        &first.scenario,
        &first.command,
        Experiment {
            shard: Shard::WHOLE,
            ..experiment.clone()
        },
    )?;
    for run in 0..grid.runs() {
        let row = readers[(run % count) as usize].require()?;
        if run >= folder.done {
            folder.append(&row)?;
        }
    }
    folder
        .finish()?
        .ok_or_else(|| Note::error("the merged sweep has no summary"))
}
