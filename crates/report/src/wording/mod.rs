//! What the terminal and the pages say alike.

pub mod history;

use evictsim_model::words::{percent, trimmed};
use evictsim_model::{Metric, show_quantity};
use evictsim_study::audit::{AuditResult, Casualty, Loss, OtherAnswer, Outcome};
use evictsim_study::goal::Goal;
use evictsim_study::run::{CostLine, Milestone, Wait, WorkloadResult};
use evictsim_study::sweep::{Cell, SweepResult};
use evictsim_study::{Advice, Peak, show_metric, show_seconds};

/// In seconds. A shorter wait would be shown as none.
const SHORTEST_WAIT: f64 = 0.05;

pub fn serving(serving: u32, desired: u32) -> String {
    format!("{serving} of {desired} serving")
}

/// Over the workloads that have causes.
pub fn heading_of_troubles(workloads: &[&WorkloadResult]) -> &'static str {
    if workloads.iter().all(|own| own.never_recovered()) {
        "Never recovered"
    } else {
        "What went wrong"
    }
}

pub fn busiest(peak: Peak) -> String {
    let cpu = show_quantity("cpu", peak.for_each_pod().ceil() as i64);
    match peak.share_of_request() {
        Some(share) => format!("{cpu}, {:.0}% of its request", share * 100.0),
        None => cpu,
    }
}

/// The losses of an audit in one case.
pub struct Answer<'a> {
    /// Empty if there is no other case. It begins with a space.
    pub case: String,
    pub span_seconds: f64,
    pub losses: &'a [Loss],
    /// Those of the answer before it.
    earlier: &'a [Loss],
}

impl Answer<'_> {
    pub fn is_second(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether a loss has other casualties or causes than the answer before it gave.
    pub fn tells_more_of(&self, loss: &Loss) -> bool {
        let is_alike = |(one, other): (&Casualty, &Casualty)| {
            one.workload == other.workload
                && one.outcome == other.outcome
                && Advice::all_alike(&one.causes, &other.causes)
        };
        let earlier = self.earlier.iter().find(|own| own.lose == loss.lose);
        earlier.is_none_or(|own| {
            own.harmed().count() != loss.harmed().count()
                || !own.harmed().zip(loss.harmed()).all(is_alike)
        })
    }
}

/// The one that a gate goes by comes first.
pub fn answers(result: &AuditResult) -> Vec<Answer<'_>> {
    let as_it_is = || " with the nodes that it has".to_string();
    let acted = |other: &OtherAnswer| format!(" once {} has acted", other.autoscaler);
    let (case, other) = match (&result.with_autoscaler, &result.without_autoscaler) {
        (Some(other), _) => (as_it_is(), Some((acted(other), other))),
        (None, Some(other)) => (acted(other), Some((as_it_is(), other))),
        (None, None) => (String::new(), None),
    };
    let first = Answer {
        case,
        span_seconds: result.span_seconds,
        losses: &result.losses,
        earlier: &[],
    };
    let second = other.map(|(case, other)| Answer {
        case,
        span_seconds: other.span_seconds,
        losses: &other.losses,
        earlier: &result.losses,
    });
    [first].into_iter().chain(second).collect()
}

/// The pool, the instance type, the capacity type, the hours, the price and the cost.
pub fn cost_cells(line: &CostLine) -> [String; 6] {
    let name = |own: &Option<String>| own.clone().unwrap_or("-".into());
    [
        name(&line.pool),
        name(&line.instance_type),
        line.capacity_type.clone(),
        show_metric(Metric::NodeHours, Some(line.node_hours)),
        line.price.map_or("no price".into(), |own| trimmed(own, 4)),
        line.cost
            .map_or("-".into(), |own| show_metric(Metric::Cost, Some(own))),
    ]
}

pub const COST_HEADINGS: [&str; 6] = [
    "pool",
    "instance type",
    "capacity",
    "hours",
    "an hour",
    "cost",
];

pub fn fate(casualty: &Casualty) -> String {
    if !casualty.is_overloaded() {
        return fate_of_pods(casualty);
    }
    let time = casualty.metrics.show(Metric::OverloadSeconds);
    let time = if casualty.stays_overloaded {
        "good"
    } else {
        &time
    };
    let served = casualty.metrics.show(Metric::ServedShare);
    let overload = format!("overloaded for {time}, with {served} of its demand served");
    match casualty.outcome {
        Outcome::Recovers => overload,
        _ => format!("{}; {overload}", fate_of_pods(casualty)),
    }
}

fn fate_of_pods(casualty: &Casualty) -> String {
    let dark = casualty.metrics.show_darkness();
    match casualty.outcome {
        Outcome::StaysDark if casualty.is_failed_job() => "failed for good".into(),
        Outcome::StaysDark => "dark for good".into(),
        Outcome::GoesDark if casualty.never_recovers() => {
            format!("dark for {dark}, and never whole again")
        }
        Outcome::GoesDark => format!("dark for {dark}"),
        Outcome::StaysShort => "never whole again".into(),
        Outcome::Recovers => "whole again".into(),
    }
}

pub fn visible_waits(workload: &WorkloadResult) -> Vec<&Wait> {
    let waits = workload.waits.iter();
    waits
        .filter(|wait| wait.seconds() >= SHORTEST_WAIT)
        .collect()
}

/// `None` if it would read the same as its start.
pub fn end_of(milestone: &Milestone) -> Option<String> {
    Some(show_seconds(milestone.last)).filter(|last| *last != show_seconds(milestone.first))
}

/// The metrics whose means a sweep's table has.
pub fn means_shown(sweep: &SweepResult) -> Vec<Metric> {
    let always = [Metric::Uptime, Metric::Availability].into_iter();
    let if_used = [
        Metric::Goodput,
        Metric::ServedShare,
        Metric::Evictions,
        Metric::NeedlessEvictions,
        Metric::Cost,
        Metric::UpgradeSeconds,
    ]
    .into_iter();
    let of_cluster = sweep.goals.iter().filter(|goal| goal.workload.is_none());
    let of_goals = of_cluster
        .filter(|goal| goal.of_mean)
        .filter_map(Goal::known_metric);
    let mut metrics: Vec<_> = always
        .filter(|metric| sweep.has(*metric))
        .chain(if_used.filter(|metric| sweep.has_any(*metric)))
        .collect();
    for metric in of_goals {
        if !metrics.contains(&metric) {
            metrics.push(metric);
        }
    }
    metrics
}

/// How a cell did on the expectations.
pub fn passes(cell: &Cell) -> String {
    let of_each = cell.passed.map(|passed| format!("{passed}/{}", cell.runs));
    let of_means = cell
        .means_met
        .map(|is_met| if is_met { "mean met" } else { "mean missed" }.into());
    let parts: Vec<_> = of_each.into_iter().chain(of_means).collect();
    if parts.is_empty() {
        "-".into()
    } else {
        parts.join(", ")
    }
}

pub const GANG_HEADINGS: [&str; 8] = [
    "workload",
    "stops",
    "goodput",
    "lost",
    "saving",
    "restarting",
    "waiting for pods",
    "best to save every",
];

/// `None` if it is no gang.
pub fn gang_cells(workload: &WorkloadResult, duration: f64) -> Option<[String; 8]> {
    let time = workload.gang?;
    let share = |seconds: f64| percent(seconds / duration);
    Some([
        workload.workload.clone(),
        time.stops.to_string(),
        workload.metrics.show(Metric::Goodput),
        share(time.lost_seconds),
        share(time.saving_seconds),
        share(time.restarting_seconds),
        share(time.waiting_seconds),
        time.best_checkpoint_every_seconds
            .map_or("-".into(), show_seconds),
    ])
}

/// `None` is never.
pub fn attained(goal: &Goal, value: Option<f64>) -> String {
    match goal.known_metric() {
        Some(metric) => show_metric(metric, value),
        None => value.map_or("never".into(), |value| trimmed(value, 3)),
    }
}
