//! `hosts`, both written and imported.

mod imported;

use std::ops::RangeInclusive;

use evictsim_model::{
    Host, HostState, Labels, Name, Note, Resources, Spelled, limits, parse_quantity, show_quantity,
};
use rustc_hash::FxHashSet;

use super::actions::Verb;
use super::pools::MOST_NODES;
use crate::draft::{Draft, past_limit};
use crate::kube::{Caveat, assumed, unmodelled};
use crate::shape::Shape::{self, Choice, Fields, Integer, Map, Number, Text};
use crate::shape::{optional, required};
use crate::syntax::Node;

const LIKELY_MEMORY_PER_CORE: RangeInclusive<i64> = 128 << 20..=128 << 30;
const ODD_MEMORY: Caveat = unmodelled(
    "a host's `memory` label gives an unlikely size for its cores, so its unit may be misread: \
     give the host or its pool an `allocatable`",
);

const STATES: &[&str] = &[
    "ready",
    "detached",
    "unresponsive",
    "reload-required",
    "control-plane",
];

pub const HOST: Shape = Fields(&[&[
    required("name", Text, "Its node has the same name."),
    optional("count", Integer, "Makes so many: NAME-0, NAME-1 and so on."),
    optional(
        "zone",
        Text,
        "Leave it out for a host that may join any zone.",
    ),
    optional(
        "labels",
        Map(&Text),
        "Compared as text with a pool's hostLabels.",
    ),
    optional(
        "allocatable",
        Map(&Text),
        "Default: the pool's, or else what the cpu and memory labels say.",
    ),
    optional("state", Choice(STATES), "At time zero. Default ready."),
    optional(
        "price",
        Number,
        "For one hour, whether it works or is a spare.",
    ),
]]);

pub fn read(root: &Node, draft: &mut Draft) {
    let list = &root["hosts"];
    imported::add(&root["clusterName"], draft);
    let mut names: FxHashSet<Name> = draft.machine_names().cloned().collect();
    add_written(list, &mut names, draft);
    add_attached(&root["timeline"], &mut names, draft);
    check_there_are_hosts(list, draft);
    check_sizes(list, draft);
}

fn add_written(list: &Node, names: &mut FxHashSet<Name>, draft: &mut Draft) {
    let reader = draft.reader;
    for node in reader.sections(list) {
        let Some(name) = reader.text(&node["name"]) else {
            continue;
        };
        if name.trim().is_empty() {
            reader.error(&node["name"], "this host's name is empty", "give it one");
        }
        let host = describe(node, draft);
        let count = reader.integer(&node["count"], 0..=MOST_NODES);
        if names.len() as u64 + u64::from(count.unwrap_or(1)) > limits::NODES {
            return reader.add_at(node.at, past_limit(limits::NODES, "nodes and hosts"));
        }
        for index in 0..count.unwrap_or(1) {
            let name: Name = count.map_or(name.clone(), |_| format!("{name}-{index}").into());
            if !names.insert(name.clone()) {
                reader.error(
                    &node["name"],
                    format!("there is already a host or node called `{name}`"),
                    "rename one",
                );
            }
            draft.scenario.hosts.push(Host {
                name,
                ..host.clone()
            });
        }
    }
}

/// A host that the timeline attaches need not be listed: it is then detached until that moment.
fn add_attached(timeline: &Node, names: &mut FxHashSet<Name>, draft: &mut Draft) {
    let reader = draft.reader;
    let steps = timeline.items().iter();
    for step in steps.filter(|step| step["action"].is(Verb::AttachHost.name())) {
        let mut keys = ["labels", "allocatable", "zone"].into_iter();
        let key = keys.find(|key| step[*key].is_given());
        let Some((key, name)) = key.zip(reader.text(&step["host"])) else {
            continue;
        };
        let is_group = names.contains(format!("{name}-0").as_str());
        if (key == "labels" || !is_group) && names.insert(name.clone()) {
            let host = Host {
                name,
                state: HostState::Detached,
                ..describe(step, draft)
            };
            draft.scenario.hosts.push(host);
            continue;
        }
        let message = format!("`{key}` here describes a new host, but this one is known already");
        if key == "labels" {
            reader.error(&step[key], message, "use label-host to change its labels");
        } else {
            reader.warn(&step[key], message, "it is not used; give it under `hosts`");
        }
    }
}

fn describe(node: &Node, draft: &mut Draft) -> Host {
    let reader = draft.reader;
    let mut labels = Host::attached_labels(&reader.labels(&node["labels"]));
    if let Some(zone) = reader.text(&node["zone"]).filter(|zone| !zone.is_empty()) {
        if labels.get("zone").is_some_and(|label| *label != zone) {
            reader.error(
                &node["zone"],
                "this host's `zone` and its `zone` label differ",
                "keep one",
            );
        }
        labels = labels.with("zone", &zone);
    }
    reader.check_units(&node["allocatable"]);
    Host {
        labels: with_size_labels(labels, node, draft),
        allocatable: node["allocatable"]
            .is_given()
            .then(|| Resources::of_node(&reader.quantities(&node["allocatable"]))),
        price: reader.price(&node["price"]),
        state: reader
            .one_of(&node["state"], "a host's state", STATES)
            .and_then(HostState::named)
            .unwrap_or_default(),
        ..Host::default()
    }
}

/// The service gives every host `cpu` and `memory` labels when it is attached.
fn with_size_labels(mut labels: Labels, node: &Node, draft: &mut Draft) -> Labels {
    let mut is_assumed = false;
    for key in ["cpu", "memory"] {
        let Some(written) = node["allocatable"][key]
            .text()
            .filter(|_| labels.get(key).is_none())
        else {
            continue;
        };
        let cores = parse_quantity(key, written).ok().filter(|_| key == "cpu");
        let text = cores.map_or(written.to_string(), |cores| show_quantity(key, cores));
        labels = labels.with(key, &text);
        is_assumed = true;
    }
    if is_assumed {
        let caveat = assumed(
            "a host with no `cpu` or `memory` label gets it from its `allocatable`: cpu in cores, \
             and memory as it is written",
        );
        let name = node["name"].text().or(node["host"].text());
        draft.caveats.add(
            caveat,
            || name.map(Name::to_string).unwrap_or_default(),
            &None,
        );
    }
    labels
}

fn check_there_are_hosts(list: &Node, draft: &Draft) {
    let scenario = &draft.scenario;
    let has_hosts = !scenario.hosts.is_empty() || !draft.inventory.hosts.items.is_empty();
    let mut pools = scenario.pools.iter();
    if let Some(pool) = pools.find(|pool| pool.host_labels.is_some())
        && !has_hosts
        && list.items().is_empty()
    {
        let message = format!("pool {} takes hosts, but the input has none", pool.name);
        let help = "list them under `hosts`, or check that the imported list is not empty";
        draft.reader.add(Note::warning(message).help(help));
    }
}

/// Every host that a pool could take must have a size from somewhere.
fn check_sizes(list: &Node, draft: &mut Draft) {
    let pools = draft
        .scenario
        .pools
        .iter()
        .filter(|pool| pool.allocatable.is_none());
    let mut wanted: Vec<&Labels> = pools.filter_map(|pool| pool.host_labels.as_ref()).collect();
    wanted.dedup();
    let mut last_checked = None;
    for host in draft
        .scenario
        .hosts
        .iter()
        .filter(|host| host.allocatable.is_none() && !wanted.is_empty())
    {
        if let Some(size) = host.allocatable_from_labels() {
            let per_core = size.memory / (size.cpu / 1000).max(1);
            if !LIKELY_MEMORY_PER_CORE.contains(&per_core) {
                (draft.caveats).add(ODD_MEMORY, || host.name.to_string(), &None);
            }
            let caveat = assumed(
                "a host with no `allocatable`, in a pool with none, offers pods all that its cpu \
                 and memory labels say",
            );
            draft.caveats.add(caveat, || host.name.to_string(), &None);
        } else if last_checked.replace(&host.labels) != Some(&host.labels)
            && (host.assignment.is_some()
                || wanted.iter().any(|labels| host.labels.contains_all(labels)))
        {
            let note = Note::warning(format!(
                "host {} has no size, so its node would hold no pods",
                host.name
            ));
            draft.reader.add(
                note.help(
                    "give it `cpu` and `memory` labels, or give it or its pool `allocatable`",
                )
                .at(draft.reader.location(list.at).filter(|_| list.is_given())),
            );
        }
    }
}
