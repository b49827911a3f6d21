//! The ways to read pools and hosts.

use evictsim_model::{HostState, NodeSpec};

use super::objects::Api;
use super::pool::{HostRow, PoolState, PoolZoneState};
use crate::kernel::table::Id;
use crate::state::ids::{NodeId, PoolZone};
use crate::state::order::NodeShape;

impl Api<'_> {
    pub fn pool(&self, pool: usize) -> &PoolState {
        &self.pools[pool]
    }

    pub fn pool_zone(&self, place: PoolZone) -> &PoolZoneState {
        &self.pools[place.pool].zones[place.zone]
    }

    pub fn zones_of(&self, pool: usize) -> impl Iterator<Item = PoolZone> + use<> {
        (0..self.pools[pool].zones.len()).map(move |zone| PoolZone { pool, zone })
    }

    /// The zone of its pool that a node belongs in, whether it works there or not.
    pub fn place_of(&self, node: &NodeSpec) -> Option<PoolZone> {
        let pool = node.pool?;
        let zone = match &self.scenario.pools[pool].zones[..] {
            [only] if only.name.is_none() => 0,
            zones => zones
                .iter()
                .position(|own| own.name.as_ref() == node.zone())?,
        };
        Some(PoolZone { pool, zone })
    }

    /// Workers of a pool's zone that have a Node object or soon will.
    pub fn supplied(&self, place: PoolZone) -> u32 {
        let zone = self.pool_zone(place);
        let workers = zone.workers.values().map(|node| self.node(*node));
        let supplied =
            workers.filter(|node| node.registered || node.is_provisioning() && !zone.is_down);
        supplied.count() as u32
    }

    pub fn shortfall(&self, place: PoolZone) -> u32 {
        let wanted = self.pool_zone(place).wanted;
        wanted.saturating_sub(self.supplied(place))
    }

    /// What the worker with this number would be like, if a cloud gave it this shape.
    pub fn cloud_node(&self, place: PoolZone, number: u32, shape: &NodeShape) -> NodeSpec {
        let pool = &self.scenario.pools[place.pool];
        let zone = &pool.zones[place.zone];
        let name = pool.node_name(zone, number);
        NodeSpec {
            labels: pool.labels_of_node(zone, number, &name, &shape.labels),
            name,
            taints: shape.taints.clone(),
            allocatable: shape.allocatable.clone(),
            pool: Some(place.pool),
            ..NodeSpec::default()
        }
    }

    pub fn hosts(&self) -> &[HostRow] {
        &self.hosts
    }

    pub fn node_of_host(&self, host: usize) -> NodeId {
        NodeId::at(self.scenario.nodes.len() + host)
    }

    pub fn host_of_node(&self, node: NodeId) -> Option<usize> {
        let host = node.index().checked_sub(self.scenario.nodes.len())?;
        (host < self.hosts.len()).then_some(host)
    }

    /// Whether the machine is an attached host that works in no pool.
    pub fn is_spare(&self, node: NodeId) -> bool {
        let state = self.host_of_node(node).map(|host| self.hosts[host].state);
        self.node(node).membership.is_none()
            && matches!(state, Some(HostState::Ready | HostState::Unresponsive))
    }

    /// Whether a machine has left its pool for good.
    pub fn is_retired(&self, id: NodeId) -> bool {
        self.nodes.get(id).is_none_or(|node| {
            !node.registered
                && node.spec.pool.is_some()
                && node.membership.is_none()
                && self.host_of_node(id).is_none()
        })
    }
}
