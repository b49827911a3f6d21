//! What keeps a pod Pending, from the scheduler's reasons.

use std::collections::{BTreeMap, BTreeSet};

use evictsim_engine::{Cluster, Diagnosis, PodId, Reason};
use evictsim_model::{
    HOSTNAME_LABEL, LEGACY_ZONE_LABEL, Name, PodTemplate, SpreadConstraint, ZONE_LABEL,
};

use super::{Held, is_stranded, selects, volume_pins, working_nodes};
use crate::finding::{Amount, Cause, Fix, Place, Problem, Room, Rule, Unscheduled, Waiting};

pub fn pending(
    held: Held,
    diagnosis: Option<&Diagnosis>,
    waiting: Waiting,
    cluster: &Cluster,
) -> Cause {
    let spec = cluster.spec_of(held.example);
    let (why, fix) = match diagnosis {
        _ if spec.gated => (Unscheduled::Gated, Fix::LiftGate),
        _ if spec.node_name.is_some() => (Unscheduled::NamedNodeMissing, Fix::RemoveNodeName),
        None => (Unscheduled::NotAsked, Fix::AskExplain),
        Some(diagnosis) if diagnosis.feasible > 0 => {
            (Unscheduled::InQueue, Fix::Wait { how: waiting })
        }
        Some(diagnosis) => {
            let (rule, fix) = decisive_rule(held, diagnosis, cluster);
            let message = diagnosis.to_string();
            (Unscheduled::Rejected { rule, message }, fix)
        }
    };
    Cause::new(
        Problem::Pending {
            pods: held.pods,
            why,
        },
        fix,
    )
}

/// The last filter is the one that the most promising nodes failed. But a node that is full is not
/// asked about volumes, and room on it would not help a pod whose volume is out of reach.
fn decisive_rule(held: Held, diagnosis: &Diagnosis, cluster: &Cluster) -> (Rule, Fix) {
    let pod = held.example;
    if is_stranded(pod, cluster) {
        return (Rule::Volume, Fix::ReplicateStorage);
    }
    let Some((last, _)) = diagnosis.rejections.last() else {
        return (Rule::Taints, Fix::AddUntaintedNodes);
    };
    if last.reason == Reason::Spread
        && let Some(fix) = flaw_in_spread(pod, diagnosis, cluster)
    {
        return (Rule::TopologySpread, fix);
    }
    let lacks_room = rejects(diagnosis, Reason::Resources);
    match last.reason {
        Reason::Resources => (Rule::Resources, more_room(pod, diagnosis, cluster)),
        Reason::Spread | Reason::Volume if lacks_room => {
            (Rule::Resources, more_room(pod, diagnosis, cluster))
        }
        Reason::Spread | Reason::SpreadKeyMissing => (Rule::TopologySpread, Fix::AddDomain),
        Reason::AntiAffinity | Reason::Repelled => (
            Rule::AntiAffinity,
            Fix::AddNodesForAntiAffinity {
                nodes: held.pods,
                topology_key: widest_repelling_key(pod, cluster).into(),
            },
        ),
        Reason::Affinity => (Rule::PodAffinity, Fix::RelaxAffinity),
        Reason::Volume => (Rule::Volume, Fix::ReplicateStorage),
        Reason::Ports => (
            Rule::HostPort,
            Fix::AddNodesForHostPort { nodes: held.pods },
        ),
        Reason::Selector => (Rule::NodeSelector, Fix::AddLabelledNodes),
        Reason::Cordoned | Reason::Taints => (Rule::Taints, Fix::AddUntaintedNodes),
    }
}

/// Of the anti-affinities that keep a pod from other pods, its own or theirs, the key with the
/// fewest domains. A node that satisfies that one is new to the narrower ones too.
fn widest_repelling_key<'c>(pod: PodId, cluster: &'c Cluster) -> &'c str {
    let bound = cluster
        .live_pods()
        .filter(|(_, other)| other.node.is_some());
    let templates: BTreeSet<_> = bound.map(|(_, other)| other.template).collect();
    let own = cluster.template(cluster.pod(pod).template);
    let mut keys = BTreeSet::new();
    for other in templates.into_iter().map(|id| cluster.template(id)) {
        keys.extend(repelling_keys(own, other).chain(repelling_keys(other, own)));
    }
    let domains = |key: &&str| {
        let values = working_nodes(cluster).filter_map(|node| node.spec.labels.get(key));
        Some(values.collect::<BTreeSet<_>>().len()).filter(|count| *count > 0)
    };
    let in_use = keys.into_iter().filter(|key| domains(key).is_some());
    in_use.min_by_key(domains).unwrap_or(HOSTNAME_LABEL)
}

fn repelling_keys<'c>(
    holder: &'c PodTemplate,
    other: &'c PodTemplate,
) -> impl Iterator<Item = &'c str> {
    let terms = holder.spec.anti_affinity.iter().filter(|term| {
        let selector = term.selector_for(&holder.labels);
        selector.is_some_and(|selector| selector.matches(&other.labels))
    });
    terms.map(|term| term.topology_key.as_str())
}

fn rejects(diagnosis: &Diagnosis, reason: Reason) -> bool {
    let mut rejections = diagnosis.rejections.iter();
    rejections.any(|(rejection, _)| rejection.reason == reason)
}

/// The cure for a hard spread that no amount of room in the working domains would satisfy.
fn flaw_in_spread(pod: PodId, diagnosis: &Diagnosis, cluster: &Cluster) -> Option<Fix> {
    let hard_rules = cluster.spec_of(pod).spread.iter().filter(|rule| rule.hard);
    let counts_dead_nodes = hard_rules.clone().any(|rule| !rule.honors_taints)
        && (rejects(diagnosis, Reason::Taints) || rejects(diagnosis, Reason::Cordoned));
    for rule in hard_rules.filter(|rule| rule.min_domains > 1) {
        let left = domains(rule, pod, cluster).len();
        if left < rule.min_domains as usize {
            return Some(Fix::LowerMinDomains {
                to: left,
                and_honor_taints: counts_dead_nodes,
            });
        }
    }
    counts_dead_nodes.then_some(Fix::HonorTaintsOrScheduleAnyway)
}

fn more_room(pod: PodId, diagnosis: &Diagnosis, cluster: &Cluster) -> Fix {
    let footprint = cluster.spec_of(pod).demand.footprint();
    let rejections = diagnosis.rejections.iter();
    let scarce = rejections.filter_map(|(rejection, _)| rejection.resource.as_ref());
    let mut rooms = Vec::new();
    for (place, pods) in places_wanted(pod, cluster) {
        let amounts = scarce.clone().map(|resource| Amount {
            resource: resource.to_string(),
            quantity: footprint.get(resource).saturating_mul(pods),
        });
        rooms.push(Room {
            place,
            amounts: amounts.collect(),
        });
    }
    Fix::AddRoom { rooms }
}

/// Where volumes or a hard spread send the Pending pods of this pod's workload, and how many to
/// each place.
fn places_wanted(example: PodId, cluster: &Cluster) -> BTreeMap<Place, i64> {
    let mut pods_by_zone = pods_by_zone(example, cluster);
    let mut places = BTreeMap::new();
    for &pod in &cluster.workload(cluster.pod(example).workload).pods {
        if cluster.pod(pod).is_pending() && !is_stranded(pod, cluster) {
            let place = place_of_volume(pod, cluster)
                .or_else(|| join_emptiest_zone(&mut pods_by_zone))
                .unwrap_or(Place::Anywhere);
            *places.entry(place).or_default() += 1;
        }
    }
    places
}

/// The bound pods of this pod's workload in each working zone. It is empty without a hard spread
/// over zones.
fn pods_by_zone<'c>(example: PodId, cluster: &'c Cluster) -> BTreeMap<&'c Name, u32> {
    let over_zones = cluster.spec_of(example).spread.iter().find(|rule| {
        rule.hard && [ZONE_LABEL, LEGACY_ZONE_LABEL].contains(&rule.topology_key.as_str())
    });
    let Some(rule) = over_zones else {
        return BTreeMap::new();
    };
    let zones = domains(rule, example, cluster).into_iter();
    let mut counts: BTreeMap<_, _> = zones.map(|zone| (zone, 0)).collect();
    for &sibling in &cluster.workload(cluster.pod(example).workload).pods {
        let sibling = cluster.pod(sibling);
        if let Some(node) = sibling.node.filter(|_| sibling.is_active())
            && let Some(zone) = cluster.node(node).spec.zone()
            && let Some(count) = counts.get_mut(zone)
        {
            *count += 1;
        }
    }
    counts
}

fn join_emptiest_zone(pods_by_zone: &mut BTreeMap<&Name, u32>) -> Option<Place> {
    let (zone, pods) = pods_by_zone.iter_mut().min_by_key(|(_, pods)| **pods)?;
    *pods += 1;
    Some(Place::Zone(zone.to_string()))
}

fn place_of_volume(pod: PodId, cluster: &Cluster) -> Option<Place> {
    let pin = volume_pins(pod, cluster).next()?;
    let node = working_nodes(cluster).find(|node| selects(pin, node))?;
    if working_nodes(cluster).any(|other| other.zone == node.zone && !selects(pin, other)) {
        return Some(Place::Node(node.name().to_string()));
    }
    node.spec.zone().map(|zone| Place::Zone(zone.to_string()))
}

/// The values of the rule's key that still have a working node for the pod.
fn domains<'c>(rule: &SpreadConstraint, pod: PodId, cluster: &'c Cluster) -> BTreeSet<&'c Name> {
    let selector = &cluster.spec_of(pod).node_selector;
    working_nodes(cluster)
        .filter(|node| !rule.honors_affinity || selects(selector, node))
        .filter_map(|node| node.spec.labels.get(&rule.topology_key))
        .collect()
}
