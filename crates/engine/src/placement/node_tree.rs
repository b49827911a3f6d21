//! The nodes by zone, after `nodeTree` in `pkg/scheduler/backend/cache`.
//!
//! Its list has the first node of each zone, then the second of each, and so on: a *round* at a
//! time. Both the zones and each zone's nodes are in order of first sight. A zone keeps its place
//! for as long as it has any node.

use crate::kernel::chance::Key;
use crate::kernel::table::Table;
use crate::state::{Node, NodeId, ZoneId};

/// So few are quicker to take out one at a time. It bears on speed alone.
const FEW_DEPARTURES: usize = 8;

#[derive(Clone, Default)]
pub struct NodeTree {
    members: Table<NodeId, Option<(Member, ZoneId)>>,
    zones: Table<ZoneId, Zone>,
    arrivals: u32,
    nodes: usize,
    /// These two are as of the last listing. In a full round every zone has a node.
    zone_order: Vec<ZoneId>,
    full_rounds: usize,
}

#[derive(Clone, Copy)]
struct Member {
    /// Counts up in the order of first sight.
    arrival: u32,
    node: NodeId,
    key: Key,
}

#[derive(Clone, Default)]
struct Zone {
    /// The arrival of the node with which it began, or began again.
    since: u32,
    /// In order of arrival, with those that have just left.
    members: Vec<Member>,
    /// The arrivals of those.
    departed: Vec<u32>,
    /// How many of the first members are where they were at the last listing, if not all are.
    unmoved: Option<usize>,
}

/// How much of the list is as it was.
pub struct Unchanged {
    /// So many of the first places have the same nodes.
    pub nodes: usize,
    /// So many have at least nodes of the same zones.
    pub zones: usize,
}

impl NodeTree {
    /// It must not be here yet.
    pub fn add(&mut self, node: &Node) {
        self.arrivals += 1;
        self.nodes += 1;
        let member = Member {
            arrival: self.arrivals,
            node: node.id,
            key: node.key,
        };
        *self.members.entry(node.id) = Some((member, node.zone));
        self.zones.entry(node.zone).add(member);
    }

    /// Tells whether it was here.
    pub fn remove(&mut self, node: NodeId) -> bool {
        let found = self
            .members
            .entry(node)
            .take_if(|(own, _)| own.node == node);
        if let Some((member, zone)) = found {
            self.nodes -= 1;
            self.zones[zone].remove(member);
        }
        found.is_some()
    }

    #[inline]
    pub fn has(&self, node: NodeId) -> bool {
        let member = self.members.get(node).and_then(Option::as_ref);
        member.is_some_and(|(member, _)| member.node == node)
    }

    /// In no order.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let members = self.members.rows().iter().flatten();
        members.map(|(member, _)| member.node)
    }

    pub fn len(&self) -> usize {
        self.nodes
    }

    /// No node's row is so high.
    pub fn row_count(&self) -> usize {
        self.members.len()
    }

    /// Gives `put` the place, the id and the key of each node that may have moved in the list.
    #[inline(always)]
    pub fn list_changes(&mut self, mut put: impl FnMut(usize, NodeId, Key)) -> Unchanged {
        let steady_rounds = self.settle();
        let zones = self.zone_order.iter().map(|zone| &self.zones[*zone]);
        let places_before = |round: usize| {
            let zones = zones.clone();
            zones.map(|zone| zone.members.len().min(round)).sum()
        };
        let mut put_each = |members: &[Member], mut place: usize, stride: usize| {
            for member in members {
                put(place, member.node, member.key);
                place += stride;
            }
        };
        let changed = self.zones.rows().iter().filter_map(|zone| zone.unmoved);
        let first_round = changed.min().unwrap_or(usize::MAX);

        // In the steady rounds, a change moves only the nodes of its own zone.
        let stride = self.zone_order.len();
        for (zone, position) in zones.clone().zip(0..) {
            if let Some(round) = zone.unmoved.filter(|round| *round < steady_rounds) {
                let members = &zone.members[round..steady_rounds];
                put_each(members, round * stride + position, stride);
            }
        }

        let mut round = first_round.max(steady_rounds);
        let unchanged = Unchanged {
            nodes: places_before(first_round),
            zones: places_before(round),
        };
        let mut first_place = unchanged.zones;
        let mut left: Vec<_> = zones.map(|zone| &zone.members[..]).collect();
        left.retain(|zone| round < zone.len());
        // In the rounds until the next zone runs out, each zone has every so-manyth place.
        while let Some(shortest) = left.iter().map(|zone| zone.len()).min() {
            for (zone, place) in left.iter().zip(first_place..) {
                put_each(&zone[round..shortest], place, left.len());
            }
            first_place += (shortest - round) * left.len();
            round = shortest;
            left.retain(|zone| round < zone.len());
        }
        for zone in self.zones.rows_mut() {
            zone.unmoved = None;
        }
        unchanged
    }

    /// Brings the zones and their order up to date. Tells how many rounds are steady: they were
    /// full, and still are, of the same zones.
    fn settle(&mut self) -> usize {
        for zone in self.zones.rows_mut() {
            zone.drop_departed();
        }
        let mut order: Vec<_> = self.zones.ids().collect();
        order.retain(|zone| !self.zones[*zone].members.is_empty());
        order.sort_by_key(|zone| self.zones[*zone].since);
        let sizes = order.iter().map(|zone| self.zones[*zone].members.len());
        let full_rounds = sizes.min().unwrap_or(0);
        // The order changes only when a zone begins or ends, and so from the first round.
        let steady_rounds = if order == self.zone_order {
            full_rounds.min(self.full_rounds)
        } else {
            0
        };
        (self.zone_order, self.full_rounds) = (order, full_rounds);
        steady_rounds
    }
}

impl Zone {
    fn add(&mut self, member: Member) {
        if self.members.len() == self.departed.len() {
            self.since = member.arrival;
        }
        self.note_change_at(self.members.len());
        self.members.push(member);
    }

    fn remove(&mut self, member: Member) {
        self.departed.push(member.arrival);
        if self.departed.len() > self.members.len() / 2 {
            self.drop_departed();
        }
    }

    fn note_change_at(&mut self, place: usize) {
        self.unmoved = Some(self.unmoved.map_or(place, |before| before.min(place)));
    }

    fn place_of(&self, arrival: u32) -> usize {
        self.members.partition_point(|own| own.arrival < arrival)
    }

    fn drop_departed(&mut self) {
        let mut departed = std::mem::take(&mut self.departed);
        departed.sort_unstable();
        let Some(first) = departed.first() else {
            return;
        };
        self.note_change_at(self.place_of(*first));
        if departed.len() <= FEW_DEPARTURES {
            for arrival in departed {
                self.members.remove(self.place_of(arrival));
            }
        } else {
            let mut departed = departed.into_iter().peekable();
            self.members
                .retain(|own| departed.next_if_eq(&own.arrival).is_none());
        }
    }
}
