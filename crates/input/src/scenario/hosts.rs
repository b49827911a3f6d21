//! `hosts`, both written and imported.

use evictsim_model::{Host, HostState, Labels, Name, Note, Pool, Resources, Spelled, limits};
use rustc_hash::{FxHashMap, FxHashSet};

use super::actions::Verb;
use super::pools::MOST_NODES;
use crate::draft::{Draft, past_limit};
use crate::kube::{Assignment, assumed};
use crate::reader::Reader;
use crate::shape::Shape::{self, Choice, Fields, Integer, Map, Number, Text};
use crate::shape::{optional, required};
use crate::syntax::Node;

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

/// A host that the timeline attaches need not be listed: it is then detached until that moment.
pub fn read(list: &Node, timeline: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    add_imported(draft);
    let mut names: FxHashSet<Name> = draft.machine_names().cloned().collect();
    let scenario = &mut draft.scenario;
    for node in reader.sections(list) {
        let Some(name) = reader.text(&node["name"]) else {
            continue;
        };
        let host = describe(node, reader);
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
            scenario.hosts.push(Host {
                name,
                ..host.clone()
            });
        }
    }
    for step in timeline
        .items()
        .iter()
        .filter(|step| step["action"].is(Verb::AttachHost.name()) && step["labels"].is_given())
    {
        match reader.text(&step["host"]) {
            Some(name) if names.insert(name.clone()) => scenario.hosts.push(Host {
                name,
                state: HostState::Detached,
                ..describe(step, reader)
            }),
            _ => reader.error(
                &step["labels"],
                "`labels` here describes a new host, but this one is known already",
                "use label-host to change its labels",
            ),
        }
    }
    check_sizes(list, draft);
}

fn describe(node: &Node, reader: &Reader) -> Host {
    let mut labels = reader.labels(&node["labels"]);
    if let Some(zone) = reader.text(&node["zone"]) {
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
        labels: Host::attached_labels(&labels),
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

fn add_imported(draft: &mut Draft) {
    let scenario = &mut draft.scenario;
    let nodes: FxHashMap<Name, usize> = scenario
        .nodes
        .iter()
        .map(|node| node.name.clone())
        .zip(0..)
        .collect();
    for imported in &draft.inventory.hosts.items {
        let mut host = imported.host.clone();
        if let Some(assignment) = &imported.assignment {
            host.assignment = find_assignment(assignment, &scenario.pools);
            if host.assignment.is_none() {
                host.state = HostState::Elsewhere;
                draft.caveats.add(
                    assumed(
                        "a host that works in a pool or zone which is not in the input is no spare",
                    ),
                    || host.name.to_string(),
                    &None,
                );
            }
        }
        match nodes.get(&host.name) {
            Some(node) => {
                scenario.nodes[*node].pool = host
                    .assignment
                    .map(|(pool, _)| pool)
                    .or(scenario.nodes[*node].pool);
                draft.caveats.add(
                    assumed(
                        "a host whose node is in the dump too is that node, and never becomes a \
                         spare",
                    ),
                    || host.name.to_string(),
                    &None,
                );
            }
            None => scenario.hosts.push(host),
        }
    }
}

/// The positions of the pool, and of the zone in it.
fn find_assignment(assignment: &Assignment, pools: &[Pool]) -> Option<(usize, usize)> {
    let pool = pools
        .iter()
        .position(|pool| pool.name == assignment.pool && pool.host_labels.is_some())?;
    let zone = pools[pool].zones.iter().position(|zone| {
        zone.name == assignment.zone || zone.name.is_none() || assignment.zone.is_none()
    })?;
    Some((pool, zone))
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
        if host.allocatable_from_labels().is_some() {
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
