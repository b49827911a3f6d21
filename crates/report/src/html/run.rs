//! The page of a run.

use evictsim_model::Metric;
use evictsim_model::words::counted;
use evictsim_study::run::{CostLine, Milestone, RunResult, Verdict, Wait, WorkloadResult};
use evictsim_study::show_seconds;

use super::page::{Figures, Page, Trouble};
use super::table::Field;
use crate::wording::{
    COST_HEADINGS, GANG_HEADINGS, busiest, cost_cells, end_of, gang_cells, heading_of_troubles,
    serving, visible_waits,
};

const MOST_UNRECOVERED: usize = 20;
const WHOLE: &str = "result.json";
/// The cluster's metrics that stand at the top of the page.
const HEADLINE: [(&str, Metric); 6] = [
    ("slowest recovery", Metric::RecoverySeconds),
    ("longest time dark", Metric::DarkSeconds),
    ("worst uptime", Metric::Uptime),
    ("availability", Metric::Availability),
    ("evictions", Metric::Evictions),
    ("Pending at the end", Metric::PendingAtEnd),
];
const OF_EACH_WORKLOAD: [(&str, Metric); 6] = [
    ("recovery", Metric::RecoverySeconds),
    ("dark", Metric::DarkSeconds),
    ("uptime", Metric::Uptime),
    ("availability", Metric::Availability),
    ("fewest serving", Metric::MinServing),
    ("evicted", Metric::Evictions),
];

pub fn facts(result: &RunResult) -> String {
    let nodes = counted(result.nodes, "node");
    let pods = counted(result.pods, "pod");
    let duration = show_seconds(result.duration_seconds);
    format!(
        "{nodes}, {pods}, {duration} of Kubernetes {}, seed {}",
        result.kubernetes_version, result.seed
    )
}

pub fn page(result: &RunResult, figures: &Figures) -> Page {
    let mut page = Page::new("run", &result.scenario, &facts(result));
    for line in result.description.lines() {
        page.remark(line);
    }
    page.finding(&result.finding);
    let missed = result
        .expectations
        .iter()
        .filter(|verdict| !verdict.passed)
        .count();
    if missed > 0 {
        page.alarm(&format!(
            "It missed {missed} of its {}.",
            counted(result.expectations.len(), "expectation")
        ));
    }
    page.headline(
        HEADLINE
            .map(|(name, metric)| (name, result.metrics.get_or_forerunner(metric).show(metric))),
    );
    page.figures(figures);
    unrecovered(result, &mut page);
    page.table(
        "What happened",
        &["from", "to", "what"],
        result.milestones.iter().map(milestone),
        WHOLE,
    );
    slowest_recovery(result, &mut page);
    page.table(
        "Expectations",
        &["result", "wanted", "got"],
        result.expectations.iter().map(verdict),
        WHOLE,
    );
    workloads(result, &mut page);
    loads(result, &mut page);
    let gangs = result
        .workloads
        .iter()
        .filter_map(|own| gang_cells(own, result.duration_seconds));
    let gangs: Vec<_> = gangs.map(|row| row.map(Field::words).into()).collect();
    page.table("Gangs", &GANG_HEADINGS, gangs.into_iter(), WHOLE);
    page.table("Cost", &COST_HEADINGS, result.costs.iter().map(cost), WHOLE);
    cluster(result, &mut page);
    page.notes(&result.warnings, &result.assumptions);
    page
}

fn seconds(seconds: f64) -> Field {
    Field::figure(show_seconds(seconds), seconds)
}

fn milestone(milestone: &Milestone) -> Vec<Field> {
    let last = Field::figure(end_of(milestone).unwrap_or_default(), milestone.last);
    vec![
        seconds(milestone.first),
        last,
        Field::words(&milestone.what),
    ]
}

fn verdict(verdict: &Verdict) -> Vec<Field> {
    let cause = verdict
        .cause
        .as_ref()
        .filter(|_| !verdict.passed)
        .map_or(String::new(), |cause| format!(". {cause}"));
    vec![
        Field::words(if verdict.passed { "met" } else { "missed" }).bad_if(!verdict.passed),
        Field::words(&verdict.expectation),
        Field::words(format!("{}{cause}", verdict.got)),
    ]
}

fn workloads(result: &RunResult, page: &mut Page) {
    let mut columns = vec!["workload"];
    columns.extend(OF_EACH_WORKLOAD.map(|(name, _)| name));
    columns.push("at the end");
    let rows = result.workloads.iter().map(workload);
    page.table("Workloads, worst first", &columns, rows, WHOLE);
}

fn loads(result: &RunResult, page: &mut Page) {
    let loaded = result.workloads.iter().filter(|own| own.has_load());
    let rows: Vec<_> = loaded
        .map(|own| {
            let metric = |metric| Field::metric(metric, own.metrics.get(metric));
            vec![
                Field::words(&own.workload),
                metric(Metric::ServedShare),
                metric(Metric::OverloadSeconds),
                Field::words(own.peak.map(busiest).unwrap_or_default()),
            ]
        })
        .collect();
    let columns = ["workload", "served", "overloaded", "most asked of a pod"];
    page.table("Load", &columns, rows.into_iter(), WHOLE);
}

fn workload(workload: &WorkloadResult) -> Vec<Field> {
    let mut row = vec![Field::words(&workload.workload)];
    for (_, metric) in OF_EACH_WORKLOAD {
        row.push(Field::metric(
            metric,
            workload.metrics.get_or_forerunner(metric),
        ));
    }
    row.push(Field::ratio(
        workload.serving.into(),
        workload.desired.into(),
    ));
    row
}

fn cost(line: &CostLine) -> Vec<Field> {
    let [pool, instance_type, capacity_type, hours, price, cost] = cost_cells(line);
    vec![
        Field::words(pool),
        Field::words(instance_type),
        Field::words(capacity_type),
        Field::figure(hours, line.node_hours),
        Field::figure(price, line.price.unwrap_or(0.0)),
        Field::figure(cost, line.cost.unwrap_or(0.0)),
    ]
}

fn cluster(result: &RunResult, page: &mut Page) {
    let mut rows = Vec::new();
    for (metric, reading) in result.metrics.iter() {
        rows.push(vec![
            Field::words(metric.name()),
            Field::metric(metric, reading),
        ]);
    }
    page.table("Cluster", &["metric", "value"], rows.into_iter(), WHOLE);
}

fn unrecovered(result: &RunResult, page: &mut Page) {
    let workloads = result.workloads.iter();
    let short: Vec<_> = workloads.filter(|own| !own.causes.is_empty()).collect();
    if !short.is_empty() {
        page.heading(heading_of_troubles(&short));
        let troubles = short.iter().map(|own| Trouble {
            subject: &own.workload,
            state: Some(serving(own.serving, own.desired)),
            advice: &own.causes,
        });
        page.troubles(troubles, MOST_UNRECOVERED);
    }
}

fn slowest_recovery(result: &RunResult, page: &mut Page) {
    if let Some(slowest) = result.slowest_recovery() {
        let heading = format!("The slowest recovery: {}", slowest.workload);
        let columns = ["from", "for", "phase", "its last pod waited"];
        page.table(
            &heading,
            &columns,
            visible_waits(slowest).into_iter().map(wait),
            WHOLE,
        );
    }
}

fn wait(wait: &Wait) -> Vec<Field> {
    vec![
        seconds(wait.from),
        seconds(wait.seconds()),
        Field::words(wait.phase.label()),
        Field::words(&wait.reason),
    ]
}
