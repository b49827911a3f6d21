//! Where a pod could go.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use evictsim_model::words::{counted, listed};
use evictsim_study::fit::{FitResult, PodFit};

use super::page::{Page, row};

const MOST_NODES: usize = 15;

pub fn fit(result: &FitResult) -> String {
    let mut page = Page::default();
    for pod in &result.pods {
        feasible_nodes(pod, &mut page);
        refusing_nodes(pod, &mut page);
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}

fn feasible_nodes(pod: &PodFit, page: &mut Page) {
    let mut feasible: Vec<_> = pod.nodes.iter().filter(|node| node.feasible).collect();
    feasible.sort_by_key(|node| Reverse(node.score));
    let all = counted(pod.nodes.len(), "node");
    page.heading(format!("{} fits on {} of {all}", pod.pod, feasible.len()));
    if !feasible.is_empty() {
        let best = feasible.iter().take(MOST_NODES);
        let rows = best.map(|node| row![node.score.unwrap_or(0), node.node]);
        page.table_under("><", row!["score", "node"], rows);
        page.more(feasible.len(), MOST_NODES);
    }
}

/// Nodes with the same reasons are told together.
fn refusing_nodes(pod: &PodFit, page: &mut Page) {
    let mut refusing: BTreeMap<&[String], Vec<&str>> = BTreeMap::new();
    for node in pod.nodes.iter().filter(|node| !node.feasible) {
        refusing.entry(&node.reasons).or_default().push(&node.node);
    }
    for (reasons, nodes) in refusing {
        page.line(format!(
            "  not on {}: {}",
            listed(nodes, 4),
            reasons.join(", ")
        ));
    }
}
