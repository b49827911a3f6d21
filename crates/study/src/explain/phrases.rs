//! One event in plain words, with the rule or setting behind it.

use evictsim_engine::{
    Cluster, Disruption, Event, NodeEvent, NodeId, PlaneEvent, PodEvent, PodId, PoolEvent, Record,
    Shortage, TimerDecision, UNMOUNT_WAIT, WorkloadEvent,
};
use evictsim_model::words::{counted, listed};
use evictsim_model::{Action, Controller, Fault, NodeAction, Ready, Stay, Time, Toleration};

use crate::advice::zone_brake;
use crate::log::{drain_failure, release_reason};
use crate::show_seconds;

/// `None` for an event that adds nothing to those around it.
pub fn of(record: &Record, cluster: &Cluster) -> Option<String> {
    let scenario = cluster.scenario;
    Some(match &record.event {
        Event::Step { step, undo, nodes } => step_phrase(&scenario.timeline[*step as usize].action, *undo, nodes, cluster),
        Event::Node(node, event) => node_phrase(*node, event, cluster)?,
        Event::Pod(pod, event) => format!("{} {}", cluster.pod_name(*pod), pod_phrase(*pod, event, cluster)?),
        Event::Workload(workload, event) => {
            let id = &cluster.workload_spec(*workload).id;
            match event {
                WorkloadEvent::JobBackoff { until } => format!("{id} backs off until {} before it makes another pod", moment(*until)),
                WorkloadEvent::JobFailed { failures } => format!("{id} fails for good after {}", counted(*failures, "failed pod")),
                _ => return None,
            }
        }
        Event::Zone(zone, report) => {
            let name = cluster.zones[*zone].1.as_ref().map_or("the cluster's one zone".into(), |name| format!("zone {name}"));
            format!("{name} is in state {}: {}", report.state, zone_brake(report, &scenario.control_plane))
        }
        Event::Pool(pool, event) => pool_phrase(*pool as usize, event, cluster),
        Event::ControlPlane(PlaneEvent::ManagerStopped) => "the controller manager stops, and forgets every timer".into(),
        Event::ControlPlane(PlaneEvent::ManagerStarted) => {
            "a new controller manager starts with empty memory: it lifts the NoExecute taints and adds them again, so every timer restarts from zero".into()
        }
        Event::ControlPlane(PlaneEvent::Lost(lost)) if lost.is_empty() => "the control plane is whole again".into(),
        Event::ControlPlane(PlaneEvent::Lost(lost)) => format!("the control plane loses {}, so nothing is moved", listed(lost, 4)),
        Event::ControlPlane(PlaneEvent::Outage { failure, domain }) => format!("the failure {} strikes {domain}", scenario.failures[*failure as usize].name),
    })
}

fn moment(at: Time) -> String {
    let seconds = at.seconds();
    if seconds < 0.0 {
        format!("{} before time zero", show_seconds(-seconds))
    } else {
        show_seconds(seconds)
    }
}

fn step_phrase(action: &Action, undo: bool, nodes: &[NodeId], cluster: &Cluster) -> String {
    let scenario = cluster.scenario;
    let (workload, pool) = (
        |index: &usize| &scenario.workloads[*index].id,
        |index: &usize| &scenario.pools[*index].name,
    );
    let hosts =
        |indices: &[usize]| listed(indices.iter().map(|index| &scenario.hosts[*index].name), 3);
    match action {
        Action::OnNodes(target, action) => {
            let place = target
                .zone
                .as_ref()
                .map(|zone| format!(" in zone {zone}"))
                .or(target
                    .pool
                    .as_ref()
                    .map(|index| format!(" of pool {}", pool(index))));
            let names = match nodes.len() {
                ..=2 => listed(nodes.iter().map(|node| cluster.nodes[*node].name()), 2),
                count => counted(count, "node") + &place.unwrap_or_default(),
            };
            format!("{}: {names}", node_action_name(action, undo))
        }
        Action::Scale {
            workload: index,
            replicas,
        } => format!("scale: {} to {replicas}", workload(index)),
        Action::Tolerate {
            workload: index,
            toleration,
        } => {
            format!("tolerate: the pods of {} get {toleration}", workload(index))
        }
        Action::Untolerate {
            workload: index,
            toleration,
        } => {
            format!(
                "untolerate: the pods of {} lose {toleration}",
                workload(index)
            )
        }
        Action::ForceDelete { workload: index } => {
            format!("force-delete: the Terminating pods of {}", workload(index))
        }
        Action::StopControllerManager if !undo => "stop-controller-manager".into(),
        Action::StopControllerManager | Action::StartControllerManager => {
            "start-controller-manager".into()
        }
        Action::Resize {
            pool: index,
            per_zone,
        } => format!("resize: pool {} to {per_zone} a zone", pool(index)),
        Action::Rebalance { pool: index } => format!("rebalance: pool {}", pool(index)),
        Action::AssignHost {
            host, pool: index, ..
        } => {
            format!(
                "assign-host: {} to pool {}, by hand",
                hosts(&[*host]),
                pool(index)
            )
        }
        Action::LabelHost { host, .. } => format!("label-host: {}", hosts(&[*host])),
        Action::AttachHost { hosts: indices } => format!("attach-host: {}", hosts(indices)),
        Action::ReloadHost { hosts: indices } => format!("reload-host: {}", hosts(indices)),
        Action::Stock {
            zone, available, ..
        } => format!(
            "{}: {}",
            if *available || undo {
                "in-stock"
            } else {
                "out-of-stock"
            },
            zone.as_deref().unwrap_or("every zone")
        ),
    }
}

fn node_action_name(action: &NodeAction, undo: bool) -> String {
    match (action, undo) {
        (NodeAction::Taint(taint), false) => return format!("taint {taint}"),
        (NodeAction::Taint(taint) | NodeAction::Untaint(taint), _) => {
            return format!("untaint {taint}");
        }
        (NodeAction::Cordon | NodeAction::Drain(_), true) | (NodeAction::Uncordon, _) => "uncordon",
        (NodeAction::Reclaim(_), true) => "reclaim ends",
        (NodeAction::Recover, _) | (_, true) => "recover",
        (NodeAction::Fault(Fault::Crash), _) => "crash",
        (NodeAction::Fault(Fault::Disconnect), _) => "disconnect",
        (NodeAction::Fault(Fault::NotReady), _) => "not-ready",
        (NodeAction::Fault(Fault::Pressure(pressure)), _) => pressure.name(),
        (NodeAction::Cordon, _) => "cordon",
        (NodeAction::Drain(_), _) => "drain",
        (NodeAction::DeleteNode, _) => "delete-node",
        (NodeAction::Reclaim(_), _) => "reclaim",
        (NodeAction::Shutdown, _) => "shutdown",
        (NodeAction::RemoveWorker, _) => "remove-worker",
        (NodeAction::ReplaceWorker, _) => "replace-worker",
    }
    .into()
}

fn node_phrase(id: NodeId, event: &NodeEvent, cluster: &Cluster) -> Option<String> {
    let (node, plane) = (&cluster.nodes[id], &cluster.scenario.control_plane);
    let (name, pool) = (node.name(), || {
        node.spec
            .pool
            .map_or("", |pool| &cluster.scenario.pools[pool].name)
    });
    Some(match event {
        NodeEvent::FaultBegan(Fault::Crash) => format!("{name} goes off, and its containers stop"),
        NodeEvent::FaultBegan(Fault::Disconnect) => {
            format!("{name} stops reaching the API server; its containers run on")
        }
        NodeEvent::FaultBegan(Fault::Pressure(pressure)) => format!("{name} reports {pressure}"),
        NodeEvent::ShutdownBegan(_) => {
            format!("{name} begins a graceful shutdown, and ends its pods by priority")
        }
        NodeEvent::ReclaimNotice(reclaim) => {
            format!(
                "the provider gives {} notice that it takes {name} back",
                reclaim.notice
            )
        }
        NodeEvent::CapacityReturned => format!("the provider has a machine for {name} again"),
        NodeEvent::HeartbeatsStopped { last } => {
            format!("the last heartbeat of {name} was at {}", moment(*last))
        }
        NodeEvent::Condition(Ready::Unknown) => {
            format!(
                "{name} is marked Unknown: no heartbeat for {} (node-monitor-grace-period), looked at every {}",
                plane.grace_period, plane.monitor_period
            )
        }
        NodeEvent::Condition(Ready::False) => format!("{name} reports that it is not ready"),
        NodeEvent::Condition(Ready::True) => format!("{name} reports Ready"),
        NodeEvent::Cordoned(is_so) => format!(
            "{name} is {}",
            if *is_so { "cordoned" } else { "uncordoned" }
        ),
        NodeEvent::TaintAdded(taint) => format!("{name} gets the taint {taint}"),
        NodeEvent::TaintRemoved(taint) => format!("{name} loses the taint {taint}"),
        NodeEvent::Added => format!("{name} registers, not ready at first"),
        NodeEvent::Removed => format!("the Node object of {name} is deleted"),
        NodeEvent::QueuedForTaint { waiting: 1 } => {
            format!("{name} is queued for its NoExecute taint")
        }
        NodeEvent::QueuedForTaint { waiting } => {
            format!(
                "{name} is queued for its NoExecute taint, as one of {waiting} in its zone (node-eviction-rate)"
            )
        }
        NodeEvent::Quarantined => {
            format!(
                "the pod garbage collector finds pods on the missing {name}, and waits 40s in case it returns"
            )
        }
        NodeEvent::DrainBegan { pods } => {
            format!(
                "the drain of {name} begins, with {} to evict",
                counted(*pods, "pod")
            )
        }
        NodeEvent::DrainEnded(end) => drain_failure(*end)
            .map_or(format!("{name} is drained"), |why| {
                format!("the drain of {name} fails: {why}")
            }),
        NodeEvent::Provisioning { takes } if cluster.host_of_node(id).is_some() => {
            format!(
                "host {name} is assigned to pool {}; provisioning takes {takes}",
                pool()
            )
        }
        NodeEvent::Provisioning { takes } => {
            format!("pool {} orders {name}, which takes {takes}", pool())
        }
        NodeEvent::Released(why) => {
            format!("{name} leaves pool {}: {}", pool(), release_reason(*why))
        }
        NodeEvent::HostChanged => format!(
            "host {name} is now {}",
            cluster.hosts[cluster.host_of_node(id)?].state
        ),
        _ => return None,
    })
}

fn pool_phrase(index: usize, event: &PoolEvent, cluster: &Cluster) -> String {
    let pool = &cluster.scenario.pools[index];
    let place = |zone: &u32| {
        pool.zones[*zone as usize]
            .name
            .as_ref()
            .map_or(format!("pool {}", pool.name), |zone| {
                format!("pool {} in zone {zone}", pool.name)
            })
    };
    match event {
        PoolEvent::AutoAssignment(true) => {
            format!("auto assignment is on again for pool {}", pool.name)
        }
        PoolEvent::AutoAssignment(false) => {
            format!(
                "auto assignment goes off for pool {}, until a resize or a rebalance",
                pool.name
            )
        }
        PoolEvent::Short { zone, by, why } => {
            let why = match why {
                Shortage::AutoAssignmentOff => {
                    "auto assignment is off, since a host was assigned or a worker removed by hand"
                }
                Shortage::NoMatchingHost => {
                    "no spare host matches; `evictsim hosts` gives the reasons"
                }
                Shortage::OutOfStock => "the zone is out of stock",
            };
            format!(
                "{} stays {} short: {why}",
                place(zone),
                counted(*by, "worker")
            )
        }
        PoolEvent::ScaledUp { zone, by } => {
            format!(
                "the autoscaler adds {} to {} for Pending pods",
                counted(*by, "node"),
                place(zone)
            )
        }
        PoolEvent::Capped { zone } => {
            format!(
                "the autoscaler cannot grow {}: it is at its maximum or out of stock",
                place(zone)
            )
        }
    }
}

fn pod_phrase(id: PodId, event: &PodEvent, cluster: &Cluster) -> Option<String> {
    let pod = &cluster.pods[id];
    let node = pod.node.map_or("", |node| cluster.nodes[node].name());
    let is_stranded = pod.node.is_some_and(|node| cluster.nodes[node].is_down()) && !pod.gone;
    Some(match event {
        PodEvent::Created { replaces: Some(_) } => "is created in its place".into(),
        PodEvent::Created { replaces: None } => "is created".into(),
        PodEvent::Bound => format!("is bound to {node}"),
        PodEvent::Unschedulable(diagnosis) => format!(
            "is Pending: {}",
            diagnosis
                .as_ref()
                .map_or("no node fits".into(), |diagnosis| diagnosis.to_string())
        ),
        PodEvent::Preempts { node, victims } => {
            format!(
                "has priority {}, and preempts {} on {}",
                cluster.spec_of(id).priority(),
                listed(victims.iter().map(|victim| cluster.pod_name(*victim)), 3),
                cluster.nodes[*node].name()
            )
        }
        PodEvent::Ready(_) | PodEvent::Running(_) if pod.terminating => return None,
        PodEvent::Ready(true) => "is Ready".into(),
        PodEvent::Ready(false) => "is marked not ready, and gets no more traffic".into(),
        PodEvent::Running(false) if pod.ready => {
            "has stopped, but the API still says Ready, so traffic to it is lost".into()
        }
        PodEvent::NotAdmitted => format!("is refused by the kubelet of {node}, which has no room"),
        PodEvent::Deleting(reason) => {
            let what = match reason {
                Some(Disruption::TaintManager) => "is evicted by the taint eviction controller",
                Some(Disruption::EvictionApi) => "is evicted by the drain",
                Some(Disruption::Preemption) => "is preempted",
                Some(Disruption::PodGc) => {
                    "is deleted by the pod garbage collector, since its node is gone"
                }
                _ => "is deleted",
            };
            let then = match cluster.controller_of(id) {
                Controller::Bare => "; it has no controller, so nothing replaces it",
                Controller::StatefulSet(_) if is_stranded => {
                    "; it stays Terminating while its kubelet is away, and its successor must wait for that"
                }
                _ if is_stranded => "; it stays Terminating while its kubelet is away",
                _ => "",
            };
            format!("{what}{then}")
        }
        PodEvent::Terminal if !pod.terminating => "is ended by its kubelet".into(),
        PodEvent::Removed => "is gone".into(),
        PodEvent::Timer(decision) => timer_phrase(id, *decision, cluster)?,
        PodEvent::EvictionRefused {
            budget,
            healthy,
            desired,
        } => {
            let budget = &cluster.scenario.budgets[*budget as usize];
            format!(
                "is not evicted: the disruption budget {}/{} ({}) has {healthy} healthy and wants {desired}; the drain asks again every 5s",
                budget.namespace, budget.name, budget.rule
            )
        }
        PodEvent::AwaitsVolume {
            volume,
            attached_to,
        } => {
            format!(
                "waits for the volume {}, which is still attached to {}",
                cluster.volumes[*volume].name,
                cluster.nodes[*attached_to].name()
            )
        }
        PodEvent::VolumeAttached { forced: true } => {
            format!(
                "gets its volume, which is forced off the old node after {UNMOUNT_WAIT} with no unmount"
            )
        }
        PodEvent::VolumeAttached { forced: false } => "gets its volume".into(),
        _ => return None,
    })
}

fn timer_phrase(pod: PodId, decision: TimerDecision, cluster: &Cluster) -> Option<String> {
    let (tolerations, taints) = (
        &cluster.spec_of(pod).tolerations,
        &cluster.nodes[cluster.pods[pod].node?].taints,
    );
    let matched = match Stay::of(tolerations, taints) {
        Stay::Untainted => "has no NoExecute taint on its node any more".into(),
        Stay::Untolerated { taint } => format!("does not tolerate {}", taints[taint]),
        Stay::For {
            taint, toleration, ..
        }
        | Stay::ForEver { taint, toleration } => {
            let (first, taint) = (&tolerations[toleration], &taints[taint]);
            let is_shadowed =
                |other: &&Toleration| other.matches(taint) && other.seconds != first.seconds;
            let shadowed = tolerations[toleration + 1..]
                .iter()
                .find(is_shadowed)
                .map_or(String::new(), |other| {
                    format!(", which comes first and shadows {other}")
                });
            format!(
                "tolerates {taint} by {}{first}{shadowed}",
                if first.is_default {
                    "the API server's default "
                } else {
                    ""
                }
            )
        }
    };
    Some(match decision {
        TimerDecision::EvictNow => format!("{matched}, so it is to be evicted at once"),
        TimerDecision::Started { due } => {
            format!("{matched}; its timer is set for {}", moment(due))
        }
        TimerDecision::Kept { due } => {
            format!(
                "{matched}, but a running timer is never moved: it stays set for {}",
                moment(due)
            )
        }
        TimerDecision::Cancelled => format!("{matched}, so its timer is cancelled"),
        TimerDecision::ToleratedForEver => {
            format!("{matched}; that has no time limit, so it is never evicted")
        }
        TimerDecision::Expired => "reaches the end of its toleration".into(),
    })
}
