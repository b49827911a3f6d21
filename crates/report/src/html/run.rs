//! The page of a run.

use evictsim_model::Metric;
use evictsim_model::words::counted;
use evictsim_study::run::{Milestone, RunResult, Verdict, Wait, WorkloadResult};
use evictsim_study::show_seconds;

use super::page::{Figures, Page, Trouble};
use super::table::Field;

const MOST_UNRECOVERED: usize = 20;
const WHOLE: &str = "result.json";

pub fn facts(result: &RunResult) -> String {
    let (nodes, pods) = (counted(result.nodes, "node"), counted(result.pods, "pod"));
    let duration = show_seconds(result.duration_seconds);
    format!(
        "{nodes}, {pods}, {duration} of Kubernetes {}, seed {}",
        result.kubernetes_version, result.seed
    )
}

pub fn page(result: &RunResult, figures: &Figures) -> Page {
    let mut page = Page::new("run", &result.scenario, &facts(result));
    result
        .description
        .lines()
        .for_each(|line| page.remark(line));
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
    let headline = [
        ("slowest recovery", Metric::RecoverySeconds),
        ("longest time dark", Metric::DowntimeSeconds),
        ("worst uptime", Metric::Uptime),
        ("availability", Metric::Availability),
        ("evictions", Metric::Evictions),
        ("Pending at the end", Metric::PendingAtEnd),
    ];
    page.headline(headline.map(|(name, metric)| (name, result.metrics.show(metric))));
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
    let columns = [
        "workload",
        "recovery",
        "dark",
        "uptime",
        "availability",
        "fewest serving",
        "evicted",
        "at the end",
    ];
    page.table(
        "Workloads, worst first",
        &columns,
        result.workloads.iter().map(workload),
        WHOLE,
    );
    let metrics: Vec<_> = result.metrics.iter().collect();
    let metrics = metrics.into_iter().map(|(metric, value)| {
        vec![
            Field::words(metric.to_string()),
            Field::metric(metric, value),
        ]
    });
    page.table("Cluster", &["metric", "value"], metrics, WHOLE);
    page.notes(&result.warnings, &result.assumptions);
    page
}

fn seconds(seconds: f64) -> Field {
    Field::figure(show_seconds(seconds), seconds)
}

fn milestone(milestone: &Milestone) -> Vec<Field> {
    let is_instant = show_seconds(milestone.first) == show_seconds(milestone.last);
    let last = if is_instant {
        Field::figure("", milestone.last)
    } else {
        seconds(milestone.last)
    };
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

fn workload(workload: &WorkloadResult) -> Vec<Field> {
    use Metric::*;
    let metrics = [
        RecoverySeconds,
        DowntimeSeconds,
        Uptime,
        Availability,
        MinServing,
        Evictions,
    ];
    let metrics = metrics.map(|metric| Field::of(&workload.metrics, metric));
    let at_end = Field::ratio(workload.serving.into(), workload.desired.into());
    [Field::words(&workload.workload)]
        .into_iter()
        .chain(metrics)
        .chain([at_end])
        .collect()
}

fn unrecovered(result: &RunResult, page: &mut Page) {
    let mut short = result
        .workloads
        .iter()
        .filter(|workload| !workload.causes.is_empty())
        .peekable();
    if short.peek().is_some() {
        page.heading("Never recovered");
        let troubles = short.map(|own| Trouble {
            subject: &own.workload,
            state: format!("{} of {} serving", own.serving, own.desired),
            advice: &own.causes,
        });
        page.troubles(troubles, MOST_UNRECOVERED);
    }
}

fn slowest_recovery(result: &RunResult, page: &mut Page) {
    let length = |workload: &WorkloadResult| workload.waits.iter().map(Wait::seconds).sum::<f64>();
    let recovered = result
        .workloads
        .iter()
        .rev()
        .filter(|workload| !workload.waits.is_empty());
    if let Some(slowest) = recovered.max_by(|a, b| {
        a.service
            .cmp(&b.service)
            .then(length(a).total_cmp(&length(b)))
    }) {
        let waits: Vec<_> = slowest
            .waits
            .iter()
            .filter(|wait| wait.seconds() >= 0.05)
            .collect();
        let row = |wait: &Wait| {
            vec![
                seconds(wait.from),
                seconds(wait.seconds()),
                Field::words(wait.phase.label()),
                Field::words(&wait.reason),
            ]
        };
        let heading = format!("The slowest recovery: {}", slowest.workload);
        page.table(
            &heading,
            &["from", "for", "phase", "its last pod waited"],
            waits.into_iter().map(row),
            WHOLE,
        );
    }
}
