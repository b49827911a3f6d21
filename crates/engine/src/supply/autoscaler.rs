//! A plain autoscaler. It adds nodes on which Pending pods would fit, and removes nodes that have long been empty.

use evictsim_model::{Name, Ready, Scenario, Span, may_schedule};
use rustc_hash::FxHashSet;

use super::{Supply, Task, release};
use crate::cluster::{Cluster, Membership};
use crate::event::{Event, NodeEvent, PodEvent, PoolEvent, Release};
use crate::ids::{NodeId, PodId};
use crate::scheduler::{Sandbox, Scheduler};
use crate::world::World;

const SCAN_PERIOD: Span = Span::secs(10);

#[derive(Clone)]
pub struct Autoscaler {
    is_on: bool,
}

/// A zone of an autoscaled pool, during one scan.
struct Candidate {
    pool: usize,
    zone: usize,
    size: u32,
    max: u32,
    added: u32,
    was_wanted_at_max: bool,
}

impl Autoscaler {
    pub fn new(scenario: &Scenario) -> Autoscaler {
        Autoscaler {
            is_on: scenario.pools.iter().any(|pool| pool.autoscale.is_some()),
        }
    }

    #[inline]
    pub fn react(&self, event: &Event, world: &mut World) {
        match event {
            _ if !self.is_on => {}
            Event::Pod(_, PodEvent::Unschedulable(_) | PodEvent::AttemptFailed)
            | Event::Node(_, NodeEvent::Removed) => self.request_scan(world),
            Event::Pod(pod, PodEvent::Bound | PodEvent::Terminal | PodEvent::Removed) => {
                world.cluster.pods[*pod]
                    .node
                    .into_iter()
                    .for_each(|node| self.consider_removal(node, world));
            }
            Event::Node(node, NodeEvent::Condition(Ready::True)) => {
                // The pool may have been too small to lose its other empty nodes until now.
                let Some(member) = world.cluster.memberships[*node] else {
                    return;
                };
                let workers = world.cluster.pools[member.pool].zones[member.zone]
                    .workers
                    .clone();
                workers
                    .into_iter()
                    .for_each(|worker| self.consider_removal(worker, world));
            }
            _ => {}
        }
    }

    pub fn request_scan(&self, world: &mut World) {
        if self.is_on && world.agenda.timer(&Task::Scan.into()).is_none() {
            let origin = world.chance.phase("autoscaler", SCAN_PERIOD);
            world.set_timer(
                (world.now() + Span::INSTANT).next_tick(origin, SCAN_PERIOD),
                Task::Scan,
            );
        }
    }

    pub fn consider_removal(&self, node: NodeId, world: &mut World) {
        let cluster = &world.cluster;
        let Some(autoscale) = cluster.memberships[node]
            .and_then(|member| world.scenario.pools[member.pool].autoscale)
        else {
            return;
        };
        let is_empty = cluster.nodes[node]
            .pods
            .iter()
            .all(|pod| cluster.is_fixture(*pod) || cluster.pods[*pod].terminal);
        match is_empty && cluster.nodes[node].registered {
            true => world.hasten_timer(world.now() + autoscale.remove_after, Task::LongEmpty(node)),
            false => world.cancel_timer(Task::LongEmpty(node)),
        }
    }
}

impl Supply {
    /// A node that vanished is replaced only as far as the minimum demands.
    pub(super) fn forget_lost_node(&mut self, node: NodeId, member: Membership, world: &mut World) {
        let Some(autoscale) = world.scenario.pools[member.pool].autoscale else {
            return;
        };
        release(node, Release::Vanished, world);
        let wanted = &mut world.cluster.pools[member.pool].zones[member.zone].wanted;
        *wanted = wanted.saturating_sub(1).max(autoscale.min);
        self.fill(member.pool, autoscale.boot, world);
    }

    pub(super) fn scale_down(&mut self, node: NodeId, world: &mut World) {
        let Some(member) = world.cluster.memberships[node] else {
            return;
        };
        let zone = &mut world.cluster.pools[member.pool].zones[member.zone];
        if world.scenario.pools[member.pool]
            .autoscale
            .is_some_and(|autoscale| zone.workers.len() > autoscale.min as usize)
        {
            zone.wanted = zone.wanted.saturating_sub(1);
            release(node, Release::Empty, world);
        }
    }

    /// Tries the Pending pods on the nodes that are coming, and then on new ones, in the emptiest zone of the first pool that serves.
    pub(super) fn scale_up(&mut self, scheduler: &Scheduler, world: &mut World) {
        let cluster = &world.cluster;
        let is_waiting = |(id, pod): (PodId, &crate::cluster::Pod)| {
            (pod.is_pending() && pod.unschedulable && !cluster.is_fixture(id)).then_some(id)
        };
        let mut pending: Vec<_> = cluster
            .live_pods()
            .filter_map(is_waiting)
            .filter(|pod| scheduler.has_no_node_for(*pod))
            .collect();
        if pending.is_empty() {
            return;
        }
        pending.sort_by_key(|pod| {
            (
                std::cmp::Reverse(cluster.spec_of(*pod).priority()),
                cluster.pods[*pod].uid,
            )
        });
        let (mut candidates, mut sandbox) = (candidates(cluster), Sandbox::new(scheduler, world));
        for (id, node) in cluster.nodes.iter() {
            let is_booting = node.registered && !node.is_down() && node.ready == Ready::False;
            if is_booting || cluster.memberships[id].is_some_and(|member| member.provisioning) {
                sandbox.add_node(node.spec.clone().into_owned());
            }
        }
        let mut hopeless = FxHashSet::default();
        for pod in pending {
            let kind = (cluster.pods[pod].template, cluster.volumes_of(pod));
            if !hopeless.contains(&kind)
                && !sandbox.place(pod)
                && !try_new_node(pod, &mut candidates, &mut sandbox, cluster)
            {
                hopeless.insert(kind);
            }
        }
        for Candidate {
            pool,
            zone,
            added,
            was_wanted_at_max,
            ..
        } in candidates
        {
            if added > 0 {
                world.cluster.pools[pool].zones[zone].wanted += added;
                world.announce(Event::Pool(
                    pool as u32,
                    PoolEvent::ScaledUp {
                        zone: zone as u32,
                        by: added,
                    },
                ));
                self.fill(
                    pool,
                    world.scenario.pools[pool]
                        .autoscale
                        .and_then(|autoscale| autoscale.boot),
                    world,
                );
            }
            if was_wanted_at_max {
                world.emit(Event::Pool(
                    pool as u32,
                    PoolEvent::Capped { zone: zone as u32 },
                ));
            }
        }
    }
}

/// A zone that is out of stock can have no more than it has.
fn candidates(cluster: &Cluster) -> Vec<Candidate> {
    let autoscaled = cluster
        .scenario
        .pools
        .iter()
        .enumerate()
        .filter_map(|(index, pool)| Some((index, pool.autoscale?.max)));
    let zones = autoscaled.flat_map(|(pool, max)| {
        cluster.pools[pool]
            .zones
            .iter()
            .enumerate()
            .map(move |(zone, state)| {
                let max = if state.out_of_stock { 0 } else { max };
                Candidate {
                    pool,
                    zone,
                    size: state.wanted,
                    max,
                    added: 0,
                    was_wanted_at_max: false,
                }
            })
    });
    zones.collect()
}

fn try_new_node(
    pod: PodId,
    candidates: &mut [Candidate],
    sandbox: &mut Sandbox,
    cluster: &Cluster,
) -> bool {
    let spec = cluster.spec_of(pod);
    candidates.sort_by_key(|candidate| {
        (
            candidate.size >= candidate.max,
            candidate.pool,
            candidate.size,
            candidate.zone,
        )
    });
    for candidate in candidates {
        let (pool, index) = (
            &cluster.scenario.pools[candidate.pool],
            cluster.pools[candidate.pool].zones[candidate.zone].next_index + candidate.added,
        );
        let name: Name = pool.node_name(&pool.zones[candidate.zone], index);
        let node = pool.node(candidate.pool, &pool.zones[candidate.zone], index, name);
        if !spec.node_selector.matches(&node.name, &node.labels)
            || !may_schedule(&spec.tolerations, &node.taints)
            || !spec.demand.requests.fits_in(&node.allocatable)
        {
            continue;
        }
        if candidate.size >= candidate.max {
            candidate.was_wanted_at_max = true;
            continue;
        }
        let node = sandbox.add_node(node);
        if sandbox.place(pod) {
            (candidate.size, candidate.added) = (candidate.size + 1, candidate.added + 1);
            return true;
        }
        sandbox.remove_node(node);
    }
    false
}
