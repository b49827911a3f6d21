//! Hosts, and their assignment to pools by labels, as IBM Cloud Satellite documents it.

use evictsim_model::{Host, HostState, Labels, Name, NodeSpec, Note, Span, ZONE_LABEL, mismatches};

use super::task::Task;
use super::workers::provision;
use crate::component::World;
use crate::kernel::journal::EventId;
use crate::state::{Api, NodeId, PoolZone};

/// A host that has not checked in for this long cannot be assigned, by the vendor's documentation.
const UNRESPONSIVE_AFTER: Span = Span::secs(300);
/// The label by which a host is tied to a zone.
const ZONE: &str = "zone";

/// For each pool that has asked, the hosts that have its labels, in the order in which they are
/// taken: those with a zone first, so that the ones which could serve any zone are kept for last,
/// and then as in the file.
#[derive(Clone, Default)]
pub struct Matches(Vec<Option<Vec<usize>>>);

impl Matches {
    /// For when a host's labels have changed.
    pub fn forget(&mut self) {
        self.0.clear();
    }

    /// The first spare that fits, looking no further back than `searched`, which it moves on.
    pub fn find_spare(
        &mut self,
        place: PoolZone,
        searched: &mut usize,
        api: &Api,
    ) -> Option<usize> {
        self.0.resize(api.scenario.pools.len(), None);
        let hosts = self.0[place.pool].get_or_insert_with(|| matching_hosts(place.pool, api));
        let wanted = api.scenario.pools[place.pool].zones[place.zone]
            .name
            .as_ref();
        *searched += hosts[*searched..].iter().position(|host| {
            let row = &api.hosts()[*host];
            let zones = row.labels.get(ZONE).zip(wanted);
            row.state == HostState::Ready
                && !is_assigned(*host, api)
                && zones.is_none_or(|(own, wanted)| own == wanted)
        })?;
        Some(hosts[*searched])
    }
}

fn matching_hosts(pool: usize, api: &Api) -> Vec<usize> {
    let Some(wanted) = &api.scenario.pools[pool].host_labels else {
        return Vec::new();
    };
    let hosts = api.hosts();
    let mut matching: Vec<_> = (0..hosts.len())
        .filter(|host| hosts[*host].labels.contains_all(wanted))
        .collect();
    matching.sort_by_cached_key(|host| hosts[*host].labels.get(ZONE).is_none());
    matching
}

fn is_assigned(host: usize, api: &Api) -> bool {
    api.node(api.node_of_host(host)).membership.is_some()
}

/// A spare as faults see it: by its own name, labels and zone.
pub fn as_spare(host: &Host, labels: &Labels) -> NodeSpec {
    NodeSpec {
        name: host.name.clone(),
        labels: match labels.get(ZONE) {
            Some(zone) => labels.with(ZONE_LABEL, zone),
            None => labels.clone(),
        },
        ..NodeSpec::default()
    }
}

/// Whether a worker's host, if it has one, matches its pool.
pub fn fits(node: NodeId, place: PoolZone, api: &Api) -> bool {
    let pool = &api.scenario.pools[place.pool];
    let (Some(host), Some(wanted)) = (api.host_of_node(node), &pool.host_labels) else {
        return true;
    };
    let zone = pool.zones[place.zone].name.as_ref();
    let mut mismatches = mismatches(&api.hosts()[host].labels, wanted, zone);
    mismatches.next().is_none()
}

pub fn assign(index: usize, place: PoolZone, takes: Span, cx: &mut World<Task>) -> NodeId {
    let host = &cx.scenario().hosts[index];
    let pool = &cx.scenario().pools[place.pool];
    let number = cx.pools().take_worker_number(place);
    let mut spec = pool.node(
        place.pool,
        &pool.zones[place.zone],
        number,
        host.name.clone(),
    );
    let own_labels = as_spare(host, &cx.api.hosts()[index].labels).labels;
    spec.labels = own_labels.overlaid(&spec.labels);
    spec.allocatable = host
        .allocatable
        .clone()
        .or_else(|| pool.allocatable.clone())
        .or_else(|| host.allocatable_from_labels())
        .unwrap_or_default();
    let node = cx.api.node_of_host(index);
    cx.pools().respecify(node, spec);
    provision(node, place, takes, None, cx);
    node
}

/// The host joins whatever its labels are, and auto assignment goes off.
pub fn assign_by_hand(
    host: usize,
    pool: usize,
    zone: Option<usize>,
    cx: &mut World<Task>,
) -> Result<(), Note> {
    let given = &cx.scenario().pools[pool];
    let row = &cx.api.hosts()[host];
    if is_assigned(host, &cx.api) {
        let help = "remove its worker and reload it first";
        return Err(cannot_assign(host, "assigned already", cx).help(help));
    }
    if row.state != HostState::Ready {
        let help = "only a host that is attached, unassigned and healthy can be";
        return Err(cannot_assign(host, row.state.name(), cx).help(help));
    }
    let mut zones = given.zones.iter();
    let own_zone = zones.position(|zone| zone.name.as_ref() == row.labels.get(ZONE));
    let only_zone = (given.zones.len() == 1).then_some(0);
    let Some(zone) = zone.or(own_zone).or(only_zone) else {
        let help = "give the action a `zone`";
        return Err(cannot_assign(host, "in none of the pool's zones", cx).help(help));
    };
    assign(host, PoolZone { pool, zone }, given.provisioning, cx);
    cx.pools().set_auto_assignment(pool, false);
    Ok(())
}

fn cannot_assign(host: usize, why: &str, cx: &World<Task>) -> Note {
    let (name, now) = (&cx.scenario().hosts[host].name, cx.now());
    Note::error(format!(
        "host {name} cannot be assigned at {now}: it is {why}"
    ))
}

/// The event of a host's being among the spares anew, for which pools should look again.
pub type Offered = Option<EventId>;

/// Follows whether a machine, if it is a host, checks in.
pub fn follow_check_ins(node: NodeId, cx: &mut World<Task>) -> Offered {
    let host = cx.api.host_of_node(node)?;
    if cx.physical().machine(node).is_cut_off() {
        cx.hasten_timer(cx.now() + UNRESPONSIVE_AFTER, Task::HostSilent(node));
        return None;
    }
    cx.cancel_timer(Task::HostSilent(node));
    if cx.api.hosts()[host].state != HostState::Unresponsive || is_broken_spare(node, cx) {
        return None;
    }
    offer(host, HostState::Ready, cx)
}

pub fn fall_silent(node: NodeId, cx: &mut World<Task>) {
    if let Some(host) = cx.api.host_of_node(node)
        && cx.api.hosts()[host].state == HostState::Ready
    {
        cx.pools().set_host_state(host, HostState::Unresponsive);
    }
}

/// A label with no value is removed.
pub fn label(host: usize, changes: &[(Name, Option<Name>)], cx: &mut World<Task>) -> Offered {
    let mut labels = cx.api.hosts()[host].labels.clone();
    for (key, value) in changes {
        labels = match value {
            Some(value) => labels.with(key, value),
            None => labels.without(&[key]),
        };
    }
    cx.pools().set_host_labels(host, labels);
    if is_assigned(host, &cx.api) {
        return None;
    }
    offer(host, cx.api.hosts()[host].state, cx)
}

pub fn attach(host: usize, cx: &mut World<Task>) -> Result<Offered, Note> {
    match cx.api.hosts()[host].state {
        HostState::Detached => Ok(offer(host, HostState::Ready, cx)),
        HostState::ReloadRequired => {
            let name = &cx.scenario().hosts[host].name;
            let message = format!("host {name} must be reloaded before it is attached again");
            Err(Note::error(message).help("use reload-host"))
        }
        HostState::Ready
        | HostState::Unresponsive
        | HostState::ControlPlane
        | HostState::Elsewhere => Ok(None),
    }
}

pub fn reload_by_hand(host: usize, cx: &mut World<Task>) -> Result<Offered, Note> {
    let state = cx.api.hosts()[host].state;
    if is_assigned(host, &cx.api) || matches!(state, HostState::ControlPlane | HostState::Elsewhere)
    {
        let name = &cx.scenario().hosts[host].name;
        let message = format!("host {name} is still assigned at {}", cx.now());
        return Err(Note::error(message).help("remove or replace its worker first"));
    }
    Ok(reload(cx.api.node_of_host(host), cx))
}

/// Reloads a host's system, and attaches it again. That cures a fault unless the scenario says how
/// long it lasts.
pub fn reload(node: NodeId, cx: &mut World<Task>) -> Offered {
    let host = cx.api.host_of_node(node)?;
    cx.cancel_timer(Task::HostReloaded(node));
    cx.machines().cure(node);
    if is_broken_spare(node, cx) {
        return offer(host, HostState::Unresponsive, cx);
    }
    offer(host, HostState::Ready, cx)
}

fn is_broken_spare(node: NodeId, cx: &World<Task>) -> bool {
    cx.api.node(node).membership.is_none() && cx.physical().machine(node).outage().is_some()
}

fn offer(host: usize, state: HostState, cx: &mut World<Task>) -> Offered {
    let changed = cx.pools().set_host_state(host, state);
    if is_assigned(host, &cx.api) {
        return None;
    }
    let spec = as_spare(&cx.scenario().hosts[host], &cx.api.hosts()[host].labels);
    let node = cx.api.node_of_host(host);
    cx.pools().respecify(node, spec);
    Some(changed)
}
