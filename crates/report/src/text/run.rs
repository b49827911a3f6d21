//! The summary of a run.

use evictsim_model::Metric;
use evictsim_model::words::counted;
use evictsim_study::run::RunResult;
use evictsim_study::show_seconds;

use super::page::{BAD, GOOD, Page, row};
use crate::wording::{
    COST_HEADINGS, GANG_HEADINGS, busiest, cost_cells, end_of, gang_cells, heading_of_troubles,
    serving, visible_waits,
};

const MOST_WORKLOADS: usize = 20;
const MOST_UNRECOVERED: usize = 8;
/// The cluster's other metrics are left out where they are zero.
const ALWAYS_SHOWN: [Metric; 6] = [
    Metric::Uptime,
    Metric::Availability,
    Metric::RecoverySeconds,
    Metric::Evictions,
    Metric::PendingAtEnd,
    Metric::RunningShare,
];

pub fn run(result: &RunResult) -> String {
    let mut page = Page::default();
    page.heading(format!(
        "{}: {}, {}, {} of Kubernetes {}, seed {}",
        result.scenario,
        counted(result.nodes, "node"),
        counted(result.pods, "pod"),
        show_seconds(result.duration_seconds),
        result.kubernetes_version,
        result.seed
    ));
    for line in result.description.lines() {
        page.line(line);
    }
    page.gap();
    page.line(&result.finding);
    milestones(result, &mut page);
    slowest_recovery(result, &mut page);
    workloads(result, &mut page);
    loads(result, &mut page);
    gangs(result, &mut page);
    unrecovered(result, &mut page);
    costs(result, &mut page);
    cluster(result, &mut page);
    expectations(result, &mut page);
    page.list("Assumptions", &result.assumptions);
    page.finish()
}

fn milestones(result: &RunResult, page: &mut Page) {
    if result.milestones.is_empty() {
        return;
    }
    page.heading("What happened");
    let rows = result.milestones.iter().map(|milestone| {
        let first = show_seconds(milestone.first);
        match end_of(milestone) {
            Some(last) => row![format!("{first} to {last}"), milestone.what],
            None => row![first, milestone.what],
        }
    });
    page.table("<<", rows);
}

fn slowest_recovery(result: &RunResult, page: &mut Page) {
    let Some(slowest) = result.slowest_recovery() else {
        return;
    };
    page.heading(format!(
        "Where the time went: {}, {} for its last pod",
        slowest.workload,
        show_seconds(slowest.seconds_waited())
    ));
    let waits = visible_waits(slowest).into_iter();
    let rows = waits.map(|wait| {
        row![
            show_seconds(wait.seconds()),
            wait.phase.label(),
            wait.reason
        ]
    });
    page.table("><<", rows);
}

fn workloads(result: &RunResult, page: &mut Page) {
    if result.workloads.is_empty() {
        return;
    }
    page.heading("Workloads, worst first");
    let headings = row![
        "workload", "recovery", "dark", "uptime", "fewest", "at end", "evicted"
    ];
    let rows = result.workloads.iter().take(MOST_WORKLOADS).map(|own| {
        row![
            own.workload,
            own.metrics.show(Metric::RecoverySeconds),
            own.metrics.show_darkness(),
            own.metrics.show(Metric::Uptime),
            own.metrics.show(Metric::MinServing),
            format!("{}/{}", own.serving, own.desired),
            own.metrics.show(Metric::Evictions)
        ]
    });
    page.table_under("<>>>>>>", headings, rows);
    page.more(result.workloads.len(), MOST_WORKLOADS);
}

fn loads(result: &RunResult, page: &mut Page) {
    let workloads = result.workloads.iter();
    let loaded: Vec<_> = workloads.filter(|own| own.has_load()).collect();
    if loaded.is_empty() {
        return;
    }
    page.heading("Load");
    let rows = loaded.iter().take(MOST_WORKLOADS).map(|own| {
        row![
            own.workload,
            own.metrics.show(Metric::ServedShare),
            own.metrics.show(Metric::OverloadSeconds),
            own.peak.map_or("-".into(), busiest)
        ]
    });
    page.table_under(
        "<>><",
        row!["workload", "served", "overloaded", "most asked of a pod"],
        rows,
    );
    page.more(loaded.len(), MOST_WORKLOADS);
}

fn gangs(result: &RunResult, page: &mut Page) {
    let workloads = result.workloads.iter();
    let rows: Vec<_> = workloads
        .filter_map(|own| gang_cells(own, result.duration_seconds))
        .collect();
    if !rows.is_empty() {
        page.heading("Gangs");
        let shown = rows.iter().take(MOST_WORKLOADS).map(|row| row.to_vec());
        page.table_under("<>>>>>>>", GANG_HEADINGS.map(String::from).into(), shown);
        page.more(rows.len(), MOST_WORKLOADS);
    }
}

fn unrecovered(result: &RunResult, page: &mut Page) {
    let short: Vec<_> = result
        .workloads
        .iter()
        .filter(|own| !own.causes.is_empty())
        .collect();
    if short.is_empty() {
        return;
    }
    page.heading(heading_of_troubles(&short));
    for own in short.iter().take(MOST_UNRECOVERED) {
        page.line(format!(
            "  {}: {}",
            own.workload,
            serving(own.serving, own.desired)
        ));
        page.advice(4, &own.causes);
    }
    page.more(short.len(), MOST_UNRECOVERED);
}

fn costs(result: &RunResult, page: &mut Page) {
    if !result.costs.is_empty() {
        page.heading("Cost");
        let rows = result
            .costs
            .iter()
            .take(MOST_WORKLOADS)
            .map(|own| cost_cells(own).into());
        page.table_under("<<<>>>", COST_HEADINGS.map(String::from).into(), rows);
        page.more(result.costs.len(), MOST_WORKLOADS);
    }
}

fn cluster(result: &RunResult, page: &mut Page) {
    let cells: Vec<_> = result
        .metrics
        .iter()
        .filter(|(metric, reading)| ALWAYS_SHOWN.contains(metric) || reading.is_positive())
        .filter(|(metric, _)| *metric != Metric::Recovered)
        .map(|(metric, reading)| format!("{metric} {}", reading.show(metric)))
        .collect();
    let alignment = "<<<<";
    page.heading("Cluster");
    page.table(alignment, cells.chunks(alignment.len()));
}

fn expectations(result: &RunResult, page: &mut Page) {
    if !result.expectations.is_empty() {
        page.heading("Expectations");
    }
    for verdict in &result.expectations {
        let line = format!("{}; got {}", verdict.expectation, verdict.got);
        match &verdict.location {
            _ if verdict.passed => page.tagged(GOOD, "  ok    ", line),
            Some(location) => page.tagged(BAD, "  FAIL  ", format!("{line} ({location})")),
            None => page.tagged(BAD, "  FAIL  ", line),
        }
    }
}
