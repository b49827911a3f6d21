//! `expect`.

use evictsim_model::{
    EventFilter, EventName, Expectation, Gauge, Metric, Span, Subject, Taint, Window,
};

use crate::draft::Draft;
use crate::reader::Reader;
use crate::shape::Shape::{self, Boolean, Choice, Duration, Fields, List, Text};
use crate::shape::{Field, optional};
use crate::syntax::Node;

const REASONS: &[&str] = &[
    "DeletionByTaintManager",
    "EvictionByEvictionAPI",
    "PreemptionByScheduler",
    "DeletionByPodGC",
    "TerminationByKubelet",
];

const EVENT_FIELDS: &[Field] = &[
    optional("node", Text, "Only events of this node."),
    optional("zone", Text, ""),
    optional("pod", Text, "As namespace/name."),
    optional("host", Text, ""),
    optional("pool", Text, ""),
    optional("taint", Text, "As key[=value]:Effect."),
    optional("ready", Choice(evictsim_model::Ready::NAMES), ""),
    optional("reason", Choice(REASONS), ""),
    optional(
        "state",
        Choice(&["Normal", "PartialDisruption", "FullDisruption"]),
        "",
    ),
];

pub const EXPECTATION: Shape = Fields(&[
    &[
        optional("name", Text, "Lets --set find this expectation."),
        optional(
            "metric",
            Choice(Metric::NAMES),
            "A metric, which must be within min and max.",
        ),
        optional(
            "event",
            Choice(EventName::NAMES),
            "A kind of event, whose count must be within min and max. Default: at least 1.",
        ),
        optional(
            "pods",
            Choice(Gauge::NAMES),
            "Pods in this state, whose number must be within min and max at every moment.",
        ),
        optional("workload", Text, "Keeps it to one workload."),
        optional(
            "min",
            Text,
            "Inclusive. Seconds may be a duration, and a share a percentage.",
        ),
        optional("max", Text, "Inclusive."),
        optional(
            "never",
            Boolean,
            "The event never happens; or, with recoverySeconds, there is no recovery.",
        ),
        optional("after", Duration, "Looks only from this moment on."),
        optional("before", Duration, "Looks only up to this moment."),
        optional(
            "between",
            List(&Duration),
            "Every such event lies between these two moments.",
        ),
    ],
    EVENT_FIELDS,
]);

pub fn read(list: &Node, draft: &mut Draft) {
    for node in draft.reader.sections(list) {
        let expectation = expectation(node, draft);
        draft.scenario.expectations.extend(expectation);
    }
}

fn expectation(node: &Node, draft: &Draft) -> Option<Expectation> {
    let reader = draft.reader;
    let (workload, never) = (
        draft.workload(&node["workload"]),
        reader.boolean(&node["never"]).unwrap_or(false),
    );
    let window = Window {
        from: reader.time(&node["after"]),
        to: reader.time(&node["before"]),
    };
    if window
        .from
        .is_some_and(|from| from > window.to.unwrap_or(from).min(draft.scenario.end()))
    {
        reader.error(
            &node["after"],
            "no moment of the run is after this and before the end, so this would check nothing",
            "move it earlier",
        );
    }
    let refuse = |keys: &mut dyn Iterator<Item = &str>, subject: &str| {
        keys.filter(|key| node[*key].is_given()).for_each(|key| {
            reader.error(
                &node[key],
                format!("`{key}` does not go with {subject}"),
                "remove it",
            )
        });
    };
    let event_keys = || {
        EVENT_FIELDS
            .iter()
            .map(|field| field.key)
            .chain(["between"])
    };
    let subject = match ["metric", "event", "pods"].map(|key| node[key].is_given()) {
        [true, false, false] => {
            refuse(&mut event_keys().chain(["after", "before"]), "a metric");
            metric(node, never, reader)?
        }
        [false, true, false] => Subject::Events(events(node, window, draft)?),
        [false, false, true] => {
            refuse(&mut event_keys(), "`pods`");
            Subject::Pods(reader.choice(&node["pods"], "a state of pods")?, window)
        }
        _ => {
            reader.error(
                node,
                "an expectation has one of `metric`, `event` and `pods`",
                "such as {metric: recoverySeconds, max: 400}",
            );
            return None;
        }
    };
    if never {
        refuse(&mut ["min", "max", "between"].into_iter(), "`never`");
    }
    let [min, max] = ["min", "max"].map(|key| bound(&node[key], &subject, reader));
    let (min, max) = match subject {
        Subject::NeverRecovers => (None, None),
        _ if never => (None, Some(0.0)),
        Subject::Events(ref filter)
            if min.is_none() && (max.is_none() || filter.between.is_some()) =>
        {
            (Some(1.0), max)
        }
        _ if node["min"].is_null() && node["max"].is_null() => {
            reader.error(
                node,
                "this expectation checks nothing",
                "give `min`, `max` or both",
            );
            return None;
        }
        _ => (min, max),
    };
    if min.zip(max).is_some_and(|(min, max)| min > max) {
        reader.error(
            node,
            "`min` is above `max`, so this could never hold",
            "swap them",
        );
    }
    Some(Expectation {
        subject,
        workload,
        min,
        max,
        location: reader.location(node.at),
    })
}

fn metric(node: &Node, never: bool, reader: &Reader) -> Option<Subject> {
    let metric: Metric = reader.choice(&node["metric"], "a metric")?;
    if node["workload"].is_given() && !metric.is_of_workloads() {
        reader.error(
            &node["workload"],
            format!("{metric} is a metric of the cluster, not of a workload"),
            "remove `workload`",
        );
    }
    if never && metric != Metric::RecoverySeconds {
        reader.error(
            &node["never"],
            "among the metrics, only recoverySeconds takes `never`",
            "write `max: 0`",
        );
    }
    Some(if never {
        Subject::NeverRecovers
    } else {
        Subject::Metric(metric)
    })
}

/// A misspelt name would make `never` hold for the wrong reason, so those that can be checked are.
fn events(node: &Node, window: Window, draft: &Draft) -> Option<EventFilter> {
    let reader = draft.reader;
    let event: EventName = reader.choice(&node["event"], "a kind of event")?;
    let value = |field: &Field| match (field.key, field.shape, &node[field.key]) {
        ("zone", _, value) => draft.zone(value),
        ("pool", _, value) => draft.pool(value).and_then(|_| reader.text(value)),
        ("host", _, value) => draft.hosts(value).and_then(|_| reader.text(value)),
        ("taint", _, value) => reader
            .taint(value)
            .map(|taint: Taint| taint.to_string().into()),
        ("ready", _, value) if value.is("true") || value.is("false") => {
            Some(if value.is("true") { "True" } else { "False" }.into())
        }
        (_, Choice(words), value) => reader
            .one_of(value, "a value of this field", words)
            .map(Into::into),
        (_, _, value) => reader.text(value),
    };
    for key in EVENT_FIELDS
        .iter()
        .map(|field| field.key)
        .chain(["workload"])
        .filter(|key| node[*key].is_given() && !event.fields().contains(key))
    {
        reader.error(
            &node[key],
            format!("a {event} event has no `{key}`"),
            format!(
                "it has {}",
                evictsim_model::words::listed(event.fields(), 9)
            ),
        );
    }
    let scenario = &draft.scenario;
    let names = || {
        scenario
            .nodes
            .iter()
            .map(|node| node.name.as_str())
            .chain(scenario.hosts.iter().map(|host| host.name.as_str()))
    };
    if let Some(name) = node["node"]
        .text()
        .filter(|name| names().all(|known| known != *name))
    {
        reader.warn(
            &node["node"],
            format!("there is no node called `{name}` at time zero"),
            evictsim_model::words::suggestion(name, names()),
        );
    }
    let between = match reader.list(&node["between"]) {
        [] => None,
        [from, to] => Some(Window {
            from: reader.time(from),
            to: reader.time(to),
        }),
        _ => {
            reader.error(
                &node["between"],
                "`between` takes two moments",
                "such as [340s, 356s]",
            );
            None
        }
    };
    Some(EventFilter {
        event,
        fields: EVENT_FIELDS
            .iter()
            .filter_map(|field| Some((field.key, value(field)?)))
            .collect(),
        window,
        between,
    })
}

fn bound(node: &Node, subject: &Subject, reader: &Reader) -> Option<f64> {
    let number = |text: &str| {
        text.trim()
            .replace('_', "")
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())
    };
    reader.parsed(node, "a valid bound", |text| match subject {
        Subject::Metric(metric) if metric.is_seconds() => {
            number(text).map_or_else(|| text.parse().map(Span::seconds), Ok)
        }
        Subject::Metric(metric) if metric.is_share() => {
            let share = text.strip_suffix('%').map_or(number(text), |percent| {
                number(&format!("{}e-2", percent.trim()))
            });
            share
                .filter(|share| (0.0..=1.0).contains(share))
                .ok_or("give a share from 0 to 1, or a percentage such as 99.95%".into())
        }
        _ => number(text).ok_or("give a number".into()),
    })
}
