//! Hosts and worker pools, as the IBM Cloud Satellite API gives them. Every field is optional, and
//! a blank one is as good as absent.

use evictsim_model::{Host, HostState, Labels, Name, Pool, PoolZone, limits};

use super::{Caveat, Inventory, Meta, assumed, unmodelled};
use crate::reader::Reader;
use crate::syntax::{ABSENT, Node};

pub const KINDS: [&str; 2] = ["Host", "WorkerPool"];
/// The cluster that the hosts of a location's control plane show.
const CONTROL_PLANE: &str = "infrastructure";

#[derive(Clone)]
pub struct ImportedHost {
    pub host: Host,
    pub assignment: Option<Assignment>,
}

/// Where a host works.
#[derive(Clone)]
pub struct Assignment {
    pub cluster: Option<Name>,
    pub cluster_id: Option<Name>,
    pub pool: Option<Name>,
    pub pool_id: Option<Name>,
    pub zone: Option<Name>,
}

/// One object, with what has to be said of it.
struct Reading<'a> {
    object: &'a Node,
    reader: &'a Reader,
    caveats: Vec<Caveat>,
}

impl Inventory {
    pub(super) fn add_satellite(&mut self, kind: &str, object: &Node, reader: &Reader) {
        let is_pool = kind != "Host";
        let mut reading = Reading {
            object,
            reader,
            caveats: Vec::new(),
        };
        let mut name = reading.name(self.hosts.items.len() + self.pools.items.len());
        if let Some(id) = reading.text(&object["id"]) {
            let ids = if is_pool {
                &mut self.pool_ids
            } else {
                &mut self.host_ids
            };
            if *ids.entry(name.clone()).or_insert_with(|| id.clone()) != id {
                reading.note_namesake(is_pool, &name);
                name = id;
            }
        }
        let meta = Meta {
            kind: kind.into(),
            namespace: "default".into(),
            name,
            labels: reader.labels(reading.field("labels")),
            owner: None,
            location: reader.location(object.at),
        };
        let is_new = if is_pool {
            self.pools.put(&meta, reading.pool(&meta))
        } else {
            self.hosts.put(&meta, reading.host(&meta))
        };
        for caveat in reading.caveats {
            self.caveats
                .add(caveat, || meta.name.to_string(), &meta.location);
        }
        self.count(&meta, is_new, reader);
    }
}

fn is_blank(node: &Node) -> bool {
    node.is_null() || node.text().is_some_and(|text| text.trim().is_empty())
}

impl<'a> Reading<'a> {
    fn text(&self, node: &Node) -> Option<Name> {
        self.reader.text(node).filter(|_| !is_blank(node))
    }

    /// One of the service's own words, which its command line prints with a capital.
    fn word(&self, node: &Node) -> Option<String> {
        let text = self.reader.prose(node).filter(|_| !is_blank(node))?;
        Some(text.trim().to_lowercase())
    }

    /// Null if it is blank.
    fn field(&self, key: &str) -> &'a Node {
        let node = &self.object[key];
        if is_blank(node) { &ABSENT } else { node }
    }

    fn section(&self, key: &str) -> &'a Node {
        self.reader.section(self.field(key))
    }

    /// Of an object that has an earlier one's name, and another id.
    fn note_namesake(&mut self, is_pool: bool, name: &str) {
        if is_pool {
            let message = format!("two pools with different ids are called `{name}`");
            self.reader
                .error(self.object, message, "import the pools of one cluster only");
        } else {
            self.warn_if(true, "a host has the name of another, so it goes by its id");
        }
    }

    fn warn_if(&mut self, is_so: bool, message: &'static str) {
        self.caveats.extend(is_so.then_some(unmodelled(message)));
    }

    fn assume_if(&mut self, is_so: bool, message: &'static str) {
        self.caveats.extend(is_so.then_some(assumed(message)));
    }

    /// `earlier` is the number of hosts and pools so far.
    fn name(&mut self, earlier: usize) -> Name {
        let object = self.object;
        if let Some(name) = self
            .text(&object["poolName"])
            .or_else(|| self.text(&object["name"]))
        {
            return name;
        }
        let id = self.text(&object["id"]);
        self.warn_if(
            true,
            "a host or a pool has no name, so it goes by its id or a number, and nothing that has \
             its real name can be matched with it",
        );
        id.unwrap_or_else(|| format!("unnamed-{earlier}").into())
    }

    fn host(&mut self, meta: &Meta) -> ImportedHost {
        let mut assignment = self.assignment();
        let is_assigned = self.is_assigned(&assignment);
        let is_control_plane = assignment.cluster.as_deref() == Some(CONTROL_PLANE);
        let state = if is_assigned && is_control_plane {
            HostState::ControlPlane
        } else {
            self.health(is_assigned)
        };
        let mut labels = Host::attached_labels(&meta.labels);
        let zone = assignment.zone.or(self.text(&self.object["zone"]));
        let labelled_zone = labels.get("zone").cloned();
        if !is_assigned && let Some(zone) = &zone {
            let differs = labelled_zone.as_ref().is_some_and(|own| own != zone);
            self.warn_if(
                differs,
                "a host's zone and its `zone` label differ, and the label is used",
            );
            labels = Labels::default().with("zone", zone).overlaid(&labels);
        }
        assignment.zone = zone.or(labelled_zone);
        let works = is_assigned && matches!(state, HostState::Ready | HostState::Unresponsive);
        ImportedHost {
            host: Host {
                name: meta.name.clone(),
                labels,
                state,
                ..Host::default()
            },
            assignment: works.then_some(assignment),
        }
    }

    fn assignment(&self) -> Assignment {
        let node = self.section("assignment");
        Assignment {
            cluster: self.text(&node["clusterName"]),
            cluster_id: self.text(&node["clusterID"]),
            pool: self.text(&node["workerPoolName"]),
            pool_id: self.text(&node["workerPoolID"]),
            zone: self.text(&node["zone"]),
        }
    }

    fn is_assigned(&mut self, assignment: &Assignment) -> bool {
        let own = assignment;
        let places = [&own.cluster, &own.cluster_id, &own.pool, &own.pool_id];
        let has_place = places.iter().any(|place| place.is_some())
            || !is_blank(&self.object["assignment"]["workerID"]);
        match self.word(&self.object["state"]).as_deref() {
            Some("assigned") => true,
            Some("unassigned") => {
                let message =
                    "a host is `unassigned` but has an `assignment`, and is taken as free";
                self.warn_if(has_place, message);
                false
            }
            Some(_) => {
                let message = "a host whose `state` is neither assigned nor unassigned is no spare";
                self.warn_if(true, message);
                true
            }
            None => {
                let message = "a host with no `state` and no `assignment` is unassigned";
                self.assume_if(!has_place, message);
                has_place
            }
        }
    }

    fn health(&mut self, is_assigned: bool) -> HostState {
        let status = self.word(&self.section("health")["status"]);
        let is_up = match status.as_deref() {
            Some("reload-required") => return HostState::ReloadRequired,
            Some("ready" | "normal") => true,
            Some("unresponsive") => {
                let message = "an assigned host that is unresponsive still counts as a worker, \
                               though its node is down";
                self.assume_if(is_assigned, message);
                false
            }
            None => {
                self.assume_if(true, "a host with no `health.status` is healthy");
                true
            }
            Some("unknown" | "health-pending" | "provisioning") => {
                let message = "a host whose health is unknown, pending or provisioning is a Ready \
                               node if it is assigned, and is never taken if it is not";
                self.assume_if(true, message);
                is_assigned
            }
            Some(_) => {
                let message = "a host whose `health.status` is none of the service's words is \
                               taken as unresponsive";
                self.warn_if(true, message);
                false
            }
        };
        if is_up {
            HostState::Ready
        } else {
            HostState::Unresponsive
        }
    }

    fn pool(&mut self, meta: &Meta) -> Pool {
        let reader = self.reader;
        let host_labels = reader.labels(self.field("hostLabels"));
        self.note_what_is_not_read(&host_labels);
        let taints = reader
            .map(self.field("taints"))
            .iter()
            .filter_map(|(key, rest)| {
                reader.parsed(rest, "a taint's value:Effect", |rest| {
                    format!("{}={rest}", key.text).parse()
                })
            });
        Pool {
            name: meta.name.clone(),
            zones: self.zones(),
            labels: meta.labels.clone(),
            taints: taints.collect(),
            host_labels: Some(host_labels),
            ..Pool::default()
        }
    }

    fn note_what_is_not_read(&mut self, host_labels: &Labels) {
        let object = self.object;
        let mut zones = object["zones"].items().iter();
        self.warn_if(
            zones.any(|zone| zone["autobalanceEnabled"].is("false")),
            "autobalanceEnabled is not read: every pool starts with auto assignment on",
        );
        self.warn_if(
            object["autoscaleEnabled"].is("true"),
            "autoscaleEnabled is not read: a pool of hosts keeps its size",
        );
        self.warn_if(
            object["lifecycle"]["desiredState"].is("deleted"),
            "a pool that is being deleted is taken to stay, and takes hosts",
        );
        self.assume_if(
            !is_blank(&object["operatingSystem"]) && host_labels.get("os").is_none(),
            "a pool's `operatingSystem` is not read: with no `os` in its hostLabels, it takes \
             hosts of any",
        );
        self.assume_if(
            host_labels.is_empty(),
            "a pool with no `hostLabels` takes any host",
        );
    }

    fn zones(&mut self) -> Vec<PoolZone> {
        let size = self.worker_count(self.object);
        let listed = self.reader.sections(self.field("zones"));
        let mut given: Vec<_> = listed
            .map(|zone| (self.text(&zone["id"]), self.worker_count(zone)))
            .collect();
        if given.is_empty() {
            given.push((None, None));
        }
        self.warn_if(
            given.iter().any(|(name, _)| name.is_none()),
            "a pool has no `zones`, or one with no `id`, and is taken to have a zone that any host \
             may join",
        );
        self.warn_if(
            given.iter().any(|(_, own)| size.or(*own).is_none()),
            "a pool has no `workerCount`, so it wants no workers",
        );
        self.assume_if(
            given
                .iter()
                .any(|(_, own)| size.zip(*own).is_some_and(|(size, own)| size != own)),
            "where a zone's `workerCount` is not its pool's, the pool's is the size that is wanted",
        );
        let zones = given.into_iter().map(|(name, own)| PoolZone {
            name,
            size: size.or(own).unwrap_or(0),
            ..PoolZone::default()
        });
        zones.collect()
    }

    fn worker_count(&self, node: &Node) -> Option<u32> {
        let count = Some(&node["workerCount"]).filter(|count| !is_blank(count))?;
        self.reader.integer(count, 0..=limits::NODES as u32)
    }
}
