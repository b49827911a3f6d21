//! The Cluster Autoscaler's node groups: from `autoscale`, or as a dump names them.

use evictsim_model::words::listed;
use evictsim_model::{Expander, Labels, Name, NodeGroup, Note, Pool, Scaler, Scenario, limits};
use regex_lite::Regex;

use super::flags::{self, Flags};
use super::workload_of;
use crate::draft::Draft;
use crate::dump::POOL_LABELS;
use crate::kube::GroupLimits;
use crate::reader::Reader;
use crate::scenario::pools::MOST_NODES;
use crate::syntax::{self, Mode, Node, Piece};

/// Labels that may differ between similar groups, besides those that name a pool or a zone. From
/// `processors/nodegroupset`.
const IGNORED_LABELS: [&str; 5] = [
    "beta.kubernetes.io/fluentd-ds-ready",
    "alpha.eksctl.io/instance-id",
    "k8s.amazonaws.com/eniConfig",
    "lifecycle",
    "kubernetes.azure.com/consolidated-additional-properties",
];
/// `DefaultMaxAllocatableDifferenceRatio` and `DefaultMaxCapacityMemoryDifferenceRatio`.
const MOST_DIFFERENCE: f64 = 0.05;
const MOST_DIFFERENCE_IN_MEMORY: f64 = 0.015;

pub fn read(node: &Node, draft: &mut Draft) {
    let reader = draft.reader;
    let Flags {
        mut autoscaler,
        groups: flagged,
        ignored_labels,
    } = flags::read(reader.section(node), draft);
    let scenario = &draft.scenario;
    let mut groups = of_autoscale(scenario);
    let shown: Vec<_> = flagged
        .iter()
        .chain(&draft.inventory.scalers.groups)
        .collect();
    add_shown(&shown, &mut groups, draft);
    warn_of_ailing(&shown, reader);
    if groups.is_empty() && shown.is_empty() {
        groups = without_limits(draft);
    }
    if groups.is_empty() {
        let note = Note::warning("the Cluster Autoscaler has no node group, so it does nothing");
        return reader.add(note.help("give a pool `autoscale` under `nodePools`"));
    }
    for index in 0..groups.len() {
        let pool = &scenario.pools[groups[index].pool];
        let is_similar = |other: &usize| {
            *other != index
                && are_similar(pool, &scenario.pools[groups[*other].pool], &ignored_labels)
        };
        groups[index].similar = (0..groups.len()).filter(is_similar).collect();
    }
    if autoscaler.up.expanders.contains(&Expander::Priority) {
        give_priorities(&node["priorities"], &mut groups, draft);
    } else if node["priorities"].is_given() {
        let message = "`priorities` has no effect without the priority expander";
        reader.warn(
            &node["priorities"],
            message,
            "add the flag `expander: priority`",
        );
    }
    for group in &groups {
        draft.scenario.pools[group.pool].scaler = Some(Scaler::ClusterAutoscaler);
    }
    autoscaler.groups = groups;
    autoscaler.workload = workload_of(Scaler::ClusterAutoscaler, draft);
    draft.scenario.cluster_autoscaler = Some(autoscaler);
}

fn is_free(pool: &Pool) -> bool {
    pool.scaler.is_none() && pool.host_labels.is_none()
}

/// One for each zone, called `POOL-ZONE`.
fn by_zone(position: usize, pool: &Pool, sizes: impl Fn(u32) -> (u32, u32)) -> Vec<NodeGroup> {
    let groups = pool.zones.iter().enumerate().map(|(index, zone)| {
        let (min, max) = sizes(zone.size);
        let name = match &zone.name {
            Some(zone) => format!("{}-{zone}", pool.name).into(),
            None => pool.name.clone(),
        };
        let limits = GroupLimits {
            name,
            min,
            max,
            ..GroupLimits::default()
        };
        new_group(&limits, position, vec![index])
    });
    groups.collect()
}

fn new_group(limits: &GroupLimits, pool: usize, zones: Vec<usize>) -> NodeGroup {
    NodeGroup {
        name: limits.name.clone(),
        pool,
        zones,
        min: limits.min,
        max: limits.max.min(MOST_NODES),
        priority: None,
        similar: Vec::new(),
    }
}

fn of_autoscale(scenario: &Scenario) -> Vec<NodeGroup> {
    let pools = scenario
        .pools
        .iter()
        .enumerate()
        .filter(|(_, pool)| is_free(pool));
    let groups = pools.filter_map(|(position, pool)| {
        let sizes = pool.autoscale?;
        Some(by_zone(position, pool, |_| (sizes.min, sizes.max)))
    });
    groups.flatten().collect()
}

/// For a dump that shows the autoscaler, and not its groups.
fn without_limits(draft: &Draft) -> Vec<NodeGroup> {
    if super::sign_of(Scaler::ClusterAutoscaler, draft).is_none() {
        return Vec::new();
    }
    let pools = draft
        .scenario
        .pools
        .iter()
        .enumerate()
        .filter(|(_, pool)| is_free(pool));
    let groups: Vec<_> = pools
        .flat_map(|(position, pool)| by_zone(position, pool, |size| (size, MOST_NODES)))
        .collect();
    if !groups.is_empty() {
        let message = "the input does not show the Cluster Autoscaler's groups, so every pool is taken to keep its size and to have no maximum";
        draft.reader.add(
            Note::warning(message).help(
                "add `kubectl get configmap -n kube-system cluster-autoscaler-status -o json`",
            ),
        );
    }
    groups
}

/// A zone of a pool is in one group at the most, and what comes first keeps it.
fn add_shown(shown: &[&GroupLimits], groups: &mut Vec<NodeGroup>, draft: &Draft) {
    let scenario = &draft.scenario;
    let (mut taken, mut unknown) = (Vec::new(), Vec::new());
    let shown = each_once(shown);
    for limits in &shown {
        let found = by_names_of_nodes(&limits.name, scenario)
            .or_else(|| by_name_of_pool(&limits.name, scenario));
        let is_its = |(pool, zones): &(usize, Vec<usize>)| {
            let pool = &scenario.pools[*pool];
            is_free(pool) && could_hold(limits, zones.iter().map(|own| pool.zones[*own].size).sum())
        };
        let Some((pool, mut zones)) = found.filter(is_its) else {
            unknown.push(&limits.name);
            continue;
        };
        zones.retain(|zone| {
            !groups
                .iter()
                .any(|own| own.pool == pool && own.zones.contains(zone))
        });
        if !zones.is_empty() {
            taken.push(format!(
                "{} is pool {}, from {} to {}",
                last_part(&limits.name),
                scenario.pools[pool].name,
                limits.min,
                limits.max
            ));
            groups.push(new_group(limits, pool, zones));
        } else if scenario.pools[pool].autoscale.is_none() {
            unknown.push(&limits.name);
        }
    }
    if !taken.is_empty() {
        draft.reader.assume(format!(
            "the Cluster Autoscaler's groups are matched with pools by their names: {}",
            listed(taken, 6)
        ));
    }
    if !unknown.is_empty() {
        let message = format!(
            "these groups of the Cluster Autoscaler match no pool of their own, so they never grow here: {}",
            listed(unknown, 4)
        );
        draft
            .reader
            .add(Note::warning(message).help("describe each under `nodePools`, with `autoscale`"));
    }
}

/// A flag gives the limits, and the status the rest. Of two groups that seem to be one pool, the one
/// with less room to grow comes first.
fn each_once(shown: &[&GroupLimits]) -> Vec<GroupLimits> {
    let mut groups: Vec<GroupLimits> = Vec::new();
    for limits in shown {
        match groups.iter_mut().find(|own| own.name == limits.name) {
            Some(earlier) => earlier.target = earlier.target.or(limits.target),
            None => groups.push((*limits).clone()),
        }
    }
    groups.sort_by_key(|own| own.max.saturating_sub(own.target.unwrap_or(0)));
    groups
}

/// A few nodes may be on their way out, but no group has many more than its target.
fn could_hold(limits: &GroupLimits, nodes: u32) -> bool {
    limits
        .target
        .is_none_or(|target| nodes <= target + target / 4)
}

fn warn_of_ailing(shown: &[&GroupLimits], reader: &Reader) {
    let ailing: Vec<_> = shown.iter().filter(|own| own.is_ailing).collect();
    if !ailing.is_empty() {
        let names = listed(ailing.iter().map(|own| last_part(&own.name)), 4);
        let note = Note::warning(format!(
            "these groups are unhealthy or backing off in the dump, and are taken to work here: \
             {names}"
        ));
        reader.add(note.help("see the ConfigMap cluster-autoscaler-status, and mend that first"));
    }
}

/// GKE names a group by its URL.
fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// On GKE and AKS, the names of a group's nodes begin with its own.
fn by_names_of_nodes(group: &str, scenario: &Scenario) -> Option<(usize, Vec<usize>)> {
    let stem = last_part(group).trim_end_matches("grp");
    if !stem.ends_with('-') && !stem.ends_with("-vmss") {
        return None;
    }
    let nodes: Vec<_> = scenario
        .nodes
        .iter()
        .filter(|own| own.name.starts_with(stem))
        .collect();
    let pool = nodes.first()?.pool?;
    let zones = scenario.pools[pool].zones.iter().enumerate();
    let inhabited =
        zones.filter(|(_, zone)| nodes.iter().any(|own| own.zone() == zone.name.as_ref()));
    Some((pool, inhabited.map(|(index, _)| index).collect()))
}

/// The pool with the longest name that is a part of the group's, in the zone that it names or else
/// in all.
fn by_name_of_pool(group: &str, scenario: &Scenario) -> Option<(usize, Vec<usize>)> {
    let pools = scenario.pools.iter().enumerate();
    let named = pools.filter(|(_, pool)| has_part(last_part(group), &pool.name));
    let (position, pool) = named.max_by_key(|(_, pool)| pool.name.len())?;
    let rest = group.replacen(pool.name.as_str(), "", 1);
    let mut zones = pool.zones.iter();
    let zone = zones.position(|own| {
        own.name
            .as_ref()
            .is_some_and(|name| names_zone(&rest, name))
    });
    Some((
        position,
        zone.map_or_else(|| (0..pool.zones.len()).collect(), |own| vec![own]),
    ))
}

/// `us-east-1a` is often written `1a` or `a`.
fn names_zone(group: &str, zone: &str) -> bool {
    let ending = zone.rsplit('-').next().unwrap_or(zone);
    let letter = ending.trim_start_matches(|own: char| own.is_ascii_digit());
    let forms = [zone, ending, letter];
    forms
        .iter()
        .any(|own| own.contains(char::is_alphabetic) && has_part(group, own))
}

/// Whether it has the part with no letter or digit on either side.
fn has_part(name: &str, part: &str) -> bool {
    name.match_indices(part).any(|(at, _)| {
        !name[..at].ends_with(char::is_alphanumeric)
            && !name[at + part.len()..].starts_with(char::is_alphanumeric)
    })
}

/// `IsCloudProviderNodeInfoSimilar`.
fn are_similar(one: &Pool, other: &Pool, ignored: &[Name]) -> bool {
    let telling = |pool: &Pool| -> Labels {
        let has_own_name = POOL_LABELS.iter().any(|key| pool.labels.get(key).is_some());
        let labels = if has_own_name {
            pool.labels.clone()
        } else {
            pool.labels.with("pool", &pool.name)
        };
        let is_ignored = |key: &Name| {
            ignored.contains(key)
                || IGNORED_LABELS.contains(&key.as_str())
                || key != "pool" && POOL_LABELS.contains(&key.as_str())
        };
        labels
            .iter()
            .filter(|(key, _)| !is_ignored(key))
            .cloned()
            .collect()
    };
    let [own, others] = [one, other].map(|pool| pool.allocatable.clone().unwrap_or_default());
    let is_close = |(resource, _): (&str, i64)| {
        let (a, b) = (own.get(resource) as f64, others.get(resource) as f64);
        let most = if resource == "memory" {
            MOST_DIFFERENCE_IN_MEMORY
        } else {
            MOST_DIFFERENCE
        };
        (a - b).abs() <= most * a.max(b)
    };
    telling(one) == telling(other) && own.iter().chain(others.iter()).all(is_close)
}

/// Each group gets the highest number that has an expression which matches its name.
fn give_priorities(stated: &Node, groups: &mut [NodeGroup], draft: &Draft) {
    let reader = draft.reader;
    let priorities = match &draft.inventory.scalers.priorities {
        _ if stated.is_given() => priorities(stated, reader),
        Some((text, location)) => priorities_in(text).unwrap_or_else(|| {
            let note = Note::error(
                "these priorities are not a map from numbers to lists of regular expressions",
            );
            reader.add(
                note.help("write lines such as `10: [\".*spot.*\"]`")
                    .at(location.clone()),
            );
            Vec::new()
        }),
        None => {
            let note =
                Note::warning("the priority expander has no priorities, so it keeps every group");
            reader.add(note.help("add `clusterAutoscaler.priorities`, or the ConfigMap cluster-autoscaler-priority-expander"));
            Vec::new()
        }
    };
    for group in groups {
        let matching = priorities
            .iter()
            .filter(|(_, pattern)| pattern.is_match(&group.name));
        group.priority = matching.map(|(number, _)| *number).max();
    }
}

fn priorities(node: &Node, reader: &Reader) -> Vec<(i64, Regex)> {
    let mut priorities = Vec::new();
    for (key, patterns) in reader.map(node) {
        let number = reader.integer(&Node::scalar(&key.text, key.at), i64::MIN..=i64::MAX);
        for pattern in reader.list(patterns) {
            let pattern = reader.parsed(pattern, "a regular expression", |text| {
                Regex::new(text).map_err(|error| error.to_string())
            });
            priorities.extend(number.zip(pattern));
        }
    }
    priorities
}

fn priorities_in(text: &str) -> Option<Vec<(i64, Regex)>> {
    let (reader, mut found) = (Reader::default(), Vec::new());
    let mut take = |piece| {
        if let Piece::Document(document) = piece {
            found.extend(priorities(&document, &reader));
        }
    };
    let outcome = syntax::parse(
        text.as_bytes(),
        0,
        Mode::Whole,
        limits::SCENARIO_BYTES,
        &mut take,
    );
    (outcome.error.is_none() && !reader.has_errors()).then_some(found)
}
