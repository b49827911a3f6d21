//! What an expectation wanted, and what it got, in words.

use evictsim_model::words::{counted, trimmed};
use evictsim_model::{EventFilter, Expectation, Over, Scenario, Subject, Time, Window};

use super::metric_of;
use super::watch::{Matched, Watch};
use crate::{Reading, show_seconds};

pub fn wanted(expectation: &Expectation, scenario: &Scenario) -> String {
    let of = match expectation.workload {
        Some(index) => format!(" of {}", scenario.workloads[index].id),
        None => String::new(),
    };
    let bounds = bounds(expectation);
    match &expectation.subject {
        Subject::Metric(metric) if expectation.over == Over::Mean => {
            format!("mean {metric}{of} {bounds}")
        }
        Subject::Metric(metric) => format!("{metric}{of} {bounds}"),
        Subject::NeverRecovers => format!("no recovery{of}"),
        Subject::Pods(gauge, window) => format!("{gauge} pods{of} {bounds}{}", during(window)),
        Subject::Events(filter) => {
            let events = format!("{}{of}{}", chosen_events(filter), during(&filter.window));
            match filter
                .between
                .and_then(|between| between.from.zip(between.to))
            {
                _ if expectation.max == Some(0.0) => format!("no {events}"),
                Some((from, to)) => format!("{events}: {bounds}, all between {from} and {to}"),
                None => format!("{events}: {bounds}"),
            }
        }
    }
}

fn chosen_events(filter: &EventFilter) -> String {
    let fields = filter
        .fields
        .iter()
        .map(|(key, value)| format!(" {key}={value}"));
    format!("{}{}", filter.event, fields.collect::<String>())
}

fn bounds(expectation: &Expectation) -> String {
    let min = expectation.min.map(|min| exactly(min, expectation));
    let max = expectation.max.map(|max| exactly(max, expectation));
    match (min, max) {
        (Some(min), _) if expectation.min == expectation.max => format!("exactly {min}"),
        (Some(min), Some(max)) => format!("from {min} to {max}"),
        (Some(min), None) => format!("at least {min}"),
        (None, max) => format!("at most {}", max.unwrap_or_default()),
    }
}

fn during(window: &Window) -> String {
    let after = window.from.map(|at| format!(" after {at}"));
    let before = window.to.map(|at| format!(" before {at}"));
    after.into_iter().chain(before).collect()
}

/// With the digits of the file and the JSON, so that a near miss can be seen.
fn exactly(value: f64, expectation: &Expectation) -> String {
    match metric_of(expectation) {
        Some(metric) if metric.is_share() => format!("{}%", trimmed(value * 100.0, 6)),
        Some(metric) if metric.is_seconds() => format!("{}s", trimmed(value, 3)),
        _ => trimmed(value, 3),
    }
}

pub fn got(reading: Reading, watch: Option<&Watch>, expectation: &Expectation) -> String {
    match (reading, watch) {
        (Reading::Absent, _) => "nothing to measure".into(),
        (Reading::Never, _) => "never recovered".into(),
        (Reading::Value(value), None) => exactly(value, expectation),
        (Reading::Value(_), Some(watch)) => match watch.worst_count(expectation) {
            Some(worst) => format!("{} at {}", worst.pods, show_seconds(worst.at.seconds())),
            None => match watch.events {
                Some(events) => matched(events, expectation),
                None => "no such event".into(),
            },
        },
    }
}

fn matched(events: Matched, expectation: &Expectation) -> String {
    let between = match &expectation.subject {
        Subject::Events(filter) => filter.between.unwrap_or_default(),
        Subject::Metric(_) | Subject::NeverRecovers | Subject::Pods(..) => Window::default(),
    };
    // Rounded, a near miss would look like the bound itself.
    let shown = |at: Time| {
        let is_near = |bound: Time| (at - bound).seconds().abs() < 1.0;
        if !between.contains(at) && between.from.into_iter().chain(between.to).any(is_near) {
            format!("{}s", trimmed(at.seconds(), 3))
        } else {
            show_seconds(at.seconds())
        }
    };
    let count = counted(events.count, "event");
    let (first, last) = (shown(events.first), shown(events.last));
    if first == last {
        format!("{count} at {first}")
    } else {
        format!("{count}, from {first} to {last}")
    }
}
