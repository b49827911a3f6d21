//! The summary of a run.

use evictsim_model::Metric;
use evictsim_model::words::counted;
use evictsim_study::run::{RunResult, WorkloadResult};
use evictsim_study::show_seconds;

use super::page::{BAD, GOOD, Page, row};

const MOST_WORKLOADS: usize = 20;
const MOST_UNRECOVERED: usize = 8;

pub fn run(result: &RunResult) -> String {
    let mut page = Page::default();
    let size = format!(
        "{}, {}",
        counted(result.nodes, "node"),
        counted(result.pods, "pod")
    );
    page.heading(format!(
        "{}: {size}, {} of Kubernetes {}, seed {}",
        result.scenario,
        show_seconds(result.duration_seconds),
        result.kubernetes_version,
        result.seed
    ));
    result.description.lines().for_each(|line| page.line(line));
    page.gap();
    page.line(&result.finding);
    if !result.milestones.is_empty() {
        page.heading("What happened");
        let times = |first: String, last: String| {
            if first == last {
                first
            } else {
                format!("{first} to {last}")
            }
        };
        page.table(
            "<<",
            result.milestones.iter().map(|own| {
                row![
                    times(show_seconds(own.first), show_seconds(own.last)),
                    own.what
                ]
            }),
        );
    }
    slowest_recovery(result, &mut page);
    workloads(result, &mut page);
    let unrecovered: Vec<_> = result
        .workloads
        .iter()
        .filter(|workload| !workload.causes.is_empty())
        .collect();
    if !unrecovered.is_empty() {
        page.heading("Never recovered");
        for workload in unrecovered.iter().take(MOST_UNRECOVERED) {
            page.line(format!(
                "  {}: {} of {} serving",
                workload.workload, workload.serving, workload.desired
            ));
            page.advice(4, &workload.causes);
        }
        page.more(unrecovered.len(), MOST_UNRECOVERED);
    }
    cluster(result, &mut page);
    if !result.expectations.is_empty() {
        page.heading("Expectations");
    }
    for verdict in &result.expectations {
        let (style, tag) = if verdict.passed {
            (GOOD, "  ok    ")
        } else {
            (BAD, "  FAIL  ")
        };
        let place = verdict
            .location
            .as_ref()
            .filter(|_| !verdict.passed)
            .map_or(String::new(), |location| format!(" ({location})"));
        page.tagged(
            style,
            tag,
            format!("{}; got {}{place}", verdict.expectation, verdict.got),
        );
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}

fn slowest_recovery(result: &RunResult, page: &mut Page) {
    let length = |workload: &WorkloadResult| {
        workload
            .waits
            .iter()
            .map(|wait| wait.seconds())
            .sum::<f64>()
    };
    let recovered = result
        .workloads
        .iter()
        .rev()
        .filter(|workload| !workload.waits.is_empty());
    let Some(slowest) = recovered.max_by(|a, b| {
        a.service
            .cmp(&b.service)
            .then(length(a).total_cmp(&length(b)))
    }) else {
        return;
    };
    page.heading(format!(
        "Where the time went: {}, {} for its last pod",
        slowest.workload,
        show_seconds(length(slowest))
    ));
    let waits = slowest.waits.iter().filter(|wait| wait.seconds() >= 0.05);
    page.table(
        "><<",
        waits.map(|wait| {
            row![
                show_seconds(wait.seconds()),
                wait.phase.label(),
                wait.reason
            ]
        }),
    );
}

fn workloads(result: &RunResult, page: &mut Page) {
    if result.workloads.is_empty() {
        return;
    }
    page.heading("Workloads, worst first");
    let rows = result.workloads.iter().take(MOST_WORKLOADS).map(|own| {
        let [recovery, dark, uptime, fewest, evictions] = [
            Metric::RecoverySeconds,
            Metric::DowntimeSeconds,
            Metric::Uptime,
            Metric::MinServing,
            Metric::Evictions,
        ]
        .map(|metric| own.metrics.show(metric));
        row![
            own.workload,
            recovery,
            dark,
            uptime,
            fewest,
            format!("{}/{}", own.serving, own.desired),
            evictions
        ]
    });
    page.table(
        "<>>>>>>",
        [row![
            "workload", "recovery", "dark", "uptime", "fewest", "at end", "evicted"
        ]]
        .into_iter()
        .chain(rows),
    );
    page.more(result.workloads.len(), MOST_WORKLOADS);
}

fn cluster(result: &RunResult, page: &mut Page) {
    let is_always_shown = |metric| {
        matches!(
            metric,
            Metric::Uptime
                | Metric::Availability
                | Metric::RecoverySeconds
                | Metric::Evictions
                | Metric::PendingAtEnd
        )
    };
    let shown = result
        .metrics
        .iter()
        .filter(|(metric, value)| is_always_shown(*metric) || *value != Some(0.0));
    let cells: Vec<_> = shown
        .map(|(metric, _)| format!("{metric} {}", result.metrics.show(metric)))
        .collect();
    page.heading("Cluster");
    page.table("<<<<", cells.chunks(4));
}
