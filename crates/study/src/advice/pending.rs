//! What keeps a pod Pending, from the scheduler's reasons.

use std::collections::{BTreeMap, BTreeSet};

use evictsim_engine::{Cluster, Diagnosis, Node, PodId, Reason};
use evictsim_model::words::{counted, listed};
use evictsim_model::{LEGACY_ZONE_LABEL, Name, SpreadConstraint, ZONE_LABEL, show_quantity};

use super::{Advice, RUN_LONGER, is_stranded, volume_pins, working_nodes};

pub fn pending(
    subject: &str,
    pod: PodId,
    count: u32,
    diagnosis: Option<&Diagnosis>,
    cluster: &Cluster,
) -> Advice {
    let spec = cluster.spec_of(pod);
    let diagnosis = match diagnosis {
        _ if spec.gated => {
            return Advice::new(
                format!("{subject} Pending behind a scheduling gate"),
                "lift the gate",
            );
        }
        _ if spec.node_name.is_some() => {
            return Advice::new(
                format!("{subject} tied by nodeName to a node that is not there"),
                "remove nodeName",
            );
        }
        None => {
            return Advice {
                wants_capacity: true,
                ..Advice::new(
                    format!("{subject} Pending"),
                    "`evictsim explain` gives the scheduler's reasons",
                )
            };
        }
        Some(diagnosis) if diagnosis.feasible > 0 => {
            return Advice::new(
                format!("{subject} Pending in the scheduler's queue when the run ends"),
                RUN_LONGER,
            );
        }
        Some(diagnosis) => diagnosis,
    };
    let has = |reason| {
        diagnosis
            .rejections
            .iter()
            .any(|(rejection, _)| rejection.reason == reason)
    };
    let counts_dead_nodes = spec
        .spread
        .iter()
        .any(|rule| rule.hard && !rule.honors_taints)
        && (has(Reason::Taints) || has(Reason::Cordoned));
    let too_few_domains = spec
        .spread
        .iter()
        .filter(|rule| rule.hard && rule.min_domains > 1)
        .find_map(|rule| {
            let left = domains(rule, pod, cluster).len();
            (left < rule.min_domains as usize).then_some(left)
        });
    // The last filter is the one that the most promising nodes failed. But a node that is full
    // is not asked about volumes, and room on it would not help a pod whose volume is out of reach.
    let last = diagnosis
        .rejections
        .last()
        .map(|(rejection, _)| rejection.reason);
    let is_stranded = is_stranded(pod, cluster);
    let decisive = if is_stranded {
        Some(Reason::Volume)
    } else {
        last
    };
    let lacks_room = has(Reason::Resources) && !is_stranded;
    let (cause, fix, wants_capacity) = match decisive {
        Some(Reason::Spread) if too_few_domains.is_some() => {
            let honor = if counts_dead_nodes { " and set `nodeTaintsPolicy: Honor`" } else { "" };
            let left = too_few_domains.unwrap_or(1);
            ("topology spread", format!("lower minDomains to {left}{honor}, or use ScheduleAnyway"), !counts_dead_nodes)
        }
        Some(Reason::Spread) if counts_dead_nodes => (
            "topology spread",
            "set `nodeTaintsPolicy: Honor` on the constraint, so that dead nodes stop counting, or use ScheduleAnyway"
                .into(),
            false,
        ),
        Some(Reason::Resources | Reason::Spread | Reason::Volume) if lacks_room => {
            ("resources", more_room(pod, diagnosis, cluster), true)
        }
        Some(Reason::Spread | Reason::SpreadKeyMissing) => (
            "topology spread",
            "add nodes in another domain, raise maxSkew, lower minDomains, or use ScheduleAnyway".into(),
            true,
        ),
        Some(Reason::AntiAffinity | Reason::Repelled) => (
            "anti-affinity",
            format!("add {} that it may use, or make the anti-affinity preferred", counted(count, "node")),
            true,
        ),
        Some(Reason::Affinity) => {
            ("pod affinity", "run the pods that it needs in more places, or make the affinity preferred".into(), false)
        }
        Some(Reason::Volume) => (
            "its volume",
            "its volume is tied to the lost node or zone: use replicated storage, or replicas with volumes elsewhere"
                .into(),
            false,
        ),
        Some(Reason::Ports) => ("a host port", format!("add {}, or drop the host port", counted(count, "node")), true),
        Some(Reason::Selector) => {
            ("its node selector", "add nodes with the labels that it asks for, or widen its selector".into(), true)
        }
        _ => ("taints", "add nodes that it may use, or tolerate the taints of those that are left".into(), true),
    };
    Advice {
        wants_capacity,
        ..Advice::new(
            format!("{subject} Pending on {cause}: {diagnosis}").trim_end_matches('.'),
            fix,
        )
    }
}

fn more_room(pod: PodId, diagnosis: &Diagnosis, cluster: &Cluster) -> String {
    let footprint = cluster.spec_of(pod).demand.footprint();
    let room = |(place, pods): (String, i64)| {
        let short = diagnosis
            .rejections
            .iter()
            .filter_map(|(rejection, _)| rejection.resource.as_ref());
        let amounts = short.map(|resource| {
            format!(
                "{} {resource}",
                show_quantity(resource, footprint.get(resource).saturating_mul(pods))
            )
        });
        format!("{} {place}", listed(amounts, 4))
    };
    format!(
        "add {}, or lower its requests",
        listed(places_wanted(pod, cluster).into_iter().map(room), 6)
    )
}

/// Where volumes or a hard spread send the Pending pods of this pod's workload, and how many to each place.
fn places_wanted(example: PodId, cluster: &Cluster) -> BTreeMap<String, i64> {
    let siblings = &cluster.workloads[cluster.pods[example].workload].pods;
    let active = || {
        siblings
            .iter()
            .map(|id| (*id, &cluster.pods[*id]))
            .filter(|(_, pod)| pod.is_active())
    };
    let is_over_zones = |rule: &&SpreadConstraint| {
        rule.hard && [ZONE_LABEL, LEGACY_ZONE_LABEL].contains(&rule.topology_key.as_str())
    };
    let zones = cluster
        .spec_of(example)
        .spread
        .iter()
        .find(is_over_zones)
        .map(|rule| domains(rule, example, cluster));
    let mut pods_by_zone: BTreeMap<&Name, u32> =
        zones.into_iter().flatten().map(|zone| (zone, 0)).collect();
    for zone in active().filter_map(|(_, pod)| cluster.nodes[pod.node?].spec.zone()) {
        pods_by_zone.entry(zone).and_modify(|pods| *pods += 1);
    }
    let mut places = BTreeMap::new();
    for (pod, _) in active().filter(|(id, pod)| pod.node.is_none() && !is_stranded(*id, cluster)) {
        let place = place_of_volume(pod, cluster).or_else(|| {
            let (zone, pods) = pods_by_zone.iter_mut().min_by_key(|(_, pods)| **pods)?;
            *pods += 1;
            Some(format!("in zone {zone}"))
        });
        *places
            .entry(place.unwrap_or_else(|| "on nodes that it may use".into()))
            .or_default() += 1;
    }
    places
}

fn place_of_volume(pod: PodId, cluster: &Cluster) -> Option<String> {
    let pin = volume_pins(pod, cluster).next()?;
    let reaches = |node: &Node| pin.matches(node.name(), &node.spec.labels);
    let node = working_nodes(cluster).find(|node| reaches(node))?;
    if working_nodes(cluster).any(|other| other.zone == node.zone && !reaches(other)) {
        return Some(format!("on {}", node.name()));
    }
    node.spec.zone().map(|zone| format!("in zone {zone}"))
}

/// The values of the rule's key that still have a working node for the pod.
fn domains<'c>(rule: &SpreadConstraint, pod: PodId, cluster: &'c Cluster) -> BTreeSet<&'c Name> {
    let selector = &cluster.spec_of(pod).node_selector;
    working_nodes(cluster)
        .filter(|node| !rule.honors_affinity || selector.matches(node.name(), &node.spec.labels))
        .filter_map(|node| node.spec.labels.get(&rule.topology_key))
        .collect()
}
