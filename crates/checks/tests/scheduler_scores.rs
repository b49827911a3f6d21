//! Decisions of a real kube-scheduler, with each node's score from its log, held against `fit`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use evictsim_input::Source;
use evictsim_study::fit::{NodeFit, fit};
use rayon::prelude::*;
use serde_json::{Value, json};

/// Plugins that give every node the same are not logged, so only distances from the best can be compared.
fn distances(totals: BTreeMap<String, u64>) -> BTreeMap<String, u64> {
    let best = totals.values().copied().max().unwrap_or(0);
    totals
        .into_iter()
        .map(|(node, total)| (node, best - total))
        .collect()
}

fn check(step: &Value, nodes: &[NodeFit]) {
    let name = &step["pod"]["metadata"]["name"];
    let sum = |plugins: &Value| {
        plugins
            .as_object()
            .unwrap()
            .values()
            .map(|score| score.as_u64().unwrap())
            .sum()
    };
    let mut real: BTreeMap<_, _> = step["scores"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(node, plugins)| (node.clone(), sum(plugins)))
        .collect();
    step["node"]
        .as_str()
        .into_iter()
        .for_each(|only| _ = real.entry(only.into()).or_insert(0));
    let ours = nodes
        .iter()
        .filter_map(|node| Some((node.node.clone(), node.score?.into())))
        .collect();
    assert_eq!(distances(ours), distances(real), "{name}");
    if step["node"].is_null() {
        let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
        nodes
            .iter()
            .flat_map(|node| &node.reasons)
            .for_each(|reason| *counts.entry(reason).or_default() += 1);
        let mut parts: Vec<_> = counts
            .iter()
            .map(|(reason, count)| format!("{count} {reason}"))
            .collect();
        parts.sort();
        let message = step["message"].as_str().unwrap();
        assert!(
            message.starts_with(&format!(
                "0/{} nodes are available: {}.",
                nodes.len(),
                parts.join(", ")
            )),
            "{name}: {parts:?} against {message}"
        );
    }
}

#[test]
fn every_recorded_decision_is_reproduced() {
    let sets = fs::read_dir(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scenarios/scheduler-scores"),
    )
    .unwrap();
    let sets: Vec<_> = sets
        .map(|set| set.unwrap().path())
        .filter(|set| set.is_dir())
        .collect();
    let replay = |set: &std::path::PathBuf| {
        let scratch = tempfile::tempdir().unwrap();
        let (pod_file, bound_file, mut bound) = (
            scratch.path().join("pod.json"),
            scratch.path().join("bound.json"),
            Vec::new(),
        );
        let steps: Vec<Value> = fs::read_to_string(set.join("steps.jsonl"))
            .unwrap()
            .lines()
            .map(|line| line.parse().unwrap())
            .collect();
        for step in &steps {
            fs::write(&pod_file, step["pod"].to_string()).unwrap();
            fs::write(
                &bound_file,
                json!({"kind": "List", "items": bound}).to_string(),
            )
            .unwrap();
            let source = Source::from_manifests(&[set.join("cluster.yaml"), bound_file.clone()]);
            let (scenario, candidates) = source.scenario_with_candidates(&pod_file).unwrap();
            check(step, &fit(&scenario, candidates).pods[0].nodes);
            let mut pod = step["pod"].clone();
            (pod["spec"]["nodeName"], pod["status"]) =
                (step["node"].clone(), json!({"phase": "Running"}));
            bound.extend(step["node"].is_string().then_some(pod));
        }
        steps.len()
    };
    assert_eq!(sets.par_iter().map(replay).sum::<usize>(), 400);
}
