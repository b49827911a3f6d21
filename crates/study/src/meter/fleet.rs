//! The machines' account: how many are down, and what they cost.

use evictsim_engine::{Cluster, MachineEvent, NodeEvent, NodeId, UpgradeEvent};
use evictsim_model::{Span, Time};
use rustc_hash::{FxHashMap, FxHashSet};

pub const SECONDS_IN_AN_HOUR: f64 = 3600.0;

/// Sums are in node-seconds.
#[derive(Clone, Debug, Default)]
pub struct Fleet {
    since: Time,
    down: u32,
    registered: u32,
    hourly_price: f64,
    pub outages: u64,
    pub peak_down: u32,
    pub down_time: f64,
    pub node_time: f64,
    pub cost: f64,
    pub shortfall: u32,
    /// Drains of a node that have begun, and have not succeeded.
    pub undrained: u32,
    /// When each upgrade that has not finished began.
    pub open_upgrades: FxHashMap<u32, Time>,
    longest_upgrade: Option<Span>,
    /// When each notice of a reclaim runs out.
    notices: FxHashMap<NodeId, Time>,
    /// Reclaimed machines that are not back.
    away: FxHashSet<NodeId>,
}

impl Fleet {
    /// An outage that began in a warm-up is not counted, though its time is.
    pub fn start(&mut self, cluster: &Cluster) {
        for node in cluster.registered_nodes() {
            self.registered += 1;
            self.down += u32::from(cluster.is_down(node.id));
            self.hourly_price += price_while_registered(node.id, cluster);
        }
        if cluster.scenario.warm_up == Span::ZERO {
            self.outages = self.down.into();
        }
        let hosts = cluster.scenario.hosts.iter();
        self.hourly_price += hosts.filter_map(|host| host.price).sum::<f64>();
    }

    pub fn follow_machine(&mut self, event: MachineEvent, now: Time) {
        match event {
            MachineEvent::Down => {
                self.advance(now);
                self.down += 1;
                self.outages += 1;
            }
            MachineEvent::Up => {
                self.advance(now);
                self.down -= 1;
            }
            MachineEvent::FaultBegan(_)
            | MachineEvent::FaultEnded
            | MachineEvent::ShutdownBegan(_)
            | MachineEvent::Vanished
            | MachineEvent::CapacityReturned => {}
        }
    }

    pub fn follow_node(&mut self, node: NodeId, event: &NodeEvent, now: Time, cluster: &Cluster) {
        self.follow_reclaim(node, event, now);
        match event {
            NodeEvent::Added => {
                self.advance(now);
                self.registered += 1;
                self.hourly_price += price_while_registered(node, cluster);
            }
            NodeEvent::Removed => {
                self.advance(now);
                self.registered -= 1;
                // Rounding may leave a little less than nothing.
                self.hourly_price =
                    (self.hourly_price - price_while_registered(node, cluster)).max(0.0);
            }
            NodeEvent::DrainBegan { .. } => self.undrained += 1,
            _ => {}
        }
    }

    /// A drain that was under way at the end of the measured time may still succeed.
    pub fn note_drained(&mut self) {
        self.undrained = self.undrained.saturating_sub(1);
    }

    pub fn follow_upgrade(&mut self, number: u32, event: UpgradeEvent, now: Time) {
        match event {
            UpgradeEvent::Began { .. } => {
                self.open_upgrades.insert(number, now);
            }
            UpgradeEvent::Finished => {
                let took = self.open_upgrades.remove(&number).map(|began| now - began);
                self.longest_upgrade = self.longest_upgrade.max(took);
            }
            UpgradeEvent::Forced(_) | UpgradeEvent::Retired(_) | UpgradeEvent::Stopped(..) => {}
        }
    }

    /// Of the longest. Infinity is never, and NaN is for a run that has none.
    pub fn upgrade_seconds(&self) -> f64 {
        if self.open_upgrades.is_empty() {
            self.longest_upgrade.map_or(f64::NAN, Span::seconds)
        } else {
            f64::INFINITY
        }
    }

    pub fn count_shortfall(&mut self, cluster: &Cluster) {
        self.shortfall = 0;
        for (index, pool) in cluster.scenario.pools.iter().enumerate() {
            if pool.host_labels.is_some() {
                self.shortfall += cluster
                    .zones_of(index)
                    .map(|place| cluster.shortfall(place))
                    .sum::<u32>();
            }
        }
    }

    /// A reclaimed machine has no Node object, and is down until it is back or its pool gives it
    /// up.
    pub fn follow_reclaim(&mut self, node: NodeId, event: &NodeEvent, now: Time) {
        match event {
            NodeEvent::ReclaimNotice(terms) => {
                self.notices.insert(node, now + terms.notice);
            }
            NodeEvent::Removed if self.notices.remove(&node).is_some() => {
                self.advance(now);
                self.away.insert(node);
            }
            NodeEvent::Added | NodeEvent::Released(_) => {
                // The next machine in its place may have had notice before it came.
                let is_yet_to_go = |due: &Time| *due >= now && matches!(event, NodeEvent::Added);
                if !self.notices.get(&node).is_none_or(is_yet_to_go) {
                    self.notices.remove(&node);
                }
                if self.away.contains(&node) {
                    self.advance(now);
                    self.away.remove(&node);
                }
            }
            _ => {}
        }
    }

    /// Does nothing before time zero.
    pub fn advance(&mut self, now: Time) {
        if now <= self.since {
            return;
        }
        let seconds = (now - std::mem::replace(&mut self.since, now)).seconds();
        let down = self.down + self.away.len() as u32;
        self.peak_down = self.peak_down.max(down);
        self.down_time += seconds * f64::from(down);
        self.node_time += seconds * f64::from(self.registered);
        self.cost += seconds / SECONDS_IN_AN_HOUR * self.hourly_price;
    }
}

/// A host's own price is paid whether it works or not, and stands in for its pool's.
pub fn is_priced_host(node: NodeId, cluster: &Cluster) -> bool {
    let host = cluster.host_of_node(node);
    host.is_some_and(|host| cluster.scenario.hosts[host].price.is_some())
}

fn price_while_registered(node: NodeId, cluster: &Cluster) -> f64 {
    let price = cluster.scenario.price_of(&cluster.node(node).spec);
    price
        .filter(|_| !is_priced_host(node, cluster))
        .unwrap_or(0.0)
}
