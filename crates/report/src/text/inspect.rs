//! What was read.

use evictsim_model::show_quantity;
use evictsim_model::words::{counted, grouped, listed};
use evictsim_study::inspect::{Headroom, Inspection};

use super::page::{Page, row};

const MOST_WORKLOADS: usize = 50;

pub fn inspect(result: &Inspection) -> String {
    let mut page = Page::default();
    let sizes = [
        counted(result.nodes, "node"),
        counted(result.pods, "pod"),
        counted(result.workloads.len(), "workload"),
    ];
    page.heading(format!(
        "{}, by the rules of Kubernetes {}",
        listed(sizes, 3),
        result.kubernetes_version
    ));
    let read = listed(
        result
            .read
            .iter()
            .map(|(kind, count)| format!("{} {kind}", grouped(*count))),
        30,
    );
    let skipped = listed(
        result
            .ignored
            .iter()
            .map(|ignored| format!("{} {}", grouped(ignored.count), ignored.kind)),
        30,
    );
    page.table(
        "<<",
        [["read", &read], ["skipped", &skipped]]
            .into_iter()
            .filter(|[_, kinds]| !kinds.is_empty()),
    );
    headroom("zone", &result.zones, &mut page);
    if result.pools.iter().any(|pool| pool.name != "(none)") {
        headroom("pool", &result.pools, &mut page);
    }
    if !result.workloads.is_empty() {
        page.heading("Workloads");
        let rows = result.workloads.iter().take(MOST_WORKLOADS).map(|own| {
            row![
                own.workload,
                own.replicas,
                own.ready,
                show_quantity("cpu", own.requests.cpu_millis),
                show_quantity("memory", own.requests.memory_bytes)
            ]
        });
        page.table(
            "<>>>>",
            [row!["workload", "replicas", "ready", "cpu", "memory"]]
                .into_iter()
                .chain(rows),
        );
        page.more(result.workloads.len(), MOST_WORKLOADS);
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}

fn headroom(by: &str, groups: &[Headroom], page: &mut Page) {
    if groups.is_empty() {
        return;
    }
    let free = |resource: &str, all: i64, requested: i64| {
        format!(
            "{} of {}",
            show_quantity(resource, (all - requested).max(0)),
            show_quantity(resource, all)
        )
    };
    let rows = groups.iter().map(
        |Headroom {
             name,
             nodes,
             open_nodes,
             allocatable: all,
             requested,
         }| {
            row![
                name,
                if open_nodes == nodes {
                    nodes.to_string()
                } else {
                    format!("{open_nodes} open of {nodes}")
                },
                free("cpu", all.cpu_millis, requested.cpu_millis),
                free("memory", all.memory_bytes, requested.memory_bytes),
                free("pods", all.pods, requested.pods)
            ]
        },
    );
    page.heading(format!("Headroom by {by}"));
    page.table(
        "<>>>>",
        [row![
            by,
            "nodes",
            "free cpu",
            "free memory",
            "free pod slots"
        ]]
        .into_iter()
        .chain(rows),
    );
}
