//! How many nodes are in which state, and whether that is healthy, after
//! `cluster-autoscaler/clusterstate/clusterstate.go`.

use std::sync::Arc;

use evictsim_model::{
    ClusterAutoscaler, Effect, HealthFlags, NETWORK_UNAVAILABLE, NOT_READY, NodeGroup, Pressure,
    TO_BE_DELETED, Time,
};
use rustc_hash::FxHashMap;

use crate::control::watch::Clock;
use crate::state::{Api, Client, Node, NodeId, PoolZone, ProviderOrder, Release};

const STARTUP_TAINT: &str = "startup-taint.cluster-autoscaler.kubernetes.io/";

/// What it keeps of the cloud's machines from one scan to the next.
#[derive(Clone)]
pub struct Register {
    /// By pool and zone.
    groups: Arc<[Vec<Option<usize>>]>,
    /// When a scan first saw each machine that has no Node.
    unregistered: FxHashMap<NodeId, Time>,
}

#[derive(Clone, Copy, Default)]
pub struct Buckets {
    pub ready: u32,
    /// Not ready, and young enough to be starting.
    pub starting: u32,
    pub unready: u32,
    pub deleted: u32,
}

pub struct Census {
    /// Nodes in no group count too.
    pub all: Buckets,
    pub groups: Vec<GroupCensus>,
}

#[derive(Default)]
pub struct GroupCensus {
    pub buckets: Buckets,
    /// Its Node objects.
    pub nodes: Vec<NodeId>,
    pub starting: Vec<NodeId>,
    /// It falls as the scan deletes machines. The other counts stay.
    pub target: u32,
    /// The nodes that it counts on, and that are not ready yet.
    pub upcoming: u32,
    /// Machines with no Node that are not overdue, oldest first.
    pub unregistered: Vec<NodeId>,
    pub overdue: Vec<NodeId>,
    pub refused: Vec<NodeId>,
    /// The zone of the node that its template is made from.
    pub sample_zone: Option<usize>,
}

/// `GetNodeReadiness`, in `utils/kubernetes/ready.go`.
#[inline]
pub fn is_ready(node: &Node) -> bool {
    let is_of_unready = |key: &str| {
        [NOT_READY, Pressure::Disk.taint_key(), NETWORK_UNAVAILABLE].contains(&key)
            || key.starts_with(STARTUP_TAINT)
    };
    node.is_ready()
        && !node.pressures[Pressure::Disk as usize]
        && !node.spec.network_unavailable
        && !node.taints.iter().any(|own| is_of_unready(&own.key))
}

pub fn places_of(group: &NodeGroup) -> impl Iterator<Item = PoolZone> {
    let pool = group.pool;
    group.zones.iter().map(move |&zone| PoolZone { pool, zone })
}

impl Buckets {
    pub fn total(self) -> u32 {
        self.ready + self.starting + self.unready + self.deleted
    }

    fn count(&mut self, bucket: Bucket) {
        *match bucket {
            Bucket::Deleted => &mut self.deleted,
            Bucket::Ready => &mut self.ready,
            Bucket::Starting => &mut self.starting,
            Bucket::Unready => &mut self.unready,
        } += 1;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bucket {
    Deleted,
    Ready,
    Starting,
    Unready,
}

impl Bucket {
    /// A young node counts as starting even if it has been Ready since.
    fn of(node: &Node, health: &HealthFlags, clock: &mut Clock) -> Bucket {
        if node.has_taint(TO_BE_DELETED, Effect::NoSchedule) {
            Bucket::Deleted
        } else if is_ready(node) {
            Bucket::Ready
        } else if (node.created).is_some_and(|at| !clock.has_reached(at + health.startup_time)) {
            Bucket::Starting
        } else {
            Bucket::Unready
        }
    }
}

impl Register {
    pub fn new(flags: &ClusterAutoscaler, api: &Api) -> Register {
        let pools = api.scenario.pools.iter();
        let mut groups: Vec<_> = pools.map(|pool| vec![None; pool.zones.len()]).collect();
        for (position, group) in flags.groups.iter().enumerate() {
            for place in places_of(group) {
                groups[place.pool][place.zone] = Some(position);
            }
        }
        Register {
            groups: groups.into(),
            unregistered: FxHashMap::default(),
        }
    }

    pub fn group_of(&self, node: &Node) -> Option<usize> {
        let place = node.membership?.place;
        self.groups[place.pool][place.zone]
    }

    pub fn forget_unregistered(&mut self) {
        self.unregistered.clear();
    }

    pub fn take_census(
        &mut self,
        flags: &ClusterAutoscaler,
        clock: &mut Clock,
        api: &Api,
    ) -> Census {
        let mut census = Census {
            all: Buckets::default(),
            groups: flags
                .groups
                .iter()
                .map(|_| GroupCensus {
                    nodes: Vec::with_capacity(api.node_rows() / flags.groups.len()),
                    ..GroupCensus::default()
                })
                .collect(),
        };
        for node in api.registered_nodes() {
            let bucket = Bucket::of(node, &flags.health, clock);
            census.all.count(bucket);
            if let Some(group) = self.group_of(node) {
                census.groups[group].count(node, bucket);
            }
        }
        let known = std::mem::take(&mut self.unregistered);
        for (group, counted) in flags.groups.iter().zip(&mut census.groups) {
            let zones = places_of(group).map(|place| api.pool_zone(place));
            for zone in zones {
                counted.target += zone.wanted;
                for node in zone.workers.values().map(|id| api.node(*id)) {
                    if node.membership.is_some_and(|member| member.is_refused) {
                        counted.refused.push(node.id);
                    } else if !node.registered {
                        let since = known.get(&node.id).copied().unwrap_or(clock.now);
                        self.unregistered.insert(node.id, since);
                        let is_overdue = clock.has_reached(since + flags.health.provision_time);
                        counted.list_unregistered(node.id, is_overdue);
                    }
                }
            }
            let accounted = counted.buckets.ready + counted.buckets.unready;
            counted.upcoming =
                (counted.target).saturating_sub(accounted + counted.overdue.len() as u32);
        }
        census
    }
}

impl GroupCensus {
    fn count(&mut self, node: &Node, bucket: Bucket) {
        self.buckets.count(bucket);
        self.nodes.push(node.id);
        if bucket == Bucket::Starting {
            self.starting.push(node.id);
        } else if bucket == Bucket::Ready && !node.cordoned && self.sample_zone.is_none() {
            self.sample_zone = node.membership.map(|member| member.place.zone);
        }
    }

    fn list_unregistered(&mut self, node: NodeId, is_overdue: bool) {
        if is_overdue {
            self.overdue.push(node);
        } else {
            self.unregistered.push(node);
        }
    }

    /// `IsNodeGroupHealthy`. `requested` is the size of its open request.
    pub fn is_healthy(&self, requested: u32, health: &HealthFlags) -> bool {
        let Buckets {
            ready,
            starting,
            unready,
            ..
        } = self.buckets;
        let excused = self.overdue.len() as u32 + requested;
        let missing = self.target.saturating_sub(excused + ready);
        !is_too_many(missing, ready + starting + unready, health)
    }
}

fn is_too_many(unready: u32, nodes: u32, health: &HealthFlags) -> bool {
    let share = health.most_unready_percent / 100.0;
    unready > health.ok_unready && f64::from(unready) > share * f64::from(nodes)
}

impl Census {
    /// `IsClusterHealthy`, and the test for a cluster with no ready node.
    pub fn is_halted(&self, flags: &ClusterAutoscaler) -> bool {
        is_too_many(self.all.unready, self.all.total(), &flags.health)
            || !flags.up.from_zero && self.all.ready == 0
    }

    /// `removeOldUnregisteredNodes`.
    pub fn delete_overdue(&mut self, flags: &ClusterAutoscaler, api: &mut Client) {
        for (group, counted) in flags.groups.iter().zip(&mut self.groups) {
            let mut spare = counted.target.saturating_sub(group.min) as usize;
            if flags.health.deletes_unregistered_below_minimum {
                spare = usize::MAX;
            }
            for node in counted.overdue.drain(..spare.min(counted.overdue.len())) {
                api.ask_provider(ProviderOrder::Terminate(node, Release::NeverCame));
                counted.target -= 1;
            }
        }
    }
}
