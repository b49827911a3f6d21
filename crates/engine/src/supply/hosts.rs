//! Host auto assignment by labels, as IBM Cloud Satellite documents it.

use evictsim_model::{Host, HostState, Labels, Name, NodeSpec, Note, Span, ZONE_LABEL, mismatches};

use super::{Supply, Task, provision, set_auto_assignment};
use crate::cluster::Cluster;
use crate::event::NodeEvent;
use crate::ids::NodeId;
use crate::world::World;

/// A host that has not checked in for this long cannot be assigned.
const UNRESPONSIVE_AFTER: Span = Span::secs(300);

#[derive(Clone)]
pub struct Hosts {
    /// For each pool, the hosts that have its labels. Those with a zone come first, so that the ones which could
    /// serve any zone are kept for last; then they are in the order of the file.
    matching: Vec<Vec<u32>>,
}

impl Hosts {
    pub fn new(world: &mut World) -> Hosts {
        for host in &world.scenario.hosts {
            world
                .cluster
                .add_machine(std::borrow::Cow::Owned(as_spare(host, &host.labels)));
        }
        let mut hosts = Hosts {
            matching: vec![Vec::new(); world.scenario.pools.len()],
        };
        (0..hosts.matching.len()).for_each(|pool| hosts.find_matches(pool, &world.cluster));
        hosts
    }

    fn find_matches(&mut self, pool: usize, cluster: &Cluster) {
        if let Some(wanted) = &cluster.scenario.pools[pool].host_labels {
            let matching = cluster
                .hosts
                .iter()
                .zip(0..)
                .filter(|(host, _)| host.labels.contains_all(wanted));
            self.matching[pool] = matching.map(|(_, index)| index).collect();
            self.matching[pool].sort_by_cached_key(|host| {
                cluster.hosts[*host as usize].labels.get("zone").is_none()
            });
        }
    }

    /// Assigns the first spare that fits, looking no further back than `searched`, which it moves on.
    pub fn take(
        &self,
        pool: usize,
        zone: usize,
        searched: &mut usize,
        takes: Span,
        world: &mut World,
    ) -> Option<NodeId> {
        let cluster = &world.cluster;
        let wanted = cluster.scenario.pools[pool].zones[zone].name.as_ref();
        let is_fit = |host: &u32| {
            let row = &cluster.hosts[*host as usize];
            row.state == HostState::Ready
                && cluster.memberships[cluster.node_of_host(*host as usize)].is_none()
                && row
                    .labels
                    .get("zone")
                    .zip(wanted)
                    .is_none_or(|(own, wanted)| own == wanted)
        };
        *searched += self.matching[pool][*searched..].iter().position(is_fit)?;
        Some(assign(
            self.matching[pool][*searched] as usize,
            pool,
            zone,
            takes,
            world,
        ))
    }
}

/// A spare as faults see it: by its own name, labels and zone.
fn as_spare(host: &Host, labels: &Labels) -> NodeSpec {
    let labels = labels
        .get("zone")
        .map_or_else(|| labels.clone(), |zone| labels.with(ZONE_LABEL, zone));
    NodeSpec {
        name: host.name.clone(),
        labels,
        ..NodeSpec::default()
    }
}

/// Whether a worker's host, if it has one, matches its pool.
pub fn fits(node: NodeId, pool: usize, zone: usize, cluster: &Cluster) -> bool {
    let pool = &cluster.scenario.pools[pool];
    let labels = cluster
        .host_of_node(node)
        .map(|host| &cluster.hosts[host].labels)
        .zip(pool.host_labels.as_ref());
    labels.is_none_or(|(own, wanted)| {
        mismatches(own, wanted, pool.zones[zone].name.as_ref())
            .next()
            .is_none()
    })
}

pub fn assign(
    index: usize,
    pool_index: usize,
    zone: usize,
    takes: Span,
    world: &mut World,
) -> NodeId {
    let (host, pool, node) = (
        &world.scenario.hosts[index],
        &world.scenario.pools[pool_index],
        world.cluster.node_of_host(index),
    );
    let next = &mut world.cluster.pools[pool_index].zones[zone].next_index;
    let mut spec = pool.node(
        pool_index,
        &pool.zones[zone],
        std::mem::replace(next, *next + 1),
        host.name.clone(),
    );
    spec.labels = as_spare(host, &world.cluster.hosts[index].labels)
        .labels
        .overlaid(&spec.labels);
    spec.allocatable = host
        .allocatable
        .clone()
        .or_else(|| pool.allocatable.clone())
        .or_else(|| host.allocatable_from_labels())
        .unwrap_or_default();
    world.cluster.respecify(node, spec);
    provision(node, pool_index, zone, takes, world);
    node
}

/// The host joins whatever its labels are, and auto assignment goes off.
pub fn assign_by_hand(
    host: usize,
    pool: usize,
    zone: Option<usize>,
    world: &mut World,
) -> Result<(), Note> {
    let (cluster, given) = (&world.cluster, &world.scenario.pools[pool]);
    let (row, name) = (&cluster.hosts[host], &world.scenario.hosts[host].name);
    let refusal = |why: &str| {
        Note::error(format!(
            "host {name} cannot be assigned at {}: it is {why}",
            world.now()
        ))
    };
    if cluster.memberships[cluster.node_of_host(host)].is_some() {
        return Err(refusal("assigned already").help("remove its worker and reload it first"));
    }
    if row.state != HostState::Ready {
        return Err(refusal(row.state.name())
            .help("only a host that is attached, unassigned and healthy can be"));
    }
    let own_zone = given
        .zones
        .iter()
        .position(|zone| zone.name.as_ref() == row.labels.get("zone"));
    let zone = zone.or(own_zone).or((given.zones.len() == 1).then_some(0));
    assign(
        host,
        pool,
        zone.ok_or_else(|| {
            refusal("in none of the pool's zones").help("give the action a `zone`")
        })?,
        given.provisioning,
        world,
    );
    set_auto_assignment(pool, false, world);
    Ok(())
}

pub fn fall_silent(node: NodeId, world: &mut World) {
    if let Some(host) = world
        .cluster
        .host_of_node(node)
        .filter(|host| world.cluster.hosts[*host].state == HostState::Ready)
    {
        world.cluster.hosts[host].state = HostState::Unresponsive;
        world.emit_node(node, NodeEvent::HostChanged);
    }
}

impl Supply {
    /// Follows whether a host checks in.
    pub(super) fn check_host(&mut self, node: NodeId, world: &mut World) {
        let Some(host) = world.cluster.host_of_node(node) else {
            return;
        };
        if world.cluster.nodes[node].is_cut_off() {
            return world.hasten_timer(world.now() + UNRESPONSIVE_AFTER, Task::HostSilent(node));
        }
        world.cancel_timer(Task::HostSilent(node));
        if world.cluster.hosts[host].state == HostState::Unresponsive {
            self.restock(host, world);
        }
    }

    pub(super) fn label_host(
        &mut self,
        host: usize,
        changes: &[(Name, Option<Name>)],
        world: &mut World,
    ) {
        let labels = &mut world.cluster.hosts[host].labels;
        for (key, value) in changes {
            *labels = value
                .as_ref()
                .map_or_else(|| labels.without(&[key]), |value| labels.with(key, value));
        }
        (0..world.scenario.pools.len())
            .for_each(|pool| self.hosts.find_matches(pool, &world.cluster));
        self.offer(host, world);
    }

    pub(super) fn attach_host(&mut self, host: usize, world: &mut World) -> Result<(), Note> {
        let name = &world.scenario.hosts[host].name;
        match world.cluster.hosts[host].state {
            HostState::Detached => self.restock(host, world),
            HostState::ReloadRequired => {
                return Err(Note::error(format!(
                    "host {name} must be reloaded before it is attached again"
                ))
                .help("use reload-host"));
            }
            _ => {}
        }
        Ok(())
    }

    /// Reloads a host's system and attaches it again.
    pub(super) fn reload_host(&mut self, host: usize, world: &mut World) -> Result<(), Note> {
        let node = world.cluster.node_of_host(host);
        if world.cluster.memberships[node].is_some()
            || matches!(
                world.cluster.hosts[host].state,
                HostState::ControlPlane | HostState::Elsewhere
            )
        {
            let message = format!(
                "host {} is still assigned at {}",
                world.scenario.hosts[host].name,
                world.now()
            );
            return Err(Note::error(message).help("remove or replace its worker first"));
        }
        self.return_host(node, world);
        Ok(())
    }

    /// A reload cures whatever was wrong with the machine.
    pub(super) fn return_host(&mut self, node: NodeId, world: &mut World) {
        world.cancel_timer(Task::HostReloaded(node));
        if let Some(host) = world.cluster.host_of_node(node) {
            world.end_faults(node, None);
            self.restock(host, world);
        }
    }

    fn restock(&mut self, host: usize, world: &mut World) {
        world.cluster.hosts[host].state = HostState::Ready;
        self.offer(host, world);
    }

    fn offer(&mut self, host: usize, world: &mut World) {
        let node = world.cluster.node_of_host(host);
        if world.cluster.memberships[node].is_none() {
            world.cluster.respecify(
                node,
                as_spare(
                    &world.scenario.hosts[host],
                    &world.cluster.hosts[host].labels,
                ),
            );
            world.announce(crate::event::Event::Node(node, NodeEvent::HostChanged));
            self.fill_from_hosts(world);
        }
    }
}
