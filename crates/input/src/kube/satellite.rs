//! Hosts and worker pools, as the IBM Cloud Satellite API gives them.

use evictsim_model::{Host, HostState, Labels, Name, Pool, PoolZone, limits};

use super::{Inventory, Meta, unmodelled};
use crate::reader::Reader;
use crate::syntax::Node;

pub const KINDS: [&str; 2] = ["Host", "WorkerPool"];
const HEALTH: &[&str] = &[
    "ready",
    "provisioning",
    "health-pending",
    "normal",
    "unresponsive",
    "reload-required",
    "unknown",
];

#[derive(Clone)]
pub struct ImportedHost {
    pub host: Host,
    pub assignment: Option<Assignment>,
}

/// Where a host works.
#[derive(Clone)]
pub struct Assignment {
    pub pool: Name,
    pub zone: Option<Name>,
}

impl Inventory {
    pub(super) fn add_satellite(&mut self, kind: &str, object: &Node, reader: &Reader) {
        let Some(name) = ["poolName", "name", "id"]
            .into_iter()
            .find_map(|key| reader.text(&object[key]))
        else {
            return reader.error(
                object,
                format!("this {kind} has no name"),
                "give it a `name` or a `poolName`",
            );
        };
        let meta = Meta {
            kind: kind.into(),
            namespace: "default".into(),
            name,
            labels: reader.labels(&object["labels"]),
            owner: None,
            location: reader.location(object.at),
        };
        if object["zones"]
            .items()
            .iter()
            .any(|zone| zone["autobalanceEnabled"].is("false"))
        {
            self.caveats.add(
                unmodelled(
                    "autobalanceEnabled is not read: every pool starts with auto assignment on",
                ),
                || meta.name.to_string(),
                &meta.location,
            );
        }
        let is_new = if kind == "Host" {
            self.hosts.put(&meta, host(&meta, object, reader))
        } else {
            self.pools.put(&meta, pool(&meta, object, reader))
        };
        self.count(&meta, is_new, reader);
    }
}

fn host(meta: &Meta, object: &Node, reader: &Reader) -> ImportedHost {
    let assignment = reader.section(&object["assignment"]);
    let pool = filled_in(&assignment["workerPoolName"], reader);
    let zone =
        filled_in(&assignment["zone"], reader).or_else(|| filled_in(&object["zone"], reader));
    let is_assigned = reader
        .one_of(
            &object["state"],
            "a host's state",
            &["assigned", "unassigned"],
        )
        .map_or(pool.is_some(), |state| state == "assigned");
    let state = match reader.one_of(&object["health"]["status"], "a host's health", HEALTH) {
        _ if is_assigned && assignment["clusterName"].is("infrastructure") => {
            HostState::ControlPlane
        }
        _ if is_assigned && pool.is_none() => HostState::Elsewhere,
        Some("reload-required") => HostState::ReloadRequired,
        Some("unresponsive") => HostState::Unresponsive,
        Some("unknown" | "health-pending" | "provisioning") if !is_assigned => {
            HostState::Unresponsive
        }
        _ => HostState::Ready,
    };
    let own_zone = zone
        .as_ref()
        .filter(|_| !is_assigned)
        .map_or_else(Labels::default, |zone| Labels::default().with("zone", zone));
    let host = Host {
        name: meta.name.clone(),
        labels: Host::attached_labels(&own_zone.overlaid(&meta.labels)),
        state,
        ..Host::default()
    };
    let works = is_assigned && matches!(state, HostState::Ready | HostState::Unresponsive);
    ImportedHost {
        host,
        assignment: pool.filter(|_| works).map(|pool| Assignment { pool, zone }),
    }
}

fn filled_in(node: &Node, reader: &Reader) -> Option<Name> {
    reader.text(node).filter(|text| !text.is_empty())
}

fn pool(meta: &Meta, object: &Node, reader: &Reader) -> Pool {
    let size = worker_count(object, reader);
    let mut zones: Vec<_> = reader
        .sections(&object["zones"])
        .map(|zone| PoolZone {
            name: reader.text(&zone["id"]),
            size: size.or(worker_count(zone, reader)).unwrap_or(0),
            labels: Labels::default(),
        })
        .collect();
    if zones.is_empty() {
        zones.push(PoolZone {
            size: size.unwrap_or(0),
            ..PoolZone::default()
        });
    }
    let taints = reader
        .map(&object["taints"])
        .iter()
        .filter_map(|(key, rest)| {
            reader.parsed(rest, "a taint's value:Effect", |rest| {
                format!("{}={rest}", key.text).parse()
            })
        });
    Pool {
        name: meta.name.clone(),
        zones,
        labels: meta.labels.clone(),
        taints: taints.collect(),
        host_labels: Some(reader.labels(&object["hostLabels"])),
        ..Pool::default()
    }
}

fn worker_count(node: &Node, reader: &Reader) -> Option<u32> {
    reader.integer(&node["workerCount"], 0..=limits::NODES as u32)
}
