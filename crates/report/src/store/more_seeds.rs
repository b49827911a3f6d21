//! Gives a finished sweep more seeds. The new runs go between the old ones, so `runs.csv` is written
//! anew beside the old, which stays whole until then.

use std::io::Write;
use std::path::Path;

use evictsim_model::{Note, Problems};
use evictsim_study::sweep::{Row, Shard};

use super::folder::{Folder, swap};
use super::guard::Guard;
use super::layout::Layout;
use super::manifest::{Experiment, Manifest, RELEASE};
use super::rows::Rows;
use super::{MANIFEST, RUNS, unwritable};

/// Takes each new run, in the order of the grid.
pub type Sink<'a> = &'a mut dyn FnMut(Row) -> Result<(), Problems>;

/// How many seeds a folder has, if it holds this very sweep but for their being fewer.
pub fn fewer_seeds_in(path: &Path, wanted: &Experiment) -> Result<Option<u64>, Note> {
    let Ok(Some(manifest)) = Manifest::of(path) else {
        return Ok(None);
    };
    let Ok(stored) = manifest.sweep(path) else {
        return Ok(None);
    };
    let (seeds, mut alike) = (stored.grid.seeds, stored.clone());
    alike.grid.seeds = wanted.grid.seeds;
    if manifest.release != RELEASE || seeds == wanted.grid.seeds || !alike.is_same_sweep(wanted) {
        return Ok(None);
    }
    let help = if stored.shard != Shard::WHOLE || wanted.shard != Shard::WHOLE {
        "a shard cannot take more seeds, but the folder that `merge` makes can"
    } else if seeds > wanted.grid.seeds {
        "ask for that many or more, or choose another folder"
    } else if !manifest.complete {
        "finish it with that many first, and then ask for more"
    } else {
        return Ok(Some(seeds));
    };
    let message = format!("{} holds this sweep with {seeds} seeds", path.display());
    Err(Note::error(message).help(help))
}

/// `run` makes the runs that the folder lacks. It then has them all, and lacks only its summary.
pub fn add_seeds(
    path: &Path,
    wanted: &Experiment,
    guard: Guard,
    run: impl FnOnce(Sink) -> Result<(), Problems>,
) -> Result<(), Problems> {
    let mut folder = Folder::inspect(path, guard)?;
    let (manifest_file, runs) = (folder.permit(MANIFEST)?, folder.permit(RUNS)?);
    folder.lock()?;
    let mut manifest = Manifest::required(&folder.path)?;
    let old_grid = manifest.sweep(path)?.grid.clone();
    let mut old = Rows::open(&folder.path, &old_grid, Shard::WHOLE)?;
    let (grid, layout) = (&wanted.grid, Layout::current(&wanted.grid));
    if old.layout != layout {
        return Err(old.of_another_build().into());
    }
    let mut file = runs.open()?;
    let mut write = |bytes: &[u8]| {
        file.write_all(bytes)
            .map_err(|error| unwritable(&runs.path, &error))
    };
    write(&layout.header(grid))?;
    run(&mut |new| {
        if grid.seed_of(new.run) == old_grid.seeds + 1 {
            for (row, run) in old.next_cell()?.into_iter().zip(new.run - old_grid.seeds..) {
                write(&layout.line(&Row { run, ..row }, grid))?;
            }
        }
        Ok(write(&layout.line(&new, grid))?)
    })?;
    manifest.complete = false;
    manifest.experiment = Some(wanted.clone());
    let staged = vec![file.close(Ok(()))?, manifest_file.stage_json(&manifest)?];
    Ok(swap(folder.stale_report(), staged)?)
}
