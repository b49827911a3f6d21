//! A step of the timeline in words.

use evictsim_engine::{Cluster, NodeId};
use evictsim_model::words::{counted, listed};
use evictsim_model::{Action, Fault, Market, NodeAction, Scenario, Stock, Target, show_quantity};

/// More nodes than this are counted, and not named.
const MOST_NAMED: usize = 2;

pub fn phrase(action: &Action, undo: bool, nodes: &[NodeId], cluster: &Cluster) -> String {
    let scenario = cluster.scenario;
    let Scenario { pools, hosts, .. } = scenario;
    let id = |workload: &usize| &scenario.workloads[*workload].id;
    match action {
        Action::OnNodes(target, action) => {
            let name = if undo { undoing(action) } else { doing(action) };
            format!("{name}: {}", chosen_nodes(target, nodes, cluster))
        }
        Action::Scale { workload, replicas } => {
            format!("scale: {} to {replicas}", id(workload))
        }
        Action::Load { workload, .. } if undo => format!("load ends: {}", id(workload)),
        Action::Load { workload, cpu } => {
            let cpu = show_quantity("cpu", *cpu);
            format!("load: {} to {cpu} cpu", id(workload))
        }
        Action::Rollout { workload, .. } => format!("rollout: {}", id(workload)),
        Action::Tolerate {
            workload,
            toleration,
        } => {
            format!("tolerate: the pods of {} get {toleration}", id(workload))
        }
        Action::Untolerate {
            workload,
            toleration,
        } => {
            format!("untolerate: the pods of {} lose {toleration}", id(workload))
        }
        Action::ForceDelete { workload } => {
            format!("force-delete: the Terminating pods of {}", id(workload))
        }
        Action::StopControllerManager if !undo => "stop-controller-manager".into(),
        Action::StopControllerManager | Action::StartControllerManager => {
            "start-controller-manager".into()
        }
        Action::Resize { pool, per_zone } => {
            format!("resize: pool {} to {per_zone} a zone", pools[*pool].name)
        }
        Action::Rebalance { pool } => format!("rebalance: pool {}", pools[*pool].name),
        Action::AssignHost { host, pool, .. } => {
            format!(
                "assign-host: {} to pool {}, by hand",
                hosts[*host].name, pools[*pool].name
            )
        }
        Action::LabelHost { host, .. } => format!("label-host: {}", hosts[*host].name),
        Action::AttachHost { hosts } => format!("attach-host: {}", host_names(hosts, scenario)),
        Action::ReloadHost { hosts } => format!("reload-host: {}", host_names(hosts, scenario)),
        Action::Stock(market, stock) if undo || *stock == Stock::In => {
            format!("in-stock: {}", machines_of(market, scenario))
        }
        Action::Stock(market, _) => format!("out-of-stock: {}", machines_of(market, scenario)),
    }
}

fn machines_of(market: &Market, scenario: &Scenario) -> String {
    let parts = [
        market.kind.capacity_type.map(|own| own.to_string()),
        market.kind.instance_type.as_ref().map(ToString::to_string),
        market
            .pool
            .map(|pool| format!("pool {}", scenario.pools[pool].name)),
        Some(market.zone.as_deref().unwrap_or("every zone").into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn host_names(hosts: &[usize], scenario: &Scenario) -> String {
    listed(hosts.iter().map(|host| &scenario.hosts[*host].name), 3)
}

fn chosen_nodes(target: &Target, nodes: &[NodeId], cluster: &Cluster) -> String {
    if nodes.len() <= MOST_NAMED {
        return listed(
            nodes.iter().map(|node| cluster.node(*node).name()),
            MOST_NAMED,
        );
    }
    let count = counted(nodes.len(), "node");
    match (&target.zone, target.pool) {
        (Some(zone), _) => format!("{count} in zone {zone}"),
        (None, Some(pool)) => format!("{count} of pool {}", cluster.scenario.pools[pool].name),
        (None, None) => count,
    }
}

fn doing(action: &NodeAction) -> String {
    let name = match action {
        NodeAction::Fault(Fault::Crash) => "crash",
        NodeAction::Fault(Fault::Disconnect) => "disconnect",
        NodeAction::Fault(Fault::NotReady) => "not-ready",
        NodeAction::Fault(Fault::Pressure(pressure)) => pressure.name(),
        NodeAction::Recover => "recover",
        NodeAction::Taint(taint) => &format!("taint {taint}"),
        NodeAction::Untaint(taint) => &format!("untaint {taint}"),
        NodeAction::Cordon => "cordon",
        NodeAction::Uncordon => "uncordon",
        NodeAction::Drain(_) => "drain",
        NodeAction::DeleteNode => "delete-node",
        NodeAction::Reclaim(_) => "reclaim",
        NodeAction::Shutdown => "shutdown",
        NodeAction::RemoveWorker => "remove-worker",
        NodeAction::ReplaceWorker => "replace-worker",
        NodeAction::Upgrade(_) => "upgrade",
        NodeAction::Drift => "drift",
    };
    name.into()
}

/// What is done when its `for` is over.
fn undoing(action: &NodeAction) -> String {
    match action {
        NodeAction::Taint(taint) | NodeAction::Untaint(taint) => format!("untaint {taint}"),
        NodeAction::Cordon | NodeAction::Uncordon | NodeAction::Drain(_) => "uncordon".into(),
        NodeAction::Reclaim(_) => "reclaim ends".into(),
        NodeAction::Fault(_)
        | NodeAction::Recover
        | NodeAction::DeleteNode
        | NodeAction::Shutdown
        | NodeAction::RemoveWorker
        | NodeAction::Upgrade(_)
        | NodeAction::Drift
        | NodeAction::ReplaceWorker => "recover".into(),
    }
}
