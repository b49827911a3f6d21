//! What keeps a pod Pending, from the scheduler's reasons.

use std::collections::BTreeMap;

use evictsim_engine::{Cluster, Diagnosis, PodId, Reason};
use evictsim_model::words::{counted, listed};
use evictsim_model::{LEGACY_ZONE_LABEL, Name, VolumePin, ZONE_LABEL, show_quantity};

use super::{Advice, RUN_LONGER};

pub fn pending(subject: &str, pod: PodId, count: u32, diagnosis: Option<&Diagnosis>, cluster: &Cluster) -> Advice {
    let spec = cluster.spec_of(pod);
    let diagnosis = match diagnosis {
        _ if spec.gated => return Advice::new(format!("{subject} Pending behind a scheduling gate"), "lift the gate"),
        _ if spec.node_name.is_some() => {
            return Advice::new(format!("{subject} tied by nodeName to a node that is not there"), "remove nodeName");
        }
        None => {
            return Advice {
                wants_capacity: true,
                ..Advice::new(format!("{subject} Pending"), "`evictsim explain` gives the scheduler's reasons")
            };
        }
        Some(diagnosis) if diagnosis.feasible > 0 => {
            return Advice::new(format!("{subject} Pending in the scheduler's queue when the run ends"), RUN_LONGER);
        }
        Some(diagnosis) => diagnosis,
    };
    let has = |reason| diagnosis.rejections.iter().any(|(rejection, _)| rejection.reason == reason);
    let counts_dead_nodes = spec.spread.iter().any(|rule| rule.hard && !rule.honors_taints)
        && (has(Reason::Taints) || has(Reason::Cordoned));
    // The last filter is the one that the most promising nodes failed.
    let (cause, fix, wants_capacity) = match diagnosis.rejections.last().map(|(rejection, _)| rejection.reason) {
        Some(Reason::Spread) if counts_dead_nodes => (
            "topology spread",
            "set `nodeTaintsPolicy: Honor` on the constraint, so that dead nodes stop counting, or use ScheduleAnyway"
                .into(),
            false,
        ),
        Some(Reason::Resources | Reason::Spread | Reason::Volume) if has(Reason::Resources) => {
            ("resources", more_room(pod, count, diagnosis, cluster), true)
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
        ..Advice::new(format!("{subject} Pending on {cause}: {diagnosis}").trim_end_matches('.'), fix)
    }
}

fn more_room(pod: PodId, count: u32, diagnosis: &Diagnosis, cluster: &Cluster) -> String {
    let footprint = cluster.spec_of(pod).demand.footprint();
    let short = diagnosis.rejections.iter().filter_map(|(rejection, _)| rejection.resource.as_ref());
    let amounts = short.map(|resource| {
        format!("{} {resource}", show_quantity(resource, footprint.get(resource).saturating_mul(count.into())))
    });
    let place = zone_wanted(pod, cluster).map_or("on nodes that it may use".into(), |zone| format!("in zone {zone}"));
    format!("add {} {place}, or lower its requests", listed(amounts, 4))
}

/// The zone that a volume or a hard spread sends the pod to.
fn zone_wanted<'c>(pod: PodId, cluster: &'c Cluster) -> Option<&'c Name> {
    let alive = || cluster.registered_nodes().map(|(_, node)| node).filter(|node| !node.is_down());
    let pin = cluster
        .volumes_of(pod)
        .into_iter()
        .find_map(|volume| if let VolumePin::To(pin) = &cluster.volumes[volume].pin { Some(pin) } else { None });
    if let Some(pin) = pin {
        return alive().find(|node| pin.matches(node.name(), &node.spec.labels))?.spec.zone();
    }
    cluster
        .spec_of(pod)
        .spread
        .iter()
        .find(|rule| rule.hard && [ZONE_LABEL, LEGACY_ZONE_LABEL].contains(&rule.topology_key.as_str()))?;
    let mut pods: BTreeMap<&Name, u32> = alive().filter_map(|node| Some((node.spec.zone()?, 0))).collect();
    let siblings = cluster.workloads[cluster.pods[pod].workload]
        .pods
        .iter()
        .map(|id| &cluster.pods[*id])
        .filter(|pod| pod.is_active());
    for zone in siblings.filter_map(|pod| cluster.nodes[pod.node?].spec.zone()) {
        pods.entry(zone).and_modify(|count| *count += 1);
    }
    pods.into_iter().min_by_key(|(_, count)| *count).map(|(zone, _)| zone)
}
