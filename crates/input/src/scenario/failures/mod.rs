//! `failures`.

mod coverage;
mod replay;
pub mod warm_up;

use evictsim_model::words::grouped;
use evictsim_model::{
    Burst, Domain, Drawn, Failure, FailureSource, Flap, Name, NodeSpec, Outage, Span, Spelled,
    Target, limits,
};
use rustc_hash::FxHashSet;

use self::replay::TRACE_OPTIONS;
use super::actions::{Reading, Verb};
use super::distribution::{DISTRIBUTION, distribution};
use super::identity::{Identities, describe};
use super::pools::MOST_NODES;
use super::target::TARGET;
use super::timeline::FAULT_OPTIONS;
use crate::draft::Draft;
use crate::reader::Reader;
use crate::shape::Shape::{self, Boolean, Choice, Duration, Fields, Integer, Number, Text};
use crate::shape::{optional, required};
use crate::source::Source;
use crate::syntax::Node;

/// The actions that are read as [`Reading::Fails`].
const ACTIONS: &[&str] = &[
    Verb::Crash.name(),
    Verb::Disconnect.name(),
    Verb::NotReady.name(),
    Verb::Pressure.name(),
    Verb::Reclaim.name(),
];
const SHORTEST_FLAP: Span = Span::millis(100);
const SHORTEST_CYCLE: Span = Span::millis(1);
/// A low guess, so that only a failure that is sure to pass the limit is refused.
const EVENTS_AN_OUTAGE: f64 = 10.0;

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
            "A file of real outages to replay, in place of between and for.",
        ),
        optional(
            "spares",
            Boolean,
            "Whether hosts in no pool fail too. Default true.",
        ),
        optional(
            "steady",
            Boolean,
            "Whether each machine begins at a random point of its cycle, and not new. Default false.",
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
    TRACE_OPTIONS,
    TARGET,
    FAULT_OPTIONS,
]);

pub fn read(list: &Node, source: &Source, draft: &mut Draft) {
    let reader = draft.reader;
    let mut names = FxHashSet::default();
    let mut identities = Identities::of(list);
    for (index, node) in reader.sections(list).enumerate() {
        let given_name = reader.prose(&node["name"]);
        let name = given_name
            .clone()
            .unwrap_or_else(|| format!("failure-{index}").into());
        if !names.insert(name.clone()) {
            reader.error(
                node,
                format!("there are two failures called `{name}`"),
                "rename one, or they would strike together",
            );
        }
        let target = draft.target(node);
        let outage = outage(node, reader);
        let flap = flap(&node["flap"], reader);
        if flap.is_some() && outage.is_some_and(|outage| !can_flap(outage)) {
            reader.error(
                &node["flap"],
                "a reclaimed machine cannot flap",
                "remove this",
            );
        }
        let origin = if node["trace"].is_given() {
            replay::read(node, &target, source, draft)
        } else {
            drawn(node, &target, draft).map(FailureSource::Drawn)
        };
        if let Some((outage, source)) = outage.zip(origin) {
            let description = description(node, &target, &source, draft);
            draft.scenario.failures.push(Failure {
                name,
                identity: identities.claim(given_name, description),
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
    let verb = Verb::named(reader.one_of(&node["action"], "a kind of failure", ACTIONS)?)?;
    let rules = verb.rules();
    for key in FAULT_OPTIONS.iter().map(|field| field.key) {
        if node[key].is_given() && !rules.has_key(key) {
            reader.error(
                &node[key],
                format!("the action {verb} takes no `{key}`"),
                "remove it",
            );
        }
    }
    verb.check_needs(node, reader);
    match rules.reading {
        Reading::Fails(read) => read(node, reader),
        Reading::OnNodes(_) | Reading::Single(_) | Reading::PerHost(_) => {
            unreachable!("{verb} is not among the actions of a failure")
        }
    }
}

fn can_flap(outage: Outage) -> bool {
    match outage {
        Outage::Fault(_) => true,
        Outage::Reclaim(_) => false,
    }
}

fn flap(node: &Node, reader: &Reader) -> Option<Flap> {
    let flap = Flap {
        down: distribution(&reader.section(node)["down"], reader)?,
        up: distribution(&node["up"], reader)?,
    };
    if flap.down.typical() + flap.up.typical() < SHORTEST_FLAP {
        reader.error(
            node,
            "this flaps with no time between, and would never end",
            "make `down` and `up` at least 100ms together",
        );
    }
    Some(flap)
}

fn drawn(node: &Node, target: &Target, draft: &Draft) -> Option<Drawn> {
    let reader = draft.reader;
    replay::refuse_options(node, reader);
    for key in ["between", "for"] {
        if node[key].is_null() {
            reader.error(
                node,
                format!("`{key}` is missing"),
                "give `between` and `for`, or a `trace`",
            );
        }
    }
    let between = distribution(&node["between"], reader);
    let lasting = distribution(&node["for"], reader);
    let per = reader
        .text(&node["per"])
        .map_or(Domain::Node, |per| Domain::named(&per));
    let drawn = Drawn {
        burst: burst(reader.section(&node["burst"]), reader),
        domains: count_domains(&per, target, draft),
        per,
        spares: reader.boolean(&node["spares"]).unwrap_or(true),
        is_steady: reader.boolean(&node["steady"]).unwrap_or(false),
        between: between?,
        lasting: lasting?,
    };
    check_rate(node, &drawn, target, draft);
    Some(drawn)
}

/// Every host counts, since it is not known yet which will join a pool.
fn count_domains(per: &Domain, target: &Target, draft: &Draft) -> u32 {
    let nodes = chosen_nodes(target, draft);
    let count = if *per == Domain::Node {
        let all = nodes.count() + draft.scenario.hosts.len();
        target
            .thinning
            .map_or(all, |thinning| thinning.of(all).min(all))
    } else {
        nodes
            .filter_map(|node| per.of(node))
            .collect::<FxHashSet<_>>()
            .len()
    };
    count as u32
}

fn burst(node: &Node, reader: &Reader) -> Option<Burst> {
    let chance = reader.number(&node["chance"], 0.0..=1.0);
    let size = reader.integer(&node["size"], 1..=MOST_NODES);
    Some(Burst {
        chance: chance?,
        size: size?,
        within: reader.span(&node["within"]).unwrap_or_default(),
    })
}

/// Refuses a failure that would strike without end, or never.
fn check_rate(node: &Node, drawn: &Drawn, target: &Target, draft: &Draft) {
    let reader = draft.reader;
    let scenario = &draft.scenario;
    let cycle = drawn.between.typical() + drawn.lasting.typical();
    let struck = chosen_nodes(target, draft)
        .filter(|node| drawn.per.of(node).is_some())
        .count();
    let outages =
        struck as f64 * (scenario.warm_up + scenario.duration).seconds() / cycle.seconds();
    let may_get_nodes =
        || !scenario.hosts.is_empty() || scenario.pools.iter().any(|pool| pool.is_autoscaled());
    if cycle < SHORTEST_CYCLE {
        reader.error(
            node,
            "this failure has no time between its outages and no length, so it would never end",
            "give `between` or `for` a length",
        );
    } else if outages > limits::EVENTS as f64 / EVENTS_AN_OUTAGE {
        let limit = grouped(limits::EVENTS);
        reader.error(
            node,
            format!("this failure would take the run past the limit of {limit} events"),
            "make it rarer, or shorten the duration",
        );
    } else if struck == 0 && !may_get_nodes() && !reader.has_errors() {
        report_no_match(node, target, draft);
    }
}

/// A plan must be able to try a pool with no nodes, whatever fails in it.
fn report_no_match(node: &Node, target: &Target, draft: &Draft) {
    if target
        .pool
        .is_some_and(|pool| draft.nodes_in(pool).is_empty())
    {
        draft.reader.warn(
            node,
            "this failure does nothing, since its pool has no node",
            "give the pool a size, or remove the failure",
        );
    } else {
        draft.reader.error(
            node,
            "this failure matches no node",
            "check `per`, which is node, zone or a label that nodes have, and its nodes and \
             selector",
        );
    }
}

/// Of time zero, thinning aside.
fn chosen_nodes<'a>(target: &'a Target, draft: &'a Draft) -> impl Iterator<Item = &'a NodeSpec> {
    let nodes = &draft.scenario.nodes;
    let positions = match (&target.nodes, target.pool) {
        (Some(names), _) => names
            .iter()
            .filter_map(|own| draft.node_called(own))
            .collect(),
        (None, Some(pool)) => draft.nodes_in(pool),
        (None, None) => (0..nodes.len()).collect(),
    };
    let candidates = positions.into_iter().map(|position| &nodes[position]);
    candidates.filter(|node| fits(node, target))
}

fn is_chosen(node: &NodeSpec, target: &Target) -> bool {
    let names = target.nodes.as_ref();
    names.is_none_or(|names| names.contains(&node.name)) && fits(node, target)
}

/// Its names aside.
fn fits(node: &NodeSpec, target: &Target) -> bool {
    let Target {
        nodes: _,
        zone,
        pool,
        selector,
        thinning: _,
    } = target;
    zone.as_ref().is_none_or(|zone| node.zone() == Some(zone))
        && pool.is_none_or(|pool| node.pool == Some(pool))
        && node.labels.contains_all(selector)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_takes_just_the_actions_that_are_outages() {
        for verb in Verb::ALL {
            let is_outage = matches!(verb.rules().reading, Reading::Fails(_));
            assert_eq!(ACTIONS.contains(&verb.name()), is_outage, "{verb}");
        }
    }
}
