//! `kubelet`.

use evictsim_model::{CRITICAL_PRIORITY, Kubelet, Span};

use super::settings::set;
use crate::reader::Reader;
use crate::shape::Shape::{self, Duration, Fields, Integer, List};
use crate::shape::{optional, required};
use crate::syntax::Node;

const RENEWALS_A_LEASE: i64 = 4;
const LONGEST_LEASE_SECONDS: i64 = 86_400;

pub const KUBELET: Shape = Fields(&[&[
    optional("podStartup", Duration, "From bound to Ready. Default 10s."),
    optional(
        "podShutdown",
        Duration,
        "From deleted to gone, on a healthy node. Default 2s.",
    ),
    optional(
        "nodeStartup",
        Duration,
        "From a new node's registration to Ready. Default 0s.",
    ),
    optional(
        "nodeLeaseDurationSeconds",
        Integer,
        "The lease is renewed every quarter of this. Default 40.",
    ),
    optional(
        "nodeStatusUpdateFrequency",
        Duration,
        "If given, the status is written this often and counts as a heartbeat.",
    ),
    optional(
        "shutdownGracePeriod",
        Duration,
        "Turns graceful node shutdown on.",
    ),
    optional(
        "shutdownGracePeriodCriticalPods",
        Duration,
        "The part of it that is kept for critical pods.",
    ),
    optional(
        "shutdownGracePeriodByPodPriority",
        List(&Fields(&[&[
            required("priority", Integer, "The lowest priority of the group."),
            required("shutdownGracePeriodSeconds", Integer, "The group's time."),
        ]])),
        "As in Kubernetes.",
    ),
]]);

pub fn read(node: &Node, kubelet: &mut Kubelet, reader: &Reader) {
    set(&mut kubelet.pod_startup, reader.span(&node["podStartup"]));
    set(&mut kubelet.pod_shutdown, reader.span(&node["podShutdown"]));
    set(&mut kubelet.node_startup, reader.span(&node["nodeStartup"]));
    if let Some(seconds) =
        reader.integer(&node["nodeLeaseDurationSeconds"], 1..=LONGEST_LEASE_SECONDS)
    {
        kubelet.lease_interval = Span::micros(Span::secs(seconds).as_micros() / RENEWALS_A_LEASE);
    }
    kubelet.status_interval = reader
        .positive_span(&node["nodeStatusUpdateFrequency"])
        .or(kubelet.status_interval);
    read_shutdown_groups(node, kubelet, reader);
}

fn read_shutdown_groups(node: &Node, kubelet: &mut Kubelet, reader: &Reader) {
    let whole = reader
        .span(&node["shutdownGracePeriod"])
        .unwrap_or_default();
    let critical = reader
        .span(&node["shutdownGracePeriodCriticalPods"])
        .unwrap_or_default();
    if critical > whole {
        reader.error(
            &node["shutdownGracePeriodCriticalPods"],
            "this is longer than shutdownGracePeriod",
            "it is a part of that time",
        );
    } else if whole > Span::ZERO {
        kubelet.shutdown_groups = vec![(0, whole - critical), (CRITICAL_PRIORITY, critical)];
    }
    let by_priority = &node["shutdownGracePeriodByPodPriority"];
    if by_priority.is_given() && whole > Span::ZERO {
        reader.error(
            by_priority,
            "the kubelet takes this or shutdownGracePeriod, not both",
            "keep one",
        );
    }
    for group in reader.sections(by_priority) {
        if let Some(priority) = reader.integer(&group["priority"], i32::MIN..=i32::MAX)
            && let Some(period) = reader.span(&group["shutdownGracePeriodSeconds"])
        {
            kubelet.shutdown_groups.push((priority, period));
        }
    }
    kubelet.shutdown_groups.sort();
}
