//! What was read.

use evictsim_model::show_quantity;
use evictsim_model::words::{counted, grouped, listed};
use evictsim_study::inspect::{Headroom, Inspection, UNNAMED};
use evictsim_study::show_seconds;

use super::page::{Page, row};

const MOST_WORKLOADS: usize = 50;
const MOST_KINDS: usize = 30;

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
    kinds(result, &mut page);
    headroom("zone", &result.zones, &mut page);
    if result.pools.iter().any(|pool| pool.name.is_some()) {
        headroom("pool", &result.pools, &mut page);
    }
    workloads(result, &mut page);
    loads(result, &mut page);
    page.list("Assumptions", &result.assumptions);
    page.finish()
}

fn kinds(result: &Inspection, page: &mut Page) {
    let mut rows = Vec::new();
    if !result.read.is_empty() {
        let read = result
            .read
            .iter()
            .map(|(kind, count)| format!("{} {kind}", grouped(*count)));
        rows.push(row!["read", listed(read, MOST_KINDS)]);
    }
    if !result.ignored.is_empty() {
        let skipped = result
            .ignored
            .iter()
            .map(|own| format!("{} {}", grouped(own.count), own.kind));
        rows.push(row!["skipped", listed(skipped, MOST_KINDS)]);
    }
    page.table("<<", rows);
}

fn workloads(result: &Inspection, page: &mut Page) {
    if result.workloads.is_empty() {
        return;
    }
    page.heading("Workloads");
    let rows = result.workloads.iter().take(MOST_WORKLOADS).map(|own| {
        row![
            own.workload,
            own.replicas,
            own.ready,
            show_quantity("cpu", own.requests.cpu_millis),
            show_quantity("memory", own.requests.memory_bytes),
            own.startup_seconds.map_or("varies".into(), show_seconds),
            show_seconds(own.shutdown_seconds)
        ]
    });
    let headings = row![
        "workload", "replicas", "ready", "cpu", "memory", "start-up", "shutdown"
    ];
    page.table_under("<>>>>>>", headings, rows);
    page.more(result.workloads.len(), MOST_WORKLOADS);
}

fn loads(result: &Inspection, page: &mut Page) {
    let workloads = result.workloads.iter();
    let loaded: Vec<_> = workloads
        .filter(|own| own.load.is_some() || own.autoscale.is_some())
        .collect();
    if loaded.is_empty() {
        return;
    }
    page.heading("Load and autoscalers");
    let cpu = |millicores| show_quantity("cpu", millicores);
    let rows = loaded.iter().take(MOST_WORKLOADS).map(|own| {
        let load = own.load.as_ref();
        let autoscaler = own.autoscale.as_ref().map(|own| match &own.cpu[..] {
            [] => format!("{} to {}, by no metric that is modelled", own.min, own.max),
            targets => format!("{} to {}, at {} cpu", own.min, own.max, listed(targets, 3)),
        });
        row![
            own.workload,
            load.and_then(|own| own.demand_millis)
                .map_or("-".into(), cpu),
            load.map_or("-".into(), |own| own
                .capacity_millis
                .map_or("no bound".into(), cpu)),
            autoscaler.unwrap_or("-".into())
        ]
    });
    page.table_under(
        "<>><",
        row!["workload", "demand", "a pod serves", "replicas"],
        rows,
    );
    page.more(loaded.len(), MOST_WORKLOADS);
}

fn headroom(by: &str, groups: &[Headroom], page: &mut Page) {
    if groups.is_empty() {
        return;
    }
    page.heading(format!("Headroom by {by}"));
    let headings = row![by, "nodes", "free cpu", "free memory", "free pod slots"];
    page.table_under("<>>>>", headings, groups.iter().map(headroom_row));
}

fn headroom_row(group: &Headroom) -> Vec<String> {
    let Headroom {
        allocatable,
        requested,
        ..
    } = group;
    let nodes = if group.open_nodes == group.nodes {
        group.nodes.to_string()
    } else {
        format!("{} open of {}", group.open_nodes, group.nodes)
    };
    row![
        group.name.as_deref().unwrap_or(UNNAMED),
        nodes,
        free("cpu", allocatable.cpu_millis, requested.cpu_millis),
        free("memory", allocatable.memory_bytes, requested.memory_bytes),
        free("pods", allocatable.pods, requested.pods)
    ]
}

fn free(resource: &str, all: i64, requested: i64) -> String {
    let free = show_quantity(resource, (all - requested).max(0));
    format!("{free} of {}", show_quantity(resource, all))
}
