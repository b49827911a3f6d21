//! A program gets what the command prints.

use std::process::Command;

use evictsim::{AuditOptions, Error, PlanOptions, Scenario, Subject, SweepOptions};

use crate::{FULL, NODES, POD, write};

#[test]
fn each_answer_is_the_json_of_its_command() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "pod.yaml", POD);
    let scenario = Scenario::load(write(&folder, "s.yaml", &format!("{FULL}seed: 7")))?;
    let seed = scenario.seed();
    let audit = AuditOptions::default().lose("node").seed(3);
    let plan = PlanOptions::minimize(NODES, 2..=5).seeds(2);
    let mix = PlanOptions::minimize(NODES, 2..=5).and_minimize("workloads.web.replicas", 1..=2);
    let sweep = SweepOptions::default().vary(NODES, [3, 4]).seeds(2);
    let sweep = sweep.workload("web").baseline(NODES, 4);
    let summary = scenario.sweep_into(&sweep, folder.path().join("ours"))?;
    let answers = [
        ("run FILE", scenario.run(seed)?.to_json()),
        ("hosts FILE", scenario.hosts(seed)?.to_json()),
        ("inspect --scenario FILE", scenario.inspect().to_json()),
        (
            "fit --scenario FILE pod.yaml",
            scenario.fit(folder.path().join("pod.yaml"))?.to_json(),
        ),
        (
            "explain FILE --node w-0",
            scenario.explain(seed, Subject::Node("w-0"))?.to_json(),
        ),
        (
            "audit --scenario FILE --lose node --seed 3",
            scenario.audit(&audit)?.to_json(),
        ),
        (
            "plan FILE --minimize nodePools.w.perZone=2..5 --seeds 2",
            scenario.plan(&plan)?.to_json(),
        ),
        (
            "plan FILE --minimize nodePools.w.perZone=2..5 --minimize workloads.web.replicas=1..2 \
             --objective nodeHours --max-seeds 2",
            scenario
                .plan(&mix.objective("nodeHours").max_seeds(2))?
                .to_json(),
        ),
        (
            "plan FILE --maximize workloads.web.replicas=1..9",
            scenario
                .plan(&PlanOptions::maximize("workloads.web.replicas", 1..=9))?
                .to_json(),
        ),
        (
            "sweep FILE --vary nodePools.w.perZone=3,4 --seeds 2 --workload web \
             --baseline nodePools.w.perZone=4 --out theirs",
            summary.unwrap().to_json(),
        ),
    ];
    // Results name the file as it was given.
    let file = folder.path().join("s.yaml").display().to_string();
    for (line, answer) in answers {
        let output = Command::new(env!("CARGO_BIN_EXE_evictsim"))
            .args(line.split(' ').map(|word| word.replace("FILE", &file)))
            .args(["--format", "json"])
            .current_dir(&folder)
            .env_remove("JOB_COMPLETION_INDEX")
            .env_remove("SLURM_ARRAY_TASK_ID")
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert_eq!(printed.trim_end(), answer, "{line}");
    }
    Ok(())
}
