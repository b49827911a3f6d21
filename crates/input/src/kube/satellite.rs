//! Hosts and worker pools, as the IBM Cloud Satellite API gives them.

use evictsim_model::{Host, HostState, Labels, Name, Pool, PoolZone, limits};

use super::{Inventory, Meta, unmodelled};
use crate::reader::Reader;
use crate::syntax::Node;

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
    /// The pool and the zone in which it works.
    pub works_in: Option<(Name, Option<Name>)>,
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
        let (labels, location) = (reader.labels(&object["labels"]), reader.location(object.at));
        let meta = Meta {
            kind: kind.into(),
            namespace: "default".into(),
            name,
            labels,
            owner: None,
            location,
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
        let is_new = match kind {
            "Host" => self.hosts.put(&meta, host(&meta, object, reader)),
            _ => self.pools.put(&meta, pool(&meta, object, reader)),
        };
        self.count(&meta, is_new, reader);
    }
}

fn host(meta: &Meta, object: &Node, reader: &Reader) -> ImportedHost {
    let assignment = reader.section(&object["assignment"]);
    let text = |node: &Node| reader.text(node).filter(|text| !text.is_empty());
    let (pool, zone) = (
        text(&assignment["workerPoolName"]),
        text(&assignment["zone"]).or_else(|| text(&object["zone"])),
    );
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
        works_in: pool.filter(|_| works).map(|pool| (pool, zone)),
    }
}

fn pool(meta: &Meta, object: &Node, reader: &Reader) -> Pool {
    let size = |node: &Node| reader.integer(&node["workerCount"], 0..=limits::NODES as u32);
    let zone = |name, size: Option<u32>| PoolZone {
        name,
        size: size.unwrap_or(0),
        labels: Labels::default(),
    };
    let mut zones: Vec<_> = reader
        .sections(&object["zones"])
        .map(|given| zone(reader.text(&given["id"]), size(object).or(size(given))))
        .collect();
    if zones.is_empty() {
        zones.push(zone(None, size(object)));
    }
    let taint = |(key, rest): &(crate::syntax::Key, Node)| {
        reader.parsed(rest, "a taint's value:Effect", |rest| {
            format!("{}={rest}", key.text).parse()
        })
    };
    Pool {
        name: meta.name.clone(),
        zones,
        labels: meta.labels.clone(),
        taints: reader
            .map(&object["taints"])
            .iter()
            .filter_map(taint)
            .collect(),
        host_labels: Some(reader.labels(&object["hostLabels"])),
        ..Pool::default()
    }
}
