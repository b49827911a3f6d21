//! What happens to a node, in words.

use evictsim_engine::{Cluster, MachineEvent, NodeEvent, NodeId};
use evictsim_model::words::counted;
use evictsim_model::{CapacityType, ControlPlane, Fault, Ready, instance_type_of};

use super::moment;
use super::supply::of_remedy;
use crate::log::{drain_failure, release_reason};

pub fn phrase(id: NodeId, event: &NodeEvent, cluster: &Cluster) -> Option<String> {
    let node = cluster.node(id);
    let name = node.name();
    Some(match event {
        NodeEvent::ReclaimNotice(reclaim) => {
            format!(
                "the provider gives {} notice that it takes {name} back",
                reclaim.notice
            )
        }
        NodeEvent::HeartbeatsStopped { last } => {
            format!("the last heartbeat of {name} was at {}", moment(*last))
        }
        NodeEvent::Condition(ready) => of_condition(name, *ready, &cluster.scenario.control_plane),
        NodeEvent::Cordoned(true) => format!("{name} is cordoned"),
        NodeEvent::Cordoned(false) => format!("{name} is uncordoned"),
        NodeEvent::TaintAdded(taint) => format!("{name} gets the taint {taint}"),
        NodeEvent::TaintRemoved(taint) => format!("{name} loses the taint {taint}"),
        NodeEvent::Added => format!("{name} registers, not ready at first"),
        NodeEvent::Removed => format!("the Node object of {name} is deleted"),
        NodeEvent::QueuedForTaint { waiting: 1 } => {
            format!("{name} is queued for its NoExecute taint")
        }
        NodeEvent::QueuedForTaint { waiting } => format!(
            "{name} is queued for its NoExecute taint, as one of {waiting} in its zone \
             (node-eviction-rate)"
        ),
        NodeEvent::Quarantined => format!(
            "the pod garbage collector finds pods on the missing {name}, and waits 40s in case it \
             returns"
        ),
        NodeEvent::DrainBegan { pods } => {
            format!(
                "the drain of {name} begins, with {} to evict",
                counted(*pods, "pod")
            )
        }
        NodeEvent::DrainEnded(end) => match drain_failure(*end) {
            Some(why) => format!("the drain of {name} fails: {why}"),
            None => format!("{name} is drained"),
        },
        NodeEvent::VolumesUnmounted
        | NodeEvent::HeartbeatsResumed
        | NodeEvent::PressuresChanged => return None,
        NodeEvent::Condemned(why) => format!("{name} is to go: {}", release_reason(*why)),
        NodeEvent::Reprieved => format!("the autoscaler gives up removing {name}, which stays"),
        NodeEvent::Drifted => format!("{name} no longer matches its NodePool"),
        NodeEvent::Remedied(remedy) => of_remedy(name, *remedy, cluster.scenario),
        NodeEvent::Provisioning { .. }
        | NodeEvent::Stalled
        | NodeEvent::Unstalled
        | NodeEvent::OutOfStock { .. }
        | NodeEvent::StatusCheckFailed
        | NodeEvent::FoundVanished
        | NodeEvent::Redeploying
        | NodeEvent::Released(_)
        | NodeEvent::HostChanged => of_provider(id, event, cluster)?,
    })
}

fn of_provider(id: NodeId, event: &NodeEvent, cluster: &Cluster) -> Option<String> {
    let node = cluster.node(id);
    let name = node.name();
    let pool = node
        .spec
        .pool
        .map_or("", |pool| &cluster.scenario.pools[pool].name);
    Some(match event {
        NodeEvent::Provisioning { takes, .. } if pool.is_empty() => {
            format!("{name} is ordered, which takes {takes}")
        }
        NodeEvent::Provisioning { takes, .. } if cluster.host_of_node(id).is_some() => {
            format!("host {name} is assigned to pool {pool}; provisioning takes {takes}")
        }
        NodeEvent::Provisioning { takes, .. } => {
            let labels = &node.spec.labels;
            let kind = instance_type_of(labels)
                .map(|own| format!(" ({} {own})", CapacityType::of(labels)));
            let order = format!("pool {pool} orders {name}{}", kind.unwrap_or_default());
            if cluster.is_place_down(id) {
                format!("{order}, in a place that is down, where no machine can start")
            } else {
                format!("{order}, which takes {takes}")
            }
        }
        NodeEvent::Stalled => format!("{name} cannot start while the place that it is in is down"),
        NodeEvent::Unstalled => format!("{name} can start now, and does so from the beginning"),
        NodeEvent::Released(why) => format!("{name} leaves pool {pool}: {}", release_reason(*why)),
        NodeEvent::HostChanged => {
            format!(
                "host {name} is now {}",
                cluster.hosts()[cluster.host_of_node(id)?].state
            )
        }
        NodeEvent::OutOfStock { is_reported: true } => {
            format!("the cloud says that it has no machine for {name}")
        }
        NodeEvent::OutOfStock { is_reported: false } => {
            format!("the cloud has no machine for {name}, and does not say so")
        }
        NodeEvent::StatusCheckFailed => {
            format!("{name} has been failing the cloud's status checks for 2m")
        }
        NodeEvent::FoundVanished => {
            format!("the cloud controller finds that the machine of {name} is gone")
        }
        NodeEvent::Redeploying => format!("the managed pool restarts and redeploys {name}"),
        _ => return None,
    })
}

pub fn of_machine(name: &str, event: MachineEvent) -> Option<String> {
    Some(match event {
        MachineEvent::FaultBegan(fault) => of_fault(name, fault)?,
        MachineEvent::ShutdownBegan(_) => {
            format!("{name} begins a graceful shutdown, and ends its pods by priority")
        }
        MachineEvent::CapacityReturned => format!("the provider has a machine for {name} again"),
        MachineEvent::Vanished => {
            format!("the machine of {name} is gone, and its Node object stays")
        }
        MachineEvent::FaultEnded | MachineEvent::Down | MachineEvent::Up => return None,
    })
}

fn of_fault(name: &str, fault: Fault) -> Option<String> {
    Some(match fault {
        Fault::Crash => format!("{name} goes off, and its containers stop"),
        Fault::Disconnect => format!("{name} stops reaching the API server; its containers run on"),
        Fault::Pressure(pressure) => format!("{name} reports {pressure}"),
        // The condition that follows says it.
        Fault::NotReady => return None,
    })
}

fn of_condition(name: &str, ready: Ready, plane: &ControlPlane) -> String {
    match ready {
        Ready::Unknown => format!(
            "{name} is marked Unknown: no heartbeat for {} (node-monitor-grace-period), looked at \
             every {}",
            plane.grace_period, plane.monitor_period
        ),
        Ready::False => format!("{name} reports that it is not ready"),
        Ready::True => format!("{name} reports Ready"),
    }
}
