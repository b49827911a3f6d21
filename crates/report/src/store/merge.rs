//! Joins the shards of a sweep into what one machine would have written.
//!
//! Nothing is simulated, so the shards may be of an earlier release, as long as all are of the
//! same. The whole has their columns, and its manifest names their release.

use std::fs;
use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_model::words::listed;
use evictsim_study::sweep::{Shard, SweepResult};

use super::manifest::{Experiment, Manifest, RELEASE};
use super::rows::Rows;
use super::{Guard, RUNS, SweepFolder, is_same_place};

/// More missing shards than this are not counted.
const MOST_MISSING: usize = 1000;

/// A shard's folder.
struct Part {
    path: PathBuf,
    manifest: Manifest,
    experiment: Experiment,
}

pub fn merge(given: &[PathBuf], out: &Path) -> Result<SweepResult, Note> {
    let folders = given.iter().flat_map(|folder| shard_folders(folder, out));
    let mut parts = folders.map(Part::open).collect::<Result<Vec<_>, _>>()?;
    let Some(first) = parts.first() else {
        return Err(Note::error("there are no shards to merge"));
    };
    for part in &parts {
        part.check_against(first)?;
    }
    let whole = first.manifest_of_the_whole();
    let grid = first.experiment.grid.clone();
    parts.sort_by_key(Part::index);
    check_each_is_there_once(&parts)?;

    let mut readers = Vec::new();
    for part in &parts {
        readers.push(Rows::open(&part.path, &grid, part.experiment.shard)?);
    }
    check_columns(&readers, &whole.release)?;
    let inputs: Vec<_> = readers.iter().map(|rows| rows.path.clone()).collect();
    let layout = readers[0].layout.clone();
    let mut folder = SweepFolder::open_as(out, whole, layout, Guard::of_inputs(&inputs))?;
    for run in 0..grid.runs() {
        let row = readers[(run % parts.len() as u64) as usize].require()?;
        if run >= folder.done {
            folder.append(&row)?;
        }
    }
    folder
        .finish()?
        .ok_or_else(|| Note::error("the merged sweep has no summary"))
}

/// A folder that holds shards' folders stands for them all.
fn shard_folders(given: &Path, out: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(given).into_iter().flatten().flatten();
    let mut inside: Vec<_> = entries.map(|entry| entry.path()).collect();
    inside.retain(|inner| inner.join(RUNS).exists() && !is_same_place(inner, out));
    inside.sort();
    if inside.is_empty() {
        vec![given.into()]
    } else {
        inside
    }
}

impl Part {
    fn open(path: PathBuf) -> Result<Part, Note> {
        let manifest = Manifest::required(&path)?;
        let experiment = manifest.sweep(&path)?.clone();
        Ok(Part {
            path,
            manifest,
            experiment,
        })
    }

    fn index(&self) -> u64 {
        self.experiment.shard.index
    }

    fn check_against(&self, first: &Part) -> Result<(), Note> {
        let path = self.path.display();
        let release = &self.manifest.release;
        if *release != first.manifest.release {
            return Err(Note::error(format!(
                "{path} is a foreign shard: evictsim {release} ran it, but evictsim {} ran {}",
                first.manifest.release,
                first.path.display()
            ))
            .help("releases give other results for the same seeds, so run every shard with one"));
        }
        if !self.experiment.is_same_sweep(&first.experiment)
            || self.experiment.shard.count != first.experiment.shard.count
        {
            return Err(Note::error(format!(
                "{path} is a foreign shard: it is not of the same sweep as {}",
                first.path.display()
            ))
            .help("all must have the same scenario, files, grid, seeds and number of shards"));
        }
        if self.manifest.complete {
            Ok(())
        } else if release == RELEASE {
            Err(Note::error(format!("the shard in {path} is not complete"))
                .help("run it again, and it will go on from there"))
        } else {
            Err(self.manifest.unfinished(&self.path))
        }
    }

    fn manifest_of_the_whole(&self) -> Manifest {
        let mut whole = self.manifest.clone();
        whole.complete = false;
        whole.experiment = Some(Experiment {
            shard: Shard::WHOLE,
            task_ids: None,
            ..self.experiment.clone()
        });
        whole
    }
}

/// There is at least one part, and they are in order.
fn check_each_is_there_once(parts: &[Part]) -> Result<(), Note> {
    let Part {
        manifest,
        experiment,
        ..
    } = &parts[0];
    let count = experiment.shard.count;
    if let Some([one, other]) = parts
        .windows(2)
        .find(|pair| pair[0].index() == pair[1].index())
    {
        return Err(Note::error(format!(
            "shard {}/{count} is repeated, in {} and {}",
            one.index(),
            one.path.display(),
            other.path.display()
        ))
        .help("give each once"));
    }
    if parts.len() as u64 == count {
        return Ok(());
    }
    let missing = (0..count)
        .filter(|index| parts.binary_search_by_key(index, Part::index).is_err())
        .take(MOST_MISSING)
        .map(|index| format!("{index}/{count}"));
    Err(
        Note::error(format!("shards are missing: {}", listed(missing, 8))).help(format!(
            "run them with evictsim {}, and give their folders too; 0/N and N/N are the same shard",
            manifest.release
        )),
    )
}

/// There is at least one reader.
fn check_columns(readers: &[Rows], release: &str) -> Result<(), Note> {
    let first = &readers[0];
    if let Some(odd) = readers.iter().find(|rows| rows.layout != first.layout) {
        return Err(Note::error(format!(
            "{} does not have the same columns as {}",
            odd.path.display(),
            first.path.display()
        ))
        .help("restore the one that was edited, or run its shard again into another folder"));
    }
    let unknown = first.layout.unknown_headings();
    if unknown.is_empty() {
        return Ok(());
    }
    Err(Note::error(format!(
        "{} has columns that this release does not know, and would lose: {}",
        first.path.display(),
        listed(unknown, 5)
    ))
    .help(format!(
        "merge with evictsim {release} or later, or restore the file if it was edited"
    )))
}
