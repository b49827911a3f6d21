//! The keys that choose nodes, and references to things by name.

use std::collections::BTreeSet;

use evictsim_model::words::suggestion;
use evictsim_model::{Name, Note, Target, Thinning, instance_type_of};
use rustc_hash::FxHashSet;

use super::pools::MOST_NODES;
use crate::draft::Draft;
use crate::shape::Shape::{Integer, List, Map, Number, Text};
use crate::shape::{Field, optional};
use crate::syntax::Node;

pub const TARGET: &[Field] = &[
    optional("nodes", List(&Text), "Nodes by name."),
    optional("zone", Text, ""),
    optional("pool", Text, ""),
    optional("selector", Map(&Text), "Nodes with all these labels."),
    optional(
        "count",
        Integer,
        "So many of the matching nodes, at random.",
    ),
    optional(
        "percent",
        Number,
        "This share of the matching nodes, at random, rounded up.",
    ),
];

impl Draft<'_> {
    pub(super) fn target(&self, node: &Node) -> Target {
        let reader = self.reader;
        if node["count"].is_given() && node["percent"].is_given() {
            reader.error(
                &node["percent"],
                "both `count` and `percent` are given",
                "keep one",
            );
        }
        let percent = reader.parsed(&node["percent"], "a percentage", |text| {
            text.trim_end_matches('%')
                .trim()
                .parse()
                .ok()
                .filter(|percent| (0.0..=100.0).contains(percent))
                .ok_or("give a number from 0 to 100".into())
        });
        for (key, value) in node.entries() {
            if value.is_null() && TARGET.iter().any(|field| key.text == field.key) {
                reader.add_at(
                    key.at,
                    Note::error(format!("`{}` has no value", key.text))
                        .help("give it one; without the key, every node is chosen"),
                );
            }
        }
        let mut names = reader.texts(&node["nodes"]);
        let mut seen = FxHashSet::default();
        names.retain(|name| seen.insert(name.clone()));
        Target {
            nodes: node["nodes"].is_given().then_some(names),
            zone: self.zone(&node["zone"]),
            pool: self.pool(&node["pool"]),
            selector: reader.labels(&node["selector"]),
            thinning: reader
                .integer(&node["count"], 0..=MOST_NODES)
                .map(Thinning::Count)
                .or(percent.map(Thinning::Percent)),
        }
    }

    pub(super) fn zone(&self, node: &Node) -> Option<Name> {
        self.reader.parsed(node, "a zone of the cluster", |name| {
            self.zones()
                .find(|zone| *zone == name)
                .cloned()
                .ok_or_else(|| {
                    let known: BTreeSet<_> = self.zones().map(Name::as_str).collect();
                    suggestion(name, known)
                })
        })
    }

    /// With repeats.
    fn zones(&self) -> impl Iterator<Item = &Name> {
        let scenario = &self.scenario;
        let of_pools = scenario.pools.iter().flat_map(|pool| &pool.zones);
        let of_nodes = scenario.nodes.iter().filter_map(|node| node.zone());
        let of_hosts = scenario
            .hosts
            .iter()
            .filter_map(|host| host.labels.get("zone"));
        of_pools
            .filter_map(|zone| zone.name.as_ref())
            .chain(of_nodes)
            .chain(of_hosts)
    }

    pub(super) fn pool(&self, node: &Node) -> Option<usize> {
        let names = self.scenario.pools.iter().map(|pool| pool.name.as_str());
        self.reader.parsed(node, "a pool of the cluster", |name| {
            self.pool_called(name)
                .ok_or_else(|| suggestion(name, names))
        })
    }

    /// One that a node has or that a pool could get.
    pub(super) fn instance_type(&self, node: &Node) -> Option<Name> {
        let scenario = &self.scenario;
        let node_pools = scenario.karpenter.iter().flat_map(|own| &own.node_pools);
        let offered = node_pools
            .flat_map(|pool| &pool.offerings)
            .map(|own| &own.labels);
        let labels = (scenario.nodes.iter().map(|own| &own.labels))
            .chain(scenario.pools.iter().map(|own| &own.labels))
            .chain(offered);
        let priced = scenario.prices.0.keys().map(|(name, _)| name);
        self.reader
            .parsed(node, "an instance type of the cluster", |name| {
                let known: BTreeSet<_> = labels
                    .filter_map(instance_type_of)
                    .chain(priced)
                    .map(Name::as_str)
                    .collect();
                known
                    .get(name)
                    .map(Name::new)
                    .ok_or_else(|| suggestion(name, known))
            })
    }

    pub(super) fn workload(&self, node: &Node) -> Option<usize> {
        self.workload_called(&self.reader.text(node)?)
            .map_err(|note| self.reader.add_at(node.at, note))
            .ok()
    }

    /// The name of a group made with `count` stands for all of it.
    pub(super) fn hosts(&self, node: &Node) -> Option<Vec<usize>> {
        let names = self.scenario.hosts.iter().map(|host| host.name.as_str());
        self.reader.parsed(node, "one of the hosts", |name| {
            if let Some(host) = self.host_called(name) {
                return Ok(vec![host]);
            }
            let group: Vec<_> = names
                .clone()
                .enumerate()
                .filter_map(|(host, own)| is_member(own, name).then_some(host))
                .collect();
            if group.is_empty() {
                Err(suggestion(name, names))
            } else {
                Ok(group)
            }
        })
    }

    /// What to say of a name that no node or host has at time zero.
    pub(super) fn help_if_no_machine(&self, name: &str) -> Option<String> {
        let is_unknown = self.node_called(name).or(self.host_called(name)).is_none();
        is_unknown.then(|| suggestion(name, self.machine_names().map(Name::as_str)))
    }
}

fn is_member(host: &str, group: &str) -> bool {
    host.strip_prefix(group)
        .and_then(|rest| rest.strip_prefix('-'))
        .is_some_and(|number| number.parse::<u32>().is_ok())
}
