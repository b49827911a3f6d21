//! Where a pod could go.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use evictsim_model::words::{counted, listed};
use evictsim_study::fit::FitResult;

use super::page::{Page, row};

const MOST_NODES: usize = 15;

pub fn fit(result: &FitResult) -> String {
    let mut page = Page::default();
    for pod in &result.pods {
        let mut feasible: Vec<_> = pod
            .nodes
            .iter()
            .filter_map(|node| Some((node.score?, &node.node)))
            .collect();
        feasible.sort_by_key(|(score, _)| Reverse(*score));
        page.heading(format!(
            "{} fits on {} of {}",
            pod.pod,
            feasible.len(),
            counted(pod.nodes.len(), "node")
        ));
        if !feasible.is_empty() {
            page.table(
                "><",
                [row!["score", "node"]].into_iter().chain(
                    feasible
                        .iter()
                        .take(MOST_NODES)
                        .map(|(score, node)| row![score, node]),
                ),
            );
            page.more(feasible.len(), MOST_NODES);
        }
        let mut refusing: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        pod.nodes
            .iter()
            .filter(|node| !node.feasible)
            .for_each(|node| {
                refusing
                    .entry(node.reasons.join(", "))
                    .or_default()
                    .push(&node.node)
            });
        for (reasons, nodes) in refusing {
            page.line(format!("  not on {}: {reasons}", listed(nodes, 4)));
        }
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}
