//! Decisions of a real kube-scheduler, with each node's score from its log, held against `fit`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use evictsim_input::Source;
use evictsim_study::fit::{NodeFit, fit};
use rayon::prelude::*;
use serde_json::{Value, json};

/// Plugins that give every node the same are not logged, so only distances from the best can be
/// compared.
fn distances(totals: BTreeMap<String, u64>) -> BTreeMap<String, u64> {
    let best = totals.values().copied().max().unwrap_or(0);
    totals
        .into_iter()
        .map(|(node, total)| (node, best - total))
        .collect()
}

/// Where only one node was feasible, the scheduler scored none.
fn real_totals(step: &Value) -> BTreeMap<String, u64> {
    let mut totals = BTreeMap::new();
    for (node, plugins) in step["scores"].as_object().unwrap() {
        let scores = plugins.as_object().unwrap().values();
        let total = scores.map(|score| score.as_u64().unwrap()).sum();
        totals.insert(node.clone(), total);
    }
    if let Some(chosen) = step["node"].as_str() {
        totals.entry(chosen.into()).or_insert(0);
    }
    totals
}

fn message_for(nodes: &[NodeFit]) -> String {
    let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
    for reason in nodes.iter().flat_map(|node| &node.reasons) {
        *counts.entry(reason).or_default() += 1;
    }
    let mut parts: Vec<_> = counts
        .iter()
        .map(|(reason, count)| format!("{count} {reason}"))
        .collect();
    parts.sort();
    format!(
        "0/{} nodes are available: {}.",
        nodes.len(),
        parts.join(", ")
    )
}

fn check(step: &Value, nodes: &[NodeFit]) {
    let name = &step["pod"]["metadata"]["name"];
    let ours = nodes
        .iter()
        .filter_map(|node| Some((node.node.clone(), node.score?.into())))
        .collect();
    assert_eq!(distances(ours), distances(real_totals(step)), "{name}");
    if step["node"].is_null() {
        let ours = message_for(nodes);
        let real = step["message"].as_str().unwrap();
        assert!(real.starts_with(&ours), "{name}: {ours} against {real}");
    }
}

/// Each pod is then bound where the real scheduler put it. Tells how many decisions there were.
fn replay(set: &Path) -> usize {
    let scratch = tempfile::tempdir().unwrap();
    let pod_file = scratch.path().join("pod.json");
    let bound_file = scratch.path().join("bound.json");
    let mut bound = Vec::new();
    let steps = fs::read_to_string(set.join("steps.jsonl")).unwrap();
    for line in steps.lines() {
        let step: Value = line.parse().unwrap();
        let mut pod = step["pod"].clone();
        fs::write(&pod_file, pod.to_string()).unwrap();
        let list = json!({"kind": "List", "items": bound});
        fs::write(&bound_file, list.to_string()).unwrap();
        let source = Source::from_manifests(&[set.join("cluster.yaml"), bound_file.clone()]);
        let (scenario, candidates) = source.scenario_with_candidates(&pod_file).unwrap();
        check(&step, &fit(&scenario, candidates).pods[0].nodes);
        if step["node"].is_string() {
            pod["spec"]["nodeName"] = step["node"].clone();
            pod["status"] = json!({"phase": "Running"});
            bound.push(pod);
        }
    }
    steps.lines().count()
}

#[test]
fn every_recorded_decision_is_reproduced() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scenarios/scheduler-scores");
    let entries = fs::read_dir(folder).unwrap();
    let mut sets: Vec<_> = entries.map(|set| set.unwrap().path()).collect();
    sets.retain(|set| set.is_dir());
    assert_eq!(sets.par_iter().map(|set| replay(set)).sum::<usize>(), 400);
}
