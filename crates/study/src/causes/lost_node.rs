//! Why a pod is still on a node that is lost.

use evictsim_engine::{Cluster, Node, PodId, ZoneReport, ZoneState};
use evictsim_model::{ControlPlane, Controller, Ready, Stay};

use crate::finding::{Fix, NotEvicted, Tainting, Waiting};

pub fn not_evicted(
    pod: PodId,
    node: &Node,
    waiting: Waiting,
    cluster: &Cluster,
) -> (NotEvicted, Fix) {
    if *cluster.controller_of(pod) == Controller::Mirror {
        return (NotEvicted::StaticPod, Fix::RestoreNode);
    }
    if !node.registered {
        return (
            NotEvicted::AwaitsGarbageCollection,
            Fix::Wait { how: waiting },
        );
    }
    let tolerations = &cluster.spec_of(pod).tolerations;
    match Stay::of(tolerations, &node.taints) {
        Stay::ForEver { taint, toleration } => {
            let why = NotEvicted::ToleratedForEver {
                toleration: tolerations[toleration].to_string(),
                taint: node.taints[taint].to_string(),
            };
            (why, Fix::LimitToleration)
        }
        Stay::For {
            span, toleration, ..
        } => {
            let why = NotEvicted::TolerationRunning {
                toleration: tolerations[toleration].to_string(),
                seconds: span.seconds(),
            };
            (why, Fix::ShortenToleration { or: waiting })
        }
        Stay::Untolerated { .. } => (NotEvicted::UnderWay, Fix::Wait { how: waiting }),
        Stay::Untainted => untainted(node, waiting, cluster),
    }
}

/// Why a node that is down has no NoExecute taint.
pub fn untainted(node: &Node, waiting: Waiting, cluster: &Cluster) -> (NotEvicted, Fix) {
    if node.ready == Ready::True {
        return (NotEvicted::Unnoticed, Fix::Wait { how: waiting });
    }
    let report = cluster.zone_report(node.zone);
    // Both brakes go by the share of nodes that are unready, which more nodes can lower.
    let is_braked = report.is_some_and(|report| {
        report.all_zones_down || report.state == ZoneState::PartialDisruption
    });
    let Some(stopped) = report.filter(|report| report.rate == 0.0) else {
        let fix = Fix::RaiseEvictionRate {
            is_braked,
            or: waiting,
        };
        return (NotEvicted::AwaitsTaint, fix);
    };
    let fix = if stopped.all_zones_down {
        Fix::AddZone
    } else {
        Fix::LowerUnreadyShare { is_braked }
    };
    let tainting = tainting(&stopped, &cluster.scenario.control_plane);
    (NotEvicted::TaintingStopped { tainting }, fix)
}

/// What a zone's state means for tainting.
pub fn tainting(report: &ZoneReport, plane: &ControlPlane) -> Tainting {
    let ZoneReport {
        unready,
        total: nodes,
        rate,
        ..
    } = *report;
    let threshold = plane.unhealthy_zone_threshold;
    let large_cluster_size = plane.large_cluster_size;
    let is_disrupted = report.state == ZoneState::PartialDisruption;
    if report.all_zones_down {
        Tainting::AllZonesDown
    } else if is_disrupted && nodes <= large_cluster_size {
        Tainting::StoppedInSmallZone {
            unready,
            nodes,
            threshold,
            large_cluster_size,
        }
    } else if rate == 0.0 {
        Tainting::RateIsZero { unready, nodes }
    } else if is_disrupted {
        Tainting::Slowed {
            unready,
            nodes,
            threshold,
            rate,
        }
    } else {
        Tainting::Normal {
            unready,
            nodes,
            rate,
        }
    }
}
