//! The machines' account: how many are down, and what they cost.

use evictsim_engine::{Cluster, MachineEvent, NodeEvent, NodeId, UpgradeEvent};
use evictsim_model::{Span, Time};
use rustc_hash::FxHashMap;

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
    reclaims: FxHashMap<NodeId, Reclaimed>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Reclaimed {
    #[default]
    No,
    OnNotice,
    Away,
}

impl Fleet {
    pub fn at_start(cluster: &Cluster) -> Fleet {
        let mut fleet = Fleet::default();
        for node in cluster.registered_nodes() {
            fleet.registered += 1;
            fleet.down += u32::from(cluster.is_down(node.id));
            fleet.hourly_price += price_while_registered(node.id, cluster);
        }
        fleet.outages = fleet.down.into();
        fleet.hourly_price += cluster
            .scenario
            .hosts
            .iter()
            .filter_map(|host| host.price)
            .sum::<f64>();
        fleet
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
    fn follow_reclaim(&mut self, node: NodeId, event: &NodeEvent, now: Time) {
        let before = self.reclaims.get(&node).copied().unwrap_or_default();
        let after = match (before, event) {
            (Reclaimed::No, NodeEvent::ReclaimNotice(_)) => Reclaimed::OnNotice,
            (Reclaimed::OnNotice, NodeEvent::Removed) => Reclaimed::Away,
            (_, NodeEvent::Added | NodeEvent::Released(_)) => Reclaimed::No,
            _ => before,
        };
        if after != before {
            self.advance(now);
            if after == Reclaimed::No {
                self.reclaims.remove(&node);
            } else {
                self.reclaims.insert(node, after);
            }
            self.down = self.down + u32::from(after == Reclaimed::Away)
                - u32::from(before == Reclaimed::Away);
        }
    }

    pub fn advance(&mut self, now: Time) {
        let seconds = (now - std::mem::replace(&mut self.since, now)).seconds();
        if seconds > 0.0 {
            self.peak_down = self.peak_down.max(self.down);
        }
        self.down_time += seconds * f64::from(self.down);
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
