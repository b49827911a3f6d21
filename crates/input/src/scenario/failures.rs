//! `failures`.

use evictsim_model::words::grouped;
use evictsim_model::{
    Burst, Distribution, Domain, Drawn, Failure, FailureSource, Fault, Flap, Name, Note, Outage,
    Span, Target, limits,
};
use rustc_hash::FxHashSet;

use super::identity::{Identities, describe};
use super::pools::MOST_NODES;
use super::target::TARGET;
use super::timeline::{FAULT_OPTIONS, reclaim};
use crate::draft::Draft;
use crate::reader::Reader;
use crate::shape::Shape::{self, Boolean, Choice, Duration, Either, Fields, Integer, Number, Text};
use crate::shape::{optional, required};
use crate::source::Source;
use crate::syntax::Node;

const ACTIONS: &[&str] = &["crash", "disconnect", "not-ready", "pressure", "reclaim"];

pub const DISTRIBUTION: Shape = Either(
    &Duration,
    &Fields(&[&[
        optional("exponential", Duration, "The mean."),
        optional(
            "weibull",
            Fields(&[&[
                required(
                    "shape",
                    Number,
                    "Below 1 for early failures, above for wear.",
                ),
                required("scale", Duration, "A duration."),
            ]]),
            "",
        ),
        optional(
            "lognormal",
            Fields(&[&[
                required("median", Duration, "A duration."),
                required("sigma", Number, "The spread of the logarithm."),
            ]]),
            "",
        ),
        optional(
            "uniform",
            Fields(&[&[
                required("min", Duration, "A duration."),
                required("max", Duration, "A duration."),
            ]]),
            "",
        ),
    ]]),
);

pub const FAILURE: Shape = Fields(&[
    &[
        optional(
            "name",
            Text,
            "Keys its draws, so that other failures can come and go without changing them.",
        ),
        required("action", Choice(ACTIONS), "What fails, such as crash."),
        optional(
            "per",
            Text,
            "What fails as a whole: node, zone or a label's key. Default node.",
        ),
        optional(
            "between",
            DISTRIBUTION,
            "From the end of one outage to the start of the next.",
        ),
        optional("for", DISTRIBUTION, "The outage."),
        optional(
            "trace",
            Text,
            "A CSV file of node,start,end to replay, in place of between and for.",
        ),
        optional(
            "spares",
            Boolean,
            "Whether hosts in no pool fail too. Default true.",
        ),
        optional(
            "burst",
            Fields(&[&[
                required(
                    "chance",
                    Number,
                    "The share of outages that spread, from 0 to 1.",
                ),
                required("size", Integer, "Domains in all, the first included."),
                optional("within", Duration, "Default 0s."),
            ]]),
            "Some outages take others with them.",
        ),
        optional(
            "flap",
            Fields(&[&[
                required("down", DISTRIBUTION, "How long it is down each time."),
                required("up", DISTRIBUTION, "How long it is back."),
            ]]),
            "During an outage the fault comes and goes.",
        ),
    ],
    TARGET,
    FAULT_OPTIONS,
]);

pub fn distribution(node: &Node, reader: &Reader) -> Option<Distribution> {
    if !node.is_map() {
        return reader.span(node).map(Distribution::Fixed);
    }
    let [(kind, given)] = node.entries() else {
        reader.error(
            node,
            "a distribution has one key",
            "write one of exponential, weibull, lognormal and uniform",
        );
        return None;
    };
    let span = |key: &str| reader.span(&reader.section(given)[key]);
    match kind.text.as_str() {
        "exponential" if given.is_given() => Some(Distribution::Exponential {
            mean: reader.span(given)?,
        }),
        "weibull" if given.is_given() => Some(Distribution::Weibull {
            scale: span("scale")?,
            shape: reader.number(&given["shape"], 0.05..=1000.0)?,
        }),
        "lognormal" if given.is_given() => Some(Distribution::LogNormal {
            median: span("median")?,
            sigma: reader.number(&given["sigma"], 0.0..=20.0)?,
        }),
        "uniform" if given.is_given() => {
            let (min, max) = (span("min")?, span("max")?);
            if min > max {
                reader.error(given, "`min` is above `max`", "swap them");
            }
            Some(Distribution::Uniform {
                min,
                max: max.max(min),
            })
        }
        _ if given.is_null() => {
            reader.error(
                node,
                format!("`{}` has no value", kind.text),
                "write it as {exponential: 30d}, with a space after the colon",
            );
            None
        }
        _ => None,
    }
}

pub fn read(list: &Node, source: &Source, draft: &mut Draft) {
    let (reader, mut names) = (draft.reader, FxHashSet::default());
    let mut identities = Identities::of(list);
    for (index, node) in reader.sections(list).enumerate() {
        let name: Name = reader
            .text(&node["name"])
            .unwrap_or_else(|| format!("failure-{index}").into());
        if !names.insert(name.clone()) {
            reader.error(
                node,
                format!("there are two failures called `{name}`"),
                "rename one, or they would strike together",
            );
        }
        let (target, outage, flap) = (
            draft.target(node),
            outage(node, reader),
            flap(&node["flap"], reader),
        );
        if matches!((outage, flap), (Some(Outage::Reclaim(_)), Some(_))) {
            reader.error(
                &node["flap"],
                "a reclaimed machine cannot flap",
                "remove this",
            );
        }
        let origin = if node["trace"].is_given() {
            trace(node, source, reader)
        } else {
            drawn(node, &target, draft).map(FailureSource::Drawn)
        };
        if let Some((outage, source)) = outage.zip(origin) {
            let description = description(node, &target, &source, draft);
            draft.scenario.failures.push(Failure {
                name,
                identity: identities.claim(node["name"].text().cloned(), description),
                outage,
                target,
                source,
                flap,
                location: reader.location(node.at),
            });
        }
    }
}

fn description(node: &Node, target: &Target, source: &FailureSource, draft: &Draft) -> Name {
    let what = describe(node, target, &draft.scenario.pools);
    match source {
        FailureSource::Drawn(drawn) => format!("{what} per={}", drawn.per.name()).into(),
        FailureSource::Trace(_) => format!("{what} trace").into(),
    }
}

fn outage(node: &Node, reader: &Reader) -> Option<Outage> {
    let action = reader.one_of(&node["action"], "a kind of failure", ACTIONS)?;
    for (key, own) in [
        ("condition", "pressure"),
        ("notice", "reclaim"),
        ("drain", "reclaim"),
    ] {
        if node[key].is_given() && action != own {
            reader.error(
                &node[key],
                format!("the action {action} takes no `{key}`"),
                "remove it",
            );
        }
    }
    Some(Outage::Fault(match action {
        "crash" => Fault::Crash,
        "disconnect" => Fault::Disconnect,
        "not-ready" => Fault::NotReady,
        "pressure" if node["condition"].is_null() => {
            reader.error(node, "the action pressure needs `condition`", "add it");
            return None;
        }
        "pressure" => Fault::Pressure(reader.choice(&node["condition"], "a pressure condition")?),
        _ => return Some(Outage::Reclaim(reclaim(node, reader))),
    }))
}

fn flap(node: &Node, reader: &Reader) -> Option<Flap> {
    let flap = Flap {
        down: distribution(&reader.section(node)["down"], reader)?,
        up: distribution(&node["up"], reader)?,
    };
    if flap.down.typical() + flap.up.typical() < Span::millis(100) {
        reader.error(
            node,
            "this flaps with no time between, and would never end",
            "make `down` and `up` at least 100ms together",
        );
    }
    Some(flap)
}

fn trace(node: &Node, source: &Source, reader: &Reader) -> Option<FailureSource> {
    for key in ["per", "between", "for", "burst", "spares"]
        .into_iter()
        .filter(|key| node[*key].is_given() && !node[*key].is("node"))
    {
        reader.error(
            &node[key],
            format!("a trace takes no `{key}`"),
            "remove one of the two",
        );
    }
    let trace = source.trace(
        &reader.text(&node["trace"])?,
        reader.location(node["trace"].at),
    );
    let notes = trace
        .as_ref()
        .map_or_else(|problems| &problems.0, |trace| &trace.notes);
    notes.iter().for_each(|note| reader.add(note.clone()));
    Some(FailureSource::Trace(trace.ok()?.outages.clone()))
}

fn drawn(node: &Node, target: &Target, draft: &Draft) -> Option<Drawn> {
    let reader = draft.reader;
    for key in ["between", "for"]
        .into_iter()
        .filter(|key| node[*key].is_null())
    {
        reader.error(
            node,
            format!("`{key}` is missing"),
            "give `between` and `for`, or a `trace`",
        );
    }
    let (between, lasting, burst) = (
        distribution(&node["between"], reader),
        distribution(&node["for"], reader),
        reader.section(&node["burst"]),
    );
    let (chance, size) = (
        reader.number(&burst["chance"], 0.0..=1.0),
        reader.integer(&burst["size"], 1..=MOST_NODES),
    );
    let drawn = Drawn {
        per: reader
            .text(&node["per"])
            .map_or(Domain::Node, |per| Domain::named(&per)),
        burst: chance.zip(size).map(|(chance, size)| Burst {
            chance,
            size,
            within: reader.span(&burst["within"]).unwrap_or_default(),
        }),
        spares: reader.boolean(&node["spares"]).unwrap_or(true),
        between: between?,
        lasting: lasting?,
    };
    let cycle = drawn.between.typical() + drawn.lasting.typical();
    let struck = strikable(&drawn.per, target, draft);
    if cycle < Span::millis(1) {
        reader.error(
            node,
            "this failure has no time between its outages and no length, so it would never end",
            "give `between` or `for` a length",
        );
    } else if struck as f64 * draft.scenario.duration.seconds() / cycle.seconds()
        > limits::EVENTS as f64 / 10.0
    {
        let message = format!(
            "this failure would take the run past the limit of {} events",
            grouped(limits::EVENTS)
        );
        reader.add_at(
            node.at,
            Note::error(message).help("make it rarer, or shorten the duration"),
        );
    } else if struck == 0
        && draft.scenario.hosts.is_empty()
        && draft
            .scenario
            .pools
            .iter()
            .all(|pool| pool.autoscale.is_none())
        && !reader.has_errors()
    {
        reader.error(
            node,
            "this failure matches no node",
            "check `per`, which is node, zone or a label that nodes have, and its nodes and selector",
        );
    }
    Some(drawn)
}

/// How many of the nodes at time zero it can strike.
fn strikable(per: &Domain, target: &Target, draft: &Draft) -> usize {
    let is_chosen = |node: &&evictsim_model::NodeSpec| {
        target
            .nodes
            .as_ref()
            .is_none_or(|names| names.contains(&node.name))
            && target
                .zone
                .as_ref()
                .is_none_or(|zone| node.zone() == Some(zone))
            && target.pool.is_none_or(|pool| node.pool == Some(pool))
            && node.labels.contains_all(&target.selector)
    };
    draft
        .scenario
        .nodes
        .iter()
        .filter(is_chosen)
        .filter(|node| per.of(node).is_some())
        .count()
}
