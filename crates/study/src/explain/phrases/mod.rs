//! One event in plain words, with the rule or setting behind it.

mod node;
mod pod;
mod scaling;
mod step;
mod supply;

use evictsim_engine::{
    Cluster, Event, PlaneEvent, PoolEvent, Record, Shortage, Weighing, WorkloadEvent, WorkloadId,
    ZoneId, ZoneReport,
};
use evictsim_model::words::{counted, listed};
use evictsim_model::{Pool, Time};

pub use self::supply::upgrade_failure;
use crate::causes::tainting;
use crate::finding::Hindered;
use crate::show_seconds;

/// `None` for an event that adds nothing to those around it.
pub fn of(record: &Record, cluster: &Cluster) -> Option<String> {
    let scenario = cluster.scenario;
    Some(match &record.event {
        Event::Step { step, undo, nodes } => step::phrase(
            &scenario.timeline[*step as usize].action,
            *undo,
            nodes,
            cluster,
        ),
        Event::Node(node, event) => node::phrase(*node, event, cluster)?,
        Event::Machine(node, event) => node::of_machine(cluster.node(*node).name(), *event)?,
        Event::Containers { pod, running } => {
            let phrase = pod::of_containers(cluster.pod(*pod), *running)?;
            format!("{} {phrase}", cluster.pod_name(*pod))
        }
        Event::Outage { failure, domain } => {
            let name = &scenario.failures[*failure as usize].name;
            format!("the failure {name} strikes {domain}")
        }
        // What comes of these says it.
        Event::Order(_) | Event::PlacesChanged | Event::Load { .. } => return None,
        Event::Pod(pod, event) => {
            let phrase = pod::phrase(*pod, event, cluster)?;
            format!("{} {phrase}", cluster.pod_name(*pod))
        }
        Event::Workload(workload, event) => of_workload(*workload, event, cluster)?,
        Event::Zone(zone, report) => of_zone(*zone, report, cluster),
        Event::Pool(pool, event) => of_pool(&scenario.pools[*pool as usize], event)?,
        Event::Scaler(event) => supply::of_scaler(**event, scenario)?,
        Event::Upgrade(_, event) => supply::of_upgrade(*event, cluster)?,
        Event::ControlPlane(event) => of_control_plane(event),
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

fn of_workload(workload: WorkloadId, event: &WorkloadEvent, cluster: &Cluster) -> Option<String> {
    let id = &cluster.workload_spec(workload).id;
    Some(match event {
        WorkloadEvent::JobBackoff { until } => {
            format!(
                "{id} backs off until {} before it makes another pod",
                moment(*until)
            )
        }
        WorkloadEvent::JobFailed { failures } => {
            format!(
                "{id} fails for good after {}",
                counted(*failures, "failed pod")
            )
        }
        WorkloadEvent::NoNode(scaler, wait) => {
            format!(
                "no node yet for the Pending pods of {id}: {}",
                Hindered::new(*scaler, wait)
            )
        }
        WorkloadEvent::Revised => format!("{id} gets a new pod template"),
        WorkloadEvent::SetResized { from, to, .. } if from == to => return None,
        WorkloadEvent::SetResized {
            is_newest,
            from,
            to,
        } => {
            let set = if *is_newest { "the new" } else { "an old" };
            format!("{set} ReplicaSet of {id} goes from {from} to {to}")
        }
        WorkloadEvent::DeadlineExceeded => format!(
            "the rollout of {id} has made no progress for {} (progressDeadlineSeconds); it is \
             marked so, and nothing is rolled back",
            cluster.workload_spec(workload).updates.progress_deadline
        ),
        WorkloadEvent::RolledOut => format!("the rollout of {id} is finished"),
        WorkloadEvent::Weighed(weighing) => of_weighing(workload, weighing, cluster)?,
        WorkloadEvent::Desired(_)
        | WorkloadEvent::Scaled
        | WorkloadEvent::Counted
        | WorkloadEvent::Sampled
        | WorkloadEvent::Reconsider(_) => return None,
    })
}

pub fn of_weighing(workload: WorkloadId, weighing: &Weighing, cluster: &Cluster) -> Option<String> {
    let spec = cluster.workload_spec(workload);
    let flags = cluster.scenario.control_plane.autoscaler;
    let phrase = scaling::phrase(weighing, spec.autoscaler.as_ref()?, flags);
    Some(format!("the autoscaler of {} {phrase}", spec.id))
}

fn of_zone(zone: ZoneId, report: &ZoneReport, cluster: &Cluster) -> String {
    let name = match cluster.zone_name(zone) {
        Some(name) => format!("zone {name}"),
        None => "the cluster's one zone".into(),
    };
    let tainting = tainting(report, &cluster.scenario.control_plane);
    format!("{name} is in state {}: {tainting}", report.state)
}

fn of_control_plane(event: &PlaneEvent) -> String {
    match event {
        PlaneEvent::ManagerStopped => {
            "the controller manager stops, and forgets every timer".into()
        }
        PlaneEvent::ManagerStarted => {
            "a new controller manager starts with empty memory: it lifts the NoExecute taints and \
             adds them again, so every timer restarts from zero"
                .into()
        }
        PlaneEvent::Lost(lost) if lost.is_empty() => "the control plane is whole again".into(),
        PlaneEvent::Lost(lost) => {
            format!(
                "the control plane loses {}, so nothing is moved",
                listed(lost, 4)
            )
        }
    }
}

fn of_pool(pool: &Pool, event: &PoolEvent) -> Option<String> {
    let name = &pool.name;
    Some(match *event {
        // The step or the decision behind these says it.
        PoolEvent::Resized { .. } | PoolEvent::StockChanged { .. } => return None,
        PoolEvent::Launched { lacking: 0, .. } => return None,
        PoolEvent::Launched { lacking, node } => format!(
            "the cloud has no capacity for {} of {name}, which Karpenter avoids for 3m{}",
            counted(lacking, "offering"),
            if node.is_some() {
                ""
            } else {
                "; the launch fails"
            }
        ),
        PoolEvent::AutoAssignment(true) => format!("auto assignment is on again for pool {name}"),
        PoolEvent::AutoAssignment(false) => {
            format!("auto assignment goes off for pool {name}, until a resize or a rebalance")
        }
        PoolEvent::Short { zone, by, why } => format!(
            "{} stays {} short: {}",
            pool_in_zone(pool, zone),
            counted(by, "worker"),
            shortage(why)
        ),
        PoolEvent::ScaledUp { zone, by } => format!(
            "the autoscaler adds {} to {} for Pending pods",
            counted(by, "node"),
            pool_in_zone(pool, zone)
        ),
        PoolEvent::Capped { zone } => format!(
            "the autoscaler cannot grow {}: it is at its maximum, out of stock or down",
            pool_in_zone(pool, zone)
        ),
    })
}

fn pool_in_zone(pool: &Pool, zone: u32) -> String {
    match &pool.zones[zone as usize].name {
        Some(zone) => format!("pool {} in zone {zone}", pool.name),
        None => format!("pool {}", pool.name),
    }
}

fn shortage(why: Shortage) -> &'static str {
    match why {
        Shortage::AutoAssignmentOff => {
            "auto assignment is off, since a host was assigned or a worker removed by hand"
        }
        Shortage::NoMatchingHost => "no spare host matches; `evictsim hosts` gives the reasons",
        Shortage::OutOfStock => "the zone is out of stock",
        Shortage::ZoneDown => "the zone is down, so no machine starts there",
    }
}
