//! Changes to pools and hosts, which their provider makes.

use std::sync::Arc;

use evictsim_model::{HostState, Labels, NodeSpec, Span};

use crate::kernel::journal::EventId;
use crate::state::api::{Membership, Opening, PoolZoneState};
use crate::state::client::Client;
use crate::state::event::{NodeEvent, PoolEvent};
use crate::state::ids::{NodeId, PoolZone};
use crate::state::scaling::Release;

/// A client that also has the provider's verbs. Controllers cannot get hold of one.
pub struct Pools<'a, 's>(pub(in crate::state) Client<'a, 's>);

impl Pools<'_, '_> {
    pub fn set_wanted(&mut self, place: PoolZone, wanted: u32) {
        if self.0.pool_zone(place).wanted != wanted {
            self.pool_zone_mut(place).wanted = wanted;
            let zone = place.zone as u32;
            self.0.log_pool(place.pool, PoolEvent::Resized { zone });
        }
    }

    pub fn set_in_stock(&mut self, place: PoolZone, is_in_stock: bool) {
        if self.0.pool_zone(place).out_of_stock == is_in_stock {
            self.pool_zone_mut(place).out_of_stock = !is_in_stock;
            let zone = place.zone as u32;
            self.0
                .log_pool(place.pool, PoolEvent::StockChanged { zone });
        }
    }

    pub fn set_zone_down(&mut self, place: PoolZone, is_down: bool) {
        self.pool_zone_mut(place).is_down = is_down;
        let zone = place.zone as u32;
        self.0
            .log_pool(place.pool, PoolEvent::StockChanged { zone });
    }

    pub fn set_withheld(&mut self, place: PoolZone, workers: u32) {
        self.pool_zone_mut(place).withheld = workers;
    }

    pub fn add_opening(&mut self, place: PoolZone, opening: Opening) {
        self.pool_zone_mut(place).openings.push(opening);
    }

    /// The newest that suits.
    pub fn take_opening(
        &mut self,
        place: PoolZone,
        suits: impl Fn(&Opening) -> bool,
    ) -> Option<Opening> {
        let openings = &mut self.pool_zone_mut(place).openings;
        Some(openings.remove(openings.iter().rposition(suits)?))
    }

    pub fn keep_openings(&mut self, place: PoolZone, most: u32) {
        self.pool_zone_mut(place).openings.truncate(most as usize);
    }

    /// Only pools of hosts have this switch.
    pub fn set_auto_assignment(&mut self, pool: usize, is_on: bool) {
        let takes_hosts = self.0.scenario.pools[pool].host_labels.is_some();
        if takes_hosts && self.0.pool(pool).auto_assignment != is_on {
            Arc::make_mut(&mut self.0.api.pools)[pool].auto_assignment = is_on;
            self.0.log_pool(pool, PoolEvent::AutoAssignment(is_on));
        }
    }

    /// Uses up the number for a zone's next worker.
    pub fn take_worker_number(&mut self, place: PoolZone) -> u32 {
        let zone = self.pool_zone_mut(place);
        zone.next_number += 1;
        zone.next_number - 1
    }

    /// A machine that is in no pool, and has no Node object yet.
    pub fn add_machine(&mut self, spec: NodeSpec) -> NodeId {
        self.0.api.nodes.add_ordered(spec)
    }

    /// Says what a host will be like when it next registers.
    pub fn respecify(&mut self, node: NodeId, spec: NodeSpec) {
        self.0.api.nodes.respecify(node, spec);
    }

    /// Puts a machine in a pool, where it will register after `takes`.
    pub fn provision(
        &mut self,
        node: NodeId,
        place: PoolZone,
        takes: Span,
        replaces: Option<NodeId>,
    ) -> EventId {
        self.join_pool(node, place, Some(takes));
        self.0
            .log_node(node, NodeEvent::Provisioning { takes, replaces })
    }

    /// The cloud has no machine for a worker that was ordered, and says so or not.
    pub fn withhold_machine(&mut self, id: NodeId, is_reported: bool) {
        if let Some(member) = self
            .0
            .api
            .nodes
            .get_mut(id)
            .and_then(|node| node.membership.as_mut())
        {
            member.is_refused = is_reported;
            self.0.log_node(id, NodeEvent::OutOfStock { is_reported });
        }
    }

    /// Takes a worker out of its pool, and gives the event. A host must then be reloaded.
    pub fn leave_pool(&mut self, id: NodeId, why: Release) -> Option<EventId> {
        let member = self.0.api.nodes.get_mut(id)?.membership.take()?;
        let workers = &mut self.pool_zone_mut(member.place).workers;
        workers.remove(&member.seniority);
        if let Some(host) = self.0.host_of_node(id) {
            Arc::make_mut(&mut self.0.api.hosts)[host].state = HostState::ReloadRequired;
        }
        self.0.api.note_departure(id);
        Some(self.0.log_node(id, NodeEvent::Released(why)))
    }

    pub fn set_host_state(&mut self, host: usize, state: HostState) -> EventId {
        Arc::make_mut(&mut self.0.api.hosts)[host].state = state;
        self.0
            .log_node(self.0.node_of_host(host), NodeEvent::HostChanged)
    }

    pub fn set_host_labels(&mut self, host: usize, labels: Labels) {
        Arc::make_mut(&mut self.0.api.hosts)[host].labels = labels;
    }

    /// `takes` is given if it has yet to register.
    pub fn join_pool(&mut self, id: NodeId, place: PoolZone, takes: Option<Span>) {
        let newest = self.0.pool_zone(place).workers.last_key_value();
        let seniority = newest.map_or(0, |(seniority, _)| seniority + 1);
        if let Some(node) = self.0.api.nodes.get_mut(id) {
            node.membership = Some(Membership {
                place,
                seniority,
                provisioning: takes.is_some(),
                is_refused: false,
                takes: takes.unwrap_or_default(),
            });
            self.pool_zone_mut(place).workers.insert(seniority, id);
        }
    }

    fn pool_zone_mut(&mut self, place: PoolZone) -> &mut PoolZoneState {
        &mut Arc::make_mut(&mut self.0.api.pools)[place.pool].zones[place.zone]
    }
}
