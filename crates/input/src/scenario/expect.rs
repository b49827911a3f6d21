//! `expect`.

use evictsim_model::words::listed;
use evictsim_model::{
    EventFilter, EventName, Expectation, Gauge, Metric, Name, Over, Ready, Span, Subject, Window,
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
    optional("ready", Choice(Ready::NAMES), ""),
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
            "over",
            Choice(Over::NAMES),
            "Whether a metric's bounds hold of each seed, or of the mean over them. Default each.",
        ),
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
    let workload = draft.workload(&node["workload"]);
    let never = reader.boolean(&node["never"]).unwrap_or(false);
    let subject = subject(node, never, draft)?;
    if never {
        refuse_keys(["min", "max", "between"], "`never`", node, reader);
    }
    let [min, max] = ["min", "max"].map(|key| bound(&node[key], &subject, reader));
    let (min, max) = match &subject {
        Subject::NeverRecovers => (None, None),
        Subject::Events(filter)
            if !never && min.is_none() && (max.is_none() || filter.between.is_some()) =>
        {
            (Some(1.0), max)
        }
        Subject::Metric(_) | Subject::Events(_) | Subject::Pods(..) => {
            if never {
                (None, Some(0.0))
            } else if node["min"].is_null() && node["max"].is_null() {
                reader.error(
                    node,
                    "this expectation checks nothing",
                    "give `min`, `max` or both",
                );
                return None;
            } else {
                (min, max)
            }
        }
    };
    if min.zip(max).is_some_and(|(min, max)| min > max) {
        reader.error(
            node,
            "`min` is above `max`, so this could never hold",
            "swap them",
        );
    }
    Some(Expectation {
        over: over(&node["over"], &subject, reader),
        subject,
        workload,
        min,
        max,
        location: reader.location(node.at),
    })
}

fn over(node: &Node, subject: &Subject, reader: &Reader) -> Over {
    let over = reader
        .choice(node, "what an expectation can hold of")
        .unwrap_or(Over::Each);
    if over == Over::Mean && !matches!(subject, Subject::Metric(_)) {
        let help = "remove this, or give a `metric` with `min` or `max`";
        reader.error(
            node,
            "only the bounds of a metric can hold of the mean",
            help,
        );
    }
    over
}

fn subject(node: &Node, never: bool, draft: &Draft) -> Option<Subject> {
    let reader = draft.reader;
    let window = window(node, draft);
    let event_keys = EVENT_FIELDS
        .iter()
        .map(|field| field.key)
        .chain(["between"]);
    let mut given = ["metric", "event", "pods"].to_vec();
    given.retain(|key| node[*key].is_given());
    match given[..] {
        ["metric"] => {
            refuse_keys(
                event_keys.chain(["after", "before"]),
                "a metric",
                node,
                reader,
            );
            metric(node, never, reader)
        }
        ["event"] => events(node, window, draft).map(Subject::Events),
        ["pods"] => {
            refuse_keys(event_keys, "`pods`", node, reader);
            let gauge = reader.choice(&node["pods"], "a state of pods")?;
            Some(Subject::Pods(gauge, window))
        }
        _ => {
            reader.error(
                node,
                "an expectation has one of `metric`, `event` and `pods`",
                "such as {metric: recoverySeconds, max: 400}",
            );
            None
        }
    }
}

fn window(node: &Node, draft: &Draft) -> Window {
    let reader = draft.reader;
    let from = reader.time(&node["after"]);
    let to = reader.time(&node["before"]);
    if from.is_some_and(|from| from > to.unwrap_or(from).min(draft.scenario.end())) {
        reader.error(
            &node["after"],
            "no moment of the run is after this and before the end, so this would check nothing",
            "move it earlier",
        );
    }
    Window { from, to }
}

fn refuse_keys<'a>(
    keys: impl IntoIterator<Item = &'a str>,
    beside: &str,
    node: &Node,
    reader: &Reader,
) {
    for key in keys {
        if node[key].is_given() {
            reader.error(
                &node[key],
                format!("`{key}` does not go with {beside}"),
                "remove it",
            );
        }
    }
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
    for key in EVENT_FIELDS
        .iter()
        .map(|field| field.key)
        .chain(["workload"])
    {
        if node[key].is_given() && !event.fields().contains(&key) {
            reader.error(
                &node[key],
                format!("a {event} event has no `{key}`"),
                format!("it has {}", listed(event.fields(), usize::MAX)),
            );
        }
    }
    if let Some(name) = node["node"].text()
        && let Some(help) = draft.help_if_no_machine(name)
    {
        reader.warn(
            &node["node"],
            format!("there is no node called `{name}` at time zero"),
            help,
        );
    }
    let between = between(&node["between"], reader);
    let fields = EVENT_FIELDS
        .iter()
        .filter_map(|field| Some((field.key, event_field(field, &node[field.key], draft)?)))
        .collect();
    Some(EventFilter {
        event,
        fields,
        window,
        between,
    })
}

/// The value as the event log spells it.
fn event_field(field: &Field, value: &Node, draft: &Draft) -> Option<Name> {
    let reader = draft.reader;
    match (field.key, field.shape) {
        ("zone", _) => draft.zone(value),
        ("pool", _) => draft.pool(value).and_then(|_| reader.text(value)),
        ("host", _) => draft.hosts(value).and_then(|_| reader.text(value)),
        ("taint", _) => reader.taint(value).map(|taint| taint.to_string().into()),
        ("ready", _) if value.is("true") => Some(Ready::True.name().into()),
        ("ready", _) if value.is("false") => Some(Ready::False.name().into()),
        (_, Choice(words)) => reader
            .one_of(value, "a value of this field", words)
            .map(Name::from),
        _ => reader.text(value),
    }
}

fn between(node: &Node, reader: &Reader) -> Option<Window> {
    match reader.list(node) {
        [] => None,
        [from, to] => Some(Window {
            from: reader.time(from),
            to: reader.time(to),
        }),
        _ => {
            reader.error(node, "`between` takes two moments", "such as [340s, 356s]");
            None
        }
    }
}

fn bound(node: &Node, subject: &Subject, reader: &Reader) -> Option<f64> {
    reader.parsed(node, "a valid bound", |text| match subject {
        Subject::Metric(metric) if metric.is_seconds() => {
            number(text).map_or_else(|| text.parse().map(Span::seconds), Ok)
        }
        Subject::Metric(metric) if metric.is_share() => {
            share(text).ok_or("give a share from 0 to 1, or a percentage such as 99.95%".into())
        }
        Subject::Metric(_) | Subject::NeverRecovers | Subject::Events(_) | Subject::Pods(..) => {
            number(text).ok_or("give a number".into())
        }
    })
}

fn number(text: &str) -> Option<f64> {
    let number: f64 = text.trim().replace('_', "").parse().ok()?;
    number.is_finite().then_some(number)
}

fn share(text: &str) -> Option<f64> {
    let share = match text.strip_suffix('%') {
        // Dividing by 100 would round twice, so 99.9% might not equal 0.999.
        Some(percent) => number(&format!("{}e-2", percent.trim())),
        None => number(text),
    };
    share.filter(|share| (0.0..=1.0).contains(share))
}
