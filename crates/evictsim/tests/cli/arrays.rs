//! Tasks of arrays that are tried again. Slurm's variables are as its release 22.05 sets them.

use crate::support::{CRASH, Desk, Output, SMALL};

/// What `sbatch --array` is given.
#[derive(Clone, Copy)]
struct Array<'a> {
    ids: &'a [u64],
    step: u64,
}

fn list(ids: &[u64]) -> Array<'_> {
    Array { ids, step: 1 }
}

fn desk() -> Desk {
    Desk::with(&[("s.yaml", &format!("{SMALL}{CRASH}"))])
}

fn task(desk: &Desk, id: u64, array: Array, options: &str) -> Output {
    let mut command = desk.command(&format!("sweep s.yaml --seeds 8 --out parts {options}"));
    for (name, value) in [
        ("ID", id),
        ("MIN", array.ids[0]),
        ("MAX", array.ids[array.ids.len() - 1]),
        ("COUNT", array.ids.len() as u64),
        ("STEP", array.step),
    ] {
        command.env(format!("SLURM_ARRAY_TASK_{name}"), value.to_string());
    }
    Output::of(&mut command)
}

#[test]
fn a_retried_task_runs_the_shard_that_it_had() {
    let stepped = Array {
        ids: &[0, 2, 4, 6],
        step: 2,
    };
    for array in [
        list(&[0, 1, 2, 3]),
        list(&[1, 2, 3, 4]),
        list(&[10, 11, 12, 13]),
        stepped,
    ] {
        let desk = desk();
        for id in array.ids {
            let first = task(&desk, *id, array, "").exits(0).out;
            let again = task(&desk, *id, list(&[*id]), "--shards 4").exits(0);
            assert_eq!(again.says("Resuming").out, first);
        }
        desk.run("merge parts --out whole").exits(0);
    }
}

#[test]
fn lost_tasks_are_made_up_for_together_or_alone() {
    let desk = desk();
    task(&desk, 0, list(&[0, 1, 2, 3]), "").exits(0);
    for id in [1, 3] {
        task(&desk, id, list(&[1, 3]), "--shards 4").exits(0);
    }
    desk.run("merge parts --out whole")
        .exits(2)
        .says("missing: 2/4");
    task(&desk, 2, list(&[2]), "--shards 4").exits(0);
    desk.run("merge parts --out whole").exits(0);
}

#[test]
fn a_retry_with_no_count_is_refused() {
    let desk = desk();
    task(&desk, 3, list(&[3]), "").exits(2).says("--shards");
    task(&desk, 2, list(&[0, 1, 2, 3]), "").exits(0);
    for ids in [&[0][..], &[3], &[0, 1], &[1, 3]] {
        task(&desk, ids[0], list(ids), "").exits(2).says("--shards");
    }
    task(&desk, 9, list(&[9]), "--shards 4")
        .exits(2)
        .says("no shard among 4");
    assert_eq!(desk.path("parts").read_dir().unwrap().count(), 1);
}

#[test]
fn a_pod_of_an_indexed_job_resumes_its_shard_and_keeps_to_the_count() {
    let desk = desk();
    let pod = |index: &str, shards: u64| {
        let mut command = desk.command(&format!(
            "sweep s.yaml --seeds 8 --out parts --shards {shards}"
        ));
        Output::of(command.env("JOB_COMPLETION_INDEX", index))
    };
    pod("3", 4).exits(0).prints("Shard 3/4");
    pod("3", 4).exits(0).says("Resuming");
    pod("0", 1).exits(2).says("give --shards 4");
    pod("4", 4).exits(2).says("no shard among 4");
}
