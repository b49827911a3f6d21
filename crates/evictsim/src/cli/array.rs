//! Which shard a task of a Slurm array or of a Kubernetes Indexed Job runs.
//!
//! A task that is tried again must run the shard that it had. A Job keeps a pod's index. Slurm
//! keeps the id too, but its other variables tell only of the tasks that were submitted together:
//! after `sbatch --array=3` the least id is 3 and the count is 1. So a shard goes by the id alone,
//! and where that is not enough, by what the earlier tasks left in the folder.

use std::fs;
use std::path::{Path, PathBuf};

use evictsim_model::Note;
use evictsim_report::store::{self, TaskIds};
use evictsim_study::sweep::Shard;

pub struct Task {
    pub shard: Shard,
    /// To be stored with the shard, for a retry to find.
    pub ids: Option<TaskIds>,
}

/// The tasks of one `sbatch`.
struct Submission {
    ids: TaskIds,
    last: Option<u64>,
    count: Option<u64>,
}

/// A shard's folder that is there already.
struct Sibling {
    path: PathBuf,
    shards: u64,
}

impl Task {
    /// `None` outside an array. `shards` is their number, if it was given.
    pub fn of_this_process(shards: Option<u64>, out: &Path) -> Result<Option<Task>, Note> {
        if let Some(index) = variable("JOB_COMPLETION_INDEX") {
            return Task::of_job(index, shards, out).map(Some);
        }
        if let Some(id) = variable("SLURM_ARRAY_TASK_ID") {
            return Task::of_slurm(id, shards, out).map(Some);
        }
        if shards.is_some() {
            let message =
                "--shards is given, but this is no task of an Indexed Job or a Slurm array";
            return Err(Note::error(message).help("use --shard I/N"));
        }
        Ok(None)
    }

    /// Each task writes to a folder of its own inside `--out`.
    pub fn folder(&self, out: &Path) -> PathBuf {
        out.join(format!(
            "shard-{}-of-{}",
            self.shard.index, self.shard.count
        ))
    }

    fn of_job(index: u64, shards: Option<u64>, out: &Path) -> Result<Task, Note> {
        let count = shards.ok_or_else(|| of_how_many(index))?;
        siblings(out, count)?;
        if index >= count {
            return Err(has_no_shard(index, count));
        }
        Ok(Task {
            shard: Shard { index, count },
            ids: None,
        })
    }

    fn of_slurm(id: u64, shards: Option<u64>, out: &Path) -> Result<Task, Note> {
        let submission = Submission::of_this_process();
        let whole = submission.count_if_whole();
        let count = shards.or(whole).ok_or_else(|| of_how_many(id))?;
        let siblings = siblings(out, count)?;
        let ids = if whole == Some(count) {
            Some(submission.ids).filter(|ids| ids.first > 1 || ids.step > 1)
        } else {
            let mut earlier = siblings.iter();
            let earlier = earlier.find_map(|sibling| store::experiment_in(&sibling.path));
            earlier.and_then(|experiment| experiment.task_ids)
        };
        let index = match ids {
            Some(ids) => place_among(ids, id).filter(|place| *place < count),
            // As in `--shard I/N`, task N has shard 0, if there is no task 0.
            None if id == count && submission.ids.first > 0 => Some(0),
            None => Some(id).filter(|id| *id < count),
        };
        let index = index.ok_or_else(|| has_no_shard(id, count))?;
        Ok(Task {
            shard: Shard { index, count },
            ids,
        })
    }
}

impl Submission {
    fn of_this_process() -> Submission {
        Submission {
            ids: TaskIds {
                first: variable("SLURM_ARRAY_TASK_MIN").unwrap_or(0),
                step: variable("SLURM_ARRAY_TASK_STEP").unwrap_or(1).max(1),
            },
            last: variable("SLURM_ARRAY_TASK_MAX"),
            count: variable("SLURM_ARRAY_TASK_COUNT").filter(|count| *count > 0),
        }
    }

    /// `None` for what can only be a retry: ids with gaps, or a later task alone.
    fn count_if_whole(&self) -> Option<u64> {
        let count = self.count?;
        let has_gaps = self
            .last
            .is_some_and(|last| place_among(self.ids, last) != Some(count - 1));
        let is_alone = count == 1 && self.ids.first > 1;
        (!has_gaps && !is_alone).then_some(count)
    }
}

fn place_among(ids: TaskIds, id: u64) -> Option<u64> {
    let offset = id.checked_sub(ids.first)?;
    (offset.checked_rem(ids.step)? == 0).then(|| offset / ids.step)
}

/// The shards of so many that are in the folder. It is refused if it has only others.
fn siblings(out: &Path, count: u64) -> Result<Vec<Sibling>, Note> {
    let entries = fs::read_dir(out).into_iter().flatten().flatten();
    let all = entries.filter_map(|entry| Sibling::at(entry.path()));
    let (own, others): (Vec<_>, Vec<_>) = all.partition(|sibling| sibling.shards == count);
    match others.iter().map(|other| other.shards).max() {
        Some(earlier) if own.is_empty() => Err(Note::error(format!(
            "{} holds shards of {earlier}, but this task would run one of {count}",
            out.display()
        ))
        .help(format!(
            "to run a task again, give --shards {earlier}; for a new sweep, choose another folder"
        ))),
        Some(_) | None => Ok(own),
    }
}

impl Sibling {
    fn at(path: PathBuf) -> Option<Sibling> {
        let name = path.file_name()?.to_str()?;
        let (_, shards) = name.strip_prefix("shard-")?.split_once("-of-")?;
        let shards = shards.parse().ok()?;
        Some(Sibling { path, shards })
    }
}

fn variable(name: &str) -> Option<u64> {
    std::env::var(name).ok()?.trim().parse().ok()
}

fn of_how_many(task: u64) -> Note {
    Note::error(format!(
        "this is task {task} of an array, but of how many is not known"
    ))
    .help("give --shards N or set EVICTSIM_SHARDS; or give --shard 0/1 to run it all here")
}

fn has_no_shard(task: u64, count: u64) -> Note {
    Note::error(format!(
        "task {task} of this array has no shard among {count}"
    ))
    .help("give --shards the size of the whole array, or name the shard with --shard I/N")
}
